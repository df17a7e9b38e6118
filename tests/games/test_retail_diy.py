"""Retail: DIY's worked examples, and the corners of its rules."""

import re
import shutil
from random import Random

import pytest

import homegames_nb as hg
from homegames_nb.analysis import mean_lead
from homegames_nb.engine import Unseen
from homegames_nb.engine.bundled import DATA
from homegames_nb.engine.playing import BotError, ask_bot, carry_on
from homegames_nb.games.retail_diy import DEFINITION, sketches
from homegames_nb.games.retail_diy.components import TACTICS, TOOLS, Event
from homegames_nb.games.retail_diy.forecasts import forecast
from homegames_nb.games.retail_diy.grid import Edge, Edges, Squares
from homegames_nb.games.retail_diy.reputation import Reputation
from homegames_nb.games.retail_diy.stocking import Rival, most_customers
from homegames_nb.tables import TableError
from tests.games.playthroughs import played
from tests.games.retail_diy_positions import DOORS, NAME, SMALLEST, idle_until, paid, position
from tests.helpers import answer, play_randomly


def tools(view, field):
    return [getattr(shop.trading, field)[TOOLS] for shop in view.shops]


def named(*reputations):
    def edit(retail):
        for shop, reputation in zip(retail.shops, reputations, strict=False):
            shop.reputation[TOOLS] = reputation

    return edit


def test_e1_every_bid_is_paid():
    game = position("bidding", 3)
    view = answer(game, 1, 2, None, 3, None)
    assert view.order == (0, 1, 2)
    assert [paid(game, seat, "R9") for seat in view.seats] == [4, 2, 0]
    assert game.decision.topic == "strategy"


def test_e2_each_piece_makes_the_next_dearer():
    game = position("building")
    view = answer(game, ["floor", "A7", "B7", "C7", None, None], ["floor", "A7", "B7", None, None])
    assert [paid(game, seat, "R20") for seat in view.seats] == [9, 11]
    assert (view.marker, paid(game, 0, "R23")) == (5, 3 * 4)
    first = position("first_stores")
    answer(first, ["floor", "E9", "E8", "E7", None, *DOORS, None])
    assert (paid(first, 0, "R3"), paid(first, 0, "R24"), first.view(None).marker) == (3 * 2 + 6, 0, 0)


@pytest.mark.parametrize(("rivals", "cost"), [(["A9", "A9"], 9), (["A9", "A9", "B9"], 15)])
def test_e3_a_blowout_needs_more_than_every_rival(rivals, cost):
    game = position("buying", holds={"Blowout Sale": 0})
    assert game.decision.seat == 1
    answer(game, ["Tools", *rivals, None, None], ["Tools", "A9", "A9", "B9", None, None])
    assert paid(game, 0, "R27") == cost


def test_e4_what_each_tile_may_hold():
    buy = position("buying", plan="~.EX?").decision
    for department, *cubes in (["Hardware", "B9"], ["Tools", "A9"], ["Decor", "C9", "C9", "C9"]):
        assert not buy.allows([department, *cubes, None, None])
    assert buy.allows(["Lumber", "A9", None, "Hardware", "C9", "C9", None, None])
    assert not buy.allows(["Tools", "C9", None, "Decor", "C9", None, None])
    assert not buy.allows(["Tools", "B9", "B9", None, None])
    assert not buy.allows(["Tools", "E9", None, None])


@pytest.mark.parametrize(
    ("corridor", "furthest"),
    [("E=======X", "C9"), ("E=?=====X", "F9"), ("E=?==T==X", "I9"), ("E==?====X", "C9")],
)
def test_e5_desks_take_a_customer_further(corridor, furthest):
    game = position("buying", plan=corridor, customers={"Tools": 40})
    aisles = game.view(None).shops[0].store.aisles
    assert game.view(None).reach(0)[TOOLS].names[-1] == furthest
    view = answer(game, ["Tools", *aisles, None, None], [None])
    assert tools(view, "sold")[0] == sum(square <= furthest for square in aisles)


def test_e6_customers_are_dealt_twice():
    stock = [{"Tools": 5}, {"Tools": 4}, {"Tools": 1}]
    view = position("selling", 3, customers={"Tools": 9}, stock=stock).view(None)
    assert (tools(view, "sold"), tools(view, "refused")) == ([4, 4, 1], [0, 0, 2])
    assert [[one.score for one in shop.reputation if one.score] for shop in view.shops] == [[1], [1], [-2]]


