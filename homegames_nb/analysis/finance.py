"""Loans and returns, for numbers and for sympy symbols alike."""

from math import expm1, isfinite, log1p
from numbers import Real
from typing import Any

import sympy

from ..engine import HomegamesError


def loan_payment(principal: Any, rate: Any, periods: Any) -> Any:
    """The level payment, at the end of each period, that clears a loan at `rate` a period."""
    for name, value in (("principal", principal), ("rate", rate), ("periods", periods)):
        if not isinstance(value, sympy.Expr) and not (isinstance(value, Real) and isfinite(value)):
            raise HomegamesError(f"The {name} must be a number or a sympy expression, not {value!r}.")
    if sympy.S(periods).is_positive is False or sympy.S(rate + 1).is_positive is False:
        raise HomegamesError("A loan needs more than 0 periods, and a rate above -1.")
    if not any(isinstance(value, sympy.Expr) for value in (principal, rate, periods)):
        return principal * rate / -expm1(-periods * log1p(rate)) if rate else principal / periods
    principal, rate, periods = map(sympy.S, (principal, rate, periods))
    if rate.is_zero:
        return principal / periods
    level = principal * rate / (1 - (1 + rate) ** -periods)
    return sympy.Piecewise((principal / periods, sympy.Eq(rate, 0)), (level, True))
