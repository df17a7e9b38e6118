"""Lemon Aid's worked examples, rulings, secrets, tables and bots."""

from collections import Counter

import pytest

import homegames_nb as hg
from homegames_nb.engine import Unseen
from homegames_nb.games.lemon_aid import DEFINITION
from homegames_nb.games.lemon_aid.bots import Sensible
from homegames_nb.games.lemon_aid.components import die_faces
from homegames_nb.games.lemon_aid.contests import wins_fight
from homegames_nb.games.lemon_aid.state import ASIDE, Call, Favour
from homegames_nb.tables import TableError
from tests.games.lemon_aid_positions import (
    FLUSH,
    NAME,
    OIL,
    PAINT,
    SOUND,
    TIRE,
    auction,
    offer,
    pass_until,
    position,
)
from tests.games.playthroughs import played
from tests.helpers import answer, play_randomly

WRECK = "flat oil rad dent"
FLATS = "flat flat check check"


def spend(seat, left=0):
    def edit(garage):
        garage.numbers[seat] = garage.numbers[seat][:left]
        garage.tokens |= {seat: left, ASIDE: 5 - left}

    return edit


def bot_answer(game, bot="sensible"):
    return DEFINITION.bots[bot](game.view(game.decision.seat), game.decision)


def test_e1_cards_with_no_bid_are_discarded():
    game = position(stage="bid", players=4)
    row = [lot.card for lot in game.view(0).lots]
    garage = answer(game, 0, [5], 1, [5], 2, [5], None, None, None, None)
    assert (len(row), garage.deck.discards) == (5, row[3:])
    assert garage.cards == [(row[0],), (row[1],), (row[2],), ()]


def test_e2_a_bid_must_beat_the_leader():
    game = auction()
    answer(game, 0, [3], 0)
    assert (game.decision.allows([2, 1]), game.decision.allows([4])) == (False, True)


def test_e3_a_tire_fixes_both_flats():
    game = auction(["flat flat oil check"])
    assert answer(game, 3, [5], None, None, None, TIRE).vp[0] == 7


def test_e4_tokens_outweigh_a_wreck():
    assert position([SOUND, WRECK], vp=[0, 10, 0]).view(None).vp[1] == 13


def test_e5_a_score_stops_at_zero():
    assert position([SOUND, SOUND, WRECK], vp=[0, 0, 1], more=spend(2)).view(None).vp[2] == 0


def test_e6_a_car_token_needs_matching_damage_and_a_free_card():
    game = position(["dent check check check", "oil oil dent check"], [[PAINT], [TIRE]])
    answer(game, PAINT, None)
    assert game.decision.options == (0, 2, None)
    game.apply(0)
    assert not game.decision.allows(offer(get_cards=[PAINT]))


def test_e7_damage_and_cards_stay_and_tokens_return():
    def prepare(garage):
        spend(0, 2)(garage)
        garage.cups[0].script(1, 3, 5, 4)

    garage = pass_until(position(["check check check oil"], [[PAINT]], more=prepare))
    assert (garage.dice[0], garage.cups[0].scripted) == (("flat", "rad", "check", "oil"), (4,))
    assert (garage.spares(0), garage.numbers[0], garage.tokens[0]) == ((PAINT,), (5, 4, 3, 2, 1), 5)


def test_e8_the_start_moves_right_and_bidding_goes_left():
    game = position(stage="bid", players=4, round=1)
    assert pass_until(game).auction.bidders == [3, 0, 1, 2]
    assert (game.round, game.decision.seat) == (2, 3)


def test_r5_g2_the_deck_has_13_of_each_kind():
    cards = hg.new_game(NAME).view(0).tables.cards
    assert Counter(card.repair for card in cards) == dict.fromkeys([TIRE, OIL, FLUSH, PAINT], 13)


def test_r13_g5_a_players_tokens_add_up_and_rivals_tokens_do_not():
    game = auction()
    answer(game, 0, [3], 0, [4], 0, [5], 0)
    assert (game.decision.allows([2]), game.decision.allows([2, 1])) == (False, True)
    lot = answer(game, [2, 1]).lots[0]
    assert (lot.leader, lot.total) == (0, 6)


