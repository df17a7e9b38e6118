"""Lemon Lots' worked examples, rulings, secrets, tables and bots."""

from collections import Counter
from xml.etree import ElementTree

import pytest

import homegames_nb as hg
from homegames_nb.controller.forms import describe
from homegames_nb.controller.sparing import settled
from homegames_nb.engine import Unseen
from homegames_nb.engine.playing import ask_bot
from homegames_nb.games.lemon_lots import DEFINITION
from homegames_nb.tables import TableError
from tests.games.lemon_lots_positions import (
    BEETLE,
    NAME,
    RAMBLER,
    SCOUT,
    TAXI,
    asking_for_a_jack,
    offer,
    position,
)
from tests.games.playthroughs import played
from tests.helpers import answer, edited_tables, play_randomly

CARS = DEFINITION.tables.load().built.cars


def jobs(lots, seat):
    return {bill.car.name: (bill.price, bill.missing) for bill in lots.bills[seat]}


def asked(game):
    return game.decision.seat, game.decision.topic


def bot_says(name, game):
    return ask_bot(game, DEFINITION.bots[name], game.decision)


def test_e1_the_rulebooks_sample():
    game = position([["Jack"], ["Tire iron"], ["Jack"]])
    lots = answer(game, ("bid", BEETLE), 300, 250, None, None, None)
    assert jobs(lots, 1) == {BEETLE: (250, ("Jack",))}
    answer(game, ("work", BEETLE), ("rent", "Jack"))
    assert asked(game) == (2, "quote")
    lots = answer(game, 100, 95, (0, False))
    assert lots.cash == {0: 2095, 1: 2155, 2: 2000, 3: 2000, "wallet": 2750}
    assert (lots.points[1], lots.repaired[1], lots.bills[1]) == (3, (CARS[BEETLE],), ())
    assert (lots.stamps[0], lots.stamps[1]) == (("Jack",), ("Tire iron",))


def test_e2_buying_a_stamp_takes_the_turn():
    game = position()
    lots = answer(game, ("buy", "Meter"))
    assert (lots.cash[0], lots.stamps[0], lots.rack["Meter"]) == (1850, ("Meter",), 1)
    assert asked(game) == (1, "turn")


def test_e3_rent_is_capped_at_the_stamps_value(tmp_path):
    game = asking_for_a_jack(data=edited_tables(NAME, tmp_path, "tools", "Jack,100", "Jack,120"))
    assert game.decision.allows(120)
    with pytest.raises(hg.IllegalMove, match="from 0 to 120 in steps of 5"):
        game.apply(125)


def test_e4_the_lowest_bid_takes_the_car_and_no_money_moves():
    game = position()
    before = game.view(None)
    lots = answer(game, ("bid", BEETLE), 400, 350, None, None, 300, None)
    assert jobs(lots, 0) == {BEETLE: (300, ("Jack", "Tire iron"))}
    assert lots.cash == before.cash
    assert lots.lot == (before.deck[-1], *before.lot[1:])


@pytest.mark.parametrize(("wallet", "over"), [(600, True), (645, True), (650, False)])
def test_e5_the_wallet_must_cover_every_open_bill(wallet, over):
    game = position([["Wrench"]], [{}, {BEETLE: 250}, {SCOUT: 300}], wallet=wallet)
    lots = answer(game, ("bid", TAXI), 100)
    assert (game.result is not None) == over
    assert (lots.points[0], lots.cash[0]) == ((0, 2000) if over else (2, 2100))


def test_e6_an_unfinished_car_scores_nothing():
    kits = [
        ["Jack", "Tire iron", "Charger", "Pliers", "Meter", "Sprayer"],
        ["Tire iron", "Jack", "Wrench", "Welder"],
    ]
    lot = (BEETLE, "Silent Roadster", "Rally Reject", "Lightning Rod")
    game = position(kits, lot=lot, round_cap=3)
    answer(game, ("bid", BEETLE), 100, ("bid", "Rally Reject"), 100, None, None)
    answer(game, ("bid", "Silent Roadster"), 100, None, None, ("buy", "Funnel"))
    lots = answer(game, ("bid", "Lightning Rod"), 100, None, None, None)
    assert [(bill.car.points, bill.missing) for bill in lots.bills[0]] == [(9, ("Hoist",))]
    assert [[car.points for car in pile] for pile in lots.repaired[:2]] == [[3, 4], [8]]
    assert (game.result.scores, game.result.winners) == ((7, 8, 0, 0), (1,))


