"""Plans, permits and workers, as they come and go."""

from typing import TypeVar

from ...engine import BANK, Choose
from . import topics
from .components import HAND_LIMIT, FloorPlan, Permit, named
from .state import Site

C = TypeVar("C")


def without(cards: tuple[C, ...], card: C) -> tuple[C, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


async def take_plan(site: Site, seat: int, plan: FloorPlan) -> None:
    """G5, G23"""
    contractor = site.contractors[seat]
    contractor.plans += (plan,)
    if len(contractor.plans) > HAND_LIMIT:
        name = await Choose(seat, topics.DROP_PLAN, [one.name for one in contractor.loose_plans()])
        extra = named(name, contractor.plans)
        contractor.plans = without(contractor.plans, extra)
        site.plans.insert(0, extra)
        site.note("G5", "{:who} puts {} under the deck.", seat, name)


async def take_permit(site: Site, seat: int, permit: Permit) -> None:
    """G5, G23"""
    contractor = site.contractors[seat]
    contractor.permits += (permit,)
    if len(contractor.permits) > HAND_LIMIT:
        extra = await Choose(seat, topics.DROP_PERMIT, contractor.loose_permits())
        contractor.permits = without(contractor.permits, extra)
        site.permits.insert(0, extra)
        site.note("G5", "{:who} puts a permit under the deck: {}.", seat, extra.value)


def let_go(site: Site, seat: int, rule: str, line: str) -> None:
    """R16, G6, G13: pay off and discard the seat's worker, if it has one."""
    contractor = site.contractors[seat]
    if worker := contractor.worker:
        site.pay(seat, BANK, worker.salary, rule)
        site.workers.discards.append(worker)
        contractor.worker, contractor.happiness = None, 0
        site.note(rule, line, seat, worker.name, worker.salary)
