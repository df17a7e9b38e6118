"""MassaCar's graphs and formulas, against the engine."""

from collections import Counter
from itertools import permutations, product
from statistics import fmean

import networkx as nx
import pytest

import homegames_nb as hg
from homegames_nb.analysis.markov import absorption, expected_steps
from homegames_nb.engine.playing import ask_bot, play_on
from homegames_nb.games.massacar import DEFINITION
from homegames_nb.games.massacar.chain import fate
from homegames_nb.games.massacar.estimates import prospects_of
from homegames_nb.games.massacar.trials import lives
from tests.games.massacar_positions import NAME, ailment, car, position

SENSIBLE = DEFINITION.bots["sensible"]


@pytest.mark.parametrize(
    ("prevails", "ways"),
    [
        (True, {"death": 11, "smooth": 9, "breakdown": 16}),
        (False, {"death": 7, "smooth": 9, "breakdown": 20}),
    ],
)
def test_the_dice_formulas_count_every_roll_of_the_real_rules(prevails, ways):
    cars, seen = [car(ailment(), ailment())], Counter()
    for dice in product(range(1, 7), repeat=2):
        town = position("roll", cars, dice=dice, round_cap=1, death_prevails=prevails).view(None)
        seen["death" if town.wrecks else "smooth" if town.cars[0].ailments else "breakdown"] += 1
    game = position("share_out", cars, death_prevails=prevails)
    assert seen == ways == pytest.approx({end: 36 * game.formula(f"{end}_chance").value for end in ways})
    assert game.formula("death_first").value == pytest.approx(seen["death"] / (36 - seen["smooth"]))
    assert game.formula("rolls").value == pytest.approx(36 / (36 - seen["smooth"]))


@pytest.mark.filterwarnings("ignore::homegames_nb.tables.TableWarning")
@pytest.mark.parametrize(
    ("repair_chance", "settings"),
    [(1, {}), (0, {"rental": 2}), (1, {"bankrupt_at_zero": True, "death_prevails": False})],
)
def test_the_chain_predicts_real_cars_when_every_card_is_typical(tmp_path, repair_chance, settings):
    (tmp_path / "ailments.csv").write_text(
        "ailment,repair,breakdown,death,copies\nRattle,2,2,1,150\n", "utf-8"
    )
    (tmp_path / "accessories.csv").write_text(
        "accessory,cost,ability,copies\nHat,3,death bonus,50\n", "utf-8"
    )
    rules = DEFINITION.variant("steady", repairs=lambda town, waiting: waiting * repair_chance)
    game = hg.new_game(rules, 4, seed=1, data=tmp_path, settings=settings)
    predicted = game.graph("car", model="Three-Wheeler", repair_chance=repair_chance).graph
    wrecks = lives(game, "Three-Wheeler", 1500, bargaining=False)
    assert fmean(wreck.cause == "death" for wreck in wrecks) == pytest.approx(predicted["death"], abs=0.035)
    assert fmean(wreck.turns for wreck in wrecks) == pytest.approx(predicted["turns"], rel=0.04)


def test_the_bots_recursion_and_the_summary_agree_with_the_solved_chain():
    game = play_on(hg.new_game(NAME, 6, seed=3), [SENSIBLE] * 6, until_round=5)
    town = game.view(None)
    assert town.in_the_shop and town.on_the_road
    for seat in town.cars:
        whole, small = (
            game.graph("car", driver=seat, every_state=True),
            game.graph("car_summary", driver=seat),
        )
        outlook, start = prospects_of(town, seat), small.graph["start"]
        solved = pytest.approx((whole.graph["death"], whole.graph["turns"]))
        assert nx.is_directed_acyclic_graph(whole)
        assert tuple(fate(outlook.chain, outlook.condition)) == solved
        assert (absorption(small, start).get("death", 0), expected_steps(small, start)) == solved
        grouped = game.graph("car", driver=seat)
        assert len(grouped) <= 7 and (grouped.graph["death"], grouped.graph["turns"]) == solved


@pytest.mark.parametrize("seed", range(4))
def test_the_matching_is_the_best_division_and_names_who_votes_against(seed):
    game = hg.new_game(NAME, 4, seed=seed)
    graph = game.graph("division")

    def total(places):
        return sum(graph[seat]["card", place]["worth"] for seat, place in enumerate(places))

    best = list(graph.graph["best"].values())
    assert total(best) == pytest.approx(max(map(total, permutations(range(4)))))
    game.apply(best[:-1])
    meek = type(SENSIBLE)()
    meek.nerve = 0
    assert ask_bot(game, meek, game.decision) == (game.decision.seat not in graph.graph["against"])


def test_the_rates_of_short_games_predict_the_length_of_long_ones():
    def played(garage, seeds):
        settings = {"garage_points": garage, "round_cap": 200}
        return [play_on(hg.new_game(NAME, 3, seed, settings), [SENSIBLE] * 3) for seed in seeds]

    formulas = [game.formula("game_length") for game in played(25, range(5))]
    predicted = fmean(formula.at(G=50) for formula in formulas)
    assert fmean(game.round for game in played(50, range(5, 10))) == pytest.approx(predicted, rel=0.15)
    assert formulas[0].at(r=1, q=1) == float("inf")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"driver": 7}, "seat from 0 to 3"),
        ({"model": "Pikup"}, "Pickup"),
        ({"repair_chance": 2}, "from 0 to 1"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(hg.HomegamesError, match=message):
        hg.new_game(NAME, 4, seed=1).graph("car", **options)
