"""Europoly's rules, each run from a prepared position. A, B and C are seats 0, 1 and 2."""

import pytest

import homegames_nb as hg
from homegames_nb.engine import Unseen
from homegames_nb.games.europoly.components import DIE_CARD, Card, Colour
from homegames_nb.games.europoly.prices import HotelValue
from homegames_nb.games.europoly.state import Holding
from tests.games.playthroughs import played
from tests.helpers import answer

A, B, C = range(3)
RED_1, RED_2, RED_3 = range(3)
RED_BLUE, RED_GREEN = Card(Colour.RED, Colour.BLUE), Card(Colour.RED, Colour.GREEN)
GREEN_BLUE = Card(Colour.GREEN, Colour.BLUE)


def position(
    *, turn=A, dice=(), holdings=None, hands=None, row=None, top=(), settings=None, game="europoly", **fields
):
    """Three players in round 1. Other fields are dicts by seat."""

    def prepare(euro):
        euro.active, euro.round = turn, 1
        euro.dice.script(*dice)
        euro.pile += euro.row
        euro.row = list(row or [Card(Colour.BLUE, Colour.PURPLE)] * 3)
        held = [(seat, card) for seat, cards in (hands or {}).items() for card in cards]
        for card in [
            *euro.row,
            *(card for _, card in held),
            *[DIE_CARD] * sum(fields.get("extra_dice", {}).values()),
        ]:
            euro.pile.remove(card)
        for seat, card in held:
            euro.hands[seat].add(card)
        euro.pile.stack(*top)
        for (seat, property), holding in (holdings or {}).items():
            euro.holdings[seat][property] = Holding(*holding)
            euro.sold[property] += holding[0]
        for name, values in fields.items():
            for key, value in values.items():
                getattr(euro, name)[key] = value

    return hg.new_game(game, 3, seed=1, settings=settings, prepare=prepare, stage="turn")


def landing(field, *, turn=A, **more):
    """The game just after the player on turn has moved one field, onto this one."""
    game = position(turn=turn, dice=(1, 1), pawns={turn: (field - 1) % 48}, **more)
    answer(game, "roll", 1)
    return game


def gains(game):
    before, now = game.at(0).view(None).cash, game.view(None).cash
    return [now[seat] - before[seat] for seat in (A, B, C)]


E1 = {(A, RED_1): (2, 1), (B, RED_1): (1,)}
ANY_HOLDER, NO_SALES = {"takeovers": "shareholders"}, {"forced_sales": False}


def test_e1_a_visitor_pays_each_holder():
    assert gains(landing(1, turn=C, holdings=E1)) == [15_000, 5000, -20_000]


def test_e2_a_red_card_lets_the_visitor_buy_in():
    game = landing(1, turn=C, holdings=E1, hands={C: [RED_BLUE]})
    view = answer(game, [RED_BLUE])
    assert gains(game)[C] == -20_000 - 16_000
    assert (view.holding(C, RED_1).shares, view.hands[C], view.pile.discards) == (1, [], [RED_BLUE])
    assert landing(1, turn=C, holdings=E1, hands={C: [GREEN_BLUE]}).decision.options == (None,)


@pytest.mark.parametrize(
    ("choice", "price", "holding"), [("buy", 16_000, (2, 0, 0)), ("build", 10_000, (1, 1, 0))]
)
def test_e3_a_holder_pays_no_rent_and_buys_or_builds(choice, price, holding):
    game = landing(1, turn=B, holdings=E1)
    assert answer(game, choice).holding(B, RED_1) == holding
    assert gains(game) == [0, -price, 0]
    assert (game.decision.seat, game.decision.topic) == (C, "action")


def test_e4_three_shares_of_a_number_3_cost_96000():
    prices = []
    for held in range(3):
        game = landing(7, holdings={(A, RED_3): (held,)} if held else {})
        game.apply("buy")
        prices.append(-gains(game)[A])
    assert prices == [30_000, 32_000, 34_000]


@pytest.mark.parametrize(
    ("dice", "moves", "risk"), [((2, 3, 6), (2, 3, 5, 6, 8, 9), 0), ((4, 6), (4, 6, 10), 1)]
)
def test_e5_moves_and_risk(dice, moves, risk):
    game = position(dice=dice, extra_dice={A: len(dice) - 2})
    assert answer(game, "roll").risk[A] == risk
    assert game.decision.options == moves


