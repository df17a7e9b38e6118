"""Lemon Lots from the set-up to the last turn. Renting is in renting.py, and stamping in bills.py."""

from ...engine import BANK, Amount, Choose, Ending, Next, SetUp, replaceable
from ...mechanisms.auctions import OpenAuction, bid_down
from . import events, topics
from .bills import buy_stamp, open_bill
from .components import Action, Car, Move
from .renting import rent
from .scoring import CAP, NO_CARS, STALL, last_round, out_of_cars, passes_to_end, tell_of_cash
from .state import Lots, bid_limits, car_points, lot_size, opening_wallet, purchase_limit, stamp_copies


@replaceable
def set_up(table: SetUp) -> Lots:
    """R1-R3, R6-R10, G2, G3, G7, G17: each player gets $2,000 and a stamp, and one is picked to start."""
    tools, deck = table.tables.tools, table.deck("cars", table.tables.cars.values())
    copies = {tool: stamp_copies(table, tool) for tool in tools}
    box = [tool for copy in range(max(copies.values())) for tool in tools if copy < copies[tool]]
    stamps = table.deck("stamps", box)
    drawn = [tuple(stamps.deal(starting_stamps(table, seat))) for seat in table.seats]
    first = table.random_seat()
    return Lots(
        cash=table.accounts(table.settings.starting_cash, wallet=opening_wallet(table)),
        points=table.accounts(),
        lot=tuple(deck.deal(lot_size(table))),
        deck=deck,
        rack={tool: stamps.count(tool) for tool in tools},
        stamps=drawn,
        bills=[() for _ in table.seats],
        repaired=[() for _ in table.seats],
        active=first,
        first=first,
    )


@replaceable
def starting_stamps(table: SetUp, seat: int) -> int:
    """R8: each player draws one stamp blind."""
    return 1


@replaceable
async def show_stamps(lots: Lots) -> Next:
    """R8: everyone shows the stamp that they drew."""
    for seat in lots.clockwise(lots.first):
        lots.record("R8", events.Started(seat, lots.stamps[seat]))
    pay_for_waiting(lots)
    return take_turn


@replaceable
def pay_for_waiting(lots: Lots) -> None:
    """G19: in the repaired edition, a player gets $30 for each rival who has an earlier pick of the stamps."""
    for place, seat in enumerate(lots.clockwise(lots.first)):
        if amount := place * lots.settings.cash_for_waiting:
            lots.pay(BANK, seat, amount, "G19")
            lots.record("G19", events.PaidForWaiting(seat, amount))


@replaceable
async def take_turn(lots: Lots) -> Next:
    """R11, R14, R18, G5, G8, G16: a player buys one stamp, bids, works or passes, and play goes to their left."""
    seat, busy = lots.active, True
    if seat == lots.first:
        lots.begin_round()
    choice = await Choose(seat, topics.TURN, moves(lots, seat))
    if choice is None:
        lots.record("G16", events.Passed(seat))
        busy = False
    elif choice.action is Action.BUY:
        buy_stamp(lots, seat, choice.name, "R12")
    elif choice.action is Action.BID:
        await auction(lots, seat, lots.tables.cars[choice.name])
    else:
        busy = await work(lots, seat, lots.tables.cars[choice.name])
    lots.idle_turns = 0 if busy else lots.idle_turns + 1
    lots.active = lots.left_of(seat)
    if end := ending(lots):
        tell_of_cash(lots)
    return end or take_turn


@replaceable
def moves(lots: Lots, seat: int) -> list[Move | None]:
    """R11, R15, G6, G16: a player may bid if they have a blank bill, work on a bill, buy a stamp, or pass."""
    move, cars = lots.tables.moves, lots.lot if lots.has_blank_bill(seat) else ()
    return [
        *[move[Action.BID][car.name] for car in cars],
        *[move[Action.WORK][bill.car.name] for bill in lots.bills[seat]],
        *[buy for tool, buy in move[Action.BUY].items() if lots.can_buy(seat, tool)],
        None,
    ]


@replaceable
def ending(lots: Lots) -> Ending | None:
    """G16: after a turn the game ends if no cars remain, if nobody gets anything done, or after the last round."""
    if out_of_cars(lots):
        return NO_CARS
    if lots.idle_turns >= passes_to_end(lots):
        return STALL
    return CAP if lots.active == lots.first and lots.round >= last_round(lots) else None


@replaceable
async def auction(lots: Lots, opener: int, car: Car) -> None:
    """R15, R16, G4, G5: the opener names a price, each bidder goes lower or drops out, and the lowest takes the car."""
    lots.car, (lowest, highest), step = car, bid_limits(lots, car), lots.increment
    opening = await Amount(opener, topics.OPENING, range(lowest, max(lowest, highest) + 1, step), car)
    lots.record("R15", events.Opened(opener, car, opening))
    lots.auction = sale = OpenAuction(bidding_order(lots, opener), opener, opening)
    if opening > lowest:
        await bid_down(lots, sale, topics.UNDERBID, floor=lowest, step=step, about=car)
    else:
        lots.record("G4", events.OpenedAtTheFloor())
    assert sale.leader is not None
    lots.car = lots.auction = None
    refill_lot(lots, car)
    totals = lots.totals
    lots.totals = totals._replace(
        auctions=totals.auctions + 1,
        undercut=totals.undercut + (sale.price < opening),
        bids=totals.bids + sale.price,
        bid_points=totals.bid_points + car_points(lots, sale.leader, car),
    )
    open_bill(lots, sale.leader, car, sale.price)


@replaceable
def bidding_order(lots: Lots, opener: int) -> list[int]:
    """G5, G6: those with a blank bill bid clockwise from the opener's left."""
    return [seat for seat in lots.clockwise(lots.left_of(opener)) if lots.has_blank_bill(seat)]


@replaceable
def refill_lot(lots: Lots, taken: Car) -> None:
    """R18, G16: the next car in the deck, if there is one, takes the place of the car that was won."""
    place, wanted = lots.lot.index(taken), lot_size(lots) - (len(lots.lot) - 1)
    lots.lot = (*lots.lot[:place], *lots.deck.deal(wanted), *lots.lot[place + 1 :])


@replaceable
async def work(lots: Lots, seat: int, car: Car) -> bool:
    """R21, R22, G12, G16: a player buys and rents stamps for one bill, and the turn is idle unless they get one."""
    lots.car = car
    lots.record("R11", events.WorkBegan(seat, car))
    buys, rents = lots.tables.moves[Action.BUY], lots.tables.moves[Action.RENT]
    asked: list[str] = []
    bought, rented = 0, False
    while bill := lots.bill_for(seat, car.name):
        may_buy = bought < purchase_limit(lots, seat)
        options = [buys[tool] for tool in bill.missing if may_buy and lots.can_buy(seat, tool)]
        options += [rents[tool] for tool in bill.missing if tool not in asked and lots.owners(tool, seat)]
        choice = await Choose(seat, topics.TOOL, [*options, None], bill) if options else None
        if choice is None:
            lots.record("R19", events.WorkStopped(seat, car, bill.missing))
            break
        if choice.action is Action.BUY:
            buy_stamp(lots, seat, choice.name, "R21")
            bought += 1
        else:
            asked.append(choice.name)
            rented |= await rent(lots, seat, bill, choice.name)
    lots.car = None
    return bought > 0 or rented
