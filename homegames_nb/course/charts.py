"""One chart of a formula's prediction, the bots' play and people's play."""

from collections.abc import Iterable, Sequence
from functools import cache

from ..analysis.predictions import Point
from ..balance.beside import beside_formula
from ..balance.experiment import Experiment
from ..bots import find_bot
from ..classroom.pooling import class_play, observed
from ..classroom.room import Room
from ..engine import Game
from ..engine.record import HUMAN
from ..plots.layout import Figure
from .plans import Chart, Lesson, find_lesson

SEED = 31


def people_points(lesson: Lesson, name: str, games: Iterable[Game]) -> list[Point]:
    chart = lesson.charts[name]
    position = lesson.positions[chart.position]
    since, observe = position.game().step, chart.prediction.observe
    return [point for game in games if game.step > since for point in observe(game, position.people, since)]


@cache
def _bot_points(number: int, name: str) -> list[Point]:
    chart = (lesson := find_lesson(number)).charts[name]
    position = lesson.positions[chart.position]
    start = position.game()
    bots = [find_bot(start.definition, "sensible" if one == HUMAN else one) for one in position.seats]
    experiment = Experiment(start.configuration, tuple(bots), SEED)
    games = (experiment.replay(deal * experiment.block_size) for deal in range(chart.games))
    return [point for game in games for point in chart.prediction.observe(game, position.people, 0)]


def chart_figure(lesson: Lesson, name: str, people: Sequence[Point], who: str) -> Figure:
    chart, bots = lesson.charts[name], _bot_points(lesson.number, name)
    prediction = chart.prediction
    formula = prediction.formula(lesson.positions[chart.position].game())
    axes = (prediction.x, prediction.y)
    return beside_formula(prediction.title, axes, formula, bots, people, who, means=prediction.means)


def class_points(chart: Chart, room: Room) -> list[Point]:
    return observed(chart.prediction, class_play(room._now))
