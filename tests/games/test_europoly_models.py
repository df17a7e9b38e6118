"""Europoly's graphs and formulas, held against the engine."""

import re
from fractions import Fraction
from itertools import product

import pytest
import sympy

import homegames_nb as hg
from homegames_nb import analysis
from homegames_nb.controller.sparing import settled
from homegames_nb.course.plans import find_lesson
from homegames_nb.drawing.svg import Box, joined
from homegames_nb.engine import BANK, Choose, Game
from homegames_nb.engine.configuring import configure
from homegames_nb.engine.playing import play_on
from homegames_nb.engine.zones import UNSEEN
from homegames_nb.games.europoly import DEFINITION
from homegames_nb.games.europoly.art import hand
from homegames_nb.games.europoly.chain import POLICIES
from homegames_nb.games.europoly.components import Card, Colour
from homegames_nb.games.europoly.state import Action
from homegames_nb.games.europoly.trials import (
    bot_games,
    counted_shares,
    heat_maps,
    mean_flows,
    rent_per_landing,
)
from tests.games.test_europoly import RED_1, RED_3, A, B, C, gains, landing, position
from tests.helpers import answer, europoly


def roller(policy):
    """A bot that only moves, as the chain supposes: it buys nothing and takes no extra dice."""

    def bot(view, decision):
        if decision.topic == "action":
            return "roll" if "roll" in decision.options else "block"
        if decision.topic == "move":
            fields = {(view.pawns[view.seat] + steps) % 48: steps for steps in decision.options}
            return fields[view.random.choice(POLICIES[policy](view, list(fields)))]
        if decision.topic == "fly":
            return view.random.choice(
                POLICIES[policy](view, decision.options[: None if policy == "random" else -1])
            )
        may_pass = not isinstance(decision, Choose) or None in decision.options
        return None if may_pass else decision.options[0]

    return bot


@pytest.mark.parametrize("policy", ["random", "longest", "avoid jail"])
@pytest.mark.slow
def test_the_chain_predicts_play_under_its_own_assumptions(policy, tmp_path):
    (tmp_path / "cards.csv").write_text("first,second,copies\nred,blue,0\n", encoding="utf-8")
    settings = {"risk_limit": 10, "round_cap": 200, "roll_slots": 6, "jail_fine": 0, "total_cash": 5_000_000}
    configuration, bots = configure(DEFINITION, 2, settings, tmp_path), [roller(policy)] * 2
    counted = counted_shares(play_on(Game(configuration, seed, record=False), bots) for seed in range(24))
    distances = {
        name: analysis.distance(analysis.stationary(europoly().graph("board", policy=name)), counted)
        for name in (policy, "shortest")
    }
    assert distances[policy] < 0.025
    assert distances[policy] < distances["shortest"] / 2


def test_the_chain_has_trains_flights_and_jail():
    chain = europoly().graph("board", policy="longest")
    assert chain[6][22 + 7] == {"probability": pytest.approx(6 / 36), "kind": "train"}
    assert chain[0][24 + 2] == {"probability": pytest.approx(1 / 36), "kind": "jail"}
    assert dict(chain[14]) == {29: {"probability": 1, "kind": "flight"}}


def test_choosing_the_die_cuts_the_rent():
    game = position(holdings={(B, property): (1,) for property in range(0, 18, 2)})
    assert rent_per_landing(game, "least rent", 3, A) < rent_per_landing(game, "least rent", 2, A)
    assert rent_per_landing(game, "least rent", 2, A) < rent_per_landing(game, "random", 2, A) / 2
    assert rent_per_landing(game, "random", 2, B) == 0


def test_the_heat_maps_show_both_sets_of_shares():
    maps = heat_maps(europoly(), {0: 0.75, 1: 0.25}, {0: 0.5, 1: 0.5})
    assert all(words in maps for words in (">75.0<", ">50.0<", "25.0% of them fall elsewhere"))


def test_trial_games_are_finished_under_the_settings_given():
    games = bot_games("random", 2, {"round_cap": 3})
    assert [(game.seed, game.round, game.result.ending) for game in games] == [(0, 3, "cap"), (1, 3, "cap")]


