"""Real Estate Madness's networkx graphs: a plan's steps, its supply as a flow network, rivals and trades."""

from __future__ import annotations

from collections import Counter
from itertools import combinations
from numbers import Real
from typing import Any, NamedTuple

import networkx as nx

from ...drawing.palette import GREEN, GREY, RED, SKY
from ...engine import HomegamesError
from ...engine.wording import counted, listed
from .. import seat_option, with_seats
from .art import COLOURS, KIND_COLOURS
from .components import AREAS, RESOURCES, SELLS, in_words, total
from .estimates import markets_left, supply_of, unmet, workers_left
from .state import Estate, least_bid, lots_on_sale, wage
from .topics import room_spot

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
    title = f"What {view.names[seat]} has still to build. Each small dot is a step"
    graph: nx.DiGraph[Any] = nx.DiGraph(title=title, height=460)
    for row, (resource, held) in enumerate(zip(RESOURCES, view.stock(seat), strict=False)):
        area, y = MARKETS[resource], -1.0 - 3 * row
        look = {"colour": COLOURS[resource], "spot": area.value}
        graph.add_node(resource, pos=(3, y), stock=held, **look)
        for place, lot in enumerate(view.markets[area].lots if view.resolved <= AREAS.index(area) else ()):
            node, least = (area.value, place), least_bid(view, lot, None)
            graph.add_node(
                node, pos=(0, y + 0.6 - 1.1 * place), label=str(lot), size=0.6, minimum=least, **look
            )
            graph.add_edge(node, resource, weight=lot.quantity, colour=COLOURS[resource])
    for row, name in enumerate(view.houses[seat]):
        _add_room(graph, view, seat, name, y=-1.3 * row)
    if card := view.association(seat):
        for y, title, clause in ((-1, "bonus", card.bonus), (-5.5, "no penalty", card.penalty)):
            for row, condition in enumerate(clause.conditions):
                goal, words = (title, str(condition)), f"{title}:\n{condition}"
                graph.add_node(goal, pos=(19, y - 2.2 * row), label=words, colour=GREY)
                graph.add_edges_from(
                    (("room", name), goal) for name in view.houses[seat] if name in condition.rooms
                )
    return graph


def _add_room(graph: nx.DiGraph[Any], view: Estate, seat: int, name: str, y: float) -> None:
    """A row of the steps that are left, which ends at the room."""
    room, done = view.tables.rooms[name], view.houses[seat][name]
    look = {"colour": KIND_COLOURS[room.kind], "spot": room_spot(seat, name)}
    chain = [(name, step + 1) for step in range(done, len(room.steps))]
    graph.add_node(("room", name), pos=(13, y), label=_short(name), name=name, size=0.8, **look)
    for (_, step), cost in zip(chain, room.steps[done:], strict=True):
        words, x = f"{name}, step {step}", 10.5 - 1.2 * (len(room.steps) - step)
        graph.add_node((name, step), pos=(x, y), label="", name=words, size=0.55, cost=in_words(cost), **look)
        for resource, tokens in zip(RESOURCES, cost, strict=False):
            if tokens:
                graph.add_edge(resource, (name, step), weight=tokens, colour=COLOURS[resource])
    nx.add_path(graph, [*chain, ("room", name)])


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
    graph.add_edge(SOURCE, BUDGET, capacity=_affordable(view, seat), cost=1)  # So the stock is used first.
    for resource, size, held in zip(RESOURCES, supply_of(view).sizes, view.stock(seat), strict=False):
        market, stock, colour = MARKETS[resource].value, f"{resource} in stock", COLOURS[resource]
        lots = markets_left(view) * max(0, lots_on_sale(view, MARKETS[resource]))
        graph.add_node(market, layer=2, label=market.title(), colour=colour, spot=market)
        graph.add_node(resource, layer=3.5, colour=colour, spot=market)
        graph.add_edge(BUDGET, market)
        graph.add_edge(market, resource, capacity=int(share * lots * size))
        if held:
            graph.add_node(stock, layer=2, label="in stock", name=stock, colour=colour, size=0.7)
            graph.add_edge(SOURCE, stock)
            graph.add_edge(stock, resource, capacity=held)
    graph.add_node(SINK, layer=7, seat=seat)
    for room, done in view.unfinished(seat):
        node = "room", room.name
        graph.add_node(
            node,
            layer=5,
            label=_short(room.name),
            name=room.name,
            colour=KIND_COLOURS[room.kind],
            spot=room_spot(seat, room.name),
            size=0.7,
        )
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
    # Which flow `nx.maximum_flow` finds depends on how names hash, and so differs between processes.
    flows = nx.max_flow_min_cost(graph, SOURCE, SINK, weight="cost")
    needed = sum(edge["capacity"] for edge in graph.pred[SINK].values())
    value, (_, starved) = nx.minimum_cut(graph, SOURCE, SINK)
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
                label=counted(sum(overlap), "token") if any(overlap) else f"{spare} to trade",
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
    graph.add_edges_from(
        (*pair, {"weight": count, "label": counted(count, "token")}) for pair, count in tokens.items()
    )
    return graph


GRAPHS = {graph.__name__: graph for graph in (supply, steps, rivalry, trades)}
