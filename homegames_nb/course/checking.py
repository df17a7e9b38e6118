"""Try a lesson as its students will: its tables, its own answers, its likely mistakes and its charts."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from ..bots import find_bot
from ..controller.lenses import Tab
from ..engine import Game, HomegamesError
from ..engine.errors import unknown
from ..engine.explaining import explained
from ..engine.record import HUMAN
from ..engine.wording import listed
from ..saves import to_bytes
from .charts import bot_points, chart_figure
from .exercises import Choice, Exercise, Expression, Number, as_typed, worked_out
from .goals import Goal
from .plans import Lesson, Position

SURE = 0.999  # That luck does not decide a design goal.


def faults_in(lesson: Lesson, *, every_setting: bool = True) -> list[str]:
    """Each begins with the part that it is in. Without `every_setting`, a goal has only two tried."""
    trials: dict[str, Callable[[], Iterator[str]]] = {
        **{f"position {name}": partial(_position, one) for name, one in lesson.positions.items()},
        **{
            f"exercise {name}": partial(_exercise, one, every_setting)
            for name, one in lesson.exercises.items()
            if one.graded
        },
        **{f"chart {name}": partial(_chart, lesson, name) for name in lesson.charts},
    }
    found: list[str] = []
    for part, trial in trials.items():
        if part.startswith("chart") and any(fault.startswith("position") for fault in found):
            continue  # It would only fail with its position.
        try:
            found += [f"{part}: {fault}" for fault in trial()]
        except Exception as error:
            found.append(f"{part}: {explained(error)}")
    return found


def _position(position: Position) -> Iterator[str]:
    if not (callable(position.game) and isinstance(game := position.game(), Game)):
        raise HomegamesError("`game` is a function that makes the game, as in game=lambda: hg.new_game(...).")
    definition, again = game.definition, position.game()
    if (game.seed, game.answers, game.view(None)) != (again.seed, again.answers, again.view(None)):
        yield "It is not the same game each time. Give it a seed."
    if len(position.seats) != game.players or not position.people:
        yield f'It needs {game.players} seats, and a "human" among them.'
    for player in set(position.seats) - {HUMAN}:
        find_bot(definition, player)
    if game.result:
        yield "The game is over already."
    if position.lens and position.lens not in (
        lenses := [*map(str, Tab), *definition.formulas, *definition.graphs]
    ):
        yield unknown("formula or graph", position.lens, lenses)
    to_bytes(game)


def _exercise(exercise: Exercise, every_setting: bool) -> Iterator[str]:
    if not (mark := exercise.judge(exercise.solution)).right:
        yield f"Its own answer, {exercise.shown(exercise.solution)}, is marked wrong. {mark.words}"
    if isinstance(exercise, Number | Expression):
        for mistake in exercise.mistakes:
            given = as_typed(worked_out(mistake.answer)) if isinstance(exercise, Number) else mistake.answer
            if (mark := exercise.judge(given)).mistake != mistake.name:
                other = "the right answer" if mark.right else f"“{mark.mistake}”"
                yield f"The mistake “{mistake.name}” is taken for {other}."
    if isinstance(exercise, Choice):
        for option, words in exercise.options.items():
            if option != exercise.answer and not words:
                yield f"The wrong option “{option}” has nothing to say to a student who picks it."
    if isinstance(exercise, Goal):
        if exercise.judge(start := exercise.possibilities[0]).right:
            yield "It is met before any dial is moved. Put a value that fails first."
        for answer in exercise.possibilities if every_setting else (start, exercise.solution):
            if not is_beyond_doubt(exercise, answer):
                yield f"Luck could decide {exercise.shown(answer)}. Play more games, or move the goal."


def is_beyond_doubt(goal: Goal, answer: object) -> bool:
    _, low, high = goal.measured(answer, SURE)
    return high < goal.low or low > goal.high or goal.low <= low <= high <= goal.high


def _chart(lesson: Lesson, name: str) -> Iterator[str]:
    chart = lesson.charts[name]
    start = lesson.positions[chart.position].game()
    sources = {"formula": list(chart.prediction.formula(start)), "observe": bot_points(lesson, name)}
    for source, points in sources.items():
        if not points:
            yield f"`{source}` gives no point. The game's series are {listed(dict.fromkeys(start.series().measure))}."
        elif odd := [one for one in points if not (isinstance(one, tuple | list) and len(one) == 2)]:
            yield f"`{source}` must give pairs such as (round, value), not {odd[0]!r:.60}."
            return
    chart_figure(lesson, name, [], "You")
