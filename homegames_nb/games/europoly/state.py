"""A position in Europoly."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, Dice, Hand, State
from ...mechanisms.auctions import OpenAuction
from .components import DIE_CARD, Card, Colour, Components
from .settings import Settings


class Action(StrEnum):
    """G1: what a slot of the action table does."""

    ROLL = "roll"
    LOBBY = "lobby"
    DIVIDEND = "dividend"
    BROKER = "broker"
    TAKEOVER = "takeover"
    LAWYER = "lawyer"
    TOUR = "tour"


ROLL, LOBBY, DIVIDEND, BROKER, TAKEOVER, LAWYER, TOUR = Action

ACTION_NAMES = {
    ROLL: "Roll and move",
    LOBBY: "Lobby",
    DIVIDEND: "Dividend",
    BROKER: "Broker",
    TAKEOVER: "Takeover",
    LAWYER: "Lawyer",
    TOUR: "Tour guide",
}


class Holding(NamedTuple):
    """One player's part of one property."""

    shares: int = 0
    houses: int = 0
    hotels: int = 0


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

    def ahead(self, seat: int, steps: int) -> int:
        """The field that lies so far before a pawn."""
        return (self.pawns[seat] + steps) % len(self.tables.kinds)

    def unsold(self, property: int) -> int:
        return self.tables.properties[property].shares - self.sold[property]

    def colour(self, property: int) -> Colour:
        return self.tables.colours[property]

    def cards_of(self, seat: int, colour: Colour) -> list[Card]:
        """The cards in a hand that show the colour. In a view, ask only about the viewer's own."""
        return [card for card in self.hands[seat] if colour in card]

    def place_token(self, seat: int, action: Action) -> None:
        self.tokens.append((action, seat))
        self.free_slots[action] -= 1
        if not self.free_slots[action]:
            del self.free_slots[action]
