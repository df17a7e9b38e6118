"""Default play is what was recorded, move for move, so that saves and stored verdicts stay valid."""

import json

import pytest

import homegames_nb as hg
from tests.games.playthroughs import RECORD, playthroughs


@pytest.mark.slow
@pytest.mark.parametrize("name", hg.catalogue())
def test_it_plays_as_recorded(name):
    assert playthroughs(hg.catalogue()[name]) == json.loads(RECORD.read_bytes())[name]
