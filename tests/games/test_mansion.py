"""Mansion's rules, worked examples, secrets and bots."""

from collections import Counter

import pytest

import homegames_nb as hg
from homegames_nb.engine import Unseen
from homegames_nb.engine.playing import ask_bot
from homegames_nb.games.mansion.bidding import extra_tokens
from homegames_nb.games.mansion.components import BATHROOM, BEDROOM, MATERIALS, STAIRCASE
from homegames_nb.games.mansion.state import Approach, Build
from tests.games.mansion_positions import NAME, bid, card, house, offer, pass_the_turn, position, site
from tests.helpers import answer, play_randomly

MANSION = hg.catalogue()[NAME]
BATH, BED, DEN, STAIRS = card("Bath", BATHROOM), card("Bed", BEDROOM), card("Den"), card("Stairs", STAIRCASE)
ONE_OF_EACH = [BATH, BED, DEN, STAIRS]
ENDLESS = {"limited_materials": False}


def won(bids, material="wood", settings=ENDLESS, **more):
    game = position(len(bids), settings=settings, **more)
    before = getattr(game.view(None), material)
    after = getattr(bid(game, **{material: bids}), material)
    return [after[seat] - before[seat] for seat in range(len(bids))]


def builds(game):
    return {tuple(move) for move in game.decision.options if isinstance(move, Build)}


def test_e1_the_set_up():
    view = hg.new_game(NAME, 4, seed=1).view(None)
    assert (len(view.deck), len(view.display), [len(hand) for hand in view.hands]) == (56, 4, [5] * 4)
    assert view.supplies() == dict.fromkeys(MATERIALS, 10)
    ledger = hg.new_game(NAME, 4, seed=1).ledger()
    assert (
        ledger[ledger.unit == "coins"].rule.tolist() == ["R7"] * 4
    )  # Nobody had any before the first income.


def test_e2_four_players_bid_on_wood():
    assert won([5, 3, 2, 1]) == [4, 3, 2, 1]
    assert won([3, 3, 2, 1]) == [4, 4, 2, 1]


def test_e3_three_players_and_two():
    assert won([4, 2, 1], "marble") == [4, 3, 1]
    assert won([3, 1]) == [4, 1]
    assert won([2, 2]) == [4, 4]


def test_e4_plan_ties_go_clockwise_from_the_starting_player():
    game, pickers = position(starter=1), []
    bid(game, plans=[2, 1, 2, 0])
    while game.decision.topic == "plan":
        pickers.append((game.decision.seat, len(game.decision.options) - 1))
        game.apply(game.decision.options[0])
    assert pickers == [(2, 4), (0, 3), (1, 2)]
    assert [len(hand) for hand in game.view(None).hands] == [6, 6, 6, 5]


def test_e5_coins_not_bid_are_kept():
    view = bid(position(2, coins=[2, 0]), wood=[1, 5], marble=[2, 0], plans=[1, 0])
    assert (view.coins[0], view.coins[1], view.plumbing[0]) == (3, 0, 5)


def test_e6_no_way_upstairs_without_a_bathroom():
    assert builds(site(["rzzs"], ONE_OF_EACH)) == {("Bath", 1), ("Bed", 1), ("Den", 1)}


def test_e7_a_score():
    def floor(*points):
        kinds = (BATHROOM, BEDROOM, points[-1], STAIRCASE)
        return [card("x", kind, points=worth) for kind, worth in zip(kinds, (*points[:3], 2), strict=True)]

    game = site(
        [floor(4, 5, 6, BEDROOM), floor(4, 5, 5, DEN.kind)],
        [card("Library", points=7)],
        settings={"turns": 4},
    )
    game.apply(Build("Library", 3))
    while game.decision:
        pass_the_turn(game)
    assert MANSION.score_parts(game.view(None))[0] == {"Cards": 40, "Bedrooms": 30, "Floors": 30}
    assert (game.result.scores, game.result.winners) == ((100, 0), (0,))


def test_g1_the_plans():
    plans = hg.new_game(NAME).view(0).tables.plans
    assert Counter(one.kind for one in plans) == {"bathroom": 16, "bedroom": 16, "staircase": 14, "room": 34}
    assert all(max(one.cost) <= 8 and 8 <= one.tokens <= 16 and 2 <= one.points <= 15 for one in plans)
    assert all(one.plumbing == max(one.cost) for one in plans if one.kind is BATHROOM)
    plain, dear = (hg.new_game(NAME, 2, 1, {"extra_cost": extra}).view(0).display[0] for extra in (0, 2))
    assert dear.cost == tuple(cost + 2 for cost in plain.cost)


