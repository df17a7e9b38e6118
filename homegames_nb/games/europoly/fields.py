"""What happens to a pawn that lands on each of Europoly's fields."""

from ...engine import BANK, Choose
from ...mechanisms.auctions import OpenAuction, bid_up
from . import topics
from .components import Kind
from .dealings import build, buy_share, draw_card, go_to_jail, settle, spend_cards
from .state import Europoly, market_price

BID_STEP = 1000  # G13


async def land(euro: Europoly, seat: int, field: int) -> None:
    advance(euro, seat, field)
    euro.landings[field] += 1
    if field in euro.tables.sold_on:
        await visit_property(euro, seat, euro.tables.sold_on[field])
        return
    match euro.tables.kinds[field]:
        case Kind.CARD:
            draw_card(euro, seat, "R25")
        case Kind.INCOME:
            euro.pay(BANK, seat, euro.settings.income, "R24")
            euro.note("R24", "{:who} takes {:cash} income.", seat, euro.settings.income)
        case Kind.TRAIN:
            ride_train(euro, seat, field)
        case Kind.AIRPORT:
            await use_airport(euro, seat, field)
        case Kind.AUCTION:
            await hold_auction(euro, seat)
        case Kind.START:
            euro.note("R23", "Stopping on Start means jail.")
            go_to_jail(euro, seat)
        case Kind.JAIL:
            euro.note("R29", "Stopping on Jail means jail.")
            go_to_jail(euro, seat)


def advance(euro: Europoly, seat: int, field: int) -> None:
    """G3: move the pawn forward to a field. Passing Start pays only under that setting."""
    if salary := euro.settings.passing_start:
        fields, pawn = len(euro.tables.kinds), euro.pawns[seat]
        if 0 < (euro.tables.start - pawn) % fields < (field - pawn) % fields:
            euro.pay(BANK, seat, salary, "G3")
            euro.note("G3", "{:who} passes Start and takes {:cash}.", seat, salary)
    euro.pawns[seat] = field


async def visit_property(euro: Europoly, seat: int, property: int) -> None:
    if property in euro.holdings[seat]:
        await invest(euro, seat, property)
    elif euro.sold[property]:
        await pay_rent_and_buy_in(euro, seat, property)
    elif euro.can_buy(seat, property) and await Choose(
        seat, topics.FIRST_SHARE, (topics.BUY, None), property
    ):
        buy_share(euro, seat, property, market_price(euro, property), "R16")


async def invest(euro: Europoly, seat: int, property: int) -> None:
    """R18, R22, G10: a shareholder pays no rent, and may buy or build with no cards."""
    choices = [topics.BUY] * euro.can_buy(seat, property) + [topics.BUILD] * euro.can_build(seat, property)
    choice = await Choose(seat, topics.INVEST, [*choices, None], property) if choices else None
    if choice == topics.BUY:
        buy_share(euro, seat, property, market_price(euro, property), "R22")
    elif choice == topics.BUILD:
        build(euro, seat, property, "R22")


async def pay_rent_and_buy_in(euro: Europoly, seat: int, property: int) -> None:
    """R17, R19, R20"""
    settle(euro, seat, euro.rents_due(seat, property), "R19", "in rent")
    might_buy = euro.hands[seat] and euro.can_buy(seat, property)
    if might_buy and await spend_cards(euro, seat, property, 1, "R20", topics.BUY_IN):
        buy_share(euro, seat, property, market_price(euro, property), "R20")


def ride_train(euro: Europoly, seat: int, station: int) -> None:
    """R26, G12: the ride is compulsory, and the arrival station does nothing."""
    settle(euro, seat, {BANK: euro.settings.train_fare}, "R26", "and rides to the next station")
    advance(euro, seat, euro.tables.next_station[station])


async def use_airport(euro: Europoly, seat: int, airport: int) -> None:
    """R27, R28, G12"""
    owner = euro.airports.get(airport)
    if owner is None:
        if euro.cash[seat] < euro.settings.airport_price:
            euro.note("G12", "{:who} cannot afford the airport, and so cannot fly.", seat)
            return
        euro.airports[airport] = seat
        euro.pay(seat, BANK, euro.settings.airport_price, "R27")
        euro.note("R27", "{:who} buys the airport for {:cash}.", seat, euro.settings.airport_price)
    elif owner != seat:
        settle(euro, seat, {owner: euro.settings.airport_fee}, "R27", "to use the airport")
    field = await Choose(seat, topics.FLY, [*euro.tables.flights[airport], None])
    if field is not None:
        euro.note("R28", "{:who} flies to {}.", seat, euro.tables.names[field])
        await land(euro, seat, field)


async def hold_auction(euro: Europoly, seat: int) -> None:
    """R30, G13"""
    unsold = [property for property in range(len(euro.sold)) if euro.unsold(property)]
    if not unsold:
        euro.note("G13", "No share is left to auction.")
        return
    lot = await Choose(seat, topics.LOT, unsold)
    euro.note("R30", "{:who} puts a share of {} up for auction.", seat, euro.tables.properties[lot])
    euro.lot, euro.auction = lot, OpenAuction(euro.clockwise(seat))
    await bid_up(
        euro,
        euro.auction,
        topics.BID,
        opening=BID_STEP,
        step=BID_STEP,
        limit=euro.cash.__getitem__,
        about=lot,
    )
    if euro.auction.leader is None:
        euro.note("G13", "Nobody bids, so the share stays unsold.")
    else:
        buy_share(euro, euro.auction.leader, lot, euro.auction.price, "R30")
    euro.lot = euro.auction = None
