"""Lemon Lots from the set-up to the last turn. Renting is in renting.py, and stamping in bills.py."""

from functools import lru_cache

from ...engine import Amount, Choose, Next, SetUp
from ...mechanisms.auctions import OpenAuction, bid_down
from . import topics
from .bills import buy_stamp, open_bill
from .components import COPIES, SHOWN, STEP, Car
from .renting import rent
from .scoring import CAP, NO_CARS, STALL
from .state import Action, Lots, Move, bid_limits

move = lru_cache(maxsize=1024)(Move)  # The same few moves are offered turn after turn.


def set_up(table: SetUp) -> Lots:
    """R7-R10, G1, G17"""
    tools, deck = table.tables.tools, table.deck("cars", table.tables.cars.values())
    drawn = table.deck("stamps", [*tools] * COPIES).deal(len(table.seats))
    first = table.random_seat()
    return Lots(
        cash=table.accounts(table.settings.starting_cash, wallet=table.settings.wallet),
        points=table.accounts(),
        lot=tuple(deck.deal(SHOWN)),
        deck=deck,
        rack={tool: COPIES - drawn.count(tool) for tool in tools},
        stamps=[(tool,) for tool in drawn],
        bills=[() for _ in table.seats],
        repaired=[() for _ in table.seats],
        active=first,
        first=first,
    )


async def show_stamps(lots: Lots) -> Next:
    """R8"""
    for seat in lots.clockwise(lots.first):
        lots.note("R8", "{:who} starts with a stamp: {}.", seat, lots.stamps[seat])
    return take_turn


async def take_turn(lots: Lots) -> Next:
    """R11, R14, R18, G5, G16"""
    seat, busy = lots.active, True
    if seat == lots.first:
        lots.begin_round()
    choice = await Choose(seat, topics.TURN, moves(lots, seat))
    if choice is None:
        lots.note("G16", "{:who} passes.", seat)
        busy = False
    elif choice.action is Action.BUY:
        buy_stamp(lots, seat, choice.name, "R12")
    elif choice.action is Action.BID:
        await auction(lots, seat, lots.tables.cars[choice.name])
    else:
        busy = await work(lots, seat, lots.tables.cars[choice.name])
    lots.idle_turns = 0 if busy else lots.idle_turns + 1
    lots.active = lots.left_of(seat)
    if not lots.lot and not any(lots.bills):
        return NO_CARS
    if lots.idle_turns >= len(lots.seats):
        return STALL
    return CAP if lots.active == lots.first and lots.round >= lots.settings.round_cap else take_turn


def moves(lots: Lots, seat: int) -> list[Move | None]:
    """R11, R13, G6, G16"""
    cars = lots.lot if lots.has_blank_bill(seat) else ()
    return [
        *[move(Action.BID, car.name) for car in cars],
        *[move(Action.WORK, bill.car.name) for bill in lots.bills[seat]],
        *[move(Action.BUY, tool) for tool, left in lots.rack.items() if left and lots.can_buy(seat, tool)],
        None,
    ]


async def auction(lots: Lots, opener: int, car: Car) -> None:
    """R15-R18, G4-G6"""
    lots.car, (lowest, highest) = car, bid_limits(lots, car)
    opening = await Amount(opener, topics.OPENING, range(lowest, highest + 1, STEP), car)
    lots.note("R15", "{:who} offers to repair the {} for {:cash}.", opener, car, opening)
    bidders = [seat for seat in lots.clockwise(lots.left_of(opener)) if lots.has_blank_bill(seat)]
    lots.auction = sale = OpenAuction(bidders, opener, opening)
    if opening > lowest:
        await bid_down(lots, sale, topics.UNDERBID, floor=lowest, step=STEP, about=car)
    else:
        lots.note("G4", "Nobody may bid less.")
    lots.car = lots.auction = None
    place = lots.lot.index(car)
    lots.lot = (*lots.lot[:place], *lots.deck.deal(1), *lots.lot[place + 1 :])
    totals = lots.totals
    lots.totals = totals._replace(
        auctions=totals.auctions + 1,
        undercut=totals.undercut + (sale.price < opening),
        bids=totals.bids + sale.price,
        bid_points=totals.bid_points + car.points,
    )
    assert sale.leader is not None
    open_bill(lots, sale.leader, car, sale.price)


async def work(lots: Lots, seat: int, car: Car) -> bool:
    """R21, R22, G12: get stamps for one bill. Says whether any was got."""
    lots.car = car
    lots.note("R11", "{:who} works on the {}.", seat, car)
    asked: list[str] = []
    bought = rented = False
    while bill := lots.bill_for(seat, car.name):
        options = [move(Action.BUY, tool) for tool in bill.missing if not bought and lots.can_buy(seat, tool)]
        options += [
            move(Action.RENT, tool) for tool in bill.missing if tool not in asked and lots.owners(tool, seat)
        ]
        choice = await Choose(seat, topics.TOOL, [*options, None], bill) if options else None
        if choice is None:
            lots.note("R19", "The {} still lacks: {}.", car, bill.missing)
            break
        if choice.action is Action.BUY:
            buy_stamp(lots, seat, choice.name, "R21")
            bought = True
        else:
            asked.append(choice.name)
            rented |= await rent(lots, seat, bill, choice.name)
    lots.car = None
    return bought or rented
