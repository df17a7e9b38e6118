"""The play table: the same widget for every game."""

from __future__ import annotations

import threading
import time
import warnings
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import cached_property, partial
from typing import Any

import ipywidgets as w

from ..bots import best_bot, bots_of
from ..catalogue import is_shipped
from ..controller.commands import LOOKING, Command, Verb, command_in
from ..controller.controller import Controller
from ..controller.lenses import Tab
from ..controller.scene import rulebook, seat_scene
from ..controller.seating import name_seats
from ..controller.session import Session
from ..engine import Bot, Game, HomegamesError
from ..engine.configuring import configure, try_out
from ..engine.journal import Viewer
from ..engine.playing import bot_name
from ..engine.record import HUMAN
from ..engine.set_up import checked_seed
from ..engine.wording import listed
from ..plots.economy import Economy
from ..saves import DivergenceWarning, ReadOnlyGame, SaveError, from_bytes, to_bytes
from .autosave import Autosave, Offer, offer_from_browser, offers_on_disk
from .banner import Asking, Banner
from .controls import FileBar, ResumeBar
from .exports import exported
from .naming import name_of, numbered
from .set_up_form import SetUpForm
from .stills import Pictured, plot_still, renew_stills, scene_still, still_of
from .widgets import BoardWidget, Message

GROWING_SECONDS = 0.5  # Between showings of a review or a forecast that is under way.


