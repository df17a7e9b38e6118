"""Renovation Ninjas' networkx graphs: a job's Markov chain, and who could sell what to whom."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations
from typing import Any

import networkx as nx

from ...analysis.markov import lumped
from ...drawing.palette import BLUE, GREEN, GREY, ORANGE, RED, SKY
from ...engine.wording import counted
from .. import seat_option, with_seats
from .chain import FINISHED, FIRED, QUIT, STUCK, Node, Stage, job_chain, job_of
from .components import FloorPlan, Permit
from .estimates import Appraisal
from .state import WORKING, Site, Status
from .terms import loose_plans, permitted, suits

END_COLOURS = {FINISHED: GREEN, FIRED: RED, QUIT: ORANGE, STUCK: GREY}
END_PLACES = {FINISHED: (0.4, 2.4), FIRED: (-2.4, -0.2), QUIT: (0.4, 0), STUCK: (0.4, 0)}
RARE = 0.02  # An edge less likely than this has no label.
ACT_COLOURS = {"build": SKY, "depot": ORANGE, "treat": GREEN}


def job(
    view: Site,
    contractor: int | None = None,
    skill: int | None = None,
    satisfaction: int | None = None,
    spares: int = 0,
    treats: bool = True,
) -> nx.DiGraph[Any]:
    """R25-R34: the rest of a seat's job, if no rival interferes and the cash holds out."""
    task = job_of(view, contractor, skill=skill, satisfaction=satisfaction, spares=spares, treats=treats)
    graph, name = job_chain(view, task), view.names[seat_option(view, contractor, "contractor")]
    graph.graph["title"] = (
        f"{name} builds {task.plan.name}: skill {task.plan.skill} against {task.worker.skill}"
    )
    for node, facts in graph.nodes(data=True):
        if isinstance(node, Stage):
            place = (
                -1.6 * node.left - 0.12 * node.stock,
                0.8 * node.satisfaction + 0.1 * node.happiness + 0.03 * node.luck,
            )
            facts.update(node._asdict(), name=_in_words(node.left, node.satisfaction), label="", size=0.6)
            facts.update(pos=place, colour=ACT_COLOURS.get(facts.get("act", ""), GREY))
    if isinstance(task.start, Stage):
        graph.nodes[task.start].update(label="Now", size=1.2)
    _finish(graph, view, task.seat)
    return graph


def job_summary(view: Site, contractor: int | None = None, **options: Any) -> nx.DiGraph[Any]:
    """The same chain with a node for each pair of pieces left and satisfaction. It takes `job`'s options."""
    whole = job(view, contractor, **options)
    start = whole.graph["start"]
    graph: nx.DiGraph[Any] = lumped(whole, start, _corner)
    graph.graph.update(whole.graph, start=_corner(start), height=480)
    for node, facts in graph.nodes(data=True):
        if not isinstance(node, str):
            left, hearts = node
            top, first = hearts == start.satisfaction, left == start.left
            label = ", ".join([f"{left} to build"] * top + [f"♥ {hearts}"] * first)
            facts.update(name=_in_words(left, hearts), label=label, pos=(-1.6 * left, 0.8 * hearts))
            facts.update(colour=BLUE if top and first else SKY, size=1.2 if top and first else 0.8)
    for source, after, edge in graph.edges(data=True):
        built = after == FINISHED or (not isinstance(after, str) and after[0] < source[0])
        edge.update(kind="a piece built" if built else "trouble", colour=GREEN if built else RED)
        edge["label"] = f"{edge['probability']:.0%}" if edge["probability"] >= RARE else ""
    _finish(graph, view, whole.graph["job"].seat)
    return graph


def _corner(node: Node) -> tuple[int, int] | str:
    return (node.left, node.satisfaction) if isinstance(node, Stage) else node


def _in_words(left: int, satisfaction: int) -> str:
    return f"{counted(left, 'piece')} to build, at satisfaction {satisfaction}"


def _finish(graph: nx.DiGraph[Any], view: Site, seat: int) -> None:
    """Finishing lies to the right of the stages, and the other ends below them. Each node lights the room."""
    for end in END_PLACES.keys() & graph:
        label = f"{end.capitalize()} {graph.graph[end]:.0%}"
        graph.nodes[end].update(label=label, pos=END_PLACES[end], colour=END_COLOURS[end])
    if view.contractors[seat].place is not None:
        for facts in graph.nodes.values():
            facts["spot"] = f"rival-{seat}"


def useful_plans(view: Site, seat: int) -> int:
    """R11: how many plans in the deck have the seat's style. All other plans lie face up."""
    held = [plan for contractor in view.contractors for plan in contractor.plans]
    deck = [plan for plan in view.tables.plans if plan not in held]
    if not view.contractors[seat].order:  # Any style will serve until the client is known.
        return sum(plan.style is view.tables.plans[0].style for plan in deck)
    return sum(suits(view, seat, plan) for plan in deck)


def useful_permits(view: Site, permit: Permit) -> int:
    """R18: how many of that permit are in the deck."""
    return view.tables.permits.count(permit) - sum(one.permits.count(permit) for one in view.contractors)


def _sales(view: Site, seller: int, buyer: int, plans: list[FloorPlan | None]) -> Iterator[tuple[float, str]]:
    """Each spare of the seller's that the buyer is looking for, after the mean draws that it would save."""
    owner, wanter, own, wanted = (
        view.contractors[seller],
        view.contractors[buyer],
        plans[seller],
        plans[buyer],
    )
    if wanter.status is not WORKING or owner.status is Status.FIRED or not wanter.order:
        return
    if not wanted:
        for plan in loose_plans(view, seller):
            if plan != own and suits(view, buyer, plan):
                yield (len(view.plans) + 1) / (useful_plans(view, buyer) + 1), plan.name
    elif not permitted(view, buyer, wanted):
        kept = bool(own and own.permit is wanted.permit and owner.status is WORKING)
        if owner.permits.count(wanted.permit) > kept:
            yield (
                (len(view.permits) + 1) / (useful_permits(view, wanted.permit) + 1),
                f"{wanted.permit} permit",
            )


def swaps(view: Site) -> nx.DiGraph[int]:
    """R14, R19: an edge from the holder of a spare plan or permit to a player who needs it.

    `graph.graph["best"]` has the sales that save the most draws, if each player sells once and buys once.
    """
    graph: nx.DiGraph[int] = nx.DiGraph(
        title="Who could sell what to whom, and the draws that it would save", height=440
    )
    with_seats(graph, view)
    plans = [Appraisal(view, seat).best_plan() for seat in view.seats]
    market: nx.Graph[tuple[str, int]] = nx.Graph()
    for seller, buyer in permutations(view.seats, 2):
        if sale := max(_sales(view, seller, buyer, plans), default=None):
            draws, card = sale
            graph.add_edge(seller, buyer, card=card, draws=draws, label=f"{card}: {draws:.1f} draws")
            market.add_edge(("seller", seller), ("buyer", buyer), weight=draws)
    pairs = map(dict, nx.max_weight_matching(market))
    graph.graph["best"] = sorted((pair["seller"], pair["buyer"]) for pair in pairs)
    return graph


GRAPHS = {graph.__name__: graph for graph in (job_summary, job, swaps)}
