"""Retail: DIY, year by year. The long moves are in orders.py, prices in prices.py and the deal in market.py."""

from functools import partial

from ...engine import BANK, Amount, Choose, Deck, Next, SetUp, carry_out, replaceable
from ...engine.chance import shuffled
from ...mechanisms.auctions import OpenAuction, go_round
from . import events, topics
from .components import DEPARTMENTS, KIND_OF, KINDS, TACTICS, Counts, Event, Tactic, Year
from .forecasts import draw_year, forecast, market_size
from .market import deal, react
from .orders import building_plan, buying_plan, fill_shelves, lay_out
from .prices import advert_price, bid_cost, building_bill, legal_bids, payout, refund, stock_bill
from .reputation import COMMENDATION
from .scoring import LAST_YEAR
from .state import NO_STOCK, Retail, Shop, Trading


@replaceable
def set_up(table: SetUp) -> Retail:
    """R1, R4, R5, G12: the Market is turned up with no events in it, and the players are put in a random order."""
    deck: Deck[Year | Event] = table.deck("market", [*table.tables.years, *table.tables.events])
    drawn = [draw_year(deck) for _ in range(min(max(1, market_size(table)), len(table.tables.years)))]
    deck.extend(event for _, news in drawn for event in news)
    deck.shuffle()
    order = tuple(shuffled(table.seats, table.chance("order")))
    return Retail(
        cash={seat: starting_cash(table, seat) for seat in table.seats},
        shops=[Shop() for _ in table.seats],
        deck=deck,
        market=tuple(forecast(table, card, ()) for card, _ in drawn),
        order=order,
        bids=[0 for _ in table.seats],
        last_bids=[0 for _ in table.seats],
        first=order[0],
    )


@replaceable
def starting_cash(table: SetUp, seat: int) -> int:
    """R1, G1: each player starts with $60."""
    return int(table.settings.starting_cash)


@replaceable
async def first_stores(retail: Retail) -> Next:
    """R2, G12: before the first year, each player in turn builds a store."""
    for seat in retail.order:
        await build(retail, seat)
    return bidding


@replaceable
async def bidding(retail: Retail) -> Next:
    """R6-R8, G12: a year begins with bids for the turn order, in last year's order, until one player is left in."""
    retail.begin_round()
    retail.strategies, retail.marker = {}, 0
    retail.bids, retail.last_bids = [0] * len(retail.seats), [0] * len(retail.seats)
    retail.record("R7", events.YearBegan(retail.round, retail.market[0].card.name))
    auction = retail.auction = OpenAuction(list(retail.order))
    await go_round(auction, partial(bid, retail, auction))
    retail.auction = retail.free_bidder = None
    retail.record("G12", events.WentFirst(retail.order[0]))
    return planning


@replaceable
async def bid(retail: Retail, auction: OpenAuction, seat: int) -> bool:
    """R9, R13, G13: a player stays in by paying for a bid, or by using a Free Bid for the least raise."""
    if len(auction.bidders) == 1:
        return False
    legal = legal_bids(retail, seat)
    least = legal.start
    amount: int | None
    if retail.free_bidder == seat and await Choose(seat, topics.FREE_BID, (True, False), least):
        retail.free_bidder, amount = None, least
        retail.record("R13", events.BidMade(seat, amount, 0, free=True))
    else:
        credit = least - bid_cost(retail, seat, least)
        amount = await Amount(seat, topics.BID, legal, credit, may_pass=True) if legal else None
        if amount is None:
            decline(retail, auction, seat)
            return False
        cost = bid_cost(retail, seat, amount)
        retail.pay(seat, BANK, cost, "R9")
        retail.bids[seat] += cost
        retail.record("R9", events.BidMade(seat, amount, cost, free=False))
    auction.leader, auction.price, retail.last_bids[seat] = seat, amount, amount
    return True


@replaceable
def decline(retail: Retail, auction: OpenAuction, seat: int) -> None:
    """R10, G12: a player who declines is out of the auction, and takes the last open place in the turn order."""
    place = len(auction.bidders)
    others = [other for other in retail.order if other != seat]
    retail.order = (*others[: place - 1], seat, *others[place - 1 :])
    retail.record("R10", events.Declined(seat, place))


@replaceable
async def planning(retail: Retail) -> Next:
    """R11, R13, R16: each player picks a strategy, of which Free Bid and Years Ahead act next year."""
    for seat in picking_order(retail):
        if options := open_strategies(retail, seat):
            strategy = await Choose(seat, topics.STRATEGY, options)
            retail.strategies[strategy] = seat
            retail.record("R11", events.Picked(seat, strategy, retail.bids[seat]))
    retail.free_bidder = retail.strategies.get(Tactic.FREE_BID)
    retail.first_picker = retail.strategies.get(Tactic.YEARS_AHEAD)
    return building


@replaceable
def picking_order(retail: Retail) -> list[int]:
    """R11, R16: last year's Years Ahead player picks a strategy first, and then the rest in turn order."""
    return sorted(retail.order, key=lambda seat: seat != retail.first_picker)


@replaceable
def open_strategies(retail: Retail, seat: int) -> list[Tactic]:
    """G13: a player may pick any of the seven strategies that nobody has this year."""
    return [strategy for strategy in TACTICS if strategy not in retail.strategies]


