"""The closed forms, against auctions played out bid by bid and against sympy's calculus."""

import numpy as np
import pytest
import sympy

import homegames_nb as hg
from homegames_nb.analysis.auctions import (
    RULES,
    SALES,
    TENDERS,
    equilibrium_bid,
    expected_payment,
    expected_price,
    expected_profit,
    win_chance,
)

LOW, HIGH = 20, 100
every_rule = pytest.mark.parametrize("rule", RULES)
v, z = sympy.symbols("v z")


def drawn_bids(rule, bidders):
    """A row of equilibrium bids for each of many auctions."""
    values = np.random.default_rng(1).uniform(LOW, HIGH, (40_000, bidders))
    return sympy.lambdify(v, equilibrium_bid(rule, v, bidders, LOW, HIGH))(values)


def play(rule, bid, rivals):
    """One bidder's chance of winning and mean payment, by the auction's own rule."""
    best = rivals.min(axis=1) if rule in TENDERS else rivals.max(axis=1)
    wins = bid < best if rule in TENDERS else bid > best
    paid = bid if rule == "all_pay" else wins * (best if rule.startswith("second") else bid)
    return wins.mean(), np.mean(paid)


def profit(rule, value, bid, rivals):
    chance, payment = play(rule, bid, rivals)
    return payment - chance * value if rule in TENDERS else chance * value - payment


@every_rule
@pytest.mark.parametrize("bidders", [2, 4])
def test_no_other_bid_does_better_against_equilibrium_rivals(rule, bidders):
    rivals = drawn_bids(rule, bidders)[:, 1:]
    for value in (40, 60, 85):
        terms = (value, bidders, LOW, HIGH)
        bid = equilibrium_bid(rule, *terms)
        chance, payment = play(rule, bid, rivals)
        assert chance == pytest.approx(win_chance(rule, *terms), abs=0.01)
        assert payment == pytest.approx(expected_payment(rule, *terms), abs=0.6)
        best = max(profit(rule, value, other, rivals) for other in range(0, 121, 4))
        assert profit(rule, value, bid, rivals) > best - 0.15
        assert best == pytest.approx(expected_profit(rule, *terms), abs=0.5)


@every_rule
def test_posing_as_another_value_is_priced_rightly_and_never_pays(rule):
    played = profit(rule, 60, equilibrium_bid(rule, 80, 3, LOW, HIGH), drawn_bids(rule, 3)[:, 1:])
    assert expected_profit(rule, 60, 3, LOW, HIGH, posing_as=80) == pytest.approx(played, abs=0.5)
    n, low, high = sympy.symbols("n low high")
    slope = expected_profit(rule, v, n, low, high, posing_as=z).diff(z)
    assert sympy.simplify(slope.subs(z, v)) == 0


@every_rule
@pytest.mark.parametrize("bidders", [2, 5])
def test_every_rule_brings_the_same_price(rule, bidders):
    bids = np.sort(drawn_bids(rule, bidders), axis=1)
    place = {"first_price": -1, "second_price": -2, "lowest_bid": 0, "second_lowest": 1}
    prices = bids.sum(axis=1) if rule == "all_pay" else bids[:, place[rule]]
    family = SALES if rule in SALES else TENDERS
    (price,) = {expected_price(one, bidders, LOW, HIGH) for one in family}
    assert prices.mean() == pytest.approx(price, rel=0.01)
    each = sympy.integrate(expected_payment(rule, v, bidders, LOW, HIGH).expand(), (v, LOW, HIGH))
    assert bidders * each / (HIGH - LOW) == expected_price(rule, sympy.S(bidders), LOW, HIGH)


def test_the_textbook_cases():
    half = sympy.Rational(1, 2)
    assert [equilibrium_bid(rule, v, 2).expand() for rule in RULES] == [v / 2, v, v**2 / 2, v / 2 + half, v]
    assert (
        equilibrium_bid("lowest_bid", 30, 1, LOW, HIGH) == expected_price("lowest_bid", 1, LOW, HIGH) == HIGH
    )
    assert type(equilibrium_bid("all_pay", 0.5, 3)) is float


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("first_prize", 0.5, 2), "first_price"),
        (("all_pay", "0.5", 2), "value must be a number"),
        (("all_pay", float("nan"), 2), "value must be a number"),
        (("all_pay", 0.5, 0), "1 or more"),
        (("all_pay", 0.5, 2.5), "whole number"),
        (("all_pay", 50, 2), "not between"),
        (("all_pay", v, 2, 5, 5), "must be above"),
    ],
)
def test_bad_input_is_named(arguments, message):
    with pytest.raises(hg.HomegamesError, match=message):
        equilibrium_bid(*arguments)
