"""Lowball Battle's networkx graphs: a crew as a flow network, and builders matched to tables."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable

import networkx as nx

from ...drawing.palette import GREEN, GREY, RED
from ...engine import HomegamesError
from ...engine.answers import whole
from ...engine.errors import look_up
from ...engine.wording import listed
from .. import seat_option
from .art import BROWN, COLOURS
from .components import TABLES, TRADES, Crew, in_words, without
from .state import Battle, Contract, shortfall
from .topics import lot_spot, table_spot

SOURCE, OWN, SINK = "workers", "Own crew", "done"


def contract_at(view: Battle, lot: object) -> Contract:
    return look_up("lot", lot, view.office)


def table_number(table: object) -> int:
    number = whole(table)
    if number is None or number not in TABLES:
        raise HomegamesError(f"The table must be 2, 3, 4 or 5, not {table!r}.")
    return number


def _builder(view: Battle, builder: int | None) -> int:
    """The seat asked for: by default the viewer's, or else the one whose turn it is, or else the first."""
    return seat_option(view, builder, "builder", view.starter if view.active is None else view.active)


def _contracts(view: Battle, seat: int, lots: Iterable[str] | None) -> list[Contract]:
    """Those asked for: by default the seat's own, or else the largest in the office."""
    if lots is None:
        return _unstaffed(view, seat) or [max(view.office.values(), key=lambda one: len(one.crew))]
    if not isinstance(lots, Iterable) or not (chosen := [contract_at(view, lot) for lot in lots]):
        raise HomegamesError(f"Give lots as a list, such as ['A', 'C'], not {lots!r}.")
    return list({contract.lot: contract for contract in chosen}.values())


def _unstaffed(view: Battle, seat: int) -> list[Contract]:
    return [contract for contract in view.unsettled(seat) if contract.lot != view.building]


def crew_flow(
    view: Battle, builder: int | None = None, lots: Iterable[str] | None = None, table: int | None = None
) -> nx.DiGraph[str]:
    """Workers flow from a builder's crew and one table, through their trades, to renovations.

    Edges have a "capacity" and their part of a maximum "flow". The graph's "short" lists who is missing.
    The table is by default the one that lets most through, if the builder has yet to recruit.
    """
    seat = _builder(view, builder)
    contracts = _contracts(view, seat, lots)
    tables = [table_number(table)] if table is not None else TABLES if seat in view.recruits else [None]
    graphs = [_with_flow(_network(view, seat, contracts, one)) for one in tables]
    return min(graphs, key=lambda graph: len(graph.graph["short"]))


def _network(view: Battle, seat: int, contracts: list[Contract], table: int | None) -> nx.DiGraph[str]:
    graph: nx.DiGraph[str] = nx.DiGraph(
        table=table, lots=[contract.lot for contract in contracts], height=380
    )
    pools = {OWN: view.crews[seat]} | ({f"Table {table}": view.coffee_shop[table]} if table else {})
    jobs = [(contract.lot, job) for contract in contracts for job in contract.renovations]
    graph.add_node(SOURCE, layer=0, label="All", name="All the subcontractors", colour=GREY)
    for trade in TRADES:
        if any(trade in pool for pool in pools.values()) or any(job.trade == trade for _, job in jobs):
            graph.add_node(trade.value, layer=2, label=trade.capitalize(), colour=COLOURS[trade])
    for name, pool in pools.items():
        if pool:
            place = {"spot": table_spot(table)} if table and name != OWN else {"seat": seat}
            graph.add_node(name, layer=1, colour=BROWN, has=in_words(pool), **place)
            graph.add_edge(SOURCE, name, capacity=len(pool))
            graph.add_edges_from(
                (name, one.value, {"capacity": count}) for one, count in Counter(pool).items()
            )
    graph.add_node(SINK, layer=4, label="Done", colour=GREY)
    for number, (lot, job) in enumerate(sorted(jobs, key=lambda one: TRADES.index(one[1].trade))):
        node = f"job {number + 1}"
        graph.add_node(node, layer=3, label=f"{lot}: {job.name}", colour=COLOURS[job.trade], trade=job.trade)
        graph.nodes[node]["spot"] = lot_spot(lot)
        graph.add_edge(job.trade.value, node, capacity=job.crew)
        graph.add_edge(node, SINK, capacity=job.crew)
    return graph


def _with_flow(graph: nx.DiGraph[str]) -> nx.DiGraph[str]:
    staffed, flows = nx.maximum_flow(graph, SOURCE, SINK)
    short: Crew = ()
    for source, target, edge in graph.edges(data=True):
        flow = flows[source][target]
        edge.update(flow=flow, label=f"{flow}/{edge['capacity']}", weight=1 + flow)
        edge.update({"kind": "at work", "colour": GREEN} if flow else {"kind": "idle", "colour": GREY})
        if target == SINK and flow < edge["capacity"]:
            short += (graph.nodes[source]["trade"],) * (edge["capacity"] - flow)
            edge.update(kind="short", colour=RED)
    who = f"table {graph.graph['table']}" if graph.graph["table"] else "this crew"
    lots = f"Lot{'s' * (len(graph.graph['lots']) > 1)} {listed(graph.graph['lots'])}"
    verdict = f"short of {in_words(short)}" if short else "every job is staffed"
    graph.graph.update(title=f"{lots} with {who}: {verdict}", staffed=staffed, short=short)
    return graph


def hiring(view: Battle) -> nx.Graph[Hashable]:
    """Builders who need a table, joined to those that complete their crew, with a maximum matching marked.

    The graph's "stranded" counts those whom the matching leaves out. Its "blocks" has, for each table, how
    many more are stranded if someone else takes it.
    """
    needs = {seat: shortfall(_unstaffed(view, seat), view.crews[seat]) for seat in view.recruits}
    builders = [seat for seat, short in needs.items() if short]
    graph: nx.Graph[Hashable] = nx.Graph(height=260)
    for seat in builders:
        graph.add_node(
            seat, layer=0, bipartite=0, seat=seat, label=view.names[seat], needs=in_words(needs[seat])
        )
    for table, seated in view.coffee_shop.items():
        graph.add_node(
            f"Table {table}",
            layer=1,
            bipartite=1,
            colour=BROWN,
            seats=in_words(seated),
            spot=table_spot(table),
        )
        served = [(seat, f"Table {table}") for seat in builders if not without(needs[seat], seated)]
        graph.add_edges_from(served, kind="would do", colour=GREY, weight=1)
    matched = _matching(graph, builders)
    for edge in matched:
        graph.edges[edge].update(kind="matched", colour=GREEN, weight=3)
    blocks = {
        table: len(matched) - len(_matching(nx.restricted_view(graph, [f"Table {table}"], []), builders))
        for table in TABLES
    }
    title = f"Builders who need a table: {len(builders)}. At best, {len(matched)} can get one"
    if not builders:
        title = "Nobody needs a table just now"
    graph.graph.update(title=title, stranded=len(builders) - len(matched), blocks=blocks)
    return graph


def _matching(graph: nx.Graph[Hashable], builders: list[int]) -> list[tuple[int, Hashable]]:
    pairs = nx.bipartite.hopcroft_karp_matching(graph, builders)
    return [(seat, pairs[seat]) for seat in builders if seat in pairs]


GRAPHS = {"crew_flow": crew_flow, "hiring": hiring}
