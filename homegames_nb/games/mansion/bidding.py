"""How the bots split their coins: each goes where it adds most, against rivals who bid as bots usually do."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import comb

from ...engine import add_up
from .state import PAYOUTS

# The chance that a rival bids 0, 1, 2 and so on.
MATERIAL_BIDS = (0.3, 0.4, 0.22, 0.07, 0.01)
PLAN_BIDS = (0.03, 0.35, 0.2, 0.15, 0.1, 0.07, 0.04, 0.03, 0.02, 0.01)


def _rank_chances(rivals: int, beaten: float) -> list[float]:
    """Of coming first, second and so on, when each rival is ahead with that chance."""
    return [comb(rivals, k) * beaten**k * (1 - beaten) ** (rivals - k) for k in range(rivals + 1)]


@lru_cache(maxsize=1024)
def extra_tokens(players: int, supply: int) -> tuple[float, ...]:
    """The tokens that the first, second and later coins on a material are each expected to add."""
    payouts = PAYOUTS[players]
    paid = [min(tokens, max(0, supply - sum(payouts[:rank]))) for rank, tokens in enumerate(payouts)]
    expected = [0.0]
    for bid in range(1, len(MATERIAL_BIDS)):
        chances = _rank_chances(players - 1, add_up(MATERIAL_BIDS[bid + 1 :]))
        expected.append(add_up(chance * tokens for chance, tokens in zip(chances, paid, strict=True)))
    return tuple(expected[bid] - expected[bid - 1] for bid in range(1, len(expected)))


@cache
def pick_chances(players: int, place: int) -> tuple[tuple[float, ...], ...]:
    """For bids of 1 and more on plans, the chance of each place in the picking order (R17)."""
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
