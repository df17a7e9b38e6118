"""What a whole class did in one lesson. It names nobody, so that it can be projected."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from ..balance.pages import Grid, Markup, Part, Text
from ..controller.scene import markdown
from ..drawing.palette import BLUE, GREY, ORANGE
from ..engine import HomegamesError
from ..plots.layout import Figure, axis, layout, literal
from .charts import chart_figure, people_points
from .exercises import Exercise, Predict, number_in
from .feedback import as_given
from .marking import RIGHT, UNANSWERED, UNREADABLE, WRONG, Marked, judged
from .plans import Lesson

COMMONEST = 3  # Wrong answers shown for each exercise.
COLOURS = {RIGHT: BLUE, WRONG: ORANGE, UNANSWERED: GREY}


def class_charts(lesson: Lesson, marked: Sequence[Marked]) -> Iterator[Part]:
    yield Text(lesson.heading, "heading")
    if graded := list(marked[0].marks):
        counts = {
            state: [sum(name in one.exercises(state) for one in marked) for name in graded]
            for state in COLOURS
        }
        yield _bars(f"Final answers, of {len(marked)}", [*map(lesson.title_of, graded)], counts)
    rows = [
        [lesson.title_of(name), *row]
        for name in graded
        for row in _wrong_answers(lesson.exercises[name], name, marked)
    ]
    if rows:
        yield Text("The commonest wrong answers, at any try", "headline")
        yield Grid(["Exercise", "Wrong answer", "Students", "Mistake"], rows)
    for name, exercise in lesson.exercises.items():
        if isinstance(exercise, Predict):
            yield Markup(markdown(f"**Predicted:** {exercise.prompt}"))
            yield _predictions(exercise, [str(one.attempt(name).answer) for one in marked])
    for name, chart in lesson.charts.items():
        games = [one.games[chart.position] for one in marked if chart.position in one.as_set]
        yield chart_figure(lesson, name, people_points(lesson, name, games), "The class")


def _wrong_answers(exercise: Exercise, name: str, marked: Sequence[Marked]) -> list[list[str]]:
    """Answers that make one mistake count together, under the commonest way of writing it."""
    students: dict[tuple[str, str], set[int]] = defaultdict(set)
    spellings: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for place, one in enumerate(marked):
        attempt = one.attempt(name)
        for answer in (*attempt.wrong, attempt.answer):
            if (mark := judged(exercise, answer)) and not mark.right:
                text = "" if mark.mistake == UNREADABLE else as_given(exercise, answer)
                kind = mark.mistake, "" if mark.mistake else text
                students[kind].add(place)
                spellings[kind][text] += 1
    commonest = sorted(students, key=lambda kind: -len(students[kind]))[:COMMONEST]
    return [[spellings[kind].most_common(1)[0][0], str(len(students[kind])), kind[0]] for kind in commonest]


def _predictions(exercise: Predict, answers: list[str]) -> Figure:
    if exercise.options:
        return _bars("", exercise.options, {"": [answers.count(option) for option in exercise.options]})
    numbers = []
    for answer in answers:
        with suppress(HomegamesError):
            numbers.append(number_in(answer, exercise.unit))
    trace = {"type": "histogram", "x": numbers, "marker": {"color": BLUE}, "nbinsx": 15}
    axes = {"xaxis": axis(literal(exercise.unit)), "yaxis": axis("Students")}
    return {"data": [trace], "layout": layout("", height=200, bargap=0.08, **axes)}


def _bars(title: str, labels: Sequence[str], counts: Mapping[str, Sequence[int]]) -> Figure:
    traces = [
        {
            "type": "bar",
            "orientation": "h",
            "name": state,
            "y": [*map(literal, labels)],
            "x": numbers,
            "marker": {"color": COLOURS.get(state, BLUE), "pattern": {"shape": "/" * (state == WRONG)}},
        }
        for state, numbers in counts.items()
    ]
    axes = {
        "xaxis": axis("Students", dtick=1 + max(map(sum, zip(*counts.values(), strict=True))) // 12),
        "yaxis": axis(type="category", autorange="reversed", ticksuffix="  "),
    }
    options = {"height": 110 + 28 * len(labels), "barmode": "stack", "showlegend": len(counts) > 1}
    return {"data": traces, "layout": layout(title, **options, **axes)}
