"""What theory expects of play, in a form that can be charted beside the play itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from ..engine import Game
from ..engine.journal import Note, Reading, Transfer

Point = tuple[float | str, float]
Entry = TypeVar("Entry", Note, Reading, Transfer)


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


def notes_on(game: Game, seats: Sequence[int], since: int, *rules: str) -> list[Note]:
    """The lines of the log, under these rules, that begin with one of the seats."""
    return [
        note
        for note in game.journal.notes
        if note.rule in rules and note.step > since and note.values and note.values[0] in seats
    ]


def round_ends(game: Game, seats: Sequence[int], since: int, measure: str) -> list[Reading]:
    """The seats' readings of a series, for each round that is over."""
    readings = game.all_readings() if game.result else game.journal.readings
    return [
        one
        for one in readings
        if one.measure == measure and one.holder in seats and one.step > since and one.round
    ]


def with_positions(game: Game, entries: Iterable[Entry], *, before: bool) -> Iterator[tuple[Entry, Any]]:
    """Each entry of the journal, in order, with the whole state before the answer that caused it or after."""
    replay, answers = game.at(0), game.answers
    for entry in entries:
        for seat, answer in answers[replay.step : entry.step - before]:
            replay.apply(answer, seat)
        yield entry, replay.view(None)
