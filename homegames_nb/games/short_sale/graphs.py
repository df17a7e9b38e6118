"""Short Sale's graphs: the city with the best tour of it, and who raises the value of whose homes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

import networkx as nx

from ...drawing.palette import GREEN, GREY, ORANGE, seat_colour
from ...engine import HomegamesError
from ...engine.answers import whole
from ...engine.errors import unknown
from ...engine.wording import counted, dollars
from .board import STOPS
from .components import (
    BORROW,
    BUY,
    DISTRICTS,
    LET,
    PLACES,
    REGISTER,
    RENOVATE,
    REPAY,
    SHOP,
    THE_AUCTION,
    THE_BANK,
    THE_STORE,
    Verb,
)
from .estimates import best_yield
from .hours import action_hours, roads
from .state import UNSOLD, Homewood, renovation
from .topics import place_spot

MOST_ERRANDS = 7
ROAD = "road, 1 h unless marked"
FIXED = {BORROW: THE_BANK, REPAY: THE_BANK, SHOP: THE_STORE, REGISTER: THE_AUCTION}
IN_A_DISTRICT = (BUY, LET, RENOVATE)

Wish = str | tuple[str, str]  # "shop", or ("buy", "F").


class Errand(NamedTuple):
    verb: Verb
    place: str
    hours: int

    def __repr__(self) -> str:
        return f"{self.verb} at {self.place}"

    def waits_for(self, other: Errand) -> bool:
        """Materials come before the work, and a purchase before anything else in its district."""
        if other.verb is BUY:
            return self.verb is not BUY and self.place == other.place
        return self.verb is RENOVATE and other.verb is SHOP


class Tour(NamedTuple):
    errands: tuple[Errand, ...]  # In order.
    route: tuple[str, ...]  # Every place on the way, from where the pawn stands.
    hours: int  # Travel and errands together.
    left_out: tuple[Errand, ...]


def city(view: Homewood, errands: Iterable[Wish] | None = None, hours: int | None = None) -> nx.Graph[str]:
    """G8: places, and roads whose "weight" is in hours. The graph's "tour" is the viewer's best one."""
    seat = view.seat if view.seat in view.seats else (view.waiting or view.order)[0]
    budget = view.hours[seat] if hours is None else whole(hours)
    if budget is None or budget < 0:
        raise HomegamesError(f"The hours must be a whole number, 0 or more, not {hours!r}.")
    graph: nx.Graph[str] = nx.Graph(height=380)
    for place, (x, y) in enumerate(STOPS):
        graph.add_node(
            PLACES[place],
            pos=(1.7 * x, -y),
            label=view.tables.names[place],
            colour=GREY,
            spot=place_spot(place),
        )
    for start, end, length in roads(view):
        label = f"{length} h" if length != 1 else ""
        graph.add_edge(PLACES[start], PLACES[end], weight=length, kind=ROAD, colour=GREY, label=label)
    wishes = _likely_wishes(view, seat) if errands is None else errands
    tour = best_tour(graph, PLACES[view.pawns[seat]], [_errand(view, seat, wish) for wish in wishes], budget)
    for road in pairwise(tour.route):
        graph.edges[road].update(kind="the tour", colour=ORANGE)
    graph.nodes[tour.route[0]]["seat"] = seat
    for number, errand in enumerate(tour.errands, 1):
        graph.nodes[errand.place]["label"] += f"\n{number}. {errand.verb}"
        graph.nodes[errand.place]["colour"] = GREEN
    done = f"{len(tour.errands)} of {counted(len(tour.errands + tour.left_out), 'errand')}"
    graph.graph.update(
        tour=tour, title=f"{view.names[seat]}'s best tour: {done} in {tour.hours} of {budget} hours"
    )
    return graph


def best_tour(graph: nx.Graph[str], start: str, errands: list[Errand], hours: int) -> Tour:
    """The most errands that fit in the hours, done in the quickest order. A tour need not return."""
    if len(errands) > MOST_ERRANDS:
        raise HomegamesError(f"Every order is tried, so give at most {MOST_ERRANDS} errands.")
    travel = dict(nx.all_pairs_dijkstra_path_length(graph))

    def tours(done: tuple[Errand, ...], left: tuple[Errand, ...], spent: int) -> Iterator[Tour]:
        yield Tour(done, (), spent, left)
        for number, errand in enumerate(left):
            total = spent + int(travel[done[-1].place if done else start][errand.place]) + errand.hours
            if total <= hours and not any(map(errand.waits_for, left)):
                yield from tours((*done, errand), left[:number] + left[number + 1 :], total)

    best = min(tours((), tuple(errands), 0), key=lambda tour: (len(tour.left_out), tour.hours))
    legs = pairwise([start, *(errand.place for errand in best.errands)])
    return best._replace(
        route=(start, *(place for leg in legs for place in nx.dijkstra_path(graph, *leg)[1:]))
    )


def _errand(view: Homewood, seat: int, wish: Wish) -> Errand:
    name, *where = wish if isinstance(wish, tuple | list) and wish else (wish,)
    if name not in (verbs := (*IN_A_DISTRICT, *FIXED)):
        raise HomegamesError(unknown("errand", name, map(str, verbs)))
    verb = Verb(name)
    if verb in FIXED:
        return Errand(verb, PLACES[FIXED[verb]], action_hours(view, seat, verb))
    if len(where) != 1 or where[0] not in PLACES[: len(DISTRICTS)]:
        raise HomegamesError(f"Give the district, from A to F, as in ('{verb}', 'F'), not {wish!r}.")
    if verb is RENOVATE:
        works = range(len(view.tables.renovations))
        return Errand(verb, where[0], min(renovation(view, work).hours for work in works))
    return Errand(verb, where[0], action_hours(view, seat, verb))


def _likely_wishes(view: Homewood, seat: int) -> list[Wish]:
    """Buy and let the bank's best yield, let empty homes, renovate the dearest, and call at the Bank."""
    letters, homes = [home.district for home in view.tables.homes], view.owned[seat]
    wishes: list[Wish] = []
    if unsold := [home for home, owner in enumerate(view.owners) if owner == UNSOLD]:
        best = best_yield(view, seat, unsold)
        wishes += [("buy", letters[best]), ("let", letters[best])]
    wishes += [("let", letters[home]) for home in homes if view.renters[home] < view.tables.units[home]][:2]
    if homes:
        wishes += [] if view.materials[seat] else ["shop"]
        wishes.append(("renovate", letters[max(homes, key=view.bases.__getitem__)]))
        wishes.append("repay" if view.debt(seat) else "borrow")
    return wishes


