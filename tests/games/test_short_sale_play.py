"""How Short Sale goes between bots, and what its notebook says of that."""

from collections import Counter

import numpy as np
import pytest

import homegames_nb as hg
from homegames_nb.course.lessons import lesson_06
from homegames_nb.engine.walking import happenings, moves
from homegames_nb.games.short_sale.events import Bought, OfferedFor, Quit
from tests.games.short_sale_positions import A, B, act, home, position
from tests.helpers import answer

DEFINITION = hg.catalogue()["short_sale"]
C1 = home("C", 1)


@pytest.fixture(scope="module")
def games():
    run = hg.simulate("short_sale", ["sensible"] * 4, games=12, seed=1, jobs=1)
    return [run.replay(number) for number in range(12)]


def test_players_quit_and_either_career_can_win(games):
    assert sum(bool(happenings(game, Quit)) for game in games) >= len(games) / 3
    assert {game.view(None).managers[game.result.winners[0]] for game in games} == {True, False}


def test_short_sales_are_fought_over(games):
    bids = Counter(
        (number, move.before.round, move.decision.about)
        for number, game in enumerate(games)
        for move in moves(game)
        if move.decision.topic == "bid" and move.answer
    )
    assert sum(bidders > 1 for bidders in bids.values()) > len(bids) / 4


def test_homes_change_hands_and_some_offers_are_refused(games):
    sales = [each for game in games for each in happenings(game, Bought) if each.event.rival is not None]
    offers = [each for game in games for each in happenings(game, OfferedFor)]
    assert len(offers) > len(sales) > len(games)


@pytest.mark.parametrize(("manager", "sells"), [(False, False), (True, True)])
def test_sensible_sells_only_if_it_has_a_use_for_the_cash(manager, sells):
    game = position(at="C", let={C1: B}, managers={B: manager}, cash={A: 500_000})
    answer(game, act("offer", C1), 260_000)
    assert DEFINITION.bots["sensible"](game.view(B), game.decision) == sells


def debtors_lead(outcome):
    worth = dict(zip(outcome.bots, outcome.result.scores, strict=True))
    return worth["debtor"] - worth["saver"]


def test_the_saver_never_borrows_and_the_debtor_does():
    game = hg.simulate("short_sale", ["saver", "debtor"], games=1, seed=1).replay(0)
    assert {each.target for each in game.all_transfers() if each.rule == "R6"} == {B}


@pytest.mark.slow
def test_borrowing_stops_paying_about_where_the_formula_says():
    for_money = DEFINITION.variant(
        "for_money",
        scores=lambda city: [city.net_worth(seat) for seat in city.seats],
        rate_after=lambda city, points: city.rate,
    )
    duel = hg.Study(for_money, ["debtor", "saver"], games=80, seed=1, objective="score", jobs=1)
    leads = duel.sweep({"start_rate": [6, 10, 14]}, debtors_lead).table
    crossing, low, high = (np.interp(0, -leads[line], leads.start_rate) for line in ("value", "low", "high"))
    limit = hg.new_game("short_sale", 2, seed=1).formula("borrowing_limit", home="5 Cedar Walk")
    assert leads.low.iloc[0] > 0 > leads.high.iloc[-1]
    assert limit.at(k=1) < crossing < limit.value
    assert low < limit.value < high < limit.at(k=8)


@pytest.mark.slow
def test_in_lesson_6_loans_let_the_others_keep_up_with_the_heir():
    with_loans, without = map(lesson_06._heir_wins, (80, 0))
    assert with_loans.low < 25 < with_loans.high < without.low
