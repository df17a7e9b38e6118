"""Rattlesnake Rally's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting


@dataclass(frozen=True, slots=True)
class Settings:
    extra_flags: int = setting(0, "G4", "Flags added to every route", (0, 2), swing=True)
    push_penalty: int = setting(2, "G6", "Time that pushing adds to the slowest route", (0, 6), swing=True)
    may_push: bool = setting(False, "G6", "A driver with a usable part may push instead", swing=True)
    mechanic_price: int = setting(0, "G9", "What the Mechanic pays for a shown card", (0, 3), swing=True)
    counter_offers: bool = setting(True, "G11", "The Mechanic may make a counter-offer", swing=True)
    trade_cards: int = setting(2, "G12", "Buggy cards that an offer may add", (0, 4))
    round_cap: int = setting(15, "G17", "Legs before the game is stopped", (1, 40))
    waiting_money: int = setting(
        0, "G18", "Extra starting cash for each leg of waiting to be Mechanic", (0, 10), formerly=0
    )
    starting_cash: int = setting(10, "R5", "Cash at set-up", (0, 40))
    starting_parts: int = setting(10, "R10", "Parts kept at set-up, of the 15 dealt", (3, 15))
    time_bonus: int = setting(5, "R21", "Prize for a leg's lowest time", (0, 30))
    shown_cards: int = setting(5, "R25", "Cards that the Mechanic shows", (1, 6))
    shack_cards: int = setting(3, "R26", "Face-down cards on the shack", (1, 4))
    shack_price: int = setting(2, "R28", "Price of a shack card", (0, 8))
    winning_flags: int = setting(20, "R31", "Flags that end the game", (5, 50))
