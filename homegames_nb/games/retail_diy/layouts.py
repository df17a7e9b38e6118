"""How the bots draw a floor plan: first what makes it valid, then one tile after another within reach."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from .grid import PLACES, Edge, Squares
from .premises import flaw, open_sites
from .reach import Legs, survey
from .state import Retail
from .store import Piece, Site, Store, sites, with_piece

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


def capacity(store: Store, legs: Legs) -> int:
    return survey(store, legs).capacity


def _door(store: Store) -> Site:
    """Doors go on the street side, where they are not in the way of growth."""
    doors = [site for site in sites(store)[Piece.EXIT] if isinstance(site, Edge)]
    return min(doors, key=lambda door: (door.side != "south", _distance(door.square, FRONT)))


@lru_cache(maxsize=32)
def made_valid(store: Store, legs: Legs, desk: bool) -> Layout:
    """Whatever a draft lacks of joined tiles, two doors and, if it helps, the free service desk."""
    layout = Layout(store)
    if not store.tiles:
        layout = layout.then(Piece.FLOOR if desk else Piece.AISLE, FRONT).then(Piece.AISLE, "D9")
    tiles = layout.store.tiles
    joined = max((Squares.of(name).flood(tiles.inner_edges) for name in tiles), key=len)
    for stray in tiles - joined:
        while stray in layout.store.tiles:
            layout = layout.then(Piece.REMOVE, stray)
    if not layout.store.entrances:
        layout = layout.then(Piece.ENTRANCE, _door(layout.store))
    if not layout.store.exits:
        layout = layout.then(Piece.EXIT, _door(layout.store))
    if desk and store.spare_service and not store.service:
        options = [layout.then(Piece.SERVICE_DESK, site) for site in sites(layout.store)[Piece.SERVICE_DESK]]
        if not store.tiles:
            return options[0]
        layout = max([layout, *options], key=lambda option: capacity(option.store, legs))
    return layout


@lru_cache(maxsize=48)
def _next_tile(store: Store, legs: Legs, tile: Piece) -> Layout | None:
    """The tile in reach that needs the fewest walls, with a new entrance if none is in reach without."""
    tiles, had = store.tiles, capacity(store, legs)
    door = (store.entrances.beside & tiles).names[0]
    around = [site for site in sites(store)[tile] if isinstance(site, str) and site not in tiles]

    def awkwardness(name: str) -> tuple[int, int, int]:
        across, along = (abs(a - b) for a, b in zip(PLACES[name], PLACES[door], strict=True))
        return len((tiles | Squares.of(name)).boundary), max(2 * across - 1, along), across + along

    around.sort(key=awkwardness)
    for name in around:
        if capacity((layout := Layout(store).then(tile, name)).store, legs) > had:
            return layout
    for name in reversed(Squares.of(*around).names):  # The nearest to the street.
        layout = Layout(store).then(tile, name)
        for site in sites(layout.store)[Piece.ENTRANCE]:
            if isinstance(site, Edge) and site.square == name:
                return layout.then(Piece.ENTRANCE, site)
    return None


def extensions(layout: Layout, legs: Legs, tiles: Iterable[Piece]) -> Iterator[Layout]:
    """Ever larger stores, with one more of these tiles each time."""
    for tile in tiles:
        if not (more := _next_tile(layout.store, legs, tile)):
            return
        layout = Layout(more.store, layout.steps + more.steps)
        yield layout


def permitted(view: Retail, store: Store, layout: Layout) -> bool:
    """Whether the rules in force allow each step from that store, and the store that they lead to."""
    for piece, site in layout.steps:
        if site not in open_sites(view, store).get(piece, ()):
            return False
        store = with_piece(store, piece, site)
    return not flaw(view, store)
