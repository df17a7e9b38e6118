"""A lesson in a teacher's own file."""

import pytest

import homegames_nb as hg
from homegames_nb.course.checking import faults_in
from homegames_nb.course.handins import HandIn
from homegames_nb.course.plans import find_lesson
from tests.test_cli import homegames

pytestmark = pytest.mark.usefixtures("no_plotly")


@pytest.fixture
def file(harbour):
    return harbour.with_name("lesson.py")


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_the_starters_lesson_is_taken_handed_in_and_marked(file, autosaves):
    desk = hg.lesson(file)
    _, _, table, *_, foot = desk._parts()
    table.table._heard({"type": "bot", "question": table.table._board.scene["question"]})
    assert desk.answer("saver", 18).mistake == "Forgot the starting cash" and desk.answer("saver", 30).right
    foot.name.value = "Ann"
    assert hg.lesson(str(file)).game("opening").step
    (row,) = (one for one in hg.collect(autosaves, lesson=file).rows() if one["name"])
    assert (row["lesson"], row["score"], row["bot moves"], row["flags"]) == ("harbour", 1, 1, "")


def test_no_hand_in_can_name_code_to_run(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "trap.py").write_text("open('ran', 'w').close()", encoding="utf-8")
    (folder := tmp_path / "class").mkdir()
    (folder / "a.handin").write_bytes(HandIn(lesson="trap.py").to_bytes())
    for lesson in ((), file):
        assert "not marked" in hg.collect(folder, lesson=lesson).rows()[0]["flags"]
    assert not (tmp_path / "ran").exists()


def test_one_of_ours_can_be_adapted_under_another_name(tmp_path):
    (file := tmp_path / "mine.py").write_text(
        "from dataclasses import replace\nfrom homegames_nb.course.lessons.lesson_01 import LESSON\n",
        encoding="utf-8",
    )
    with pytest.raises(hg.HomegamesError, match="a name"):
        hg.lesson(file)
    edit(file, "LESSON\n", 'LESSON\nMINE = replace(LESSON, name="money")\n')
    assert (
        hg.lesson(file).answer("count_the_cash", 44).right
        and "0 of 5" in hg.lesson(1).hand_in()._progress.value
    )


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (", seed=1", "", "position opening: It is not the same game each time"),
        ('["human", "sensible"]', '["human"]', "position opening: It needs 2 seats"),
        ('"sensible"]', '"clever"]', "position opening: There is no bot"),
        ("game=opening,", 'game=opening, lens="profit",', "position opening: There is no formula or graph"),
        ('answer="w + e*n - c"', 'answer="w + e*n - q"', "exercise profit: There is no symbol"),
        (
            'WAGE * ROUNDS, "Forgot',
            '30, "Forgot',
            "exercise saver: The mistake “Forgot the starting cash” is taken for the right",
        ),
        ("answer=START + WAGE * ROUNDS", "answer=lambda: 1 / 0", "exercise saver: ZeroDivisionError"),
        (
            'since, "score")',
            'since, "scores")',
            "chart scores: `observe` gives no point. The game's series are ",
        ),
        ("(one.round, one.value) for", "one for", "chart scores: `observe` must give pairs"),
        ("one.value", "one.worth", "chart scores: AttributeError"),
    ],
)
def test_a_slip_in_a_lesson_is_found_and_placed(file, old, new, fault):
    edit(file, old, new)
    assert faults_in(find_lesson(file))[0].startswith(fault)


@pytest.mark.slow
def test_the_command_tries_a_lesson(file):
    assert (done := homegames("check", file)).returncode == 0 and "no fault" in done.stdout
    edit(file, ", seed=1", "")
    assert (done := homegames("check", file)).returncode == 1 and "Give it a seed" in done.stdout
