"""One chart of a formula's prediction, the bots' play and people's play."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from ..analysis.predictions import Point
from ..balance.beside import beside_formula
from ..balance.experiment import Experiment
from ..bots import best_bot, find_bot
from ..engine import Game
from ..engine.record import HUMAN
from ..plots.layout import Figure
from .plans import Lesson

SEED = 31


def people_points(lesson: Lesson, name: str, games: Iterable[Game], *, by_bot: bool = False) -> list[Point]:
    """From the moves that people made themselves, or else from those that a bot made for them.

    A point belongs to the stretch of the game in which it first appears.
    """
    chart = lesson.charts[name]
    position = lesson.positions[chart.position]
    since, points = position.game().step, list[Point]()
    for game in (one for one in games if one.step > since):
        whole = Counter(chart.prediction.observe(game, position.people, since))
        seen: Counter[Point] = Counter()
        for end, helped in _stretches(game, position.people, since):
            then = (
                whole
                if end == game.step
                else Counter(chart.prediction.observe(game.at(end), position.people, since))
            )
            new = (then & whole) - seen
            seen += new
            points += new.elements() if helped == by_bot else ()
    return points


def _stretches(game: Game, people: Sequence[int], since: int) -> list[tuple[int, bool]]:
    """Where each run of the people's own moves ends, or of a bot's for them, and whether it was a bot's."""
    steps = [step for step, (seat, _) in enumerate(game.answers) if seat in people and step >= since]
    runs = [(next(run), helped) for helped, run in groupby(steps, game.asides.by_bot.__contains__)]
    ends = [*(start for start, _ in runs[1:]), game.step]
    return [(end, helped) for end, (_, helped) in zip(ends, runs, strict=False)]


@lru_cache(maxsize=32)
def bot_points(lesson: Lesson, name: str) -> list[Point]:
    chart = lesson.charts[name]
    position = lesson.positions[chart.position]
    start = position.game()
    bots = [
        find_bot(start.definition, best_bot(start.definition) if one == HUMAN else one)
        for one in position.seats
    ]
    experiment = Experiment(start.configuration, tuple(bots), SEED)
    games = (experiment.replay(deal * experiment.block_size) for deal in range(chart.games))
    return [point for game in games for point in chart.prediction.observe(game, position.people, 0)]


def chart_figure(
    lesson: Lesson, name: str, people: Sequence[Point], who: str, helped: Sequence[Point] = ()
) -> Figure:
    chart, bots = lesson.charts[name], bot_points(lesson, name)
    prediction = chart.prediction
    formula = prediction.formula(lesson.positions[chart.position].game())
    axes = (prediction.x, prediction.y)
    return beside_formula(
        prediction.title, axes, formula, bots, people, who, means=prediction.means, helped=helped
    )
