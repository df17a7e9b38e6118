"""A student's desk for one lesson: its tables, exercises and charts as widgets, all kept in one hand-in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from os import PathLike
from typing import Any

import ipywidgets as w

from ..engine import Game, HomegamesError
from ..engine.errors import look_up
from ..plots.layout import Figure
from ..ui.banner import as_text
from ..ui.stills import Pictured, renew_stills
from .chart_widget import ChartWidget
from .charts import chart_figure, people_points
from .exercise_widget import ExerciseWidget
from .exercises import Mark, Predict, as_typed
from .hand_in_bar import HandInBar, Owner
from .handins import MOST_WRONG, Attempt
from .lesson_table import LessonTable, game_in
from .plans import Lesson, find_lesson
from .work_file import WorkFile


def lesson(number: int | str | PathLike[str] | Lesson) -> Desk:
    """One of the course's ten lessons, or the one in a .py file, with whatever work was saved for it."""
    return Desk(find_lesson(number))


class Desk:
    """As a cell's result it shows the whole lesson. A notebook may lay out the parts itself, between its own words."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson, self._file = lesson, WorkFile(lesson)
        self._exercises: dict[str, ExerciseWidget] = {}
        self._redraws: list[Callable[[], None]] = []  # Of all that shows the work.
        self._asked = False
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
                if mark.right is False and given not in attempt.wrong:
                    attempt.wrong = [*attempt.wrong, given][:MOST_WRONG]
        self._show_progress()
        return mark

    def _note(self, exercise: str, **changes: Any) -> None:
        with self._file.editing() as work:
            work.answers[exercise] = work.attempt(exercise).model_copy(update=changes)
        self._show_progress()

    def ask(self, *exercises: str) -> Any:
        """Exercises that check themselves. The lesson's first ones say whose work is open."""
        box, first, self._asked = Pictured(), not self._asked, True
        owner = [Owner(self._file, self._redraw)] if first else []
        for one in owner:
            one.keep_in_browser()

        def draw() -> None:
            for name in exercises:
                exercise = look_up("exercise", name, self._lesson.exercises)
                answer, note = partial(self.answer, name), partial(self._note, name)
                title, attempt = self._lesson.title_of(name), self._file.read().attempt(name)
                self._exercises[name] = ExerciseWidget(name, title, exercise, attempt, answer, note)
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
        box = LessonTable(position, prepared, self._file)
        self._redraws.append(box.show_work)
        return box

    def with_a_class(self, position: str) -> Any:
        """For the teacher: that table as a room with a student in every seat, and its charts of the class's play."""
        from .with_a_class import ClassTable

        look_up("table", position, self._lesson.positions)
        return ClassTable(self._lesson, position)

    def chart(self, name: str) -> Any:
        """The formula, the bots and the student's own play."""
        position = look_up("chart", name, self._lesson.charts).position

        def figure() -> Figure:
            points = partial(people_points, self._lesson, name, [self.game(position)])
            return chart_figure(self._lesson, name, points(), "You", points(by_bot=True))

        box = ChartWidget(figure, "Add my latest moves")
        self._redraws.append(box.draw)
        return box

    def hand_in(self) -> Any:
        """The student's name, their score, and the buttons that download and restore their work."""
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
        return f"<{self._lesson.heading}>"

    def _parts(self) -> Iterator[Any]:
        """Predictions, then each table with its charts, then the other exercises, and the foot."""
        lesson = self._lesson
        guesses = [name for name, one in lesson.exercises.items() if isinstance(one, Predict)]
        yield Pictured([w.HTML(f"<h2>{as_text(lesson.heading)}</h2>")])
        yield self.ask(*guesses)
        for position in lesson.positions:
            yield self.play(position)
            yield from (self.chart(name) for name, one in lesson.charts.items() if one.position == position)
        yield self.ask(*(name for name in lesson.exercises if name not in guesses))
        yield self.hand_in()

    def _ipython_display_(self) -> None:
        for part in self._parts():
            part._ipython_display_()
