"""A lesson's table: the rules in brief, and the student's game, which is kept in their hand-in."""

from __future__ import annotations

import warnings
from contextlib import suppress
from functools import partial

import ipywidgets as w

from ..controller.scene import markdown
from ..engine import Game, HomegamesError
from ..engine.record import HUMAN
from ..saves import DivergenceWarning, from_bytes
from ..ui.autosave import outline_of
from ..ui.banner import Asking, Banner
from ..ui.controls import button
from ..ui.opening import play
from ..ui.stills import Pictured, renew_stills
from .handins import carries_on
from .plans import Position
from .work_file import WorkFile


def game_in(saved: bytes, position: Position) -> Game:
    """The saved game, or the position as the lesson sets it if that cannot be played."""
    start = position.game()
    with suppress(HomegamesError), warnings.catch_warnings(action="ignore", category=DivergenceWarning):
        if isinstance(game := from_bytes(saved, "The game", start.definition), Game):
            return game
    return start


def summary_of(position: Position) -> w.HTML:
    return w.HTML(markdown(position.summary)).add_class("hg-summary").add_class("mathjax_ignore")


class LessonTable(Pictured):
    """`.table` is the table itself."""

    def __init__(self, name: str, position: Position, file: WorkFile) -> None:
        self._name, self._position, self._file = name, position, file
        self._summary = summary_of(position)
        self.banner, self.asking, self.earlier = Banner(), Asking(), w.Dropdown()
        tip = "You are asked before it replaces the game in your hand-in"
        again = button("start-over", "Back to the lesson's position", "undo", tip, self._start_over)
        tip = "It takes the place of the game in your hand-in, which is kept too"
        self.bring_back = button("earlier-game", "Bring this game back", "history", tip, self._bring_back)
        self._bar = w.HBox([again, self.earlier, self.bring_back]).add_class("hg-table").add_class("hg-row")
        super().__init__()
        self.add_class("hg-lesson-table")
        self.show_work()

    def show_work(self) -> None:
        """Sit down at the game in the hand-in."""
        self._sit_down(game_in(self._file.read().games.get(self._name, b""), self._position))

    def _start_over(self) -> None:
        self._sit_down(self._position.game())

    def _sit_down(self, game: Game) -> None:
        seated = any(seat.player == HUMAN for seat in game.sitting.seats)
        self.table = play(
            game, None if seated or len(self._position.seats) != game.players else self._position.seats
        )
        self.table.keep_with(self._keep)
        if self._position.lens:
            self.table.open_lens(self._position.lens)
        self.asking.clear()
        self._list_earlier()
        self.children = [self._summary, self.asking.add_class("hg-table"), self.table, self._bar, self.banner]
        renew_stills(self)

    def _keep(self, saved: bytes, agreed: bool = False) -> None:
        """A game that does not carry on from the one in the hand-in takes its place only if the student says so."""
        with self._file.editing() as work:
            held = outline_of(work.games.get(self._name, b""))
            if agreed or held is None or carries_on(saved, work.games[self._name]):
                work.put_game(self._name, saved)
                self.asking.clear()
            else:
                self.asking.ask(
                    f"This game is not being handed in. Your hand-in holds another, at {held.progress}.",
                    ("Hand in this one, and keep the other", partial(self._agree, saved)),
                    ("Go back to the other", self.show_work),
                )
        self._list_earlier()

    def _agree(self, saved: bytes) -> None:
        with self.banner.catching():
            self._keep(saved, agreed=True)

    def _list_earlier(self) -> None:
        work = self._file.read()
        if [name for _, name in self.earlier.options] != (names := work.earlier_games(self._name)):
            outlines = [outline_of(work.games[name]) for name in names]
            labels = [f"Earlier game: {one.progress if one else 'damaged'}" for one in outlines]
            self.earlier.options = list(zip(labels, names, strict=True))
            self.earlier.index = len(names) - 1 if names else None
        self.earlier.layout.display = self.bring_back.layout.display = None if names else "none"

    def _bring_back(self) -> None:
        with self.banner.catching():
            with self._file.editing() as work:
                if saved := work.games.get(self.earlier.value):
                    work.put_game(self._name, saved)
                    del work.games[self.earlier.value]
            self.show_work()
