"""Real Estate Madness from the plans to the sale. Headquarters, the markets and trades each have a module."""

from collections.abc import Sequence
from functools import partial

from ...engine import BANK, Choose, Next, Plan, Sealed, SetUp, Subset, carry_out, replaceable
from ...mechanisms.auctions import OpenAuction, go_round
from . import events, topics
from .components import AREAS, BUILDING, DAY_LABOR, GOODS, HEADQUARTERS, SELLS, Area
from .fees import largest_plan, smallest_plan
from .headquarters import change_plan
from .markets import auction_lots, restock
from .scoring import LAST_TURN, cash_out
from .state import (
    Estate,
    Market,
    Phase,
    approaches_left,
    extra_tokens,
    hire_cost,
    regular_workers,
    starting_cash,
    wage,
)
from .trading import talk


@replaceable
def set_up(table: SetUp) -> Estate:
    """R1-R3, R21, G1, G2, G4, G5: each player gets cash and a secret Association card, and each market a deck."""
    associations = table.deck("associations", table.tables.associations)
    markets = {}
    for area, resource in SELLS.items():
        lots, extra = table.tables.lots[resource], extra_tokens(table, resource)
        larger = [lot._replace(quantity=max(0, lot.quantity + extra)) for lot in lots] if extra else lots
        markets[area] = Market(table.deck(resource, larger))
    players = len(table.seats)
    return Estate(
        cash={seat: starting_cash(table, seat) for seat in table.seats},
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


@replaceable
async def planning(estate: Estate) -> Next:
    """R4, R5, G3: everyone picks rooms in secret, the plans are revealed, and the first early bird is drawn."""
    least, most = max(0, smallest_plan(estate)), largest_plan(estate)
    plans = await Sealed(
        estate.seats, lambda seat: Subset(seat, topics.PLAN, estate.tables.rooms, least=least, most=most)
    )
    for seat, rooms in plans.items():
        estate.houses[seat] = dict.fromkeys(rooms, 0)
        estate.record("R5", events.Planned(seat, rooms))
    estate.first = estate.straws.choice(estate.seats)
    return new_turn


@replaceable
async def new_turn(estate: Estate) -> Next:
    """R8, R10, R28, G9: old hires leave, markets restock, and regular and then borrowed workers are placed."""
    estate.begin_round()
    estate.early_bird = next_early_bird(estate)
    estate.record("R6", events.TurnBegan(estate.round, estate.early_bird))
    for area in estate.markets:
        restock(estate, area)
    regulars = [max(0, regular_workers(estate, seat) - estate.lent[seat]) for seat in estate.seats]
    borrowed, players = estate.borrowed, len(estate.seats)
    estate.unplaced = [own + extra for own, extra in zip(regulars, borrowed, strict=True)]
    estate.lent, estate.borrowed, estate.hires = [0] * players, [0] * players, [0] * players
    estate.phase, estate.queues = Phase.PLACING, dict.fromkeys(AREAS, ())
    estate.resolved = estate.trades = 0
    for seat in placing_order(estate, regulars) + placing_order(estate, borrowed):
        await place_worker(estate, seat)
    return hiring


@replaceable
def next_early_bird(estate: Estate) -> int:
    """R6: the early bird moves one seat to the left as each turn begins."""
    return (estate.first + estate.round - 1) % len(estate.seats)


@replaceable
def placing_order(estate: Estate, workers: Sequence[int]) -> list[int]:
    """R8: given how many workers each seat has, they are placed one at a time round the table."""
    order = estate.order
    return [seat for lap in range(max(workers)) for seat in order if workers[seat] > lap]


@replaceable
def open_areas(estate: Estate, seat: int) -> Sequence[Area]:
    """R8, G8: a worker may go to any of the six areas, however many are there already."""
    return AREAS


@replaceable
async def place_worker(estate: Estate, seat: int) -> None:
    """R8: a player puts one worker at the back of an area's queue."""
    estate.active = seat
    if areas := open_areas(estate, seat):
        area = await Choose(seat, topics.PLACE, areas)
        estate.queues[area] += (seat,)
        estate.record("R8", events.Placed(seat, area))
    estate.unplaced[seat] -= 1


@replaceable
async def hiring(estate: Estate) -> Next:
    """R9, G9: temporary workers are hired one at a time round the table, until everyone has passed."""
    estate.phase = Phase.HIRING
    await go_round(OpenAuction(list(estate.order)), partial(hire_worker, estate))
    return working


@replaceable
async def hire_worker(estate: Estate, seat: int) -> bool:
    """R9, R10, G9: a player pays for a worker and places it at once, which gives True, or else passes."""
    estate.active, cost = seat, hire_cost(estate, seat)
    areas = open_areas(estate, seat) if estate.cash[seat] >= cost else ()
    area: Area | None = await Choose(seat, topics.HIRE, (*areas, None)) if areas else None
    if area is None:
        return False
    estate.credit(seat, -cost, "R9")
    estate.hires[seat] += 1
    estate.queues[area] += (seat,)
    estate.record("R9", events.Hired(seat, cost, area))
    return True


@replaceable
async def working(estate: Estate) -> Next:
    """R11, G8, G19: each player's own Headquarters resolves, then their Building, and then Day Labor."""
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
        if seat in estate.queues[DAY_LABOR]:
            pay_laborers(estate, seat)
    estate.resolved = AREAS.index(DAY_LABOR) + 1
    return bidding


@replaceable
async def build(estate: Estate, seat: int) -> None:
    """G13: builders are given their jobs only now, and are wasted if no step can be paid for."""
    if estate.buildable(seat):
        carry_out(building_steps, estate, seat, await Plan(seat, topics.BUILD, estate, building_steps))
    else:
        estate.record("G13", events.BuildersIdle(seat))


@replaceable
async def building_steps(estate: Estate, seat: int) -> None:
    """R19, G13: each builder in turn does one step of any room, until their owner stops."""
    for builders in range(estate.queues[BUILDING].count(seat), 0, -1):
        rooms = estate.buildable(seat)
        name = await Choose(seat, topics.STEP, (*rooms, None), builders) if rooms else None
        if name is None:
            return
        build_step(estate, seat, name)


@replaceable
def build_step(estate: Estate, seat: int, name: str) -> None:
    """R17, R18: a room's steps are done in their printed order, and each is paid for as it is done."""
    steps, done = estate.tables.rooms[name].steps, estate.houses[seat][name]
    for unit, amount in zip(GOODS, steps[done], strict=True):
        if amount:
            estate.pay(seat, BANK, amount, "R17", unit)
    estate.houses[seat][name] = done + 1
    estate.record("R17", events.Built(seat, name, done + 1, steps[done], done + 1 == len(steps)))


@replaceable
def pay_laborers(estate: Estate, seat: int) -> None:
    """R20: a player gets a wage for each of their workers at Day Labor."""
    earned = estate.queues[DAY_LABOR].count(seat) * wage(estate, seat)
    estate.credit(seat, earned, "R20")
    estate.record("R20", events.Earned(seat, earned))


@replaceable
async def bidding(estate: Estate) -> Next:
    """R11: the next market sells its lots, with the Quarry first, then the Lumber Yard and the Supply Yard."""
    estate.phase = Phase.BIDDING
    if estate.queues[estate.market]:
        await auction_lots(estate)
    estate.resolved += 1
    return bidding if estate.resolved < len(AREAS) else trading


@replaceable
async def trading(estate: Estate) -> Next:
    """R27, R30, G14, G16: each player may approach rivals to trade, and then the turn ends, or the game."""
    estate.phase = Phase.TRADING
    for seat in estate.order:
        estate.active, estate.approaches = seat, 0
        rivals = (*estate.clockwise(seat)[1:], None)
        while approaches_left(estate) > 0:
            rival = await Choose(seat, topics.TRADE, rivals)
            if rival is None:
                break
            await talk(estate, seat, rival)
    estate.active = None
    if estate.turns_left:
        return new_turn
    cash_out(estate)
    return LAST_TURN
