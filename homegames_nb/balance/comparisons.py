"""What changes when the rules do: two variants, a sweep over settings, and a ranking of the settings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from ..engine import HomegamesError
from ..engine.settings import Setting, Value
from ..engine.wording import counted, listed
from ..plots.estimates import curves, heat_map, intervals
from . import statistics
from .findings import Findings, Row, estimate_in
from .job import Trial
from .measures import Metric
from .pages import Grid, Part, Text
from .statistics import Estimate
from .variations import settings_text

BEFORE, AFTER = "before", "after"
SWEEP_POINTS = 5
CLEAR = "A change is called clear only if luck is unlikely to explain it, allowing for the number of things compared."


@dataclass(repr=False)
class Comparison(Findings):
    trial: Trial
    metrics: Sequence[Metric]
    change: str  # What was changed, in words.

    @property
    def title(self) -> str:
        return f"before and after {self.change}"

    def _sides(self, metric: Metric) -> dict[str, Estimate]:
        """Before and after, from the same games as the change."""
        before, after = metric.paired(self.trial.blocks(BEFORE), self.trial.blocks(AFTER))
        return {BEFORE: metric.estimate(before), AFTER: metric.estimate(after)}

    def rows(self) -> list[Row]:
        before, after = self.trial.blocks(BEFORE), self.trial.blocks(AFTER)
        clear = statistics.holm([partial(metric.change, before, after) for metric in self.metrics])
        return [
            {
                "measure": metric.name,
                **{arm: estimate.value for arm, estimate in self._sides(metric).items()},
                **metric.change(before, after)._asdict(),
                "clear": on,
            }
            for metric, on in zip(self.metrics, clear, strict=True)
        ]

    @property
    def headline(self) -> str:
        if self.failures:
            return f"No fair comparison can be made, since {counted(len(self.failures), 'game')} failed."
        if not self.trial.blocks(AFTER):
            return "Not known yet."
        changes = [
            f"{metric.phrase} from {metric.text(row['before'])} to {metric.text(row['after'])}"
            + " points" * (metric.kind == "edge")
            for metric, row in zip(self.metrics, self.rows(), strict=True)
            if row["clear"]
        ]
        return (
            f"It clearly moves {listed(changes)}."
            if changes
            else "No change is clear. The intervals say how large one could still be."
        )

    def body(self) -> Iterator[Part]:
        rows = [
            [
                metric.title,
                *map(metric.words, self._sides(metric).values()),
                metric.words(estimate_in(row), change=True),
                "clear" if row["clear"] else "",
            ]
            for metric, row in zip(self.metrics, self.rows(), strict=True)
        ]
        yield Grid(["", "Before", "After", "Change", ""], rows)
        yield Text(f"Both played the same seeds. {CLEAR}", "note")


def sweep_values(setting: Setting, wanted: Iterable[object] | None) -> list[Value]:
    """Those wanted; or every choice, or a few round values from one end of the range to the other."""
    if isinstance(wanted, str) or not isinstance(wanted, Iterable | None):
        raise HomegamesError(f"Give a list of values for {setting.name}, not {wanted!r}.")
    if wanted is not None and (values := [setting.checked(value) for value in wanted]):
        return values
    if isinstance(setting.default, bool | str):
        return [setting.default, *setting.alternatives]
    steps = round((setting.high - setting.low) / setting.step)
    stops = sorted({round(steps * place / (SWEEP_POINTS - 1)) for place in range(SWEEP_POINTS)})
    return [setting.checked(min(setting.high, round(setting.low + stop * setting.step, 9))) for stop in stops]


@dataclass(repr=False)
class Sweep(Findings):
    trial: Trial  # Its arms are tuples of values.
    metric: Metric
    names: Sequence[str]

    @property
    def title(self) -> str:
        return f"{self.metric.phrase} against {listed(self.names)}"

    def estimates(self) -> dict[tuple[Value, ...], Estimate]:
        return {values: self.metric.estimate(self.trial.blocks(values)) for values in self.trial.arms}

    def rows(self) -> list[Row]:
        return [
            {**dict(zip(self.names, at, strict=True)), **one._asdict()}
            for at, one in self.estimates().items()
        ]

    @property
    def headline(self) -> str:
        known = {values: one for values, one in self.estimates().items() if one.known}
        if not known:
            return "Not known yet."
        low, high = (
            f"{self.metric.words(known[values])} at {settings_text(dict(zip(self.names, values, strict=True)))}"
            for values in (pick(known, key=lambda values: known[values].value) for pick in (min, max))
        )
        return f"It runs from {low} to {high}."

    def body(self) -> Iterator[Part]:
        estimates, metric = self.estimates(), self.metric
        if len(self.names) == 1:
            line = {values[0]: one for values, one in estimates.items()}
            yield curves(metric.title, self.names[0], {metric.title: line}, percent=metric.kind != "number")
        else:
            cells = {
                (x, y): (one.value, metric.words(one).replace(" points", ""))
                for (x, y), one in estimates.items()
            }
            yield heat_map(metric.title, self.names[0], self.names[1], cells, centred=metric.kind == "edge")
        yield Grid(
            [*self.names, metric.title], [[*map(str, at), metric.words(one)] for at, one in estimates.items()]
        )


@dataclass(repr=False)
class Ranking(Findings):
    trial: Trial  # Its arms are BEFORE, and a (setting, value) for each alternative.
    metric: Metric

    @property
    def title(self) -> str:
        return f"which settings move {self.metric.phrase}"

    def rows(self) -> list[Row]:
        """For each setting, the alternative that moves the measure most."""
        before, arms = self.trial.blocks(BEFORE), [arm for arm in self.trial.arms if arm != BEFORE]
        changes = [partial(self.metric.change, before, self.trial.blocks(arm)) for arm in arms]
        rows = [
            {"setting": name, "set_to": value, **change(statistics.LEVEL)._asdict(), "clear": on}
            for (name, value), change, on in zip(arms, changes, statistics.holm(changes), strict=True)
        ]
        best: dict[str, Row] = {}
        for row in sorted(
            rows,
            key=lambda row: (not row["clear"], -abs(row["value"]) if estimate_in(row).known else 1),
        ):
            best.setdefault(row["setting"], row)
        return list(best.values())

    @property
    def headline(self) -> str:
        clear = [row["setting"] for row in self.rows() if row["clear"]]
        return (
            f"What clearly matters, most first: {listed(clear)}."
            if clear
            else "No setting clearly moves it yet."
        )

    def body(self) -> Iterator[Part]:
        rows = self.rows()
        changes = {f"{row['setting']} = {row['set_to']}": estimate_in(row) for row in rows}
        percent, lit = self.metric.kind != "number", [row["clear"] for row in rows]
        yield intervals(f"Change in {self.metric.phrase}", changes, mark=0, percent=percent, lit=lit)
        cells = [
            [name, self.metric.words(one, change=True), "clear" * on]
            for (name, one), on in zip(changes.items(), lit, strict=True)
        ]
        yield Grid(["Setting", "Change", ""], cells)
        yield Text(
            f"Each setting is moved alone, to the ends of its range, so a wide range counts for more. {CLEAR}",
            "note",
        )
