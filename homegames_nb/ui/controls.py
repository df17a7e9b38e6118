"""The bars of buttons round the board: files, and games to resume."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as w

from .autosave import Offer


def button(name: str, description: str, icon: str, tooltip: str, action: Callable[[], None]) -> w.Button:
    made = w.Button(description=description, icon=icon, tooltip=tooltip)
    made.on_click(lambda _: action())
    return made.add_class(f"hg-{name}")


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
