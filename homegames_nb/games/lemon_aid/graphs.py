"""Lemon Aid's networkx graphs: the best repairs, who needs whose cards, and who owes whom."""

from __future__ import annotations

from collections import Counter
from typing import Any, NamedTuple

import networkx as nx

from ...drawing.palette import GREEN, GREY, ORANGE, RED
from ...engine.wording import counted, listed
from .. import with_seats
from .components import FIXES, NAMES, REPAIRS, Repair
from .estimates import trust
from .state import Garage, promised
from .topics import record
from .worksheets import fixed


class Damage(NamedTuple):
    """All the dice on one car that the same card would fix."""

    seat: int
    repair: Repair


class Held(NamedTuple):
    """One card, as the auction left it. `place` counts along its holder's cards."""

    seat: int
    repair: Repair
    place: int


def _left_of(repair: Repair) -> float:
    """Each kind of repair has a strip of the picture, and each player a row."""
    return 3.5 * REPAIRS.index(repair)


def repairs(view: Garage) -> nx.Graph[Any]:
    """Damage joined to the cards that would fix it, in the latest turn whose bidding is over.

    An edge's "dice" is how many it would fix, and a maximum-weight matching is marked. The graph's "best"
    is that weight, "reached" the dice that the players have fixed, and "matching" the card for each damage.
    """
    sheet = view.worksheet
    graph: nx.Graph[Any] = nx.Graph()
    cards = [
        Held(seat, repair, place)
        for seat, held in enumerate(sheet.cards)
        for place, repair in enumerate(held)
    ]
    damages = {
        Damage(seat, repair): dice
        for seat, needs in enumerate(sheet.needs)
        for repair, dice in Counter(needs).items()
    }
    for damage in sorted(damages, key=lambda damage: damage.repair):
        seat, repair = damage
        done, words = repair in sheet.done[seat], f"{damages[damage]} {FIXES[repair].capitalize()}"
        graph.add_node(
            damage,
            pos=(_left_of(repair), -1.4 * seat),
            bipartite=0,
            seat=seat,
            spot=f"car-{seat}",
            fixed=done,
        )
        graph.nodes[damage].update(label=words + " ✓" * done, name=f"{view.names[seat]}'s car: {words}")
    for card in sorted(cards, key=lambda card: card.repair):
        name, x = NAMES[card.repair], _left_of(card.repair) + 1.4 + 0.3 * (card.place % 3)
        graph.add_node(card, pos=(x, -1.4 * card.seat), bipartite=1, seat=card.seat, size=0.7)
        graph.nodes[card].update(label=name, name=f"{name}, held by {view.names[card.seat]}")
        for damage, dice in damages.items():
            if damage.repair is card.repair:
                # Of equally good matchings, prefer the nearest to what happened, and then the fewest deals.
                merit = 10_000 * dice + 100 * graph.nodes[damage]["fixed"] + (damage.seat == card.seat)
                graph.add_edge(damage, card, dice=dice, merit=merit, kind="would fit", colour=GREY, weight=1)
    pairs = nx.max_weight_matching(graph, weight="merit")
    matching = dict(sorted(pair if pair[0] in damages else pair[::-1] for pair in pairs))
    for damage, card in matching.items():
        kind, colour = (
            ("best, and done", GREEN) if graph.nodes[damage]["fixed"] else ("best, but missed", RED)
        )
        graph.edges[damage, card].update(kind=kind, colour=colour, weight=4)
    best, reached = sum(damages[damage] for damage in matching), fixed(sheet)
    title = f"Turn {sheet.turn}: the cards could fix {counted(best, 'die', 'dice')}, and the players fixed {reached}"
    graph.graph.update(
        title=title if sheet.needs else "No bidding has ended yet",
        best=best,
        reached=reached,
        matching=matching,
    )
    return graph


def needs(view: Garage) -> nx.DiGraph[int]:
    """An edge from each player to those who hold a spare card that the player could use, with those "cards".

    A spare is a card that its holder cannot use this turn. An edge in a cycle is a "swap" that costs no VP.
    """
    graph = _players(view, "Who needs whose spare cards")
    for holder in view.seats:
        spare = Counter(view.spares(holder)) - Counter(view.usable(holder))
        for seat in view.seats:
            lacking = set(view.needs(seat)) - set(view.spares(seat))
            if cards := tuple(repair for repair in spare if repair in lacking):
                graph.add_edge(
                    seat,
                    holder,
                    cards=cards,
                    label=listed((NAMES[card] for card in cards), "or"),
                    spot=f"car-{holder}",
                )
    ring = {
        seat: number for number, seats in enumerate(nx.strongly_connected_components(graph)) for seat in seats
    }
    for seat, holder, edge in graph.edges(data=True):
        kind, colour = ("swap", GREEN) if ring[seat] == ring[holder] else ("must be paid for", ORANGE)
        edge.update(kind=kind, colour=colour)
    return graph


def favours(view: Garage) -> nx.DiGraph[int]:
    """An edge from each debtor to each creditor, with the open "promises". A node has the bots' "trust" in it."""
    graph = _players(view, "Who owes whom a favour")
    for seat in view.seats:
        label = f"{view.names[seat]}\n{record(view, seat)}"
        graph.nodes[seat].update(label=label, trust=trust(view.kept[seat], view.broken[seat]))
    for debtor, creditor, _, _ in view.favours:
        promises = tuple(one.promise for one in view.favours if one[:2] == (debtor, creditor))
        graph.add_edge(debtor, creditor, promises=promises, label=listed(map(promised, promises)))
    return graph


def _players(view: Garage, title: str) -> nx.DiGraph[int]:
    graph: nx.DiGraph[int] = nx.DiGraph(title=title)
    return with_seats(graph, view)


GRAPHS = {"repairs": repairs, "needs": needs, "favours": favours}
