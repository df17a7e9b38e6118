"""What a player can do with the hours of phase 4 (R21, G9)."""

from collections.abc import Awaitable, Callable

from ...engine import BANK, Amount, Choose, replaceable
from ...mechanisms.haggling import Replied
from . import events, topics
from .components import (
    BORROW,
    BUY,
    LET,
    LIST,
    OFFER,
    REGISTER,
    RENOVATE,
    REPAY,
    SHOP,
    THE_AUCTION,
    THE_BANK,
    THE_STORE,
    Act,
    Verb,
    act,
)
from .dealings import (
    buy_from_bank,
    buy_from_rival,
    choose_loan,
    clear_loan,
    lift_neighbours,
    renovation_step,
    revalue,
    sign_loan,
)
from .hours import action_hours, has_hours, journeys, travel_hours
from .state import THOUSAND, UNSOLD, Deal, Homewood, Listing, bank_price, renovation, thousands


@replaceable
def open_acts(city: Homewood, seat: int) -> list[Act | None]:
    """R21, G9, G22: a player may do what the place offers, travel or list a home, as their hours allow, or pass."""
    place = city.pawns[seat]
    here = ON_SITE.get(place, acts_in_a_district)(city, seat)
    acts: list[Act | None] = [*here, *journeys(city, place, city.hours[seat])]
    if has_hours(city, seat, LIST):
        for home in city.owned[seat]:
            if (seat, home) not in city.spoken:
                acts.append(act(LIST, home))
    acts.append(None)
    return acts


@replaceable
def acts_in_a_district(city: Homewood, seat: int) -> list[Act]:
    """R23, G9, G22: in a district one lets or renovates one's own homes, buys those for sale, or makes an offer."""
    tables, carried, acts = city.tables, city.materials[seat], []
    can_buy, can_offer = has_hours(city, seat, BUY), has_hours(city, seat, OFFER)
    for home in tables.lots[city.pawns[seat]]:
        owner = city.owners[home]
        if owner == seat:
            if city.renters[home] < tables.units[home] and has_hours(city, seat, LET):
                acts.append(act(LET, home))
            for work in dict.fromkeys(carried) if carried else ():
                if renovation(city, work).hours <= city.hours[seat] and city.can_take(home, work):
                    acts.append(act(RENOVATE, home, work))
        elif owner == UNSOLD:
            if can_buy and bank_price(city, seat, home) <= city.means(seat, home):
                acts.append(act(BUY, home))
        elif owner >= 0:
            listing = city.listings.get(home)
            if listing and can_buy and city.least_price(home) <= listing.price <= city.means(seat, home):
                acts.append(act(BUY, home))
            if can_offer and (seat, home) not in city.spoken and city.offers(seat, home):
                acts.append(act(OFFER, home))
    return acts


@replaceable
def acts_at_the_bank(city: Homewood, seat: int) -> list[Act]:
    """G12: at the Bank one pays off a mortgage in cash, or borrows against a home."""
    can_repay, can_borrow, acts = has_hours(city, seat, REPAY), has_hours(city, seat, BORROW), []
    for home in city.owned[seat]:
        if can_repay and home in city.loans and city.balance(home) <= city.cash[seat]:
            acts.append(act(REPAY, home))
        if can_borrow and city.may_borrow(home):
            acts.append(act(BORROW, home))
    return acts


@replaceable
def acts_at_the_store(city: Homewood, seat: int) -> list[Act]:
    """R24: at the Store one buys any materials that one has the cash for."""
    works = range(len(city.tables.renovations)) if has_hours(city, seat, SHOP) else ()
    return [act(SHOP, work) for work in works if renovation(city, work).materials <= city.cash[seat]]


@replaceable
def acts_at_the_auction_house(city: Homewood, seat: int) -> list[Act]:
    """R26, G23: a player may register once, and only while there is a home to bid for."""
    on_offer = any(city.may_bid(seat, foreclosure) for foreclosure in city.foreclosures)
    return (
        [act(REGISTER)]
        if on_offer and seat not in city.registered and has_hours(city, seat, REGISTER)
        else []
    )


ON_SITE = {THE_BANK: acts_at_the_bank, THE_STORE: acts_at_the_store, THE_AUCTION: acts_at_the_auction_house}


@replaceable
def travel(city: Homewood, seat: int, place: int) -> None:
    """R27, G8: a pawn spends the hours of its journey, and stays where it stops."""
    city.hours[seat] -= travel_hours(city, city.pawns[seat])[place]
    city.pawns[seat] = place
    city.record("R27", events.Travelled(seat, city.tables.names[place]))


