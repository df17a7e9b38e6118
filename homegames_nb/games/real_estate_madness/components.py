"""Real Estate Madness's rooms, lots and Association cards, as its tables list them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...engine.wording import counted, listed
from ...tables import TableError, repeated_names

MOST_PLAYERS = 5  # G1
SMALLEST_PLAN, LARGEST_PLAN = 3, 12  # G3
MOST_ROOMS, MOST_STEPS, MOST_CONDITIONS = 30, 4, 2  # What the board has room for.
FEWEST_LOTS = 3  # Enough for the largest market that the settings allow.

Name = Annotated[str, Limits(min_length=1, max_length=48)]
Count = Annotated[int, Limits(ge=0, le=9)]
Dollars = Annotated[int, Limits(ge=0, le=999)]


class Resource(StrEnum):
    WOOD = "wood"
    STONE = "stone"
    COPPER = "copper"


class Area(StrEnum):
    """R11: in the order in which they resolve."""

    HEADQUARTERS = "headquarters"
    BUILDING = "building"
    DAY_LABOR = "day labor"
    QUARRY = "rock quarry"
    LUMBER_YARD = "lumber yard"
    SUPPLY_YARD = "supply yard"

    @property
    def place(self) -> str:
        """Its name in a sentence."""
        return f"the {self.title()}" if self in SELLS else self.title()


class Kind(StrEnum):
    ANY = "any"
    BEDROOM = "bedroom"
    BATHROOM = "bathroom"
    KITCHEN = "kitchen"
    LIVING = "living"
    OUTDOOR = "outdoor"


class Size(StrEnum):
    ANY = "any"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


class ClauseName(StrEnum):
    BONUS = "bonus"
    PENALTY = "penalty"


RESOURCES = tuple(resource.value for resource in Resource)
GOODS = (*RESOURCES, "cash")
HEADQUARTERS, BUILDING, DAY_LABOR, QUARRY, LUMBER_YARD, SUPPLY_YARD = AREAS = tuple(Area)
SELLS = {QUARRY: "stone", LUMBER_YARD: "wood", SUPPLY_YARD: "copper"}  # R21


class RoomRow(NamedTuple):
    name: Name
    kind: Kind
    size: Size
    value: Dollars
    penalty: Dollars


class StepRow(NamedTuple):
    """R17: a room's steps are built in the order of their rows."""

    room: Name
    wood: Count
    stone: Count
    copper: Count
    cash: Count


class AssociationRow(NamedTuple):
    name: Name
    bonus: Dollars
    penalty: Dollars


class ConditionRow(NamedTuple):
    """G4: so many finished rooms of a size and a kind."""

    association: Name
    clause: ClauseName
    size: Size
    kind: Kind
    rooms: Annotated[int, Limits(ge=1, le=LARGEST_PLAN)]


class Lot(NamedTuple):
    """R22, G5: a market card."""

    resource: Resource
    quantity: Annotated[int, Limits(ge=1, le=9)]
    minimum: Annotated[int, Limits(ge=1, le=99)]

    def __str__(self) -> str:
        return f"{self.quantity} {self.resource}"


class Cost(NamedTuple):
    wood: int = 0
    stone: int = 0
    copper: int = 0
    cash: int = 0

    @property
    def tokens(self) -> int:
        return self.wood + self.stone + self.copper


def in_words(goods: Sequence[int], workers: int = 0) -> str:
    """Amounts in the order of a `Cost`, and any workers who are lent with them."""
    cost = Cost(*goods)
    parts = [f"{amount} {resource}" for resource, amount in zip(RESOURCES, cost, strict=False) if amount]
    parts += [f"${cost.cash}"] if cost.cash else []
    parts += [f"{counted(workers, 'worker')} next turn"] if workers else []
    return listed(parts) or "nothing"


def total(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(sum, zip(*costs, strict=True)))


@dataclass(frozen=True, slots=True)
class Room:
    """R17, G2: a card of the building deck."""

    name: str
    kind: Kind
    size: Size
    value: int
    penalty: int
    steps: tuple[Cost, ...]
    due: tuple[Cost, ...]  # All that is still to pay after no steps, one step, and so on.


@dataclass(frozen=True, slots=True)
class Condition:
    size: Size
    kind: Kind
    count: int
    rooms: frozenset[str]  # Those that count towards it.

    def __str__(self) -> str:
        noun = {Kind.ANY: "room", Kind.LIVING: "living room", Kind.OUTDOOR: "outdoor room"}.get(
            self.kind, self.kind
        )
        return (
            f"{self.count} {'' if self.size is Size.ANY else f'{self.size} '}{noun}{'s' * (self.count > 1)}"
        )


