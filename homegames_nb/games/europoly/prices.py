"""Europoly's rules that are sums of money: what things cost, what they earn, and what a player can afford."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...engine import BANK, SetUp, replaceable
from .limits import bare_shares, has_room, hotels_to_ruin
from .state import Europoly


class HotelValue(NamedTuple):
    """For each share under a hotel, in base prices."""

    rent: int
    worth: int


HOTEL_VALUES = {
    "housed rent": HotelValue(rent=2, worth=1),
    "bare rent": HotelValue(rent=1, worth=1),
    "rent and worth": HotelValue(rent=2, worth=2),
}


@replaceable
def starting_cash(table: SetUp) -> int:
    """R6, G9: the players divide 1,000,000, rounded down to whole thousands."""
    return int(table.settings.total_cash) // len(table.seats) // 1000 * 1000


@replaceable
def market_price(euro: Europoly, property: int) -> int:
    """R16, R21: the first share costs its base price, and each one sold makes the next 2000 dearer."""
    return euro.tables.properties[property].price + euro.settings.price_step * euro.sold[property]


@replaceable
def can_buy(euro: Europoly, seat: int, property: int) -> bool:
    """G18: a player can buy a share if one is unsold and they have its full price."""
    unsold = euro.sold[property] < euro.tables.properties[property].shares
    return unsold and euro.cash[seat] >= market_price(euro, property)


@replaceable
def bid_step(euro: Europoly) -> int:
    """G13: bids open at 1000, and go up in steps of as much."""
    return 1000


@replaceable
def takeover_price(euro: Europoly, property: int) -> int:
    """G2: a share that is taken over costs its market price."""
    return market_price(euro, property)


@replaceable
def takeover_premium(euro: Europoly, property: int) -> int:
    """R36: taking over a housed share costs a further 10000."""
    return euro.settings.takeover_premium


def takeover_cost(euro: Europoly, property: int, housed: bool) -> int:
    return takeover_price(euro, property) + (takeover_premium(euro, property) if housed else 0)


@replaceable
def house_price(euro: Europoly, seat: int, property: int) -> int:
    """R12, G10, G11: a player's next building on a property costs 10000, be it a house or a hotel."""
    return euro.settings.house_price


@replaceable
def can_build(euro: Europoly, seat: int, property: int) -> bool:
    """G18: a shareholder can build if there is room and they have the full price."""
    holding = euro.holdings[seat][property]
    return has_room(euro, holding) and euro.cash[seat] >= house_price(euro, seat, property)


@replaceable
def hotel_value(euro: Europoly) -> HotelValue:
    """R35, G11: a share under a hotel earns twice its base price, and is worth twice as much at the end."""
    return HOTEL_VALUES[euro.settings.hotel_doubles]


@replaceable
def rent(euro: Europoly, holder: int, property: int) -> int:
    """R19, G11: a bare share earns half its base price from a visitor, a housed one all of it, and a hotel more."""
    holding, base = euro.holdings[holder][property], euro.tables.properties[property].price
    bare = bare_shares(euro, holding)
    under_hotels = holding.shares - holding.houses - bare
    hotel_rent = under_hotels * base * hotel_value(euro).rent if under_hotels else 0
    return bare * (base // 2) + holding.houses * base + hotel_rent


@replaceable
def rents_due(euro: Europoly, seat: int, property: int) -> dict[int, int]:
    """R17, R18: a visitor who holds no share of a property owes rent to each holder, clockwise."""
    holdings, due = euro.holdings, {}
    if euro.sold[property] and property not in holdings[seat]:
        for holder in euro.clockwise(seat):
            if property in holdings[holder]:
                due[holder] = rent(euro, holder, property)
    return due


@replaceable
def dividend(euro: Europoly, seat: int) -> int:
    """G1, G16: a dividend is 2000, and 1500 more for each share held."""
    return euro.settings.dividend + euro.settings.dividend_per_share * euro.shares(seat)


@replaceable
def income(euro: Europoly, seat: int) -> int:
    """R24: an Income field pays 5000 from the bank."""
    return euro.settings.income


@replaceable
def salary(euro: Europoly, seat: int) -> int:
    """G3: passing Start pays 40000 from the bank."""
    return euro.settings.passing_start


@replaceable
def train_fare(euro: Europoly, seat: int) -> int:
    """R26: a ride on a train costs 2000."""
    return euro.settings.train_fare


@replaceable
def airport_price(euro: Europoly, airport: int) -> int:
    """R27: an airport that nobody owns costs 10000."""
    return euro.settings.airport_price


@replaceable
def airport_fee(euro: Europoly, airport: int) -> int:
    """R27: stopping at a rival's airport costs 5000."""
    return euro.settings.airport_fee


@replaceable
def fine(euro: Europoly, seat: int) -> int:
    """R33, G8: the fine is a tenth of the player's cash, rounded down."""
    return euro.cash[seat] * euro.settings.jail_fine // 100


@replaceable
def resale_price(euro: Europoly, property: int) -> int | None:
    """G14: the bank buys a bare share back from a debtor at half its base price, or else not at all, which is None."""
    return euro.tables.properties[property].price // 2 if euro.settings.forced_sales else None


def bill(euro: Europoly, seat: int, field: int) -> Mapping[Any, int]:
    """What the seat would have to pay for stopping on a field, by creditor."""
    if (property := euro.tables.sold_on.get(field)) is not None:
        return rents_due(euro, seat, property)
    if field in euro.tables.next_station:
        return {BANK: train_fare(euro, seat)}
    owner = euro.airports.get(field, seat)
    return {} if owner == seat else {owner: airport_fee(euro, field)}


def ruins(euro: Europoly, seat: int, due: int) -> bool:
    """Whether it is more than the seat has, even after selling whatever the bank will buy back."""
    return due > euro.cash[seat] and due > euro.cash[seat] + sum(
        bare_shares(euro, holding) * (resale_price(euro, property) or 0)
        for property, holding in euro.holdings[seat].items()
    )


def may_lead(euro: Europoly, guide: int, tourist: int, steps: int) -> bool:
    """Whether a tour may stop so far ahead of the tourist."""
    debts = bill(euro, tourist, euro.ahead(tourist, steps))
    return not ruins(euro, tourist, sum(debts.values())) or euro.hotels(guide) >= hotels_to_ruin(euro)


@replaceable
def worth(euro: Europoly, seat: int) -> int:
    """R39, G11: a player is worth their cash, and the base price of each share, twice over under a hotel."""
    total, extra = euro.cash[seat], hotel_value(euro).worth - 1
    for property, holding in euro.holdings[seat].items():
        under_hotels = holding.shares - holding.houses - bare_shares(euro, holding)
        total += euro.tables.properties[property].price * (holding.shares + extra * under_hotels)
    return total
