"""Retail: DIY's graphs and formulas, against the rules."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

import homegames_nb as hg
from homegames_nb.games.retail_diy import graphs, sketches, trials
from homegames_nb.games.retail_diy.components import LUMBER, TOOLS
from homegames_nb.games.retail_diy.grid import NOWHERE
from homegames_nb.games.retail_diy.reputation import Reputation
from homegames_nb.games.retail_diy.store import Piece, sites, with_piece
from tests.games.retail_diy_positions import NAME, paid, position
from tests.helpers import answer


@pytest.mark.parametrize("seed", range(12))
def test_the_walk_graph_agrees_with_the_reach_of_the_rules(seed):
    rng, store = Random(seed), sketches.store("\n".join(["........."] * 4 + ["E.......X"]))
    for piece in [Piece.WALL] * 12 + [Piece.ENTRANCE, Piece.ENTRANCE, Piece.SERVICE_DESK, Piece.TOOLS_DESK]:
        store = with_piece(store, piece, rng.choice(sites(store)[piece]))
    game = sketches.opened(store, 2)
    best = {}
    for _, node in game.graph("walk", department="Tools").nodes(data=True):
        if "square" in node:
            best[node["square"]] = max(node["left"], best.get(node["square"], 0))
    assert best == game.view(None).legs.steps_left(store, TOOLS)
    assert set(best) == set(game.view(None).reach(0)[TOOLS])


def test_a_customer_may_turn_back_from_a_desk():
    view = position("buying", plan="?E======X").view(None)
    assert view.reach(0)[TOOLS].names[-1] == "E9"


def test_the_best_addition_is_found():
    best = graphs.additions(sketches.store("E=.=====X"), position("buying").view(None).legs)
    assert [(one.piece, one.gain) for one in best[:3]] == [
        ("entrance", 60),
        ("service desk", 31),
        ("Lumber desk", 1),
    ]


def test_the_flow_finds_the_best_of_all_stockings():
    def edit(retail):
        retail.shops[0].last_held = {"A9": LUMBER, "B9": TOOLS, "C9": TOOLS}
        shop = retail.shops[0]
        shop.store = shop.paid_for = replace(
            shop.store, aisles=NOWHERE, floors=shop.store.floors | shop.store.aisles
        )

    customers, prices = {"Lumber": 4, "Tools": 2, "Decor": 4}, {"Lumber": 5, "Tools": 4, "Decor": 2}
    game = position(
        "buying", plan="~E.X", customers=customers, prices=prices, edit=edit, settings={"payout_step": 0}
    )
    profits = []
    for kinds in product([None, *customers], repeat=4):
        cubes = zip(kinds, ["A9", "B9", "C9", "D9"], strict=True)
        steps = [*(step for kind, square in cubes if kind for step in (kind, square, None)), None]
        if all(2 * kinds.count(kind) <= count for kind, count in customers.items()) and game.decision.allows(
            steps
        ):
            profits.append(answer(game.fork(), steps, [None]).cash[0] - 100)
    assert game.graph("shelf_flow").graph["profit"] == max(profits) > 0


@pytest.mark.parametrize(
    ("plan", "tools", "limit", "cubes"),
    [("E===X", 4, "demand", 2), ("EX", 20, "space", 4), ("E===X", 20, "reach", 6)],
)
def test_the_flow_names_the_limit(plan, tools, limit, cubes):
    facts = position("buying", plan=plan, customers={"Tools": tools}).graph("shelf_flow").graph
    assert (facts["limit"], facts["cubes"]["Tools"]) == (limit, cubes)


def test_the_reputation_graph_agrees_with_a_year_of_play():
    graph = position("buying").graph("reputation")
    assert len(graph) == 21
    for start, end, kind in graph.edges(data="kind"):

        def edit(retail, start=start):
            retail.shops[0].reputation[LUMBER] = start

        game = position(
            "selling", customers={"Lumber": 2}, stock=[{"Lumber": kind == "commendation"}], edit=edit
        )
        assert game.view(None).shops[0].reputation[LUMBER] == end
    assert [graphs.years_to_mend(graph, Reputation(0), complaints) for complaints in (2, 9)] == [2, 5]
    assert graphs.years_to_mend(graph, Reputation(5, True), 4) == 0


@pytest.mark.parametrize(("marker", "rise"), [(0, 1), (7, 1), (4, 2)])
def test_building_costs_and_the_guarantee(marker, rise):
    def cost(**holds):
        game = position(
            "building",
            holds=holds,
            settings={"price_rise": rise},
            edit=lambda retail: setattr(retail, "marker", marker),
        )
        formulas = game.formula("building_cost").at(k=3, b=2), game.formula("guaranteed_saving").at(k=3)
        game.apply(["floor", "A7", "B7", "C7", None, None])
        return paid(game, 0, "R20"), *formulas

    usual, expected, saving = cost()
    assert usual == expected
    assert usual - cost(**{"Guaranteed Build Price": 0})[0] == max(0, saving)


@pytest.mark.parametrize("top_up", [False, True])
def test_a_bidding_war(top_up):
    game = position("bidding", settings={"top_up_bids": top_up})
    assert sum(answer(game, *range(1, 9)).bids) == game.formula("bidding_war").at(k=4)


def test_the_payout_and_the_gain_from_specialising():
    stock = [{"Lumber": 7}, {"Tools": 4, "Decor": 3}]
    customers = {"Lumber": 14, "Tools": 8, "Decor": 6}
    game = position("selling", customers=customers, stock=stock, settings={"payout_step": 2})
    assert paid(game, 0, "R54") == game.formula("payout").at(u=7)
    assert paid(game, 0, "R54") - paid(game, 1, "R54") == game.formula("specialising").at(u=4, v=3)


def test_trials_read_games():
    game = hg.simulate(NAME, ["sensible"] * 2, games=1, settings={"years": 3}).replay(0)
    assert [(at.round, at.decision.topic) for at in trials.purchases(game)[::2]] == [
        (n, "buy") for n in (1, 2, 3)
    ]


@pytest.mark.parametrize(
    ("options", "reason"), [({"owner": 5}, "seat from 0 to 1"), ({"department": "Toys"}, "Toys")]
)
def test_a_graph_refuses_a_bad_option(options, reason):
    with pytest.raises(hg.HomegamesError, match=reason):
        position("buying").graph("walk", **options)