@dataclass(frozen=True, slots=True)
class Clause:
    amount: int
    conditions: tuple[Condition, ...]

    def met_by(self, rooms: Collection[str]) -> bool:
        return all(len(one.rooms.intersection(rooms)) >= one.count for one in self.conditions)

    def __str__(self) -> str:
        return " and ".join(map(str, self.conditions))


@dataclass(frozen=True, slots=True)
class Association:
    """R34, G4: the bonus is paid if its clause is met, and the penalty charged unless its clause is."""

    name: str
    bonus: Clause
    penalty: Clause

    def __hash__(self) -> int:
        """Cheap, since the bots' reckonings are cached by the card."""
        return hash(self.name)


@dataclass(frozen=True, slots=True)
class Components:
    rooms: Mapping[str, Room]
    lots: Mapping[str, tuple[Lot, ...]]  # By resource.
    associations: Mapping[str, Association]
    mean_lots: tuple[float, ...]  # The tokens in a lot of each resource.

    def __repr__(self) -> str:
        return f"<{len(self.rooms)} rooms and {len(self.associations)} Associations>"


def assemble(
    rooms: tuple[RoomRow, ...],
    steps: tuple[StepRow, ...],
    lots: tuple[Lot, ...],
    associations: tuple[AssociationRow, ...],
    conditions: tuple[ConditionRow, ...],
) -> Components:
    decks = {resource: tuple(lot for lot in lots if lot.resource == resource) for resource in RESOURCES}
    faults = [*_room_faults(rooms, steps), *_association_faults(associations, conditions)]
    faults += [
        f"lots.csv has {len(deck)} lots of {resource}. It needs {FEWEST_LOTS}, to fill a market."
        for resource, deck in decks.items()
        if len(deck) < FEWEST_LOTS
    ]
    if faults:
        raise TableError("\n".join(faults))
    return Components(
        {row.name: _room(row, steps) for row in rooms},
        decks,
        {row.name: _association(row, conditions, rooms) for row in associations},
        tuple(sum(lot.quantity for lot in deck) / len(deck) for deck in decks.values()),
    )


def _room(row: RoomRow, steps: Iterable[StepRow]) -> Room:
    costs = tuple(Cost(*step[1:]) for step in steps if step.room == row.name)
    return Room(*row, costs, tuple(total(costs[done:]) for done in range(len(costs) + 1)))


def _association(card: AssociationRow, rows: Sequence[ConditionRow], rooms: Sequence[RoomRow]) -> Association:
    def condition(row: ConditionRow) -> Condition:
        names = (
            one.name for one in rooms if row.size in (Size.ANY, one.size) and row.kind in (Kind.ANY, one.kind)
        )
        return Condition(row.size, row.kind, row.rooms, frozenset(names))

    def clause(name: ClauseName, amount: int) -> Clause:
        own = [row for row in rows if row.association == card.name and row.clause is name]
        return Clause(amount, tuple(map(condition, own)))

    return Association(
        card.name, clause(ClauseName.BONUS, card.bonus), clause(ClauseName.PENALTY, card.penalty)
    )


def _name_faults(table: str, names: Sequence[str], other: str, cited: Iterable[str]) -> Iterator[str]:
    yield from repeated_names(table, names)
    for name in dict.fromkeys(cited):
        if name not in names:
            yield f"{other}.csv names {name}, which is not in {table}.csv."


def _room_faults(rooms: Sequence[RoomRow], steps: Sequence[StepRow]) -> Iterator[str]:
    counts = Counter(step.room for step in steps)
    yield from _name_faults("rooms", [room.name for room in rooms], "steps", counts)
    if not SMALLEST_PLAN <= len(rooms) <= MOST_ROOMS:
        yield f"rooms.csv has {len(rooms)} rooms. It needs from {SMALLEST_PLAN} to {MOST_ROOMS}."
    for room in rooms:
        if not 1 <= counts[room.name] <= MOST_STEPS:
            yield f"steps.csv has {counts[room.name]} steps for {room.name}. It needs from 1 to {MOST_STEPS}."
        if room.kind is Kind.ANY or room.size is Size.ANY:
            yield f"rooms.csv must give {room.name} a kind and a size. Only a condition may say 'any'."


def _association_faults(cards: Sequence[AssociationRow], conditions: Sequence[ConditionRow]) -> Iterator[str]:
    names = [card.name for card in cards]
    yield from _name_faults("associations", names, "conditions", (row.association for row in conditions))
    if len(cards) < MOST_PLAYERS:
        yield f"associations.csv has {len(cards)} cards. It needs {MOST_PLAYERS}, one for each player."
    counts = Counter((row.association, row.clause) for row in conditions)
    for name in names:
        for clause in ClauseName:
            if not 1 <= (count := counts[name, clause]) <= MOST_CONDITIONS:
                yield f"conditions.csv has {count} rows for the {clause} of {name}. It needs 1 or 2."
