"""What one player gains by playing otherwise than the rest of the table: in wins, or in mean score."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from statistics import pstdev
from typing import Any

from ..engine import Bot
from ..engine.playing import bot_name
from . import statistics
from .experiment import SCORE, Experiment, Outcome
from .job import Example, Trial
from .measures import EDGE, METRICS, NUMBER, Metric, bot_edge, bot_score, bot_share, if_won
from .statistics import LEVEL, Estimate

SPREAD_OF_A_WIN = 0.43  # The standard deviation of a win share at a table of four.


def gain_words(objective: str, gain: Estimate) -> str:
    return NUMBER.words(gain, change=True) if objective == SCORE else EDGE.words(gain)


def gain_name(objective: str) -> str:
    return "mean score" if objective == SCORE else "win share"


def scale_of(objective: str, outcomes: list[Outcome]) -> float:
    """What a margin in win share is multiplied by, to be as large a part of the scores' spread."""
    if objective != SCORE:
        return 1
    return pstdev([score for one in outcomes for score in one.result.scores] or [0]) / SPREAD_OF_A_WIN


class Challenges(Trial):
    """For each key, a challenger takes each seat in turn at a table of another bot.

    By wins, its gain is over the fair share. By score, it is over what the table's own bot scores on the same seeds.
    """

    def __init__(
        self, base: Experiment, pairs: Mapping[Any, tuple[Bot, Bot]], games: int, *, tolerant: bool = False
    ) -> None:
        self.pairs, self.objective = dict(pairs), base.objective
        arms = {key: base.among(*pair) for key, pair in pairs.items()}
        if self.objective == SCORE:
            arms |= {(SCORE, bot_name(rest), None): base.among(rest, rest) for _, rest in pairs.values()}
        super().__init__(arms, games, tolerant=tolerant)

    def figure(self, key: Hashable) -> Metric:
        """The challenger's own win share or mean score."""
        name = bot_name(self.pairs[key][0])
        return (
            bot_score(name) if self.objective == SCORE else Metric("", "", if_won(bot_share(name)), "share")
        )

    def gain(self, key: Hashable, level: float = LEVEL) -> Estimate:
        challenger, rest = map(bot_name, self.pairs[key])
        if self.objective != SCORE:
            return bot_edge(challenger).estimate(self.blocks(key), level)
        own = bot_score(challenger).by_block(self.blocks(key))
        usual = METRICS["score"].by_block(self.blocks((SCORE, rest, None)))
        pairs = zip(own, usual, strict=True)
        return statistics.mean(
            [new - old for new, old in pairs if new is not None and old is not None], level
        )

    def best_game(self, key: Hashable) -> Example | None:
        name = bot_name(self.pairs[key][0])
        share, score = bot_share(name), bot_score(name).value
        return self.example(key, lambda one: (share(one), score(one)))

    @property
    def scale(self) -> float:
        return scale_of(self.objective, self.outcomes)
