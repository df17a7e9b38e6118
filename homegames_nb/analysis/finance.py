"""Loans and returns, for numbers and for sympy symbols alike."""

from collections.abc import Iterable
from math import expm1, log1p
from typing import Any, NamedTuple

import numpy as np
import sympy

from ..engine import HomegamesError
from ..engine.wording import listed
from .given import in_order, number

MOST_PERIODS = 1200


class NoSingleRate(HomegamesError):
    """The flows have no rate of return, or more than one. `rates` lists those that they have."""

    def __init__(self, message: str, rates: tuple[float, ...] = ()) -> None:
        super().__init__(message)
        self.rates = rates


class Instalment(NamedTuple):
    """One row of an amortisation schedule."""

    period: int
    payment: Any
    interest: Any
    repaid: Any
    balance: Any  # After the payment.


def loan_payment(principal: Any, rate: Any, periods: Any) -> Any:
    """The level payment, at the end of each period, that clears a loan at `rate` a period."""
    principal, rate, periods = _numbers(principal=principal, rate=rate, periods=periods)
    if sympy.S(periods).is_positive is False or sympy.S(rate + 1).is_positive is False:
        raise HomegamesError("A loan needs more than 0 periods, and a rate above -1.")
    if not _symbolic(principal, rate, periods):
        return principal * rate / -expm1(-periods * log1p(rate)) if rate else principal / periods
    principal, rate, periods = map(sympy.S, (principal, rate, periods))
    if rate.is_zero:
        return principal / periods
    level = principal * rate / (1 - (1 + rate) ** -periods)
    return sympy.Piecewise((principal / periods, sympy.Eq(rate, 0)), (level, True))


def loan_balance(principal: Any, rate: Any, periods: Any, paid: Any) -> Any:
    """What is still owed on a level loan after that many payments."""
    principal, rate, periods = _numbers(principal=principal, rate=rate, periods=periods)
    payment, paid = loan_payment(principal, rate, periods), number(paid, "number of payments made")
    if sympy.S(paid).is_negative or sympy.S(periods - paid).is_negative:
        raise HomegamesError(f"The payments made must be from 0 to {periods}, not {paid}.")
    if not _symbolic(principal, rate, periods, paid):
        left = periods - paid
        return payment * -expm1(-left * log1p(rate)) / rate if rate and left else payment * left
    principal, rate, periods, paid = map(sympy.S, (principal, rate, periods, paid))
    owed = principal * ((1 + rate) ** periods - (1 + rate) ** paid) / ((1 + rate) ** periods - 1)
    return sympy.Piecewise((principal * (periods - paid) / periods, sympy.Eq(rate, 0)), (owed, True))


def amortisation(principal: Any, rate: Any, periods: int) -> list[Instalment]:
    """How each level payment divides into interest and repayment. `pandas.DataFrame` takes the rows."""
    principal, rate = _numbers(principal=principal, rate=rate)
    count, payment = _count(periods), loan_payment(principal, rate, periods)
    rows, owed = [], principal
    for period in range(1, count + 1):
        interest, owed = owed * rate, loan_balance(principal, rate, count, period)
        rows.append(Instalment(period, payment, interest, payment - interest, owed))
    return rows


def present_value(flows: Iterable[Any], rate: Any) -> Any:
    """What the flows are worth now. The first is today's, and each of the rest comes a period later."""
    amounts, rate = _flows(flows), number(rate, "rate")
    if sympy.S(rate + 1).is_positive is False:
        raise HomegamesError(f"The rate must be above -1, not {rate}.")
    if _symbolic(rate, *amounts):
        return sympy.Add(*(flow / (1 + sympy.S(rate)) ** period for period, flow in enumerate(amounts)))
    value = 0.0
    for flow in reversed(amounts):
        value = flow + value / (1 + rate)
    return value


def internal_rate(flows: Iterable[Any]) -> Any:
    """The one rate above -1 at which the flows' present value is 0. Raises `NoSingleRate` otherwise."""
    amounts = _flows(flows)
    if _unknown(*amounts):
        return IRR(*amounts)
    if not any(amounts):
        raise NoSingleRate("Every flow is 0, so every rate fits and none is the rate of return.")
    rates = _rates_of_return(amounts)
    if not rates:
        raise NoSingleRate("These flows have no rate of return: their present value is never 0.")
    if len(rates) > 1:
        shown = listed(f"{rate:.2%}" for rate in rates)
        raise NoSingleRate(f"These flows have several rates of return: {shown}. Use present_value.", rates)
    return rates[0]


def break_even_rate(price: Any, income: Any, periods: Any, resale: Any = 0) -> Any:
    """The dearest money with which a purchase still pays: `income` each period, and `resale` at the end.

    With no resale it is the rate at which the income just covers the level payment on the whole price.
    """
    price, income, periods, resale = _numbers(price=price, income=income, periods=periods, resale=resale)
    if _unknown(price, income, periods, resale):
        return BreakEven(price, income, periods, resale)
    return internal_rate([-price, *[income] * (_count(periods) - 1), income + resale])


