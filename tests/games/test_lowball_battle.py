"""Lowball Battle's worked examples, rulings, secrets, tables and bots."""

from collections import Counter
from statistics import fmean
from xml.etree import ElementTree

import pytest

import homegames_nb as hg
from homegames_nb.controller.ending import tie_break
from homegames_nb.controller.forms import describe
from homegames_nb.controller.sparing import settled
from homegames_nb.engine import Unseen
from homegames_nb.engine.playing import ask_bot
from homegames_nb.games.lowball_battle import DEFINITION
from homegames_nb.games.lowball_battle.estimates import upgrades
from homegames_nb.tables import TableError
from tests.games.lowball_battle_positions import (
    FINISHER,
    FRAMER,
    MASON,
    NAME,
    PLUMBER,
    job,
    lot,
    position,
    sheet,
)
from tests.games.playthroughs import played
from tests.helpers import answer, play_randomly

BIG = lot(job(), job(MASON))
STOCKED = {2: [FRAMER, FRAMER], 3: [MASON, PLUMBER, PLUMBER]}


def by_seat(accounts):
    return list(accounts.values())


def auction(*bids, **more):
    """Each seat bids on lot A, whose budget is $4000."""
    game = position("bid", BIG, players=len(bids), tables=STOCKED, **more)
    answer(game, *map(sheet, bids))
    return game


def award(game):
    contract = game.view(None).office["A"]
    return contract.builder, contract.earnings


def choice(game, bot="sensible"):
    return ask_bot(game, DEFINITION.bots[bot], game.decision)


def test_e1_the_lowest_bid_wins():
    assert award(auction(2000, 1850, 1900)) == (1, 1850)


def test_e2_respect_breaks_a_tie():
    game = auction(1500, 1500, 1550, respect=[4, 6, 9])
    assert (award(game), game.decision.topic) == ((1, 1500), "recruit")


def test_e3_finishing_a_contract():
    contract = lot(job(crew=3, prices=(400, 600, 1500)), builder=0, earnings=1800)
    game = position("settle", contract, crews=[[FRAMER] * 3, [MASON]])
    before = game.view(None).bag.count(FRAMER)
    battle = answer(game, "finish", "good")
    assert (battle.cash[0], battle.respect[0], battle.crews[0]) == (5250, 2, ())
    assert battle.bag.count(FRAMER) == before + 3
    assert sum(one.amount for one in game.all_transfers() if one.source == 0) == 1550


def test_e4_failing_for_want_of_cash():
    contract = lot(job(crew=3, prices=(600, 900, 1500)), respect=3, builder=1, earnings=1850)
    game = position("settle", contract, crews=[[], [FRAMER] * 3], cash=[5000, 400])
    assert (game.view(1).office["A"].base_cost, game.decision.options) == (1550, ("fail",))
    battle = answer(game, "fail")
    assert (battle.cash[1], battle.respect[1], battle.crews[1]) == (1300, -3, (FRAMER,) * 3)


def test_e5_reveal_fills_the_gaps():
    tables = {3: [MASON] * 3, 5: [FRAMER] * 5}
    battle = position("clean_up", lot(builder=0), lot(), lot(builder=0), lot(builder=1), tables=tables).view(
        None
    )
    assert (len(battle.bag), len(battle.properties)) == (36 - 8 - 6, 30 - 3)
    assert [len(seated) for seated in battle.coffee_shop.values()] == [2, 3, 4, 5]
    assert (battle.coffee_shop[3], battle.office["B"].card.name) == ((MASON,) * 3, "House B")
    assert all(len(one.renovations) == one.card.renovations for one in battle.office.values())
    assert [len(deck.discards) for deck in (battle.properties, battle.renovations)] == [3, 3]
    assert (list(battle.office), battle.starter, battle.round) == (list("ABCD"), 1, 2)


def test_e6_keeping_subcontractors():
    game = position("clean_up", crews=[[FRAMER] * 3 + [MASON] * 2, [PLUMBER]])
    battle = answer(game, [FRAMER, FRAMER, MASON])
    assert (battle.cash[0], battle.crews[0], len(battle.bag)) == (4850, (FRAMER, FRAMER, MASON), 30 + 2)


