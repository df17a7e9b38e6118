"""A store's floor plan: where pieces may go, what makes it valid, and how far its customers walk."""

from __future__ import annotations

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from .components import HARDWARE, KINDS, LUMBER, NOTHING
from .grid import BITS, EDGE_BITS, PLOT, Edge, beside, between, boundary, edges, flood, squares, step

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


TILES = (Piece.AISLE, Piece.FLOOR, Piece.OUTDOOR)
DOORS = (Piece.ENTRANCE, Piece.EXIT)
DESKS = tuple(Piece)[-len(KINDS) - 1 : -1]  # The department desks, by kind.


class Store(NamedTuple):
    """Sets of squares and edges, as in grid.py. Every outer edge that is no door is a wall (R22)."""

    aisles: int = 0
    floors: int = 0
    outdoors: int = 0
    entrances: int = 0
    exits: int = 0
    partitions: int = 0  # Walls between two tiles.
    service: int = 0  # R25
    desks: tuple[int, ...] = NOTHING  # R26: by kind.
    spare_service: bool = True  # R1, G19: the starting desks that are still to be placed.
    spare_desk: bool = True

    @property
    def tiles(self) -> int:
        return self.aisles | self.floors | self.outdoors

    @property
    def doors(self) -> int:
        return self.entrances | self.exits

    @property
    def walls(self) -> int:
        return boundary(self.tiles) & ~self.doors | self.partitions

    @property
    def staffed(self) -> int:
        """The squares with a desk."""
        return self.service | sum(self.desks)

    @property
    def passable(self) -> int:
        return between(self.tiles) & ~self.partitions

    def cubes(self, mask: int) -> int:
        """R33, G7, G10: how many cubes these squares can hold."""
        return (mask & self.tiles & ~self.staffed).bit_count() + (mask & self.aisles).bit_count()

    def __repr__(self) -> str:
        return f"<Store on {' '.join(squares(self.tiles)) or 'no tiles'}>"


@lru_cache(maxsize=4096)
def _openings(store: Store) -> dict[Piece, tuple[int, int]]:
    """R25, R26, G6, G7: the squares and edges open to each piece. A tile may replace another, but not block a door."""
    tiles, doors, staffed = store.tiles, store.doors, store.staffed
    ground = beside(boundary(tiles)) & ~tiles & ~beside(doors) | tiles & ~staffed if tiles else PLOT
    outer_walls, bare_floors = boundary(tiles) & ~doors, store.floors & ~staffed
    return {
        Piece.AISLE: (ground & ~store.aisles, 0),
        Piece.FLOOR: (ground & ~store.floors, 0),
        Piece.OUTDOOR: (ground & ~store.outdoors, 0),
        Piece.ENTRANCE: (0, outer_walls),
        Piece.EXIT: (0, outer_walls),
        Piece.WALL: (0, store.passable),
        Piece.SERVICE_DESK: (0 if store.service else bare_floors, 0),
        **{desk: (0 if placed else bare_floors, 0) for desk, placed in zip(DESKS, store.desks, strict=True)},
        Piece.REMOVE: (tiles, doors | store.partitions),
    }


@lru_cache(maxsize=4096)
def sites(store: Store, piece: Piece) -> tuple[Site, ...]:
    """Where the piece may go."""
    open_squares, open_edges = _openings(store)[piece]
    return squares(open_squares) + (edges(open_edges, store.tiles) if open_edges else ())


@lru_cache(maxsize=4096)
def pieces(store: Store) -> tuple[Piece, ...]:
    """Those that have somewhere to go."""
    return tuple([piece for piece, masks in _openings(store).items() if any(masks)])


