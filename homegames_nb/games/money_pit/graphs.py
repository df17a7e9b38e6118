"""The Money Pit's graphs, each a function of a view, and what networkx finds in them."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache

import networkx as nx
from networkx.algorithms.approximation import steiner_tree

from ...drawing.palette import BLUE, GREEN, GREY, ORANGE, RED
from ...engine.errors import HomegamesError, unknown
from ...engine.wording import counted, signed
from .. import seat_option
from .components import Components
from .estimates import needed_layout, to_mend_first, work_left
from .grid import ALL_SIDES, CELLS, NEIGHBOURS, cell_name, column_and_row
from .house import LAYERS, PIPE, SOURCES, SYSTEMS, TRADES, WIRE, WORKERS, House, Layer
from .lines import Network
from .routes import targets
from .scoring import house_score
from .state import MoneyPit
from .topics import line_in_words, place_spot

COLOURS = {PIPE: BLUE, WIRE: ORANGE}
TASK_PLACES: dict[Hashable, tuple[float, float]] = {
    "building rule": (0, 2.5),
    "floors": (2, 3),
    "items": (4, 3),
    "walls": (3, 1.9),
    "pipes": (3, 1),
    "wires": (3, 0),
    "finished": (6.5, 1.4),
}
SLIGHT = 0.001  # The cost of using a tile that is there already, so that short ways win ties.


def whose(view: MoneyPit, player: int | None) -> int:
    """The seat asked for, or else the viewer's, or else the one on turn."""
    return seat_option(view, player, "player", view.active)


def with_a_plan(view: MoneyPit, seat: int) -> MoneyPit:
    """The position, supposing the first plan in the table if the seat has not chosen one."""
    house = view.houses[seat]
    return view if house.plan else view.with_house(seat, house._replace(plan=next(iter(view.tables.plans))))


def system_named(name: str) -> Layer:
    if name not in SYSTEMS:
        raise HomegamesError(unknown("system", name, map(str, SYSTEMS)))
    return Layer(name)


def _joined(openings: dict[int, int]) -> nx.Graph[Hashable]:
    """G21: a node for each cell, and an edge wherever two point at each other."""
    graph: nx.Graph[Hashable] = nx.Graph()
    for cell, sides in sorted(openings.items()):
        column, row = column_and_row(cell)
        graph.add_node(cell, pos=(column, -row), label="", name=f"Cell {cell_name(cell)}")
        graph.add_edges_from(
            (cell, beyond)
            for side, beyond, back in NEIGHBOURS[cell]
            if sides & side and openings.get(beyond, 0) & back
        )
    return graph


def line_graph(house: House, system: Layer, tables: Components) -> nx.Graph[Hashable]:
    """A node for each tile, by cell, and for each appliance that needs the system. Damage cuts a tile's edges."""
    network = house.network(system)
    graph = _joined({cell: sides * (cell not in network.damaged) for cell, sides in network.openings.items()})
    for cell, name in house.items:
        if tables.items[name].needs(system):
            column, row = column_and_row(cell)
            appliance = f"{name} at {cell_name(cell)}"
            graph.add_node(
                appliance, pos=(column + 0.4, 0.35 - row), label=name, name=f"The {appliance}", appliance=True
            )
            if cell in graph and cell not in network.damaged:
                graph.add_edge(cell, appliance)
    live = nx.node_connected_component(graph, network.source)
    for node, facts in graph.nodes(data=True):
        lit = GREEN if "appliance" in facts else COLOURS[system]
        facts.update(
            live=node in live, colour=lit if node in live else RED if node in network.damaged else GREY
        )
    graph.nodes[network.source]["label"] = SOURCES[system]
    graph.graph["source"] = network.source
    return graph


def weak_points(view: MoneyPit, seat: int, system: Layer) -> dict[int, int]:
    """The articulation points of the live lines, each with the points that its break would cost."""
    house, tables = view.houses[seat], view.tables
    now = sum(house_score(view, seat))
    return {
        cell: now - sum(house_score(view.with_house(seat, house.flipped(system, cell)), seat))
        for cell in _articulation_points(house, system, tables)
    }


def _articulation_points(house: House, system: Layer, tables: Components) -> tuple[int, ...]:
    graph, source = line_graph(house, system, tables), house.network(system).source
    graph.remove_nodes_from([node for node in graph if not graph.nodes[node].get("live")])
    points = nx.articulation_points(graph)
    return tuple(sorted(node for node in points if isinstance(node, int) and node != source))


def _light(graph: nx.Graph[Hashable], view: MoneyPit, seat: int) -> None:
    """Nodes and edges light their cells in the viewer's own basement."""
    if seat == whose(view, None):
        cells: dict[Hashable, int] = {cell: cell for cell in CELLS}
        cells |= {f"{name} at {cell_name(cell)}": cell for cell, name in view.houses[seat].items}
        nx.set_node_attributes(graph, {node: place_spot(PIPE, cells[node]) for node in graph}, "spot")
        for *ends, edge in graph.edges(data=True):
            edge["spot"] = [place_spot(PIPE, cells[end]) for end in ends]


