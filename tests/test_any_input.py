"""Whatever a table, a saved game or a room holds, it gives a game or a `HomegamesError`."""

import copy
import json
import os
import zipfile
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import homegames_nb as hg
from homegames_nb.classroom.overview import overview
from homegames_nb.classroom.pooling import class_play
from homegames_nb.engine import Game
from homegames_nb.engine.configuring import configure, try_out
from homegames_nb.saves import from_bytes, to_bytes
from homegames_nb.saves.document import encode
from homegames_nb.tables import csv_text
from homegames_nb.tables.archives import zipped
from tests.helpers import play_randomly

pytestmark = pytest.mark.filterwarnings("ignore::homegames_nb.saves.DivergenceWarning")

TIMES = int(os.environ.get("HOMEGAMES_FUZZ", "1"))
EUROPOLY = hg.catalogue()["europoly"].tables


def seeded(examples):
    return settings(
        max_examples=examples * TIMES,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def mangled(draw, content):
    """The bytes with a few stretches cut out, repeated or overwritten."""
    for _ in range(draw(st.integers(1, 3))):
        start = int(draw(st.floats(0, 1)) * len(content))
        end = start + draw(st.integers(0, 30))
        marks = st.sampled_from(
            [b'"', b",", b";", b"\n", b"\0", b"<", b"-", b"9" * 20, content[start:end] * 2]
        )
        content = content[:start] + draw(marks | st.binary(max_size=6)) + content[end:]
    return content


def read(files):
    with suppress(hg.HomegamesError):
        tables = EUROPOLY.read(files)
        assert EUROPOLY.from_rows(json.loads(json.dumps(tables.rows))).rows == tables.rows
        assert bool(EUROPOLY.edits(tables).lines()) == (tables.rows != EUROPOLY.load().rows)


@seeded(150)
@given(
    st.sampled_from(["cards.csv", "x.xlsx", "x.zip"]), st.binary() | mangled(EUROPOLY.files()["cards.csv"])
)
def test_any_bytes_as_a_table(name, content):
    read([(name, content)])


@cache
def workbook():
    return EUROPOLY.files("t.xlsx")["t.xlsx"]


@seeded(40)
@given(st.data())
def test_a_workbook_damaged_inside_or_out(data):
    with zipfile.ZipFile(BytesIO(workbook())) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    name = data.draw(st.sampled_from(sorted(parts)))
    read([("t.xlsx", zipped(parts | {name: data.draw(mangled(parts[name]))}))])
    read([("t.xlsx", data.draw(mangled(workbook())))])


@seeded(60)
@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=30))
def test_any_name_that_is_accepted_survives_being_exported(city):
    rows = copy.deepcopy(EUROPOLY.load().rows)
    rows["properties"][0]["city"] = city
    tables = EUROPOLY.from_rows(rows)
    assert EUROPOLY.read(list(EUROPOLY.files(tables=tables).items())).rows == tables.rows


@pytest.mark.parametrize("name", hg.catalogue())
@seeded(4)
@given(data=st.data())
@pytest.mark.slow
def test_edited_tables_that_are_accepted_can_be_played_and_saved(name, data):
    definition = hg.catalogue()[name]
    table, rows = data.draw(st.sampled_from(sorted(copy.deepcopy(definition.tables.load().rows).items())))
    columns, rng = list(rows[0]), data.draw(st.randoms(use_true_random=True))
    column, some = rng.choice(columns), rng.sample(rows, rng.choice([1, 1, len(rows) // 2, len(rows)]))
    value = rng.choice([0, 1, -1, 50, 10**6, "", "x", *[rng.choice(rows)[column] for _ in range(7)]])
    edited = rng.choice(
        [some, rows + some, *[[row | {column: value} if row in some else row for row in rows]] * 3]
    )
    try:
        tables = definition.tables.read(
            [(f"{table}.csv", csv_text(columns, map(dict.values, edited)).encode())]
        )
        try_out(configuration := configure(definition, rng.choice(definition.players), data=tables))
    except hg.HomegamesError:
        return
    game = play_randomly(Game(configuration, seed := rng.randrange(1000)), seed=seed)
    assert from_bytes(to_bytes(game), "it").result == game.result


@cache
def saved(name):
    return to_bytes(play_randomly(hg.new_game(name, seed=1, prepare=lambda state: None), 12))


def load(content):
    with suppress(hg.HomegamesError):
        game = from_bytes(content, "it")
        assert len(game.log()) == len(game.all_lines())
        if game.decision:
            game.view(game.decision.seat)


@seeded(100)
@given(st.data())
def test_any_bytes_as_a_saved_game(data):
    load(data.draw(st.binary() | mangled(saved("europoly"))))


@seeded(40)
@given(rng=st.randoms(use_true_random=True))
def test_a_room_with_any_bytes_overwritten(rng, tmp_path):
    content = bytearray((Path(__file__).parent / "samples" / "room format 1.room").read_bytes())
    for place in rng.sample([place for place, byte in enumerate(content) if byte], rng.choice([1, 3, 10])):
        content[place] = rng.randrange(256)
    (path := tmp_path / f"{rng.random()}.room").write_bytes(content)
    with suppress(hg.HomegamesError):
        room = hg.load_room(path)
        assert len(overview(room._now)["tables"]) == len([room.game(table).log() for table in room.tables])
        class_play(room._now)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 40) | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)


@pytest.mark.parametrize("name", hg.catalogue())
@seeded(15)
@given(rng=st.randoms(use_true_random=True), value=JSON)
def test_any_value_anywhere_in_a_saved_game_even_with_a_true_checksum(name, rng, value):
    document = json.loads(saved(name))
    del document["checksum"]
    holder, key = document, rng.choice([*document, *["position", "branches", "tables"] * 5])
    while isinstance(inner := holder[key], dict | list) and inner and rng.random() < 0.85:
        holder, key = inner, rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
    holder[key] = value
    load(encode(document))
