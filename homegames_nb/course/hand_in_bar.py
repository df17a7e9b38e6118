"""The foot of a lesson: whose work it is, how far it has come, and the ways to download, restore and leave it."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as w

from ..controller.seating import tidy_name
from ..engine import HomegamesError
from ..engine.wording import listed
from ..saves.files import read_bounded
from ..ui.banner import Asking, Banner, as_text
from ..ui.controls import button
from ..ui.stills import Pictured, renew_stills
from ..ui.widgets import Downloads, Keeper, Typed
from . import handins
from .handins import HandIn
from .marking import judged
from .plans import Lesson
from .work_file import WorkFile, for_a_file, new_work

LONGEST_NAME = 80


class Owner(w.HBox):  # type: ignore[misc]
    """Says whose work is open, for the next student at a shared computer. `replaced` redraws the lesson."""

    def __init__(self, file: WorkFile, replaced: Callable[[], None]) -> None:
        self._file, self._replaced = file, replaced
        self._words, self.banner, self.asking = w.HTML(), Banner(), Asking()
        self.afresh = button(
            "afresh", "Not you? Start afresh", "user", "This work is kept", self._start_afresh
        )
        super().__init__([self._words, self.afresh, self.banner])
        self.add_class("hg-table").add_class("hg-row").add_class("hg-owner")
        self.show_work()

    def show_work(self) -> None:
        work = self._file.read()
        self._words.value = as_text(
            f"This is {work.name}'s work." if work.name else "This lesson has work in it already."
        )
        self._words.layout.display = self.afresh.layout.display = None if work.begun else "none"
        renew_stills(self)

    def keep_in_browser(self) -> None:
        """From now on. If the disk has no work but the browser has, as on a new Binder server, offer that."""
        keeper = Keeper(storage_key=f"homegames:lesson {self._file.read().lesson}")
        keeper.listen(lambda message: self._offer(str(message.get("value"))))
        self._file.watchers.append(keeper.keep)
        self.children = [self._words, self.afresh, self.banner, self.asking, keeper]

    def _offer(self, stored: str) -> None:
        with suppress(HomegamesError, ValueError):
            kept = handins.from_bytes(b64decode(stored), "The browser's copy")
            if kept.begun and not self._file.read().begun:
                self.asking.ask(
                    f"This browser has kept {kept.name or 'someone'}'s work on this lesson.",
                    ("It is mine: bring it back", partial(self._take, kept)),
                    ("It is not mine", lambda: None),
                )

    def _start_afresh(self) -> None:
        self._take(new_work(self._file.lesson))

    def _take(self, work: HandIn) -> None:
        with self.banner.catching():
            aside = self._file.replace_with(work)
            self._replaced()
            if aside:
                self.banner.say(
                    f"The earlier work is kept as “{aside.name}”. It can be brought back at the foot."
                )


class HandInBar(Pictured):
    """`unchecked` gives the exercises whose boxes hold something other than what is stored."""

    def __init__(
        self, lesson: Lesson, file: WorkFile, unchecked: Callable[[], list[str]], replaced: Callable[[], None]
    ) -> None:
        self._lesson, self._file, self._unchecked, self._replaced = lesson, file, unchecked, replaced
        self.banner, self.asking, self._downloads, self._progress = Banner(), Asking(), Downloads(), w.HTML()
        self._progress.add_class("hg-so-far")
        self.name = w.Text(description="Your name").add_class("hg-student")
        self.download = button(
            "hand-in", "Download my work", "download", "Your answers and games, as one file", self._download
        )
        self.download.button_style = "primary"
        self.upload = w.FileUpload(description="Restore my work", accept=handins.SUFFIX).add_class(
            "hg-restore"
        )
        self.owner = Owner(file, replaced)
        self.earlier = w.Dropdown(description="Earlier work").add_class("hg-earlier-work")
        self.bring_back = button("earlier-work", "Bring it back", "history", "", self._bring_back)
        self._kept = w.HBox([self.earlier, self.bring_back]).add_class("hg-row")
        row = w.HBox([self.name, Typed(self.name), self.download, self.upload, self._downloads]).add_class(
            "hg-row"
        )
        super().__init__([self._progress, row, self.owner, self._kept, self.asking, self.banner])
        self.add_class("hg-table")
        self.show_work()
        self.name.observe(self._rename, "value")
        self.upload.observe(lambda change: self._uploaded(change["new"]), "value")
        if file.notice:
            self.banner.say(file.notice)

    def show_work(self) -> None:
        self.name.value = self._file.read().name
        self.owner.show_work()
        self.earlier.options = [(path.stem, path) for path in self._file.earlier()]
        self.earlier.index = 0 if self.earlier.options else None
        self._kept.layout.display = None if self.earlier.options else "none"
        self.show_progress()

    def show_progress(self) -> None:
        work, lesson = self._file.read(), self._lesson
        marks = {name: judged(one, work.attempt(name).answer) for name, one in lesson.exercises.items()}
        graded = [marks[name] for name, one in lesson.exercises.items() if one.graded]
        still_open = {
            "Not right yet": [name for name, mark in marks.items() if mark and mark.right is False],
            "Not answered yet": [name for name, mark in marks.items() if mark is None],
        }
        lines = [
            f"{words}: {listed(f'“{lesson.title_of(name)}”' for name in names)}."
            for words, names in still_open.items()
            if names
        ]
        score = f"<b>Your score: {sum(bool(one and one.right) for one in graded)} of {len(graded)}.</b> "
        self._progress.value = score * bool(graded) + as_text(
            " ".join(lines) or "You have answered everything."
        )
        renew_stills(self)

    def _rename(self, change: dict[str, Any]) -> None:
        if (name := tidy_name(change["new"])[:LONGEST_NAME]) != self._file.read().name:
            with self.banner.catching(), self._file.editing() as work:
                work.name = name
            self.owner.show_work()
            renew_stills(self)

    def _download(self) -> None:
        self.banner.clear()
        with self.banner.catching():
            if not (work := self._file.read()).name:
                raise HomegamesError("Type your name first.")
            self._downloads.offer(
                f"{for_a_file(work.name)} lesson {work.lesson}{handins.SUFFIX}", work.to_bytes()
            )
            if unchecked := [f"“{self._lesson.title_of(one)}”" for one in self._unchecked()]:
                self.banner.say(
                    f"Your latest answer to {listed(unchecked)} is not checked, so it is not in that file. "
                    "Check it, and download again."
                )

    def _uploaded(self, files: Sequence[dict[str, Any]]) -> None:
        if files:
            self.upload.value = ()
            with self.banner.catching():
                self.restore(files[0]["name"], bytes(files[0]["content"]))

    def _bring_back(self) -> None:
        with self.banner.catching():
            self.restore(self.earlier.value.name, read_bounded(self.earlier.value))

    def restore(self, name: str, content: bytes) -> None:
        """It asks first, if there is work here that the file lacks."""
        self.banner.clear()
        restored, work = handins.from_bytes(content, name), self._file.read()
        if restored.lesson != work.lesson:
            raise HomegamesError(f"{name} is for lesson {restored.lesson}, and this is lesson {work.lesson}.")
        if restored.contains(work):
            self._replace(restored)
        else:
            self.asking.ask(
                f"There is {'newer' if work.changed > restored.changed else 'other'} work here, which {name} lacks. "
                f"If you restore the file, that work is kept in {self._file.path.parent}.",
                ("Restore the file", partial(self._replace, restored)),
                ("Keep what is here", lambda: None),
            )

    def _replace(self, restored: HandIn) -> None:
        with self.banner.catching():
            aside = self._file.replace_with(restored)
            self._replaced()
            self.banner.say("Your work is back." + (f" What was here is kept as {aside}." if aside else ""))
