"""How the bots draw a floor plan: first what makes it valid, then one aisle after another within reach."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from .grid import BITS, PLACES, Edge, beside, between, boundary, flood, squares
from .store import Legs, Piece, Site, Store, reach, sites, with_piece

FRONT = "E9"  # The middle of the street side.


class Layout(NamedTuple):
    """A store, and the steps that led to it."""

    store: Store
    steps: tuple[tuple[Piece, Site], ...] = ()

    def then(self, piece: Piece, site: Site) -> "Layout":
        return Layout(with_piece(self.store, piece, site), (*self.steps, (piece, site)))


def _distance(square: str, other: str) -> int:
    (x, y), (x2, y2) = PLACES[square], PLACES[other]
    return abs(x - x2) + abs(y - y2)


def _in_reach(store: Store, legs: Legs) -> int:
    """The squares that every kind of customer can get to."""
    common = -1
    for mask in reach(store, legs):
        common &= mask
    return common


@lru_cache(maxsize=4096)
def capacity(store: Store, legs: Legs) -> int:
    """The cubes that it can offer to any customer."""
    return store.cubes(_in_reach(store, legs))


def _door(store: Store) -> Site:
    """Doors go on the street side, where they are not in the way of growth."""
    doors = [site for site in sites(store, Piece.EXIT) if isinstance(site, Edge)]
    return min(doors, key=lambda door: (door.side != "south", _distance(door.square, FRONT)))


@lru_cache(maxsize=1024)
def made_valid(store: Store, legs: Legs, desk: bool) -> Layout:
    """Whatever a draft lacks of joined tiles, two doors and, if it helps, the free service desk."""
    layout = Layout(store)
    if not store.tiles:
        layout = layout.then(Piece.FLOOR if desk else Piece.AISLE, FRONT).then(Piece.AISLE, "D9")
    tiles = layout.store.tiles
    joined = max((flood(BITS[name], between(tiles)) for name in squares(tiles)), key=int.bit_count)
    for stray in squares(tiles & ~joined):
        while BITS[stray] & layout.store.tiles:
            layout = layout.then(Piece.REMOVE, stray)
    if not layout.store.entrances:
        layout = layout.then(Piece.ENTRANCE, _door(layout.store))
    if not layout.store.exits:
        layout = layout.then(Piece.EXIT, _door(layout.store))
    if desk and store.spare_service:
        options = [layout.then(Piece.SERVICE_DESK, site) for site in sites(layout.store, Piece.SERVICE_DESK)]
        if not store.tiles:
            return options[0]
        layout = max([layout, *options], key=lambda one: capacity(one.store, legs))
    return layout


@lru_cache(maxsize=4096)
def _next_aisle(store: Store, legs: Legs) -> Layout | None:
    """The aisle in reach that needs the fewest walls, with a new entrance if none is in reach without."""
    tiles, had = store.tiles, capacity(store, legs)
    door = squares(beside(store.entrances) & tiles)[0]
    around = [site for site in sites(store, Piece.AISLE) if isinstance(site, str) and not BITS[site] & tiles]

    def awkwardness(name: str) -> tuple[int, int, int]:
        across, along = (abs(a - b) for a, b in zip(PLACES[name], PLACES[door], strict=True))
        return boundary(tiles | BITS[name]).bit_count(), max(2 * across - 1, along), across + along

    grown = [Layout(store).then(Piece.AISLE, name) for name in sorted(around, key=awkwardness)]
    for layout in grown:
        if capacity(layout.store, legs) > had:
            return layout
    with_doors = [
        layout.then(Piece.ENTRANCE, site)
        for layout in grown
        for site in sites(layout.store, Piece.ENTRANCE)
        if isinstance(site, Edge) and site.square == layout.steps[0][1]
    ]
    return max(with_doors, key=lambda one: one.store.tiles, default=None)  # The nearest to the street.


def extensions(layout: Layout, legs: Legs) -> Iterator[Layout]:
    """Ever larger stores, an aisle at a time."""
    while more := _next_aisle(layout.store, legs):
        layout = Layout(more.store, layout.steps + more.steps)
        yield layout
