"""A lab question, and the cases in which it is tried."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from importlib import import_module
from pathlib import Path

from ...balance.claims import BOTS, PLAYERS, RULING, STATED, Claim, Side
from ...balance.experiment import Experiment
from ...balance.job import Trial
from ...balance.statistics import LEVEL, Estimate
from ...balance.variations import resized
from ...bots import find_bot
from ...bots.habits import Habitual
from ...catalogue import find_game
from ...engine import Bot, Definition
from ...engine.answers import spelled
from ...engine.playing import bot_name
from ...engine.settings import Value
from ..gauges import Gauge, measuring, metric_of
from .learned import habits_in, taught
from .store import stored

SEED = 8000  # Plus the question's number. No bot or default was tuned on these.
PLAYTHROUGHS = 2  # In a fingerprint.
WITH, WITHOUT = "with", "without"


@dataclass(frozen=True, kw_only=True)
class Question:
    """The claim that `measure` is on that `side` of `threshold`; or, with `change`, that its change is.

    It is tried as stated, under two other `rulings`, with another number of `players` (where the game has
    one), and between learned bots.
    """

    hypothesis: str
    test: str  # How it was made into one number, and what that leaves out.
    bots: Sequence[str | Bot]
    measure: str | Gauge
    side: Side
    threshold: float = 0
    margin: float
    settings: Mapping[str, Value] = field(default_factory=dict)
    change: Mapping[str, Value] = field(default_factory=dict)
    rulings: Sequence[tuple[str, Value]]
    players: int | None
    games: int


@dataclass(frozen=True)
class Case:
    """One way of trying a question."""

    question: Question
    definition: Definition
    number: int
    varied: str
    name: str
    bots: tuple[Bot, ...]
    settings: Mapping[str, Value]
    games: int

    @property
    def seed(self) -> int:
        return SEED + self.number

    @property
    def key(self) -> str:
        return f"Q{self.number}, {self.name}"

    @property
    def claim(self) -> Claim:
        question = self.question
        metric = metric_of(self.definition, self.bots, question.measure)
        return Claim(metric, question.side, question.threshold, question.margin)

    @property
    def measured(self) -> str:
        """What the claim is about, in words."""
        return self.claim.metric.title + ", change" * bool(self.question.change)

    def words(self, estimate: Estimate) -> str:
        return self.claim.metric.words(estimate, change=bool(self.question.change))

    def experiment(self, change: Mapping[str, Value]) -> Experiment:
        settings = {**self.settings, **change}
        return measuring(self.definition, self.bots, self.question.measure, self.seed, settings)

    def trial(self) -> Trial:
        arms = {WITH: self.experiment(self.question.change)}
        return Trial(arms | ({WITHOUT: self.experiment({})} if self.question.change else {}), self.games)

    def estimate(self, trial: Trial, level: float = LEVEL) -> Estimate:
        metric = self.claim.metric
        if self.question.change:
            return metric.change(trial.blocks(WITHOUT), trial.blocks(WITH), level)
        return metric.estimate(trial.blocks(WITH), level)

    def fingerprint(self) -> str:
        """Changes when the claim does, or when a few seeded games play or measure differently."""
        question, claim = self.question, self.claim
        facts: list[object] = [
            str(claim),
            claim.margin,
            self.games,
            [*map(bot_name, self.bots)],
            dict(self.settings),
            dict(question.change),
        ]
        facts += [bot.rules for bot in self.bots if isinstance(bot, Habitual)]
        return playthroughs(self.trial().arms.values(), facts)


def playthroughs(experiments: Iterable[Experiment], facts: list[object]) -> str:
    """A short hash of the facts, and of the first few deals of each experiment."""
    for experiment in experiments:
        for deal in range(PLAYTHROUGHS):
            game = experiment.replay(deal * experiment.block_size)
            numbers = [*game.at(game.step // 2).standings, *game.standings]
            numbers += experiment.probe(game).values() if experiment.probe else ()
            facts = [*facts, spelled(game.answers), [f"{number:.3f}" for number in numbers]]
    return sha256(json.dumps(facts).encode()).hexdigest()[:16]


def questions_of(name: str) -> Sequence[Question]:
    questions: Sequence[Question] = import_module(f"{__package__}.questions.{find_game(name).name}").QUESTIONS
    return questions


def cases_of(name: str, number: int, folder: Path | None = None) -> list[Case]:
    """The question as stated, and then with one thing varied at a time."""
    definition, question = find_game(name), questions_of(name)[number - 1]
    bots = tuple(find_bot(definition, bot) for bot in question.bots)
    stated = Case(question, definition, number, "", STATED, bots, question.settings, question.games)
    cases = [stated]
    for setting, value in question.rulings:
        words = f"{setting} = {value} ({definition.settings[setting].rule})"
        cases.append(
            replace(stated, varied=RULING, name=words, settings={**question.settings, setting: value})
        )
    if count := question.players:
        cases.append(replace(stated, varied=PLAYERS, name=f"{count} players", bots=resized(bots, count)))
    if habits := habits_in(stored(definition.name, folder)):
        learned = taught(bots, definition.bots["sensible"], habits)
        cases.append(replace(stated, varied=BOTS, name="learned bots", bots=learned))
    return cases
