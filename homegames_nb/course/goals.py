"""An exercise that is answered with settings, and marked by bots playing them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import inf
from pathlib import Path

from ..balance.job import Job, Trial
from ..balance.measures import Metric
from ..balance.statistics import LEVEL, Estimate
from ..balance.workers import Workers
from ..catalogue import find_game
from ..engine import Bot, Definition, HomegamesError
from ..engine.errors import look_up
from ..engine.settings import Value
from ..engine.wording import listed
from .exercises import Exercise, Mark
from .gauges import Gauge, measuring, metric_of

GOAL_SEED = 424_242  # Not one that students try their ideas on.


def dial_text(value: object) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


@dataclass(frozen=True, kw_only=True)
class Goal(Exercise):
    """Set the `dials` so that a measure lies from `low` to `high`. The first value of each leaves it unmet.

    Bots play the same deals for everyone, and `homegames check` holds the answer well clear of both ends. `labels`
    gives a dial plainer words than its setting's.
    """

    game: str | Path | Definition
    bots: Sequence[str | Bot]
    measure: str | Gauge
    dials: Mapping[str, Sequence[Value]]
    low: float = -inf
    high: float = inf
    games: int
    answer: Mapping[str, Value]
    settings: Mapping[str, Value] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)
    _trials: dict[tuple[Value, ...], Trial] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if callable(self.game):
            raise HomegamesError(
                "A Goal's `game` is a game's name or file, since its bots play from the start."
            )
        if self.answer not in self.possibilities:
            raise HomegamesError(
                f"A Goal's `answer` needs a value for each dial, from those offered: {listed(self.dials)}."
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
        value, metric = self.measured(answer).value, self.metric
        words = f"{metric.title}: {metric.text(value)}."
        if self.low <= value <= self.high:
            return Mark(True, words)
        side, bound = ("at least", self.low) if value < self.low else ("at most", self.high)
        return Mark(False, f"{words} It must be {side} {metric.text(bound)}.")

    def label(self, dial: str) -> str:
        return self.labels.get(dial) or look_up("setting", dial, find_game(self.game).settings).description

    def shown(self, answer: object) -> str:
        chosen = answer if isinstance(answer, dict) else {}
        return "; ".join(f"{self.label(dial)}: {dial_text(chosen.get(dial))}" for dial in self.dials)

    @property
    def solution(self) -> dict[str, Value]:
        return dict(self.answer)
