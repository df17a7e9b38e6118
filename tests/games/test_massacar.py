"""MassaCar's worked examples, rulings, secrets, tables and bots."""

from collections import Counter
from xml.etree import ElementTree

import pytest

import homegames_nb as hg
from homegames_nb.controller.sparing import settled
from homegames_nb.engine import Unseen
from homegames_nb.engine.playing import ask_bot, play_on
from homegames_nb.games.massacar import DEFINITION
from homegames_nb.games.massacar.components import Ability, Ailment
from homegames_nb.games.massacar.state import GARAGE
from homegames_nb.tables import TableError
from tests import soak
from tests.games.massacar_positions import (
    BREAKDOWN,
    DEATH,
    NAME,
    PASS,
    SMOOTH,
    accessory,
    ailment,
    car,
    position,
    sharing,
    waiting,
)
from tests.games.playthroughs import played
from tests.helpers import answer


def points(game):
    """Each seat's, and then the garage's."""
    return list(game.view(None).points.values())


def paid(game, rule):
    return [(one.source, one.target, one.amount) for one in game.all_transfers() if one.rule == rule]


def fitted(game):
    """In a `sharing` position: the place of the card that each seat was given."""
    return [one.accessories[0].cost - 1 for one in game.view(None).cars.values()]


def asked(game):
    return game.decision.seat, game.decision.topic


def choice(game, bot):
    return ask_bot(game, DEFINITION.bots[bot], game.decision)


@pytest.mark.parametrize(("players", "garage", "total"), [(4, 40, 52), (6, 60, 78)])
def test_e1_the_points_at_set_up(players, garage, total):
    game = hg.new_game(NAME, players, seed=1)
    assert (points(game), sum(points(game))) == ([3] * players + [garage], total)


def deadlock(game):
    for _ in range(4):
        answer(game, (0, 1, 2), True, False, False)
    return game


def test_e2_the_last_player_divides_after_a_split_vote():
    game = deadlock(sharing((5, 2, 4, 3)))
    assert asked(game) == (1, "divide")
    game.apply((3, 0, 2))
    assert fitted(game) == [3, 0, 2, 1]


def test_e2_a_tie_for_last_deals_at_random():
    games = [deadlock(sharing((2, 2, 4, 3), seed=seed)) for seed in range(20)]
    assert {game.view(None).divisions["dealt"] for game in games} == {1}
    assert {fitted(game)[0] for game in games} == {0, 1, 2, 3}


def test_e3_an_accessory_repossesses_the_car():
    game = position("share_out", [car(cash=3)], cards=[accessory(4), accessory(), accessory()])
    town = answer(game, (0, 1), True)
    assert (town.points[0], town.points[GARAGE], town.wrecks[0].cause) == (5, 28, "accessory")


def test_e4_two_breakdowns_are_one_visit_to_the_shop():
    game = position("roll", [car(*[ailment()] * 3), waiting()], dice=[SMOOTH, BREAKDOWN, BREAKDOWN])
    assert (game.view(None).in_the_shop, [one.seat for one in game.decisions]) == ([0, 1], [0, 1])


def test_e5_passengers_are_netted():
    assert points(position("roll", [car(ailment(), passengers=(3, 2, -1))], dice=[DEATH]))[0] == 7


def test_e6_the_top_bidder_pays_and_the_others_rent():
    game = position("repair", [waiting()] * 3, garage=20, cards=[accessory()])
    town = answer(game, 2, 1, 0)
    assert (points(game), town.in_the_shop) == ([1, 3, 3, 22], [1, 2])
    assert (paid(game, "R29"), paid(game, "R20")) == ([(0, "bank", 3)], [(1, "bank", 1), (2, "bank", 1)])


def test_e7_a_repair_bankrupts_the_driver():
    game = position("repair", [waiting(ailment(3), ailment(4), cash=5, bankruptcy=4)])
    assert (paid(game, "R30"), points(game)[0]) == ([(GARAGE, 0, 4)], 7)