@replaceable
async def building(retail: Retail) -> Next:
    """R19, G19: each player makes one building order, which may be for nothing."""
    for seat in building_order(retail):
        await build(retail, seat)
    return buying


@replaceable
def building_order(retail: Retail) -> list[int]:
    """R12, R19: the First Build player builds first, and then the rest in turn order."""
    return sorted(retail.order, key=lambda seat: not retail.holds(seat, Tactic.FIRST_BUILD))


@replaceable
async def build(retail: Retail, seat: int) -> None:
    """R21, G11, G19: a player's order is paid for as a whole and moves the marker, and a new tile remembers nothing."""
    retail.active = seat
    carry_out(lay_out, retail, seat, await building_plan(retail, seat))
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
    kept = (old.aisles & new.aisles) | (old.floors & new.floors) | (old.outdoors & new.outdoors)
    shop.last_held = {square: shop.last_held[square] for square in kept.among(shop.last_held)}
    shop.store = shop.paid_for = new.in_use()
    retail.record(rule, events.Built(seat, bill.total, retail.room(seat)))


@replaceable
async def buying(retail: Retail) -> Next:
    """R27, G20: each player makes one purchase of stock, which may be of nothing."""
    for seat in buying_order(retail):
        await buy(retail, seat)
    return selling


@replaceable
def buying_order(retail: Retail) -> list[int]:
    """R15, R27: players buy in turn order, but the Blowout Sale player buys last."""
    return sorted(retail.order, key=lambda seat: retail.holds(seat, Tactic.BLOWOUT_SALE))


@replaceable
async def buy(retail: Retail, seat: int) -> None:
    """R27, R34: a player shelves their cubes, and pays for them and for any fees."""
    retail.active = seat
    carry_out(fill_shelves, retail, seat, await buying_plan(retail, seat))
    retail.active = None
    cost, fees = stock_bill(retail, seat)
    retail.pay(seat, BANK, cost, "R27")
    retail.pay(seat, BANK, fees, "R34")
    retail.bought += (seat,)
    retail.record("R27", events.Stocked(seat, retail.shops[seat].stock(), cost + fees))


@replaceable
async def selling(retail: Retail) -> Next:
    """R7, R36, G15: after any advertising, the customers are dealt out kind by kind, and then everyone sells."""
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
        retail.record("R45", events.WentHome(retail.discarded))
    return year_end(retail)


@replaceable
async def advertise(retail: Retail, seat: int) -> None:
    """R17, G14: before the deal, the Advertising player may buy one commendation in one department."""
    prices = {DEPARTMENTS[kind]: advert_price(retail, seat, kind) for kind in KINDS}
    affordable = [department for department, price in prices.items() if price <= retail.cash[seat]]
    if affordable and (department := await Choose(seat, topics.ADVERTISE, (*affordable, None))):
        retail.pay(seat, BANK, prices[department], "R17")
        retail.record("R17", events.Advertised(seat, department, prices[department]))
        react(retail, seat, KIND_OF[department], COMMENDATION, 1)


@replaceable
def sell(retail: Retail, seat: int, sold: Counts, refused: Counts) -> None:
    """R18, R53, R54: each kind's sales are paid for apart, and Creative Accounting sells back what is left."""
    shop = retail.shops[seat]
    stock, revenue = shop.stock(), sum([payout(retail, units) for units in sold if units])
    retail.pay(BANK, seat, revenue, "R54")
    retail.record("R54", events.Sold(seat, sold, revenue))
    if any(refused):
        retail.record("R41", events.TurnedAway(seat, refused))
    unsold = sum(stock) - sum(sold)
    if unsold and retail.holds(seat, Tactic.CREATIVE_ACCOUNTING):
        left = {kind: stock[kind] - sold[kind] for kind in KINDS if stock[kind] > sold[kind]}
        amount = sum([refund(retail, seat, kind, stock[kind], cubes) for kind, cubes in left.items()])
        retail.pay(BANK, seat, amount, "R18")
        retail.record("R18", events.SoldBack(seat, amount))
        unsold = 0
    shop.trading = Trading(tuple(shop.stocked), sold, refused, unsold, revenue)


@replaceable
def year_end(retail: Retail) -> Next:
    """R56, G1, G5: the game ends if that was the last year, and otherwise the Market slides along for a new card."""
    for seat in retail.seats:
        clear_shelves(retail, seat)
    retail.past, retail.bought = (*retail.past, retail.market[0]), ()
    if len(retail.past) >= retail.years:
        retail.over = True
        return LAST_YEAR
    card, news = draw_year(retail.deck)
    retail.market = (*retail.market[1:], forecast(retail, card, news))
    if (year := retail.round + len(retail.market)) <= retail.years:
        for event in news:
            retail.record("G5", events.NewsCame(year, event))
    return bidding


@replaceable
def clear_shelves(retail: Retail, seat: int) -> None:
    """R55, G11: leftover stock is thrown away, and each tile remembers the kind that it held."""
    shop = retail.shops[seat]
    shop.last_held |= {square: kind for kind, cubes in enumerate(shop.stocked) for square in cubes}
    shop.stocked = list(NO_STOCK)