def test_r1_it_is_for_four():
    with pytest.raises(hg.HomegamesError, match="for 4 players"):
        hg.new_game(NAME, 3)


def test_r4_to_r10_the_set_up():
    games = [hg.new_game(NAME, seed=seed) for seed in range(20)]
    for lots in (game.view(None) for game in games):
        assert lots.cash == {0: 2000, 1: 2000, 2: 2000, 3: 2000, "wallet": 2000}
        assert ([len(stamps) for stamps in lots.stamps], len(lots.lot), len(lots.deck)) == ([1] * 4, 4, 36)
        assert Counter(sum(lots.stamps, ())) + Counter(lots.rack) == dict.fromkeys(lots.tables.tools, 2)
    assert {game.decision.seat for game in games} == {0, 1, 2, 3}


def test_g2_g3_the_tools_and_cars():
    tools = DEFINITION.tables.load().built.tools
    assert len(tools) == 12 and {tool.value for tool in tools.values()} == set(range(50, 201, 25))
    by_cost = sorted(CARS.values(), key=lambda car: sum(tools[name].value for name in car.tools))
    points = [car.points for car in by_cost]
    assert (len(points), points[0], points[-1]) == (40, 1, 10) and points == sorted(points)


def test_r13_g8_the_twin_can_be_bought_later_and_then_there_are_none():
    game = position()
    lots = answer(game, ("buy", "Jack"), None, None, None, ("buy", "Jack"))
    assert lots.stamps[0] == ("Jack", "Jack")
    assert not game.decision.allows(("buy", "Jack"))


def test_g4_bids_have_limits():
    game = position()
    answer(game, ("bid", SCOUT))
    assert game.decision.amounts == range(100, 601, 5)
    answer(game, 120)
    assert game.decision.amounts == range(100, 120, 5)
    assert SCOUT in jobs(answer(game, 100), 1)


def test_g5_a_pass_is_final_and_the_turn_goes_to_the_openers_left():
    game = position()
    answer(game, ("bid", BEETLE), 400, None, 390, 380, None)
    assert asked(game) == (2, "underbid")
    assert jobs(answer(game, None), 3)[BEETLE][0] == 380
    assert asked(game) == (1, "turn")


@pytest.mark.parametrize("unlimited", [False, True])
def test_g6_a_player_with_no_blank_bill_cannot_bid(unlimited):
    game = position(bills=[{}, {SCOUT: 100}], bill_sheets=1, unlimited_jobs=unlimited)
    answer(game, ("bid", BEETLE), 300)
    assert game.decision.seat == (1 if unlimited else 2)
    answer(game, *[None] * (2 + unlimited))
    assert game.decision.allows(("bid", TAXI)) == unlimited


@pytest.mark.parametrize(("refill", "wallet"), [(False, 3000), (True, 3200)])
def test_g9_where_money_for_stamps_goes(refill, wallet):
    assert answer(position(stamps_refill_wallet=refill), ("buy", "Hoist")).cash["wallet"] == wallet


def test_g10_an_owner_may_refuse_only_under_the_setting():
    assert not asking_for_a_jack().decision.allows(None)
    game = asking_for_a_jack([["Tire iron"], ["Jack", "Jack"]], may_refuse=True)
    answer(game, None)
    assert game.decision.options == ((1, True), None)
    lots = answer(game, None)
    assert (lots.bills[0][0].refused, lots.points[0], lots.active) == (("Jack",), 0, 1)


