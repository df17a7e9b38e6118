"""Measures that only one game has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ..balance.arguments import experiment_of
from ..balance.experiment import Experiment, Outcome
from ..balance.measures import Metric, find_metric, metrics_for
from ..catalogue import find_game
from ..engine import Bot, Definition, Game
from ..engine.playing import bot_name


@dataclass(frozen=True)
class Gauge:
    """A number read off each finished game, or None where it has none. A "share" is from 0 to 1."""

    title: str
    read: Callable[[Game], float | None]
    kind: Literal["number", "rate", "share"] = "number"

    def __call__(self, game: Game) -> dict[str, float]:
        return {} if (value := self.read(game)) is None else {"gauge": float(value)}

    def of(self, outcome: Outcome) -> float | None:
        return (outcome.counts or {}).get("gauge")


def seats_of(game: Game, bot: str) -> list[int]:
    """For a gauge: where that bot sat."""
    return [seat for seat, one in enumerate(game.sitting.seats) if one.player == bot]


def metric_of(game: str | Path | Definition, bots: Sequence[str | Bot], measure: str | Gauge) -> Metric:
    if isinstance(measure, Gauge):
        return Metric("gauge", measure.title, measure.of, measure.kind)
    names = [bot if isinstance(bot, str) else bot_name(bot) for bot in bots]
    return find_metric(metrics_for(find_game(game), names), measure)


def measuring(
    game: str | Path | Definition,
    bots: Sequence[str | Bot],
    measure: str | Gauge,
    seed: int,
    settings: Mapping[str, object],
) -> Experiment:
    """An experiment whose outcomes hold what the measure needs."""
    experiment = experiment_of(find_game(game), bots, seed, settings)
    if isinstance(measure, Gauge):
        return replace(experiment, probe=measure)
    return replace(experiment, detail=metric_of(game, experiment.bots, measure).detail)
