"""A sympy expression that knows what its symbols mean and what they are worth in a position."""

from __future__ import annotations

import math
from dataclasses import dataclass
from html import escape
from typing import Any

import sympy

from ..engine.errors import HomegamesError, unknown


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


@dataclass(frozen=True)
class Formula:
    """Stands in for its `expression` wherever sympy takes one, and has that expression's methods.

    Plots run along the first quantity.
    """

    title: str
    expression: Any
    quantities: tuple[Quantity, ...]
    unit: str = ""  # What the result counts.
    note: str = ""  # What it assumes.

    def __post_init__(self) -> None:
        if missing := self.expression.free_symbols - set(self.values):
            raise HomegamesError(f"{self.title} needs a Quantity for {', '.join(sorted(map(str, missing)))}.")

    @property
    def meanings(self) -> dict[Any, str]:
        return {quantity.symbol: quantity.meaning for quantity in self.quantities}

    @property
    def values(self) -> dict[Any, float]:
        return {quantity.symbol: quantity.value for quantity in self.quantities}

    @property
    def value(self) -> float:
        """The result in this position."""
        return self.at()

    def at(self, **values: float) -> float:
        """The result with some symbols changed: inf if it has no bound, and nan if it has no value."""
        known = {quantity.name: quantity.value for quantity in self.quantities}
        for name, value in values.items():
            if name not in known:
                raise HomegamesError(unknown("symbol", name, known))
            if isinstance(value, str):
                raise HomegamesError(f"The value of {name} must be a number, not {value!r}.")
        exact = {sympy.Symbol(name): sympy.S(value) for name, value in (known | values).items()}
        result = self.expression.xreplace(exact).doit()
        if result is sympy.zoo:
            return math.inf
        return float(result) if result.is_extended_real else math.nan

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
        result = plain_html(" ".join(result_text(self.value, self.unit)))
        return (
            f"<p><b>{plain_html(self.title)}</b></p><p>\\(\\displaystyle {sympy.latex(self.expression)}\\)"
            f" = {result}</p><table>{rows}</table><p>{plain_html(self.note)}</p>"
        )


def number_text(value: float) -> str:
    if math.isnan(value):
        return "undefined"
    return f"{value:z,.0f}" if abs(value) >= 1000 or value % 1 == 0 else f"{value:.4g}"


def result_text(value: float, unit: str) -> tuple[str, str]:
    """The number and its unit. A chance is given in percent."""
    if unit == "chance" and math.isfinite(value):
        return f"{number_text(100 * value)}%", unit
    return number_text(value), unit


def plain_html(text: str) -> str:
    """Text that neither the browser nor MathJax will act on."""
    return f'<span class="tex2jax_ignore mathjax_ignore">{escape(text).replace("$", "<span>$</span>")}</span>'
