"""Plans, permits and workers, as they come and go."""

from typing import TypeVar

from ...engine import BANK, Choose, replaceable
from . import events, topics
from .components import FloorPlan, Permit, named
from .state import Goods, Site
from .terms import hand_limit, loose_permits, loose_plans

C = TypeVar("C")


def without(cards: tuple[C, ...], card: C) -> tuple[C, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


@replaceable
async def take_plan(site: Site, seat: int, plan: FloorPlan) -> None:
    """G5, G23: a player who now holds too many plans picks one to go under the deck."""
    contractor = site.contractors[seat]
    contractor.plans += (plan,)
    if len(contractor.plans) > hand_limit(site, seat, Goods.PLAN) and (loose := loose_plans(site, seat)):
        extra = named(await Choose(seat, topics.DROP_PLAN, [held.name for held in loose]), loose)
        contractor.plans = without(contractor.plans, extra)
        site.plans.insert(0, extra)
        site.record("G5", events.PlanDropped(seat, extra))


@replaceable
async def take_permit(site: Site, seat: int, permit: Permit) -> None:
    """G5, G23: a player who now holds too many permits picks one to go under the deck."""
    contractor, limit = site.contractors[seat], hand_limit(site, seat, Goods.PERMIT)
    contractor.permits += (permit,)
    if len(contractor.permits) > limit and (loose := loose_permits(site, seat)):
        extra = await Choose(seat, topics.DROP_PERMIT, loose)
        contractor.permits = without(contractor.permits, extra)
        site.permits.insert(0, extra)
        site.record("G5", events.PermitDropped(seat, extra))


@replaceable
def let_go(site: Site, seat: int, why: events.Parting) -> None:
    """R16, G6, G13: a worker who is dismissed or who quits is paid their salary, and discarded."""
    contractor, rule = site.contractors[seat], "G6" if why is events.Parting.QUIT else "R16"
    if worker := contractor.worker:
        site.pay(seat, BANK, worker.salary, rule)
        site.workers.discards.append(worker)
        contractor.worker, contractor.happiness = None, 0
        site.record(rule, events.WorkerPaid(seat, worker, worker.salary, why))
