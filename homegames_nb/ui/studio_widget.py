"""The balance studio as a widget: pick a game and a question, and watch the answer sharpen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

import ipywidgets as w

from ..balance import Study
from ..balance.arguments import Data
from ..balance.findings import Findings
from ..balance.report import Report
from ..balance.simulation import PICKS
from ..bots import best_bot, bots_of
from ..catalogue import catalogue, find_game
from ..engine import Definition, HomegamesError
from ..engine.configuring import configure
from .banner import as_text
from .controls import button
from .opening import play
from .questions import ON_SETTINGS, QUESTIONS, Question
from .set_up_form import SettingsForm
from .stills import Pictured, with_descendants
from .work import Watch, Work


def studio(
    game: str | Definition | None = None,
    *,
    data: Data = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Studio:
    """The balance studio, for one game or with a menu of them all."""
    for library in ("scipy.special", "networkx"):  # So that a first answer does not wait for them.
        import_module(library)
    games = list(catalogue().values()) if game is None else [find_game(game)]
    if data is not None and game is None:
        raise HomegamesError("Name the game that those tables are for.")
    tables = None if data is None else configure(games[0], data=data).tables
    return Studio(games, {"data": tables, "jobs": jobs, "scheduler": scheduler})


class Studio(Pictured):
    def __init__(self, games: list[Definition], options: dict[str, Any]) -> None:
        self._options, self.work = options, Work("Run", self._prepare, self._offer_picks)
        self._banner = self.work.banner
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
        self._tab = w.ToggleButtons(
            options=list(QUESTIONS)
            if games[0].settings
            else [name for name in QUESTIONS if name not in ON_SETTINGS]
        ).add_class("hg-tabs")
        self._asking = w.HBox().add_class("hg-row").add_class("hg-ask")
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
                self.work.bar,
            ]
        ).add_class("hg-set-up")
        super().__init__([form, self._banner, self._picks, self._table, self.work.view])
        self.add_class("hg-table").add_class("hg-studio").add_class("mathjax_ignore")
        self._questions: dict[str, Question] = {}
        self._changing = False
        self._game.observe(self._game_changed, "value")
        for field in (self._players, self._first_bot, self._other_bots):
            field.observe(self._table_changed, "value")
        self._tab.observe(self._ask, "value")
        self._game_changed()
        self._offer_picks()

    @property
    def findings(self) -> Findings | None:
        """The latest answer, for use in code."""
        return self.work.findings

    def _game_changed(self, _: object = None) -> None:
        definition, self._changing = self._game.value, True
        self._players.options = list(definition.players)
        self._players.value = min(definition.players, key=lambda count: abs(count - 4))
        for field in (self._first_bot, self._other_bots):
            field.options = list(bots_of(definition))
            field.value = best_bot(definition)
        old, self._settings = self._rules.children, SettingsForm(definition, {})
        self._rules.children, self._changing = [self._settings], False
        self._rules.layout.display = None if definition.settings else "none"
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
                for field in made.fields:
                    if isinstance(field, SettingsForm):
                        field.follow(self._settings)
                self._questions[tab] = made._replace(
                    fields=[w.HTML(f"<p>{as_text(made.about)}</p>"), *made.fields]
                )
            self._asking.children = self._questions[tab].fields

    def _bots(self) -> list[str]:
        return [self._first_bot.value, *[self._other_bots.value] * (self._players.value - 1)]

    def _prepare(self, watch: Watch) -> Callable[[], Findings]:
        call = self._questions[self._tab.value].read()
        table = self._game.value, self._bots(), self._games.value, self._seed.value
        return partial(call, Study(*table, settings=self._settings.values, watch=watch, **self._options))

    def _offer_picks(self) -> None:
        self._picks.layout.display = (
            None if isinstance(self.findings, Report) and not self.work.running else "none"
        )

    def _open(self, pick: str) -> None:
        with self._banner.catching():
            if isinstance(self.findings, Report):
                old, self._table.children = self._table.children, [play(self.findings.run.replay(pick))]
                _close(*old)


def _close(*widgets: Any) -> None:
    for widget in list(with_descendants(widgets)):
        for part in (getattr(widget, "layout", None), getattr(widget, "style", None), widget):
            if part is not None:
                part.close()