def test_r14_the_first_majority_passes_and_later_voters_are_not_asked():
    game = sharing((3, 3, 3, 3, 3))
    town = answer(game, (4, 3, 2, 1), True, True)
    assert (fitted(game), town.round, town.divisions["agreed"]) == ([4, 3, 2, 1, 0], 2, 1)


@pytest.mark.parametrize("steps", [(0, 0), (0,), (0, 3), (0, 1, 2), (0, None), None])
def test_r13_each_car_takes_exactly_one_card(steps):
    with pytest.raises(hg.IllegalMove):
        sharing().apply(steps)


def test_r17_g10_cars_in_the_shop_have_no_say():
    game = position("share_out", [waiting(), car(), car()], (0, 5, 4))
    assert (len(game.view(None).turned_up), asked(game)) == (2, (1, "propose"))
    answer(game, (0,), False, PASS)
    assert asked(game) == (2, "divide")


@pytest.mark.parametrize(("cash", "zero", "ruined"), [(0, False, True), (1, False, False), (1, True, True)])
def test_r20_g5_a_rental_can_bankrupt(cash, zero, ruined):
    cars = [waiting(cash=cash), waiting(), waiting()]
    game = position("share_out", cars, bankrupt_at_zero=zero)
    assert paid(game, "G5") == [(GARAGE, 0, 2)] * ruined


@pytest.mark.parametrize(("before", "after"), [(3, 1), (1, 0)])
def test_r25_g13_losses_go_to_the_garage_and_stop_at_zero(before, after):
    game = position("roll", [car(ailment(), passengers=(-2,))], [before], dice=[DEATH])
    assert points(game) == [after, 3, 3, 30 + before - after]


def test_r28_g12_four_cars_get_two_repairs_and_bids_come_before_bills():
    game = position("repair", [waiting(cash=0)] * 4, round_cap=1)
    town = answer(game, 1, 3, 0, 2)
    moves = [(one.rule, one.amount) for one in game.all_transfers() if one.step == 4]
    assert (moves, town.in_the_shop) == ([("R27", 3), ("R27", 2), ("R30", 2), ("R30", 2)], [0, 2])


def test_g12_tied_bids_go_to_the_fewest_points_and_then_to_chance():
    towns = [
        answer(position("repair", [waiting()] * 3, (2, 4, 2), seed=seed, round_cap=1), 1, 1, 1)
        for seed in range(12)
    ]
    assert {town.on_the_road[0] for town in towns} == {0, 2}


def test_g11_a_bid_cannot_be_declined_or_borrowed():
    decision = position("repair", [waiting()] * 2).decision
    assert [decision.allows(bid) for bid in (None, 0, 3, 4)] == [False, True, True, False]


@pytest.mark.parametrize(("ruling", "winners"), [("shared", (0, 1)), ("most cars", (0,))])
def test_g1_ties(ruling, winners):
    game = position("roll", [car(ailment())], (3, 6, 0), garage=3, dice=[DEATH], tie_break=ruling)
    assert (game.result.ending, game.result.winners) == ("garage", winners)


def test_g2_g3_the_decks_are_as_the_rules_describe():
    tables = DEFINITION.tables.load().built
    ailments = [card for card in tables.cards if isinstance(card, Ailment)]
    assert Counter(len(model.passengers) > 1 for model in tables.cars) == {False: 28, True: 12}
    assert sum(model.death < 0 for model in tables.cars) == 6
    assert (len(tables.cards), len(ailments), sum(not card.death for card in ailments)) == (80, 60, 30)


def test_g2_g3_settings_change_the_decks():
    settings = {"equal_cars": True, "extra_cash": 2, "extra_death_faces": 2}
    town = hg.new_game(NAME, seed=1, settings=settings).view(None)
    assert {(one.cash, one.death, one.bankruptcy, one.ability) for one in town.showroom} == {(11, 3, 4, None)}
    assert min(card.death for card in town.deck if isinstance(card, Ailment)) == 2


