"""The numbers that can be compared, swept, claimed and tuned, each by name."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf, isfinite, sqrt
from statistics import fmean, pstdev
from typing import Literal

from ..engine import Bot, Definition, Game, HomegamesError
from ..engine.errors import unknown
from ..engine.explaining import explained
from . import statistics
from .experiment import Block, Detail, Flow, Outcome, Probe, outcome_of
from .statistics import LEVEL, NORMAL, UNKNOWN, Estimate

Reading = Callable[[Outcome], float | None]  # None where a game has no such number.

FRACTION, AMOUNT = (0, 1), (0, inf)  # Spans.


@dataclass(frozen=True)
class Metric:
    """The mean of a number over games. A "rate" is shown in percent, a "share" is of games or wins, and an
    "edge" is a share of the wins less the fair one, worded in points."""

    name: str
    title: str
    value: Reading
    kind: Literal["number", "rate", "share", "edge"] = "number"
    detail: bool = False  # Whether it needs the game's journal.
    span: tuple[float, float] = (-inf, inf)  # The values that a "number" or a "rate" can take.
    probe: Callable[[Sequence[Bot]], Probe] | None = (
        None  # For these bots, what it needs counted in each game.
    )

    @property
    def phrase(self) -> str:
        """The title, for the middle of a sentence."""
        return self.title[:1].lower() + self.title[1:]

    def by_block(self, blocks: Sequence[Block]) -> list[float | None]:
        each = (
            [v for one in block if not one.error and (v := self.value(one)) is not None] for block in blocks
        )
        return [sum(values) / len(values) if values else None for values in each]

    def estimate(self, blocks: Sequence[Block], level: float = LEVEL) -> Estimate:
        values = [value for value in self.by_block(blocks) if value is not None]
        if self.kind in ("number", "rate"):
            return statistics.mean(values, level).within(*self.span)
        fair = 1 / len(blocks[0][0].bots) if self.kind == "edge" and blocks else 0
        return statistics.share(values, level).shifted(-fair)

    def paired(self, before: Sequence[Block], after: Sequence[Block]) -> tuple[list[Block], list[Block]]:
        """The blocks of the seeds for which both versions have this number."""
        values = zip(self.by_block(before), self.by_block(after), strict=True)
        both = [place for place, pair in enumerate(values) if None not in pair]
        return [before[place] for place in both], [after[place] for place in both]

    def change(self, before: Sequence[Block], after: Sequence[Block], level: float = LEVEL) -> Estimate:
        """After less before, seed by seed."""
        pairs = zip(self.by_block(before), self.by_block(after), strict=True)
        gaps = [new - old for old, new in pairs if old is not None and new is not None]
        if self.kind in ("number", "rate"):
            widest = self.span[1] - self.span[0]
            return statistics.mean(gaps, level).within(-widest, widest)
        return statistics.mean(gaps, level, reach=1 / len(before[0]) if gaps else 0).within(-1, 1)

    def text(self, number: float, *, change: bool = False) -> str:
        if not isfinite(number):
            return "?"
        sign = "+" if change or (self.kind == "edge" and not isinstance(self, WorstSeat)) else ""
        if self.kind == "number":
            words = f"{number:{sign},.0f}" if abs(number) >= 100 else f"{round(number, 4):{sign}.3g}"
        else:
            words = f"{100 * number:{sign}.1f}" + ("%" if self.kind != "edge" and not change else "")
        is_zero = not any(digit in words for digit in "123456789")
        return words.lstrip("+-") if is_zero else words.replace("-", "−")

    def words(self, estimate: Estimate, *, change: bool = False) -> str:
        """A figure with its interval, such as "+3.1 points (-1.2 to +7.4)"."""
        if not estimate.known:
            return "not known yet"
        value, low, high = (self.text(number, change=change) for number in estimate)
        points = self.kind == "edge" or (self.kind != "number" and change)
        return f"{value}{' points' if points else ''} ({low} to {high})"


# These only put estimates into words.
SHARE = Metric("", "", lambda one: None, "share")
EDGE = Metric("", "", lambda one: None, "edge")
NUMBER = Metric("", "", lambda one: None)


class Unpaired(Metric):
    """A metric that is no mean, so that its change is bounded by the two intervals."""

    def paired(self, before: Sequence[Block], after: Sequence[Block]) -> tuple[list[Block], list[Block]]:
        return list(before), list(after)

    def change(self, before: Sequence[Block], after: Sequence[Block], level: float = LEVEL) -> Estimate:
        # Their widths add in quadrature.
        each = 2 * NORMAL.cdf(NORMAL.inv_cdf((1 + level) / 2) / sqrt(2)) - 1
        old, new = self.estimate(before, each), self.estimate(after, each)
        widest = 1 if self.kind == "edge" else inf
        return Estimate(new.value - old.value, new.low - old.high, new.high - old.low).within(-widest, widest)


@dataclass(frozen=True)
class Quantile(Unpaired):
    part: float = 0.5

    def estimate(self, blocks: Sequence[Block], level: float = LEVEL) -> Estimate:
        values = [
            v for block in blocks for one in block if not one.error and (v := self.value(one)) is not None
        ]
        return statistics.quantile(values, self.part, len(blocks), level).within(*self.span)


class WorstSeat(Unpaired):
    """The largest gap between a seat's win share and the fair one. Its interval holds for all seats at once."""

    def estimate(self, blocks: Sequence[Block], level: float = LEVEL) -> Estimate:
        if not blocks:
            return UNKNOWN
        seats = len(blocks[0][0].bots)
        each = statistics.widened(level, seats if seats > 2 else 1)
        edges = [seat_edge(place).estimate(blocks, each) for place in range(seats)]
        return Estimate(
            max(abs(edge.value) for edge in edges),
            max(max(edge.low, -edge.high, 0) for edge in edges),
            max(max(edge.high, -edge.low) for edge in edges),
        )


