"""Rattlesnake Rally's networkx graphs: the routes of a leg, parts matched to branches, and who pays whom."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

import networkx as nx

from ...analysis.flows import flow_graph
from ...drawing.palette import GREEN, GREY, RED
from ...engine import BANK, Holder, HomegamesError
from ...engine.errors import unknown
from ...engine.wording import counted, listed
from .. import seat_option, with_seats
from .art import COLOURS
from .components import NAMES, PARTS, Part, Pick, TrackCard
from .state import Rally, flags_alone, legal_picks, push_time, route_time
from .topics import branch_spot, route_spot

MOST_ROWS = 5  # Of the best routes, so that each has room for its labels.


class Fork(NamedTuple):
    """Where a branch begins, and the parts left that can still be used."""

    branch: int
    parts: tuple[Part, ...]


class Road(NamedTuple):
    """A route out of a fork. One with no part is a push."""

    fork: Fork
    part: Part | None


class Drive(NamedTuple):
    """One way through the branches ahead, with the flags that it wins if no rival is in the way."""

    time: int
    flags: int
    parts: tuple[Part | None, ...]

    def __str__(self) -> str:
        way = ", ".join(NAMES[part] if part else "push" for part in self.parts)
        return f"{way}: time {self.time}, {counted(self.flags, 'flag')}"


def part_named(name: object) -> Part:
    if not isinstance(name, str) or name.lower() not in PARTS:
        raise HomegamesError(unknown("part", name, [str(part) for part in PARTS]))
    return Part(name.lower())


def driver_of(view: Rally, driver: int | None) -> int:
    """The seat asked for: by default the viewer's, or else the customer's, or else seat 0."""
    return seat_option(view, driver, "driver", view.customer or 0)


def hand_of(view: Rally, driver: int | None, parts: Iterable[str] | None) -> list[Part]:
    """The given parts, or what the viewer knows of the driver's Buggy."""
    if parts is None:
        return sorted(view.buggies[driver_of(view, driver)].visible())
    if isinstance(parts, str) or not isinstance(parts, Iterable):
        raise HomegamesError(f"Give parts as a list, such as ['engine', 'tires'], not {parts!r}.")
    return sorted(map(part_named, parts))


def _fits(card: TrackCard, part: Part) -> bool:
    return any(route.part == part for route in card.routes)


def routes(view: Rally, driver: int | None = None, parts: Iterable[str] | None = None) -> nx.DiGraph[Any]:
    """Every way that a hand can drive the rest of the leg, at one card a branch. Edges have "time" and "flags"."""
    start = _fork(view, view.branch, hand_of(view, driver, parts))
    seat, finish = driver_of(view, driver), Fork(len(view.leg), ())
    graph: nx.DiGraph[Any] = nx.DiGraph(
        title="The roads that this hand can drive", start=start, finish=finish
    )
    graph.add_node(start, layer=0, label="Start", colour=GREY)
    forks = [start]
    for layer, card in enumerate(view.ahead):
        onward = [
            after for fork in forks for after in _add_roads(graph, view, seat, card, fork, 2 * layer + 1)
        ]
        forks = list(dict.fromkeys(onward))
    graph.nodes[finish].update(label="Finish", name="Finish", size=1)
    graph.graph["height"] = 160 + 22 * max(map(len, nx.topological_generations(graph)))
    for edge in nx.utils.pairwise(_fastest_path(graph)):
        graph.edges[edge].update(kind="fastest", colour=GREEN, weight=3)
    return graph


def _fork(view: Rally, branch: int, hand: Sequence[Part]) -> Fork:
    """Cards beyond one for each branch that they fit make no difference, so such hands share a fork."""
    useful = {part: sum(_fits(card, part) for card in view.leg[branch:]) for part in sorted(PARTS)}
    return Fork(
        branch, tuple(part for part, most in useful.items() for _ in range(min(most, hand.count(part))))
    )