def test_g4_g17_automatic_abilities_add_up():
    def extras(*abilities):
        return [accessory(ability=ability) for ability in abilities]

    dear = waiting(ailment(1), *extras(Ability.DEAR_REPAIRS), ability=Ability.DEAR_REPAIRS)
    cheap = waiting(ailment(1), ability=Ability.CHEAP_REPAIRS)
    assert [position("repair", [one], round_cap=1).view(None).cash[0] for one in (dear, cheap)] == [4, 9]
    plush = waiting(ailment(), *extras(Ability.DEAR_RENTAL), ability=Ability.DEAR_RENTAL)
    assert paid(position("share_out", [plush] * 3), "R20")[0] == (0, "bank", 2)
    bonuses = extras(Ability.DEATH_BONUS, Ability.DEATH_BONUS, Ability.BANKRUPTCY_BONUS)
    game = position("roll", [car(ailment(), *bonuses), waiting(ailment(), *bonuses, cash=0)], dice=[DEATH])
    assert points(game)[:2] == [3 + 5, 3 + 3]


def test_g17_each_card_changes_one_die_and_keeps_it_on_the_chart():
    tricky = car(ailment(), ailment(), accessory(ability=Ability.REROLL), ability=Ability.PLUS_ONE)
    game = position("roll", [tricky], dice=[5, 6, 2], round_cap=1)
    assert game.decision.options == (("plus one", 0), ("reroll", 0), ("reroll", 1), None)
    assert answer(game, ("reroll", 1)).cars[0].dice == (5, 2)
    assert game.decision.options == (("plus one", 0), ("plus one", 1), None)
    assert game.decision.label(game.decision.options[0]).detail == "Death, +3 VP"
    assert answer(game, ("plus one", 0)).wrecks[0].cause == "death"


def test_g6_a_wreck_is_discarded_and_a_new_car_drawn():
    doomed = car(ailment(), accessory())
    game = position("roll", [doomed], dice=[DEATH])
    town = game.view(None)
    assert (town.showroom.discards, town.deck.discards) == ([doomed.model], [ailment(), accessory()])
    assert (town.cars[0].drawn, town.cash[0]) == (2, town.cars[0].model.cash)


@pytest.mark.parametrize(("prevails", "awards"), [(True, 1), (False, 0)])
def test_g7_death_and_breakdown_in_one_roll(prevails, awards):
    game = position("roll", [car(*[ailment()] * 3)], dice=[DEATH, BREAKDOWN, DEATH], death_prevails=prevails)
    assert len(paid(game, "R24")) == awards


@pytest.mark.parametrize("keep", [True, False])
def test_g8_repair_discards_the_ailments(keep):
    town = position("repair", [waiting(ailment(), accessory())], keep_accessories=keep).view(None)
    assert town.cars[0] == car(*[accessory()] * keep)


@pytest.mark.parametrize("goes", [1, 2])
def test_g9_proposals_go_round_from_a_lead_that_moves(goes):
    game, speakers = sharing((3, 2, 3), proposals=goes), []
    while game.decision.topic == "propose":
        speakers.append(game.decision.seat)
        game.apply(PASS)
    game.apply((0, 1))
    assert (speakers, game.view(None).lead) == ([0, 1, 2] * goes, 1)


def test_g9_the_shortest_game_still_has_proposals():
    settings = {"round_cap": 1, "equal_cars": True, "extra_death_faces": 2, "busy_shop": 7}
    with pytest.raises(hg.HomegamesError, match="proposals"):
        hg.new_game("massacar", 6, seed=202, settings=settings | {"proposals": 0})
    assert soak.play(DEFINITION, settings, [DEFINITION.bots["holdout"]] * 6, 202).step >= 6


@pytest.mark.parametrize(("votes", "after"), [([True], [1, 3, 5]), ([False, False], [3, 3, 3])])
def test_g10_a_side_payment_is_made_only_if_the_division_passes(votes, after):
    game = sharing(side_payment=2)
    answer(game, (0, 1, (2, 2)), *votes)
    assert points(game)[:3] == after


