"""A position in Renovation Ninjas, and the rules that are sums: deadlines, fees, targets and grades."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, Dice, State, replaceable
from .components import (
    COLUMNS,
    FACES,
    GRADES,
    MATERIALS,
    ROOMS,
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


PLAN, PERMIT, HIRE, DEPOT, TREAT, RESIGN = map(
    Move, (Act.PLAN, Act.PERMIT, Act.HIRE, Act.DEPOT, Act.TREAT, Act.RESIGN)
)
TRADES = tuple(Move(Act.TRADE, rival) for rival in range(len(ROOMS)))
ASSISTS = tuple(Move(Act.ASSIST, rival) for rival in range(len(ROOMS)))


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
    helper: int | None = None  # G24: who gave that assist.
    goodwill: int = 0  # G24: satisfaction earned by assisting.
    idle: int = 0  # G9: turns still to lose.
    stopped: int = 0  # The round of finishing or being fired.
    rebuffed: int = 0  # The last round in which talks that they opened came to nothing.
    first_plan: int | None = None  # The skill on the first of each that was drawn.
    first_worker: int | None = None

    def lacking(self, plan: FloorPlan) -> dict[Material, int]:
        """R30: the pieces still to build."""
        left = plan.needs
        for piece in self.built:
            left[piece.material] -= 1
        return left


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
        return [seat for seat, contractor in enumerate(self.contractors) if contractor.status is WORKING]

    @property
    @replaceable
    def late_cut(self) -> int:
        """G16: each round after the deadline takes $2 off every fee."""
        return max(0, self.round - deadline(self)) * self.settings.late_cut


def adjoin(place: int | None, other: int | None) -> bool:
    """G21: whether two places share a wall."""
    if place is None or other is None:
        return False
    return abs(place // COLUMNS - other // COLUMNS) + abs(place % COLUMNS - other % COLUMNS) == 1


@replaceable
def deadline(site: Site) -> int:
    """G16: fees are paid in full up to round 20."""
    return site.settings.deadline


@replaceable
def last_round(site: Site) -> int:
    """G17: whoever is unfinished after round 30 is fired."""
    return site.settings.round_cap


@replaceable
def fee(site: Site, seat: int, plan: FloorPlan) -> int:
    """R7, G4, G16: a finished plan pays the room's fee and its own bonus, less the cut for lateness so far."""
    order = site.contractors[seat].order
    return max(0, (order.fee if order else 0) + plan.bonus - site.late_cut)


@replaceable
def starting_satisfaction(site: Site, seat: int, client: Client) -> int:
    """G3: every player starts with the satisfaction on the client's card."""
    return client.satisfaction + site.settings.extra_satisfaction


@replaceable
def displeasure(site: Site, card: Day | Hazard) -> int:
    """R32, G14: each Incident or Sabotage costs 1 satisfaction."""
    return int(card.displeases)


@replaceable
def faces(site: Site) -> int:
    """G1: building is done with one six-sided die."""
    return FACES


@replaceable
def assist_bonus(site: Site, seat: int) -> int:
    """G16: a player who has been assisted gets +1 on their next roll."""
    return 1


@replaceable
def goodwill_limit(site: Site, seat: int) -> int:
    """G24: a player can earn 2 satisfaction in a game by assisting."""
    return site.settings.goodwill


@replaceable
def impresses(site: Site, bead: int) -> bool:
    """G24: the client credits a helper only with outstanding work."""
    return bead == len(GRADES)


def goodwill_left(site: Site, seat: int) -> int:
    contractor = site.contractors[seat]
    return 0 if contractor.status is FIRED else max(0, goodwill_limit(site, seat) - contractor.goodwill)


@replaceable
def luck_limit(site: Site) -> int:
    """G8: cards together change a roll by 1 at most."""
    return 1


@replaceable
def target(site: Site, seat: int, plan: FloorPlan, worker: Worker) -> int:
    """R25, G8, G16: the target is the plan's skill less the worker's and any help, and no card lifts it over 6."""
    contractor = site.contractors[seat]
    needed = plan.skill - worker.skill - (assist_bonus(site, seat) if contractor.assisted else 0)
    return min(needed - contractor.luck, max(needed, faces(site)))


@replaceable
def can_attempt(site: Site, needed: int) -> bool:
    """G12: a roll may not be tried if no face could reach its target."""
    return needed <= faces(site)


@replaceable
def bead_for(site: Site, needed: int, face: int) -> int:
    """R25, R27, G12: a face that reaches the target earns a bead, and any other fails, which counts as 0."""
    return grade(site, face - needed) if face >= needed else 0


@replaceable
def grade(site: Site, margin: int) -> int:
    """R28, G11: a roll 0 or 1 over its target earns a bead worth 1, one 2 over earns 2, and a better one 3."""
    if 1 <= margin <= len(GRADES):
        return margin
    return GRADES.index(site.settings.overshoot_grade if margin else site.settings.exact_grade) + 1


def beads(site: Site, needed: int) -> list[int]:
    """The bead for each face of the die, or 0 where it fails."""
    return [bead_for(site, needed, face) for face in range(1, faces(site) + 1)]


@replaceable
def failure_upsets(site: Site, seat: int) -> bool:
    """G13: a failed roll upsets the worker."""
    return site.settings.failure_upsets