def test_tours_make_rent_the_largest_flow():
    flows, untoured = (
        mean_flows(bot_games("sensible", 6)),
        mean_flows(bot_games("sensible", 3, {"tour_slots": 0})),
    )
    assert flows["Rent"] > flows["Passing Start"] > flows["Dividends"] > 0
    assert untoured["Rent"] < min(flows["Rent"] / 3, untoured["Dividends"])


def test_the_notebooks_game_has_two_ages():
    game = hg.simulate("europoly", ["sensible"] * 4, games=1, seed=1).replay(0)
    ledger = game.ledger().query("round > 0")

    def spent_over_paid(payments):
        return payments[payments.target == BANK].amount.sum() / payments[payments.source == BANK].amount.sum()

    assert spent_over_paid(ledger.query("round <= 8")) > 2.5
    assert 0.6 < spent_over_paid(ledger.query("round > 8")) < 1.6


def test_the_notebooks_blockers_stand_in_each_others_way():
    middle = hg.simulate("europoly", ["blocker"] * 4, games=1, seed=1).replay(0).at(300)
    assert middle.graph("blocks").number_of_edges() >= 2
    assert "hotel blocked" in [kind for _, _, kind in middle.graph("shares").edges(data="kind")]


def test_lesson_2_starts_on_the_roll_that_it_names():
    position = find_lesson(2).positions["three_ways"]
    view = position.game().view(0)
    assert "rolled {} and {}.".format(*view.rolled) in position.summary
    assert (position.game().decision.topic, view.extra_dice) == ("move", [0, 0])


def test_a_hand_too_big_to_lay_out_is_counted_by_colour():
    cards = [Card(Colour.RED, Colour.BLUE)] * 11 + [Card(Colour.RED, Colour.GREEN), UNSEEN, UNSEEN]
    words = re.findall(">([^<]+)</text>", joined(hand(cards, 1, room=8).draw(Box(0, 0, 180, 42))))
    assert words == ["R", "12", "G", "1", "B", "11", "2", "+1", "die"]


def test_a_pawn_leaves_its_fields_name_in_view():
    board = DEFINITION.board(position(pawns=dict.fromkeys((A, B, C), 7)).view(A))
    (field,) = [line for line in board.splitlines() if 'data-spot="field:7"' in line]
    assert ">Madrid</text>" in field and "Here: Player 1, Player 2 and Player 3" in field


def test_the_odds_are_those_of_the_moves_offered_and_name_their_fields():
    graph = position(holdings={(B, RED_3): (1,)}).graph("odds", A)
    offered = [position(dice=roll) for roll in product(range(1, 7), repeat=2)]
    for game in offered:
        game.apply("roll")
    for steps in range(1, 13):
        assert graph.nodes[steps]["chance"] == sum(steps in game.decision.options for game in offered) / 36
    assert (graph.nodes[7]["label"], graph.nodes[7]["spot"]) == ("Madrid\n17%\n€15,000", "field:7")


def test_a_formula_is_about_the_property_in_hand():
    assert "Madrid" in landing(7).formula("payback", A).title
    assert "Madrid" in position(holdings={(A, RED_3): (2,)}).formula("house_payback", A).title
    auction = landing(16)
    auction.apply(RED_3)
    assert "Madrid" in auction.formula("bid_payback", A).title


def test_a_block_says_what_it_denies_and_a_lone_slot_is_not_asked_about():
    game = position()
    assert "deny" in game.decision.label("block").detail
    game.apply("block")
    details = [game.decision.label(action).detail for action in game.decision.options]
    assert (details[0], details[-1]) == ("leaves 3 slots free", "shuts rivals out")
    assert not settled(game, game.decision, alone=False)
    game = hg.new_game("europoly", 3, prepare=lambda euro: setattr(euro, "free_slots", {Action.ROLL: 2}))
    game.apply("block")
    assert settled(game, game.decision, alone=False) == [Action.ROLL]


def test_the_last_lot_and_the_last_source_of_cards_are_not_asked_about():
    sites = europoly().view(None).tables.properties
    game = landing(16, holdings={(B, place): (site.shares,) for place, site in enumerate(sites) if place})
    assert settled(game, game.decision, alone=False) == [RED_1]
    game = hg.new_game("europoly", 3, prepare=lambda euro: euro.row.clear())
    game.apply("lobby")
    assert settled(game, game.decision, alone=False) == ["pile"]


