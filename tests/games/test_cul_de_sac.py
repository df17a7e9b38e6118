"""Cul de Sac's rules, worked examples, secrets and bots."""

import re
from random import Random

import pytest

import homegames_nb as hg
from homegames_nb.controller.sparing import settled
from homegames_nb.engine import Unseen
from homegames_nb.engine.playing import ask_bot
from homegames_nb.engine.walking import happenings
from homegames_nb.games.cul_de_sac.cells import cells_in, footprints, turns
from homegames_nb.games.cul_de_sac.components import SHAPES, assemble
from homegames_nb.games.cul_de_sac.events import AwardMoved, Bought, RoomFinished
from homegames_nb.games.cul_de_sac.plumbing import survey
from homegames_nb.tables import TableError
from tests.games.cul_de_sac_positions import GAME, NAME, ROOMS, final_scores, home, options, position, site
from tests.games.playthroughs import played
from tests.helpers import answer, play_randomly

EMPTY = home()
TOWER = (("Ballroom", 1, 0, "wood", 2), ("Library", 2, 0, "wood", 2))


def cash(view):
    return [view.cash[seat] for seat in view.seats]


def covers(game, room, floor):
    """Each set of cells on which seat 0 may put the room."""
    ways = footprints(ROOMS[room].plan, 6)
    return {cells_in(ways[place].cells) for place in options(game, (room, floor))}


def test_e1_only_a_full_room_scores():
    fillings = (("wood",), ("stone",), ("stone", 2))
    assert final_scores(*(home(("Bathroom", 1, 0, *filling)) for filling in fillings)) == (3, 6, 0)


def test_e2_floors_multiply():
    homes = [home(*TOWER[: floor - 1], ("Sun Room", floor, 0, "stone")) for floor in (1, 2, 3)]
    assert final_scores(*homes) == (8, 16, 24)


def test_e3_the_top_up():
    game = position(4, cash=[0, 4, 5, 9])
    assert cash(game.view(None)) == [5, 5, 5, 9]
    assert sum(one.amount for one in game.all_transfers() if one.rule == "R12") == 6


def test_e4_totals_must_differ():
    game = position()
    game.apply({"0": 2, "1": 1})
    assert [game.decision.allows({"0": total}) for total in (0, 2, 3, 4, 8)] == [
        False,
        True,
        False,
        True,
        False,
    ]
    with pytest.raises(hg.IllegalMove, match=r"\$3 already"):
        game.apply({"0": 3})
    with pytest.raises(hg.IllegalMove, match="at most 3 rooms"):
        game.apply(dict.fromkeys("0123", 1))


def test_the_offer_form_spans_only_the_lowest_to_the_highest_free_total():
    game = position()
    for total in (1, 7):
        game.apply({"0": total})
    assert (game.decision.least, game.decision.most) == (2, 6)
    assert "cannot be $1 or $7" in game.decision.prompt
    with pytest.raises(hg.IllegalMove, match=r"\$7 already"):
        game.apply({"0": 6, "1": 1})


def test_e5_the_poorest_chooses_first():
    game = position()
    assert cash(answer(game, {"0": 3}, {"0": 1}, {"0": 2})) == [4, 6, 5]
    for seat, owner in ((0, 2), (2, 1), (1, 0)):
        game.apply((owner, 0), seat)
    view = game.view(None)
    assert (cash(view), [len(rooms) for rooms in view.face_up]) == ([6, 9, 6], [1, 1, 1])


def test_e6_purchases_wait_for_the_next_round():
    game = position(2, "buying", homes=[home(("Ballroom", 1, 0))], settings={"draw_for_first": False})
    assert not game.decision.allows(["stone"] * 4)
    view = answer(game, ["stone", "stone", "wood", "pipe", "pipe"])
    assert (view.cash[0], view.stock(0)) == (0, {"wood": 1, "stone": 2, "pipe": 2})
    answer(game, [None])
    assert (game.round, game.decision.topic, game.decision.seat) == (2, "offer", 1)


def test_e7_support_and_adjacency():
    one, two = (site(("Music Room", 1, 0, "wood", filled), face_up=["Porch"]) for filled in (1, 2))
    assert options(one) == {("Porch", 1)}
    assert covers(two, "Porch", 2) == {(0, 1, 2, 3)}
    ground = covers(site(("Ballroom", 1, 0), face_up=["Closet"]), "Closet", 1)
    assert (12, 13, 22, 23) in ground
    assert not {(22, 23, 32, 33), (11, 12, 21, 22)} & ground