def test_g11_a_lower_offer_can_be_accepted():
    game = asking_for_a_jack()
    answer(game, 90, (1, True))
    with pytest.raises(hg.IllegalMove, match=r"less than the quote of \$90"):
        game.apply(offer(90))
    answer(game, offer(60))
    assert game.decision.options == ("accept", "refuse")
    lots = answer(game, "accept")
    assert (lots.cash[0], lots.cash[1], lots.points[0]) == (2190, 2060, 3)


@pytest.mark.parametrize("talks", [[offer(10), "refuse"], [None]])
def test_g11_after_one_counter_the_quotes_stand(talks):
    game = asking_for_a_jack([["Tire iron"], ["Jack"], ["Jack"]])
    answer(game, 90, 80, (1, True), *talks)
    assert game.decision.options == ((1, False), (2, False), None)
    assert answer(game, (2, False)).cash[2] == 2080


def test_g11_counter_offers_can_be_switched_off():
    game = asking_for_a_jack(counter_offers=False)
    answer(game, 90)
    assert game.decision.options == ((1, False), None)


def test_r23_g13_a_swap_is_for_good_and_marks_stay():
    game = asking_for_a_jack([["Wrench"], ["Jack"]], [{TAXI: 150}])
    lots = answer(game, 100, (1, True), offer(20, ("Wrench", None)), "accept")
    assert lots.stamps[:2] == [("Jack",), ("Wrench",)]
    assert (lots.points[1], lots.cash[1], jobs(lots, 0)) == (2, 2170, {BEETLE: (250, ("Tire iron",))})

    game = asking_for_a_jack([["Tire iron"], ["Jack"]], [{SCOUT: 150}])
    lots = answer(game, 100, (1, True), offer(0, ("Tire iron", None)), "accept")
    assert (lots.points[0], jobs(lots, 1)) == (3, {SCOUT: (150, ("Wrench",))})


def test_r24_g18_a_stamp_for_a_stamp():
    game = asking_for_a_jack([["Tire iron", "Wrench"], ["Jack"]], [{TAXI: 150}])
    answer(game, 100, (1, True))
    assert not game.decision.allows(offer(0, ("Tire iron", TAXI)))
    assert not game.decision.allows(offer(105, ("Wrench", TAXI)))
    lots = answer(game, offer(0, ("Wrench", TAXI)), "accept")
    assert (lots.points[0], lots.points[1], lots.cash[0], lots.cash[1]) == (3, 2, 2250, 2150)
    assert lots.stamps[:2] == [("Tire iron", "Wrench"), ("Jack",)]


def test_g12_one_purchase_and_one_negotiation_for_each_tool():
    game = position([[], ["Jack"], ["Wrench"]], [{SCOUT: 200, BEETLE: 100}])
    answer(game, ("work", SCOUT), ("buy", "Tire iron"))
    assert game.decision.options == (("rent", "Jack"), ("rent", "Wrench"), None)
    answer(game, ("rent", "Wrench"), 125, None)
    assert game.decision.options == (("rent", "Jack"), None)
    lots = answer(game, ("rent", "Jack"), 50, (1, False))
    assert jobs(lots, 0) == {SCOUT: (200, ("Wrench",)), BEETLE: (100, ("Jack",))}
    assert asked(game) == (1, "turn")


def test_r31_g13_a_car_can_be_won_and_repaired_on_a_rivals_turn():
    lots = answer(position([[], [], ["Wrench"]]), ("bid", TAXI), 200, None, 150, None, None)
    assert (lots.points[2], lots.cash[2], lots.bills[2]) == (2, 2150, ())


def test_g15_the_wallet_may_be_asked_to_cover_only_each_bill():
    game = position([["Jack"]], [{BEETLE: 400}, {SCOUT: 300}], wallet=600, wallet_covers="each bill")
    answer(game, ("bid", TAXI), 100, None, None, None)
    assert game.result is None
    lots = answer(game, ("buy", "Tire iron"))
    assert (game.result.ending, lots.points[0], lots.cash["wallet"]) == ("wallet", 3, 200)


