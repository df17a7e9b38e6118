"""Who has paid whom."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

import networkx as nx

from ..engine import BANK, Game, Holder, HomegamesError
from ..engine.errors import look_up
from ..engine.journal import Transfer, Viewer, known_to
from ..engine.wording import amount, holder_name, titled

_ENDS: dict[str, dict[str, Any]] = {
    "source": {"layer": 0, "colour": "#44aa99"},
    "sink": {"layer": 2, "colour": "#882255"},
}


def flow_graph(transfers: Iterable[Transfer], holders: Iterable[Holder] = ()) -> nx.DiGraph[Holder]:
    """An edge for each payer and payee, whose "weight" is the total. A node's "net" is what it gained."""
    graph: nx.DiGraph[Holder] = nx.DiGraph()
    graph.add_nodes_from(holders)
    for transfer in transfers:
        paid = graph.get_edge_data(transfer.source, transfer.target, {"weight": 0})["weight"]
        graph.add_edge(transfer.source, transfer.target, weight=paid + transfer.amount)
    for holder, node in graph.nodes(data=True):
        node["net"] = graph.in_degree(holder, weight="weight") - graph.out_degree(holder, weight="weight")
    return graph


def economy_graph(game: Game, seat: Viewer = None, unit: str | None = None) -> nx.DiGraph[Any]:
    """Sources, holders and sinks, with this round's flows as edges; or the last round's, until something is paid.

    A source or a sink is ("source", name) or ("sink", name), for each that has been used so far.
    A holder is a seat or a pool.
    """
    if not isinstance(game, Game) or not (currencies := game.definition.currencies):
        raise HomegamesError("Give a game that has money, such as table.game.")
    unit, definition = unit or next(iter(currencies)), game.definition
    pattern = look_up("currency", unit, currencies).pattern
    paid = [
        each for each in known_to(game.viewer(seat), game.all_transfers()) if each.unit == unit and each.round
    ]
    shown = paid[-1].round if paid else game.round
    title = (
        f"{titled(unit)} paid in {definition.round_name} {shown}: from sources, between players, and to sinks"
    )
    graph: nx.DiGraph[Any] = nx.DiGraph(title=title)
    for place, name in enumerate(game.names):
        graph.add_node(place, seat=place, label=name, role="player", layer=1)
    totals: Counter[Any] = Counter()
    for transfer in paid:
        name = definition.flows.get(transfer.rule, transfer.rule)
        source = ("source", name) if transfer.source == BANK else transfer.source
        target = ("sink", name) if transfer.target == BANK else transfer.target
        for node in (source, target):
            if isinstance(node, tuple):
                graph.add_node(node, label=name, role=node[0], **_ENDS[node[0]])
            elif isinstance(node, str):
                graph.add_node(node, label=holder_name(node, game.names), role="pool", layer=1)
        if transfer.round == shown and source != target:
            totals.update(dict.fromkeys([source, target], transfer.amount))
            edge = graph.get_edge_data(source, target, {"weight": 0, "purposes": ()})
            weight, purposes = (
                edge["weight"] + transfer.amount,
                tuple(dict.fromkeys([*edge["purposes"], name])),
            )
            graph.add_edge(source, target, weight=weight, label=amount(weight, pattern), purposes=purposes)
    for node, total in totals.items():
        if isinstance(node, tuple):
            graph.nodes[node]["label"] += f"\n{amount(total, pattern)}"
    return graph