def test_r14_g6_a_pass_is_final_and_the_last_player_bids_on():
    game = auction()
    garage = answer(game, None, None, 0, [1], 1, [2], 2, [5, 4, 3])
    assert (garage.spares(2), garage.phase) == ((FLUSH, OIL, PAINT), "negotiate")


def test_g6_a_card_out_of_reach_is_not_offered():
    game = auction()
    answer(game, 0, [5, 4, 3, 2, 1])
    assert game.decision.options == (1, 2, 3, None)


@pytest.mark.parametrize(("refund", "left"), [(False, (5, 4, 2, 1)), (True, (5, 4, 3, 2, 1))])
def test_r16_g4_a_losing_bid_is_spent(refund, left):
    garage = answer(auction(settings={"refund_outbid": refund}), 0, [3], 0, [4], None, None, None)
    assert (garage.numbers[0], garage.tokens[0], garage.tokens[1]) == (left, len(left), 4)


@pytest.mark.parametrize(("checks", "vp"), list(enumerate([-2, 0, 1, 3, 5])))
def test_r26_the_scale_of_checks(checks, vp):
    assert position(["check " * checks + "rad " * (4 - checks)]).view(None).vp[0] == 5 + vp


def test_r32_r33_g13_eight_turns_and_ties_are_shared():
    game = position(cards=[[TIRE]], vp=[30, 30, 29], round=8, favours=(Favour(0, 1, 2, 8),))
    assert pass_until(game).favours == ()
    assert (game.result.winners, game.result.scores) == ((0, 1), (40, 40, 39))


@pytest.mark.parametrize(
    ("checks", "faces"),
    [
        (1, "flat oil rad dent flat check"),
        (2, "flat oil rad dent check check"),
        (3, "flat oil rad check check check"),
    ],
)
def test_g1_the_faces(checks, faces):
    assert die_faces(checks) == tuple(faces.split())


def test_g3_discards_are_reshuffled_and_a_short_row_is_dealt():
    def run_out(garage):
        garage.deck.discards += garage.deck[:2]
        del garage.deck[1:]

    assert len(position(stage="bid", more=run_out).view(0).lots) == 3


@pytest.mark.parametrize(("score", "vp"), [(True, [8, 12]), (False, [8, 10])])
def test_r24_g7_tokens_score_for_their_receiver(score, vp):
    game = position([FLATS], [[], [TIRE]], settings={"deal_tokens_score": score})
    garage = answer(game, 1, offer(get_cards=[TIRE], give_tokens=2), "accept")
    assert [garage.vp[0], garage.vp[1]] == vp
    assert ([card.repair for card in garage.deck.discards], garage.tokens[1]) == ([TIRE], 5)


def test_g7_gained_tokens_are_passed_on_first():
    game = position(cards=[[OIL], [], [TIRE]])
    answer(game, 1, offer(give_cards=[OIL], get_tokens=2), "accept")
    garage = answer(game, 2, offer(get_cards=[TIRE], give_tokens=3), "accept")
    assert ([garage.tokens[seat] for seat in range(3)], len(garage.numbers[0])) == ([4, 3, 8], 4)


@pytest.mark.parametrize(("first", "vp"), [(False, 3), (True, 5)])
def test_g8_when_the_floor_applies(first, vp):
    assert position([WRECK], settings={"floor_dice_first": first}).view(None).vp[0] == vp


def test_g9_two_circuits_of_two_offers_and_then_own_cards():
    game, asked = position([FLATS], [[TIRE]]), []
    answer(game, 1, None, 2, offer(give_cards=[TIRE]), "refuse")
    assert game.decision.options == (TIRE, None)
    while game.round == 2:
        asked.append((game.decision.topic, game.decision.seat))
        game.apply(None)
    assert asked == [("action", 0), ("action", 1), ("action", 2)] * 2 + [("repair", 0)]


def test_g9_one_counter_offer():
    game = position([FLATS], [[OIL], [TIRE]])
    answer(game, 1, offer(get_cards=[TIRE], give_tokens=1), "counter")
    assert dict(game.decision.initial) == offer(give_cards=(TIRE,), get_tokens=1)
    game.apply(offer(give_cards=[TIRE], get_tokens=3))
    assert (game.decision.seat, game.decision.options) == (0, ("accept", "refuse"))
    assert answer(game, "accept").tokens[1] == 8


