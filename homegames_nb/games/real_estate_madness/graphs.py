"""Real Estate Madness's networkx graphs: a plan's steps, its supply as a flow network, rivals and trades."""

from __future__ import annotations

from collections import Counter
from itertools import combinations
from numbers import Real
from typing import Any, NamedTuple

import networkx as nx

from ...drawing.palette import GREEN, GREY, RED, SKY
from ...engine import HomegamesError
from ...engine.wording import listed
from .. import seat_option, with_seats
from .art import COLOURS, KIND_COLOURS
from .components import AREAS, RESOURCES, SELLS, in_words, total
from .estimates import markets_left, supply_of, unmet, workers_left
from .state import Estate, least_bid, lots_on_sale, wage

SOURCE, BUDGET, SINK = "start", "budget", "house"
MARKETS = {resource: area for area, resource in SELLS.items()}


class Bottleneck(NamedTuple):
    flow: int  # The most tokens that can reach the rooms,
    needed: int  # of so many.
    causes: tuple[str, ...]  # The budget, or markets.

    def __str__(self) -> str:
        cause = f"The bottleneck: the {listed(self.causes)}" if self.causes else "Nothing is short"
        return f"{self.flow} of {self.needed} tokens get through. {cause}."


def _short(name: str) -> str:
    return name if len(name) <= 22 else f"{name[:21].rstrip()}…"


def steps(view: Estate, builder: int | None = None) -> nx.DiGraph[Any]:
    """R17, R34: lots on sale feed resources, which feed the steps to come, the rooms and the Association."""
    seat = seat_option(view, builder, "builder")
    graph: nx.DiGraph[Any] = nx.DiGraph(title=f"What {view.names[seat]} has still to build", height=460)
    for resource, held in zip(RESOURCES, view.stock(seat), strict=False):
        area, colour = MARKETS[resource], COLOURS[resource]
        graph.add_node(resource, layer=-0.5, colour=colour, stock=held)
        for place, lot in enumerate(view.markets[area].lots if view.resolved <= AREAS.index(area) else ()):
            graph.add_node(
                (area.value, place),
                layer=-2,
                label=str(lot),
                colour=colour,
                minimum=least_bid(view, lot, None),
            )
            graph.add_edge((area.value, place), resource, weight=lot.quantity, colour=colour)
    height = max(1, len(view.houses[seat]))
    for row, (name, done) in enumerate(view.houses[seat].items()):
        room, y = view.tables.rooms[name], -(row + 0.5) / height
        colour, chain = KIND_COLOURS[room.kind], [(name, step + 1) for step in range(done, len(room.steps))]
        graph.add_node(("room", name), layer=6, y=y, label=_short(name), colour=colour)
        for node, cost in zip(chain, room.steps[done:], strict=True):
            graph.add_node(node, layer=1 + node[1], y=y, label=node[1], colour=colour, cost=in_words(cost))
            for resource, tokens in zip(RESOURCES, cost, strict=False):
                if tokens:
                    graph.add_edge(resource, node, weight=tokens, colour=COLOURS[resource])
        nx.add_path(graph, [*chain, ("room", name)])
    if card := view.association(seat):
        for title, clause in (("bonus", card.bonus), ("no penalty", card.penalty)):
            for condition in clause.conditions:
                graph.add_node((title, str(condition)), layer=8, label=f"{title}:\n{condition}", colour=GREY)
                counting = [name for name in view.houses[seat] if name in condition.rooms]
                graph.add_edges_from((("room", name), (title, str(condition))) for name in counting)
    _line_up(graph)
    return graph


def _line_up(graph: nx.DiGraph[Any]) -> None:
    """Give each node a place: in its room's row if it has one, and else spread down its layer."""
    sizes, seen = Counter(node["layer"] for _, node in graph.nodes(data=True)), Counter[float]()
    for _, node in graph.nodes(data=True):
        layer = node["layer"]
        seen[layer] += 1
        node["pos"] = layer, 4 * node.pop("y", (0.5 - seen[layer]) / sizes[layer])


