"""What a player can do with the hours of phase 4 (R21, G9)."""

from collections.abc import Awaitable, Callable
from functools import cache, lru_cache

from ...engine import BANK, Amount, Choose
from . import topics
from .components import (
    BORROW,
    BUY,
    GO,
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
)
from .dealings import (
    buy_from_bank,
    buy_from_rival,
    choose_loan,
    clear_loan,
    lift_neighbours,
    revalue,
    sign_loan,
)
from .state import HOURS, THOUSAND, UNSOLD, Deal, Homewood, Listing, bank_price, loan_limit, thousands

act = cache(Act)  # The same few acts are offered again and again.


def open_acts(city: Homewood, seat: int) -> list[Act | None]:
    """What can be done here, then where one can go, then listings, and None to pass."""
    place, hours = city.pawns[seat], city.hours[seat]
    acts: list[Act | None] = [
        *ON_SITE.get(place, _in_a_district)(city, seat),
        *_journeys(city.tables.travel[place], hours),
    ]
    for home in city.owned[seat]:
        if (seat, home) not in city.spoken:
            acts.append(act(LIST, home))
    acts.append(None)
    return acts


@lru_cache(maxsize=1024)
def _journeys(travel: tuple[int, ...], hours: int) -> tuple[Act, ...]:
    return tuple(act(GO, place) for place, length in enumerate(travel) if 0 < length <= hours)


def _in_a_district(city: Homewood, seat: int) -> list[Act]:
    tables, hours, acts = city.tables, city.hours[seat], []
    can_deal, cash, carried = hours >= HOURS[BUY], city.cash[seat], city.materials[seat]
    for home in tables.lots[city.pawns[seat]]:
        owner = city.owners[home]
        if owner == seat:
            if city.renters[home] < tables.units[home]:
                acts.append(act(LET, home))
            for work in dict.fromkeys(carried) if carried else ():
                if tables.renovations[work].hours <= hours and city.can_take(home, work):
                    acts.append(act(RENOVATE, home, work))
        elif not can_deal:
            continue
        elif owner == UNSOLD:
            price = bank_price(city, seat, home)
            if price <= cash or price <= cash + loan_limit(city, home):
                acts.append(act(BUY, home))
        elif home in city.listings:
            if city.least_price(home) <= city.listings[home].price <= city.means(seat, home):
                acts.append(act(BUY, home))
            if (seat, home) not in city.spoken and city.offers(seat, home):
                acts.append(act(OFFER, home))
    return acts


def _at_the_bank(city: Homewood, seat: int) -> list[Act]:
    loans, cash = city.loans, city.cash[seat]
    return [
        act(REPAY if home in loans else BORROW, home)
        for home in city.owned[seat]
        if (loans[home].balance <= cash if home in loans else loan_limit(city, home) > 0)
    ]


def _at_the_store(city: Homewood, seat: int) -> list[Act]:
    shelves = enumerate(city.tables.renovations)
    return [act(SHOP, work) for work, one in shelves if one.materials <= city.cash[seat]]


def _at_the_auction_house(city: Homewood, seat: int) -> list[Act]:
    can_register = city.hours[seat] >= HOURS[REGISTER] and seat not in city.registered
    on_offer = any(one.former != seat for one in city.foreclosures)
    return [act(REGISTER)] if can_register and on_offer else []


ON_SITE = {THE_BANK: _at_the_bank, THE_STORE: _at_the_store, THE_AUCTION: _at_the_auction_house}


def travel(city: Homewood, seat: int, place: int) -> None:
    """R27, G8: by the quickest roads."""
    city.hours[seat] -= city.tables.travel[city.pawns[seat]][place]
    city.pawns[seat] = place
    city.note("R27", "{:who} goes to {}.", seat, city.tables.names[place])


async def buy(city: Homewood, seat: int, chosen: Act) -> None:
    """R23, G10, G14"""
    home = chosen.target
    if city.owners[home] == UNSOLD:
        await buy_from_bank(city, seat, Deal(home, bank_price(city, seat, home)), "R23")
        city.convey(home, seat)
    else:
        await buy_from_rival(city, seat, Deal(home, city.listings[home].price))


async def make_an_offer(city: Homewood, seat: int, chosen: Act) -> None:
    """R23, G14, G22: one offer for a home in a round. A refusal costs no hours."""
    home, owner = chosen.target, city.owners[chosen.target]
    city.spoken |= {(seat, home)}
    deal = Deal(home, await Amount(seat, topics.OFFER, city.offers(seat, home), home))
    city.note("G14", "{:who} offers {:cash} for {}.", seat, deal.price, city.address(home))
    if await Choose(owner, topics.REPLY, (True, False), deal):
        await buy_from_rival(city, seat, deal)
    else:
        city.hours[seat] += HOURS[OFFER]
        city.note("G22", "{:who} refuses.", owner)


async def find_renters(city: Homewood, seat: int, chosen: Act) -> None:
    """G13"""
    city.renters[chosen.target] = city.tables.units[chosen.target]
    city.note("G13", "{:who} finds renters for {}.", seat, city.address(chosen.target))


async def renovate(city: Homewood, seat: int, chosen: Act) -> None:
    """R15, G7, G15"""
    _, home, work = chosen
    renovation, carried = city.tables.renovations[work], list(city.materials[seat])
    carried.remove(work)
    city.materials[seat] = tuple(carried)
    city.hours[seat] -= renovation.hours
    city.works[home] += (work,)
    revalue(city, (home,), renovation.value)
    lift_neighbours(city, seat, home, city.settings.renovation_step)
    city.note("R15", "{:who} renovates {}: {}.", seat, city.address(home), renovation.name.lower())


async def list_for_sale(city: Homewood, seat: int, chosen: Act) -> None:
    """R22, G14, G22: set, change or withdraw an asking price."""
    home = chosen.target
    city.spoken |= {(seat, home)}
    value = city.values[home]
    prices, fair = thousands(value // 2, 2 * value), value - value % THOUSAND
    price = await Amount(seat, topics.ASKING_PRICE, prices, home, may_pass=True, initial=fair)
    if price is not None:
        city.listings[home] = Listing(
            price, city.listings[home].since if home in city.listings else city.round
        )
        city.note("R22", "{:who} asks {:cash} for {}.", seat, price, city.address(home))
    elif city.listings.pop(home, None):
        city.note("G22", "{:who} takes {} off the market.", seat, city.address(home))


async def shop(city: Homewood, seat: int, chosen: Act) -> None:
    """R24, G15"""
    renovation = city.tables.renovations[chosen.target]
    city.pay(seat, BANK, renovation.materials, "R24")
    city.materials[seat] += (chosen.target,)
    city.note(
        "R24", "{:who} buys materials for {:cash}: {}.", seat, renovation.materials, renovation.name.lower()
    )


async def borrow(city: Homewood, seat: int, chosen: Act) -> None:
    """G12"""
    sign_loan(city, seat, chosen.target, await choose_loan(city, seat, Deal(chosen.target, 0)))


async def repay(city: Homewood, seat: int, chosen: Act) -> None:
    """G12"""
    clear_loan(city, seat, chosen.target)


async def register(city: Homewood, seat: int, chosen: Act) -> None:
    """R26, G23"""
    city.registered += (seat,)
    city.note("R26", "{:who} registers for this round's short sales.", seat)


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
