"""What happens to a pawn that lands on each of Europoly's fields."""

from ...engine import BANK, Choose, replaceable
from ...mechanisms.auctions import OpenAuction, bid_up
from . import events, topics
from .components import Kind
from .dealings import build, buy_share, draw_card, go_to_jail, settle, spend_cards
from .events import Debt
from .limits import cards_for_a_share, flights, next_station, sends_to_jail
from .prices import (
    airport_fee,
    airport_price,
    bid_step,
    can_build,
    can_buy,
    income,
    market_price,
    rents_due,
    salary,
    train_fare,
)
from .state import Europoly


@replaceable
async def land(euro: Europoly, seat: int, field: int) -> None:
    """R23-R25, R29, G18: a pawn that stops on a field does what it says, but one that rests there does not."""
    advance(euro, seat, field)
    euro.landings[field] += 1
    if field in euro.tables.sold_on:
        await visit_property(euro, seat, euro.tables.sold_on[field])
    elif sends_to_jail(euro, field):
        rule = "R23" if field == euro.tables.start else "R29"
        euro.record(rule, events.Caught(seat, field, euro.tables.names[field]))
        go_to_jail(euro, seat)
    else:
        match euro.tables.kinds[field]:
            case Kind.CARD:
                draw_card(euro, seat, "R25")
            case Kind.INCOME:
                amount = income(euro, seat)
                euro.pay(BANK, seat, amount, "R24")
                euro.record("R24", events.IncomePaid(seat, amount))
            case Kind.TRAIN:
                ride_train(euro, seat, field)
            case Kind.AIRPORT:
                await use_airport(euro, seat, field)
            case Kind.AUCTION:
                await hold_auction(euro, seat)


@replaceable
def advance(euro: Europoly, seat: int, field: int) -> None:
    """G3: a pawn goes one way round the ring, and takes any salary as it passes Start."""
    if amount := salary(euro, seat):
        fields, pawn = len(euro.tables.kinds), euro.pawns[seat]
        if 0 < (euro.tables.start - pawn) % fields < (field - pawn) % fields:
            euro.pay(BANK, seat, amount, "G3")
            euro.record("G3", events.PassedStart(seat, amount))
    euro.pawns[seat] = field


@replaceable
async def visit_property(euro: Europoly, seat: int, property: int) -> None:
    """R16, R17, G10: a visitor pays any rent, and may then invest, buy in, or buy the first share with no card."""
    if rents := rents_due(euro, seat, property):
        settle(euro, seat, rents, "R19", Debt.RENT)
    if property in euro.holdings[seat]:
        await invest(euro, seat, property)
    elif euro.sold[property]:
        await buy_in(euro, seat, property)
    elif can_buy(euro, seat, property) and await Choose(
        seat, topics.FIRST_SHARE, (topics.BUY, None), property
    ):
        buy_share(euro, seat, property, market_price(euro, property), "R16")


@replaceable
async def invest(euro: Europoly, seat: int, property: int) -> None:
    """R22, G10: a shareholder who stops on the property may buy or build there with no cards, but not both."""
    choices = [topics.BUY] if can_buy(euro, seat, property) else []
    if can_build(euro, seat, property):
        choices.append(topics.BUILD)
    choice = await Choose(seat, topics.INVEST, [*choices, None], property) if choices else None
    if choice == topics.BUY:
        buy_share(euro, seat, property, market_price(euro, property), "R22")
    elif choice == topics.BUILD:
        build(euro, seat, property, "R22")


@replaceable
async def buy_in(euro: Europoly, seat: int, property: int) -> None:
    """R20: after paying rent, a visitor may buy a share for its market price and a card of its colour."""
    cards = cards_for_a_share(euro)
    might_buy = len(euro.hands[seat]) >= cards and can_buy(euro, seat, property)
    if might_buy and await spend_cards(euro, seat, property, cards, "R20", topics.BUY_IN):
        buy_share(euro, seat, property, market_price(euro, property), "R20")


@replaceable
def ride_train(euro: Europoly, seat: int, station: int) -> None:
    """R26, G12: the ride is compulsory, and the arrival station does nothing."""
    settle(euro, seat, {BANK: train_fare(euro, seat)}, "R26", Debt.FARE)
    euro.record("R26", events.Rode(seat))
    advance(euro, seat, next_station(euro, station))


@replaceable
async def use_airport(euro: Europoly, seat: int, airport: int) -> None:
    """R27, R28, G12: a visitor must buy the airport or pay a rival who owns it, and may then fly."""
    owner = euro.airports.get(airport)
    if owner is None:
        price = airport_price(euro, airport)
        if euro.cash[seat] < price:
            euro.record("G12", events.Grounded(seat))
            return
        euro.airports[airport] = seat
        euro.pay(seat, BANK, price, "R27")
        euro.record("R27", events.AirportBought(seat, airport, price))
    elif owner != seat:
        settle(euro, seat, {owner: airport_fee(euro, airport)}, "R27", Debt.FEE)
    field = await Choose(seat, topics.FLY, [*flights(euro, airport), None])
    if field is not None:
        euro.record("R28", events.Flew(seat, field, euro.tables.names[field]))
        await land(euro, seat, field)


@replaceable
async def hold_auction(euro: Europoly, seat: int) -> None:
    """R30, G13: the visitor picks an unsold share, and all bid for it openly, up to their cash."""
    unsold = [property for property in range(len(euro.sold)) if euro.unsold(property)]
    if not unsold:
        euro.record("G13", events.NoLotLeft())
        return
    lot = await Choose(seat, topics.LOT, unsold)
    euro.record("R30", events.LotPicked(seat, euro.tables.properties[lot]))
    euro.lot, euro.auction = lot, OpenAuction(euro.clockwise(seat))
    step = max(1, bid_step(euro))
    await bid_up(
        euro, euro.auction, topics.BID, opening=step, step=step, limit=euro.cash.__getitem__, about=lot
    )
    if euro.auction.leader is None:
        euro.record("G13", events.LotUnsold(euro.tables.properties[lot]))
    else:
        buy_share(euro, euro.auction.leader, lot, euro.auction.price, "R30")
    euro.lot = euro.auction = None
