"""The sections of a balance report that one run of games can fill."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from statistics import fmean

from ..engine import Chance, Definition
from ..engine.wording import counted, listed
from ..plots.estimates import curves, intervals
from . import statistics
from .experiment import Block, Outcome
from .findings import Row
from .measures import (
    METRICS,
    SHARE,
    Metric,
    Quantile,
    ending_share,
    leader_wins,
    leaders,
    seat_edge,
    seat_lead,
    standings_at,
)
from .pages import Grid, Part
from .statistics import Estimate

FAIR_MARGIN = 0.03  # A seat within this of its fair share counts as fair.
FRACTIONS = tuple(tenth / 10 for tenth in range(1, 10))
BASELINE_GAMES = 2000


@dataclass
class Section:
    name: str
    sentence: str
    figures: dict[str, Estimate] = field(default_factory=dict)
    parts: list[Part] = field(default_factory=list)

    def rows(self) -> list[Row]:
        return [{"metric": self.name, "figure": name, **one._asdict()} for name, one in self.figures.items()]


def tabulated(metrics: Sequence[Metric], blocks: Sequence[Block]) -> tuple[dict[str, Estimate], Grid]:
    figures = {metric.title: metric.estimate(blocks) for metric in metrics}
    return figures, Grid(["", "Measured"], [[one.title, one.words(figures[one.title])] for one in metrics])


def seat_advantage(blocks: Sequence[Block], players: int) -> Section:
    edges = {f"Seat {place + 1}": seat_edge(place) for place in range(players)}
    figures = {name: edge.estimate(blocks) for name, edge in edges.items()}
    clear = statistics.holm([partial(edge.estimate, blocks) for edge in edges.values()])
    worst = METRICS["seat_advantage"].estimate(blocks)
    shares = {name: one.shifted(1 / players) for name, one in figures.items()}
    unfair = [
        f"{name.lower()} has {SHARE.words(shares[name])} of the wins"
        for name, on in zip(edges, clear, strict=True)
        if on
    ]
    unwon = [one for block in blocks for one in block if not (one.error or one.result.winners)]
    if not worst.known:
        sentence = "Seats cannot be compared, since no game has had a winner."
    elif unfair:
        sentence = f"Where you sit matters. Counting from the starting player, {listed(unfair)}."
        sentence += f" Fair is {1 / players:.0%}."
    elif worst.high <= FAIR_MARGIN:
        sentence = f"The seats are fair: none is more than {100 * FAIR_MARGIN:.0f} points from its share."
    else:
        sentence = (
            f"No seat advantage shows, but so few wins could hide {100 * min(worst.high, 1):.0f} points."
        )
    if unwon and worst.known:
        sentence += f" That leaves out {counted(len(unwon), 'game')} that nobody won."
    plot = intervals(
        "Win share, counting from the starting player", shares, mark=1 / players, percent=True, lit=clear
    )
    return Section("Seat advantage", sentence, figures, [plot])


def seat_scores(blocks: Sequence[Block], players: int) -> Section:
    leads = {f"Seat {place + 1}": seat_lead(place) for place in range(players)}
    figures = {name: lead.estimate(blocks) for name, lead in leads.items()}
    clear = statistics.holm([partial(lead.estimate, blocks) for lead in leads.values()])
    unfair = [
        f"{name.lower()} is at {leads[name].words(figures[name], change=True)}"
        for name, on in zip(leads, clear, strict=True)
        if on
    ]
    sentence = (
        f"Where you sit matters. Beside the mean score, {listed(unfair)}."
        if unfair
        else "No seat clearly scores more."
    )
    return Section(
        "Seat advantage",
        sentence,
        figures,
        [intervals("Score less the mean, counting from the starting player", figures, mark=0, lit=clear)],
    )


def completion(blocks: Sequence[Block], definition: Definition) -> Section:
    capped = METRICS["capped"]
    proper = [ending_share(ending.name) for ending in definition.endings if not ending.capped]
    figures, grid = tabulated([*proper, capped, METRICS["ties"], METRICS["no_winner"]], blocks)
    if any(errors := [fmean(bool(one.error) for one in block) for block in blocks]):
        title = "Games that failed with an error, and are in no other figure"
        figures[title] = statistics.share(errors)
        grid = grid._replace(rows=[*grid.rows, [title, capped.words(figures[title])]])
    sentence = f"{capped.words(figures[capped.title])} of games had to be stopped by the safety cap."
    return Section("Completion", sentence, figures, [grid])


def length(blocks: Sequence[Block]) -> Section:
    parts = {"Shortest tenth": 0.1, "Median": 0.5, "Longest tenth": 0.9}
    counts = {"rounds": METRICS["rounds"], "decisions": METRICS["decisions"]}
    figures = {
        f"{name}, {unit}": Quantile("", "", metric.value, span=metric.span, part=part).estimate(blocks)
        for unit, metric in counts.items()
        for name, part in parts.items()
    }
    words = counts["rounds"].words
    grid = Grid(
        ["", *parts],
        [[unit.capitalize(), *(words(figures[f"{name}, {unit}"]) for name in parts)] for unit in counts],
    )
    short, long = (
        counts["rounds"].text(figures[f"{name} tenth, rounds"].value) for name in ("Shortest", "Longest")
    )
    sentence = (
        f"The median game lasts {words(figures['Median, rounds'])} rounds; four in five, {short} to {long}."
    )
    return Section("Length", sentence, figures, [grid])


def lead_changes(blocks: Sequence[Block]) -> Section:
    metric = METRICS["lead_changes"]
    estimate = metric.estimate(blocks)
    return Section(
        "Lead changes",
        f"The lead changes hands in {metric.words(estimate)} of rounds.",
        {metric.title: estimate},
    )


def drama(blocks: Sequence[Block]) -> Section:
    metric = METRICS["drama"]
    estimate = metric.estimate(blocks)
    sentence = f"While behind, the winner trails by {metric.words(estimate)} times the spread of the final standings."
    return Section("Drama", f"{sentence} More means bigger comebacks.", {metric.title: estimate})


def runaway(blocks: Sequence[Block]) -> Section:
    played = {fraction: leader_wins(fraction).estimate(blocks) for fraction in FRACTIONS}
    baseline = no_feedback([one for block in blocks for one in block if one.result.winners])
    metric, half, even = leader_wins(0.5), played[0.5], baseline[0.5]
    if not half.known:
        return Section("Runaway curve", "Not known, since no game has had a winner.")
    gap = Estimate(half.value - even.value, half.low - even.high, half.high - even.low)
    verdict = (
        "so leads feed on themselves"
        if gap.low > 0
        else "so leads are hard to keep"
        if gap.high < 0
        else "which is no clear difference"
    )
    sentence = f"The halfway leader wins {metric.words(half)} of games"
    sentence += f", against {metric.text(even.value)} with no feedback, {verdict}."
    plot = curves(
        "How often the leader goes on to win",
        "Part of the game played",
        {"This game": played, "No feedback": baseline},
        percent=True,
        percent_along=True,
    )
    figures = {f"Leader at {fraction:.0%} wins": one for fraction, one in played.items()}
    return Section(
        "Runaway curve", sentence, figures | {"Halfway leader wins with no feedback": even}, [plot]
    )


def no_feedback(outcomes: Sequence[Outcome]) -> dict[float, Estimate]:
    """The same curve for games spliced from real ones: each tenth's gains come from another game, so that
    they are as large as ever but cannot depend on who is ahead."""
    if not outcomes:
        return dict.fromkeys(FRACTIONS, statistics.UNKNOWN)
    gains, rng = [_gains(outcome) for outcome in outcomes], Chance(1)
    wins: dict[float, list[float]] = {fraction: [] for fraction in FRACTIONS}
    for _ in range(BASELINE_GAMES):
        path = [[0.0] * len(outcomes[0].bots)]
        for tenth in range(len(FRACTIONS) + 1):
            path.append(
                [so_far + gain for so_far, gain in zip(path[-1], rng.choice(gains)[tenth], strict=True)]
            )
        winners = leaders(path[-1])
        for fraction, standings in zip(FRACTIONS, path[1:], strict=False):
            ahead = leaders(standings)
            wins[fraction].append(sum(seat in winners for seat in ahead) / len(ahead) / len(winners))
    return {fraction: statistics.share(each) for fraction, each in wins.items()}


def _gains(outcome: Outcome) -> list[list[float]]:
    """What each seat, from the starting one, gained in each tenth of the game."""
    nothing = (0.0,) * len(outcome.bots)
    marks = [nothing, *(standings_at(outcome, fraction) or nothing for fraction in (*FRACTIONS, 1))]
    order = [(outcome.first + place) % len(nothing) for place in range(len(nothing))]
    return [[after[seat] - before[seat] for seat in order] for before, after in pairwise(marks)]
