"""Search for settings that meet some targets, and confirm them on seeds that the search never saw."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil, isfinite
from typing import Any

from ..catalogue import export_tables
from ..engine import HomegamesError
from ..engine.definition import Tables
from ..engine.settings import Setting, Value, is_cell
from ..engine.wording import capitalised
from ..plots.estimates import curves
from ..saves.files import PathName
from ..tables import tables_of
from .claims import Claim
from .experiment import Block, Experiment
from .findings import Findings, Row, estimate_in
from .job import Trial
from .pages import Download, Grid, Part, Text
from .variations import settings_text, varied

FINALISTS = 3
PLAY_OFF = 3  # The finalists play this many times a candidate's games.
HOPELESS = 1e9  # The miss of a candidate whose games fail.
WORDS = {"supported": "reached", "refuted": "missed", "inconclusive": "unconfirmed"}

Candidate = dict[str, Value]
Maker = Callable[[Candidate, int], Experiment]  # For some settings, on the nth set of seeds.


@dataclass(repr=False)
class Tuning(Findings):
    targets: Sequence[Claim]
    tried: list[tuple[Candidate, float]] = field(default_factory=list)  # Each with its miss.
    settings: Candidate = field(default_factory=dict)  # The best so far.
    measured: Sequence[Block] = ()  # Its games in the search.
    confirmation: Trial | None = None

    title = "tuning"

    def miss(self, blocks: Sequence[Block]) -> float:
        """The sum of the squared distances from the targets, each in units of its tolerance."""
        gaps = [(one.metric.estimate(blocks).value - one.threshold) / one.margin for one in self.targets]
        failed = any(one.error for block in blocks for one in block) or not all(map(isfinite, gaps))
        return HOPELESS if failed else sum(gap**2 for gap in gaps)

    def search(
        self, make: Maker, moving: Sequence[Setting], trials: int, games: int, most_games: int
    ) -> None:
        self.job.findings, self.job.total = self, (trials + FINALISTS * PLAY_OFF) * games
        self._explore(make, moving, trials, games)
        self._play_off(make, moving, games)
        if not self.job.cancelled:
            needed = min(most_games, self._games_needed(PLAY_OFF * games))
            self.confirmation = Trial({"": make(self.settings, 2)}, needed)
            self.job.run(self.confirmation)
        self.job.finish()

    def _play_off(self, make: Maker, moving: Sequence[Setting], games: int) -> None:
        job = self.job
        best = [candidate for candidate, _ in sorted(self.tried, key=lambda pair: pair[1])[:FINALISTS]]
        best += [near for near in _neighbours(self.settings, moving) if near not in best]
        play_off = Trial(
            {place: make(candidate, 1) for place, candidate in enumerate(best)}, PLAY_OFF * games
        )
        job.total = max(job.done + play_off.size, job.total * job.cancelled)
        job.run(play_off, planned=True)
        if not job.cancelled:
            winner = min(play_off.arms, key=lambda place: self.miss(play_off.blocks(place)))
            self.settings, self.measured = best[winner], play_off.blocks(winner)

    def _explore(self, make: Maker, moving: Sequence[Setting], trials: int, games: int) -> None:
        import optuna

        optuna.logging.set_verbosity(optuna.logging.WARNING)
        sampler = optuna.samplers.TPESampler(
            seed=self.experiment.seed % 2**32, n_startup_trials=max(4, trials // 4)
        )
        study = optuna.create_study(sampler=sampler)
        for number in range(trials):
            asked = study.ask() if number else None  # The settings as they stand go first.
            candidate = {
                one.name: _suggest(asked, one) if asked else _within(one, one.default) for one in moving
            }
            miss = next((miss for earlier, miss in self.tried if earlier == candidate), None)
            if miss is None:
                trial = Trial({"": make(candidate, 0)}, games)
                if not self.tried:
                    self.settings = candidate
                self.job.run(trial, planned=True)
                if self.job.cancelled:
                    return
                miss = self.miss(trial.blocks(""))
                if all(miss < earlier for _, earlier in self.tried):
                    self.settings, self.measured = candidate, trial.blocks("")
                self.tried.append((candidate, miss))
            if asked:
                study.tell(asked, miss)

    def _games_needed(self, played: int) -> int:
        """Enough to shrink each interval to two fifths of its tolerance. It is fixed before they are played."""
        estimates = [(one.metric.estimate(self.measured), one.margin) for one in self.targets]
        widths = [max(e.high - e.value, e.value - e.low) / (0.4 * margin) for e, margin in estimates]
        return ceil(played * max([1, *(width**2 for width in widths if isfinite(width))]))

    def rows(self) -> list[Row]:
        confirming = self.confirmation is not None and self.confirmation.outcomes
        blocks = self.confirmation.blocks("") if self.confirmation and confirming else self.measured
        estimates = [one.metric.estimate(blocks) for one in self.targets]
        return [
            {
                "measure": one.metric.name,
                "goal": one.threshold,
                "tolerance": one.margin,
                **estimate._asdict(),
                "verdict": WORDS[one.verdict(estimate)] if confirming and self.complete else "unconfirmed",
            }
            for one, estimate in zip(self.targets, estimates, strict=True)
        ]

    @property
    def reached(self) -> bool:
        """Whether every target's whole interval, on fresh seeds, lies within its tolerance."""
        return all(row["verdict"] == "reached" for row in self.rows())

    @property
    def _tables(self) -> Tables:
        return varied(self.experiment, [], self.settings).configuration.tables

    def save_tables(self, path: PathName) -> None:
        """Write the game's tables with the cells that were tuned: a workbook, or a folder of CSV files."""
        export_tables(self.experiment.definition, path, data=self._tables)

    @property
    def headline(self) -> str:
        settings = settings_text(self.settings)
        if not self.complete:
            return f"The best so far, not confirmed: {settings}." if settings else "Not known yet."
        if self.reached:
            return f"Reached with {settings}, and confirmed on fresh seeds."
        if any(row["verdict"] == "missed" for row in self.rows()):
            return f"Not reached. The nearest was {settings}. Let other settings move, or ease a target."
        return f"Not reached: {settings} may do, but fresh seeds could not confirm it. Allow more games."

    def body(self) -> Iterator[Part]:
        cells = [
            [
                capitalised(str(one)),
                one.metric.words(estimate_in(row)),
                row["verdict"],
            ]
            for one, row in zip(self.targets, self.rows(), strict=True)
        ]
        yield Grid(["Target", "Measured", "Verdict"], cells)
        misses = [miss**0.5 for _, miss in self.tried if miss < HOPELESS]
        if misses:
            best = {
                number + 1: (least := min(misses[: number + 1]), least, least)
                for number in range(len(misses))
            }
            yield curves("The best miss so far, in tolerances", "Candidates tried", {"best": best})
        if self.complete and any(map(is_cell, self.settings)):
            name = f"{self.experiment.definition.name} tuned.xlsx"
            yield Download(name, tables_of(self.experiment.definition).files(name, self._tables)[name])
        fresh = len(self.confirmation.outcomes) if self.confirmation else 0
        yield Text(
            f"The search tried {len(self.tried)} candidates on the same seeds. The best few, and their neighbours, "
            f"played off on a second set. The verdict rests on {fresh:,} games on a third.",
            "note",
        )


