"""One job as an absorbing Markov chain: each step is a roll, a trip to the depot or a treat."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean
from typing import Any, NamedTuple

import networkx as nx

from ...analysis.markov import expected_visits
from ...engine.answers import checked_whole
from .. import seat_option
from .components import FACES, DayKind, FloorPlan, Worker
from .estimates import Appraisal, piece_price, typical
from .state import WORKING, Act, Site, beads, paid, with_luck

FINISHED, FIRED, QUIT, STUCK = ENDS = ("finished", "fired", "quit", "stuck")


class Stage(NamedTuple):
    """A job part-way through."""

    left: int  # Pieces still to build.
    stock: int
    happiness: int
    satisfaction: int
    luck: int = 0  # What cards have added to the next roll.


Node = Stage | str


class Job(NamedTuple):
    """What is being built, by whom, and how the contractor goes about it."""

    plan: FloorPlan
    worker: Worker
    start: Node
    spares: int  # Bought on each trip, over the pieces left.
    treats: bool  # Whether a worker at 1 happiness is treated before anything that could upset them.

    def next_act(self, stage: Stage) -> Act:
        needed = with_luck(self.plan.skill - self.worker.skill, stage.luck)
        if self.treats and stage.happiness == 1 and (needed > 1 or not stage.stock):
            return Act.TREAT
        return Act.BUILD if stage.stock else Act.DEPOT


class Outcome(NamedTuple):
    """One way that a step can go."""

    chance: float
    stage: Stage
    cost: float = 0
    turns: float = 1
    bead: int = 0


def job_of(
    view: Site,
    contractor: int | None = None,
    *,
    skill: int | None = None,
    satisfaction: int | None = None,
    spares: int = 0,
    treats: bool = True,
) -> Job:
    """A seat's job as it stands, with the deck's middle plan or worker for any that it lacks."""
    seat = seat_option(view, contractor, "contractor")
    one, (usual_plan, usual_worker) = view.contractors[seat], typical(view.tables)
    plan = Appraisal(view, seat).best_plan() or usual_plan
    worker = one.worker or paid(usual_worker, view.settings)
    if skill is not None:
        worker = worker._replace(skill=checked_whole("skill", skill, range(10)))
    if satisfaction is None:
        satisfaction = one.satisfaction or view.tables.clients[0].satisfaction
    start = Stage(
        left=plan.pieces - len(one.built),
        stock=sum(one.stock[material] for material, left in one.lacking(plan).items() if left),
        happiness=one.happiness or worker.happiness,
        satisfaction=checked_whole("satisfaction", satisfaction, range(1, 13)),
        luck=one.luck,
    )
    spares = checked_whole("spares", spares, range(7))
    return Job(plan, worker, start if one.status is WORKING else one.status.value, spares, treats)


class Steps:
    """The rules' chances for one job. Cards with the same effect on it are taken together."""

    def __init__(self, view: Site, job: Job) -> None:
        self.job, self.settings, self.price = job, view.settings, piece_price(view.tables, job.plan)
        needed = job.plan.skill - job.worker.skill
        self.rolls = {luck: Counter(beads(view, with_luck(needed, luck))) for luck in (-1, 0, 1)}
        hazards, days = defaultdict(list), defaultdict(list)
        for hazard in view.tables.hazards:
            hazards[hazard.displeases, hazard.lost].append((hazard.fine, hazard.turns))
        for day in view.tables.days:
            if day.kind is DayKind.SABOTAGE:  # It falls on somebody else.
                days[False, 0, 0, 0].append(0)
            else:
                days[day.displeases, day.lost, day.roll, day.happiness].append(day.cash)
        self.hazards = [
            (len(cards) / len(view.tables.hazards), *effect, fmean(fines), fmean(turns))
            for effect, cards in hazards.items()
            for fines, turns in [zip(*cards, strict=True)]
        ]
        self.days = [
            (len(cash) / len(view.tables.days), *effect, fmean(cash)) for effect, cash in days.items()
        ]

    def outcomes(self, stage: Stage) -> Iterator[Outcome]:
        act = self.job.next_act(stage)
        if act is Act.TREAT:
            yield Outcome(1, stage._replace(happiness=2), self.settings.treat_price)
        else:
            yield from self.roll(stage) if act is Act.BUILD else self.trip(stage)

    def roll(self, stage: Stage) -> Iterator[Outcome]:
        """R25-R28, G13"""
        for bead, faces in self.rolls[stage.luck].items():
            after = stage._replace(left=stage.left - bool(bead), stock=stage.stock - 1, luck=0)
            outcome = Outcome(faces / FACES, after, bead=bead)
            yield from self.upset(outcome) if not bead and self.settings.failure_upsets else [outcome]

    def trip(self, stage: Stage) -> Iterator[Outcome]:
        """R22-R24, G8"""
        bought = stage.left + self.job.spares
        for chance, anger, lost, roll, cheer, cash in self.days:
            happiness = min(self.job.worker.happiness, stage.happiness + max(0, cheer))
            luck = max(-1, min(1, stage.luck + roll))
            after = Stage(stage.left, bought - lost, happiness, stage.satisfaction - anger, luck)
            outcome = Outcome(chance, after, bought * self.price - cash)
            yield from self.upset(outcome) if cheer < 0 and after.satisfaction else [outcome]

    def upset(self, before: Outcome) -> Iterator[Outcome]:
        """R34, G9"""
        left, stock, happiness, satisfaction, luck = before.stage
        for chance, anger, lost, fine, turns in self.hazards:
            after = Stage(left, max(0, stock - lost), happiness - 1, satisfaction - anger, luck)
            goes_on = isinstance(_node(after), Stage)
            yield Outcome(before.chance * chance, after, before.cost + fine, 1 + turns * goes_on)


