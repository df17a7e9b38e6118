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
from ..engine import Bot, Game
from ..engine.configuring import configure, try_out
from ..engine.journal import Viewer
from ..engine.playing import bot_name
from ..engine.record import HUMAN
from ..engine.set_up import checked_seed
from ..engine.wording import listed
from ..plots.chances import WinChances
from ..plots.economy import Economy
from ..saves import DivergenceWarning, ReadOnlyGame, SaveError, from_bytes, to_bytes
from .autosave import Autosave, Offer, offer_from_browser, offers_on_disk
from .banner import Asking, Banner
from .controls import FileBar, ResumeBar, TimeBar
from .exports import exported
from .hints import hint
from .live_plots import LivePlots
from .scene import LOG_LINES, rulebook, scene, seat_scene
from .seating import name_seats
from .session import Session
from .set_up_form import SetUpForm
from .stills import Pictured, plot_still, renew_stills, scene_still, still_of
from .widgets import BoardWidget, Message

INSTANT_SECONDS = 0.1  # How long bots may play at a stretch before the page is brought up to date.
PAINT_SECONDS = 0.04  # How long the page gets to paint a person's move before the plots and bars follow.
# Each of these counts once for each question.
ANSWERING = ("answer", "bot", "finish", "hint", "plan", "suggest", "back", "afresh", "commit", "uncover")
MOVING_ABOUT = ("hide", "more", "undo", "redo", "step", "scrub")


