"""The ways to choose among a player's numbered tokens."""

from functools import lru_cache
from itertools import combinations

from .state import Tokens


def handfuls(held: Tokens) -> tuple[Tokens, ...]:
    """Every choice among these tokens: the fewest first, and then the highest total."""
    choices = {tokens: None for count in range(len(held)) for tokens in combinations(held, count + 1)}
    return tuple(sorted(choices, key=lambda tokens: (len(tokens), -sum(tokens))))


@lru_cache(maxsize=128)
def bids_of(held: Tokens, least: int) -> tuple[Tokens, ...]:
    """The handfuls that add up to at least so much."""
    return tuple([tokens for tokens in handfuls(held) if sum(tokens) >= least])
