"""Lemon Aid's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting


@dataclass(frozen=True, slots=True)
class Settings:
    check_faces: int = setting(2, "G1", "Sides of a damage die that show a check", (1, 3), swing=True)
    refund_outbid: bool = setting(False, "G4", "Losing bids come back when the bidding ends", swing=True)
    deal_tokens_score: bool = setting(True, "G7", "Tokens gained in deals score", swing=True)
    floor_dice_first: bool = setting(False, "G8", "The floor at 0 comes before the tokens score", swing=True)
    circuits: int = setting(2, "G9", "Circuits of bargaining in a turn", (0, 3), swing=True)
    counter_offers: bool = setting(True, "G9", "An offer may be countered", swing=True)
    offers: int = setting(2, "G9", "Offers that a player may make on one go", (1, 4))
    favours: bool = setting(True, "G11", "Deals may include favours")
    bid_tokens: int = setting(5, "R3", "Bid tokens for each player, numbered from 1", (1, 6))
    extra_cards: int = setting(1, "R11", "Cards revealed beyond one for each player", (-2, 3))
    four_checks: int = setting(5, "R26", "VP for four checks", (0, 15))
    three_checks: int = setting(3, "R26", "VP for three checks", (0, 10))
    two_checks: int = setting(1, "R26", "VP for two checks", (-5, 10))
    one_check: int = setting(0, "R26", "VP for one check", (-5, 5))
    no_checks: int = setting(-2, "R26", "VP for no checks", (-10, 0))
    token_vp: int = setting(1, "R28", "VP for an unused token", (0, 3))
    turns: int = setting(8, "R32", "Turns in a game", (1, 12))
