"""How the bots draw up a plan, and when they would change it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...engine import add_up
from .components import LARGEST_PLAN, SMALLEST_PLAN, Clause, Room
from .estimates import MARKUP, Agenda, lot_sizes, markets_left
from .fees import bills
from .scoring import verdict
from .state import Change, Estate, selling_value, unfinished_penalty, wage

WHIM = 0.16  # How far chance moves a bot's liking for a room, so that houses differ.
SAFETY = 1.5  # A room is added only if this many times its cost is to spare.


class Revision(NamedTuple):
    change: Change
    gain: float  # After the fees,
    cash: int  # which are these.
    alterers: int


def full_cost(view: Estate, room: Room) -> float:
    """Wages forgone for building and buying, and the cash for the tokens and the steps."""
    pay, due = wage(view, view.seat), room.due[0]
    terms = zip(due, view.resale, lot_sizes(view), strict=False)
    return (
        pay * len(room.steps)
        + due.cash
        + add_up(count * (price + MARKUP + pay / size) for count, price, size in terms)
    )


def draw_up(view: Estate, ambition: float) -> list[str]:
    """The best of a few plans that each spend about that share of all that the player could earn."""
    settings, rooms = view.settings, view.tables.rooms
    budget = ambition * (settings.starting_cash + settings.turns * settings.workers * wage(view, view.seat))
    costs = {name: full_cost(view, room) for name, room in rooms.items()}
    profits = {
        name: selling_value(view, room) * (1 + WHIM * (view.random.random() - 0.5)) - costs[name]
        for name, room in rooms.items()
    }
    best_first = sorted(rooms, key=lambda name: -profits[name] / costs[name])
    cheapest_first = sorted(rooms, key=costs.__getitem__)
    card = view.association(view.seat)
    aims = [(), (card.penalty,), (card.bonus,), (card.bonus, card.penalty)] if card else [()]
    plans = [
        _filled(_meeting(clauses, order), best_first, costs, profits, budget)
        for clauses in aims
        for order in (best_first, cheapest_first)
    ]

    def worth(plan: list[str]) -> float:
        bonus, penalty = verdict(view, view.seat, plan)
        overspent = max(0, add_up(costs[name] for name in plan) - budget)
        return add_up(profits[name] for name in plan) + bonus - penalty - overspent

    return max(plans, key=worth)


def _meeting(clauses: Sequence[Clause], order: Sequence[str]) -> list[str]:
    plan: list[str] = []
    for condition in (one for clause in clauses for one in clause.conditions):
        missing = max(0, condition.count - len(condition.rooms.intersection(plan)))
        plan += [name for name in order if name in condition.rooms and name not in plan][:missing]
    return plan[:LARGEST_PLAN]


def _filled(
    plan: list[str],
    order: Sequence[str],
    costs: Mapping[str, float],
    profits: Mapping[str, float],
    budget: float,
) -> list[str]:
    budget -= add_up(costs[name] for name in plan)
    for name in order:
        if name not in plan and profits[name] > 0 and costs[name] <= budget and len(plan) < LARGEST_PLAN:
            plan.append(name)
            budget -= costs[name]
    if len(plan) < SMALLEST_PLAN:
        plan += sorted((name for name in order if name not in plan), key=costs.__getitem__)[
            : SMALLEST_PLAN - len(plan)
        ]
    return plan


def revision(view: Estate, agenda: Agenda) -> Revision:
    """Drop the rooms that will not be finished, or else add one that idle workers have time for."""
    seat, fee, kept = view.seat, view.settings.card_fee, [room.name for room, _ in agenda.rooms]
    gains = {
        room.name: float(penalty)
        for room, done in view.unfinished(seat)
        if room.name not in kept and (penalty := unfinished_penalty(view, room, done)) > fee
    }
    change = Change(removed=tuple(gains))
    if not gains and markets_left(view) >= 3 and len(view.houses[seat]) < LARGEST_PLAN:
        gains = _addition(
            view, (agenda.cash + (agenda.spare - 1) * wage(view, seat)) / SAFETY, agenda.spare - 1
        )
        change = Change(added=tuple(gains))
    if not gains:
        return Revision(change, 0, 0, 0)
    bill = bills(view, seat, change)[-1]
    return Revision(change, add_up(gains.values()) - bill.cash, bill.cash, bill.workers)


def _addition(view: Estate, budget: float, workers: float) -> dict[str, float]:
    """The most profitable room within the budget, if there is one."""
    profits = {
        name: selling_value(view, room) - cost
        for name, room in view.tables.rooms.items()
        if 2 * len(room.steps) <= workers
        and name not in view.houses[view.seat]
        and (cost := full_cost(view, room)) <= budget
    }
    best = max(profits, key=profits.__getitem__, default=None)
    return {best: profits[best]} if best and profits[best] > 0 else {}
