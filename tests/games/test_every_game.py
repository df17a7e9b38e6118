"""What must hold of every game in the catalogue."""

import re
from random import Random
from xml.etree import ElementTree

import networkx as nx
import pytest
import sympy

import homegames_nb as hg
from homegames_nb import plots
from homegames_nb.engine.bundled import NOTEBOOKS
from homegames_nb.engine.record import Seat
from tests.helpers import play_randomly

CATALOGUE = hg.catalogue()
COUNTS = [(name, players) for name, one in CATALOGUE.items() for players in one.players]
RULINGS = [
    (name, setting.name, value)
    for name, one in CATALOGUE.items()
    for setting in one.settings.values()
    if setting.swing
    for value in setting.alternatives
]
every_game = pytest.mark.parametrize("name", CATALOGUE)


def sample(cases, size):
    """Of each game's cases, a seeded few run every time, and the rest only in a thorough run."""
    chosen = []
    for name in CATALOGUE:
        own = [case for case in cases if case[0] == name]
        chosen += Random(name).sample(own, min(size, len(own)))
    return [case if case in chosen else pytest.param(*case, marks=pytest.mark.thorough) for case in cases]


@pytest.mark.parametrize(("name", "players"), COUNTS)
@pytest.mark.slow
def test_it_passes_its_checks(name, players):
    report = hg.check(name, games=1, seed=players, players=players, draw_every=7)
    assert report.ok, report


@pytest.mark.parametrize(("name", "setting", "value"), sample(RULINGS, 1))
@pytest.mark.slow
def test_it_passes_its_checks_under_each_other_ruling(name, setting, value):
    players = min(CATALOGUE[name].players, key=lambda count: abs(count - 3))
    report = hg.check(name, games=1, players=players, settings={setting: value}, draw_every=25)
    assert report.ok, report


@every_game
def test_every_swing_ruling_has_a_setting(name):
    definition = CATALOGUE[name]
    swings = {number for number, text in definition.rulebook.rules.items() if "**[swing]**" in text}
    assert swings
    assert swings == {setting.rule for setting in definition.settings.values() if setting.swing}


@every_game
def test_its_cap_and_endings_have_the_usual_names(name):
    definition = CATALOGUE[name]
    caps = [ending.name for ending in definition.endings if ending.capped]
    assert caps == (["cap"] if "round_cap" in definition.settings else [])
    assert not [ending.name for ending in definition.endings if "_" in ending.name]


@every_game
def test_its_rulebook_is_whole(name):
    definition = CATALOGUE[name]
    for letter in "RG":
        numbers = [int(rule[1:]) for rule in definition.rulebook.rules if rule[0] == letter]
        assert numbers == list(range(1, len(numbers) + 1))
    assert 60 < len(definition.rulebook.how_to_play.split()) < 400
    assert (NOTEBOOKS / "games" / f"{name}.ipynb").is_file()


@every_game
@pytest.mark.slow
def test_sensible_beats_random_bots(name):
    assert len(CATALOGUE[name].bots) >= 3
    run = hg.simulate(name, ["sensible", "random", "random", "random"], games=60, seed=1)
    assert run.summary()["win_share_by_bot"]["sensible"] >= 1.6 / 4


@pytest.mark.parametrize(("name", "players"), sample(COUNTS, 1))
@pytest.mark.slow
def test_sensible_tables_reach_a_proper_ending(name, players):
    assert hg.simulate(name, ["sensible"] * players, games=100, seed=1).summary()["capped"] <= 10


@every_game
def test_names_stay_text_on_the_board(name):
    game = play_randomly(hg.new_game(name, 4, seed=1), 60)
    game.seated(seats=tuple(Seat('<i a="&">') for _ in range(4)))
    board = ElementTree.fromstring(str(hg.show(game)))
    assert '<i a="&">' in list(board.itertext())
    assert not [element for element in board.iter() if element.tag.endswith("}i")]


@every_game
@pytest.mark.slow
def test_every_spot_that_an_option_names_is_on_the_board(name):
    game, named = hg.new_game(name, 4, seed=2), 0
    while game.decision and game.step < 250:
        decision = game.decision
        options = getattr(decision, "options", getattr(decision, "items", ()))
        spots = {decision.label(option).spot for option in options} - {""}
        assert spots <= set(re.findall(r'data-spot="([^"]*)"', hg.show(game.view(decision.seat))))
        named += len(spots)
        play_randomly(game, 1, seed=game.step)
    assert named


@every_game
@pytest.mark.slow
def test_its_graphs_and_formulas_can_be_shown_at_any_point(name):
    whole = hg.simulate(name, ["sensible"] * 4, games=1).replay(0)
    assert whole.graphs and whole.formulas
    for game, seat in ((whole.at(0), 0), (whole.at(whole.step // 2), "public"), (whole, None)):
        for graph in (game.graph(one, seat) for one in game.graphs):
            assert isinstance(graph, nx.Graph)
            assert plots.graph(graph).layout.title.text
        for formula in (game.formula(one, seat) for one in game.formulas):
            assert isinstance(sympy.sympify(formula), sympy.Expr)
            assert not hg.show(formula).banner.text
