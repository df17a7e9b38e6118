"""Cul de Sac's pieces: rooms, wood, stone and pipe, a floor's plan, and a home seen from above."""

from collections.abc import Iterable
from functools import lru_cache

from ...drawing.grids import Grid, outline, squared_paper
from ...drawing.layout import Art, Part
from ...drawing.palette import BLACK, BLUE, GREEN, MUTED, ORANGE, PURPLE, RED, SKY, WHITE, YELLOW, tint
from ...drawing.pieces import CARD_BACK
from ...drawing.svg import Box, Parts, circle, explained, joined, path, placed, rect, text
from ...engine import Unseen
from .cells import Cells, cells_in, footprint, front, has, square
from .components import PIPE, SHAPES, STONE, WOOD, Room, shape_of
from .home import Built, Floor, Home
from .layout import middle
from .plumbing import survey
from .trails import Stretch

COLOURS = dict(zip(SHAPES, (SKY, BLUE, ORANGE, YELLOW, GREEN, PURPLE, RED), strict=True))
GRASS, TIMBER, GRANITE, WATER = "#5aa846", "#a8642a", "#5d6673", "#0b5cad"
LAWN = tint(GRASS, 26)
TAP = "The hydrant's tap, where the ground floor's pipe starts"


def _mixed(colour: str, percent: int, other: str) -> str:
    return f"color-mix(in srgb,{colour} {percent}%,{other})"


def _outline(grid: Grid, cells: Cells) -> str:
    return outline(grid, map(square, cells_in(cells)))


def piece(good: str, x: float, y: float, radius: float) -> str:
    """Wood is round and stone square. Anything else is an empty structure point."""
    if good == WOOD:
        return circle(x, y, radius, TIMBER, BLACK) + circle(x, y, radius / 2, "none", "#f0c590")
    if good == STONE:
        block = Box(x - radius, y - radius, 2 * radius, 2 * radius)
        return rect(block, GRANITE, BLACK, radius=2) + rect(
            block.inset(radius / 2), "none", "#c9cfd8", radius=0
        )
    if good == PIPE:
        line = f"M{x - radius * 0.7:g} {y + radius * 0.7:g}L{x + radius * 0.7:g} {y - radius * 0.7:g}"
        return path(line, WHITE, radius * 0.95) + path(line, WATER, radius * 0.6)
    return circle(x, y, radius * 0.75, WHITE, BLACK, stroke_width=min(1.2, radius / 5))


def coin(dollars: int, x: float, y: float) -> str:
    return circle(x, y, 11, YELLOW, BLACK) + text(x, y, f"${dollars}", 12, bold=True, fill=BLACK)


def hydrant(x: float, y: float) -> str:
    return joined(
        [
            rect(Box(x - 14, y - 5, 28, 8), RED, BLACK, radius=2),
            path(f"M{x - 8} {y + 14}V{y - 9}a8 8 0 0 1 16 0V{y + 14}Z", BLACK, 1, RED),
            rect(Box(x - 11, y + 12, 22, 5), RED, BLACK, radius=2),
            rect(Box(x - 10, y - 11, 20, 3), WHITE, BLACK, radius=1),
            circle(x, y, 4, WHITE, BLACK),
        ]
    )


@lru_cache(maxsize=64)
def _loose(plan: str, colour: str, edge: str, grid: Grid) -> str:
    cells, points = footprint(plan)
    dots = [piece("", *middle(grid, cell), grid.size * 0.38) for cell in cells_in(points)]
    return path(_outline(grid, cells), edge, 1.2, colour) + joined(dots)


def loose_room(room: Room | Unseen, size: float, *, face_up: bool) -> Part:
    """A room that is not yet built. Face down it is dark, and only its owner sees its points."""
    plan = SHAPES[shape_of(room)] if isinstance(room, Unseen) else room.plan
    across, down = len(plan.split("/")[0]), plan.count("/") + 1
    look = (_mixed(COLOURS[shape_of(room)], 60, WHITE), BLACK) if face_up else (CARD_BACK, MUTED)
    return Art(
        across * size, down * size, lambda box: _loose(plan, *look, Grid(*box[:2], across, down, size))
    )


