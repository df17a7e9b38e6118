"""What a game records as it goes: transfers, events and each round's readings.

Every entry carries its step, the number of answers given when it was made, and an audience: the seats
that may know of it, or None for everyone.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, Generic, Literal, NamedTuple, TypeVar

Holder = int | str  # A seat, the bank, or a pool such as "wallet".
Audience = tuple[int, ...] | None
Viewer = int | Literal["public"] | None  # A seat, an onlooker, or None for the open table.
Kind = TypeVar("Kind")

BANK = "bank"
TABLE = "table"  # The holder of a reading that belongs to no one in particular.


class Transfer(NamedTuple):
    step: int
    round: int
    source: Holder
    target: Holder
    amount: int
    unit: str
    rule: str
    audience: Audience = None


class Happening(NamedTuple, Generic[Kind]):
    """An event, with when it happened and under which rule."""

    step: int
    round: int
    rule: str
    event: Kind
    audience: Audience = None


class Reading(NamedTuple):
    step: int
    round: int
    measure: str
    holder: Holder
    value: float
    audience: Audience = None


@dataclass(frozen=True)
class Measure:
    """A series that a game plots. `read` gives a number, a list by seat, or a dict by holder."""

    name: str
    read: Callable[[Any], float | Sequence[float] | Mapping[Any, float]]
    title: str = ""
    private: bool = False  # Each seat may know its own value alone.
    market: bool = False  # It is a price, a rate or a value, which a balance report charts.
    field: str = ""  # The state's field that it shows, if that has another name. A what-if may scale it.

    def readings(self, state: Any, step: int) -> list[Reading]:
        values = self.read(state)
        pairs: Iterable[tuple[Any, float]]
        if isinstance(values, Mapping):
            pairs = values.items()
        else:
            pairs = enumerate(values) if isinstance(values, Sequence) else [(TABLE, values)]
        return [
            Reading(step, state.round, self.name, holder, value, self._audience(holder))
            for holder, value in pairs
        ]

    def _audience(self, holder: Holder) -> Audience:
        return (holder,) if self.private and isinstance(holder, int) else None


@dataclass(slots=True)
class Journal:
    measures: Sequence[Measure]
    step: int = 0
    transfers: list[Transfer] = field(default_factory=list)
    events: list[Happening[Any]] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    topics: list[str] = field(default_factory=list)  # Of each answer.

    def read(self, state: object) -> list[Reading]:
        """Every measure of the state as it is now."""
        return [reading for measure in self.measures for reading in measure.readings(state, self.step)]

    def until(self, step: int) -> Journal:
        """A copy as it stood after that many answers."""
        entries = until(self.transfers, step), until(self.events, step), until(self.readings, step)
        return Journal(self.measures, step, *entries, self.topics[:step])


E = TypeVar("E", bound=tuple[Any, ...])


def until(entries: list[E], step: int) -> list[E]:
    """The entries made by that step."""
    return entries[: bisect_right(entries, step, key=itemgetter(0))]


def known_to(viewer: Viewer, entries: Iterable[E]) -> list[E]:
    """The entries that the viewer may know of."""
    if viewer is None:
        return list(entries)
    return [entry for entry in entries if entry[-1] is None or viewer in entry[-1]]
