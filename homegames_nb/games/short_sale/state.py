"""A position in Short Sale, and the prices, rents and totals that follow from it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, State, replaceable
from .components import (
    BORROW,
    BUY,
    LET,
    LIST,
    OFFER,
    REGISTER,
    REPAY,
    SHOP,
    Components,
    Event,
)
from .loans import POINT, Loan, level_payment
from .settings import HIGHEST_RATE, LOWEST_RATE, Settings

UNSOLD, FORECLOSED, IN_ESCROW = -1, -2, -3  # The owner of a home that is no player's.
BANK_OWNED = (UNSOLD, FORECLOSED)
HOURS = {  # G9. Roads and renovations have their hours in the tables.
    BUY: 2,
    OFFER: 2,
    LET: 1,
    BORROW: 1,
    REPAY: 1,
    SHOP: 1,
    REGISTER: 2,
    LIST: 0,
}
THOUSAND = 1000  # G14, G23: asking prices, offers and bids are in whole thousands.


class Listing(NamedTuple):
    """R22"""

    price: int
    since: int  # The round in which the home went on the market.


class Foreclosure(NamedTuple):
    """G18"""

    home: int
    former: int | None = None
    auctions_left: int = 2


class Deal(NamedTuple):
    """A home at a price. A loan on a home that one already owns has the price 0."""

    home: int
    price: int


@dataclass(slots=True)
class Homewood(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("${:,}", opening="G10")]
    points: Annotated[Accounts, Currency("{:,} VP", opening="R30")]  # With the "pool".
    rate: int  # In hundredths of a point.
    ratings: list[int]  # By district.

    bases: tuple[int, ...]  # By home, as are the next four.
    values: list[int]
    owners: list[int]
    renters: list[int]
    works: list[tuple[int, ...]]  # The renovations made.
    loans: dict[int, Loan]
    listings: dict[int, Listing]
    foreclosures: list[Foreclosure]  # Oldest first.
    escrow: dict[int, int]  # The buyer of each home whose deed is on its way.

    owned: list[tuple[int, ...]]  # By seat, as are the next eight. `convey` keeps it true to `owners`.
    pawns: list[int]
    hours: list[int]
    managers: list[bool]
    salaries_lost: list[int]  # How many each has still to miss.
    arrears: list[int]  # Tax owed.
    materials: list[tuple[int, ...]]
    income: list[int]  # This round's salary and rent.
    spillover: list[list[int]]  # The value that each has added to each seat's homes.

    events: Deck[Event]
    fate: Chance  # Picks an event's target.
    news: str = ""  # What the last event did.
    waiting: tuple[int, ...] = ()  # Those who have not passed in phase 4, with the player on turn first.
    registered: tuple[int, ...] = ()
    spoken: frozenset[tuple[int, int]] = (
        frozenset()
    )  # G22: each seat and home listed or offered for this round.
    auctioned: int = 0  # How many of the foreclosures have gone unsold in this round.
    lot: int | None = None  # The home under the hammer.
    loans_signed: int = 0  # In this round.
    loans_cleared: int = 0

    @property
    def order(self) -> list[int]:
        """G9: the first seat rotates each round."""
        return self.clockwise((self.first + max(self.round, 1) - 1) % len(self.seats))

    def convey(self, home: int, owner: int) -> None:
        """Give a home a new owner, which takes it off the market."""
        if (former := self.owners[home]) >= 0:
            self.owned[former] = tuple([other for other in self.owned[former] if other != home])
            self.listings.pop(home, None)
        if owner >= 0:
            self.owned[owner] += (home,)
        self.owners[home] = owner

    def address(self, home: int) -> str:
        return self.tables.homes[home].address

    def column(self, district: int) -> int:
        """G3: the column of the chart that a district uses."""
        return self.ratings[district] if self.settings.chart_follows == "rating" else district + 1

    def full_hours(self, seat: int) -> int:
        """R3, G16"""
        return self.settings.manager_hours if self.managers[seat] else self.settings.hours

    def salary(self, seat: int) -> int:
        """R4, R19, G19: what the seat's next phase 2 pays."""
        return 0 if self.managers[seat] or self.salaries_lost[seat] else self.settings.salary

    def net_rent(self, home: int) -> int:
        """A year's rent when fully let, less tax."""
        return rent(self, home, self.tables.units[home]) - tax(self, home)

    def rents(self, seat: int) -> int:
        """R18"""
        renters = self.renters
        return sum([rent(self, home, renters[home]) for home in self.owned[seat] if renters[home]])

    def taxes(self, seat: int) -> int:
        return sum([tax(self, home) for home in self.owned[seat]])

    def payments(self, seat: int) -> int:
        loans = self.loans
        return sum([loans[home].payment for home in self.owned[seat] if home in loans])

    def cash_flow(self, seat: int) -> int:
        """G16: rents, less mortgage payments and tax."""
        flow, renters, loans = 0, self.renters, self.loans
        for home in self.owned[seat]:
            flow -= tax(self, home)
            if renters[home]:
                flow += rent(self, home, renters[home])
            if home in loans:
                flow -= loans[home].payment
        return flow

    def balance(self, home: int) -> int:
        return self.loans[home].balance if home in self.loans else 0

    def debt(self, seat: int) -> int:
        return sum(map(self.balance, self.owned[seat]))

    def assets(self, seat: int) -> int:
        return sum([self.values[home] for home in self.owned[seat]])

    def net_worth(self, seat: int) -> int:
        """G21"""
        return self.cash[seat] + self.assets(seat) - self.debt(seat) - self.arrears[seat]

    def rate_after(self, points: float) -> int:
        """G11: the market rate, moved by so many points."""
        return max(LOWEST_RATE * POINT, min(HIGHEST_RATE * POINT, self.rate + round(points * POINT)))

    def rate_for(self, home: int) -> int:
        """R8, G12: the rate of a new loan on a home. A seller's mortgage is paid off first, which lowers it."""
        return self.rate_after(-self.settings.payoff_step) if home in self.loans else self.rate

    def payment_on(self, principal: int) -> int:
        """R6, G12: the yearly payment on a loan signed now."""
        return level_payment(principal, self.rate, self.settings.loan_years)

    def means(self, seat: int, home: int) -> int:
        """G23: the most that the seat could pay for a home."""
        return self.cash[seat] + loan_limit(self, home)

    def least_price(self, home: int) -> int:
        """G12: the lowest price at which the owner could clear the mortgage."""
        return self.balance(home) - self.cash[self.owners[home]]

    def offers(self, seat: int, home: int) -> range:
        """G14: what the seat may offer for a rival's listed home."""
        top = min(self.listings[home].price - 1, self.means(seat, home))
        return thousands(max(self.least_price(home), self.values[home] // 2), top)

    def bids(self, seat: int, home: int) -> range:
        """G18, G23"""
        return thousands(self.values[home] * self.settings.least_bid // 100, self.means(seat, home))

    def bank_offer(self, seat: int, home: int) -> int:
        """G14, G16"""
        settings = self.settings
        return self.values[home] * (settings.bank_pays + settings.manager_edge * self.managers[seat]) // 100

    def can_take(self, home: int, work: int) -> bool:
        """G15"""
        return self.works[home].count(work) < self.tables.renovations[work].most


def thousands(low: int, high: int) -> range:
    """The whole thousands from low to high."""
    return range(-(-low // THOUSAND) * THOUSAND, high + 1, THOUSAND)


@replaceable
def rent(city: Homewood, home: int, renters: int) -> int:
    """R18, R33-R35, G1, G15: a round's rent from that many renters."""
    tables = city.tables
    each = tables.rents[city.column(tables.district_of[home])][tables.units[home]]
    plain = each * renters * city.settings.rent_multiplier
    if works := city.works[home]:
        return plain * (100 + sum([tables.renovations[work].rent for work in works])) // 100
    return plain


@replaceable
def tax(city: Homewood, home: int) -> int:
    """R36, G3"""
    return city.tables.taxes[city.column(city.tables.district_of[home])]


@replaceable
def bank_price(city: Homewood, seat: int, home: int) -> int:
    """G10, G16"""
    value = city.values[home]
    return value * (100 - city.settings.manager_edge) // 100 if city.managers[seat] else value


@replaceable
def loan_limit(city: Homewood, home: int) -> int:
    """G12"""
    return city.values[home] * city.settings.loan_percent // 100


@replaceable
def rating_score(city: Homewood, district: int) -> int:
    """R17, G4: renovations, less homes for sale."""
    works = for_sale = 0
    for home in city.tables.lots[district]:
        works += len(city.works[home])
        for_sale += city.owners[home] in BANK_OWNED or home in city.listings
    return city.settings.renovation_weight * works - for_sale
