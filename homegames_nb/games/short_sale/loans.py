"""Mortgages in whole dollars (G12). Rates are in hundredths of a point, so 600 is 6%."""

from functools import lru_cache
from typing import NamedTuple

POINT = 100
WHOLE = 100 * POINT


@lru_cache(maxsize=8192)
def _growth(rate: int, years: int) -> tuple[int, int]:
    """What a dollar grows to, as an exact fraction."""
    return (WHOLE + rate) ** years, WHOLE**years


@lru_cache(maxsize=8192)
def _share_owed(rate: int, years: int, paid: int) -> tuple[int, int]:
    """How much of a loan is left after that many payments, as an exact fraction."""
    (grown, start), (so_far, scale) = _growth(rate, years), _growth(rate, paid)
    return grown - so_far * (start // scale), grown - start


def level_payment(principal: int, rate: int, years: int) -> int:
    """The yearly payment that clears a loan, rounded up to the dollar."""
    grown, start = _growth(rate, years)
    return -(-principal * rate * grown // (WHOLE * (grown - start)))


class Loan(NamedTuple):
    principal: int
    rate: int
    years: int
    payment: int
    balance: int
    paid: int = 0  # Payments made.

    def after_a_payment(self) -> "Loan":
        """The balance is the exact schedule's, rounded up, so that rounding never piles up."""
        principal, rate, years, payment, _, paid = self
        owed, whole = _share_owed(rate, years, paid + 1)
        return Loan(principal, rate, years, payment, -(-principal * owed // whole), paid + 1)


def new_loan(principal: int, rate: int, years: int) -> Loan:
    return Loan(principal, rate, years, level_payment(principal, rate, years), principal)
