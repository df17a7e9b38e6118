"""Retail: DIY's networkx graphs: a customer's walk, stocking as a flow, and a reputation's life."""

from __future__ import annotations

from typing import Any, NamedTuple

import networkx as nx

from ...drawing.palette import BLUE, GREEN, GREY, ORANGE, PURPLE, RED, SKY, YELLOW
from ...engine import HomegamesError
from .. import seat_option
from .art import COLOURS
from .components import DEPARTMENTS, KINDS, cubes_in_words, kind_of
from .grid import PLACES, PLOT, SIZE, Squares
from .market import reputation_after, reputation_limit
from .prices import payout, restocking_fee, stock_price
from .reach import Legs, survey
from .reputation import COMMENDATION, COMPLAINT, Reputation
from .state import Retail
from .store import DESKS, Piece, Site, Store, sites, with_piece
from .topics import department_spot, square_spot, store_on_show

MOST_REPUTATIONS = 200  # A variant's may have no end.
STREET, CUSTOMERS, TILL = "street", "customers", "till"
REFUSED, COMPLAINING = "no room", "complain"  # The way round the shelves.
HELP = {  # By whether a customer has met the service desk, and their own.
    (False, False): ("with no desk", SKY),
    (True, False): ("past the service desk", ORANGE),
    (False, True): ("past their own desk", PURPLE),
    (True, True): ("past both desks", GREEN),
}


class Visit(NamedTuple):
    """A customer on a square, with the desks that have helped so far."""

    square: str
    service: bool = False
    department: bool = False


def _owner(view: Retail, owner: int | None) -> int:
    return seat_option(view, owner, "owner", store_on_show(view))


