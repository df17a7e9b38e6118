"""The Money Pit's rules, each run from a prepared position."""

import subprocess
import sys

import pytest

import homegames_nb as hg
from homegames_nb.controller.sparing import settled
from homegames_nb.engine import Unseen
from homegames_nb.engine.playing import ask_bot
from homegames_nb.engine.walking import happenings
from homegames_nb.engine.wording import amount
from homegames_nb.games.money_pit import DEFINITION
from homegames_nb.games.money_pit.events import PowerDenied, Worked
from homegames_nb.games.money_pit.house import FLOOR, ITEM, PIPE, WALL, WIRE, Tile
from homegames_nb.games.money_pit.inspection import inspect
from homegames_nb.games.money_pit.market import on_offer
from homegames_nb.games.money_pit.rules import connect_appliances
from homegames_nb.games.money_pit.scoring import house_score, scores
from homegames_nb.games.money_pit.state import faults, incomplete_lines, may_hire, works
from homegames_nb.tables import TableError
from tests.games.money_pit_positions import (
    A,
    B,
    C,
    at,
    build,
    flip,
    lay_lines,
    position,
    sides,
)
from tests.games.playthroughs import played
from tests.helpers import answer, edited_tables

PINE, OAK, CHIPBOARD = (Tile(FLOOR, name) for name in ("pine", "oak", "chipboard"))
PLASTER, TEE = Tile(WALL, "plaster"), Tile(PIPE, "tee")


def lay(game, tile):
    """Buy a floor, a wall or an item, and put it in the first legal place."""
    game.apply(tile)
    return answer(game, game.decision.options[0])


def offered(game, layer):
    return {tile.name for tile in game.decision.options if tile and tile.layer is layer}


def all_but_one_wall(pit):
    """A's bedroom lacks one wall."""
    build(pit, A, wall="plaster", F2="lamp", G3="bed", G2="wardrobe")
    lay_lines(pit, A, WIRE, E2="EW", F2="EW")
    connect_appliances(pit, A)
    last = max(pit.plan(A).room.edges)
    pit.houses[A] = pit.houses[A]._replace(walls=pit.houses[A].walls - {last})


def test_e1_a_house_scores_by_completed_systems(tmp_path):
    def edit(pit):
        build(pit, A, wall="brick")
        for edge in pit.tables.house.walls:
            flip(pit, A, WALL, edge)
        for cell in ("E2", "E5", "A1"):  # That leaves the stove (15), the lamp (10) and the sofa (4).
            flip(pit, A, ITEM, cell)
        lay_lines(pit, A, PIPE, C4="EW")
        lay_lines(pit, A, WIRE, D3="NS", E2="EW", F2="EW")

    detached = edited_tables("money_pit", tmp_path, "plans", "bathroom,5", "bathroom,6")
    pit = position(edit, plan="bathroom", data=detached).view(None)
    assert house_score(pit, A) == (25, 4, 16, 4, -15)
    assert scores(pit)[A] == 34


@pytest.mark.parametrize(("reserved", "spared"), [(False, set()), (True, {"sink", "stove", "dishwasher"})])
def test_e2_a_used_up_quotient_bars_all_but_reserved_appliances(reserved, spared):
    def edit(pit):
        pit.quotient, pit.watts_used = 50_000, 47_000
        build(pit, A)
        build(pit, B)
        lay_lines(pit, A, WIRE, F1="EW")

    game = position(edit, settings={"watts_reserved": reserved})
    assert Tile(ITEM, "fridge") in on_offer(game.view(None), B)
    pit = answer(game, Tile(ITEM, "fridge"), at("F1"))
    assert (pit.watts_used, pit.stock["fridge"]) == (50_000, 1)
    assert works(pit, A, at("F1"), pit.tables.items["fridge"])
    assert offered(game, ITEM) == spared | {"table"}