@pytest.mark.parametrize(("complaints", "left"), [(4, Reputation(5, True, 4)), (5, Reputation(0))])
def test_e7_a_lock_holds_until_the_fifth_complaint(complaints, left):
    game = position(
        "selling", customers={"Tools": 2 * complaints}, holds={"Advertising": 0}, edit=named(Reputation(5))
    )
    assert answer(game, "Tools").shops[0].reputation[TOOLS] == left
    assert paid(game, 0, "R17") == 5


def test_e8_each_kind_is_paid_apart():
    game = position("selling", customers={"Tools": 4, "Decor": 2}, stock=[{"Tools": 2, "Decor": 1}])
    assert paid(game, 0, "R54") == 25


def test_only_the_deck_is_hidden():
    game = play_randomly(hg.new_game(NAME, 3, seed=1), 40)
    mine, whole = game.view(0), game.view(None)
    assert mine.deck and all(isinstance(card, Unseen) for card in mine.deck)
    assert (mine.shops, mine.cash, mine.market) == (whole.shops, whole.cash, whole.market)


def test_events_miss_the_first_market_and_join_later_years():
    starts = [hg.new_game(NAME, seed=seed).view(None) for seed in range(5)]
    assert not any(year.events for view in starts for year in view.market)
    assert {sum(isinstance(card, Event) for card in view.deck) for view in starts} == {6}
    assert any(year.events for year in play_randomly(hg.new_game(NAME, 2, seed=1)).view(None).past)


def test_events_keep_prices_and_demand_in_bounds():
    card = next(card for card in hg.new_game(NAME).view(None).tables.years if card.name == "Recession")
    events = (
        Event("a", None, "stock price", -2),
        Event("b", None, "demand", -2),
        Event("c", None, "build prices", 1),
    )
    year = forecast(hg.new_game(NAME, 4).view(None), card, events)
    assert year[2:] == ((1, 1, 1, 3, 1, 1), (0, 4, 3, 0, 0, 1), 1)


def test_when_all_decline_the_order_is_reversed_for_nothing():
    view = answer(position("bidding", 3), None, None)
    assert (view.order, view.bids) == ((2, 1, 0), [0, 0, 0])


def test_top_up_bids_pay_only_the_rise():
    assert answer(position("bidding", settings={"top_up_bids": True}), 1, 2, 3, None).bids == [3, 2]


def test_free_bid_and_years_ahead_act_next_year_and_only_once():
    game = position("planning")
    answer(game, "Free Bid")
    assert not game.decision.allows("Free Bid")
    answer(game, "Years Ahead")
    view = answer(idle_until(game, "free_bid"), True, 2, 3, None)
    assert (view.bids, view.order, game.decision.seat) == ([3, 2], (0, 1), 1)


def test_first_build_goes_first():
    assert position("building", 3, holds={"First Build": 2}).decision.seat == 2


def test_a_new_tile_pays_to_move_the_wall_and_a_door_is_bought_last():
    game = position("building")
    view = answer(game, ["exit", ("A9", "west"), "aisle", "A6", None, None])
    assert [paid(game, 0, rule) for rule in ("R23", "R20", "R24")] == [2, 3 * 1 + 4 + (0 + 1 + 2 + 3), 10]
    assert view.marker == 5


def test_only_the_starting_desks_are_free():
    game = position("building", plan="EX...")
    answer(game, ["service desk", "C9", "Tools desk", "D9", None], [None])
    assert paid(game, 0, "R24") == 0
    idle_until(idle_until(game, "bid"), "build")
    while game.decision.seat:
        game.apply([None])
    assert not game.decision.allows(["service desk", "E9", None])
    assert not game.decision.allows(["Tools desk", "E9", None])
    answer(game, ["remove", "D9", None, "Decor desk", "E9", None])
    assert (paid(game, 0, "R23"), paid(game, 0, "R24")) == (10, 10)


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([None], "at least one tile"),
        (["aisle", "E9", None, None], "needs an entrance"),
        (["aisle", "E9", None, *DOORS[:2], None], "needs an exit"),
        (["floor", "E9", "E8", "E7", None, "remove", "E8", None, *DOORS, None], "joined"),
        (["aisle", "E9", "E8", "E7", None, *DOORS, None], "costs $18, and you have $17"),
        ([*SMALLEST[:-1], "aisle", "D9", None, None], "not allowed"),
    ],
)
def test_an_unsound_first_store_is_refused(steps, reason):
    game = position("first_stores", cash=17)
    with pytest.raises(hg.IllegalMove, match=re.escape(reason)):
        game.apply(steps)
    assert game.decision.allows(SMALLEST)