def test_g9_without_counter_offers_or_circuits():
    game = position(cards=[[OIL]], settings={"counter_offers": False})
    answer(game, 1, offer(give_cards=[OIL]))
    assert game.decision.options == ("accept", "refuse")
    assert position([FLATS], [[TIRE]], settings={"circuits": 0}).decision.topic == "repair"


def test_g9_g14_a_deal_needs_a_card_and_only_what_is_held():
    game = position(cards=[[], [TIRE]], more=spend(0, 1))
    game.apply(1)
    with pytest.raises(hg.IllegalMove, match="must include a repair card"):
        game.apply(offer(give_tokens=1, get_favour="repair"))
    for terms in ({"give_tokens": 2}, {"give_cards": [OIL]}, {"get_cards": [TIRE, TIRE]}):
        assert not game.decision.allows(offer(get_cards=[TIRE]) | terms)
    assert game.decision.allows(offer(get_cards=[TIRE], give_tokens=1))


@pytest.mark.parametrize(
    ("keep", "checks", "spares"), [(False, 4, (OIL, TIRE)), (True, 2, (OIL, TIRE, TIRE))]
)
def test_g10_g12_used_at_once_or_kept_and_one_token_a_kind(keep, checks, spares):
    game = position([FLATS], [[], [TIRE, TIRE, OIL]])
    garage = answer(game, 1, offer(get_cards=[TIRE, TIRE, OIL], keep=keep), "accept")
    assert (garage.checks(0), garage.spares(0), TIRE in game.decision.options) == (checks, spares, keep)


def test_g11_a_favour_waits_for_a_later_turn():
    game = position(cards=[[OIL]])
    garage = answer(game, 1, offer(give_cards=[OIL], get_favour=2), "accept")
    assert (garage.favours, game.decision.options) == ((Favour(1, 0, 2, 2),), (1, None))
    pass_until(game)
    pass_until(game, "action")
    game.apply(None)
    assert Call(1, 2) in game.decision.options


@pytest.mark.parametrize("honours", [True, False])
@pytest.mark.parametrize(("promise", "claim"), [("repair", TIRE), (2, 2)])
def test_r21_g11_a_favour_is_kept_or_broken_once(promise, claim, honours):
    game = position([FLATS], [[], [TIRE, OIL]], favours=(Favour(1, 0, promise, 1),), vp=[9, 9, 9])
    garage = answer(game, (1, claim), honours)
    assert (garage.kept[1], garage.broken[1], garage.favours, garage.vp[1]) == (honours, not honours, (), 9)
    assert garage.checks(0) + garage.tokens[0] == 7 + 2 * honours


def test_g14_a_debtor_who_cannot_pay_has_refused():
    game = position([FLATS], [[OIL]], favours=(Favour(1, 0, "repair", 1),))
    assert (answer(game, (1, TIRE)).broken[1], game.decision.topic) == (1, "action")


@pytest.mark.parametrize("more", [{"round": 8}, {"settings": {"favours": False}}])
def test_g14_no_favour_on_the_last_turn_or_when_switched_off(more):
    game = position(cards=[[OIL]], **more)
    game.apply(1)
    assert not game.decision.allows(offer(give_cards=[OIL], get_favour=1))


def test_variants_replace_rules():
    house = DEFINITION.variant(
        "house",
        broken_favour_fine=lambda garage, favour: 4,
        token_score=lambda garage, numbers: sum(numbers),
        car_score=lambda garage, checks: checks,
        cards_revealed=lambda garage: 2,
        next_start=lambda garage: 1,
    )
    game = position(game=house, favours=(Favour(1, 0, 1, 1),), vp=[0, 3, 0])
    garage = answer(game, (1, 1), False)
    assert (list(garage.vp.values()), len(garage.lots), garage.starter) == ([19, 19, 19], 2, 1)


