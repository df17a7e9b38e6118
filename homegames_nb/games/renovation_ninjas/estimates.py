"""Quick forecasts of a job, for the bots and the standings. chain.py has the exact ones."""

from math import exp, tanh
from statistics import fmean
from typing import NamedTuple

from ...engine import add_up
from ...engine.copying import copy_state
from ...engine.rules import steady
from .components import FloorPlan, Hazard, HazardKind, Worker
from .helping import credit_due
from .scoring import contenders, scores
from .state import FIRED, WORKING, Contractor, Site, beads, displeasure, fee, last_round, target
from .terms import material_price, permit_price, permitted, plan_price, salary, suitable, suits

# A bead's point and a point of satisfaction, in dollars: each moves a finisher about as far up its ranking.
BEAD, SATISFACTION = 30.0, 13.0
HOPELESS = 8.0  # The failed rolls for each piece that a target out of reach is said to bring.
UPSET_COST, UPSET_INCIDENTS, UPSET_TURNS = 4.0, 0.7, 1.3  # What follows a failed roll, besides its material.
UPSET = UPSET_COST + UPSET_INCIDENTS * SATISFACTION  # The same, all in dollars.
SEARCH_TURNS = 2.5  # To find a plan or a permit.
AN_INCIDENT = Hazard("An incident", HazardKind.INCIDENT, 0, 0, 0)


class Odds(NamedTuple):
    """Of rolling for one target."""

    success: float
    failures: float  # For each piece built.
    bead: float


class Quote(NamedTuple):
    """What the rules in force make of a plan and a worker's skill, while no card or assist changes a roll."""

    bonus: int  # What the plan adds to the fee.
    price: float  # Of a piece, on average.
    odds: Odds
    anger: float  # Satisfaction lost for each failed roll.


class Forecast(NamedTuple):
    """The rest of a job, from having its plan, permit and worker."""

    bonus: int
    cost: float
    anger: float  # Satisfaction lost.
    bead: float
    turns: float


def target_with(site: Site, seat: int, plan: FloorPlan, worker: Worker, luck: int = 0) -> int:
    """What the seat's target would be with that luck from cards, and with no assist."""
    if site.contractors[seat].luck != luck or site.contractors[seat].assisted:
        site = copy_state(site)
        site.contractors[seat].luck, site.contractors[seat].assisted = luck, False
    return target(site, seat, plan, worker)


@steady
def odds(site: Site, needed: int) -> Odds:
    results = beads(site, needed)
    if built := [bead for bead in results if bead]:
        return Odds(len(built) / len(results), len(results) / len(built) - 1, fmean(built))
    return Odds(0, HOPELESS, 1)


@steady
def plan_bonus(site: Site, seat: int, plan: FloorPlan) -> int:
    """How much more the plan pays than a plain one, if the work is on time."""
    early = copy_state(site)
    early.round = 1
    return fee(early, seat, plan) - fee(early, seat, typical(site)[0]._replace(bonus=0))


@steady
def piece_price(site: Site, seat: int, plan: FloorPlan) -> float:
    return sum([material_price(site, seat, kind) * count for kind, count in plan.needs.items()]) / plan.pieces


@steady
def quote(site: Site, seat: int, plan: FloorPlan, skill: int) -> Quote:
    needed = target_with(site, seat, plan, typical(site)[1]._replace(skill=skill))
    anger = UPSET_INCIDENTS * displeasure(site, AN_INCIDENT)
    return Quote(plan_bonus(site, seat, plan), piece_price(site, seat, plan), odds(site, needed), anger)


@steady
def applicants(site: Site) -> tuple[tuple[int, float, float], ...]:
    """Each skill in the worker deck, with its mean salary and its share of the cards."""
    workers, salaries = site.tables.workers, dict[int, list[int]]()
    for worker in workers:
        salaries.setdefault(worker.skill, []).append(salary(site, worker))
    return tuple((skill, fmean(pay), len(pay) / len(workers)) for skill, pay in sorted(salaries.items()))


