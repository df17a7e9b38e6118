"""A student's desk for one lesson: its tables, exercises and charts as widgets, all kept in one hand-in."""

from __future__ import annotations

import re
import secrets
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import ipywidgets as w

from ..classroom.dashboard import Dashboard
from ..classroom.lobby import table_count
from ..classroom.room import Room, deal_terms, find_room, open_room
from ..engine import Game, HomegamesError
from ..engine.errors import look_up
from ..saves import DivergenceWarning, SaveError, from_bytes
from ..saves.files import read_bounded, write_atomically
from ..ui import autosave
from ..ui.banner import Banner, as_text
from ..ui.controls import button
from ..ui.opening import play
from ..ui.scene import markdown
from ..ui.widgets import Downloads, PlotWidget
from . import handins
from .charts import chart_figure, class_points, people_points
from .exercise_widget import ExerciseWidget
from .exercises import Mark, Predict
from .handins import Attempt, HandIn
from .plans import find_lesson

_FILES = threading.RLock()  # A table keeps its moves from another thread than the cells'.


def lesson(number: int) -> Desk:
    """One of the course's ten lessons, with whatever work was saved for it."""
    return Desk(number)


class Desk:
    """The work is on disk, and read again before each change, so any number of cells and kernels may share it."""

    def __init__(self, number: int) -> None:
        self._lesson = find_lesson(number)
        self._path = autosave.folder() / f"lesson {number:02}{handins.SUFFIX}"
        self._work, self._on_disk = HandIn(lesson=number), b""
        self._notice = ""
        self._rooms: dict[str, Room] = {}  # By position. One that is closed since is still charted.
        self._changed: Callable[[], None] = lambda: None

    def _read(self) -> HandIn:
        with _FILES:
            if self._path.is_file() and (content := read_bounded(self._path)) != self._on_disk:
                self._on_disk = content
                try:
                    self._work = handins.from_bytes(content, self._path.name)
                except HomegamesError as error:
                    self._notice = f"{error} It is kept as {self._set_aside()}."
                    self._path.unlink()
            return self._work

    def _set_aside(self) -> str:
        aside = self._path.with_name(f"{self._path.stem} earlier {secrets.token_hex(3)}{handins.SUFFIX}")
        write_atomically(aside, self._on_disk)
        return aside.name

    @contextmanager
    def _editing(self) -> Iterator[HandIn]:
        with _FILES:
            yield self._read()
            self._changed()
            try:
                write_atomically(self._path, content := self._work.to_bytes())
            except SaveError as error:
                raise SaveError(
                    f"Your work is kept only until the kernel stops, so download it soon. {error}"
                ) from error
            self._on_disk = content

    def answer(self, exercise: str, answer: object) -> Mark:
        """Answer from code: a number, an option, a sympy expression, or a dict of settings."""
        asked = look_up("exercise", exercise, self._lesson.exercises)
        given = dict(answer) if isinstance(answer, dict) else str(answer).strip()
        mark = asked.judge(given)
        with self._editing() as work:
            attempt = work.answers.setdefault(exercise, Attempt())
            if attempt.answer != given:
                if isinstance(asked, Predict) and attempt.tries:
                    raise HomegamesError(
                        f"You predicted {attempt.answer}. That stands: a surprise is worth keeping."
                    )
                attempt.answer, attempt.tries = given, attempt.tries + 1
        return mark

    def ask(self, *exercises: str) -> Any:
        """Exercises that check themselves."""
        work = self._read()
        return w.VBox(
            [
                ExerciseWidget(
                    name,
                    look_up("exercise", name, self._lesson.exercises),
                    work.answers.get(name, Attempt()),
                    partial(self.answer, name),
                    partial(self._note_hints, name),
                )
                for name in exercises
            ]
        )

    def _note_hints(self, exercise: str, hints: int) -> None:
        with self._editing() as work:
            work.answers.setdefault(exercise, Attempt()).hints = hints

    def game(self, position: str) -> Game:
        """The student's game at that table, as far as it has come."""
        start = look_up("table", position, self._lesson.positions).game()
        with (
            suppress(KeyError, HomegamesError),
            warnings.catch_warnings(action="ignore", category=DivergenceWarning),
        ):
            if isinstance(game := from_bytes(self._read().games[position], position, start.definition), Game):
                return game
        return start

    def play(self, position: str) -> Any:
        """The rules in brief, and the table: at the lesson's position, or where the student left it.

        While a room is open at that position, its dashboard takes the table's place.
        """
        prepared = look_up("table", position, self._lesson.positions)
        summary = w.HTML(markdown(prepared.summary)).add_class("hg-summary").add_class("mathjax_ignore")
        tip = "Your next move replaces this game in your hand-in. Its autosave is kept"
        again = button(
            "start-over", "Back to the lesson's position", "undo", tip, lambda: sit_down(prepared.game())
        )
        banner, tables = Banner(), table_count()
        tip = "Students join from their own devices, with one in every seat"
        teach = button(
            "open-room", "For teachers: play it as a class", "users", tip, lambda: gather(tables.value)
        )
        bar = (
            w.HBox([again, *[teach, tables] * prepared.for_a_class]).add_class("hg-table").add_class("hg-row")
        )
        box = w.VBox()

        def sit_down(game: Game) -> None:
            box.table = play(game, prepared.seats if len(prepared.seats) == game.players else None)
            box.table.keep_with(partial(self._keep_game, position))
            box.children = [summary, box.table, bar, banner]

        def gather(count: int) -> None:
            with banner.catching():
                show_room(open_room(prepared.game(), tables=count))

        def show_room(room: Room) -> None:
            self._rooms[position] = room
            box.children = [summary, Dashboard(room)]

        if room := self._room_at(position):
            show_room(room)
        else:
            sit_down(self.game(position))
        return box

    def _room_at(self, position: str) -> Room | None:
        prepared = self._lesson.positions[position]
        return find_room(deal_terms(prepared.game())) if prepared.for_a_class else None

    def _keep_game(self, position: str, saved: bytes) -> None:
        with self._editing() as work:
            work.games[position] = saved

    def chart(self, name: str) -> Any:
        """The formula, the bots and the student's own play, or the class's if they have played in a room."""
        chart, plot, banner = look_up("chart", name, self._lesson.charts), PlotWidget(), Banner()

        def draw() -> None:
            with banner.catching():
                if room := self._room_at(chart.position) or self._rooms.get(chart.position):
                    plot.figure = chart_figure(self._lesson, name, class_points(chart, room), "The class")
                else:
                    own = people_points(self._lesson, name, [self.game(chart.position)])
                    plot.figure = chart_figure(self._lesson, name, own, "You")

        draw()
        again = button("redraw", "Add my latest moves", "refresh", "From your game above", draw)
        return w.VBox(
            [plot, w.HBox([again]).add_class("hg-row"), banner], layout={"max_width": "920px"}
        ).add_class("hg-table")

    def hand_in(self) -> Any:
        """The student's name, their progress, and the buttons that download and restore their work."""
        banner, downloads, progress = Banner(), Downloads(), w.HTML()
        name = w.Text(self._read().name, description="Your name").add_class("hg-student")
        upload = w.FileUpload(description="Restore my work", accept=handins.SUFFIX).add_class("hg-restore")

        def count() -> None:
            answers, exercises = self._work.answers, self._lesson.exercises
            left = [one.replace("_", " ") for one in exercises if not answers.get(one, Attempt()).tries]
            progress.value = as_text(
                f"Not answered yet: {', '.join(left)}." if left else "You have answered everything."
            )

        def rename(change: dict[str, Any]) -> None:
            with banner.catching(), self._editing() as work:
                work.name = " ".join(change["new"].split())[:80]

        def download() -> None:
            banner.clear()
            with banner.catching():
                if not (work := self._read()).name:
                    raise HomegamesError("Type your name first.")
                safe = re.sub(r"[^\w -]", "", work.name)
                downloads.offer(f"{safe} lesson {work.lesson}{handins.SUFFIX}", work.to_bytes())

        def restore(files: Sequence[dict[str, Any]]) -> None:
            if files:
                upload.value = ()
                with banner.catching():
                    self._restore(files[0]["name"], bytes(files[0]["content"]))
                    name.value = self._work.name
                    banner.say("Your work is back. Choose Run ▸ Run All Cells to see it.")

        self._changed = count
        count()
        name.observe(rename, "value")
        upload.observe(lambda change: restore(change["new"]), "value")
        if self._notice:
            banner.say(self._notice)
        save = button(
            "hand-in", "Download my work", "download", "Your answers and games, as one file", download
        )
        save.button_style = "primary"
        row = w.HBox([name, save, upload, downloads]).add_class("hg-row")
        return w.VBox([row, progress, banner]).add_class("hg-table")

    def _restore(self, name: str, content: bytes) -> None:
        if (restored := handins.from_bytes(content, name)).lesson != self._lesson.number:
            raise HomegamesError(
                f"{name} is for lesson {restored.lesson}, and this is lesson {self._lesson.number}."
            )
        with self._editing():
            if self._on_disk:
                self._set_aside()
            self._work = restored

    def __repr__(self) -> str:
        return f"<Lesson {self._lesson.number}: {self._lesson.title}>"