class Table(Pictured):
    """Turns clicks into calls on a `Session`, and shows the result.

    Bots move when the page asks, at its own pace, so nothing runs in the background of the kernel.
    The board's messages come on a thread of their own, perhaps while a cell is running: hence the lock.
    A user's own bot or game may never return, so it stays on the cells' thread, where Interrupt can stop it.
    What it prints is shown under the board, since Jupyter gives that to no cell.
    """

    def __init__(self, game: Game, own_bots: Mapping[str, Bot], seed: int | None, *, on_form: bool) -> None:
        self._definition, self._own_bots = game.definition, own_bots
        self._lock = threading.RLock()
        self._serial = 0  # Counts the scenes shown.
        self._asked: tuple[object, int] = (None, 0)  # The question on show, and the scene that first put it.
        self._hint: tuple[object, object] = (None, None)  # A question, and the advice asked for on it.
        self._paint_seconds = 0.0
        self._pictured: object = None  # What the still picture was last drawn for.
        self._busy = False
        self._keep: Callable[[bytes], None] | None = None
        self._banner, self._asking = Banner(), Asking()
        self._resume = ResumeBar(self._command)
        self._first, self._seed, self._form_box = game, seed, w.VBox()
        self._board = BoardWidget(
            rulebook=rulebook(game.definition),
            storage_key=f"homegames:{game.definition.name}",
            beside_the_cells=is_shipped(game.definition) and not own_bots,
        )
        self._board.listen(self._heard)
        self._time = TimeBar(self._command)
        self._plots = LivePlots(lambda: self._command("look"), lambda step: self._command("scrub", step))
        self._plots.plot.beside_the_cells = self._board.beside_the_cells
        self._chances = WinChances()
        self._files = FileBar(self._command)
        self._playing = w.VBox([self._board, self._time]).add_class("hg-playing")
        self._printed = None if self._board.beside_the_cells else w.Output().add_class("hg-printed")
        if self._printed:
            self._playing.children += (self._printed,)
        self._room = w.Box([self._playing, self._plots]).add_class("hg-room")
        super().__init__([self._resume, self._banner, self._form_box, self._room, self._files, self._asking])
        self.add_class("hg-table").add_class("mathjax_ignore").add_class("tex2jax_ignore")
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

    @cached_property
    def _form(self) -> SetUpForm:
        """Made at first need, since its widgets would hold up the board."""
        game, bots = self._first, {**bots_of(self._definition), **self._own_bots}
        seats, tables, start = game.sitting.seats, game.configuration.tables, partial(self._command, "start")
        return SetUpForm(self._definition, bots, seats, self._seed, game.settings, tables, start)

    def keep_with(self, keep: Callable[[bytes], None]) -> None:
        """Hand each autosave to `keep` too, whose owner resumes the game in place of the table's own offer."""
        self._keep = keep
        self._resume.show([])

    def unfold(self, title: str) -> None:
        self._form.folds.selected_index = self._form.folds.titles.index(title)

    def _sit_down(self, game: Game) -> None:
        self._session = session = Session(game, self._own_bots)
        self._autosave, self._saved = Autosave(game.definition.name), ()
        self._running, self._on_form, self._log_lines = bool(session.people), False, LOG_LINES
        self._files.open_table.value = False
        notices = [game.divergence] if game.divergence else []
        if session.missing_bots:
            stand_in = bot_name(session.stand_in)
            notices.append(
                f"No bot here is called {listed(session.missing_bots)}, so {stand_in} plays instead."
            )
        if notices:
            self._banner.say(" ".join(notices))

    def _let_bots_open(self) -> None:
        """Bring a new table to a person's first decision."""
        while self._session.people and self._session.advance():
            pass

    def _heard(self, message: Message) -> None:
        kind = message.get("type")
        with self._lock:
            if kind == "stored":
                offer = offer_from_browser(self._definition, str(message.get("value")))
                if offer and not self._keep and not self._autosave.written:
                    self._resume.add(offer)
                return
            shown = self._board.scene
            self._paint_seconds = PAINT_SECONDS if message.get("awaited") else 0
            if (
                kind in MOVING_ABOUT
                or (kind in ANSWERING and message.get("question") == shown["question"])
                or (kind == "tick" and message.get("serial") == shown["serial"])
            ):
                self._command(kind, *([message["value"]] if "value" in message else []))

    def _command(self, name: str, *values: Any) -> None:
        """Do one thing, then paint the board, and only then plot and save."""
        with self._lock:
            if self._busy:  # A widget is only being brought into line.
                return
            self._busy = True
            try:
                if name not in ("tick", "look"):
                    self._banner.clear()
                    self._asking.clear()
                    if self._printed:
                        self._printed.clear_output()
                with self._printed or nullcontext(), self._banner.catching():
                    try:
                        self._do(name, *values)
                    except KeyboardInterrupt:
                        self._running = False
                        self._banner.say("Interrupted. Play is paused.")
                with self._banner.catching():
                    self._show()
                with self._banner.catching():
                    self._save()
                    self._renew_still()
            finally:
                self._busy = False

    def _do(self, name: str, *values: Any) -> None:
        session = self._session
        moves = {
            "answer": session.answer,
            "bot": session.answer_by_bot,
            "finish": session.finish_phase,
            "commit": lambda: session.answer(session.draft),
        }
        travels = {
            "undo": session.undo,
            "redo": session.redo,
            "step": session.advance,
            "round": session.advance_a_round,
            "scrub": session.go_to,
            "line": session.switch_to,
        }
        others = {
            "plan": session.extend_plan,
            "suggest": session.suggest_plan,
            "uncover": session.take_the_screen,
            "hide": session.hide,
            "reveal": session.show_all,
        }
        if name in moves:
            moves[name](*values)  # type: ignore[operator]
            self._running = session.at_the_end
            if self._running and not self._time.speed.value:
                self._on_tick()
        elif name in travels:
            travels[name](*values)  # type: ignore[operator]
            self._running = session.at_the_end and bool(session.people) and name not in ("step", "round")
        elif name in others:
            others[name](*values)  # type: ignore[operator]
        elif name not in ("look", "speed"):
            getattr(self, f"_on_{name}")(*values)

    def _on_tick(self) -> None:
        """If a bot fails, play stays paused."""
        running, self._running = self._running, False
        deadline = time.monotonic() + (0 if self._time.speed.value else INSTANT_SECONDS)
        while running and self._session.advance() and time.monotonic() < deadline:
            pass
        self._running = running

    def _on_hint(self) -> None:
        if decision := self._session.decision:
            self._hint = self._session.question, hint(decision)

    def _on_auto(self) -> None:
        self._running = not self._running

    def _on_back(self) -> None:
        self._session.draft = self._session.draft[:-1]

    def _on_afresh(self) -> None:
        self._session.draft = []

    def _on_more(self) -> None:
        self._log_lines *= 4

    def _on_new(self) -> None:
        self._on_form = True
        self._form.tables = self._session.line.configuration.tables
        self._resume.show([] if self._keep else offers_on_disk(self._definition))

    def _on_start(self) -> None:
        form = self._form
        seats, seed = form.seats, form.seed
        configuration = configure(self._definition, len(seats), form.values, form.tables)
        if configuration.edited:  # The players and the settings may have changed since the upload.
            try_out(configuration)
        self._sit_down(Game(configuration, checked_seed(seed)).seated(seats=seats))
        self._let_bots_open()

    def _on_resume(self, offer: Offer) -> None:
        self._on_upload("The autosave", offer.read())

    def _on_upload(self, name: str, content: bytes) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DivergenceWarning)  # The banner says it.
            game = from_bytes(bytes(content), name, self._definition)
        if isinstance(game, ReadOnlyGame):
            raise SaveError(f"{name} cannot be played here. {game.reason} hg.load opens its record.")
        if not game.sitting.seats:
            game.seated(seats=name_seats([HUMAN, *[best_bot(self._definition)] * (game.players - 1)]))
        self._sit_down(game)

    def _on_download(self, agreed: bool = False) -> None:
        session = self._session
        if len(session.people) > 1 and not session.line.result:
            if not (agreed or session.open_table):
                self._asking.ask(
                    "The file shows every hand and every secret choice, so this counts as opening the table.",
                    ("Download it", partial(self._command, "download", True)),
                )
                return
            session.used_open_table = True
        game = session.to_save()
        self._board.download(f"{game.definition.name} round {game.round}.json", to_bytes(game))

    def _on_export(self, what: str) -> None:
        game = self._session.game
        self._board.download(f"{game.definition.name} {what}.csv", exported(game, what, self._session.viewer))

    def _show(self) -> None:
        session = self._session
        self._running &= session.can_advance or bool(session.people and not session.game.result)
        ticking = self._running and session.can_advance and not self._on_form
        self._serial += 1
        if session.question != self._asked[0]:
            self._asked = session.question, self._serial
        pace = {
            "serial": self._serial,
            "question": self._asked[1],
            "tick": self._time.speed.value if ticking else None,
        }
        shown = scene(session, self._log_lines)
        shown["panel"]["hint"] = self._hint[1] if self._hint[0] == session.question else None
        self._board.scene = shown | pace
        time.sleep(self._paint_seconds)
        self._form_box.children = [self._form] if self._on_form else []
        self._room.layout.display = "none" if self._on_form else None
        self._files.show(playing=not self._on_form)
        self._time.show(session, self._running)
        lines = zip(session.line_names(), session.lines, strict=True) if self._time.overlay.value else ()
        others = {name: Economy(line, session.viewer) for name, line in lines if line is not session.line}
        charts = Economy(session.game, session.viewer, others).charts()
        if session.line.result:
            charts["Win chances"] = {
                "Win chances": partial(self._chances.figure, session.line, session.game.step)
            }
        self._plots.draw(charts)

    def still(self) -> str:
        """The public view, since a notebook is passed round; or everything, once the game is over."""
        if self._on_form:
            return still_of(self._form_box)
        game = self._session.game
        viewer: Viewer = None if self._session.line.result else "public"
        charts = [draw for tab in Economy(game, viewer).charts().values() for draw in tab.values()]
        return scene_still(seat_scene(game, viewer)) + "".join(plot_still(draw()) for draw in charts[:1])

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
        if self._fingerprint() == self._saved:
            return
        self._saved = self._fingerprint()
        self._resume.show([])
        content = to_bytes(self._session.to_save())
        self._board.keep_in_browser(content)
        if self._keep:
            self._keep(content)
        try:
            self._autosave.write(content)
        except SaveError as error:
            raise SaveError(f"Play goes on, but the autosave failed, so use Download. {error}") from error
