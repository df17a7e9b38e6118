"""A position in Cul de Sac, the moves that it allows, and the rules that are sums: limits, prices and points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from ...engine import Accounts, Chance, Currency, SetUp, State, replaceable
from ...engine.copying import copy_state
from ...engine.rules import steady
from .cells import Place
from .components import STONE, WOOD, Components, FaceDown, Room, Undealt
from .home import Fill, Home, fills_of
from .plumbing import Plumbing, clear_runs
from .settings import Settings
from .trails import Stretch

VP_A_POINT = {WOOD: 1, STONE: 2}  # R34, R35
ON_OFFER = "escrow"  # R14: the account of the money that lies on rooms.


class Pick(NamedTuple):
    """R18: a face-down room, by its owner and its place among their rooms."""

    owner: int
    place: int


class Contract(NamedTuple):
    """R18: an offer that was taken."""

    round: int
    owner: int
    taker: int
    dollars: int


class Build(NamedTuple):
    """R22: a face-up room, by name, and the floor that it goes on."""

    room: str
    floor: int


class Run(NamedTuple):
    """R27: pipe between two cells."""

    floor: int
    start: int
    end: int


@dataclass(slots=True)
class Street(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("${:,}", opening="R10")]
    wood: Annotated[Accounts, Currency()]
    stone: Annotated[Accounts, Currency()]
    pipe: Annotated[Accounts, Currency()]
    face_down: list[FaceDown]
    undealt: Undealt
    face_up: list[tuple[Room, ...]]
    homes: list[Home]
    offers: list[tuple[int, ...]]  # The dollars on each face-down room; empty until a seat has offered.
    offered: list[int]  # R15: each seat's total in this round.
    topped_up: list[int]  # R12: what the bank paid each seat in this round.
    player_one: int
    straws: Chance  # G4: picks the first player.
    contracts: tuple[Contract, ...] = ()
    active: int | None = None
    job: Literal["", "rooms", "material", "pipe"] = ""  # G10: how far the active seat's construction is.

    @property
    @replaceable
    def last_round(self) -> bool:
        """R32, G19: the last round is the one in which any player has no rooms left face down."""
        return not all(self.face_down)

    def stock(self, seat: int) -> dict[str, int]:
        return {"wood": self.wood[seat], "stone": self.stone[seat], "pipe": self.pipe[seat]}

    def waiting(self, seat: int, name: str) -> Room:
        """The seat's face-up room of that name."""
        return next(room for room in self.face_up[seat] if room.name == name)

    def picks(self, owners: list[int]) -> list[Pick]:
        """G7: those players' rooms that have money on them."""
        return [Pick(one, place) for one in owners for place, cash in enumerate(self.offers[one]) if cash]

    @replaceable
    def builds(self, seat: int) -> list[Build]:
        """R22, G11: any face-up room may go on any floor where it has a place, with no limit to the height."""
        home = self.homes[seat]
        return [
            Build(room.name, floor)
            for room in self.face_up[seat]
            for floor in range(1, home.height + 2)
            if places(self, home, room, floor)
        ]

    @replaceable
    def fills(self, seat: int) -> list[Fill]:
        """R25, R26, G12: any empty point may be filled, covered or not, but a room takes only one material."""
        return [
            fill
            for material, pile in ((WOOD, self.wood), (STONE, self.stone))
            if pile[seat]
            for floor, built in self.homes[seat].unfinished()
            if built.material in ("", material)
            for fill in fills_of(floor, built.empty, material)
        ]

    @replaceable
    def runs(self, seat: int) -> list[Run]:
        """R27, G14: a player may lay any open run, on any floor, for which they have enough pipe."""
        pipe = self.pipe[seat]
        return [
            Run(number, run.start, run.end)
            for number, floor in enumerate(self.homes[seat].floors if pipe else (), 1)
            for run in open_runs(self, floor.plumbing)
            if run.segments <= pipe
        ]


