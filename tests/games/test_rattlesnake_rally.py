"""Rattlesnake Rally's worked examples, rulings, secrets, tables and bots."""

import pickle
from collections import Counter

import cloudpickle
import pandas as pd
import pytest

import homegames_nb as hg
from homegames_nb.controller.forms import describe
from homegames_nb.engine import Unseen
from homegames_nb.games.rattlesnake_rally import DEFINITION
from homegames_nb.tables import TableError
from tests.games.playthroughs import played
from tests.games.rattlesnake_rally_positions import (
    BRAKES,
    ENGINE,
    HIDDEN,
    NAME,
    NITROS,
    SHOCKS,
    SHOWN,
    TIRES,
    card,
    offer,
    position,
    repairs,
)
from tests.helpers import answer, play_randomly

FORK = card(engine=(2, 4), tires=(4, 3), shocks=(1, 1))
FLAT = [card(name, engine=(2, 0), tires=(3, 0)) for name in "ABC"]


def by_seat(accounts):
    return list(accounts.values())


def drive(game, *branches):
    """Each branch is a part for each seat, who commits one card."""
    return answer(game, *[(part, 1) for branch in branches for part in branch])


def test_e1_alone_on_a_route():
    rally = drive(position([[TIRES], [ENGINE]], [FORK]), [TIRES, ENGINE])
    assert (rally.flags[0], rally.buggies[0], rally.times[0]) == (3, [], 4)
    assert TIRES in rally.supplier.discards


def test_e2_the_most_cards_win_and_all_are_spent():
    rally = answer(position([[ENGINE] * 3, [ENGINE] * 2], [FORK]), (ENGINE, 3), (ENGINE, 2))
    assert (by_seat(rally.flags), rally.times) == ([4, 0], [2, 2])
    assert (rally.supplier.discards, rally.buggies) == ([ENGINE] * 5, [[], []])


@pytest.mark.parametrize(("part", "each"), [(TIRES, 1), (SHOCKS, 0)])
def test_e3_a_tie_rounds_down(part, each):
    rally = answer(position([[part] * 2] * 2, [FORK]), (part, 2), (part, 2))
    assert (by_seat(rally.flags), rally.flags_lost) == ([each, each], 1)


def test_e4_the_lowest_total_time_takes_the_bonus():
    times = [(2, 4, 3), (5, 1, 3), (3, 4, 6)]
    leg = [card(str(a), engine=(a, 0), tires=(b, 0), shocks=(c, 0)) for a, b, c in times]
    rally = drive(position([[ENGINE] * 3, [TIRES] * 3, [SHOCKS] * 3], leg), *[[ENGINE, TIRES, SHOCKS]] * 3)
    assert (rally.last_times, by_seat(rally.cash), rally.times) == ((10, 9, 12), [10, 15, 10], [0, 0, 0])


def test_e5_three_cards_from_the_shack():
    game = repairs()
    rally = answer(game, None, 3)
    assert (by_seat(rally.cash), sorted(rally.buggies[1])) == ([10, 4], sorted(HIDDEN))
    assert game.all_transfers()[-1][2:5] == (1, "bank", 6)


def test_e6_a_deal_pays_the_mechanic():
    rally = answer(repairs(), offer(price=7), "accept")
    assert (by_seat(rally.cash), tuple(rally.buggies[1])) == ([17, 3], SHOWN)
    assert rally.customer == 0


def test_e7_the_leg_is_finished_after_someone_reaches_twenty():
    leg = [card(str(n), engine=(1, a), tires=(2, b)) for n, (a, b) in enumerate([(2, 0), (0, 3), (0, 3)])]
    game = position([[ENGINE] * 3, [TIRES] * 3], leg, flags=[18, 16])
    assert drive(game, [ENGINE, TIRES]).flags[0] == 20 and game.result is None
    rally = drive(game, [ENGINE, TIRES], [ENGINE, TIRES])
    assert (game.result.winners, game.result.scores, game.result.ending) == ((1,), (20, 22), "flags")
    assert rally.cash[0] == 15