def if_won(value: Reading) -> Reading:
    """For a share of the wins that there were: a game that nobody won has no such number."""
    return lambda one: value(one) if one.result.winners else None


def seat_edge(place: int) -> Metric:
    value = if_won(lambda one: one.seat_share(place))
    return Metric(f"seat:{place + 1}", f"Edge of seat {place + 1} from the start", value, "edge")


def seat_lead(place: int) -> Metric:
    def value(outcome: Outcome) -> float:
        scores = outcome.result.scores
        return scores[(outcome.first + place) % len(scores)] - fmean(scores)

    return Metric(f"lead:{place + 1}", f"Score of seat {place + 1} from the start, less the mean", value)


def bot_share(bot: str) -> Reading:
    def value(outcome: Outcome) -> float | None:
        held = [outcome.result.share(seat) for seat, name in enumerate(outcome.bots) if name == bot]
        return fmean(held) if held else None

    return value


def bot_edge(bot: str) -> Metric:
    return Metric(f"edge:{bot}", f"Edge of {bot} over its fair share", if_won(bot_share(bot)), "edge")


def bot_score(bot: str) -> Metric:
    def value(outcome: Outcome) -> float | None:
        held = [outcome.result.scores[seat] for seat, name in enumerate(outcome.bots) if name == bot]
        return fmean(held) if held else None

    return Metric(f"score:{bot}", f"Mean score of {bot}", value)


def ending_share(ending: str) -> Metric:
    return Metric(
        f"ending:{ending}", f"Games that end by {ending}", lambda one: one.result.ending == ending, "share"
    )


def detail_of(outcome: Outcome) -> Detail:
    assert outcome.detail is not None
    return outcome.detail


def leaders(standings: Sequence[float]) -> list[int]:
    best = max(standings)
    return [seat for seat, standing in enumerate(standings) if standing == best]


def standings_at(outcome: Outcome, fraction: float) -> tuple[float, ...] | None:
    """After the last round that is over by that fraction of the game; None if none is."""
    rounds = detail_of(outcome).standings
    over = int(fraction * len(rounds) + 1e-9)
    return rounds[over - 1] if over else None


def leader_wins(fraction: float) -> Metric:
    def value(outcome: Outcome) -> float:
        standings = standings_at(outcome, fraction)
        return fmean(map(outcome.result.share, leaders(standings) if standings else range(len(outcome.bots))))

    return Metric("halfway_leader_wins", "The halfway leader wins", if_won(value), "share", detail=True)


def _lead_changes(outcome: Outcome) -> float | None:
    """A leader keeps the lead while tied for it."""
    rounds = detail_of(outcome).standings
    sole = [ahead[0] for ahead in map(leaders, rounds) if len(ahead) == 1]
    return sum(old != new for old, new in pairwise(sole)) / (len(rounds) - 1) if len(rounds) > 1 else None


