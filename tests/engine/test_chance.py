from collections import Counter

import pytest
from scipy.stats import chisquare

import homegames_nb as hg
from homegames_nb.engine import Chance, Dice
from homegames_nb.engine.chance import scramble, shuffled, stream


def test_scrambling_is_splitmix64():
    assert [scramble(1234567, index) for index in range(2)] == [6457827717110365317, 3203168211198807973]


def test_pairs_of_rolls_are_uniform():
    dice = Dice(stream(1, "dice"))
    counts = Counter((dice.roll(), dice.roll()) for _ in range(36_000))
    assert len(counts) == 36
    assert chisquare(list(counts.values())).pvalue > 0.01


def test_neighbouring_seeds_give_every_shuffle_equally_often():
    counts = Counter(tuple(shuffled("abcd", Chance(stream(seed, "deck")))) for seed in range(12_000))
    assert len(counts) == 24
    assert chisquare(list(counts.values())).pvalue > 0.01


def test_scripted_faces_come_first_and_leave_the_stream_alone():
    scripted, plain = Dice(5), Dice(5)
    scripted.script(6, 1)
    assert [scripted.roll() for _ in range(5)] == [6, 1, plain.roll(), plain.roll(), plain.roll()]


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(hg.HomegamesError, match="scripted 7"):
        Dice(0, (7,)).roll()


def test_the_helpers_keep_within_their_bounds():
    chance = Chance(3)
    assert {chance.randint(2, 4) for _ in range(99)} == {2, 3, 4}
    assert {chance.randrange(0, 6, 2) for _ in range(99)} == {0, 2, 4}
    assert sorted(chance.sample("abc", 3)) == ["a", "b", "c"]
    assert all(1 <= chance.uniform(1, 2) < 2 for _ in range(99))


def test_bots_draw_independently_of_their_neighbours_in_seat_and_in_time():
    games = [hg.new_game("europoly", 2, seed) for seed in range(40)]
    draws = [
        tuple(game.chance_for(seat, at).randrange(3) for seat, at in ((0, step), (1, step), (0, step + 1)))
        for game in games
        for step in range(0, 600, 2)
    ]
    assert chisquare(list(Counter(draws).values())).pvalue > 0.01
