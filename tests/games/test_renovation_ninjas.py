"""Renovation Ninjas' rules, worked examples, secrets and bots."""

import shutil
from collections import Counter

import pytest

import homegames_nb as hg
from homegames_nb.controller.sparing import settled
from homegames_nb.engine import Dice, Unseen
from homegames_nb.engine.bundled import DATA
from homegames_nb.engine.playing import ask_bot
from homegames_nb.games.renovation_ninjas import trials
from homegames_nb.games.renovation_ninjas.components import Style
from homegames_nb.games.renovation_ninjas.rules import highest_roller
from homegames_nb.games.renovation_ninjas.state import FINISHED, FIRED, WORKING, Act, Goods, Lot, Move, Piece
from tests.games.playthroughs import played
from tests.games.renovation_ninjas_positions import (
    BUILD,
    ELECTRICAL,
    FIXTURES,
    LUMBER,
    NAME,
    PLUMBING,
    STRUCTURAL,
    TILE,
    alone,
    day,
    hazard,
    plan,
    position,
    ready,
    worker,
)
from tests.helpers import answer, play_randomly

NINJAS = hg.catalogue()[NAME]
PLAN, PERMIT, HIRE, DEPOT, TREAT, RESIGN = map(
    Move, (Act.PLAN, Act.PERMIT, Act.HIRE, Act.DEPOT, Act.TREAT, Act.RESIGN)
)
TRADE, ASSIST = Move(Act.TRADE, 1), Move(Act.ASSIST, 1)
TRIP = (DEPOT, [LUMBER, None])


def bead_for(face, settings=None, **contractor):
    built = alone(position(ready(**contractor), rolls=[face], settings=settings), BUILD).contractors[0].built
    return built[0].bead if built else 0


def done(*beads, satisfaction=4, **more):
    job = plan(pieces=len(beads))
    built = tuple(Piece(LUMBER, bead) for bead in beads)
    return {
        "status": FINISHED,
        "plans": (job,),
        "job": job,
        "built": built,
        "satisfaction": satisfaction,
    } | more


def pay_day(*finishers, cash=(), **more):
    """Seat 0 resigns, and so the others are scored."""
    game = position({}, *finishers, cash=(0, *cash), **more)
    game.apply(RESIGN)
    return game


def acts(game):
    return {move.act for move in game.decision.options if move}


def test_e1_a_one_loses_the_material_and_the_rest_succeed():
    assert [bool(bead_for(face)) for face in range(1, 7)] == [False] + [True] * 5
    view = alone(position(ready(), rolls=[1]), BUILD)
    assert (view.roll.target, view.contractors[0].stock[LUMBER], view.depot[LUMBER]) == (2, 5, 21)


def test_e2_the_grades():
    assert [bead_for(face) for face in range(2, 7)] == [1, 1, 2, 3, 3]
    others = {"exact_grade": "outstanding", "overshoot_grade": "normal"}
    assert [bead_for(face, others) for face in range(2, 7)] == [3, 1, 2, 3, 2]


def test_e3_five_turns_and_five_materials():
    game = position(ready(job=7, lumber=5), rolls=[3, 5, 6, 2, 5])
    before = alone(game, *[BUILD] * 4).contractors[0]
    assert (before.status, before.stock[LUMBER]) == (WORKING, 1)
    after = alone(game, BUILD).contractors[0]
    assert ([piece.bead for piece in after.built], after.status, after.stopped) == ([1, 2, 1], FINISHED, 6)


def test_e4_the_cash_that_remains():
    game = position({"worker": worker(salary=8)}, settings={"plan_price": 2})
    first = alone(game, PLAN, PLAN).contractors[0].plans[0]
    answer(game, TRADE, Lot(0, 1, Goods.PLAN, first.name), 5, "accept")
    assert alone(game, PLAN, HIRE, DEPOT, [FIXTURES] * 3 + [None]).cash == {0: 29, 1: 45}


