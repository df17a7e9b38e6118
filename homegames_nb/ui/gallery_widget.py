"""The gallery of games: a picture and a line for each, and a click to play one."""

from __future__ import annotations

from functools import partial
from urllib.parse import quote

import ipywidgets as w

from ..bots.strategy import usual_bots
from ..catalogue import catalogue
from ..engine import Definition, Game, HomegamesError
from ..engine.configuring import configure
from ..engine.playing import play_on
from ..starter import start_a_game
from .banner import Banner, as_text
from .controls import button
from .opening import play
from .showing import show
from .stills import Pictured, renew_stills
from .table import Table
from .widgets import Styles


def gallery(notebooks: str = "games") -> Gallery:
    """Every game in the catalogue. `notebooks` is the folder, from this notebook's, of the games' own."""
    return Gallery(notebooks)


class Gallery(Pictured):
    """A table is made at the first click on its game, and stays as it was while others are played.

    The pictures follow the cards one at a time, so that a click never waits for them all.
    """

    def __init__(self, notebooks: str) -> None:
        self._banner, self._style = Banner(), Styles()
        self._undrawn: list[tuple[Definition, w.HTML]] = []
        self._style.listen(lambda _: self._draw_one())
        self._tables: dict[str, Table] = {}
        self._chosen: Table | None = None
        self._cards = w.Box([*(self._card(one, notebooks) for one in catalogue().values()), self._own_card()])
        self._cards.add_class("hg-gallery")
        self._back = button("all-games", "All games", "th-large", "Your game is kept", self._show_cards)
        super().__init__()
        self.add_class("hg-table").add_class("mathjax_ignore")
        self._show_cards()

    @property
    def game(self) -> Game:
        """The game on the table that was opened last."""
        if self._chosen is None:
            raise HomegamesError("No table is open yet. Click Play under one of the games.")
        return self._chosen.game

    def _card(self, definition: Definition, notebooks: str) -> w.VBox:
        players, credit = (
            definition.player_counts,
            f" By {definition.designer}." if definition.designer else "",
        )
        words = (
            f"<h3>{as_text(definition.title)}</h3><p>{as_text(definition.summary)}</p>"
            f"<small>{players} players.{as_text(credit)}</small>"
        )
        start = button(
            f"play-{definition.name}", "Play", "play", "Open its table", partial(self._open, definition)
        )
        start.button_style = "primary"
        link = w.Output(outputs=_link("Why it plays as it does", f"{notebooks}/{definition.name}.ipynb"))
        self._undrawn.append((definition, picture := w.HTML().add_class("hg-thumbnail")))
        return w.VBox([picture, w.HTML(words), w.HBox([start, link])]).add_class("hg-card")

    def _own_card(self) -> w.VBox:
        name, link, banner = w.Text(placeholder="Its name").add_class("hg-own-name"), w.Output(), Banner()

        def start() -> None:
            banner.clear()
            with banner.catching():
                notebook = next(
                    one for one in start_a_game(name.value or "my game") if one.suffix == ".ipynb"
                )
                link.outputs = _link(f"Open {notebook.name}", notebook.as_posix())

        words = "<h3>Your own game</h3><p>Start from a small game of auctions, a market and loans, and change it.</p>"
        make = button("new-own", "Make it", "plus", "Writes a folder beside this notebook", start)
        return w.VBox([w.HTML(words), w.HBox([name, make]), link, banner]).add_class("hg-card")

    def _draw_one(self) -> None:
        if self._undrawn:
            definition, picture = self._undrawn.pop(0)
            with self._banner.catching():
                picture.value = show(_halfway(definition))
            self._style.turn += 1

    def _show_cards(self) -> None:
        self.children = [self._banner, self._cards, self._style]

    def _open(self, definition: Definition) -> None:
        with self._banner.catching():
            if definition.name not in self._tables:
                self._tables[definition.name] = play(definition)
            self._chosen = self._tables[definition.name]
            self.children = [self._chosen, self._back]
            renew_stills(self)


def _link(words: str, path: str) -> tuple[dict[str, object]]:
    """As Markdown, since Jupyter then opens it in a tab of its own workspace."""
    return (
        {
            "output_type": "display_data",
            "data": {"text/markdown": f"[{words}]({quote(path)})"},
            "metadata": {},
        },
    )


def _halfway(definition: Definition) -> Game:
    game = Game(configure(definition), 1, record=False)
    return play_on(game, usual_bots(definition, game.players)).at(game.step // 2)