def test_e7_cash_breaks_a_tie_on_respect():
    result = position("settle", players=3, respect=[11, 11, 9], cash=[200, 900, 8000]).result
    assert (result.winners, result.ending) == ((1,), "respect")


def test_e8_a_property_without_bids_gathers_chits():
    game = hg.new_game(NAME, 2, seed=1)
    first = game.view(None).office["A"]
    later = answer(game, *[sheet(), sheet(), None, None] * 2).office["A"]
    assert (game.round, later.card, later.renovations, later.chits) == (3, first.card, first.renovations, 2)


def test_the_box_and_the_card_lists():
    battle = hg.new_game(NAME, 4, seed=1).view(None)
    box = battle.tables
    assert list(Counter(box.subcontractors).values()) == [5, 6, 7, 8, 10]
    assert Counter(card[1:] for card in box.properties) == {(1, 1): 21, (2, 3): 7, (3, 5): 2}
    assert Counter(card.crew for card in box.renovations) == {1: 29, 2: 31}
    for card in box.renovations:
        assert 100 <= card.permit <= 400 and 700 <= card.basic <= 1500
        assert 1300 <= card.good - card.basic <= 1600 and 3200 <= card.premium - card.basic <= 3800
    assert (by_seat(battle.cash), by_seat(battle.respect)) == ([5000] * 4, [0] * 4)
    cheapest = sorted(card.permit + 250 * card.crew + card.basic for card in box.renovations)
    assert sum(cheapest[:3]) + sum(upgrades(box.renovations)[:5]) > 5000


@pytest.mark.parametrize(("multiple", "budget"), [(2, 4000), (1.33, 2650)])
def test_bids_run_in_fifties_from_nothing_to_the_budget(multiple, budget):
    decision = position("bid", BIG, settings={"budget_multiple": multiple}).decision
    assert all(decision.allows(sheet(bid)) for bid in (None, 0, 50, budget))
    assert not any(decision.allows(sheet(bid)) for bid in (-50, 75, budget + 50))


def test_tied_builders_bid_lower_until_it_is_settled():
    game = auction(1500, 1500, 1500, 1500, respect=[2, 2, 2, 1])
    assert [(one.seat, one.topic) for one in game.decisions] == [(seat, "rebid") for seat in range(3)]
    assert not game.decision.allows(1500) and not game.decision.allows(None)
    answer(game, 1450, 1400, 1400)
    assert [one.seat for one in game.decisions] == [1, 2]
    answer(game, 1350, 1200)
    assert award(game) == (2, 1200)


@pytest.mark.parametrize(("tie", "paid"), [(1500, 1350), (100, 0)])
def test_builders_who_only_confirm_their_rebids_do_not_tie_again(tie, paid):
    game = auction(tie, tie, tie)
    answer(game, *[decision.initial for decision in game.decisions])
    assert award(game) == (0, paid)


def test_a_tie_at_nothing_goes_by_player_order():
    game = position("clean_up", players=3)
    answer(game, sheet(), sheet(0), sheet(0))
    assert game.view(None).order == [1, 2, 0]
    assert award(game) == (2, 0)


def test_other_ways_to_break_a_tie():
    assert award(auction(900, 900, respect=[4, 6], settings={"ties_to": "least_respect"})) == (0, 900)
    assert auction(900, 900, respect=[4, 6], settings={"ties_to": "rebid"}).decision.topic == "rebid"


@pytest.mark.parametrize(("bids", "paid"), [((2000, 1850, 1900), 1900), ((None, 0), 4000)])
def test_earnings_may_be_the_second_bid(bids, paid):
    assert award(auction(*bids, settings={"earnings": "second_bid"})) == (1, paid)


def test_recruiting_is_one_free_pass_and_empties_the_table():
    game = position("recruit", players=3, tables=STOCKED)
    answer(game, 3)
    assert game.decision.options == (2, None)
    battle = answer(game, None, 2)
    assert battle.crews == [(MASON, PLUMBER, PLUMBER), (), (FRAMER, FRAMER)]
    assert (by_seat(battle.cash), game.decision.topic) == ([5000] * 3, "keep")


