"""Real Estate Madness's rules, worked examples, secrets and bots."""

import pytest

import homegames_nb as hg
from homegames_nb.engine import Unseen
from homegames_nb.engine.playing import ask_bot, play_on
from homegames_nb.engine.walking import happenings
from homegames_nb.games.real_estate_madness.components import (
    BUILDING,
    DAY_LABOR,
    HEADQUARTERS,
    LUMBER_YARD,
    QUARRY,
)
from homegames_nb.games.real_estate_madness.events import Bought, Hired
from homegames_nb.mechanisms.haggling import Offered, Replied
from tests.games.playthroughs import played
from tests.games.real_estate_madness_positions import KITCHEN, NAME, labor_until, offer, position
from tests.helpers import answer, edited_tables

MADNESS = hg.catalogue()[NAME]
SENSIBLE = MADNESS.bots["sensible"]
SMALL = ["Nursery", "Patio", "Powder Room"]
BEGUN = {"Dining Room": 1, "Great Hall": 1}


def site(builders, house=None, **more):
    stock = {"wood": [3], "stone": [4], "copper": [2], "cash": [5]} | more
    return position(2, "working", houses=[house or {KITCHEN: 0}], queues={BUILDING: (0,) * builders}, **stock)


def market(queue, **more):
    return position(3, "working", queues={LUMBER_YARD: queue}, lots=[(3, 2), (5, 4)], **more)


def office(workers, house, **more):
    return position(2, "working", houses=[house], queues={HEADQUARTERS: (0,) * workers}, **more)


def seats_placing(game):
    seats = []
    while game.decision.topic == "place":
        seats.append(game.decision.seat)
        game.apply(DAY_LABOR)
    return seats


def test_e1_three_builders_finish_the_deluxe_kitchen():
    view = answer(site(3), [KITCHEN] * 3)
    assert (view.finished(0), view.stock(0)) == ([KITCHEN], (1, 1, 0, 3))


def test_e2_two_builders_leave_a_step_for_later():
    game = site(2)
    view = answer(game, [KITCHEN] * 2)
    assert view.stock(0) == (2, 1, 1, 5)
    [(room, done)] = labor_until(game, 2).unfinished(0)
    assert room.due[done] == (1, 0, 1, 2)


def test_e3_three_workers_bid_for_two_lots():
    game = market((0, 1, 2))
    answer(game, 0, 2, 0)
    assert not game.decision.allows(2)
    view = answer(game, 3, 1, 4, None)
    assert [(view.wood[seat], 20 - view.cash[seat]) for seat in range(3)] == [(0, 0), (3, 3), (5, 4)]


@pytest.mark.parametrize(("workers", "last_steps", "bill"), [(3, [0], 8), (3, [1], 10), (2, [], 10)])
def test_e4_a_change_of_plan_with_two_rooms_to_alter(tmp_path, workers, last_steps, bill):
    def prepare(estate):
        estate.houses[0], estate.queues[HEADQUARTERS] = BEGUN | {"Study": 1}, (0,) * workers

    data = edited_tables(NAME, tmp_path, "steps", "Study,2,0,0,0", "Study,5,0,0,0")
    game = hg.new_game(NAME, 2, seed=1, data=data, prepare=prepare, stage="working")
    view = answer(game, ["Patio", "Study", None, *last_steps])
    assert (view.houses[0], view.wood[0], 20 - view.cash[0]) == (BEGUN | {"Patio": 0}, 2, bill)


def test_e5_the_final_score():
    def prepare(estate):
        estate.round, estate.houses[0] = 10, {"Garage": 2, "Patio": 1, "Study": 1}
        estate.associations[0][:] = ["Boarding House Row"]
        estate.cash[0], estate.wood[0], estate.stone[0], estate.copper[0] = 14, 3, 2, 1

    rules = MADNESS.variant(
        "example",
        selling_value=lambda estate, room: {"Garage": 30, "Patio": 18}[room.name],
        unfinished_penalty=lambda estate, room, done: 8,
    )
    game = hg.new_game(rules, 2, seed=1, prepare=prepare, stage="trading")
    view = labor_until(game)
    assert view.tallies[0] == (14, 10, 48, -8, -20)
    assert game.result.scores[0] == view.cash[0] == 44


def test_e6_day_labor_alone_and_a_hired_laborer():
    assert labor_until(position()).tallies[0].cash == 170
    game = position()
    seats_placing(game)
    game.apply(DAY_LABOR)
    assert labor_until(game).tallies[0].cash == 165


def test_e7_the_early_bird_moves_left():
    game = hg.new_game(NAME, 4, seed=1, prepare=lambda estate: setattr(estate, "first", 1), stage="new_turn")
    assert seats_placing(game) == [1, 2, 3, 0] * 3
    assert labor_until(game, 10).early_bird == game.decision.seat == 2


