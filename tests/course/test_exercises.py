"""How answers are read and judged."""

import math

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

import homegames_nb as hg
from homegames_nb.course.arithmetic import parse
from homegames_nb.course.exercises import Expression, Number, Symbol, number_in
from tests.test_any_input import seeded

COST = Expression(
    prompt="The cost of k shares",
    symbols={"b": Symbol("price", 1, 50), "d": Symbol("step", 0, 9), "k": Symbol("shares", 1, 8)},
    answer="k*b + d*k*(k - 1)/2",
)


@pytest.mark.parametrize(
    "answer",
    [
        "k(b + d(k-1)/2)",
        "cost = kb + 0.5dk² − 0.5 × d × k",
        "b*k + d*binomial(k, 2)",
        "(2b + d(k - 1)) * k ÷ 2",
        "exp(log(k)) * b + d * (k^2 - k) / sqrt(4)",
        str(sympy.factor(sympy.S(COST.answer))),
        str(sympy.expand(sympy.S(COST.answer))),
    ],
)
def test_any_equivalent_formula_passes(answer):
    assert COST.judge(answer).right


@pytest.mark.parametrize(
    "answer",
    ["k*b + d*k*(k + 1)/2", "k*b", "k*b + 0.4999*d*k*(k-1)", "max(k*b + d*k*(k-1)/2, 60)", "0/0", "9^9^9^9"],
)
def test_a_formula_that_is_only_near_fails(answer):
    assert COST.judge(answer).right is False


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("__import__('os').getcwd()", "out of place"),
        ("b.real", "out of place"),
        ("k * B", "Did you mean 'b'"),
        ("(b + d", "left open"),
        ("b +", "missing at the end"),
        ("b/2k", "two ways"),
        ("(" * 90 + "b", "too many brackets"),
        ("b+" * 200, "longer than"),
    ],
)
def test_a_formula_that_cannot_be_read_says_why(answer, words):
    with pytest.raises(hg.HomegamesError, match=words):
        COST.judge(answer)


def test_signs_and_powers_bind_as_in_sympy():
    for text in ("-b**2", "2**-b", "b**b**2", "1 - b - b", "8/b/b", "b*-b"):
        assert parse(text, "b")({"b": 1.5}) == pytest.approx(float(sympy.S(text).subs("b", 1.5)))


@seeded(300)
@given(st.text("bk0129.,+-*/^()e ", max_size=25) | st.text(max_size=12))
def test_any_text_is_judged_or_refused(text):
    for exercise in (COST, Number(prompt="", answer=lambda: math.pi, tolerance=1e-6)):
        try:
            assert exercise.judge(text).right is False
        except hg.HomegamesError:
            continue


@pytest.mark.parametrize(
    ("text", "unit", "number"),
    [
        ("$1,200", "", 1200),
        ("0,25", "", 0.25),
        ("0,125", "", 0.125),
        ("91*12/13", "", 84),
        ("17%", "", 0.17),
        ("17 %", "%", 17),
        ("−3 VP", "VP", -3),
        ("1.250", "", 1.25),
    ],
)
def test_a_number_is_read_as_it_was_meant(text, unit, number):
    assert number_in(text, unit) == pytest.approx(number)
