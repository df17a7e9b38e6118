"""How answers are read and judged."""

import math
from fractions import Fraction

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

import homegames_nb as hg
from homegames_nb.course.arithmetic import readings
from homegames_nb.course.exercises import Expression, Number, Symbol, number_in
from homegames_nb.course.plans import find_lesson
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
        ("b/2k", r"two ways: \(b / 2\) × k, or b / \(2 × k\)"),
        ("√2k", "two ways"),
        ("b₂", "Lowered"),
        ("1,2,3", "not a number"),
        ("(" * 90 + "b", "too many brackets"),
        ("b+" * 200, "longer than"),
    ],
)
def test_a_formula_that_cannot_be_read_says_why(answer, words):
    with pytest.raises(hg.HomegamesError, match=words):
        COST.judge(answer)


def test_signs_and_powers_bind_as_in_sympy():
    for text in ("-b**2", "2**-b", "b**b**2", "1 - b - b", "8/b/b", "b*-b"):
        assert readings(text, "b")[0].at({"b": 1.5}) == pytest.approx(float(sympy.S(text).subs("b", 1.5)))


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


RIGHT = {
    (4, "clean_sweep"): [
        "2.5²",
        "0.5⁴*100",
        "6,25 %",
        "6¼",
        "6 1/4",
        "15÷2 2/5",
        "100/16 %",
        "4×(¼)³×100%",
        "25%*25%",
    ],
    (8, "spoiled"): ["1-(1-p)ᵏ", "1 – [1 – р]^к"],
    (6, "gap"): ["G(1+r)ⁿ", "(S+G)(1+r)ⁿ − S(1+r)ⁿ"],
    (6, "buying_power"): [
        *("200000/20%", "200,000/0.2", "10⁶", "1 million", "$1m", "200k ÷ 20 percent", "1E6", "1e+06"),
        *("200.000 : 0,2", "1.000.000", "1\u202f000\u202f000 $", "10,00,000", "1'000'000", "1,000,000."),
    ],
    (5, "next_bid_profit"): [
        "$2,400 - $2,100",
        "(300)",
        "300 Dollars",
        "profit = 300",
        "2400-2100=300",
        "３００",
    ],
    (5, "bidding_war"): [
        "½p(p+1)",
        "0,5*p*(p+1)",
        "¹⁄₂(p²+p)",
        "$p(p+1)/2",
        "50% p (p+1)",
        "binomial(p+1,2)",
    ],
    (1, "no_sink"): ["n⋅c+p⋅L", "n x c + p x L", "nxc+pxL", "n•c + L∙p"],
    (4, "games_needed"): ["1,875", "1 875 games", "7500/2²"],
    (4, "margin"): ["sqrt(7,500/n)", "10√75/√n", "10√(75/n)", "(7500/n)^½", "√7500 × n⁻⁰ / √n"],
    (8, "refusing"): ["33.3%", "33⅓ points"],
}


@pytest.mark.parametrize(("where", "typed"), [(key, one) for key, each in RIGHT.items() for one in each])
def test_a_right_answer_is_right_however_it_is_typed(where, typed):
    assert find_lesson(where[0]).exercises[where[1]].judge(typed).right


@pytest.mark.parametrize(
    ("name", "typed", "both"),
    [
        ("games_needed", "1.875", "1.8750, or 1875"),
        ("clean_sweep", "6,250", "6250, or 6.25"),
        ("clean_sweep", "6·25", "150, or 6.25"),
        ("clean_sweep", "1 - 93.75%", "-92.75, or 6.25"),
        ("margin", "sqrt(7.500/n)", r"sqrt\(7.5 / n\), or sqrt\(7500 / n\)"),
        ("first_seat", "1,200", "1200, or 1.2"),
    ],
)
def test_an_answer_with_two_readings_is_refused_and_costs_no_try(name, typed, both):
    desk = hg.lesson(4)
    with pytest.raises(hg.HomegamesError, match=f"two ways: {both}"):
        desk.answer(name, typed)
    assert not desk._file.read().answers


def test_a_number_from_code_has_one_reading():
    assert hg.lesson(4).answer("games_needed", 1.875).right is False


RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@st.composite
def written_numbers(draw, thousands, point):
    """A value, and a way to write it."""
    whole, part = draw(st.integers(1, 10**7)), draw(st.text("0123456789", max_size=4))
    digits = f"{whole:,}".replace(",", draw(st.sampled_from(["", thousands, " ", "\u00a0", "\u202f", "’"])))
    text, value = digits + (point + part) * bool(part), Fraction(f"{whole}.{part or 0}")
    small, power = whole % 900 + 1, draw(st.integers(-3, 4))
    return draw(
        st.sampled_from(
            [
                *((form.format(text), value) for form in ("{}", "${}", "{} €", "({})", "[{}]", "{} dollars")),
                *((text + sign, value / 100) for sign in ("%", " %", " percent", "％")),
                *((text + word, value * 10**6) for word in (" million", "m", "e6", "E+06")),
                (f"{text}k", value * 1000),
                (f"({text}){str(power).translate(RAISED)}", value**power),
                (f"{small}{str(power).translate(RAISED)}", Fraction(small) ** power),
                (f"{small}**{power}", Fraction(small) ** power),
                *((f"{small}{eighths}", small + Fraction(3, 8)) for eighths in ("⅜", " ⅜", " 3/8", " ³⁄₈")),
            ]
        )
    )


SIGNS = {
    **dict.fromkeys(("*", " × ", " x ", "⋅", " • ", "∗"), Fraction.__mul__),
    **dict.fromkeys((" / ", "÷", " : ", " ∕ "), Fraction.__truediv__),
    **dict.fromkeys(("-", " − ", " – ", "—"), Fraction.__sub__),
    **dict.fromkeys(("+", " ＋ "), Fraction.__add__),
}


@seeded(600)
@given(st.data(), st.sampled_from([",.", ".,"]), st.sampled_from(["", *SIGNS]))
def test_values_written_in_any_way_are_read_back_and_never_marked_wrong(data, notation, sign):
    text, value = data.draw(written_numbers(*notation))
    if sign:
        other_text, other = data.draw(written_numbers(*notation))
        text, value = text + sign + other_text, SIGNS[sign](value, other)
    near = pytest.approx(float(value), rel=1e-9, abs=1e-9 * float(abs(other)) if sign else 0)
    found = [one.at() for one in readings(text, unit="dollars")]
    assert found[0] == near or (notation == ".," and near in found)


def test_a_slip_of_case_is_met_with_the_symbol_that_was_meant():
    with pytest.raises(hg.HomegamesError, match="Did you mean 'L'"):
        hg.lesson(1).answer("no_sink", "n*c + p*l")


def test_the_graph_beside_lesson_8s_offer_shows_what_is_offered():
    assert hg.lesson(8).game("an_offer").graph("needs", 0).has_edge(0, 2)
