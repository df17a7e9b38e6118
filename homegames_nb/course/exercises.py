"""The kinds of exercise. An answer is plain JSON, and judging it never runs it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import inf, isclose, isfinite
from typing import Any, NamedTuple

from ..balance.job import Job, Trial
from ..balance.measures import Metric
from ..balance.statistics import LEVEL, Estimate
from ..balance.workers import Workers
from ..engine import Bot, Chance, Definition, HomegamesError
from ..engine.settings import Value
from ..engine.wording import listed
from .arithmetic import Reading, TwoReadings, readings
from .gauges import Gauge, measuring, metric_of

LONGEST_TEXT = 5000
POINTS = 60  # At which two formulas must agree.
PLAINLY = "Write it with a dot for decimals, nothing between thousands, and no percent sign."
GOAL_SEED = 424_242  # Not one that students try their ideas on.


class Mark(NamedTuple):
    right: bool | None  # None where there is no right answer.
    words: str = ""


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """Texts are Markdown. `why` is shown once the answer is right."""

    prompt: str
    hints: Sequence[str] = ()
    why: str = ""

    graded = True

    def judge(self, answer: object) -> Mark:
        """Raises `HomegamesError`, saying why, if the answer cannot be read."""
        raise NotImplementedError

    def reading(self, answer: object) -> str:
        """How a typed answer is read, in a sentence. Raises `HomegamesError` if it cannot be."""
        return ""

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
    value = f"{first.at():z,.10g}".replace("-", "−")
    shown = value if first.text == value.replace(",", "") else f"{first.text} = {value}"
    return f"Read as {shown}{' ' * unit.isalpha()}{unit}."


def _digits(reading: Reading) -> str:
    """Its value, in a form that can be read only one way."""
    return as_typed(float(f"{reading.at():.10g}")).removesuffix(".0")


def as_typed(answer: object) -> str:
    """An answer from code as text. Its decimals are never three, which could be taken for thousands."""
    text = str(answer).strip()
    return text if isinstance(answer, str) else re.sub(r"(\.\d{3})(?!\d)", r"\g<1>0", text)


@dataclass(frozen=True, kw_only=True)
class Number(Exercise):
    """`answer` works the number out from the game, exactly or from fixed seeds. `unit` may be "%"."""

    answer: Callable[[], float]
    tolerance: float
    unit: str = ""

    def judge(self, answer: object) -> Mark:
        """An answer that is right only in another notation than the course's is refused, not marked."""
        (first, *others), wanted = _numbers(answer, self.unit), self.answer()

        def fits(number: float) -> bool:
            return abs(number - wanted) <= self.tolerance + 1e-9

        if fits(first.at()):
            return Mark(True)
        if other := next((one for one in others if fits(one.at())), None):
            raise TwoReadings(_digits(first), _digits(other), PLAINLY)
        return Mark(False, "Give it in percent." * (self.unit == "%" and fits(100 * first.at())))

    def reading(self, answer: object) -> str:
        return _number_read(answer, self.unit)

    @property
    def solution(self) -> str:
        return f"{self.answer():.6g}"


@dataclass(frozen=True, kw_only=True)
class Choice(Exercise):
    """`options` gives, for each option, what to say to a student who picks it."""

    options: Mapping[str, str]
    answer: str

    def judge(self, answer: object) -> Mark:
        if _text(answer) not in self.options:
            raise HomegamesError("Pick one of the options.")
        return Mark(answer == self.answer, self.options[_text(answer)])

    @property
    def solution(self) -> str:
        return self.answer


class Symbol(NamedTuple):
    meaning: str
    low: float
    high: float


@dataclass(frozen=True, kw_only=True)
class Expression(Exercise):
    """Any formula passes that equals `answer` all over the symbols' ranges."""

    symbols: Mapping[str, Symbol]
    answer: str

    def judge(self, answer: object) -> Mark:
        (first, *others), wanted = (
            readings(_text(answer), self.symbols),
            readings(self.answer, self.symbols)[0],
        )
        chance = Chance(1)
        points = [
            {name: chance.uniform(one.low, one.high) for name, one in self.symbols.items()}
            for _ in range(POINTS)
        ]

        def fits(given: Reading) -> bool:
            return all(isclose(given.at(one), wanted.at(one), rel_tol=1e-8, abs_tol=1e-10) for one in points)

        if not (right := fits(first)) and (other := next(filter(fits, others), None)):
            raise TwoReadings(first.text, other.text, PLAINLY)
        return Mark(right)

    def reading(self, answer: object) -> str:
        return f"Read as {readings(_text(answer), self.symbols)[0].text}."

    @property
    def solution(self) -> str:
        return self.answer


@dataclass(frozen=True, kw_only=True)
class Goal(Exercise):
    """Set the `dials` so that a measure lies from `low` to `high`. The first value of each leaves it unmet.

    Bots play the same deals for everyone, and the tests hold every setting of the dials well clear of both
    ends. So no answer passes or fails by luck.
    """

    game: str | Definition
    bots: Sequence[str | Bot]
    measure: str | Gauge
    dials: Mapping[str, Sequence[Value]]
    low: float = -inf
    high: float = inf
    games: int
    answer: Mapping[str, Value]
    settings: Mapping[str, Value] = field(default_factory=dict)
    _trials: dict[tuple[Value, ...], Trial] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @property
    def metric(self) -> Metric:
        return metric_of(self.game, self.bots, self.measure)

    @property
    def possibilities(self) -> list[dict[str, Value]]:
        return [dict(zip(self.dials, values, strict=True)) for values in product(*self.dials.values())]

    def measured(self, answer: object, level: float = LEVEL) -> Estimate:
        if answer not in self.possibilities:
            raise HomegamesError(f"Choose {listed(self.dials)} from the values offered.")
        chosen = self.possibilities[self.possibilities.index(answer)]
        if (key := tuple(chosen.values())) not in self._trials:
            experiment = measuring(self.game, self.bots, self.measure, GOAL_SEED, {**self.settings, **chosen})
            job, trial = Job(Workers(1)), Trial({"": experiment}, self.games)
            job.run(trial)
            if job.cancelled:
                raise KeyboardInterrupt
            self._trials[key] = trial
        return self.metric.estimate(self._trials[key].blocks(""), level)

    def judge(self, answer: object) -> Mark:
        found = self.measured(answer)
        return Mark(self.low <= found.value <= self.high, f"{self.metric.title}: {self.metric.words(found)}.")

    @property
    def solution(self) -> dict[str, Value]:
        return dict(self.answer)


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
    """A few sentences, for the teacher to read."""

    graded = False

    def judge(self, answer: object) -> Mark:
        _text(answer)
        return Mark(None, "Saved for your teacher.")
