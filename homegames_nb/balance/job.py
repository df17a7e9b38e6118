"""Long work: trials of several experiments on the same seeds, which can be watched and cancelled."""

from __future__ import annotations

import warnings
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from math import ceil
from typing import Any, TypeVar

from ..checks.hearing import Hearing
from ..engine import HomegamesError
from ..engine.wording import counted
from .arguments import checked_count
from .experiment import Block, Experiment, Outcome
from .workers import Workers

F = TypeVar("F")

HOPELESS = 8  # If this many games are played and every one fails, stop.


class Cancelled(Exception):
    """Raise this from `watch` to stop the work and keep what is finished. So does an interrupt."""


class FailedGamesWarning(UserWarning):
    """Some games raised an error. They are counted under the ending "error", each with its seed."""


@dataclass(frozen=True)
class Schedule:
    """The order of a trial's games: one seed for every experiment, then the next seed."""

    slots: tuple[tuple[Experiment, int], ...]

    def __call__(self, number: int) -> Outcome:
        block, slot = divmod(number, len(self.slots))
        experiment, place = self.slots[slot]
        return experiment.outcome(block * experiment.block_size + place)


class Trial:
    """Experiments on the same seeds, and their outcomes so far. The first gets `games`, in whole blocks."""

    def __init__(self, arms: Mapping[Any, Experiment], games: int) -> None:
        self.arms = dict(arms)
        self.schedule = Schedule(
            tuple((one, place) for one in arms.values() for place in range(one.block_size))
        )
        blocks = ceil(checked_count(games, "games") / next(iter(arms.values())).block_size) if arms else 0
        self.size = blocks * len(self.schedule.slots)
        self.outcomes: list[Outcome] = []

    def blocks(self, arm: Hashable) -> list[Block]:
        """An experiment's blocks, in seed order, for the seeds that every experiment has finished."""
        before = list(self.arms.values())[: list(self.arms).index(arm)]
        start, size = sum(one.block_size for one in before), self.arms[arm].block_size
        each = len(self.schedule.slots)
        starts = range(start, len(self.outcomes) // each * each, each)
        return [self.outcomes[first : first + size] for first in starts]


@dataclass
class Job:
    """`watch` is called with the job after each batch; `findings` is the result as far as it has come."""

    workers: Workers
    watch: Callable[[Job], None] | None = None
    findings: Any = None
    done: int = 0
    total: int = 0
    cancelled: bool = False
    winnerless: int = 0
    failures: list[str] = field(default_factory=list)
    hearings: defaultdict[str, Hearing] = field(default_factory=lambda: defaultdict(Hearing))  # By variant.

    def __post_init__(self) -> None:
        if self.watch is not None and not callable(self.watch):
            raise HomegamesError(
                f"`watch` is a function, such as lambda job: print(job.done), not {self.watch!r}."
            )

    def answer(self, findings: F, *trials: Trial) -> F:
        """Play all the trials on which these findings rest."""
        self.findings = findings
        self.run(*trials)
        self.finish()
        return findings

    def run(self, *trials: Trial, planned: bool = False) -> None:
        """Play the trials in turn. They are added to the total, unless it was `planned` with them in it."""
        self.total += 0 if planned else sum(trial.size for trial in trials)
        try:
            for trial in trials:
                if trial.size and not self.cancelled:
                    self._gather(trial)
        except (Cancelled, KeyboardInterrupt):
            self.cancelled = True

    def _gather(self, trial: Trial) -> None:
        with closing(self.workers.stream(trial.schedule, trial.size)) as batches:
            for batch in batches:
                trial.outcomes += batch
                self.done += len(batch)
                self.failures += [outcome.error for outcome in batch if outcome.error]
                self.winnerless += sum(not (outcome.error or outcome.result.winners) for outcome in batch)
                for heard in filter(None, (outcome.heard for outcome in batch)):
                    self.hearings[heard.variant].add(heard)
                if len(self.failures) == self.done >= min(HOPELESS, self.total):
                    raise HomegamesError(f"Every game fails. {self.failures[0]}")
                if self.watch:
                    self.watch(self)

    def finish(self) -> None:
        """Warn of failed games, unless someone is watching and so has seen them."""
        if self.failures and not self.watch:
            warnings.warn(failure_notice(self.failures), FailedGamesWarning, stacklevel=4)
        self.watch = None


def failure_notice(failures: list[str]) -> str:
    return f"{counted(len(failures), 'game')} failed. The first: {failures[0]}"
