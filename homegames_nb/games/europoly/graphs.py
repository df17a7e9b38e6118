"""Europoly's graphs, each a function of a view."""

from __future__ import annotations

from collections.abc import Hashable
from math import cos, pi, sin

import networkx as nx

from ...analysis import flow_graph
from ...drawing.palette import GREEN, GREY, RED
from ...engine import Holder
from .. import with_seats
from .art import PAINT
from .chain import chain
from .limits import exposed_shares, hotel_shares
from .state import Europoly
from .topics import euros

HOTEL_COLOURS = {"built": GREEN, "open": GREY, "blocked": RED}


def rent_flows(view: Europoly) -> nx.DiGraph[Holder]:
    """Who has paid rent to whom. A node's "cash" says how near that player is to bankruptcy."""
    graph = flow_graph((transfer for transfer in view.transfers() if transfer.rule == "R19"), view.seats)
    graph.graph["title"] = "Rent paid so far"
    for seat in view.seats:
        cash, angle = view.cash[seat], pi * (1 - (2 * seat + 1) / len(view.seats))
        graph.add_node(
            seat,
            seat=seat,
            cash=cash,
            pos=(1.7 * cos(angle), sin(angle)),
            label=f"{view.names[seat]}\n{euros(cash)} left",
        )
    for _, _, edge in graph.edges(data=True):
        edge["label"] = euros(edge["weight"])
    return graph


def shareholders(view: Europoly) -> nx.Graph[Hashable]:
    """Players and properties, joined by shares. An edge's "kind" says if a hotel is built, open or blocked."""
    graph: nx.Graph[Hashable] = nx.Graph(title="Who holds what, and whose hotels are still possible")
    with_seats(graph, view, layer=0, bipartite=0)
    for property, listed in enumerate(view.tables.properties):
        graph.add_node(listed.city, colour=PAINT[listed.colour], label=str(listed), layer=1, bipartite=1)
        for seat in view.seats:
            if holding := view.holdings[seat].get(property):
                kind = (
                    "built" if holding.hotels else "blocked" if _shortfall(view, seat, property) else "open"
                )
                graph.add_edge(
                    seat, listed.city, weight=holding.shares, kind=f"hotel {kind}", colour=HOTEL_COLOURS[kind]
                )
    return graph


def blocks(view: Europoly) -> nx.DiGraph[Hashable]:
    """From a rival's shares to each hotel in whose way they stand, where one takeover would clear it."""
    graph: nx.DiGraph[Hashable] = nx.DiGraph(title="Shares that block a hotel: one takeover would free it")
    for property, listed in enumerate(view.tables.properties):
        holders = [seat for seat in view.seats if property in view.holdings[seat]]
        for seat in (seat for seat in holders if _shortfall(view, seat, property) == 1):
            for _, rival, _ in exposed_shares(view, seat, property):
                share, hotel = ("share", rival, listed.city), ("hotel", seat, listed.city)
                graph.add_node(
                    share, seat=rival, layer=0, label=f"{view.names[rival]}'s share of {listed.city}"
                )
                graph.add_node(hotel, seat=seat, layer=1, label=f"{view.names[seat]}'s hotel in {listed}")
                graph.add_edge(share, hotel)
    return graph


def _shortfall(view: Europoly, seat: int, property: int) -> int:
    """How many shares the seat would still lack for a hotel after buying every unsold one."""
    return max(0, hotel_shares(view) - view.holding(seat, property).shares - view.unsold(property))


GRAPHS = {"board": chain, "rent": rent_flows, "shares": shareholders, "blocks": blocks}
