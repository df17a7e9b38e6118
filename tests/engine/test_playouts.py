"""Games that keep no journal play exactly as those that do."""

from types import SimpleNamespace

import pytest

import homegames_nb as hg
from homegames_nb.engine import Chance, Game
from homegames_nb.engine.adding import _left_to_right
from homegames_nb.engine.chance import shuffled
from homegames_nb.engine.configuring import configure
from homegames_nb.engine.playing import play_on, random_bot

RANDOM = [random_bot] * 4


def position(game):
    return game.answers, game.view(None), game.asked_at, list(map(repr, game.decisions)), game.result


@pytest.mark.parametrize("name", hg.catalogue())
def test_a_random_playout_is_the_plain_game(name):
    configuration = configure(hg.catalogue()[name], 4)
    fast, plain = (Game(configuration, 5, record=record) for record in (False, True))
    for limits in ({"moves": 7}, {"moves": 1}, {"until_round": 3}, {}):
        assert position(play_on(fast, RANDOM, **limits)) == position(play_on(plain, RANDOM, **limits))
        assert position(fast.fork()) == position(plain)
    assert play_on(Game(configuration, 5, record=False), RANDOM).answers == plain.answers


def test_a_rule_that_fails_in_a_playout_is_reported_at_its_step():
    def rent(euro, *arguments):
        raise ZeroDivisionError

    configuration, seen = configure(hg.catalogue()["europoly"].variant("broken", rent=rent), 4), []
    for game in (Game(configuration, 1, record=record) for record in (False, True)):
        with pytest.raises(hg.HomegamesError, match="ZeroDivisionError") as failure:
            play_on(game, RANDOM)
        seen.append((str(failure.value), position(game)))
    assert seen[0] == seen[1]


def test_a_shuffle_in_place_is_the_plain_one():
    for seed in range(50):
        cards, one, other = list(range(seed)), Chance(seed), Chance(seed)
        one.shuffle(cards)
        assert (cards, one) == (shuffled(range(seed), SimpleNamespace(random=other.random)), other)


def test_floats_are_added_from_left_to_right():
    assert _left_to_right([0.1] * 10) == 0.9999999999999999
