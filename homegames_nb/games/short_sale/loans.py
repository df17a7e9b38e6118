"""The arithmetic of level loans, in whole dollars. Rates are in hundredths of a point, so 600 is 6%."""

from typing import NamedTuple

POINT = 100
WHOLE = 100 * POINT


def percent(rate: int) -> str:
    return f"{rate / POINT:g}%"


def level_payment(principal: int, rate: int, years: int) -> int:
    """The yearly payment that clears a loan, rounded up to the dollar."""
    if not rate:
        return -(-principal // years)
    grown: int = (WHOLE + rate) ** years
    start: int = WHOLE**years  # A dollar grows to exactly grown / start.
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
        paid += 1
        if rate:
            grown = (WHOLE + rate) ** years
            owed = grown - (WHOLE + rate) ** paid * WHOLE ** (years - paid)
            whole = grown - WHOLE**years
        else:
            owed, whole = years - paid, years
        return Loan(principal, rate, years, payment, -(-principal * owed // whole), paid)


def new_loan(principal: int, rate: int, years: int) -> Loan:
    return Loan(principal, rate, years, level_payment(principal, rate, years), principal)
