"""Jobs and pay days staged under the real rules, to set beside the chain and the formulas."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from ...engine import Game, HomegamesError
from ...engine.answers import checked_whole
from ...engine.configuring import configure
from ...engine.preparing import prepared
from .chain import QUIT, Job, Stage
from .components import MATERIALS, ROOMS, FloorPlan
from .estimates import piece_price
from .scoring import ranks
from .state import FINISHED, WORKING, Act, Move, Site, can_attempt, fee
from .terms import material_price

PURSE = 9_999  # Enough that cash never runs out.


class Trial(NamedTuple):
    """How one job went."""

    end: str
    turns: int
    rolls: int
    cost: float
    anger: int  # Satisfaction lost.
    pieces: int
    beads: int


def staged_jobs(game: Game, job: Job, jobs: int = 200, seed: int = 1) -> list[Trial]:
    """A chain's job, `graph.graph["job"]`, played out over and over with the game's rules and decks.

    As in the chain, no rival interferes, cash is plentiful, and every piece is of one material,
    whose cost is counted at the plan's mean price.
    """
    checked_whole("The number of jobs", jobs)
    view = game.view("public")
    if not isinstance(job.start, Stage) or not can_attempt(view, job.target):
        raise HomegamesError("Give a job that is unfinished, and can be built.")
    configuration = configure(
        game.definition, max(2, job.seat + 1), game.settings | {"round_cap": 99}, game.configuration.tables
    )
    mean, price = piece_price(view, job.seat, job.plan), partial(material_price, view, job.seat)
    material = min(MATERIALS, key=lambda kind: abs(price(kind) - mean))
    surcharge = mean - price(material)
    counts = [job.start.left * (one is material) for one in MATERIALS]
    plan = FloorPlan._make([*job.plan[:4], *counts, job.plan.bonus])
    start, trials = job.start, []
    job = job._replace(plan=plan)
    for number in range(seed * jobs, (seed + 1) * jobs):
        origin = prepared(configuration, number, partial(_stage, job, start), "turn")
        trials.append(_play(Game(configuration, number, origin, record=False), job, start, surcharge))
    return trials


def _stage(job: Job, start: Stage, site: Site) -> None:
    builder = site.contractors[job.seat]
    for contractor in site.contractors:
        contractor.status = WORKING if contractor is builder else FINISHED
    site.round, site.active, site.first, site.cash[job.seat] = 2, job.seat, job.seat, PURSE
    builder.room, builder.plans, builder.job, builder.permits = (
        ROOMS[0],
        (job.plan,),
        job.plan,
        (job.plan.permit,),
    )
    builder.worker = job.worker._replace(salary=0)
    builder.happiness, builder.satisfaction, builder.luck = start.happiness, start.satisfaction, start.luck
    builder.stock[max(MATERIALS, key=job.plan.needs.__getitem__)] = start.stock


def _play(game: Game, job: Job, start: Stage, surcharge: float) -> Trial:
    material, rolls, bought, last = max(MATERIALS, key=job.plan.needs.__getitem__), 0, 0, 1
    while True:
        view = game.view(None)
        assert isinstance(view, Site)
        one, decision = view.contractors[job.seat], game.decision
        if not decision or not one.worker:
            break
        if decision.seat != job.seat:
            game.apply(None)
            continue
        left, last = start.left - len(one.built), view.round
        act = job.next_act(Stage(left, one.stock[material], one.happiness, one.satisfaction, one.luck))
        game.apply(Move(act, None, material, job.plan.name) if act is Act.BUILD else Move(act))
        rolls += act is Act.BUILD
        if act is Act.DEPOT:
            game.apply([*[material] * (left + job.spares), None])
            bought += left + job.spares
    paid = fee(view, job.seat, job.plan) if one.status is FINISHED else 0
    return Trial(
        end=QUIT if one.status is WORKING else one.status.value,
        turns=last - 1,
        rolls=rolls,
        cost=PURSE + paid - view.cash[job.seat] + surcharge * bought,
        anger=start.satisfaction - one.satisfaction,
        pieces=len(one.built),
        beads=sum(piece.bead for piece in one.built),
    )


def share_with_gift(endings: Iterable[Site], dollars: int) -> float:
    """A seat's mean share of the win, had it alone been given so much more on pay day.

    `endings` are views of finished games. Every seat of each has its turn at the gift.
    """
    shares = []
    for view in endings:
        if not view.settled:
            raise HomegamesError("Give views of games that are over.")
        for seat in view.seats:
            view.cash[seat] += dollars
            places = ranks(view)
            view.cash[seat] -= dollars
            best = max(filter(None, places), default=None)
            shares.append(1 / places.count(best) if best and places[seat] == best else 0)
    if not shares:
        raise HomegamesError("Give at least one view of a game that is over.")
    return sum(shares) / len(shares)