def test_e6_stopping_on_start_means_jail():
    game = position(dice=(1, 1, 1, 1), pawns={A: 47}, cash={A: 180_000}, extra_dice={A: 2}, risk={A: 2})
    view = answer(game, "roll", 1)
    assert (view.pawns[A], view.cash[A], view.extra_dice[A], view.risk[A]) == (24, 162_000, 0, 0)
    assert view.pile.discards == [DIE_CARD] * 2


def test_e7_an_airport_charges_or_is_bought():
    game = landing(14, turn=B, cash={B: 50_000}, airports={14: A})
    assert answer(game, None).cash[B] == 45_000
    assert gains(game)[A] == 5000
    view = answer(landing(14, turn=B, cash={B: 50_000}), None)
    assert (view.cash[B], view.airports) == (40_000, {14: B})


def test_e8_a_bankruptcy_is_settled_by_worth():
    holdings = {(A, RED_3): (2,), (A, RED_1): (1,), (B, RED_2): (1,)}
    result = landing(6, turn=C, cash={A: 40_000, B: 75_000, C: 0}, holdings=holdings).result
    assert (result.ending, result.winners, result.scores) == ("bankruptcy", (A,), (110_000, 95_000, 0))


@pytest.mark.parametrize(("players", "cash"), [(2, 500_000), (3, 333_000), (4, 250_000), (5, 200_000)])
def test_r1_to_r7_the_set_up(players, cash):
    view = hg.new_game("europoly", players, seed=1).view(None)
    assert (set(view.cash.values()), set(view.pawns)) == ({cash}, {0})
    assert (len(view.row), len(view.pile), [*view.pile, *view.row].count(DIE_CARD)) == (
        players,
        50 - players,
        5,
    )
    assert [(one.shares, one.price) for one in view.tables.properties] == [
        (5, 10_000),
        (4, 20_000),
        (3, 30_000),
    ] * 6


def test_r10_r11_a_taken_slot_is_closed_until_seven_actions_are_done():
    game = position()
    answer(game, "block", "broker", "dividend", "block", "tour")
    assert set(game.decision.options) == {"roll", "lobby", "takeover", "lawyer", "block"}
    assert answer(game, *["block", "roll"] * 3).round == 1
    assert answer(game, "block", "roll").round == 2
    assert len(game.decision.options) == 8


def test_g1_a_table_of_fewer_than_seven_slots_is_cleared_when_full():
    game = position(
        settings={"roll_slots": 1}
        | {f"{name}_slots": 0 for name in ("dividend", "lobby", "takeover", "tour")}
    )
    assert answer(game, "block", "roll", "block", "broker").round == 1
    assert answer(game, "block", "lawyer").round == 2


def test_r12_a_house_for_two_cards_may_follow_r22():
    game = landing(1, holdings={(A, RED_1): (2,)}, hands={A: [RED_BLUE, RED_GREEN, GREEN_BLUE]})
    view = answer(game, "build", RED_1, [RED_BLUE, RED_GREEN])
    assert (view.holding(A, RED_1), view.hands[A], gains(game)[A]) == ((2, 2, 0), [GREEN_BLUE], -20_000)


def test_r13_a_share_carries_one_house():
    assert landing(1, holdings={(A, RED_1): (1, 1)}).decision.options == ("buy", None)


def test_r24_r25_income_and_card_fields():
    assert gains(landing(8)) == [5000, 0, 0]
    assert landing(3, top=[RED_BLUE]).view(A).hands[A] == [RED_BLUE]


def test_r26_a_train_goes_to_the_next_station_and_stops():
    game = landing(38)
    assert (game.view(A).pawns[A], gains(game)[A]) == (6, 40_000 - 2000)


def test_r28_a_flight_reaches_the_properties_before_the_next_airport():
    game = landing(46, airports={46: A}, holdings={(B, RED_3): (1,)})
    assert game.decision.options == (47, 1, 2, 4, 5, 7, 9, 10, 12, 13, None)
    game.apply(7)
    assert gains(game) == [40_000 - 15_000, 15_000, 0]


def test_g12_without_the_price_of_an_airport_there_is_no_flight():
    game = landing(14, cash={A: 9999})
    assert (game.decision.seat, game.view(A).airports) == (B, {})


def test_r30_g13_an_auction_goes_round_until_one_is_left():
    game = landing(16, cash={C: 2500})
    answer(game, RED_3, 1000, 5000)
    assert (game.decision.seat, game.decision.amounts[0]) == (A, 6000)
    view = answer(game, None)
    assert (gains(game), view.holding(B, RED_3).shares, view.sold[RED_3]) == ([0, -5000, 0], 1, 1)
    assert answer(landing(16), RED_3, None, None, None).sold[RED_3] == 0


