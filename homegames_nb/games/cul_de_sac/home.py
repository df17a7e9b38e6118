"""A home, floor by floor, and where a room fits on it. A home never changes: building makes a new one."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .cells import Cells, Footprint, Place, beside, cells_in, footprints
from .components import Room
from .plumbing import GARDEN, Plumbing
from .trails import Stretch


class Built(NamedTuple):
    """A room in its place."""

    room: Room
    cells: Cells
    points: Cells
    filled: Cells = 0
    material: str = ""  # R26

    @property
    def empty(self) -> Cells:
        return self.points ^ self.filled

    @property
    def vacancies(self) -> int:
        """How many of its points are empty."""
        return (self.points ^ self.filled).bit_count()


class Fill(NamedTuple):
    """R25: a piece of material for one structure point."""

    floor: int
    cell: int
    material: str


@lru_cache(maxsize=256)
def fills_of(floor: int, points: Cells, material: str) -> tuple[Fill, ...]:
    return tuple([Fill(floor, cell, material) for cell in cells_in(points)])


class Floor(NamedTuple):
    rooms: tuple[Built, ...] = ()
    cells: Cells = 0
    filled: Cells = 0
    plumbing: Plumbing = Plumbing()


UNBUILT = Floor()


@lru_cache(maxsize=192)
def _fitting(
    plan: str, size: int, barred: Cells, neighbours: Cells, filled: Cells, supports: int
) -> tuple[Place, ...]:
    """The places that cover no barred cell, but some neighbour and enough filled points."""
    anchors = filled if supports > 0 else neighbours  # Most places miss these, so that is tried first.
    found = [
        place
        for place, way in footprints(plan, size).items()
        if (cells := way.cells) & anchors
        and not cells & barred
        and cells & neighbours
        and (cells & filled).bit_count() >= supports
    ]
    return tuple(found)


class Home(NamedTuple):
    """Floors are numbered from 1, the ground floor."""

    tap: int
    floors: tuple[Floor, ...] = ()

    @property
    def height(self) -> int:
        return len(self.floors)

    def floor(self, number: int) -> Floor:
        floors = self.floors
        return floors[number - 1] if 0 < number <= len(floors) else UNBUILT

    def rooms(self) -> list[tuple[int, Built]]:
        """Every room, with its floor's number."""
        return [(number, built) for number, floor in enumerate(self.floors, 1) for built in floor.rooms]

    def unfinished(self) -> list[tuple[int, Built]]:
        """The same, for the rooms that have an empty point."""
        return [
            (number, built)
            for number, floor in enumerate(self.floors, 1)
            if floor.filled != floor.plumbing.points
            for built in floor.rooms
            if built.filled != built.points
        ]

    def room_at(self, number: int, cell: int) -> Built:
        return next(built for built in self.floor(number).rooms if built.cells >> cell & 1)

    def places(self, room: Room, number: int, size: int, supports: int, overhang: bool) -> tuple[Place, ...]:
        """Where the room fits on that floor, beside any that are there and over so many filled points."""
        below, taken = self.floor(number - 1), self.floor(number).cells
        if (filled := below.filled & ~taken).bit_count() < supports:
            return ()
        barred = taken | 1 << self.tap if number == 1 else taken if overhang else taken | ~below.cells
        return _fitting(room.plan, size, barred, beside(taken) if taken else GARDEN, filled, supports)

    def pipe_ends(self, number: int) -> Cells:
        """The floor's structure points, and on the ground the tap."""
        return self.floor(number).plumbing.points | (1 << self.tap if number == 1 else 0)

    def with_room(self, room: Room, number: int, footprint: Footprint) -> Home:
        rooms, cells, filled, pipes = self.floor(number)
        cells |= footprint.cells
        ground, tap = (GARDEN, 1 << self.tap) if number == 1 else (cells, 0)
        pipes = Plumbing(pipes.points | footprint.points, ground, tap, pipes.across, pipes.down)
        return self._with(number, Floor((*rooms, Built(room, *footprint)), cells, filled, pipes))

    def with_piece(self, number: int, cell: int, material: str) -> Home:
        rooms, cells, filled, pipes = self.floor(number)
        point = 1 << cell
        after = [
            Built(one.room, one.cells, one.points, one.filled | point, material)
            if one.points & point
            else one
            for one in rooms
        ]
        return self._with(number, Floor(tuple(after), cells, filled | point, pipes))

    def with_run(self, number: int, run: Stretch) -> Home:
        rooms, cells, filled, pipes = self.floor(number)
        return self._with(number, Floor(rooms, cells, filled, pipes.with_run(run)))

    def _with(self, number: int, floor: Floor) -> Home:
        return Home(self.tap, (*self.floors[: number - 1], floor, *self.floors[number:]))
