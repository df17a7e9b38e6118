"""A slice of the soak, and that its games are the same on any Python."""

import builtins
import sys
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.catalogue import NAMES
from homegames_nb.engine import Game
from homegames_nb.engine.configuring import configure
from homegames_nb.engine.playing import play_on
from tests import soak

every_game = pytest.mark.parametrize("name", NAMES)
PACKAGE = Path(hg.__file__).parent


def numbers(name, count):
    return range(NAMES.index(name), count * len(NAMES), len(NAMES))


@every_game
@pytest.mark.slow
def test_games_with_any_settings_and_bots_keep_the_invariants(name):
    assert [fault for _, fault in map(soak.outcome, numbers(name, 16)) if fault] == []


def float_sums(name, count, monkeypatch):
    """Where play gives the built-in `sum` floats, whose total depends on the version of Python."""
    plain_sum, places = sum, set()

    def watched(items, start=0):
        items, caller = list(items), sys._getframe(1)
        if any(type(item) is float for item in items):
            places.add((Path(caller.f_code.co_filename), caller.f_lineno))
        return plain_sum(items, start)

    with monkeypatch.context() as patch:
        patch.setattr(builtins, "sum", watched)
        for number in numbers(name, count):
            definition, settings, bots = soak.case(number)
            assert play_on(Game(configure(definition, len(bots), settings), number), bots).standings
    return sorted(f"{path}:{line}" for path, line in places if path.is_relative_to(PACKAGE))


@every_game
@pytest.mark.slow
def test_rules_and_bots_add_floats_with_add_up(name, monkeypatch):
    assert float_sums(name, 10, monkeypatch) == []


@pytest.mark.parametrize("number", [737])
def test_a_game_that_once_had_a_fault_has_none(number):
    assert soak.outcome(number)[1] == ""