@pytest.mark.parametrize(("overdraft", "after"), [(True, [6, 6, 3, -2]), (False, [6, 4, 3, 0])])
def test_g14_the_last_awards(overdraft, after):
    cars = [car(ailment()), car(ailment()), waiting(cash=0)]
    game = position("roll", cars, garage=4, dice=[DEATH, DEATH], overdraft=overdraft)
    assert (points(game), game.result.ending) == (after, "garage")


def test_g15_the_cap():
    game = play_on(hg.new_game(NAME, 3, seed=1, settings={"round_cap": 2}), [DEFINITION.bots["sensible"]] * 3)
    assert (game.round, game.result.capped) == (2, True)


def test_g16_a_short_deck_is_dealt_at_random(tmp_path):
    (tmp_path / "ailments.csv").write_text("ailment,repair,breakdown,death,copies\nRattle,2,2,1,2\n", "utf-8")
    (tmp_path / "accessories.csv").write_text("accessory,cost,ability,copies\nHat,1,reroll,0\n", "utf-8")
    game = hg.new_game(NAME, 4, seed=1, data=tmp_path, settings={"round_cap": 1})
    assert sum("gets Rattle" in line.text(game.names) for line in game.all_lines()) == 2
    assert hg.check(NAME, games=1, players=4, data=tmp_path, settings={"round_cap": 12}, draw_every=25).ok


def test_only_the_decks_and_sealed_bids_are_secret():
    low, high = (position("repair", [waiting()] * 3) for _ in range(2))
    low.apply(0, seat=0)
    high.apply(3, seat=0)
    view, truth = low.view(1), low.view(None)
    assert (view, low.log(1)) == (high.view(1), high.log(1))
    assert all(isinstance(card, Unseen) for card in (*view.deck, *view.showroom))
    assert (view.cars, view.cash, view.points) == (truth.cars, truth.cash, truth.points)


def test_side_payments_pass_the_checks():
    assert hg.check(NAME, games=1, players=4, settings={"side_payment": 2, "round_cap": 8}, draw_every=5).ok


def test_a_prepared_position_survives_a_save(tmp_path):
    game = position("share_out", [car(ailment(), accessory())], cards=[accessory(), ailment()])
    hg.save(game, tmp_path / "game.json")
    assert hg.load(tmp_path / "game.json").view(None) == game.view(None)


def test_a_crowded_car_shows_every_card():
    game = position("share_out", [car(*[ailment(name=f"Fault {n}") for n in range(13)])])
    board = ElementTree.fromstring(str(hg.show(game)))
    assert {f"Fault {n}" for n in range(13)} <= set(board.itertext())


def test_the_fullest_table_keeps_its_size():
    cars = [car(*[ailment()] * count, ability=Ability.REROLL) for count in (17, 5, 6, 5, 0, 9)]
    game = position("share_out", cars)
    game.apply((0, 1, 2, 3, 4))
    assert 'viewBox="0 0 640 520"' in hg.show(game.view(1))


@pytest.mark.parametrize(
    ("table", "old", "new", "message"),
    [
        ("cars", "Supercar", "Pickup", "2 rows called Pickup"),
        ("passengers", "Supercar", "Hovercar", "Hovercar, which is not in cars.csv"),
        ("passengers", "Supercar", "Pickup", "Supercar needs 1 to 4 passengers"),
        ("ailments", "Fuel leak,5,2,2", "Fuel leak,5,4,3", "Fuel leak has 7 bad faces"),
        ("ailments", ",3\n", ",0\n", "no car could ever go wrong"),
    ],
)
def test_unplayable_tables_are_refused(tmp_path, table, old, new, message):
    text = (DEFINITION.tables.folder / f"{table}.csv").read_text("utf-8")
    (tmp_path / f"{table}.csv").write_text(text.replace(old, new), "utf-8")
    with pytest.raises(TableError, match=message):
        hg.new_game(NAME, data=tmp_path)