def test_a_subcontractor_does_one_job_of_their_own_trade():
    game = position("settle", lot(builder=0), lot(builder=0), crews=[[FRAMER, MASON]])
    answer(game, "B", "finish", "basic")
    assert (game.decision.about, game.decision.options) == ("A", ("fail",))


def test_temps_stand_in_at_their_own_wage():
    contract = lot(job(crew=2), builder=0)
    game = position("settle", contract, crews=[[FRAMER, MASON]], settings={"temps": True})
    battle = answer(game, "finish", "basic")
    assert (battle.cash[0], battle.crews[0]) == (5000 - 200 - 550 - 250 - 1000, (MASON,))


@pytest.mark.parametrize(("may_fail", "options"), [(True, ("finish", "fail")), (False, ("finish",))])
def test_failing_on_purpose(may_fail, options):
    game = position("settle", lot(builder=0), crews=[[FRAMER]], settings={"may_fail": may_fail})
    assert game.decision.options == options


@pytest.mark.parametrize("at_once", [True, False])
def test_a_failure_can_fund_the_next_contract(at_once):
    lots = lot(builder=0, earnings=2000), lot(job(MASON), builder=0, earnings=2000)
    game = position("settle", *lots, crews=[[FRAMER]], cash=[0], settings={"paid_at_once": at_once})
    assert choice(game) == "B"
    answer(game, "B", "fail")
    assert game.decision.allows("finish") == at_once
    assert answer(game, "fail").cash[0] == 2000


@pytest.mark.parametrize(
    ("answers", "respect"), [(("finish", "premium", "good"), 3 + 2 + 3), (("fail",), -3)]
)
def test_chits_and_bonuses_count_only_for_finishing(answers, respect):
    game = position("settle", lot(job(), job(), builder=0, chits=2), crews=[[FRAMER] * 2])
    assert answer(game, *answers).respect[0] == respect


def test_materials_are_paid_before_the_earnings_and_leave_enough_for_the_rest():
    game = position("settle", lot(job(), job(), builder=0, earnings=4000), crews=[[FRAMER] * 2], cash=[3000])
    answer(game, "finish")
    assert game.decision.options == ("basic", "good")
    answer(game, "good")
    assert game.decision.options == ("basic",)


def test_the_price_of_better_materials_can_be_scaled():
    usual, dear = (
        hg.new_game(NAME, 2, seed=1, settings={"upgrade_percent": percent}).view(0).office["A"]
        for percent in (100, 200)
    )
    assert dear.base_cost == usual.base_cost
    assert upgrades(dear.renovations) == [2 * price for price in upgrades(usual.renovations)]


def test_holdover_needs_cash_in_hand():
    assert position("clean_up", crews=[[FRAMER] * 4], cash=[100]).decision.most == 2
    assert position("clean_up", crews=[[FRAMER] * 4], cash=[0], settings={"holdover": 0}).decision.most == 4


@pytest.mark.parametrize(("first", "guests"), [("largest", [0, 0, 1, 5]), ("smallest", [2, 3, 1, 0])])
def test_a_short_bag_fills_the_tables_in_order_and_decks_are_reshuffled(first, guests):
    def prepare(battle):
        battle.crews[0], battle.bag = tuple(battle.bag[6:]), battle.bag[:6]
        battle.properties.discards += battle.properties.deal(29)

    battle = hg.new_game(NAME, 2, seed=1, settings={"filled_first": first}, prepare=prepare).view(None)
    assert [len(seated) for seated in battle.coffee_shop.values()] == guests
    assert (len(battle.office), len(battle.properties)) == (4, 26)


@pytest.mark.parametrize(("edition", "workers"), [("as written", 0), ("repaired", 1)])
def test_the_repair_starts_the_last_builder_with_a_subcontractor_and_only_once(edition, workers):
    game = hg.new_game(NAME, 3, seed=1, settings=DEFINITION.editions[edition])
    battle = game.view(None)
    assert [len(battle.crews[seat]) for seat in battle.order] == [0, 0, workers]
    assert len(battle.bag) == 36 - 14 - workers
    lines = play_randomly(game).log()
    assert sum("recruits last" in line and "[G19]" in line for line in lines) == workers


