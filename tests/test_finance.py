"""Loans and returns, against known values and against numpy-financial."""

import math
from random import Random

import numpy_financial as npf
import pytest
import sympy
from pytest import approx

import homegames_nb as hg
from homegames_nb import analysis as an

FLOWS = [-100, 39, 59, 55, 20]
LOANS = [(15_000, 0.08 / 12, 60), (160_000, 0.06, 10), (999, 0.4, 1), (5000, -0.02, 12)]
CALLS = [
    (an.loan_payment, (160_000, 0.06, 10)),
    (an.loan_balance, (160_000, 0.06, 10, 4)),
    (an.present_value, (FLOWS, 0.1)),
    (an.internal_rate, (FLOWS,)),
    (an.break_even_rate, (200_000, 15_600, 10, 180_000)),
]


def test_known_values():
    assert an.loan_payment(15_000, 0.08 / 12, 60) == approx(304.145914, abs=1e-6)
    assert an.loan_payment(15_000, 0, 60) == 250
    assert an.internal_rate(FLOWS) == approx(0.280948, abs=1e-6)
    assert [row.balance for row in an.amortisation(750, 0, 3)] == [500, 250, 0]


@pytest.mark.parametrize(("principal", "rate", "periods"), LOANS)
def test_a_schedule_agrees_with_numpy_financial(principal, rate, periods):
    rows = an.amortisation(principal, rate, periods)
    assert len(rows) == periods
    for period, payment, interest, repaid, balance in rows:
        assert payment == approx(npf.pmt(rate, periods, -principal))
        assert interest == approx(npf.ipmt(rate, period, periods, -principal))
        assert repaid == approx(npf.ppmt(rate, period, periods, -principal))
        assert balance == approx(npf.fv(rate, period, payment, -principal), abs=1e-6)


@pytest.mark.parametrize("seed", range(20))
def test_returns_agree_with_numpy_financial(seed):
    rng = Random(seed)
    flows = [-rng.uniform(50, 500), *(rng.uniform(0, 90) for _ in range(rng.randint(1, 30)))]
    assert an.present_value(flows, 0.07) == approx(npf.npv(0.07, flows))
    assert an.internal_rate(flows) == approx(npf.irr(flows))
    price, income, resale = rng.uniform(100, 200), rng.uniform(5, 30), rng.uniform(0, 200)
    assert an.break_even_rate(price, income, 10, resale) == approx(
        npf.rate(10, income, -price, resale), abs=1e-6
    )


def test_at_the_break_even_rate_the_income_is_the_payment():
    assert an.loan_payment(300_000, an.break_even_rate(300_000, 1800, 360), 360) == approx(1800)


@pytest.mark.parametrize(
    ("flows", "rates", "words"),
    [
        ([100, 50], (), "no rate"),
        ([-100], (), "no rate"),
        ([-100, 0, 0], (), "no rate"),
        ([-100, 200, -150], (), "no rate"),
        ([0, 0], (), "every rate"),
        ([-100, 230, -132], (0.1, 0.2), "10.00% and 20.00%"),
        ([-1, 6, -11, 6], (0, 1, 2), "several"),
        ([2, -7, 6], (0.5, 1), "several"),
        ([2, -5, 3], (0, 0.5), "several"),
    ],
)
def test_no_rate_or_several_are_reported(flows, rates, words):
    with pytest.raises(an.NoSingleRate, match=words) as caught:
        an.internal_rate(flows)
    assert caught.value.rates == approx(rates)
    symbols = sympy.symbols(f"c:{len(flows)}")
    assert an.internal_rate(symbols).subs(dict(zip(symbols, flows, strict=True))) is sympy.nan


@pytest.mark.parametrize(
    ("flows", "rate"), [([-1, 2.2, -1.21], 0.1), ([0, -100, 110, 0], 0.1), ([100, -50], -0.5), ([-5, 5], 0)]
)
def test_awkward_flows_with_one_rate(flows, rate):
    assert an.internal_rate(flows) == approx(rate)


def test_symbols_give_the_same_answers():
    p, i = sympy.symbols("p i", positive=True)
    rows = an.amortisation(p, i, 3)
    assert sympy.simplify(sum(row.repaid for row in rows) - p) == 0
    assert sympy.simplify(an.present_value([-p, *(row.payment for row in rows)], i)) == 0
    assert an.break_even_rate(p, 10, 5, 100).subs(p, 100) == approx(0.1)
    change = an.internal_rate([-100.001, 60, 60]) - an.internal_rate([-100, 60, 60])
    assert an.internal_rate([-p, 60, 60]).diff(p).subs(p, 100) == approx(change / 0.001, rel=1e-4)


@pytest.mark.parametrize(("function", "arguments"), CALLS)
def test_a_formula_starts_at_the_functions_value_and_has_sliders(function, arguments):
    formula = an.as_formula(function, *arguments)
    assert formula.value == approx(function(*arguments))
    for one in (formula, an.rate_sensitivity(function, *arguments)):
        shown = hg.show(one)
        before, slider = shown.result.value, shown.sliders[one.quantities[0].name]
        slider.value += 2 * slider.step
        assert shown.result.value != before
        assert not shown.banner.text


@pytest.mark.parametrize("rate", [0, 0.06])
@pytest.mark.parametrize(("function", "arguments"), CALLS[:3])
def test_sensitivity_is_the_slope_for_a_point(function, arguments, rate):
    up, down = (function(arguments[0], rate + nudge, *arguments[2:]) for nudge in (1e-6, -1e-6))
    assert an.rate_sensitivity(function, *arguments).at(i=rate) == approx((up - down) / 2e-4, rel=1e-5)


@pytest.mark.parametrize("resale", [50, 120])
def test_a_rates_sensitivity_is_the_slope_of_the_present_value(resale):
    flows = [-100, 10, 10, 10, 10, 10 + resale]
    slope = (npf.npv(npf.irr(flows) + 1e-6, flows) - npf.npv(npf.irr(flows) - 1e-6, flows)) / 2e-4
    assert an.rate_sensitivity(an.internal_rate, flows).value == approx(slope)
    assert an.rate_sensitivity(an.break_even_rate, 100, 10, 5, resale=resale).value == approx(slope)


def test_a_slider_past_the_last_rate_shows_none():
    assert math.isnan(an.as_formula(an.internal_rate, FLOWS).at(c0=10))


@pytest.mark.parametrize(
    ("function", "arguments", "words"),
    [
        (an.amortisation, (100, 0.1, 2.5), "whole number"),
        (an.loan_balance, (100, 0.1, 5, 6), "from 0 to 5"),
        (an.present_value, ([], 0.1), "list of"),
        (an.present_value, (FLOWS, -1), "above -1"),
        (an.internal_rate, ([-1, "2"],), "period 1"),
        (an.internal_rate, ([-1, math.nan],), "period 1"),
        (an.break_even_rate, (100, None, 5), "income"),
        (an.as_formula, (an.amortisation, 100, 0.1, 5), "loan_balance"),
        (an.as_formula, (an.loan_payment, 100), "other arguments"),
        (an.as_formula, (an.loan_payment, sympy.Symbol("x"), 0.1, 5), "numbers"),
    ],
)
def test_bad_input_is_named(function, arguments, words):
    with pytest.raises(hg.HomegamesError, match=words):
        function(*arguments)