def test_e3_only_the_worst_plumbing_gets_the_plumber():
    game = position(lambda pit: flip(pit, A, PIPE, "E3"))
    assert answer(game, TEE).cash[A] == 4000
    assert game.decision.topic == "rotation"
    game = game.at(0)
    game.apply(None)
    assert game.decision.seat == B and not offered(game, PIPE)
    with pytest.raises(hg.IllegalMove):
        game.apply(TEE)


def tied():
    game = position(lambda pit: [flip(pit, seat, PIPE, "E3") for seat in (A, B)])
    game.apply(TEE)
    return game


def test_e3_those_tied_for_worst_bid():
    game = tied()
    assert {one.seat: one.amounts[-1] for one in game.decisions} == {A: 3600, B: 4000}
    game.apply(100, seat=A)
    game.apply(150, seat=B)
    assert game.view(None).cash == {A: 4000, B: 3850, C: 4000}
    assert game.decision.seat == A and offered(game, FLOOR) and not offered(game, PIPE)


def test_g13_the_active_player_wins_equal_bids_and_lays_the_tile():
    game = tied()
    game.apply(100, seat=B)
    game.apply(100, seat=A)
    game.apply(sides("NSW"))
    assert set(game.decision.options) == {at("D3"), at("D5"), at("E1"), at("F2"), at("F5")}
    pit = answer(game, at("F2"))
    assert pit.cash == {A: 3500, B: 4000, C: 4000}
    assert (at("F2"), sides("NSW")) in pit.houses[A].pipes.tiles


@pytest.mark.parametrize(("lasts", "booked"), [("a round", True), ("a turn", False)])
def test_g13_a_winning_bid_books_the_worker_until_the_askers_next_turn(lasts, booked):
    game = position(settings={"hire_lasts": lasts})
    game.apply(TEE)
    for seat, bid in ((A, 0), (B, 0), (C, 50)):
        game.apply(bid, seat=seat)
    game.apply(None)
    assert bool(offered(game, PIPE)) != booked
    lay(game, PINE)
    assert may_hire(game.view(None), PIPE) == ([C] if booked else [A, B, C])
    assert ("Booked by Player 3 until Player 1" in hg.show(game.view(C))) == booked
    assert may_hire(answer(game, None), PIPE) == [A, B, C]


def test_r16_binds_whoever_has_booked_the_worker():
    game = position(cards=["Hard frost"])
    game.apply(TEE)
    for seat, bid in ((A, 0), (B, 50), (C, 0)):
        game.apply(bid, seat=seat)
    assert may_hire(lay(game, PINE), PIPE) == []
    assert not offered(game, PIPE) and "busy" in hg.show(game.view(B))


def test_g9_straights_and_bends_run_out_for_everyone_and_g7_tees_cost_more():
    game = position(lambda pit: [lay_lines(pit, seat, PIPE, C4="EW") for seat in pit.seats])
    assert offered(game, PIPE) == {"bend", "tee"} and "straight" in offered(game, WIRE)
    assert game.decision.label(Tile(PIPE, "bend")).detail == "$200, bid for the plumber, 3 left"
    assert game.decision.label(TEE).detail == "$400, bid for the plumber"


def test_g16_a_plan_does_without_a_required_appliance_once_a_rival_takes_the_power():
    def edit(pit):
        pit.quotient = pit.watts_used + 7000
        build(pit, A, "oak")
        lay_lines(pit, A, WIRE, E2="EW", F2="EW")
        build(pit, B, wall="plaster")

    game = position(edit, plan="patio")
    answer(game, Tile(ITEM, "hot tub"), at("F2"))
    assert [each.event.seat for each in happenings(game, PowerDenied)] == [B, C]
    assert offered(game, ITEM) == {"hammock"}
    assert answer(game, None).finisher == B


