"""Real Estate Madness from the plans to the sale. Headquarters, the markets and trades each have a module."""

from collections.abc import Sequence

from ...engine import BANK, Choose, Next, Plan, Sealed, SetUp, Subset, carry_out
from ...mechanisms.auctions import OpenAuction, go_round
from . import topics
from .components import (
    AREAS,
    BUILDING,
    DAY_LABOR,
    GOODS,
    HEADQUARTERS,
    LARGEST_PLAN,
    SELLS,
    SMALLEST_PLAN,
    Area,
)
from .headquarters import change_plan
from .markets import auction_lots, restock
from .scoring import LAST_TURN, cash_out
from .state import Estate, Market, Phase, hire_cost, wage
from .trading import talk


def set_up(table: SetUp) -> Estate:
    """R1-R3, G1, G5"""
    associations, extra = table.deck("associations", table.tables.associations), table.settings.extra_tokens
    markets = {}
    for area, resource in SELLS.items():
        lots = table.tables.lots[resource]
        larger = [lot._replace(quantity=lot.quantity + extra) for lot in lots] if extra else lots
        markets[area] = Market(table.deck(resource, larger))
    players = len(table.seats)
    return Estate(
        cash=table.accounts(table.settings.starting_cash),
        wood=table.accounts(),
        stone=table.accounts(),
        copper=table.accounts(),
        houses=[{} for _ in table.seats],
        associations=table.hands(associations, 1),
        association_deck=associations,
        markets=markets,
        queues=dict.fromkeys(AREAS, ()),
        straws=table.chance("first seat"),
        unplaced=[0] * players,
        lent=[0] * players,
        borrowed=[0] * players,
        hires=[0] * players,
        changes=[0] * players,
    )


async def planning(estate: Estate) -> Next:
    """R4, R5, G3"""
    plans = await Sealed(
        estate.seats,
        lambda seat: Subset(seat, topics.PLAN, estate.tables.rooms, least=SMALLEST_PLAN, most=LARGEST_PLAN),
    )
    for seat, rooms in plans.items():
        estate.houses[seat] = dict.fromkeys(rooms, 0)
        estate.note("R5", "{:who} plans: {}.", seat, rooms)
    estate.first = estate.straws.choice(estate.seats)
    return new_turn


async def new_turn(estate: Estate) -> Next:
    """R6-R8, R10, R28, G9"""
    estate.begin_round()
    estate.early_bird = (estate.first + estate.round - 1) % len(estate.seats)
    estate.note("R6", "Turn {} begins. {:who} is the early bird.", estate.round, estate.early_bird)
    for market in estate.markets.values():
        restock(market, estate.settings.lots)
    regulars, borrowed = [estate.settings.workers - lent for lent in estate.lent], estate.borrowed
    estate.unplaced = [own + extra for own, extra in zip(regulars, borrowed, strict=True)]
    players = len(estate.seats)
    estate.lent, estate.borrowed, estate.hires = [0] * players, [0] * players, [0] * players
    estate.phase, estate.queues = Phase.PLACING, dict.fromkeys(AREAS, ())
    estate.resolved = estate.trades = 0
    order = estate.order
    for seat in laps(order, regulars) + laps(order, borrowed):
        estate.active = seat
        area = await Choose(seat, topics.PLACE, AREAS)
        estate.unplaced[seat] -= 1
        estate.queues[area] += (seat,)
        estate.note("R8", "{:who} sends a worker to {}.", seat, topics.PLACES[area])
    return hiring


def laps(order: Sequence[int], workers: Sequence[int]) -> list[int]:
    """R8: whose go it is, worker by worker."""
    return [seat for lap in range(max(workers)) for seat in order if workers[seat] > lap]


async def hiring(estate: Estate) -> Next:
    """R9, G9"""

    async def hires(seat: int) -> bool:
        estate.active, cost = seat, hire_cost(estate, seat)
        area: Area | None = (
            await Choose(seat, topics.HIRE, (*AREAS, None)) if estate.cash[seat] >= cost else None
        )
        if area is None:
            return False
        estate.pay(seat, BANK, cost, "R9")
        estate.hires[seat] += 1
        estate.queues[area] += (seat,)
        estate.note(
            "R9", "{:who} hires a worker for {:cash}, and sends it to {}.", seat, cost, topics.PLACES[area]
        )
        return True

    estate.phase = Phase.HIRING
    await go_round(OpenAuction(estate.order), hires)
    return working


async def working(estate: Estate) -> Next:
    """R11, R12, R20, G8, G19: Headquarters, Building and Day Labor."""
    estate.phase, order = Phase.WORKING, estate.order
    for seat in order:
        if seat in estate.queues[HEADQUARTERS]:
            estate.active = seat
            await change_plan(estate, seat)
    estate.resolved = AREAS.index(BUILDING)
    for seat in order:
        if seat in estate.queues[BUILDING]:
            estate.active = seat
            await build(estate, seat)
    for seat in order:
        if laborers := estate.queues[DAY_LABOR].count(seat):
            earned = laborers * wage(estate, seat)
            estate.pay(BANK, seat, earned, "R20")
            estate.note("R20", "{:who} earns {:cash} at Day Labor.", seat, earned)
    estate.resolved = AREAS.index(DAY_LABOR) + 1
    return bidding


async def build(estate: Estate, seat: int) -> None:
    """G13"""
    if estate.buildable(seat):
        carry_out(building_steps, estate, seat, await Plan(seat, topics.BUILD, estate, building_steps))
    else:
        estate.note("G13", "{:who} can pay for no step, so the builders stand idle.", seat)


async def building_steps(estate: Estate, seat: int) -> None:
    """R17-R19, G13"""
    for builders in range(estate.queues[BUILDING].count(seat), 0, -1):
        rooms = estate.buildable(seat)
        name = await Choose(seat, topics.STEP, (*rooms, None), builders) if rooms else None
        if name is None:
            return
        room, done = estate.tables.rooms[name], estate.houses[seat][name]
        for unit, amount in zip(GOODS, room.steps[done], strict=True):
            if amount:
                estate.pay(seat, BANK, amount, "R17", unit)
        estate.houses[seat][name] = done + 1
        if done + 1 == len(room.steps):
            estate.note("R17", "{:who} finishes the {}.", seat, name)
        else:
            estate.note("R17", "{:who} builds step {} of the {}.", seat, done + 1, name)


async def bidding(estate: Estate) -> Next:
    """R11, R21: one market."""
    estate.phase = Phase.BIDDING
    if estate.queues[estate.market]:
        await auction_lots(estate)
    estate.resolved += 1
    return bidding if estate.resolved < len(AREAS) else trading


async def trading(estate: Estate) -> Next:
    """R27, R30, G14, G16"""
    estate.phase = Phase.TRADING
    for seat in estate.order:
        estate.active, estate.approaches = seat, 0
        rivals = (*estate.clockwise(seat)[1:], None)
        while estate.approaches < estate.settings.offers:
            rival = await Choose(seat, topics.TRADE, rivals)
            if rival is None:
                break
            await talk(estate, seat, rival)
    estate.active = None
    if estate.turns_left > 0:
        return new_turn
    cash_out(estate)
    return LAST_TURN
