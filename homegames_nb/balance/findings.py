"""What a study finds, as far as it has come."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from ..engine import Bot
from ..engine.playing import bot_name
from ..engine.wording import counted, listed
from ..plots.layout import figure
from .experiment import SCORE, Experiment
from .glossary import glossary
from .job import Example, Job, failure_notice
from .pages import Page, Part, Text
from .statistics import Estimate
from .variations import changed_settings, edits_text, settings_text

if TYPE_CHECKING:
    import pandas as pd

MOST_FAILURES_SHOWN = 20

Row = dict[str, Any]


def estimate_in(row: Row) -> Estimate:
    return Estimate(row["value"], row["low"], row["high"])


class Offer(NamedTuple):
    """A game to watch, or else a bot to play against."""

    words: str
    example: Example | None = None
    bot: Bot | None = None


@dataclass(repr=False)
class Findings(Page):
    """Worked out from the games played so far, so it can be shown while they are still coming in."""

    job: Job
    experiment: Experiment

    columns: ClassVar[tuple[str, ...] | None] = None  # Of a table that may have no rows.

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def heading(self) -> str:
        return f"{self.experiment.configuration.definition.title}: {self.title}"

    @property
    def headline(self) -> str:
        """The answer in one sentence."""
        raise NotImplementedError

    def rows(self) -> list[Row]:
        """The numbers. `low` and `high` bound a 95% interval."""
        raise NotImplementedError

    def body(self) -> Iterator[Part]:
        raise NotImplementedError

    @property
    def players_text(self) -> str:
        """Who played, in a few words."""
        return listed(
            f"{len(list(same))} {name}" for name, same in groupby(map(bot_name, self.experiment.bots))
        )

    @property
    def complete(self) -> bool:
        return not self.job.cancelled and self.job.done >= self.job.total

    @property
    def failures(self) -> list[str]:
        """What went wrong in each game that raised, with the seed that reproduces it."""
        return self.job.failures

    @property
    def doubts(self) -> list[str]:
        """Of a variant: the house rules that never ran, and whether no bot's move changed."""
        hearings = self.job.hearings
        return [
            f"The variant {name}: {doubt}" if len(hearings) > 1 else doubt
            for name, hearing in hearings.items()
            for doubt in hearing.doubts()
        ]

    @property
    def table(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.rows(), columns=self.columns and list(self.columns))

    @property
    def figures(self) -> list[Any]:
        """Its plots, as plotly figures."""
        return [figure(part) for part in self.body() if isinstance(part, dict)]

    @property
    def offers(self) -> Sequence[Offer]:
        """What a host with a table can open from here."""
        return ()

    def opening(self) -> list[Part]:
        return [Text(self.headline, "headline")]

    @property
    def method(self) -> str:
        job, experiment = self.job, self.experiment
        played = counted(job.done, "game") if self.complete else f"{job.done:,} of {job.total:,} games"
        definition, tables = experiment.definition, experiment.configuration.tables
        edits = edits_text(definition.tables.load(), tables) if definition.tables else ""
        changes = listed(filter(None, [settings_text(changed_settings(experiment)), edits]))
        sentences = [
            f"{played} between bots ({self.players_text}), seed {experiment.seed}, {changes or 'default settings'}."
        ]
        if start := experiment.start:
            seen = start.game.names[start.viewer] if isinstance(start.viewer, int) else "an onlooker"
            unseen = "the decks and dice" if start.viewer is None else f"all that {seen} cannot see"
            sentences.append(
                f"Each goes on from {definition.round_name} {start.game.round}, with {unseen} dealt afresh."
            )
        sentences += ["Bots are judged by their mean score."] * (experiment.objective == SCORE)
        return " ".join(sentences) + (
            " Brackets hold 95% intervals: the true figure is very likely within them. "
            "Bots are not people: this shows how the rules behave, not how they feel."
        )

    def page(self) -> list[Part]:
        job = self.job
        notices = [
            Text("Stopped early: this rests on the games that were finished.", "warning")
        ] * job.cancelled
        if job.winnerless:
            unwon = f"Nobody won {job.winnerless:,} of the {counted(job.counted, 'game')}."
            notices.append(Text(f"{unwon} Edges and fair shares are of the wins that there were.", "warning"))
        notices += [Text(doubt, "warning") for doubt in self.doubts]
        failures = [Text(error, "note") for error in job.failures[1:MOST_FAILURES_SHOWN]]
        notices += [Text(failure_notice(job.failures), "warning"), *failures] if job.failures else []
        parts = [
            Text(self.heading, "title"),
            *self.opening(),
            Text(self.method, "note"),
            *notices,
            *self.body(),
        ]
        return [*parts, *glossary(self.experiment.definition, parts)]
