"""A position in Lemon Aid, and the rules that are sums: limits, scores and what is legal."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from ...engine import BANK, Accounts, Currency, Deck, Dice, SetUp, State, replaceable
from ...engine.rules import steady
from ...engine.wording import counted, listed
from ...mechanisms.auctions import OpenAuction
from .components import (
    DICE,
    NAMES,
    Card,
    Cards,
    Components,
    Face,
    Repair,
    Repairs,
    die_faces,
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


def promised(promise: Promise) -> str:
    return counted(promise, "token") if isinstance(promise, int) else "a repair"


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

    def with_bid(self, seat: int, tokens: Tokens) -> Lot:
        bids = list(self.bids)
        bids[seat] += tokens
        return Lot(self.card, tuple(bids), seat, sum(bids[seat]))


class Side(NamedTuple):
    """R20: what one party to a deal hands over."""

    cards: Repairs = ()
    tokens: int = 0
    favour: Promise | None = None

    def __str__(self) -> str:
        counts = {NAMES[repair]: self.cards.count(repair) for repair in self.cards}
        things = [name if count == 1 else f"{count} × {name}" for name, count in counts.items()]
        things += [counted(self.tokens, "token")] if self.tokens else []
        things += [f"a promise of {promised(self.favour)}"] if self.favour else []
        return listed(things) or "nothing"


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
    """G11: a promise that has not been called in, and the turn in which it was made."""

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
        left = last_turn(self) - self.round
        return left if left > 0 else 0

    def credit(self, seat: int, vp: int, rule: str) -> None:
        """The seat scores so many VP, or loses them if the number is below 0."""
        if vp < 0:
            self.pay(seat, BANK, -vp, rule, "vp")
        elif vp:
            self.pay(BANK, seat, vp, rule, "vp")

    def spares(self, seat: int) -> Repairs:
        """The kinds of the seat's unused cards, sorted."""
        return kinds_of(self.cards[seat])

    @replaceable
    def needs(self, seat: int) -> Repairs:
        """R6, R22, G12: a car needs the matching repair for each damaged die that no car token covers yet."""
        needs, booked = repairs_for(self.dice[seat]), self.booked[seat]
        return unmet(needs, kinds_of(booked)) if booked else needs

    def checks(self, seat: int) -> int:
        """R25: the checks that the seat will show once its car tokens have done their work."""
        return len(self.dice[seat]) - len(self.needs(seat))

    @replaceable
    def usable(self, seat: int) -> Repairs:
        """R22, R23: a player may put a car token on any kind of their own cards that their car needs."""
        cards = self.cards[seat]
        return of_use(kinds_of(cards), self.needs(seat)) if cards else ()

    @replaceable
    def can_meet(self, call: Call) -> bool:
        """G14: a favour can be honoured only by a debtor who holds what is claimed."""
        debtor, claim = call
        return claim in self.spares(debtor) if isinstance(claim, Repair) else claim <= self.tokens[debtor]

    def leading(self, seat: int) -> Repairs:
        """The cards that the seat would win if the bidding ended now."""
        return tuple([lot.card.repair for lot in self.lots if lot.leader == seat])


@replaceable
def dice_in_a_car(garage: Garage | SetUp) -> int:
    """R2: each player's car is four dice."""
    return DICE


@replaceable
def die_sides(garage: Garage) -> tuple[Face, ...]:
    """R2, G1: a die's six sides show Flat, Oil, Rad, Dent and two checks."""
    return die_faces(garage.settings.check_faces)


@replaceable
def bid_tokens(garage: Garage | SetUp, seat: int) -> Tokens:
    """R3: each player has five bid tokens, numbered 1 to 5."""
    return tuple(range(1, garage.settings.bid_tokens + 1))


@steady
def full_set(garage: Garage | SetUp, seat: int) -> Tokens:
    """All the seat's tokens, highest first."""
    return tuple(sorted(bid_tokens(garage, seat), reverse=True))


@replaceable
def turn_order(garage: Garage) -> list[int]:
    """R12, G9, G13: bidding, bargaining and repairs go clockwise from the start player."""
    return garage.clockwise(garage.starter)


