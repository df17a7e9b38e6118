"""A position in Real Estate Madness, and the prices that follow from it."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, Hand, State, replaceable
from ...mechanisms.auctions import OpenAuction
from .components import AREAS, HEADQUARTERS, Area, Association, Components, Cost, Lot, Room
from .settings import Settings


class Phase(StrEnum):
    PLANNING = "planning"
    PLACING = "placing"
    HIRING = "hiring"
    WORKING = "working"
    BIDDING = "bidding"
    TRADING = "trading"
    OVER = "over"


class Bid(NamedTuple):
    seat: int
    worker: int  # Its place in the market's queue.
    price: int


class Change(NamedTuple):
    """R12: a change of plan that is not yet paid for."""

    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    def moving(self, name: str, house: Container[str]) -> Change:
        """With one more card: out of the plan if it is in, and otherwise into it."""
        if name in house:
            return Change(self.added, (*self.removed, name))
        return Change((*self.added, name), self.removed)


NO_CHANGE = Change()


class Bundle(NamedTuple):
    """R27: one side of a deal."""

    wood: int = 0
    stone: int = 0
    copper: int = 0
    cash: int = 0
    workers: int = 0


class Offer(NamedTuple):
    """G14: what the seat that it is made `by` gives and gets."""

    by: int
    to: int
    gives: Bundle
    gets: Bundle


class Tally(NamedTuple):
    """R31-R34: the parts of a score."""

    cash: int
    leftovers: int
    rooms: int
    unfinished: int
    association: int


class Contests(NamedTuple):
    """Markets so far with more workers than lots, and how often the first and the last to arrive won one."""

    held: int = 0
    first_won: int = 0
    last_won: int = 0


@dataclass(slots=True)
class Market:
    deck: Deck[Lot]
    lots: tuple[Lot, ...] = ()
    bids: list[Bid | None] = field(default_factory=list)  # The standing bid on each lot.


@dataclass(slots=True)
class Estate(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("${:,}", opening="R1")]
    wood: Annotated[Accounts, Currency()]
    stone: Annotated[Accounts, Currency()]
    copper: Annotated[Accounts, Currency()]
    houses: list[dict[str, int]]  # Each plan's rooms, by name, with the steps done.
    associations: list[Hand[str]]
    association_deck: Deck[str]
    markets: dict[Area, Market]
    queues: dict[Area, tuple[int, ...]]  # The seat of each worker in each area, in order of arrival.
    straws: Chance  # R5: for the first early bird.
    unplaced: list[int]
    lent: list[int]  # R28: for the next turn,
    borrowed: list[int]  # and the same.
    hires: list[int]  # In this turn.
    changes: list[int]  # Of plan, in the whole game.
    phase: Phase = Phase.PLANNING
    early_bird: int | None = None  # R5: not named until the plans are revealed.
    resolved: int = 0  # How many of the areas have resolved in this turn.
    active: int | None = None
    auction: OpenAuction | None = None  # Its bidders are places in the market's queue.
    change: Change | None = None
    offer: Offer | None = None
    approaches: int = 0  # G14: the active seat's, in this turn.
    trades: int = 0  # In this turn.
    contests: Contests = Contests()  # noqa: RUF009
    tallies: tuple[Tally, ...] = ()  # Once the game is over.

    def stock(self, seat: int) -> Cost:
        return Cost(self.wood[seat], self.stone[seat], self.copper[seat], self.cash[seat])

    @property
    def resale(self) -> tuple[int, int, int]:
        """R31"""
        settings = self.settings
        return settings.wood_price, settings.stone_price, settings.copper_price

    @property
    def order(self) -> list[int]:
        """R8: the seats, from the early bird."""
        return self.clockwise(self.early_bird or 0)

    @property
    def turns_left(self) -> int:
        """Not counting this one."""
        return self.settings.turns - self.round

    @property
    def market(self) -> Area:
        """While there is bidding, where it is."""
        return AREAS[self.resolved]

    def unfinished(self, seat: int) -> list[tuple[Room, int]]:
        """The rooms still to build, each with its steps done."""
        rooms = self.tables.rooms
        return [
            (room, done)
            for name, done in self.houses[seat].items()
            if done < len((room := rooms[name]).steps)
        ]

    def finished(self, seat: int) -> list[str]:
        rooms = self.tables.rooms
        return [name for name, done in self.houses[seat].items() if done == len(rooms[name].steps)]

    def buildable(self, seat: int) -> list[str]:
        """R17: the rooms whose next step the seat can pay for."""
        wood, stone, copper, cash = self.wood[seat], self.stone[seat], self.copper[seat], self.cash[seat]
        return [
            room.name
            for room, done in self.unfinished(seat)
            if (step := room.steps[done]).wood <= wood
            and step.stone <= stone
            and step.copper <= copper
            and step.cash <= cash
        ]

    def association(self, seat: int) -> Association | None:
        """G4: the seat's card, if the viewer may see it."""
        name = self.associations[seat][0]
        return self.tables.associations[name] if isinstance(name, str) else None

    def stake(self, printed: int) -> int:
        """G4"""
        return printed * self.settings.association_stakes // 100

    def alterers(self, seat: int) -> int:
        """G10: the workers who can do alterations."""
        return self.queues[HEADQUARTERS].count(seat) - (not self.settings.planner_alters)

    def tradable(self, seat: int) -> dict[str, int]:
        """G14, G15: the most of each part of a `Bundle` that the seat could give."""
        return {
            "wood": self.wood[seat],
            "stone": self.stone[seat],
            "copper": self.copper[seat],
            "cash": self.cash[seat],
            "workers": self.settings.workers - self.lent[seat] if self.turns_left else 0,
        }

    def legal_bids(self, seat: int) -> dict[int, range]:
        """R25, G7, G19: what one of the seat's workers may bid on each lot open to it, in the market under way."""
        market, free, legal = self.markets[self.market], self.cash[seat], {}
        for bid in market.bids:
            if bid and bid.seat == seat:
                free -= bid.price
        for place, bid in enumerate(market.bids):
            least = bid.price + 1 if bid else market.lots[place].minimum
            if least <= free and not (bid and bid.seat == seat):
                legal[place] = range(least, free + 1)
        return legal


@replaceable
def wage(estate: Estate, seat: int) -> int:
    """R20"""
    return estate.settings.wage


@replaceable
def hire_cost(estate: Estate, seat: int) -> int:
    """R9"""
    return estate.settings.hire_cost


@replaceable
def selling_value(estate: Estate, room: Room) -> int:
    """R32, G2"""
    return room.value * estate.settings.room_values // 100


@replaceable
def unfinished_penalty(estate: Estate, room: Room, done: int) -> int:
    """R33, G17: for a room with so many steps done."""
    return room.penalty


@replaceable
def refund(estate: Estate, tokens: int) -> int:
    """R14, G12: how many come back of the tokens spent on a room that is removed."""
    return tokens // 2
