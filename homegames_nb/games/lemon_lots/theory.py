"""How much Lemon Lots' mechanics should need each other's tools, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction
from ...engine import Game
from ...engine.walking import happenings, with_positions
from .events import JobTaken


def by_chance(game: Game) -> list[Point]:
    """R20: the share of a car's tools that a mechanic would lack, if they took jobs at random."""
    covered, most = game.formula("coverage"), len(game.view("public").tables.tools)
    return [(owned, 100 * (1 - covered.at(m=owned, k=1))) for owned in range(1, most + 1)]


def lacking(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """For each job won: the different tools that its winner owned, and the percentage of its own that they lacked."""
    won = [job for job in happenings(game, JobTaken, since) if job.event.seat in seats]
    for job, lots in with_positions(game, won, before=True):
        seat, car = job.event.seat, job.event.car
        yield len(set(lots.stamps[seat])), 100 * len(lots.lacks(seat, car)) / len(car.tools)


NEEDING_OTHERS = Prediction(
    title="How much of a new job depends on tools that you lack",
    x="Different tools that you owned",
    y="% of the car's tools that you lacked",
    formula=by_chance,
    observe=lacking,
)
THEORY = {"needing_others": NEEDING_OTHERS}
