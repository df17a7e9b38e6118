"""A store from above: tiles, walls, doors, desks, cubes, customers and reach."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from ...drawing.grids import Grid
from ...drawing.palette import (
    BLACK,
    BLUE,
    GREEN,
    INK,
    LINE,
    MUTED,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    WHITE,
    YELLOW,
    ink_on,
    tint,
)
from ...drawing.svg import SMALLEST, Box, Parts, circle, explained, group, joined, path, polygon, rect, text
from .components import DEPARTMENTS, KINDS
from .grid import PLACES, Edge, Squares
from .reach import Legs
from .state import Cubes
from .store import Store

COLOURS = (ORANGE, BLUE, RED, SKY, GREEN, PURPLE)  # By kind.
AISLE_FILL, FLOOR_FILL, OUTDOOR_FILL = tint("#a9824a", 34), tint("#8a929e", 26), tint(GREEN, 30)
_OUTWARDS = {"south": (0, 1), "west": (-1, 0), "north": (0, -1), "east": (1, 0)}


def cube(kind: int, x: float, y: float, size: float = 16) -> str:
    colour = COLOURS[kind]
    body = rect(Box(x - size / 2, y - size / 2, size, size), colour, WHITE, radius=3)
    return body + text(x, y, DEPARTMENTS[kind][0], SMALLEST, bold=True, fill=ink_on(colour))


def customer(x: float, y: float, size: float = 14, colour: str = INK) -> str:
    half = size / 2
    body = f"M{x - half * 0.8:g} {y + half:g}a{half * 0.8:g} {half:g} 0 0 1 {half * 1.6:g} 0Z"
    return path(body, None, 0, colour) + circle(x, y - half / 2, half / 2, colour)


def star(x: float, y: float) -> str:
    return path(f"M{x:g} {y - 7:g}l2 5h5l-4 3.5l1.5 5l-4.5-3l-4.5 3l1.5-5l-4-3.5h5Z", None, 0, ORANGE)


def padlock(x: float, y: float) -> str:
    return path(f"M{x - 2:g} {y:g}v-3a2 2 0 0 1 4 0v3", MUTED, 1.2) + rect(
        Box(x - 3.5, y - 1, 7, 6), MUTED, None, 1
    )


def edge_box(grid: Grid, edge: Edge, thickness: float) -> Box:
    x, y = PLACES[edge.square]
    right, down = _OUTWARDS[edge.side]
    return grid.edge(x + (right > 0), y + (down > 0), bool(right), thickness)


def _cells(grid: Grid, squares: Squares) -> list[Box]:
    return [grid.cell(*PLACES[name]) for name in squares]


@lru_cache(maxsize=16)
def building(grid: Grid, store: Store) -> str:
    """The store with empty shelves."""
    size, tiles = grid.size, store.tiles
    fills = ((store.aisles, AISLE_FILL), (store.floors, FLOOR_FILL), (store.outdoors, OUTDOOR_FILL))
    parts: list[Parts] = [
        rect(cell, fill, LINE, 0) for squares, fill in fills for cell in _cells(grid, squares)
    ]
    racks = "".join(
        f"M{cell.x + 5:g} {cell.y + size * level:g}h{size - 10:g}"
        for cell in _cells(grid, store.aisles)
        for level in (0.64, 0.88)
    )
    grass = "".join(
        f"M{cell.x + size * at:g} {cell.bottom - 7:g}l-3 -6m3 6l3 -6"
        for cell in _cells(grid, store.outdoors)
        for at in (0.2, 0.8)
    )
    parts += [path(racks, "#a9824a", 2), path(grass, GREEN, 1.5)]
    desks = [(store.service, YELLOW, "?", "Service desk")]
    desks += [(store.desks[k], COLOURS[k], DEPARTMENTS[k][0], f"{DEPARTMENTS[k]} desk") for k in KINDS]
    for squares, colour, letter, name in desks:
        for cell in _cells(grid, squares):
            sign = text(cell.cx, cell.cy, letter, size * 0.42, bold=True, fill=ink_on(colour))
            parts.append(explained(name, circle(cell.cx, cell.cy, size * 0.3, colour, BLACK), sign))
    lines = [edge_box(grid, edge, 0) for edge in store.walls.sides_of(tiles)]
    walls = "".join(f"M{line.x:g} {line.y:g}L{line.right:g} {line.bottom:g}" for line in lines)
    parts.append(path(walls, INK, max(1.5, size / 11)))
    parts += [_door(grid, edge, inwards=True) for edge in store.entrances.sides_of(tiles)]
    parts += [_door(grid, edge, inwards=False) for edge in store.exits.sides_of(tiles)]
    return joined(parts)


def _door(grid: Grid, edge: Edge, *, inwards: bool) -> str:
    """An arrowhead across the gap in the wall."""
    gap, wide, deep = edge_box(grid, edge, 0), grid.size * 0.26, grid.size * (-0.13 if inwards else 0.13)
    dx, dy = _OUTWARDS[edge.side]
    x, y = gap.cx, gap.cy
    corners = [(x - dx * deep + dy * side, y - dy * deep + dx * side) for side in (-wide, wide)]
    arrow = polygon([*corners, (x + dx * deep, y + dy * deep)], GREEN if inwards else RED, WHITE)
    return explained("Entrance" if inwards else "Exit", arrow)


def goods(grid: Grid, stocked: Sequence[Cubes], near: Sequence[Squares], sold: Sequence[int]) -> Parts:
    """The cubes, with a customer under each that was sold."""
    parts, size = [], grid.size * 0.42
    for kind in KINDS:
        buyers = sold[kind]
        for name in Squares.of(*stocked[kind]):
            cell, count = grid.cell(*PLACES[name]), stocked[kind].count(name)
            for place in range(count):
                x = cell.cx + 0.54 * size * (2 * place / (count - 1) - 1) if count > 1 else cell.cx
                parts.append(explained(DEPARTMENTS[kind], cube(kind, x, cell.y + grid.size * 0.36, size)))
                if buyers and name in near[kind]:
                    buyers -= 1
                    parts.append(customer(x, cell.y + grid.size * 0.77, size * 0.66))
    return parts


def memories(grid: Grid, last_held: Mapping[str, int], covered: Squares) -> Parts:
    """G11: a faint cube for the kind that each empty tile last held."""
    faint = [
        cube(kind, cell.cx, cell.y + grid.size * 0.36)
        for kind in KINDS
        for cell in _cells(
            grid, Squares.of(*[name for name, held in last_held.items() if held == kind]) - covered
        )
    ]
    return explained("What this tile held last", group(faint, opacity=0.35))


def out_of_reach(grid: Grid, squares: Squares) -> str:
    """Hatching."""
    size = grid.size
    strokes = "".join(
        f"M{cell.x:g} {cell.y + size * at:g}l{size * at:g} {-size * at:g}"
        f"M{cell.right:g} {cell.bottom - size * at:g}l{-size * at:g} {size * at:g}"
        for cell in _cells(grid, squares)
        for at in (0.25, 0.75)
    )
    return path(strokes, RED, 1.5, opacity=0.6)


@lru_cache(maxsize=16)
def shading(grid: Grid, store: Store, legs: Legs, kind: int | None) -> str:
    """The squares in reach, darker where a customer has more steps to spare, with that number. Desks stay clear."""
    parts, colour = [], BLUE if kind is None else COLOURS[kind]
    for name, left in legs.steps_left(store, kind).items():
        cell = grid.cell(*PLACES[name])
        x, y = cell.right - 11 if kind is None else cell.x + 11, cell.y + 11
        if name not in store.staffed:
            parts.append(rect(cell.inset(2), colour, None, 3, opacity=min(0.5, 0.16 + 0.05 * left)))
        parts += [
            circle(x, y, 8.5, WHITE, colour),
            text(x, y, left, 13, bold=True, fill=BLACK),
        ]
    return joined(parts)
