"""A position in Mansion, and the rules that are sums: limits, payouts and bonuses."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, Hand, SetUp, State, replaceable
from ...engine.rules import steady
from ...engine.wording import listed
from ...mechanisms.auctions import ranked
from .components import MATERIALS, Card, Components, Kind, Tokens, amounts_in_words
from .house import Code, Frame, House
from .settings import Settings

PAYOUTS = {1: (4,), 2: (4, 1), 3: (4, 3, 1), 4: (4, 3, 2, 1)}  # R12-R14, G4
BEDROOM_BONUSES = (0, 0, 10, 30, 60)  # R32
FLOOR_BONUSES = (0, 10, 30, 60, 100)  # R33
USUAL_CODE, STRICT_CODE = Code(), Code(stairs_on_top=True)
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

    def __str__(self) -> str:
        return listed([*(f"the {card}" for card in self.plans), *amounts_in_words(self.goods)]) or "nothing"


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

    @replaceable
    def supply(self, material: str) -> int:
        """R2, G3: the supply holds the tokens of a material that no player does."""
        if not self.settings.limited_materials:
            return PLENTY
        held: Accounts = getattr(self, material)
        left = self.settings.material_tokens - sum(held.values())
        return left if left > 0 else 0

    def supplies(self) -> dict[str, int]:
        return {material: self.supply(material) for material in MATERIALS}

    def floors(self, seat: int) -> int:
        return complete_floors(self, self.houses[seat].frame)

    @replaceable
    def builds(self, seat: int) -> list[Build]:
        """R21, G9: a player may build any plan in hand that they can pay for, on any floor that is open to it."""
        wood, marble, plumbing = self.tokens(seat)
        frame = self.houses[seat].frame
        return [
            Build(card.name, floor)
            for card in self.hands[seat]
            if card.wood <= wood and card.marble <= marble and card.plumbing <= plumbing
            for floor in floors_open(self, frame, card.kind)
        ]

    def place(self, seat: int) -> int:
        """R17: how far clockwise the seat is from the Starting Player."""
        return (seat - self.starter) % len(self.seats)

    @property
    def auctions_left(self) -> int:
        return last_turn(self) - self.revealed

    def goes_left(self, seat: int) -> int:
        """How many more times the seat will get to build, counting a go that is under way."""
        passed = self.active is not None and self.place(seat) < self.place(self.active)
        return self.auctions_left + (self.revealed == self.round > 0 and not passed and not self.over)


@replaceable
def extra_cost(mansion: Mansion | SetUp) -> int:
    """G1: every plan is dealt dearer than printed by this much of each material."""
    return int(mansion.settings.extra_cost)


@replaceable
def display_size(mansion: Mansion | SetUp) -> int:
    """R3, R19: four plans lie face up."""
    return int(mansion.settings.face_up_plans)


@replaceable
def last_turn(mansion: Mansion) -> int:
    """R30: the game ends after turn 20."""
    return mansion.settings.turns


@replaceable
def next_starter(mansion: Mansion) -> int:
    """G6: the Starting Player's role passes to the left for the next turn."""
    return mansion.left_of(mansion.starter) if mansion.settings.rotate_start else mansion.starter


@replaceable
def income(mansion: Mansion, seat: int) -> int:
    """R7: each player gets 5 coins as the bidding begins."""
    return mansion.settings.income


@replaceable
def bid_cost(mansion: Mansion, seat: int, bids: Mapping[int, int]) -> int:
    """R18: of the bids on one area, a bidder pays their own in full, win or lose."""
    return bids[seat]


@replaceable
def payout(mansion: Mansion, rank: int, bidders: int) -> int:
    """R12-R14, G4: a bid on a material wins from 4 tokens down to 1 by its rank, which counts from 1."""
    return PAYOUTS[bidders if mansion.settings.pay_by_bidders else len(mansion.seats)][rank - 1]


@replaceable
def picking_order(mansion: Mansion, bids: Mapping[int, int]) -> list[int]:
    """R16, R17: the highest bid picks a plan first, and tied bids go clockwise from the Starting Player."""
    return [seat for tied in ranked(bids) for seat in tied]


@replaceable
def building_code(mansion: Mansion) -> Code:
    """R22, G10: a floor has 3 to 5 rooms, and the top one needs no staircase."""
    return STRICT_CODE if mansion.settings.stairs_on_top else USUAL_CODE


@replaceable
def floors_open(mansion: Mansion, frame: Frame, kind: Kind) -> tuple[int, ...]:
    """R24-R27, G11, G12, G16: a card goes on the top floor if it fits, or above a complete floor with a staircase."""
    code = building_code(mansion)
    upstairs = (frame.floor + 1,) if frame.staircase and code.complete(frame) else ()
    return (frame.floor, *upstairs) if code.takes(frame, kind) else upstairs


@replaceable
def complete_floors(mansion: Mansion, frame: Frame) -> int:
    """R22-R24, G10: a floor counts once it has a bathroom, and as many rooms as the first."""
    return frame.complete_floors(building_code(mansion))


@replaceable
def approaches_left(mansion: Mansion) -> int:
    """G14: a player may approach rivals twice in one go."""
    return mansion.settings.offers - mansion.approaches


@replaceable
def bedroom_bonus(mansion: Mansion, bedrooms: int) -> int:
    """R32, G13: two bedrooms score 10, three 30, and four or more 60."""
    return BEDROOM_BONUSES[min(bedrooms, 4)]


@replaceable
def floor_bonus(mansion: Mansion, floors: int) -> int:
    """R33, G13: one complete floor scores 10, two 30, three 60, and four or more 100."""
    return FLOOR_BONUSES[min(floors, 4)]


def bonus_for(mansion: Mansion, seat: int, card: Card, floor: int) -> int:
    """What building a plan there would add to the seat's two bonuses."""
    house = mansion.houses[seat]
    before, after = (
        floor_bonus(mansion, complete_floors(mansion, each.frame)) + bedroom_bonus(mansion, each.bedrooms)
        for each in (house, house.with_card(card, floor))
    )
    return after - before


@steady
def cost_of_losing(mansion: Mansion, seat: int) -> float:
    """What a coin that is bid costs when a rival bids more."""
    return bid_cost(mansion, seat, {seat: 2, mansion.left_of(seat): 3}) / 2