def test_everyone_settles_before_the_win_check():
    lots = lot(builder=0), lot(builder=1)
    game = position("settle", *lots, crews=[[FRAMER, MASON], [FRAMER]], respect=[9, 8])
    battle = answer(game, "finish", "basic", "finish", "premium")
    assert (game.result.winners, battle.crews[0]) == ((1,), (MASON,))


def test_the_last_round_can_end_in_a_shared_win():
    result = position("settle", settings={"round_cap": 1}).result
    assert (result.winners, result.capped) == ((0, 1), True)


def test_who_cannot_see_what():
    games = [position("bid", BIG, crews=[[], [MASON]], cash=[5000, 1250], respect=[0, 3]) for _ in range(2)]
    for game, bid in zip(games, (700, 3300), strict=True):
        game.apply(sheet(bid), seat=1)
    game, view = games[0], games[0].view(0)
    assert (view, game.log(0)) == (games[1].view(0), games[1].log(0))
    assert (by_seat(view.cash), by_seat(game.view("public").cash)) == ([5000, None], [None, None])
    assert (view.respect[1], view.crews[1]) == (3, (MASON,))
    assert all(isinstance(card, Unseen) for card in (*view.properties, *view.renovations))
    assert view.draw != game.view(None).draw
    assert "$1,250" in hg.show(game.view(1)) and "$1,250" not in hg.show(view)
    assert set(game.series(seat=0).query("measure == 'cash'").holder) == {0}
    assert view.imagine().view(None).cash[1] == 1250


def test_a_variant_replaces_a_rule():
    harsh = DEFINITION.variant("harsh", respect_lost=lambda battle, contract: 7)
    assert answer(position("settle", lot(builder=0), game=harsh), "fail").respect[0] == -7


def next_lowest(battle, contract, bids):
    return bids[1] if len(bids) > 1 else contract.budget


def least_respected(battle, tied):
    return [seat for seat in tied if battle.respect[seat] == min(battle.respect[rival] for rival in tied)]


@pytest.mark.parametrize(
    ("house_rule", "settings"),
    [
        ({"earnings": next_lowest}, {"earnings": "second_bid"}),
        ({"client_budget": lambda battle, cost: 3 * cost}, {"budget_multiple": 3}),
        ({"failure_pay": lambda battle, earnings: earnings * 4 // 5 // 50 * 50}, {"failure_percent": 80}),
        ({"favoured": least_respected}, {"ties_to": "least_respect"}),
    ],
)
def test_a_hand_written_house_rule_gives_the_very_same_games_as_its_setting(house_rule, settings):
    variant, changed = DEFINITION.variant("by hand", **house_rule), False
    tables = ["sensible"] * 4, ["honest", "cowboy", "profiteer", "lowballer"], ["hoarder", "lean", "sensible"]
    for seed, bots in enumerate(tables * 3):
        by_rule, by_setting = played(variant, bots, seed), played(DEFINITION, bots, seed, settings)
        assert (by_rule.answers, by_rule.all_transfers()) == (by_setting.answers, by_setting.all_transfers())
        changed |= by_rule.log() != played(DEFINITION, bots, seed).log()
    assert changed


def test_sensible_bids_by_what_a_house_rule_pays():
    def bid(**house_rule):
        game = DEFINITION.variant("house", **house_rule)
        return choice(position("bid", BIG, crews=[[FRAMER, MASON]] * 2, game=game))["A"]

    halfway = bid(
        earnings=lambda battle, contract, bids: (bids[0] + next_lowest(battle, contract, bids)) // 2
    )
    assert bid(earnings=next_lowest) < halfway < bid()
    assert bid(earnings=lambda battle, contract, bids: bids[0] + 500) < bid()
    assert bid(respect_won=lambda battle, contract: 1) > bid()
    assert bid(legal_bids=lambda battle, seat, contract: range(3000, 4001, 500)) == 3000


def test_sensible_buys_the_materials_that_a_house_rule_rewards():
    variant = DEFINITION.variant("luxury", material_bonus=lambda battle, job, grade: 5 * (grade == "premium"))
    game = position("settle", lot(builder=0), crews=[[FRAMER]], game=variant)
    answer(game, "finish")
    assert (choice(game), game.decision.label("premium").detail) == ("premium", "$2,050, +5 Respect")
    assert answer(game, "premium").respect[0] == 1 + 5


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("properties", lambda lines: lines[:3], "at least 4 cards"),
        ("properties", lambda lines: [*lines, "Palace,4,7"], "column renovations"),
        ("renovations", lambda lines: lines[:10], "at least 10 cards"),
        ("renovations", lambda lines: [*lines, "Moat,mason,1,125,400,500,600"], "column permit"),
        ("renovations", lambda lines: [*lines, "Moat,mason,1,100,400,300,600"], "Moat must not fall"),
        ("subcontractors", lambda lines: lines[:-1], "0 of the trade framer"),
    ],
)
def test_unplayable_tables_are_refused(file, change, message, tmp_path):
    DEFINITION.tables.write(tmp_path)
    path = tmp_path / f"{file}.csv"
    path.write_text("\n".join(change(path.read_text(encoding="utf-8-sig").splitlines())), encoding="utf-8")
    with pytest.raises(TableError, match=message):
        hg.new_game(NAME, data=tmp_path)


