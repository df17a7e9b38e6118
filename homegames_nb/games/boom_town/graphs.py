"""Boom Town's networkx graphs: who has built where, who shares whose fortunes, and who wants what."""

from __future__ import annotations

from math import cos, pi, sin, sqrt
from typing import Any

import networkx as nx

from ...drawing.palette import BLUE, GREY, RED
from ...engine.wording import counted, signed
from .. import with_seats
from .state import Town, desirability
from .supposing import house_weights
from .topics import tile_spot, zone_spot


def _with_players(view: Town, title: str) -> nx.Graph[Any]:
    graph: nx.Graph[Any] = nx.Graph(title=title)
    return with_seats(graph, view, layer=0, bipartite=0)


def houses(view: Town) -> nx.Graph[Any]:
    """Players and zones, joined by houses. R19 makes a player's points the sum of weight times desirability."""
    graph = _with_players(view, "Who has houses where, and what a house is worth there")
    for name, zone in view.zones.items():
        worth = desirability(view, zone)
        graph.add_node(
            name,
            label=f"{name} {signed(worth)}",
            desirability=worth,
            layer=1,
            bipartite=1,
            colour=GREY,
            spot=zone_spot(name),
        )
        for seat in view.seats:
            if count := zone.houses.count(seat):
                words = f"{view.names[seat]} has {counted(count, 'house')} in {name}"
                graph.add_edge(seat, name, weight=count, name=words, spot=zone_spot(name))
    graph.graph["height"] = 140 + 45 * len(view.zones)
    return graph


def surplus(view: Town, seat: int) -> list[float]:
    """For each zone, the seat's houses less the table's average. Only this part of them can win the game."""
    weights = house_weights(view)
    held = [
        [weight * zone.houses.count(owner) for owner, weight in enumerate(weights[name])]
        for name, zone in view.zones.items()
    ]
    return [counts[seat] - sum(counts) / len(counts) for counts in held]


def alignment(view: Town, one: int, other: int) -> float:
    """From -1 to 1: how two seats' leads over the average move together, if zones rise and fall at random."""
    first, second = surplus(view, one), surplus(view, other)
    sizes = sqrt(sum(x * x for x in first) * sum(y * y for y in second))
    return sum(x * y for x, y in zip(first, second, strict=True)) / sizes if sizes else 0.0


def allies(view: Town) -> nx.Graph[Any]:
    """The `houses` graph projected onto the players, with an edge for every pair.

    `shared` counts the pairs of their houses that stand in one zone. Once the vote is in, `agreed` and
    `clashed` count the objections on which both voted, on one side or on opposite ones.
    """

    def shared(town: nx.Graph[Any], one: int, other: int) -> int:
        zones = nx.common_neighbors(town, one, other)
        return sum(town[one][zone]["weight"] * town[other][zone]["weight"] for zone in zones)

    projected = nx.bipartite.generic_weighted_projected_graph(houses(view), view.seats, shared)
    graph: nx.Graph[Any] = nx.complete_graph(view.seats)
    graph.graph["title"] = "Who shares whose fortunes, from −1 (opposed) to +1 (allied)"
    for seat in view.seats:
        angle = pi * (2 * seat + 1 - len(view.seats)) / len(view.seats)
        graph.add_node(seat, label=view.names[seat], seat=seat, pos=(1.6 * sin(angle), cos(angle)))
    votes = [objection.vote.cast for objection in view.objections.values() if objection.vote]
    for one, other, edge in graph.edges(data=True):
        together = alignment(view, one, other)
        edge.update(
            weight=together,
            shared=projected[one][other]["weight"] if projected.has_edge(one, other) else 0,
            label=f"{together:+.2f}".replace("-", "−"),
            kind="allied" if together > 0 else "opposed" if together else "unrelated",
            colour=BLUE if together > 0 else RED if together else GREY,
        )
        if votes:
            sides = [cast.get(one, 0) * cast.get(other, 0) for cast in votes]
            edge.update(agreed=sum(side > 0 for side in sides), clashed=sum(side < 0 for side in sides))
    return graph


def stakes(view: Town) -> nx.Graph[Any]:
    """Players and objections. An edge's weight is the points that the player has if the development stays.

    Before turn 7 there are no objections. After turn 8, edges have the `vote` cast, and objections a `total`.
    """
    graph = _with_players(
        view, "Points at stake on each objection" + ": there are none" * (not view.objections)
    )
    for name, objection in view.objections.items():
        zone, vote = view.zones[objection.zone], objection.vote
        graph.add_node(
            name,
            label=str(objection.tile),
            zone=zone.name,
            layer=1,
            bipartite=1,
            colour=GREY,
            size=0.7,
            spot=tile_spot(name),
        )
        if vote:
            fate = "demolished" if objection.tile in zone.demolished else "stays"
            graph.add_node(name, label=f"{objection.tile}: {fate}", total=vote.total)
        for seat, stake in enumerate(view.stakes(objection.tile, zone)):
            if stake:
                kind, colour = ("gains if it stays", BLUE) if stake > 0 else ("gains if it goes", RED)
                cast = {"vote": vote.cast.get(seat, 0)} if vote else {}
                words = f"{name} gives {view.names[seat]} {signed(stake)}"
                graph.add_edge(
                    seat,
                    name,
                    weight=stake,
                    name=words,
                    kind=kind,
                    colour=colour,
                    spot=tile_spot(name),
                    **cast,
                )
    graph.graph["height"] = 140 + 40 * max(len(view.objections), len(view.seats))
    return graph


GRAPHS = {graph.__name__: graph for graph in (houses, allies, stakes)}
