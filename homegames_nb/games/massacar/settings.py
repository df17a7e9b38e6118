"""MassaCar's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting


@dataclass(frozen=True, slots=True)
class Settings:
    tie_break: str = setting("shared", "G1", "Who wins a tie", ("shared", "most cars"), swing=True)
    extra_cash: int = setting(0, "G2", "Cash added to every driver's", (-4, 8), swing=True)
    equal_cars: bool = setting(False, "G2", "Every car has the deck's average numbers", swing=True)
    extra_death_faces: int = setting(
        0, "G3", "Smooth faces turned to Death on every chart", (0, 2), swing=True
    )
    bankrupt_at_zero: bool = setting(False, "G5", "Paying down to exactly $0 is bankruptcy", swing=True)
    death_prevails: bool = setting(True, "G7", "Death prevails over Breakdown in one roll", swing=True)
    keep_accessories: bool = setting(True, "G8", "A repaired car keeps its accessories", swing=True)
    proposals: int = setting(1, "G9", "Proposals that each player may make in a turn", (1, 2), swing=True)
    side_payment: int = setting(0, "G10", "Most VP that a proposal may carry", (0, 2))
    overdraft: bool = setting(True, "G14", "The last awards are paid in full", swing=True)
    round_cap: int = setting(60, "G15", "Turns before the game is stopped", (1, 200))
    starting_points: int = setting(3, "R7", "Each player's VP at set-up", (0, 10))
    garage_points: int = setting(10, "R8", "The garage's VP at set-up, for each player", (2, 50))
    rental: int = setting(1, "R20", "Price of a rental for a turn in the shop", (1, 5))
    busy_shop: int = setting(4, "R28", "Cars in the shop at which two are repaired", (2, 7))
