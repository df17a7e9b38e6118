"""Renovation Ninjas' cards, as its tables list them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...tables import TableError, repeated_names

Name = Annotated[str, Limits(min_length=1, max_length=30)]
Dollars = Annotated[int, Limits(ge=0, le=200)]
Count = Annotated[int, Limits(ge=0, le=6)]
Step = Annotated[int, Limits(ge=-1, le=1)]
Flag = Annotated[int, Limits(ge=0, le=1)]

FACES = 6  # G1: of the die that the tables are checked against.
COLUMNS = 3  # G21: the house is two rows of three places, numbered along the rows.
MOST_PIECES = 6  # G4
GRADES = ("crappy", "normal", "outstanding")  # R28. G19 values them at 1, 2 and 3.


def grade_name(bead: int) -> str:
    """A variant's bead that is off the scale has the name of the nearest."""
    return GRADES[max(1, min(len(GRADES), bead)) - 1]


class Room(StrEnum):
    KITCHEN = "kitchen"
    BATHROOM = "bathroom"
    BEDROOM = "bedroom"
    LOUNGE = "lounge"
    STUDY = "study"
    NURSERY = "nursery"


class Style(StrEnum):
    MODERN = "modern"
    RUSTIC = "rustic"
    VICTORIAN = "victorian"


class Permit(StrEnum):
    STRUCTURAL = "structural"
    PLUMBING = "plumbing"
    ELECTRICAL = "electrical"


class Material(StrEnum):
    LUMBER = "lumber"
    DRYWALL = "drywall"
    TILE = "tile"
    FIXTURES = "fixtures"


class DayKind(StrEnum):
    AID = "aid"
    SABOTAGE = "sabotage"
    SETBACK = "setback"
    INCIDENT = "incident"


class HazardKind(StrEnum):
    INCIDENT = "incident"
    NEAR_MISS = "near miss"


ROOMS, MATERIALS = tuple(Room), tuple(Material)


class Temper(NamedTuple):
    """G3: a client, and the satisfaction that every player starts with."""

    name: Name
    satisfaction: Annotated[int, Limits(ge=3, le=8)]


class Order(NamedTuple):
    """R7: what a client wants of one room."""

    client: Name
    room: Room
    style: Style
    fee: Dollars


class Client(NamedTuple):
    name: str
    satisfaction: int
    orders: tuple[Order, ...]


class FloorPlan(NamedTuple):
    """R10, G4. No two have the same name."""

    name: Name
    style: Style
    permit: Permit
    skill: Annotated[int, Limits(ge=1, le=12)]
    lumber: Count
    drywall: Count
    tile: Count
    fixtures: Count
    bonus: Dollars

    @property
    def needs(self) -> dict[Material, int]:
        return dict(zip(MATERIALS, (self.lumber, self.drywall, self.tile, self.fixtures), strict=True))

    @property
    def pieces(self) -> int:
        return self.lumber + self.drywall + self.tile + self.fixtures


def named(name: str, plans: Iterable[FloorPlan]) -> FloorPlan:
    for plan in plans:
        if plan.name == name:
            return plan
    raise KeyError(f"There is no plan called {name} here.")


class Worker(NamedTuple):
    """R15, G6"""

    name: Name
    skill: Annotated[int, Limits(ge=0, le=9)]
    salary: Dollars
    happiness: Annotated[int, Limits(ge=2, le=6)]


class PermitStack(NamedTuple):
    permit: Permit
    cards: Annotated[int, Limits(ge=1, le=30)]


class MaterialStack(NamedTuple):
    material: Material
    price: Dollars
    cards: Annotated[int, Limits(ge=MOST_PIECES, le=60)]


class Day(NamedTuple):
    """R24, G8. A Sabotage falls on a rival, and any other card on whoever drew it."""

    name: Name
    kind: DayKind
    cash: Annotated[int, Limits(ge=-50, le=50)]
    roll: Step
    happiness: Step
    lost: Flag

    @property
    def displeases(self) -> bool:
        """R32: whether it is a Sabotage or an Incident."""
        return self.kind in (DayKind.SABOTAGE, DayKind.INCIDENT)


