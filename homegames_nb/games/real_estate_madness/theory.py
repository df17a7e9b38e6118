"""What Day Labor alone would earn in Real Estate Madness, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction, round_ends
from ...engine import Game
from .state import last_turn


def day_labor(game: Game) -> list[Point]:
    """R20: a house must beat this to be worth building."""
    cash = game.formula("benchmark")
    return [(turn, cash.at(T=turn)) for turn in range(1, last_turn(game.view(None)) + 1)]


def scores_so_far(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    return ((one.round, one.value) for one in round_ends(game, seats, since, "score"))


BUILDING = Prediction(
    title="Scores, against sending every worker to Day Labor",
    x="Turn",
    y="Score if the game ended then ($)",
    formula=day_labor,
    observe=scores_so_far,
)
THEORY = {"building": BUILDING}