@pytest.mark.parametrize("moves_on", [False, True])
def test_g24_a_worker_left_idle_moves_on(moves_on):
    game = position(lambda pit: flip(pit, A, PIPE, "E3"), settings={"workers_move_on": moves_on})
    lay(game, PINE)
    assert bool(offered(game, PIPE)) == moves_on
    assert any("leaves the plumber idle" in line and "G24" in line for line in game.log()) == moves_on
    assert may_hire(answer(game, None, None), PIPE) == [A]


def test_g24_the_last_round_is_played_out_and_only_the_first_to_finish_gets_the_bonus():
    def edit(pit):
        all_but_one_wall(pit)
        pit.houses[B] = pit.houses[A]

    game = position(edit, plan="bedroom", settings={"equal_turns": True})
    lay(game, PLASTER)
    assert "your last turn" in game.decision.prompt
    assert ask_bot(game, DEFINITION.bots["sensible"], game.decision) == PLASTER
    lay(game, PLASTER)
    assert game.result is None
    answer(game, None)
    assert game.result.ending == "completed" and game.result.scores[A] - game.result.scores[B] == 10


def test_e4_after_a_round_of_passes_nobody_may_pass():
    game = position(lambda pit: setattr(pit, "round", 5))
    pit = answer(game, None, None, None)
    assert (pit.round, pit.deck.discards) == (6, [])
    for _ in range(3):
        assert not game.decision.allows(None)
        lay(game, PINE)
    assert game.decision.allows(None)


def test_e5_a_room_keeps_to_one_floor_and_scores_the_same_in_any():
    game = position()
    lay(game, CHIPBOARD)
    answer(game, None, None)
    assert offered(game, FLOOR) == {"chipboard"}
    assert offered(game, WALL) == {"plaster", "brick"}
    pit = position(lambda pit: [build(pit, A, "chipboard", "plaster"), build(pit, B, "oak", "plaster")]).view(
        None
    )
    assert house_score(pit, A).floors == house_score(pit, B).floors == house_score(pit, C).floors + 4


@pytest.mark.parametrize(("bonus", "winner"), [(21, B), (23, A)])
def test_e6_the_finisher_wins_only_if_the_bonus_closes_the_gap(bonus, winner):
    def edit(pit):
        all_but_one_wall(pit)
        build(pit, B, wall="brick", F2="cinema", G3="bed", G2="wardrobe", G1="lamp")
        lay_lines(pit, B, WIRE, E2="EW", F2="EW")
        pit.houses[B] = pit.houses[B]._replace(unpowered=frozenset())
        flip(pit, B, FLOOR, "F3")
        flip(pit, A, ITEM, "E1")
        flip(pit, B, ITEM, "B5")

    game = position(edit, plan="bedroom", settings={"bonus": bonus})
    lay(game, PLASTER)
    assert game.result.scores[B] - (game.result.scores[A] - bonus) == 22
    assert (game.result.ending, game.result.winners) == ("completed", (winner,))


def test_e7_a_bedroom_needs_the_whole_old_one():
    game = position(lambda pit: [flip(pit, A, FLOOR, cell) for cell in ("A3", "B3", "C3")], plan="bedroom")
    assert all(
        tile.mends is not None for tile in game.decision.options if tile and tile.layer in (FLOOR, WALL)
    )
    game.apply(None)
    assert game.decision.allows(PINE)


def test_g1_plans_are_chosen_in_reverse_order_and_g16_may_reserve_their_watts():
    game = hg.new_game("money_pit", 3, seed=4, settings={"watts_reserved": True, "spare_watts": 2000})
    answer(game, "patio", "patio", "bedroom")
    pit = game.view(None)
    assert [seat for seat, _ in game.answers] == pit.clockwise(pit.first)[::-1]
    assert game.decision.seat == pit.first
    assert (pit.watts_used, pit.watts_left) == (3 * 4100 + 2 * 6000 + 100, 6000)


def test_g5_income_comes_after_every_fourth_round():
    for number, cash in ((3, 4000), (4, 5000)):
        game = position(lambda pit, number=number: setattr(pit, "round", number))
        assert answer(game, None, None, None).cash[B] == cash