def test_g2_income_is_paid_in_full_unless_coins_are_limited():
    savings = {"coins": [6, 6, 6, 5], "starter": 2}
    assert position(**savings).view(None).coins_out == 43
    limited = position(**savings, settings={"limited_coins": True}).view(None)
    assert list(limited.coins.values()) == [6, 6, 11, 7]


def test_g3_a_short_supply_is_shared_out_a_token_at_a_time():
    assert won([1, 1, 1, 1], settings={}, starter=3) == [3, 2, 2, 3]
    assert won([1, 2, 2, 3], settings={}, wood=[6, 6, 6, 5]) == [0, 2, 1, 4]
    assert bid(position(), wood=[1] * 4).sales[0].lost == 6


def test_g3_no_more_than_30_of_a_material_are_ever_held():
    game = play_randomly(hg.new_game(NAME, 4, seed=3))
    series = game.series()
    assert series[series.measure.isin(MATERIALS)].groupby(["round", "measure"]).value.sum().max() == 30


def test_g4_abstainers_leave_the_low_payouts_unused():
    assert won([2, 0, 1, 0]) == [4, 0, 3, 0]
    assert won([0, 0, 1, 0]) == [0, 0, 4, 0]
    assert won([2, 0, 1, 0], settings={"pay_by_bidders": True}) == [4, 0, 1, 0]


def test_g5_ties_of_three():
    assert won([2, 2, 2, 1]) == [4, 4, 4, 1]
    assert won([2, 1, 1, 1]) == [4, 3, 3, 3]


@pytest.mark.parametrize(("rotate", "order"), [(False, [1, 2, 0]), (True, [2, 0, 1])])
def test_g6_who_builds_first_in_the_second_turn(rotate, order):
    game = position(3, starter=1, settings={"rotate_start": rotate})
    pass_the_turn(game)
    answer(game, None, None, None)
    bid(game)
    builders = []
    while game.decision.topic == "build":
        builders.append(game.decision.seat)
        game.apply(None)
    assert (builders, game.starting_seat) == (order, 1)


def test_r19_g7_untaken_plans_stay_and_the_display_is_refilled():
    game = position(2)
    first, *rest = bid(game, plans=[2, 1]).display
    view = answer(game, first.name, None)
    assert (list(view.display[:3]), len(view.display), len(view.deck)) == (rest, 4, 65)


def test_g8_a_bid_that_finds_no_plan_is_still_spent():
    def prepare(mansion):
        mansion.deck.clear()
        mansion.display, mansion.starter = mansion.display[:1], 0

    game = hg.new_game(NAME, 2, 1, prepare=prepare)
    only = bid(game, plans=[2, 1]).display[0]
    view = answer(game, only.name)
    assert (view.display, view.coins[1], len(view.hands[1]), game.decision.topic) == ((), 4, 5, "build")


def test_r21_g9_any_number_of_builds_that_can_be_paid_for():
    game = site([], [card("A", cost=(3, 0, 1)), card("B", cost=(2, 5, 0)), card("C", cost=(1, 0, 0))])
    view = answer(game, Build("A", 1), Build("B", 1))
    assert (view.tokens(0), view.supply("wood"), builds(game)) == ((0, 0, 4), 25, set())
    with pytest.raises(hg.IllegalMove):
        game.apply(Build("C", 1))


@pytest.mark.parametrize(
    ("floors", "allowed"),
    [
        ([], "Bath1 Bed1 Den1 Stairs1"),  # G16
        (["brs"], "Bath1 Bed1 Den1"),  # R22, R25, R27
        (["brr"], "Bath1 Bed1 Den1 Stairs1"),  # G10
        (["brrs"], "Bath1 Bed1 Den1 Bath2 Bed2 Den2 Stairs2"),  # G12
        (["rrrr"], "Bath1 Stairs1"),  # G11
        (["brrrr"], "Stairs1"),  # R22
        (["brrs", "r"], "Bath2 Bed2 Den2 Stairs2"),  # R26
        (["brrs", "rrs"], "Bath2"),  # G11
        (["brrs", "bbb"], "Stairs2"),  # G11, G16
        (["brrrs", "brrs"], "Bath2 Bed2 Den2"),  # R24
        (["brrs"] * 4, "Bath5 Bed5 Den5 Stairs5"),  # G13
    ],
)
def test_the_building_code(floors, allowed):
    assert {f"{plan}{floor}" for plan, floor in builds(site(floors, ONE_OF_EACH))} == set(allowed.split())


@pytest.mark.parametrize(
    ("floors", "settings", "bedrooms", "bonus"),
    [
        (["bz"], {}, 0, 0),
        (["bzz"], {}, 10, 10),
        (["bzz"], {"stairs_on_top": True}, 10, 0),
        (["bzzs", "zz"], {"stairs_on_top": True}, 60, 10),
        (["bzrs", "bzrs", "bzr"], {}, 30, 60),
        (["bzrs"] * 5, {}, 60, 100),
    ],
)
def test_r32_r33_g10_g13_the_bonuses(floors, settings, bedrooms, bonus):
    parts = MANSION.score_parts(site(floors, settings=settings).view(None))[0]
    assert parts == {"Cards": len("".join(floors)), "Bedrooms": bedrooms, "Floors": bonus}