def walk(view: Retail, owner: int | None = None, department: str = "Tools") -> nx.DiGraph[Any]:
    """R38-R40, G7, G8: the shortest walks from the street. A node is larger the more steps are `left` there."""
    seat, legs = _owner(view, owner), view.legs
    store = view.shops[seat].store
    desks = legs.desks(store, kind_of(department))
    floor: nx.Graph[str] = nx.Graph()
    floor.add_nodes_from(store.tiles)
    floor.add_edges_from((a, b) for a in store.tiles for b in Squares.of(a).step(store.passable))
    exits = store.exits.beside & store.tiles
    doors = [
        door for door in store.entrances.beside & store.tiles
        if any(nx.has_path(floor, door, way_out) for way_out in exits)
    ]  # fmt: skip
    graph: nx.DiGraph[Any] = nx.DiGraph(
        title=f"Where {view.names[seat]}'s {department} customers can walk. A larger dot has more steps left",
        height=640,
    )
    if not doors:
        return graph
    graph.add_node(STREET, label="Street", colour=GREY, pos=(SIZE // 2, -SIZE), left=legs.steps, taken=0)
    waiting: list[Any] = [STREET]
    for here in waiting:
        taken, before = graph.nodes[here]["taken"] + 1, Visit("") if here == STREET else here
        for square in (
            () if graph.nodes[here]["left"] <= 0 else doors if here == STREET else floor[here.square]
        ):
            there = Visit(
                square, before.service or square in store.service, before.department or square in desks
            )
            helped, colour = HELP[there.service, there.department]
            if there not in graph:
                left = legs.steps + legs.bonus * (there.service + there.department) - taken
                x, y = PLACES[square]
                graph.add_node(
                    there,
                    label="",
                    name=f"On {square}, {helped}",
                    size=0.6 + 0.12 * min(left, SIZE),
                    spot=square_spot(square),
                    colour=colour,
                    pos=(x + 0.32 * there.service, -y + 0.32 * there.department),
                    square=square,
                    left=left,
                    taken=taken,
                )
                waiting.append(there)
            if graph.nodes[there]["taken"] == taken:
                graph.add_edge(here, there, kind=helped, colour=colour)
    return graph


class Addition(NamedTuple):
    """One more piece, and the places that it brings within reach, summed over the six kinds."""

    piece: Piece
    site: Site
    gain: int


def additions(store: Store, legs: Legs) -> list[Addition]:
    """The best site for one more entrance, and for each missing desk that has a floor to stand on, best first."""

    def places(store: Store) -> int:
        plan = survey(store, legs)
        return sum(plan.shelves[kind].get(square, 0) for kind in KINDS for square in plan.reach[kind])

    found = []
    for piece in (Piece.ENTRANCE, Piece.SERVICE_DESK, *DESKS):
        gains = {site: places(with_piece(store, piece, site)) - places(store) for site in sites(store)[piece]}
        if gains and not store.desk_counts.get(piece):
            best = max(gains, key=gains.__getitem__)
            found.append(Addition(piece, best, gains[best]))
    return sorted(found, key=lambda addition: -addition.gain)


def _network(view: Retail, seat: int, near: tuple[Squares, ...]) -> nx.DiGraph[str]:
    """Costs are in cents, since the solver wants whole numbers."""
    shop, shares = view.shops[seat], view.shares()
    store, legs = shop.store, view.legs
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_node(CUSTOMERS, layer=0, colour=GREY, demand=-sum(shares))
    for kind in KINDS:
        name, share = DEPARTMENTS[kind].value, shares[kind]
        margin = payout(view, share) / share - stock_price(view, seat, kind, share) if share else 0
        graph.add_node(
            name, layer=1, colour=COLOURS[kind], margin=float(margin), spot=department_spot(DEPARTMENTS[kind])
        )
        graph.add_edge(CUSTOMERS, name, capacity=share, cost=0)
        shelves, fee = survey(store, legs).shelves[kind], 100 * restocking_fee(view, seat, kind)
        for square in near[kind].among(shelves):
            holds = shelves[square]
            due = fee // holds if shop.changing(kind, [square]) else 0
            graph.add_edge(name, square, capacity=holds, cost=due - round(100 * margin))
    for square in store.tiles - store.staffed:
        tile, colour = ("aisle", BLUE) if square in store.aisles else ("tile", SKY)
        look = {"colour": colour, "size": 0.7, "spot": square_spot(square)}
        graph.add_node(square, label="", name=f"The {tile} on {square}", layer=2, **look)
        graph.add_edge(square, TILL, capacity=legs.cubes(store, Squares.of(square)), cost=0)
    graph.add_node(TILL, layer=3, colour=GREY, demand=sum(shares))
    graph.add_node(REFUSED, layer=1, colour=GREY)
    graph.add_node(COMPLAINING, layer=2, colour=GREY)
    nx.add_path(graph, (CUSTOMERS, REFUSED, COMPLAINING, TILL), cost=0)
    return graph


def shelf_flow(view: Retail, owner: int | None = None) -> nx.DiGraph[str]:
    """R29-R34, R36: this year's sure customers, through their kinds and the tiles in reach, at least cost.

    An edge's `flow` is its cubes. The flow may split an aisle between kinds, and prices each cube at its kind's
    mean payout, so its `profit` is a ceiling on what the first deal can pay.
    """
    seat = _owner(view, owner)
    graph = _network(view, seat, view.reach(seat))
    cost, flows = nx.network_simplex(graph, weight="cost")
    for source, target, edge in graph.edges(data=True):
        flow = flows[source][target]
        refused = REFUSED in (source, target) or source == COMPLAINING
        kind = "unused" if not flow else "turned away" if refused else "stocked"
        colour = {"turned away": RED, "stocked": GREEN, "unused": "#c3c8d0"}[kind]
        edge.update(flow=flow, weight=flow, kind=kind, colour=colour)
    wanted = sum(
        share for one, share in zip(DEPARTMENTS, view.shares(), strict=True) if graph.nodes[one]["margin"] > 0
    )
    everywhere = _network(view, seat, (PLOT,) * len(KINDS))
    limit = "demand" if sum(view.shares()) - flows[CUSTOMERS][REFUSED] >= wanted else "space"
    cubes = {department.value: flows[CUSTOMERS][department] for department in DEPARTMENTS}
    graph.graph.update(
        title=f"{view.names[seat]}'s best stock for sure sales: {cubes_in_words(tuple(cubes.values()))}",
        height=max(300, 20 * len(graph)),
        profit=-cost / 100,
        cubes=cubes,
        limit="reach" if nx.min_cost_flow_cost(everywhere, weight="cost") < cost else limit,
    )
    return graph


def reputation(view: Retail, owner: int | None = None, department: str = "Tools") -> nx.DiGraph[Reputation]:
    """R48-R52: every state of a reputation square, and where one more cube leads. `start` is the seat's own."""
    start = view.shops[_owner(view, owner)].reputation[kind_of(department)]
    graph: nx.DiGraph[Reputation] = nx.DiGraph(
        title=f"Reputation in {department}: yellow is the score now, and grey ones are locked",
        start=start,
        height=380,
    )
    states, limit = list(dict.fromkeys([Reputation(), start])), reputation_limit(view)
    for state in states:
        for cube, kind, colour in ((COMMENDATION, "commendation", GREEN), (COMPLAINT, "complaint", RED)):
            if (after := reputation_after(view, state, cube)) not in states and len(
                states
            ) < MOST_REPUTATIONS:
                states.append(after)
            if after in states:
                graph.add_edge(state, after, kind=kind, colour=colour)
        sign = COMMENDATION if state.score > 0 else COMPLAINT
        graph.add_node(
            state,
            label=str(Reputation(state.score)),
            name=f"Reputation {state}",
            colour=GREY if state.locked else SKY,
            pos=(sign * (limit - state.piled), sign * 1.6) if state.locked else (state.score, 0),
        )
    graph.nodes[start]["colour"] = YELLOW
    return graph


def years_to_mend(graph: nx.DiGraph[Reputation], start: Reputation, complaints: int) -> int:
    """The good years, at one commendation each, that bring the score back after so many complaints."""

    def after(state: Reputation, cube: str) -> Reputation:
        return next((there for there, edge in graph[state].items() if edge["kind"] == cube), state)

    state = start
    for _ in range(complaints):
        state = after(state, "complaint")
    for years in range(len(graph)):
        if state.score >= start.score:
            return years
        state = after(state, "commendation")
    raise HomegamesError("Under these rules, no number of good years would mend it.")


GRAPHS = {graph.__name__: graph for graph in (shelf_flow, walk, reputation)}
