"""One house on the board: its two floors side by side, and the places in it that can be clicked."""

from collections.abc import Iterator
from functools import lru_cache

from ...drawing.grids import Grid, outline, squared_paper
from ...drawing.palette import GREEN, GREY, INK, LINE, MUTED, ORANGE, PAPER, RED, tint
from ...drawing.svg import TARGET, Box, Parts, explained, group, joined, path, preview, rect, spot, text
from .art import SHIFT, crack, face, floor_tile, hole, item_tile, line_tile, source_tile, wall_tile
from .components import Components, Item
from .grid import CELLS, COLUMNS, ROTATIONS, ROWS, cell_name, column_and_row, edge_name, edge_start
from .house import FLOOR, ITEM, PIPE, SOURCES, SYSTEMS, WALL, House, Layer, Tile
from .lines import survey
from .market import places
from .state import MoneyPit, works
from .topics import as_scored, item_facts, line_in_words, place_spot

MAIN = Grid(20, 0, COLUMNS, ROWS, 36)
BASEMENT = MAIN._replace(x=330)

Fittings = tuple[
    tuple[int, Item, bool], ...
]  # Each item's cell, the item as it scores, and whether it works.


def cell_box(grid: Grid, cell: int) -> Box:
    return grid.cell(*column_and_row(cell))


def edge_box(edge: int) -> Box:
    return MAIN.edge(*edge_start(edge), 5)


def line_middle(system: Layer, cell: int) -> tuple[float, float]:
    box = cell_box(BASEMENT, cell)
    return box.cx + SHIFT[system] * box.width, box.cy + SHIFT[system] * box.width


def _outline(grid: Grid, cells: frozenset[int]) -> str:
    return outline(grid, map(column_and_row, cells))


def footprint(cells: frozenset[int], box: Box) -> Parts:
    """A small map of the main floor, with these cells marked."""
    size = min(box.height / ROWS, box.width / COLUMNS)
    grid = Grid(box.cx - size * COLUMNS / 2, box.cy - size * ROWS / 2, COLUMNS, ROWS, size)
    return squared_paper(grid), path(_outline(grid, cells), INK, 1, ORANGE)


def _fittings(view: MoneyPit, seat: int) -> Fittings:
    items = view.houses[seat].items
    return tuple(
        (cell, as_scored(view, name), works(view, seat, cell, view.tables.items[name]))
        for cell, name in items
    )


def both_floors(view: MoneyPit, seat: int) -> str:
    return _both_floors(view.houses[seat], _fittings(view, seat), view.tables)


@lru_cache(maxsize=4)
def _both_floors(house: House, fittings: Fittings, tables: Components) -> str:
    papers = [
        squared_paper(grid, tint(colour, 16), lettered=True)
        for grid, colour in ((MAIN, GREEN), (BASEMENT, GREY))
    ]
    paper = explained("A cell is named by its column's letter and its row's number", papers)
    return joined([paper, _main_floor(house, fittings, tables), _basement(house, fittings, tables)])


def _upstairs(house: House, fittings: Fittings, tables: Components, cell: int) -> str:
    """What is in a cell of the main floor, in words."""
    facts = []
    for _, item, working in (fitting for fitting in fittings if fitting[0] == cell):
        fault = "is damaged" if cell in house.damaged_items else "lacks water or power"
        facts.append(f"the {item.name} ({item_facts(item)}) {'works' if working else fault}")
    if cell in house.floors:
        floor = tables.floor_at(house, cell)
        facts.append(
            f"{'damaged ' * (cell in house.damaged_floors)}{floor.name} floor, bears weight {floor.bears}"
        )
    return f"{cell_name(cell)}: {'; '.join(facts) or 'no floor yet'}"


def _downstairs(house: House, cell: int) -> str:
    facts = [line_in_words(house, system, cell) for system in SYSTEMS]
    facts += [f"under the {name}" for place, name in house.items if place == cell]
    return f"{cell_name(cell)}: {'; '.join(filter(None, facts)) or 'empty'}"


