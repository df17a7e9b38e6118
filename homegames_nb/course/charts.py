"""One chart of a formula's prediction, the bots' play and people's play."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from math import isfinite
from typing import Any

from ..balance import statistics
from ..balance.experiment import Experiment
from ..bots import find_bot
from ..drawing.palette import BLUE, GREY, RED
from ..engine import Game
from ..engine.record import HUMAN
from ..plots.layout import Figure, axis, faded, layout, literal
from .plans import Lesson, Point, find_lesson

SEED = 31


def people_points(lesson: Lesson, name: str, games: Iterable[Game]) -> list[Point]:
    chart = lesson.charts[name]
    position = lesson.positions[chart.position]
    since = position.game().step
    seats = [seat for seat, player in enumerate(position.seats) if player == HUMAN]
    return [point for game in games if game.step > since for point in chart.observe(game, seats, since)]


@cache
def _bot_points(number: int, name: str) -> list[Point]:
    chart = (lesson := find_lesson(number)).charts[name]
    position = lesson.positions[chart.position]
    start = position.game()
    bots = [find_bot(start.definition, "sensible" if one == HUMAN else one) for one in position.seats]
    experiment = Experiment(start.configuration, tuple(bots), SEED)
    seats = [seat for seat, player in enumerate(position.seats) if player == HUMAN]
    games = (experiment.replay(deal * experiment.block_size) for deal in range(chart.games))
    return [point for game in games for point in chart.observe(game, seats, 0)]


def chart_figure(lesson: Lesson, name: str, people: Sequence[Point], who: str) -> Figure:
    chart = lesson.charts[name]
    xs, ys = zip(*chart.formula(), strict=True)
    named = isinstance(xs[0], str)
    ticks = {"dtick": 1} if all(type(x) is int for x in xs) and 1 < max(xs) - min(xs) <= 12 else {}
    formula = {
        "type": "scatter",
        "name": "The formula",
        "mode": "markers" if named or len(xs) == 1 else "lines",
        "x": [_placed(x) for x in xs],
        "y": [float(y) for y in ys],
        "line": {"color": GREY, "width": 3},
        "marker": {"symbol": "line-ew", "size": 30, "line": {"color": GREY, "width": 3}},
    }
    traces = [
        formula,
        _marks("Bots", _bot_points(lesson.number, name), BLUE, "circle", chart.means),
        _marks(who if people else f"{who} (no play yet)", people, RED, "diamond", chart.means),
    ]
    axes = {
        "xaxis": axis(chart.x, zeroline=False, **({"type": "category"} if named else ticks)),
        "yaxis": axis(chart.y),
    }
    return {"data": traces, "layout": layout(chart.title, height=360, showlegend=True, **axes)}


def _placed(x: float | str) -> float | str:
    return literal(x) if isinstance(x, str) else float(x)


def _marks(name: str, points: Sequence[Point], colour: str, symbol: str, means: bool) -> dict[str, Any]:
    """Each point; or the mean at each x, with its 95% interval where it rests on five points or more."""
    trace: dict[str, Any] = {"type": "scatter", "mode": "markers", "name": name}
    if not points:  # A blank point keeps its line in the legend.
        return trace | {"x": [None], "y": [None], "marker": {"color": colour, "symbol": symbol}}
    if not means:
        marker = {"color": faded(colour, 0.45 if len(points) > 60 else 0.9), "symbol": symbol, "size": 9}
        return trace | {
            "x": [_placed(x) for x, _ in points],
            "y": [float(y) for _, y in points],
            "marker": marker,
        }
    groups: dict[float | str, list[float]] = defaultdict(list)
    for x, y in points:
        groups[x].append(float(y))
    found = [statistics.mean(ys) for ys in groups.values()]
    spans = [
        one.high - one.value if len(ys) > 4 and isfinite(one.high) else None
        for one, ys in zip(found, groups.values(), strict=True)
    ]
    return trace | {
        "x": [_placed(x) for x in groups],
        "y": [one.value for one in found],
        "hovertext": [f"mean of {len(ys):,}" for ys in groups.values()],
        "error_y": {"array": spans, "color": faded(colour, 0.5), "width": 2},
        "marker": {"color": colour, "symbol": symbol, "size": 10},
    }
