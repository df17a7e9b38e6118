"""A game set up to be measured, and the questions that can be put to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from ..engine import Bot, Definition, Holder, HomegamesError
from ..engine.chance import scramble
from ..engine.journal import Viewer
from ..engine.playing import bot_name, random_bot
from ..engine.wording import listed
from ..tables.addresses import numeric_cells
from .arguments import Data, Subject, as_list, checked_bots, checked_count, experiment_of, seated_bots
from .card_effects import WORTH, worth_metric
from .cards import Cards, CardTrial
from .claims import STATED, Claim, Side, Verdict, other_cases
from .comparisons import AFTER, BEFORE, Comparison, Ranking, Sweep, sweep_values
from .denial import NO_OPTIONS, Denial, denial_trial, find_options
from .experiment import WINS, Experiment
from .exploits import Exploits
from .forecast import Forecast, forecast_of
from .job import Job, Trial
from .learning import Learning
from .measures import Metric, Reading, find_metric, metrics_for
from .playtests import Playtests, bots_trial, playtests_in
from .report import Report, report_on
from .tournament import Tournament, tournament_trial
from .tuning import Tuning, checked_targets, narrowed
from .usage import Usage, options_in, usage_trial
from .variations import alternatives, difference, setting_of, varied
from .what_ifs import WhatIf, what_ifs
from .workers import Workers

COMPARED = (
    "first_seat", "seat_advantage", "rounds", "capped", "score", "lead_changes", "halfway_leader_wins", "gini",
)  # fmt: skip


class Study:
    """A game, its table of bots and its seeds. Each method plays games and returns findings.

    `games` is how many each case of a question gets. `bots` has one for each seat, and defaults to `sensible`
    in all of `players` seats. `objective` is "wins" or "score". The rest are as for `hg.simulate`.
    """

    def __init__(
        self,
        game: Subject,
        bots: Sequence[str | Bot] | None = None,
        games: int = 400,
        seed: int = 0,
        *,
        players: int | None = None,
        settings: Mapping[str, object] | None = None,
        data: Data = None,
        seat: Viewer = None,
        objective: str = WINS,
        jobs: int | None = None,
        scheduler: str | None = None,
        watch: Callable[[Job], None] | None = None,
    ) -> None:
        seated = seated_bots(game, bots, players)
        self._base = experiment_of(game, seated, seed, settings, data, seat=seat, objective=objective)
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
    def objective(self) -> str:
        return self._base.objective

    @property
    def measures(self) -> dict[str, str]:
        """What can be compared, swept, claimed and tuned: each name with its meaning."""
        return {name: metric.title for name, metric in self._metrics.items()}

    @property
    def options(self) -> list[str]:
        """What a bot can be denied."""
        return list(options_in(self._base))

    @property
    def cells(self) -> dict[str, str]:
        """The numbers in its tables, each of which goes wherever a setting does."""
        return numeric_cells(self._base.configuration.tables.rows)

    @property
    def what_ifs(self) -> list[str]:
        """The changes that a forecast takes by name."""
        return list(what_ifs(self._base.configuration))

    def report(self, costly: bool | str | Sequence[str] = False) -> Report:
        """What is most worth fixing, and the twelve metrics. `costly` is True, or names some of the slow parts."""
        return report_on(self._job(), self._base, self._games, costly)

    def usage(self) -> Usage:
        """How often each rule and option is offered, and how often it happens."""
        job, trial = self._job(), usage_trial(self._base, self._games)
        return job.answer(Usage(job, self._base, trial), trial)

    def exploits(self) -> Exploits:
        """Search for simple habits that beat a table of the study's first bot."""
        job = self._job()
        job.findings = exploits = Exploits(job, self._base, self._games)
        exploits.search()
        job.finish()
        return exploits

    def learn(self, start: str | Bot | None = None, *, habits: int = 6) -> Learning:
        """Stack up to so many habits on a bot: by default, the study's first."""
        (bot,) = self._base.bots[:1] if start is None else self._checked([start])
        job = self._job()
        job.findings = learning = Learning(job, self._base, bot)
        learning.search(self._games, checked_count(habits, "habits"))
        job.finish()
        return learning

    def cards(self, table: str | None = None, *, taken_at: str | None = None) -> Cards:
        """Which rows of a table are strong or weak. `taken_at` names the step at which a player gets one."""
        tables = list(self._base.configuration.tables.rows)
        if table is None and len(tables) != 1:
            raise HomegamesError(
                f"Name one of its tables: {listed(tables, 'or')}."
                if tables
                else f"{self.definition.title} has no tables."
            )
        job, trial = (
            self._job(),
            CardTrial(self._base, tables[0] if table is None else table, self._games, taken_at),
        )
        return job.answer(Cards(job, self._base, trial), trial)

    def forecast(
        self,
        series: str,
        what_if: WhatIf | None = None,
        *,
        at: int | None = None,
        holder: Holder | None = None,
    ) -> Forecast:
        """A fan chart of a series. `what_if` is one of `.what_ifs`, settings, a variant, or a shock for round `at`."""
        forecast = forecast_of(self._job(), self._base, self._games, series, what_if, at, holder)
        return forecast.job.answer(forecast, forecast.trial)

    def playtests(self, results: Any) -> Playtests:
        """People's results beside the bots'. Give a CSV file, a workbook or a room, or a list of them."""
        tests = playtests_in(results, self._base)
        job, trial = self._job(), bots_trial(self._base, tests, self._games)
        return job.answer(Playtests(job, self._base, tests, trial), trial)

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
        bots, gain = dict.fromkeys(self.bots), "edge" if self._base.objective == WINS else "score"
        usual = [*COMPARED, *(f"{gain}:{bot}" for bot in bots if len(bots) > 1)]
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
            [*self.definition.bots.values(), random_bot] if strategies is None else self._checked(strategies)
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
        if isinstance(measure, str) and measure.startswith(WORTH):
            return worth_metric(self._base, measure)
        return find_metric(self._metrics, measure)

    def _checked(self, bots: Sequence[str | Bot]) -> tuple[Bot, ...]:
        return checked_bots(self.definition, bots, self._base.objective)

    def __repr__(self) -> str:
        return f"<Study of {self.definition.title}: {', '.join(self.bots)}, {self._games:,} games a case>"


def _by_name(settings: str | Sequence[str] | Mapping[str, Any]) -> dict[str, Any]:
    """Settings that are only named get None, which stands for their whole range."""
    return dict(settings) if isinstance(settings, Mapping) else dict.fromkeys(as_list(settings))