def test_e8_a_worker_is_lent_for_one_turn():
    game = position(2, "trading", turn=4)
    answer(game, 1, offer(give={"workers": 1}), "accept")
    labor_until(game, 5)
    assert seats_placing(game) == [0, 1, 0, 1, 1, 1]
    assert labor_until(game, 6).unplaced == [3, 3]


def test_plans_and_the_early_bird_are_unknown_until_all_have_chosen():
    views = []
    for plan in (SMALL, ["Study", "Garage", KITCHEN, "Patio"]):
        game = hg.new_game(NAME, 2, seed=1)
        game.apply(plan, 0)
        views.append((game.view(1), game.log(1)))
    assert views[0] == views[1]
    assert views[0][0].early_bird is None
    game.apply(SMALL, 1)
    assert set(game.view(1).houses[0]) == set(plan)


def test_the_first_early_bird_is_drawn_at_random():
    games = [hg.new_game(NAME, 3, seed=seed) for seed in range(12)]
    assert {game.view(0).first for game in games} == {0}
    assert {answer(game, SMALL, SMALL, SMALL).early_bird for game in games} == {0, 1, 2}


def test_an_association_is_secret_until_scoring():
    game = position(cards=["Spa Quarter", "Middle Way"])
    assert game.view(0).association(0).name == "Spa Quarter"
    assert isinstance(game.view(1).associations[0][0], Unseen)
    assert "Spa Quarter" not in hg.show(game.view(1))
    assert all(isinstance(card, Unseen) for card in game.view(1).markets[QUARRY].deck)
    labor_until(game)
    assert game.view(1).association(0).name == "Spa Quarter"


def test_a_plan_has_three_to_twelve_rooms():
    decision = hg.new_game(NAME, 2, seed=1).decision
    assert [decision.allows(decision.items[:size]) for size in (2, 3, 12, 13)] == [False, True, True, False]


def test_hiring_goes_round_until_each_has_passed_or_is_out_of_cash():
    game = position(3, "hiring", cash=[25, 30, 9])
    view = answer(game, QUARRY, DAY_LABOR, None)
    assert (view.queues[QUARRY], view.cash[0], game.decision.seat) == ((0,), 15, 1)
    assert answer(game, DAY_LABOR).hires == [1, 2, 0]
    assert game.decision.seat == 1


def test_wages_come_too_late_for_builders_but_in_time_for_bids():
    queues = {BUILDING: (0,), DAY_LABOR: (0,), LUMBER_YARD: (0,)}
    game = position(2, "working", houses=[{"Nursery": 0}], queues=queues, lots=[(3, 2)], cash=[0], wood=[2])
    assert answer(game, 0).houses[0] == {"Nursery": 0}
    assert game.decision.amounts == range(2, 6)


def test_a_player_neither_outbids_nor_overcommits_themselves():
    game = market((0, 0), cash=[8])
    answer(game, 0, 3)
    assert game.decision.options == (1, None)
    game.apply(1)
    assert game.decision.amounts == range(4, 6)
    assert answer(game, 5).stock(0) == (8, 0, 0, 0)


def test_an_outbid_worker_may_switch_lots_unless_there_is_one_lap():
    view = answer(market((0, 1)), 1, 4, 1, 5, 0, 2)
    assert (view.wood[0], view.wood[1]) == (3, 5)
    game = market((0, 1), settings={"one_lap": True})
    view = answer(game, 1, 4, 1, 5)
    assert (view.wood[0], view.wood[1], game.decision.topic) == (0, 5, "trade")


def test_a_leader_who_was_skipped_can_answer_a_later_bid():
    game = market((0, 1, 2))
    answer(game, 0, 2, 1, 4, 1, 5, 0, 3)
    assert (game.decision.topic, game.decision.seat) == ("lot", 0)
    assert answer(game, None).contests == (1, 0, 1)


def test_a_change_that_cannot_be_paid_in_full_is_refused():
    game = office(1, {"Study": 1})
    with pytest.raises(hg.IllegalMove, match=r"\$4 with 1 worker on alterations. You have \$20 and 0 spare"):
        game.apply(["Patio", None])
    assert answer(game, [None]).cash[0] == 20
    assert not office(2, {"Study": 1}, cash=[3]).decision.allows(["Patio", None])
    assert answer(office(1, {"Study": 1}, settings={"planner_alters": True}), ["Patio", None]).cash[0] == 16


def test_a_finished_room_stays_and_needs_no_alteration():
    game = office(1, {"Study": 2})
    assert not game.decision.allows(["Study", None])
    assert answer(game, ["Patio", None]).cash[0] == 18