def test_e8_the_set_up():
    game = hg.new_game(NAME, 4, seed=1)
    dealt = game.view(None)
    assert (sum(map(len, dealt.buggies)), len(dealt.supplier), len(dealt.leg)) == (60, 60, 3)
    kept = play_randomly(game, 4).view(None)
    assert ([len(buggy) for buggy in kept.buggies], len(kept.supplier)) == ([10] * 4, 80)
    assert (sum(kept.cash.values()), game.decision.topic, kept.leg) == (40, "route", dealt.leg)


def test_g4_the_track_deck_is_as_described():
    track = hg.new_game(NAME).view(None).tables.track
    assert Counter(len(one.routes) for one in track) == {3: 16, 4: 8}
    assert all(4 <= sum(route.flags for route in one.routes) <= 7 for one in track)
    assert sum(min(one.routes, key=lambda route: route.time).flags == 0 for one in track) == 16
    assert set(Counter(route.part for one in track for route in one.routes).values()) == {16}
    plain, richer = (hg.new_game(NAME, seed=1, settings={"extra_flags": n}).view(0).leg[0] for n in (0, 2))
    assert [route.flags + 2 for route in plain.routes] == [route.flags for route in richer.routes]


def test_g6_only_a_driver_with_no_usable_part_pushes():
    game = position([[NITROS], [ENGINE]], [FORK])
    assert [one.options for one in game.decisions] == [(None,), ((ENGINE, 1),)]
    rally = answer(game, None, (ENGINE, 1))
    assert (rally.times, rally.pushes, rally.buggies[0]) == ([6, 2], [1, 0], [NITROS])
    assert position([[ENGINE], []], [FORK], settings={"may_push": True}).decision.allows(None)


def test_g7_only_the_leaders_share():
    rally = answer(position([[ENGINE] * 2] * 3, [FORK]), (ENGINE, 2), (ENGINE, 1), (ENGINE, 2))
    assert by_seat(rally.flags) == [2, 0, 2]


def test_g8_a_tie_on_time_splits_the_bonus_and_r23_lays_the_next_leg():
    game = position([[ENGINE] * 3] * 2, FLAT)
    rally = drive(game, *[[ENGINE, ENGINE]] * 3)
    assert (by_seat(rally.cash), rally.track.discards, game.decision.topic) == ([12, 12], FLAT, "offer")
    assert len(set(rally.leg) - set(FLAT)) == 3


def test_g9_the_mechanic_takes_the_shown_cards_or_picks_from_the_shack():
    def own_turn(**settings):
        game = repairs(
            settings=settings, more=lambda rally: rally.supplier.stack(*SHOWN, *HIDDEN, *SHOWN, *HIDDEN)
        )
        answer(game, None, 0)
        return game

    for game, answers, parts, cash in [
        (own_turn(), ["shown"], list(SHOWN), 10),
        (own_turn(), ["shack", [NITROS]], [NITROS], 8),
        (own_turn(mechanic_price=1), ["shown", [0, 4]], [BRAKES, TIRES], 8),
    ]:
        rally = answer(game, *answers)
        assert (rally.buggies[0], rally.cash[0]) == (parts, cash)


def test_g10_customers_go_round_to_the_right_and_so_does_the_shack():
    game, served = repairs([()] * 4), []
    while game.decision.topic == "offer":
        served.append(game.decision.seat)
        answer(game, None, 0)
    rally = answer(game, "shown")
    assert (served, rally.mechanic, len(rally.supplier.discards)) == ([3, 2, 1], 3, 4 * 8 - 5)


def test_g3_a_short_supplier_shows_what_there_is():
    def run_down(rally):
        rally.supplier[:], rally.supplier.discards = [ENGINE] * 2, [TIRES] * 4

    rally = repairs(more=run_down).view(None)
    assert (rally.shown, rally.shack) == ((ENGINE, ENGINE, TIRES, TIRES, TIRES), [TIRES])


