"""A student's work: kept, handed in, and marked with the class's."""

import csv
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.course import handins
from homegames_nb.course.exercises import Predict
from homegames_nb.course.marking import CHANGED, mark
from homegames_nb.course.plans import find_lesson
from homegames_nb.saves import to_bytes
from tests.helpers import play_randomly
from tests.test_cli import homegames

SAMPLE = Path(__file__).parents[1] / "samples/hand-in format 1.handin"
LESSON = find_lesson(1)
MARKED = {name: exercise for name, exercise in LESSON.exercises.items() if exercise.graded}
FIRST = next(iter(MARKED))
CHART = next(iter(LESSON.charts.values()))
TABLE = CHART.position


def work(name, right=MARKED, game=None, seed=0):
    answers = {one: handins.Attempt(answer=MARKED[one].solution, tries=1) for one in right}
    game = play_randomly(game or hg.lesson(1).play(TABLE).table.game, 60, seed)
    return handins.HandIn(
        lesson=1, revision=LESSON.revision, name=name, answers=answers, games={TABLE: to_bytes(game)}
    )


def test_answers_and_games_survive_a_new_kernel():
    desk = hg.lesson(1)
    assert desk.answer(FIRST, MARKED[FIRST].solution).right
    table = desk.play(TABLE).table
    table._heard({"type": "bot", "question": table._board.scene["question"]})
    again = hg.lesson(1)
    assert again.game(TABLE).answers == table.game.answers != LESSON.positions[TABLE].game().answers
    assert "Right" in again.ask(FIRST).children[0].verdict.value


def test_a_prediction_stands():
    name, asked = next(pair for pair in LESSON.exercises.items() if isinstance(pair[1], Predict))
    first, second = asked.options[:2] or ("1", "2")
    hg.lesson(1).answer(name, first)
    with pytest.raises(hg.HomegamesError, match="That stands"):
        hg.lesson(1).answer(name, second)


def test_work_goes_on_where_nothing_can_be_written(autosaves):
    autosaves.write_bytes(b"A file, where the folder should be.")
    desk = hg.lesson(1)
    with pytest.raises(hg.HomegamesError, match="download it soon"):
        desk.answer(FIRST, MARKED[FIRST].solution)
    assert "Right" in desk.ask(FIRST).children[0].verdict.value


@pytest.mark.slow
def test_thirty_hand_ins_are_rechecked_and_the_odd_ones_flagged(tmp_path):
    folder, trap = tmp_path / "class é", tmp_path / "ran"
    folder.mkdir()
    files = {
        f"{n}.handin": work(f"Student {n:02}", list(MARKED)[: n % 3], seed=n).to_bytes() for n in range(24)
    }
    start = LESSON.positions[TABLE].game()
    setting = next(iter(start.definition.settings.values()))
    other = hg.new_game(start.definition, start.players, start.seed, {setting.name: setting.alternatives[0]})
    hostile = work("=1+1 <script>x</script>", [])
    code = f"__import__('pathlib').Path({str(trap)!r}).touch()"
    hostile.answers = {name: handins.Attempt(answer=code, tries=1) for name in LESSON.exercises}
    files |= {
        "copy.handin": files["0.handin"],
        "again.handin": work("student  01").to_bytes(),
        "changed.handin": work("Changer", game=other).to_bytes(),
        "hostile.handin": hostile.to_bytes(),
        "cut.handin": files["2.handin"][:500],
        "essay.docx": b"Not this",
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)
    assert homegames("collect", folder).returncode == 0
    with (folder / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["file"]: row for row in csv.DictReader(file)}
    assert set(rows) == set(files)
    assert [int(rows[f"{n}.handin"]["score"]) for n in range(24)] == [0, 1, 2] * 8
    assert int(rows["again.handin"]["score"]) == len(MARKED)
    flagged = {name.partition(".")[0]: row["flags"] for name, row in rows.items() if row["flags"]}
    wanted = {
        "0": "duplicate",
        "copy": "duplicate",
        "1": "same name",
        "again": "same name",
        "cut": "unreadable",
    }
    wanted |= {"essay": "not a hand-in", "changed": f"changed settings ({setting.name} = "}
    assert set(flagged) == set(wanted) and all(wanted[name] in flagged[name] for name in wanted)
    assert rows["hostile.handin"]["name"].startswith("'=") and rows["hostile.handin"]["score"] == "0"
    page = (folder / "class charts.html").read_text(encoding="utf-8")
    assert "<script>x" not in page and '"The class"' in page and not trap.exists()


def test_a_teachers_edited_grades_are_not_overwritten(tmp_path):
    (tmp_path / "a.handin").write_bytes(SAMPLE.read_bytes())
    assert hg.collect(tmp_path).files[0] == hg.collect(tmp_path).files[0] == tmp_path / "grades.csv"
    (tmp_path / "grades.csv").write_bytes(b"my notes")
    assert hg.collect(tmp_path).files[0].name == "grades 2.csv"
    assert (tmp_path / "grades.csv").read_bytes() == b"my notes"


def test_the_stored_sample_of_a_hand_in_opens_whole():
    marked = mark("sample", sample := handins.from_bytes(SAMPLE.read_bytes(), "sample"), LESSON)
    assert set(sample.answers) <= set(LESSON.exercises) and marked.marks["no_sink"].right
    assert sample.name == "Sample" and marked.moves and marked.flags == [CHANGED]