@replaceable
def rooms_each(street: Street | SetUp) -> int:
    """R9: each player is dealt seven rooms."""
    return int(street.settings.rooms_each)


@replaceable
def starting_cash(street: Street | SetUp) -> int:
    """R10: each player starts with $7."""
    return int(street.settings.starting_cash)


@replaceable
def lot_size(street: Street | SetUp) -> int:
    """G2: a property is six cells along each side."""
    size: int = street.settings.lot_size
    return size


@replaceable
def next_player_one(street: Street) -> int:
    """G4: the first player is drawn afresh in each round."""
    if street.settings.draw_for_first:
        return street.straws.choice(street.seats)
    return street.left_of(street.player_one)


@replaceable
def top_up(street: Street, seat: int) -> int:
    """R12: at the start of a round, the bank tops anyone under $5 up to $5."""
    return max(0, street.settings.top_up - street.cash[seat])


def top_up_from(street: Street, seat: int, cash: int) -> int:
    """What the seat would be paid if it had that much."""
    supposed = copy_state(street)
    supposed.cash[seat] = cash
    return top_up(supposed, seat)


@replaceable
def most_offers(street: Street, seat: int) -> int:
    """G5: a player may put money on up to three rooms."""
    return street.settings.most_offers


@replaceable
def barred_totals(street: Street, seat: int) -> list[int]:
    """R15: a player may not put down a total that a rival has in this round."""
    return [total for total in street.offered if total]


@replaceable
def choosing_order(street: Street) -> list[int]:
    """R16, R17, G7: the poorest player chooses first, and ties go clockwise from the first player."""
    order = sorted(street.clockwise(street.player_one), key=street.cash.__getitem__)
    return street.clockwise(order[0]) if street.settings.clockwise_picks else order


@replaceable
def open_offers(street: Street, seat: int) -> list[Pick]:
    """R18, G7, G8: a player may pick any rival's room that has money on it, and is skipped if there is none."""
    picks = street.picks(street.clockwise(seat)[1:])
    return street.picks([seat]) if not picks and street.settings.own_offer else picks


@replaceable
def may_build(street: Street, seat: int, built: int) -> bool:
    """G9: a player may build another room however many they have built in this round."""
    return not (built and street.settings.one_room)


@replaceable
def supports_needed(street: Street) -> int:
    """R24: an upper room must sit on two filled structure points."""
    return street.settings.supports


@replaceable
def places(street: Street, home: Home, room: Room, floor: int) -> Sequence[Place]:
    """R23, R24, G2, G11, G22: a room lies in the lot, beside any on its floor and on its supports, and may overhang."""
    supports = supports_needed(street) if floor > 1 else 0
    return home.places(room, floor, lot_size(street), supports, street.settings.overhang)


@replaceable
def open_runs(street: Street, plumbing: Plumbing) -> Sequence[Stretch]:
    """R2, R28, R29, G13, G14, G22: runs go straight between points without crossing, and ground runs join the tap."""
    return clear_runs(plumbing, street.settings.hydrant_feed)


@replaceable
def price(street: Street, good: str) -> int:
    """R31: wood costs $1, stone $2, and a segment of pipe $1."""
    settings = street.settings
    if good == WOOD:
        return settings.wood_price
    return settings.stone_price if good == STONE else settings.pipe_price


@replaceable
def multiplier(street: Street, floor: int) -> int:
    """R38: points on floor 2 are doubled, on floor 3 tripled, and so on upward."""
    return floor


@replaceable
def room_points(street: Street, room: Room, material: str) -> int:
    """R34, R35: before its floor's multiplier, a full room scores 1 for each point in wood, or 2 in stone."""
    return room.points * VP_A_POINT[material]


@steady
def vp_a_point(street: Street, material: str) -> float:
    """What a point of that material scores in a full room, on average."""
    rooms = street.tables.rooms
    return sum([room_points(street, room, material) for room in rooms]) / sum([room.points for room in rooms])
