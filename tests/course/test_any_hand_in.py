"""Whatever a hand-in holds, `hg.collect` gives it a row, and marks the rest of the class."""

import csv
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import homegames_nb as hg
from homegames_nb.course import handins
from homegames_nb.course.plans import find_lesson
from homegames_nb.saves.document import encode
from homegames_nb.tables.archives import unzipped, zipped
from tests.damage import AWKWARD, with_any_value
from tests.test_any_input import mangled, seeded

SAMPLE = (Path(__file__).parents[1] / "samples/hand-in format 2.handin").read_bytes()
COMMENTS = (Path(__file__).parents[1] / "samples/comments format 1.json").read_bytes()
MEMBERS = dict(unzipped("sample", SAMPLE))
(GAME,) = set(MEMBERS) - {handins.ANSWERS}
PIECES = [
    *"ncpL0129.,+-*/^()e%$= ",
    "sqrt(",
    "factorial(",
    "max(",
    "1e999",
    "9" * 40,
    "²",
    "½",
    "٣",
    "\ud800",
]


@pytest.fixture
def collect(tmp_path_factory, no_plotly):
    def beside_a_sound_one(content):
        folder = tmp_path_factory.mktemp("class")
        (folder / "odd.handin").write_bytes(content)
        (folder / "sound.handin").write_bytes(handins.HandIn(lesson=1, revision=2, name="Sound").to_bytes())
        marks = hg.collect(folder)
        with marks.files[0].open(encoding="utf-8-sig", newline="") as file:
            rows = {row["file"]: row for row in csv.DictReader(file)}
        assert (rows["sound.handin"]["score"], rows["sound.handin"]["flags"]) == ("0", "")
        assert rows["odd.handin"]["score"] or rows["odd.handin"]["flags"].startswith(
            ("unreadable", "not marked")
        )
        assert len(marks.table) == len(rows) == 2
        assert str(marks).encode() and marks.hand_back()

    return beside_a_sound_one


@seeded(20)
@given(content=st.binary() | mangled(SAMPLE))
def test_any_bytes(collect, content):
    collect(content)


@pytest.mark.parametrize("member", MEMBERS)
@seeded(15)
@given(data=st.data())
def test_a_mangled_member(collect, member, data):
    collect(zipped(MEMBERS | {member: data.draw(mangled(MEMBERS[member]))}))


@seeded(25)
@given(answers=with_any_value(MEMBERS[handins.ANSWERS]))
def test_any_value_anywhere_in_the_answers(collect, answers):
    collect(zipped(MEMBERS | {handins.ANSWERS: answers}))


@seeded(20)
@given(game=with_any_value(MEMBERS[GAME]))
def test_any_value_anywhere_in_the_game_even_with_a_true_checksum(collect, game):
    fields = {key: value for key, value in json.loads(game).items() if key != "checksum"}
    collect(zipped(MEMBERS | {GAME: encode(fields)}))


@seeded(25)
@given(text=st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text() | AWKWARD.map(str))
def test_any_text_as_the_name_and_as_every_answer(collect, text):
    answers = {name: {"answer": text, "tries": 1, "wrong": [text[::-1]]} for name in find_lesson(1).exercises}
    fields = json.loads(MEMBERS[handins.ANSWERS]) | {"name": text, "answers": answers}
    collect(zipped({handins.ANSWERS: json.dumps(fields).encode()}))


@seeded(20)
@given(content=mangled(zipped({"Ann/a.handin": SAMPLE, "Bo/b.zip": zipped({"b.handin": SAMPLE})})))
def test_any_damage_to_a_classs_zip(no_plotly, tmp_path_factory, content):
    folder = tmp_path_factory.mktemp("class")
    (folder / "class.zip").write_bytes(content)
    (folder / "sound.handin").write_bytes(SAMPLE)
    rows = hg.collect(folder).rows()
    assert all(row["score"] == 1 or "unreadable" in row["flags"] for row in rows) and rows[0]["score"] == 1


@seeded(20)
@given(content=mangled(COMMENTS) | with_any_value(COMMENTS))
def test_any_damage_to_the_comments(no_plotly, tmp_path_factory, content):
    folder = tmp_path_factory.mktemp("class")
    (folder / "comments.json").write_bytes(content)
    (folder / "sound.handin").write_bytes(SAMPLE)
    with suppress(hg.HomegamesError):
        assert hg.collect(folder).hand_back()
    assert (folder / "comments.json").read_bytes() == content
