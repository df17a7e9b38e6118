"""Boom Town's graphs and formulas, against the engine."""

from itertools import combinations, product
from random import Random
from statistics import pvariance

import networkx as nx
import numpy as np
import pytest
import sympy

import homegames_nb as hg
from homegames_nb.games.boom_town.components import Size
from homegames_nb.games.boom_town.models import tile_variance
from homegames_nb.games.boom_town.scoring import scores
from homegames_nb.games.boom_town.trials import failure_rate, survival_rate, votes_cast
from homegames_nb.plots.graphs import graph_figure
from tests.games.boom_town_positions import ASH, NAME, TILES, order, position, rated, turn
from tests.helpers import answer

ZONES = [([6, 5, 0], [4, -1]), ([0, 1, 7], [6]), ([2, 0, 1], [-3])]


@pytest.fixture(scope="module")
def played():
    return hg.simulate(NAME, ["sensible", "stacker", "copycat", "random"], 1, seed=2, jobs=1).replay(0)


def test_the_houses_graph_gives_the_scores(played):
    graph = played.graph("houses")
    assert nx.is_bipartite(graph)
    points = [
        sum(edge["weight"] * graph.nodes[zone]["desirability"] for zone, edge in graph[seat].items())
        for seat in range(4)
    ]
    assert tuple(points) == played.result.scores


def test_allies_are_those_whose_leads_move_together():
    game, outcomes = position(ZONES), []
    for ratings in product((-1, 1), repeat=3):
        town = game.view(None)
        for zone, rating in zip(town.zones.values(), ratings, strict=True):
            zone.developments = (rated(rating),)
        outcomes.append(scores(town))
    points = np.array(outcomes).T
    covariance, correlation = np.cov(points, bias=True), np.corrcoef(points - points.mean(axis=0))
    graph = game.graph("allies")
    assert len(graph.edges) == 3
    for one, other, edge in graph.edges(data=True):
        assert edge["shared"] == pytest.approx(covariance[one, other])
        assert edge["weight"] == pytest.approx(correlation[one, other])
    assert (graph[0][1]["kind"], graph[0][2]["kind"]) == ("allied", "opposed")


def test_stakes_are_what_demolition_takes_and_the_graphs_record_the_vote():
    game = position(ZONES, "vote", objections=["+4", "+6"])
    graph, before = game.graph("stakes"), game.view(None).points
    answer(game, {"+4": 2, "+6": -1}, {"+4": 1, "+6": 0}, {"+4": -3, "+6": 2})
    lost = {
        seat: before[seat] - score for seat, score in enumerate(game.result.scores) if score != before[seat]
    }
    assert {seat: edge["weight"] for seat, edge in graph["+4"].items()} == lost == {0: 24, 1: 20}
    after, allies = game.graph("stakes"), game.graph("allies")
    assert (after.nodes["+4"]["total"], after[2]["+6"]["vote"]) == (0, 2)
    assert [(allies[0][seat]["agreed"], allies[0][seat]["clashed"]) for seat in (1, 2)] == [(1, 0), (0, 2)]
    pivotal = {(cast.seat, cast.tile) for cast in votes_cast([game]) if cast.pivotal}
    assert pivotal == {(2, "+4"), (2, "+6")}


def test_lead_gained_is_what_building_does():
    game = position(ZONES)
    formula, before = game.formula("lead_gained", 0, rival=2, zone=ASH), game.view(None).points
    after = turn(game, order("Marina", ASH)).points
    assert formula.value == (after[0] - after[2]) - (before[0] - before[2]) == 36


def test_score_variance_matches_random_tiles():
    game, rng = position(), Random(1)
    town, formula = game.view(None), game.formula("score_variance")
    mean_squares, means = np.array([21.5, 7.5]), np.array([4.5, 2.5]) * (7 - 5) / 12
    assert [tile_variance(town, size) for size in Size] == pytest.approx(mean_squares - means**2)
    assert formula.subs("H", 18) == sympy.sympify("324*v/z")
    stacks = [[tile for tile in TILES.values() if tile.size is size] for size in Size]
    for zones in (1, 3):
        points = []
        for _ in range(1500):
            for place, zone in enumerate(town.zones.values()):
                zone.houses = (0,) * (18 // zones) * (place < zones)
                zone.developments = tuple(map(rng.choice, stacks))
            points.append(scores(town)[0])
        assert pvariance(points) == pytest.approx(formula.at(z=zones), rel=0.1)


def test_order_fails_is_the_sheets_polynomial_and_matches_play():
    game = position([([18], [])], players=4)
    formula = game.formula("order_fails")
    assert sympy.expand(formula.expression - sympy.sympify("p**2*(3 - 2*p)")) == 0
    assert failure_rate(game, 6, 0.3) == pytest.approx(formula.at(p=0.3), abs=0.05)
    assert [game.formula("order_fails", vacant=room).value for room in (2, 12)] == [1, 0]
    assert [failure_rate(game, room, 0.5, trials=10) for room in (2, 12)] == [1, 0]


@pytest.mark.parametrize("vote", [3, -1])
def test_vote_worth_is_exactly_what_the_vote_changes(vote):
    start = position([([4], [5])], "vote", objections=["+5"])
    p, q, tokens, worth = 0.3, 0.8, (3, 2, 1, 1), 0
    ways = {0: 1 - q} | {s * t: q * c * tokens.count(t) / 4 for t in tokens for s, c in ((1, p), (-1, 1 - p))}
    for second, third in product(ways, repeat=2):
        cast, abstained = (
            answer(start.fork(), *({"+5": one} for one in (own, second, third))).points[0]
            for own in (vote, 0)
        )
        worth += ways[second] * ways[third] * abs(cast - abstained)
    assert start.formula("vote_worth", vote=vote).at(p=p, q=q) == pytest.approx(worth)


def test_vote_worth_takes_the_viewers_stake_or_else_the_greatest():
    game = position([([0, 18, 2], [6])], "vote", objections=["+6"])
    asked = ({}, {"seat": 2}, {"player": 0})
    assert [game.formula("vote_worth", **options).at(q=0) for options in asked] == [108, 12, 0]


@pytest.mark.parametrize("players", [4, 6])
def test_the_labels_of_the_allies_graph_lie_apart(players):
    traces = graph_figure(hg.new_game(NAME, players).graph("allies"))["data"]
    (labels,) = (trace for trace in traces if trace["mode"] == "text")
    places = np.column_stack([labels["x"], labels["y"]])
    assert min(np.linalg.norm(one - other) for one, other in combinations(places, 2)) > 0.15


def test_staged_votes_agree_with_vote_worth():
    game = position(players=4)
    turned = survival_rate(game, 3, 0.5, 0.75) - survival_rate(game, 0, 0.5, 0.75)
    assert turned == pytest.approx(game.formula("vote_worth").at(S=1), abs=0.06)


@pytest.mark.parametrize(
    ("formula", "options", "complaint"),
    [
        ("lead_gained", {"zone": "Ashgrov"}, "Ashgrove"),
        ("lead_gained", {"rival": 3}, "rival must be a whole number from 0 to 2"),
        ("order_fails", {"vacant": 25}, "from 0 to 24"),
        ("vote_worth", {"vote": "3"}, "vote must be a whole number"),
    ],
)
def test_a_bad_option_is_named(formula, options, complaint):
    with pytest.raises(hg.HomegamesError, match=complaint):
        position().formula(formula, **options)
