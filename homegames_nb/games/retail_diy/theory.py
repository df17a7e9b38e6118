"""What a store that sells one kind would take in Retail: DIY, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction, round_ends
from ...engine import Game

CHARTED_UNITS = 25


def specialising(game: Game) -> list[Point]:
    """R54: each unit of a kind pays more than the last."""
    payout = game.formula("payout")
    return [(units, payout.at(u=units)) for units in range(CHARTED_UNITS + 1)]


def sales(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    served, revenue = (round_ends(game, seats, since, measure) for measure in ("served", "revenue"))
    return ((units.value, dollars.value) for units, dollars in zip(served, revenue, strict=True))


SALES = Prediction(
    title="A year's sales, against selling one kind alone",
    x="Customers served",
    y="Sales ($)",
    formula=specialising,
    observe=sales,
    means=False,
)
THEORY = {"sales": SALES}
