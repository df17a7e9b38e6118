"""How the market rate moves. It is kept in hundredths of a point, and its steps are in points."""

from ...engine import replaceable
from .loans import POINT
from .settings import HIGHEST_RATE, LOWEST_RATE
from .state import Homewood, loan_rate


@replaceable
def rate_limits(city: Homewood) -> tuple[int, int]:
    """G11: the market rate ranges from 2% to 15%, which is 200 to 1500 hundredths of a point."""
    return LOWEST_RATE * POINT, HIGHEST_RATE * POINT


@replaceable
def rate_after(city: Homewood, points: float) -> int:
    """G11: the market rate moves as far as its limits, and if a shock has put it beyond one it can only come back."""
    (lowest, highest), rate = rate_limits(city), city.rate
    moved = rate + round(points * POINT)
    return min(moved, max(highest, rate)) if points > 0 else max(moved, min(lowest, rate))


@replaceable
def loan_step(city: Homewood) -> float:
    """R7, G11: each new loan adds 0.15 of a point to the market rate."""
    return city.settings.loan_step


@replaceable
def payoff_step(city: Homewood) -> float:
    """R8, G11: each payoff, early or at term, takes half a point off the market rate."""
    return city.settings.payoff_step


@replaceable
def slow_step(city: Homewood) -> float:
    """R8, G11: a round with no new loan takes a point off the market rate."""
    return city.settings.slow_step


def rate_for(city: Homewood, home: int) -> int:
    """The rate of a new loan on a home. Any old mortgage is paid off first, which lowers it."""
    return loan_rate(city, rate_after(city, -payoff_step(city)) if home in city.loans else city.rate)
