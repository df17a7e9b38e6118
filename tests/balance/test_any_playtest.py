"""Whatever a sheet of playtests holds, it gives sound games or a `HomegamesError`."""

from contextlib import suppress
from math import isfinite

import pytest
from hypothesis import given
from hypothesis import strategies as st

import homegames_nb as hg
from homegames_nb.balance.playtest_files import read_playtests
from homegames_nb.tables import csv_text
from tests.dice_games import WALK
from tests.test_any_input import mangled, seeded

pytestmark = pytest.mark.usefixtures("no_plotly")

COLUMNS = ["game", "seat", "player", "score", "rounds", "minutes", "version"]
ROWS = [[game, seat, "Ann", 7 * seat + game, 9, 30, "v1"] for game in (1, 2, 3) for seat in (1, 2)]
CELLS = st.sampled_from(["", "nan", "inf", "-1", "1e308", "9" * 40, "=1+1", "1,5", "<b>", "٣"]) | st.text(
    max_size=5
)


def read(path, content):
    path.write_bytes(content)
    with suppress(hg.HomegamesError):
        for test in read_playtests(path):
            assert all(map(isfinite, test.scores)) and sum(test.shares) == pytest.approx(1)
        page = hg.Study(WALK, games=4, jobs=1).playtests(path).html()
        assert "<b>" not in page.partition("<body>")[2]


@seeded(60)
@given(content=st.binary() | mangled(csv_text(COLUMNS, ROWS).encode()))
def test_any_bytes(tmp_path, content):
    read(tmp_path / "paper.csv", content)


@seeded(60)
@given(row=st.integers(0, 5), column=st.integers(0, 6), cell=CELLS, all_rows=st.booleans())
def test_any_cell(tmp_path, row, column, cell, all_rows):
    rows = [
        [*one[:column], cell, *one[column + 1 :]] if all_rows or place == row else one
        for place, one in enumerate(ROWS)
    ]
    read(tmp_path / "paper.csv", csv_text(COLUMNS, rows).encode(errors="replace"))
