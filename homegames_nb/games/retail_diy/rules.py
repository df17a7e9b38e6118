"""Retail: DIY, year by year. Floor plans are in store.py, prices in prices.py and the deal in market.py."""

from functools import partial

from ...engine import BANK, Amount, Choose, Deck, Next, SetUp, carry_out
from ...engine.chance import shuffled
from ...engine.wording import counted
from ...mechanisms.auctions import OpenAuction, go_round
from . import topics
from .components import (
    DEPARTMENTS,
    KIND_OF,
    KINDS,
    MARKET_CARDS,
    NOTHING,
    TACTICS,
    Event,
    Tactic,
    Tally,
    Year,
    forecast,
)
from .market import deal, react
from .orders import building_order, fill_shelves, lay_out, purchase
from .prices import building_bill, payout, stock_bill, stock_price
from .reputation import COMMENDATION
from .scoring import LAST_YEAR
from .state import Retail, Shop, Trading


def set_up(table: SetUp) -> Retail:
    """R1, R4, R5, G1, G12"""
    deck: Deck[Year | Event] = table.deck("market", [*table.tables.years, *table.tables.events])
    drawn = [draw_year(deck) for _ in range(MARKET_CARDS)]
    deck.extend(event for _, events in drawn for event in events)
    deck.shuffle()
    order = tuple(shuffled(table.seats, table.chance("order")))
    return Retail(
        cash=table.accounts(table.settings.starting_cash),
        shops=[Shop() for _ in table.seats],
        deck=deck,
        market=tuple(forecast(card, (), len(order), table.settings.extra_demand) for card, _ in drawn),
        order=order,
        bids=[0 for _ in table.seats],
        first=order[0],
    )


def draw_year(deck: Deck[Year | Event]) -> tuple[Year, tuple[Event, ...]]:
    """G5: the next year card, and the events that came before it."""
    events: tuple[Event, ...] = ()
    while isinstance(card := deck.draw(), Event):
        events += (card,)
    return card, events


async def first_stores(retail: Retail) -> Next:
    """R2, R3"""
    for seat in retail.order:
        await build(retail, seat)
    return bidding


async def bidding(retail: Retail) -> Next:
    """R6-R10, G12"""
    retail.begin_round()
    retail.strategies, retail.marker, retail.bids = {}, 0, [0] * len(retail.seats)
    retail.note("R7", "Year {} begins: {}.", retail.round, retail.market[0].card.name)
    auction = retail.auction = OpenAuction(list(retail.order))
    await go_round(auction, partial(bid, retail, auction, [0] * len(retail.seats)))
    retail.auction = retail.free_bidder = None
    retail.note("G12", "{:who} goes first.", retail.order[0])
    return planning


async def bid(retail: Retail, auction: OpenAuction, last_bids: list[int], seat: int) -> bool:
    """R8-R10, R13, G12, G13, G20: one go. Says whether the seat is still in."""
    if len(auction.bidders) == 1:
        return False
    least, credit = auction.price + 1, last_bids[seat] * retail.settings.top_up_bids
    amount: int | None
    if retail.free_bidder == seat and await Choose(seat, topics.FREE_BID, (True, False), least):
        retail.free_bidder, amount = None, least
        retail.note("R13", "{:who} bids {:cash} for free.", seat, amount)
    else:
        legal = range(least, retail.cash[seat] + credit + 1)
        amount = await Amount(seat, topics.BID, legal, credit, may_pass=True) if legal else None
        if amount is None:
            place = len(auction.bidders)
            others = [other for other in retail.order if other != seat]
            retail.order = (*others[: place - 1], seat, *others[place - 1 :])
            retail.note("R10", "{:who} declines, and takes place {}.", seat, place)
            return False
        retail.pay(seat, BANK, amount - credit, "R9")
        retail.bids[seat] += amount - credit
        retail.note("R9", "{:who} bids {:cash}, and pays at once.", seat, amount)
    auction.leader, auction.price, last_bids[seat] = seat, amount, amount
    return True


async def planning(retail: Retail) -> Next:
    """R11, R13, R16, G13"""
    for seat in sorted(retail.order, key=lambda seat: seat != retail.first_picker):
        strategy = await Choose(
            seat, topics.STRATEGY, [one for one in TACTICS if one not in retail.strategies]
        )
        retail.strategies[strategy] = seat
        retail.note("R11", "{:who} picks {}.", seat, strategy.value)
    retail.free_bidder = retail.strategies.get(Tactic.FREE_BID)
    retail.first_picker = retail.strategies.get(Tactic.YEARS_AHEAD)
    return building


async def building(retail: Retail) -> Next:
    """R12, R19"""
    for seat in sorted(retail.order, key=lambda seat: not retail.holds(seat, Tactic.FIRST_BUILD)):
        await build(retail, seat)
    return buying