def test_walls_block_customers_and_an_exit_must_be_within_walking():
    game = position("building", plan="X=E==")
    view = answer(game, ["wall", ("D9", "east"), None, None], ["wall", ("A9", "east"), None, None])
    assert [view.reach(seat)[TOOLS].names for seat in view.seats] == [("A9", "B9", "C9", "D9"), ()]


@pytest.mark.parametrize(("shared", "furthest"), [(False, "C9"), (True, "F9")])
def test_whom_a_department_desk_helps(shared, furthest):
    view = position("buying", plan="E=L=====X", settings={"shared_desks": shared}).view(None)
    assert view.reach(0)[TOOLS].names[-1] == furthest


def test_a_tile_remembers_its_kind_and_the_fee_counts_against_cash():
    game = position("buying", cash=15, settings={"extra_demand": -2})
    answer(game, ["Tools", "A9", "B9", None, None], [None])
    assert paid(game, 0, "R34") == 0
    remembered = game.view(None).shops[0].last_held

    def edit(retail):
        retail.shops[0].last_held = remembered

    steps = ["Decor", "A9", "A9", None, "Tools", "B9", None, None]
    assert not position("buying", cash=15, edit=edit).decision.allows(steps)
    later = position("buying", cash=16, edit=edit)
    later.apply(steps)
    assert paid(later, 0, "R34") == 1


@pytest.mark.parametrize(("scores", "sold", "lost"), [((0, 2, 1), [1, 2, 2], 0), ((1, 2, 1), [1, 2, 1], 1)])
def test_reputation_settles_a_short_lap_and_a_tie_loses_it(scores, sold, lost):
    edit = named(*map(Reputation, scores))
    view = position("selling", 3, customers={"Tools": 5}, stock=[{"Tools": 3}] * 3, edit=edit).view(None)
    assert (tools(view, "sold"), view.discarded, view.by_reputation) == (sold, lost, 2 - lost)


def test_a_cube_of_the_locked_colour_removes_a_piled_one():
    edit = named(Reputation(5, True, 2), Reputation(-5, True, 2))
    view = position("selling", customers={"Tools": 2}, stock=[{"Tools": 1}], edit=edit).view(None)
    assert [shop.reputation[TOOLS] for shop in view.shops] == [(5, True, 1), (-5, True, 1)]


def test_creative_accounting_refunds_leftovers_and_shelves_are_cleared():
    game = position(
        "selling", customers={"Tools": 2}, stock=[{"Tools": 4}] * 2, holds={"Creative Accounting": 0}
    )
    assert [paid(game, seat, "R18") for seat in (0, 1)] == [15, 0]
    assert [(shop.trading.wasted, sum(shop.stock())) for shop in game.view(None).shops] == [(0, 0), (3, 0)]


def test_reputation_breaks_a_tie_for_cash():
    def last_year(retail):
        retail.past, retail.shops[1].reputation[TOOLS] = retail.market[:2], Reputation(1)

    result = position("selling", settings={"years": 3}, edit=last_year).result
    assert (list(result.scores), list(result.winners)) == ([100, 100], [1])


def test_a_variant_may_replace_the_payout():
    flat = DEFINITION.variant("flat", payout=lambda retail, units: 7 * units)
    assert paid(position("selling", customers={"Tools": 6}, stock=[{"Tools": 3}], game=flat), 0, "R54") == 21


def dollar_off_blowouts(retail, seat, kind, cubes):
    most = all(cubes > shop.cubes(kind) for rival, shop in enumerate(retail.shops) if rival != seat)
    return max(1, retail.market[0].prices[kind] - (most and retail.holds(seat, "Blowout Sale")))


