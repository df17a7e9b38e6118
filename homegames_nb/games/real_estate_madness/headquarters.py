"""A change of plan, drafted card by card and then paid for as a whole."""

from typing import Any

from ...engine import BANK, Allocation, Choose, Decision, Plan, Random, carry_out, replaceable
from . import events, topics
from .components import RESOURCES, Cost, total
from .fees import card_fee, largest_plan, payable
from .state import NO_CHANGE, Change, Estate, refund


@replaceable
async def change_plan(estate: Estate, seat: int) -> None:
    """R12: a player with a worker in Headquarters may change their plan, once in the turn."""
    draft = Plan(
        seat,
        topics.CHANGE,
        estate,
        changing_steps,
        objection=unpaid,
        sampler=one_card,
        summary=topics.bill_in_words,
    )
    carry_out(changing_steps, estate, seat, await draft)


@replaceable
async def changing_steps(estate: Estate, seat: int) -> None:
    """R13, R15, R16, G10, G19: the player moves any number of cards or none, and then pays one bill for all."""
    change = estate.change = NO_CHANGE
    while name := await Choose(seat, topics.CARD, (*movable(estate, seat, change), None)):
        change = estate.change = change.moving(name, estate.houses[seat])
    added, removed = change
    if added or removed:
        ways = {bill.quick_fixes: bill for bill in payable(estate, seat, change)}
        if not ways:
            return  # The change stays in the state, where `unpaid` finds it.
        bill = ways[await Choose(seat, topics.QUICK_FIXES, ways) if len(ways) > 1 else min(ways)]
        for amount, rule in ((bill.cards, "R13"), (bill.alterations, "R15"), (bill.fixes, "R16")):
            estate.credit(seat, -amount, rule)
        estate.record("R12", events.PlanChanged(seat, bill.cash, added, removed))
        for name in removed:
            await pull_down(estate, seat, name)
        estate.houses[seat] |= dict.fromkeys(added, 0)
        estate.changes[seat] += 1
    else:
        estate.record("G19", events.PlanKept(seat))
    estate.change = None


@replaceable
def movable(estate: Estate, seat: int, change: Change) -> list[str]:
    """G3, G11, G12: an unfinished room may go out, and a new one in if there is space, but no card moves twice."""
    house, moved = estate.houses[seat], change.added + change.removed
    if estate.cash[seat] < card_fee(estate, seat) * (len(moved) + 1):
        return []
    names = [room.name for room, _ in estate.unfinished(seat)]
    if len(house) + len(change.added) - len(change.removed) < largest_plan(estate):
        names += [name for name in estate.tables.rooms if name not in house]
    return [name for name in names if name not in moved] if moved else names


@replaceable
async def pull_down(estate: Estate, seat: int, name: str) -> None:
    """R14, G12: a room that is removed loses its progress, and its owner picks which tokens come back."""
    spent = total(estate.tables.rooms[name].steps[: estate.houses[seat].pop(name)])
    tokens = {resource: amount for resource, amount in zip(RESOURCES, spent, strict=False) if amount}
    if (back := min(spent.tokens, refund(estate, spent.tokens))) > 0:
        mixed = len(tokens) > 1
        picked = (
            await Allocation(seat, topics.REFUND, tokens, back, name, least=back)
            if mixed
            else dict.fromkeys(tokens, back)
        )
        for resource, amount in picked.items():
            estate.pay(BANK, seat, amount, "R14", resource)
        estate.record("R14", events.Refunded(seat, name, Cost(**picked)))


def unpaid(estate: Estate, seat: int) -> str | None:
    """Why a drafted change is refused, if it is."""
    return (
        f"That change cannot be paid in full (G10). {topics.bill_in_words(estate, seat)}"
        if estate.change
        else None
    )


def one_card(plan: Plan, rng: Random) -> tuple[Any, ...]:
    """A random answer: one card in or out, or no change if that cannot be paid for."""

    def choose(estate: Estate, step: Decision[Any]) -> Any:
        if step.topic != topics.CARD:
            return step.sample(rng)
        if estate.change != NO_CHANGE or (name := step.sample(rng)) is None:
            return None
        return name if payable(estate, plan.seat, NO_CHANGE.moving(name, estate.houses[plan.seat])) else None

    return plan.walk(choose)