async def build(retail: Retail, seat: int) -> None:
    """R3, R20-R24, G11, G19: one player's order."""
    retail.active = seat
    carry_out(lay_out, retail, seat, await building_order(retail, seat))
    retail.active = None
    shop = retail.shops[seat]
    old, new = shop.paid_for, shop.store
    if new == old:
        return
    bill, rule = building_bill(retail, seat), "R20" if old.tiles else "R3"
    retail.pay(seat, BANK, bill.removal, "R23")
    retail.pay(seat, BANK, bill.building, rule)
    retail.pay(seat, BANK, bill.fittings, "R24")
    retail.marker += bill.pieces
    kept = old.aisles & new.aisles | old.floors & new.floors | old.outdoors & new.outdoors
    shop.last_held = tuple([held & kept for held in shop.last_held])
    shop.store = shop.paid_for = new._replace(
        spare_service=new.spare_service and not new.service, spare_desk=new.spare_desk and not any(new.desks)
    )
    room = counted(new.cubes(-1), "cube")
    retail.note(rule, "{:who} builds for {:cash}, and has room for {}.", seat, bill.total, room)


async def buying(retail: Retail) -> Next:
    """R15, R27-R34, G20"""
    for seat in sorted(retail.order, key=lambda seat: retail.holds(seat, Tactic.BLOWOUT_SALE)):
        retail.active = seat
        carry_out(fill_shelves, retail, seat, await purchase(retail, seat))
        cost, fees = stock_bill(retail, seat)
        retail.pay(seat, BANK, cost, "R27")
        retail.pay(seat, BANK, fees, "R34")
        retail.bought += (seat,)
        retail.note(
            "R27", "{:who} stocks {}, for {:cash}.", seat, Tally(retail.shops[seat].stock()), cost + fees
        )
    retail.active = None
    return selling


async def selling(retail: Retail) -> Next:
    """R17, R35-R54: Market and Sell."""
    if (advertiser := retail.strategies.get(Tactic.ADVERTISING)) is not None:
        await advertise(retail, advertiser)
    rooms = zip(*[retail.on_offer(seat) for seat in retail.seats], strict=True)
    deals = [deal(retail, kind, room) for kind, room in enumerate(rooms)]
    served, refused, by_reputation, discarded = zip(*deals, strict=True)
    retail.by_reputation, retail.discarded = sum(by_reputation), sum(discarded)
    sales, refusals = list(zip(*served, strict=True)), list(zip(*refused, strict=True))
    for seat in retail.order:
        sell(retail, seat, sales[seat], refusals[seat])
    if retail.discarded:
        retail.note("R45", "Customers who go home with nothing: {}.", retail.discarded)
    return year_end(retail)


async def advertise(retail: Retail, seat: int) -> None:
    """R17, G14"""
    prices = retail.market[0].prices
    affordable = [one for one, price in zip(DEPARTMENTS, prices, strict=True) if price <= retail.cash[seat]]
    if affordable and (department := await Choose(seat, topics.ADVERTISE, (*affordable, None))):
        kind = KIND_OF[department]
        retail.pay(seat, BANK, prices[kind], "R17")
        retail.note("R17", "{:who} advertises {} for {:cash}.", seat, department.value, prices[kind])
        react(retail, seat, kind, COMMENDATION)


def sell(retail: Retail, seat: int, sold: tuple[int, ...], refused: tuple[int, ...]) -> None:
    """R18, R53, R54, G14"""
    shop = retail.shops[seat]
    stock, revenue = shop.stock(), sum([payout(retail, units) for units in sold if units])
    retail.pay(BANK, seat, revenue, "R54")
    retail.note("R54", "{:who} sells {}, for {:cash}.", seat, Tally(sold), revenue)
    if any(refused):
        retail.note("R41", "{:who} turns customers away: {}.", seat, Tally(refused))
    unsold = sum(stock) - sum(sold)
    if unsold and retail.holds(seat, Tactic.CREATIVE_ACCOUNTING):
        refund = sum([(stock[k] - sold[k]) * stock_price(retail, seat, k, stock[k]) for k in KINDS])
        retail.pay(BANK, seat, refund, "R18")
        retail.note("R18", "{:who} sells the leftovers back for {:cash}.", seat, refund)
        unsold = 0
    shop.trading = Trading(tuple(shop.stocked), shop.doubled, sold, refused, unsold, revenue)


def year_end(retail: Retail) -> Next:
    """R55, R56, G1, G11"""
    for shop in retail.shops:
        unused = ~sum(shop.stocked)
        shop.last_held = tuple(
            [old & unused | new for old, new in zip(shop.last_held, shop.stocked, strict=True)]
        )
        shop.stocked, shop.doubled = list(NOTHING), 0
    retail.past, retail.bought = (*retail.past, retail.market[0]), ()
    if not retail.years_left:
        retail.over = True
        return LAST_YEAR
    card, events = draw_year(retail.deck)
    retail.market = (
        *retail.market[1:],
        forecast(card, events, len(retail.seats), retail.settings.extra_demand),
    )
    for event in events:
        retail.note("G5", "News for year {}. {}.", retail.round + MARKET_CARDS, event)
    return bidding