def test_g11_one_counter_offer_and_g12_a_trade():
    game = repairs([(), [SHOCKS] * 3])
    for wrong in (offer(price=11), offer(cards=()), offer(trade=[SHOCKS] * 3), offer(trade=[TIRES])):
        assert not game.decision.allows(wrong)
    answer(game, offer([1, 2], 1, [SHOCKS]), "counter")
    assert not game.decision.allows(offer(trade=[SHOCKS] * 2))
    answer(game, offer([1], 3, [SHOCKS]))
    assert game.decision.options == ("accept", "refuse")
    assert game.decision.label(game.decision.options[0]).detail == "you get Engine, and give $3 and Shocks"
    assert answer(game.fork(), "refuse").cash[1] == 10
    rally = answer(game, "accept")
    assert (by_seat(rally.cash), rally.buggies) == ([13, 7], [[SHOCKS], [SHOCKS, SHOCKS, ENGINE]])


def test_g11_without_counter_offers_and_g13_no_credit_at_the_shack():
    game = repairs(settings={"counter_offers": False}, cash=[10, 5])
    game.apply(offer())
    assert game.decision.options == ("accept", "refuse")
    game.apply("refuse")
    assert game.decision.options == (0, 1, 2)


@pytest.mark.parametrize(
    ("cash", "parts", "winners"),
    [
        ([10, 16], [ENGINE, TIRES], (1,)),
        ([10, 15], [ENGINE, TIRES], (0,)),
        ([10, 10], [TIRES, TIRES], (0, 1)),
    ],
)
def test_g16_ties_go_to_cash_then_time(cash, parts, winners):
    game = position([[part] * 3 for part in parts], FLAT, flags=[20, 20], cash=cash)
    drive(game, *[parts] * 3)
    assert game.result.winners == winners


def test_g17_the_game_is_stopped():
    game = play_randomly(hg.new_game(NAME, 4, seed=1, settings={"round_cap": 1}))
    assert (game.result.capped, game.round) == (True, 1)


def test_who_cannot_see_what():
    game = repairs([[ENGINE], [TIRES], [BRAKES, NITROS]])
    mechanic, onlooker, customer = (game.view(seat) for seat in range(3))
    assert sorted(mechanic.shack) == sorted(HIDDEN)
    assert customer.shack == onlooker.shack == [Unseen()] * 3
    assert customer.shown == onlooker.shown == SHOWN
    assert [buggy.visible() for buggy in onlooker.buggies] == [[], [TIRES], []]
    assert not mechanic.supplier.visible() and not mechanic.track.visible()

    answer(game, offer(trade=[BRAKES]), "refuse", 3)
    assert sorted(game.view(0).buggies[2].visible()) == sorted([BRAKES, *HIDDEN])
    assert game.view(1).buggies[2] == [BRAKES] + [Unseen()] * 4
    assert ["Shocks" in str(game.log(seat)).split("is shown")[1] for seat in range(3)] == [True, False, True]


def test_a_sealed_pick_shows_nothing_until_all_have_picked():
    game = position([[ENGINE, TIRES], [ENGINE]], [FORK])
    before = game.view(1), game.log(1)
    game.apply((TIRES, 1), seat=0)
    assert (game.view(1), game.log(1)) == before


def test_a_variant_replaces_a_rule():
    shared = DEFINITION.variant(
        "everyone_scores", flags_won=lambda rally, route, committed: dict.fromkeys(committed, route.flags)
    )
    rally = answer(position([[ENGINE] * 2] * 2, [FORK], game=shared), (ENGINE, 2), (ENGINE, 1))
    assert by_seat(rally.flags) == [4, 4]


