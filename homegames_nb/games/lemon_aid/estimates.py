"""What a car, some cards and a promise are worth in VP. The bots and the standings both go by this."""

from dataclasses import dataclass
from functools import lru_cache
from math import inf
from operator import attrgetter
from typing import NamedTuple

from ...engine.rules import steady
from .components import REPAIRS, Repair, Repairs, of_use, unmet, without
from .state import (
    Garage,
    Lot,
    Tokens,
    car_score,
    deal_token_score,
    dice_in_a_car,
    token_score,
    token_worth,
    tokens_back,
)
from .tokens import handfuls

CHECK_LATER = 0.3  # What a check adds to later turns, since that die may come up a check again.
SPARE = 1.9  # A card kept for a later turn.
FADING = (0.0, 0.6, 0.9)  # How much of that is left near the end, by the turns still to come.
SECOND_COPY = 0.6  # Each further card of a kind is worth this much of the one before.

GOODWILL = 2  # A stranger is trusted as if they had kept this many promises, and broken one.
GRUDGE = 6  # One broken promise outweighs this many kept ones.


class Margins(NamedTuple):
    """What one card more of each kind would add to a holding, and what one less would take from it."""

    gains: dict[Repair, float]
    losses: dict[Repair, float]


@dataclass(frozen=True, slots=True, eq=False)
class Appraisal:
    """The VP expected of a car by its checks, and of a spare card."""

    car: tuple[float, ...]
    spare: float


def appraise(view: Garage, spare: float = SPARE) -> Appraisal:
    return _appraisal_with(view, view.turns_left, spare)


@steady
def _appraisal_with(view: Garage, turns: int, spare: float) -> Appraisal:
    points = tuple([car_score(view, checks) for checks in range(dice_in_a_car(view) + 1)])
    return _appraisal(points, FADING[turns] if turns < len(FADING) else 1.0, spare)


@lru_cache(maxsize=32)
def _appraisal(points: tuple[int, ...], future: float, spare: float) -> Appraisal:
    """The estimates were made for the designer's scale, on which the four checks span 7 VP."""
    scale = future * (points[-1] - points[0]) / 7
    car = tuple(vp + scale * CHECK_LATER * checks for checks, vp in enumerate(points))
    return Appraisal(car, scale * spare)


def holding(appraisal: Appraisal, needs: Repairs, cards: Repairs) -> tuple[float, Repairs]:
    """The most that a player's damage and unused cards are worth, and the cards to use now to reach it."""
    car, spare = appraisal.car, appraisal.spare
    # Each way to use some cards is the checks then shown, the hoard that is kept, and the cards used.
    ways: list[tuple[int, float, Repairs]] = [(len(car) - 1 - len(needs), 0.0, ())]
    for repair in REPAIRS:
        if repair in cards:
            copies, dice, earlier, ways = cards.count(repair), needs.count(repair), ways, []
            all_kept, one_used = 1 - SECOND_COPY**copies, 1 - SECOND_COPY ** (copies - 1)
            for checks, hoard, use in earlier:
                ways.append((checks, hoard + all_kept, use))
                if dice:
                    ways.append((checks + dice, hoard + one_used, (*use, repair)))
    most, best = -inf, cards
    for checks, hoard, use in ways:
        worth = car[checks] + spare * (hoard / (1 - SECOND_COPY))
        if worth > most or (worth == most and use > best):
            most, best = worth, use
    return most, best


@lru_cache(maxsize=4096)
def margins(appraisal: Appraisal, needs: Repairs, cards: Repairs) -> Margins:
    now, _ = holding(appraisal, needs, cards)
    return Margins(
        {kind: holding(appraisal, needs, (*cards, kind))[0] - now for kind in REPAIRS},
        {kind: now - holding(appraisal, needs, without(cards, (kind,)))[0] for kind in dict.fromkeys(cards)},
    )


def change(
    appraisal: Appraisal, needs: Repairs, cards: Repairs, gets: Repairs, gives: Repairs, keep: bool
) -> float:
    """What the cards of a deal do for a holding. Unless it may `keep` them, those that match are used."""
    used = () if keep else of_use(gets, needs)
    then, _ = holding(appraisal, unmet(needs, used), without(cards + gets, gives + used))
    return then - holding(appraisal, needs, cards)[0]


def plus(cards: Repairs, card: Repair) -> Repairs:
    return tuple(sorted((*cards, card))) if cards else (card,)


class Stakes(NamedTuple):
    """What the rules in force make of a seat's tokens."""

    given: int  # The VP lost with a token that is handed over,
    received: int  # and gained with one that is received.
    if_won: float  # The share of a bid that is spent if it wins,
    if_lost: float  # and if it loses.

    def spent(self, chance: float) -> float:
        """The share of a bid that is expected to go, given its chance of winning."""
        return self.if_lost + chance * (self.if_won - self.if_lost)


@steady
def stakes(view: Garage, seat: int) -> Stakes:
    """Learnt from a made-up card on which the seat bids two tokens, and a rival bids less or more."""
    empty, rival = Lot(view.tables.cards[0], ((),) * len(view.seats)), view.left_of(seat)
    won = empty.with_bid(rival, (1,)).with_bid(seat, (2, 1))
    lost = empty.with_bid(seat, (2, 1)).with_bid(rival, (4,))
    if_won, if_lost = (1 - len(tokens_back(view, lot, seat)) / 2 for lot in (won, lost))
    return Stakes(token_worth(view), deal_token_score(view, 1), if_won, if_lost)


class Handful(NamedTuple):
    """Some tokens to bid, what their numbers add up to, and the VP that they would have scored."""

    tokens: Tokens
    total: int
    cost: int


@steady
def bid_costs(view: Garage, held: Tokens) -> tuple[Handful, ...]:
    """Every handful of these tokens, from the cheapest up, and of those the fewest and highest first."""
    now = token_score(view, held)
    priced = [Handful(bid, sum(bid), now - token_score(view, without(held, bid))) for bid in handfuls(held)]
    return tuple(sorted(priced, key=attrgetter("cost")))


def trust(kept: int, broken: int) -> float:
    """The chance, as the bots see it, that a player with this record keeps the next promise."""
    return (kept + GOODWILL) / (kept + GOODWILL + 1 + GRUDGE * broken)