@replaceable
async def buy(city: Homewood, seat: int, chosen: Act) -> None:
    """R23, G10, G14: the buyer pays the bank's price for an unowned home, or else the owner's asking price."""
    home = chosen.target
    if city.owners[home] == UNSOLD:
        await buy_from_bank(city, seat, Deal(home, bank_price(city, seat, home)), "R23")
        city.convey(home, seat)
    else:
        await buy_from_rival(city, seat, Deal(home, city.listings[home].price))


@replaceable
async def make_an_offer(city: Homewood, seat: int, chosen: Act) -> None:
    """R23, G14, G22: a rival makes one offer for a home in a round, and a refusal costs no hours."""
    home, owner = chosen.target, city.owners[chosen.target]
    city.spoken |= {(seat, home)}
    city.deal = Deal(home, city.price_tag(home))
    prices = city.offers(seat, home)
    fair = city.values[home] // THOUSAND * THOUSAND
    price = await Amount(seat, topics.OFFER, prices, home, initial=fair if fair in prices else None)
    city.deal = deal = Deal(home, price)
    city.record("G14", events.OfferedFor(seat, city.tables.homes[home], deal.price))
    if await Choose(owner, topics.REPLY, (True, False), deal):
        await buy_from_rival(city, seat, deal)
    else:
        city.hours[seat] += action_hours(city, seat, OFFER)
        city.record("G22", Replied(owner, agreed=False))
    city.deal = None


@replaceable
async def find_renters(city: Homewood, seat: int, chosen: Act) -> None:
    """G13: finding renters fills every unit of one home."""
    city.renters[chosen.target] = city.tables.units[chosen.target]
    city.record("G13", events.Let(seat, city.tables.homes[chosen.target]))


@replaceable
async def renovate(city: Homewood, seat: int, chosen: Act) -> None:
    """R15, G7, G15: carried materials and some hours add to a home's value, and to its neighbours'."""
    _, home, work = chosen
    terms, carried = renovation(city, work), list(city.materials[seat])
    carried.remove(work)
    city.materials[seat] = tuple(carried)
    city.hours[seat] -= terms.hours
    city.works[home] += (work,)
    revalue(city, (home,), terms.value)
    lift_neighbours(city, seat, home, renovation_step(city, home))
    city.record("R15", events.Renovated(seat, city.tables.homes[home], terms))


@replaceable
async def list_for_sale(city: Homewood, seat: int, chosen: Act) -> None:
    """R22, G14, G22: once a round, an owner may set, change or withdraw a home's asking price."""
    home = chosen.target
    city.spoken |= {(seat, home)}
    prices, fair = asking_prices(city, home), city.values[home] // THOUSAND * THOUSAND
    initial = fair if fair in prices else None
    price = await Amount(seat, topics.ASKING_PRICE, prices, home, may_pass=True, initial=initial)
    if price is not None:
        since = city.listings[home].since if home in city.listings else city.round
        city.listings[home] = Listing(price, since)
        city.record("R22", events.Listed(seat, city.tables.homes[home], price))
    elif city.listings.pop(home, None):
        city.record("G22", events.Withdrawn(seat, city.tables.homes[home]))


@replaceable
def asking_prices(city: Homewood, home: int) -> range:
    """G14: an owner may ask whole thousands from half a home's value to twice it."""
    return thousands(city.values[home] // 2, 2 * city.values[home])


@replaceable
async def shop(city: Homewood, seat: int, chosen: Act) -> None:
    """R24, G15: materials are bought by kind, and carried until they are used."""
    terms = renovation(city, chosen.target)
    city.pay(seat, BANK, terms.materials, "R24")
    city.materials[seat] += (chosen.target,)
    city.record("R24", events.Shopped(seat, terms, terms.materials))


@replaceable
async def borrow(city: Homewood, seat: int, chosen: Act) -> None:
    """G12: an owner takes a mortgage on a home, out of which any old one is paid off."""
    principal = await choose_loan(city, seat, Deal(chosen.target, 0))
    clear_loan(city, seat, chosen.target)
    sign_loan(city, seat, chosen.target, principal)


@replaceable
async def repay(city: Homewood, seat: int, chosen: Act) -> None:
    """G12: an owner pays a mortgage off early, for its balance."""
    clear_loan(city, seat, chosen.target)


@replaceable
async def register(city: Homewood, seat: int, chosen: Act) -> None:
    """R26, G23: registering lets a player bid in this round's short sales."""
    city.registered += (seat,)
    city.record("R26", events.Registered(seat))


ACTIONS: dict[Verb, Callable[[Homewood, int, Act], Awaitable[None]]] = {
    BUY: buy,
    OFFER: make_an_offer,
    LET: find_renters,
    RENOVATE: renovate,
    LIST: list_for_sale,
    SHOP: shop,
    BORROW: borrow,
    REPAY: repay,
    REGISTER: register,
}