def test_the_owner_picks_a_mixed_refund():
    game = office(1, {KITCHEN: 2})
    assert not game.decision.allows([KITCHEN, None, {"copper": 2}])
    assert answer(game, [KITCHEN, None, {"stone": 1, "copper": 1}]).stock(0) == (0, 1, 1, 18)


def test_a_full_plan_must_lose_a_room_to_gain_one():
    *twelve, other = list(MADNESS.tables.load().built.rooms)[:13]
    decision = office(1, dict.fromkeys(twelve, 0)).decision
    assert not decision.allows([other, None])
    assert decision.allows([twelve[0], other, None])


def test_workers_are_not_lent_on_nor_in_the_last_turn():
    game = position(2, "trading")
    answer(game, 1, offer(get={"workers": 2}, give={"cash": 12}), "accept", 1)
    assert [field.limits["workers"] for field in game.decision.fields.values()] == [1, 3]
    last = position(2, "trading", turn=10)
    last.apply(1)
    assert not last.decision.allows(offer(give={"workers": 1}))


def test_a_counter_offer_is_the_last_word():
    game = position(2, "trading", stone=[0, 3])
    answer(game, 1, offer({"stone": 2}, {"cash": 3}), "counter", offer({"cash": 7}, {"stone": 2}))
    assert not game.decision.allows("counter")
    assert answer(game, "accept").stock(0) == (0, 2, 0, 13)


def test_the_designers_association_bonus():
    rooms = MADNESS.tables.load().built.rooms.values()
    house = {
        room.name: len(room.steps)
        for room in rooms
        if room.kind == "bathroom" or (room.kind, room.size) == ("bedroom", "small")
    }
    game = position(2, "trading", 10, [house, house | {"Nursery": 0}], ["Boarding House Row"] * 2)
    assert [tally.association for tally in labor_until(game).tallies] == [20, 0]


def test_a_tie_goes_to_the_more_valuable_house():
    game = position(2, "trading", 10, [{}, {"Patio": 1}], cash=[36, 20], settings={"association_stakes": 0})
    labor_until(game)
    assert (list(game.result.scores), list(game.result.winners)) == ([36, 36], [1])


def test_the_tables_keep_to_the_rulings():
    tables = MADNESS.tables.load().built
    assert (len(tables.rooms), len(tables.associations)) == (20, 12)
    for room in tables.rooms.values():
        wood, stone, copper, cash = room.due[0]
        assert 1.5 <= room.value / (5 * len(room.steps) + cash + wood + 2 * stone + 3 * copper) <= 2
        assert 0.25 <= room.penalty / room.value <= 0.5
        assert all(step.tokens <= 3 and step.cash <= 3 for step in room.steps)
    for price, deck in enumerate(tables.lots.values(), 1):
        assert len(deck) == 20
        assert all(0.5 <= lot.minimum / (lot.quantity * price) <= 1 for lot in deck)
    assert all(card.bonus.met_by(tables.rooms) for card in tables.associations.values())


@pytest.mark.parametrize(
    ("table", "old", "new", "fault"),
    [
        ("steps", "Patio", "Porch", "steps.csv names Porch.*\n.*0 steps for Patio"),
        ("rooms", "Nursery", "Patio", "2 rows called Patio"),
        ("rooms", "Patio,outdoor", "Patio,any", "must give Patio a kind"),
        ("lots", "copper", "stone", "0 lots of copper"),
        ("conditions", "Middle Way,bonus", "Middle Way,penalty", "0 rows for the bonus of Middle Way"),
    ],
)
def test_unplayable_tables_are_refused(tmp_path, table, old, new, fault):
    with pytest.raises(hg.HomegamesError, match=fault):
        hg.new_game(NAME, 2, data=edited_tables(NAME, tmp_path, table, old, new))


def test_sensible_hires_to_finish_a_room_in_the_last_turn():
    stock = {"wood": [2], "stone": [3], "copper": [2]}
    game = position(2, "hiring", 10, [{KITCHEN: 0}], queues={BUILDING: (0, 0)}, **stock)
    view = play_on(game, [SENSIBLE] * 2).view(None)
    assert (view.hires, view.finished(0)) == ([1, 0], [KITCHEN])


def test_sensible_drops_a_hopeless_room_and_stubborn_does_not():
    game = position(turn=10, houses=[{"Great Hall": 0}] * 2)
    assert play_on(game, [SENSIBLE, MADNESS.bots["stubborn"]]).view(None).houses == [{}, {"Great Hall": 0}]


def test_sensible_buys_spare_tokens_but_does_not_sell_what_it_needs():
    game = position(2, "trading", 9, [{"Patio": 0}], stone=[0, 2])
    assert play_on(game, [SENSIBLE] * 2).view(None).finished(0) == ["Patio"]
    game = position(2, "trading", 9, [{}, {"Patio": 0}], stone=[0, 2])
    answer(game, 1, offer({"stone": 2}, {"cash": 8}))
    assert ask_bot(game, SENSIBLE, game.decision) == "refuse"