def test_g16_a_round_with_nothing_done_ends_the_game():
    game = position(bills=[{}, {BEETLE: 100}])
    answer(game, None, None, None, ("buy", "Hoist"), None, ("work", BEETLE), None, None)
    assert game.result is None
    answer(game, None)
    assert (game.result.ending, game.result.capped) == ("stall", False)


def test_g16_an_empty_deck_shrinks_the_lot_until_no_cars_are_left():
    game = position(
        [["Wrench"], ["Welder", "Hoist"]], lot=(TAXI, RAMBLER), more=lambda lots: lots.deck.clear()
    )
    assert answer(game, ("bid", TAXI), 100).lot == (CARS[RAMBLER],)
    answer(game, ("bid", RAMBLER), 100)
    assert (game.result.ending, game.result.scores) == ("no cars", (2, 6, 0, 0))


def test_g16_g18_there_is_no_credit():
    game = asking_for_a_jack(cash=[60])
    answer(game, 65)
    assert game.decision.options == ((1, True), None)
    answer(game, (1, True))
    assert game.decision.fields["cash"].amounts[-1] == 60
    buys = [move.name for move in position(cash=[60]).decision.options if move and move.action == "buy"]
    assert buys == ["Funnel", "Pliers"]


@pytest.mark.parametrize(
    ("cash", "settings", "scores", "winners"),
    [
        ([5, 10, 10, 0], {}, (0, 0, 0, 0), (1, 2)),
        ([5, 10, 15, 0], {}, (0, 0, 0, 0), (2,)),
        ([1990, 300, 0, 0], {"points_per_1000": 10}, (19, 3, 0, 0), (0,)),
    ],
)
def test_g17_cash_breaks_ties_and_scores_only_under_the_setting(cash, settings, scores, winners):
    game = position(cash=cash, **settings)
    answer(game, None, None, None, None)
    assert (game.result.scores, game.result.winners) == (scores, winners)


def test_g7_only_the_deck_is_hidden():
    game = play_randomly(hg.new_game(NAME, seed=2), 60)
    truth = game.view(None)
    for view in map(game.view, (0, 1, 2, 3, "public")):
        assert view.deck == [Unseen()] * len(truth.deck)
        assert (view.cash, view.stamps, view.bills, view.lot) == (
            truth.cash,
            truth.stamps,
            truth.bills,
            truth.lot,
        )
        shown = hg.show(view) + "".join(map(str, game.log()))
        assert not [car for car in truth.deck if car.name in shown]
    assert len({game.view(0).imagine(game.chance_for(0, n)).view(None).deck[-1] for n in range(9)}) > 1


def test_a_variant_can_replace_each_price():
    house = DEFINITION.variant(
        "house",
        stamp_price=lambda lots, seat, tool: 7,
        rent_cap=lambda lots, tool: 10,
        bid_limits=lambda lots, car: (20, 30),
        points_for=lambda lots, seat, bill: 50,
        wallet_is_short=lambda lots: lots.points[0] > 0,
    )
    game = position([[], ["Jack"]], game=house)
    answer(
        game, ("bid", BEETLE), 20, None, None, None, ("work", BEETLE), ("buy", "Tire iron"), ("rent", "Jack")
    )
    assert game.decision.amounts[-1] == 10
    lots = answer(game, 10, (1, False))
    assert (lots.cash[0], game.result.scores[0], game.result.ending) == (2003, 50, "wallet")


def some_bill_is_too_big(lots):
    return max((bill.price for bills in lots.bills for bill in bills), default=0) > lots.cash["wallet"]


