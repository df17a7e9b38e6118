"""A claim about a game, its verdict, and whether that survives other rulings, player counts and bots."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import isfinite
from numbers import Real
from typing import Literal

from ..engine import Bot, HomegamesError
from ..engine.playing import bot_name
from ..plots.estimates import intervals
from . import statistics
from .arguments import as_list, checked_bots, checked_count
from .experiment import Experiment
from .findings import Findings, Row, estimate_in
from .job import Trial
from .measures import Metric
from .pages import Grid, Part, Text
from .statistics import Estimate
from .variations import alternatives, resized, setting_of, varied

STATED = "as stated"
RULING, PLAYERS, BOTS = "Ruling", "Players", "Bots"  # What may be varied.

Side = Literal["above", "below", "near"]


@dataclass(frozen=True)
class Claim:
    """`margin` is the smallest difference from the threshold that anyone would care about."""

    metric: Metric
    side: Side
    threshold: float
    margin: float

    def __post_init__(self) -> None:
        for number in (self.threshold, self.margin):
            if not isinstance(number, Real) or not isfinite(number):
                raise HomegamesError(f"A threshold and a margin are numbers, not {number!r}.")
        if self.margin <= 0:
            raise HomegamesError(
                "The margin must be above 0: it is the smallest difference that would matter."
            )
        if self.metric.kind != "number" and max(abs(self.threshold), self.margin) > 1:
            raise HomegamesError(f"{self.metric.name} is a share, so write 2 points as 0.02.")

    def _excess(self, estimate: Estimate) -> Estimate:
        """How far it lies beyond the threshold, on the claim's side."""
        return estimate.shifted(-self.threshold).scaled(-1 if self.side == "below" else 1)

    def verdict(self, estimate: Estimate) -> str:
        if not estimate.known:
            return "inconclusive"
        value, low, high = self._excess(estimate)
        if self.side == "near":
            supported = -self.margin <= low and high <= self.margin
            refuted = low > self.margin or high < -self.margin
        else:
            supported = low > 0 and value >= self.margin
            refuted = high < self.margin
        return "supported" if supported else "refuted" if refuted else "inconclusive"

    def verdict_text(self, estimate: Estimate) -> str:
        """The verdict, to begin a sentence. It says so where an effect is clear, and yet falls short."""
        verdict = self.verdict(estimate)
        if self.side == "near" or verdict == "supported" or not self._excess(estimate).low > 0:
            return verdict.capitalize()
        return f"{verdict.capitalize()}: real, but {'perhaps ' * (verdict != 'refuted')}too small to matter"

    @property
    def margin_text(self) -> str:
        return f"{self.margin:g}" if self.metric.kind == "number" else f"{100 * self.margin:g} points"

    def __str__(self) -> str:
        side = f"within {self.margin_text} of" if self.side == "near" else self.side
        return f"{self.metric.phrase} is {side} {self.metric.text(self.threshold)}"


def other_cases(
    base: Experiment,
    metric: Metric,
    rulings: bool | Sequence[str],
    players: bool | Sequence[int],
    strengths: Sequence[str | Bot],
) -> dict[tuple[str, str], Experiment]:
    """The experiment with one thing varied at a time. True stands for every swing ruling, or every player count."""
    bots, definition = base.bots, base.configuration.definition
    swings = [name for name, one in definition.settings.items() if one.swing]
    cases = {
        (f"{RULING} {setting_of(base, name).rule}", f"{name} = {value}"): varied(
            base, [metric], {name: value}
        )
        for name, value in alternatives(base, swings if rulings is True else as_list(rulings or ()))
    }
    seat = int(metric.name.partition(":")[2]) if metric.name.startswith(("seat:", "lead:")) else 1
    for given in (() if base.start else definition.players) if players is True else as_list(players or ()):
        if (count := checked_count(given, "players")) != len(bots) and count >= seat:
            cases[PLAYERS, f"{count} players"] = varied(base, [metric], bots=resized(bots, count))
    for other in checked_bots(definition, as_list(strengths), base.objective):
        if other not in bots:
            seated = tuple(other if bot == bots[-1] else bot for bot in bots)
            cases[BOTS, f"{bot_name(other)} for {bot_name(bots[-1])}"] = varied(base, [metric], bots=seated)
    return cases


@dataclass(repr=False)
class Verdict(Findings):
    claim: Claim
    trial: Trial
    grid: Trial  # Its arms are (what is varied, how).

    @property
    def title(self) -> str:
        return f"the claim that {self.claim}"

    @property
    def estimate(self) -> Estimate:
        return self.claim.metric.estimate(self.trial.blocks(STATED))

    @property
    def verdict(self) -> str:
        """One word: supported, refuted or inconclusive."""
        return self.claim.verdict(self.estimate)

    def rows(self) -> list[Row]:
        level = statistics.widened(statistics.LEVEL, len(self.grid.arms))
        estimates = {("", STATED): self.estimate}
        estimates |= {arm: self.claim.metric.estimate(self.grid.blocks(arm), level) for arm in self.grid.arms}
        return [
            {"varied": what, "case": case, **one._asdict(), "verdict": self.claim.verdict(one)}
            for (what, case), one in estimates.items()
        ]

    @property
    def headline(self) -> str:
        claim, estimate = self.claim, self.estimate
        sentence = f"{claim.verdict_text(estimate)}. It measures {claim.metric.words(estimate)}."
        others = [row["verdict"] for row in self.rows()[1:]]
        if not others or not self.grid.outcomes:
            return sentence
        counts = ", ".join(f"{others.count(one)} {one}" for one in ("supported", "refuted", "inconclusive"))
        return f"{sentence} In {len(others)} other cases: {counts}."

    def body(self) -> Iterator[Part]:
        claim, rows = self.claim, self.rows()
        estimates = {row["case"]: estimate_in(row) for row in rows}
        lit, percent = [row["verdict"] == "supported" for row in rows], claim.metric.kind != "number"
        margin = claim.margin if claim.side == "near" else 0
        yield intervals(
            claim.metric.title, estimates, mark=claim.threshold, margin=margin, percent=percent, lit=lit
        )
        cells = [
            [row["varied"], row["case"], claim.metric.words(estimates[row["case"]]), row["verdict"]]
            for row in rows
        ]
        if self.grid.arms:
            yield Grid(["Varied", "Case", "Measured", "Verdict"], cells)
        rule = (
            f"Supported: the whole interval is in the shade, within {claim.margin_text} of the threshold. "
            "Refuted: none of it is."
            if claim.side == "near"
            else f"Supported: the whole interval is {claim.side} the threshold, and the estimate is so by "
            f"{claim.margin_text} or more. Refuted: the whole interval falls short of that margin."
        )
        widened = " The other cases' intervals are widened so that all of them hold together."
        yield Text(rule + widened * bool(self.grid.arms), "note")
