"""The Money Pit's rulings and headline numbers."""

from dataclasses import dataclass

from ...engine import setting

A_ROUND, A_TURN = "a round", "a turn"


@dataclass(frozen=True, slots=True)
class Settings:
    worst_by: str = setting(
        "all faults",
        "G12",
        "What makes plumbing or wiring the worst",
        ("all faults", "damaged tiles", "lacking appliances"),
        swing=True,
    )
    near_misses: int = setting(12, "G14", "Harmless cards in the disaster deck", (0, 80, 4), swing=True)
    disasters_spread: bool = setting(True, "G14", "A disaster can hit others than its drawer", swing=True)
    hire_lasts: str = setting(
        A_ROUND, "G13", "How long a winning bid keeps a worker", (A_ROUND, A_TURN), formerly=A_TURN
    )
    spare_watts: int = setting(
        6500, "G16", "Watts per player that new appliances race for", (0, 15_000, 500), swing=True
    )
    watts_reserved: bool = setting(
        False, "G16", "Required appliances have their watts set aside", formerly=True
    )
    bonus: int = setting(10, "G18", "Points for finishing the expansion", (0, 60), swing=True)
    workers_move_on: bool = setting(
        False, "G24", "A worker who is left idle goes to the next worst house", formerly=False
    )
    equal_turns: bool = setting(
        False, "G24", "The round in which someone finishes is played out", formerly=False
    )
    starting_cash: int = setting(4000, "G5", "Cash at the start", (0, 20_000, 500))
    income: int = setting(1000, "G5", "Cash on each payday", (0, 5000, 100))
    payday_every: int = setting(4, "G5", "Rounds from one payday to the next", (1, 12))
    line_price: int = setting(200, "G7", "Price of a straight or a bend", (0, 1000, 50))
    tee_extra: int = setting(200, "G7", "What a tee costs above that", (0, 1000, 50), formerly=0)
    cheap_lines: int = setting(
        1, "G9", "Straights, and bends, of each system per player", (0, 40), formerly=40
    )
    best_floors: int = setting(3, "G9", "Tiles of the best floor, per player", (0, 12))
    line_penalty: int = setting(5, "R37", "Points lost for each incomplete line", (0, 20))
    round_cap: int = setting(60, "G20", "Rounds before the game is stopped", (1, 200))
