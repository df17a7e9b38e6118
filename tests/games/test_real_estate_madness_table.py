"""What a person at a table of Real Estate Madness is shown, told and spared."""

import os
import subprocess
import sys

import pytest

import homegames_nb as hg
from homegames_nb.controller.sparing import settled
from homegames_nb.games.real_estate_madness.board import draw
from homegames_nb.games.real_estate_madness.components import BUILDING, DAY_LABOR, HEADQUARTERS
from tests.games.real_estate_madness_positions import KITCHEN, NAME, labor_until, position
from tests.helpers import answer

FLOWS = """
import homegames_nb as hg

game = hg.simulate("real_estate_madness", ["sensible"] * 4, games=1, seed=1, jobs=1).replay(0)
for step in range(10, game.step, 40):
    for seat in range(4):
        print(list(game.at(step).graph("supply", builder=seat).edges(data="flow")))
"""


def at_headquarters(house=None, **more):
    return position(2, "working", houses=[house or {KITCHEN: 0}], queues={HEADQUARTERS: (0,)}, **more)


def test_the_supply_graph_has_the_same_flow_in_every_process():
    flows = {
        subprocess.check_output([sys.executable, "-c", FLOWS], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(flows) == 1


def test_the_stock_flows_before_the_budget():
    graph = position(houses=[{KITCHEN: 0}], stone=[3]).graph("supply", builder=0)
    assert (graph["stone in stock"]["stone"]["flow"], graph["rock quarry"]["stone"]["flow"]) == (3, 0)


def test_steps_are_explained_before_the_plan_is_picked():
    game = hg.new_game(NAME, 2, seed=1, settings={"turns": 5})
    assert "about 6 steps" in game.decisions[0].prompt
    assert "Rooms are built in steps." in draw(game.view(0))
    assert "Step 3 takes 1 wood, 1 copper and $2." in draw(game.view(0))


def test_cash_in_an_offer_is_written_as_money():
    game = position(2, "trading")
    game.apply(1)
    assert str(game.decision.fields["give"].label("cash")) == "$1: in cash, up to $20"


@pytest.mark.parametrize(("cash", "spared"), [(1, [(None,)]), (2, [])])
def test_a_change_of_plan_is_asked_for_only_if_a_card_can_move(cash, spared):
    game = at_headquarters(cash=[cash])
    assert settled(game, game.decision, alone=False) == spared


def test_a_plan_that_cannot_be_finished_is_cautioned():
    plan = at_headquarters({"Great Hall": 0, "Patio": 0}, turn=9).decision
    assert "5 steps to build" in plan.wording.caution(plan.draft([None]).state, None)
    assert not plan.wording.caution(plan.draft(["Great Hall", None]).state, None)


def test_a_wasted_worker_takes_a_second_click():
    game = position(houses=[{"Patio": 0}, {"Patio": 0}], stone=[0, 2])
    assert "stand idle" in game.decision.label(BUILDING).warning
    game.apply(DAY_LABOR)
    assert not game.decision.label(BUILDING).warning
    answer(game, *[DAY_LABOR] * 5)
    assert "$5 more than it earns" in game.decision.label(DAY_LABOR).warning


@pytest.mark.parametrize(
    ("steps", "line"),
    [
        (["Patio", None], "pays $2 to add the Patio."),
        ([KITCHEN, None], "pays $2 to remove the Deluxe Kitchen."),
        ([None], "changes nothing at Headquarters."),
    ],
)
def test_the_log_says_only_what_happened(steps, line):
    game = at_headquarters(turn=10)
    game.apply(steps)
    labor_until(game)
    assert line in str(game.log())
    assert "$0" not in str(game.log())


@pytest.mark.parametrize("players", [2, 5])
def test_the_largest_houses_and_markets_fit_the_board(players):
    house = dict.fromkeys(list(position().view(0).tables.rooms)[8:], 0)
    game = position(players, houses=[house] * players, settings={"lots": 3})
    assert 'viewBox="0 0 640 520"' in draw(game.view(0))
