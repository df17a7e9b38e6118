"""How much Lemon Lots' mechanics should need each other's tools, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction, notes_on
from ...engine import Game
from ...engine.walking import with_positions


def by_chance(game: Game) -> list[Point]:
    """R20, for a mechanic who takes jobs at random."""
    covered, most = game.formula("coverage"), len(game.view("public").tables.tools)
    return [(owned, 100 * (1 - covered.at(m=owned, k=1))) for owned in range(1, most + 1)]


def lacking(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """For each job won: the different tools that its winner owned, and the percentage of its own that they lacked."""
    won = notes_on(game, seats, since, "R17")
    for note, lots in with_positions(game, won, before=True):
        seat, car = note.values[:2]
        yield len(set(lots.stamps[seat])), 100 * len(lots.lacks(seat, car)) / len(car.tools)


NEEDING_OTHERS = Prediction(
    title="How much of a new job depends on tools that you lack",
    x="Different tools that you owned",
    y="% of the car's tools that you lacked",
    formula=by_chance,
    observe=lacking,
)
THEORY = {"needing_others": NEEDING_OTHERS}