def opposites(standing=(3, 3, 3), **more):
    """Seat 0 wants the dear accessory, and seat 1 the deadly ailment."""
    cars = [car(cash=2, passengers=(-2,), bankruptcy=5), car(cash=15, passengers=(8,)), car()]
    cards = [ailment(death=4), ailment(1, breakdown=1, death=0), accessory(5)]
    return position("share_out", cars, standing, cards=cards, **more)


def test_bots_propose_and_vote_by_what_the_cards_are_worth():
    game = opposites()
    assert [choice(game, bot) for bot in ("diplomat", "holdout")] == [(2, 0), PASS]
    assert choice(game, "sensible") == (2, 1), "Two votes are enough, so it spites the best car."
    for proposal, ayes in (((2, 0), [True, True, False]), ((2, 1), [False] * 3)):
        voting = game.fork()
        voting.apply(proposal)
        assert [choice(voting, bot) for bot in ("sensible", "diplomat", "holdout")] == ayes


def test_some_proposals_fail_and_most_pass():
    events = [played(DEFINITION, ["sensible"] * 4, seed).events() for seed in range(15)]
    agreed = [passed for one in events for passed in one.query("kind == 'VoteCounted'").agreed]
    assert 0.7 < sum(agreed) / len(agreed) < 0.95


def test_sensible_varies_a_close_bid():
    game = position("repair", [waiting(ailment(20), cash=12), waiting()])
    view = game.view(0)
    assert {DEFINITION.bots["sensible"](view, game.decision) for _ in range(60)} == {1, 2}


def test_the_last_player_refuses_less_than_it_could_take():
    game = opposites((3, 0, 3))
    game.apply((2, 0))
    assert (choice(game, "sensible"), choice(game, "diplomat")) == (False, True)


@pytest.mark.parametrize(("start", "last"), [((3, 0, 3), True), ((0, 0, 3), False)])
def test_the_underdog_holds_out_only_when_alone_in_last_place(start, last):
    votes = []
    for proposal in ((0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)):
        game = opposites(start)
        game.apply(proposal)
        votes.append((choice(game, "sensible"), choice(game, "underdog")))
    assert set(votes) == {(False, False), (True, not last)}


def test_bots_bid_for_a_repair_only_when_it_gains():
    def bids(cash):
        game = position("repair", [waiting(ailment(20), cash=cash), waiting()])
        return [choice(game, bot) for bot in ("cheapskate", "sensible", "spender")]

    assert (bids(12), bids(0)) == ([0, 1, 2], [0, 0, 1])


@pytest.mark.parametrize(("passenger", "tweak"), [(5, ("plus one", 0)), (-2, None)])
def test_sensible_steers_towards_the_better_end(passenger, tweak):
    game = position(
        "roll", [car(ailment(), passengers=(passenger,), bankruptcy=6, ability=Ability.PLUS_ONE)], dice=[5]
    )
    assert choice(game, "sensible") == tweak


@pytest.mark.parametrize(
    ("house_rule", "settings"),
    [
        ({"rental": lambda town, car: 3 + ("dear rental" in car.abilities)}, {"rental": 3}),
        ({"repairs": lambda town, waiting: 1 + (waiting >= 2)}, {"busy_shop": 2}),
        ({"bankrupts": lambda town, cash, cost: cost >= max(1, cash)}, {"bankrupt_at_zero": True}),
    ],
)
def test_a_hand_written_house_rule_gives_the_very_same_games_as_its_setting(house_rule, settings):
    variant = DEFINITION.variant("by hand", **house_rule)
    for seed, bots in enumerate((["sensible"] * 4, list(DEFINITION.bots))):
        by_rule, by_setting = played(variant, bots, seed), played(DEFINITION, bots, seed, settings)
        assert (by_rule.answers, by_rule.log()) == (by_setting.answers, by_setting.log())
        assert by_rule.log() != played(DEFINITION, bots, seed).log()