def _node(stage: Stage) -> Node:
    if not stage.satisfaction:
        return FIRED
    return QUIT if not stage.happiness else stage if stage.left else FINISHED


def job_chain(view: Site, job: Job) -> nx.DiGraph[Any]:
    """The chain, with the chance of each of the ENDS, and the means of the totals, in `graph.graph`."""
    graph: nx.DiGraph[Any] = nx.DiGraph(start=job.start, job=job)
    graph.add_node(job.start)
    if isinstance(job.start, Stage) and job.plan.skill - job.worker.skill > FACES:
        graph.add_edge(job.start, STUCK, probability=1.0)
    else:
        _grow(graph, Steps(view, job))
    graph.graph.update(_totals(graph, job.start))
    return graph


def _grow(graph: nx.DiGraph[Any], steps: Steps) -> None:
    """Add every stage that can be reached. Each holds the means of what its own step brings."""
    waiting = [stage for stage in graph if isinstance(stage, Stage)]
    for stage in waiting:
        chances: dict[Node, float] = defaultdict(float)
        means: dict[str, float] = defaultdict(float)
        for chance, after, cost, turns, bead in steps.outcomes(stage):
            chances[_node(after)] += chance
            means["cost"] += chance * cost
            means["turns"] += chance * turns
            means["anger"] += chance * (stage.satisfaction - after.satisfaction)
            means["pieces"] += chance * bool(bead)
            means["beads"] += chance * bead
        waiting += [node for node in chances if node not in graph and isinstance(node, Stage)]
        graph.add_node(stage, act=steps.job.next_act(stage).value, **means)
        graph.add_weighted_edges_from([(stage, *edge) for edge in chances.items()], "probability")


def _totals(graph: nx.DiGraph[Any], start: Node) -> dict[str, float]:
    visits = expected_visits(graph, start)
    totals = {
        name: sum(count * graph.nodes[stage].get(name, 0) for stage, count in visits.items())
        for name in ("cost", "turns", "anger", "pieces", "beads")
    }
    ends = {end: float(end == start) for end in ENDS}
    for end in set(ENDS) & set(graph):
        ends[end] += sum(visits[stage] * edge["probability"] for stage, edge in graph.pred[end].items())
    pieces, total = totals.pop("pieces"), totals.pop("beads")
    return ends | totals | {"bead": total / pieces if pieces else 0}
