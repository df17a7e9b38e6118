"""A readable bot for any game, made by stacking habits: each is the best reply to a table of the bot so far."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from ..bots.habits import Habit, Habitual, habitual, source_of
from ..engine import Bot
from ..engine.playing import bot_name
from ..engine.wording import counted
from .challenges import Challenges, gain_name, gain_words
from .experiment import SCORE
from .findings import Findings, Offer, Row
from .pages import Grid, Part, Text
from .racing import FINALISTS, Race

NAME = "learned"
TRUST = 0.9  # The level at which a habit must be seen to help, on fresh seeds, to be kept.
PATIENCE = 2  # Searches that find nothing.
MEASURING = 1000  # The key of the last, fresh seeds.


@dataclass(repr=False)
class Learning(Findings):
    start: Bot
    bot: Habitual = field(init=False)  # As far as it has come.
    trial: Challenges | None = field(default=None, init=False)  # Sets it against the bot that it began as.

    title = "a learned bot"
    columns = ("rule", "code")

    def __post_init__(self) -> None:
        name = NAME if bot_name(self.start) != NAME else f"{NAME} again"
        self.bot = habitual(self.start, (), name, self.experiment.definition.round_name)

    def search(self, games: int, most_habits: int) -> None:
        first, misses, effort = self.bot, 0, 1
        for turn in range(most_habits):
            race = Race(self.job, self.experiment.on_other_seeds(turn + 1), self.bot, games // 7)
            habit, effort = self._best(race, max(8, games // 7)), race.effort
            self.bot = race.challenger(habit, first.name) if habit else self.bot
            if (misses := misses + (habit is None)) == PATIENCE or self.job.cancelled:
                break
        if not self.job.cancelled:
            self.job.expect(0)
            if self.bot != first:
                fresh = replace(self.experiment.on_other_seeds(MEASURING), most_moves=race.base.most_moves)
                self.trial = Challenges(fresh, {NAME: (self.bot, self.start)}, games * effort)
                self.job.run(self.trial)

    def _best(self, race: Race, games: int) -> Habit | None:
        """It must also be able to finish a game at a table of its own kind."""
        finalists = race.run((FINALISTS + 4) * games)
        pairs = {
            one: (race.challenger(one, f"habit {place}"), race.bot) for place, one in enumerate(finalists)
        }
        trial = Challenges(race.base.on_other_seeds(MEASURING), pairs, games * race.effort, tolerant=True)
        self.job.expect(trial.size + 4 * games * race.effort)
        self.job.run(trial, planned=True)
        for habit in sorted(pairs, key=lambda one: -trial.gain(one).value if trial.gain(one).known else 0):
            alike = race.base.among(pairs[habit][0], pairs[habit][0])
            outcomes = chain(*trial.blocks(habit), map(alike.outcome, range(8)))
            if (
                not self.job.cancelled
                and trial.gain(habit, TRUST).low > 0
                and not any(one.error for one in outcomes)
            ):
                return habit
        return None

    @property
    def code(self) -> str:
        """The bot as a Python function, to copy and edit."""
        return source_of(self.bot, [*self.experiment.definition.bots, "random"])

    @property
    def players_text(self) -> str:
        return f"{len(self.experiment.bots)} to a table"

    @property
    def offers(self) -> Sequence[Offer]:
        return [Offer("Play against it", bot=self.bot)] * bool(self.bot.habits)

    def rows(self) -> list[Row]:
        return [
            {"rule": words, "code": one.code}
            for words, one in zip(self.bot.rules, self.bot.habits, strict=True)
        ]

    @property
    def headline(self) -> str:
        start, habits = bot_name(self.start), counted(len(self.bot.habits), "habit")
        if self.trial is None or not (gain := self.trial.gain(NAME)).known:
            if self.complete:
                return f"No habit was found that improves on {start}."
            return f"It has {habits} so far, and has not been measured."
        figure, objective = self.trial.figure(NAME), self.experiment.objective
        measured = figure.words(figure.estimate(self.trial.blocks(NAME)))
        result = f"scores {measured}" if objective == SCORE else f"wins {measured} of games"
        gained = f"a gain in {gain_name(objective)} of {gain_words(objective, gain)}"
        return f"With {habits}, it {result} among {start} bots: {gained}."

    def body(self) -> Iterator[Part]:
        if not self.bot.habits:
            return
        yield Text(
            f"It plays as {bot_name(self.bot.bot)} does, but for these. Where two disagree, the later one counts."
        )
        yield Grid(["", "Habit"], [[str(place), words] for place, words in enumerate(self.bot.rules, 1)])
        yield Text("The same bot in Python, to copy into a cell and change", "heading")
        yield Text(self.code, "code")
        yield Text(
            "Each habit was the best reply to a table of the bot so far, and helped again on other deals. "
            "The figure at the top is from fresh deals once more.",
            "note",
        )
