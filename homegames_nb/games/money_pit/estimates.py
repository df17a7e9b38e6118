"""The work that is left: where appliances might stand, which tiles would reach them, and so who is ahead.

Bots and standings need this at every turn, so it is a greedy search of its own, and not always the shortest.
"""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

from .components import Components, Item
from .grid import ALL_SIDES, NEIGHBOURS, ROTATIONS
from .house import FLOOR, ITEM, PIPE, SYSTEMS, WALL, WIRE, House, Layer
from .lines import Network, fitting_cells
from .scoring import scores
from .state import MoneyPit, in_the_way

OUT_OF_REACH = 20  # Counted for a cell that no line can get to.
TURN = 7  # The points that a turn of work is worth in the standings.
LONG_JOB = 30  # Turns. Counting down from here keeps the standings above zero.

Layout = tuple[tuple[int, Item], ...]


class Route(NamedTuple):
    cells: frozenset[int]  # Where a tile must be laid or mended.
    length: int


@lru_cache(maxsize=16_384)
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


def mended(network: Network) -> Network:
    return Network(network.source, network.tiles) if network.damaged else network


def targets(layout: Layout, system: Layer) -> frozenset[int]:
    return frozenset([cell for cell, item in layout if item.needs(system)])


def layout(house: House, tables: Components, extras: tuple[str, ...] = ()) -> Layout:
    """The expansion's items where they stand, and the rest where few new lines would serve.

    Of the optional items still to buy, it places the `extras`.
    """
    return _layout(mended(house.pipes), mended(house.wires), house.items, house.plan, extras, tables)


@lru_cache(maxsize=8192)
def _layout(
    pipes: Network,
    wires: Network,
    items: tuple[tuple[int, str], ...],
    plan: str,
    extras: tuple[str, ...],
    tables: Components,
) -> Layout:
    def tiles_needed(layout: Layout) -> int:
        return route(pipes, targets(layout, PIPE)).length + route(wires, targets(layout, WIRE)).length

    cells = tables.plans[plan].room.cells
    placed = tuple((cell, tables.items[name]) for cell, name in items if cell in cells)
    wanted = [item for item in tables.plans[plan].items if item.required or item.name in extras]
    missing = [item for item in wanted if item not in dict(placed).values()]
    missing = sorted(missing, key=lambda item: not item.required)[: len(cells) - len(placed)]
    for item in sorted(missing, key=lambda item: -sum(map(item.needs, SYSTEMS))):
        bare = sorted(cells - dict(placed).keys(), reverse=not item.is_appliance)
        placed = min(((*placed, (cell, item)) for cell in bare), key=tiles_needed)
    return placed


@lru_cache(maxsize=8192)
def next_tile(network: Network, goals: frozenset[int]) -> tuple[int, int] | None:
    """The cell and openings of the tee that leaves the least to lay, or None if the goals need no more."""
    needed = route(network, goals).cells

    def left_after(tile: tuple[int, int]) -> tuple[int, int]:
        longer = network.with_tile(*tile)
        spare = sum(bool(tile[1] & side) for side, beyond, _ in NEIGHBOURS[tile[0]] if beyond > tile[0] - 2)
        return route(longer, goals).length, -spare

    tees = [(cell, tee) for tee in ROTATIONS["tee"] for cell in fitting_cells(network, tee) if cell in needed]
    return min(tees, key=left_after, default=None)


@lru_cache(maxsize=4096)
def work_left(house: House, tables: Components) -> dict[Layer, int]:
    """The tiles to lay or mend before the expansion is complete, if nothing more breaks."""
    plan = tables.plans[house.plan]
    required = tuple(entry for entry in layout(house, tables) if entry[1].required)
    sound_items = dict(house.items).keys() - house.damaged_items
    work = {
        FLOOR: plan.room.cells - (house.floors - house.damaged_floors),
        WALL: plan.room.edges - (house.walls - house.damaged_walls),
        ITEM: frozenset(dict(required).keys() - sound_items),
        **{system: route(house.network(system), targets(required, system)).cells for system in SYSTEMS},
    }
    if not house.begun:
        work[plan.needs_sound] |= in_the_way(house, plan)
    return {layer: len(places) for layer, places in work.items()}


def tiles_to_go(house: House, tables: Components) -> int:
    return sum(work_left(house, tables).values())


def is_on_last_tile(house: House, tables: Components) -> bool:
    """Whether one more turn of work could finish the expansion. Missing walls settle that with no search."""
    walls_to_go = len(tables.plans[house.plan].room.edges - house.walls)
    return walls_to_go <= 1 and tiles_to_go(house, tables) <= 1


@lru_cache(maxsize=256)
def sound_flooring(plan: str, tables: Components) -> str:
    """The cheapest floor that bears every required item. The best is too dear, and may run out."""
    heaviest = max((item.weight for item in tables.plans[plan].required), default=0)
    *floors, _ = tables.floors.values()
    return next((floor for floor in floors if floor.bears >= heaviest), floors[0]).name


def standings(pit: MoneyPit) -> list[float]:
    """The finisher nearly always wins, so turns of work still to do count for more than points in hand."""
    if pit.finisher is not None or not all(house.plan for house in pit.houses):
        return list(map(float, scores(pit)))
    outlook = []
    for seat, house in enumerate(pit.houses):
        turns = tiles_to_go(house, pit.tables) + house.damage
        outlook.append(_promise(pit, seat) + TURN * (LONG_JOB - turns) + pit.cash[seat] / 2000)
    return outlook


def _promise(pit: MoneyPit, seat: int) -> int:
    """What the items and the new room will score once all is built and mended."""
    house, plan, tables = pit.houses[seat], pit.plan(seat), pit.tables
    items = sum(tables.items[name].points for cell, name in house.items if cell not in house.unpowered)
    owned = {name for cell, name in house.items if cell in plan.room.cells}
    items += sum(item.points for item in plan.required if item.name not in owned)
    wall = tables.walls.get(house.walling, tables.old_wall)
    return items + wall.points * len(plan.room.edges - tables.house.walls) + len(plan.room.cells)
