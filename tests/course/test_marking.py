"""The teacher's desk: what was wrong, marks for writing, and the pages that are handed back."""

import base64
import shutil
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.course.handins import Attempt, HandIn
from homegames_nb.course.plans import find_lesson
from homegames_nb.saves import to_bytes
from tests.helpers import play_randomly

pytestmark = pytest.mark.usefixtures("no_plotly")

SAMPLES = Path(__file__).parents[1] / "samples"
MARKUP = "<img src=x onerror=alert(1)>"


def hand_in(folder, name, file=None, games=None, **answers):
    attempts = {key: one if isinstance(one, Attempt) else Attempt(answer=one) for key, one in answers.items()}
    work = HandIn(lesson=1, revision=2, name=name, copy_id=name, answers=attempts, games=games or {})
    (folder / f"{file or name}.handin").write_bytes(work.to_bytes())


@pytest.fixture
def folder(tmp_path):
    (place := tmp_path / "class").mkdir()
    put_right = Attempt(answer="n*c + p*L", wrong=["n*(c + p*L)", "n*c + L*p*n"])
    hand_in(place, "Ann", no_sink=put_right, advice=f"Use a sink.\n{MARKUP}")
    hand_in(place, "Bo", no_sink="n*(c + p*L)", count_the_cash="12")
    hand_in(place, "Cy")
    return place


def test_wrong_is_told_from_unanswered_and_the_commonest_mistake_is_named(folder):
    marks = hg.collect(folder)
    ann, bo, cy = marks.rows()
    assert (ann["wrong"], bo["wrong"], cy["wrong"]) == ("", "Count the cash; A source with no sink", "")
    assert "no sink" in cy["unanswered"] and "no sink" not in bo["unanswered"]
    bars = next(part for part in marks.page() if isinstance(part, dict))["data"]
    assert {one["name"]: one["x"][:2] for one in bars} == {
        "right": [0, 1],
        "wrong": [1, 1],
        "unanswered": [2, 1],
    }
    wrong = next(part.rows for part in marks.page() if "Mistake" in getattr(part, "columns", ()))
    assert wrong == [
        ["Count the cash", "12 dollars", "1", ""],
        ["A source with no sink", "n × (c + p × L)", "2", "A prize for every player"],
    ]


def test_marks_and_comments_survive_collecting_again_and_a_new_download(folder):
    hg.collect(folder).comment("ann", "advice", "=Good. Which sink?", 2)
    (folder / "Ann.handin").rename(folder / "late upload.handin")
    ann = hg.collect(folder).rows()[0]
    assert (ann["writing"], ann["1: advice marks"], ann["1: advice comment"]) == (2, 2, "=Good. Which sink?")
    assert not ann["flags"] and b"'=Good" in hg.collect(folder).csv()
    hand_in(folder, "Ann", "late upload", advice="Something else.")
    ann = hg.collect(folder).rows()[0]
    assert ann["writing"] == 2 and ann["flags"] == "advice: not the answer that you marked"


def test_two_notebooks_keep_each_others_comments(folder):
    one, other = hg.collect(folder), hg.collect(folder)
    one.comment("Ann", "advice", marks=1)
    other.comment("Bo", "advice", marks=0)
    assert [row["writing"] for row in hg.collect(folder).rows()] == [1, 0, ""]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("Di", "advice"), "no student"),
        (("Ann", "no_sink"), "no written exercise"),
        (("Ann", "advice", "", 4), "0 to 3"),
    ],
)
def test_a_comment_that_fits_nothing_is_refused(folder, arguments, words):
    with pytest.raises(hg.HomegamesError, match=words):
        hg.collect(folder).comment(*arguments)


@pytest.mark.parametrize(
    "content",
    [
        b'{"format": "homegames comments", "ver',
        b'{"format": "homegames comments", "version": 1, "work": [3]}',
    ],
)
def test_damaged_comments_are_named_and_never_overwritten(folder, content):
    (folder / "comments.json").write_bytes(content)
    with pytest.raises(hg.HomegamesError, match=r"comments\.json is damaged"):
        hg.collect(folder)
    assert (folder / "comments.json").read_bytes() == content


def test_each_student_gets_one_page_that_names_nobody_else(folder):
    shutil.copy(folder / "Ann.handin", folder / "Ann again.handin")
    marks = hg.collect(folder)
    marks.comment("Ann", "advice", f"Well put. {MARKUP}", 3)
    pages = {path.name: path.read_text(encoding="utf-8") for path in marks.hand_back()}
    assert list(pages) == ["Ann lesson 1.html", "Bo lesson 1.html", "Cy lesson 1.html"]
    ann, bo, _ = pages.values()
    assert "Writing: 3 of 3" in ann and "Well put" in ann and MARKUP not in ann and "again.handin" not in ann
    assert "one prize for the whole table" in bo and "A right answer: 44 dollars" in bo and "Ann" not in bo
    assert len(hg.collect(folder).rows()) == 4, "What was handed back is taken for a hand-in."


def test_the_desk_saves_as_it_is_typed_in_and_opens_a_game_where_the_student_began(folder):
    start = hg.lesson(1).play("pit_stop").table.game
    hand_in(folder, "Bo", games={"pit_stop": to_bytes(play_randomly(start, 20))}, advice="Hm.")
    marks = hg.collect(folder)
    desk = marks.desk()
    desk.next.click()
    given, words = desk.boxes["advice"].children
    given.value, words.value = 1, "Say more."
    assert "1 written answer in the class" in desk._status.value
    assert base64.b64encode(marks.csv()).decode() in desk.table.value and b"Say more." in marks.csv()
    desk.games[0].click()
    assert desk.game.children[0]._board.scene["step"] == find_lesson(1).positions["pit_stop"].game().step
    assert hg.collect(folder).rows()[1]["1: advice comment"] == "Say more."


def test_the_stored_samples_open_whole(tmp_path):
    shutil.copy(SAMPLES / "hand-in format 2.handin", tmp_path)
    shutil.copy(SAMPLES / "comments format 1.json", tmp_path / "comments.json")
    marks = hg.collect(tmp_path)
    (row,) = marks.rows()
    assert (row["score"], row["writing"], row["1: advice comment"]) == (1, 2, "Which sink?")
    assert "A prize for every player" in str(marks)
