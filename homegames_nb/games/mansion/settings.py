"""Mansion's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting


@dataclass(frozen=True, slots=True)
class Settings:
    extra_cost: int = setting(0, "G1", "Added to every plan's cost in each material", (0, 2), swing=True)
    limited_coins: bool = setting(False, "G2", "Income stops when the 30 coins run out", swing=True)
    limited_materials: bool = setting(True, "G3", "Payouts stop when a material runs out", swing=True)
    pay_by_bidders: bool = setting(False, "G4", "Payouts go by the number of bidders, not seats", swing=True)
    rotate_start: bool = setting(
        True, "G6", "The Starting Player moves on each turn", swing=True, formerly=False
    )
    stairs_on_top: bool = setting(False, "G10", "The top floor needs a staircase to count", swing=True)
    offers: int = setting(2, "G14", "Rivals that a player may approach in one go", (0, 3))
    early_trading: bool = setting(True, "G14", "Players may also trade just before they bid", formerly=False)
    early_trading_from: int = setting(
        2, "G14", "The first turn with trading before the bids", (1, 30), formerly=1
    )
    material_tokens: int = setting(30, "R2", "Tokens of each material", (20, 60))
    starting_plans: int = setting(5, "R3", "Plans dealt to each player", (0, 8))
    face_up_plans: int = setting(4, "R3", "Plans in the display", (2, 6))
    starting_materials: int = setting(5, "R4", "Tokens of each material at set-up", (0, 5))
    income: int = setting(5, "R7", "Coins that each player gets a turn", (1, 12))
    turns: int = setting(20, "R30", "Turns in the game", (4, 30))
