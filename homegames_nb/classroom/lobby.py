"""The form that opens a room, with the rooms that there have been."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as w

from ..bots import best_bot, bots_of
from ..catalogue import catalogue, find_game
from ..controller.seating import name_seats
from ..engine.configuring import configure
from ..engine.editions import REPAIRED
from ..engine.own_files import is_a_file
from ..engine.record import HUMAN
from ..engine.wording import counted
from ..ui.banner import Asking, Banner
from ..ui.controls import button
from ..ui.set_up_form import SetUpForm
from ..ui.widgets import Styles
from . import places
from .dashboard import Dashboard
from .opening import find_room, load_room, open_room
from .room import Room
from .table_count import table_count
from .trust import trusted_file

RIGHTS = "Its code runs with your rights, as a cell does. Name only a file that you have read, or trust."


def rooms() -> Any:
    """A form that opens a room for a class, and leads to earlier ones. It starts on a room that is open."""
    return Lobby()


class Lobby(w.VBox):  # type: ignore[misc]
    def __init__(self) -> None:
        self.banner, self.asking, self._style = Banner(), Asking(), Styles()
        games = [(one.title, one) for one in catalogue().values()]
        self.game = w.Dropdown(options=games, description="Game").add_class("hg-which-game")
        self.file = w.Text(
            description="Or your own", placeholder="my_game/my_game.py", continuous_update=False
        )
        self.file.add_class("hg-own-file").observe(lambda _: self._add_own_game(), "value")
        self._rights = w.HTML(f"<small>{RIGHTS}</small>")
        self.tables, self.bot = table_count(), w.Dropdown(description="In empty seats")
        self.earlier = w.Dropdown(description="Earlier rooms").add_class("hg-earlier-rooms")
        self._look = button(
            "look", "Look at it", "eye", "Its dashboard", lambda: self._show_file(self.earlier.value)
        )
        self._back = button("all-rooms", "All rooms", "th-large", "This room stays as it is", self._show_form)
        super().__init__()
        self.add_class("hg-table").add_class("hg-lobby").add_class("mathjax_ignore")
        self.game.observe(lambda _: self._show_form(), "value")
        if room := find_room():
            self._show_room(room)
        else:
            self._show_form()

    def _add_own_game(self) -> None:
        self.banner.clear()
        with self.banner.catching():
            if name := self.file.value.strip().strip('"'):
                own = find_game(name if is_a_file(name) else f"{name}.py")
                label = f"{own.title}, from its file"
                self.game.options = [*(one for one in self.game.options if one[0] != label), (label, own)]
                self.game.value = own

    def _show_form(self) -> None:
        self.asking.clear()
        definition = self.game.value
        usual, bots = configure(definition), bots_of(definition)
        seats = name_seats([HUMAN] * usual.players)
        self.form = SetUpForm(
            definition, bots, seats, None, definition.editions.get(REPAIRED, {}), usual.tables, self._open
        )
        self.form.start.description = "Open the room"
        self.bot.options = list(bots)
        self.bot.value = best_bot(definition)
        files = sorted(places.room_files(places.folder()), key=lambda path: -path.stat().st_mtime)
        self.earlier.options = [(path.stem, path) for path in files]
        self.earlier.index = 0 if files else None
        earlier = [w.HBox([self.earlier, self._look]).add_class("hg-row")] if files else []
        choices = w.HBox([self.game, self.tables, self.bot]).add_class("hg-row")
        own = w.HBox([self.file, self._rights]).add_class("hg-row")
        self.children = [*earlier, choices, own, self.form, self.asking, self.banner, self._style]

    def _open(self, fresh: bool = False) -> None:
        with self.banner.catching():
            form = self.form
            room = open_room(
                self.game.value,
                [seat.player for seat in form.seats],
                tables=self.tables.value,
                bot=self.bot.value,
                seed=form.seed,
                settings=form.values,
                data=form.tables,
                fresh=fresh,
            )
            if students := sum(bool(one.name) for chairs in room._now.chairs.values() for one in chairs):
                self.asking.ask(
                    f"Such a room has been open since {room._now.header.opened}, with {counted(students, 'student')}.",
                    ("Open a new room", partial(self._open, fresh=True)),
                    ("Go back to that one", partial(self._show_room, room)),
                )
            else:
                self._show_room(room)

    def _show_file(self, path: Path) -> None:
        with self.banner.catching():
            self._show_room(load_room(path, trusted_file(path)))

    def _show_room(self, room: Room) -> None:
        self.banner.clear()
        self.dashboard = Dashboard(room)
        self.children = [self._back, self.dashboard]