def test_e5_an_incident_and_then_a_sabotage():
    game = position(ready(satisfaction=2), rolls=[1], hazards=[hazard("incident")], days=[day("sabotage")])
    one = answer(game, BUILD).contractors[0]
    assert (one.satisfaction, one.status) == (1, WORKING)
    one = answer(game, *TRIP, 0).contractors[0]
    assert (one.satisfaction, one.status, game.decision.seat) == (0, FIRED, 1)


def test_e6_nobody_is_paid_until_all_have_stopped():
    game = position(ready(pieces=1), {}, ready(pieces=1), rolls=[6, 1, 6])
    assert answer(game, BUILD, RESIGN, BUILD).cash[0] == 50
    assert game.result is None
    assert answer(game, None, BUILD).cash == {0: 102, 1: 50, 2: 102}
    assert game.result.ending == "all done"


def test_e7_the_wrong_permit_can_be_sold_but_not_built_with():
    game = position(ready(permits=(PLUMBING,)))
    assert not game.decision.allows(BUILD)
    view = answer(game, TRADE, Lot(0, 1, Goods.PERMIT, "plumbing"), 0, "accept")
    assert [one.permits for one in view.contractors] == [(), (PLUMBING,)]


def test_r1_the_cards():
    cards = hg.new_game(NAME).view(None).tables
    decks = (cards.clients, cards.permits, cards.plans, cards.workers, cards.days, cards.hazards)
    assert ([len(deck) for deck in decks], sum(cards.stacks.values())) == ([16, 12, 36, 32, 30, 30], 80)
    assert Counter(card.kind for card in cards.days) == {
        "aid": 10,
        "sabotage": 10,
        "setback": 5,
        "incident": 5,
    }
    assert sum(card.displeases for card in cards.hazards) == 18
    assert all(set(Counter(order.style for order in one.orders).values()) == {2} for one in cards.clients)


def test_tied_high_rollers_roll_again():
    assert highest_roller(Dice(0, (6, 2, 6, 1, 3)), [0, 1, 2]) == 2


def test_rooms_join_up_and_then_everyone_draws_a_plan():
    game = hg.new_game(NAME, 2, seed=1)
    assert answer(game, "study", 2).client is None
    assert "study" not in game.decision.options
    game.apply("kitchen")
    assert game.decision.options == (1, 5)
    view = answer(game, 5)
    assert (view.round, view.cash, game.decision.seat) == (2, {0: 47, 1: 47}, view.first)
    for one in view.contractors:
        assert (len(one.plans), one.order.room, one.satisfaction) == (1, one.room, view.client.satisfaction)


@pytest.mark.parametrize(
    "lack", [{"plans": (plan(style=Style.RUSTIC),)}, {"worker": None}, {"lumber": 0}, {"job": 8, "skill": 1}]
)
def test_building_needs_the_style_a_worker_a_material_and_a_chance(lack):
    assert Act.BUILD not in acts(position(ready(**lack)))


def test_margins_use_a_target_under_one():
    assert [bead_for(1, job=4, skill=skill) for skill in (3, 4, 5)] == [1, 1, 2]


def test_the_first_roll_fixes_the_plan_and_its_permit():
    game = position(ready(plans=(plan(), plan(name="Hut"))), rolls=[1])
    assert game.decision.allows(BUILD._replace(plan="Hut"))
    alone(game, BUILD)
    assert not game.decision.allows(BUILD._replace(plan="Hut"))
    game.apply(TRADE)
    assert {lot.name for lot in game.decision.options if lot} == {"Hut", "lumber"}


def test_a_third_card_sends_one_under_its_deck():
    game = position({"plans": (plan(), plan(name="Hut")), "permits": (PLUMBING, ELECTRICAL)})
    view = alone(game, PLAN, "Hut", PERMIT, ELECTRICAL)
    one = view.contractors[0]
    assert (view.plans[0].name, view.permits[0], len(one.plans), len(one.permits)) == (
        "Hut",
        ELECTRICAL,
        2,
        2,
    )


def test_purchases_need_cash_and_a_card_to_draw():
    assert acts(position({"worker": worker(), "happiness": 1}, cash=[0])) == {Act.ASSIST, Act.RESIGN}
    assert Act.HIRE in acts(position(cash=[-5]))
    assert Act.PERMIT not in acts(position(edit=lambda site: site.permits.clear()))
    game = position(cash=[5], edit=lambda site: site.depot.update({LUMBER: 1}))
    game.apply(DEPOT)
    assert game.decision.allows([FIXTURES, LUMBER, None])
    assert not any(map(game.decision.allows, ([None], [TILE, TILE, None], [LUMBER, LUMBER, None])))


