"""A position in Lemon Aid, and the rules that a variant may replace."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, Dice, State, replaceable
from ...mechanisms.auctions import OpenAuction
from .components import (
    DICE,
    Card,
    Cards,
    Components,
    Face,
    Repair,
    Repairs,
    kinds_of,
    of_use,
    repairs_for,
    unmet,
)
from .settings import Settings

ASIDE = "auction"  # R16: the holder of the tokens that have been bid.
A_REPAIR = "repair"

Promise = str | int  # G11: A_REPAIR, or a number of tokens.
Tokens = tuple[int, ...]


class Phase(StrEnum):
    """R8: the parts of a turn in which there is something to decide."""

    BID = "bid"
    NEGOTIATE = "negotiate"
    REPAIR = "repair"
    OVER = "over"


class Lot(NamedTuple):
    """R12, R13: a card in the auction row, and the tokens that each seat has on it."""

    card: Card
    bids: tuple[Tokens, ...]
    leader: int | None = None
    total: int = 0  # The leader's.

    def shortfall(self, seat: int) -> int:
        """G5: the least that the seat's next tokens must add up to."""
        return 1 if seat == self.leader else self.total - sum(self.bids[seat]) + 1

    def with_bid(self, seat: int, tokens: Tokens) -> Lot:
        bids = list(self.bids)
        bids[seat] += tokens
        return Lot(self.card, tuple(bids), seat, sum(bids[seat]))


class Side(NamedTuple):
    """R20: what one party to a deal hands over."""

    cards: Repairs = ()
    tokens: int = 0
    favour: Promise | None = None


class Offer(NamedTuple):
    """G9, G10. It is worded from the side of the seat that it is made `by`."""

    by: int
    to: int
    gets: Side
    gives: Side
    keep: bool = False  # Whether the cards change hands unused, with no car token placed.

    def seen_by(self, seat: int) -> Offer:
        """The same terms, from the side of either party."""
        return self if seat == self.by else Offer(self.to, self.by, self.gives, self.gets, self.keep)


class Talk(NamedTuple):
    """G9: who opened some talks, the last offer in them, and whether it was agreed."""

    proposer: int
    offer: Offer
    agreed: bool


class Favour(NamedTuple):
    """G11"""

    debtor: int
    creditor: int
    promise: Promise
    turn: int


class Call(NamedTuple):
    """G11: a favour called in. The `claim` is the repair wanted, or the number of tokens promised."""

    debtor: int
    claim: Repair | int


class Worksheet(NamedTuple):
    """A turn's repairs, by seat: the `needs` and `cards` that the auction left, and those `done` since."""

    turn: int = 0
    needs: tuple[Repairs, ...] = ()
    cards: tuple[Repairs, ...] = ()
    done: tuple[Repairs, ...] = ()

    def with_done(self, seat: int, repair: Repair) -> Worksheet:
        done = list(self.done)
        done[seat] += (repair,)
        return Worksheet(self.turn, self.needs, self.cards, tuple(done))


class Tally(NamedTuple):
    """What the auctions have come to so far."""

    sold: int = 0
    contested: int = 0  # Cards on which two or more players bid.
    tokens: int = 0
    face_value: int = 0


@dataclass(slots=True)
class Garage(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    vp: Annotated[Accounts, Currency("{:,} VP")]
    tokens: Annotated[Accounts, Currency(opening="R3")]  # How many each seat holds, whoever owns them.
    numbers: list[Tokens]  # Those of its own tokens that a seat still holds, highest first.
    dice: list[tuple[Face, ...]]
    cups: list[Dice]
    deck: Deck[Card]
    cards: list[Cards]  # Face up and unused.
    booked: list[Cards]  # The cards that hold each seat's car tokens.
    starter: int
    auction: OpenAuction
    lots: list[Lot]
    kept: list[int]  # G11: favours honoured,
    broken: list[int]  # and refused.
    phase: Phase = Phase.BID
    active: int | None = None  # Whose go it is.
    circuit: int = 0
    offer: Offer | None = None
    talks: tuple[Talk, ...] = ()  # This turn's.
    favours: tuple[Favour, ...] = ()  # Those not yet called in.
    worksheet: Worksheet = field(default_factory=Worksheet)  # Of the latest turn whose bidding is over.
    tally: Tally = field(default_factory=Tally)
    deals: int = 0
    dice_missed: int = 0  # How far the repairs have fallen short of each turn's best.

    @property
    def turns_left(self) -> int:
        """R32: the turns after this one."""
        return max(0, self.settings.turns - self.round)

    def spares(self, seat: int) -> Repairs:
        """The kinds of the seat's unused cards, sorted."""
        return kinds_of(self.cards[seat])

    def needs(self, seat: int) -> Repairs:
        """R22, G12: a repair for each damaged die that no car token covers yet, sorted."""
        needs, booked = repairs_for(self.dice[seat]), self.booked[seat]
        return unmet(needs, kinds_of(booked)) if booked else needs

    def checks(self, seat: int) -> int:
        """R25: the checks that the seat will show once its car tokens have done their work."""
        return DICE - len(self.needs(seat))

    def usable(self, seat: int) -> Repairs:
        """R22, R23: the kinds of its own cards on which the seat may put a car token."""
        cards = self.cards[seat]
        return of_use(kinds_of(cards), self.needs(seat)) if cards else ()

    def can_meet(self, call: Call) -> bool:
        """G14: whether the debtor holds what is claimed."""
        debtor, claim = call
        return claim in self.spares(debtor) if isinstance(claim, Repair) else claim <= self.tokens[debtor]

    def leading(self, seat: int) -> Repairs:
        """The cards that the seat would win if the bidding ended now."""
        return tuple([lot.card.repair for lot in self.lots if lot.leader == seat])


@replaceable
def cards_revealed(garage: Garage) -> int:
    """R11"""
    return len(garage.seats) + garage.settings.extra_cards


@replaceable
def car_score(garage: Garage, checks: int) -> int:
    """R26"""
    return garage.settings.points[checks]


@replaceable
def token_score(garage: Garage, numbers: Tokens) -> int:
    """R3, R28: what a player's own unused tokens score, given their numbers."""
    return len(numbers) * garage.settings.token_vp


@replaceable
def broken_favour_fine(garage: Garage, favour: Favour) -> int:
    """R21, G11: the VP that a debtor loses by refusing."""
    return 0


@replaceable
def next_start(garage: Garage) -> int:
    """R29"""
    return (garage.starter - 1) % len(garage.seats)
