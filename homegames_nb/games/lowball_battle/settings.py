"""Lowball Battle's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting


@dataclass(frozen=True, slots=True)
class Settings:
    earnings: str = setting(
        "own_bid", "G2", "What the lowest bidder is paid", ("own_bid", "second_bid"), swing=True
    )
    budget_multiple: float = setting(
        1.5, "G3", "The highest bid allowed, in base costs", (1, 4, 0.25), swing=True
    )
    upgrade_percent: int = setting(
        100, "G5", "Extra cost of better materials, as % of the card's", (25, 200, 25), swing=True
    )
    temps: bool = setting(False, "G6", "Temps may stand in for missing subcontractors", swing=True)
    temp_wage: int = setting(1000, "G6", "Wage of a temp, where they are allowed", (500, 2000, 50))
    may_fail: bool = setting(True, "G7", "A builder who could finish may fail on purpose", swing=True)
    paid_at_once: bool = setting(True, "G9", "One contract's earnings can fund the next", swing=True)
    filled_first: str = setting(
        "largest", "G14", "The table that the bag fills first", ("largest", "smallest"), formerly="smallest"
    )
    round_cap: int = setting(30, "G16", "Rounds before the game is stopped", (1, 60))
    head_start: int = setting(
        0, "G19", "Subcontractors that the last builder starts with", (0, 4), formerly=0
    )
    starting_cash: int = setting(5000, "R7", "Cash at set-up", (0, 15000, 500))
    ties_to: str = setting(
        "most_respect", "R16", "Who wins a tie for the lowest bid", ("most_respect", "least_respect", "rebid")
    )
    wage: int = setting(250, "R21", "Wage of a subcontractor who works", (0, 500, 50))
    failure_percent: int = setting(50, "R25", "Share of the earnings paid for a failure, in %", (0, 100, 5))
    winning_respect: int = setting(10, "R26", "Respect that ends the game", (5, 30))
    holdover: int = setting(50, "R29", "Price of keeping a subcontractor", (0, 500, 50))
