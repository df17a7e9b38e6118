"""How the bots split their coins: each goes where it adds most, against rivals who bid as bots usually do."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import comb

from ...engine import add_up
from ...engine.rules import steady
from .state import Mansion, payout, picking_order

# The chance that a rival bids 0, 1, 2 and so on.
MATERIAL_BIDS = (0.2, 0.6, 0.16, 0.03, 0.01)
PLAN_BIDS = (0.03, 0.35, 0.2, 0.15, 0.1, 0.07, 0.04, 0.03, 0.02, 0.01)


def _rank_chances(rivals: int, beaten: float) -> list[float]:
    """Of coming first, second and so on, when each rival is ahead with that chance."""
    return [comb(rivals, k) * beaten**k * (1 - beaten) ** (rivals - k) for k in range(rivals + 1)]


@steady
def extra_tokens(view: Mansion, supply: int) -> tuple[float, ...]:
    """The tokens that the first, second and later coins on a material are each expected to add."""
    players = len(view.seats)
    return _extra_tokens(tuple(payout(view, rank + 1, players) for rank in view.seats), supply)


@lru_cache(maxsize=128)
def _extra_tokens(payouts: tuple[int, ...], supply: int) -> tuple[float, ...]:
    """Higher bids are paid first and tied bids share what is left, so a second coin gains most in a shortage."""
    rivals, expected = len(payouts) - 1, [0.0]
    for bid in range(1, len(MATERIAL_BIDS)):
        tie = MATERIAL_BIDS[bid] / add_up(MATERIAL_BIDS[: bid + 1])
        tokens = 0.0
        for above, chance in enumerate(_rank_chances(rivals, add_up(MATERIAL_BIDS[bid + 1 :]))):
            left = max(0, supply - sum(payouts[:above]))
            for tied, also in enumerate(_rank_chances(rivals - above, tie)):
                tokens += chance * also * min(payouts[above], left / (tied + 1))
        expected.append(tokens)
    return tuple(more - fewer for fewer, more in pairwise(expected))


def tie_place(view: Mansion, seat: int) -> int:
    """How many rivals would pick a plan before this seat, if all bid the same."""
    return _tie_order(view, view.starter).get(seat, len(view.seats) - 1)


@steady
def _tie_order(view: Mansion, starter: int) -> dict[int, int]:
    order = picking_order(view, dict.fromkeys(view.clockwise(starter), 1))
    return {seat: place for place, seat in enumerate(order)}


@lru_cache(maxsize=16)
def pick_chances(players: int, place: int) -> tuple[tuple[float, ...], ...]:
    """For bids of 1 and more on plans, the chance of each pick, for a seat that loses ties to `place` rivals."""
    ties_lost = place / (players - 1)
    return tuple(
        tuple(_rank_chances(players - 1, add_up(PLAN_BIDS[bid + 1 :]) + ties_lost * PLAN_BIDS[bid]))
        for bid in range(1, len(PLAN_BIDS))
    )


def split(coins: int, gains: Sequence[Iterator[float]], least: float) -> list[int]:
    """Place coins one by one where the next gains most, for as long as that is more than `least`."""
    bids, offers = [0] * len(gains), [next(area, 0.0) for area in gains]
    while coins and (best := max(offers)) > least:
        area = offers.index(best)
        bids[area] += 1
        coins, offers[area] = coins - 1, next(gains[area], 0.0)
    return bids
