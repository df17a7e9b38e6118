"""A position in Mansion, and the payouts and bonuses that follow from it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, Hand, State, replaceable
from ...mechanisms.auctions import ranked
from .components import MATERIALS, Card, Components, Tokens
from .house import House, floors_open
from .settings import Settings

PAYOUTS = {1: (4,), 2: (4, 1), 3: (4, 3, 1), 4: (4, 3, 2, 1)}  # R12-R14, G4
BEDROOM_BONUSES = (0, 0, 10, 30, 60)  # R32
FLOOR_BONUSES = (0, 10, 30, 60, 100)  # R33
PLENTY = 99  # G3: what an unlimited supply is said to hold.


class Build(NamedTuple):
    """R21: a plan, by name, and the floor that it goes on."""

    plan: str
    floor: int


class Approach(NamedTuple):
    """G14: open talks with a rival."""

    rival: int


class Bundle(NamedTuple):
    """R28: one side of a deal."""

    wood: int = 0
    marble: int = 0
    plumbing: int = 0
    coins: int = 0
    plans: tuple[Card, ...] = ()

    @property
    def goods(self) -> tuple[int, ...]:
        return self.wood, self.marble, self.plumbing, self.coins


class Offer(NamedTuple):
    """G14: what the seat that it is made `by` gives and gets."""

    by: int
    to: int
    gives: Bundle
    gets: Bundle


class Sale(NamedTuple):
    """R10: how the bids on one material turned out, by seat."""

    bids: tuple[int, ...]
    tokens: tuple[int, ...]
    lost: int  # G3: tokens that were won, but that the supply could not pay.


@dataclass(slots=True)
class Mansion(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    coins: Annotated[Accounts, Currency()]
    wood: Annotated[Accounts, Currency(opening="R4")]
    marble: Annotated[Accounts, Currency(opening="R4")]
    plumbing: Annotated[Accounts, Currency(opening="R4")]
    hands: list[Hand[Card]]
    deck: Deck[Card]
    display: tuple[Card, ...]
    houses: list[House]
    starter: int  # R5, G6
    refused: list[int]  # The turn in which an approach to each seat last ended in a refusal, or 0.
    sales: tuple[Sale, ...] = ()  # The last bids revealed, in the order of MATERIALS,
    plan_bids: tuple[int, ...] = ()  # and those on plans.
    picked: tuple[Card | None, ...] = ()
    revealed: int = 0  # The turn that those are from.
    active: int | None = None  # Whose go it is to build or trade.
    approaches: int = 0  # G14: those made in this go.
    offer: Offer | None = None
    trades: int = 0  # This turn.
    coins_out: int = 0  # G2: all that players held after this turn's income.
    over: bool = False

    def tokens(self, seat: int) -> Tokens:
        return self.wood[seat], self.marble[seat], self.plumbing[seat]

    def goods(self, seat: int) -> tuple[int, ...]:
        return self.wood[seat], self.marble[seat], self.plumbing[seat], self.coins[seat]

    def supply(self, material: str) -> int:
        """R2, G3"""
        if not self.settings.limited_materials:
            return PLENTY
        held: Accounts = getattr(self, material)
        left = self.settings.material_tokens - sum(held.values())
        return left if left > 0 else 0

    def supplies(self) -> dict[str, int]:
        return {material: self.supply(material) for material in MATERIALS}

    def floors(self, seat: int) -> int:
        """R33, G10: the seat's complete floors."""
        return self.houses[seat].frame.complete_floors(self.settings.stairs_on_top)

    def builds(self, seat: int) -> list[Build]:
        """R21-R27: every plan that the seat can pay for, on each floor where it may go."""
        wood, marble, plumbing = self.tokens(seat)
        floors = floors_open(self.houses[seat].frame)
        return [
            Build(card.name, floor)
            for card in self.hands[seat]
            if card.wood <= wood and card.marble <= marble and card.plumbing <= plumbing
            for floor in floors[card.kind]
        ]

    def place(self, seat: int) -> int:
        """R17: how far clockwise the seat is from the Starting Player."""
        return (seat - self.starter) % len(self.seats)

    @property
    def auctions_left(self) -> int:
        return self.settings.turns - self.revealed

    def goes_left(self, seat: int) -> int:
        """How many more times the seat will get to build, counting a go that is under way."""
        passed = self.active is not None and self.place(seat) < self.place(self.active)
        return self.auctions_left + (self.revealed == self.round > 0 and not passed and not self.over)


@replaceable
def income(mansion: Mansion, seat: int) -> int:
    """R7"""
    return mansion.settings.income


@replaceable
def payout(mansion: Mansion, rank: int, bidders: int) -> int:
    """R12-R14, G4: the tokens for a bid of this rank, counted from 1, when so many bid on the material."""
    return PAYOUTS[bidders if mansion.settings.pay_by_bidders else len(mansion.seats)][rank - 1]


@replaceable
def picking_order(mansion: Mansion, bids: Mapping[int, int]) -> list[int]:
    """R16, R17: who picks a plan when. The bids come clockwise from the Starting Player."""
    return [seat for tied in ranked(bids) for seat in tied]


@replaceable
def bedroom_bonus(mansion: Mansion, bedrooms: int) -> int:
    """R32, G13"""
    return BEDROOM_BONUSES[min(bedrooms, 4)]


@replaceable
def floor_bonus(mansion: Mansion, floors: int) -> int:
    """R33, G13"""
    return FLOOR_BONUSES[min(floors, 4)]
