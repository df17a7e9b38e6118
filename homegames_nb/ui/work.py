"""Runs a study in a thread, so that Cancel and the rest of the notebook stay alive, and shows it sharpening."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from functools import partial

import ipywidgets as w

from ..balance import Cancelled
from ..balance.findings import Findings
from ..balance.job import Job
from .banner import Banner
from .controls import button
from .findings_view import FindingsView
from .stills import renew_stills
from .widgets import Downloads

FIRST_GAMES = 4  # Wait for this many before showing anything.
REDRAW_SECONDS = 0.7

Watch = Callable[[Job], None]


class Work:
    """`prepare(watch)` reads the form at the click, and returns the long call. Lay out `bar`, `banner` and `view`."""

    def __init__(
        self,
        label: str,
        prepare: Callable[[Watch], Callable[[], Findings]],
        changed: Callable[[], None] = lambda: None,
    ) -> None:
        self.findings: Findings | None = None
        self.running = False
        self.worker = threading.Thread()
        self._prepare, self._changed = prepare, changed
        self._stop, self._next_redraw = threading.Event(), 0.0
        self.banner, self.view, self._downloads = Banner(), FindingsView(), Downloads()
        self.run = button("run", label, "play", "Play the games", self.start)
        self.run.button_style = "primary"
        self._cancel = button("cancel", "Cancel", "stop", "Stop, and keep what is finished", self._stop.set)
        self._progress = w.FloatProgress(max=1).add_class("hg-progress")
        self._count = w.HTML().add_class("hg-count")
        self._save = button("save", "Download as a page", "download", "One HTML file", self._download)
        self.bar = w.HBox([self.run, self._cancel, self._progress, self._count, self._save, self._downloads])
        self.bar.add_class("hg-row")
        self._cancel.disabled = self._save.disabled = True

    def start(self) -> None:
        if self.worker.is_alive():
            return
        with self.banner.catching():
            call = self._prepare(self._watch)
            self.clear()
            self._stop.clear()
            self._set_running(True)
            self.worker = threading.Thread(target=partial(self._work, call), daemon=True)
            self.worker.start()

    def clear(self) -> None:
        """Stop any work, and drop what it found."""
        self._stop.set()
        if self.worker.is_alive():
            self.worker.join()
        self.banner.clear()
        self.findings, self._next_redraw, self.view.children = None, 0.0, []
        self._progress.value, self._count.value, self._save.disabled = 0, "", True

    def _work(self, call: Callable[[], Findings]) -> None:
        with self.banner.catching():
            self._draw(call().job)
            renew_stills(self.view)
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
        self.view.draw(job.findings)
        self._count_games(job)

    def _count_games(self, job: Job) -> None:
        self._progress.value = job.done / max(job.total, 1)
        self._count.value = f"{job.done:,} of {job.total:,} games"

    def _set_running(self, running: bool) -> None:
        self.running = running
        self._changed()
        self._save.disabled = running or self.findings is None
        self.run.disabled, self._cancel.disabled = running, not running

    def _download(self) -> None:
        with self.banner.catching():
            if self.findings:
                self._downloads.offer(self.findings.file_name, self.findings.html().encode())
