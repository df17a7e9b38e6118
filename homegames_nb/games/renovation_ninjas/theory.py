"""How often a roll should build a piece in Renovation Ninjas, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction, notes_on
from ...engine import Game
from .components import FACES


def success_chances(game: Game) -> list[Point]:
    """R25, R26"""
    rolls = game.formula("rolls")
    return [(needed, 100 / rolls.at(m=1, d=needed)) for needed in range(1, FACES + 1)]


def successes(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """R27, R28: for each roll, the face that it needed, and 100 if it built a piece or else 0."""
    for note in notes_on(game, seats, since, "R27", "R28"):
        match note.values:
            case (_, int(needed), int(face), *_):
                yield max(1, needed), 100 * (face >= needed)


ROLLS = Prediction(
    title="Rolls that build a piece",
    x="Face needed",
    y="Successes (%)",
    formula=success_chances,
    observe=successes,
)
THEORY = {"rolls": ROLLS}
