"""The work that is left: where appliances might stand, which tiles would reach them, and so who is ahead.

Bots and standings need this at every turn, so it is a greedy search of its own, and not always the shortest.
"""

from collections import deque
from functools import lru_cache, partial
from typing import NamedTuple

from ...engine.rules import steady
from .components import Components, Item, Material, Plan
from .grid import ALL_SIDES, NEIGHBOURS, ROTATIONS, Sides
from .house import FLOOR, ITEM, PIPE, SYSTEMS, WALL, WIRE, House, Layer, Tile
from .lines import Network, fitting_cells
from .market import floors_to_begin_in
from .scoring import scores, tile_points
from .state import MoneyPit, in_the_way, may_begin, overloads, price

OUT_OF_REACH = 20  # Counted for a cell that no line can get to.
TURN = 7  # The points that a turn of work is worth in the standings.
LONG_JOB = 30  # Turns. Counting down from here keeps the standings above zero.

Layout = tuple[tuple[int, Item], ...]
Lines = tuple[
    int, frozenset[tuple[int, Sides]]
]  # A network's source and tiles, supposing that all is mended.


class Route(NamedTuple):
    cells: frozenset[int]  # Where a tile must be laid or mended.
    length: int


@lru_cache(maxsize=320)
def route(network: Network, targets: frozenset[int]) -> Route:
    """Join the nearest target to the source, then the nearest to all that, and so on."""
    laid, left = network.openings, set(targets)
    free = laid.keys() - network.damaged
    needed: set[int] = set()
    while left and (path := _cheapest_path(network.source, left, laid, free | needed)):
        needed |= set(path) - free
        left -= set(path)
    return Route(frozenset(needed), len(needed) + OUT_OF_REACH * len(left))


def _cheapest_path(source: int, targets: set[int], laid: dict[int, int], free: set[int]) -> list[int]:
    came_from, waiting = {source: source}, deque([source])
    while waiting:
        cell = waiting.popleft()
        if cell in targets:
            path = [cell]
            while path[-1] != source:
                path.append(came_from[path[-1]])
            return path
        for side, beyond, back in NEIGHBOURS[cell]:
            if (
                beyond not in came_from
                and laid.get(cell, ALL_SIDES) & side
                and laid.get(beyond, ALL_SIDES) & back
            ):
                came_from[beyond] = cell
                (waiting.appendleft if beyond in free else waiting.append)(beyond)
    return []


def mended(network: Network) -> Lines:
    return network.source, network.tiles


def targets(layout: Layout, system: Layer) -> frozenset[int]:
    return frozenset([cell for cell, item in layout if item.needs(system)])


def layout(house: House, tables: Components, extras: tuple[str, ...] = ()) -> Layout:
    """The expansion's items where they stand, and the rest where few new lines would serve.

    Of the optional items still to buy, it places the `extras`.
    """
    return _layout(mended(house.pipes), mended(house.wires), house.items, tables.plans[house.plan], extras)


@lru_cache(maxsize=144)
def _layout(
    pipes: Lines, wires: Lines, items: tuple[tuple[int, str], ...], plan: Plan, extras: tuple[str, ...]
) -> Layout:
    def tiles_needed(layout: Layout) -> int:
        return route(plumbing, targets(layout, PIPE)).length + route(wiring, targets(layout, WIRE)).length

    plumbing, wiring = Network(*pipes), Network(*wires)
    own = {item.name: item for item in plan.items}
    placed = tuple((cell, own[name]) for cell, name in items if cell in plan.room.cells and name in own)
    cells = plan.room.cells.difference(dict(items))
    wanted = [item for item in plan.items if item.required or item.name in extras]
    owned = [item for _, item in placed]
    missing = [item for item in wanted if item not in owned]
    missing = sorted(missing, key=lambda item: not item.required)[: len(cells)]
    for item in sorted(missing, key=lambda item: -sum(map(item.needs, SYSTEMS))):
        layouts = [(*placed, (cell, item)) for cell in sorted(cells.difference(dict(placed)))]
        placed = min(layouts, key=tiles_needed) if item.is_appliance else layouts[-1]
    return placed