class Table(Pictured):
    """The notebook's adapter on a `Controller`, with the set-up form and the files.

    Bots move when the page asks, at its own pace, so nothing runs in the background of the kernel.
    The board's messages come on a thread of their own, perhaps while a cell is running: hence the lock.
    A user's own bot or game may never return, so it stays on the cells' thread, where Interrupt can stop it.
    What it prints is shown under the board, since Jupyter gives that to no cell.
    """

    def __init__(self, game: Game, own_bots: Mapping[str, Bot], seed: int | None, *, on_form: bool) -> None:
        self._definition, self._own_bots = game.definition, own_bots
        self._lock = threading.RLock()
        self._serial = 0  # Counts the scenes shown.
        self._lens_at = 0.0  # When the lens was last shown.
        self._pictured: object = None  # What the still picture was last drawn for.
        self._busy = False
        self._keep: Callable[[bytes], None] | None = None
        self._banner, self._asking = Banner(), Asking()
        self._resume = ResumeBar(partial(self._act, self._resume_game))
        self._first, self._seed, self._form_box = game, seed, w.VBox()
        self._board = BoardWidget(
            rulebook=rulebook(game.definition),
            storage_key=f"homegames:{game.definition.name}",
            beside_the_cells=is_shipped(game.definition) and not own_bots,
        )
        self._board.listen(self._heard)
        self._number = numbered(self)
        self._files = FileBar(
            new=partial(self._act, self._to_the_form),
            show_all=partial(self.command, Verb.SHOW_ALL),
            export=partial(self._act, self._export),
            download=partial(self._act, self._download),
            upload=partial(self._act, self._open_file),
        )
        self._playing = w.VBox([self._board]).add_class("hg-playing")
        self._printed = None if self._board.beside_the_cells else w.Output().add_class("hg-printed")
        if self._printed:
            self._playing.children += (self._printed,)
        super().__init__(
            [self._resume, self._banner, self._form_box, self._playing, self._files, self._asking]
        )
        self.add_class("hg-table").add_class("mathjax_ignore").add_class("tex2jax_ignore")
        self._controller = Controller(Session(game, own_bots))
        self._sit_down(game)
        self._on_form = on_form
        self._resume.show(offers_on_disk(game.definition))
        if not on_form:
            self._let_bots_open()
        self._saved = self._fingerprint()
        self._show()

    @property
    def game(self) -> Game:
        """A copy of the game on the table, at the move that the timeline shows."""
        with self._lock:
            return self._session.whole(self._session.game).fork_as_loaded()

    @property
    def _session(self) -> Session:
        return self._controller.session

    @cached_property
    def _form(self) -> SetUpForm:
        """Made at first need, since its widgets would hold up the board."""
        game, bots = self._first, {**bots_of(self._definition), **self._own_bots}
        seats, tables, start = game.sitting.seats, game.configuration.tables, partial(self._act, self._start)
        return SetUpForm(self._definition, bots, seats, self._seed, game.settings, tables, start)

    def keep_with(self, keep: Callable[[bytes], None]) -> None:
        """Hand each autosave to `keep` too, whose owner resumes the game in place of the table's own offer."""
        self._keep = keep
        self._resume.show([])

    def rewind(self, step: int) -> None:
        """Go back to that step, with every hand on show."""
        self._files.open_table.value = True
        self.command(Verb.GO_TO, step)

    def open_lens(self, name: str) -> None:
        """Put that tab, formula or graph beside the board."""
        self._controller.lenses.choose(*((name, "") if name in list(Tab) else ("", name)))

    def unfold(self, title: str) -> None:
        self._form.folds.selected_index = self._form.folds.titles.index(title)

    def _sit_down(self, game: Game) -> None:
        session, before = Session(game, self._own_bots), self._controller
        self._controller = Controller(session, before.turns + 1)
        self._controller.pause = before.pause
        self._autosave, self._saved = Autosave(game.definition.name), ()
        self._on_form = False
        self._files.open_table.value = False
        notices = [game.divergence] if game.divergence else []
        notices += ["This game was dealt afresh part-way, so it is not saved."] * game.redealt
        if session.missing_bots:
            stand_in = bot_name(session.stand_in)
            notices.append(
                f"No bot here is called {listed(session.missing_bots)}, so {stand_in} plays instead."
            )
        if notices:
            self._banner.say(" ".join(notices))

    def _let_bots_open(self) -> None:
        """Bring a new table to a person's first decision."""
        self._session.skip_what_is_settled()
        while self._session.people and self._session.advance():
            pass

    def _heard(self, message: Message) -> None:
        kind = message.get("type")
        if kind == "library":
            return
        with self._lock:
            if kind == "stored":
                offer = offer_from_browser(self._definition, str(message.get("value")))
                if offer and not self._keep and not self._autosave.written:
                    self._resume.add(offer)
                return
            with self._banner.catching():
                command = command_in(message)
                if command.verb is Verb.WORK:
                    self._work_on()
                elif command.verb is Verb.FORECAST:
                    self._act(self._controller.do, command)
                elif command.verb in LOOKING:
                    self._controller.do(command)
                    self._show_lens()
                    if command.verb is Verb.CANCEL:
                        self._show_progress()
                elif command.verb is Verb.TRY:
                    self._try(command, message.get("attempt"))
                elif command.verb is Verb.TICK:
                    if message.get("serial") == self._serial:  # Of two pages that show it, one is heard.
                        self._act(self._controller.do, command, quietly=True)
                elif self._controller.is_timely(command):
                    self._act(self._controller.do, command)

    def command(self, verb: Verb, value: object = None) -> None:
        self._act(lambda: self._controller.do(Command(verb, value)))

    def _try(self, command: Command, attempt: object) -> None:
        objection = ""
        try:
            self._controller.do(command)
        except HomegamesError as error:
            objection = str(error)
        self._board.send({"type": "tried", "attempt": attempt, "objection": objection})

    def _show_lens(self) -> None:
        lens = self._controller.lenses.scene()
        code = lens.get("code", "").replace("{table}", name_of(self._number))
        self._board.lens = lens | {"code": code, "viewer": self._session.viewer, "serial": self._serial}
        self._lens_at = time.monotonic()

    def _work_on(self) -> None:
        """Only the progress is sent, until the work is done."""
        with self._printed or nullcontext(), self._banner.catching():
            self._controller.do(Command(Verb.WORK))
        if self._controller.progress is None:
            self._act(quietly=True)
        else:
            growing = self._controller.lenses.tab in (Tab.REVIEW, Tab.WHAT_IF)
            if growing and time.monotonic() > self._lens_at + GROWING_SECONDS:
                self._show_lens()
            self._show_progress()

    def _act(self, action: Callable[..., object] | None = None, *values: Any, quietly: bool = False) -> None:
        """Do one thing, then paint the board, and only then save. The page asks for the lens once it has painted."""
        with self._lock:
            if self._busy:  # A widget is only being brought into line.
                return
            self._busy = True
            try:
                if action and not quietly:
                    self._banner.clear()
                    self._asking.clear()
                    if self._printed:
                        self._printed.clear_output()
                with self._printed or nullcontext(), self._banner.catching():
                    try:
                        if action:
                            action(*values)
                    except KeyboardInterrupt:
                        self._controller.running = False
                        self._banner.say("Interrupted. Play is paused.")
                with self._banner.catching():
                    self._show()
                with self._banner.catching():
                    self._save()
                    self._renew_still()
            finally:
                self._busy = False

    def _to_the_form(self) -> None:
        self._on_form = True
        self._form.tables = self._session.line.configuration.tables
        self._resume.remove_class("hg-aside")
        self._resume.show([] if self._keep else offers_on_disk(self._definition))

    def _start(self) -> None:
        form = self._form
        seats, seed = form.seats, form.seed
        configuration = configure(self._definition, len(seats), form.values, form.tables)
        if configuration.edited:  # The players and the settings may have changed since the upload.
            try_out(configuration)
        self._sit_down(Game(configuration, checked_seed(seed)).seated(seats=seats))
        self._let_bots_open()

    def _resume_game(self, offer: Offer) -> None:
        self._open_file("The autosave", offer.read())
        self._resume.show([])

    def _open_file(self, name: str, content: bytes) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DivergenceWarning)  # The banner says it.
            game = from_bytes(bytes(content), name, self._definition)
        if isinstance(game, ReadOnlyGame):
            raise SaveError(f"{name} cannot be played here. {game.reason} hg.load opens its record.")
        if not game.sitting.seats:
            game.seated(seats=name_seats([HUMAN, *[best_bot(self._definition)] * (game.players - 1)]))
        self._sit_down(game)
        self._session.skip_what_is_settled()

    def _download(self, agreed: bool = False) -> None:
        session = self._session
        if len(session.people) > 1 and not session.line.result:
            if not (agreed or session.open_table):
                self._asking.ask(
                    "The file shows every hand and every secret choice, so this counts as opening the table.",
                    ("Download it", partial(self._act, self._download, True)),
                )
                return
            session.used_open_table = True
        game = session.to_save()
        self._board.download(f"{game.definition.name} round {game.round}.json", to_bytes(game))

    def _export(self, what: str) -> None:
        game = self._session.game
        self._board.download(f"{game.definition.name} {what}.csv", exported(game, what, self._session.viewer))

    def _show(self) -> None:
        session = self._session
        self._serial += 1
        if self._board.lens.get("viewer", session.viewer) != session.viewer:
            self._board.lens = {}  # It was for other eyes.
        paused = {"tick": None} if self._on_form else {}
        self._board.scene = self._controller.scene() | paused | {"serial": self._serial}
        self._show_progress()
        self._form_box.children = [self._form] if self._on_form else []
        self._playing.layout.display = "none" if self._on_form else None
        self._files.show(playing=not self._on_form)

    def _show_progress(self) -> None:
        """The page answers each new one by asking for more work."""
        share = self._controller.progress
        self._board.work = (
            {} if share is None else {"share": share, "turn": self._board.work.get("turn", 0) + 1}
        )

    def still(self) -> str:
        """The public view, since a notebook is passed round; or everything, once the game is over."""
        if self._on_form:
            return still_of(self._form_box)
        game = self._session.game
        viewer: Viewer = None if self._session.line.result else "public"
        economy = Economy(game, viewer)
        plots = [plot_still(economy.draw(chart)) for chart in list(economy.charts().values())[:1]]
        return scene_still(seat_scene(game, viewer)) + "".join(plots)

    def _renew_still(self) -> None:
        game = self._session.game
        if self._pictured != (now := (self._autosave, self._on_form, game.round, game.ending)):
            self._pictured = now
            renew_stills(self)

    def _fingerprint(self) -> tuple[object, ...]:
        session = self._session
        steps = [line.step for line in session.lines]
        return id(session.line), *steps, session.used_undo, session.used_open_table

    def _save(self) -> None:
        if self._fingerprint() == self._saved or self._session.line.redealt:
            return
        self._saved = self._fingerprint()
        self._resume.add_class("hg-aside")
        content = to_bytes(self._session.to_save())
        self._board.keep_in_browser(content)
        if self._keep:
            self._keep(content)
        try:
            self._autosave.write(content)
        except SaveError as error:
            raise SaveError(f"Play goes on, but the autosave failed, so use Download. {error}") from error
