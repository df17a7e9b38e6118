"""A student's work on one lesson, on disk."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock

from ..engine import HomegamesError
from ..engine.files import numbered
from ..saves import SaveError
from ..saves.files import held_open, read_bounded, written
from ..ui import autosave
from . import handins
from .handins import HandIn
from .plans import Lesson

PATIENCE_SECONDS = 30  # For another kernel's change.

_THREADS = threading.RLock()  # A table keeps its moves from another thread than the cells'.


class WorkFile:
    """It is locked and read again for each change, so any number of cells and kernels may share it.

    Work that cannot be written stays in memory. `notice` says what became of a file that could not be read.
    """

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        name = f"{lesson.name:02}" if isinstance(lesson.name, int) else f"({lesson.name})"
        self.path = autosave.folder() / f"lesson {name}{handins.SUFFIX}"
        self.notice = ""
        self.watchers: list[Callable[[bytes], None]] = []  # Each is given the file after a change.
        self._work, self._on_disk = new_work(lesson), b""
        self._lock = FileLock(self.path.with_name(f".{self.path.stem}.lock"), PATIENCE_SECONDS)

    def read(self) -> HandIn:
        with _THREADS:
            if self.path.is_file() and (content := read_bounded(self.path)) != self._on_disk:
                self._on_disk = content
                try:
                    self._work = handins.from_bytes(content, self.path.name)
                except HomegamesError as error:
                    self.notice = f"{error} It is kept as {self._set_aside(content)}."
                    self.path.unlink(missing_ok=True)
            return self._work

    @contextmanager
    def editing(self) -> Iterator[HandIn]:
        with _THREADS, ExitStack() as held:
            with suppress(OSError):  # Where nothing can be locked, nothing can be written either.
                held.enter_context(self._lock)
            yield self.read()
            self._work.changed = time.time()
            content = self._work.to_bytes()
            for watcher in self.watchers:
                watcher(content)
            try:
                if (place := written(self.path, content)) != self.path:
                    raise SaveError(held_open(self.path, place))
            except SaveError as error:
                raise SaveError(f"Your work is not in its file, so download it soon. {error}") from error
            self._on_disk = content

    def replace_with(self, other: HandIn) -> Path | None:
        """Says where the work that it replaces is kept, unless the other holds all of it."""
        with self.editing() as work:
            aside = None if other.contains(work) else self._set_aside(work.to_bytes(), work.name)
            self._work = other
        return aside

    def _set_aside(self, content: bytes, student: str = "") -> Path:
        words = f"{self.path.stem} earlier {for_a_file(student)} {datetime.now():%Y-%m-%d %H.%M}".split()
        names = numbered(self.path.with_name(" ".join(words) + handins.SUFFIX))
        return written(next(name for name in names if not name.exists()), content)

    def earlier(self) -> list[Path]:
        """The work that was set aside, newest first."""
        paths = self.path.parent.glob(f"{self.path.stem} *{handins.SUFFIX}")
        return sorted(paths, key=lambda path: -path.stat().st_mtime)


def new_work(lesson: Lesson) -> HandIn:
    return HandIn(lesson=lesson.name, revision=lesson.revision)


def for_a_file(name: str) -> str:
    return re.sub(r"[^\w -]", "", name)[:50]