def test_only_the_deck_and_the_next_rolls_are_hidden():
    game = play_randomly(hg.new_game(NAME, 4, seed=1), 150)
    truth = game.view(None)
    for view in map(game.view, (0, 3, "public")):
        assert view.deck and all(isinstance(card, Unseen) for card in view.deck)
        assert not any(mine == true for mine, true in zip(view.cups, truth.cups, strict=True))
        assert (view.cards, view.dice, view.numbers, view.favours) == (
            truth.cards,
            truth.dice,
            truth.numbers,
            truth.favours,
        )
    assert game.log("public") == game.log()


def test_the_score_sheet_adds_up():
    game = play_randomly(hg.new_game(NAME, 4, seed=2))
    assert tuple(sum(parts.values()) for parts in DEFINITION.score_parts(game.view(0))) == game.result.scores


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("A,tire,9\nB,oil,9\nC,flush,9", "no paint card"),
        ("A,tire,1\nB,oil,1\nC,flush,1\nD,paint,1", "needs 7"),
    ],
)
def test_a_deck_that_cannot_be_played_is_refused(rows, message, tmp_path):
    (tmp_path / "repairs.csv").write_text(f"name,repair,copies\n{rows}\n", encoding="utf-8")
    with pytest.raises(TableError, match=message):
        hg.new_game(NAME, data=tmp_path)


@pytest.mark.parametrize("end", [0, -1])
def test_bots_play_with_every_setting_at_an_end_of_its_range(end):
    settings = {name: one.alternatives[end] for name, one in DEFINITION.settings.items()}
    bots = list(DEFINITION.bots)
    for table in (bots[:6], bots[-3:]):
        run = hg.simulate(NAME, table, games=2, settings=settings, jobs=1)
        assert run.summary()["endings"] == {"last turn": 2}


def test_bots_bid_on_the_card_that_they_need():
    game = auction([FLATS])
    assert [bot_answer(game, bot) for bot in ("sensible", "idler")] == [3, None]
    game.apply(3)
    assert [bot_answer(game, bot) for bot in ("sensible", "lowballer", "highballer")] == [(5,), (1,), (5,)]


@pytest.mark.parametrize(
    ("defender", "means", "wins"),
    [
        ((4, 3, 2, 1), 2, False),  # 9, 12, 14, 15: with equal tokens, the opener has the last word.
        ((2, 1), 2, True),  # 9 is out of reach.
        ((4, 3, 2, 1), 1, True),  # The card is not worth the two tokens that would top 9.
    ],
)
def test_who_wins_a_fight_for_a_card_that_holds_a_5(defender, means, wins):
    assert wins_fight(5, (5, 4, 3, 2, 1), 2, defender, means) is wins


def test_sensible_varies_its_opening_among_cards_that_pay():
    game = auction(["flat oil check check"])
    view = game.view(0)
    places = {DEFINITION.bots["sensible"](view, game.decision) for _ in range(30)}
    assert {view.lots[place].card.repair for place in places} >= {TIRE, OIL}


def test_sensible_bids_nothing_in_the_last_turn_for_cards_that_it_cannot_use():
    assert bot_answer(auction([SOUND, "flat flat flat flat"], round=8)) is None


def test_sensible_offers_no_card_to_a_rival_whose_car_has_no_use_for_it():
    assert bot_answer(position([SOUND, SOUND], [[TIRE, TIRE, TIRE]])) is None


def test_cards_are_fought_over_and_dealt_in_and_promises_are_kept():
    run = hg.simulate(NAME, ["sensible"] * 4, games=12, seed=1, jobs=1)
    views = [run.replay(number).view(None) for number in range(12)]
    assert sum(view.tally.contested > 0 and view.deals > 0 for view in views) >= 11
    assert sum(sum(view.kept) for view in views) > sum(sum(view.broken) for view in views) > 0


class Myopic(Sensible):
    spare = 0


@pytest.mark.parametrize(
    ("bot", "rivals", "ahead"),
    [(Myopic(), "sensible", False), ("lowballer", "sensible", False), ("swindler", "trusting", True)],
)
def test_spare_cards_high_openings_and_lying_to_the_trusting_all_pay(bot, rivals, ahead):
    results = hg.simulate(NAME, [bot, *[rivals] * 3], games=32, seed=2, jobs=1).results
    scores = results.filter(like="score_").to_numpy()
    others = results.filter(like="bot_").to_numpy() == rivals
    lead = scores[~others].mean() - scores[others].mean()
    assert lead > 1 if ahead else lead < -1


