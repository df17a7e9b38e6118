"""Where appliances might stand, and which pipes and wires would reach them.

Bots and standings need this at every turn, so it is a greedy search of its own, and not always the shortest.
"""

from collections import deque
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .components import Item, Plan
from .grid import ALL_SIDES, NEIGHBOURS, Sides
from .house import PIPE, SYSTEMS, WIRE, House, Layer
from .lines import Network

OUT_OF_REACH = 20  # Counted for a cell that no line can get to.

Layout = tuple[tuple[int, Item], ...]
Lines = tuple[int, frozenset[tuple[int, Sides]]]  # A source and its tiles, supposing that all is mended.


class Route(NamedTuple):
    cells: frozenset[int]  # Where a tile must be laid or mended.
    length: int
    paths: tuple[tuple[int, ...], ...]  # Each runs from a target back to the source.


class Gap(NamedTuple):
    """A cell of a route that is ready for its tile."""

    cell: int
    inlet: Sides  # The side that faces the line so far.
    sides: Sides  # Every side that the route uses.


@lru_cache(maxsize=320)
def route(network: Network, targets: frozenset[int]) -> Route:
    """Join the nearest target to the source, then the nearest to all that, and so on."""
    laid, left = network.openings, set(targets)
    free = laid.keys() - network.damaged
    needed: set[int] = set()
    paths = []
    while left and (path := _cheapest_path(network.source, left, laid, free | needed)):
        needed |= set(path) - free
        left -= set(path)
        paths.append(tuple(path))
    return Route(frozenset(needed), len(needed) + OUT_OF_REACH * len(left), tuple(paths))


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


def next_gap(network: Network, goals: frozenset[int]) -> Gap | None:
    """Where the next new tile goes, or None if mending is all that the goals need."""
    needed, _, paths = route(Network(*mended(network)), goals)
    if not needed:
        return None
    steps = [step for path in paths for step in pairwise(reversed(path))]
    behind, cell = next(step for step in steps if step[1] in needed)
    facing = {beyond: side for side, beyond, _ in NEIGHBOURS[cell]}
    onward = {facing[after] for before, after in steps if before == cell}
    return Gap(cell, facing[behind], sum(onward | {facing[behind]}))


def layout(house: House, plan: Plan, wanted: tuple[Item, ...]) -> Layout:
    """The expansion's items where they stand, and then as many `wanted` as fit, where few new lines would serve."""
    return _layout(mended(house.pipes), mended(house.wires), house.items, plan, wanted)


@lru_cache(maxsize=144)
def _layout(
    pipes: Lines, wires: Lines, items: tuple[tuple[int, str], ...], plan: Plan, wanted: tuple[Item, ...]
) -> Layout:
    def cost(layout: Layout) -> tuple[int, int]:
        """Tiles, and then branches, since each takes a tee."""
        water, power = route(plumbing, targets(layout, PIPE)), route(wiring, targets(layout, WIRE))
        return water.length + power.length, _branches(water) + _branches(power)

    plumbing, wiring = Network(*pipes), Network(*wires)
    own = {item.name: item for item in plan.items}
    placed = tuple((cell, own[name]) for cell, name in items if cell in plan.room.cells and name in own)
    cells = plan.room.cells.difference(dict(items))
    owned = [item for _, item in placed]
    missing = [item for item in wanted if item not in owned][: len(cells)]
    for item in sorted(missing, key=lambda item: (-sum(map(item.needs, SYSTEMS)), not item.required)):
        layouts = [(*placed, (cell, item)) for cell in sorted(cells.difference(dict(placed)))]
        placed = min(layouts, key=cost) if item.is_appliance else layouts[-1]
    return placed


def _branches(route: Route) -> int:
    """How many of its paths end without another going on from there."""
    passed = {cell for path in route.paths for cell in path[1:]}
    return sum(path[0] not in passed for path in route.paths)
