"""A game set up to be measured, and the questions that can be put to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from ..catalogue import find_game
from ..engine import Bot, Definition, HomegamesError
from ..engine.chance import scramble
from ..engine.playing import bot_name, random_bot
from .arguments import Data, as_list, checked_bots, checked_count, experiment_of, seated_bots
from .claims import STATED, Claim, Side, Verdict, other_cases
from .comparisons import AFTER, BEFORE, Comparison, Ranking, Sweep, sweep_values
from .denial import NO_OPTIONS, Denial, denial_trial, find_options, options_in
from .experiment import Experiment
from .job import Job, Trial
from .measures import Metric, Reading, find_metric, metrics_for
from .report import Report, costly_trials
from .tournament import Tournament, tournament_trial
from .tuning import Tuning, checked_targets, narrowed
from .variations import alternatives, difference, setting_of, varied
from .workers import Workers

COMPARED = (
    "first_seat", "seat_advantage", "rounds", "capped", "score", "lead_changes", "halfway_leader_wins", "gini",
)  # fmt: skip


class Study:
    """A game, its table of bots and its seeds. Each method plays games and returns findings.

    `games` is how many each case of a question gets. `bots` has one for each seat, and defaults to `sensible`
    in all of `players` seats. `jobs`, `scheduler` and `watch` are as for `hg.simulate`.
    """

    def __init__(
        self,
        game: str | Definition,
        bots: Sequence[str | Bot] | None = None,
        games: int = 400,
        seed: int = 0,
        *,
        players: int | None = None,
        settings: Mapping[str, object] | None = None,
        data: Data = None,
        jobs: int | None = None,
        scheduler: str | None = None,
        watch: Callable[[Job], None] | None = None,
    ) -> None:
        seated = seated_bots(find_game(game), bots, players)
        self._base = experiment_of(game, seated, seed, settings, data)
        self._games = checked_count(games, "games")
        self._workers, self._watch = Workers(jobs, scheduler), watch
        self._metrics = metrics_for(self.definition, self.bots)

    @property
    def definition(self) -> Definition:
        return self._base.configuration.definition

    @property
    def bots(self) -> list[str]:
        """The name of the bot in each seat."""
        return [bot_name(bot) for bot in self._base.bots]

    @property
    def measures(self) -> dict[str, str]:
        """What can be compared, swept, claimed and tuned: each name with its meaning."""
        return {name: metric.title for name, metric in self._metrics.items()}

    @property
    def options(self) -> list[str]:
        """What a bot can be denied."""
        return list(options_in(self._base))

    def report(self, costly: bool | str | Sequence[str] = False) -> Report:
        """The twelve metrics. `costly` is True, or names some of the five slow ones."""
        base = self._base
        trial = alike = Trial({"": replace(base, detail=True)}, self._games)
        if base.block_size > 1:
            alike = Trial({"": replace(base, bots=base.bots[-1:] * len(base.bots))}, self._games)
        more = costly_trials(base, costly, self._games)
        report = Report(self._job(), base, trial, alike, more)
        return report.job.answer(report, *dict.fromkeys([trial, alike]), *more.values())

    def compare(
        self,
        variant: Definition | Mapping[str, object] | None = None,
        measures: Sequence[str | Reading] | None = None,
        *,
        data: Data = None,
    ) -> Comparison:
        """This game beside a variant, other settings (a dict) or other tables, on the same seeds."""
        if not isinstance(variant, Definition | Mapping | None) or not (variant or data):
            raise HomegamesError(
                'Give something to compare with: a variant, settings such as {"name": 3}, or data=.'
            )
        bots = dict.fromkeys(self.bots)
        usual = [*COMPARED, *(f"edge:{bot}" for bot in bots if len(bots) > 1)]
        metrics = [self._metric(one) for one in as_list(measures or usual)]
        before = varied(self._base, metrics)
        if isinstance(variant, Definition):
            after = varied(self._base, metrics, definition=variant, data=data)
            after = replace(after, control=before.configuration)
        else:
            after = varied(self._base, metrics, variant, data=data)
        if not (change := difference(before, after)):
            raise HomegamesError(
                "That is the game under study. Change something, to have two versions to compare."
            )
        trial = Trial({BEFORE: before, AFTER: after}, self._games)
        job = self._job()
        return job.answer(Comparison(job, self._base, trial, metrics, change), trial)

    def sweep(
        self,
        settings: str | Sequence[str] | Mapping[str, Iterable[object] | None],
        measure: str | Reading = "rounds",
    ) -> Sweep:
        """A measure over one setting or two. Name them, or give a dict of the values to try."""
        wanted = _by_name(settings)
        if len(wanted) not in (1, 2):
            raise HomegamesError(f"Sweep one setting or two, not {len(wanted)}.")
        axes = [sweep_values(setting_of(self._base, name), values) for name, values in wanted.items()]
        metric = self._metric(measure)
        arms = {at: varied(self._base, [metric], dict(zip(wanted, at, strict=True))) for at in product(*axes)}
        trial = Trial(arms, self._games)
        job = self._job()
        return job.answer(Sweep(job, self._base, trial, metric, list(wanted)), trial)

    def rank(self, measure: str | Reading = "rounds", settings: Sequence[str] | None = None) -> Ranking:
        """Which settings move a measure most. By default, all of them are tried."""
        metric = self._metric(measure)
        others = alternatives(self._base, as_list(settings or self.definition.settings))
        if not others:
            raise HomegamesError(f"{self.definition.title} has no settings to rank.")
        arms: dict[Any, Experiment] = {BEFORE: varied(self._base, [metric])}
        arms |= {(name, value): varied(self._base, [metric], {name: value}) for name, value in others}
        trial = Trial(arms, self._games)
        job = self._job()
        return job.answer(Ranking(job, self._base, trial, metric), trial)

    def deny(self, options: str | Sequence[str] | None = None) -> Denial:
        """What the study's first bot loses without each of these `.options`. By default, all are tried."""
        trial = denial_trial(self._base, find_options(self._base, options), self._games)
        if not trial.arms:
            raise HomegamesError(NO_OPTIONS if options is None else "Name at least one option to deny.")
        job = self._job()
        return job.answer(Denial(job, self._base, trial), trial)

    def tournament(self, strategies: Sequence[str | Bot] | None = None) -> Tournament:
        """Each strategy in one seat at a table of each other. By default, the game's own and `random`."""
        bots = (
            [*self.definition.bots.values(), random_bot]
            if strategies is None
            else checked_bots(self.definition, strategies)
        )
        trial = tournament_trial(self._base, bots, self._games)
        job = self._job()
        return job.answer(Tournament(job, self._base, trial), trial)

    def claim(
        self,
        measure: str | Reading,
        *,
        margin: float,
        above: float | None = None,
        below: float | None = None,
        near: float | None = None,
        rulings: bool | Sequence[str] = True,
        players: bool | Sequence[int] = True,
        strengths: Sequence[str | Bot] = ("random",),
    ) -> Verdict:
        """Test that a measure is `above`, `below` or `near` a threshold; `margin` is the least gap that matters.

        It is then tested again with one thing varied at a time: each swing ruling, each other player count,
        and each of `strengths` in place of the bot in the last seat, wherever that bot sits.
        """
        sides: dict[Side, float | None] = {"above": above, "below": below, "near": near}
        given = [(side, threshold) for side, threshold in sides.items() if threshold is not None]
        if len(given) != 1:
            raise HomegamesError("Give one threshold: above=, below= or near=.")
        claim = Claim(self._metric(measure), *given[0], margin)
        trial = Trial({STATED: varied(self._base, [claim.metric])}, self._games)
        grid = Trial(other_cases(self._base, claim.metric, rulings, players, strengths), self._games)
        job = self._job()
        return job.answer(Verdict(job, self._base, claim, trial, grid), trial, grid)

    def tune(
        self,
        targets: Mapping[Any, tuple[float, float]],
        settings: str | Sequence[str] | Mapping[str, tuple[float, float] | None],
        *,
        trials: int = 25,
        most_games: int = 20_000,
    ) -> Tuning:
        """Move `settings` until each measure is within (goal, tolerance), and confirm that on fresh seeds.

        A dict of settings narrows their ranges. `most_games` limits the confirmation.
        """
        goals = [
            Claim(self._metric(measure), "near", *goal) for measure, goal in checked_targets(targets).items()
        ]
        ranges = _by_name(settings)
        if not ranges:
            raise HomegamesError("Name at least one setting that may move.")
        moving = [narrowed(setting_of(self._base, name), span) for name, span in ranges.items()]

        def make(candidate: Mapping[str, object], seeds: int) -> Experiment:
            experiment = varied(self._base, [one.metric for one in goals], candidate)
            return replace(experiment, seed=scramble(self._base.seed, seeds + 1))

        tuning = Tuning(self._job(), self._base, goals)
        tuning.search(
            make, moving, checked_count(trials, "trials"), self._games, checked_count(most_games, "games")
        )
        return tuning

    def _job(self) -> Job:
        return Job(self._workers, self._watch)

    def _metric(self, measure: str | Reading) -> Metric:
        return find_metric(self._metrics, measure)

    def __repr__(self) -> str:
        return f"<Study of {self.definition.title}: {', '.join(self.bots)}, {self._games:,} games a case>"


def _by_name(settings: str | Sequence[str] | Mapping[str, Any]) -> dict[str, Any]:
    """Settings that are only named get None, which stands for their whole range."""
    return dict(settings) if isinstance(settings, Mapping) else dict.fromkeys(as_list(settings))
