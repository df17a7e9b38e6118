"""Rattlesnake Rally's graphs and formulas, each against the engine."""

from collections import Counter
from random import Random

import pytest
import sympy

import homegames_nb as hg
from homegames_nb.controller.sparing import settled
from homegames_nb.games.rattlesnake_rally.components import PARTS
from homegames_nb.games.rattlesnake_rally.graphs import drives, fastest, frontier
from homegames_nb.games.rattlesnake_rally.trials import mean_flags
from tests.games.rattlesnake_rally_positions import (
    BRAKES,
    ENGINE,
    NAME,
    NITROS,
    SHOCKS,
    TIRES,
    card,
    position,
    repairs,
)
from tests.helpers import answer, play_randomly


def raced(game, branches=3):
    """Every way in which seat 0 can really drive, at one card a branch, while seat 1 has nothing."""
    if not branches:
        rally = game.view(None)
        return [(rally.last_times[0], rally.flags[0], ())]
    ways = []
    for pick in game.decision.options:
        if pick is None or pick.cards == 1:
            answer(fork := game.fork(), pick, None)
            ways += [
                (time, flags, (pick and pick.part, *rest)) for time, flags, rest in raced(fork, branches - 1)
            ]
    return ways


def random_position(seed, extra=(), **settings):
    rng = Random(seed)
    leg = rng.sample(hg.new_game(NAME).view(None).tables.track, 3)
    return position([[*rng.choices(PARTS, k=seed % 7), *extra], []], leg, settings=settings)


@pytest.mark.parametrize("seed", range(14))
def test_the_route_graph_holds_just_the_drives_that_the_rules_allow(seed):
    game = random_position(seed, may_push=seed > 10)
    graph, ways = game.graph("routes", 0), raced(game)
    assert Counter(drives(graph)) == Counter(ways)
    assert fastest(graph) in ways and fastest(graph).time == min(time for time, _, _ in ways)
    points = {way[:2] for way in ways}
    unbeaten = {(t, f) for t, f in points if not any(u <= t and g >= f for u, g in points - {(t, f)})}
    assert [drive[:2] for drive in frontier(graph)] == sorted(unbeaten)


@pytest.mark.parametrize("seed", range(14))
def test_the_matching_counts_the_pushes_and_names_the_parts_that_save_one(seed):
    def fewest_pushes(*extra):
        return min(parts.count(None) for _, _, parts in raced(random_position(seed, extra)))

    facts = random_position(seed).graph("matching", 0).graph
    assert facts["pushes"] == fewest_pushes()
    assert facts["missing"] == tuple(part for part in PARTS if fewest_pushes(part) < facts["pushes"])


def test_the_best_routes_are_the_frontier_in_rows_of_their_own():
    game = random_position(6)
    graph, best = game.graph("best_routes", 0), frontier(game.graph("routes", 0))
    assert next(iter(game.graphs)) == "best_routes" and len(best) > 1
    rows = [name for (row, branch), name in graph.nodes(data="name") if row and branch == 3]
    assert (rows[0], rows[-1]) == (str(best[0]), str(best[-1])) and set(rows) <= set(map(str, best))
    assert all(graph.nodes[start]["pos"][1] == graph.nodes[end]["pos"][1] for start, end in graph.edges)


def test_the_board_names_the_mechanic_while_the_shack_is_closed():
    game = position([[], []])
    assert ">Player 1 is the Mechanic<" in game.definition.board(game.view(1))


def test_only_a_driver_who_is_seen_to_have_no_parts_pushes_unasked():
    game = position([[], [NITROS]], [card(engine=(1, 1), tires=(2, 2))])
    assert [settled(game, decision, alone=False) for decision in game.decisions] == [[None], []]


@pytest.mark.parametrize(("cash", "expected"), [(0, ["shown"]), (2, [])])
def test_a_mechanic_who_can_afford_one_shelf_is_not_asked_which(cash, expected):
    game = repairs(cash=[cash, 0])
    game.apply(None)
    assert game.decision.topic == "self_service"
    assert settled(game, game.decision, alone=False) == expected