class Rate(sympy.Function):  # type: ignore[misc]
    """A rate that has no closed form. It stands so until its terms are numbers, and is nan where there is none."""

    @classmethod
    def solve(cls, *terms: Any) -> Any:
        raise NotImplementedError

    @classmethod
    def present_value(cls, rate: Any, *terms: Any) -> Any:
        """What is 0 at this rate."""
        raise NotImplementedError

    @classmethod
    def eval(cls, *terms: Any) -> Any:
        try:
            return None if _unknown(*terms) else sympy.Float(cls.solve(*terms))
        except NoSingleRate:
            return sympy.nan

    @classmethod
    def _imp_(cls, *terms: Any) -> Any:
        """What `sympy.lambdify` calls, with numbers or arrays."""
        return np.vectorize(lambda *numbers: float(cls.eval(*numbers)))(*terms)[()]

    def fdiff(self, argindex: int = 1) -> Any:
        """The present value stays 0, so the rate moves by a term's own effect over the value's slope."""
        rate, *terms = sympy.symbols(f"x:{len(self.args) + 1}", cls=sympy.Dummy)
        value = self.present_value(rate, *terms)
        slope = -value.diff(terms[argindex - 1]) / value.diff(rate)
        return slope.xreplace({rate: self, **dict(zip(terms, self.args, strict=True))})


class IRR(Rate):
    @classmethod
    def solve(cls, *terms: Any) -> Any:
        return internal_rate(terms)

    @classmethod
    def present_value(cls, rate: Any, *terms: Any) -> Any:
        return present_value(terms, rate)


class BreakEven(Rate):
    @classmethod
    def solve(cls, *terms: Any) -> Any:
        return break_even_rate(*terms)

    @classmethod
    def present_value(cls, rate: Any, *terms: Any) -> Any:
        """Around a rate of 0, where the annuity's formula would divide by 0, its series stands in."""
        price, income, periods, resale = terms
        series = periods * (1 - (periods + 1) * rate / 2 * (1 - (periods + 2) * rate / 3))
        annuity = sympy.Piecewise((series, rate**2 < 1e-12), ((1 - (1 + rate) ** -periods) / rate, True))
        return income * annuity + resale / (1 + rate) ** periods - price


def _rates_of_return(flows: list[Any]) -> tuple[float, ...]:
    """Every one, found exactly: the positive roots of the flows' polynomial in 1 + rate."""
    exact = [flow if isinstance(flow, sympy.Rational) else sympy.Rational(str(float(flow))) for flow in flows]
    while not exact[-1]:
        exact.pop()
    value = sympy.Poly(exact, sympy.Dummy(), domain="QQ").sqf_part()
    return tuple(_bisect(value, low, high) - 1 for (low, high), _ in value.intervals(inf=0, fast=True))


def _bisect(polynomial: Any, low: Any, high: Any) -> float:
    """The one root inside an interval, whose ends may be other roots. Sympy's own refinement is far slower."""
    coefficients = [int(one) for one in polynomial.clear_denoms()[1].all_coeffs()]
    rising = (polynomial.eval(low) or polynomial.diff().eval(low)) < 0
    low, high = float(low), float(high)
    while low < (middle := (low + high) / 2) < high:
        (top, bottom), value, scale = middle.as_integer_ratio(), 0, 1
        for coefficient in coefficients:
            value, scale = value * top + coefficient * scale, scale * bottom
        if not value:
            break
        low, high = (middle, high) if (value < 0) == bool(rising) else (low, middle)
    return float(middle)


def _symbolic(*values: Any) -> bool:
    return any(isinstance(value, sympy.Expr) for value in values)


def _unknown(*values: Any) -> bool:
    return any(isinstance(value, sympy.Expr) and value.free_symbols for value in values)


def _numbers(**named: Any) -> list[Any]:
    return [number(value, name) for name, value in named.items()]


def _count(periods: Any) -> int:
    count = number(periods, "periods")
    if _unknown(count) or not 1 <= count <= MOST_PERIODS or float(count) % 1:
        raise HomegamesError(
            f"The periods must be a whole number from 1 to {MOST_PERIODS:,}, not {periods!r}."
        )
    return int(count)


def _flows(flows: Iterable[Any]) -> list[Any]:
    if not 1 <= len(amounts := in_order(flows, "flows")) <= MOST_PERIODS + 1:
        raise HomegamesError(f"Give the flows as a list of 1 to {MOST_PERIODS + 1:,} amounts, today's first.")
    return [number(flow, f"flow of period {period}") for period, flow in enumerate(amounts)]