def test_g8_an_optional_item_leaves_room_for_the_required():
    game = position(lambda pit: build(pit, A, F2="mirror"), plan="bathroom")
    assert offered(game, ITEM) == {"toilet", "basin", "shower"}


def test_g9_the_best_floor_is_reserved_for_a_whole_room():
    game = position(plan="patio")
    lay(game, OAK)
    assert game.view(None).best_floors == 3
    assert offered(game, FLOOR) == {"chipboard", "pine"}


@pytest.mark.parametrize(
    ("measure", "count"), [("all faults", 3), ("damaged tiles", 1), ("lacking appliances", 1)]
)
def test_g12_the_starting_damage_is_one_fault_of_each_kind(measure, count):
    pit = position(sound=False, settings={"worst_by": measure}).view(None)
    found = inspect(pit.houses[A].pipes, pit.houses[A].items, PIPE, pit.tables)
    assert (found.damaged, incomplete_lines(pit, found), found.lacking) == (1, 1, 1)
    assert faults(pit, PIPE) == faults(pit, WIRE) == [count] * 3


@pytest.mark.parametrize(
    ("card", "spread", "damage"),
    [
        ("Wild sledgehammer", True, [1, 0, 0]),
        ("Runaway skip", True, [0, 1, 0]),
        ("Runaway skip", False, [1, 0, 0]),
        ("Burst main", True, [0, 0, 0]),
        ("Dry rot", True, [0, 0, 0]),
    ],
)
def test_g14_a_disaster_needs_its_trigger_and_a_target(card, spread, damage):
    pit = lay(position(cards=[card], settings={"disasters_spread": spread}), PLASTER)
    assert [house.damage for house in pit.houses] == damage


def test_g14_a_bill_stops_at_the_cash_held():
    pit = lay(position(lambda pit: pit.cash.update({C: 50}), cards=["Property tax"]), PLASTER)
    assert pit.cash == {A: 3700, B: 3800, C: 0}


def test_g15_a_collapse_takes_the_item_which_is_mended_after_its_floor_at_half_price():
    game = position(lambda pit: build(pit, A, "chipboard", F1="stove"), cards=["Dry rot"])
    house = lay(game, PLASTER).houses[A]
    assert house.damaged_floors == house.damaged_items == {at("F1")}
    answer(game, None, None)
    stove = Tile(ITEM, "stove", at("F1"))
    assert not game.decision.allows(stove)
    pit = answer(game, Tile(FLOOR, "chipboard", at("F1")), None, None, stove)
    assert (pit.houses[A].damage, pit.mended[A], len(pit.deck.discards)) == (0, 500, 3)


def test_g17_someone_forced_to_work_with_no_money_still_draws():
    def edit(pit):
        pit.must_work, pit.cash[A] = True, 0

    game = position(edit, cards=["Subsidence"])
    assert (game.decision.seat, game.view(None).houses[A].damage) == (B, 1)


def test_g18_completion_is_checked_after_the_disaster():
    def edit(pit):
        all_but_one_wall(pit)
        for cell in ("E1", "E2", "E5", "C3"):  # Only the new lamp is left to break.
            flip(pit, A, ITEM, cell)

    spoilt = position(edit, plan="bedroom", cards=["Warranty expired"])
    lay(spoilt, PLASTER)
    assert spoilt.result is None
    assert lay(position(edit, plan="bedroom"), PLASTER).finisher == A


def test_g20_the_cap_gives_no_bonus_and_g19_ties_go_to_cash():
    game = position(lambda pit: pit.cash.update({B: 4050}), settings={"round_cap": 1})
    answer(game, None, None, None)
    assert game.result.capped and game.result.winners == (B,)
    assert len(set(game.result.scores)) == 1


def test_g22_an_appliance_that_would_overshoot_stays_unpowered():
    def edit(pit):
        build(pit, A, F1="fridge")
        pit.quotient = pit.watts_used + 2999

    pit = answer(position(edit), Tile(WIRE, "straight"), sides("EW"), at("F1"))
    assert pit.watts_left == 2999
    assert not works(pit, A, at("F1"), pit.tables.items["fridge"])


