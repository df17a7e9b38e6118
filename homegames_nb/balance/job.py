"""Long work: trials of several experiments on the same seeds, which can be watched and cancelled."""

from __future__ import annotations

import warnings
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from math import ceil
from typing import Any, TypeVar

from ..checks.hearing import Hearing
from ..engine import Game, HomegamesError
from ..engine.wording import counted
from .arguments import checked_count
from .experiment import Block, Experiment, Outcome
from .workers import Workers

F = TypeVar("F")
Example = Callable[[], Game]  # Plays one of a trial's games again.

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

    def __init__(self, arms: Mapping[Any, Experiment], games: int, *, tolerant: bool = False) -> None:
        """A `tolerant` trial has bots that may well break a game, and its owner answers for that."""
        self.arms, self.tolerant = dict(arms), tolerant
        self.schedule = Schedule(
            tuple((one, place) for one in arms.values() for place in range(one.block_size))
        )
        blocks = ceil(checked_count(games, "games") / next(iter(arms.values())).block_size) if arms else 0
        self.size = blocks * len(self.schedule.slots)
        self.outcomes: list[Outcome] = []
        self._firsts = dict(
            zip(arms, accumulate((one.block_size for one in arms.values()), initial=0), strict=False)
        )

    def blocks(self, arm: Hashable) -> list[Block]:
        """An experiment's blocks, in seed order, for the seeds that every experiment has finished."""
        start, size = self._firsts[arm], self.arms[arm].block_size
        each = len(self.schedule.slots)
        starts = range(start, len(self.outcomes) // each * each, each)
        return [self.outcomes[first : first + size] for first in starts]

    def example(self, arm: Hashable, merit: Callable[[Outcome], Any]) -> Example | None:
        """That experiment's game with the most merit."""
        games = [one for block in self.blocks(arm) for one in block]
        finished = [number for number, one in enumerate(games) if not one.error]
        best = max(finished, key=lambda number: merit(games[number]), default=None)
        return None if best is None else partial(self.arms[arm].replay, best)


@dataclass
class Job:
    """`watch` is called with the job after each batch; `findings` is the result as far as it has come."""

    workers: Workers
    watch: Callable[[Job], None] | None = None
    findings: Any = None
    done: int = 0
    total: int = 0
    cancelled: bool = False
    counted: int = 0  # The games of trials that are not tolerant,
    winnerless: int = 0  # and those of them that nobody won.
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

    def expect(self, games: int) -> None:
        """Work whose later trials depend on its earlier ones says about how many games are still to come."""
        self.total = self.done + games

    def steps(self, trial: Trial) -> Iterator[float]:
        """Play a trial here, a game at a time, for a host that has other things to do. Gives its progress."""
        self.expect(trial.size)
        for number in range(trial.size):
            self._take(trial, [trial.schedule(number)])
            yield self.done / self.total

    def _gather(self, trial: Trial) -> None:
        with closing(self.workers.stream(trial.schedule, trial.size)) as batches:
            for batch in batches:
                self._take(trial, batch)

    def _take(self, trial: Trial, batch: list[Outcome]) -> None:
        trial.outcomes += batch
        self.done += len(batch)
        counted_games = [] if trial.tolerant else batch
        self.counted += len(counted_games)
        self.failures += [outcome.error for outcome in counted_games if outcome.error]
        self.winnerless += sum(not (outcome.error or outcome.result.winners) for outcome in counted_games)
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
