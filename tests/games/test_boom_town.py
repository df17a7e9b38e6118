"""Boom Town's worked examples, rules, rulings, secrets, tables and bots."""

from collections import Counter
from random import Random
from statistics import fmean
from xml.etree import ElementTree

import pytest

import homegames_nb as hg
from homegames_nb.course.plans import find_lesson
from homegames_nb.engine import Unseen
from homegames_nb.engine.playing import ask_bot
from homegames_nb.engine.walking import happenings
from homegames_nb.games.boom_town.components import Size
from homegames_nb.games.boom_town.events import Discarded, Objected, TileBuilt, VoteCast
from homegames_nb.games.boom_town.state import desirability
from tests.games.boom_town_positions import ASH, BROOK, CASTLE, HANDS, NAME, TILES, order, position, turn
from tests.games.playthroughs import played
from tests.helpers import answer, play_randomly

DEFINITION = hg.catalogue()[NAME]
E1 = ([4], [5, -2, 3])


def names(tiles):
    return [tile.name for tile in tiles]


def bot_answer(game, bot="sensible"):
    return ask_bot(game, DEFINITION.bots[bot], game.decision)


def test_e1_houses_score_their_zones_desirability():
    town = turn(position([([1], [5, -2])]), order("Bakery", ASH, [ASH] * 3))
    assert desirability(town, town.zones[ASH]) == 6
    assert town.points[0] == 24


def test_e2_zones_add_up_and_may_be_negative():
    town = turn(position([E1, ([2], [-6, 1])]), order(houses=[BROOK, CASTLE, CASTLE]))
    assert town.points[0] == 9


@pytest.mark.parametrize(("second", "houses", "failed"), [(2, 20, [3, 2, 0]), (1, 24, [0, 0, 0])])
def test_e3_oversubscribed_orders_fail_together(second, houses, failed):
    town = turn(position([([0, 0, 20], [])]), order(houses=[ASH] * 3), order(houses=[ASH] * second))
    assert len(town.zones[ASH].houses) == houses
    assert town.failed_houses == failed


def test_e4_a_discard_is_replaced_by_a_tile_of_its_size():
    town = turn(position(), order("Landfill", "discard", [ASH] * 3))
    assert Counter(tile.size for tile in town.hand(0)) == {Size.LARGE: 2, Size.SMALL: 2}
    assert names(town.discards) == ["Landfill"]
    assert TILES["Landfill"] not in [
        *town.hand(0),
        *town.stacks[Size.LARGE],
        *town.stacks[Size.LARGE].discards,
    ]
    assert town.zones[ASH].houses == (0, 0, 0)


@pytest.mark.parametrize(("votes", "stays"), [((3, -2, -1), False), ((2, -1, 0), True)])
def test_e5_only_a_positive_total_approves(votes, stays):
    town = answer(position([E1], "vote", objections=["+5"]), *({"+5": vote} for vote in votes))
    assert ("+5" in town.developments()) is stays


def test_e6_two_objections_make_one_vote_and_abstaining_demolishes():
    game = position([E1], "objections")
    town = answer(game, [], ["+5"], ["+5"])
    assert (town.points[0], town.objections["+5"].by) == (24, (1, 2))
    assert [list(decision.fields) for decision in game.decisions] == [["+5"]] * 3
    town = answer(game, *[{"+5": 0}] * 3)
    assert (desirability(town, town.zones[ASH]), game.result.scores[0]) == (1, 4)
    assert list(town.developments()) == ["-2", "+3"]


def test_e7_points_do_not_accumulate():
    game = position([([1], [9, 4, -1])], round=4)
    assert turn(game).points[0] == 12
    assert turn(game, order("Bakery", ASH), order("Lido", ASH), order("Florist", ASH)).points[0] == 20
    answer(game, [], ["+9", "+4"], [], *[{"+9": 0, "+4": 0}] * 3)
    assert game.result.scores[0] == 7


def test_r3_six_turns_of_building_then_objections_then_the_vote():
    game, topics = hg.new_game(NAME, 2, seed=1), {}
    while game.decision:
        topics[game.round] = game.decision.topic
        game.apply(bot_answer(game))
    assert topics == dict.fromkeys(range(1, 7), "order") | {7: "object_to", 8: "ballot"}


