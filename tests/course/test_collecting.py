"""Hand-ins as they really reach a teacher: late, twice, zipped, and copied."""

import base64
import os
import re

import pytest

import homegames_nb as hg
from homegames_nb.course.handins import Attempt, HandIn
from homegames_nb.tables.archives import zipped

pytestmark = pytest.mark.usefixtures("no_plotly")


def work(name, answer="44", tries=1, **more):
    return HandIn(
        lesson=1,
        revision=2,
        name=name,
        answers={"count_the_cash": Attempt(answer=answer, tries=tries)},
        **more,
    ).to_bytes()


def rows(marks):
    return {row["file"]: row for row in marks.rows()}


def test_collecting_again_names_and_offers_the_current_grades(tmp_path):
    (tmp_path / "ann.handin").write_bytes(work("Ann"))
    hg.collect(tmp_path)
    (tmp_path / "late.handin").write_bytes(work("Bo"))
    marks = hg.collect(tmp_path)
    page = marks.files[1].read_text(encoding="utf-8")
    name, offered = re.search(
        r'download="(.*?)" href="data:application/octet-stream;base64,(.*?)"', page
    ).groups()
    assert name == marks.files[0].name == "grades 2.csv"
    assert base64.b64decode(offered) == marks.files[0].read_bytes() and b"Bo" in base64.b64decode(offered)
    (tmp_path / "late.handin").unlink()
    assert hg.collect(tmp_path).files[0].name == "grades 3.csv"


@pytest.mark.parametrize("order", ["ab", "ba"])
@pytest.mark.parametrize("told_by", ["its own time", "the work in it", "the file's time"])
def test_a_students_later_hand_in_is_marked_as_the_later_and_charted(order, told_by, tmp_path):
    earlier, later = (tmp_path / f"{letter}.handin" for letter in order)
    earlier.write_bytes(work("Ann Lee", "1"))
    more = {"its own time": {"changed": 5}, "the work in it": {"tries": 2}}.get(told_by, {})
    later.write_bytes(work("ann\u00a0lee", **more))
    os.utime(later if more else earlier, (0, 0))
    marks = hg.collect(tmp_path)
    assert "this is the later" in rows(marks)[later.name]["flags"]
    assert "an earlier one" in rows(marks)[earlier.name]["flags"]
    assert [one.file for one in next(iter(marks._by_lesson.values()))] == [later.name]


def test_a_course_sites_zip_is_marked_file_by_file(tmp_path):
    (tmp_path / "class.zip").write_bytes(
        zipped(
            {
                "Ann_1_assignsubmission_file/lesson 1.handin": work("Ann"),
                "Bo_2_assignsubmission_file/lesson 1.handin": work("Bo", "1"),
                "Cy/work.zip": zipped({"lesson 1.handin": work("Cy")}),
                "Di/renamed.zip": work("Di"),
                "Ed/huge.handin": bytes(6_000_000),
                "Fay/essay.txt": b"Not this",
                "__MACOSX/._Ann": b"",
                "empty/": b"",
            }
        )
    )
    for given in (tmp_path, tmp_path / "class.zip"):
        marks = hg.collect(given)
        assert {row["name"]: row["score"] for row in marks.rows() if row["name"]} == {
            "Ann": 1,
            "Bo": 0,
            "Cy": 1,
            "Di": 1,
        }
        flags = [row["flags"] for row in marks.rows() if not row["name"]]
        assert len(flags) == 2 and "limit of 5 MB" in flags[0] and "not a hand-in" in flags[1]
        assert marks.files[0] == tmp_path / "grades.csv"


def test_a_zip_past_its_limit_is_refused_and_the_rest_are_marked(tmp_path, monkeypatch):
    monkeypatch.setattr("homegames_nb.course.gathering.MOST_FILES_IN_A_ZIP", 2)
    (tmp_path / "class.zip").write_bytes(zipped({f"{n}.handin": work("Ann") for n in range(3)}))
    (tmp_path / "bo.handin").write_bytes(work("Bo"))
    found = rows(hg.collect(tmp_path))
    assert "limit of 2 files" in found["class.zip"]["flags"] and found["bo.handin"]["score"] == 1


def test_the_grades_grow_in_step_with_the_copies(tmp_path):
    for number in range(300):
        (tmp_path / f"{number}.handin").write_bytes(work(f"Student {number}", copy_id="one"))
    marks = hg.collect(tmp_path)
    assert marks.files[0].stat().st_size < 300 * 200
    assert all("duplicate" in row["flags"] for row in marks.rows())


def test_a_name_that_does_not_show_and_an_answer_with_two_readings_are_flagged(tmp_path):
    answers = {"games_needed": Attempt(answer="1.875", tries=1)}
    (tmp_path / "a.handin").write_bytes(
        HandIn(lesson=4, revision=2, name="\u3164\u200b", answers=answers).to_bytes()
    )
    (row,) = hg.collect(tmp_path).rows()
    assert row["flags"] == "no name; games_needed: can be read two ways, so look at it"
