"""The kinds of exercise. An answer is plain JSON, and judging it never runs it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import isclose, isfinite
from typing import Any, NamedTuple

from ..engine import HomegamesError
from ..engine.errors import look_up
from .arithmetic import Reading, TwoReadings, readings
from .cases import Symbol, agree, failing_case, figure, slip

LONGEST_TEXT = 5000
CLOSE = 0.05  # A number within this share of the answer may only have been rounded.
PLAINLY = "Write it with a dot for decimals, nothing between thousands, and no percent sign."


class Mark(NamedTuple):
    right: bool | None  # None where there is no right answer.
    words: str = ""
    mistake: str = ""  # The name of the likely mistake that it is, if any.


class Mistake(NamedTuple):
    """A likely wrong answer, given as the right one is. `name` is for the teacher, and `words` for the student."""

    answer: Any
    name: str
    words: str


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """Texts are Markdown. `why` is shown once the answer is right. The `title` is its name, unless one is given."""

    prompt: str
    title: str = ""
    hints: Sequence[str] = ()
    why: str = ""

    graded = True

    def __post_init__(self) -> None:
        if isinstance(self.hints, str):
            object.__setattr__(self, "hints", [self.hints])

    def judge(self, answer: object) -> Mark:
        """Raises `HomegamesError`, saying why, if the answer cannot be read."""
        raise NotImplementedError

    def reading(self, answer: object) -> str:
        """How a typed answer is read, in a sentence. Raises `HomegamesError` if it cannot be."""
        return ""

    def shown(self, answer: object) -> str:
        """An answer as a teacher reads it."""
        return str(answer)

    @property
    def solution(self) -> Any:
        """A right answer."""
        raise NotImplementedError


def _text(answer: object) -> str:
    if not isinstance(answer, str) or not answer.strip():
        raise HomegamesError("Give an answer first.")
    if len(answer) > LONGEST_TEXT:
        raise HomegamesError(f"Keep it under {LONGEST_TEXT:,} characters.")
    return answer.strip()


def _numbers(answer: object, unit: str) -> list[Reading]:
    found = readings(_text(answer), unit=unit)
    if not isfinite(found[0].at()):
        raise HomegamesError("That does not come to a number.")
    return [one for one in found if isfinite(one.at())]


def number_in(answer: object, unit: str = "") -> float:
    """A number as it is typed, such as "$1,200", "0,25", "17%" or "91 * 12/13"."""
    return _numbers(answer, unit)[0].at()


def _number_read(answer: object, unit: str) -> str:
    first = _numbers(answer, unit)[0]
    value = figure(first.at())
    shown = value if first.text == value.replace(",", "") else f"{first.text} = {value}"
    return f"Read as {shown}{' ' * unit.isalpha()}{unit}."


def _digits(reading: Reading) -> str:
    """Its value, in a form that can be read only one way."""
    return as_typed(float(f"{reading.at():.10g}")).removesuffix(".0")


def as_typed(answer: object) -> str:
    """An answer from code as text. Its decimals are never three, which could be taken for thousands."""
    text = str(answer).strip()
    return text if isinstance(answer, str) else re.sub(r"(\.\d{3})(?!\d)", r"\g<1>0", text)


def worked_out(number: float | Callable[[], float]) -> float:
    return float(number() if callable(number) else number)


@dataclass(frozen=True, kw_only=True)
class Number(Exercise):
    """`answer` is the number, or works it out from the game, exactly or from fixed seeds. `unit` may be "%".

    `suppose(number)` says what would follow from a wrong number that is none of the `mistakes`.
    """

    answer: float | Callable[[], float]
    tolerance: float = 0
    unit: str = ""
    mistakes: Sequence[Mistake] = ()
    suppose: Callable[[float], str] | None = None

    @cached_property
    def wanted(self) -> float:
        return worked_out(self.answer)

    def judge(self, answer: object) -> Mark:
        """An answer that is right only in another notation than the course's is refused, not marked."""
        first, *others = _numbers(answer, self.unit)
        if self._near(given := first.at(), self.wanted):
            return Mark(True)
        if other := next((one for one in others if self._near(one.at(), self.wanted)), None):
            raise TwoReadings(_digits(first), _digits(other), PLAINLY)
        for mistake in self.mistakes:
            if self._near(given, worked_out(mistake.answer)):
                return Mark(False, mistake.words, mistake.name)
        if self.unit == "%" and self._near(100 * given, self.wanted):
            return Mark(False, "Give it in percent.", "A fraction, not percent")
        if self._near(-given, self.wanted):
            return Mark(False, "The size is right, but the sign is not.", "The wrong sign")
        side = "high" if given > self.wanted else "low"
        close = abs(given - self.wanted) <= CLOSE * abs(self.wanted) and self.tolerance
        size = f"That is a little too {side}: did you round on the way?" if close else f"That is too {side}."
        return Mark(False, f"{size} {self.suppose(given)}" if self.suppose else size)

    def _near(self, given: float, number: float) -> bool:
        return abs(given - number) <= self.tolerance + 1e-9

    def shown(self, answer: object) -> str:
        return f"{figure(number_in(answer, self.unit))}{' ' * self.unit.isalpha()}{self.unit}"

    def reading(self, answer: object) -> str:
        return _number_read(answer, self.unit)

    @property
    def solution(self) -> str:
        return as_typed(float(f"{self.wanted:.10g}")).removesuffix(".0")


