"""How the bots draw up a plan, and when they would change it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...engine import add_up
from .components import Clause, Room
from .estimates import Agenda, markets_left, supply_of
from .fees import alterers, bills, card_fee, largest_plan, smallest_plan
from .scoring import benchmark, judged
from .state import Change, Estate, last_turn, selling_value, unfinished_penalty, wage

WHIM = 0.16  # How far chance moves a bot's liking for a room, so that houses differ.
SAFETY = 1.5  # A room is added only if this many times its cost is to spare.
LARGEST_CREW = 20


class Revision(NamedTuple):
    change: Change
    gain: float  # After the fees,
    cash: int  # which are these.
    alterers: int


def full_cost(view: Estate, room: Room) -> float:
    """Wages forgone for building and buying, and the cash for the tokens and the steps."""
    pay, due = wage(view, view.seat), room.due[0]
    sizes, prices = supply_of(view)
    tokens = add_up(
        count * (price + pay / size) for count, price, size in zip(due, prices, sizes, strict=False)
    )
    return max(0.1, pay * len(room.steps) + due.cash + tokens)


def draw_up(view: Estate, ambition: float) -> list[str]:
    """The best of a few plans that each spend about that share of all that the player could earn."""
    rooms, least, most = view.tables.rooms, smallest_plan(view), largest_plan(view)
    budget = ambition * benchmark(view, view.seat, last_turn(view))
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
        _filled(_meeting(clauses, order)[:most], best_first, costs, profits, budget, least, most)
        for clauses in aims
        for order in (best_first, cheapest_first)
    ]

    def worth(plan: list[str]) -> float:
        bonus, penalty = judged(view, view.seat, plan)
        overspent = max(0, add_up(costs[name] for name in plan) - budget)
        return add_up(profits[name] for name in plan) + bonus - penalty - overspent

    return max(plans, key=worth)


def _meeting(clauses: Sequence[Clause], order: Sequence[str]) -> list[str]:
    plan: list[str] = []
    for condition in (one for clause in clauses for one in clause.conditions):
        missing = max(0, condition.count - len(condition.rooms.intersection(plan)))
        plan += [name for name in order if name in condition.rooms and name not in plan][:missing]
    return plan


def _filled(
    plan: list[str],
    order: Sequence[str],
    costs: Mapping[str, float],
    profits: Mapping[str, float],
    budget: float,
    least: int,
    most: int,
) -> list[str]:
    budget -= add_up(costs[name] for name in plan)
    for name in order:
        if name not in plan and profits[name] > 0 and costs[name] <= budget and len(plan) < most:
            plan.append(name)
            budget -= costs[name]
    if len(plan) < least:
        plan += sorted((name for name in order if name not in plan), key=costs.__getitem__)[
            : least - len(plan)
        ]
    return plan


def revision(view: Estate, agenda: Agenda) -> Revision:
    """Drop the rooms that will not be finished, or else add one that idle workers have time for."""
    seat, fee, kept = view.seat, card_fee(view, view.seat), [room.name for room, _ in agenda.rooms]
    gains = {
        room.name: float(penalty)
        for room, done in view.unfinished(seat)
        if room.name not in kept and (penalty := unfinished_penalty(view, room, done)) > fee
    }
    change = Change(removed=tuple(gains))
    if not gains and markets_left(view) >= 3 and len(view.houses[seat]) < largest_plan(view):
        gains = _addition(
            view, (agenda.cash + (agenda.spare - 1) * wage(view, seat)) / SAFETY, agenda.spare - 1
        )
        change = Change(added=tuple(gains))
    if not gains or not (ways := bills(view, seat, change)):
        return Revision(change, 0, 0, 0)
    bill = min(ways, key=lambda way: way.workers)
    return Revision(change, add_up(gains.values()) - bill.cash, bill.cash, bill.workers)


def crew_for(view: Estate, workers: int) -> int:
    """The fewest in Headquarters who would leave so many for alterations, or else a crew too large to send."""
    crew = 1
    while crew < LARGEST_CREW and alterers(view, crew) < workers:
        crew += 1
    return crew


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
