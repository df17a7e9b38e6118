"""Short Sale's rules, each run from a prepared position."""

from collections import Counter

import pytest

import homegames_nb as hg
from homegames_nb.engine import Unseen
from homegames_nb.engine.walking import happenings, moves
from homegames_nb.games.short_sale import trials
from homegames_nb.games.short_sale.events import Borrowed, Bought
from homegames_nb.games.short_sale.state import FORECLOSED, IN_ESCROW, UNSOLD, Listing
from homegames_nb.tables import TableError
from tests.games.playthroughs import played
from tests.games.short_sale_positions import LITERAL, PLAIN, A, B, C, act, home, paid, position
from tests.helpers import answer

DEFINITION = hg.catalogue()["short_sale"]
A1, A2, A8, C1, C2, C5, C8 = (home(*lot) for lot in zip("AAACCCC", (1, 2, 8, 1, 2, 5, 8), strict=True))
RICH = dict.fromkeys((A, B, C), 1_000_000)
PAINT, BEDROOM = 0, 3


def test_e1_a_full_four_family_in_the_best_district():
    game = position("income", let={A8: A}, settings=LITERAL)
    assert (paid(game, A, "R18"), paid(game, A, "R18", "R36")) == (4000, 1000)


def test_e2_a_one_family_loses_in_district_1_and_gains_in_5():
    game = position("income", let={A1: A, home("E", 1): B}, settings=LITERAL)
    assert (paid(game, A, "R18"), paid(game, A, "R18", "R36"), paid(game, B, "R18", "R36")) == (
        1550,
        -1450,
        200,
    )


def test_e3_an_empty_home_pays_nothing_and_is_taxed():
    game = position("income", empty={home("B", 5): A}, settings=LITERAL)
    assert (paid(game, A, "R18"), paid(game, A, "R36")) == (0, -2500)


@pytest.mark.parametrize(("manager", "income"), [(False, 202_800), (True, 2800)])
def test_e4_an_employee_and_a_manager_collect(manager, income):
    game = position("income", let={C1: A, home("F", 5): A}, managers={A: manager}, settings=LITERAL)
    assert paid(game, A, "R18", "R19") == game.view(None).income[A] == income


def test_e5_homes_are_counted_not_units():
    game = position("victory_points", empty={A1: A, A2: A, C1: A, A8: B, C8: B}, income={C: 1})
    assert "Player 1 scores 2 VP for homes." in [line.text(game.names) for line in game.all_lines()]
    assert [game.view(None).points[seat] for seat in (A, B, C)] == [2 + 1, 1 + 2, 2]


def test_e6_a_loan_raises_the_rate_and_a_payoff_lowers_it():
    game = position(empty={C1: A, C2: B})
    city = answer(game, act("borrow", C1), 160_000, act("borrow", C2), 160_000, None)
    assert (city.loans[C1].rate, city.loans[C2].rate, city.rate) == (600, 615, 630)
    city = answer(game, act("repay", C1))
    assert (city.rate, city.cash[A], list(city.loans)) == (580, 0, [C2])