def _within(setting: Setting, value: Value) -> Value:
    """The value, or the nearer end of a range that has been narrowed past it."""
    if isinstance(value, bool | str):
        return value
    return setting.checked(setting.low if value is None else min(max(value, setting.low), setting.high))


def _neighbours(candidate: Candidate, moving: Sequence[Setting]) -> list[Candidate]:
    """The candidate with one number moved one step, which a coarse search may have jumped over."""
    return [
        candidate | {one.name: one.checked(value)}
        for one in moving
        if one.high > one.low
        for step in (-one.step, one.step)
        if one.low <= (value := round(float(candidate[one.name]) + step, 9)) <= one.high
    ]


def _suggest(trial: Any, setting: Setting) -> Value:
    if isinstance(setting.default, bool | str):
        return setting.checked(
            trial.suggest_categorical(setting.name, [setting.default, *setting.alternatives])
        )
    stop = trial.suggest_int(setting.name, 0, int((setting.high - setting.low) / setting.step + 1e-9))
    return setting.checked(round(setting.low + stop * setting.step, 9))


def narrowed(setting: Setting, span: tuple[float, float] | None) -> Setting:
    if span is None:
        return setting
    is_range = isinstance(span, tuple | list) and len(span) == 2 and span[0] != span[1]
    if not is_range or setting.high <= setting.low:
        raise HomegamesError(
            f"Narrow a numeric setting with (low, high); {setting.name} cannot take {span!r}."
        )
    low, high = sorted(float(setting.checked(end)) for end in span)
    return replace(setting, low=low, high=high)


def checked_targets(targets: object) -> Mapping[Any, tuple[float, float]]:
    if (
        not isinstance(targets, Mapping)
        or not targets
        or not all(isinstance(one, tuple | list) and len(one) == 2 for one in targets.values())
    ):
        raise HomegamesError(
            'Give targets as {measure: (goal, tolerance)}, such as {"seat_advantage": (0, 0.02)}.'
        )
    return targets
