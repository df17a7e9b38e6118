"""A position in Europoly, and the prices and counts that follow from it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations
from operator import attrgetter
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, Dice, Hand, State, replaceable
from ...mechanisms.auctions import OpenAuction
from .components import DIE_CARD, Card, Colour, Components
from .settings import Settings

BASE_DICE = 2  # G5
ACTIONS_PER_CLEARING = 7  # R11
CARDS_FOR_A_HOUSE = 2  # R12
SAFE_HAND = 5  # R31
RISKY_SUM = 10  # R32
HOTEL_SHARES = 3  # R35
HOTELS_IN_A_COLOUR, HOTELS_IN_ALL = 3, 6  # R38


class Action(StrEnum):
    """G1"""

    ROLL = "roll"
    LOBBY = "lobby"
    DIVIDEND = "dividend"
    BROKER = "broker"
    TAKEOVER = "takeover"
    LAWYER = "lawyer"


ROLL, LOBBY, DIVIDEND, BROKER, TAKEOVER, LAWYER = Action


class Holding(NamedTuple):
    """One player's part of one property."""

    shares: int = 0
    houses: int = 0
    hotels: int = 0

    # There are only a few dozen holdings, and these are asked of them at every turn.

    @property
    @cache  # noqa: B019
    def bare(self) -> int:
        return self.shares - self.houses - HOTEL_SHARES * self.hotels

    @property
    @cache  # noqa: B019
    def can_build(self) -> bool:
        """R13, G17"""
        return self.bare > 0 or self.houses >= HOTEL_SHARES

    @property
    @cache  # noqa: B019
    def hotel_is_next(self) -> bool:
        """G11, G17"""
        return self.houses >= HOTEL_SHARES - 1 and self.can_build


NOTHING = Holding()
_SHARES = attrgetter("shares")


class Takeover(NamedTuple):
    property: int
    rival: int
    housed: bool


class InfluenceHand(Hand[Card]):
    def admits(self, card: Card) -> bool:
        """R14: a die card is never part of a hand."""
        return card != DIE_CARD

    def colours(self) -> tuple[Colour | None, ...]:
        """Both colours of every card. In a view, ask only the viewer's own hand."""
        return sum(self, ())


@dataclass(slots=True)
class Europoly(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("€{:,}", opening="R6")]
    active: int  # Whose turn it is.
    pawns: list[int]  # The field that each stands on.
    holdings: list[dict[int, Holding]]  # By seat, then by property.
    sold: list[int]  # Shares sold, by property.
    airports: dict[int, int]  # The owner of each one bought, by field.
    risk: list[int]
    extra_dice: list[int]
    jailed: list[bool]  # Whether each must skip a turn.
    hands: list[InfluenceHand]
    pile: Deck[Card]
    row: list[Card]  # The face-up cards.
    dice: Dice
    landings: list[int]  # How often each field has been landed on.
    free_slots: dict[Action, int]  # For each action that is still open.
    tokens: list[tuple[Action, int]]  # The action and the seat of each one placed.
    rolled: tuple[int, ...] = ()
    lot: int | None = None  # The property under the hammer.
    auction: OpenAuction | None = None
    bankrupt: int | None = None

    def holding(self, seat: int, property: int) -> Holding:
        return self.holdings[seat].get(property, NOTHING)

    def shares(self, seat: int) -> int:
        return sum(map(_SHARES, self.holdings[seat].values()))

    def hotels(self, seat: int) -> int:
        return sum([holding.hotels for holding in self.holdings[seat].values()])

    def unsold(self, property: int) -> int:
        return self.tables.properties[property].shares - self.sold[property]

    def colour(self, property: int) -> Colour:
        return self.tables.colours[property]

    def can_buy(self, seat: int, property: int) -> bool:
        """G18"""
        unsold = self.sold[property] < self.tables.properties[property].shares
        return unsold and self.cash[seat] >= market_price(self, property)

    def can_build(self, seat: int, property: int) -> bool:
        """G18"""
        return self.holding(seat, property).can_build and self.cash[seat] >= self.settings.house_price

    def cards_of(self, seat: int, colour: Colour) -> list[Card]:
        """The cards in a hand that show the colour. In a view, ask only about the viewer's own."""
        return [card for card in self.hands[seat] if colour in card]

    def rents_due(self, seat: int, property: int) -> dict[int, int]:
        """R17, R18: what the seat would owe each holder on landing there, clockwise."""
        holdings, due = self.holdings, {}
        if self.sold[property] and property not in holdings[seat]:
            for holder in self.clockwise(seat):
                if property in holdings[holder]:
                    due[holder] = rent(self, holder, property)
        return due

    def takeover_price(self, property: int, housed: bool) -> int:
        """G2, R36"""
        return market_price(self, property) + self.settings.takeover_premium * housed

    def place_token(self, seat: int, action: Action) -> None:
        """R9, R10"""
        self.tokens.append((action, seat))
        self.free_slots[action] -= 1
        if not self.free_slots[action]:
            del self.free_slots[action]

    def has_won(self, seat: int) -> bool:
        """R38"""
        hotels: Counter[Colour] = Counter()
        for property, holding in self.holdings[seat].items():
            hotels[self.colour(property)] += holding.hotels
        return hotels.total() >= HOTELS_IN_ALL or max(hotels.values(), default=0) >= HOTELS_IN_A_COLOUR


def slots(settings: Settings) -> dict[Action, int]:
    """G1: the action table."""
    counts = {
        ROLL: settings.roll_slots,
        LOBBY: settings.lobby_slots,
        DIVIDEND: settings.dividend_slots,
        BROKER: 1,
        TAKEOVER: settings.takeover_slots,
        LAWYER: 1,
    }
    return {action: count for action, count in counts.items() if count}


@lru_cache(maxsize=4096)
def moves(rolled: tuple[int, ...]) -> tuple[int, ...]:
    """R15: one die, or the sum of two."""
    return tuple(sorted({*rolled, *map(sum, combinations(rolled, 2))}))


@lru_cache(maxsize=4096)
def is_risky(rolled: tuple[int, ...]) -> bool:
    """R32, G7"""
    return sum(sorted(rolled)[-2:]) >= RISKY_SUM


@replaceable
def rent(euro: Europoly, holder: int, property: int) -> int:
    """R19, G11: what one holder's shares of a property earn from a visitor."""
    holding, base = euro.holdings[holder][property], euro.tables.properties[property].price
    under_hotel = base * (1 if euro.settings.hotel_doubles == "bare rent" else 2)
    return holding.bare * (base // 2) + holding.houses * base + holding.hotels * HOTEL_SHARES * under_hotel


@replaceable
def market_price(euro: Europoly, property: int) -> int:
    """R21"""
    return euro.tables.properties[property].price + euro.settings.price_step * euro.sold[property]


@replaceable
def dividend(euro: Europoly, seat: int) -> int:
    """G1"""
    return euro.settings.dividend + euro.settings.dividend_per_share * euro.shares(seat)


@replaceable
def fine(euro: Europoly, seat: int) -> int:
    """R33, G8"""
    return euro.cash[seat] * euro.settings.jail_fine // 100


@replaceable
def worth(euro: Europoly, seat: int) -> int:
    """R39, G11: cash and the base price of each share."""
    doubled = HOTEL_SHARES * (euro.settings.hotel_doubles == "rent and worth")
    return euro.cash[seat] + sum(
        euro.tables.properties[property].price * (holding.shares + doubled * holding.hotels)
        for property, holding in euro.holdings[seat].items()
    )