def test_an_unhappy_worker_quits_even_into_debt():
    game = position(ready(happiness=1), rolls=[1], hazards=[hazard(fine=3)], cash=[2])
    view = alone(game, BUILD)
    assert (view.contractors[0].worker, view.cash[0], view.workers.discards) == (None, -9, [worker()])


def test_a_treat_restores_happiness_up_to_the_printed_level():
    game = position(ready(happiness=4))
    view = alone(game, TREAT)
    assert (view.contractors[0].happiness, view.cash[0], Act.TREAT in acts(game)) == (5, 47, False)


def test_a_failure_need_not_upset_the_worker():
    view = alone(position(ready(), rolls=[1], settings={"failure_upsets": False}), BUILD)
    assert (view.contractors[0].happiness, view.hazards.discards) == (5, [])


def test_a_card_that_upsets_the_worker_brings_a_hazard():
    game = position(
        ready(), days=[day("incident", cash=-2, happiness=-1)], hazards=[hazard("incident", 4, 1, 1)]
    )
    view = alone(game, DEPOT, [TILE, None])
    one = view.contractors[0]
    assert (one.satisfaction, one.happiness, one.stock[TILE], view.cash[0], view.round) == (2, 4, 0, 41, 4)


def test_cards_change_one_roll_by_one_at_most_and_never_put_it_out_of_reach():
    game = position(ready(), days=[day(roll=1)] * 2)
    assert alone(game, *TRIP, *TRIP, BUILD).roll.target == 1
    assert alone(game, BUILD).roll.target == 2
    assert [alone(position(ready(job=job, luck=-1)), BUILD).roll.target for job in (8, 9)] == [6, 6]


def test_a_finished_player_may_assist_but_assists_do_not_add_up():
    game = position(done(1), ready(job=8, skill=1))
    assert acts(game) == {Act.TRADE, Act.ASSIST}
    answer(game, ASSIST, None)
    assert Act.ASSIST not in acts(game)
    view = answer(game, None, BUILD)
    assert (view.roll.target, view.contractors[1].assisted) == (6, False)


@pytest.mark.parametrize(
    ("faces", "settings", "gained"),
    [([4], {}, 1), ([3], {}, 0), ([6, 6, 6], {}, 2), ([6, 6], {"goodwill": 1}, 1), ([6], {"goodwill": 0}, 0)],
)
def test_g24_a_helper_is_credited_with_outstanding_work_up_to_a_limit(faces, settings, gained):
    game = position(done(1), ready(pieces=5), rolls=faces, settings=settings)
    view = answer(game, *[ASSIST, BUILD] * len(faces))
    assert [one.satisfaction for one in view.contractors] == [4 + gained, 4]


def test_g24_there_is_no_credit_for_a_later_roll_or_for_the_fired():
    game = position(done(1), ready(), rolls=[2, 6])
    assert answer(game, ASSIST, BUILD, None, BUILD).contractors[0].satisfaction == 4
    game = position({}, ready(), rolls=[6])
    assert answer(game, ASSIST, None, RESIGN, BUILD).contractors[0].satisfaction == 0


def test_an_assist_shows_its_chance_of_credit():
    assert "50% to earn you a heart" in position({}, ready()).decision.label(ASSIST).detail
    assert "heart" not in position({"goodwill": 2}, ready()).decision.label(ASSIST).detail


@pytest.mark.parametrize(("adjoining", "reached"), [(False, (2, 3)), (True, (3,))])
def test_sabotage_reaches_only_unfinished_rivals(adjoining, reached):
    game = position(
        {}, done(1), players=4, days=[day("sabotage")], settings={"adjoining_sabotage": adjoining}
    )
    answer(game, *TRIP)
    assert game.decision.options == reached


