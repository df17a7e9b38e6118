"""How often MassaCar's cars should die, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction
from ...engine import Game
from ...engine.walking import happenings
from .components import Outcome
from .events import Rolled

CHARTED_AILMENTS = 6


def death_chances(game: Game) -> list[Point]:
    """R24, with typical ailments and no die changed."""
    death, typical = game.formula("death_chance"), game.view("public").typical
    counts = range(1, CHARTED_AILMENTS + 1)
    return [(count, 100 * death.at(k=count, d=typical.death, b=typical.breakdown)) for count in counts]


def deaths(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """R21: for each roll, the dice, and 100 for a Death or else 0."""
    for happening in happenings(game, Rolled, since):
        if (roll := happening.event).seat in seats:
            yield len(roll.dice), 100 * (roll.outcome is Outcome.DEATH)


DEATHS = Prediction(
    title="Deaths, against a typical car left to chance",
    x="Ailments",
    y="Rolls that end in Death (%)",
    formula=death_chances,
    observe=deaths,
)
THEORY = {"deaths": DEATHS}