def test_r4_houses_take_the_next_sites():
    game = position([([0, 2], [])])
    assert turn(game, order(houses=[ASH]), order(), order(houses=[ASH])).zones[ASH].houses == (1, 1, 0, 2)


def test_r5_to_r8_and_g6_the_tiles():
    ratings = Counter((tile.size, tile.rating) for tile in TILES.values())
    sizes = {Size.LARGE: range(3, 7), Size.SMALL: range(1, 5)}
    assert ratings == {(size, sign * n): 6 + sign for size in Size for n in sizes[size] for sign in (1, -1)}
    town = hg.new_game(NAME, 6, seed=3).view(None)
    assert {tuple(tile.size for tile in town.hand(seat)) for seat in town.seats} == {
        ("large",) * 2 + ("small",) * 2
    }


@pytest.mark.parametrize(
    "illegal",
    [
        order("Zoo", ASH),
        ["Marina", ASH, "Bakery", ASH, None],
        [None, ASH, ASH, ASH, ASH],
        order(houses=["Foxhollow"]),
        ["Marina"],
    ],
    ids=["a rival's tile", "two tiles", "four houses", "no such zone", "unfinished"],
)
def test_r10_r13_an_illegal_order_changes_nothing(illegal):
    game = position()
    with pytest.raises(hg.IllegalMove):
        game.apply(illegal)
    assert game.view(None) == position().view(None)


def test_r11_a_built_tile_is_replaced():
    game = position()
    drawn = game.view(None).stacks[Size.SMALL][-1]
    assert turn(game, order("Bakery", ASH)).hands[Size.SMALL][0] == [TILES["Pylon"], drawn]


def test_r21_the_ledger_has_each_change_under_its_cause():
    game = position([([2], [1])], round=5)
    turn(game, order("Marina", ASH, [ASH]))
    answer(game, [], ["Marina"], [], *[{"Marina": 0}] * 3)
    moves = [(one.rule, one.target, one.amount) for one in game.all_transfers()]
    assert moves == [("R21", 0, 2), ("R10", 0, 12), ("R13", 0, 7), ("R34", "bank", 18)]


def test_r22_g12_up_to_two_different_developments():
    decision = position([E1], "objections").decision
    assert all(map(decision.allows, ([], ["+5"], ["+5", "-2"])))
    assert not any(map(decision.allows, (["+5", "+5"], ["+5", "-2", "+3"], ["Marina"])))


def test_r25_r30_each_token_is_used_once_and_only_on_objections():
    game = position([E1], "vote", objections=["+5", "-2"])
    with pytest.raises(hg.IllegalMove, match=r"1 token of value 3, but this ballot uses 2"):
        game.apply({"+5": 3, "-2": -3})
    assert not game.decision.allows({"+5": 4, "-2": 0})
    assert not game.decision.allows({"+5": 0, "-2": 0, "+3": 1})
    town = answer(game, {"+5": 1, "-2": -1}, {"+5": 0, "-2": 0}, {"+5": 0, "-2": 0})
    assert town.tokens == [(3, 2), (3, 2, 1, 1), (3, 2, 1, 1)]
    assert game.result.scores[0] == 32


@pytest.mark.parametrize(
    ("players", "zones", "tokens"),
    [(2, 3, "321"), (3, 3, "3211"), (4, 4, "32211"), (5, 5, "332211"), (6, 6, "4332211")],
)
def test_g2_g3_zones_and_tokens_by_player_count(players, zones, tokens):
    town = hg.new_game(NAME, players).view(None)
    assert len(town.zones) == zones
    assert set(town.tokens) == {tuple(map(int, tokens))}


def test_g2_g3_the_other_rulings():
    town = hg.new_game(NAME, 2, settings={"least_zones": 6, "extra_tokens": 2, "equal_tokens": True}).view(
        None
    )
    assert (len(town.zones), town.tokens[0]) == (6, (1,) * 5)


def test_g4_fixed_signs():
    game = position([E1], "vote", objections=["+5", "-2"], settings={"fixed_signs": True})
    assert game.decision.fields["+5"].options == (0, 3, 1, -1, -2)
    assert not game.decision.allows({"+5": 1, "-2": 1})
    assert answer(game, *[{"+5": 1, "-2": -1}] * 3).tokens[0] == (3, -2)