def test_r30_g15_twenty_turns_and_leftovers_score_nothing():
    game = position(2, wood=[9, 0])
    while game.decision:
        pass_the_turn(game)
    assert (game.round, game.result.scores, game.result.winners, game.standings) == (
        20,
        (0, 0),
        (0, 1),
        (0, 0),
    )


def talks(**more):
    game = position(3, "building", hands=[[BATH, DEN], [STAIRS], [BED]], coins=[2, 3, 0], **more)
    game.apply(Approach(1))
    return game


def test_r28_g14_a_deal_is_done_at_once_and_the_go_goes_on():
    game = talks()
    view = answer(game, offer({"wood": 2, "coins": 1}, {"marble": 1}, give_plans=["Bath"]), "accept")
    assert (view.goods(0), view.goods(1), view.trades) == ((7, 4, 5, 3), (3, 6, 5, 2), 1)
    assert (view.hands[0], view.hands[1], builds(game)) == ([DEN], [STAIRS, BATH], {("Den", 1)})


def test_g14_one_counter_offer_which_may_show_a_plan():
    game = talks()
    answer(game, offer({"wood": 2}, give_plans=["Bath"]), "counter")
    assert game.decision.initial["get_plans"] == ["Bath"]
    game.apply(offer(get_plans=["Bath"], give_plans=["Stairs"]))
    assert (game.decision.seat, game.decision.options) == (0, ("accept", "refuse"))
    assert answer(game, "accept").hands[0] == [DEN, STAIRS]


@pytest.mark.parametrize(
    "terms",
    [
        offer(),
        offer({"wood": 6}),
        offer(give={"coins": 3}),
        offer(get_plans=["Stairs"]),
        offer(give_plans=["Bed"]),
    ],
)
def test_r29_g14_only_what_is_held_and_seen_can_be_traded(terms):
    assert not talks().decision.allows(terms)


def test_g14_two_approaches_in_a_go_and_gifts_are_allowed():
    game = talks()
    view = answer(game, offer(give={"wood": 1}), "refuse", Approach(2), None)
    assert (view.goods(0), view.refused) == ((5, 5, 5, 2), [0, 1, 0])
    assert not [move for move in game.decision.options if isinstance(move, Approach)]


def test_g14_early_trading_comes_between_income_and_bids():
    game = position(2, settings={"early_trading_from": 1})
    answer(game, Approach(1), offer({"coins": 5}, {"wood": 1}), "accept", None, None)
    assert [(one.topic, one.seat, one.most) for one in game.decisions] == [("bid", 0, 10)]


@pytest.mark.parametrize(("settings", "topic"), [({}, "trade"), ({"early_trading": False}, "bid")])
def test_g14_trading_before_the_bids_begins_on_turn_2(settings, topic):
    game = position(2, settings=settings)
    assert game.decision.topic == "bid"
    pass_the_turn(game)
    assert game.decision.topic == topic


def test_r8_r10_bids_are_secret_until_all_are_in():
    games = [position(2), position(2)]
    for game, coins in zip(games, (1, 5), strict=True):
        game.apply({"wood": coins}, 0)
    assert games[0].view(1) == games[1].view(1)
    assert games[0].log(1) == games[1].log(1)


def test_g7_g14_rivals_see_only_plans_that_were_picked_or_offered():
    game = position(3, hands=[[BATH, DEN]])
    picked = bid(game, plans=[1, 0, 0]).display[0]
    game.apply(picked.name)
    assert game.view(2).hands[0] == [picked, Unseen(), Unseen()]
    answer(game, Approach(1), offer(give_plans=["Den"]), "refuse")
    assert game.view(2).hands[0].visible() == [picked, DEN]
    assert ['"plan-Bath"' in hg.show(game.view(seat)) for seat in range(3)] == [True, False, False]
    assert not game.view(0).deck.visible()


def test_a_player_who_can_build_nothing_is_still_asked():
    assert site([], [], settings={"offers": 0}).decision.options == (None,)