def _lines(view: MoneyPit, player: int | None, system: Layer) -> nx.Graph[Hashable]:
    seat = whose(view, player)
    house = view.houses[seat]
    graph = line_graph(house, system, view.tables)
    for cell in house.network(system).openings:
        graph.nodes[cell]["name"] = f"{cell_name(cell)}: {line_in_words(house, system, cell)}"
    for cell in house.damaged(system):
        graph.nodes[cell]["label"] = "damaged"
    for cell, loss in weak_points(view, seat, system).items():
        graph.nodes[cell].update(loss=loss, label=f"{signed(-loss)} points", size=1.3)
    graph.graph["title"] = (
        f"{view.names[seat]}'s {TRADES[system]}, with the points that each break would cost"
    )
    _light(graph, view, seat)
    return graph


def plumbing(view: MoneyPit, player: int | None = None) -> nx.Graph[Hashable]:
    """A seat's pipes and the appliances that need them, with the points that each break would cost."""
    return _lines(view, player, PIPE)


def wiring(view: MoneyPit, player: int | None = None) -> nx.Graph[Hashable]:
    """A seat's wires and the appliances that need them, with the points that each break would cost."""
    return _lines(view, player, WIRE)


def _grid_graph(network: Network) -> nx.Graph[Hashable]:
    """Every cell, joined wherever a line could run. An edge bears half the cost of the tile at each end."""
    graph = _joined(dict.fromkeys(CELLS, ALL_SIDES) | network.openings)
    sound = network.openings.keys() - network.damaged
    for one, other, edge in graph.edges(data=True):
        edge["cost"] = SLIGHT + ((one not in sound) + (other not in sound)) / 2
    return graph


@lru_cache(maxsize=16)
def steiner(network: Network, goals: frozenset[int]) -> nx.Graph[Hashable]:
    """An approximately cheapest tree from the source to every goal that a line can reach. Do not change it."""
    if not goals:
        return _joined({network.source: ALL_SIDES})
    graph = _grid_graph(network)
    reach = nx.node_connected_component(graph, network.source)
    graph.remove_nodes_from(graph.nodes - reach)
    terminals = sorted((goals & reach) | {network.source})
    tree: nx.Graph[Hashable]
    if len(terminals) == 1:
        tree = graph.subgraph(terminals).copy()
    else:
        tree = steiner_tree(graph, terminals, weight="cost", method="kou").copy()
    return tree


def basement(view: MoneyPit, player: int | None = None, system: str = "") -> nx.Graph[Hashable]:
    """The basement's grid, with an approximate Steiner tree to the plan's required appliances marked on it.

    By default it is for the pipe or the wire in hand, or else for wires.
    """
    in_hand = view.in_hand.layer if view.in_hand and view.in_hand.layer in SYSTEMS else WIRE
    seat, layer = whose(view, player), system_named(system or in_hand)
    pit = with_a_plan(view, seat)
    house = pit.houses[seat]
    network, planned = house.network(layer), needed_layout(pit, seat)
    graph, tree = _grid_graph(network), steiner(network, targets(planned, layer))
    sound = network.openings.keys() - network.damaged
    for node, facts in graph.nodes(data=True):
        to_buy = node in tree and node not in sound
        facts.update(
            to_buy=to_buy,
            size=1 if to_buy or node in sound else 0.4,
            colour=RED if to_buy else COLOURS[layer] if node in sound else GREY,
        )
    for one, other, edge in graph.edges(data=True):
        used = tree.has_edge(one, other)
        coloured = used or {one, other} <= sound
        edge.update(in_tree=used, weight=5 if used else 1, colour=COLOURS[layer] if coloured else GREY)
    for cell, item in planned:
        if item.needs(layer):
            graph.nodes[cell]["label"] = item.name
    graph.nodes[network.source]["label"] = SOURCES[layer]
    tiles = len(tree.nodes - sound)
    needs = f"about {counted(tiles, layer)} laid or mended, in red" if tiles else f"no more {layer}s"
    graph.graph.update(title=f"{view.names[seat]}'s {house.plan} needs {needs}", height=400)
    _light(graph, view, seat)
    return graph


def tasks(view: MoneyPit, player: int | None = None) -> nx.DiGraph[Hashable]:
    """What must come before what. A node's "turns" is the work left in it, and "worker" is who must do that."""
    seat = whose(view, player)
    pit = with_a_plan(view, seat)
    plan, work = pit.plan(seat), work_left(pit, seat)
    permit = len(to_mend_first(pit, seat))
    work[plan.needs_sound] -= permit
    jobs = [("building rule", plan.needs_sound, permit)]
    jobs += [(f"{layer}s", layer, work[layer]) for layer in LAYERS]
    graph: nx.DiGraph[Hashable] = nx.DiGraph(height=340)
    for name, layer, turns in jobs:
        colour = COLOURS.get(layer, GREEN) if turns else GREY
        graph.add_node(
            name,
            turns=turns,
            worker=WORKERS.get(layer, ""),
            label=f"{name}: {counted(turns, 'turn')}",
            colour=colour,
        )
    graph.add_node("finished", turns=0, worker="", seat=seat)
    nx.set_node_attributes(graph, TASK_PLACES, "pos")
    graph.add_edges_from([("building rule", "floors"), ("building rule", "walls"), ("floors", "items")])
    graph.add_edges_from((name, "finished") for name in ("walls", "pipes", "wires", "items"))
    total, hired = sum(job[2] for job in jobs), sum(job[2] for job in jobs if job[1] in SYSTEMS)
    graph.graph["title"] = (
        f"{view.names[seat]}'s {plan.room.name}: {counted(total, 'turn')} left, {hired} with a worker"
    )
    return graph


GRAPHS = {graph.__name__: graph for graph in (plumbing, wiring, basement, tasks)}