def test_sabotage_with_no_victim_does_nothing():
    view = answer(position({}, done(1), days=[day("sabotage", cash=-5)]), *TRIP)
    assert (view.cash, [one.satisfaction for one in view.contractors]) == ({0: 49, 1: 50}, [4, 4])


def test_one_offer_a_turn_and_one_counter():
    game = position({}, ready(), cash=[9])
    answer(game, TRADE, Lot(1, 0, Goods.MATERIAL, "lumber", 2))
    assert not game.decision.allows(10)
    answer(game, 3, "counter", 7)
    assert game.decision.options == ("accept", "refuse")
    view = answer(game, "accept")
    assert (view.cash, [one.stock[LUMBER] for one in view.contractors]) == ({0: 2, 1: 57}, [2, 4])
    assert (game.decision.seat, Act.TRADE in acts(game)) == (0, False)


@pytest.mark.parametrize("move", [BUILD, RESIGN])
def test_stopping_returns_permits_and_spares(move):
    view = answer(position(ready(pieces=1), rolls=[6]), move)
    assert (view.permits[0], len(view.permits), view.contractors[0].permits) == (STRUCTURAL, 13, ())
    assert view.depot[LUMBER] == 26 - (move == BUILD)


@pytest.mark.parametrize(("at", "cut", "paid"), [(20, 2, 60), (23, 2, 54), (29, 10, 0)])
def test_lateness_cuts_the_fee(at, cut, paid):
    assert pay_day(done(1), at=at, settings={"late_cut": cut}).view(None).cash[1] == 50 + paid


def test_time_runs_out():
    game = position(ready(), done(1), at=30)
    assert (alone(game, None).cash[0], game.result.winners, game.result.capped) == (42, (1,), True)


def test_nobody_wins_if_all_are_fired():
    game = position(settings={"fired_compete": True})
    answer(game, RESIGN, RESIGN)
    assert (game.result.winners, game.result.ending) == ((), "all fired")


@pytest.mark.parametrize(
    ("settings", "scores"),
    [
        ({}, (0, 2, 2, 4)),
        ({"performance": "total"}, (0, 4, 1, 3)),
        ({"scoring": "leads"}, (0, 1, 0, 2)),
        ({"fired_compete": True}, (0, 5, 5, 7)),
    ],
)
def test_the_three_achievements(settings, scores):
    game = pay_day(done(1, 1, 1, 1), done(2), done(3, satisfaction=5), cash=(30, 20, 10), settings=settings)
    assert game.result.scores == scores


def test_a_tie_goes_to_the_two_best_scores_and_is_then_shared():
    finishers = done(1, satisfaction=3), done(2, satisfaction=2), done(2, satisfaction=1)
    result = pay_day(*finishers, cash=(20, 20, 10)).result
    assert (result.scores, result.winners) == ((0, 3, 3, 1), (1,))
    assert pay_day(done(2), done(2)).result.winners == (1, 2)


def test_the_decks_are_secret_and_all_holdings_are_public():
    game = hg.simulate(NAME, ["sensible"] * 3, games=1, seed=1).replay(0).at(40)
    view = game.view(0)
    for deck in (view.clients, view.plans, view.workers, view.permits, view.days, view.hazards):
        assert set(deck) == {Unseen()}
    assert view.contractors == game.view(None).contractors
    assert view.dice != game.view(None).dice


def test_a_variant_can_regrade_the_work():
    strict = NINJAS.variant("strict", grade=lambda site, margin: 1)
    assert alone(position(ready(), rolls=[6], game=strict), BUILD).roll.bead == 1


@pytest.mark.parametrize(
    ("table", "old", "new", "complaint"),
    [
        ("plans", "White Cube", "Bauhaus", "2 rows called Bauhaus"),
        ("plans", "rustic", "modern", "no rustic plan"),
        ("plans", "structural,5,", "structural,12,", "no worker could roll"),
        ("permits", "plumbing", "electrical", "no plumbing permit"),
        ("orders", "Dr Dithers,study", "Dr Who,study", "six rooms of Dr Dithers"),
        ("materials", "tile", "lumber", "one row each"),
    ],
)
def test_unplayable_tables_are_refused(tmp_path, table, old, new, complaint):
    path = shutil.copy(DATA / NAME / f"{table}.csv", tmp_path / f"{table}.csv")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(hg.HomegamesError, match=complaint):
        hg.new_game(NAME, data=tmp_path)


