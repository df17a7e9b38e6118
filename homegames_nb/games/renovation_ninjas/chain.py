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
from .components import DayKind, FloorPlan, Worker
from .estimates import Appraisal, piece_price, target_with, typical
from .state import WORKING, Act, Site, beads, can_attempt, displeasure, failure_upsets, luck_limit
from .terms import as_dealt, treat_happiness, treat_price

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

    seat: int
    plan: FloorPlan
    worker: Worker
    start: Node
    spares: int  # Bought on each trip, over the pieces left.
    treats: bool  # Whether a worker at 1 happiness is treated before anything that could upset them.
    target: int  # While no card changes the roll.
    beads: dict[int, list[int]]  # By luck, the bead for each face.

    def next_act(self, stage: Stage) -> Act:
        if self.treats and stage.happiness == 1 and not (stage.stock and all(self.beads[stage.luck])):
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
    builder, (usual_plan, usual_worker) = view.contractors[seat], typical(view)
    plan = Appraisal(view, seat).best_plan() or usual_plan
    worker = builder.worker or as_dealt(view, usual_worker)
    if skill is not None:
        worker = worker._replace(skill=checked_whole("skill", skill, range(10)))
    if satisfaction is not None:
        satisfaction = checked_whole("satisfaction", satisfaction, range(1, 13))
    start = Stage(
        left=plan.pieces - len(builder.built),
        stock=sum(builder.stock[material] for material, left in builder.lacking(plan).items() if left),
        happiness=max(1, builder.happiness or worker.happiness),
        satisfaction=max(1, satisfaction or builder.satisfaction or view.tables.clients[0].satisfaction),
        luck=builder.luck,
    )
    most = max(abs(luck_limit(view)), abs(builder.luck))
    targets = {luck: target_with(view, seat, plan, worker, luck) for luck in range(-most, most + 1)}
    return Job(
        seat,
        plan,
        worker,
        start if builder.status is WORKING else builder.status.value,
        checked_whole("spares", spares, range(7)),
        treats and treat_happiness(view, seat) > 0,
        targets[0],
        {luck: beads(view, needed) for luck, needed in targets.items()},
    )


class Steps:
    """The rules' chances for one job. Cards with the same effect on it are taken together."""

    def __init__(self, view: Site, job: Job) -> None:
        self.view, self.job, self.price = view, job, piece_price(view, job.seat, job.plan)
        self.rolls = {luck: Counter(results) for luck, results in job.beads.items()}
        hazards, days = defaultdict(list), defaultdict(list)
        for hazard in view.tables.hazards:
            hazards[max(0, displeasure(view, hazard)), hazard.lost].append((hazard.fine, hazard.turns))
        for day in view.tables.days:
            if day.kind is DayKind.SABOTAGE:  # It falls on somebody else.
                days[0, 0, 0, 0].append(0)
            else:
                days[max(0, displeasure(view, day)), day.lost, day.roll, day.happiness].append(day.cash)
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
            happiness = min(self.job.worker.happiness, 1 + treat_happiness(self.view, self.job.seat))
            yield Outcome(1, stage._replace(happiness=happiness), treat_price(self.view, self.job.seat))
        else:
            yield from self.roll(stage) if act is Act.BUILD else self.trip(stage)

    def roll(self, stage: Stage) -> Iterator[Outcome]:
        """R25-R28, G13: a piece is built, or its material is ruined and the worker may be upset."""
        upsets = failure_upsets(self.view, self.job.seat)
        for bead, faces in self.rolls[stage.luck].items():
            after = stage._replace(left=stage.left - bool(bead), stock=stage.stock - 1, luck=0)
            outcome = Outcome(faces / self.rolls[stage.luck].total(), after, bead=bead)
            yield from self.upset(outcome) if not bead and upsets else [outcome]

    def trip(self, stage: Stage) -> Iterator[Outcome]:
        """R22-R24, G8: what is left to build is bought, and a Day-to-day card is drawn."""
        bought, limit = stage.left + self.job.spares, luck_limit(self.view)
        for chance, anger, lost, roll, cheer, cash in self.days:
            happiness = min(self.job.worker.happiness, stage.happiness + max(0, cheer))
            luck = max(-limit, min(limit, stage.luck + roll))
            after = Stage(stage.left, bought - lost, happiness, max(0, stage.satisfaction - anger), luck)
            outcome = Outcome(chance, after, bought * self.price - cash)
            yield from self.upset(outcome) if cheer < 0 and after.satisfaction else [outcome]

    def upset(self, before: Outcome) -> Iterator[Outcome]:
        """R34, G9: the worker loses 1 happiness, and a Hazard is drawn."""
        left, stock, happiness, satisfaction, luck = before.stage
        for chance, anger, lost, fine, turns in self.hazards:
            after = Stage(left, max(0, stock - lost), happiness - 1, max(0, satisfaction - anger), luck)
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
    if isinstance(job.start, Stage) and not can_attempt(view, job.target):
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