@pytest.mark.parametrize(
    ("table", "rows", "complaint"),
    [
        ("track", "card,part,time,flags\nA,engine,1,1\nA,tires,2,1", "at least 3 cards"),
        ("track", "card,part,time,flags\nA,engine,1,1", "A needs 2 to 4 routes"),
        ("track", "card,part,time,flags\nA,engine,1,1\nA,engine,2,1", "A has 2 routes for engine"),
        ("track", "card,part,time,flags\nA,engine,1,0", "no flags"),
        ("parts", "part,copies\nengine,20", "It needs 90"),
    ],
)
def test_unplayable_tables_are_refused(tmp_path, table, rows, complaint):
    (tmp_path / f"{table}.csv").write_text(rows, encoding="utf-8")
    with pytest.raises(TableError, match=complaint):
        hg.new_game(NAME, data=tmp_path)


def test_an_offer_form_says_who_gets_what():
    game = repairs()
    form = describe(game.decision)
    assert (form["terms"]["gets"], form["terms"]["gives"], form["pass"]) == (
        ["cards"],
        ["price", "trade"],
        "Make no offer",
    )
    assert pickle.loads(cloudpickle.dumps(game.decision.topic)).terms == game.decision.topic.terms
    answer(game, offer([1, 2], 3), "counter")
    form = describe(game.decision)
    assert form["terms"]["gives"] == ["cards"]
    assert [field["initial"] for field in form["fields"]] == [[1, 2], 3, []]


def reply_of(bot, game):
    return DEFINITION.bots[bot](game.view(game.decision.seat), game.decision)


@pytest.mark.parametrize(
    ("bot", "price", "cash", "reply"),
    [
        ("sensible", 10, 10, "accept"),
        ("sensible", 1, 10, "counter"),
        ("sensible", 0, 0, "refuse"),
        ("miser", 10, 10, "refuse"),
    ],
)
def test_a_mechanic_judges_an_offer_by_its_worth(bot, price, cash, reply):
    game = repairs([[ENGINE] * 4] * 4, cash=[10, 10, 10, cash])
    game.apply(offer(price=price))
    assert reply_of(bot, game) == reply


@pytest.mark.parametrize(("place", "reply"), [(1, "accept"), (0, "refuse")])
def test_a_customer_pays_more_for_a_part_that_the_next_leg_needs(place, reply):
    leg = [card(name, engine=(2, 4), shocks=(1, 0)) for name in "ABC"]
    game = repairs(leg=leg, cash=[10, 4])
    answer(game, offer(), "counter", offer([place], 4))
    assert SHOWN[place] == (ENGINE if reply == "accept" else BRAKES)
    assert reply_of("sensible", game) == reply


def test_the_speedster_takes_the_fast_route_and_the_flagger_the_rich_one():
    game = position([[ENGINE, TIRES] * 2] * 2, [card(engine=(1, 0), tires=(4, 4))])
    assert [reply_of(bot, game).part for bot in ("speedster", "flagger")] == [ENGINE, TIRES]


