"""The sums of finance.py as formulas with sliders, and how each answers to the rate."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from inspect import signature
from math import floor, log10
from typing import Any

import sympy

from ..engine import HomegamesError
from ..engine.wording import listed
from .finance import Rate, break_even_rate, internal_rate, loan_balance, loan_payment, present_value
from .formula import Formula, Quantity
from .given import in_order, number

P, S, i, k, n, y = sympy.symbols("P S i k n y")
MOST_SLIDERS = 24


def as_formula(function: Callable[..., Any], *arguments: Any, **named: Any) -> Formula:
    """A finance function as a formula, whose sliders start at the numbers that the function is given."""
    if not callable(function) or function not in _BUILDERS:
        names = listed((f"analysis.{one.__name__}" for one in _BUILDERS), "or")
        raise HomegamesError(f"Give {names}, not {getattr(function, '__name__', function)!r}.")
    try:
        given = signature(function).bind(*arguments, **named).arguments
    except TypeError as error:
        raise HomegamesError(f"{function.__name__} needs other arguments: {error}.") from error
    terms = {
        name: [number(one, "flow") for one in in_order(value, name)]
        if name == "flows"
        else number(value, name)
        for name, value in given.items()
    }
    if sympy.S(function(**terms)).free_symbols:
        raise HomegamesError("Sliders start from numbers. For symbols, call the function itself.")
    return _BUILDERS[function](**terms)


def rate_sensitivity(function: Callable[..., Any], *arguments: Any, **named: Any) -> Formula:
    """The slope of a finance function's result for one point (0.01) more on the rate.

    Where the result is itself a rate, it is the slope of the present value at that rate.
    """
    formula = as_formula(function, *arguments, **named)
    result, title = formula.expression, f"{formula.title}: sensitivity to the rate"
    if isinstance(result, Rate):
        slope = result.present_value(i, *result.args).diff(i).xreplace({i: result})
    elif function is present_value:
        slope = result.diff(i)
    else:
        at_zero = P * (n + 1) / (2 * n) if function is loan_payment else P * k * (n - k) / (2 * n)
        slope = _slope(result.args[-1].expr, at_zero)
    unit = "for each point" if i in formula.values else "of present value for each point above that rate"
    return replace(formula, title=title, expression=slope / 100, unit=unit)


def _slope(expression: Any, at_zero: Any) -> Any:
    """The derivative by the rate, with its limit where the formula would divide by 0."""
    return sympy.Piecewise((at_zero, sympy.Eq(i, 0)), (expression.diff(i), True))


def _rate(rate: float) -> Quantity:
    step = 0.0005 if 0 < rate < 0.02 else 0.0025
    return Quantity("i", "rate for one period", float(rate), 0, max(60 * step, 2 * float(rate)), step)


def _periods(periods: int) -> Quantity:
    return Quantity("n", "periods", periods, 1, max(30, periods))


def _money(name: str, meaning: str, value: float, scale: float, *, signed: bool = False) -> Quantity:
    reach = 2 * abs(float(scale)) or 100
    step = 10 ** floor(log10(reach / 20))
    top = round(reach / step) * step
    return Quantity(name, meaning, value, -top if signed else 0, top, step)


def _flows(flows: Sequence[float]) -> list[Quantity]:
    if not 0 < len(amounts := list(flows)) <= MOST_SLIDERS:
        raise HomegamesError(f"Each flow gets a slider, so give a list of at most {MOST_SLIDERS}.")
    scale = max(map(abs, amounts))
    return [
        _money(f"c{period}", f"flow of period {period}", flow, scale, signed=True)
        for period, flow in enumerate(amounts)
    ]


def _payment(principal: float, rate: float, periods: int) -> Formula:
    quantities = _rate(rate), _money("P", "principal", principal, principal), _periods(periods)
    return Formula("Level payment", loan_payment(P, i, n), quantities, "each period")


def _balance(principal: float, rate: float, periods: int, paid: int) -> Formula:
    quantities = (
        Quantity("k", "payments made", paid, 0, periods),
        *_payment(principal, rate, periods).quantities,
    )
    return Formula(
        "Balance", loan_balance(P, i, n, k), quantities, "still owed", "It holds while k is at most n."
    )


def _present_value(flows: Sequence[float], rate: float) -> Formula:
    amounts = _flows(flows)
    value = present_value([one.symbol for one in amounts], i)
    return Formula("Present value", value, (_rate(rate), *amounts), "today")


def _internal_rate(flows: Sequence[float]) -> Formula:
    amounts = _flows(flows)
    note = "The rate at which the present value is 0. It is undefined where there is none, or several."
    rate = internal_rate([one.symbol for one in amounts])
    return Formula("Internal rate of return", rate, tuple(amounts), "a period", note)


def _break_even(price: float, income: float, periods: int, resale: float = 0) -> Formula:
    quantities = (
        _money("P", "price", price, price),
        _money("y", "income each period", income, income),
        _periods(periods),
        _money("S", "resale price at the end", resale, price),
    )
    note = "The rate at which the income and the resale are together worth the price."
    return Formula("Break-even rate", break_even_rate(P, y, n, S), quantities, "a period", note)


_BUILDERS: dict[Callable[..., Any], Callable[..., Formula]] = {
    loan_payment: _payment,
    loan_balance: _balance,
    present_value: _present_value,
    internal_rate: _internal_rate,
    break_even_rate: _break_even,
}
