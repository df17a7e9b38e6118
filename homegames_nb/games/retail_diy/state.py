"""A position in Retail: DIY, and the rules of the calendar, the shelves and the customers' walk."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, State, replaceable
from ...engine.rules import steady
from ...mechanisms.auctions import OpenAuction
from .components import HARDWARE, KINDS, LUMBER, NOTHING, Components, Counts, Event, Forecast, Tactic, Year
from .grid import Squares
from .reach import Legs, survey
from .reputation import Reputation
from .settings import Settings
from .store import AISLE, FLOOR, TILES, Piece, Store

Cubes = tuple[str, ...]  # The square of each.
NO_STOCK: tuple[Cubes, ...] = ((),) * len(KINDS)


class Trading(NamedTuple):
    """How a store's last Market went, and the shelves as its customers found them."""

    stocked: tuple[Cubes, ...] = NO_STOCK
    sold: Counts = NOTHING
    refused: Counts = NOTHING
    wasted: int = 0
    revenue: int = 0


@dataclass(slots=True)
class Shop:
    """All that one player has, but for cash."""

    store: Store = field(default_factory=Store)
    paid_for: Store = field(default_factory=Store)  # It differs from `store` only in a draft of an order.
    stocked: list[Cubes] = field(default_factory=lambda: list(NO_STOCK))  # By kind.
    last_held: dict[str, int] = field(default_factory=dict)  # G11: the kind that each square remembers.
    reputation: list[Reputation] = field(default_factory=lambda: [Reputation()] * len(KINDS))
    trading: Trading = field(default_factory=Trading)

    def cubes(self, kind: int) -> int:
        return len(self.stocked[kind])

    def stock(self) -> Counts:
        return tuple(map(len, self.stocked))

    def changing(self, kind: int, squares: Iterable[str]) -> set[str]:
        """Those of the squares that remember another kind."""
        last_held = self.last_held
        return {square for square in squares if last_held.get(square, kind) != kind}


@dataclass(slots=True)
class Retail(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("${:,}", opening="G1")]
    shops: list[Shop]
    deck: Deck[Year | Event]
    market: tuple[Forecast, ...]  # R35: this year comes first.
    order: tuple[int, ...]  # The turn order.
    bids: list[int]  # What each seat has paid in this year's auction,
    last_bids: list[int]  # and the last amount that it named there.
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
        return _legs(self)

    @property
    def years(self) -> int:
        """How long the game lasts, which is never longer than the deck can keep the Market full."""
        return max(1, min(last_year(self), len(self.tables.years) - len(self.market) + 1))

    @property
    def years_left(self) -> int:
        """The Markets still to come."""
        return 0 if self.over else max(1, self.years - len(self.past))

    def holds(self, seat: int, strategy: Tactic) -> bool:
        return self.strategies.get(strategy) == seat

    def room(self, seat: int) -> int:
        """The most cubes that the seat's store can hold."""
        return self.legs.cubes(self.shops[seat].store)

    @replaceable
    def reach(self, seat: int) -> tuple[Squares, ...]:
        """R37, G7, G8: each kind of customer walks in from an entrance, never through a wall, and needs a way out."""
        return survey(self.shops[seat].store, self.legs).reach

    @replaceable
    def on_offer(self, seat: int) -> list[int]:
        """G9: a store has room for one customer of a kind for each cube of that kind within their reach."""
        stocked = self.shops[seat].stocked
        return [len(near.among(cubes)) for cubes, near in zip(stocked, self.reach(seat), strict=True)]

    def shares(self) -> list[int]:
        """The customers of each kind that every store is dealt this year."""
        return [max(0, equal_share(self, customers)) for customers in self.market[0].customers]


@replaceable
def last_year(retail: Retail) -> int:
    """G1: the game ends after year 8."""
    return retail.settings.years


@replaceable
def tile_room(retail: Retail, tile: Piece, kind: int) -> int:
    """R30-R33, G10: an aisle holds 2 cubes of a kind, a floor 1 that is not Hardware, and an outdoor tile 1 Lumber."""
    if tile is AISLE:
        return 2
    return int(kind != HARDWARE if tile is FLOOR else kind == LUMBER)


@replaceable
def entrance_steps(retail: Retail) -> int:
    """R38: a customer walks 3 squares in from an entrance."""
    return retail.settings.steps


@replaceable
def desk_steps(retail: Retail) -> int:
    """R39, R40: the service desk gives a customer 3 more squares, and so does a department desk."""
    return retail.settings.desk_steps


@replaceable
def helping_desks(retail: Retail, kind: int) -> list[int]:
    """G8: of the department desks, only that of their own kind helps a customer."""
    return list(KINDS) if retail.settings.shared_desks else [kind]


@replaceable
def equal_share(retail: Retail, customers: int) -> int:
    """R36, G15: every store is dealt an equal share of a kind's customers, and the remainder waits."""
    return customers // len(retail.seats)


@steady
def _legs(retail: Retail) -> Legs:
    guides = tuple(tuple(helping_desks(retail, kind)) for kind in KINDS)
    holds = tuple(tuple(max(0, tile_room(retail, tile, kind)) for kind in KINDS) for tile in TILES)
    return Legs(entrance_steps(retail), desk_steps(retail), guides, holds)
