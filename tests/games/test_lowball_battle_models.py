"""Lowball Battle's graphs and formulas, against the engine."""

from itertools import product

import pytest
import sympy

import homegames_nb as hg
from homegames_nb.analysis import auctions
from homegames_nb.games.lowball_battle.trials import bids_made, final_holdings, mean_profit, staffable
from tests.games.lowball_battle_positions import FINISHER, FRAMER, MASON, NAME, PLUMBER, job, lot, position
from tests.helpers import answer

TABLES = {2: [FRAMER, MASON], 3: [MASON, MASON, PLUMBER], 4: [FRAMER, FRAMER, FINISHER, PLUMBER]}


def finishes_everything(game, seat):
    """Whether the seat can, if all finish what they can and nobody recruits from here on."""
    while game.decision.topic in ("recruit", "contract", "settle", "materials"):
        game.apply(None if game.decision.topic == "recruit" else game.decision.options[0])
    return all(report.finished for report in game.view(None).reports if report.builder == seat)


@pytest.mark.parametrize(("table", "short"), [(2, ()), (3, (FRAMER,)), (4, (MASON,)), (5, (MASON, FRAMER))])
def test_the_flow_fills_every_job_just_when_the_rules_let_them_be_finished(table, short):
    lots = lot(job(), job(MASON), builder=0), lot(builder=0)
    game = position("recruit", *lots, crews=[[FRAMER]], tables=TABLES | {5: [FINISHER]})
    facts = game.graph("crew_flow", table=table).graph
    assert (facts["short"], facts["staffed"]) == (short, 3 - len(short))
    assert game.graph("crew_flow").graph["table"] == 2
    game.apply(table)
    assert game.graph("crew_flow", builder=0).graph["short"] == short
    assert finishes_everything(game, 0) == (not short)


@pytest.mark.parametrize(
    ("needs", "stranded"), [([FRAMER, FINISHER, MASON], 0), ([FINISHER, FINISHER, MASON], 1)]
)
def test_the_matching_is_the_best_that_any_picks_can_do(needs, stranded):
    lots = [lot(job(trade), builder=seat) for seat, trade in enumerate(needs)]
    game, delivered = position("recruit", *lots, players=3, tables=TABLES), []
    for picks in product(TABLES, repeat=3):
        if len(set(picks)) == 3:
            line = game.fork()
            answer(line, *picks)
            delivered.append(sum(finishes_everything(line, seat) for seat in range(3)))
    facts = game.graph("hiring").graph
    assert facts["stranded"] == 3 - max(delivered) == stranded
    assert (facts["blocks"][4], facts["blocks"][5]) == (1, 0)


@pytest.mark.parametrize(("bid", "percent"), [(1200, 50), (2000, 50), (2400, 25)])
def test_what_failing_pays(bid, percent):
    contract = lot(respect=3, builder=0, earnings=bid)
    game = position("settle", contract, crews=[[FRAMER, MASON]], settings={"failure_percent": percent})
    failed, finished = answer(game.fork(), "fail"), answer(game.fork(), "finish", "basic")
    assert game.formula("failure_gain").value == failed.cash[0] - finished.cash[0]
    assert game.formula("disgrace_price").at(b=bid) == pytest.approx(
        (failed.cash[0] - 5000) / -failed.respect[0]
    )


@pytest.mark.parametrize(("earnings", "rule"), [("own_bid", "lowest_bid"), ("second_bid", "second_lowest")])
def test_the_equilibrium_bid_is_the_best_reply_under_the_real_rules(earnings, rule):
    game = position("bid", lot(job(), job()), tables=TABLES, settings={"earnings": earnings})
    bid = int(game.formula("equilibrium_bid").value)
    under, best, over = (mean_profit(game, bid + change, tenders=500) for change in (-800, 0, 800))
    assert under < best > over
    assert best == pytest.approx(auctions.expected_profit(rule, 2000, 2, high=4000), rel=0.15)


@pytest.mark.parametrize("earnings", ["own_bid", "second_bid"])
def test_the_price_of_respect_inverts_the_equilibrium_bid(earnings):
    game = position("bid", lot(job(), job()), players=4, settings={"earnings": earnings})
    bid = game.formula("equilibrium_bid").at(c=2000 - 3 * 400)
    assert game.formula("respect_price").at(b=bid) == pytest.approx(400)


def test_the_chance_of_a_trade_at_a_table():
    chance = hg.new_game(NAME, seed=1).formula("table_chance")
    assert chance.expression.subs(chance.values) == sympy.Rational(3287, 5984)
    shops = [hg.new_game(NAME, 2, seed).view(None).coffee_shop for seed in range(1000)]
    assert sum(PLUMBER in shop[5] for shop in shops) / 1000 == pytest.approx(chance.value, abs=0.04)
    assert sum(FRAMER in shop[2] for shop in shops) / 1000 == pytest.approx(chance.at(s=2, K=10), abs=0.04)


def test_big_contracts_are_seldom_staffed_by_one_table():
    assert staffable(hg.new_game(NAME, seed=1)) == pytest.approx({1: 0.77, 2: 0.28, 3: 0.05}, abs=0.05)


def test_the_table_of_bids_and_the_series_agree_with_the_ledger():
    game = hg.simulate(NAME, ["cowboy", "profiteer", "profiteer", "profiteer"], games=1, seed=2).replay(0)
    bids, paid = bids_made([game]), game.ledger().query("unit == 'cash'").groupby("rule").amount.sum()
    assert set(bids.bot) == {"cowboy", "profiteer"}
    assert len(bids) == sum(line.rule == "R13" for line in game.all_lines())
    assert bids.won.sum() == len(game.view(None).reports)
    assert game.series().query("measure == 'paid for failures'").value.iloc[-1] == paid["R25"]
    holdings = final_holdings([game])
    assert list(holdings.respect) == list(game.result.scores)
    assert holdings.cash.sum() == sum(game.view(None).cash.values())


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda game: game.graph("crew_flow", table=6), "2, 3, 4 or 5"),
        (lambda game: game.graph("crew_flow", builder=4), "seat from 0 to 3"),
        (lambda game: game.graph("crew_flow", lots=[]), "Give lots as a list"),
        (lambda game: game.formula("failure_gain", lot="E"), "lot"),
        (lambda game: game.formula("table_chance", trade="plummer"), "plumber"),
        (lambda game: staffable(game, 0), "from 1 to"),
    ],
)
def test_bad_options_are_named(ask, message):
    with pytest.raises(hg.HomegamesError, match=message):
        ask(hg.new_game(NAME, seed=1))