def test_e8_a_whole_home():
    rooms = ("Ballroom", 1, 43, "stone"), ("Nursery", 1, 41, "wood"), ("Bathroom", 1, 21, "wood", 2)
    mine = home(*rooms, ("Music Room", 2, 42, "stone"), runs=[(1, 54, 55), (1, 44, 54)])
    game = position(2, "construction", homes=[mine], face_down=[[]])
    assert game.result.scores == (36, 0)
    assert GAME.score_parts(game.view(None))[0] == {"Rooms": 22, "Longest pipe": 7, "Most connected": 7}


def test_the_pool_has_each_shape_with_one_to_four_points():
    assert sorted((room.shape, room.points) for room in ROOMS.values()) == [
        (shape, points) for shape in SHAPES for points in (1, 2, 3, 4)
    ]


def test_rooms_rotate_but_never_flip_or_cover_the_tap():
    assert turns("x../xxx") == ["x../xxx", "xx/x./x.", "xxx/..x", ".x/.x/xx"]
    places = covers(site(face_up=["Ballroom"]), "Ballroom", 1)
    assert len(places) == 24
    assert not any(55 in cells for cells in places)


@pytest.mark.parametrize(("clockwise", "order"), [(False, [1, 0, 2]), (True, [1, 2, 0])])
def test_ties_for_the_pick_go_clockwise_from_player_one(clockwise, order):
    game = position(cash=[7, 7, 8], settings={"clockwise_picks": clockwise})
    view = answer(game, {"0": 1}, {"0": 3}, {"0": 2})
    assert GAME.rules["choosing_order"](view) == order


@pytest.mark.parametrize("own_offer", [False, True])
def test_a_stranded_chooser_gets_their_money_back(own_offer):
    game = position(settings={"own_offer": own_offer})
    view = answer(game, {"0": 3}, {"0": 2}, {"0": 1}, (1, 0), (0, 0), *[(2, 0)] * own_offer)
    assert (cash(view), view.cash["escrow"], len(view.face_up[2])) == ([6, 8, 7], 0, own_offer)


def test_an_offer_stays_on_its_room_when_another_is_taken():
    game = position(face_down=[["Porch", "Study", "Den"]])
    view = answer(game, {"0": 1, "2": 2}, {"0": 5}, {"0": 4}, (0, 0))
    assert view.offers[0] == (0, 2)
    assert [room.name for room in answer(game, (0, 1)).face_up[0]] == ["Porch", "Den"]


def test_a_variant_with_no_top_up_skips_those_who_cannot_offer():
    game = position(game=GAME.variant("lean", top_up=lambda street, seat: 0), cash=[1, 1, 2])
    answer(game, {"0": 1})
    assert game.decision.seat == 2


@pytest.mark.parametrize(("one_room", "then"), [(False, "room"), (True, "fill")])
def test_several_rooms_may_be_built_in_a_round(one_room, then):
    game = site(face_up=["Ballroom", "Closet"], wood=[1], settings={"one_room": one_room})
    assert game.decision.draft([("Ballroom", 1), (0, 0)]).decision.topic == then


def test_a_support_must_have_been_filled_in_an_earlier_round():
    game = site(("Nursery", 1, 0), face_up=["Porch"], wood=[2])
    view = answer(game, [None, (1, 0, "wood"), (1, 1, "wood")])
    assert (game.decision.topic, view.homes[0].height, view.face_up[0]) == ("buy", 1, (ROOMS["Porch"],))
    assert ("Porch", 2) in view.builds(0)


def test_without_overhang_a_room_needs_floor_under_every_cell():
    game = site(("Nursery", 1, 0, "wood"), face_up=["Porch", "Closet"], settings={"overhang": False})
    assert {build.room for build in options(game) if build.floor == 2} == {"Closet"}


def test_support_may_come_from_two_rooms_and_a_room_may_go_under_an_overhang():
    game = site(("Closet", 1, 0, "wood"), ("Closet", 1, 2, "stone"), face_up=["Porch"])
    assert covers(game, "Porch", 2) == {(0, 1, 2, 3)}
    game = site(("Nursery", 1, 0, "wood"), ("Porch", 2, 0), face_up=["Closet"])
    assert (2, 3, 12, 13) in covers(game, "Closet", 1)


def test_a_room_takes_one_material_even_when_covered():
    game = site(("Ballroom", 1, 0, "wood", 2), ("Nursery", 2, 0, "stone"), wood=[1], stone=[1])
    assert options(game) == {(1, 10, "wood"), (1, 11, "wood")}