def _line(grid: Grid, runs: Iterable[Stretch]) -> str:
    return "".join(
        "M{:g} {:g}L{:g} {:g}".format(*middle(grid, run.start), *middle(grid, run.end)) for run in runs
    )


def _room(grid: Grid, built: Built) -> str:
    colour = _mixed(COLOURS[built.room.shape], 60, WHITE)
    return explained(
        built.room.name, path(_outline(grid, built.cells), BLACK, min(1.6, grid.size / 12), colour)
    )


def _floor(grid: Grid, floor: Floor) -> Parts:
    """The rooms, the pipe with its longest trail edged in yellow, and the points."""
    pipes = survey(floor.plumbing)
    return [
        [_room(grid, built) for built in floor.rooms],
        path(_line(grid, pipes.laid), WHITE, grid.size * 0.24) if pipes.laid else "",
        path(_line(grid, pipes.trail), BLACK, grid.size * 0.4) if pipes.laid else "",
        path(_line(grid, pipes.trail), YELLOW, grid.size * 0.35) if pipes.laid else "",
        path(_line(grid, pipes.laid), WATER, grid.size * 0.16) if pipes.laid else "",
        [
            piece(built.material if has(built.filled, cell) else "", *middle(grid, cell), grid.size * 0.25)
            for built in floor.rooms
            for cell in cells_in(built.points)
        ],
    ]


def _tap(grid: Grid, cell: int) -> str:
    return explained(TAP, placed(*middle(grid, cell), grid.size / 42, hydrant(0, 0)))


@lru_cache(maxsize=64)
def floor_plan(grid: Grid, floor: Floor, below: Floor, tap: int | None, *, lettered: bool = False) -> str:
    """One floor, over a shadow of the floor below in which crosses mark the filled points."""
    reach, paper = (
        grid.size / 7,
        squared_paper(grid, tint(SKY, 10) if tap is None else LAWN, lettered=lettered),
    )
    crosses = "".join(
        f"M{x - reach:g} {y - reach:g}l{2 * reach:g} {2 * reach:g}m0 {-2 * reach:g}l{-2 * reach:g} {2 * reach:g}"
        for x, y in (middle(grid, cell) for cell in cells_in(below.filled))
    )
    return joined(
        [
            explained("Cells are named by a letter and a number, such as D3", paper) if lettered else paper,
            path(_outline(grid, below.cells), MUTED, 1, tint(MUTED, 22), stroke_dasharray="3 4"),
            path(crosses, width=grid.size / 16),
            _floor(grid, floor),
            "" if tap is None else _tap(grid, tap),
        ]
    )


def vacant_lot(box: Box) -> Parts:
    sign = Box(box.cx - 36, box.cy - 24, 72, 26)
    return [
        rect(box, tint(GRASS, 10), radius=0),
        path(f"M{sign.cx:g} {sign.bottom:g}v22", TIMBER, 4),
        rect(sign, WHITE, TIMBER, radius=3, stroke_width=2),
        text(sign.cx, sign.cy, "For sale", 14, fill=BLACK),
    ]


@lru_cache(maxsize=8)
def from_above(grid: Grid, home: Home) -> str:
    """The floors stacked, each on its walls."""
    storey = min(9, 35 // max(1, home.height))
    parts: list[Parts] = [squared_paper(grid, LAWN)]
    for number, floor in enumerate(home.floors, 1):
        level = grid._replace(y=grid.y - storey * (number - 0.5))
        for built in floor.rooms:
            wall = _mixed(COLOURS[built.room.shape], 62, BLACK)
            for cell in cells_in(built.cells & front(floor.cells)):
                box = level.cell(*square(cell))
                parts.append(rect(Box(box.x, box.bottom, box.width, storey), wall, BLACK, radius=0))
                parts.append(
                    rect(Box(box.cx - 3, box.bottom + 1.5, 6, storey - 3), "#fff3c4", None, radius=0)
                )
        parts.append(_floor(level, floor))
        if number == 1:
            parts.append(_tap(level, home.tap))
    return joined(parts if home.floors else [parts, _tap(grid, home.tap)])
