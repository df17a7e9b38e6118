"""The sections of a balance report that need games of their own: late uncertainty, skill and luck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from math import log
from statistics import fmean
from typing import Any

from ..bots import Search
from ..bots.searching import usual_budget
from ..engine import Bot, Decision, Game, State
from ..engine.playing import bot_name, play_on
from ..engine.state import NO_SEAT
from ..plots.estimates import intervals
from . import statistics
from .challenges import Challenges, gain_name, gain_words
from .experiment import SCORE, Block, Experiment
from .job import Trial
from .measures import FRACTION, SHARE, Metric
from .sections import Section
from .statistics import Estimate

ROLLOUTS = 24
REPEATS = 4
SLIP = 0.05


@dataclass(frozen=True)
class LateEntropy:
    """Plays a game out many times from the middle of its last quarter."""

    bots: tuple[Bot, ...]

    def __call__(self, game: Game) -> dict[str, float]:
        view = game.at(game.step * 7 // 8).view("public")
        wins: Counter[int] = Counter()
        for _ in range(ROLLOUTS):
            result = play_on(view.imagine(), self.bots).result
            winners = result.winners if result and result.winners else (NO_SEAT,)
            wins.update(dict.fromkeys(winners, 1 / len(winners)))
        chances = [won / wins.total() for won in wins.values()]
        unseen = max(len(chances) - 1, 0) / (2 * ROLLOUTS)  # Miller and Madow's correction for few rollouts.
        return {"entropy": min(1, (unseen - sum(p * log(p) for p in chances)) / log(max(game.players, 2)))}


def late_uncertainty_trial(base: Experiment, games: int) -> Trial:
    return Trial({"": replace(base, probe=LateEntropy(base.bots))}, games)


def late_uncertainty(trial: Trial) -> Section:
    metric = Metric("", "Late uncertainty", lambda one: (one.counts or {})["entropy"], span=FRACTION)
    estimate = metric.estimate(trial.blocks(""))
    sentence = (
        f"In the last quarter it is {metric.words(estimate)} open, where 0 is settled and 1 is anyone's game."
    )
    return Section(metric.title, sentence, {metric.title: estimate})


def ladder_trial(base: Experiment, games: int) -> Challenges:
    """Three rungs, up to the search bot's usual budget."""
    least, search = (
        max(4, usual_budget(base.configuration) // 8),
        partial(Search, for_score=base.objective == SCORE),
    )
    return Challenges(base, {b: (search(2 * b), search(b)) for b in (least, 2 * least, 4 * least)}, games)


def skill_ladder(trial: Challenges) -> Section:
    figures = {f"{2 * b} imagined games against {b}": trial.gain(b) for b in trial.pairs}
    clear = statistics.holm([partial(trial.gain, b) for b in trial.pairs])
    rungs = sum(on and one.value > 0 for on, one in zip(clear, figures.values(), strict=True))
    last = gain_words(trial.objective, list(figures.values())[-1])
    sentence = f"Thinking twice as hard clearly pays on {rungs} of {len(figures)} rungs."
    sentence += f" On the top one it gains {last}."
    plot = intervals(
        f"Gain in {gain_name(trial.objective)}", figures, mark=0, percent=trial.objective != SCORE, lit=clear
    )
    return Section("Skill ladder", sentence, figures, [plot])


@dataclass(frozen=True)
class Slipping:
    """A bot that now and then moves at random, so that one deal can be played in several ways."""

    bot: Bot

    @property
    def __name__(self) -> str:
        return bot_name(self.bot)

    def __call__(self, view: State, decision: Decision[Any]) -> Any:
        return decision.sample(view.random) if view.random.random() < SLIP else self.bot(view, decision)


def luck_trial(base: Experiment, games: int) -> Trial:
    return Trial({"": replace(base, bots=tuple(map(Slipping, base.bots)), repeats=REPEATS)}, games)


def luck(trial: Trial) -> Section:
    deals: Sequence[Block] = [block for block in trial.blocks("") if not any(one.error for one in block)]
    if len(deals) < 2:
        return Section("Luck", "Not known yet.")
    seats = range(len(deals[0][0].bots))
    usual = [fmean(one.seat_share(place) for deal in deals for one in deal) for place in seats]
    total = fmean(
        (one.seat_share(place) - usual[place]) ** 2 for deal in deals for one in deal for place in seats
    )
    # Two plays of one deal share the deal and nothing else, so their covariance has no sampling variance in it.
    shared = [
        fmean(
            (one.seat_share(place) - usual[place]) * (other.seat_share(place) - usual[place])
            for one, other in combinations(deal, 2)
            for place in seats
        )
        for deal in deals
    ]
    bias = total / REPEATS / len(deals)  # From measuring `usual` on these same deals.
    variance = statistics.mean(shared).shifted(bias + fmean(shared) * (1 - 1 / REPEATS) / len(deals))
    variance = Estimate(*(min(max(number, 0), total) for number in variance))
    part = variance.scaled(1 / total if total else 0)
    sentence = (
        f"The deal and the dice explain {SHARE.words(part)} of the variance in "
        f"who wins, when each deal is played {REPEATS} times by bots that slip on {SLIP:.0%} of moves."
    )
    return Section(
        "Luck",
        sentence,
        {"Variance of a seat's win share across deals": variance, "Share of all variance": part},
    )