def test_r14_r31_g7_each_card_taken_with_five_in_hand_is_a_risk_point():
    hand = [GREEN_BLUE] * 3 + [RED_GREEN] * 2
    view = answer(position(hands={A: hand}, row=[DIE_CARD, RED_BLUE]), "lobby", DIE_CARD, RED_BLUE)
    assert (view.risk[A], view.extra_dice[A], len(view.hands[A]), len(view.row)) == (2, 1, 6, 3)


def test_r29_r34_g8_jail_costs_a_turn_that_places_no_token():
    game = landing(24, cash={A: 99_999}, holdings={(A, RED_1): (1,)}, hands={A: [RED_BLUE, RED_GREEN]})
    view = answer(game, "dividend", "block", "tour")
    assert (view.cash[A], game.decision.seat, len(view.tokens)) == (90_000, B, 3)
    answer(game, "block", "roll", "block", "roll")
    assert game.decision.seat == A


def test_g6_three_risk_points_at_the_end_of_a_turn_mean_jail():
    for limit, pawn in ((3, 24), (4, 8)):
        game = position(dice=(6, 5), pawns={A: 2}, risk={A: 2}, settings={"risk_limit": limit})
        assert answer(game, "roll", 6).pawns[A] == pawn


def test_g1_dividend_lawyer_and_broker():
    game = position(holdings={(A, RED_1): (3,)}, risk={B: 2}, hands={C: [RED_BLUE]}, top=[GREEN_BLUE])
    answer(game, "dividend", "lawyer", "broker")
    assert set(game.decision.options) == {0, 1, 2, 12, 13, 14, None}
    view = answer(game, RED_1, [RED_BLUE])
    assert (gains(game), view.risk[B], view.hands[B]) == ([6500, 0, -16_000], 0, [GREEN_BLUE])


def test_g2_r36_a_takeover_pays_the_rival_and_brings_the_house():
    game = position(turn=B, holdings=E1, hands={B: [RED_BLUE]}, settings=ANY_HOLDER)
    view = answer(game, "takeover", (RED_1, A, True), [RED_BLUE])
    assert gains(game) == [26_000, -26_000, 0]
    assert (view.holding(A, RED_1), view.holding(B, RED_1), view.sold[RED_1]) == ((1, 0, 0), (2, 1, 0), 3)


@pytest.mark.parametrize(
    ("ruling", "seats"),
    [("equal or larger holders", [A]), ("shareholders", [A, B]), ("anyone", [A, B, C]), ("nobody", [])],
)
def test_g2_who_may_take_over(ruling, seats):
    games = {
        seat: position(turn=seat, holdings=E1, hands={seat: [RED_BLUE]}, settings={"takeovers": ruling})
        for seat in (A, B, C)
    }
    assert [seat for seat, game in games.items() if answer(game, "takeover").active == seat] == seats


def test_g2_a_share_that_was_taken_over_cannot_be_taken_back():
    holdings, hands = {(A, RED_2): (2,), (B, RED_2): (2,)}, {A: [RED_BLUE], B: [RED_GREEN]}
    game = position(holdings=holdings, hands=hands, settings={"takeover_slots": 2})
    view = answer(game, "takeover", (RED_2, B, False), [RED_BLUE], "takeover")
    assert (view.holding(A, RED_2).shares, game.decision.seat) == (3, C)


def test_g19_a_guide_rolls_at_their_own_risk_and_the_rival_pays():
    game = position(dice=(1, 6, 6), extra_dice={A: 1}, holdings={(A, RED_3): (2,)}, jailed={C: True})
    game.apply("tour")
    assert game.decision.options == (B,)
    assert game.decision.label(B).detail.startswith("42% to reach your rent")  # 90 rolls of 216 allow a 7.
    game.apply(B)
    assert game.decision.label(7).detail == "they pay €30,000, all of it to you"
    view = answer(game, 7)
    assert (gains(game), view.pawns, view.risk) == ([30_000, -30_000, 0], [0, 7, 0], [1, 0, 0])
    assert (game.decision.seat, game.decision.topic) == (B, "action")


def deadly_tour(hotels, dice=(1, 6), **more):
    """A has rolled for B, who cannot pay the rent that lies 7 ahead."""
    holdings = {(A, property): (3, 0, 1) for property in (RED_3, 9, 12)[:hotels]}
    game = position(dice=dice, holdings=holdings, **({"cash": {B: 50_000}} | more))
    answer(game, "tour", B)
    return game


