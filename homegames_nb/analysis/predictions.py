"""What theory expects of play, in a form that can be charted beside the play itself."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ..engine import Game
from ..engine.journal import Reading

Point = tuple[float | str, float]


@dataclass(frozen=True, kw_only=True)
class Prediction:
    """`formula(game)` gives the points that theory expects of a game with these players and settings.

    `observe(game, seats, since)` gives the points that those seats made from that step on; the game may be
    unfinished. With `means`, points that share an x are shown as their mean. A `y` with "%" in it marks
    shares, from 0 to 100.
    """

    title: str
    x: str
    y: str
    formula: Callable[[Game], Iterable[Point]]
    observe: Callable[[Game, Sequence[int], int], Iterable[Point]]
    means: bool = True


def round_ends(game: Game, seats: Sequence[int], since: int, measure: str) -> list[Reading]:
    """The seats' readings of a series, for each round that is over."""
    readings = game.all_readings() if game.result else game.journal.readings
    return [
        one
        for one in readings
        if one.measure == measure and one.holder in seats and one.step > since and one.round
    ]