@pytest.mark.parametrize(
    ("house_rule", "settings"),
    [
        ({"piece_price": lambda retail, base, place: base + retail.market[0].surcharge}, {"price_rise": 0}),
        ({"stock_price": dollar_off_blowouts}, {"blowout_discount": 1}),
        ({"payout": lambda retail, units: 10 * units}, {"unit_payout": 10, "payout_step": 0}),
    ],
)
def test_a_house_rule_that_equals_a_setting_gives_the_same_game(house_rule, settings):
    bots = ["sensible", "bidder", "grower", "specialist"]
    by_rule = played(DEFINITION.variant("house", **house_rule), bots, 1)
    assert by_rule.answers == played(DEFINITION, bots, 1, settings).answers
    assert by_rule.answers != played(DEFINITION, bots, 1).answers


def test_the_bot_piles_an_aisle_as_high_as_a_house_rule_allows():
    tall = DEFINITION.variant("tall", tile_room=lambda retail, tile, kind: 3)
    for rules, cubes in ((DEFINITION, 4), (tall, 6)):
        game = position("buying", plan="EX", customers={"Tools": 20}, game=rules)
        view = answer(game, bots_move(game))
        assert view.shops[0].cubes(TOOLS) == cubes


def bots_move(game):
    return ask_bot(game, DEFINITION.bots["sensible"], game.decision)