def test_g5_in_turn_the_first_to_order_gets_the_sites():
    game = position([([0, 0, 20], [])], settings={"simultaneous": False})
    town = answer(game, order(houses=[ASH] * 3), order(houses=[ASH] * 2), order("Cinema", ASH))
    assert (len(town.zones[ASH].houses), town.failed_houses) == (23, [0, 2, 0])
    assert [decision.seat for decision in game.decisions] == [1]


@pytest.mark.parametrize(("mix", "good", "bad"), [("fewer bad", 56, 20), ("fewer good", 28, 40)])
def test_g6_the_mix_of_tiles(mix, good, bad):
    tiles = DEFINITION.components(hg.new_game(NAME, settings={"tile_mix": mix}).view(None))
    assert Counter(tile.rating > 0 for tile in tiles) == {True: good, False: bad}


def test_g6_an_empty_stack_replaces_nothing():
    game = hg.new_game(NAME, 2, 1, prepare=lambda town: town.stacks[Size.LARGE].clear())
    assert len(turn(game, order(game.view(0).hand(0)[0].name, "discard")).hand(0)) == 3
    assert play_randomly(game).result


def test_g7_g8_g9_tiles_fail_together_stay_in_hand_and_leave_other_orders_alone():
    game = position([([], range(1, 8))])
    town = turn(game, order("Marina", ASH, [ASH]), order("Lido", ASH), order("Cinema", BROOK))
    assert (len(town.zones[ASH].developments), town.zones[ASH].failed_tiles) == (7, 2)
    assert [names(town.hand(seat)) for seat in (0, 1)] == [list(hand) for hand in HANDS[:2]]
    assert (town.zones[ASH].houses, names(town.zones[BROOK].developments)) == ((0,), ["Cinema"])
    assert names(game.view(2).hand(0)) == ["Marina"]
    assert "Marina" in turn(game, order("Marina", ASH)).developments()


def test_g8_g9_g10_an_order_too_large_by_itself_blocks_that_zone_alone():
    game = position([([0, 0, 23], [])])
    town = turn(game, order(houses=[ASH, ASH, BROOK]), order(houses=[ASH]))
    assert (len(town.zones[ASH].houses), town.zones[BROOK].houses) == (23, (0,))
    assert len(turn(game).zones[ASH].houses) == 23


def test_g13_g15_g16_no_objections_negative_scores_and_a_shared_win():
    game = position([([1, 1, 2], [-4])], "objections")
    answer(game, [], [], [])
    assert (game.result.scores, game.result.winners) == ((-4, -4, -8), (0, 1))
    assert position(stage="objections").result.winners == (0, 1, 2)


def test_g14_hands_and_stacks_are_secret():
    game = position()
    for viewer in (0, "public"):
        view = game.view(viewer)
        assert [names(view.hand(seat)) for seat in (1, 2)] == [[], []]
        assert {type(tile) for stack in view.stacks.values() for tile in stack} == {Unseen}
        assert not any(name in hg.show(view) for name in HANDS[1])
    assert names(game.view(0).hand(0)) == list(HANDS[0])


@pytest.mark.parametrize(
    ("stage", "sealed"),
    [("construction", order("Marina", ASH, [BROOK])), ("objections", ["+3"]), ("vote", {"+5": 3})],
)
def test_g5_g14_nothing_shows_until_all_have_answered(stage, sealed):
    game = position([E1], stage, objections=["+5"] * (stage == "vote"))
    before = game.view(1), game.log(1)
    game.apply(sealed, 0)
    assert (game.view(1), game.log(1)) == before
    assert len(game.view(1).imagine().decisions) == 3


def test_the_upset_series_tells_whether_the_vote_changed_the_leader():
    for vote, upset in ((1, 0), (0, 1)):
        game = position([E1, ([0, 5], [1])], "vote", objections=["+5"])
        answer(game, {"+5": vote}, {"+5": 0}, {"+5": 0})
        last = {(one.measure, one.holder): one.value for one in game.all_readings()}
        assert (last["upset", "table"], last["vote swing", 0], last["rank", 0]) == (
            upset,
            -20 * upset,
            1 + upset,
        )


def test_variants_replace_the_rules_of_room_and_of_ties():
    lenient = DEFINITION.variant(
        "lenient",
        houses_built=lambda town, zone, ordered: ordered[: town.vacant_sites(zone)],
        approved=lambda town, vote: vote.total >= 0,
    )
    game = position([([0, 0, 20], [5])], game=lenient, round=5)
    assert turn(game, order(houses=[ASH] * 3), order(houses=[ASH] * 2)).failed_houses == [0, 1, 0]
    assert "+5" in answer(game, ["+5"], [], [], *[{"+5": 0}] * 3).developments()


