"""What must hold of every lesson."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.course.charts import chart_figure, people_points
from homegames_nb.course.checking import faults_in, is_beyond_doubt
from homegames_nb.course.exercises import Choice, Explain, Expression, Number, Predict
from homegames_nb.course.goals import Goal
from homegames_nb.course.marking import _differences
from homegames_nb.course.plans import LESSONS, find_lesson
from homegames_nb.engine.bundled import NOTEBOOKS
from homegames_nb.saves import from_bytes, to_bytes
from tests.helpers import play_randomly

DOCS = Path(__file__).parents[2] / "docs"

pytestmark = pytest.mark.parametrize("number", LESSONS, ids=lambda number: f"lesson_{number:02}")


def marked(number):
    return [exercise for exercise in find_lesson(number).exercises.values() if exercise.graded]


def wrong_answers(exercise):
    if isinstance(exercise, Number):
        right, beyond = exercise.wanted, 1.01 * exercise.tolerance + 1e-6
        return [
            f"{wrong:.9f}"
            for wrong in (right - beyond, right + beyond, 2 * right, right / 2)
            if wrong != right
        ]
    if isinstance(exercise, Choice):
        return [option for option in exercise.options if option != exercise.answer]
    if isinstance(exercise, Expression):
        return [f"({exercise.answer}) + 0.001", f"1.001 * ({exercise.answer})", "1"]
    return exercise.possibilities[:1]


@pytest.mark.slow
def test_right_answers_pass_and_wrong_ones_fail_with_a_reason(number):
    assert faults_in(find_lesson(number), every_setting=False) == [] and len(marked(number)) >= 3
    for exercise in marked(number):
        assert exercise.hints and exercise.why
        marks = [exercise.judge(answer) for answer in wrong_answers(exercise)]
        assert marks and all(mark.right is False and mark.words for mark in marks), exercise.prompt
        if isinstance(exercise, Number | Expression):
            assert exercise.mistakes
        if isinstance(exercise, Number):
            assert all(exercise.suppose(odd) for odd in (-1e300, -1, 0, 0.5, 1e300))
        if isinstance(exercise, Goal):
            assert set(exercise.labels) == set(exercise.dials)


@pytest.mark.thorough
def test_no_setting_of_a_goals_dials_is_judged_by_luck(number, monkeypatch):
    for goal in (one for one in marked(number) if isinstance(one, Goal)):
        assert [answer for answer in goal.possibilities if not is_beyond_doubt(goal, answer)] == []
        verdicts = [goal.judge(answer).right for answer in goal.possibilities]
        with monkeypatch.context() as patch:
            patch.setattr("homegames_nb.course.goals.GOAL_SEED", 5)
            assert [replace(goal).judge(answer).right for answer in goal.possibilities] == verdicts


@pytest.mark.slow
def test_a_student_moves_at_once_and_their_play_reaches_the_chart(number):
    lesson, played = find_lesson(number), {}
    charted = {chart.position for chart in lesson.charts.values()}
    for name, position in lesson.positions.items():
        assert 20 < len(position.summary.split()) <= 200
        start, table = position.game(), hg.lesson(number).play(name).table
        table._heard({"type": "look"})
        lens, game = table._board.lens, table.game
        assert position.lens in (lens["name"], lens["tab"]) and "fault" not in lens
        assert position.seats[game.decision.seat] == "human"
        played[name] = from_bytes(
            to_bytes(play_randomly(game, 150 if name in charted else 5)), name, start.definition
        )
        assert _differences(played[name], start, position) == []
    assert lesson.charts
    for name, chart in lesson.charts.items():
        points = people_points(lesson, name, [played[chart.position]])
        assert points
        figure = chart_figure(lesson, name, points, "You")
        assert all(
            None not in trace["y"] for trace in json.loads(json.dumps(figure, allow_nan=False))["data"]
        )


def test_the_notebook_and_the_teachers_page_cover_all_of_it(number):
    lesson, (path,) = find_lesson(number), (NOTEBOOKS / "course").glob(f"{number:02}_*.ipynb")
    cells = json.loads(path.read_bytes())["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    for call, things in {"ask": lesson.exercises, "play": lesson.positions, "chart": lesson.charts}.items():
        named = re.findall(r'"(\w+)"', " ".join(re.findall(rf"lesson\.{call}\((.*?)\)", code, re.DOTALL)))
        assert sorted(named) == sorted(things)
    assert f"hg.lesson({number})" in code and "lesson.hand_in()" in code
    assert {Predict, Explain} <= set(map(type, lesson.exercises.values()))
    page = (DOCS / f"lessons/{number:02}.md").read_text(encoding="utf-8")
    assert [name for name in lesson.exercises if f"`{name}`" not in page] == []
    shown = [cell for cell in cells if cell["cell_type"] == "code" and not cell["metadata"].get("jupyter")]
    assert all("# Change" in (text := "".join(cell["source"])) and "import" not in text for cell in shown)
    assert all(one.title for one in lesson.exercises.values())


def test_it_plays_every_game_that_it_lists(number):
    row = re.search(rf"\| \[{number}\. .*?\| (.*) \|", (DOCS / "teaching.md").read_text(encoding="utf-8"))[1]
    played = {one.game().title.partition(",")[0] for one in find_lesson(number).positions.values()}
    assert set(row.partition(";")[0].split(", ")) == played