def test_bots_swap_cards_that_each_other_needs():
    game = position([FLATS, "oil oil check check"], [[OIL], [TIRE]])
    assert bot_answer(game, "loner") is None
    while game.round == 2:
        game.apply(bot_answer(game))
    assert (game.view(0).worksheet.done, game.view(0).deals) == (((TIRE,), (OIL,), ()), 1)


@pytest.mark.parametrize(("tokens", "reply"), [(None, "counter"), (4, "accept")])
def test_sensible_counters_a_mean_offer(tokens, reply):
    game = position([FLATS], [[], [TIRE]])
    answer(game, 1, offer(get_cards=[TIRE], give_tokens=tokens))
    assert (bot_answer(game), bot_answer(game, "loner")) == (reply, "refuse")


@pytest.mark.parametrize(("broken", "turn", "believed"), [(0, 2, True), (1, 2, False), (0, 7, False)])
def test_sensible_judges_a_promise_by_the_record_and_the_turn(broken, turn, believed):
    game = position(
        [FLATS], [[], [TIRE]], broken=[broken, 0, 0], round=turn, settings={"counter_offers": False}
    )
    answer(game, 1, offer(get_cards=[TIRE], give_tokens=1, give_favour="repair"))
    assert (bot_answer(game) == "accept", bot_answer(game, "trusting")) == (believed, "accept")


@pytest.mark.parametrize(("turn", "keeps"), [(2, True), (8, False)])
def test_sensible_keeps_its_word_while_a_good_name_pays(turn, keeps):
    game = position(favours=(Favour(1, 0, 2, 1),), round=turn)
    game.apply((1, 2))
    assert [bot_answer(game, bot) for bot in ("sensible", "trusting", "swindler")] == [keeps, True, False]


def test_sensible_does_not_pester_someone_who_has_refused():
    game = position([FLATS], [[], [TIRE]])
    for _ in range(2):
        game.apply(bot_answer(game))
    game.apply("refuse")
    assert 1 in game.decision.options
    assert bot_answer(game) is None


@pytest.mark.parametrize(
    ("house_rule", "settings"),
    [
        ({"cards_revealed": lambda garage: len(garage.seats) - 1}, {"extra_cards": -1}),
        ({"car_score": lambda garage, checks: (-2, 0, 1, 3, 9)[checks]}, {"four_checks": 9}),
        ({"token_score": lambda garage, numbers: 2 * len(numbers)}, {"token_vp": 2}),
        (
            {"tokens_back": lambda garage, lot, seat: () if seat == lot.leader else lot.bids[seat]},
            {"refund_outbid": True},
        ),
    ],
)
def test_a_house_rule_that_equals_a_setting_gives_the_same_game(house_rule, settings):
    for bots in (list(DEFINITION.bots)[:4], list(DEFINITION.bots)[-3:]):
        by_rule = played(DEFINITION.variant("equal", **house_rule), bots, 1)
        by_setting = played(DEFINITION, bots, 1, settings)
        assert (by_rule.answers, by_rule.result) == (by_setting.answers, by_setting.result)
        assert by_rule.answers != played(DEFINITION, bots, 1).answers


def test_sensible_bids_its_lowest_token_when_tokens_score_their_numbers():
    game = auction(
        [FLATS], game=DEFINITION.variant("faces", token_score=lambda garage, numbers: sum(numbers))
    )
    assert "scores 1 to 5 VP" in game.decision.prompt
    game.apply(3)
    assert bot_answer(game) == (1,)


def test_a_fine_makes_sensible_keep_its_word_in_the_last_turn():
    fined = DEFINITION.variant("fined", broken_favour_fine=lambda garage, favour: 3)
    game = position(game=fined, favours=(Favour(1, 0, 2, 1),), round=8, vp=[9, 9, 9])
    game.apply((1, 2))
    assert "Refusing costs you 3 VP" in game.decision.prompt
    assert bot_answer(game) is True