def test_ground_pipe_starts_at_the_tap_and_costs_a_segment_a_step():
    game = site(("Ballroom", 1, 41), pipe=[4])
    assert options(game) == {(1, 52, 55)}
    assert options(game, (1, 52, 55)) == {(1, 51, 52), (1, 42, 52)}
    assert site(("Ballroom", 1, 41), pipe=[2]).decision.topic == "buy"
    assert len(options(site(("Ballroom", 1, 41), pipe=[2], settings={"hydrant_feed": False}))) == 4


def test_upper_pipe_stays_over_rooms():
    game = site(("Ballroom", 1, 0, "wood"), ("Closet", 2, 0), ("Closet", 2, 3), ("Porch", 2, 20), pipe=[9])
    assert options(game) == {(2, 21, 22)}


def test_runs_never_cross():
    rooms = ("Closet", 1, 2), ("Closet", 1, 20), ("Closet", 1, 24), ("Closet", 1, 42)
    game = site(*rooms, pipe=[9], settings={"hydrant_feed": False})
    assert options(game) == {(1, 2, 42), (1, 20, 24)}
    assert game.decision.draft([(1, 2, 42)]).decision is None


def test_a_new_point_splits_a_run_and_joins_it():
    game = site(("Bowling Alley", 1, 2), runs=[(1, 5, 55)], face_up=["Porch"])
    ways = footprints(ROOMS["Porch"].plan, 6)
    place = next(place for place, way in ways.items() if cells_in(way.points) == (25, 35))
    found = survey(answer(game, [("Porch", 1), place]).homes[0].floor(1).plumbing)
    assert ([run.segments for run in found.laid], found.longest, found.connected) == ([2, 1, 2], 5, 3)


@pytest.mark.parametrize(
    ("settings", "scores"),
    [
        ({}, (7 + 21 + 7, 7, 0)),
        ({"pipe_awards": "flat"}, (3 + 7 + 7, 3, 0)),
        ({"pipe_awards": "single"}, (7 + 7, 0, 0)),
        ({"floor_cards": True}, (7 + 21 + 7 + 21, 7 + 7, 0)),
    ],
)
def test_awards_need_a_run_and_ties_split_them(settings, scores):
    high = home(*TOWER, ("Gallery", 3, 0), runs=[(2, 10, 11), (3, 1, 3)])
    assert final_scores(high, home(*TOWER, runs=[(2, 10, 11)]), EMPTY, settings=settings) == scores


def test_the_last_round_is_built_and_cash_breaks_a_tie():
    game = position(2, face_down=[["Porch"]], cash=[7, 12])
    answer(game, {"0": 1}, {"0": 2}, (1, 0), (0, 0), [None])
    assert game.decision.topic == "construct"
    answer(game, [None])
    assert (game.result.scores, game.result.winners) == ((0, 0), (1,))


def test_rivals_see_a_face_down_rooms_shape_and_nothing_more():
    game = position(face_down=[["Porch", "Study"], ["Den", "Nook"], ["Lounge", "Lobby"]])
    answer(game, {"1": 2})
    for viewer in (1, "public"):
        view = game.view(viewer)
        assert list(view.face_down[0]) == [Unseen("I"), Unseen("L")]
        assert not view.undealt.visible()
        assert "Study" not in f"{hg.show(view)}{game.log()}"
    assert "Study" in hg.show(game.view(0))
    assert answer(game, {"0": 3}, {"0": 1}, (0, 1)).face_up[0] == game.view(2).face_up[0] == (ROOMS["Study"],)


def test_a_redeal_keeps_each_rooms_shape_and_the_money_on_it():
    game = play_randomly(hg.new_game(NAME, 3, seed=4), 3)
    truth, view, rng = game.view(None), game.view(0), Random(0)
    worlds = [view.imagine(rng).view(None) for _ in range(20)]
    for world in worlds:
        assert [[room.shape for room in rooms] for rooms in world.face_down] == [
            [room.shape for room in rooms] for rooms in truth.face_down
        ]
        assert (world.face_down[0], world.offers) == (truth.face_down[0], truth.offers)
    assert len({tuple(room.points for room in world.face_down[1]) for world in worlds}) > 10


def test_every_step_of_a_plan_can_be_clicked():
    whole, topics = hg.simulate(NAME, ["sensible"] * 2, games=1, seed=1).replay(0), set()
    for step in range(whole.step - 9, whole.step):
        plan = whole.at(step).decision
        draft = plan.draft() if plan.topic in ("construct", "buy") else None
        for move in whole.answers[step][1] if draft else ():
            spots = {draft.decision.label(one).spot for one in draft.decision.options if one is not None}
            assert spots <= set(re.findall(r'data-spot="([^"]*)"', hg.show(draft.state)))
            topics.add(draft.decision.topic)
            draft.take(move)
    assert topics == {"room", "place", "fill", "pipe", "good"}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"plan": "oo/xx"}, "not the shape I"),
        ({"plan": "xxxx"}, "no structure point"),
        ({"name": "Den"}, "called Den"),
    ],
)
def test_unplayable_tables_are_refused(change, words):
    first, *rest = ROOMS.values()
    with pytest.raises(TableError, match=words):
        assemble((first._replace(**change), *rest))
    with pytest.raises(TableError, match="needs 28"):
        assemble(tuple(rest))