@pytest.mark.slow
def test_the_standings_pick_the_winner_better_than_flags_alone():
    run, hits = hg.simulate(NAME, ["sensible"] * 4, games=200, seed=1), Counter()
    for game in map(run.replay, range(200)):
        middle = game.at(game.step // 2)
        for name, values in {
            "standings": middle.standings,
            "flags": by_seat(middle.view(None).flags),
        }.items():
            hits[name] += values.index(max(values)) in game.result.winners
    assert hits["standings"] > max(hits["flags"], 80)  # A blind guess gets 50.


def thirty_for_the_fastest(rally, times):
    return {seat: 30 // times.count(time) for seat, time in enumerate(times) if time == min(times)}


@pytest.mark.parametrize(
    ("settings", "rule", "house_rule"),
    [
        ({"push_penalty": 0}, "push_time", lambda rally, card: max(route.time for route in card.routes)),
        ({"time_bonus": 30}, "time_bonus", thirty_for_the_fastest),
        ({"shack_price": 5}, "shack_price", lambda rally, seat: 5),
    ],
)
def test_a_house_rule_that_equals_a_setting_gives_the_same_game(settings, rule, house_rule):
    bots, variant = list(DEFINITION.bots), DEFINITION.variant("equal", **{rule: house_rule})
    scarce = {"may_push": True, "starting_parts": 3}
    by_rule = played(variant, bots, 1, scarce)
    by_setting = played(DEFINITION, bots, 1, scarce | settings)
    assert (by_rule.answers, by_rule.log()) == (by_setting.answers, by_setting.log())
    assert by_rule.log() != played(DEFINITION, bots, 1, scarce).log()


def test_sensible_commits_as_many_parts_as_the_rule_for_flags_makes_worthwhile():
    def parts_a_route(definition):
        """In the early legs, while a part is still worth keeping."""
        events = played(definition, ["sensible"] * 4, 1).events()
        return events.query("kind == 'Drove' and round <= 2")["count"].mean()

    everyone_scores = DEFINITION.variant(
        "everyone_scores", flags_won=lambda rally, route, committed: dict.fromkeys(committed, route.flags)
    )
    flag_a_part = DEFINITION.variant("flag_a_part", flags_won=lambda rally, route, committed: dict(committed))
    assert 1 == parts_a_route(everyone_scores) < parts_a_route(DEFINITION) < parts_a_route(flag_a_part)


REPAIRED = DEFINITION.editions["repaired"]


def test_g18_drivers_are_paid_for_waiting_to_be_mechanic():
    game = hg.new_game(NAME, 4, seed=1, settings=REPAIRED)
    rally = game.view(None)
    assert [rally.cash[seat] for seat in (rally.mechanic, *rally.customers())] == [10, 15, 20, 25]
    assert sum(line.endswith("more. [G18]") for line in game.log()) == 3
    assert by_seat(hg.new_game(NAME, 4, seed=1).view(None).cash) == [10] * 4


@pytest.mark.slow
def test_the_repair_closes_the_gap_between_the_first_mechanic_and_the_last():
    def gap(settings):
        run = hg.simulate(NAME, ["sensible"] * 4, games=100, seed=1, settings=settings, jobs=1)
        first, last, *_ = run.summary()["win_share_by_seat"]
        return first - last

    assert abs(gap(REPAIRED)) < 0.15 < gap({})


def test_bots_haggle_over_varied_prices_and_some_go_to_the_shack():
    games = [played(DEFINITION, ["sensible"] * 4, seed).events() for seed in range(12)]
    events = pd.concat(games)
    haggled, deals = events[events.kind == "Haggled"], events[events.kind == "DealClosed"]
    offers = haggled[~haggled.counter.astype(bool)]
    assert offers.price.value_counts(normalize=True).max() < 0.3
    assert all(price or trade for price, trade in zip(offers.price, offers.trade, strict=True))
    assert 0.5 < len(deals) / len(offers) < 0.95
    assert deals.price.sum() > events[events.kind == "BonusPaid"].amount.sum()
    cash_deals = deals[deals.trade.map(len) == 0]
    assert cash_deals.price.sum() / cash_deals.parts.map(len).sum() == pytest.approx(2, abs=0.6)
    assert events[events.kind == "ShackVisited"]["count"].sum() > len(games)


def test_sensible_avoids_a_route_where_a_rival_was_seen_to_be_stronger():
    def picks(seen):
        game = position(
            [[ENGINE, TIRES], [ENGINE] * 5],
            [card(engine=(2, 4), tires=(2, 1))],
            more=lambda rally: rally.buggies[1].show(*[ENGINE] * seen),
        )
        view = game.view(0)
        return Counter(DEFINITION.bots["sensible"](view, game.decision).part for _ in range(40))

    assert picks(seen=5)[TIRES] > picks(seen=0)[TIRES] + 10
