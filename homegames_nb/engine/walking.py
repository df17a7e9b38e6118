"""Go through a game that has been played: its positions, its moves, and its events of one kind."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from .decisions import Decision
from .events import Event
from .game import Game
from .journal import Happening, Journal, Reading, Transfer

E = TypeVar("E", bound=Event)
Entry = TypeVar("Entry", bound=Happening[Any] | Reading | Transfer)


class Move(NamedTuple):
    before: Game
    decision: Decision[Any]
    answer: Any


def moves(game: Game, since: int = 0) -> Iterator[Move]:
    """Each move from that step on. `before` is one game that plays on between them, so fork it to keep it."""
    for position, (seat, answer) in zip(positions(game, since), game.answers[since:], strict=False):
        yield Move(position, next(asked for asked in position.decisions if asked.seat == seat), answer)


def positions(game: Game, since: int = 0) -> Iterator[Game]:
    """The game at each step from that one to the last. It is one game that plays on, so fork it to keep it."""
    position = game.at(since)
    yield position
    for seat, answer in game.answers[since:]:
        position.submit(position._open_for(seat), answer)
        yield position


def consequences(position: Game, seat: int, answer: object) -> Journal:
    """The events and payments that one answer would bring about. The position stays as it is."""
    twin = position._replayed(len(position._answers))
    twin._state._journal = journal = Journal(())
    twin.apply(answer, seat)
    return journal


def happenings(game: Game, kind: type[E], since: int = 0) -> list[Happening[E]]:
    """The events of that class, with secret ones, that came of the answers from that step on."""
    first = since and since + 1  # From the start, those of the set-up count too.
    return [each for each in game.journal.events if isinstance(each.event, kind) and each.step >= first]


def with_positions(game: Game, entries: Iterable[Entry], *, before: bool) -> Iterator[tuple[Entry, Any]]:
    """Each entry of the journal, in order, with the whole state before the answer that caused it or after."""
    walk = positions(game)
    position = next(walk)
    for entry in entries:
        while position.step < entry.step - before:
            position = next(walk)
        yield entry, position.view(None)
