"""A folder of hand-ins as grades, class charts and feedback."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..balance.pages import Download, Grid, Page, Part, Text, publish
from ..controller.seating import name_key
from ..engine import HomegamesError
from ..engine.errors import look_up, unknown
from ..engine.files import numbered
from ..engine.wording import counted, listed, printable
from ..saves.files import read_bounded, written
from ..tables import csv_text
from . import handins
from .class_charts import class_charts
from .comments import Comment, Comments, work_key
from .exercises import LONGEST_TEXT
from .feedback import Feedback
from .gathering import CHARTS, FEEDBACK, GRADES, Found, found_in
from .marking import RIGHT, UNANSWERED, WRONG, Marked, mark
from .marking_desk import MarkingDesk
from .plans import Lesson, find_lesson
from .work_file import for_a_file

SAME_NAME = "the same name as"
SHOWN = [
    "name",
    "lesson",
    "score",
    "out of",
    WRONG,
    UNANSWERED,
    "writing",
    "tries",
    "hints",
    "moves",
    "bot moves",
    "flags",
]

Named = int | str | os.PathLike[str] | Lesson


def collect(folder: str | os.PathLike[str], lesson: Named | Sequence[Named] = ()) -> Marks:
    """Recheck every hand-in in a folder, its subfolders and its zips, and write the grades and the charts there.

    One zip may be given in place of the folder. The files then go beside it. `lesson` is the file of a lesson of
    one's own, or a list of them.
    """
    if not isinstance(folder, str | os.PathLike) or not os.path.exists(folder):  # noqa: PTH110 (It never raises.)
        raise HomegamesError(f"There is no folder {str(folder)!r}. Make one, and put the hand-ins in it.")
    root = Path(folder)
    own = {
        one.name: one for one in map(find_lesson, lesson if isinstance(lesson, list | tuple) else [lesson])
    }
    if not (marked := [_marked(file, own) for file in found_in(root)]):
        raise HomegamesError(f"{root} is empty. Put the students' {handins.SUFFIX} files in it.")
    marks = Marks(marked, root if root.is_dir() else root.parent)
    marks.write()
    return marks


def _marked(file: Found, own: dict[str | int, Lesson]) -> Marked:
    try:
        if isinstance(file.content, HomegamesError):
            raise file.content
        work = handins.from_bytes(file.content, file.name.rpartition("/")[2])
        if isinstance(work.lesson, str) and work.lesson not in own:
            words = f"not marked: it is for the lesson “{work.lesson}”, so collect with that lesson's file"
            return Marked(file.name, flags=[words])
        marked = mark(file.name, work, own.get(work.lesson) or find_lesson(work.lesson))
    except HomegamesError as error:
        return Marked(file.name, flags=[f"unreadable: {error}"])
    marked.arrived = file.time
    return marked


def _write_grades(path: Path, content: bytes) -> Path:
    """A teacher may have added to an earlier file, so none is replaced: other grades take the next number."""
    last = None
    for name in numbered(path):
        if not name.exists():
            break
        last = name
    with suppress(HomegamesError):
        if last and read_bounded(last) == content:
            return last
    return written(name, content)


def _flag_duplicates(marked: Sequence[Marked]) -> list[Marked]:
    """Gives those that count in the charts, which of duplicates is the latest. A flag names one other file."""
    alike: dict[tuple[str, int | str, str], list[Marked]] = defaultdict(list)
    counted_once = []
    for one in sorted((one for one in marked if one.work), key=lambda one: one.recency, reverse=True):
        work = one.work
        assert work is not None
        keys = [("a copy of the same work as", work.lesson, work.copy_id)]
        keys += [(SAME_NAME, work.lesson, name) for name in [name_key(work.name)] if name]
        if not any(key in alike for key in keys):
            counted_once.append(one)
        for key in keys:
            alike[key].append(one)
    for (kind, *_), (latest, *others) in alike.items():
        more = f" and {len(others) - 1:,} more" * (len(others) > 1)
        for one in (latest, *others) if others else ():
            order = (", and this is the later" if one is latest else ", and this is an earlier one") * (
                kind == SAME_NAME
            )
            one.flags.append(
                f"duplicate: {kind} {(others[0] if one is latest else latest).file}{more}{order}"
            )
    return counted_once


def _in_order(marked: Marked) -> tuple[object, ...]:
    """By lesson and name, with what could not be marked last."""
    return (not marked.lesson, f"{marked.lesson.name:>3}" if marked.lesson else "", marked.student.casefold())


class Marks(Page):
    """`.table` is the grades as a DataFrame, and `.files` are the two that were written."""

    heading = "The class's work"

    def __init__(self, marked: Sequence[Marked], folder: Path) -> None:
        self._marked, self._folder, self.comments = sorted(marked, key=_in_order), folder, Comments(folder)
        self.files: list[Path] = []
        self._by_lesson: dict[Lesson, list[Marked]] = defaultdict(list)
        for one in sorted(_flag_duplicates(marked), key=_in_order):
            assert one.lesson is not None
            self._by_lesson[one.lesson].append(one)
        latest = {
            work_key(one): one
            for one in sorted((one for one in marked if one.work), key=lambda one: one.recency)
        }
        self.students = [Feedback(one, self.comments) for one in sorted(latest.values(), key=_in_order)]

    def write(self) -> None:
        self.files = [_write_grades(self._folder / f"{GRADES}.csv", self.csv())]
        self.files.append(written(self._folder / f"{CHARTS}.html", self.html().encode()))

    def comment(
        self, student: str | Feedback, exercise: str, words: str = "", marks: float | None = None
    ) -> None:
        """Mark a written answer, in place of any earlier mark. `student` is their name, or their file's."""
        page = self._page_of(student, exercise) if isinstance(student, str) else student
        out_of = look_up("written exercise", exercise, page.written).out_of
        if not (marks is None or (isinstance(marks, int | float) and 0 <= marks <= out_of)):
            raise HomegamesError(f"Give marks from 0 to {out_of}, not {marks!r}.")
        if not isinstance(words, str) or len(words) > LONGEST_TEXT:
            raise HomegamesError(f"A comment is text of up to {LONGEST_TEXT:,} characters.")
        answer = str(page.marked.attempt(exercise).answer or "")
        comment = Comment(words=printable(words, lines=True), marks=marks, on=printable(answer, lines=True))
        self.comments.keep(page.marked, exercise, comment)

    def _page_of(self, student: str, exercise: str) -> Feedback:
        named = [
            one
            for one in self.students
            if student == one.marked.file or name_key(student) == name_key(one.marked.student)
        ]
        if not named:
            raise HomegamesError(unknown("student", student, [one.marked.student for one in self.students]))
        if len(fitting := [one for one in named if exercise in one.written] or named[:1]) > 1:
            raise HomegamesError(
                f"Name one of their files: {listed([one.marked.file for one in fitting], 'or')}."
            )
        return fitting[0]

    def hand_back(self) -> list[Path]:
        """Write a page for each student into the folder `feedback`, and the grades as they now stand."""
        self.write()
        paths: dict[str, Path] = {}  # By name in lower case, since some disks go by that.
        for page in self.students:
            name = f"{for_a_file(page.marked.student) or 'No name'} lesson {page.lesson.name}.html"
            path = next(
                one for one in numbered(self._folder / FEEDBACK / name) if one.name.casefold() not in paths
            )
            paths[path.name.casefold()] = written(path, page.html().encode())
        return list(paths.values())

    def rows(self) -> list[dict[str, Any]]:
        """A row for each file. A marked exercise has 1 or 0, and any other has the student's words."""
        return [
            dict.fromkeys(SHOWN, "") | {"flags": "; ".join(one.flags), "file": one.file} | self._figures(one)
            for one in self._marked
        ]

    def _figures(self, marked: Marked) -> dict[str, Any]:
        if (lesson := marked.lesson) is None:
            return {}
        page, attempts = Feedback(marked, self.comments), [marked.attempt(name) for name in marked.marks]
        rewritten = [name for name in page.unmarked if self.comments.on(marked, name).marks is not None]
        row = {
            "name": marked.student,
            "lesson": lesson.name,
            "score": marked.score,
            "out of": len(marked.marks),
            **{
                state: "; ".join(map(lesson.title_of, marked.exercises(state)))
                for state in (WRONG, UNANSWERED)
            },
            "writing": _marks_text(page.written_marks),
            "tries": sum(one.tries for one in attempts),
            "hints": sum(one.hints for one in attempts),
            "moves": marked.moves,
            "bot moves": marked.bot_moves,
            "flags": "; ".join(
                [*marked.flags, *(f"{name}: not the answer that you marked" for name in rewritten)]
            ),
        }
        for name, exercise in lesson.exercises.items():
            column, answer = f"{lesson.name}: {name}", marked.attempt(name).answer
            row[column] = int(name in marked.exercises(RIGHT)) if exercise.graded else printable(answer or "")
            if name in page.written:
                comment = self.comments.on(marked, name)
                row |= {
                    f"{column} marks": _marks_text(comment.marks),
                    f"{column} comment": printable(comment.words),
                }
        return row

    @property
    def table(self) -> Any:
        import pandas as pd

        return pd.DataFrame(self.rows())

    def csv(self) -> bytes:
        rows = self.rows()
        columns = list(dict.fromkeys(column for row in rows for column in row))
        return csv_text(columns, ([row.get(column, "") for column in columns] for row in rows)).encode(
            "utf-8-sig", "replace"
        )

    def page(self) -> list[Part]:
        return [*self._class_parts(), *self.grades()]

    def _class_parts(self) -> Iterator[Part]:
        flagged = sum(bool(row["flags"]) for row in self.rows())
        yield Text(f"{counted(len(self._marked), 'file')}, {flagged} flagged.", "headline")
        if self.files:
            yield Text(f"Written: {listed(path.name for path in self.files)}.")
        for lesson, marked in self._by_lesson.items():
            yield from class_charts(lesson, marked)

    def grades(self) -> list[Part]:
        """As they stand now, with the teacher's marks."""
        rows = [row | {"name": row["name"] or row["file"]} for row in self.rows()]
        cells = [[printable(row[column]) for column in SHOWN] for row in rows]
        offered = [Download(self.files[0].name, self.csv())] if self.files else []
        return [Text("Grades", "heading"), *offered, Grid([column.capitalize() for column in SHOWN], cells)]

    def _ipython_display_(self) -> None:
        publish(list(self._class_parts()) if self.students else self.page())
        if self.students:
            self.desk()._ipython_display_()

    def desk(self) -> MarkingDesk:
        return MarkingDesk(self.students, self.comments, self.comment, self.grades, self._handed_back)

    def _handed_back(self) -> list[Path]:
        pages = self.hand_back()
        return [self.files[0], *pages]


def _marks_text(marks: float | None) -> float | str:
    """For a cell of the grades."""
    return "" if marks is None else int(marks) if marks % 1 == 0 else marks