def choice(game, bot):
    return ask_bot(game, NINJAS.bots[bot], game.decision)


def test_the_bots_differ_over_a_new_worker():
    bots = ("hasty", "sensible", "headhunter")
    assert [choice(position(ready(skill=1)), bot) for bot in bots] == [BUILD, HIRE, HIRE]
    assert [choice(position(ready(skill=4)), bot) for bot in bots] == [BUILD, BUILD, HIRE]


def test_the_bots_differ_over_helping():
    game = position(ready(permits=()), ready(permits=(STRUCTURAL, STRUCTURAL)))
    assert choice(game, "sensible") == TRADE
    answer(game, TRADE, Lot(1, 0, Goods.PERMIT, "structural"), 0)
    assert [choice(game, bot) for bot in ("helper", "sensible", "loner")] == ["accept", "counter", "refuse"]
    assert [choice(position(done(1)), bot) for bot in ("helper", "loner")] == [ASSIST, None]


def test_sensible_assists_the_rival_likeliest_to_earn_it_credit_and_only_for_credit():
    rivals = ready(job=7), ready(job=4)
    assert choice(position(done(1), *rivals), "sensible") == Move(Act.ASSIST, 2)
    assert choice(position(done(1), *rivals, settings={"goodwill": 0}), "sensible") is None
    assert [choice(position(ready(skill=4), *rivals, at=at), "sensible").act for at in (2, 18)] == [
        Act.ASSIST,
        Act.BUILD,
    ]


def test_help_is_common_and_refusing_it_loses():
    games = [played(NINJAS, ["loner", *["sensible"] * 3], seed) for seed in range(40)]
    assert sum(game.view(None).assists for game in games) > 5 * len(games)
    assert sum(game.result.share(0) for game in games) < 0.2 * len(games)


def test_a_bot_finishes_a_half_filled_basket():
    game = position(ready(skill=4, lumber=0))
    game.apply(DEPOT)
    basket = ask_bot(game, NINJAS.bots["sensible"], game.decision.after([TILE, LUMBER]))
    assert basket == (TILE, LUMBER, LUMBER, LUMBER, None)


def test_a_bot_can_take_over_any_position():
    for seed in range(6):
        game = play_randomly(hg.new_game(NAME, 5, seed), 12 + 6 * seed, seed)
        while game.decision:
            game.apply(choice(game, list(NINJAS.bots)[game.decision.seat]))
        assert game.view(None).settled


def generous_grade(site, margin):
    return 2 if margin == 0 else min(3, margin)


def hurried_fee(site, seat, plan):
    order = site.contractors[seat].order
    return max(0, order.fee + plan.bonus - 10 * max(0, site.round - 5))


def total_of_beads(site, seat):
    return sum(piece.bead for piece in site.contractors[seat].built)


def neighbours(site, seat):
    row, column = divmod(site.contractors[seat].place, 3)
    places = {rival: divmod(site.contractors[rival].place, 3) for rival in site.working()}
    return [rival for rival, (y, x) in places.items() if abs(y - row) + abs(x - column) == 1]


@pytest.mark.parametrize(
    ("rule", "settings"),
    [
        ({"grade": generous_grade}, {"exact_grade": "normal"}),
        ({"fee": hurried_fee, "deadline": lambda site: 5}, {"deadline": 5, "late_cut": 10}),
        ({"performance": total_of_beads}, {"performance": "total"}),
        ({"victims": neighbours}, {"adjoining_sabotage": True}),
    ],
)
@pytest.mark.slow
@pytest.mark.usefixtures("rough_odds")
def test_a_house_rule_written_to_equal_a_setting_plays_as_it_does(rule, settings):
    bots = [*NINJAS.bots, "search:2"]
    by_rule, by_setting = played(NINJAS.variant("house", **rule), bots, 1), played(NINJAS, bots, 1, settings)
    assert (by_rule.answers, by_rule.result) == (by_setting.answers, by_setting.result)
    assert by_rule.all_readings() == by_setting.all_readings() != played(NINJAS, bots, 1).all_readings()


