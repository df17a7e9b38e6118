"""A position in Short Sale, and the prices, rents and totals that follow from it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, SetUp, State, replaceable
from .components import Components, EventCard, Renovation
from .loans import Loan, level_payment
from .settings import Settings

UNSOLD, FORECLOSED, IN_ESCROW = -1, -2, -3  # The owner of a home that is no player's.
BANK_OWNED = (UNSOLD, FORECLOSED)
THOUSAND = 1000  # G14, G23: asking prices, offers and bids are in whole thousands.


class Listing(NamedTuple):
    """R22"""

    price: int
    since: int  # The round in which the home went on the market.


class Foreclosure(NamedTuple):
    """G18"""

    home: int
    former: int | None
    auctions_left: int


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

    events: Deck[EventCard]
    fate: Chance  # Picks an event's target.
    news: str = ""  # What the last event did.
    waiting: tuple[int, ...] = ()  # Those who have not passed in phase 4, with the player on turn first.
    registered: tuple[int, ...] = ()
    spoken: frozenset[tuple[int, int]] = (
        frozenset()
    )  # G22: each seat and home listed or offered for this round.
    auctioned: int = 0  # How many of the foreclosures have gone unsold in this round.
    lot: int | None = None  # The home under the hammer.
    deal: Deal | None = None  # The one whose price or loan is being decided.
    loans_signed: int = 0  # In this round.
    loans_cleared: int = 0

    @property
    @replaceable
    def order(self) -> list[int]:
        """G9: round 1 goes clockwise, and then fewer points go sooner, with ties in the reverse of round 1's order."""
        if self.round > 1 and self.settings.turn_order == "fewest points first":
            backwards = self.clockwise(self.first)[::-1]
            return sorted(backwards, key=self.points.__getitem__)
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

    @replaceable
    def column(self, district: int) -> int:
        """G3: a district's rent and tax are in the chart's column for its current rating."""
        return self.ratings[district] if self.settings.chart_follows == "rating" else district + 1

    @replaceable
    def full_hours(self, seat: int) -> int:
        """R3, G16: a property manager has 16 hours a round, and anyone else an employee's."""
        return self.settings.manager_hours if self.managers[seat] else employee_hours(self)

    @replaceable
    def salary(self, seat: int) -> int:
        """R2, R4, R19, G19: the next phase 2 pays $200,000, unless the player has quit or is out of work."""
        return 0 if self.managers[seat] or self.salaries_lost[seat] else self.settings.salary

    def net_rent(self, home: int) -> int:
        """A year's rent when fully let, less tax."""
        return rent(self, home, self.tables.units[home]) - tax(self, home)

    @replaceable
    def rents(self, seat: int) -> int:
        """R18: a player collects the rent of each home that has renters."""
        total = 0
        for home in self.owned[seat]:
            if renters := self.renters[home]:
                total += rent(self, home, renters)
        return total

    @replaceable
    def taxes(self, seat: int) -> int:
        """R20, G3: a player owes the tax on each home, let or not."""
        total = 0
        for home in self.owned[seat]:
            total += tax(self, home)
        return total

    def payments(self, seat: int) -> int:
        total, loans = 0, self.loans
        for home in self.owned[seat]:
            if home in loans:
                total += loans[home].payment
        return total

    def cash_flow(self, seat: int) -> int:
        """A year's rents, less mortgage payments and tax."""
        return self.rents(seat) - self.payments(seat) - self.taxes(seat)

    def balance(self, home: int) -> int:
        return self.loans[home].balance if home in self.loans else 0

    def price_tag(self, home: int) -> int:
        """The asking price, or for a home that has none, its value."""
        return self.listings[home].price if home in self.listings else self.values[home]

    def debt(self, seat: int) -> int:
        return sum(map(self.balance, self.owned[seat]))

    def assets(self, seat: int) -> int:
        return sum([self.values[home] for home in self.owned[seat]])

    @replaceable
    def net_worth(self, seat: int) -> int:
        """G21: a player is worth their cash and homes, less mortgages and unpaid tax."""
        return self.cash[seat] + self.assets(seat) - self.debt(seat) - self.arrears[seat]

    def payment_on(self, principal: int) -> int:
        """The yearly payment on a loan signed now."""
        return loan_payment(self, principal, loan_rate(self, self.rate))

    @replaceable
    def means(self, seat: int, home: int) -> int:
        """G12, G23: a buyer can pay as much as their cash and the largest loan on the home."""
        limit = loan_limit(self, home)
        return self.cash[seat] + limit if limit > 0 else self.cash[seat]

    @replaceable
    def may_borrow(self, home: int) -> bool:
        """G12: an owner may borrow against a home if the bank would lend more than is owed on it."""
        return (self.settings.remortgages or home not in self.loans) and loan_limit(
            self, home
        ) > self.balance(home)

    @replaceable
    def least_price(self, home: int) -> int:
        """G12: a sale is barred unless the price and the seller's cash can clear the mortgage."""
        return self.balance(home) - self.cash[self.owners[home]]

    @replaceable
    def offers(self, seat: int, home: int) -> range:
        """R23, G14: offers are whole thousands, from half a home's value to twice it or to below its asking price."""
        value = self.values[home]
        if home in self.listings:
            top = self.listings[home].price - 1
        elif self.settings.offers_for == "any home":
            top = 2 * value
        else:
            return range(0)
        return thousands(max(self.least_price(home), value // 2), min(top, self.means(seat, home)))

    @replaceable
    def may_bid(self, seat: int, foreclosure: Foreclosure) -> bool:
        """G18: the former owner cannot bid for a foreclosed home."""
        return seat != foreclosure.former

    @replaceable
    def first_comers(self, bidders: list[int]) -> list[int]:
        """R5, G16, G18: of the bidders, the managers have the first chance at a short sale, and win tied bids."""
        return [seat for seat in bidders if self.managers[seat]]

    @replaceable
    def has_first_chance(self, seat: int) -> bool:
        """G18: a first chance lapses for the round once its holder has bought a short sale."""
        return self.settings.first_chances == "every home" or seat not in self.escrow.values()

    @replaceable
    def bids(self, seat: int, home: int) -> range:
        """R14, G18, G23: a bid is in whole thousands, from 60% of the home's value up to the bidder's means."""
        return thousands(self.values[home] * self.settings.least_bid // 100, self.means(seat, home))

    @replaceable
    def bank_offer(self, seat: int, home: int) -> int:
        """G14, G16: the bank pays 90% of a home's value, and a manager's edge on top."""
        edge = manager_edge(self) if self.managers[seat] else 0
        return self.values[home] * (self.settings.bank_pays + edge) // 100

    @replaceable
    def can_take(self, home: int, work: int) -> bool:
        """G15: a home takes each renovation once, and bedrooms twice."""
        return self.works[home].count(work) < renovation(self, work).most


def thousands(low: int, high: int) -> range:
    """The whole thousands from low to high."""
    return range(-(-low // THOUSAND) * THOUSAND, high + 1, THOUSAND)


@replaceable
def employee_hours(city: Homewood | SetUp) -> int:
    """R3: a job leaves 8 hours a round for investing and renovating."""
    return int(city.settings.hours)


@replaceable
def manager_edge(city: Homewood) -> int:
    """R5, G16: a manager does better than others with the bank, by 5% of a home's value."""
    return city.settings.manager_edge


@replaceable
def auctions_allowed(city: Homewood | SetUp) -> int:
    """G18: a foreclosed home is put up for sale in two rounds before it returns to the bank."""
    return 2


@replaceable
def renovation(city: Homewood, work: int) -> Renovation:
    """R25, G15: each kind of renovation has the price, the hours and the gains in its row of the table."""
    return city.tables.renovations[work]


@replaceable
def rent(city: Homewood, home: int, renters: int) -> int:
    """R18, R33-R35, G1, G15, G24: each renter pays twelve times the chart's rent a round, and more for renovations."""
    tables = city.tables
    each = tables.rents[city.column(tables.district_of[home])][tables.units[home]]
    plain = each * renters * city.settings.rent_multiplier
    if works := city.works[home]:
        return plain * (100 + sum([renovation(city, work).rent for work in works])) // 100
    return plain


@replaceable
def tax(city: Homewood, home: int) -> int:
    """R36, G3: a home of any kind is taxed as the chart says for its district."""
    return city.tables.taxes[city.column(city.tables.district_of[home])]


@replaceable
def bank_price(city: Homewood, seat: int, home: int) -> int:
    """G10, G16: the bank sells a home at its value, less a manager's edge."""
    value = city.values[home]
    return value * (100 - manager_edge(city)) // 100 if city.managers[seat] else value


@replaceable
def loan_limit(city: Homewood, home: int) -> int:
    """G12: the bank lends up to 80% of a home's value."""
    return city.values[home] * city.settings.loan_percent // 100


@replaceable
def loan_rate(city: Homewood, market_rate: float) -> int:
    """R6: the bank lends at the market rate."""
    return round(market_rate)


@replaceable
def loan_years(city: Homewood) -> int:
    """G12: a loan is repaid over thirty years."""
    return city.settings.loan_years


@replaceable
def loan_payment(city: Homewood, principal: int, rate: int) -> int:
    """G12: a loan is repaid in level yearly payments, rounded up to the dollar."""
    return level_payment(principal, rate, term(city))


def term(city: Homewood) -> int:
    """A loan's years, which are never fewer than one."""
    return max(1, loan_years(city))


@replaceable
def rating_score(city: Homewood, district: int) -> int:
    """R17, G4: a district scores its renovations, less its homes for sale."""
    works = for_sale = 0
    for home in city.tables.lots[district]:
        works += len(city.works[home])
        for_sale += city.owners[home] in BANK_OWNED or home in city.listings
    return city.settings.renovation_weight * works - for_sale
