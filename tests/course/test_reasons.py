"""What a student is told about a wrong answer."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import homegames_nb as hg
from homegames_nb.course import Expression, Number, Symbol
from homegames_nb.course.plans import find_lesson
from tests.test_any_input import seeded

CASH = find_lesson(1).exercises["no_sink"]


def test_a_likely_mistake_is_named_and_shown_in_a_case():
    mark = hg.lesson(1).answer("no_sink", "n*c + n*p*L")
    assert mark.mistake == "A prize for every player" and "one prize for the whole table" in mark.words
    assert mark.words.endswith("*L* = 3 legs, yours gives 100, not 55.")


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("n*c + p*3", "does not change with *L*"),  # It is right at the first case, so another is shown.
        ("100*(n*c + p*L)", "as a fraction"),
        ("-n*c - p*L", "sign"),
        ("1.00001*(n*c + p*L)", "yours gives 55.001, not 55."),
        ("sqrt(-n)*c*p*L", "yours has no value. It should give 55."),
    ],
)
def test_any_other_formula_gets_what_can_be_said_of_it(formula, words):
    assert words in CASH.judge(formula).words


@seeded(40)
@given(
    st.lists(st.sampled_from(["n", "c", "p", "L", "n*c", "p*L", "n*p", "7", "c/n"]), min_size=1, max_size=4)
)
def test_the_case_that_is_shown_is_true_and_does_differ(terms):
    if (mark := CASH.judge(formula := " + ".join(terms))).right:
        assert sorted(terms) == ["n*c", "p*L"]
        return
    case = {name: float(value) for name, value in re.findall(r"\*(\w)\* = ([\d.]+)", mark.words)}
    theirs, ours = (
        float(one.replace(",", "")) for one in re.search(r"gives (\S+), not (\S+)\.$", mark.words).groups()
    )
    assert theirs != ours
    assert [theirs, ours] == pytest.approx([eval(one, {}, case) for one in (formula, CASH.answer)], rel=0.005)


def test_a_formula_that_fails_only_between_whole_numbers_is_shown_there():
    exercise = Expression(prompt="", symbols={"n": Symbol("games", 1, 9)}, answer="n")
    assert re.search(r"\*n\* = \d\.\d+, yours gives \d, not", exercise.judge("floor(n)").words)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("0.25", "Give it in percent."),
        ("-25", "sign"),
        ("24", "a little too low"),
        ("80", "That is too high."),
    ],
)
def test_a_number_with_no_mistakes_of_its_own_still_gets_a_reason(typed, words):
    assert words in Number(prompt="", answer=25, tolerance=0.1, unit="%").judge(typed).words


def test_the_foot_gives_the_score_and_the_titles_of_what_is_open():
    desk = hg.lesson(1)
    foot = desk.hand_in()
    desk.answer("count_the_cash", 44)
    desk.answer("no_sink", "n")
    words = foot._progress.value
    assert "1 of 5" in words and "Not right yet: “A source with no sink”." in words
    assert "“The missing sink”" in words and "Count the cash" not in words