def test_a_seat_with_easier_targets_keeps_a_poor_worker_and_its_chain_follows():
    def target(site, seat, plan, worker):
        return NINJAS.rules["target"](site, seat, plan, worker) - 6 * (seat == 0)

    variant = NINJAS.variant("gifted", target=target)
    game = position(ready(skill=1), ready(skill=1), game=variant, settings={"goodwill": 0})
    gifted, usual = (game.graph("job", contractor=seat).graph for seat in (0, 1))
    assert gifted["fired"] == 0 < usual["fired"]
    assert [game.formula("rolls", contractor=seat).value for seat in (0, 1)] == [3, 6]
    staged = trials.staged_jobs(game, usual["job"], jobs=10)
    assert sum(job.rolls for job in staged) > sum(job.pieces for job in staged)
    assert choice(game, "sensible") == BUILD
    game.apply(None)
    assert choice(game, "sensible") == HIRE


def test_a_bot_builds_the_plan_that_a_house_rule_pays_more_for():
    by_the_piece = NINJAS.variant("piecework", fee=lambda site, seat, plan: 30 * plan.pieces)
    builder = ready(skill=5, plans=(plan(bonus=5), plan(pieces=5, name="Hut")))
    chosen = [choice(position(builder, game=game), "sensible").plan for game in (NINJAS, by_the_piece)]
    assert chosen == ["Shed", "Hut"]


DONE = {"status": FINISHED, "plans": (plan(),), "job": plan()}


@pytest.mark.parametrize(
    ("seats", "is_asked"),
    [
        ([DONE, ready()], True),
        ([DONE, ready(lumber=0)], False),
        ([DONE, ready(idle=1)], False),
        ([DONE, ready(worker=None)], False),
        ([DONE, ready(permits=())], False),
        ([DONE, ready(permits=()), {"permits": (STRUCTURAL,)}], True),
        ([DONE, ready(assisted=True)], False),
        ([DONE | {"plans": (plan(), plan(name="Hut"))}, {}], True),
        ([DONE | {"plans": (plan(), plan(name="Hut", style=Style.RUSTIC))}, {}], False),
        ([{}, {}], True),
    ],
)
def test_a_finisher_is_asked_only_while_a_rival_could_use_an_assist_or_a_spare_plan(seats, is_asked):
    game = position(*seats, settings={"goodwill": 0})
    assert settled(game, game.decision, alone=False) == ([] if is_asked else [None])


@pytest.mark.parametrize(("earned", "is_asked"), [(1, True), (2, False)])
def test_a_finisher_is_also_asked_while_an_assist_could_earn_credit(earned, is_asked):
    game = position(DONE | {"goodwill": earned}, ready(lumber=0))
    assert settled(game, game.decision, alone=False) == ([] if is_asked else [None])


@pytest.mark.parametrize("players", [2, 3])
def test_a_person_names_a_victim_only_if_there_are_several(players):
    game = position(players=players, days=[day("sabotage")])
    game.apply(Move(Act.DEPOT))
    game.apply([LUMBER, None])
    assert list(settled(game, game.decision, alone=False)) == [1] * (players == 2)


def test_the_log_never_asks_for_a_roll_that_is_not_on_the_die():
    game = position(ready(job=4, skill=5), rolls=[2])
    game.apply(BUILD)
    assert "Player 1 cannot fail, and rolls 2: outstanding lumber." in str(game.log())


def test_the_score_sheet_shows_each_achievement_beside_its_points_and_who_was_fired():
    finishers = [DONE | {"built": (Piece(LUMBER, bead),)} for bead in (3, 1)]
    game = position({}, *finishers, cash=[7, 30, 40])
    game.apply(Move(Act.RESIGN))
    assert [list(line.values()) for line in game.definition.score_parts(game.view(None))] == [
        ["$7", "–", "–", "fired"],
        ["$90 (0 points)", "4 (0 points)", "3 (1 point)", "1"],
        ["$100 (1 point)", "4 (0 points)", "1 (0 points)", "1"],
    ]
