"""Mansion's graphs and formulas, against the engine."""

from functools import cache
from itertools import pairwise

import networkx as nx
import pytest
import sympy

import homegames_nb as hg
from homegames_nb.games.mansion.components import BATHROOM, ROOM, STAIRCASE
from homegames_nb.games.mansion.graphs import cheapest
from homegames_nb.games.mansion.house import Code, Frame
from homegames_nb.games.mansion.state import Build
from homegames_nb.games.mansion.trials import purchases, staged_price
from tests.games.mansion_positions import NAME, card, house, position, site
from tests.helpers import play_randomly

RICH = {"wood": [99], "marble": [99], "plumbing": [99]}


@cache
def played(bot="sensible", stairs_on_top=False):
    return hg.simulate(NAME, [bot] * 4, games=1, seed=2, settings={"stairs_on_top": stairs_on_top}).replay(0)


def least_cost(game, floors):
    """By trying every order of builds that the engine allows."""
    view = game.view(None)
    if view.floors(0) > floors:
        return 3 * 99 - sum(view.tokens(0))
    costs = []
    for move in (move for move in game.decision.options if isinstance(move, Build)):
        after = game.fork()
        after.apply(move)
        costs.append(least_cost(after, floors))
    return min(costs, default=float("inf"))


@pytest.mark.parametrize("stairs_on_top", [False, True])
@pytest.mark.parametrize("floors", [[], ["rrr"], ["bzr"], ["brrs"], ["brrrs", "rb"]])
def test_the_cheapest_way_is_the_cheapest_that_the_engine_allows(floors, stairs_on_top):
    hand = [
        card("Privy", BATHROOM, (0, 0, 2)),
        card("Spa", BATHROOM, (0, 1, 3)),
        card("Snug", ROOM, (1, 0, 0)),
        card("Hall", ROOM, (4, 4, 0)),
        card("Ladder", STAIRCASE, (5, 0, 0)),
    ]
    game = site(floors, hand, settings={"stairs_on_top": stairs_on_top}, **RICH)
    way = cheapest(game.graph("next_floor"))
    assert not way.lacking
    assert way.tokens == least_cost(game, game.view(0).floors(0))


def test_the_cheapest_way_names_what_is_lacking():
    way = cheapest(site(["brr"], [card("Snug")]).graph("next_floor"))
    assert sorted(way.lacking) == [BATHROOM, ROOM, STAIRCASE]
    assert str(cheapest(site(["rr"], [card("Snug")]).graph("next_floor"))) == "Find 1 bathroom."


@pytest.mark.parametrize(("bot", "stairs_on_top"), [("sensible", False), ("random", False), ("roomy", True)])
def test_the_boards_short_cut_agrees_with_networkx(bot, stairs_on_top):
    whole = played(bot, stairs_on_top)
    for game in map(whole.at, range(0, whole.step, 50)):
        view = game.view(None)
        for seat in view.seats:
            way = cheapest(game.graph("next_floor", builder=seat))
            used, lacking = Code(stairs_on_top=stairs_on_top).cheapest_floor(
                view.houses[seat].frame, view.hands[seat]
            )
            assert (way.tokens, sorted(way.lacking)) == (sum(one.tokens for one in used), sorted(lacking))


def test_a_rivals_way_uses_only_plans_that_were_seen():
    game = site([], [card("Privy", BATHROOM)])
    assert [len(cheapest(game.graph("next_floor", seat, builder=0)).plans) for seat in (0, 1)] == [1, 0]


def test_every_house_built_follows_the_building_code_graph():
    code = played().graph("building_code", floors=4)
    for built in (*played().view(None).houses, *played("random").view(None).houses):
        growing, frames = house(), [Frame()]
        for floor, cards in enumerate(built.floors[:4], 1):
            for one in cards:
                growing = growing.with_card(one, floor)
                frames.append(growing.frame)
        assert len(frames) > 1
        assert all(code.has_edge(*step) for step in pairwise(frames))


