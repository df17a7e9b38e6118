"""The balance studio as a widget: pick a game and a question, and watch the answer sharpen."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from os import PathLike
from typing import Any

import ipywidgets as w

from ..balance import Cancelled, Study
from ..balance.findings import Findings
from ..balance.job import Job
from ..balance.report import Report
from ..balance.simulation import PICKS
from ..bots import best_bot, bots_of
from ..catalogue import catalogue, find_game
from ..engine import Definition
from .banner import Banner, as_text
from .controls import button
from .findings_view import FindingsView
from .questions import QUESTIONS, Call, Question
from .set_up_form import SettingsForm
from .table import play
from .widgets import Downloads

FIRST_GAMES = 4  # Wait for this many before showing anything.
REDRAW_SECONDS = 0.7


def studio(
    game: str | Definition | None = None,
    *,
    data: str | PathLike[str] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Studio:
    """The balance studio, for one game or with a menu of them all."""
    for library in (
        "scipy.special",
        "networkx",
        "optuna",
    ):  # Now, so that a first answer does not wait for them.
        import_module(library)
    games = list(catalogue().values()) if game is None else [find_game(game)]
    return Studio(games, {"data": data, "jobs": jobs, "scheduler": scheduler})


class Studio(w.VBox):  # type: ignore[misc]
    """The games are played in a thread, so that Cancel and the rest of the notebook stay alive."""

    def __init__(self, games: list[Definition], options: dict[str, Any]) -> None:
        self.findings: Findings | None = None  # The latest answer, for use in code.
        self._options, self._worker = options, threading.Thread()
        self._stop, self._next_redraw = threading.Event(), 0.0
        self._banner, self._view, self._downloads = Banner(), FindingsView(), Downloads()
        self._game = w.Dropdown(options=[(one.title, one) for one in games], description="Game")
        self._players = w.Dropdown(description="Players")
        self._first_bot, self._other_bots = (
            w.Dropdown(description="One bot"),
            w.Dropdown(description="The others"),
        )
        self._games, self._seed = (
            w.IntText(400, description="Games", step=100),
            w.IntText(0, description="Seed"),
        )
        self._rules = w.Accordion([w.HTML()], titles=("Settings of the game under study",))
        self._tab = w.ToggleButtons(options=list(QUESTIONS)).add_class("hg-tabs")
        self._asking = w.HBox().add_class("hg-row").add_class("hg-ask")
        self._run = button("run", "Run", "play", "Play the games", self._start)
        self._run.button_style = "primary"
        self._cancel = button("cancel", "Cancel", "stop", "Stop, and keep what is finished", self._stop.set)
        self._progress, self._count = (
            w.FloatProgress(max=1).add_class("hg-progress"),
            w.HTML().add_class("hg-count"),
        )
        self._save = button("save", "Download as a page", "download", "One HTML file", self._download)
        self._picks = w.HBox(
            [
                w.HTML("Open at the table:"),
                *(
                    button(f"pick-{pick.split()[0]}", f"The {pick}", "", "", partial(self._open, pick))
                    for pick in PICKS
                ),
            ]
        ).add_class("hg-row")
        self._table = w.VBox()
        table_of = [
            self._game,
            self._players,
            self._first_bot,
            self._other_bots,
            self._games.add_class("hg-games"),
            self._seed,
        ]
        form = w.VBox(
            [
                w.HBox(table_of).add_class("hg-row").add_class("hg-ask"),
                self._rules,
                self._tab,
                self._asking,
                w.HBox(
                    [self._run, self._cancel, self._progress, self._count, self._save, self._downloads]
                ).add_class("hg-row"),
            ]
        ).add_class("hg-set-up")
        super().__init__([form, self._banner, self._picks, self._table, self._view])
        self.add_class("hg-table").add_class("hg-studio").add_class("mathjax_ignore")
        self._questions: dict[str, Question] = {}
        self._changing = False
        self._game.observe(self._game_changed, "value")
        for field in (self._players, self._first_bot, self._other_bots):
            field.observe(self._table_changed, "value")
        self._tab.observe(self._ask, "value")
        self._game_changed()
        self._set_running(False)

    def _game_changed(self, _: object = None) -> None:
        definition, self._changing = self._game.value, True
        self._players.options = list(definition.players)
        self._players.value = min(definition.players, key=lambda count: abs(count - 4))
        for field in (self._first_bot, self._other_bots):
            field.options = list(bots_of(definition))
            field.value = best_bot(definition)
        old, self._settings = self._rules.children, SettingsForm(definition, {})
        self._rules.children, self._changing = [self._settings], False
        _close(*old)
        self._table_changed()

    def _table_changed(self, _: object = None) -> None:
        """The measures on offer depend on the game and on who plays it."""
        if not self._changing:
            old, self._questions = self._questions, {}
            self._ask()
            _close(*(field for question in old.values() for field in question.fields))

    def _ask(self, _: object = None) -> None:
        with self._banner.catching():
            if (tab := self._tab.value) not in self._questions:
                made = QUESTIONS[tab](Study(self._game.value, self._bots(), data=self._options["data"]))
                self._questions[tab] = made._replace(
                    fields=[w.HTML(f"<p>{as_text(made.about)}</p>"), *made.fields]
                )
            self._asking.children = self._questions[tab].fields

    def _bots(self) -> list[str]:
        return [self._first_bot.value, *[self._other_bots.value] * (self._players.value - 1)]

    def _start(self) -> None:
        if self._worker.is_alive():
            return
        self._banner.clear()
        with self._banner.catching():
            call = self._questions[self._tab.value].read()
            table = self._game.value, self._bots(), self._games.value, self._seed.value
            study = Study(*table, settings=self._settings.values, watch=self._watch, **self._options)
            self._stop.clear()
            self.findings, self._next_redraw, self._view.children = None, 0.0, []
            self._progress.value, self._count.value = 0, ""
            self._set_running(True)
            self._worker = threading.Thread(target=self._work, args=(call, study), daemon=True)
            self._worker.start()

    def _work(self, call: Call, study: Study) -> None:
        with self._banner.catching():
            self._draw(call(study).job)
        self._set_running(False)

    def _watch(self, job: Job) -> None:
        if self._stop.is_set():
            raise Cancelled
        self._count_games(job)
        if job.done >= FIRST_GAMES and (started := time.monotonic()) >= self._next_redraw:
            self._draw(job)
            self._next_redraw = time.monotonic() + REDRAW_SECONDS + min(2, 4 * (time.monotonic() - started))

    def _draw(self, job: Job) -> None:
        self.findings = job.findings
        self._view.draw(job.findings)
        self._count_games(job)

    def _count_games(self, job: Job) -> None:
        self._progress.value, self._count.value = (
            job.done / max(job.total, 1),
            f"{job.done:,} of {job.total:,} games",
        )

    def _set_running(self, running: bool) -> None:
        self._picks.layout.display = None if isinstance(self.findings, Report) and not running else "none"
        self._save.disabled = running or self.findings is None
        self._run.disabled, self._cancel.disabled = running, not running

    def _download(self) -> None:
        with self._banner.catching():
            if self.findings:
                self._downloads.offer(
                    f"{self.findings.experiment.configuration.definition.name}.html",
                    self.findings.html().encode(),
                )

    def _open(self, pick: str) -> None:
        with self._banner.catching():
            if isinstance(self.findings, Report):
                old, self._table.children = self._table.children, [play(self.findings.run.replay(pick))]
                _close(*old)


def _close(*widgets: Any) -> None:
    for widget in list(_with_descendants(widgets)):
        for part in (getattr(widget, "layout", None), getattr(widget, "style", None), widget):
            if part is not None:
                part.close()


def _with_descendants(widgets: Any) -> Iterator[Any]:
    for widget in widgets:
        yield widget
        yield from _with_descendants(getattr(widget, "children", ()))
