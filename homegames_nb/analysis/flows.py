"""Who has paid whom."""

from __future__ import annotations

from collections.abc import Iterable

import networkx as nx

from ..engine import Holder
from ..engine.journal import Transfer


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
