"""How Lowball Battle's clients pay, learnt by trying the rules in force on made-up bids."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from ...engine.rules import steady
from .components import STEP, rounded_down
from .state import Battle, earnings, failure_pay

LARGE_EARNINGS = 100 * STEP  # Any whole percentage of it needs no rounding.


class Pay(NamedTuple):
    """A contract's earnings, as a straight line through the two lowest bids."""

    fixed: float
    own: float  # What each dollar of the winner's bid adds,
    rival: float  # and each dollar of the next lowest.

    def bid_for(self, wanted: float) -> float:
        """The lowest bid that earns so much, however narrowly it wins."""
        if (rate := self.own + self.rival) > 0:
            return (wanted - self.fixed) / rate
        return 0 if self.fixed >= wanted else inf

    @property
    def sway(self) -> float:
        """How far the winner's own bid sets the pay: 1 in a first-price tender, and 0 in a second-price one."""
        return self.own / (self.own + max(0, self.rival)) if self.own > 0 else 0


FIRST_PRICE, SECOND_PRICE = Pay(0, 1, 0), Pay(0, 0, 1)


@steady
def pay_for(view: Battle, seat: int, lot: str) -> Pay:
    """What the seat would earn by winning that lot against one rival."""
    contract, rival = view.office[lot], view.left_of(seat)
    budget = max(contract.budget, 4 * STEP)
    low, high = rounded_down(budget / 4), rounded_down(3 * budget / 4)

    def paid(own: int, next_lowest: int) -> int:
        won = replace(contract, budget=budget, bids={seat: own, rival: next_lowest}, rebids={}, builder=seat)
        return earnings(view, won, [own, next_lowest])

    usual, gap = paid(low, high), high - low
    by_own, by_rival = (paid(high, high) - usual) / gap, (usual - paid(low, low)) / gap
    return Pay(usual - by_own * low - by_rival * high, by_own, by_rival)


class FailurePay(NamedTuple):
    """What a failure brings, as a straight line through the earnings."""

    fixed: int
    percent: float


@steady
def pay_for_failing(view: Battle) -> FailurePay:
    fixed = failure_pay(view, 0)
    return FailurePay(fixed, 100 * (failure_pay(view, LARGE_EARNINGS) - fixed) / LARGE_EARNINGS)
