"""Read a formula as a student types it. Only numbers, the allowed symbols and a few functions mean anything."""

import math
import operator
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping

from ..engine.errors import HomegamesError, unknown

LONGEST = 200

Formula = Callable[[Mapping[str, float]], float]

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
_SPELLINGS = {
    "**": "^",
    "²": "^2",
    "³": "^3",
    "×": "*",
    "·": "*",
    "÷": "/",
    "−": "-",
    "–": "-",
    "√": "sqrt",
    "[": "(",
    "]": ")",
    "$": "",
    "€": "",
}
_TOKEN = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?|[^\W\d]\w*|\S")


def parse(text: str, symbols: Collection[str] = ()) -> Formula:
    """A function of the symbols' values. It gives nan where the formula has no value, or one too large."""
    if len(text) > LONGEST:
        raise HomegamesError(f"That is longer than {LONGEST} characters. The answer is shorter.")
    for spelling, meaning in _SPELLINGS.items():
        text = text.replace(spelling, meaning)
    text = unicodedata.normalize("NFKC", text).rpartition("=")[2]
    reader = _Reader([part for token in _TOKEN.findall(text) for part in _split(token, symbols)], symbols)
    formula = reader.sum()
    if reader.tokens:
        raise HomegamesError(f"{reader.next!r} is out of place. Check the brackets and the signs.")

    def safely(values: Mapping[str, float]) -> float:
        try:
            return float(formula(values))
        except (ArithmeticError, ValueError, TypeError):
            return math.nan

    return safely


def _split(token: str, symbols: Collection[str]) -> list[str]:
    """ "bd" is b times d."""
    joined = token not in symbols and token.lower() not in _FUNCTIONS and all(one in symbols for one in token)
    return list(token) if joined else [token]


def _applied(function: Callable[..., float], *parts: Formula) -> Formula:
    return lambda values: function(*(part(values) for part in parts))


class _Reader:
    def __init__(self, tokens: list[str], symbols: Collection[str]) -> None:
        self.tokens, self.symbols = tokens[::-1], symbols
        if tokens.count("(") > 30:
            raise HomegamesError("That has too many brackets. The answer is simpler.")

    @property
    def next(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def sum(self) -> Formula:
        total = self.product()
        while self.next in ("+", "-"):
            total = _applied(_OPERATORS[self.tokens.pop()], total, self.product())
        return total

    def product(self) -> Formula:
        total, divided = self.power(), False
        while self.next in ("*", "/", "(") or self.next[:1].isalpha():
            if divided and self.next not in ("*", "/"):
                raise HomegamesError("Something like a/2b can be read two ways. Add brackets, or a *.")
            sign = self.tokens.pop() if self.next in ("*", "/") else "*"
            total, divided = _applied(_OPERATORS[sign], total, self.power()), sign == "/"
        return total

    def power(self) -> Formula:
        if self.next in ("+", "-"):
            return _applied(operator.neg if self.tokens.pop() == "-" else operator.pos, self.power())
        base = self.atom()
        return _applied(_OPERATORS[self.tokens.pop()], base, self.power()) if self.next == "^" else base

    def atom(self) -> Formula:
        if not self.tokens:
            raise HomegamesError("Something is missing at the end.")
        token = self.tokens.pop()
        if token == "(":
            return self.closed(self.sum())
        if re.match(r"\.?[0-9]", token):
            return lambda values: float(token)
        if token in self.symbols:
            return lambda values: values[token]
        if token.lower() in _FUNCTIONS:
            if self.next != "(":
                raise HomegamesError(f"Put brackets after {token}, as in {token}(2).")
            arguments: list[Formula] = []
            while not arguments or self.next == ",":
                self.tokens.pop()
                arguments.append(self.sum())
            return self.closed(_applied(_FUNCTIONS[token.lower()], *arguments))
        if self.symbols and token[0].isalpha():
            raise HomegamesError(unknown("symbol", token, self.symbols))
        raise HomegamesError(f"{token!r} is out of place. Use numbers, brackets and + - * / ^.")

    def closed(self, inside: Formula) -> Formula:
        if self.next != ")":
            raise HomegamesError("A bracket is left open.")
        self.tokens.pop()
        return inside
