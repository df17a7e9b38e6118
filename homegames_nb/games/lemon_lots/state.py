"""A position in Lemon Lots, and the prices that follow from it."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, State, replaceable
from ...mechanisms.auctions import OpenAuction
from .components import STEP, Car, Components
from .settings import EACH_BILL, Settings

WALLET = "wallet"


class Action(StrEnum):
    BUY = "buy"  # A stamp, by the tool's name.
    BID = "bid"  # On a car in the lot.
    WORK = "work"  # On the bill for a car.
    RENT = "rent"  # A tool, while working on a bill.


class Move(NamedTuple):
    """R11: an action, and the name of the tool or car that it concerns."""

    action: Action
    name: str


class Bill(NamedTuple):
    """R17: a job, its winning bid, and the stamps that it still lacks."""

    car: Car
    price: int
    missing: tuple[str, ...]
    refused: tuple[str, ...] = ()  # G10: the tools that no owner would rent out for it.


class Hire(NamedTuple):
    """G11: take this owner's quote, or else counter it."""

    owner: int
    counter: bool = False


class Barter(NamedTuple):
    """R24: one of the renter's tools, stamped on the owner's bill for `car`. R23: with no car, swapped."""

    tool: str
    car: str | None = None


class Offer(NamedTuple):
    """G11: what the renter gives an owner for the tool that is wanted."""

    owner: int
    cash: int
    barter: Barter | None = None


class Totals(NamedTuple):
    """Sums over the game so far, for the plots and the bots."""

    auctions: int = 0
    undercut: int = 0  # Auctions in which the opening bid was beaten.
    bids: int = 0  # The winning ones,
    bid_points: int = 0  # and their cars' points.
    rent: int = 0  # In deals for cash alone,
    rented_value: int = 0  # and those stamps' marked values.
    barters: int = 0


@dataclass(slots=True)
class Lots(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("${:,}", opening="R7")]  # The players' and the wallet's.
    points: Annotated[Accounts, Currency()]
    deck: Deck[Car]
    lot: tuple[Car, ...]  # R9: the cars on show.
    rack: dict[str, int]  # R8: how many stamps of each tool are for sale.
    stamps: list[tuple[str, ...]]
    bills: list[tuple[Bill, ...]]
    repaired: list[tuple[Car, ...]]
    active: int
    idle_turns: int = 0  # G16
    car: Car | None = None  # The one being bid on or worked on.
    auction: OpenAuction | None = None
    wanted: str | None = None  # The tool being haggled over,
    quotes: dict[int, int | None] = field(default_factory=dict)  # its owners' rents, or None for a refusal,
    offer: Offer | None = None  # and any counter-offer.
    totals: Totals = Totals()  # noqa: RUF009

    @property
    def promised(self) -> int:
        """G15: the sum of the unpaid bills."""
        total = 0
        for bills in self.bills:
            for bill in bills:
                total += bill.price
        return total

    @property
    def spare(self) -> int:
        """R28, G15: the highest winning bid that would not end the game."""
        return self.cash[WALLET] - (0 if self.settings.wallet_covers == EACH_BILL else self.promised)

    def score(self, seat: int) -> int:
        """R29, G17. Under the designer's rules, cash adds nothing."""
        return self.points[seat] + self.cash[seat] * self.settings.points_per_1000 // 1000

    def has_blank_bill(self, seat: int) -> bool:
        """G6"""
        return len(self.bills[seat]) < self.settings.bill_sheets or self.settings.unlimited_jobs

    def bill_for(self, seat: int, car: str) -> Bill | None:
        """The seat's open bill for the car of that name."""
        for bill in self.bills[seat]:
            if bill.car.name == car:
                return bill
        return None

    def lacks(self, seat: int, car: Car) -> tuple[str, ...]:
        """The car's tools that the seat does not own."""
        owned = self.stamps[seat]
        return tuple([tool for tool in car.tools if tool not in owned])

    def owners(self, tool: str, renter: int) -> list[int]:
        """The other seats that own the tool, clockwise from the renter."""
        return [seat for seat in self.clockwise(renter)[1:] if tool in self.stamps[seat]]

    def can_buy(self, seat: int, tool: str) -> bool:
        """R12, G16"""
        return self.rack[tool] > 0 and stamp_price(self, seat, tool) <= self.cash[seat]


@replaceable
def stamp_price(lots: Lots, seat: int, tool: str) -> int:
    """R12"""
    return lots.tables.tools[tool].value


@replaceable
def rent_cap(lots: Lots, tool: str) -> int:
    """R25, G18"""
    return lots.tables.tools[tool].value * lots.settings.rent_percent // (100 * STEP) * STEP


@replaceable
def bid_limits(lots: Lots, car: Car) -> tuple[int, int]:
    """G4: the lowest and the highest bid."""
    lowest = lots.settings.lowest_bid
    return lowest, max(lowest, lots.settings.top_bid_per_tool * len(car.tools))


@replaceable
def points_for(lots: Lots, seat: int, bill: Bill) -> int:
    """R27"""
    return bill.car.points


@replaceable
def wallet_is_short(lots: Lots) -> bool:
    """R28, G15"""
    if lots.settings.wallet_covers == EACH_BILL:
        return any(bill.price > lots.cash[WALLET] for bills in lots.bills for bill in bills)
    return lots.promised > lots.cash[WALLET]