def test_sensible_haggles_over_a_mean_offer_and_takes_a_fair_one():
    replies = []
    for price in (5, 9):
        game = position(2, "trading", 8, [{"Patio": 0}], stone=[0, 2])
        answer(game, 1, offer({"stone": 2}, {"cash": price}))
        replies.append(ask_bot(game, SENSIBLE, game.decision))
    assert replies == ["counter", "accept"]


def test_sensible_bids_for_an_idle_worker_more_than_a_wage_and_less_than_a_hire():
    game = position(2, "trading", 9, [{"Great Hall": 0}], wood=[6], stone=[4], copper=[1])
    game.apply(ask_bot(game, SENSIBLE, game.decision))
    terms = answer(game, ask_bot(game, SENSIBLE, game.decision)).offer
    assert terms.gets == (0, 0, 0, 0, 1)
    assert 5 < terms.gives.cash < 10


def test_sensible_earns_the_cash_for_its_last_steps_a_turn_ahead():
    game = position(turn=9, houses=[{"Great Hall": 0}], wood=[6], stone=[4], copper=[1], cash=[0, 0])
    assert ask_bot(game, SENSIBLE, game.decision) == DAY_LABOR
    assert play_on(game, [SENSIBLE] * 2).view(None).finished(0) == ["Great Hall"]


def test_sensible_bots_trade_haggle_hire_and_beat_day_labor():
    games = [played(MADNESS, ["sensible"] * 4, seed) for seed in range(30)]
    replies = [one.event.agreed for game in games for one in happenings(game, Replied)]
    offers = [one.event for game in games for one in happenings(game, Offered)]
    assert len(games) < replies.count(True) < len(replies) < len(offers)
    assert sum(bool(one.gives.workers or one.gets.workers) for one in offers) > len(games)
    assert 0 < sum(len(happenings(game, Hired)) for game in games) < len(games)
    assert sum(score < 170 for game in games for score in game.result.scores) <= 4


def test_the_bot_finishes_a_persons_drafts():
    building = site(3, {KITCHEN: 0, "Patio": 0})
    assert ask_bot(building, SENSIBLE, building.decision.after([KITCHEN])) == (KITCHEN,) * 3
    changing = office(1, {"Study": 1})
    assert ask_bot(changing, SENSIBLE, changing.decision.after(["Patio"]))[:2] == ("Patio", "Study")


@pytest.mark.parametrize(
    ("house_rule", "settings"),
    [
        ({"wage": lambda estate, seat: 3}, {"wage": 3}),
        ({"hire_cost": lambda estate, seat: 8}, {"hire_cost": 8}),
        ({"selling_value": lambda estate, room: room.value * 3 // 2}, {"room_values": 150}),
        ({"verdict": lambda estate, card, rooms: (0, 0)}, {"association_stakes": 0}),
        ({"alterers": lambda estate, crew: crew}, {"planner_alters": True}),
    ],
)
def test_a_house_rule_that_equals_a_setting_gives_the_same_game(house_rule, settings):
    bots = list(MADNESS.bots)
    by_rule = played(MADNESS.variant("equal", **house_rule), bots, 2)
    assert by_rule.answers == played(MADNESS, bots, 2, settings).answers != played(MADNESS, bots, 2).answers


def test_sensible_plans_less_and_buys_less_when_lots_are_taxed():
    taxed = MADNESS.variant("taxed", lot_price=lambda estate, lot, bid: bid + 6)
    games = [played(rules, ["sensible"] * 3, 1) for rules in (taxed, MADNESS)]
    few, usual = (len(happenings(game, Bought)) for game in games)
    assert 0 < few < usual
    plans = [game.at(3).view(None) for game in games]
    few, usual = (
        sum(len(room.steps) for seat in view.seats for room, _ in view.unfinished(seat)) for view in plans
    )
    assert few < usual


def test_a_bid_leaves_enough_cash_for_a_tax_on_it():
    game = market((0,), cash=[9], game=MADNESS.variant("taxed", lot_price=lambda estate, lot, bid: 2 * bid))
    game.apply(0)
    assert game.decision.amounts == range(2, 5)
    assert answer(game, 4).stock(0) == (3, 0, 0, 1)


def test_the_bots_keep_to_the_areas_that_are_open():
    def open_areas(estate, seat):
        return [area for area, queue in estate.queues.items() if len(queue) < 2]

    game = played(MADNESS.variant("cramped", open_areas=open_areas), list(MADNESS.bots), 1)
    assert max(reading.value for reading in game.all_readings() if reading.measure == "workers") == 2
