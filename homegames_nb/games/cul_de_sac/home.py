"""A home, floor by floor, and the building code. A home never changes: building makes a new one."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from .cells import Footprint, Place, beside, footprints
from .components import Room
from .plumbing import GARDEN, Plumbing
from .settings import Settings
from .trails import Stretch


class Built(NamedTuple):
    """A room in its place. `cells`, `points` and `filled` are masks."""

    room: Room
    cells: int
    points: int
    filled: int = 0
    material: str = ""  # R26

    @property
    def empty(self) -> int:
        return self.points ^ self.filled


class Floor(NamedTuple):
    rooms: tuple[Built, ...] = ()
    cells: int = 0
    filled: int = 0
    plumbing: Plumbing = Plumbing()


UNBUILT = Floor()


@lru_cache(maxsize=4096)
def _fitting(
    plan: str, size: int, barred: int, neighbours: int, filled: int, supports: int
) -> tuple[Place, ...]:
    """The places that cover no barred cell, but some neighbour and enough filled points."""
    found = [
        place
        for place, (cells, _) in footprints(plan, size).items()
        if not cells & barred and cells & neighbours and (cells & filled).bit_count() >= supports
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
        return self.floors[number - 1] if 0 < number <= len(self.floors) else UNBUILT

    def rooms(self) -> list[tuple[int, Built]]:
        """Every room, with its floor's number."""
        return [(number, built) for number, floor in enumerate(self.floors, 1) for built in floor.rooms]

    def room_at(self, number: int, cell: int) -> Built:
        return next(built for built in self.floor(number).rooms if built.cells >> cell & 1)

    def places(self, room: Room, number: int, settings: Settings) -> tuple[Place, ...]:
        """R23, R24, G2, G11: where the room may go on that floor."""
        taken, below = self.floor(number).cells, self.floor(number - 1)
        neighbours = beside(taken) if taken else GARDEN
        if number == 1:
            barred, supports = taken | 1 << self.tap, 0
        else:
            barred, supports = taken if settings.overhang else taken | ~below.cells, settings.supports
        if (filled := below.filled & ~taken).bit_count() < supports:
            return ()
        return _fitting(room.plan, settings.lot_size, barred, neighbours, filled, supports)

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