def test_sensible_asks_more_without_rivals_and_nothing_only_to_beat_one_to_the_win():
    def bid(rival, **more):
        return choice(position("bid", BIG, crews=[[FRAMER, MASON], rival], **more))["A"]

    able = [FRAMER, MASON]
    assert bid([], respect=[7]) > 2000
    assert bid([]) > bid(able) > bid(able, respect=[7]) > bid(able, respect=[7, 7]) == 0


def test_sensible_finishes_a_job_that_wins_the_game_at_any_loss():
    dear = lot(job(prices=(3000, 4000, 5000)), builder=0)
    games = [position("settle", dear, crews=[[FRAMER]], respect=[respect]) for respect in (0, 9)]
    assert list(map(choice, games)) == ["fail", "finish"]


def test_sensible_recruits_for_a_leftover_and_keeps_a_crew_within_its_means():
    leftover = lot(job(crew=2), chits=3)
    assert choice(position("recruit", leftover, *[lot(job(FINISHER))] * 3, tables=STOCKED)) == 2
    assert choice(position("clean_up", crews=[[FRAMER] * 3 + [MASON]], cash=[400])) == (FRAMER, MASON)


def test_the_race_is_long_and_most_work_is_fought_over_and_paid_for():
    run = hg.simulate(NAME, ["sensible"] * 4, games=40, seed=1, jobs=1)
    ends = [run.replay(number).view(None) for number in range(40)]
    games = [end.reports for end in ends]
    done = [report for reports in games for report in reports if report.finished]
    assert run.results.rounds.median() >= 5
    assert fmean(cash for end in ends for cash in end.cash.values()) < 5000
    assert fmean(len(report.bids) > 1 for report in done) > 0.75
    assert fmean(report.earnings < report.base_cost for report in done) > 0.5
    assert fmean(any(report.earnings == 0 for report in reports) for reports in games) < 0.25


@pytest.mark.parametrize("bot", ["profiteer", "lowballer", "lean"])
def test_it_loses_to_bid_by_the_book_or_far_below_it_or_to_keep_nobody(bot):
    run = hg.simulate(NAME, [bot] + ["sensible"] * 3, games=32, seed=2, jobs=1)
    assert run.summary()["win_share_by_bot"][bot] < 0.1


def test_sensible_recruits_what_it_needs_and_else_what_a_rival_needs():
    assert choice(position("recruit", lot(builder=0), tables=STOCKED)) == 2
    assert choice(position("recruit", lot(builder=1), tables=STOCKED)) == 2
    assert choice(position("recruit", *[lot(job(FINISHER))] * 4, tables=STOCKED)) == 3


@pytest.mark.parametrize(("respect", "grade"), [(0, "basic"), (7, "premium")])
def test_sensible_splashes_out_only_to_win(respect, grade):
    game = position(
        "settle", lot(job(prices=(550, 1950, 3950)), builder=0), crews=[[FRAMER]], respect=[respect]
    )
    answer(game, "finish")
    assert choice(game) == grade


