"""A folder of hand-ins as grades and class charts."""

from __future__ import annotations

import json
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from ..balance.pages import Grid, Page, Part, Text
from ..drawing.palette import BLUE
from ..engine import HomegamesError
from ..engine.wording import counted, listed
from ..plots.layout import Figure, axis, layout, literal
from ..saves.files import read_bounded, write_atomically
from ..tables import csv_text
from ..tables.sheets import MOST_BYTES
from . import handins
from .charts import chart_figure, people_points
from .exercises import Explain, Predict, number_in
from .marking import Marked, mark
from .plans import Lesson, find_lesson

GRADES, CHARTS = "grades", "class charts"
COLUMNS = ["name", "lesson", "score", "out of", "tries", "hints", "moves", "flags", "file"]


def collect(folder: str | os.PathLike[str]) -> Marks:
    """Recheck every hand-in in a folder and its subfolders, and write `grades.csv` and `class charts.html` there."""
    if not isinstance(folder, str | os.PathLike) or not os.path.isdir(folder):  # noqa: PTH112 (It never raises.)
        raise HomegamesError(f"There is no folder {str(folder)!r}. Make one, and put the hand-ins in it.")
    root = Path(folder)
    paths = [
        path for path in sorted(root.rglob("*")) if path.is_file() and _may_be_work(path.relative_to(root))
    ]
    if not paths:
        raise HomegamesError(f"{root} is empty. Put the students' {handins.SUFFIX} files in it.")
    marks = Marks([_marked(path, path.relative_to(root).as_posix()) for path in paths])
    marks.files = [_written(root / f"{GRADES}.csv", marks.csv()), root / f"{CHARTS}.html"]
    marks.save_html(marks.files[1])
    return marks


def _may_be_work(path: Path) -> bool:
    ours = path.name.startswith((GRADES, CHARTS)) and path.suffix in (".csv", ".html", ".xlsx")
    return not ours and not any(part.startswith((".", "__MACOSX", "~$")) for part in path.parts)


def _marked(path: Path, name: str) -> Marked:
    try:
        return mark(name, handins.from_bytes(read_bounded(path, MOST_BYTES), path.name))
    except HomegamesError as error:
        return Marked(name, flags=[f"unreadable: {error}"])


def _written(path: Path, content: bytes) -> Path:
    """A teacher may have added to the earlier file, so a different one takes the next number."""
    names = (path if number == 1 else path.with_stem(f"{path.stem} {number}") for number in count(1))
    free = next(one for one in names if not one.exists() or read_bounded(one) == content)
    write_atomically(free, content)
    return free


class Marks(Page):
    """`.table` is the grades as a DataFrame, and `.files` are the two that were written."""

    heading = "The class's work"

    def __init__(self, marked: Sequence[Marked]) -> None:
        self._marked = marked
        self.files: list[Path] = []
        self._by_lesson: dict[int, list[Marked]] = defaultdict(list)  # Of duplicates, only the first.
        alike: dict[tuple[object, ...], list[Marked]] = defaultdict(list)
        for one in marked:
            if work := one.work:
                keys = [("a copy of the same work as", work.lesson, work.copy_id)]
                keys += [("the same name as", work.lesson, " ".join(work.name.casefold().split()))] * bool(
                    work.name
                )
                if not any(key in alike for key in keys):
                    self._by_lesson[work.lesson].append(one)
                for key in keys:
                    alike[key].append(one)
        for (kind, *_), group in alike.items():
            for one in group if len(group) > 1 else ():
                one.flags.append(
                    f"duplicate: {kind} {listed(other.file for other in group if other is not one)}"
                )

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
                    "name": work.name,
                    "lesson": work.lesson,
                    "score": sum(one.marks.values()),
                    "out of": len(one.marks),
                }
                row |= {
                    "tries": sum(a.tries for a in attempts),
                    "hints": sum(a.hints for a in attempts),
                    "moves": one.moves,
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