def test_sensible_bids_by_what_a_house_rule_charges():
    def bid(fault=2, **house_rule):
        cars = [waiting(ailment(fault), cash=4, passengers=(-2,), bankruptcy=6), waiting()]
        return choice(
            position("repair", cars, [9], game=DEFINITION.variant("house", **house_rule)), "sensible"
        )

    assert bid(repair_bill=lambda town, car: 20 * len(car.ailments)) == bid(20) > bid()
    assert bid(20, bid_cost=lambda town, seat, bids, winners: bids[seat]) < bid(20)
    assert bid(rental=lambda town, car: 0) > bid()


@pytest.mark.parametrize(("needed", "ayes"), [(1, []), (2, [False, False, True]), (4, [True] * 3)])
def test_a_house_rule_sets_the_votes_that_a_division_needs(needed, ayes):
    game = sharing((3, 3, 3, 3), game=DEFINITION.variant("quota", votes_needed=lambda town: needed))
    assert f"needs {needed} of the 4 votes" in game.decision.prompt
    town = answer(game, (3, 2, 1), *ayes)
    assert (town.round, town.divisions["agreed"]) == (2, 1)


def test_sensible_proposes_nothing_that_lacks_the_votes_needed():
    unanimous = DEFINITION.variant("unanimous", votes_needed=lambda town: len(town.on_the_road))
    assert [choice(opposites(game=game), "sensible") for game in (NAME, unanimous)] == [(2, 1), PASS]


def test_the_cards_say_what_a_house_rule_makes_of_their_abilities():
    variant = DEFINITION.variant(
        "gory", death_points=lambda town, car: car.model.death + 4 * car.abilities.count("death bonus")
    )
    assert "death +4 VP" in hg.show(sharing(game=variant))


def test_sensible_divides_from_the_shop_to_its_rivals_harm():
    cars = [waiting(), car(passengers=(-2,)), car(passengers=(8,))]
    cards = [ailment(death=4), ailment(1, breakdown=1, death=0)]
    game = position("share_out", cars, cards=cards, game=DEFINITION.variant("boss", divider=lambda town: 0))
    answer(game, PASS, PASS)
    assert choice(game, "sensible") == (0,)


def test_a_voter_is_told_who_gets_which_card():
    game = sharing()
    game.apply((2, 0))
    assert (
        game.decision.prompt
        == "Player 1 proposes Extra 0 for you, Extra 2 for Player 1 and Extra 1 for Player 3."
    )


@pytest.mark.parametrize(("face", "abilities", "spared"), [(2, 1, [None]), (3, 1, []), (2, 2, [])])
def test_a_die_that_cannot_alter_the_outcome_is_not_asked_about(face, abilities, spared):
    game = position("roll", [car(ailment(), *[accessory(ability=Ability.PLUS_ONE)] * abilities)], dice=[face])
    assert settled(game, game.decision, alone=False) == spared


def test_a_player_with_no_points_is_not_asked_to_bid():
    game = position("repair", [waiting()] * 2, (0, 1))
    assert [settled(game, decision, alone=False) for decision in game.decisions] == [[0], []]


@pytest.mark.parametrize(("start", "words"), [((2, 4), "with fewer VP"), ((3, 3), "by a random draw")])
def test_the_log_says_what_broke_a_tied_bid(start, words):
    game = position("repair", [waiting()] * 2, start, round_cap=1)
    answer(game, 1, 1)
    assert f"wins the tie {words}, and a repair for 1 VP." in str(game.log())


def test_the_score_sheet_traces_every_point():
    game = played(DEFINITION, ["sensible", "random", "spender"], 2, {"side_payment": 2})
    sheet = DEFINITION.score_parts(game.view(None))
    assert [parts["Start"] for parts in sheet] == [3] * 3
    assert sum(parts["Bids"] for parts in sheet) == -sum(amount for *_, amount in paid(game, "R27")) < 0
