"""What Archideck's units should buy in points, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction, round_ends
from ...engine import Game
from .scoring import scores

CHARTED_UNITS = 200


def all_on_points(game: Game) -> list[Point]:
    """R20: every unit goes into the best scoring cards, at the printed price."""
    price = game.formula("units_per_point").value
    return [(units, units / price) for units in (0, CHARTED_UNITS)]


def points_bought(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """R10, R19: whenever a turn changed a seat's score, its spending so far and the VP that it had gained."""
    spending = [one for one in game.all_transfers() if one.rule in ("R10", "R19")]
    opening = scores(game.at(0).view(None))
    for seat in seats:
        latest: float = opening[seat]
        for end in round_ends(game, [seat], since, "score"):
            if end.value != latest:
                latest = end.value
                units = sum(one.amount for one in spending if one.source == seat and one.round <= end.round)
                yield units, latest - opening[seat]


POINTS = Prediction(
    title="Points, against spending every unit on them",
    x="Units spent on cards and upgrades",
    y="VP gained",
    formula=all_on_points,
    observe=points_bought,
    means=False,
)
THEORY = {"points": POINTS}
