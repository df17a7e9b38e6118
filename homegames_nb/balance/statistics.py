"""Estimates with intervals. Each value given is one seed block's, since only blocks are independent."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil, floor, inf, isfinite, nan, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

LEVEL = 0.95
NORMAL = NormalDist()


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def shifted(self, by: float) -> Estimate:
        return Estimate(self.value + by, self.low + by, self.high + by)

    def scaled(self, by: float) -> Estimate:
        value, *ends = (number * by + 0.0 for number in self)  # The sum turns -0.0 into 0.0.
        return Estimate(value, *sorted(ends))

    def within(self, least: float, most: float) -> Estimate:
        """Its interval, cut to what is possible."""
        return self._replace(low=min(max(self.low, least), most), high=max(min(self.high, most), least))

    @property
    def known(self) -> bool:
        return isfinite(self.value)


UNKNOWN = Estimate(nan, -inf, inf)

Estimator = Callable[[float], Estimate]  # Gives the interval at any level.


def _student(level: float, count: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(count - 1, (1 + level) / 2))


def _squares(values: Sequence[float]) -> float:
    centre = fmean(values)
    return sum((value - centre) ** 2 for value in values)


def mean(values: Sequence[float], level: float = LEVEL, *, reach: float = 0) -> Estimate:
    """Student's interval. `reach` is the size of a rare value that the sample may have missed, such as 1 for
    a difference in wins: one of each sign is added to the spread, so that no events is not certainty."""
    count = len(values)
    if count < 2:
        return Estimate(values[0], -inf, inf) if values else UNKNOWN
    half = _student(level, count) * sqrt((_squares(values) + 2 * reach**2) / (count - 1) / count)
    return Estimate(centre := fmean(values), centre - half, centre + half)


def share(values: Sequence[float], level: float = LEVEL) -> Estimate:
    """Wilson's interval for values from 0 to 1, with the sample size that their own spread implies."""
    count = len(values)
    if count < 2:
        return Estimate(values[0], 0, 1) if values else Estimate(nan, 0, 1)
    centre = fmean(values)
    # The half on each side pulls the ratio towards that of plain wins and losses while there are few events.
    size = count * (count * centre * (1 - centre) + 0.5) / (_squares(values) + 0.5)
    z = _student(level, count)
    middle, half = (
        centre + z * z / (2 * size),
        z * sqrt(max(centre * (1 - centre), 0) / size + z * z / (4 * size**2)),
    )
    return Estimate(
        centre, max(0, (middle - half) / (1 + z * z / size)), min(1, (middle + half) / (1 + z * z / size))
    )


def few_shares(values: Sequence[float], level: float = LEVEL) -> Estimate:
    """Clopper and Pearson's exact interval, which holds however few the games."""
    from scipy.special import betaincinv

    wins, count, tail = sum(values), len(values), (1 - level) / 2
    low = betaincinv(wins, count - wins + 1, tail) if wins else 0
    high = betaincinv(wins + 1, count - wins, 1 - tail) if wins < count else 1
    return Estimate(wins / count, float(low), float(high))


def few_means(values: Sequence[float], level: float = LEVEL, least_spread: float = 0) -> Estimate:
    """Student's interval, widened to what a standard deviation of `least_spread` would give."""
    own = mean(values, level)
    half = NORMAL.inv_cdf((1 + level) / 2) * least_spread / sqrt(len(values))
    return Estimate(own.value, min(own.low, own.value - half), max(own.high, own.value + half))


def quantile(values: Sequence[float], part: float, blocks: int, level: float = LEVEL) -> Estimate:
    """From order statistics. `values` holds every game, and the width goes by the number of `blocks`."""
    if not values:
        return UNKNOWN
    ordered, half = sorted(values), NORMAL.inv_cdf((1 + level) / 2) * sqrt(part * (1 - part) / blocks)
    low, high = floor((part - half) * len(ordered)) - 1, ceil((part + half) * len(ordered))
    place = part * (len(ordered) - 1)
    value = (ordered[floor(place)] + ordered[ceil(place)]) / 2
    return Estimate(value, ordered[low] if low >= 0 else -inf, ordered[high] if high < len(ordered) else inf)


def widened(level: float, comparisons: int) -> float:
    """The level at which that many intervals all hold together (Bonferroni)."""
    return 1 - (1 - level) / max(comparisons, 1)


def holm(estimators: Sequence[Estimator]) -> list[bool]:
    """Which of several estimates are clear of 0, by Holm's step-down correction."""
    clear = [False] * len(estimators)
    while left := [place for place, done in enumerate(clear) if not done]:
        estimates = {place: estimators[place](widened(LEVEL, len(left))) for place in left}
        found = [place for place, estimate in estimates.items() if estimate.low > 0 or estimate.high < 0]
        if not found:
            break
        for place in found:
            clear[place] = True
    return clear


def gini(amounts: Sequence[float]) -> float:
    """0 when all hold the same, and 1 when one holds everything. Debts count as nothing."""
    held = [max(amount, 0) for amount in amounts]
    gaps = sum(abs(one - other) for one in held for other in held)
    return gaps / (2 * (len(held) - 1) * sum(held)) if gaps else 0.0
