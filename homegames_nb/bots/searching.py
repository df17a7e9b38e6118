"""Monte Carlo search over imagined games, for any game.

Each candidate answer is tried in the same imagined worlds, played on a little way by the game's usual bots,
and scored by the seat's win chance there. Only `view.imagine()` is used, so nothing hidden is seen.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import sqrt
from typing import Any

from ..engine import Amount, Choose, Decision, Definition, Game, HomegamesError, State, add_up
from ..engine.answers import spelled
from ..engine.playing import play_on
from ..engine.set_up import Configuration
from .odds import odds_for
from .strategy import usual_bots

MOST_CANDIDATES = 12
WORLDS_A_RUNG = 3  # After each rung, the worse half and the hopeless are dropped.
MOST_STEPS = 400  # In one rollout.
STEPS_A_GAME = 150_000  # What a game that names no budget may spend on rollouts.
CAUTION = 1.0  # Standard errors by which a candidate must beat the game's own bot.


@dataclass
class Candidate:
    answer: Any
    chances: list[float] = field(default_factory=list)  # One for each world that it was tried in.

    @property
    def chance(self) -> float:
        return add_up(self.chances) / len(self.chances)

    def may_beat(self, other: "Candidate") -> bool:
        gain, error = self.gain_over(other)
        return gain + error / 2 > 1e-6

    def gain_over(self, other: "Candidate") -> tuple[float, float]:
        """The mean gain in the worlds that both were tried in, and its standard error."""
        gains = [mine - theirs for mine, theirs in zip(self.chances, other.chances, strict=False)]
        mean = add_up(gains) / len(gains)
        if len(gains) < 2:
            return mean, abs(mean)
        return mean, sqrt(add_up((gain - mean) ** 2 for gain in gains) / (len(gains) - 1) / len(gains))


@dataclass(frozen=True)
class Search:
    """Tries each move in imagined games, and takes the one that wins most. Slower, and often stronger.

    The budget is the most for one decision: `rollouts`, which repeats exactly, or `seconds`, which does not. With
    neither, it is the game's own figure for a few CPU-seconds a game.
    """

    rollouts: int | None = None
    seconds: float | None = None
    for_score: bool = False  # Whether it aims at the highest mean score, and not at winning.

    def __post_init__(self) -> None:
        budgets = [budget for budget in (self.rollouts, self.seconds) if budget is not None]
        if len(budgets) > 1 or not all(isinstance(budget, int | float) and budget > 0 for budget in budgets):
            raise HomegamesError("Give search one budget above 0: either rollouts or seconds.")

    @property
    def __name__(self) -> str:
        return f"search:{self.seconds:g}s" if self.seconds else f"search:{self.rollouts or ''}".rstrip(":")

    def __call__(self, view: State, decision: Decision[Any]) -> Any:
        usual, *others = self.weigh(view, decision)
        caution = CAUTION if "sensible" in view.definition.bots else 0
        finalists = [other for other in others if len(other.chances) == len(usual.chances)]
        best, best_margin = usual, 0.0
        for other in finalists:
            gain, error = other.gain_over(usual)
            if gain - caution * error > best_margin:
                best, best_margin = other, gain - caution * error
        return best.answer

    def weigh(self, view: State, decision: Decision[Any], *, narrow: bool = True) -> list[Candidate]:
        """The candidates with their win chances. The first is what the game's own bot would do."""
        *_, candidates = self.weighing(view, decision, narrow=narrow)
        return candidates

    def weighing(self, view: State, decision: Decision[Any], *, narrow: bool) -> Iterator[list[Candidate]]:
        """The same list again after each rollout, so that a host can do other things in between."""
        definition = view.definition
        budget = self.rollouts or definition.search_rollouts or usual_budget(view.imagine().configuration)
        width = (
            MOST_CANDIDATES if self.seconds else max(2, min(MOST_CANDIDATES, budget // (3 * WORLDS_A_RUNG)))
        )
        candidates = [Candidate(answer) for answer in propose(definition, view, decision, width)]
        if len(candidates) == 1 and narrow:
            yield candidates
            return
        world = view.imagine()
        worths = _scores if self.for_score else odds_for(world.configuration).chances
        bots = usual_bots(definition, world.players)
        horizon, deadline = view.round + definition.search_rounds, time.monotonic() + (self.seconds or 0)
        running = candidates
        for worlds in count(1):
            for candidate in running:
                game = world.fork()
                game.apply(candidate.answer, decision.seat)
                candidate.chances.append(worths(play_on(game, bots, MOST_STEPS, horizon))[decision.seat])
                yield candidates
            budget -= len(running)
            if narrow and worlds % WORLDS_A_RUNG == 0:
                usual, rivals = running[0], sorted(running[1:], key=lambda one: -one.chance)
                rivals = rivals[: (len(rivals) + 1) // 2]
                if "sensible" in definition.bots:  # Otherwise the first candidate has earned no trust.
                    rivals = [one for one in rivals if one.may_beat(usual)]
                running = [usual, *rivals]
                if len(running) == 1:
                    break
            if time.monotonic() >= deadline if self.seconds else budget < len(running):
                break
            world = view.imagine()


def _scores(game: Game) -> Sequence[float]:
    """The standings, unless every rollout reaches the end, since the two may be in different units."""
    to_the_end = game.definition.search_rounds == Definition.search_rounds
    return result.scores if to_the_end and (result := game.result) else game.standings


def usual_budget(configuration: Configuration) -> int:
    """The rollouts for one decision."""
    if named := configuration.definition.search_rollouts:
        return named
    steps = max(odds_for(configuration).steps, 2)
    affordable = STEPS_A_GAME * configuration.players / steps / (min(steps / 2, MOST_STEPS) + 20)
    return int(max(18, min(affordable, 300)))


def propose(definition: Definition, view: State, decision: Decision[Any], most: int) -> list[Any]:
    """Distinct answers worth trying: the game's own bots', then their neighbours, then random ones."""
    if isinstance(decision, Choose) and len(decision.options) == 1:
        return [*decision.options]
    rng = view.random
    advisers = [name for name, bot in definition.bots.items() if getattr(bot, "advises", True)]
    own = sorted(advisers, key=lambda name: name != "sensible")
    answers = [decision.accept(definition.bots[name](view, decision)) for name in own]
    if decision.allows(None) and answers:
        answers.append(None)
    if isinstance(decision, Choose):
        answers += rng.sample(decision.options, min(len(decision.options), 2 * most))
    else:
        if isinstance(decision, Amount) and decision.amounts:
            usual = next((answer for answer in answers if answer is not None), decision.amounts[0])
            stride = max(decision.amounts.step, abs(usual) // 8)
            answers += [decision.nearest(usual + strides * stride) for strides in (1, -1, 3, -3)]
        answers += [decision.sample(rng) for _ in range(most)]
    distinct: dict[str, Any] = {}
    for answer in answers:
        if len(distinct) < most:
            distinct.setdefault(spelled(answer), answer)
    return list(distinct.values())