@pytest.mark.parametrize("seed", range(30))
def test_the_bot_counts_its_customers_as_the_rules_deal_them(seed):
    rng = Random(seed)
    customers, cubes = rng.randrange(4, 20), [rng.randrange(8) for _ in range(3)]
    scores = [rng.randrange(3) for _ in range(4)]
    stock, edit = [{"Tools": count} for count in (20, *cubes)], named(*map(Reputation, scores))
    view = position("selling", 4, customers={"Tools": customers}, stock=stock, edit=edit).view(None)
    rivals = list(map(Rival, cubes, scores[1:]))
    assert most_customers(customers, customers // 4, scores[0], rivals) == tools(view, "sold")[0]


@pytest.mark.parametrize(("rivals", "cubes"), [([None], 8), (["Tools", *["A9", "B9"] * 2, None, None], 4)])
def test_the_bot_stocks_for_the_customers_whom_a_rival_leaves(rivals, cubes):
    game = position("buying", customers={"Tools": 8})
    game.apply(rivals)
    assert tools(answer(game, bots_move(game)), "sold")[1] == cubes


@pytest.mark.parametrize(("rival", "choice"), [(0, "Tools"), (1, None), (-1, None)])
def test_the_bot_advertises_only_to_win_a_customer(rival, choice):
    edit, stock = named(Reputation(0), Reputation(rival)), [{"Tools": 3}] * 2
    game = position("selling", customers={"Tools": 5}, stock=stock, holds={"Advertising": 0}, edit=edit)
    assert bots_move(game) == choice


def test_between_bots_first_stores_differ_and_every_strategy_is_used():
    games = [played(DEFINITION, ["sensible"] * 4, seed) for seed in range(8)]
    stores = [shop.store for game in games for shop in game.at(4).view(None).shops]
    assert len(set(stores)) >= 12 and any(store.outdoors for store in stores)
    assert sum(any(one.rule == "R17" for one in game.all_transfers()) for game in games) >= 3
    picks = {pick for game in games for pick in game.events().query("kind == 'Picked'").strategy}
    assert picks == set(TACTICS)


def test_it_loses_to_stock_few_kinds():
    run = hg.simulate(NAME, ["specialist"] + ["sensible"] * 3, games=12, seed=2, jobs=1)
    assert mean_lead(run.results, "specialist").points < -20


def test_the_bot_builds_less_when_stock_is_taxed():
    taxed = DEFINITION.variant(
        "taxed", stock_price=lambda retail, seat, kind, cubes: retail.market[0].prices[kind] + 6
    )
    usual, dear = (
        len(bots_move(game))
        for game in (hg.new_game(rules, 2, 1, {"starting_cash": 200}) for rules in (DEFINITION, taxed))
    )
    assert dear < usual


def test_the_bots_keep_to_a_smaller_plot():
    plot = Squares.of("A1", "B1", "A2", "B2")

    def small_plot(retail, store):
        found = DEFINITION.rules["open_sites"](retail, store)
        return found | {tile: plot.among(found[tile]) for tile in ("aisle", "floor", "outdoor")}

    view = played(DEFINITION.variant("small", open_sites=small_plot), ["sensible"] * 2, 1).view(None)
    assert all(shop.store.tiles and not shop.store.tiles - plot for shop in view.shops)


def test_sets_of_squares_and_edges():
    row, column = Squares.of("B1", "A1"), Squares.of("A2", "A1")
    assert [list(squares) for squares in (row | column, row & column, row - column)] == [
        ["A1", "B1", "A2"],
        ["A1"],
        ["B1"],
    ]
    assert (len(row.boundary), row.inner_edges) == (6, Edges.of(Edge("B1", "west")))
    assert Edge("A1", "east") in row.inner_edges
    assert not Squares.of("I1", "A2").inner_edges


@pytest.mark.parametrize(("stage", "steps"), [("first_stores", 9), ("building", 4), ("buying", 6)])
def test_the_bot_finishes_a_persons_draft(stage, steps):
    game = position(stage, cash=200, customers={"Tools": 8, "Lumber": 6})
    for seed in range(25):
        rng, draft = Random(seed), game.decision.draft()
        while len(draft.answers) < steps:
            options = draft.decision.options
            draft.take(
                rng.choice(options[:-1] or options)
                if rng.random() < 0.6 or draft.decision.about is None
                else None
            )
        whole = DEFINITION.bots["sensible"](game.view(0), game.decision.after(draft.answers))
        assert whole[:steps] == tuple(draft.answers)
        assert game.decision.allows(list(whole)), whole


def test_a_purchase_beyond_the_cash_is_mended_by_dropping_its_last_cubes():
    game, bot = position("buying", cash=10, customers={"Tools": 8}), DEFINITION.bots["sensible"]
    draft = game.decision.draft(["Tools"])
    while square := draft.decision.options[0]:
        draft.take(square)
    with pytest.raises(BotError, match="you have \\$10"):
        ask_bot(game, bot, game.decision.after(draft.answers))
    mended = carry_on(game, bot, game.decision, draft.answers)
    assert game.decision.allows(list(mended))
    assert "Tools" in mended


def test_every_step_of_a_plan_has_a_label_and_its_spot():
    for game, drafts in (
        (position("building"), [[], ["aisle"], ["exit"], ["wall"], ["remove"]]),
        (position("buying", holds={"Blowout Sale": 1}), [[], ["Tools"]]),
    ):
        for steps in drafts:
            draft = game.decision.draft(steps)
            labels = [draft.decision.label(option) for option in draft.decision.options]
            assert len({label.text for label in labels}) == len(labels)
            drawn = set(re.findall(r'data-spot="([^"]*)"', DEFINITION.board(draft.state)))
            assert {label.spot for label in labels} - {""} <= drawn


@pytest.mark.parametrize("bot", DEFINITION.bots)
def test_every_bot_copes_with_harsh_settings(bot):
    harsh = {
        "years": 3,
        "starting_cash": 40,
        "aisle_price": 12,
        "floor_price": 6,
        "wall_price": 3,
        "steps": 1,
    }
    for settings in (harsh, {"years": 3, "steps": 2, "desk_steps": 0, "fitting_price": 0, "price_rise": 0}):
        assert hg.simulate(NAME, [bot, "random"], games=2, settings=settings).summary()["endings"] == {
            "last year": 2
        }


@pytest.mark.parametrize(
    ("table", "old", "new", "reason"),
    [
        ("years", "Recession,Tools", "Recession,Decor", "Recession exactly one row"),
        ("years", r"Recession.*\n", "", "needs 18"),
        ("events", ",,build prices", ",Tools,build prices", "takes no department"),
    ],
)
def test_unplayable_tables_are_refused(tmp_path, table, old, new, reason):
    path = tmp_path / f"{table}.csv"
    shutil.copy(DATA / NAME / path.name, path)
    path.write_text(re.sub(old, new, path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(TableError, match=reason):
        hg.new_game(NAME, data=tmp_path)


@pytest.mark.parametrize(
    ("plan", "reason"),
    [("E#X", "means nothing"), ("E" + "=" * 9, "9 by 9"), ("E X", "joined"), ("E??X", "twice")],
)
def test_a_bad_sketch_says_why(plan, reason):
    with pytest.raises(hg.HomegamesError, match=reason):
        sketches.store(plan)
