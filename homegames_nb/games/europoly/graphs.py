"""Europoly's graphs, each a function of a view."""

from __future__ import annotations

from collections.abc import Hashable
from math import cos, pi, sin

import networkx as nx

from ...analysis import flow_graph, stationary
from ...drawing.palette import GREEN, GREY, RED
from ...engine import Holder
from ...engine.wording import counted
from .. import seat_option, with_seats
from .art import PAINT, field_colour, field_name
from .chain import chain, jails, rent_on
from .estimates import reaches
from .limits import dice_of, hotel_shares, takeovers_in
from .state import Europoly
from .topics import euros

HOTEL_COLOURS = {"built": GREEN, "open": GREY, "blocked": RED}


def odds(view: Europoly) -> nx.Graph[int]:
    """R15: the road ahead. The pawn is node 0, and each number of steps has the "chance" that a roll allows it."""
    seat = seat_option(view, None, "roller", view.active)
    name, pawn, rolls = view.names[seat], view.pawns[seat], reaches(view, dice_of(view, seat))
    graph: nx.Graph[int] = nx.Graph(
        title=f"{name}'s next roll: the chance that each field is in reach, and its rent", height=220
    )
    graph.add_node(0, seat=seat, label="Now", name=f"{name}'s pawn", pos=(0, 0), spot=f"field:{pawn}")
    for steps in sorted({steps for reach in rolls for steps in reach} - {0}):
        field = (pawn + steps) % len(view.tables.kinds)
        chance = sum(count for reach, count in rolls.items() if steps in reach) / rolls.total()
        rent = rent_on(view, field)
        cost = euros(rent) if rent else "jail" if jails(view, field) else ""
        graph.add_node(
            steps,
            label=f"{field_name(view, field)}\n{chance:.0%}\n{cost}".strip(),
            name=f"{counted(steps, 'step')} to {view.tables.names[field]}",
            colour=field_colour(view, field),
            pos=(steps, 0),
            spot=f"field:{field}",
            chance=chance,
            rent=rent,
        )
    nx.add_path(graph, list(graph), colour=GREY)
    return graph


def _on_an_arch(place: int, places: int) -> tuple[float, float]:
    """Edges come from under the arch, which leaves its outside clear for labels."""
    angle = pi * (1 - place / max(1, places - 1))
    return 1.5 * cos(angle), sin(angle)


def landings(view: Europoly, policy: str = "random", dice: int | None = None) -> nx.DiGraph[int]:
    """The `chain`, with each field sized by its long-run share of the "landings"."""
    graph = chain(view, policy, dice)
    graph.graph["height"] = 680
    graph.graph["title"] = f"Where pawns land, by the policy {policy!r}: bigger is more often"
    for field, share in stationary(graph).items():
        graph.nodes[field].update(landings=f"{share:.1%}", size=min(2, 0.8 * share * len(graph)))
    return graph


def _spots(view: Europoly, property: int) -> list[str]:
    """A property's place in the market, and its fields."""
    fields = [f"field:{field}" for field, sold in view.tables.sold_on.items() if sold == property]
    return [f"property:{property}", *fields]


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
    with_seats(graph, view, bipartite=0)
    for seat in view.seats:
        graph.nodes[seat]["pos"] = (2 * seat / (len(view.seats) - 1) - 1, -0.3)
    for property, listed in enumerate(view.tables.properties):
        graph.add_node(
            listed.city,
            colour=PAINT[listed.colour],
            name=str(listed),
            label=listed.city,
            pos=_on_an_arch(property, len(view.sold)),
            spot=_spots(view, property),
            bipartite=1,
        )
        for seat in view.seats:
            if holding := view.holdings[seat].get(property):
                kind = (
                    "built" if holding.hotels else "blocked" if _shortfall(view, seat, property) else "open"
                )
                graph.add_edge(
                    seat,
                    listed.city,
                    weight=holding.shares,
                    kind=f"hotel {kind}",
                    colour=HOTEL_COLOURS[kind],
                    spot=f"property:{property}",
                )
    return graph


def blocks(view: Europoly) -> nx.DiGraph[Hashable]:
    """From a rival's shares to each hotel in whose way they stand, where one takeover would clear it."""
    graph: nx.DiGraph[Hashable] = nx.DiGraph(title="Shares that block a hotel: one takeover would free it")
    for property, listed in enumerate(view.tables.properties):
        holders = [seat for seat in view.seats if property in view.holdings[seat]]
        for seat in (seat for seat in holders if _shortfall(view, seat, property) == 1):
            for _, rival, _ in takeovers_in(view, seat, property):
                share, hotel = ("share", rival, listed.city), ("hotel", seat, listed.city)
                blocker, builder, spots = view.names[rival], view.names[seat], _spots(view, property)
                graph.add_node(
                    share,
                    seat=rival,
                    layer=0,
                    label=f"{blocker} in {listed.city}",
                    name=f"{blocker}'s share of {listed}",
                    spot=spots,
                )
                graph.add_node(
                    hotel,
                    seat=seat,
                    layer=1,
                    label=f"{builder}'s hotel",
                    name=f"{builder}'s hotel in {listed}",
                    spot=spots,
                )
                graph.add_edge(share, hotel, spot=spots)
    return graph


def _shortfall(view: Europoly, seat: int, property: int) -> int:
    """How many shares the seat would still lack for a hotel after buying every unsold one."""
    return max(0, hotel_shares(view) - view.holding(seat, property).shares - view.unsold(property))


GRAPHS = {"odds": odds, "blocks": blocks, "shares": shareholders, "rent": rent_flows, "board": landings}
