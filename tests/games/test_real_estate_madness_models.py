"""Real Estate Madness's graphs and formulas, against the engine."""

import networkx as nx
import pytest
import sympy

import homegames_nb as hg
from homegames_nb.engine.playing import play_on
from homegames_nb.games.real_estate_madness import charts, trials
from homegames_nb.games.real_estate_madness.components import BUILDING, DAY_LABOR, HEADQUARTERS, LUMBER_YARD
from tests.games.real_estate_madness_positions import KITCHEN, NAME, labor_until, offer, position
from tests.helpers import answer

SENSIBLE = hg.catalogue()[NAME].bots["sensible"]


def bottleneck(game, **options):
    return game.graph("supply", builder=0, **options).graph["bottleneck"]


def test_the_deluxe_kitchens_costs():
    game = position()
    assert game.formula("floor_cost").value == 31
    assert game.formula("break_even").at(L=3) == pytest.approx(128 / 3)


@pytest.mark.parametrize("wage", [3, 5])
def test_break_even_is_what_a_room_costs_in_play(wage):
    house, settings = [{"Wooden Bedroom": 0}], {"wage": wage}
    queues = {LUMBER_YARD: (0,), DAY_LABOR: (0, 0, 1, 1, 1)}
    game = position(2, "working", houses=house, queues=queues, lots=[(3, 3)], settings=settings)
    answer(game, 0, 3)
    labor_until(game, 2)
    answer(game, DAY_LABOR, BUILDING, *[DAY_LABOR] * 4, None, None, ["Wooden Bedroom"])
    labor_until(game)
    built, idle = trials.houses([game])
    assert (built["rooms"], idle["cost"], trials.tokens_a_trip([game])) == (["Wooden Bedroom"], 0, 3)
    assert built["cost"] == game.formula("break_even", room="Wooden Bedroom").at(L=3)


def test_the_cost_chart_gives_each_room_a_bar_that_starts_where_the_last_ends():
    view = position().view(None)
    rooms, (bars,) = trials.cost_curve(view, 1.3), charts.cost_chart(view, 1.3).data
    assert list(bars.y) == [room["cost_of_a_dollar"] for room in rooms]
    assert bars.x[1] == rooms[0]["value"] + rooms[1]["value"] / 2


def test_the_cost_curve_rises_and_small_lots_lift_it():
    view = position().view(None)
    large, small = ([row["cost_of_a_dollar"] for row in trials.cost_curve(view, size)] for size in (3, 1))
    assert large == sorted(large)
    assert large[-1] < 1 < small[-1]


def test_the_benchmark_is_what_day_labor_earns():
    game = position(settings={"turns": 4, "workers": 2, "wage": 7, "starting_cash": 5})
    assert labor_until(game).tallies[0].cash == game.formula("benchmark").value == 61


def test_a_quick_fix_saves_a_wage_less_its_extra_fee():
    cash = []
    for workers, last_steps in ((3, [0]), (2, [])):
        queues = {HEADQUARTERS: (0,) * workers, DAY_LABOR: (0,) * (3 - workers)}
        game = position(2, "working", houses=[{"Study": 1, "Garage": 1}], queues=queues)
        cash.append(answer(game, ["Patio", None, *last_steps]).cash[0])
    saving = game.formula("quick_fix")
    assert cash[1] - cash[0] == saving.value == 3
    assert sympy.solve(saving.expression) == [2]


@pytest.mark.parametrize(("copper", "found"), [(2, (7, 7, ())), (1, (6, 7, ("supply yard",)))])
def test_in_the_last_turn_the_flow_is_full_just_when_the_room_gets_built(copper, found):
    game = position(turn=10, houses=[{KITCHEN: 0}], wood=[9], stone=[3], copper=[copper])
    assert bottleneck(game) == found
    assert play_on(game, [SENSIBLE] * 2).view(None).finished(0) == ([] if found[2] else [KITCHEN])


def test_the_bottleneck_moves_from_a_market_to_the_budget():
    game = position(5, houses=[{"Marble Bathroom": 0, "Conservatory": 0, "Bathroom": 0, "Powder Room": 0}])
    assert bottleneck(game).causes == ("supply yard",)
    assert bottleneck(game, share=0.5) == (21, 21, ())
    assert bottleneck(position(houses=[dict.fromkeys(list(game.view(0).tables.rooms)[8:], 0)])).causes == (
        "budget",
    )


def test_the_step_graph_holds_what_the_engine_will_charge():
    stock = {"wood": [9], "stone": [9], "copper": [9]}
    game = position(2, "working", 1, [{KITCHEN: 1}], ["Gourmet Lane"], {BUILDING: (0, 0)}, [(3, 2)], **stock)
    graph = game.graph("steps", builder=0)
    assert nx.is_directed_acyclic_graph(graph)
    assert nx.has_path(graph, ("lumber yard", 0), ("bonus", "2 kitchens"))
    assert ("bonus", "2 kitchens") not in game.graph("steps", 1, builder=0)
    after = answer(game, [KITCHEN] * 2).stock(0)
    assert [9 - graph.out_degree(resource, "weight") for resource in stock] == list(after[:3])


def test_a_trade_shows_in_both_graphs_of_players():
    game = position(3, "trading", houses=[{KITCHEN: 0}, {"Garage": 0}], copper=[0, 0, 3])
    rivalry = game.graph("rivalry")
    assert (rivalry[0][1]["weight"], rivalry[0][2]["weight"], rivalry[0][2]["spare"]) == (4, 0, 2)
    answer(game, 2, offer({"copper": 2}, {"cash": 8}), "accept")
    assert list(game.graph("trades").edges(data="weight")) == [(2, 0, 2)]
    assert not game.graph("rivalry").has_edge(0, 2)


def test_bad_options_are_named():
    game = position()
    with pytest.raises(hg.HomegamesError, match="Deluxe Kitchen"):
        game.formula("break_even", room="Delux Kitchen")
    with pytest.raises(hg.HomegamesError, match="from 0 to 1, not 'half'"):
        game.graph("supply", share="half")
    with pytest.raises(hg.HomegamesError, match="seat from 0 to 1"):
        game.graph("steps", builder=2)
