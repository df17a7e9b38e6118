"""What a room's dashboard charts beside the class: each game's theory, and its reading of the play."""

from collections import defaultdict
from functools import cache
from math import isfinite
from statistics import fmean

import numpy as np
import pytest

import homegames_nb as hg
from homegames_nb.catalogue import NAMES
from homegames_nb.engine import Game
from homegames_nb.engine.configuring import configure
from homegames_nb.engine.playing import play_on
from tests.soak import case


@cache
def played(name, games=6):
    run = hg.simulate(name, ["sensible"] * 4, games=games, seed=1, jobs=1)
    return [run.replay(number) for number in range(games)]


def points(game, seats=range(4), since=0):
    (prediction,) = game.definition.theory.values()
    return list(prediction.observe(game, seats, since))


def against_formula(name, games=6):
    """Each observed y with the formula's, wherever the formula's line reaches."""
    (prediction,) = hg.catalogue()[name].theory.values()
    xs, ys = zip(*prediction.formula(hg.new_game(name, 4, seed=1)), strict=True)
    seen = [point for game in played(name, games) for point in points(game)]
    return [(y, np.interp(x, xs, ys)) for x, y in seen if xs[0] <= x <= xs[-1]]


def chart_soak_case(number):
    """At any settings and table size, unfinished or over, and for some seats or from some step."""
    definition, settings, bots = case(number)
    game = play_on(Game(configure(definition, len(bots), settings), number), bots)
    seats, half = range(game.players), game.step // 2
    for prediction in definition.theory.values():
        expected, whole = list(prediction.formula(game.at(0))), list(prediction.observe(game, seats, 0))
        assert expected and all(isfinite(y) for _, y in expected + whole)
        assert len({isinstance(x, str) for x, _ in expected + whole}) == 1
        by_seat = [point for seat in seats for point in prediction.observe(game, [seat], 0)]
        assert sorted(by_seat) == sorted(whole)
        for part in (prediction.observe(game.at(half), seats, 0), prediction.observe(game, seats, half)):
            assert len(list(part)) <= len(whole)
        assert not list(prediction.observe(game, seats, game.step))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_every_game_has_theory_for_any_table(name):
    theory = hg.catalogue()[name].theory
    assert theory and all(list(one.observe(played(name, 1)[0], range(4), 0)) for one in theory.values())
    for number in range(NAMES.index(name), 2 * len(NAMES), len(NAMES)):
        chart_soak_case(number)


@pytest.mark.parametrize(("name", "points_off"), [("renovation_ninjas", 4), ("massacar", 6)])
def test_dice_come_up_as_the_formula_says(name, points_off):
    seen, expected = zip(*against_formula(name, 30), strict=True)
    assert fmean(seen) == pytest.approx(fmean(expected), abs=points_off)


@pytest.mark.parametrize("name", ["cul_de_sac", "retail_diy"])
def test_a_ceiling_is_reached_and_never_passed(name):
    assert max(seen - most for seen, most in against_formula(name)) == 0


@pytest.mark.parametrize("name", ["money_pit", "archideck"])
def test_bots_fall_somewhat_short_of_a_player_with_no_other_cares(name):
    seen, ideal = map(sum, zip(*against_formula(name), strict=True))
    assert 0.5 * ideal < seen < ideal


@pytest.mark.parametrize("name", ["lemon_aid", "real_estate_madness"])
def test_the_last_turns_points_are_the_final_scores(name):
    game, by_turn = played(name)[0], defaultdict(list)
    for turn, score in points(game):
        by_turn[turn].append(score)
    assert list(by_turn) == list(range(1, game.round + 1))
    assert tuple(by_turn[game.round]) == game.result.scores


@pytest.mark.parametrize(("name", "rules"), [("europoly", ["R30"]), ("short_sale", ["R23", "R14", "G14"])])
def test_the_prices_charted_are_the_ledgers(name, rules):
    for game in played(name):
        paid = [one.amount for one in game.all_transfers() if one.rule in rules and one.source != "bank"]
        assert [price for _, price in points(game)] == paid


def test_rallys_deals_are_those_for_cash_alone():
    for game in played("rattlesnake_rally"):
        rally, prices = game.view(None), [price for _, price in points(game)]
        assert min(prices) <= rally.takings / rally.cards_sold <= max(prices)
        assert len(prices) <= rally.cards_sold
