"""A folder of hand-ins as grades and class charts."""

from __future__ import annotations

import json
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..balance.pages import Download, Grid, Page, Part, Text
from ..controller.seating import name_key, tidy_name
from ..drawing.palette import BLUE
from ..engine import HomegamesError
from ..engine.files import numbered
from ..engine.wording import counted, listed
from ..plots.layout import Figure, axis, layout, literal
from ..saves.files import read_bounded, written
from ..tables import csv_text
from . import handins
from .charts import chart_figure, people_points
from .exercises import Explain, Predict, number_in
from .gathering import CHARTS, GRADES, Found, found_in
from .marking import Marked, mark
from .plans import Lesson, find_lesson

SAME_NAME = "the same name as"
COLUMNS = ["name", "lesson", "score", "out of", "tries", "hints", "moves", "bot moves", "flags", "file"]


def collect(folder: str | os.PathLike[str]) -> Marks:
    """Recheck every hand-in in a folder, its subfolders and its zips, and write the grades and the charts there.

    One zip may be given in place of the folder. The files then go beside it.
    """
    if not isinstance(folder, str | os.PathLike) or not os.path.exists(folder):  # noqa: PTH110 (It never raises.)
        raise HomegamesError(f"There is no folder {str(folder)!r}. Make one, and put the hand-ins in it.")
    root = Path(folder)
    if not (marked := [_marked(file) for file in found_in(root)]):
        raise HomegamesError(f"{root} is empty. Put the students' {handins.SUFFIX} files in it.")
    marks, place = Marks(marked), root if root.is_dir() else root.parent
    marks.files = [_write_grades(place / f"{GRADES}.csv", marks.csv())]
    marks.files.append(written(place / f"{CHARTS}.html", marks.html().encode()))
    return marks


def _marked(file: Found) -> Marked:
    try:
        if isinstance(file.content, HomegamesError):
            raise file.content
        marked = mark(file.name, handins.from_bytes(file.content, file.name.rpartition("/")[2]))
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
    alike: dict[tuple[str, int, str], list[Marked]] = defaultdict(list)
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


class Marks(Page):
    """`.table` is the grades as a DataFrame, and `.files` are the two that were written."""

    heading = "The class's work"

    def __init__(self, marked: Sequence[Marked]) -> None:
        self._marked = marked
        self.files: list[Path] = []
        self._by_lesson: dict[int, list[Marked]] = defaultdict(list)
        for one in _flag_duplicates(marked):
            self._by_lesson[one.work.lesson if one.work else 0].append(one)

    def rows(self) -> list[dict[str, Any]]:
        """A row for each file. A marked exercise has 1 or 0, and any other has the student's words."""
        rows = []
        for one in sorted(
            self._marked,
            key=lambda one: (one.work.lesson, one.work.name.casefold()) if one.work else (99, ""),
        ):
            row: dict[str, Any] = dict.fromkeys(COLUMNS, "") | {
                "flags": "; ".join(one.flags),
                "file": one.file,
            }
            if work := one.work:
                attempts = [one.attempt(name) for name in one.marks]
                row |= {
                    "name": tidy_name(work.name),
                    "lesson": work.lesson,
                    "score": sum(one.marks.values()),
                    "out of": len(one.marks),
                }
                row |= {
                    "tries": sum(a.tries for a in attempts),
                    "hints": sum(a.hints for a in attempts),
                    "moves": one.moves,
                    "bot moves": one.bot_moves,
                }
                for name in find_lesson(work.lesson).exercises:
                    row[f"{work.lesson}: {name}"] = (
                        int(one.marks[name]) if name in one.marks else _words(one, name)
                    )
            rows.append(row)
        return rows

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
        flagged = sum(bool(one.flags) for one in self._marked)
        parts: list[Part] = [Text(f"{counted(len(self._marked), 'file')}, {flagged} flagged.", "headline")]
        if self.files:
            parts.append(Text(f"The latest files: {listed(path.name for path in self.files)}."))
            parts.append(Download(self.files[0].name, self.csv()))
        for number, marked in sorted(self._by_lesson.items()):
            parts += _class_charts(find_lesson(number), marked)
        shown = [column for column in COLUMNS if column != "file"]
        cells = [
            [_printable(row[column] if column != "name" else row["name"] or row["file"]) for column in shown]
            for row in self.rows()
        ]
        return [*parts, Text("Grades", "heading"), Grid([column.capitalize() for column in shown], cells)]


def _printable(value: object) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in str(value))


def _words(marked: Marked, exercise: str) -> str:
    answer = marked.attempt(exercise).answer
    return json.dumps(answer) if isinstance(answer, dict) else _printable(answer or "")


def _class_charts(lesson: Lesson, marked: Sequence[Marked]) -> Iterator[Part]:
    """They name nobody, so that they can be projected."""
    yield Text(f"Lesson {lesson.number}. {lesson.title}", "heading")
    yield _bars(
        f"Right answers, of {len(marked)}",
        {name.replace("_", " "): sum(one.marks[name] for one in marked) for name in marked[0].marks},
    )
    for name, exercise in lesson.exercises.items():
        if isinstance(exercise, Predict):
            yield Text(f"Predicted: {exercise.prompt.replace('*', '')}")
            yield _predictions(exercise, [_words(one, name) for one in marked])
    for name, chart in lesson.charts.items():
        games = [one.games[chart.position] for one in marked if chart.position in one.games]
        yield chart_figure(lesson, name, people_points(lesson, name, games), "The class")
    if explained := [name for name, exercise in lesson.exercises.items() if isinstance(exercise, Explain)]:
        yield Text(f"The students' explanations are in the grade file, under {listed(explained)}.", "note")


def _predictions(exercise: Predict, answers: list[str]) -> Figure:
    if exercise.options:
        picked = Counter(answers)
        return _bars("", {option: picked[option] for option in exercise.options})
    numbers = []
    for answer in answers:
        try:
            numbers.append(number_in(answer, exercise.unit))
        except HomegamesError:
            continue
    trace = {"type": "histogram", "x": numbers, "marker": {"color": BLUE}, "nbinsx": 15}
    return {
        "data": [trace],
        "layout": layout("", height=200, bargap=0.08, xaxis=axis(exercise.unit), yaxis=axis("Students")),
    }


def _bars(title: str, counts: dict[str, int]) -> Figure:
    trace = {
        "type": "bar",
        "orientation": "h",
        "y": [*map(literal, counts)],
        "x": [*counts.values()],
        "marker": {"color": BLUE},
    }
    axes = {
        "xaxis": axis("Students", dtick=1 + max(counts.values()) // 12),
        "yaxis": axis(type="category", autorange="reversed", ticksuffix="  "),
    }
    return {"data": [trace], "layout": layout(title, height=100 + 28 * len(counts), **axes)}
