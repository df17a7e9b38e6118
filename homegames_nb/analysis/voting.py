"""What a vote is worth: the chance that it decides a motion, and two classic measures of power.

A voter is a dict from each signed weight that they might cast to its chance, with 0 for abstaining. Voters
act independently. A motion carries when the total reaches the `quota`, so by default a tie fails. Chances
may be floats, fractions or sympy expressions.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import comb
from numbers import Real
from typing import Any

from ..engine.answers import whole
from ..engine.errors import HomegamesError
from .given import in_order, number

Voter = Mapping[int, Any]

ROUNDING = 1e-9


def voter(weights: int | Sequence[int], support: Any = Fraction(1, 2), turnout: Any = 1) -> dict[int, Any]:
    """Someone who votes with chance `turnout`, and then in favour with chance `support`.

    Given several weights, they are as likely to cast one as another.
    """
    sizes = _weights(weights if isinstance(weights, Iterable) else [weights])
    support, turnout = number(support, "support"), number(turnout, "turnout")
    for name, chance in (("support", support), ("turnout", turnout)):
        _check_chance(name, chance)
    chances: dict[int, Any] = {0: 1 - turnout}
    for size in sizes:
        for vote, side in ((size, support), (-size, 1 - support)):
            chances[vote] = chances.get(vote, 0) + turnout * side * Fraction(1, len(sizes))
    return chances


def totals(voters: Iterable[Voter]) -> dict[int, Any]:
    """The chance of each total of these voters' votes."""
    chances: dict[int, Any] = {0: 1}
    for one in voters:
        _check_voter(one)
        after: dict[int, Any] = {}
        for total, so_far in chances.items():
            for vote, chance in one.items():
                after[total + vote] = after.get(total + vote, 0) + so_far * chance
        chances = after
    return dict(sorted(chances.items()))


def carry_chance(voters: Iterable[Voter], quota: int = 1) -> Any:
    """The chance that the motion carries."""
    return sum(chance for total, chance in totals(voters).items() if total >= quota)


def is_pivotal(vote: int, others: int, quota: int = 1) -> bool:
    """Whether casting this vote, and not abstaining, changes the result when the others total so much."""
    return (others + vote >= quota) != (others >= quota)


def pivot_chance(vote: int, others: Iterable[Voter], quota: int = 1) -> Any:
    """The chance that this vote is pivotal. Times what the voter has at stake, it is the vote's worth."""
    if whole(vote) is None:
        raise HomegamesError(f"A vote is a whole number, above 0 for and below 0 against, not {vote!r}.")
    return sum(chance for total, chance in totals(others).items() if is_pivotal(vote, total, quota))


def banzhaf(weights: Sequence[int], quota: int | None = None) -> list[Fraction]:
    """Each member's share of all the times that one member turns a losing coalition into a winning one.

    A coalition wins with `quota` of the weight: by default, more than half.
    """
    swings = [sum(by_size.values()) for by_size in _swings(weights, quota)]
    return [Fraction(own, sum(swings)) for own in swings]


def shapley_shubik(weights: Sequence[int], quota: int | None = None) -> list[Fraction]:
    """The chance that each member is the one to reach the quota, when all join in a random order."""
    members = len(swings := _swings(weights, quota))
    return [
        sum(
            (Fraction(count, members * comb(members - 1, size)) for size, count in by_size.items()),
            Fraction(0),
        )
        for by_size in swings
    ]


def _swings(weights: Sequence[int], quota: int | None) -> list[Counter[int]]:
    """For each member, how many coalitions of the others need just that member to win, by their size."""
    sizes = _weights(weights)
    needed = sum(sizes) // 2 + 1 if quota is None else whole(quota)
    if needed is None or not 1 <= needed <= sum(sizes):
        raise HomegamesError(
            f"The quota must be a whole number from 1 to all {sum(sizes)} votes, not {quota!r}."
        )
    swings = []
    for member, own in enumerate(sizes):
        losing = Counter({(0, 0): 1})  # Coalitions by their number of members and their weight.
        for other in sizes[:member] + sizes[member + 1 :]:
            for (size, weight), count in list(losing.items()):
                if weight + other < needed:
                    losing[size + 1, weight + other] += count
        by_size: Counter[int] = Counter()
        for (size, weight), count in losing.items():
            if weight + own >= needed:
                by_size[size] += count
        swings.append(by_size)
    return swings


def _weights(weights: Iterable[int]) -> list[int]:
    given = in_order(weights, "weights")
    sizes = [size for size in map(whole, given) if size is not None and size >= 0]
    if len(sizes) < len(given) or not any(sizes):
        raise HomegamesError(f"Weights are whole numbers, 0 or more and not all 0, unlike {given!r}.")
    return sizes


def _check_chance(name: str, chance: Any) -> None:
    if not (
        -ROUNDING <= float(chance) <= 1 + ROUNDING if _is_number(chance) else hasattr(chance, "free_symbols")
    ):
        raise HomegamesError(f"The {name} must be a chance from 0 to 1, not {chance!r}.")


def _check_voter(one: Voter) -> None:
    if not isinstance(one, Mapping) or any(whole(vote) is None for vote in one):
        raise HomegamesError(f"A voter is a dict from whole votes to chances, such as voter(2), not {one!r}.")
    for vote, chance in one.items():
        _check_chance(f"chance of a vote of {vote}", chance)
    if all(map(_is_number, one.values())) and abs((total := float(sum(one.values()))) - 1) > ROUNDING:
        raise HomegamesError(
            f"A voter's chances must add up to 1, but those of {dict(one)!r} make {total:g}."
        )


def _is_number(value: object) -> bool:
    return isinstance(value, Real)
