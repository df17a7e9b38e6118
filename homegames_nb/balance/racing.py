"""Finds the best of many habits by successive halving: all play the same seeds, and the worse ones drop out."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil, hypot, inf, log, sqrt, tanh
from statistics import fmean, pstdev

from ..bots.habits import Habit, Habitual, habitual
from ..engine import Bot, Chance, HomegamesError
from .candidates import ROUND, Candidates, number_of, rescaled
from .experiment import SCORE, Experiment, Outcome
from .job import Job, Trial
from .scouting import scouted

SCOUTING_GAMES = 8
USUAL_STEPS = 800  # A game with fewer gets more games, up to
MOST_EFFORT = 24  # so many times as many.
CUT = 2.5  # One in so many goes on to the next rung.
TAPER = 0.7  # Each rung has so much of the games of the last, since a habit that drops out early is lost.
FINALISTS = 3
MOST_ALIKE = 3  # Of one deed under different conditions, so many go on.
REFINED = 2  # So many finalists are tried under other conditions,
NEIGHBOURS = 10  # so many if they had none.


@dataclass
class Race:
    """A search for what one player should do differently at a table of `bot`. `games` sizes each rung."""

    job: Job
    base: Experiment
    bot: Bot
    games: int
    tried: set[Habit] = field(default_factory=set)
    broken: dict[Habit, str] = field(default_factory=dict)  # Those under which a game failed or never ended.
    paths: Sequence[str] = ()
    effort: int = 1
    _merits: dict[Habit, list[float]] = field(default_factory=lambda: defaultdict(list))

    def run(self, afterwards: int = 0) -> list[Habit]:
        """The finalists, best first. `afterwards` is how many games the caller will play then, before `effort`."""
        table = replace(self.base.among(self.bot, self.bot), listening=False)
        if not (games := scouted(table, SCOUTING_GAMES, at_random_too=False)):
            raise HomegamesError(f"Every game fails. {table.outcome(0).error}")
        candidates = Candidates(games, table.since, table.seed)
        self.paths = candidates.paths
        self.effort = max(1, min(round(USUAL_STEPS / max(candidates.steps_a_game, 1)), MOST_EFFORT))
        self.base = replace(table, most_moves=200 + 5 * max(game.step for game in games))
        self._spread = pstdev(score for game in games if game.result for score in game.result.scores) or 1
        self._rungs, rung, later = 0, max(8, self.games * self.effort), afterwards * self.effort + 1
        leaders = self._halve(
            candidates.first(5 * rung // 3), 7 * rung // 4, REFINED * rung + later, MOST_ALIKE
        )
        refined = []
        for habit in list(dict.fromkeys([*leaders[:1], *self._by_round(leaders[:1]), *leaders[1:]]))[
            :REFINED
        ]:
            if habit.when is None:
                refined += self._halve(
                    candidates.conditioned(habit, NEIGHBOURS), rung // 3, later, NEIGHBOURS
                )
            elif not self.job.cancelled:
                refined += self._peak(rescaled(habit), rung, later)
        return _few_alike([*sorted(refined, key=self._rank), *leaders], 1)[:FINALISTS]

    def _rank(self, habit: Habit) -> float:
        """The less, the better it has done."""
        return -fmean(self._merits[habit] or [-inf])

    def _by_round(self, leaders: Sequence[Habit]) -> list[Habit]:
        """The best of the same deed by the round, for which another number may only have stood in."""
        acts = {habit.act for habit in leaders if habit.when}
        alike = [habit for habit in self._merits if habit.act in acts and number_of(habit) == ROUND]
        return sorted(alike, key=self._rank)[:1]

    def challenger(self, habit: Habit, name: str) -> Habitual:
        return habitual(self.bot, [habit], name, self.base.definition.round_name)

    def _halve(self, habits: list[Habit], rung: int, later: int, most_alike: int) -> list[Habit]:
        while habits and not self.job.cancelled:
            rungs = max(1, ceil(log(len(habits) / FINALISTS, CUT)))
            self.job.expect(round(sum(rung * TAPER**later_on for later_on in range(rungs))) + later)
            self._play(habits, rung, later)
            ranked = sorted(habits, key=self._rank)
            ranked = _few_alike([habit for habit in ranked if habit not in self.broken], most_alike)
            if (kept := ceil(len(habits) / CUT)) <= FINALISTS:
                return _few_alike(ranked, 1)
            habits, rung = ranked[:kept], ceil(rung * TAPER)
        return []

    def _peak(self, habits: list[Habit], games: int, later: int) -> list[Habit]:
        """Of thresholds in order, the top of a curve through their merits; unless another is clearly better."""
        from numpy import polyfit, polyval

        self._play(habits, games, later)
        merits = {one: self._merits[one] for one in habits if self._merits[one] and one not in self.broken}
        means = [fmean(each) for each in merits.values()]
        places = range(len(means))
        fitted = polyval(polyfit(places, means, 2), places) if len(means) > 3 else means
        if not (
            ranked := [one for _, one in sorted(zip(fitted, merits, strict=True), key=lambda pair: -pair[0])]
        ):
            return []
        peak, best = ranked[0], max(merits, key=lambda one: fmean(merits[one]))
        error = hypot(*(pstdev(merits[one]) / sqrt(len(merits[one])) for one in (peak, best)))
        return [best if fmean(merits[best]) - fmean(merits[peak]) > 1.5 * error else peak]

    def _play(self, habits: list[Habit], rung: int, later: int) -> None:
        """While there are too many for a table each, every seat has a habit of its own."""
        self._rungs += 1
        base, seats = self.base.on_other_seeds(self._rungs), len(self.base.bots)
        together = seats if len(habits) * seats > 2 * rung else 1
        named = {
            f"habit {place}": habit
            for place, habit in enumerate(Chance(base.seed).sample(habits, len(habits)))
        }
        bots: list[Bot] = [self.challenger(habit, name) for name, habit in named.items()]
        heats = [
            (*bots[first : first + together], *[self.bot] * seats)[:seats]
            for first in range(0, len(bots), together)
        ]
        trial = Trial(
            {place: replace(base, bots=heat) for place, heat in enumerate(heats)},
            max(1, rung // len(heats)),
            tolerant=True,
        )
        self.job.expect(max(trial.size + later, self.job.total - self.job.done))
        self.tried.update(habits)
        self.job.run(trial, planned=True)
        for outcome in trial.outcomes:
            for seat, name in enumerate(outcome.bots):
                if name in named and not outcome.error:
                    self._merits[named[name]].append(self._merit(outcome, seat))
                elif name in named and together == 1:
                    self.broken.setdefault(named[name], outcome.error.partition(": ")[2])

    def _merit(self, outcome: Outcome, seat: int) -> float:
        """Wins are too few to tell habits apart quickly, so the lead in score counts too."""
        scores = outcome.result.scores
        if self.base.objective == SCORE:
            return scores[seat]
        rivals = fmean([score for other, score in enumerate(scores) if other != seat] or [0])
        return outcome.result.share(seat) + tanh((scores[seat] - rivals) / self._spread / 2)


def _few_alike(ranked: Sequence[Habit], most: int) -> list[Habit]:
    seen: Counter[Habit] = Counter()
    kept = []
    for habit in ranked:
        seen[habit.act] += 1
        kept += [habit] * (seen[habit.act] <= most)
    return kept
