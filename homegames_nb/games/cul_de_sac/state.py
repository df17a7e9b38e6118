"""A position in Cul de Sac, the moves that it allows, and the rules that a variant may replace."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from ...engine import Accounts, Currency, State, replaceable
from .cells import cells_in
from .components import STONE, VP_A_POINT, WOOD, Components, FaceDown, Room, Undealt
from .home import Home
from .plumbing import Plumbing, open_runs
from .settings import Settings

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


class Fill(NamedTuple):
    """R25"""

    floor: int
    cell: int
    material: str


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
    contracts: tuple[Contract, ...] = ()
    active: int | None = None
    job: Literal["", "rooms", "material", "pipe"] = ""  # G10: how far the active seat's construction is.

    @property
    def last_round(self) -> bool:
        """R32, G19"""
        return not all(self.face_down)

    def stock(self, seat: int) -> dict[str, int]:
        return {"wood": self.wood[seat], "stone": self.stone[seat], "pipe": self.pipe[seat]}

    def waiting(self, seat: int, name: str) -> Room:
        """The seat's face-up room of that name."""
        return next(room for room in self.face_up[seat] if room.name == name)

    def picks(self, owners: list[int]) -> list[Pick]:
        """G7: those players' rooms that have money on them."""
        return [Pick(one, place) for one in owners for place, cash in enumerate(self.offers[one]) if cash]

    def builds(self, seat: int) -> list[Build]:
        """R22, G9: each face-up room, on each floor where it has a legal place."""
        home = self.homes[seat]
        return [
            Build(room.name, floor)
            for room in self.face_up[seat]
            for floor in range(1, home.height + 2)
            if home.places(room, floor, self.settings)
        ]

    def fills(self, seat: int) -> list[Fill]:
        """R25, R26, G12"""
        held = [material for material, pile in ((WOOD, self.wood), (STONE, self.stone)) if pile[seat]]
        return [
            fill
            for material in held
            for floor, built in self.homes[seat].rooms()
            if built.filled != built.points and built.material in ("", material)
            for fill in _fills(floor, built.empty, material)
        ]

    def runs(self, seat: int) -> list[Run]:
        """R27-R29: the runs for which the seat has enough pipe."""
        pipe = self.pipe[seat]
        return [
            run
            for number, floor in enumerate(self.homes[seat].floors if pipe else (), 1)
            for run, segments in _runs(number, floor.plumbing, self.settings.hydrant_feed)
            if segments <= pipe
        ]


@lru_cache(maxsize=4096)
def _fills(floor: int, empty: int, material: str) -> tuple[Fill, ...]:
    return tuple([Fill(floor, cell, material) for cell in cells_in(empty)])


@lru_cache(maxsize=4096)
def _runs(floor: int, plumbing: Plumbing, hydrant_feed: bool) -> tuple[tuple[Run, int], ...]:
    """Each with its length."""
    return tuple(
        [(Run(floor, run.start, run.end), run.segments) for run in open_runs(plumbing, hydrant_feed)]
    )


@replaceable
def top_up(street: Street, seat: int) -> int:
    """R12: what the bank pays the seat at the start of a round."""
    return max(0, street.settings.top_up - street.cash[seat])


@replaceable
def choosing_order(street: Street) -> list[int]:
    """R16, R17, G7"""
    order = sorted(street.clockwise(street.player_one), key=street.cash.__getitem__)
    return street.clockwise(order[0]) if street.settings.clockwise_picks else order


@replaceable
def price(street: Street, good: str) -> int:
    """R31"""
    settings = street.settings
    if good == WOOD:
        return settings.wood_price
    return settings.stone_price if good == STONE else settings.pipe_price


@replaceable
def multiplier(street: Street, floor: int) -> int:
    """R38"""
    return floor


@replaceable
def room_points(street: Street, room: Room, material: str) -> int:
    """R34, R35: what a full room scores, before its floor's multiplier."""
    return room.points * VP_A_POINT[material]
