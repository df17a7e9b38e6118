"""One house on the board: its two floors side by side, and the overlays on its basement."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...drawing.grids import Grid, outline, squared_paper
from ...drawing.palette import BLACK, GREEN, GREY, INK, LINE, MUTED, PAPER, RED, WHITE, tint
from ...drawing.svg import Box, Parts, circle, group, joined, overlay, path, rect, text, tooltip
from .art import (
    PAINT,
    SHIFT,
    crack,
    emblem,
    floor_tile,
    hole,
    item_tile,
    line_tile,
    source_tile,
    wall_tile,
)
from .components import Components, Item, Room
from .estimates import layout, targets
from .grid import COLUMNS, ROWS, cell_name, column_and_row, edge_start
from .house import SOURCES, SYSTEMS, House, Layer
from .lines import survey
from .state import MoneyPit, works
from .topics import as_scored, item_facts

MAIN = Grid(40, 56, COLUMNS, ROWS, 55)
BASEMENT = MAIN._replace(x=516)

WEAK_POINTS, CHEAP_ROUTE = "Weak points", "Cheap route"
HINTS = {
    WEAK_POINTS: "Weak points: the points that you would lose if that one tile broke. The costliest are red.",
    CHEAP_ROUTE: "Cheap route: dots lead to places for the plan's appliances, and each ring is a tile to lay or "
    "mend. It is an approximate Steiner tree, so a cheaper way may exist.",
}


def cell_box(grid: Grid, cell: int) -> Box:
    return grid.cell(*column_and_row(cell))


def edge_box(edge: int, thickness: float = 7) -> Box:
    return MAIN.edge(*edge_start(edge), thickness)


def line_middle(system: Layer, cell: int) -> tuple[float, float]:
    box = cell_box(BASEMENT, cell)
    return box.cx + SHIFT[system] * box.width, box.cy + SHIFT[system] * box.width


def room_outline(grid: Grid, cells: frozenset[int]) -> str:
    return outline(grid, map(column_and_row, cells))


class Fitting(NamedTuple):
    """An item in a house, as the rules in force see it."""

    cell: int
    item: Item
    working: bool


def both_floors(view: MoneyPit, seat: int) -> str:
    house = view.houses[seat]
    fittings = tuple(
        Fitting(cell, as_scored(view, name), works(view, seat, cell, view.tables.items[name]))
        for cell, name in house.items
    )
    return _both_floors(house, fittings, view.tables)


@lru_cache(maxsize=4)
def _both_floors(house: House, fittings: tuple[Fitting, ...], tables: Components) -> str:
    return joined([_main_floor(house, fittings, tables), _basement(house, fittings, tables)])


def _main_floor(house: House, fittings: tuple[Fitting, ...], tables: Components) -> Iterator[Parts]:
    yield squared_paper(MAIN, tint(GREEN, 16), lettered=True)
    if house.plan:
        yield path(
            room_outline(MAIN, tables.plans[house.plan].room.cells), INK, 2, PAPER, stroke_dasharray="6 6"
        )
        yield (
            rect(cell_box(MAIN, cell), "none", radius=0)
            for cell in sorted(tables.plans[house.plan].room.cells)
        )
    floors, walls = list(tables.floors.values()), list(tables.walls.values())
    for cell in sorted(house.floors):
        box, material = cell_box(MAIN, cell), tables.floor_at(house, cell)
        hint = tooltip(f"{cell_name(cell)}: {material.name}, bears weight {material.bears}")
        yield group(hint, floor_tile(box, floors.index(material)))
        if cell in house.damaged_floors:
            yield hole(box), crack(box.cx, box.cy)
    yield (_room_name(room, tables.house) for room in tables.rooms)
    for edge in sorted(house.walls - house.damaged_walls):
        yield wall_tile(edge_box(edge), walls.index(tables.wall_at(house, edge)))
    for cell, item, working in fittings:
        box = cell_box(MAIN, cell)
        hint = f"{item.name}: {item_facts(item)}" + "; it has no watts yet" * (cell in house.unpowered)
        shown = box.inset(7) if cell in house.damaged_floors else box
        yield group(tooltip(hint), item_tile(shown, item, working))
        if cell in house.damaged_items:
            yield crack(box.right - 12, box.y + 12)
    for box in map(edge_box, sorted(house.damaged_walls)):
        yield rect(box, PAPER, RED, radius=2, stroke_dasharray="4 3", stroke_width=2), crack(box.cx, box.cy)


def _room_name(room: Room, start: House) -> str:
    """Across the first two bare cells that lie side by side, if there are any."""
    bare = room.cells.difference(start.damaged_floors, dict(start.items))
    for box in (cell_box(MAIN, cell) for cell in sorted(bare) if cell + 1 in bare):
        return text(box.right, box.cy, room.name, 15, fit=2 * box.width - 12)
    return ""


def _basement(house: House, fittings: tuple[Fitting, ...], tables: Components) -> Iterator[Parts]:
    yield squared_paper(BASEMENT, tint(GREY, 16), lettered=True)
    yield path(room_outline(BASEMENT, house.floors & tables.house.floors), LINE, 3)
    if house.plan:
        yield path(
            room_outline(BASEMENT, tables.plans[house.plan].room.cells), MUTED, 2, stroke_dasharray="6 6"
        )
    for cell, item, working in fittings:
        if item.is_appliance:
            colour = GREEN if working else GREY
            pad = rect(cell_box(BASEMENT, cell).inset(4), tint(colour, 30), colour, radius=8)
            yield group(tooltip(f"Under the {item.name}"), pad)
    for system in SYSTEMS:
        network = house.network(system)
        for cell, openings in sorted(network.tiles):
            yield line_tile(cell_box(BASEMENT, cell), system, openings, cell in survey(network).live)
    for system in SYSTEMS:
        network = house.network(system)
        yield group(
            tooltip(f"The {SOURCES[system]}"), source_tile(cell_box(BASEMENT, network.source), system)
        )
    yield (crack(*line_middle(system, cell)) for system in SYSTEMS for cell in sorted(house.damaged(system)))


def overlays(view: MoneyPit, seat: int, shown: str) -> str:
    drawn = {WEAK_POINTS: _weak_points(view, seat), CHEAP_ROUTE: _cheap_route(view, seat)}
    return joined(
        overlay(name, parts, hint=HINTS[name], shown=name == shown) for name, parts in drawn.items()
    )


def _weak_points(view: MoneyPit, seat: int) -> Iterator[Parts]:
    from .graphs import weak_points  # Only a board that is drawn needs networkx.

    losses = [
        (system, cell, loss)
        for system in SYSTEMS
        for cell, loss in weak_points(view, seat, system).items()
        if loss > 0
    ]
    most = max((loss for _, _, loss in losses), default=0)
    for system, cell, loss in losses:
        tag = cell_box(BASEMENT, cell).inset(5).rows(2, 3)[SYSTEMS.index(system)]
        fill, ink = (RED, WHITE) if loss == most else (WHITE, BLACK)
        yield rect(tag, fill, PAINT[system][0], radius=10, stroke_width=2)
        yield emblem(system, tag.x + 8, tag.cy, 0.75, WHITE if loss == most else None)
        yield text(tag.cx + 5, tag.cy, loss, 16, bold=True, fill=ink)


def _cheap_route(view: MoneyPit, seat: int) -> Iterator[Parts]:
    from .graphs import steiner

    house = view.houses[seat]
    if not house.plan:
        return
    planned = layout(house, view.tables)
    for cell, item in planned:
        if item.is_appliance and cell not in dict(house.items):
            yield group(item_tile(cell_box(MAIN, cell), as_scored(view, item.name), False), opacity=0.75)
    for system in SYSTEMS:
        network = house.network(system)
        tree = steiner(network, targets(planned, system))
        sound = network.openings.keys() - network.damaged
        points = {cell: line_middle(system, cell) for cell in tree if isinstance(cell, int)}
        for one, other in tree.edges:
            if isinstance(one, int) and isinstance(other, int) and not {one, other} <= sound:
                course = "M{:g} {:g}L{:g} {:g}".format(*points[one], *points[other])
                yield path(course, PAINT[system][0], 5, stroke_dasharray="1 8")
        for cell in sorted(points.keys() - sound):
            damaged = cell in network.damaged
            yield circle(
                *points[cell],
                14 if damaged else 7,
                "none" if damaged else PAPER,
                PAINT[system][0],
                stroke_width=4,
            )