class Hazard(NamedTuple):
    """R34, G9"""

    name: Name
    kind: HazardKind
    fine: Dollars
    lost: Flag
    turns: Flag

    @property
    def displeases(self) -> bool:
        """R32: whether it is an Incident."""
        return self.kind is HazardKind.INCIDENT


@dataclass(frozen=True, slots=True)
class Components:
    clients: tuple[Client, ...]
    plans: tuple[FloorPlan, ...]
    permits: tuple[Permit, ...]
    workers: tuple[Worker, ...]
    prices: dict[Material, int]
    stacks: dict[Material, int]
    days: tuple[Day, ...]
    hazards: tuple[Hazard, ...]

    def __repr__(self) -> str:
        return f"<{len(self.clients)} clients, {len(self.plans)} plans and {len(self.workers)} workers>"


def assemble(
    clients: tuple[Temper, ...],
    orders: tuple[Order, ...],
    plans: tuple[FloorPlan, ...],
    permits: tuple[PermitStack, ...],
    workers: tuple[Worker, ...],
    materials: tuple[MaterialStack, ...],
    days: tuple[Day, ...],
    hazards: tuple[Hazard, ...],
) -> Components:
    cards = tuple(
        Client(*one, tuple(order for order in orders if order.client == one.name)) for one in clients
    )
    sizes = {"clients": (clients, 1), "days": (days, 1), "hazards": (hazards, 1)}
    faults = [
        f"{table}.csv has {len(rows)} cards. It needs at least {least}."
        for table, (rows, least) in (
            sizes | {"plans": (plans, len(ROOMS)), "workers": (workers, len(ROOMS))}
        ).items()
        if len(rows) < least
    ]
    faults += repeated_names("clients", (one.name for one in clients))
    faults += repeated_names("plans", (plan.name for plan in plans))
    faults += _order_faults(cards, orders, plans)
    faults += _plan_faults(plans, permits, workers)
    if sorted(stack.material for stack in materials) != sorted(MATERIALS):
        faults.append(f"materials.csv needs one row each for {', '.join(MATERIALS)}.")
    if faults:
        raise TableError("\n".join(faults))
    return Components(
        cards,
        plans,
        tuple(stack.permit for stack in permits for _ in range(stack.cards)),
        workers,
        {stack.material: stack.price for stack in materials},
        {stack.material: stack.cards for stack in materials},
        days,
        hazards,
    )


def _order_faults(
    clients: tuple[Client, ...], orders: tuple[Order, ...], plans: tuple[FloorPlan, ...]
) -> Iterator[str]:
    for client in clients:
        if sorted(order.room for order in client.orders) != sorted(ROOMS):
            yield f"orders.csv needs one row for each of the six rooms of {client.name} (R7)."
    for name in sorted({order.client for order in orders} - {client.name for client in clients}):
        yield f"orders.csv names {name}, who is not in clients.csv."
    for style in sorted({order.style for order in orders} - {plan.style for plan in plans}):
        yield f"plans.csv has no {style} plan, though a client wants one (R11)."


def _plan_faults(
    plans: tuple[FloorPlan, ...], permits: tuple[PermitStack, ...], workers: tuple[Worker, ...]
) -> Iterator[str]:
    for permit in sorted({plan.permit for plan in plans} - {stack.permit for stack in permits}):
        yield f"permits.csv has no {permit} permit, though a plan needs one (R18)."
    for plan in plans:
        if not 1 <= plan.pieces <= MOST_PIECES:
            yield f"plans.csv: {plan.name} has {plan.pieces} pieces. A room holds 1 to {MOST_PIECES}."
        if workers and plan.skill - max(worker.skill for worker in workers) > FACES:
            yield f"plans.csv: no worker could roll well enough for {plan.name} (G12)."
