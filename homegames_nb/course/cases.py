"""Whether two formulas agree and, if not, a case in round numbers that shows it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain
from math import floor, isclose, isfinite, log10
from typing import NamedTuple

from ..engine import Chance
from ..engine.wording import listed
from .arithmetic import Reading

POINTS = 60  # At which two formulas must agree.
ROUNDED = 0.005  # A formula that is never further off than this share has only a rounded number in it.


class Symbol(NamedTuple):
    """A letter of a formula, with its range. A wrong formula is first tried at `example`, which counts `unit`."""

    meaning: str
    low: float
    high: float
    example: float | None = None
    unit: str = ""

    def rounded(self, value: float) -> float:
        """To a number that a student can try by hand: a whole one, if both ends of the range are."""
        digits = 1 - floor(log10(abs(value) or 1))
        whole = self.low % 1 == self.high % 1 == 0 and self.high - self.low > 1
        return min(max(round(value, min(digits, 0) if whole else digits), self.low), self.high)


Symbols = Mapping[str, Symbol]
Case = dict[str, float]


def _points(symbols: Symbols) -> list[Case]:
    chance = Chance(1)
    return [{name: chance.uniform(one.low, one.high) for name, one in symbols.items()} for _ in range(POINTS)]


def agree(given: Reading, wanted: Reading, symbols: Symbols, times: float = 1, within: float = 1e-8) -> bool:
    """Whether `given` is so many `times` what is wanted, all over the ranges."""
    return all(
        isclose(given.at(one), times * wanted.at(one), rel_tol=within, abs_tol=1e-10)
        for one in _points(symbols)
    )


def figure(number: float, digits: int = 10) -> str:
    return f"{float(f'{number:.{digits}g}'):z,.15g}".replace("-", "−")


def _round_cases(symbols: Symbols) -> Iterator[Case]:
    yield {
        name: one.rounded((one.low + one.high) / 2) if one.example is None else one.example
        for name, one in symbols.items()
    }
    for point in _points(symbols):
        yield {name: symbols[name].rounded(value) for name, value in point.items()}


def failing_case(given: Reading, wanted: Reading, symbols: Symbols) -> str:
    """In the roundest numbers at which they differ, and with the fewest digits that show it."""
    for case in chain(_round_cases(symbols), _points(symbols)):
        theirs, ours = given.at(case), wanted.at(case)
        if isfinite(ours) and not isclose(theirs, ours, rel_tol=1e-8, abs_tol=1e-10):
            break
    values = listed(f"*{name}* = {figure(case[name])} {one.unit}".rstrip() for name, one in symbols.items())
    least = max(3, len(f"{abs(ours):.0f}"))
    digits = next((count for count in range(least, 12) if figure(theirs, count) != figure(ours, count)), 12)
    if not isfinite(theirs):
        return f"With {values}, yours has no value. It should give {figure(ours, least)}."
    own_digits = max(digits, len(f"{abs(theirs):.0f}"))
    return f"With {values}, yours gives {figure(theirs, own_digits)}, not {figure(ours, digits)}."


def slip(given: Reading, wanted: Reading, symbols: Symbols) -> tuple[str, str]:
    """The name of a mistake that any formula may have, and what to say of it. Both are empty if it has none."""
    if agree(given, wanted, symbols, times=100):
        return "Percent, not a fraction", "That is in percent. Give it as a fraction."
    if agree(given, wanted, symbols, times=-1):
        return "The wrong sign", "The size is right, but the sign is not."
    if agree(given, wanted, symbols, within=ROUNDED):
        return "A rounded number", "That is very close, but the answer must be exact. Round nothing."
    for name, symbol in symbols.items():
        if _goes_by(wanted, name, symbols) and not _goes_by(given, name, symbols):
            return (
                f"Left out {name}",
                f"Yours does not change with *{name}* ({symbol.meaning}), and it should.",
            )
    return "", ""


def _goes_by(formula: Reading, name: str, symbols: Symbols) -> bool:
    points = _points(symbols)
    return not all(
        isclose(formula.at(one), formula.at(one | {name: points[0][name]}), rel_tol=1e-8) for one in points
    )
