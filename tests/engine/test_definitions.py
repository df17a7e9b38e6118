"""Definitions that users make from others, and what no bot may change."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import networkx as nx
import pytest

import homegames_nb as hg
from homegames_nb.engine import Choose, Rulebook, RulesError
from homegames_nb.tables import TableSet
from tests.dice_games import WALK, opening, step
from tests.helpers import play_randomly

MANSION = hg.catalogue()["mansion"]
NEW_TURN, EARLY_TRADING, BIDDING, BUILDING = MANSION.stages


async def my_bidding(mansion):
    mansion.note("", "Mine.")
    return await BIDDING(mansion)


async def bidding(mansion):
    return await my_bidding(mansion)


@pytest.mark.parametrize(
    "stages",
    [[NEW_TURN, EARLY_TRADING, my_bidding, BUILDING], [NEW_TURN, BUILDING, bidding, EARLY_TRADING]],
    ids=["by its place", "by its name"],
)
def test_a_swapped_stage_runs_wherever_the_old_one_did(stages, tmp_path):
    mine = replace(MANSION, stages=stages)
    game = play_randomly(hg.new_game(mine, 2, seed=1, settings={"turns": 5}))
    assert game.log().count("Mine.") == game.round == 5
    hg.save(game, tmp_path / "mine.json")
    assert hg.load(tmp_path / "mine.json", mine).log() == game.log()
    assert "Mine." not in play_randomly(hg.new_game(MANSION, 2, seed=1), 30).log()


def test_a_stage_that_is_dropped_or_never_reached_is_named():
    with pytest.raises(RulesError, match="went on to step, which was taken out"):
        hg.new_game(replace(WALK, stages=[opening]))
    report = hg.check(replace(WALK, stages=[opening, step, my_bidding]), players=2)
    assert "my_bidding never ran" in report.faults["runs"]


@pytest.mark.parametrize("name", hg.catalogue())
def test_a_shipped_games_tables_are_frozen_and_so_shared(name):
    assert hg.catalogue()[name].tables.load().shared


def test_a_bot_cannot_change_the_prices():
    view = hg.new_game("renovation_ninjas").view(0)
    with pytest.raises(TypeError, match="cannot be changed"):
        view.tables.prices[next(iter(view.tables.prices))] = 0


class Prize(NamedTuple):
    name: str
    worth: int


@dataclass
class Shelf:
    worths: list


@pytest.mark.parametrize(
    ("build", "worths"),
    [
        (lambda prizes: {"all": [one.worth for one in prizes]}, lambda tables: tables["all"]),
        (lambda prizes: (Prize("all", [one.worth for one in prizes]),), lambda tables: tables[0].worth),
        (lambda prizes: Shelf([one.worth for one in prizes]), lambda tables: tables.worths),
        (lambda prizes: nx.Graph(all=[one.worth for one in prizes]), lambda tables: tables.graph["all"]),
    ],
    ids=["dict", "tuples", "dataclass", "graph"],
)
def test_no_view_changes_the_tables_of_ones_own_game(build, worths, tmp_path):
    (tmp_path / "prizes.csv").write_text("name,worth\nCup,12\n", encoding="utf-8")
    mine = replace(WALK, tables=TableSet(tmp_path, build, prizes=Prize))
    game = hg.new_game(mine)
    for view in (game.view(0), game.view(None), game.view(0).imagine().view(1)):
        with suppress(TypeError):
            worths(view.tables)[0] = 0
    assert worths(game.view(0).tables) == worths(hg.new_game(mine).view(0).tables) == [12]
    assert hg.check(mine, players=2).ok


async def formality(walk):
    walk.begin_round()
    await Choose(0, "nod", ["yes"])
    await Choose(1, "pick", ["this", "that"])


def test_a_bot_is_never_asked_a_choice_of_one():
    def sensible(view, decision):
        return decision.options[1]

    mine = replace(
        WALK, stages=[formality], endings=hg.engine.Definition.endings, bots={"sensible": sensible}
    )
    assert hg.check(mine).ok
    assert hg.play(mine, ["sensible", "human"]).game.step == 1
    assert not hg.simulate(mine, ["search:4", "sensible"], 2).failures


@pytest.mark.parametrize("kind", ["graph", "formula"])
@pytest.mark.parametrize("model", [lambda view: 1 / (view.round - 8), lambda view: {}["late"]])
def test_a_graph_or_a_formula_that_fails_is_named(kind, model):
    report = hg.check(replace(WALK, **{f"{kind}s": {"mine": model}}), players=2)
    assert f"the {kind} 'mine' fails" in report.faults["models"]


def test_a_rulebook_need_not_cite_the_opening_balances_or_the_default_ending():
    mine = replace(
        WALK,
        stages=[formality],
        endings=hg.engine.Definition.endings,
        set_up=lambda table: WALK.state(table.accounts(5), table.chance("walk")),
        rulebook=Rulebook("- R1. Nod."),
    )
    assert hg.check(mine).ok