@lru_cache(maxsize=4096)
def with_piece(store: Store, piece: Piece, site: Site) -> Store:
    """The store after one step. Its outer walls move to fit."""
    if isinstance(site, Edge):
        edge = EDGE_BITS[site]
        return store._replace(
            entrances=store.entrances & ~edge | edge * (piece is Piece.ENTRANCE),
            exits=store.exits & ~edge | edge * (piece is Piece.EXIT),
            partitions=store.partitions & ~edge | edge * (piece is Piece.WALL),
        )
    bit = BITS[site]
    if piece is Piece.SERVICE_DESK:
        return store._replace(service=bit)
    if piece in DESKS:
        return store._replace(
            desks=tuple(bit if DESKS[kind] is piece else store.desks[kind] for kind in KINDS)
        )
    if bit & store.staffed:
        return store._replace(service=store.service & ~bit, desks=tuple(desk & ~bit for desk in store.desks))
    tiles = store.tiles & ~bit if piece is Piece.REMOVE else store.tiles | bit
    return store._replace(
        aisles=store.aisles & ~bit | bit * (piece is Piece.AISLE),
        floors=store.floors & ~bit | bit * (piece is Piece.FLOOR),
        outdoors=store.outdoors & ~bit | bit * (piece is Piece.OUTDOOR),
        entrances=store.entrances & boundary(tiles),
        exits=store.exits & boundary(tiles),
        partitions=store.partitions & between(tiles),
    )


@lru_cache(maxsize=4096)
def flaw(store: Store) -> str | None:
    """G6: why building cannot stop here, or None if it can."""
    tiles = store.tiles
    if not tiles:
        return "A store needs at least one tile (G6)."
    if flood(tiles & -tiles, between(tiles)) != tiles:
        return "All tiles must be joined side to side (G6)."
    if not store.entrances:
        return "A store needs an entrance (G6)."
    return None if store.exits else "A store needs an exit (G6)."


@lru_cache(maxsize=4096)
def shelving(store: Store) -> tuple[int, ...]:
    """R30-R32, G7, G10: the squares that may hold each kind."""
    indoors = store.aisles | store.floors & ~store.staffed
    special = {LUMBER: indoors | store.outdoors, HARDWARE: store.aisles}
    return tuple(special.get(kind, indoors) for kind in KINDS)


@lru_cache(maxsize=4096)
def walk(store: Store, desks: int, steps: int, bonus: int) -> tuple[int, ...]:
    """R38-R40, G7, G8: where a customer whom these desks help can be with 0, 1, 2... steps to spare.

    Four crowds spread out at once: those who have met no desk, the service desk, their own, and both.
    """
    tiles, passable, service = store.tiles, store.passable, store.service
    way_out = flood(beside(store.exits) & tiles, passable)
    spare = [0] * (steps + 2 * bonus)
    budgets = (steps, steps + bonus, steps + bonus, steps + 2 * bonus)
    fresh, served, guided, both = beside(store.entrances) & way_out, 0, 0, 0
    for taken in range(1, budgets[-1] + 1):
        crowds = (
            fresh & ~service & ~desks,
            (served | fresh & service) & ~desks,
            (guided | fresh & desks) & ~service,
            both | served & desks | guided & service,
        )
        for crowd, budget in zip(crowds, budgets, strict=True):
            if crowd:
                spare[budget - taken] |= crowd
        fresh, served, guided, both = (
            step(crowd, passable) if crowd and taken < budget else 0
            for crowd, budget in zip(crowds, budgets, strict=True)
        )
    return tuple(spare)


class Legs(NamedTuple):
    """R38-R40, G8: the settings that say how far customers walk."""

    steps: int
    bonus: int
    shared_desks: bool

    def desks(self, store: Store, kind: int) -> int:
        """The department desks that help this kind of customer."""
        return sum(store.desks) if self.shared_desks else store.desks[kind]

    def steps_left(self, store: Store, kind: int | None) -> dict[str, int]:
        """The most that a customer can have to spare on each square. None is one with no department desk."""
        spare = walk(store, 0 if kind is None else self.desks(store, kind), self.steps, self.bonus)
        return {name: left for left, mask in enumerate(spare) for name in squares(mask)}


@lru_cache(maxsize=4096)
def reach(store: Store, legs: Legs) -> tuple[int, ...]:
    """The squares where each kind of customer can be placed."""
    found = []
    for kind in KINDS:
        anywhere = 0
        for mask in walk(store, legs.desks(store, kind), legs.steps, legs.bonus):
            anywhere |= mask
        found.append(anywhere)
    return tuple(found)
