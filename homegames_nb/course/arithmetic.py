"""The one reader of what students type: numbers, sums and formulas. It knows arithmetic, and runs nothing."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..engine.errors import HomegamesError, unknown
from .spelling import SCALES, spellings

MOST_BRACKETS = 30

Values = Mapping[str, float]

_FUNCTIONS: dict[str, Callable[..., float]] = {
    "sqrt": math.sqrt,
    "exp": math.exp,
    "log": math.log,
    "ln": math.log,
    "abs": abs,
    "min": min,
    "max": max,
    "floor": math.floor,
    "ceiling": math.ceil,
    "factorial": lambda n: math.gamma(n + 1),
    "binomial": lambda n, k: math.gamma(n + 1) / math.gamma(k + 1) / math.gamma(n - k + 1),
}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "^": math.pow}
_FACTORS = {"%": 0.01, **SCALES}


class TwoReadings(HomegamesError):
    def __init__(self, one: str, other: str, cure: str) -> None:
        super().__init__(f"That can be read two ways: {one}, or {other}. {cure}")


class Reading(NamedTuple):
    """One meaning of what was typed. `text` spells it out, with every sign."""

    text: str
    evaluate: Callable[[Values], float]

    def at(self, values: Values | None = None) -> float:
        """It is nan where the formula has no value, or one too large."""
        try:
            return float(self.evaluate(values or {}))
        except (ArithmeticError, ValueError, TypeError):
            return math.nan


def readings(text: str, symbols: Collection[str] = (), unit: str = "") -> list[Reading]:
    """Each way to read the text, the course's own notation first. With the unit "%", they are in percent."""
    first, *others = spellings(text, [*symbols, *_FUNCTIONS], unit)
    found = _in_unit(first, symbols, unit)
    for tokens in others:
        with suppress(HomegamesError):
            found += _in_unit(tokens, symbols, unit)
    return found


def _in_unit(tokens: list[str], symbols: Collection[str], unit: str) -> list[Reading]:
    """A percent sign divides by 100. But a lone one at the end may only name the unit, as in 100/16 %."""
    whole = _read(tokens, symbols)
    if unit == "%" and "%" in tokens:
        whole = _applied(lambda share: 100 * share, whole.text, whole)
    if unit not in ("%", "points") or tokens.count("%") != 1 or tokens[-1] != "%":
        return [whole]
    return [_read(tokens[:-1], symbols), whole]


def _read(tokens: list[str], symbols: Collection[str]) -> Reading:
    if tokens.count("(") > MOST_BRACKETS:
        raise HomegamesError("That has too many brackets. The answer is simpler.")
    loose, tight = (_Parser(tokens, symbols, tight).whole() for tight in (False, True))
    if loose.text != tight.text:
        raise TwoReadings(loose.text, tight.text, "Add brackets.")
    return loose


def _applied(function: Callable[..., float], text: str, *parts: Reading) -> Reading:
    return Reading(text, lambda values: function(*(part.evaluate(values) for part in parts)))


def _joined(left: Reading, sign: str, right: Reading) -> Reading:
    shown = {"*": " × ", "-": " − ", "^": "^"}.get(sign, f" {sign} ")
    return _applied(_OPERATORS[sign], f"{left.text}{shown}{right.text}", left, right)


def _bracketed(inside: Reading) -> Reading:
    return inside if re.fullmatch(r"[\w.]+", inside.text) else inside._replace(text=f"({inside.text})")


class _Parser:
    """If it is `tight`, a product with no sign stays together after / and √, so that a/2b is a/(2b)."""

    def __init__(self, tokens: list[str], symbols: Collection[str], tight: bool) -> None:
        self.tokens, self.symbols, self.tight = tokens[::-1], symbols, tight

    @property
    def next(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    @property
    def runs_on(self) -> bool:
        """Whether a factor comes next, with no sign before it."""
        return self.next in ("(", "√") or self.next[:1].isalpha()

    def whole(self) -> Reading:
        total = self.sum()
        if self.tokens:
            raise HomegamesError(f"{self.next!r} is out of place. Check the brackets and the signs.")
        return total

    def sum(self) -> Reading:
        total = self.product()
        while self.next in ("+", "-"):
            total = _joined(total, self.tokens.pop(), self.product())
        return total

    def product(self) -> Reading:
        total, sign = self.power(), "*"
        while self.next in ("*", "/") or self.runs_on:
            if self.runs_on:
                total, sign = _bracketed(total) if sign == "/" else total, "*"
            else:
                sign = self.tokens.pop()
            total = _joined(total, sign, self.operand() if sign == "/" else self.power())
        return total

    def operand(self) -> Reading:
        """What follows / or √."""
        first = total = self.power()
        while self.tight and self.runs_on:
            total = _joined(total, "*", self.power())
        return first if total is first else _bracketed(total)

    def power(self) -> Reading:
        if self.next in ("+", "-"):
            sign, rest = self.tokens.pop(), self.power()
            return rest if sign == "+" else _applied(operator.neg, f"−{rest.text}", rest)
        base = self.atom()
        while self.next in _FACTORS or self.next == "!":
            after = self.tokens.pop()
            function = _FUNCTIONS["factorial"] if after == "!" else partial(operator.mul, _FACTORS[after])
            base = _applied(function, f"{base.text}{' ' * after.isalpha()}{after}", base)
        return _joined(base, self.tokens.pop(), self.power()) if self.next == "^" else base

    def atom(self) -> Reading:
        if not self.tokens:
            raise HomegamesError("Something is missing at the end.")
        token = self.tokens.pop()
        if token == "(":
            return _bracketed(self.closed(self.sum()))
        if token[0] in "0123456789":
            return Reading(token, lambda values: float(token))
        if token in self.symbols:
            return Reading(token, lambda values: values[token])
        if token == "√" and self.next != "(":
            under = self.operand()
            return _applied(math.sqrt, f"sqrt({under.text})", under)
        if token == "√" or token in _FUNCTIONS:
            return self.call(token.replace("√", "sqrt"))
        if self.symbols and token[0].isalpha():
            raise HomegamesError(unknown("symbol", token, self.symbols))
        raise HomegamesError(f"{token!r} is out of place. Use numbers, brackets and + - * / ^.")

    def call(self, name: str) -> Reading:
        if self.next != "(":
            raise HomegamesError(f"Put brackets after {name}, as in {name}(2).")
        arguments: list[Reading] = []
        while not arguments or self.next == ",":
            self.tokens.pop()
            arguments.append(self.sum())
        text = f"{name}({', '.join(one.text for one in arguments)})"
        return self.closed(_applied(_FUNCTIONS[name], text, *arguments))

    def closed(self, inside: Reading) -> Reading:
        if self.next != ")":
            raise HomegamesError("A bracket is left open.")
        self.tokens.pop()
        return inside
