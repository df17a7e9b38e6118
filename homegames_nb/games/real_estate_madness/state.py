"""A position in Real Estate Madness, and the rules that are sums: prices, limits and what is legal."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from ...engine import BANK, Accounts, Chance, Currency, Deck, Hand, SetUp, State, replaceable
from ...mechanisms.auctions import OpenAuction
from .components import AREAS, HEADQUARTERS, Area, Association, Components, Cost, Lot, Room, in_words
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

    def __str__(self) -> str:
        return in_words((self.wood, self.stone, self.copper, self.cash), self.workers)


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

    def credit(self, seat: int, amount: int, rule: str) -> None:
        """The bank pays the seat, or the seat pays the bank if the amount is below 0."""
        if amount < 0:
            self.pay(seat, BANK, -amount, rule)
        else:
            self.pay(BANK, seat, amount, rule)

    @property
    @replaceable
    def resale(self) -> tuple[int, int, int]:
        """R31: leftovers sell for $1 a wood, $2 a stone and $3 a copper."""
        settings = self.settings
        return settings.wood_price, settings.stone_price, settings.copper_price

    @property
    @replaceable
    def order(self) -> list[int]:
        """R8, G9, G19: players place, hire, build and trade clockwise from the early bird."""
        return self.clockwise(self.early_bird or 0)

    @property
    def turns_left(self) -> int:
        """Not counting this one."""
        left = last_turn(self) - self.round
        return left if left > 0 else 0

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

    @replaceable
    def buildable(self, seat: int) -> list[str]:
        """R17: a builder may work on any unfinished room whose next step its owner can pay for."""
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

    def crew(self, seat: int) -> int:
        """The seat's workers in Headquarters."""
        return self.queues[HEADQUARTERS].count(seat)

    @replaceable
    def tradable(self, seat: int) -> dict[str, int]:
        """R29, G14, G15: a player may give any tokens and cash, and any regular workers not yet lent for next turn."""
        return {
            "wood": self.wood[seat],
            "stone": self.stone[seat],
            "copper": self.copper[seat],
            "cash": max(0, self.cash[seat]),
            "workers": max(0, regular_workers(self, seat) - self.lent[seat]) if self.turns_left else 0,
        }

    @replaceable
    def legal_bids(self, seat: int) -> dict[int, range]:
        """R24, G7: a worker may bid on any lot that its owner does not lead, with cash that no other bid needs."""
        market, free, legal = self.markets[self.market], self.cash[seat], {}
        for place, bid in enumerate(market.bids):
            if bid and bid.seat == seat:
                free -= lot_price(self, market.lots[place], bid.price)
        for place, bid in enumerate(market.bids):
            lot, most = market.lots[place], free
            least = least_bid(self, lot, bid)
            while least <= most and lot_price(self, lot, most) > free:
                most -= 1
            if least <= most and not (bid and bid.seat == seat):
                legal[place] = range(least, most + 1)
        return legal


@replaceable
def starting_cash(estate: Estate | SetUp, seat: int) -> int:
    """R1: each player starts with $20."""
    return int(estate.settings.starting_cash)


@replaceable
def regular_workers(estate: Estate, seat: int) -> int:
    """R1, R8: each player has 3 workers to place in every turn."""
    return estate.settings.workers


@replaceable
def last_turn(estate: Estate) -> int:
    """R30, G16: the game ends once turn 10 has been played in full."""
    return estate.settings.turns


@replaceable
def lots_on_sale(estate: Estate, area: Area) -> int:
    """R7: each market shows two lots in a turn."""
    return estate.settings.lots


@replaceable
def extra_tokens(estate: Estate | SetUp, resource: str) -> int:
    """G5: every lot is dealt larger than printed by this many tokens, at the same minimum bid."""
    return int(estate.settings.extra_tokens)


@replaceable
def hire_cost(estate: Estate, seat: int) -> int:
    """R9: a temporary worker costs $10."""
    return estate.settings.hire_cost


@replaceable
def refund(estate: Estate, tokens: int) -> int:
    """R14, G12: half of the tokens spent on a room, rounded down, come back when it is removed."""
    return tokens // 2


@replaceable
def wage(estate: Estate, seat: int) -> int:
    """R20: each worker at Day Labor earns $5."""
    return estate.settings.wage


@replaceable
def least_bid(estate: Estate, lot: Lot, standing: Bid | None) -> int:
    """R22, R25, G19: the first bid on a lot must reach its minimum, and each later one must be $1 more."""
    return standing.price + 1 if standing else lot.minimum


@replaceable
def lot_price(estate: Estate, lot: Lot, bid: int) -> int:
    """R26: the top bidder on a lot pays what they bid."""
    return bid


@replaceable
def bids_again(estate: Estate, seat: int) -> bool:
    """G6: a worker who has bid stays in the market, and has another go if outbid."""
    return not estate.settings.one_lap


@replaceable
def approaches_left(estate: Estate) -> int:
    """G14: a player may make two offers in a turn."""
    return estate.settings.offers - estate.approaches


@replaceable
def selling_value(estate: Estate, room: Room) -> int:
    """R32, G2: a finished room sells for its printed value."""
    return room.value * estate.settings.room_values // 100


@replaceable
def unfinished_penalty(estate: Estate, room: Room, done: int) -> int:
    """R33, G17: an unfinished room costs its printed penalty, however many of its steps are done."""
    return room.penalty
