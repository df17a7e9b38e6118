"""What a study finds, as far as it has come."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING, Any

from ..engine.playing import bot_name
from ..engine.wording import counted, listed
from ..plots.layout import figure
from .experiment import Experiment
from .job import Job, failure_notice
from .pages import Page, Part, Text
from .statistics import Estimate
from .variations import changed_settings, settings_text

if TYPE_CHECKING:
    import pandas as pd

MOST_FAILURES_SHOWN = 20

Row = dict[str, Any]


def estimate_in(row: Row) -> Estimate:
    return Estimate(row["value"], row["low"], row["high"])


@dataclass(repr=False)
class Findings(Page):
    """Worked out from the games played so far, so it can be shown while they are still coming in."""

    job: Job
    experiment: Experiment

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

        return pd.DataFrame(self.rows())

    @property
    def figures(self) -> list[Any]:
        """Its plots, as plotly figures."""
        return [figure(part) for part in self.body() if isinstance(part, dict)]

    def page(self) -> list[Part]:
        job = self.job
        played = counted(job.done, "game") if self.complete else f"{job.done:,} of {job.total:,} games"
        method = (
            f"{played} between bots ({self.players_text}), seed {self.experiment.seed}, "
            f"{settings_text(changed_settings(self.experiment)) or 'default settings'}. "
            "Brackets hold 95% intervals. Bots are not people: this shows how the rules behave, not how they feel."
        )
        notices = [
            Text("Stopped early: this rests on the games that were finished.", "warning")
        ] * job.cancelled
        if job.winnerless:
            unwon = f"Nobody won {job.winnerless:,} of the {counted(job.done, 'game')}."
            notices.append(Text(f"{unwon} Edges and fair shares are of the wins that there were.", "warning"))
        notices += [Text(doubt, "warning") for doubt in self.doubts]
        failures = [Text(error, "note") for error in job.failures[1:MOST_FAILURES_SHOWN]]
        notices += [Text(failure_notice(job.failures), "warning"), *failures] if job.failures else []
        return [
            Text(self.heading, "title"),
            Text(self.headline, "headline"),
            Text(method, "note"),
            *notices,
            *self.body(),
        ]
