"""Where a series is likely to go, as things are and with one thing changed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from statistics import fmean, quantiles

from ..engine import Definition, Game, Holder, HomegamesError, Measure
from ..engine.errors import unknown
from ..engine.journal import Reading, known_to
from ..engine.wording import capitalised, titled
from ..plots.estimates import fans
from ..plots.layout import Figure
from .experiment import SCORE, Experiment, Outcome
from .findings import Findings, Row
from .job import Job, Trial
from .measures import NUMBER, Metric
from .pages import Grid, Part, Text
from .what_ifs import WhatIf, changed

AS_IT_IS = "as it is"
PERCENTILES = {"low": 10, "lower_quarter": 25, "median": 50, "upper_quarter": 75, "high": 90}


def find_series(definition: Definition, name: str) -> Measure:
    """One of the game's series, by its own name or its field's; or else a number in its state."""
    numbers = [
        one.name for one in fields(definition.state) if one.init and one.type in (int, float, "int", "float")
    ]
    known = {one: Measure(one, attrgetter(one)) for one in numbers if one not in ("round", "first")}
    known |= {one.field: one for one in definition.measures if one.field}
    known |= {one.name: one for one in definition.measures}
    if not isinstance(name, str) or name not in known:
        raise HomegamesError(unknown("series", name, [one.name for one in definition.measures] or known))
    return known[name]


@dataclass(frozen=True)
class Following:
    """One holder's values by round; or else the mean of the players', or of whoever has any."""

    series: str
    holder: Holder | None

    def among(self, readings: Iterable[Reading]) -> dict[int, float]:
        rounds: dict[int, dict[Holder, float]] = defaultdict(dict)
        for reading in (one for one in readings if one.measure == self.series):
            rounds[reading.round][reading.holder] = reading.value
        return {
            number: fmean(self._followed(values))
            for number, values in rounds.items()
            if self._followed(values)
        }

    def _followed(self, values: dict[Holder, float]) -> list[float]:
        if self.holder is not None:
            return [values[self.holder]] if self.holder in values else []
        return [value for holder, value in values.items() if isinstance(holder, int)] or [*values.values()]

    def __call__(self, game: Game) -> dict[int, float]:
        return self.among(game.all_readings())


def forecast_of(
    job: Job,
    base: Experiment,
    games: int,
    series: str,
    what_if: WhatIf | None,
    at: int | None,
    holder: Holder | None,
) -> Forecast:
    """Its games are still to be played."""
    measure, viewer = find_series(base.definition, series), base.start.viewer if base.start else None
    now = base.start.game if base.start else Game(base.configuration, 0)
    holders = [reading.holder for reading in measure.readings(now.view(None), 0)]
    if holder is None and viewer in holders:
        holder = viewer
    if holder is not None and holder not in holders:
        raise HomegamesError(unknown(f"holder of {measure.name}", holder, map(repr, holders)))
    if measure.private and viewer not in (None, holder) and not isinstance(holder, str):
        raise HomegamesError(
            f"Each player's {measure.name} is their own secret, so only they can have it forecast."
        )
    arms = {AS_IT_IS: base}
    if what_if is not None:
        after, words = changed(base, what_if, at)
        arms[f"if {words}"] = after
    following, extra = Following(measure.name, holder), (measure,) * (measure not in base.definition.measures)
    trial = Trial(
        {case: replace(arm, detail=True, series=extra, probe=following) for case, arm in arms.items()}, games
    )
    return Forecast(job, base, trial, measure, following)


def _at(number: int, outcome: Outcome) -> float | None:
    """A game that is over keeps its last value."""
    values = outcome.counts or {}
    return values.get(min(number, max(values))) if values else None


@dataclass(repr=False)
class Forecast(Findings):
    trial: Trial
    measure: Measure
    following: Following

    columns = ("case", "round", *PERCENTILES, "mean", "still_playing")

    @property
    def subject(self) -> str:
        name, holder = self.measure.title or titled(self.measure.name), self.following.holder
        if isinstance(holder, int):
            start = self.experiment.start
            holder = start.game.names[holder] if start else f"Player {holder + 1}"
        return name if holder is None else f"{name}: {holder}"

    @property
    def title(self) -> str:
        return f"a forecast of {self.measure.name}" + "".join(
            f", {case}" for case in list(self.trial.arms)[1:]
        )

    def _games(self, case: str) -> list[Outcome]:
        return [one for block in self.trial.blocks(case) for one in block if one.counts and not one.error]

    def rows(self) -> list[Row]:
        """`low` and `high` hold four games in five. The rounds run until nine games in ten are over."""
        games = {case: self._games(case) for case in self.trial.arms}
        if min(map(len, games.values())) < 2:
            return []
        first = self.experiment.start.game.round if self.experiment.start else 0
        last = max(sorted(one.rounds for one in each)[9 * len(each) // 10] for each in games.values())
        rows = []
        for case, number in ((case, number) for case in games for number in range(first, last + 1)):
            if len(values := [value for one in games[case] if (value := _at(number, one)) is not None]) > 1:
                cuts = quantiles(values, n=20, method="inclusive")
                spread = {name: cuts[part // 5 - 1] for name, part in PERCENTILES.items()}
                playing = fmean(one.rounds >= number for one in games[case])
                rows.append(
                    {"case": case, "round": number, **spread, "mean": fmean(values), "still_playing": playing}
                )
        return rows

    def _metrics(self) -> list[Metric]:
        """The series at the end, and how the seats fare: the viewer's, or else all."""
        start = self.experiment.start
        seats = range(len(self.experiment.bots)) if start else ()
        seats = [start.viewer] if start and isinstance(start.viewer, int) else seats  # type: ignore[assignment]
        metrics = [Metric("", f"{self.subject} at the end, on average", lambda one: _at(one.rounds, one))]
        return metrics + [self._fortune(seat, start.game.names[seat]) for seat in seats if start]

    def _fortune(self, seat: int, name: str) -> Metric:
        if self.experiment.objective == SCORE:
            return Metric("", f"{name} scores", lambda one: one.result.scores[seat])
        return Metric("", f"{name} wins", lambda one: one.result.share(seat), "share")

    @property
    def headline(self) -> str:
        if not (ends := {row["case"]: row for row in self.rows()}):
            return "Not known yet."
        usual, *others = (
            "{}, and from {} to {} in four games of five.".format(
                *(NUMBER.text(row[key]) for key in ("median", "low", "high"))
            )
            for row in ends.values()
        )
        sentence = f"It typically ends at {usual}"
        for case, words in zip(list(ends)[1:], others, strict=True):
            old, new = ([(one.result, one.counts) for one in self._games(arm)] for arm in (AS_IT_IS, case))
            same = old == new
            unmoved = f"{capitalised(case)}, every game goes just as before: it may count only in the set-up."
            sentence += f" {unmoved}" if same else f" {capitalised(case)}: {words}"
        return sentence

    def chart(self) -> Figure:
        start, cases = self.experiment.start, defaultdict[str, dict[int, list[float]]](dict)
        for row in self.rows():
            cases[capitalised(row["case"])][row["round"]] = [row[name] for name in PERCENTILES]
        past = self.following.among(known_to(start.viewer, start.game.journal.readings)) if start else {}
        return fans(self.subject, titled(self.experiment.definition.round_name), cases, past)

    def comparison(self) -> Grid:
        blocks = [self.trial.blocks(case) for case in self.trial.arms]
        cells = [
            [
                metric.title,
                *(metric.words(metric.estimate(each)) for each in blocks),
                *(metric.words(metric.change(blocks[0], each), change=True) for each in blocks[1:]),
            ]
            for metric in self._metrics()
        ]
        return Grid(
            ["", *(capitalised(case) for case in self.trial.arms), *["Change"] * (len(blocks) > 1)],
            cells,
        )

    def body(self) -> Iterator[Part]:
        if self.rows():
            yield self.chart()
            yield self.comparison()
            yield Text(
                "The line is the middle game. Half the games lie in the darker band, and four in five in the lighter. "
                "A game that is over keeps its last value."
                + " Where each player has a value, this is their mean."
                * (self.following.holder is None),
                "note",
            )
