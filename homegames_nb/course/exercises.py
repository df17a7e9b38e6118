"""The kinds of exercise. An answer is plain JSON, and judging it never runs it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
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
from ..tables.cells import Column
from .arithmetic import parse
from .gauges import Gauge, measuring, metric_of

LONGEST_TEXT = 5000
POINTS = 60  # At which two formulas must agree.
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


def number_in(answer: object, unit: str = "") -> float:
    """A number as it is typed, such as "$1,200", "0,25", "17%" or "91 * 12/13". Percentages stay in percent."""
    text = _text(answer)
    text = text.removesuffix(unit).strip() if unit else text
    if percent := text.endswith("%"):
        text = text[:-1]
    number = None
    with suppress(ValueError):
        number = Column(int if re.fullmatch(r"\D?[1-9]\d{0,2}(,\d{3})+", text) else float).read(text)
    number = parse(text)({}) if number is None else number
    if not isfinite(number):
        raise HomegamesError("That does not come to a number.")
    return number / 100 if percent else number


@dataclass(frozen=True, kw_only=True)
class Number(Exercise):
    """`answer` works the number out from the game, exactly or from fixed seeds. `unit` may be "%"."""

    answer: Callable[[], float]
    tolerance: float
    unit: str = ""

    def judge(self, answer: object) -> Mark:
        number, wanted = number_in(answer, self.unit), self.answer()
        if abs(number - wanted) <= self.tolerance + 1e-9:
            return Mark(True)
        if self.unit == "%" and abs(100 * number - wanted) <= self.tolerance:
            return Mark(False, "Give it in percent.")
        return Mark(False)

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
        given, wanted = parse(_text(answer), self.symbols), parse(self.answer, self.symbols)
        chance = Chance(1)
        points = [
            {name: chance.uniform(one.low, one.high) for name, one in self.symbols.items()}
            for _ in range(POINTS)
        ]
        return Mark(
            all(isclose(given(point), wanted(point), rel_tol=1e-8, abs_tol=1e-10) for point in points)
        )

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
            number_in(answer, self.unit)
        elif _text(answer) not in self.options:
            raise HomegamesError("Pick one of the options.")
        return Mark(None, "Your prediction is saved. Now find out.")


@dataclass(frozen=True, kw_only=True)
class Explain(Exercise):
    """A few sentences, for the teacher to read."""

    graded = False

    def judge(self, answer: object) -> Mark:
        _text(answer)
        return Mark(None, "Saved for your teacher.")