def test_e7_a_purchase_lifts_its_own_district_alone():
    bought = home("D", 1)
    city = answer(position(at="D", cash=RICH), act("buy", bought), 0)
    for lot, (value, base) in enumerate(zip(city.values, city.bases, strict=True)):
        assert value == (base * 105 // 100 if lot // 8 == 3 and lot != bought else base)
    assert (city.cash[A], city.hours[A], city.owners[bought]) == (820_000, 6, A)


def test_the_stock_the_cards_and_the_pool():
    city = hg.new_game("short_sale", 4, seed=1).view(None)
    assert Counter(city.tables.units) == {1: 24, 2: 16, 4: 8}
    assert (len(city.events), len(city.foreclosures), city.points["pool"]) == (24, 3, 68)
    assert [city.cash[seat] for seat in city.order] == [200_000, 215_000, 230_000, 245_000]
    assert {city.tables.names[place] for place in city.pawns} == {"the Store"}


def test_ratings_follow_renovations_and_homes_for_sale():
    f1, e1 = home("F", 1), home("E", 1)
    game = position(
        "ratings", let={f1: A, C1: A, e1: B}, works={f1: (PAINT,)}, listings={e1: Listing(10**5, 1)}
    )
    assert answer(game, False).ratings == [3, 4, 2, 5, 6, 1]
    assert paid(game, A, "R18") == 12 * 1550 * 103 // 100 + 12 * 1475
    fixed = position("ratings", let={f1: A}, settings={"chart_follows": "district"})
    assert paid(fixed, A, "R18") == 12 * 900


def test_travel_costs_hours_but_not_the_turn_and_the_first_seat_rotates():
    game = position()
    assert (answer(game, act("go", "F")).hours[A], game.decision.seat) == (6, A)
    answer(game, None, None, None)
    assert (game.round, game.decision.seat) == (2, B)


def test_a_buyer_is_shown_the_yield_and_the_payment():
    game = position(at="C", cash={A: 50_000})
    assert not game.decision.allows(act("buy", C5))
    label = str(game.decision.label(game.decision.accept(act("buy", C1))))
    assert "net yield 7.4%" in label and "$21,739 a year" in label
    game.apply(act("buy", C1))
    assert game.decision.options == (150_000, 160_000)
    assert "net yield 7.4%" in game.decision.prompt
    assert str(game.decision.label(160_000)) == "Borrow $160,000: pay $21,739 a year; cash flow −$6,939"


def test_a_renovation_needs_materials_and_lifts_the_neighbours():
    game = position(at="store", let={C1: A, C2: B}, cash=RICH, waiting=(A,))
    city = answer(game, act("shop", BEDROOM), act("go", "C"), act("renovate", C1, BEDROOM))
    assert (city.values[C1], city.values[C2], city.hours[A], city.cash[A]) == (224_000, 204_000, 2, 970_000)
    assert (city.rents(A), city.materials[A], city.spillover[A][B]) == (16_800 * 115 // 100, (), 4000)
    done = position(at="C", let={C1: A}, works={C1: (PAINT, BEDROOM)}, materials={A: (PAINT, BEDROOM)})
    assert [done.decision.allows(act("renovate", C1, work)) for work in (PAINT, BEDROOM)] == [False, True]


def test_a_private_sale_clears_the_loan_keeps_the_renters_and_moves_no_value():
    game = position(at="C", let={C1: A}, loans={C1: 100_000}, cash={B: 300_000})
    city = answer(game, act("list", C1), 220_000, act("offer", C1), 210_000, True, 0)
    assert (city.owners[C1], city.renters[C1], city.cash[A], city.cash[B]) == (B, 1, 110_000, 90_000)
    assert (city.loans, city.listings, tuple(city.values), city.hours[B]) == ({}, {}, city.bases, 6)


def test_a_buyer_is_quoted_the_rate_that_follows_the_sellers_payoff():
    game = position(
        at="C", let={C1: B}, loans={C1: 100_000}, listings={C1: Listing(200_000, 0)}, cash={A: 50_000}
    )
    assert "$21,227 a year" in str(game.decision.label(game.decision.accept(act("buy", C1))))
    game.apply(act("buy", C1))
    assert "at 5.5%" in game.decision.prompt and "$21,227 a year" in str(game.decision.label(160_000))
    loan = answer(game, 160_000).loans[C1]
    assert (loan.rate, loan.payment) == (550, 21_227)


def test_a_sellers_cash_makes_up_what_the_price_lacks_of_the_loan():
    listings, cash = {C1: Listing(150_000, 0)}, {A: 150_000, B: 10_000}
    game = position(at="C", let={C1: B}, loans={C1: 160_000}, listings=listings, cash=cash)
    city = answer(game, act("buy", C1), 0)
    assert (city.owners[C1], city.cash[B], city.loans) == (A, 0, {})


def test_a_home_bought_by_an_offer_cannot_be_listed_in_that_round():
    for purchase, may_list in (([act("buy", C1)], True), ([act("offer", C1), 150_000, True], False)):
        game = position(at="C", let={C1: B}, listings={C1: Listing(200_000, 0)}, cash=RICH)
        answer(game, *purchase, 0, None, None)
        assert game.decision.allows(act("list", C1)) == may_list


def test_an_unlisted_home_takes_offers_up_to_twice_its_value():
    game = position(at="C", let={C1: B}, cash=RICH, settings={"buying_hours": 3})
    assert not game.decision.allows(act("buy", C1))
    game.apply(act("offer", C1))
    assert (game.decision.amounts[0], game.decision.initial, game.decision.amounts[-1]) == (
        100_000,
        200_000,
        400_000,
    )
    city = answer(game, 250_000, True, 0)
    assert (city.owners[C1], city.cash[B], city.hours[A]) == (A, 1_250_000, 5)
    narrow = position(at="C", let={C1: B}, cash=RICH, settings={"offers_for": "listed homes"})
    assert not narrow.decision.allows(act("offer", C1))


def test_a_larger_loan_replaces_a_mortgage_at_the_rate_quoted():
    game = position(let={C1: A, C2: A}, loans={C1: 100_000, C2: 160_000})
    assert not game.decision.allows(act("borrow", C2))
    game.apply(act("borrow", C1))
    assert game.decision.options == (120_000, 160_000)
    assert "pays off $100,000" in game.decision.prompt and "at 5.5%" in game.decision.prompt
    city = answer(game, 160_000)
    assert (city.cash[A], city.balance(C1), city.loans[C1].rate, city.rate) == (60_000, 160_000, 550, 565)
    barred = position(let={C1: A}, loans={C1: 100_000}, settings={"remortgages": False})
    assert not barred.decision.allows(act("borrow", C1))


def test_fewer_points_go_sooner_and_ties_reverse_the_first_round():
    game = position("ratings", points={A: 1, B: 5, C: 1}, settings={"turn_order": "fewest points first"})
    assert game.view(None).waiting == (C, A, B)


def test_the_short_sales_are_made_up_from_the_banks_homes_while_it_has_any():
    settings = {"short_sales": 3}
    city = position("ratings", seized={C1: None}, settings=settings).view(None)
    assert len(city.foreclosures) == city.owners.count(FORECLOSED) == 3
    city = position("ratings", empty=dict.fromkeys(range(47), A), settings=settings).view(None)
    assert [foreclosure.home for foreclosure in city.foreclosures] == [47]


def test_a_refused_offer_is_free_and_cannot_be_repeated():
    game = position(at="C", let={C1: B}, listings={C1: Listing(220_000, 1)}, cash=RICH)
    assert answer(game, act("offer", C1), 150_000, False, None, None).hours[A] == 8
    assert game.decision.allows(act("buy", C1)) and not game.decision.allows(act("offer", C1))


def test_a_sale_that_cannot_clear_the_loan_is_barred():
    game = position(
        at="C", let={C1: B}, loans={C1: 160_000}, listings={C1: Listing(150_000, 1)}, cash={A: 10**6}
    )
    assert not game.decision.allows(act("buy", C1)) and not game.decision.allows(act("offer", C1))


@pytest.mark.parametrize(("manager", "price"), [(False, 180_000), (True, 190_000)])
def test_the_bank_buys_only_old_listings_and_values_fall(manager, price):
    listings = {C1: Listing(250_000, 0), A1: Listing(250_000, 1)}
    game = position("bank_sales", let={C1: A, A1: A}, listings=listings, managers={A: manager})
    assert game.decision.options == (C1, None)
    city = answer(game, C1)
    assert (paid(game, A, "R12"), city.owners[C1], city.renters[C1], city.values[C2]) == (
        price,
        UNSOLD,
        0,
        190_000,
    )


def test_quitting_needs_rent_to_spare_and_brings_hours_and_a_discount():
    assert position("income", let={A8: A}, loans={A8: 150_000}).decision.topic == "action"
    game = position("income", let={A8: A}, at="C", cash=RICH)
    assert answer(game, True).hours[A] == 16
    answer(game, act("buy", C1), 0)
    assert (paid(game, A, "R19"), paid(game, A, "R23")) == (0, -190_000)


def test_an_owner_chooses_which_home_to_lose_and_owes_the_tax():
    game = position("upkeep", let={C1: A, C2: A}, loans={C1: 160_000, C2: 160_000}, cash={A: 22_000})
    city = answer(game, C2)
    assert (city.owners[C1], city.renters[C1], list(city.loans), city.values[C2]) == (
        FORECLOSED,
        0,
        [C2],
        190_000,
    )
    assert (city.cash[A], city.arrears[A], city.foreclosures[0].former) == (0, 2000 - 261, A)
    assert answer(game, None, None, None).arrears[A] == 0


def test_a_short_sale_goes_to_the_best_bid_and_the_deed_comes_after_upkeep():
    game = position("auctions", seized={C1: C}, registered=(A, B, C), cash=RICH)
    assert [(one.seat, one.amounts[0]) for one in game.decisions] == [(A, 120_000), (B, 120_000)]
    city = answer(game, 130_000, 140_000, 140_000)
    assert (city.round, city.owners[C1], city.loans[C1].paid, paid(game, B, "R14", "R36")) == (
        2,
        B,
        0,
        -140_000,
    )
    assert [city.points[seat] for seat in city.seats] == [3, 3, 3]  # Until then it counted for nobody.


@pytest.mark.parametrize(("first_chances", "declined"), [("one a year", []), ("every home", [False])])
def test_a_manager_has_the_first_chance_and_wins_ties(first_chances, declined):
    seized, settings = {C1: None, C2: None}, {"first_chances": first_chances}
    game = position(
        "auctions", seized=seized, registered=(A, B), managers={B: True}, cash=RICH, settings=settings
    )
    assert answer(game, True, 0).owners[C1] == IN_ESCROW
    assert paid(game, B, "R14") == -140_000
    assert answer(game, *declined, 150_000, 150_000, 0).owners[C2] == B


def test_a_home_unsold_twice_returns_to_the_bank():
    game = position("auctions", seized={C1: None})
    assert game.view(None).owners[C1] == FORECLOSED
    assert answer(game, None, None, None).owners[C1] == UNSOLD


def test_who_cannot_see_what():
    games = [position("auctions", seized={C1: None}, registered=(A, B), cash=RICH) for _ in range(2)]
    for game, bid in zip(games, (120_000, 190_000), strict=True):
        game.apply(bid, seat=A)
    assert games[0].view(B) == games[1].view(B)
    assert games[0].log(B) == games[1].log(B)
    assert all(isinstance(card, Unseen) for card in games[0].view(A).events)
    assert games[0].view(A).fate != games[0].view(None).fate
    assert games[0].view(B).cash[A] == 1_000_000


def test_events():
    e1, homes = home("E", 1), {C5: A}
    zombies = position("event", card="Zombies", let={e1: A, C1: A}).view(None)
    assert (zombies.values[e1], zombies.renters[e1], zombies.renters[C1]) == (136_000, 0, 1)
    fire = position("event", card="Kitchen fire", let=homes, values={C5: 160_000}).view(None)
    assert (fire.values[C5], fire.renters[C5]) == (150_000, 0)
    assert position("event", card="A scathing review", let=homes).view(None).renters[C5] == 1
    assert "nothing" in position("event", card="Kitchen fire").view(None).news
    assert len(position("event", card="A builder goes bust").view(None).foreclosures) == 1
    assert position("event", card="Credit crunch").view(None).rate == 600 - 100 + 200
    assert position("event", card="Credit crunch", rate=1450, loans_signed=1).view(None).rate == 1500
    assert position("event", card="Banks compete", rate=250).view(None).rate == 200


def test_a_lost_job_costs_one_salary():
    game = position("event", card="The plant closes", managers={B: True, C: True})
    assert (paid(game, A, "R19"), game.view(None).salaries_lost[A]) == (0, 0)
    answer(game, None, None, None)
    assert paid(game, A, "R19") == 200_000


def test_the_last_round_pays_in_full_and_net_worth_breaks_a_tie():
    game = position("victory_points", points={"pool": 1}, cash={B: 1})
    assert (game.result.scores, game.result.winners, game.result.ending) == ((3, 3, 3), (B,), "pool")


@pytest.mark.parametrize(
    ("table", "old", "new", "words"),
    [
        ("roads", "bank,A,1\nbank,D,1\n", "", "no way from the bank"),
        ("roads", "A,B", "A,Z", "A to Z"),
        ("homes", "1 Ash Lane,1", "1 Ash Lane,3", "1, 2 or 4 units"),
        ("homes", "A,1 Ash", "B,1 Ash", "1 to 8 homes in B"),
        ("chart", "6,900", "5,900", "each rating"),
        ("events", "Zombies,district,5", "Zombies,district,7", "Zombies"),
        ("events", "Sinkhole,district", "Sinkhole,job", "needs the scope"),
    ],
)
def test_unplayable_tables_are_refused(tmp_path, table, old, new, words):
    text = (hg.catalogue()["short_sale"].tables.folder / f"{table}.csv").read_text(encoding="utf-8")
    (tmp_path / f"{table}.csv").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(TableError, match=words):
        hg.new_game("short_sale", data=tmp_path)


def test_an_asking_price_starts_at_the_value_in_whole_thousands():
    game = position(let={home("A", 1): A}, values={home("A", 1): 240_700})
    game.apply(act("list", home("A", 1)))
    assert (game.decision.initial, game.decision.amounts[0]) == (240_000, 121_000)


def chart_rent(city, lot, renters, column, times):
    extra = sum(city.tables.renovations[work].rent for work in city.works[lot])
    return times * renters * city.tables.rents[column][city.tables.units[lot]] * (100 + extra) // 100


def triple_renovations(city, district):
    lots = city.tables.lots[district]
    for_sale = [lot for lot in lots if city.owners[lot] in (UNSOLD, FORECLOSED) or lot in city.listings]
    return 3 * sum(len(city.works[lot]) for lot in lots) - len(for_sale)


EQUALS = {
    "rent_multiplier": (
        24,
        {"rent": lambda city, lot, renters: chart_rent(city, lot, renters, city.ratings[lot // 8], 24)},
    ),
    "chart_follows": (
        "district",
        {
            "rent": lambda city, lot, renters: chart_rent(city, lot, renters, lot // 8 + 1, 12),
            "tax": lambda city, lot: city.tables.taxes[lot // 8 + 1],
        },
    ),
    "manager_edge": (
        20,
        {
            "bank_price": lambda city, seat, lot: (
                city.values[lot] * (80 if city.managers[seat] else 100) // 100
            ),
            "bank_offer": lambda city, seat, lot: (
                city.values[lot] * (110 if city.managers[seat] else 90) // 100
            ),
        },
    ),
    "loan_percent": (50, {"loan_limit": lambda city, lot: city.values[lot] // 2}),
    "renovation_weight": (3, {"rating_score": triple_renovations}),
}


@pytest.mark.parametrize("setting", EQUALS)
def test_a_house_rule_that_equals_a_setting_gives_the_same_game(setting):
    value, house_rules = EQUALS[setting]
    variant = DEFINITION.variant("equal", **house_rules)
    for bots in (["borrower", "jobholder", "plunger", "manager"], ["sensible", "manager", "renovator"]):
        by_rule = played(variant, bots, 1).log()
        assert by_rule == played(DEFINITION, bots, 1, {setting: value}).log()
    assert by_rule != played(DEFINITION, bots, 1).log()


def test_sensible_stays_away_from_where_the_bank_asks_double():
    def first_districts(definition):
        purchases = happenings(played(definition, ["sensible"] * 4, 1), Bought)
        return [purchase.event.home.district for purchase in purchases[:4]]

    dear = DEFINITION.variant(
        "dear", bank_price=lambda city, seat, lot: city.values[lot] * (1 + (lot // 8 == 1))
    )
    assert first_districts(dear).count("B") == 0 < first_districts(DEFINITION).count("B")


def double_the_rate(city):
    city.rate *= 2


def test_bots_prompts_and_plots_follow_a_rate_doubled_past_its_ceiling():
    variant = DEFINITION.variant("shock", at_round={5: double_the_rate})
    assert hg.check(variant, games=1, players=3, draw_every=25).ok
    game, usual = (played(definition, ["sensible"] * 4, 1, PLAIN) for definition in (variant, DEFINITION))
    rates, usual_rates = (trials.rate_history([each])["rate"][0] for each in (game, usual))
    assert list(rates[:5]) == list(usual_rates[:5])
    assert rates[5] > 15 >= usual_rates[5]
    assert trials.rate_forecast([game])["predicted"][5] > 15

    position, decision, _ = next(
        move for move in moves(game) if move.before.round >= 5 and move.decision.topic == "loan"
    )
    assert f"at {2 * rates[4]:g}%" in decision.prompt
    assert f">{2 * rates[4]:g}%<" in hg.show(position.view(0))
    loans, usual_loans = (
        [loan.event for loan in happenings(each, Borrowed) if loan.round == 5] for each in (game, usual)
    )
    assert loans[0].rate == round(200 * rates[4])
    assert sum(loan.amount for loan in loans) < sum(loan.amount for loan in usual_loans)


def test_a_rate_beyond_its_limits_can_only_come_back():
    for rate, after_a_loan, after_a_payoff in ((2400, 2400, 2350), (0, 15, 15)):
        game = position(empty={C1: A}, rate=rate, waiting=(A,))
        assert answer(game, act("borrow", C1), 160_000).rate == after_a_loan
        assert answer(game, act("repay", C1)).rate == after_a_payoff


def test_a_loan_at_no_interest_is_repaid_in_equal_parts():
    def free_money(city):
        city.rate = 0

    assert hg.check(
        DEFINITION.variant("free", at_round={1: free_money}), games=1, players=2, draw_every=25
    ).ok
    loan = answer(position(empty={C1: A}, rate=0), act("borrow", C1), 160_000, None, None, None).loans[C1]
    assert (loan.payment, loan.balance) == (16_000, 144_000)


def warning(game, option):
    return game.decision.label(game.decision.accept(option)).warning


def settled(game):
    return game.decision.wording.settled(game.decision.view, game.decision)


def test_a_click_asks_first_where_the_next_question_has_no_way_out():
    game = position(at="C", let={C2: A, C5: B}, listings={C5: Listing(300_000, 0)}, cash=RICH)
    assert "cannot back out" in warning(game, act("buy", C1))
    assert "must then name a lower price" in warning(game, act("offer", C5))
    assert "must then take a loan" in warning(position(let={C2: A}), act("borrow", C2))
    assert warning(game, act("list", C2)) == warning(game, act("go", "A")) == ""


def test_a_loan_that_next_year_cannot_carry_asks_first():
    for salaries_lost, warned in ((0, False), (1, True)):
        game = position(at="C", cash={A: 41_000}, salaries_lost={A: salaries_lost})
        game.apply(act("buy", C1))
        assert ("$5,939 short of next year's bills" in warning(game, 160_000)) == warned


@pytest.mark.parametrize(("cash", "answers"), [(40_000, [160_000]), (50_000, [])])
def test_a_loan_of_only_one_size_is_settled(cash, answers):
    game = position(at="C", cash={A: cash})
    game.apply(act("buy", C1))
    assert settled(game) == answers


@pytest.mark.parametrize(("cash", "answers"), [(30_000, [C1]), (20_000, [])])
def test_mortgages_are_settled_only_if_their_order_changes_nothing(cash, answers):
    loans = {C1: 100_000, C2: 100_000, C8: 360_000}
    game = position("upkeep", empty=dict.fromkeys(loans, A), loans=loans, cash={A: cash})
    assert (game.decision.options, settled(game)) == ((C1, C2), answers)


def test_the_payment_formula_is_about_the_loan_in_hand():
    listings = {C5: Listing(200_000, 0)}
    game = position(at="C", let={C5: B}, loans={C5: 100_000}, listings=listings, cash={A: 50_000})
    game.apply(act("buy", C5))
    shown = game.formula(game.decision.wording.why, A).value
    city = answer(game, 200_000)
    assert (shown, city.deal) == (pytest.approx(city.loans[C5].payment, abs=1), None)


def test_the_log_leaves_out_what_is_not_collected():
    game = position("income", let={C1: B}, salaries_lost={B: 1, C: 1})
    assert [line.text(game.names) for line in game.all_lines()][:3] == [
        "Player 1 collects $200,000 in salary.",
        "Player 2 collects $16,800 in rent.",
        "Player 3 collects no salary and no rent.",
    ]
