"""The teacher goes through the students one by one: their writing, their answers and their games."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

import ipywidgets as w

from ..balance.pages import Part, Text, sections
from ..engine.wording import counted, printable
from ..tables.archives import zipped
from ..ui.banner import Banner
from ..ui.controls import button
from ..ui.opening import replay
from ..ui.stills import Pictured, renew_stills
from ..ui.widgets import Downloads, Styles
from .comments import Comments
from .feedback import Feedback


def _html(parts: Iterable[Part]) -> str:
    return "".join(map(str, sections(list(parts))))


def _shown(parts: Iterable[Part]) -> w.HTML:
    return w.HTML(_html(parts))


class MarkingDesk(Pictured):
    """`comment` stores a mark. `hand_back` writes the grades and the students' pages, and gives them in that order."""

    def __init__(
        self,
        students: Sequence[Feedback],
        comments: Comments,
        comment: Callable[[Feedback, str, str, float | None], None],
        grades: Callable[[], list[Part]],
        hand_back: Callable[[], list[Path]],
    ) -> None:
        self._students, self._comments, self._comment = students, comments, comment
        self._grades, self._hand_back, self.table = grades, hand_back, w.HTML()
        self.banner, self._downloads = Banner(), Downloads()
        self._status, self._work, self.game = w.HTML(), w.VBox(), w.VBox()
        names = [f"{one.marked.student or one.marked.file}, lesson {one.lesson.name}" for one in students]
        self.student = w.Dropdown(options=[(printable(name), place) for place, name in enumerate(names)])
        self.student.add_class("hg-which-student").observe(lambda _: self._show(), "value")
        self.next = button("next-student", "Next student", "arrow-right", "", self._next)
        tip = "A page for each student, and the grades with your marks"
        self.hand_back = button("hand-back", "Hand back", "download", tip, self._download)
        self.hand_back.button_style = "primary"
        bar = w.HBox([self.student, self.next, self.hand_back, self._status, self._downloads]).add_class(
            "hg-row"
        )
        heading = _shown([Text("Each student's work", "heading")])
        super().__init__([self.table, heading, bar, self.banner, self._work, Styles()])
        self.add_class("hg-table").add_class("hg-marking").add_class("mathjax_ignore")
        self._show()

    def _next(self) -> None:
        self.student.value = (self.student.value + 1) % len(self._students)

    def _show(self) -> None:
        page = self._students[self.student.value]
        marked, lesson = page.marked, page.lesson
        self.boxes = {name: self._boxes(page, name) for name in page.written}
        self.games = [
            button("open-game", f"Replay {game.title}", "play", name, partial(self._replay, page, name))
            for name, game in marked.games.items()
        ]
        others = [name for name in lesson.exercises if name not in page.written]
        self._work.children = [
            _shown(Text(printable(flag), "warning") for flag in marked.flags),
            *(part for name, boxes in self.boxes.items() for part in (_shown(page.question(name)), boxes)),
            w.HBox(self.games).add_class("hg-row"),
            self.game,
            _shown(part for name in others for part in (*page.question(name), *page.verdict(name))),
        ]
        self.game.children = []
        self._show_status()

    def _boxes(self, page: Feedback, name: str) -> w.HBox:
        """For the marks and the comment. Each is saved as it is left."""
        held, out_of = self._comments.on(page.marked, name), page.written[name].out_of
        steps = sorted({*range(out_of + 1), held.marks or 0})
        options = [("No marks yet", None), *((f"{marks:g} of {out_of}", marks) for marks in steps)]
        marks = w.Dropdown(options=options, index=0 if held.marks is None else 1 + steps.index(held.marks))
        words = w.Textarea(held.words, placeholder="Your comment", rows=2, continuous_update=False)

        def keep(_: object) -> None:
            self.banner.clear()
            with self.banner.catching():
                self._comment(page, name, words.value, marks.value)
            self._show_status()

        for box in (marks, words):
            box.observe(keep, "value")
        return w.HBox([marks.add_class("hg-marks"), words.add_class("hg-own-words")])

    def _show_status(self) -> None:
        self.table.value = _html(self._grades())
        left = sum(len(one.unmarked) for one in self._students)
        totals = self._students[self.student.value].totals
        self._status.value = f"<b>{totals}</b> {counted(left, 'written answer')} in the class still to mark."
        renew_stills(self)

    def _replay(self, page: Feedback, position: str) -> None:
        with self.banner.catching():
            since = page.lesson.positions[position].game().step * (position in page.marked.as_set)
            self.game.children = [replay(page.marked.games[position], since)]

    def _download(self) -> None:
        with self.banner.catching():
            grades, *pages = self._hand_back()
            files = {grades.name: grades, **{f"{path.parent.name}/{path.name}": path for path in pages}}
            self._downloads.offer(
                "marked.zip", zipped({name: path.read_bytes() for name, path in files.items()})
            )
            written = f"{grades.name} and {counted(len(pages), 'page')} of feedback"
            self.banner.say(f"{written} are in the download, and in the folder “{grades.parent}”.")