@dataclass(frozen=True, kw_only=True)
class Choice(Exercise):
    """`options` gives, for each option, what to say to a student who picks it."""

    options: Mapping[str, str]
    answer: str

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.options, Mapping):
            raise HomegamesError('Give a Choice its options as a dict: {"an option": "what to say to it"}.')
        look_up("option", self.answer, self.options)

    def judge(self, answer: object) -> Mark:
        if (picked := _text(answer)) not in self.options:
            raise HomegamesError("Pick one of the options.")
        return Mark(picked == self.answer, self.options[picked])

    @property
    def solution(self) -> str:
        return self.answer


@dataclass(frozen=True, kw_only=True)
class Expression(Exercise):
    """Any formula passes that equals `answer` all over the symbols' ranges. Any other is shown a case that fails."""

    symbols: Mapping[str, Symbol]
    answer: str
    mistakes: Sequence[Mistake] = ()

    def judge(self, answer: object) -> Mark:
        (given, *others), wanted = readings(_text(answer), self.symbols), self._read(self.answer)
        if agree(given, wanted, self.symbols):
            return Mark(True)
        if other := next((one for one in others if agree(one, wanted, self.symbols)), None):
            raise TwoReadings(given.text, other.text, PLAINLY)
        case = failing_case(given, wanted, self.symbols)
        for mistake in self.mistakes:
            if agree(given, self._read(mistake.answer), self.symbols):
                return Mark(False, f"{mistake.words} {case}", mistake.name)
        name, words = slip(given, wanted, self.symbols)
        return Mark(False, f"{words} {case}".lstrip(), name)

    def _read(self, formula: object) -> Reading:
        return readings(_text(formula), self.symbols)[0]

    def shown(self, answer: object) -> str:
        return self._read(answer).text

    def reading(self, answer: object) -> str:
        return f"Read as {self.shown(answer)}."

    @property
    def solution(self) -> str:
        return self.answer


@dataclass(frozen=True, kw_only=True)
class Predict(Exercise):
    """A guess made beforehand: one of the `options`, or else a number. It is not marked, and cannot be changed."""

    options: Sequence[str] = ()
    unit: str = ""

    graded = False

    def judge(self, answer: object) -> Mark:
        if not self.options:
            first, *others = _numbers(answer, self.unit)
            if other := next((one for one in others if not isclose(one.at(), first.at())), None):
                raise TwoReadings(_digits(first), _digits(other), PLAINLY)
        elif _text(answer) not in self.options:
            raise HomegamesError("Pick one of the options.")
        return Mark(None, "Your prediction is saved. Now find out.")

    def reading(self, answer: object) -> str:
        return "" if self.options else _number_read(answer, self.unit)


@dataclass(frozen=True, kw_only=True)
class Explain(Exercise):
    """A few sentences, for the teacher to read and to give marks `out_of` so many."""

    out_of: int = 3

    graded = False

    def judge(self, answer: object) -> Mark:
        _text(answer)
        return Mark(None, "Saved for your teacher.")