def dear_lines(pit, tile):
    if tile.layer is ITEM:
        return pit.tables.items[tile.name].price // (1 if tile.mends is None else 2)
    materials = {FLOOR: pit.tables.floors, WALL: pit.tables.walls}.get(tile.layer)
    return materials[tile.name].price if materials else 900


@pytest.mark.parametrize(
    ("house_rule", "settings"),
    [
        ({"price": dear_lines}, {"line_price": 900, "tee_extra": 0}),
        ({"income": lambda pit, seat: 300}, {"income": 300}),
        (
            {"faults": lambda pit, system: [len(house.damaged(system)) for house in pit.houses]},
            {"worst_by": "damaged tiles"},
        ),
    ],
)
def test_a_house_rule_that_equals_a_setting_gives_the_same_games(house_rule, settings):
    variant = DEFINITION.variant("equal", **house_rule)
    for bots in (["sensible", "hog", "racer"], ["cautious", "mender", "sensible"]):
        answers = played(variant, bots, 1).answers
        assert answers == played(DEFINITION, bots, 1, settings).answers != played(DEFINITION, bots, 1).answers


def test_sensible_builds_in_oak_and_plaster_when_oak_is_cheap_and_brick_scores_no_more():
    def materials(definition):
        game = played(definition, ["sensible"] * 2, 1, {"starting_cash": 20_000})
        jobs = [each.event for each in happenings(game, Worked)]
        return {job.tile.name for job in jobs if job.tile.layer in (FLOOR, WALL) and not job.mended}

    variant = DEFINITION.variant(
        "sale",
        price=lambda pit, tile: 50 if tile.name == "oak" else DEFINITION.rules["price"](pit, tile),
        best_floors_in_stock=lambda table: 40,
        tile_points=lambda pit, piece: 1 if piece.name == "brick" else piece.points,
    )
    assert materials(variant) == {"oak", "plaster"}
    assert "brick" in materials(DEFINITION)


def test_with_no_building_rule_sensible_does_not_mend_first_and_the_prompt_asks_for_none():
    free = DEFINITION.variant("free", may_begin=lambda pit, seat: True)
    for definition, needed in ((DEFINITION, True), (free, False)):
        game = hg.new_game(definition, 2, seed=1)
        assert ("no damaged wall" in game.decision.label("patio").detail) == needed
        answer(game, "patio", "patio")
        assert (ask_bot(game, definition.bots["sensible"], game.decision).layer is WALL) == needed


def test_the_bid_prompt_follows_the_rules_for_ties_and_payment():
    variant = DEFINITION.variant(
        "all pay",
        bid_cost=lambda pit, seat, bids: bids[seat],
        winning_bidder=lambda pit, bids: max(reversed(bids), key=bids.get),
    )
    game = hg.new_game(variant, 2, seed=1)
    active = answer(game, "patio", "patio", TEE).active
    (asked,) = [decision for decision in game.decisions if decision.seat == active]
    assert "you lose ties, and losers pay too" in asked.prompt
    for seat in (A, B):
        game.apply(100, seat=seat)
    assert game.view(None).cash == {A: 3900, B: 3900} and not offered(game, PIPE)


@pytest.mark.parametrize(
    ("cash", "spared"),
    [((4000, 4000), []), ((4000, 50), []), ((4000, 40), [A, B]), ((400, 4000), [A])],
)
def test_a_bid_is_spared_only_where_cash_leaves_no_choice(cash, spared):
    def edit(pit):
        for seat in (A, B):
            flip(pit, seat, PIPE, "E3")
            pit.cash[seat] = cash[seat]

    game = position(edit)
    game.apply(TEE)
    answers = {bid.seat: settled(game, bid, alone=False) for bid in game.decisions}
    assert answers == {seat: [0] * (seat in spared) for seat in (A, B)}


