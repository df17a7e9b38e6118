"""Archideck's networkx graphs: what each card is made of, and which random cards do well together."""

from __future__ import annotations

from itertools import combinations, pairwise
from math import sqrt
from statistics import fmean
from typing import Any, NamedTuple

import networkx as nx

from ...drawing.palette import BLUE, GREEN, PURPLE, RED
from ...engine import HomegamesError
from ...engine.errors import unknown
from .. import seat_option
from .art import MATERIAL_COLOURS, colour
from .components import JUNK, MATERIAL, MATERIALS, PRODUCTION, TOOLKIT, Card
from .prices import in_force, stands_in
from .state import Street
from .topics import stack_spot
from .trials import shopping_trials

UPGRADE, BY_TOOLKIT = "upgrade", "upgrade with a Toolkit"
FEW_GAMES = 100


class Route(NamedTuple):
    """The cards to get one after another, and the units that they cost in all."""

    cards: tuple[str, ...]
    units: int

    def __str__(self) -> str:
        return f"{' → '.join(self.cards)}: {self.units} units"


def recipes(view: Street, toolkit: bool | None = None) -> nx.DiGraph[str]:
    """R19, R21, R25, G2: an edge into each card left in the supply, weighted by its cost, from what it takes.

    Toolkit edges are there if its stack is, or if `toolkit` says so. They leave out materials, Rubble, and any card
    that is worth as much as the upgrade.
    """
    if toolkit is None:
        toolkit = any(card.effect is TOOLKIT for card in view.extras)
    graph: nx.DiGraph[str] = nx.DiGraph(title="What each card is made of", height=500)
    viewer = seat_option(view, None, "viewer")
    cards = {name: in_force(view, viewer, name) for name, card in view.cards.items() if card.kind is not JUNK}
    for card in sorted(cards.values(), key=_height):
        name, layer = card.name, 0 if card.kind is MATERIAL else card.level or -1
        facts = {"cost": card.cost, "points": card.points, "left": view.supply[name], "level": card.level}
        graph.add_node(name, label=name, layer=layer, spot=stack_spot(name), colour=colour(card), **facts)
    for name, card in cards.items():
        if not view.supply[name]:
            continue
        for material in card.needs:
            graph.add_edge(material, name, weight=card.cost, colour=MATERIAL_COLOURS[material])
        if card.below:
            others = _stand_ins(view, card) if toolkit else []
            graph.add_edges_from(
                ((one, name) for one in others), kind=BY_TOOLKIT, weight=card.cost, colour=PURPLE
            )
            graph.add_edge(card.below, name, kind=UPGRADE, weight=card.cost, colour=BLUE)
    return graph


def _height(card: Card) -> float:
    """Where a card goes in its column, so that few edges cross."""
    if card.level:
        return card.kind is PRODUCTION
    return fmean(MATERIALS.index(name) for name in card.needs or (card.name,))


def _stand_ins(view: Street, upgrade: Card) -> list[str]:
    return [
        name
        for name, card in view.cards.items()
        if card.kind not in (MATERIAL, JUNK)
        and card.points < upgrade.points
        and stands_in(view, card, upgrade)
    ]


def cheapest(graph: nx.DiGraph[str], card: str) -> Route:
    """The shortest path to a card in the `recipes`. Playing the cards, and any Toolkit, cost extra."""
    if card not in graph or card in MATERIALS:
        raise HomegamesError(
            unknown("card to build", card, [name for name in graph if name not in MATERIALS])
        )

    def length(source: str, target: str, edge: dict[str, Any]) -> int | None:
        outright = graph.nodes[target]["level"] <= 1  # G9
        return edge["weight"] if outright or source not in MATERIALS else None

    try:
        path = nx.multi_source_dijkstra_path(graph, MATERIALS, weight=length)[card]
    except KeyError:
        raise HomegamesError(f"A stack on the way to {card} has run out.") from None
    return Route(tuple(path[1:]), sum(graph.edges[edge]["weight"] for edge in pairwise(path)))


def synergy(view: Street, games: int = 2, seed: int = 1) -> nx.Graph[str]:
    """This table's random cards, in new games between bots that each want a random few of them.

    An edge's `change` is the win rate of those who bought both cards, less a fair share, and `error` is the
    standard error that luck alone would give it. It takes hundreds of `games` to tell much.
    """
    results, fair = shopping_trials(view, games, seed), 1 / len(view.seats)
    graph: nx.Graph[str] = nx.Graph(
        title=f"Change in win rate with both cards, over {games} games"
        + (": too few to trust" if games < FEW_GAMES else "")
    )
    graph.add_nodes_from(
        (card.name, {"colour": colour(card), "spot": stack_spot(card.name)}) for card in view.extras
    )
    for pair in combinations([card.name for card in view.extras], 2):
        if shares := [result.share for result in results if result.bought.issuperset(pair)]:
            change = fmean(shares) - fair
            graph.add_edge(
                *pair,
                change=change,
                error=sqrt(fair * (1 - fair) / len(shares)),
                buyers=len(shares),
                weight=abs(change),
                kind="wins more" if change > 0 else "wins no more",
                colour=GREEN if change > 0 else RED,
            )
    return graph


GRAPHS = {graph.__name__: graph for graph in (recipes, synergy)}