@pytest.mark.parametrize(
    ("house_rule", "settings"),
    [
        ({"rent_cap": lambda lots, tool: 2 * lots.tables.tools[tool].value}, {"rent_percent": 200}),
        (
            {"bid_limits": lambda lots, car: (50, 300 * len(car.tools))},
            {"lowest_bid": 50, "top_bid_per_tool": 300},
        ),
        ({"wallet_is_short": some_bill_is_too_big}, {"wallet_covers": "each bill"}),
        (
            {"scores": lambda lots: [lots.points[seat] + lots.cash[seat] // 100 for seat in lots.seats]},
            {"points_per_1000": 10},
        ),
    ],
)
def test_a_house_rule_that_equals_a_setting_gives_the_same_games(house_rule, settings):
    variant = DEFINITION.variant("equal", **house_rule)
    for bots in (
        ["sensible", "lowballer", "trader", "hoarder"],
        ["closer", "renter", "collector", "sensible"],
    ):
        answers = played(variant, bots, 1).answers
        assert answers == played(DEFINITION, bots, 1, settings).answers != played(DEFINITION, bots, 1).answers


def test_sensible_goes_by_a_house_rules_points_and_pay():
    kit = [["Welder", "Hoist", "Wrench"]]
    taxis = DEFINITION.variant("taxis", points_for=lambda lots, seat, bill: 20 * (bill.car.name == TAXI))
    assert bot_says("sensible", position(kit)) == ("bid", RAMBLER)
    assert bot_says("sensible", position(kit, game=taxis)) == ("bid", TAXI)

    tips = DEFINITION.variant("tips", pay_for=lambda lots, seat, bill: bill.price + 1000)
    for definition, undercuts in ((DEFINITION, False), (tips, True)):
        game = position(bills=[{}, {SCOUT: 100}], lot=["Thirsty Tiddler"], game=definition)
        answer(game, ("bid", "Thirsty Tiddler"), 150)
        assert (bot_says("sensible", game) is not None) == undercuts


def test_the_warning_allows_for_a_reserve_in_the_wallet():
    reserve = DEFINITION.variant(
        "reserve", wallet_is_short=lambda lots: lots.promised + 150 > lots.cash["wallet"]
    )
    for bid, over in ((150, False), (155, True)):
        game = position(bills=[{}, {SCOUT: 300}], wallet=600, game=reserve)
        answer(game, ("bid", BEETLE))
        assert "over $150 ends the game" in game.decision.prompt
        answer(game, bid, None, None, None)
        assert (game.result is not None) == over


@pytest.mark.parametrize(
    ("table", "old", "new", "complaint"),
    [
        ("cars", "Jack + Tire iron,", "Jack + Tyre iron,", "Yellow Beetle: .*Tire iron"),
        ("cars", "Jack + Tire iron,", "Jack + Jack,", "1 to 4 different tools"),
        ("cars", "Dripping Taxi", "Yellow Beetle", "lists Yellow Beetle 2 times"),
        ("tools", "Pliers,50", "Funnel,50", "lists Funnel 2 times"),
        ("tools", "Jack,100", "Jack,101", "multiple of 5"),
        ("tools", "Jack,100,jack", "Jack,100,jack\nA,5,\nB,5,\nC,5,", "2 to 14 tools, not 15"),
    ],
)
def test_a_table_that_would_break_the_game_is_explained(table, old, new, complaint, tmp_path):
    with pytest.raises(TableError, match=complaint):
        hg.new_game(NAME, data=edited_tables(NAME, tmp_path, table, old, new))


def test_a_users_own_tool_stays_text_and_needs_no_picture(tmp_path):
    folder = edited_tables(NAME, tmp_path, "tools", "Jack,100,jack", "Jack,100,jack\n<b>&,60,")
    board = ElementTree.fromstring(str(hg.show(hg.new_game(NAME, seed=1, data=folder))))
    assert {"<b>&", "<b"} <= set(board.itertext())


def test_every_bill_can_be_clicked_however_many_there_are():
    game = position(bills=[dict.fromkeys(list(CARS)[:30], 10)], unlimited_jobs=True)
    spots = {option["spot"] for option in describe(game.decision)["options"]} - {""}
    assert len(spots) == 42
    assert all(f'data-spot="{spot}"' in hg.show(game.view(0)) for spot in spots)


def test_a_rent_starts_at_its_cap_and_a_counter_offer_at_half_the_quote():
    game = asking_for_a_jack()
    assert describe(game.decision)["initial"] == 100
    payback = game.formula("payback", seat=1)
    assert "Jack" in payback.title and payback.at(s=50) == 0.5
    answer(game, 90, (1, True))
    assert describe(game.decision)["fields"][1]["initial"] == 45
    answer(game, None, (1, False))
    assert any("rents the Jack from Player 2 for $90." in line for line in game.log())


def test_an_only_price_is_not_asked_for():
    for settings, expected in (
        ({}, []),
        ({"rent_percent": 0}, [0]),
        ({"rent_percent": 0, "may_refuse": True}, []),
    ):
        game = asking_for_a_jack(**settings)
        assert settled(game, game.decision, alone=False) == expected
    for car, expected in ((TAXI, [100]), (BEETLE, [])):
        game = position(top_bid_per_tool=100)
        game.apply(("bid", car))
        assert settled(game, game.decision, alone=False) == expected


def test_a_move_that_must_end_the_game_takes_a_second_click():
    for owed, warned in ((400, False), (405, True)):
        turn = position(bills=[{}, {SCOUT: owed}], wallet=500).decision
        assert bool(turn.label(turn.options[0]).warning) == warned
    game = position()
    assert not game.decision.label(None).warning
    answer(game, None, None, None)
    assert game.decision.label(None).warning


def test_a_bidder_is_warned_of_the_end():
    game = position(bills=[{}, {SCOUT: 300}], wallet=600)
    answer(game, ("bid", BEETLE))
    assert "over $300 ends the game" in game.decision.prompt
    answer(game, 300)
    assert "ends the game" not in game.decision.prompt


def test_sensible_underbids_for_a_car_it_can_fix_and_leaves_a_poor_one():
    game = position([[], ["Welder", "Hoist"]])
    answer(game, ("bid", RAMBLER), 400)
    assert bot_says("lowballer", game) == 100 < bot_says("sensible", game) < 400
    game = position(bills=[{}, {SCOUT: 100}], lot=["Thirsty Tiddler"])
    answer(game, ("bid", "Thirsty Tiddler"), 150)
    assert bot_says("sensible", game) is None


def test_sensible_charges_in_full_unless_it_has_a_rival_to_undercut():
    assert bot_says("sensible", asking_for_a_jack()) == 100
    game = asking_for_a_jack([[], ["Jack"], ["Jack"]])
    answer(game, 80)
    assert bot_says("sensible", game) == 75


def test_sensible_trades_a_stamp_for_a_stamp_when_cash_is_short_and_refuses_a_pittance():
    game = asking_for_a_jack([["Tire iron", "Wrench"], ["Jack"]], [{TAXI: 150}], cash=[300])
    answer(game, 100)
    for expected in ((1, True), offer(0, ("Wrench", TAXI)), "accept"):
        assert bot_says("sensible", game) == expected
        game.apply(expected)
    game = game.at(game.step - 2)
    answer(game, offer(5))
    assert bot_says("sensible", game) == "refuse"


@pytest.mark.parametrize(("leader", "ends"), [(0, True), (1, False)])
def test_sensible_empties_the_wallet_only_when_winning(leader, ends):
    game = position(
        bills=[{}, {}, {SCOUT: 450}], wallet=500, more=lambda lots: lots.points.update({leader: 9})
    )
    move = bot_says("sensible", game)
    assert (move is not None and move.action == "bid") == ends


def test_the_other_bots_keep_to_their_strategies():
    game = position([["Funnel"]], more=lambda lots: lots.points.update({0: 9}))
    assert bot_says("hoarder", game) == ("buy", "Wrench")
    assert bot_says("collector", game).action == "buy"
    answer(game, ("bid", RAMBLER))
    assert [bot_says(name, game) for name in ("lowballer", "closer")] == [100, 400]
    assert bot_says("trader", game) >= 375
    assert bot_says("hoarder", asking_for_a_jack([[], ["Jack", "Jack"]], may_refuse=True)) is None
    game = position([["Tire iron"], ["Jack"]], [{BEETLE: 250}])
    answer(game, ("work", BEETLE))
    assert [bot_says(name, game).action for name in ("sensible", "renter")] == ["buy", "rent"]
