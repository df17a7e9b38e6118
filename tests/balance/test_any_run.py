"""Whatever a run's file holds, it gives a run that can be used, or a `HomegamesError`."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import homegames_nb as hg
from homegames_nb.balance.simulation import PICKS
from tests.damage import with_any_value
from tests.test_any_input import mangled, seeded

SAMPLE = (Path(__file__).parents[1] / "samples/run format 1.json").read_bytes()


def use(path, content, pick):
    path.write_bytes(content)
    try:
        run = hg.load_run(path)
    except hg.HomegamesError:
        return
    summary = json.loads(json.dumps(run.summary(), allow_nan=False))
    assert len(run.results) == summary["games"]
    assert repr(run).encode()
    run.save(path)
    assert hg.load_run(path).results.equals(run.results)
    with suppress(hg.HomegamesError):
        assert run.replay(pick).result in [one.result for one in run.outcomes]


@seeded(30)
@given(content=st.binary() | mangled(SAMPLE), pick=st.sampled_from(list(PICKS)))
def test_any_bytes(tmp_path, content, pick):
    use(tmp_path / "run.json", content, pick)


@seeded(50)
@given(content=with_any_value(SAMPLE), pick=st.sampled_from(list(PICKS)))
def test_any_value_anywhere(tmp_path, content, pick):
    use(tmp_path / "run.json", content, pick)


@pytest.mark.parametrize(
    "fields",
    [
        {"bots": [], "games": [[1, [], 0, 1, 1, [[], [], "cap", True], ""]]},
        {"bots": ["random"], "games": [[1, ["random"], 0, 1, 1, [[7], [0], "cap", True], ""]]},
        {"bots": ["random"], "games": [[1, ["random"], 7, 1, 1, [[0], [0], "cap", True], ""]]},
        {"title": "\ud800"},
    ],
    ids=["no seats", "a winner with no seat", "a starter with no seat", "half a letter"],
)
def test_a_run_that_cannot_be_is_called_damaged(tmp_path, fields):
    (tmp_path / "run.json").write_text(json.dumps(json.loads(SAMPLE) | fields), encoding="utf-8")
    with pytest.raises(hg.HomegamesError, match="damaged"):
        hg.load_run(tmp_path / "run.json")