def test_the_matching_points_to_the_shown_card_that_would_help():
    leg = [card(name, brakes=(1, 1), shocks=(2, 2)) for name in "ABC"]
    game = repairs([(), [SHOCKS, SHOCKS, TIRES]], leg=leg)
    facts = game.graph("matching", 1).graph
    assert (facts["pushes"], facts["missing"], facts["shown"]) == (1, (SHOCKS, BRAKES), (BRAKES,))
    assert game.graph("matching", 0, driver=1).graph["pushes"] == 3
    assert game.formula("part_worth", 1).values[sympy.Symbol("q")] == 0.4


def test_payments_account_for_every_dollar():
    game = play_randomly(hg.new_game(NAME, 4, seed=3))
    graph, cash = game.graph("payments"), game.view(None).cash
    assert {seat: 10 + graph.nodes[seat]["net"] for seat in cash} == cash
    assert {kind for _, _, kind in graph.edges(data="kind")} == {
        "deals",
        "time bonuses",
        "parts from the bank",
    }


@pytest.mark.parametrize(("players", "chance"), [(2, 0.5), (4, 0.3), (4, 0.8)])
def test_expected_flags_on_a_contested_route(players, chance):
    game = hg.new_game(NAME, players, seed=1)
    measured = mean_flags(game, (12, 0), [1] + [chance] * (players - 1), races=2000)
    assert measured == pytest.approx(game.formula("contested_flags").at(F=12, p=chance), abs=0.25)


def test_the_equilibrium_leaves_a_rival_nothing_to_gain():
    game = position([[], []], [card(engine=(1, 6), tires=(2, 8), shocks=(1, 0))])
    mix = game.formula("equilibrium")
    scores = {
        (own, rival): mean_flags(game, (8, 6), [own, rival], races=1) for own in (0, 1) for rival in (0, 1)
    }
    first, second = (mix.value * scores[own, 1] + (1 - mix.value) * scores[own, 0] for own in (1, 0))
    assert 0 < mix.value < 1 and first == pytest.approx(second)
    assert (mix.at(F1=5, F2=2), mix.at(F1=1, F2=3)) == (1, 0)


def test_a_needed_part_is_worth_what_the_shack_charges_for_as_much_use():
    spent, bought = 0, Counter()
    for seed in range(800):
        game = hg.new_game(NAME, 2, seed, stage="repair")
        customer = game.decision.seat
        rally = answer(game, None, 3)
        spent += 10 - rally.cash[customer]
        bought.update(rally.buggies[customer][-3:])
    worth = game.formula("part_worth", part="engine")
    for spare in (0, 0.5):
        use = bought[ENGINE] + spare * (bought.total() - bought[ENGINE])
        assert spent / use == pytest.approx(worth.at(s=spare), rel=0.1)


def test_the_chance_of_pushing():
    def two_cards_each(rally):
        rally.leg = (card(engine=(1, 1), tires=(1, 1), nitros=(1, 1)), *rally.leg[1:])
        for buggy in rally.buggies:
            del buggy[2:]

    games = [hg.new_game(NAME, 6, seed, prepare=two_cards_each, stage="race") for seed in range(400)]
    pushes = [decision.options == (None,) for game in games for decision in game.decisions]
    formula = games[0].formula("push_chance", 0)
    assert sum(pushes) / len(pushes) == pytest.approx(formula.value, abs=0.02)
    assert [round(formula.at(h=cards), 2) for cards in (1, 2, 3)] == [0.40, 0.16, 0.06]


@pytest.mark.parametrize(
    ("kind", "name", "options", "complaint"),
    [
        ("graph", "routes", {"parts": ["tyres"]}, "tires"),
        ("graph", "routes", {"parts": NITROS}, "as a list"),
        ("graph", "matching", {"driver": 9}, "from 0 to 3"),
        ("formula", "equilibrium", {"branch": 0}, "1, 2 or 3"),
    ],
)
def test_bad_options_are_explained(kind, name, options, complaint):
    with pytest.raises(hg.HomegamesError, match=complaint):
        getattr(hg.new_game(NAME, 4), kind)(name, **options)