def supply(view: Estate, builder: int | None = None, share: float | None = None) -> nx.DiGraph[Any]:
    """Tokens flow to the rooms from the stock, and through the budget from a `share` of the lots to come.

    Each edge has its `capacity`, and its `flow` in a maximum flow. `graph.graph["bottleneck"]` is the minimum cut.
    """
    seat = seat_option(view, builder, "builder")
    share = 1 / len(view.seats) if share is None else share
    if not isinstance(share, Real) or not 0 <= share <= 1:
        raise HomegamesError(f"The share of the lots must be a number from 0 to 1, not {share!r}.")
    graph: nx.DiGraph[Any] = nx.DiGraph(height=440)
    graph.add_node(SOURCE, layer=0, seat=seat)
    graph.add_node(BUDGET, layer=1, colour=GREEN)
    graph.add_edge(SOURCE, BUDGET, capacity=_affordable(view, seat))
    for resource, size, held in zip(RESOURCES, supply_of(view).sizes, view.stock(seat), strict=False):
        market, stock, colour = MARKETS[resource].value, f"{resource} in stock", COLOURS[resource]
        lots = markets_left(view) * max(0, lots_on_sale(view, MARKETS[resource]))
        graph.add_node(market, layer=2, colour=colour)
        graph.add_node(resource, layer=3, colour=colour)
        graph.add_edge(BUDGET, market)
        graph.add_edge(market, resource, capacity=int(share * lots * size))
        if held:
            graph.add_node(stock, layer=2, colour=colour)
            graph.add_edge(SOURCE, stock)
            graph.add_edge(stock, resource, capacity=held)
    graph.add_node(SINK, layer=5, seat=seat)
    for room, done in view.unfinished(seat):
        node = "room", room.name
        graph.add_node(node, layer=4, label=_short(room.name), colour=KIND_COLOURS[room.kind])
        graph.add_edge(node, SINK, capacity=room.due[done].tokens)
        for resource, tokens in zip(RESOURCES, room.due[done], strict=False):
            if tokens:
                graph.add_edge(resource, node, capacity=tokens)
    graph.graph["bottleneck"] = found = _solve(graph)
    graph.graph["title"] = f"{view.names[seat]}: {found}"
    return graph


def _affordable(view: Estate, seat: int) -> int:
    """The tokens that cash and workers could still fetch once the steps are seen to, in the mix that is lacked."""
    pay, rooms = wage(view, seat), view.unfinished(seat)
    building = sum(len(room.steps) - done for room, done in rooms)
    budget = (
        view.cash[seat]
        + pay * (workers_left(view, seat) - building)
        - total(room.due[done] for room, done in rooms).cash
    )
    lacks = [max(0, lack) for lack in unmet(view, seat)]
    mix = lacks if any(lacks) else [1, 1, 1]
    bill = sum(
        count * (price + pay / size)
        for count, price, size in zip(mix, view.resale, supply_of(view).sizes, strict=True)
    )
    return max(0, int(budget * sum(mix) / bill)) if bill > 0 else sum(lacks)


def _solve(graph: nx.DiGraph[Any]) -> Bottleneck:
    """Mark a maximum flow on the edges, and find the full edges that keep the rooms from getting more."""
    value, flows = nx.maximum_flow(graph, SOURCE, SINK)
    needed = sum(edge["capacity"] for edge in graph.pred[SINK].values())
    _, (_, starved) = nx.minimum_cut(graph, SOURCE, SINK)
    causes = []
    for source, target, edge in graph.edges(data=True):
        flow = flows[source][target]
        cut = source not in starved and target in starved and (target == BUDGET or source in SELLS)
        causes += [target if target == BUDGET else source] if cut else []
        edge.update(flow=flow, weight=flow, kind="bottleneck" if cut else "flow", colour=RED if cut else SKY)
        if "capacity" in edge and source not in RESOURCES:
            edge["label"] = f"{flow}/{edge['capacity']}"
    return Bottleneck(int(value), needed, tuple(causes))


def rivalry(view: Estate) -> nx.Graph[int]:
    """An edge's weight is the tokens that both players lack, and `spare` those that one could sell the other."""
    graph: nx.Graph[int] = with_seats(nx.Graph(title="Tokens that both players still need"), view)
    lacks = [unmet(view, seat) for seat in view.seats]
    for one, other in combinations(view.seats, 2):
        pairs = list(zip(lacks[one], lacks[other], strict=True))
        overlap = tuple(max(0, min(pair)) for pair in pairs)
        spare = sum(min(abs(a), abs(b)) for a, b in pairs if a * b < 0)
        if any(overlap) or spare:
            graph.add_edge(
                one,
                other,
                weight=sum(overlap),
                label=str(sum(overlap)),
                colour=GREY,
                both_lack=in_words(overlap),
                spare=spare,
            )
    return graph


def trades(view: Estate) -> nx.DiGraph[int]:
    """R27: the tokens that each player has handed to each other, from the ledger."""
    graph: nx.DiGraph[int] = with_seats(nx.DiGraph(title="Tokens handed over in trades"), view)
    tokens: Counter[tuple[Any, Any]] = Counter()
    for transfer in view.transfers():
        if transfer.rule == "R27" and transfer.unit in RESOURCES:
            tokens[transfer.source, transfer.target] += transfer.amount
    graph.add_edges_from((*pair, {"weight": count, "label": str(count)}) for pair, count in tokens.items())
    return graph


GRAPHS = {graph.__name__: graph for graph in (supply, steps, rivalry, trades)}