def test_g19_only_a_guide_with_three_hotels_may_ruin_a_rival():
    assert deadly_tour(2).decision.options == (1, 6)
    assert "takes 3 hotels" in deadly_tour(2).decision.prompt
    assert deadly_tour(2, settings={"hotels_to_ruin": 2}).decision.options == (1, 6, 7)
    game = deadly_tour(3)
    assert [steps for steps in game.decision.options if game.decision.label(steps).warning] == [7]
    game.apply(7)
    assert (game.result.ending, game.result.winners) == ("bankruptcy", (A,))


def test_g19_a_tour_with_no_tourist_or_no_stop_does_nothing():
    game = position(jailed={B: True, C: True})
    assert answer(game, "tour").rolled == ()
    game = deadly_tour(1, dice=(1, 1), pawns={B: 5}, cash={B: 0})  # A train, and Madrid.
    assert (game.view(None).pawns[B], game.decision.seat, game.decision.topic) == (5, B, "action")


@pytest.mark.parametrize(("rivals_cash", "ends_it"), [(300_000, True), (3_000_000, False)])
def test_sensible_ruins_a_rival_only_if_it_would_win(rivals_cash, ends_it):
    game = deadly_tour(3, cash={B: 50_000, C: rivals_cash})
    assert (game.definition.bots["sensible"](game.view(A), game.decision) == 7) == ends_it


def test_r37_shares_under_a_hotel_are_safe():
    game = position(
        turn=B, holdings={(A, RED_1): (4, 0, 1), (B, RED_1): (1,)}, hands={B: [RED_BLUE]}, settings=ANY_HOLDER
    )
    game.apply("takeover")
    assert game.decision.options == ((RED_1, A, False), None)


@pytest.mark.parametrize(
    ("held", "built"), [((3, 2), (3, 0, 1)), ((3, 3), (3, 0, 1)), ((5, 4), (5, 1, 1)), ((4, 0, 1), (4, 1, 1))]
)
def test_r35_g11_g17_the_third_building_is_a_hotel(held, built):
    assert answer(landing(1, holdings={(A, RED_1): held}), "build").holding(A, RED_1) == built


@pytest.mark.parametrize(
    ("ruling", "rent", "worth"),
    [("housed rent", 60_000, 30_000), ("bare rent", 30_000, 30_000), ("rent and worth", 60_000, 60_000)],
)
def test_g11_what_a_hotel_doubles(ruling, rent, worth):
    game = landing(1, holdings={(B, RED_1): (3, 0, 1)}, settings={"hotel_doubles": ruling})
    assert gains(game)[B] == rent
    assert game.definition.scores(game.view(None))[B] - game.view(None).cash[B] == worth


@pytest.mark.parametrize(("others", "wins"), [((1, 2), True), ((1, 3, 4, 6), False), ((1, 3, 4, 6, 7), True)])
def test_r38_three_hotels_in_a_colour_or_six_win_whatever_the_worth(others, wins):
    holdings = {(A, RED_1): (3, 2), **{(A, other): (3, 0, 1) for other in others}}
    game = landing(1, holdings=holdings, cash={B: 5_000_000})
    game.apply("build")
    assert (game.result and (game.result.ending, game.result.winners)) == (("hotels", (A,)) if wins else None)


def test_g14_creditors_get_what_there_is_and_the_bankrupt_cannot_win():
    holdings = {**E1, (C, RED_3): (3,)}
    game = landing(1, turn=C, holdings=holdings, cash={A: 0, B: 0, C: 16_000}, settings=NO_SALES)
    assert (gains(game), game.result.winners) == ([15_000, 1000, -16_000], (A,))
    assert landing(1, turn=C, holdings=holdings, cash={C: 20_000}, settings=NO_SALES).result is None


def test_g14_forced_sales_raise_only_what_is_owed():
    game = landing(1, turn=C, holdings={**E1, (C, RED_3): (3,)}, cash={C: 0}, settings={"forced_sales": True})
    view = game.view(None)
    assert (game.result, view.cash[C], view.holding(C, RED_3).shares, view.sold[RED_3]) == (
        None,
        10_000,
        1,
        1,
    )


def test_g15_the_cap_scores_by_worth_then_cash():
    game = position(holdings={(A, RED_1): (1,)}, cash={A: 323_000}, settings={"round_cap": 1})
    answer(game, *["block", "roll"] * 4, *["block", "lobby"] * 2, "block", "broker")
    assert (game.result.capped, game.result.winners, set(game.result.scores)) == (True, (B, C), {333_000})


