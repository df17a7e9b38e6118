"""Quick forecasts of a job, for the bots and the standings. chain.py has the exact ones."""

from functools import lru_cache
from math import exp, tanh
from statistics import fmean
from typing import NamedTuple

from ...engine import add_up
from .components import FACES, Components, FloorPlan, Worker
from .scoring import contenders, scores
from .settings import Settings
from .state import FIRED, WORKING, Contractor, Site, fee, grade, paid

# A bead's point and a point of satisfaction, in dollars: each moves a finisher about as far up its ranking.
BEAD, SATISFACTION = 30.0, 13.0
HOPELESS = 8.0  # The failed rolls for each piece that a target over 6 is said to bring.
UPSET_COST, UPSET_ANGER, UPSET_TURNS = 4.0, 0.7, 1.3  # What follows a failed roll, besides its material.
SEARCH_TURNS = 2.5  # To find a plan or a permit.


class Forecast(NamedTuple):
    """The rest of a job, from having its plan, permit and worker."""

    cost: float
    anger: float  # Satisfaction lost.
    bead: float
    turns: float


@lru_cache(maxsize=4096)
def forecast(grades: tuple[int, ...], needed: int, pieces: int, price: float) -> Forecast:
    """`grades` are the beads for margins of 0 and up, and `price` is a piece's mean price."""
    margins = [min(face - needed, len(grades) - 1) for face in range(1, FACES + 1) if face >= needed]
    failures = pieces * (FACES / len(margins) - 1 if margins else HOPELESS)
    return Forecast(
        cost=price * (pieces + failures) + UPSET_COST * failures,
        anger=UPSET_ANGER * failures,
        bead=fmean([grades[margin] for margin in margins] or [1]),
        turns=pieces + failures * (1 + UPSET_TURNS),
    )


@lru_cache(maxsize=64)
def applicants(tables: Components, settings: Settings) -> tuple[tuple[int, float, float], ...]:
    """Each skill in the worker deck, with its mean salary and its share of the cards."""
    salaries: dict[int, list[int]] = {}
    for worker in tables.workers:
        salaries.setdefault(worker.skill, []).append(paid(worker, settings).salary)
    return tuple(
        (skill, fmean(pay), len(pay) / len(tables.workers)) for skill, pay in sorted(salaries.items())
    )


@lru_cache(maxsize=1024)
def piece_price(tables: Components, plan: FloorPlan) -> float:
    return sum(tables.prices[material] * count for material, count in plan.needs.items()) / plan.pieces


@lru_cache(maxsize=64)
def typical(tables: Components) -> tuple[FloorPlan, Worker]:
    """The middle plan and the middle worker, by skill."""
    plans = sorted(tables.plans, key=lambda plan: (plan.skill, plan.pieces))
    workers = sorted(tables.workers, key=lambda worker: (worker.skill, worker.happiness))
    return plans[len(plans) // 2], workers[len(workers) // 2]


class Appraisal:
    """What plans and workers are worth to one seat, in dollars."""

    def __init__(self, site: Site, seat: int) -> None:
        self.site, self.contractor = site, site.contractors[seat]
        self.grades = tuple([grade(site, margin) for margin in range(5)])
        worker = self.contractor.worker
        self.skill = worker.skill if worker else typical(site.tables)[1].skill

    def ahead(self, plan: FloorPlan, skill: int) -> Forecast:
        left = plan.pieces - len(self.contractor.built)
        return forecast(self.grades, plan.skill - skill, left, piece_price(self.site.tables, plan))

    def job(self, plan: FloorPlan, skill: int) -> float:
        """Building the rest of that plan with a worker of that skill, salary aside."""
        ahead, share = self.ahead(plan, skill), 1 - len(self.contractor.built) / plan.pieces
        anger = min(ahead.anger, self.contractor.satisfaction + ahead.anger / 8)
        return plan.bonus - ahead.cost + BEAD * ahead.bead * share - SATISFACTION * anger

    def plan(self, plan: FloorPlan) -> float:
        """The same with the present worker, less the search for its permit."""
        search = 0 if plan.permit in self.contractor.permits else self.permit
        return self.job(plan, self.skill) - search

    @property
    def permit(self) -> float:
        """The draws, and the turns, that having the right permit saves."""
        return SEARCH_TURNS * (self.site.settings.permit_price + 1)

    def best_plan(self) -> FloorPlan | None:
        plans = self.contractor.suitable()
        return max(plans, key=self.plan) if len(plans) > 1 else plans[0] if plans else None

    def new_worker(self, plan: FloorPlan) -> float:
        """The mean gain from replacing the worker, whose salary is owed either way."""
        deck = applicants(self.site.tables, self.site.settings)
        after = add_up([share * (self.job(plan, skill) - salary) for skill, salary, share in deck])
        return after - self.job(plan, self.skill)

    def new_plan(self, plan: FloorPlan) -> float:
        """The mean gain from drawing another, and keeping the better."""
        plans, now = self.site.tables.plans, self.plan(plan)
        gains = [max(0, self.plan(other) - now) for other in plans if other.style is plan.style]
        return add_up(gains) / len(plans) - self.site.settings.plan_price

    def shortfall(self, plan: FloorPlan) -> int:
        """The price of the materials that the plan lacks, and that are not in stock."""
        prices, stock = self.site.tables.prices, self.contractor.stock
        return sum(
            [prices[one] * max(0, left - stock[one]) for one, left in self.contractor.lacking(plan).items()]
        )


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
    plan, worker = held or typical(site.tables)[0], contractor.worker or typical(site.tables)[1]
    cash = site.cash[seat] + fee(site, seat, plan) - worker.salary
    beads = sum([piece.bead for piece in contractor.built])
    if contractor.status is not WORKING:
        return Prospect(1, (cash, SATISFACTION * contractor.satisfaction, BEAD * beads / plan.pieces), 1)
    ahead, left = worth.ahead(plan, worker.skill), plan.pieces - len(contractor.built)
    searches = (held is None) + (plan.permit not in contractor.permits)
    bought = left * piece_price(site.tables, plan) - worth.shortfall(plan)
    cost = ahead.cost - bought + searches * worth.permit
    anger = _anger(contractor, ahead) + 0.25 * searches
    satisfaction = contractor.satisfaction - anger
    turns = site.settings.round_cap - site.round - ahead.turns - SEARCH_TURNS * searches
    chance = _likely(1.5 * satisfaction) * _likely((site.cash[seat] - cost + 8) / 5) * _likely(turns / 2)
    bead = (beads + left * ahead.bead) / plan.pieces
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
