"""How often a roll should build a piece in Renovation Ninjas, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction
from ...engine import Game
from ...engine.walking import happenings
from .estimates import odds
from .events import Rolled
from .state import faces


def success_chances(game: Game) -> list[Point]:
    """R25: for each target, the share of the faces that reach it."""
    site = game.view("public")
    return [(needed, 100 * odds(site, needed).success) for needed in range(1, faces(site) + 1)]


def successes(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """R27, R28: for each roll, the face that it needed, and 100 if it built a piece or else 0."""
    for happening in happenings(game, Rolled, since):
        if (roll := happening.event).seat in seats:
            yield max(1, roll.target), 100 * bool(roll.bead)


ROLLS = Prediction(
    title="Rolls that build a piece",
    x="Face needed",
    y="Successes (%)",
    formula=success_chances,
    observe=successes,
)
THEORY = {"rolls": ROLLS}