@steady
def typical(site: Site) -> tuple[FloorPlan, Worker]:
    """The middle plan and the middle worker, by skill."""
    plans = sorted(site.tables.plans, key=lambda plan: (plan.skill, plan.pieces))
    workers = sorted(site.tables.workers, key=lambda worker: (worker.skill, worker.happiness))
    return plans[len(plans) // 2], workers[len(workers) // 2]


class Appraisal:
    """What plans and workers are worth to one seat, in dollars."""

    def __init__(self, site: Site, seat: int) -> None:
        self.site, self.seat, self.contractor = site, seat, site.contractors[seat]
        self.skill = (self.contractor.worker or typical(site)[1]).skill

    def success(self, plan: FloorPlan) -> float:
        """The chance that the present worker's usual roll builds a piece."""
        return quote(self.site, self.seat, plan, self.skill).odds.success

    def ahead(self, plan: FloorPlan, skill: int) -> Forecast:
        bonus, price, (_, rate, bead), anger = quote(self.site, self.seat, plan, skill)
        left = plan.pieces - len(self.contractor.built)
        failures = left * rate
        cost = price * (left + failures) + UPSET_COST * failures
        return Forecast(bonus, cost, anger * failures, bead, left + failures * (1 + UPSET_TURNS))

    def job(self, plan: FloorPlan, skill: int) -> float:
        """Building the rest of that plan with a worker of that skill, salary aside."""
        bonus, cost, anger, bead, _ = self.ahead(plan, skill)
        share = 1 - len(self.contractor.built) / plan.pieces
        anger = min(anger, self.contractor.satisfaction + anger / 8)
        return bonus - cost + BEAD * bead * share - SATISFACTION * anger

    def plan(self, plan: FloorPlan) -> float:
        """The same with the present worker, less the search for its permit."""
        return self.job(plan, self.skill) - (0 if permitted(self.site, self.seat, plan) else self.permit)

    @property
    def permit(self) -> float:
        """The draws, and the turns, that having the right permit saves."""
        return SEARCH_TURNS * (permit_price(self.site, self.seat) + 1)

    def best_plan(self) -> FloorPlan | None:
        plans = suitable(self.site, self.seat)
        return max(plans, key=self.plan) if len(plans) > 1 else plans[0] if plans else None

    def drawable(self) -> list[float]:
        """The worth of each plan in the game that suits the room."""
        return [self.plan(plan) for plan in self.site.tables.plans if suits(self.site, self.seat, plan)]

    def new_worker(self, plan: FloorPlan) -> float:
        """The mean gain from replacing the worker, whose salary is owed either way."""
        after = add_up([share * (self.job(plan, skill) - pay) for skill, pay, share in applicants(self.site)])
        return after - self.job(plan, self.skill)

    def new_plan(self, plan: FloorPlan) -> float:
        """The mean gain from drawing another, and keeping the better."""
        now = self.plan(plan)
        gains = [other - now for other in self.drawable() if other > now]
        return add_up(gains) / len(self.site.tables.plans) - plan_price(self.site, self.seat)

    def shortfall(self, plan: FloorPlan) -> int:
        """The price of the materials that the plan lacks, and that are not in stock."""
        stock, total = self.contractor.stock, 0
        for material, left in self.contractor.lacking(plan).items():
            if left > stock[material]:
                total += material_price(self.site, self.seat, material) * (left - stock[material])
        return total


class Prospect(NamedTuple):
    """How a seat should end up: its chance of finishing, and its three achievements in dollars."""

    chance: float
    achievements: tuple[float, float, float]
    doubt: float  # How far they may yet move.


def prospect(site: Site, seat: int) -> Prospect:
    contractor, worth = site.contractors[seat], Appraisal(site, seat)
    if contractor.status is FIRED:
        return Prospect(0, (0, 0, 0), 1)
    held = worth.best_plan()
    plan, worker = held or typical(site)[0], contractor.worker or typical(site)[1]
    cash = site.cash[seat] + fee(site, seat, plan) - worker.salary
    earned = sum([piece.bead for piece in contractor.built])
    credit = credit_due(site, seat)
    if contractor.status is not WORKING:
        return Prospect(
            1, (cash, SATISFACTION * (contractor.satisfaction + credit), BEAD * earned / plan.pieces), 1
        )
    ahead, left = worth.ahead(plan, worker.skill), plan.pieces - len(contractor.built)
    searches = (held is None) + (not permitted(site, seat, plan))
    bought = left * piece_price(site, seat, plan) - worth.shortfall(plan)
    cost = ahead.cost - bought + searches * worth.permit
    anger = _anger(contractor, ahead) + 0.25 * searches
    satisfaction = contractor.satisfaction + credit - anger
    turns = last_round(site) - site.round - ahead.turns - SEARCH_TURNS * searches
    chance = _likely(1.5 * satisfaction) * _likely((site.cash[seat] - cost + 8) / 5) * _likely(turns / 2)
    bead = (earned + left * ahead.bead) / plan.pieces
    return Prospect(
        chance, (cash - cost, SATISFACTION * satisfaction, BEAD * bead), 4 + 2 * left + 4 * searches
    )


def _anger(contractor: Contractor, ahead: Forecast) -> float:
    """Before the first roll, a bad pairing can still be changed."""
    return ahead.anger if contractor.job else min(ahead.anger, 1 + ahead.anger / 4)


def _likely(lead: float) -> float:
    return 1 / (1 + exp(-max(lead, -30)))


def standings(site: Site) -> list[float]:
    """The score that each seat can expect, plus 1 for finishing."""
    if site.settled:
        field = contenders(site)
        return [score + (seat in field) for seat, score in enumerate(scores(site))]
    if not site.client:
        return [0.0 for _ in site.seats]
    prospects = [prospect(site, seat) for seat in site.seats]
    return [
        round(one.chance * (1 + add_up([_points(one, other) for other in prospects if other is not one])), 3)
        for one in prospects
    ]


def _points(one: Prospect, other: Prospect) -> float:
    leads = zip(one.achievements, other.achievements, strict=True)
    return (
        other.chance
        * add_up([1 + tanh((own - theirs) / (one.doubt + other.doubt)) for own, theirs in leads])
        / 2
    )