def spillover(view: Homewood) -> nx.DiGraph[int]:
    """R11, R15: the value that one's purchases and renovations have added to another's homes.

    A node's "net" is what it got from rivals less what it gave them, so a free rider's is high. Only initials
    are written, inside the nodes, where no arrow can cross them.
    """
    graph: nx.DiGraph[int] = nx.DiGraph(title="Value added to rivals' homes")
    graph.add_nodes_from(view.seats)
    for giver, gifts in enumerate(view.spillover):
        for taker, gift in enumerate(gifts):
            if gift and taker != giver:
                words = f"{view.names[giver]} has added {dollars(gift)} to {view.names[taker]}'s homes"
                graph.add_edge(
                    giver,
                    taker,
                    weight=gift,
                    name=words,
                    kind=f"from {view.names[giver]}",
                    colour=seat_colour(giver),
                )
    for seat, node in graph.nodes(data=True):
        net = graph.in_degree(seat, weight="weight") - graph.out_degree(seat, weight="weight")
        angle = pi * (1 - (2 * seat + 1) / len(view.seats))
        node.update(seat=seat, pos=(1.7 * cos(angle), sin(angle)), net=net, own=view.spillover[seat][seat])
        node.update(
            label=_initials(view.names[seat]), name=f"{view.names[seat]}: net {dollars(net)}", size=1.6
        )
    rider = max(view.seats, key=lambda seat: graph.nodes[seat]["net"])
    if net := graph.nodes[rider]["net"]:
        graph.graph["title"] += f". {view.names[rider]} gains most, {dollars(net)} net"
    return graph


def _initials(name: str) -> str:
    words = name.split()
    return words[0][0] + words[-1][0] if len(words) > 1 else name[:2]


GRAPHS = {"city": city, "spillover": spillover}
