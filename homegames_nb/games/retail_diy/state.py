"""A position in Retail: DIY."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, State
from ...mechanisms.auctions import OpenAuction
from .components import KINDS, NOTHING, Components, Counts, Event, Forecast, Tactic, Year
from .reputation import Reputation
from .settings import Settings
from .store import Legs, Store, reach


class Trading(NamedTuple):
    """How a store's last Market went, and the shelves as its customers found them."""

    stocked: tuple[int, ...] = NOTHING
    doubled: int = 0
    sold: Counts = NOTHING
    refused: Counts = NOTHING
    wasted: int = 0
    revenue: int = 0


@dataclass(slots=True)
class Shop:
    """All that one player has, but for cash. Sets of squares are as in grid.py."""

    store: Store = field(default_factory=Store)
    paid_for: Store = field(default_factory=Store)  # It differs from `store` only in a draft of an order.
    stocked: list[int] = field(default_factory=lambda: list(NOTHING))  # The squares holding each kind,
    doubled: int = 0  # and those with a second cube.
    last_held: tuple[int, ...] = NOTHING  # G11: the squares that remember each kind.
    reputation: list[Reputation] = field(default_factory=lambda: [Reputation()] * len(KINDS))
    trading: Trading = field(default_factory=Trading)

    def cubes(self, kind: int) -> int:
        held = self.stocked[kind]
        return held.bit_count() + (held & self.doubled).bit_count()

    def stock(self) -> Counts:
        doubled = self.doubled
        return tuple([held.bit_count() + (held & doubled).bit_count() for held in self.stocked])

    def changing(self, kind: int) -> int:
        """R34, G11: the squares where this kind would pay the fee."""
        return sum(self.last_held) & ~self.last_held[kind]


@dataclass(slots=True)
class Retail(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("${:,}", opening="G1")]
    shops: list[Shop]
    deck: Deck[Year | Event]
    market: tuple[Forecast, ...]  # R35: this year comes first.
    order: tuple[int, ...]  # The turn order.
    bids: list[int]  # What each seat has paid in this year's auction.
    past: tuple[Forecast, ...] = ()
    auction: OpenAuction | None = None
    strategies: dict[Tactic, int] = field(default_factory=dict)  # Who holds each one this year.
    free_bidder: int | None = None  # R13
    first_picker: int | None = None  # R16
    marker: int = 0  # R21: the pieces bought this year.
    bought: tuple[int, ...] = ()  # The seats that have had this year's Buy.
    active: int | None = None  # Who is building or buying.
    by_reputation: int = 0  # R43: the customers whom reputation assigned in the last Market,
    discarded: int = 0  # and those whom nobody served (R44, R45).
    over: bool = False

    @property
    def legs(self) -> Legs:
        return Legs(self.settings.steps, self.settings.desk_steps, self.settings.shared_desks)

    @property
    def years_left(self) -> int:
        """The Markets still to come."""
        return self.settings.years - len(self.past)

    def holds(self, seat: int, strategy: Tactic) -> bool:
        return self.strategies.get(strategy) == seat

    def reach(self, seat: int) -> tuple[int, ...]:
        """R38-R40: the squares that each kind of customer can walk to."""
        return reach(self.shops[seat].store, self.legs)

    def on_offer(self, seat: int) -> list[int]:
        """G9: the seat's cubes of each kind that their customers can reach."""
        shop = self.shops[seat]
        doubled = shop.doubled
        return [
            (held & near).bit_count() + (held & near & doubled).bit_count()
            for held, near in zip(shop.stocked, self.reach(seat), strict=True)
        ]

    def shares(self) -> list[int]:
        """R36: the customers of each kind that every store is dealt this year."""
        players = len(self.seats)
        return [customers // players for customers in self.market[0].customers]
