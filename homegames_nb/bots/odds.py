"""Win chances from standings, so that a rollout can stop long before the game does.

The chances are a softmax of the standings. How sharp it is depends on the game and on how far on it is,
and is fitted by maximum likelihood to a fixed set of games between the game's usual bots.
"""

import json
from collections.abc import Sequence
from math import exp, log
from statistics import median, pstdev
from typing import NamedTuple

from ..engine import Game, add_up
from ..engine.playing import play_on
from ..engine.set_up import Configuration
from .strategy import usual_bots

PHASES = 4
FEWEST_GAMES, MOST_GAMES = 16, 120
ENOUGH_STEPS = 20_000
FIRST_SEED = 7_000_000_000  # Clear of the seeds that people type, and that the table draws.
MOST_KEPT = 64

Sample = tuple[Sequence[float], Sequence[float]]  # Standings, and the shares of the win that followed.


class Odds(NamedTuple):
    rounds: float  # How long a game usually is.
    steps: float
    sharpness: tuple[float, ...]  # In the middle of each phase.

    def chances(self, game: Game) -> list[float]:
        if result := game.result:
            return [result.share(seat) for seat in range(game.players)]
        place = min(max(game.round / self.rounds * PHASES - 0.5, 0), PHASES - 1)
        before = min(int(place), PHASES - 2)
        sharpness = self.sharpness[before] + (place - before) * (
            self.sharpness[before + 1] - self.sharpness[before]
        )
        return _softmax(game.standings, sharpness)


_fitted: dict[tuple[object, ...], Odds] = {}


def odds_for(configuration: Configuration) -> Odds:
    """Fitted at first use, which takes up to a second or so."""
    edited = json.dumps(configuration.tables.rows) if configuration.edited else ""
    key = (configuration.definition.identity, configuration.players, configuration.settings, edited)
    if (odds := _fitted.get(key)) is None:
        if len(_fitted) >= MOST_KEPT:
            _fitted.clear()
        odds = _fitted[key] = _fit(configuration)
    return odds


def _fit(configuration: Configuration) -> Odds:
    bots = usual_bots(configuration.definition, configuration.players)
    samples: list[tuple[int, Sample]] = []
    lengths: list[int] = []
    steps = 0
    while len(lengths) < FEWEST_GAMES or (len(lengths) < MOST_GAMES and steps < ENOUGH_STEPS):
        game, seen = Game(configuration, FIRST_SEED + len(lengths), record=False), []
        while (result := game.result) is None:
            seen.append((game.round, game.standings))
            play_on(game, bots, 25, until_round=game.round + 1)
        shares = [result.share(seat) for seat in range(game.players)]
        samples += [(number, (standings, shares)) for number, standings in seen]
        lengths.append(game.round)
        steps += game.step
    rounds, everything = max(median(lengths), 1), [sample for _, sample in samples]
    spread = median([pstdev(standings) for standings, _ in everything if len(set(standings)) > 1] or [1])
    sharpness = []
    for phase in range(PHASES):
        own = [
            sample for number, sample in samples if min(int(number / rounds * PHASES), PHASES - 1) == phase
        ]
        sharpness.append(_likeliest((own or everything)[:: len(own) // 200 + 1], spread))
    return Odds(rounds, steps / len(lengths), tuple(sharpness))


def _likeliest(samples: Sequence[Sample], spread: float) -> float:
    """Of a ladder of sharpnesses, the one that best predicts the winners. It is never quite flat."""

    def likelihood(sharpness: float) -> float:
        return add_up(
            share * log(chance + 1e-4)
            for standings, shares in samples
            for chance, share in zip(_softmax(standings, sharpness), shares, strict=True)
            if share
        )

    return max((1.4**rung / spread for rung in range(-6, 7)), key=likelihood)


def _softmax(standings: Sequence[float], sharpness: float) -> list[float]:
    best = max(standings)
    weights = [exp((standing - best) * sharpness) for standing in standings]
    total = add_up(weights)
    return [weight / total for weight in weights]