@pytest.mark.parametrize(("pawn", "steps", "pay"), [(42, 9, 7000), (0, 3, 0)])
def test_g3_passing_start_pays_only_under_its_setting(pawn, steps, pay):
    for salary in (0, 7000):
        game = position(dice=(3, 6), pawns={A: pawn}, settings={"passing_start": salary})
        answer(game, "roll", steps)
        assert gains(game)[A] == min(salary, pay)


def test_g4_discards_are_reshuffled_and_then_there_is_nothing_to_draw():
    def prepare(euro):
        euro.active, euro.row, euro.pile[:], euro.pile.discards = A, [], [], [RED_BLUE]

    game = hg.new_game("europoly", 3, prepare=prepare, stage="turn")
    view = answer(game, "lobby", "pile", "lawyer")
    assert (view.hands[A], view.hands[B], view.row) == ([RED_BLUE], [], [])


def test_g4_who_cannot_see_what():
    game = position(row=[RED_GREEN], top=[RED_BLUE])
    answer(game, "lobby", RED_GREEN, "pile")
    assert game.view(A).hands[A] == [RED_GREEN, RED_BLUE]
    for viewer in (B, "public"):
        assert game.view(viewer).hands[A] == [RED_GREEN, Unseen()]
        assert "red/blue" not in " ".join(game.log(viewer))
    assert "red/blue" in " ".join(game.log(A))
    assert game.view(A).pile.visible() == []
    assert game.view(A).dice.state == game.view(A).pile.chance.state == 0


def test_whether_one_is_asked_to_build_does_not_depend_on_the_cards():
    for hand in ([RED_BLUE, RED_GREEN], [GREEN_BLUE, GREEN_BLUE]):
        game = position(holdings={(A, RED_1): (1,)}, hands={A: hand})
        game.apply("dividend")
        assert game.decision.topic == "house"


def test_nobody_imagines_a_die_card_in_a_hand():
    view = position(hands={B: [RED_BLUE] * 3}).view(A)
    assert all(DIE_CARD not in view.imagine().view(None).hands[B] for _ in range(50))


def base_price(euro, property):
    return euro.tables.properties[property].price


@pytest.mark.parametrize(
    ("settings", "rule", "house_rule"),
    [
        ({"hotel_doubles": "housed rent"}, "hotel_value", lambda euro: HotelValue(rent=2, worth=1)),
        ({"hotel_doubles": "bare rent"}, "hotel_value", lambda euro: HotelValue(rent=1, worth=1)),
        ({"price_step": 6000}, "market_price", lambda euro, at: base_price(euro, at) + 6000 * euro.sold[at]),
        ({"dividend": 9000, "dividend_per_share": 0}, "dividend", lambda euro, seat: 9000),
        ({"jail_fine": 50}, "fine", lambda euro, seat: euro.cash[seat] // 2),
    ],
)
def test_a_house_rule_that_equals_a_setting_gives_the_same_game(settings, rule, house_rule):
    euro = hg.catalogue()["europoly"]
    bots, variant = list(euro.bots), euro.variant("equal", **{rule: house_rule})
    by_rule, by_setting, usual = (
        played(variant, bots, 1),
        played(euro, bots, 1, settings),
        played(euro, bots, 1),
    )
    assert (by_rule.answers, by_rule.result) == (by_setting.answers, by_setting.result)
    assert (by_rule.answers, by_rule.result) != (usual.answers, usual.result)


def test_sensible_pays_rent_to_miss_an_income_field_that_sends_it_to_jail():
    def steps(definition):
        game = position(dice=(1, 1), pawns={A: 7}, holdings={(B, 3): (1,)}, game=definition)
        game.apply("roll")
        return definition.bots["sensible"](game.view(A), game.decision)

    euro = hg.catalogue()["europoly"]
    audited = euro.variant("audited", sends_to_jail=lambda euro, field: field in (0, 8, 24, 32))
    assert (steps(euro), steps(audited)) == (1, 2)


def test_sensible_builds_hotels_on_two_shares_where_that_is_the_rule():
    small = hg.catalogue()["europoly"].variant("small_hotels", hotel_shares=lambda euro: 2)
    game = played(small, ["sensible"] * 2, 1, {"tour_slots": 0})
    hotels = [held for held in game.view(None).holdings[game.result.winners[0]].values() if held.hotels]
    assert (game.result.ending, min(held.shares for held in hotels)) == ("hotels", 2)
