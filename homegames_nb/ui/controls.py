"""The bars of buttons round the board: moving through time, and files."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as w

from ..controller.commands import Verb
from ..controller.controller import SPEEDS
from ..controller.session import Session
from .autosave import Offer
from .live_plots import offer


def button(name: str, description: str, icon: str, tooltip: str, action: Callable[[], None]) -> w.Button:
    made = w.Button(description=description, icon=icon, tooltip=tooltip)
    made.on_click(lambda _: action())
    return made.add_class(f"hg-{name}")


class TimeBar(w.VBox):  # type: ignore[misc]
    """Tells `command` what was clicked or changed, and any new value."""

    def __init__(self, command: Callable[..., None], redraw: Callable[[], None]) -> None:
        def press(name: str, description: str, icon: str, tooltip: str) -> w.Button:
            return button(name, description, icon, tooltip, lambda: command(Verb(name)))

        self.undo = press("undo", "Undo", "undo", "Back to your last decision (U)")
        self.redo = press("redo", "Redo", "repeat", "On to your next decision (R)")
        self.step = press("step", "Step", "step-forward", "One move on (full stop)")
        self.round = press("round", "Round", "fast-forward", "On to the next round, or to your decision")
        self.auto = press("auto", "Play", "play", "Let the bots move, or the replay run")
        self.speed = w.Dropdown(options=SPEEDS, value=SPEEDS["Normal"], tooltip="Speed").add_class("hg-speed")
        self.timeline = w.IntSlider(max=0, description="Move", continuous_update=False).add_class(
            "hg-timeline"
        )
        self.line = w.Dropdown(options=["Line 1"], tooltip="Lines of play").add_class("hg-line")
        self.overlay = w.Checkbox(description="Overlay the other lines on the plots", indent=False).add_class(
            "hg-overlay"
        )
        self.branches = w.HBox([self.line, self.overlay]).add_class("hg-row")
        buttons = [self.undo, self.redo, self.step, self.round, self.auto, self.speed, self.timeline]
        super().__init__([w.HBox(buttons).add_class("hg-row"), self.branches])
        self._showing = False
        watched = {
            Verb.GO_TO: (self.timeline, "value"),
            Verb.SWITCH_LINE: (self.line, "index"),
            Verb.SPEED: (self.speed, "value"),
        }
        for verb, (widget, trait) in watched.items():
            widget.observe(
                lambda change, verb=verb: None if self._showing else command(verb, change["new"]), trait
            )
        self.overlay.observe(lambda _: redraw(), "value")

    def show(self, session: Session, running: bool) -> None:
        self._showing = True
        try:
            with self.timeline.hold_sync():
                self.timeline.max = session.line.step
                self.timeline.value = session.game.step
            offer(self.line, session.line_names())
            self.line.index = session.lines.index(session.line)
        finally:
            self._showing = False
        self.undo.disabled = not session.can_undo
        self.redo.disabled = session.at_the_end
        self.step.disabled = self.round.disabled = not session.can_advance
        self.auto.description, self.auto.icon = ("Pause", "pause") if running else ("Play", "play")
        self.branches.layout.display = None if len(session.lines) > 1 else "none"


class FileBar(w.HBox):  # type: ignore[misc]
    def __init__(
        self,
        *,
        new: Callable[[], None],
        show_all: Callable[[bool], None],
        export: Callable[[str], None],
        download: Callable[[], None],
        upload: Callable[[str, bytes], None],
    ) -> None:
        self.open_table = w.Checkbox(description="Open table", tooltip="Show every hand", indent=False)
        self.open_table.observe(lambda change: show_all(change["new"]), "value")
        self.upload = w.FileUpload(description="Upload", accept=".json", tooltip="Open a saved game")
        self.upload.observe(lambda change: self._uploaded(change["new"], upload), "value")
        self.in_play = [
            button("new", "New game", "plus", "Back to the set-up form", new),
            self.open_table.add_class("hg-open"),
            button(
                "ledger",
                "Ledger CSV",
                "table",
                "Every payment that you may know of",
                lambda: export("ledger"),
            ),
            button(
                "series",
                "Series CSV",
                "line-chart",
                "Every series that you may know of",
                lambda: export("series"),
            ),
            button("download", "Download", "download", "The whole game as a file, secrets and all", download),
        ]
        super().__init__([*self.in_play, self.upload.add_class("hg-upload")])
        self.add_class("hg-row").add_class("hg-files")

    def _uploaded(self, files: Sequence[dict[str, Any]], upload: Callable[[str, bytes], None]) -> None:
        if files:
            upload(files[0]["name"], files[0]["content"])
            self.upload.value = ()  # So that the same file can be chosen again.

    def show(self, playing: bool) -> None:
        for widget in self.in_play:
            widget.layout.display = None if playing else "none"


class ResumeBar(w.HBox):  # type: ignore[misc]
    """Offers the unfinished games that were autosaved."""

    def __init__(self, take: Callable[[Offer], None]) -> None:
        self.known: list[Offer] = []
        self.choice = w.Dropdown(options=[]).add_class("hg-offers")
        resume = button("resume", "Resume", "history", "Carry on", lambda: take(self.choice.value))
        resume.button_style = "primary"
        dismiss = button("dismiss", "Not now", "", "The autosave is kept", lambda: self.show([]))
        super().__init__([w.HTML("<b>Unfinished game</b>"), self.choice, resume, dismiss])
        self.add_class("hg-row").add_class("hg-resume-bar")

    def show(self, offers: list[Offer]) -> None:
        self.known = offers
        unfinished = [(one.description, one) for one in offers if not one.saved.result]
        self.choice.options = unfinished
        self.choice.index = 0 if unfinished else None
        self.layout.display = None if unfinished else "none"

    def add(self, new: Offer) -> None:
        """Put an offer first, unless a known one holds all its moves."""
        if not any(one.saved.contains(new.saved) for one in self.known):
            self.show([new, *(one for one in self.known if not new.saved.contains(one.saved))])