@pytest.mark.parametrize("stairs_on_top", [False, True])
@pytest.mark.parametrize("width", [3, 4, 5])
def test_bonus_per_card_counts_the_shortest_path_to_four_floors(width, stairs_on_top):
    game = hg.new_game(NAME, settings={"stairs_on_top": stairs_on_top})
    top = Frame(4, width, True, stairs_on_top, width)
    cards = nx.shortest_path_length(game.graph("building_code", floors=4), Frame(), top)
    assert game.formula("bonus_per_card").at(w=width) == pytest.approx(100 / cards)


def test_the_wants_graph_finds_a_swap_and_a_ring():
    def wants(**stocks):
        hands = [[card("Privy", BATHROOM, (2, 2, 2))]] * 3
        return position(3, hands=hands, houses=[house("rr")] * 3, **stocks).graph("wants")

    swap = wants(wood=[0, 4, 2], marble=[4, 0, 2], plumbing=[2, 2, 2])
    assert list(swap.edges(data="goods")) == [(0, 1, ["wood"]), (1, 0, ["marble"])]
    ring = wants(wood=[0, 4, 2], marble=[2, 0, 4], plumbing=[4, 2, 0])
    assert [len(cycle) for cycle in nx.simple_cycles(ring)] == [3]


@pytest.mark.parametrize("count", range(5))
def test_the_bonus_formulas_give_the_engines_scores(count):
    game = site(["bzrs"] * count)
    parts = game.definition.score_parts(game.view(None))[0]
    assert game.formula("floor_bonus").value == parts["Floors"]
    assert game.formula("bedroom_bonus").value == parts["Bedrooms"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_price_of_a_token_agrees_with_staged_auctions(players):
    game = hg.new_game(NAME, players, seed=1)
    price = game.formula("token_price")
    for outbid in (0, 1):
        assert staged_price(game, outbid, auctions=2) == pytest.approx(price.at(q=outbid))
    assert staged_price(game, 0.4, auctions=400) == pytest.approx(price.at(q=0.4), rel=0.05)


def test_with_four_players_the_price_has_a_short_form():
    q, c = sympy.symbols("q c")
    assert sympy.simplify(hg.new_game(NAME, 4).formula("token_price").expression - c / (4 - 3 * q)) == 0


def test_purchases_add_up_to_the_ledger():
    ledger, bought = played().ledger(), purchases([played()])
    assert sum(one.tokens for one in bought) == ledger[ledger.rule == "R12"].amount.sum()
    bids = [bid for _, bid in played().answers if isinstance(bid, dict) and "plans" in bid]
    assert sum(one.coins for one in bought) == sum(sum(bid.values()) - bid["plans"] for bid in bids)


def test_the_plans_last_as_long_as_the_formula_says():
    game, last = hg.new_game(NAME, 4, seed=1), 0
    while decision := game.decision:
        last = game.round if decision.topic == "plan" else last
        game.apply(
            {"bid": {"plans": 1}, "build": None, "trade": None}.get(
                decision.topic, getattr(decision, "options", [0])[0]
            )
        )
    assert last == game.formula("plans_last").value == 15


def test_opening_hands_lack_a_bathroom_as_often_as_the_formula_says():
    hands = [hand for seed in range(300) for hand in hg.new_game(NAME, 4, seed).view(None).hands]
    dry = sum(all(one.kind is not BATHROOM for one in hand) for hand in hands) / len(hands)
    assert dry == pytest.approx(hg.new_game(NAME).formula("no_bathroom").value, abs=0.04)


def test_bad_options_are_named():
    game = play_randomly(hg.new_game(NAME, 2, seed=1), 10)
    with pytest.raises(hg.HomegamesError, match="seat from 0 to 1"):
        game.graph("next_floor", builder=2)
    with pytest.raises(hg.HomegamesError, match="1 to 4 floors"):
        game.graph("building_code", floors=9)
    with pytest.raises(hg.HomegamesError, match="chance from 0 to 1"):
        staged_price(game, 2)