def test_a_bot_finishes_a_persons_draft():
    game = site(face_up=["Porch"], wood=[2])
    begun = [("Porch", 1), (1, 10)]
    steps = ask_bot(game, GAME.bots["sensible"], game.decision.after(begun))
    assert list(steps) == [*begun, (1, 10, "wood"), (1, 20, "wood")]


def test_the_tower_and_the_bungalow_build_as_they_are_named():
    tower, bungalow = hg.simulate(NAME, ["tower", "bungalow"], games=1, seed=1).replay(0).view(None).homes
    assert tower.height > 3
    assert all(len(floor.rooms) == 1 and not floor.plumbing.piped for floor in tower.floors)
    assert bungalow.height == 1 and bungalow.floor(1).plumbing.piped


def test_the_blocker_forgoes_money_to_starve_the_leader():
    game = position(homes=[EMPTY, home(("Ballroom", 1, 0, "stone"))], cash=[5, 9, 9])
    answer(game, {"0": 2}, {"0": 3}, {"0": 1})
    assert [ask_bot(game, GAME.bots[bot], game.decision).owner for bot in ("sensible", "blocker")] == [1, 2]


def clockwise_from_the_poorest(street):
    return street.clockwise(min(street.clockwise(street.player_one), key=street.cash.get))


@pytest.mark.parametrize(
    ("rule", "settings"),
    [
        ({"top_up": lambda street, seat: max(0, 8 - street.cash[seat])}, {"top_up": 8}),
        ({"choosing_order": clockwise_from_the_poorest}, {"clockwise_picks": True}),
        ({"price": lambda street, good: 3 if good == "stone" else 1}, {"stone_price": 3}),
    ],
)
def test_a_house_rule_written_to_equal_a_setting_plays_as_it_does(rule, settings):
    variant = GAME.variant("house", **rule)
    for bots in (["sensible", "tower", "bungalow", "saver"], ["earnest", "generous", "blocker"]):
        assert played(variant, bots, 1).answers == played(GAME, bots, 1, settings).answers
        assert played(variant, bots, 1).answers != played(GAME, bots, 1).answers


def test_a_bot_buys_no_stone_when_wood_scores_as_much():
    def stone_bought(definition):
        purchases = happenings(played(definition, ["sensible"] * 2, 1), Bought)
        return sum(purchase.event.goods.count("stone") for purchase in purchases)

    timber = GAME.variant("timber", room_points=lambda street, room, material: 2 * room.points)
    assert stone_bought(timber) == 0 < stone_bought(GAME)


def test_a_bot_takes_only_what_it_needs_of_a_free_good():
    free = GAME.variant("free", price=lambda street, good: 0)
    game = position(2, "buying", homes=[home(("Ballroom", 1, 0))], game=free)
    assert ask_bot(game, GAME.bots["tower"], game.decision) == (*["wood"] * 4, None)


def test_the_log_tells_of_an_award_that_changes_hands():
    homes = [home(("Bowling Alley", 1, 51)), home(("Bowling Alley", 1, 51), runs=[(1, 54, 55)])]
    game = position(2, "construction", homes=homes, pipe=[2])
    answer(game, [(1, 54, 55), (1, 53, 54)])
    assert "Player 2 loses 7 VP for longest pipe on floor 1." in str(game.log())
    assert "Player 1 gains 7 VP for most connected." in str(game.log())


def test_the_log_accounts_for_every_point_scored():
    game = played(GAME, ["sensible", "random", "sensible"], 1)
    told = [0, 0, 0]
    for kind, field in ((RoomFinished, "points"), (AwardMoved, "change")):
        for happening in happenings(game, kind):
            told[happening.event.seat] += getattr(happening.event, field)
    assert told == list(game.result.scores)


def test_a_person_is_not_asked_to_take_the_only_offer():
    game = position(2)
    answer(game, {"0": 1, "1": 1}, {"0": 3})
    assert not settled(game, game.decision, alone=False)
    answer(game, (0, 0))
    assert settled(game, game.decision, alone=False) == [(1, 0)]