def _add_roads(
    graph: nx.DiGraph[Any], view: Rally, seat: int, card: TrackCard, fork: Fork, layer: int
) -> list[Fork]:
    """Add the roads out of a fork, and return the forks that they lead to."""
    legal = legal_picks(view, seat, card, fork.parts)
    ways: list[tuple[Part | None, int, int]] = [
        (route.part, route_time(view, route, 1), flags_alone(view, seat, route))
        for route in card.routes
        if route.part in fork.parts and Pick(route.part, 1) in legal
    ]
    if not ways or None in legal:
        ways.append((None, push_time(view, card), 0))
    onward = []
    for part, time, flags in ways:
        left = list(fork.parts)
        if part:
            left.remove(part)
        road, after = Road(fork, part), _fork(view, fork.branch + 1, left)
        look = _look(view, fork.branch, part)
        name = f"{look['name']}: time {time}, {counted(flags, 'flag')}"
        graph.add_node(road, **look | {"layer": layer, "label": "", "name": name, "size": 0.8})
        graph.add_node(
            after,
            layer=layer + 1,
            label="",
            name="A fork",
            size=0.5,
            colour=GREY,
            left=listed(after.parts) or "nothing of use",
        )
        graph.add_edge(
            fork, road, time=time, flags=flags, kind=look["label"], colour=look["colour"], spot=look["spot"]
        )
        graph.add_edge(road, after, time=0, flags=0)
        onward.append(after)
    return onward


def _look(view: Rally, branch: int, part: Part | None) -> dict[str, Any]:
    """How a route, or a push, is drawn as a node."""
    label = NAMES[part] if part else "Push"
    return {
        "label": label,
        "name": f"{label} at {view.leg[branch]}",
        "colour": COLOURS[part] if part else RED,
        "spot": route_spot(branch, part) if part else branch_spot(branch),
    }


def _drive(graph: nx.DiGraph[Any], path: list[Any]) -> Drive:
    time, flags = (int(nx.path_weight(graph, path, total)) for total in ("time", "flags"))
    return Drive(time, flags, tuple(node.part for node in path if isinstance(node, Road)))


def _fastest_path(graph: nx.DiGraph[Any]) -> list[Any]:
    backwards = nx.is_negatively_weighted(graph, weight="time")  # A house rule may give time back.
    method = "bellman-ford" if backwards else "dijkstra"
    return list(nx.shortest_path(graph, graph.graph["start"], graph.graph["finish"], "time", method))


def fastest(graph: nx.DiGraph[Any]) -> Drive:
    """The shortest path, by time, through a graph of `routes`."""
    return _drive(graph, _fastest_path(graph))


def drives(graph: nx.DiGraph[Any]) -> list[Drive]:
    """Every path through a graph of `routes`, the fastest first and then the richest."""
    found = [
        _drive(graph, path)
        for path in nx.all_simple_paths(graph, graph.graph["start"], graph.graph["finish"])
    ]
    return sorted(found, key=lambda drive: (drive.time, -drive.flags))


def frontier(graph: nx.DiGraph[Any]) -> list[Drive]:
    """The drives that win more flags than any faster one."""
    best: list[Drive] = []
    for drive in drives(graph):
        if not best or drive.flags > best[-1].flags:
            best.append(drive)
    return best


