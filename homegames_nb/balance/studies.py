"""A game set up to be measured, and the questions that can be put to it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from os import PathLike
from typing import Any, TypeVar

from ..bots import best_bot, find_bot
from ..catalogue import find_game
from ..engine import Bot, Definition, HomegamesError
from ..engine.chance import scramble
from ..engine.definition import Tables
from ..engine.playing import bot_name, random_bot
from ..engine.set_up import checked_seed, configure
from ..engine.settings import Setting, setting_named
from .claims import STATED, Claim, Side, Verdict
from .comparisons import AFTER, BEFORE, Comparison, Ranking, Sweep, changes_text, sweep_values
from .denial import Denial, denial_trial, find_options, options_in
from .experiment import Experiment
from .findings import Findings
from .job import Job, Trial, checked_count
from .measures import Metric, Value, find_metric, metrics_for
from .report import Report, costly_trials
from .simulation import checked_bots
from .tournament import Tournament, tournament_trial
from .tuning import Tuning, checked_targets
from .workers import Workers

F = TypeVar("F", bound=Findings)

COMPARED = (
    "first_seat",
    "seat_advantage",
    "rounds",
    "capped",
    "score",
    "lead_changes",
    "halfway_leader_wins",
    "gini",
)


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
        data: str | PathLike[str] | Tables | None = None,
        jobs: int | None = None,
        scheduler: str | None = None,
        watch: Callable[[Job], None] | None = None,
    ) -> None:
        self.definition = definition = find_game(game)
        seated = None if bots is None else checked_bots(definition, bots)
        if seated is not None and players not in (None, len(seated)):
            raise HomegamesError(
                f"There are {len(seated)} bots for {players} players. Give one for each seat."
            )
        configuration = configure(definition, players if seated is None else len(seated), settings, data)
        seated = seated or (find_bot(definition, best_bot(definition)),) * configuration.players
        self.games = checked_count(games, "games")
        self._base = Experiment(configuration, seated, checked_seed(seed))
        self._workers, self._watch = Workers(jobs, scheduler), watch
        self.metrics = metrics_for(definition, [bot_name(bot) for bot in seated])

    @property
    def measures(self) -> dict[str, str]:
        """What can be compared, swept, claimed and tuned: each name with its meaning."""
        return {name: metric.title for name, metric in self.metrics.items()}

    @property
    def options(self) -> list[str]:
        """What a bot can be denied."""
        return list(options_in(self._base))

    def report(self, costly: bool | str | Sequence[str] = False) -> Report:
        """The twelve metrics. `costly` is True, or names some of the five slow ones."""
        base = self._base
        trial = alike = Trial({"": replace(base, detail=True)}, self.games)
        if base.block_size > 1:
            alike = Trial({"": replace(base, bots=base.bots[-1:] * len(base.bots))}, self.games)
        more = costly_trials(base, costly, self.games)
        report = Report(self._job(), base, trial, alike, more)
        return self._run(report, *dict.fromkeys([trial, alike]), *more.values())

    def compare(
        self,
        variant: Definition | Mapping[str, object] | None = None,
        measures: Sequence[str | Value] | None = None,
        *,
        data: str | PathLike[str] | Tables | None = None,
    ) -> Comparison:
        """This game beside a variant, other settings (a dict) or other tables, on the same seeds."""
        if not isinstance(variant, Definition | Mapping | None) or not (variant or data):
            raise HomegamesError(
                'Give something to compare with: a variant, settings such as {"name": 3}, or data=.'
            )
        bots = dict.fromkeys(map(bot_name, self._base.bots))
        usual = [*COMPARED, *(f"edge:{bot}" for bot in bots if len(bots) > 1)]
        metrics = [self._metric(one) for one in _listed(measures or usual)]
        if isinstance(variant, Definition):
            after, change = self._arm(metrics, definition=variant, data=data), f"the variant {variant.name}"
        else:
            after, change = (
                self._arm(metrics, variant, data=data),
                changes_text(dict(variant or {})) or "the edited tables",
            )
        trial = Trial({BEFORE: self._arm(metrics), AFTER: after}, self.games)
        return self._run(Comparison(self._job(), self._base, trial, metrics, change), trial)

    def sweep(
        self,
        settings: str | Sequence[str] | Mapping[str, Iterable[object] | None],
        measure: str | Value = "rounds",
    ) -> Sweep:
        """A measure over one setting or two. Name them, or give a dict of the values to try."""
        wanted = dict(settings) if isinstance(settings, Mapping) else dict.fromkeys(_listed(settings))
        if len(wanted) not in (1, 2):
            raise HomegamesError(f"Sweep one setting or two, not {len(wanted)}.")
        axes = []
        for name, values in wanted.items():
            if values is not None and (isinstance(values, str) or not isinstance(values, Iterable)):
                raise HomegamesError(f"Give a list of values for {name}, not {values!r}.")
            setting = self._setting(name)
            axes.append(
                [setting.checked(value) for value in (() if values is None else values)]
                or sweep_values(setting)
            )
        metric = self._metric(measure)
        trial = Trial(
            {at: self._arm([metric], dict(zip(wanted, at, strict=True))) for at in product(*axes)}, self.games
        )
        return self._run(Sweep(self._job(), self._base, trial, metric, list(wanted)), trial)

    def rank(self, measure: str | Value = "rounds", settings: Sequence[str] | None = None) -> Ranking:
        """Which settings move a measure most. By default, all of them are tried."""
        metric = self._metric(measure)
        others = self._alternatives(map(self._setting, _listed(settings or list(self.definition.settings))))
        if not others:
            raise HomegamesError(f"{self.definition.title} has no settings to rank.")
        arms: dict[Any, Experiment] = {BEFORE: self._arm([metric])}
        trial = Trial(
            arms | {(name, value): self._arm([metric], {name: value}) for name, value in others}, self.games
        )
        return self._run(Ranking(self._job(), self._base, trial, metric), trial)

    def deny(self, options: str | Sequence[str] | None = None) -> Denial:
        """What the study's first bot loses without each of these `.options`. By default, all are tried."""
        trial = denial_trial(self._base, find_options(self._base, options), self.games)
        return self._run(Denial(self._job(), self._base, trial), trial)

    def tournament(self, strategies: Sequence[str | Bot] | None = None) -> Tournament:
        """Each strategy in one seat at a table of each other. By default, the game's own and `random`."""
        bots = (
            [*self.definition.bots.values(), random_bot]
            if strategies is None
            else checked_bots(self.definition, strategies)
        )
        trial = tournament_trial(self._base, bots, self.games)
        return self._run(Tournament(self._job(), self._base, trial), trial)

    def claim(
        self,
        measure: str | Value,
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
        trial = Trial({STATED: self._arm([claim.metric])}, self.games)
        grid = Trial(self._other_cases(claim.metric, rulings, players, strengths), self.games)
        return self._run(Verdict(self._job(), self._base, claim, trial, grid), trial, grid)

    def _other_cases(
        self,
        metric: Metric,
        rulings: bool | Sequence[str],
        players: bool | Sequence[int],
        strengths: Sequence[str | Bot],
    ) -> dict[tuple[str, str], Experiment]:
        bots, definition = self._base.bots, self.definition
        swings = (
            [name for name, one in definition.settings.items() if one.swing]
            if rulings is True
            else rulings or ()
        )
        cases = {
            (f"Ruling {self._setting(name).rule}", f"{name} = {value}"): self._arm([metric], {name: value})
            for name, value in self._alternatives(map(self._setting, _listed(swings)))
        }
        seat = int(metric.name.removeprefix("seat:")) if metric.name.startswith("seat:") else 1
        for count in definition.players if players is True else _listed(players or ()):
            if count != len(bots) and not (isinstance(count, int) and count < seat):
                cases["Players", f"{count} players"] = self._arm(
                    [metric], bots=(bots + bots[-1:] * count)[:count]
                )
        for other in checked_bots(definition, _listed(strengths)):
            if other not in bots:
                seated = tuple(other if bot == bots[-1] else bot for bot in bots)
                cases["Bots", f"{bot_name(other)} for {bot_name(bots[-1])}"] = self._arm(
                    [metric], bots=seated
                )
        return cases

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
        ranges = dict(settings) if isinstance(settings, Mapping) else dict.fromkeys(_listed(settings))
        if not ranges:
            raise HomegamesError("Name at least one setting that may move.")
        moving = [_narrowed(self._setting(name), span) for name, span in ranges.items()]

        def make(candidate: Mapping[str, object], seeds: int) -> Experiment:
            return replace(
                self._arm([one.metric for one in goals], candidate), seed=scramble(self._base.seed, seeds + 1)
            )

        tuning = Tuning(self._job(), self._base, goals)
        tuning.job.findings = tuning
        tuning.search(
            make, moving, checked_count(trials, "trials"), self.games, checked_count(most_games, "games")
        )
        tuning.job.finish()
        return tuning

    def _job(self) -> Job:
        return Job(self._workers, self._watch)

    def _run(self, findings: F, *trials: Trial) -> F:
        findings.job.findings = findings
        findings.job.run(*trials)
        findings.job.finish()
        return findings

    def _metric(self, measure: str | Value) -> Metric:
        return find_metric(self.metrics, measure)

    def _setting(self, name: str) -> Setting:
        return setting_named(self.definition.settings_class, name)

    def _alternatives(self, settings: Iterable[Setting]) -> list[tuple[str, object]]:
        present = self._base.configuration.setting_values
        return [
            (one.name, value)
            for one in settings
            for value in replace(one, default=present[one.name]).alternatives
        ]

    def _arm(
        self,
        metrics: Sequence[Metric],
        settings: Mapping[str, object] | None = None,
        *,
        definition: Definition | None = None,
        data: str | PathLike[str] | Tables | None = None,
        bots: tuple[Bot, ...] | None = None,
    ) -> Experiment:
        """The study's own experiment with some things changed, keeping as much as these metrics need."""
        base, seated, rules = self._base.configuration, bots or self._base.bots, definition or self.definition
        defaults = self.definition.settings
        chosen = {
            name: value for name, value in base.setting_values.items() if value != defaults[name].default
        }
        tables = data or (base.tables if rules.tables is self.definition.tables else None)
        configuration = configure(rules, len(seated), {**chosen, **(settings or {})}, tables)
        return Experiment(configuration, seated, self._base.seed, any(metric.detail for metric in metrics))

    def __repr__(self) -> str:
        bots = ", ".join(map(bot_name, self._base.bots))
        return f"<Study of {self.definition.title}: {bots}, {self.games:,} games a case>"


def _listed(things: Any) -> list[Any]:
    """One thing may be given where a list is wanted."""
    return list(things) if isinstance(things, Iterable) and not isinstance(things, str) else [things]


def _narrowed(setting: Setting, span: tuple[float, float] | None) -> Setting:
    if span is None:
        return setting
    if (
        not isinstance(span, tuple | list)
        or len(span) != 2
        or not setting.high > setting.low
        or span[0] == span[1]
    ):
        raise HomegamesError(
            f"Narrow a numeric setting with (low, high); {setting.name} cannot take {span!r}."
        )
    low, high = sorted(float(setting.checked(end)) for end in span)
    return replace(setting, low=low, high=high)
