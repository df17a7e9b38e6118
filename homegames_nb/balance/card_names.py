"""Recognises a table's rows, its cards, in answers and events."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..bots.options import fields_of
from ..engine import Event
from ..engine.answers import plain
from ..engine.events import Note
from ..engine.journal import Happening
from ..engine.wording import seats_named
from ..tables.addresses import naming_columns, row_names

TAKERS = ("buyer", "winner")  # Fields of an event that name who gets a card, before any seat in its sentence,
HOLDERS = ("seat", "player", "owner")  # and after.

Take = tuple[str, int]  # A card, and the seat that gets it.


class CardNames:
    def __init__(self, rows: Sequence[dict[str, Any]]) -> None:
        self._columns = naming_columns(rows)
        self.rows = dict(zip(row_names(rows), rows, strict=True))
        self._by_key = {
            tuple(row[column] for column in self._columns): name for name, row in self.rows.items()
        }

    def of(self, value: object) -> str | None:
        """The card that this is: its name, or a record with the cells that name it."""
        if isinstance(value, str):
            return name if (name := plain(value)) in self.rows else None
        cells = [getattr(value, column, self) for column in self._columns]
        simple = all(isinstance(cell, str | int | float | None) for cell in cells)
        return self._by_key.get(tuple(cells)) if simple else None

    def within(self, value: Any) -> Iterator[str]:
        if value is None or isinstance(value, int | float):
            return
        if card := self.of(value):
            yield card
        elif not isinstance(value, str):
            for part in _parts(value):
                yield from self.within(part)

    def verb(self, option: object) -> str:
        """What an option does with its card: its first other word."""
        columns = next(iter(self.rows.values()))
        parts = (
            [part for name, part in fields_of(option)[:1] if name not in columns]
            if fields_of(option)
            else _parts(option)
        )
        return next(
            (plain(part) for part in parts if isinstance(part, str) and part and not self.of(part)), ""
        )

    def takes(
        self, events: Iterable[Happening[Event]], kind: str | None = None
    ) -> Iterator[tuple[str, Take]]:
        """Each card that an event names with a seat, after the event's kind."""
        for event in (one.event for one in events if kind in (None, kind_of(one.event))):
            if cards := list(self.within(event)):
                yield from ((kind_of(event), (card, seat)) for seat in _takers(event)[:1] for card in cards)


def _parts(value: Any) -> Iterable[Any]:
    if named := fields_of(value):
        return [part for _, part in named]
    if isinstance(value, Mapping):
        return [key for key, part in value.items() if part]
    return value if isinstance(value, tuple | list | frozenset) else ()


def kind_of(event: Event) -> str:
    return event.template if isinstance(event, Note) else type(event).__name__


def _takers(event: Event) -> list[int]:
    first, last = ([getattr(event, name, None) for name in names] for names in (TAKERS, HOLDERS))
    return [seat for seat in (*first, *seats_named(event), *last) if type(seat) is int]