@pytest.mark.parametrize("end", ["low", "high"])
def test_it_plays_and_draws_at_the_ends_of_every_range(end):
    settings = {name: getattr(one, end) for name, one in DEFINITION.settings.items() if one.high}
    game = hg.simulate(NAME, [*DEFINITION.bots, "random"], 1, settings=settings, jobs=1).replay(0)
    assert game.result.ending == "vote"
    for step in (0, game.step // 2, game.step - 1, game.step):
        assert ElementTree.fromstring(hg.show(game.at(step).view(0))).tag.endswith("svg")


@pytest.mark.parametrize(
    ("table", "old", "new", "complaint"),
    [
        ("tiles", "Marina", "Zoo", "2 rows named Zoo"),
        ("tiles", "small", "large", "0 small tiles"),
        ("zones", "Dockland\n", "", "has 5 zones"),
        ("zones", "Dockland", "discard", "no zone can be named discard"),
        ("tokens", "\n2,", "\n3,", "tokens for 2 players, not 0"),
    ],
)
def test_tables_that_could_not_be_played_are_refused(tmp_path, table, old, new, complaint):
    text = (DEFINITION.tables.folder / f"{table}.csv").read_text(encoding="utf-8")
    (tmp_path / f"{table}.csv").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(hg.HomegamesError, match=complaint):
        hg.new_game(NAME, data=tmp_path)


def test_options_show_what_they_are_worth():
    draft = position([([2, 5, 16], [1])]).decision.draft(["Marina"])
    assert str(draft.decision.label(ASH)) == "Build in Ashgrove: you +12, Player 3 +96"
    draft.take(ASH)
    assert draft.decision.label(ASH).detail == "+7 with your tile, room for 1"
    draft.take(ASH)
    assert "will fail" in draft.decision.label(ASH).detail


def test_random_ballots_use_every_vote():
    decision, rng = position([E1], "vote", objections=["+5", "-2", "+3"]).decision, Random(1)
    assert {decision.sample(rng)["+3"] for _ in range(100)} == set(range(-3, 4))


def test_sensible_builds_objects_and_votes_for_its_lead():
    assert bot_answer(position([([6], []), ([0, 2], [])]))[:2] == ("Marina", ASH)
    assert bot_answer(position([([1], []), ([0, 9], [6])]))[:2] == ("Landfill", BROOK)
    zones = [([9], [-5, 2]), ([0, 9], [6, -1])]
    assert set(bot_answer(position(zones, "objections"))) == {"-5", "+6"}
    ballot = bot_answer(position(zones, "vote", objections=["-5", "+6", "+2"]))
    assert ballot["-5"] < 0 and ballot["+6"] < 0 < ballot["+2"]


@pytest.fixture(scope="module")
def sensible_games():
    return [played(DEFINITION, ["sensible"] * 4, seed) for seed in range(30)]


def test_sensible_discards_only_bad_tiles_and_keeps_strong_ones_for_last(sensible_games):
    discarded = [each.event.tile for game in sensible_games for each in happenings(game, Discarded)]
    assert len(discarded) > 30 and max(tile.rating for tile in discarded) < 0
    built = [each for game in sensible_games for each in happenings(game, TileBuilt)]
    early, late = (fmean(abs(one.event.tile.rating) for one in built if one.round == turn) for turn in (2, 6))
    assert late > early + 0.5


def test_sensible_votes_on_its_own_objections(sensible_games):
    backed = []
    for game in sensible_games:
        votes = {(each.event.seat, each.event.tile) for each in happenings(game, VoteCast)}
        backed += [(each.event.seat, each.event.tile) in votes for each in happenings(game, Objected)]
    assert len(backed) > 150 and fmean(backed) > 0.95


def test_lesson_8_starts_as_two_rivals_send_six_houses_to_the_best_zones_seven_sites():
    game = find_lesson(8).positions["scramble"].game()
    town = game.view(None)
    best = max(town.zones.values(), key=lambda zone: desirability(town, zone))
    assert (best.name, town.vacant_sites(best), min(town.seats, key=town.points.get)) == (CASTLE, 7, 0)
    orders = [ask_bot(game, DEFINITION.bots["sensible"], asked) for asked in game.decisions[1:]]
    assert sorted(sent[-3:].count(CASTLE) for sent in orders) == [0, 3, 3]


def test_each_contrasting_bot_keeps_its_habit():
    zones = [([1, 6], [1]), ([0, 0, 9], [6])]
    assert bot_answer(position(zones), "stacker")[-3:] == (ASH,) * 3
    assert bot_answer(position(zones), "copycat")[-3:].count(BROOK) >= 2
    level = [([2, 2, 2], [6, 5])]
    assert bot_answer(position(level), "sensible")[1] == "discard"
    assert bot_answer(position(level), "dumper")[1] != "discard"
    assert bot_answer(position(zones, "objections"), "homebody") == ()
    assert "+6" in bot_answer(position(zones, "objections"), "sensible")


EQUALS = {
    "house_sites": (
        10,
        "houses_built",
        lambda town, zone, ordered: ordered * (len(zone.houses + ordered) <= 10),
    ),
    "development_sites": (
        2,
        "developments_built",
        lambda town, zone, ordered: ordered * (len(zone.developments + ordered) <= 2),
    ),
    "fixed_signs": (True, "votes_of", lambda town, token: (token,)),
}


@pytest.mark.parametrize("setting", EQUALS)
def test_a_house_rule_that_equals_a_setting_gives_the_same_game(setting):
    value, name, house_rule = EQUALS[setting]
    bots = list(DEFINITION.bots)
    by_rule = played(DEFINITION.variant("equal", **{name: house_rule}), bots, 1)
    by_setting = played(DEFINITION, bots, 1, {setting: value})
    assert by_rule.answers == by_setting.answers != played(DEFINITION, bots, 1).answers
    assert (by_rule.log(), hg.show(by_rule.view(0))) == (by_setting.log(), hg.show(by_setting.view(0)))


def test_sensible_follows_house_rules_of_worth():
    def brookside_triples(town, zone):
        worth = desirability(town, zone) * (3 if zone.name == BROOK else 1)
        return [zone.houses.count(seat) * worth for seat in town.seats]

    zones = [([3], [4]), ([2], [3])]
    assert bot_answer(position(zones, round=5)) == ("Marina", ASH, ASH, ASH, ASH)
    tripled = DEFINITION.variant("tripled", zone_points=brookside_triples)
    assert bot_answer(position(zones, game=tripled, round=5)) == ("Marina", BROOK, BROOK, BROOK, BROOK)
    grim = DEFINITION.variant(
        "grim", desirability=lambda town, zone: -sum(tile.rating for tile in zone.developments)
    )
    assert bot_answer(position([([6], [])], game=grim, round=5))[:2] == ("Landfill", ASH)


def test_the_ballot_and_the_standings_go_by_the_votes_that_a_development_needs():
    strict, lenient = (
        position([E1], "vote", objections=["+5"], game=DEFINITION.variant("quota", approved=rule))
        for rule in (lambda town, vote: vote.total > 5, lambda town, vote: vote.total > -9)
    )
    assert "above 5" in strict.decision.prompt
    assert (strict.standings[0], lenient.standings[0]) == pytest.approx((4, 24), abs=1)
    assert "more than 5" in hg.show(answer(strict, *[{"+5": 1}] * 3))


def test_an_order_with_no_room_draws_a_caution_before_it_is_confirmed():
    plan = position([([12, 11], range(1, 9))]).decision

    def caution(*steps):
        return plan.wording.caution(plan.draft(steps).state, plan.about)

    assert caution("Marina", BROOK, ASH) == ""
    assert caution("Marina", ASH) == "Ashgrove has no site for another tile, so Marina will not be built."
    assert caution(None, ASH, ASH) == "Ashgrove has room for 1 house, and you have ordered 2."


def test_the_log_says_why_points_move():
    built = position([E1])
    turn(built, order("Landfill", ASH))
    voted = position([E1], "vote", objections=["+5"])
    answer(voted, {"+5": -2}, {"+5": 1}, {"+5": 0})
    said = [line.text(game.names) for game in (built, voted) for line in game.all_lines()]
    assert [line.split()[-1] for line in said if "Ashgrove's desirability" in line] == ["+1.", "+1."]
    assert {"Player 1 votes −2, to demolish +5.", "Player 2 votes +1, to keep +5."} <= set(said)
