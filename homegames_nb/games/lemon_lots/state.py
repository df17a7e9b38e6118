"""A position in Lemon Lots, and the rules that are sums: prices, limits and rights."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, SetUp, State, replaceable
from ...engine.copying import copy_state
from ...engine.rules import steady
from ...mechanisms.auctions import OpenAuction
from .components import COPIES, SHOWN, STEP, Car, Components
from .settings import EACH_BILL, Settings

WALLET = "wallet"
ENDLESS = 100_000  # More than any wallet holds.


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

    def sides(self, tool: str) -> tuple[str, str]:
        """What the renter would give and get, in words."""
        barter, cash = self.barter, f"${self.cash:,}"
        if barter is None:
            return cash, f"one use of the {tool}"
        extra = f" and {cash}" if self.cash else ""
        if barter.car is None:
            return f"the {barter.tool}{extra}", f"the {tool} to keep"
        return f"a {barter.tool} stamp on the {barter.car}{extra}", f"one use of the {tool}"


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
    @replaceable
    def promised(self) -> int:
        """R28, G15: the existing bids are the sum of all bills that are won and unpaid."""
        total = 0
        for bills in self.bills:
            for bill in bills:
                total += bill.price
        return total

    @property
    def spare(self) -> int:
        """The highest winning bid that would not end the game."""
        fixed, per_dollar_held, per_dollar_owed = _room_to_bid(self)
        return round(fixed + per_dollar_held * self.cash[WALLET] + per_dollar_owed * self.promised)

    @property
    def increment(self) -> int:
        """The step of bids and rents, which cannot be under a dollar."""
        return max(1, price_step(self))

    @replaceable
    def score(self, seat: int) -> int:
        """R29: a player's score is the points of their repaired cars, and any for their cash."""
        return self.points[seat] + cash_score(self, seat)

    def has_blank_bill(self, seat: int) -> bool:
        sheets = bill_sheets(self, seat)
        return sheets is None or len(self.bills[seat]) < sheets

    def bill_for(self, seat: int, car: str) -> Bill | None:
        """The seat's open bill for the car of that name."""
        for bill in self.bills[seat]:
            if bill.car.name == car:
                return bill
        return None

    @replaceable
    def lacks(self, seat: int, car: Car) -> tuple[str, ...]:
        """R3, R20, G7, G13: a new bill lacks a stamp for each of the car's tools that its mechanic does not own."""
        owned = self.stamps[seat]
        return tuple([tool for tool in car.tools if tool not in owned])

    @replaceable
    def owners(self, tool: str, renter: int) -> list[int]:
        """R22, R30: a tool can be rented from any other player who owns it, and they are asked clockwise."""
        return [seat for seat in self.clockwise(renter)[1:] if tool in self.stamps[seat]]

    @replaceable
    def can_buy(self, seat: int, tool: str) -> bool:
        """R12, R13, G8, G16: a player may buy any stamp on the rack that they can pay for, even a twin of theirs."""
        return self.rack[tool] > 0 and stamp_price(self, seat, tool) <= self.cash[seat]


@replaceable
def opening_wallet(lots: Lots | SetUp) -> int:
    """R7, G1: the customer's wallet starts with $2,000."""
    return int(lots.settings.wallet)


@replaceable
def stamp_copies(lots: Lots | SetUp, tool: str) -> int:
    """R4: there are two stamps of each tool."""
    return COPIES


@replaceable
def lot_size(lots: Lots | SetUp) -> int:
    """R9, R18: four cars are on show."""
    return SHOWN


@replaceable
def stamp_price(lots: Lots, seat: int, tool: str) -> int:
    """R5, R12: a stamp costs its marked value."""
    return lots.tables.tools[tool].value


@replaceable
def purchase_limit(lots: Lots, seat: int) -> int:
    """R14, G12: a player may buy one stamp in a turn of work on a bill."""
    return 1


@replaceable
def bill_sheets(lots: Lots, seat: int) -> int | None:
    """R6, G6: a player may have three jobs open at once, or any number if this is None."""
    return None if lots.settings.unlimited_jobs else lots.settings.bill_sheets


@replaceable
def price_step(lots: Lots) -> int:
    """G4, G18: bids and rents go in steps of $5."""
    return STEP


@replaceable
def bid_limits(lots: Lots, car: Car) -> tuple[int, int]:
    """G4: the lowest bid is $25, and the highest is $200 for each tool that the car needs."""
    lowest = lots.settings.lowest_bid
    return lowest, max(lowest, lots.settings.top_bid_per_tool * len(car.tools))


@replaceable
def rent_cap(lots: Lots, tool: str) -> int:
    """R25, G18: rent may not exceed the stamp's marked value."""
    most = lots.tables.tools[tool].value * lots.settings.rent_percent // 100
    return most - most % lots.increment


@replaceable
def may_refuse(lots: Lots, owner: int, tool: str) -> bool:
    """G10: an owner may refuse to rent out a tool."""
    return lots.settings.may_refuse


@replaceable
def pay_for(lots: Lots, seat: int, bill: Bill) -> int:
    """R26: a finished bill earns the winning bid that is written on it."""
    return bill.price


@replaceable
def points_for(lots: Lots, seat: int, bill: Bill) -> int:
    """R2, R27: a repaired car scores the points on its front."""
    return bill.car.points


@replaceable
def cash_score(lots: Lots, seat: int) -> int:
    """G19: cash scores nothing as the game is written, and a point for each $10 in the repaired edition."""
    return lots.cash[seat] * lots.settings.points_per_1000 // 1000


@replaceable
def wallet_is_short(lots: Lots) -> bool:
    """R28, G15: the wallet is short when it holds less than all the unpaid bills together."""
    if lots.settings.wallet_covers == EACH_BILL:
        return any(bill.price > lots.cash[WALLET] for bills in lots.bills for bill in bills)
    return lots.promised > lots.cash[WALLET]


def car_points(lots: Lots, seat: int, car: Car) -> int:
    """What a car would score for the seat, if won at the lowest bid."""
    return _car_points(lots, seat, car.name)


@steady
def _car_points(lots: Lots, seat: int, name: str) -> int:
    car = lots.tables.cars[name]
    return points_for(lots, seat, Bill(car, bid_limits(lots, car)[0], ()))


@steady
def _room_to_bid(lots: Lots) -> tuple[float, float, float]:
    """The highest safe bid, as a fixed part and a part for each dollar held and owed, from made-up wallets."""
    trial, car = copy_state(lots), next(iter(lots.tables.cars.values()))

    def ends_the_game(bid: int) -> bool:
        trial.bills[0] = (Bill(car, bid, car.tools),)
        return wallet_is_short(trial)

    def highest_safe_bid(held: int, owed: int) -> int:
        trial.cash[WALLET], trial.bills = held, [() for _ in lots.seats]
        trial.bills[1] = (Bill(car, owed, car.tools),)
        return bisect_left(range(ENDLESS + 1), True, key=ends_the_game) - 1

    base = highest_safe_bid(12_000, 600)
    per_dollar_held = (highest_safe_bid(24_000, 600) - base) / 12_000
    per_dollar_owed = (highest_safe_bid(12_000, 1200) - base) / 600
    return base - per_dollar_held * 12_000 - per_dollar_owed * 600, per_dollar_held, per_dollar_owed