@replaceable
def cards_revealed(garage: Garage) -> int:
    """R11: each turn reveals one more repair card than there are players."""
    return len(garage.seats) + garage.settings.extra_cards


@replaceable
def shortfall(garage: Garage, lot: Lot, seat: int) -> int:
    """R13, G5: a player's next tokens on a card must bring their own total there above the best rival's."""
    return 1 if lot.leader is None or lot.leader == seat else lot.total - sum(lot.bids[seat]) + 1


@replaceable
def tokens_back(garage: Garage, lot: Lot, seat: int) -> Tokens:
    """R16, G4: none of a player's tokens on a card come back when the bidding ends, win or lose."""
    return lot.bids[seat] if garage.settings.refund_outbid and seat != lot.leader else ()


@replaceable
def circuits(garage: Garage) -> int:
    """G9: the bargaining goes twice round the table."""
    return garage.settings.circuits


@replaceable
def offers_a_go(garage: Garage, seat: int) -> int:
    """G9: a player may make two offers on one go."""
    return garage.settings.offers


@replaceable
def may_counter(garage: Garage, seat: int) -> bool:
    """G9: a player who is made an offer may counter it once."""
    return garage.settings.counter_offers


@replaceable
def deal_needs_a_card(garage: Garage) -> bool:
    """R18, G9: a deal must include at least one repair card."""
    return True


@replaceable
def tradable_tokens(garage: Garage, seat: int) -> int:
    """R20, G9, G14: a player's side of a deal may have up to five of the tokens that they hold."""
    held = garage.tokens[seat]
    return held if held < 5 else 5


@replaceable
def promises(garage: Garage, seat: int) -> tuple[Promise, ...]:
    """G11, G14: a player may promise one repair or 1 to 5 tokens, on any turn but the last."""
    return (A_REPAIR, 1, 2, 3, 4, 5) if garage.settings.favours and garage.turns_left else ()


@replaceable
def broken_favour_fine(garage: Garage, favour: Favour) -> int:
    """R21, G11: a debtor loses no VP by breaking a promise."""
    return 0


def favour_called(garage: Garage, call: Call) -> Favour:
    """The oldest of the favours owed to the player whose go it is that this call would use up."""
    terms = call.debtor, garage.active, A_REPAIR if isinstance(call.claim, Repair) else call.claim
    return next(favour for favour in garage.favours if favour[:3] == terms)


def fine_due(garage: Garage, favour: Favour) -> int:
    """As much of the fine as the debtor could pay."""
    return min(max(0, garage.vp[favour.debtor]), broken_favour_fine(garage, favour))


@replaceable
def car_score(garage: Garage, checks: int) -> int:
    """R26: a car with 4, 3, 2, 1 or 0 checks scores 5, 3, 1, 0 or -2 VP."""
    settings = garage.settings
    scale = settings.no_checks, settings.one_check, settings.two_checks, settings.three_checks
    return scale[checks] if checks < len(scale) else settings.four_checks


@replaceable
def token_score(garage: Garage, numbers: Tokens) -> int:
    """R3, R28: a player's own unused tokens score 1 VP each, whatever their numbers."""
    return len(numbers) * garage.settings.token_vp


@replaceable
def deal_token_score(garage: Garage, count: int) -> int:
    """R28, G7: each token gained in a deal scores as much as a player's own token numbered 1."""
    return count * token_worth(garage) if count and garage.settings.deal_tokens_score else 0


def token_worth(garage: Garage) -> int:
    """What a token numbered 1 scores. The lowest tokens are the first to change hands."""
    return token_score(garage, (1,)) - token_score(garage, ())


@replaceable
def floored(garage: Garage, seat: int, car: int, tokens: int) -> int:
    """R27, G8: a car scores no less than would leave its owner at 0, once the VP for tokens are counted."""
    return max(car, -garage.vp[seat] - (0 if garage.settings.floor_dice_first else tokens))


@replaceable
def next_start(garage: Garage) -> int:
    """R29, G13: the role of start player moves one seat to the right."""
    return (garage.starter - 1) % len(garage.seats)


@replaceable
def last_turn(garage: Garage) -> int:
    """R32: the game ends after turn 8."""
    return garage.settings.turns
