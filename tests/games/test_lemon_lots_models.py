"""Lemon Lots' graphs and formulas, against the engine."""

from itertools import combinations

import networkx as nx
import pytest

import homegames_nb as hg
from homegames_nb.games.lemon_lots import DEFINITION, trials
from tests.games.lemon_lots_positions import BEETLE, NAME, RAMBLER, SCOUT, TAXI, position
from tests.helpers import answer, play_randomly

TABLES = DEFINITION.tables.load().built
# Cars that need a Jack, each with its one other tool.
JACK_ONLY = {BEETLE: "Tire iron", "Sagging Limo": "Wrench", "Roaring Pickup": "Welder"}


def test_a_cars_cost_is_what_its_stamps_come_to_at_full_price():
    game = position([["Jack"], ["Wrench", "Wrench"]], [{SCOUT: 200}])
    graph = game.graph("tools")
    assert nx.is_bipartite(graph)
    kinds = {tool: edge["kind"] for (_, tool), edge in graph["car", SCOUT].items()}
    assert kinds == {"Jack": "in hand", "Tire iron": "for sale", "Wrench": "rent only"}
    assert graph.nodes["tool", "Wrench"]["owners"] == [1]
    lots = answer(game, ("work", SCOUT), ("buy", "Tire iron"), ("rent", "Wrench"), 125, (1, False))
    assert lots.cash[0] == 2000 + 200 - graph.nodes["car", SCOUT]["cost"] and not lots.bills[0]


def test_the_best_buy_opens_the_points_that_it_promises():
    game = position([["Jack", "Wrench"]], [{SCOUT: 100, BEETLE: 100}])
    graph = game.graph("tools")
    assert graph.graph["best_buy"] == "Tire iron"
    assert answer(game, ("buy", "Tire iron")).points[0] == graph.nodes["tool", "Tire iron"]["opens"] == 8


def test_the_cars_that_are_left_are_the_deck_and_the_lot():
    game = play_randomly(hg.new_game(NAME, seed=2), 60)
    truth = game.view(None)
    cars = {name for kind, name in game.graph("tools", seat=1, cars="left") if kind == "car"}
    assert cars == {car.name for car in (*truth.deck, *truth.lot, *(bill.car for bill in truth.bills[1]))}


def test_dependence_finds_the_kingpin_and_the_deals():
    stamps = [["Wrench"], ["Jack"], ["Welder", "Welder", "Hoist"], ["Jack"]]
    game = position(stamps, [{BEETLE: 100}, {TAXI: 100}, {}, {RAMBLER: 100}])
    graph = game.graph("dependence")
    weights = {(one, other): weight for one, other, weight in graph.edges(data="weight")}
    assert weights == {(0, 1): 1.5, (0, 3): 1.5, (1, 0): 1, (3, 2): 6}
    assert (graph.graph["kingpin"], graph.graph["deals"]) == (2, [(0, 1)])

    answer(game, ("work", BEETLE), ("rent", "Jack"), 100, 100)
    for owner in (1, 3):
        talks = game.fork()
        talks.apply((owner, True))
        favours = [one for one in talks.decision.fields["barter"].options if one and one.car]
        assert bool(favours) == ((0, owner) in graph.graph["deals"])


@pytest.mark.parametrize(("rent", "let_at"), [(50, 0), (25, 50), (40, 20)])
def test_buying_and_renting_break_even_at_the_payback(rent, let_at):
    """Seat 0 needs a Jack for two cars. If it buys one, seat 1 rents it once."""
    cars = list(JACK_ONLY)
    stamps = [[JACK_ONLY[car] for car in cars[:2]], [JACK_ONLY[cars[2]]], ["Jack"]]
    buyer = position(stamps, [dict.fromkeys(cars[:2], 100), {cars[2]: 100}])
    renter = buyer.fork()
    assert buyer.formula("payback", tool="Jack").at(r=rent, m=1, s=let_at) == 2
    answer(buyer, ("buy", "Jack"), ("work", cars[2]), ("rent", "Jack"), 100, let_at, (0, False))
    for car in cars[:2]:
        answer(renter, ("work", car), ("rent", "Jack"), rent, (2, False), None, None, None)
    assert buyer.view(0).points[0] == renter.view(0).points[0] == 7
    assert buyer.view(0).cash[0] == renter.view(0).cash[0]


def test_at_full_rent_a_stamp_pays_for_itself_at_once():
    assert {position().formula("payback", tool=tool).value for tool in TABLES.tools} == {1}


@pytest.mark.parametrize(("car", "owned"), [(TAXI, 2), (BEETLE, 3), (SCOUT, 10)])
def test_coverage_is_the_share_of_kits_that_repair_a_car_at_once(car, owned):
    games = [position([kit]) for kit in combinations(TABLES.tools, owned)]
    expected = games[0].formula("coverage").at(k=len(TABLES.cars[car].tools))
    repaired = [bool(answer(game, ("bid", car), 100).points[0]) for game in games]
    assert sum(repaired) / len(repaired) == pytest.approx(expected)


def test_coverage_of_half_the_tools():
    coverage = position([list(TABLES.tools)[:6]]).formula("coverage")
    assert [coverage.at(k=k) for k in (2, 3, 4)] == pytest.approx([5 / 22, 1 / 11, 1 / 33])


@pytest.mark.parametrize(("wallet", "bid", "last"), [(4000, 250, 17), (3000, 100, 31), (4000, 50, 81)])
def test_the_last_auction_is_foreseen_at_every_turn(wallet, bid, last):
    kits = [list(TABLES.tools), [], list(TABLES.tools)]
    game = position(kits, wallet=wallet, lowest_bid=0, top_bid_per_tool=250, unlimited_jobs=True)
    while game.result is None and (lot := game.view(0).lot):
        assert game.view(0).totals.auctions + game.formula("last_auction").at(b=bid) == last
        answer(game, ("bid", lot[0].name), bid, None, None, None)
    lots = game.view(0)
    assert (lots.totals.auctions, game.result is None) == (min(last, 40), last > 40)
    assert lots.promised and lots.cash["wallet"] < wallet


def test_the_trials_count_what_was_played():
    game = position([["Jack"], ["Tire iron"]])
    answer(game, ("bid", BEETLE), 300, 250, None, None, None)
    answer(game, ("work", BEETLE), ("rent", "Jack"), 80, (0, False))
    uses = trials.tool_use([game, position()]).uses
    assert dict(uses[uses > 0]) == {"Tire iron": 1 / 8, "Jack": 1 / 8}
    market = {"auctions": 0.5, "undercut": 0.5, "winning bid": 250, "barters": 0, "rent / value": 0.8}
    assert trials.market([game, position()]) == market


@pytest.mark.parametrize(
    ("ask", "complaint"),
    [
        (lambda game: trials.market([]), "at least one game"),
        (lambda game: game.graph("tools", mechanic=4), "seat from 0 to 3"),
        (lambda game: game.graph("tools", cars="lots"), "lot"),
        (lambda game: game.formula("payback", tool="Jak"), "Jack"),
    ],
)
def test_a_wrong_option_is_explained(ask, complaint):
    with pytest.raises(hg.HomegamesError, match=complaint):
        ask(position())
