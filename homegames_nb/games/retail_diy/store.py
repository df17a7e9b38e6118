"""A store's floor plan: where a piece would fit, what it makes of the plan, and how two plans differ."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...engine.freezing import FrozenDict
from .components import KINDS
from .grid import NO_EDGES, NOWHERE, PLOT, Edge, Edges, Squares

Site = str | Edge  # A square, by name, or one side of it.


class Piece(StrEnum):
    """What a step of a building order places. REMOVE takes something away instead."""

    AISLE = "aisle"
    FLOOR = "floor"
    OUTDOOR = "outdoor"
    ENTRANCE = "entrance"
    EXIT = "exit"
    WALL = "wall"
    SERVICE_DESK = "service desk"
    LUMBER_DESK = "Lumber desk"
    HARDWARE_DESK = "Hardware desk"
    TOOLS_DESK = "Tools desk"
    APPLIANCES_DESK = "Appliances desk"
    SEASONAL_DESK = "Seasonal desk"
    DECOR_DESK = "Decor desk"
    REMOVE = "remove"


AISLE, FLOOR, OUTDOOR, ENTRANCE, EXIT, WALL, SERVICE_DESK, *_, REMOVE = Piece
TILES = (AISLE, FLOOR, OUTDOOR)
DOORS = (ENTRANCE, EXIT)
DESKS = tuple(Piece)[-len(KINDS) - 1 : -1]  # The department desks, by kind.
PLAIN = (WALL, OUTDOOR, FLOOR, AISLE)  # In the order in which they are bought.
FITTINGS = (*DOORS, SERVICE_DESK, *DESKS)


@dataclass(frozen=True, repr=False)
class Store:
    """Every outer edge that is no door is a wall (R22)."""

    aisles: Squares = NOWHERE
    floors: Squares = NOWHERE
    outdoors: Squares = NOWHERE
    entrances: Edges = NO_EDGES
    exits: Edges = NO_EDGES
    partitions: Edges = NO_EDGES  # Walls between two tiles.
    service: Squares = NOWHERE  # Where the service desk stands,
    desks: tuple[Squares, ...] = (NOWHERE,) * len(KINDS)  # and each kind's own.
    spare_service: bool = True  # R1, G19: the starting desks that are still to be placed.
    spare_desk: bool = True

    @cached_property
    def tiles(self) -> Squares:
        return self.aisles.union(self.floors, self.outdoors)

    @property
    def doors(self) -> Edges:
        return self.entrances | self.exits

    @property
    def walls(self) -> Edges:
        return (self.tiles.boundary - self.doors) | self.partitions

    @cached_property
    def staffed(self) -> Squares:
        """The squares with a desk."""
        return self.service.union(*self.desks)

    @property
    def passable(self) -> Edges:
        return self.tiles.inner_edges - self.partitions

    @cached_property
    def joined(self) -> bool:
        """Whether its tiles are all in one piece, walls aside."""
        return Squares.of(*self.tiles.names[:1]).flood(self.tiles.inner_edges) == self.tiles

    @cached_property
    def desk_counts(self) -> Mapping[Piece, int]:
        return FrozenDict(zip((SERVICE_DESK, *DESKS), map(len, (self.service, *self.desks)), strict=True))

    def in_use(self) -> Store:
        """The store once it is paid for, when a starting desk that has been placed is spare no more."""
        service, desk = self.spare_service and not self.service, self.spare_desk and not any(self.desks)
        if (service, desk) == (self.spare_service, self.spare_desk):
            return self
        return replace(self, spare_service=service, spare_desk=desk)

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(getattr(self, field.name) for field in fields(self)))

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"<Store on {' '.join(self.tiles) or 'no tiles'}>"


@lru_cache(maxsize=40)
def sites(store: Store) -> Mapping[Piece, tuple[Site, ...]]:
    """Where each piece would fit. A tile may replace another, but not block a door, and a desk needs a bare floor."""
    tiles, doors = store.tiles, store.doors
    ground = (tiles.boundary.beside - tiles - doors.beside) | (tiles - store.staffed) if tiles else PLOT
    return FrozenDict(
        {
            AISLE: (ground - store.aisles).names,
            FLOOR: (ground - store.floors).names,
            OUTDOOR: (ground - store.outdoors).names,
            **dict.fromkeys(DOORS, (tiles.boundary - doors).sides_of(tiles)),
            WALL: store.passable.sides_of(tiles),
            **dict.fromkeys((SERVICE_DESK, *DESKS), (store.floors - store.staffed).names),
            REMOVE: (*tiles, *(doors | store.partitions).sides_of(tiles)),
        }
    )


@lru_cache(maxsize=96)
def with_piece(store: Store, piece: Piece, site: Site) -> Store:
    """The store after one step. Its outer walls move to fit."""
    if isinstance(site, Edge):
        edge = Edges.of(site)
        return replace(
            store,
            entrances=store.entrances | edge if piece is ENTRANCE else store.entrances - edge,
            exits=store.exits | edge if piece is EXIT else store.exits - edge,
            partitions=store.partitions | edge if piece is WALL else store.partitions - edge,
        )
    square = Squares.of(site)

    def changed(squares: Squares, sort: Piece) -> Squares:
        return squares | square if sort is piece else squares - square

    if piece in FITTINGS or site in store.staffed:
        desks = tuple(map(changed, store.desks, DESKS))
        return replace(store, service=changed(store.service, SERVICE_DESK), desks=desks)
    tiles = store.tiles - square if piece is REMOVE else store.tiles | square
    return replace(
        store,
        aisles=changed(store.aisles, AISLE),
        floors=changed(store.floors, FLOOR),
        outdoors=changed(store.outdoors, OUTDOOR),
        entrances=store.entrances & tiles.boundary,
        exits=store.exits & tiles.boundary,
        partitions=store.partitions & tiles.inner_edges,
    )


class Works(NamedTuple):
    """The difference between two stores. A fitting is a desk or a door."""

    removed: tuple[tuple[Piece, int], ...]  # Each sort, with how many.
    plain: tuple[tuple[Piece, int], ...]  # The new walls and tiles, likewise.
    fittings: tuple[Piece, ...]  # The new ones.


@lru_cache(maxsize=128)
def works(before: Store, after: Store) -> Works:
    removed, added = {}, {}
    for piece, then, now in zip(PLAIN + FITTINGS, _by_sort(before), _by_sort(after), strict=True):
        kept = len(then & now)  # type: ignore[operator]
        removed[piece], added[piece] = len(then) - kept, len(now) - kept
    return Works(
        tuple((piece, count) for piece, count in removed.items() if count),
        tuple((piece, added[piece]) for piece in PLAIN if added[piece]),
        tuple(piece for piece in FITTINGS for _ in range(added[piece])),
    )


def _by_sort(store: Store) -> tuple[Squares | Edges, ...]:
    plain = store.walls, store.outdoors, store.floors, store.aisles
    return *plain, store.entrances, store.exits, store.service, *store.desks