def _drama(outcome: Outcome) -> float | None:
    """Both the deficits and the final spread are in standings, which need not be in the units of the score."""
    rounds = detail_of(outcome).standings
    if not outcome.result.winners or not (spread := pstdev(rounds[-1])):
        return None
    deficits = [gap for each in rounds for seat in outcome.result.winners if (gap := max(each) - each[seat])]
    return fmean(deficits) / spread if deficits else 0.0


def _gini(outcome: Outcome) -> float | None:
    return next(map(statistics.gini, detail_of(outcome).balances.values()), None)


ALWAYS = [
    WorstSeat("seat_advantage", "Largest seat advantage", lambda one: None, "edge"),
    Metric("first_seat", "Edge of going first", seat_edge(0).value, "edge"),
    Quantile("median_rounds", "Median length in rounds", lambda one: one.rounds, span=AMOUNT),
    Metric("rounds", "Mean length in rounds", lambda one: one.rounds, span=AMOUNT),
    Metric("decisions", "Mean length in decisions", lambda one: one.decisions, span=AMOUNT),
    Metric("capped", "Games stopped by the cap", lambda one: one.result.capped, "share"),
    Metric("ties", "Games with a shared win", lambda one: len(one.result.winners) > 1, "share"),
    Metric("no_winner", "Games that nobody won", lambda one: not one.result.winners, "share"),
    Metric("score", "Mean final score", lambda one: fmean(one.result.scores)),
    Metric(
        "lead_changes", "Rounds in which the lead changes", _lead_changes, "rate", detail=True, span=FRACTION
    ),
    Metric("drama", "Drama", _drama, detail=True, span=AMOUNT),
    leader_wins(0.5),
    Metric("gini", "Inequality of money at the end (Gini)", _gini, detail=True, span=FRACTION),
]
METRICS = {metric.name: metric for metric in ALWAYS}


def paid_per_round(wanted: Callable[[Flow], bool]) -> Reading:
    def value(outcome: Outcome) -> float:
        flows = detail_of(outcome).flows
        return sum(total for flow, total in flows.items() if wanted(flow)) / max(outcome.rounds, 1)

    return value


def _flow(rule: str, title: str) -> Metric:
    value = paid_per_round(lambda flow: flow.rule == rule)
    return Metric(f"flow:{rule}", f"{title} ({rule}), paid per round", value, detail=True, span=AMOUNT)


def _final(series: str) -> Metric:
    def value(outcome: Outcome) -> float | None:
        each = [
            values for name, values in detail_of(outcome).series.items() if name.partition(": ")[0] == series
        ]
        return fmean(values[max(values)] for values in each) if each else None

    return Metric(f"final:{series}", f"Mean {series} at the end", value, detail=True)


def metrics_for(definition: Definition, bots: Sequence[str]) -> dict[str, Metric]:
    """Every metric that a study of this game between these bots can name."""
    names = dict.fromkeys(bots)
    own = [
        *(seat_edge(place) for place in range(len(bots))),
        *map(seat_lead, range(len(bots))),
        *(bot_edge(bot) for bot in names),
        *(Metric(f"wins:{bot}", f"Win share of {bot}", bot_share(bot), "share") for bot in names),
        *map(bot_score, names),
        *(ending_share(ending.name) for ending in definition.endings),
        *(_flow(rule, title) for rule, title in definition.flows.items()),
        *(_final(measure.name) for measure in definition.measures),
    ]
    return METRICS | {metric.name: metric for metric in own}


@dataclass(frozen=True)
class _Own:
    """A user's own measure. It is taken where the game is played, and its mistakes are named where it is read."""

    measure: Reading
    key: int

    def taken(self, game: Game) -> dict[int, float | str | None]:
        try:
            number = self.measure(outcome_of(game, detail=True)._replace(game=game))
            return {self.key: None if number is None else float(number + 0)}
        except Exception as error:
            return {self.key: explained(error)}

    def __call__(self, outcome: Outcome) -> float | None:
        number: float | str | None = (outcome.counts or {})[self.key]
        if isinstance(number, str):
            raise HomegamesError(f"A measure must turn an outcome into a number, or None. {number}")
        return number


def find_metric(known: dict[str, Metric], measure: str | Reading) -> Metric:
    """The metric of that name, or the mean of a user's function of an outcome."""
    if callable(measure):
        name = getattr(measure, "__name__", "measure")
        own = _Own(measure, id(measure))
        return Metric(
            name, name.replace("_", " ").capitalize(), own, detail=True, probe=lambda bots: own.taken
        )
    if not isinstance(measure, str) or measure not in known:
        raise HomegamesError(unknown("measure", measure, known))
    return known[measure]
