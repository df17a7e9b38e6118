"""A position in Renovation Ninjas, and the targets, grades and fees that follow from it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, Dice, State, replaceable
from .components import (
    COLUMNS,
    FACES,
    GRADES,
    MATERIALS,
    Client,
    Components,
    Day,
    FloorPlan,
    Hazard,
    Material,
    Order,
    Permit,
    Room,
    Worker,
)
from .settings import Settings


class Status(StrEnum):
    WORKING = "working"
    FINISHED = "finished"
    FIRED = "fired"


WORKING, FINISHED, FIRED = Status


class Act(StrEnum):
    """G10"""

    BUILD = "build"
    PLAN = "plan"
    PERMIT = "permit"
    HIRE = "hire"
    DEPOT = "depot"
    TREAT = "treat"
    TRADE = "trade"
    ASSIST = "assist"
    RESIGN = "resign"


class Move(NamedTuple):
    """An act, with the `rival` of a trade or an assist, or the `material` and the `plan` of a build."""

    act: Act
    rival: int | None = None
    material: Material | None = None
    plan: str = ""


move_for = lru_cache(maxsize=1024)(Move)  # Each is made once: it is offered in turn after turn.


class Goods(StrEnum):
    PLAN = "plan"
    PERMIT = "permit"
    MATERIAL = "material"


class Lot(NamedTuple):
    """G15: a plan, a permit, or so many cards of one material, by name."""

    seller: int
    buyer: int
    goods: Goods
    name: str
    cards: int = 1


class Offer(NamedTuple):
    by: int
    lot: Lot
    price: int


class Piece(NamedTuple):
    """R29: a built material, and the value of its bead."""

    material: Material
    bead: int


class Roll(NamedTuple):
    seat: int
    face: int
    target: int
    bead: int  # 0 for a failure.


class Event(NamedTuple):
    """A Day-to-day or Hazard card, and the seat that it fell on."""

    deck: str
    name: str
    effect: str
    seat: int


@dataclass(slots=True)
class Contractor:
    room: Room | None = None
    place: int | None = None  # G21
    order: Order | None = None
    status: Status = WORKING
    satisfaction: int = 0
    plans: tuple[FloorPlan, ...] = ()
    job: FloorPlan | None = None  # G4: the one of them that the first roll fixed.
    permits: tuple[Permit, ...] = ()
    worker: Worker | None = None
    happiness: int = 0
    stock: dict[Material, int] = field(default_factory=lambda: dict.fromkeys(MATERIALS, 0))
    built: tuple[Piece, ...] = ()
    luck: int = 0  # G8: what cards have added to the next roll.
    assisted: bool = False  # G16
    idle: int = 0  # G9: turns still to lose.
    stopped: int = 0  # The round of finishing or being fired.
    rebuffed: int = 0  # The last round in which talks that they opened came to nothing.
    first_plan: int | None = None  # The skill on the first of each that was drawn.
    first_worker: int | None = None

    def suitable(self) -> list[FloorPlan]:
        """R11, G4: the plans that may be built in this room."""
        if self.job:
            return [self.job]
        return [plan for plan in self.plans if self.order and plan.style is self.order.style]

    def likeliest(self) -> FloorPlan | None:
        """The plan to show on the floor: one with its permit if possible, and then the easiest."""
        return min(
            self.suitable(), key=lambda plan: (plan.permit not in self.permits, plan.skill), default=None
        )

    def lacking(self, plan: FloorPlan) -> dict[Material, int]:
        """R30: the pieces still to build."""
        left = plan.needs
        for piece in self.built:
            left[piece.material] -= 1
        return left

    def loose_plans(self) -> list[FloorPlan]:
        """R14, G4: those that may be sold or given up."""
        return [plan for plan in self.plans if plan != self.job]

    def loose_permits(self) -> list[Permit]:
        """R19: the types that may be sold or given up. A job under way keeps its permit."""
        permits = self.permits
        needed = self.job.permit if self.job and self.status is WORKING else None
        return [one for one in dict.fromkeys(permits) if one is not needed or permits.count(one) > 1]


@dataclass(slots=True)
class Site(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("${:,}", opening="R4")]
    contractors: list[Contractor]
    clients: Deck[Client]
    plans: Deck[FloorPlan]
    workers: Deck[Worker]
    permits: Deck[Permit]
    depot: dict[Material, int]
    days: Deck[Day]
    hazards: Deck[Hazard]
    dice: Dice
    active: int
    client: Client | None = None
    traded: bool = False  # G15: whether this turn's offer has been used.
    shopping: bool = False  # Whether the seat whose turn it is stands in the depot.
    roll: Roll | None = None  # The last one.
    event: Event | None = None
    sales: int = 0
    assists: int = 0
    settled: bool = False

    def working(self) -> list[int]:
        return [seat for seat, one in enumerate(self.contractors) if one.status is WORKING]

    def affordable(self, seat: int) -> list[Material]:
        """G7, G17: the materials of which the seat can buy one more."""
        cash, prices = max(0, self.cash[seat]), self.tables.prices
        return [one for one in MATERIALS if self.depot[one] and prices[one] <= cash]

    @property
    def late_cut(self) -> int:
        """G16: what has come off every fee so far."""
        return max(0, self.round - self.settings.deadline) * self.settings.late_cut


def paid(worker: Worker, settings: Settings) -> Worker:
    """G6: a printed worker at this game's salaries."""
    if settings.salary_percent == 100:
        return worker
    return worker._replace(salary=worker.salary * settings.salary_percent // 100)


def adjoin(one: int | None, other: int | None) -> bool:
    """G21: whether two places share a wall."""
    if one is None or other is None:
        return False
    return abs(one // COLUMNS - other // COLUMNS) + abs(one % COLUMNS - other % COLUMNS) == 1


def with_luck(needed: int, luck: int) -> int:
    """G8: a card's penalty never puts a roll out of reach."""
    return min(needed - luck, max(needed, FACES))


@replaceable
def target(site: Site, seat: int, plan: FloorPlan, worker: Worker) -> int:
    """R25, G8, G12, G16: the least face that succeeds. It may be under 1 or over 6."""
    contractor = site.contractors[seat]
    return with_luck(plan.skill - worker.skill - contractor.assisted, contractor.luck)


@replaceable
def grade(site: Site, margin: int) -> int:
    """R28, G11: the bead's value, 1 to 3, for a roll that is so far over its target."""
    if 1 <= margin <= len(GRADES):
        return margin
    return GRADES.index(site.settings.overshoot_grade if margin else site.settings.exact_grade) + 1


def beads(site: Site, needed: int) -> list[int]:
    """R27, R28: the bead for each face of the die, or 0 where it fails."""
    return [grade(site, face - needed) if face >= needed else 0 for face in range(1, FACES + 1)]


@replaceable
def fee(site: Site, seat: int, plan: FloorPlan) -> int:
    """R7, G4, G16: what finishing that plan pays, if the game ends in this round."""
    order = site.contractors[seat].order
    return max(0, (order.fee if order else 0) + plan.bonus - site.late_cut)


@replaceable
def performance(site: Site, seat: int) -> float:
    """G19"""
    built = site.contractors[seat].built
    total = sum([piece.bead for piece in built])
    return total / len(built) if built and site.settings.performance == "mean" else total


@replaceable
def victims(site: Site, seat: int) -> list[int]:
    """G8, G21: the rivals that the seat's Sabotage can reach."""
    place, anywhere = site.contractors[seat].place, not site.settings.adjoining_sabotage
    return [
        rival
        for rival in site.working()
        if rival != seat and (anywhere or adjoin(place, site.contractors[rival].place))
    ]