def _main_floor(house: House, fittings: Fittings, tables: Components) -> Iterator[Parts]:
    if house.plan:
        cells = tables.plans[house.plan].room.cells
        yield [rect(cell_box(MAIN, cell), PAPER, radius=0) for cell in sorted(cells)]
        yield path(_outline(MAIN, cells), INK, 1.5, stroke_dasharray="4 4")
    items = {
        cell: item_tile(cell_box(MAIN, cell).inset(1), item, working) for cell, item, working in fittings
    }
    for cell in sorted(house.floors):
        box, grade = cell_box(MAIN, cell), list(tables.floors.values()).index(tables.floor_at(house, cell))
        drawn = [floor_tile(box, grade), hole(box) * (cell in house.damaged_floors), items.get(cell, "")]
        damaged = cell in house.damaged_floors | house.damaged_items
        yield explained(
            _upstairs(house, fittings, tables, cell), drawn, crack(box.right - 10, box.y + 10) * damaged
        )
    for room in tables.rooms:  # Its name lies across the first two bare cells that are side by side.
        bare = room.cells.difference(house.damaged_floors, items)
        for box in [cell_box(MAIN, cell) for cell in sorted(bare) if cell + 1 in bare][:1]:
            yield text(box.right, box.cy, room.name, 12, fit=2 * box.width - 6)
    for edge in sorted(house.walls - house.damaged_walls):
        yield wall_tile(edge_box(edge), list(tables.walls.values()).index(tables.wall_at(house, edge)))
    for box in map(edge_box, sorted(house.damaged_walls)):
        yield explained(
            "A damaged wall", rect(box, PAPER, RED, 2, stroke_dasharray="4 3"), crack(box.cx, box.cy)
        )


def _basement(house: House, fittings: Fittings, tables: Components) -> Iterator[Parts]:
    yield path(_outline(BASEMENT, tables.house.floors), LINE, 2)
    if house.plan:
        yield path(
            _outline(BASEMENT, tables.plans[house.plan].room.cells), MUTED, 1.5, stroke_dasharray="4 4"
        )
    for cell, item, working in fittings:
        if item.is_appliance:
            colour = GREEN if working else GREY
            yield explained(
                _downstairs(house, cell), rect(cell_box(BASEMENT, cell).inset(3), tint(colour, 30), colour)
            )
    for system in SYSTEMS:
        network = house.network(system)
        for cell, openings in sorted(network.tiles):
            tile = line_tile(cell_box(BASEMENT, cell), system, openings, cell in survey(network).live)
            yield explained(_downstairs(house, cell), tile)
    for system in SYSTEMS:
        source = cell_box(BASEMENT, house.network(system).source)
        yield explained(f"The {SOURCES[system]}", source_tile(source, system))
        yield [crack(*line_middle(system, cell)) for cell in sorted(house.damaged(system))]


def targets_in(view: MoneyPit, seat: int) -> Iterator[Parts]:
    """A spot for whatever could be laid or mended, and ghosts. Walls lie across the cells' edges, so they come last."""
    house, fittings = view.houses[seat], _fittings(view, seat)
    tile = view.in_hand if seat == view.active else None
    turning = tile and tile.layer in SYSTEMS and not view.openings
    free = places(view, seat, tile.layer, view.openings) if tile and not turning else []
    for cell in CELLS:
        yield spot(place_spot(PIPE, cell), cell_box(BASEMENT, cell).inset(2), hint=_downstairs(house, cell))
    for cell in sorted(
        house.damaged_floors.union(house.damaged_items, free if tile and tile.layer in (FLOOR, ITEM) else ())
    ):
        words = _upstairs(house, fittings, view.tables, cell)
        yield spot(place_spot(FLOOR, cell), cell_box(MAIN, cell).inset(2), hint=words)
    for edge in sorted(house.damaged_walls.union(free if tile and tile.layer is WALL else ())):
        box = Box(edge_box(edge).cx, edge_box(edge).cy, 0, 0).inset(-TARGET / 2)
        words = f"{'A damaged' if edge in house.walls else 'A place for a'} wall {edge_name(edge)}"
        yield spot(place_spot(WALL, edge), box, hint=words)
    if tile:
        yield [
            preview(place_spot(tile.layer, place), _ghost(view, tile, place, view.openings)) for place in free
        ]
        yield _ways_round(view, tile) if turning else ""
    for name, plan in () if house.plan else view.tables.plans.items():
        yield preview(f"plan:{name}", path(_outline(MAIN, plan.room.cells), INK, 2, tint(ORANGE, 40)))


def _ways_round(view: MoneyPit, tile: Tile) -> Iterator[Parts]:
    """Each way round has a spot on every cell that it fits. A cell's spots nest, so that none covers another."""
    nested: dict[int, str] = {}
    for openings in ROTATIONS[tile.name]:
        name, cells = f"turn:{openings}", places(view, view.active, tile.layer, openings)
        for cell in cells:
            nested[cell] = spot(name, cell_box(BASEMENT, cell).inset(2), nested.get(cell, ""))
        yield preview(name, [_ghost(view, tile, cell, openings) for cell in cells])
    yield nested.values()


def _ghost(view: MoneyPit, tile: Tile, place: int, openings: int) -> str:
    if tile.layer in SYSTEMS:
        return group(line_tile(cell_box(BASEMENT, place), tile.layer, openings), opacity=0.7)
    return group(
        face(view, tile, edge_box(place) if tile.layer is WALL else cell_box(MAIN, place)), opacity=0.8
    )