def test_the_other_bots_differ_as_described():
    settling = position("settle", lot(builder=0, earnings=2000), crews=[[FRAMER]])
    assert [choice(settling, bot) for bot in ("honest", "cowboy")] == ["finish", "fail"]
    keeping = position("clean_up", crews=[[FRAMER] * 5])
    assert [len(choice(keeping, bot)) for bot in ("lean", "sensible", "hoarder")] == [0, 4, 5]
    bidding = position("bid", BIG, crews=[[FRAMER, MASON]] * 2)
    low, usual, high = (choice(bidding, bot)["A"] for bot in ("lowballer", "sensible", "profiteer"))
    assert usual < choice(bidding, "predictable")["A"]
    assert low < usual < high == bidding.formula("equilibrium_bid").value


def test_the_bid_sheet_starts_with_no_bids_and_each_box_at_the_cost():
    fields = describe(position("bid", BIG).decision)["fields"]
    assert [(field["skipped"], field["initial"]) for field in fields] == [(True, 2000), *[(True, 1000)] * 3]


def test_a_tie_for_the_game_is_explained():
    game = position("settle", respect=[11, 11], cash=[200, 900])
    assert tie_break(game) == "Player 2 and Player 1 are level on Respect, so the tie is broken by cash."


@pytest.mark.parametrize(
    ("bid", "respect", "ties_to", "words"),
    [
        (900, [4, 6], "most_respect", "Player 2 wins the tie with more Respect, and"),
        (900, [4, 6], "least_respect", "Player 1 wins the tie with less Respect, and"),
        (0, [4, 4], "most_respect", "Player 1 wins the tie by player order, and"),
    ],
)
def test_the_log_says_what_broke_a_tied_bid(bid, respect, ties_to, words):
    assert words in str(auction(bid, bid, respect=respect, settings={"ties_to": ties_to}).log())


def test_the_board_shows_each_score_exactly():
    board = ElementTree.fromstring(hg.show(position("bid", respect=[-15, 7])))
    assert {"−15", "7"} <= set(board.itertext()) and "−16" not in board.itertext()


@pytest.mark.parametrize(
    ("crew", "cash", "spared"), [([MASON], 5000, ["fail"]), ([FRAMER], 0, []), ([FRAMER], 5000, [])]
)
def test_only_a_builder_who_plainly_lacks_the_crew_is_not_asked(crew, cash, spared):
    game = position("settle", lot(builder=0), crews=[crew], cash=[cash])
    assert settled(game, game.decision, alone=False) == spared
    assert bool(game.decision.label(game.decision.options[-1]).warning) == game.decision.allows("finish")
    game.apply("fail")
    assert ("for want of 1 framer" in str(game.log())) == bool(spared)


@pytest.mark.parametrize(("tie", "spared"), [(50, [0]), (100, [])])
def test_a_rebid_with_one_amount_left_is_not_asked_for(tie, spared):
    game = auction(tie, tie)
    assert settled(game, game.decision, alone=False) == spared


def test_passing_up_the_table_that_one_needs_takes_a_second_click():
    needy, idle = (position("recruit", lot(builder=seat), tables=STOCKED).decision for seat in (0, 1))
    assert "Table 2 has all" in needy.label(None).warning and not idle.label(None).warning


def test_the_formula_behind_a_rebid_is_about_the_tied_lot():
    game = position("bid", lot(), BIG)
    answer(game, *[sheet() | {"B": 1500}] * 2)
    values = {quantity.name: quantity.value for quantity in game.formula("respect_price", 0).quantities}
    assert (values["b"], values["c"]) == (1500, 2000)


@pytest.mark.parametrize(
    ("kept", "words"),
    [
        (0, "lets 2 subcontractors go."),
        (1, "keeps 1 of 2 subcontractors for $50."),
        (2, "keeps 2 subcontractors for"),
    ],
)
def test_the_log_says_who_is_kept(kept, words):
    game = position("clean_up", crews=[[FRAMER] * 2])
    game.apply([FRAMER] * kept)
    assert words in str(game.log())
