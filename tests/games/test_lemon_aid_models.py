"""Lemon Aid's graphs and formulas, against the engine."""

from itertools import product
from statistics import fmean, stdev

import networkx as nx
import pytest
import sympy

import homegames_nb as hg
from homegames_nb.games.lemon_aid.estimates import trust
from homegames_nb.games.lemon_aid.graphs import Damage
from homegames_nb.games.lemon_aid.state import Favour
from homegames_nb.games.lemon_aid.trials import after_bidding, repairs_reached
from homegames_nb.games.lemon_aid.worksheets import best_fixed, fixed, fixed_alone
from tests.games.lemon_aid_positions import FLUSH, NAME, OIL, PAINT, TIRE, offer, pass_until, position
from tests.helpers import answer, play_randomly

CARS = ["flat flat flat check", "flat oil oil check", "dent check check check"]


def test_the_best_repairs_can_be_reached_by_dealing():
    game = position(CARS, [[OIL], [TIRE], [FLUSH]])
    graph = game.graph("repairs")
    assert (graph.graph["best"], graph.graph["reached"], fixed_alone(game.view(0).worksheet)) == (5, 0, 1)
    assert {damage: card.seat for damage, card in graph.graph["matching"].items()} == {
        Damage(0, TIRE): 1,
        Damage(1, OIL): 0,
    }
    assert answer(game, 1, offer(get_cards=[TIRE], give_cards=[OIL]), "accept").checks(0) == 4
    assert game.graph("repairs").graph["reached"] == 5
    assert pass_until(game).dice_missed == 0


def test_the_graph_marks_what_was_missed():
    game = position(CARS, [[OIL], [TIRE]])
    answer(game, None, TIRE)
    assert pass_until(game).dice_missed == 4
    graph = game.graph("repairs")
    assert [graph.edges[pair]["kind"] for pair in graph.graph["matching"].items()] == ["best, but missed"] * 2


@pytest.mark.parametrize("players", [3, 6])
def test_the_quick_count_is_the_maximum_weight_matching(players):
    game = hg.new_game(NAME, players, seed=players)
    while play_randomly(game, 25, seed=game.step).decision:
        graph, sheet = game.graph("repairs"), game.view(0).worksheet
        weight = sum(graph.edges[pair]["dice"] for pair in nx.max_weight_matching(graph, weight="dice"))
        assert weight == graph.graph["best"] == best_fixed(sheet) >= max(fixed(sheet), fixed_alone(sheet))


def test_the_series_count_the_dice_that_turned():
    game = hg.simulate(NAME, ["sensible"] * 4, games=1, seed=1, jobs=1).replay(0)
    turns, end = repairs_reached([game]), game.view(None)
    assert list(turns.index) == list(range(1, 9))
    assert (turns["best possible"] - turns["reached"]).sum() == end.dice_missed
    left = sum(face != "check" for dice in end.dice for face in dice)
    assert turns["reached"][8] == sum(map(len, end.worksheet.needs)) - left
    for turn in (3, 8):
        before, after = (
            after_bidding(game, turn, settled=one).graph("repairs").graph for one in (False, True)
        )
        assert (before["reached"], after["reached"]) == (0, turns["reached"][turn])
    with pytest.raises(hg.HomegamesError, match="turn 9"):
        after_bidding(game, 9)


def test_needs_in_a_cycle_are_swaps():
    graph = position(CARS, [[OIL, PAINT], [TIRE, TIRE]]).graph("needs")
    assert {(one, other): (edge["cards"], edge["kind"]) for one, other, edge in graph.edges(data=True)} == {
        (0, 1): ((TIRE,), "swap"),
        (1, 0): ((OIL,), "swap"),
        (2, 0): ((PAINT,), "must be paid for"),
    }
    assert not position(CARS, [[], [TIRE]]).graph("needs").edges


def test_the_favours_graph_and_the_trust_formula_follow_the_record():
    game = position(
        cards=[[OIL]], favours=(Favour(1, 0, 1, 1), Favour(1, 0, 2, 1), Favour(1, 0, "repair", 1))
    )
    answer(game, (1, 1), False)
    graph = game.graph("favours")
    assert list(graph.edges(data="promises")) == [(1, 0, (2, "repair"))]
    assert graph.nodes[1]["trust"] == pytest.approx(game.formula("trust", debtor=1).value) == 2 / 9
    assert game.formula("trust", 1).at(k=3) == pytest.approx(trust(3, 1))
    with pytest.raises(hg.HomegamesError, match="seat from 0 to 2"):
        game.formula("trust", debtor=3)


def test_the_usual_values():
    game, p = hg.new_game(NAME, 4, seed=1), sympy.Symbol("p")
    assert game.formula("fresh_roll").expression == -3 * p**4 + 8 * p**3 - 6 * p**2 + 8 * p - 2
    assert game.formula("idle_score").value == pytest.approx(27.52, abs=0.005)
    assert game.formula("shortage").value == pytest.approx(4 * 671 / 324 - 5)


@pytest.mark.parametrize("settings", [{}, {"check_faces": 1, "four_checks": 9}, {"check_faces": 3}])
def test_a_fresh_roll_over_every_way_that_the_dice_can_fall(settings):
    rolls, scores, kinds = list(product(range(1, 7), repeat=4)), [], []
    for start in range(0, len(rolls), 6):

        def script(garage, start=start):
            for cup, faces in zip(garage.cups, rolls[start : start + 6], strict=True):
                cup.script(*faces)

        game = hg.new_game(NAME, 6, seed=1, settings=settings | {"turns": 1}, prepare=script)
        end = pass_until(game)
        scores += [vp - 5 for vp in end.vp.values()]
        kinds += [len(set(dice) - {"check"}) for dice in end.dice]
    assert game.formula("fresh_roll").value == pytest.approx(fmean(scores))
    assert game.formula("damage_kinds").value == pytest.approx(fmean(kinds))
    assert game.formula("shortage").value == pytest.approx(6 * fmean(kinds) - 7)


@pytest.mark.parametrize("settings", [{}, {"check_faces": 3, "turns": 4, "bid_tokens": 3}])
def test_idlers_score_what_the_formula_says(settings):
    run = hg.simulate(NAME, ["idler"] * 6, games=60, seed=1, settings=settings, jobs=1)
    scores = [score for one in run.outcomes for score in one.result.scores]
    expected = run.replay(0).formula("idle_score").value
    assert fmean(scores) == pytest.approx(expected, abs=3 * stdev(scores) / len(scores) ** 0.5)