def best_routes(
    view: Rally, driver: int | None = None, parts: Iterable[str] | None = None
) -> nx.Graph[tuple[int, int]]:
    """A row for each of a few drives along the `frontier`, from the fastest to the richest.

    A node is (row, branch). Row 0 names the branches, and each other row ends in its totals.
    """
    best, finish = frontier(routes(view, driver, parts)) if view.ahead else [], len(view.leg)
    if len(best) > MOST_ROWS:
        best = [best[round(row * (len(best) - 1) / (MOST_ROWS - 1))] for row in range(MOST_ROWS)]
    title = "This hand's best routes, from fastest to richest, if no rival is in the way"
    graph: nx.Graph[tuple[int, int]] = nx.Graph(title=title, height=180 + 50 * len(best))
    for row, drive in enumerate(best, 1):
        looks = {branch: _look(view, branch, part) for branch, part in enumerate(drive.parts, view.branch)}
        spots, totals = (
            [look["spot"] for look in looks.values()],
            f"{counted(drive.flags, 'flag')}, time {drive.time}",
        )
        looks[finish] = {"label": totals, "name": str(drive), "colour": GREEN, "spot": spots}
        for branch, look in looks.items():
            graph.add_node((row, branch), **look, pos=(3 * branch, -row), size=0.6)
        nx.add_path(graph, [(row, branch) for branch in looks], spot=spots)
    for branch, card in enumerate(view.ahead, view.branch):
        graph.add_node(
            (0, branch), label=card.name, colour=GREY, pos=(3 * branch, 0), size=0.3, spot=branch_spot(branch)
        )
    if best:  # A little beyond the last column, which leaves room for the totals' long labels.
        graph.add_node((0, finish), label="Finish", colour=GREY, pos=(3 * finish + 0.4, 0), size=0.3)
    return graph


def matching(
    view: Rally, driver: int | None = None, parts: Iterable[str] | None = None
) -> nx.Graph[Hashable]:
    """Buggy cards joined to the branches that they fit, with a maximum matching marked.

    The graph's "pushes" counts the branches left without a card, "missing" lists the parts that would
    fill one, and "shown" those of them that the Mechanic is showing.
    """
    hand = hand_of(view, driver, parts)
    graph, matched = _matched(view, hand)
    driven = len(matched)
    missing = tuple(part for part in PARTS if len(_matched(view, [*hand, part])[1]) > driven)
    for card in view.ahead:
        if card.name not in matched:
            graph.nodes[card.name].update(colour=RED, label=f"{card}: push")
    for edge in matched.items():
        graph.edges[edge].update(kind="matched", colour=GREEN, weight=3)
    needs = f"needs {listed((NAMES[part] for part in missing), 'or')}" if missing else "can finish the leg"
    graph.graph.update(
        title=f"This hand {needs}",
        pushes=len(view.ahead) - driven,
        missing=missing,
        shown=tuple(part for part in missing if part in view.shown),
    )
    return graph


def _matched(view: Rally, hand: Sequence[Part]) -> tuple[nx.Graph[Hashable], dict[str, Hashable]]:
    """Cards are the nodes 0, 1, 2..., and branches go by name."""
    graph: nx.Graph[Hashable] = nx.Graph()
    for place, part in enumerate(hand):
        graph.add_node(place, layer=0, bipartite=0, label=NAMES[part], colour=COLOURS[part])
    for branch, card in enumerate(view.ahead, view.branch):
        graph.add_node(card.name, layer=1, bipartite=1, colour=GREY, spot=branch_spot(branch))
        graph.add_edges_from((place, card.name) for place, part in enumerate(hand) if _fits(card, part))
    pairs = nx.bipartite.hopcroft_karp_matching(graph, range(len(hand)))
    return graph, {card.name: pairs[card.name] for card in view.ahead if card.name in pairs}


def payments(view: Rally) -> nx.DiGraph[Holder]:
    """The cash paid since the set-up. An edge's "kind" says what for."""
    paid = (one for one in view.transfers() if one.unit == "cash" and one.rule != "R5")
    graph = flow_graph(paid, [*view.seats, BANK])
    graph.graph["title"] = "Who has paid whom"
    graph.add_node(BANK, label="Bank", colour=GREY)
    with_seats(graph, view)
    for source, target, edge in graph.edges(data=True):
        kind = "time bonuses" if source == BANK else "parts from the bank" if target == BANK else "deals"
        edge.update(kind=kind, label=f"${edge['weight']}")
    return graph


GRAPHS = {"best_routes": best_routes, "routes": routes, "matching": matching, "payments": payments}
