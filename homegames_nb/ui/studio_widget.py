"""The balance studio as a widget: pick a game and a question, and watch the answer sharpen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

import ipywidgets as w

from ..balance import Study
from ..balance.arguments import Data, Subject, definition_of
from ..balance.experiment import SCORE, WINS
from ..balance.findings import Findings, Offer
from ..bots import best_bot, bots_of
from ..catalogue import catalogue
from ..engine import Bot, Definition, Game, HomegamesError
from ..engine.configuring import configure
from ..engine.editions import REPAIRED
from ..engine.journal import Viewer
from ..engine.playing import bot_name
from ..engine.record import HUMAN
from ..engine.set_up import checked_seed
from .banner import as_text
from .controls import button
from .fields import Question
from .opening import play
from .questions import QUESTIONS, questions_for
from .set_up_form import SettingsForm, edition_row
from .stills import Pictured, with_descendants
from .work import Watch, Work


def studio(
    game: Subject | None = None,
    *,
    data: Data = None,
    seat: Viewer = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Studio:
    """The balance studio: for one game, which may be in progress, or with a menu of them all."""
    for library in ("scipy.special", "networkx"):  # So that a first answer does not wait for them.
        import_module(library)
    if data is not None and game is None:
        raise HomegamesError("Name the game that those tables are for.")
    games: list[Definition | Game] = [*catalogue().values()] if game is None else []
    if game is not None:
        games = [game.fork() if isinstance(game, Game) else definition_of(game)]
    tables = None if data is None else configure(definition_of(games[0]), data=data).tables
    Study(games[0], data=tables, seat=seat)  # To refuse what it would, before there is a form.
    return Studio(games, {"data": tables, "seat": seat, "jobs": jobs, "scheduler": scheduler})


class Studio(Pictured):
    def __init__(self, games: list[Definition | Game], options: dict[str, Any]) -> None:
        self._options, self.work = options, Work("Run", self._prepare, self._show_offers)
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
        self._edition = w.VBox()
        self._aim = w.Dropdown(options=[("wins", WINS), ("mean score", SCORE)], description="Judge by")
        self._tab = w.ToggleButtons(options=questions_for(definition_of(games[0]))).add_class("hg-tabs")
        self._asking = w.HBox().add_class("hg-row").add_class("hg-ask")
        self._offers = w.HBox().add_class("hg-row")
        self._found: dict[str, Bot] = {}  # Bots that were learned or found, by name.
        self._table = w.VBox()
        table_of = [
            self._game,
            self._players,
            self._first_bot,
            self._other_bots,
            self._games.add_class("hg-games"),
            self._seed,
            self._aim,
        ]
        form = w.VBox(
            [
                w.HBox(table_of).add_class("hg-row").add_class("hg-ask"),
                self._edition,
                self._rules,
                self._tab,
                self._asking,
                self.work.bar,
            ]
        ).add_class("hg-set-up")
        super().__init__([form, self._banner, self._offers, self._table, self.work.view])
        self.add_class("hg-table").add_class("hg-studio").add_class("mathjax_ignore")
        self._questions: dict[str, Question] = {}
        self._changing = False
        self._game.observe(self._game_changed, "value")
        for field in (self._players, self._first_bot, self._other_bots):
            field.observe(self._table_changed, "value")
        self._tab.observe(self._ask, "value")
        self._game_changed()
        self._show_offers()

    @property
    def findings(self) -> Findings | None:
        """The latest answer, for use in code."""
        return self.work.findings

    def _game_changed(self, _: object = None) -> None:
        game, self._changing, self._found = self._game.value, True, {}
        definition, begun = definition_of(game), isinstance(game, Game)
        self._players.options = [game.players] if begun else list(definition.players)
        self._players.value = min(self._players.options, key=lambda count: abs(count - 4))
        for field in (self._first_bot, self._other_bots):
            field.options = list(bots_of(definition))
            field.value = best_bot(definition)
        values = game.settings if begun else definition.editions.get(REPAIRED, {})
        old, self._settings = (
            [*self._rules.children, *self._edition.children],
            SettingsForm(definition, values),
        )
        self._edition.children = edition_row(definition, values, lambda: self._settings)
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
                made = QUESTIONS[tab](Study(self._game.value, self._bots(), **self._options))
                for field in made.fields:
                    if isinstance(field, SettingsForm):
                        field.follow(self._settings)
                self._questions[tab] = made._replace(
                    fields=[w.HTML(f"<p>{as_text(made.about)}</p>"), *made.fields]
                )
            self._asking.children = self._questions[tab].fields

    def _bots(self) -> list[str | Bot]:
        names = [self._first_bot.value, *[self._other_bots.value] * (self._players.value - 1)]
        return [self._found.get(name, name) for name in names]

    def _prepare(self, watch: Watch) -> Callable[[], Findings]:
        call = self._questions[self._tab.value].read()
        table = self._game.value, self._bots(), self._games.value, self._seed.value
        options = {"settings": self._settings.values, "objective": self._aim.value, **self._options}
        return partial(call, Study(*table, watch=watch, **options))

    def _show_offers(self) -> None:
        offers = self.findings.offers if self.findings and not self.work.running else ()
        old = self._offers.children
        buttons = [button("offer", one.words, "", "", partial(self._open, one)) for one in offers]
        self._offers.children = [w.HTML("At the table:"), *buttons] if buttons else []
        _close(*old)
        if self.findings and self.findings.experiment.definition is definition_of(self._game.value):
            self._found |= {bot_name(one.bot): one.bot for one in offers if one.bot}
            self._changing = True
            for field in (self._first_bot, self._other_bots):
                chosen, field.options = field.value, list(dict.fromkeys([*field.options, *self._found]))
                field.value = chosen
            self._changing = False

    def _open(self, offer: Offer) -> None:
        with self._banner.catching():
            if offer.example:
                table = play(offer.example())
            else:
                assert self.findings and offer.bot
                chosen = self.findings.experiment.configuration
                seats: list[str | Bot] = [
                    HUMAN,
                    offer.bot,
                    *[best_bot(chosen.definition)] * (chosen.players - 2),
                ]
                table = play(Game(chosen, checked_seed(None)), seats[: chosen.players])
            old, self._table.children = self._table.children, [table]
            _close(*old)


def _close(*widgets: Any) -> None:
    for widget in list(with_descendants(widgets)):
        for part in (getattr(widget, "layout", None), getattr(widget, "style", None), widget):
            if part is not None:
                part.close()
