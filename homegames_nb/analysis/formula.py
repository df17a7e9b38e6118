"""A sympy expression that knows what its symbols mean and what they are worth in a position."""

from __future__ import annotations

import math
import operator
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from numbers import Number
from typing import Any, NoReturn

import sympy

from ..engine.errors import HomegamesError, unknown
from .finance import Rate


@dataclass(frozen=True)
class Quantity:
    """One symbol of a formula. Its slider runs from `low` to `high`, widened to take in `value`."""

    name: str
    meaning: str
    value: float
    low: float
    high: float
    step: float = 1

    @property
    def symbol(self) -> Any:
        return sympy.Symbol(self.name)


class floor(sympy.floor):  # type: ignore[misc]
    """sympy's, with the slope that it has everywhere but at its steps. The printers know it by its name."""

    def fdiff(self, argindex: int = 1) -> Any:
        return sympy.S.Zero


class ceiling(sympy.ceiling):  # type: ignore[misc]
    fdiff = floor.fdiff


def _operator(operate: Callable[..., Any], *, reflected: bool = False) -> Callable[..., Any]:
    def method(formula: Formula, *others: Any) -> Any:
        terms = (formula.expression, *others)
        result = operate(
            *(sympy.sympify(term, strict=True) for term in (terms[::-1] if reflected else terms))
        )
        partners = [one for one in others if isinstance(one, Formula)]
        return formula._derived(result, f"From {formula.title}", *partners)

    return method


@dataclass(frozen=True)
class Formula:
    """Stands in for its `expression` wherever sympy takes one, and has that expression's methods.

    Its derivatives and its arithmetic give plain sympy expressions. Plots run along the first quantity.
    """

    title: str
    expression: Any
    quantities: tuple[Quantity, ...]
    unit: str = ""  # What the result counts.
    note: str = ""  # What it assumes.

    def __post_init__(self) -> None:
        if missing := self.expression.free_symbols - set(self.values):
            raise HomegamesError(f"{self.title} needs a Quantity for {', '.join(sorted(map(str, missing)))}.")
        sloped = self.expression.replace(sympy.floor, floor).replace(sympy.ceiling, ceiling)
        object.__setattr__(self, "expression", sloped)

    @property
    def meanings(self) -> dict[Any, str]:
        return {quantity.symbol: quantity.meaning for quantity in self.quantities}

    @property
    def values(self) -> dict[Any, float]:
        return {quantity.symbol: quantity.value for quantity in self.quantities}

    @property
    def value(self) -> float:
        """The result in this position. Where there is none, the error says why."""
        if math.isnan(result := self.at()):
            self._refuse({})
        return result

    def words(self, **values: float) -> tuple[str, str]:
        """The result and its unit, or else the reason why there is none. A chance is given in percent."""
        if math.isnan(result := self.at(**values)):
            try:
                self._refuse(values)
            except HomegamesError as error:
                return "no value.", str(error)
        percent = self.unit == "chance" and math.isfinite(result)
        return f"{number_text(100 * result)}%" if percent else number_text(result), self.unit

    def _refuse(self, values: dict[str, float]) -> NoReturn:
        for rate in self.expression.atoms(Rate):
            rate.solve(*(term.xreplace(self._exact(values)) for term in rate.args))
        raise HomegamesError(f"{self.title} is not defined for these numbers.")

    def at(self, **values: float) -> float:
        """The result with some symbols changed: inf if it has no bound, and nan if it has no value."""
        result = sympy.nan
        with suppress(TypeError):  # sympy will not compare nan.
            result = self.expression.xreplace(self._exact(values)).doit()
        if result is sympy.zoo:
            return math.inf
        return float(result) if result.is_extended_real else math.nan

    def _exact(self, values: dict[str, float]) -> dict[Any, Any]:
        known = {quantity.name: quantity.value for quantity in self.quantities}
        for name, value in values.items():
            if name not in known:
                raise HomegamesError(unknown("symbol", name, known))
            if not isinstance(value, Number | sympy.Expr):
                raise HomegamesError(f"The value of {name} must be a number, not {value!r}.")
        return {sympy.Symbol(name): sympy.S(value) for name, value in (known | values).items()}

    def diff(self, *symbols: Any, **options: Any) -> Any:
        slope = self.expression.diff(*symbols, **options)
        return self._derived(slope, f"Slope of {self.title[:1].lower()}{self.title[1:]}")

    __add__, __radd__ = _operator(operator.add), _operator(operator.add, reflected=True)
    __sub__, __rsub__ = _operator(operator.sub), _operator(operator.sub, reflected=True)
    __mul__, __rmul__ = _operator(operator.mul), _operator(operator.mul, reflected=True)
    __truediv__, __rtruediv__ = _operator(operator.truediv), _operator(operator.truediv, reflected=True)
    __pow__, __rpow__ = _operator(operator.pow), _operator(operator.pow, reflected=True)
    __neg__, __abs__ = _operator(operator.neg), _operator(abs)

    def _derived(self, expression: Any, title: str, *partners: Formula) -> Any:
        """Note where an expression came from, for `formula_of`, and return it."""
        quantities = {one.name: one for formula in (*partners, self) for one in formula.quantities}
        _DERIVED.appendleft((expression, title, tuple(quantities.values())))
        return expression

    def _sympy_(self) -> Any:
        return self.expression

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "expression":
            raise AttributeError(name)
        return getattr(self.expression, name)

    def __repr__(self) -> str:
        return f"{self.title}: {self.expression}"

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><td>\\({sympy.latex(one.symbol)}\\)</td><td style='text-align:left'>{plain_html(one.meaning)}"
            f"</td><td>{number_text(one.value)}</td></tr>"
            for one in self.quantities
        )
        result = plain_html(" ".join(self.words()))
        return (
            f"<p><b>{plain_html(self.title)}</b></p><p>\\(\\displaystyle {sympy.latex(self.expression)}\\)"
            f" = {result}</p><table>{rows}</table><p>{plain_html(self.note)}</p>"
        )


_DERIVED: deque[tuple[Any, str, tuple[Quantity, ...]]] = deque(maxlen=64)  # The latest first.


def formula_of(expression: Any) -> Formula:
    """Any sympy expression, with the sliders of the formula that it came from, or else with plain ones."""
    expression = expression.xreplace({one: sympy.Symbol(one.name) for one in expression.free_symbols})
    names = {one.name for one in expression.free_symbols}
    for derived, title, quantities in sorted(_DERIVED, key=lambda entry: entry[0] != expression):
        if names <= {one.name for one in quantities} and (names or derived == expression):
            return Formula(title if derived == expression else "Your formula", expression, quantities)
    if not names:
        raise HomegamesError(f"{expression} has no symbols, so there is nothing to slide.")
    return Formula(
        "Your formula", expression, tuple(Quantity(name, "", 1, 0, 10, 0.1) for name in sorted(names))
    )


def number_text(value: float) -> str:
    if math.isinf(value):
        return "no limit"
    return f"{value:z,.0f}" if abs(value) >= 1000 or value % 1 == 0 else f"{value:.4g}"


def plain_html(text: str) -> str:
    """Text that neither the browser nor MathJax will act on."""
    return f'<span class="tex2jax_ignore mathjax_ignore">{escape(text).replace("$", "<span>$</span>")}</span>'