def test_a_move_into_bankruptcy_takes_a_second_click():
    game = position(dice=(1, 6), cash={A: 1000}, holdings={(B, RED_3): (1,)})
    game.apply("roll")
    warned = [steps for steps in game.decision.options if game.decision.label(steps).warning]
    assert warned == [6, 7]  # A train, and Madrid.


def test_the_log_has_no_payment_of_nothing():
    game = landing(1, turn=C, cash={C: 4000}, holdings={(A, RED_1): (1,), (B, RED_1): (1,)})
    log = " ".join(game.log())
    assert "€4,000 in rent" in log and "€0" not in log
    assert "rides" in " ".join(landing(6).log())
    assert "rides" not in " ".join(landing(6, cash={A: 500}).log())


def test_the_rent_graph_is_the_ledgers_rent():
    game = europoly(10**6, players=4)
    rents = game.ledger().query("rule == 'R19'").groupby(["source", "target"]).amount.sum()
    assert len(rents) > 2
    assert {
        (one, other): paid for one, other, paid in game.graph("rent").edges(data="weight")
    } == rents.to_dict()


def test_one_share_blocks_a_three_share_hotel():
    game = position(holdings={(A, RED_3): (2,), (B, RED_3): (1,), (C, RED_1): (1,)})
    assert list(game.graph("blocks").edges) == [(("share", B, "Madrid"), ("hotel", A, "Madrid"))]
    kinds = {(seat, city): kind for seat, city, kind in game.graph("shares").edges(data="kind")}
    assert kinds == {
        (A, "Madrid"): "hotel blocked",
        (B, "Madrid"): "hotel blocked",
        (C, "Bilbao"): "hotel open",
    }


def test_the_price_formulas_give_what_the_engine_charges():
    settings, paid = {"price_step": 3500}, []
    for held in (1, 2, 3):
        game = landing(1, holdings={(A, RED_1): (held,)}, settings=settings)
        price = game.formula("market_price", property="red 1").value
        game.apply("buy")
        paid.append(-gains(game)[A])
        assert price == paid[-1]
    assert position(holdings={(A, RED_1): (1,)}, settings=settings).formula("shares_cost").at(k=3) == sum(
        paid
    )


def test_three_hotels_in_a_colour_cost_more_than_a_four_player_stake():
    shares = sum(europoly().formula("shares_cost", property=f"red {number}").value for number in (1, 2, 3))
    assert shares == 198_000


@pytest.mark.parametrize(
    ("name", "before", "after", "outlay"),
    [
        ("payback", None, (1,), 30_000),
        ("house_payback", (1,), (1, 1), 10_000),
        ("hotel_payback", None, (3, 0, 1), 126_000),
    ],
)
def test_a_payback_is_the_outlay_over_the_rent_that_the_engine_adds(name, before, after, outlay):
    rents = [gains(landing(7, holdings={(B, RED_3): held}))[B] if held else 0 for held in (before, after)]
    share = analysis.stationary(europoly().graph("board"))[7]
    expected = outlay / ((rents[1] - rents[0]) * share * 2)
    assert position().formula(name, property="Madrid").value == pytest.approx(expected)


def test_the_visits_needed_to_recoup():
    b, s = sympy.symbols("b s")
    assert europoly().formula("share_visits").subs("d", 2000) == 2 + 4000 * s / b
    assert europoly().formula("house_visits").subs("h", 10_000) == 20_000 / b


@pytest.mark.parametrize(
    ("dice", "chance"), [(2, Fraction(1, 6)), (3, Fraction(77, 216)), (4, Fraction(169, 324))]
)
def test_the_chance_of_a_risk_point_over_every_roll(dice, chance):
    rolls = list(product(range(1, 7), repeat=dice))
    risky = sum(answer(position(dice=roll, extra_dice={A: dice - 2}), "roll").risk[A] for roll in rolls)
    formula = position(extra_dice={A: dice - 2}).formula("risk")
    assert Fraction(risky, len(rolls)) == chance == formula.subs(formula.values)