def test_a_variant_can_pay_the_top_bid_alone():
    variant = MANSION.variant("winner takes all", payout=lambda mansion, rank, bidders: 6 * (rank == 1))
    assert won([2, 1], game=variant) == [6, 0]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda text: text.replace("Washroom", "Privy"), "2 rows called Privy"),
        (lambda text: text.replace(",bathroom,", ",room,"), "no bathroom"),
        (lambda text: text.replace(",staircase,", ",room,"), "no staircase"),
        (lambda text: "\n".join(text.splitlines()[:20]), "has 19 plans"),
    ],
)
def test_an_unplayable_deck_is_refused(change, complaint, tmp_path):
    (path,) = MANSION.tables.write(tmp_path)
    path.write_text(change(path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(hg.HomegamesError, match=complaint):
        hg.new_game(NAME, data=tmp_path)


@pytest.mark.parametrize(("bot", "width"), [("sensible", 3), ("roomy", 4), ("sprawler", 5)])
def test_bots_build_as_wide_as_they_say(bot, width):
    view = hg.simulate(NAME, [bot] * 2, games=1, seed=1).replay(0).view(None)
    assert [one.frame.width for one in view.houses] == [width] * 2


@pytest.mark.parametrize(
    ("bot", "terms", "reply"),
    [
        ("sensible", offer({"plumbing": 1}, give_plans=["Bath"]), "accept"),
        ("hoarder", offer({"plumbing": 1}, give_plans=["Bath"]), "refuse"),
        ("sensible", offer({"coins": 1}), "refuse"),
        ("sensible", offer({"marble": 3}, {"wood": 1}), "counter"),
    ],
)
def test_bots_judge_a_deal_by_its_worth_to_them(bot, terms, reply):
    game = talks()
    game.apply(terms)
    assert ask_bot(game, MANSION.bots[bot], game.decision) == reply


def test_a_bot_swaps_for_what_it_lacks_but_does_not_pester():
    def first_move(refused):
        hands = [[card("Hall", cost=(7, 1, 1))]]
        game = position(2, "building", hands, wood=[5, 9], marble=[5, 0], refused=refused)
        return ask_bot(game, MANSION.bots["sensible"], game.decision)

    assert (first_move([0, 0]), first_move([0, 1])) == (Approach(1), None)


def test_one_bot_buys_a_spare_bathroom_from_another():
    spa = card("Spa", BATHROOM)

    def prepare(mansion):
        mansion.starter = mansion.first = 0
        mansion.round = mansion.revealed = 15
        mansion.houses[:] = house("rrs"), house(*["brrs"] * 4)
        mansion.coins[0] = 9
        for hand in mansion.hands:
            hand.clear()
        mansion.hands[1].add_openly(BATH)
        mansion.hands[1].add_openly(spa)

    game = hg.new_game(NAME, 2, seed=1, prepare=prepare, stage="building")
    while game.decision.topic != "build" or game.decision.seat == 0:
        game.apply(ask_bot(game, MANSION.bots["sensible"], game.decision))
    view = game.view(None)
    assert (view.floors(0), view.hands[1], view.trades) == (1, [spa], 1)
    assert view.coins[1] == 9 - view.coins[0] > 0


def test_a_bot_sells_a_fifth_bedroom_to_a_rival_who_has_three():
    houses = [house("bzzs", "bzz"), house("bzzs", "bz")]
    game = position(2, hands=[[BED], []], houses=houses, settings={"early_trading_from": 1, "turns": 6})
    while game.decision.topic != "bid":
        game.apply(ask_bot(game, MANSION.bots["sensible"], game.decision))
    view = game.view(None)
    assert (view.hands[1], view.trades) == ([BED], 1)
    assert view.coins[0] > view.coins[1]


def test_a_second_coin_gains_most_when_the_supply_is_short():
    view = position().view(0)
    assert extra_tokens(view, 6)[1] > 2 * extra_tokens(view, 16)[1] > 0


def test_bots_trade_plans_and_tokens_and_a_fourth_floor_is_not_a_given():
    run = hg.simulate(NAME, ["sensible"] * 4, games=12, seed=1, jobs=1)
    games = [run.replay(number) for number in range(12)]
    floors = [game.view(None).floors(seat) for game in games for seat in range(4)]
    assert 0.2 < sum(count >= 4 for count in floors) / len(floors) < 0.8
    traded = [set(ledger[ledger.rule == "R28"].unit) for ledger in (game.ledger() for game in games)]
    assert sum("coins" in units for units in traded) > 6 < sum("wood" in units for units in traded)


def test_g6_a_fixed_starting_player_is_an_edge_that_rotation_removes():
    fixed, rotating = (
        hg.simulate(NAME, ["sensible"] * 4, 40, 3, settings={"rotate_start": rotate}, jobs=1).summary()
        for rotate in (False, True)
    )
    assert fixed["win_share_by_seat"][0] > 0.4 > rotating["win_share_by_seat"][0]
    assert fixed["win_share_by_seat"][3] < 0.15


def test_it_passes_its_checks_under_the_other_rulings():
    settings = {"turns": 8, "early_trading": False, "rotate_start": False}
    report = hg.check(NAME, games=1, players=3, settings=settings, draw_every=20)
    assert report.ok, report