def test_an_only_place_or_way_round_is_not_asked_for():
    game = position(all_but_one_wall, plan="bedroom")
    game.apply(PLASTER)
    assert settled(game, game.decision, alone=False) == list(game.decision.options)
    one_way = DEFINITION.variant("one way", ways_round=lambda pit, seat, tile: [sides("NES")])
    for definition, expected in ((DEFINITION, []), (one_way, [sides("NES")])):
        game = hg.new_game(definition, 2, seed=1)
        answer(game, "patio", "patio", TEE, 0, 0)
        assert settled(game, game.decision, alone=False) == expected


def test_a_card_that_finds_nothing_to_damage_says_so():
    game = position(cards=["Dry rot"])
    lay(game, PINE)
    assert "Player 1 has no overloaded floor that it could damage." in game.log()[-1]
    assert "No harm done" in hg.show(game.view(A))


def test_every_fall_in_a_score_is_in_the_log():
    whole = played(DEFINITION, ["sensible", "random", "random"], 1)
    game, falls = whole.at(0), set()
    for seat, move in whole.answers:
        before, read = scores(game.view(None)), len(game.log())
        game.apply(move, seat=seat)
        for loser, score in enumerate(scores(game.view(None))):
            if score < before[loser]:
                told = [line for line in game.log()[read:] if f"costs {game.names[loser]} " in line]
                assert f"leaving {amount(score)}." in told[-1]
                falls.add(told[-1].partition(" costs")[0])
    assert falls == {"The damage", "An incomplete line"}


def test_a_mat_says_how_the_worst_plumbing_is_counted():
    findings = "1 damaged pipe, 1 incomplete line and 1 unconnected appliance"
    assert f"3 plumbing faults: {findings}" in hg.show(position(sound=False).view(A))
    by_damage = position(sound=False, settings={"worst_by": "damaged tiles"})
    assert "1 plumbing fault by this game" in hg.show(by_damage.view(A))


def test_nobody_sees_the_deck_or_a_rivals_sealed_bid():
    low, high = tied(), tied()
    low.apply(0, seat=A)
    high.apply(500, seat=A)
    assert low.view(B) == high.view(B)
    assert low.log(B) == high.log(B)
    assert all(isinstance(card, Unseen) for seat in range(3) for card in low.view(seat).deck)
    assert position(cards=["Dry rot"]).view(A) == position(cards=["Subsidence"]).view(A)
    assert low.view(B).houses == low.view(None).houses


@pytest.mark.parametrize(
    ("table", "old", "new", "complaint"),
    [
        ("plans", "patio,5", "patio,7", "runs off the grid"),
        ("plans", "patio,5", "patio,4", "overlaps"),
        ("plans", "bathroom,5,1,2,2", "bathroom,5,1,1,2", "a cell for each required"),
        ("items", "grill,patio", "grill,garden", "no room or plan is called garden"),
        ("items", "grill,patio", "sink,patio", "lists sink twice"),
        ("house", "NSW", "NSEW", "two or three of the sides"),
        ("house", "pipe,3,3,source", "pipe,3,3,NS", "exactly one pipe that is the source"),
        ("house", "item,1,4", "item,7,4", "no part of the old house"),
        ("materials", "wall,", "floor,", "a wall"),
        ("disasters", "Subsidence,,drawer,wall", "Subsidence,,drawer,", "both a target"),
    ],
)
def test_unplayable_tables_are_refused(tmp_path, table, old, new, complaint):
    with pytest.raises(TableError, match=complaint):
        hg.new_game("money_pit", data=edited_tables("money_pit", tmp_path, table, old, new))


def test_rules_and_bots_run_without_networkx():
    code = (
        "import sys, homegames_nb as hg; hg.simulate('money_pit', ['sensible', 'hog', 'racer', 'cautious'], 2);"
        "assert not {'networkx', 'sympy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
