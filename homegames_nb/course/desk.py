"""A student's desk for one lesson: its tables, exercises and charts as widgets, all kept in one hand-in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from ..engine import Game, HomegamesError
from ..engine.errors import look_up
from ..ui.banner import Banner
from ..ui.controls import button
from ..ui.stills import Pictured, renew_stills
from ..ui.widgets import PlotWidget
from .charts import chart_figure, people_points
from .exercise_widget import ExerciseWidget
from .exercises import Mark, Predict, as_typed
from .hand_in_bar import HandInBar, Owner
from .handins import Attempt
from .lesson_table import LessonTable, game_in
from .plans import find_lesson
from .with_a_class import class_points, room_at
from .work_file import WorkFile


def lesson(number: int) -> Desk:
    """One of the course's ten lessons, with whatever work was saved for it."""
    return Desk(number)


class Desk:
    def __init__(self, number: int) -> None:
        self._lesson = find_lesson(number)
        self._file = WorkFile(self._lesson.number)
        self._rooms: dict[str, Any] = {}  # By position. One that is closed since is still charted.
        self._exercises: dict[str, ExerciseWidget] = {}
        self._redraws: list[Callable[[], None]] = []  # Of all that shows the work.
        self._bar: HandInBar | None = None

    def answer(self, exercise: str, answer: object) -> Mark:
        """Answer from code: a number, an option, a sympy expression, or a dict of settings."""
        asked = look_up("exercise", exercise, self._lesson.exercises)
        given = dict(answer) if isinstance(answer, dict) else as_typed(answer)
        mark = asked.judge(given)
        with self._file.editing() as work:
            attempt = work.answers.setdefault(exercise, Attempt())
            if attempt.answer != given:
                if isinstance(asked, Predict) and attempt.tries:
                    raise HomegamesError(
                        f"You predicted {attempt.answer}. That stands: a surprise is worth keeping."
                    )
                attempt.answer, attempt.tries = given, attempt.tries + 1
        self._show_progress()
        return mark

    def _note(self, exercise: str, **changes: Any) -> None:
        with self._file.editing() as work:
            work.answers[exercise] = work.attempt(exercise).model_copy(update=changes)
        self._show_progress()

    def ask(self, *exercises: str) -> Any:
        """Exercises that check themselves. The lesson's first ones say whose work is open."""
        box, first = Pictured(), not self._exercises
        owner = [Owner(self._file, self._redraw)] if first else []
        for one in owner:
            one.keep_in_browser()

        def draw() -> None:
            for name in exercises:
                exercise = look_up("exercise", name, self._lesson.exercises)
                answer, note = partial(self.answer, name), partial(self._note, name)
                self._exercises[name] = ExerciseWidget(
                    name, exercise, self._file.read().attempt(name), answer, note
                )
            box.children = [*map(self._exercises.get, exercises), *owner]
            renew_stills(box)

        draw()
        self._redraws += [draw, *(one.show_work for one in owner)]
        return box

    def game(self, position: str) -> Game:
        """The student's game at that table, as far as it has come."""
        prepared = look_up("table", position, self._lesson.positions)
        return game_in(self._file.read().games.get(position, b""), prepared)

    def play(self, position: str) -> Any:
        """The rules in brief, and the table: at the lesson's position, or where the student left it."""
        prepared = look_up("table", position, self._lesson.positions)
        box = LessonTable(position, prepared, self._file, partial(self._rooms.__setitem__, position))
        self._redraws.append(box.show_work)
        return box

    def chart(self, name: str) -> Any:
        """The formula, the bots and the student's own play, or the class's if they have played in a room."""
        chart, plot, banner = look_up("chart", name, self._lesson.charts), PlotWidget(), Banner()

        def draw() -> None:
            with banner.catching():
                if room := room_at(self._lesson.positions[chart.position]) or self._rooms.get(chart.position):
                    plot.figure = chart_figure(self._lesson, name, class_points(chart, room), "The class")
                else:
                    points = partial(people_points, self._lesson, name, [self.game(chart.position)])
                    plot.figure = chart_figure(self._lesson, name, points(), "You", points(by_bot=True))
                renew_stills(plot)

        draw()
        self._redraws.append(draw)
        again = button("redraw", "Add my latest moves", "refresh", "From your game above", draw)
        box = Pictured([plot, w.HBox([again]).add_class("hg-row"), banner], layout={"max_width": "920px"})
        return box.add_class("hg-table")

    def hand_in(self) -> Any:
        """The student's name, their progress, and the buttons that download and restore their work."""
        self._bar = HandInBar(self._lesson, self._file, self._unchecked, self._redraw)
        self._redraws.append(self._bar.show_work)
        return self._bar

    def _unchecked(self) -> list[str]:
        return [name for name, widget in self._exercises.items() if widget.unchecked]

    def _show_progress(self) -> None:
        if self._bar:
            self._bar.show_progress()

    def _redraw(self) -> None:
        """Other work has taken the place of what is on the page."""
        for redraw in self._redraws:
            redraw()

    def __repr__(self) -> str:
        return f"<Lesson {self._lesson.number}: {self._lesson.title}>"
