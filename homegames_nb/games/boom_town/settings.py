"""Boom Town's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting

AS_LISTED, FEWER_BAD, FEWER_GOOD = MIXES = ("as listed", "fewer bad", "fewer good")


@dataclass(frozen=True, slots=True)
class Settings:
    least_zones: int = setting(3, "G2", "Fewest zones; there is always one a player", (2, 6), swing=True)
    extra_tokens: int = setting(0, "G3", "Vote tokens of value 1 added for each player", (0, 4), swing=True)
    equal_tokens: bool = setting(False, "G3", "Every vote token is a 1", swing=True)
    fixed_signs: bool = setting(False, "G4", "Each vote token is either a plus or a minus", swing=True)
    simultaneous: bool = setting(True, "G5", "Orders are secret, and carried out together", swing=True)
    tile_mix: str = setting(AS_LISTED, "G6", "Good tiles against bad ones", MIXES, swing=True)
    house_sites: int = setting(24, "R2", "Sites for houses in a zone", (6, 32))
    development_sites: int = setting(8, "R2", "Sites for developments in a zone", (2, 10))
    construction_turns: int = setting(6, "R3", "Turns of construction", (1, 8))
    tiles_of_each_size: int = setting(2, "R5", "Large tiles in a hand, and small ones", (1, 3))
    houses_a_turn: int = setting(3, "R13", "Houses that a player may order in a turn", (1, 5))
    objections: int = setting(2, "R22", "Developments that a player may object to", (0, 3))
