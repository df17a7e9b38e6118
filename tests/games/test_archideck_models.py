"""Archideck's graphs and formulas, against the engine."""

from itertools import pairwise
from statistics import fmean

import pytest

import homegames_nb as hg
from homegames_nb.games.archideck import graphs, trials
from homegames_nb.games.archideck.components import MATERIALS
from tests.games.archideck_positions import NAME, buy, options, player, position, turn, upgrade, use

GAME = hg.new_game(NAME, 2, seed=1)


def test_the_sheets_figures():
    assert GAME.formula("all_in_hand").at(N=10) == pytest.approx(1 / 12)
    assert [GAME.formula("last_depth").at(N=size) for size in (10, 20)] == [33 / 4, 63 / 4]
    prices = [GAME.formula("units_per_point", level=level).value for level in (1, 2, 3)]
    assert prices == pytest.approx([3, 7 / 3, 13 / 6])


@pytest.mark.parametrize(("size", "wanted"), [(10, 3), (20, 2)])
def test_draw_odds_match_real_clean_ups(size, wanted):
    measured = trials.draws(GAME, size, wanted, shuffles=1500)
    assert measured.all_in_hand == pytest.approx(GAME.formula("all_in_hand").at(N=size, k=wanted), abs=0.02)
    assert measured.last_depth == pytest.approx(GAME.formula("last_depth").at(N=size, k=wanted), rel=0.03)


def test_the_odds_follow_the_position():
    odds = position(player(), player(built=["Laborer"])).formula("all_in_hand", owner=1)
    assert {str(symbol): value for symbol, value in odds.values.items()} == {"N": 13, "k": 3, "h": 7}


def test_a_material_has_an_edge_to_just_the_cards_that_cannot_be_had_without_it():
    def within_reach(materials):
        game = position(player(["Frame", "Patio", "Sawhorse", "Workbench"], fresh=materials, generic=9))
        return {step.card for step in options(game) if step and step.verb != "play"}

    graph = position().graph("recipes")
    for material in MATERIALS:
        lost = within_reach(MATERIALS) - within_reach([one for one in MATERIALS if one != material])
        assert lost == set(graph.successors(material))


@pytest.mark.parametrize(
    ("extras", "surcharge", "route"),
    [
        (["Wheelbarrow", "Gazebo"], 1, ("Frame", "Patio", "Deck")),
        (["Wheelbarrow", "Gazebo", "Toolkit"], 0, ("Gazebo", "Deck")),
    ],
)
def test_the_cheapest_route_costs_what_the_rules_charge(extras, surcharge, route):
    builder = player(built=[name for name in extras if name != "Gazebo"], fresh=MATERIALS * 2, generic=20)
    game = position(builder, extras=extras, upgrade_surcharge=surcharge)
    found, before = graphs.cheapest(game.graph("recipes"), "Deck"), game.view(0).units[0]
    assert found.cards == route
    view = turn(game, [buy(route[0])])
    for held, wanted in pairwise(route):
        view = turn(game, [use("Wheelbarrow"), held, upgrade(wanted)], [])
    assert (view.points(0) - ("Toolkit" in extras), before - view.units[0]) == (6, found.units)
    if len(route) == 3:
        assert found.units == pytest.approx(6 * game.formula("units_per_point").value)


def test_an_empty_stack_cuts_the_route():
    with pytest.raises(hg.HomegamesError, match="has run out"):
        graphs.cheapest(position(supply={"Patio": 0}).graph("recipes", toolkit=False), "Deck")


def test_synergy_is_the_win_rate_of_those_who_bought_both():
    graph, results = GAME.graph("synergy", games=6), trials.shopping_trials(GAME.view(None), 6, 1)
    assert set(graph) == {card.name for card in GAME.view(0).extras}
    assert sum(result.share for result in results) == 6
    assert all(len(result.bought) <= 3 for result in results)
    assert graph.number_of_edges() > 5
    for one, other, edge in graph.edges(data=True):
        shares = [result.share for result in results if {one, other} <= result.bought]
        assert (edge["change"], edge["buyers"]) == (pytest.approx(fmean(shares) - 0.5), len(shares))


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: GAME.formula("last_depth", owner=2),
        lambda: GAME.formula("units_per_point", level=4),
        lambda: GAME.graph("synergy", games=0),
        lambda: graphs.cheapest(GAME.graph("recipes"), "Castle"),
        lambda: trials.draws(GAME, 2, wanted=3),
    ],
)
def test_mistaken_options_are_refused(mistake):
    with pytest.raises(hg.HomegamesError):
        mistake()