@lru_cache(maxsize=48)
def next_tile(lines: Lines, goals: frozenset[int]) -> tuple[int, int] | None:
    """The cell and openings of the tee that leaves the least to lay, or None if the goals need no more."""
    network = Network(*lines)
    needed = route(network, goals).cells

    def left_after(tile: tuple[int, int]) -> tuple[int, int]:
        longer = network.with_tile(*tile)
        spare = sum(bool(tile[1] & side) for side, beyond, _ in NEIGHBOURS[tile[0]] if beyond > tile[0] - 2)
        return route(longer, goals).length, -spare

    tees = [(cell, tee) for tee in ROTATIONS["tee"] for cell in fitting_cells(*lines, tee) if cell in needed]
    return min(tees, key=left_after, default=None)


def to_mend_first(pit: MoneyPit, seat: int) -> frozenset[int]:
    """The damaged tiles that keep a seat from beginning its plan."""
    return frozenset() if pit.houses[seat].begun or may_begin(pit, seat) else in_the_way(pit, seat)


def work_left(pit: MoneyPit, seat: int) -> dict[Layer, int]:
    """The tiles to lay or mend before the expansion is complete, if nothing more breaks."""
    house, tables = pit.houses[seat], pit.tables
    plan = tables.plans[house.plan]
    required = tuple(entry for entry in layout(house, tables) if entry[1].required)
    sound_items = dict(house.items).keys() - house.damaged_items
    work = {
        FLOOR: plan.room.cells - (house.floors - house.damaged_floors),
        WALL: plan.room.edges - (house.walls - house.damaged_walls),
        ITEM: frozenset(dict(required).keys() - sound_items),
        **{system: route(house.network(system), targets(required, system)).cells for system in SYSTEMS},
    }
    work[plan.needs_sound] |= to_mend_first(pit, seat)
    return {layer: len(places) for layer, places in work.items()}


def tiles_to_go(pit: MoneyPit, seat: int) -> int:
    return sum(work_left(pit, seat).values())


def is_on_last_tile(pit: MoneyPit, seat: int) -> bool:
    """Whether one more turn of work could finish the expansion. Missing walls settle that with no search."""
    walls_to_go = len(pit.plan(seat).room.edges - pit.houses[seat].walls)
    return walls_to_go <= 1 and tiles_to_go(pit, seat) <= 1


def _cost(pit: MoneyPit, material: Material) -> int:
    return price(pit, Tile(material.layer, material.name))


def sound_flooring(pit: MoneyPit, seat: int) -> str:
    """The floor that a seat should begin in, of those that it may."""
    allowed = floors_to_begin_in(pit, seat)
    for name in _floors_by_merit(pit, pit.houses[seat].plan):
        if name in allowed:
            return name
    return ""


@steady
def _floors_by_merit(pit: MoneyPit, plan: str) -> tuple[str, ...]:
    """From the cheapest up, with those that bear every required item first. The dearest is never worth it."""
    required = pit.tables.plans[plan].required
    *floors, dearest = sorted(pit.tables.floors.values(), key=partial(_cost, pit))
    floors.sort(key=lambda floor: any(overloads(pit, item, floor) for item in required))
    return tuple(floor.name for floor in (*floors, dearest))


class Walls(NamedTuple):
    cheapest: str
    best: str  # The cheapest of those that score most.
    best_price: int


@steady
def wall_choice(pit: MoneyPit) -> Walls:
    walls = sorted(pit.tables.walls.values(), key=partial(_cost, pit))
    best = max(walls, key=partial(tile_points, pit))
    return Walls(walls[0].name, best.name, _cost(pit, best))


def standings(pit: MoneyPit) -> list[float]:
    """The finisher nearly always wins, so turns of work still to do count for more than points in hand."""
    if pit.finisher is not None or not all(house.plan for house in pit.houses):
        return list(map(float, scores(pit)))
    outlook = []
    for seat, house in enumerate(pit.houses):
        turns = tiles_to_go(pit, seat) + house.damage
        outlook.append(_promise(pit, seat) + TURN * (LONG_JOB - turns) + pit.cash[seat] / 2000)
    return outlook


def _promise(pit: MoneyPit, seat: int) -> int:
    """What the items and the new room will score once all is built and mended."""
    house, plan, tables = pit.houses[seat], pit.plan(seat), pit.tables
    items = sum(
        tile_points(pit, tables.items[name]) for cell, name in house.items if cell not in house.unpowered
    )
    owned = {name for cell, name in house.items if cell in plan.room.cells}
    items += sum(tile_points(pit, item) for item in plan.required if item.name not in owned)
    wall = tile_points(pit, tables.walls.get(house.walling, tables.old_wall))
    floor = tile_points(pit, tables.floors.get(house.flooring, tables.old_floor))
    return items + wall * len(plan.room.edges - tables.house.walls) + floor * len(plan.room.cells)
