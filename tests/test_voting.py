from fractions import Fraction
from itertools import permutations, product
from math import comb, prod

import pytest
import sympy

from homegames_nb import HomegamesError
from homegames_nb.analysis.voting import (
    banzhaf,
    carry_chance,
    is_pivotal,
    pivot_chance,
    shapley_shubik,
    totals,
    voter,
)


def test_a_voter_may_abstain_and_hold_several_weights():
    assert voter([1, 1, 3], support=1, turnout=Fraction(3, 4)) == {
        0: Fraction(1, 4), 1: Fraction(1, 2), -1: 0, 3: Fraction(1, 4), -3: 0,
    }  # fmt: skip


def test_one_vote_among_equals_matters_only_in_a_tie():
    assert pivot_chance(1, [voter(1)] * 10) == Fraction(comb(10, 5), 2**10)
    assert pivot_chance(-1, [voter(1)] * 10) == 0  # A tie fails without it.
    assert pivot_chance(0, [voter(1)] * 10) == 0


def test_a_tie_fails_unless_the_quota_says_otherwise():
    assert (carry_chance([]), carry_chance([], quota=0)) == (0, 1)
    assert [is_pivotal(2, others) for others in (-2, -1, 0, 1)] == [False, True, True, False]
    assert [is_pivotal(-2, others) for others in (0, 1, 2, 3)] == [False, True, True, False]


@pytest.mark.parametrize(("vote", "quota"), [(2, 1), (-3, 1), (1, 0), (4, 3)])
def test_chances_match_a_count_of_every_ballot(vote, quota):
    others = [voter([1, 2], 0.3, 0.8), voter(3, 0.6), {2: 0.5, 0: 0.5}]
    ballots = [
        (sum(cast), prod(one[weight] for one, weight in zip(others, cast, strict=True)))
        for cast in product(*others)
    ]
    without, with_it = (sum(chance for total, chance in ballots if total + own >= quota) for own in (0, vote))
    assert carry_chance(others, quota) == pytest.approx(without)
    assert pivot_chance(vote, others, quota) == pytest.approx(abs(with_it - without))
    assert sum(totals(others).values()) == pytest.approx(1)


def test_chances_may_be_symbols():
    p = sympy.Symbol("p")
    assert sympy.expand(pivot_chance(1, [voter(1, p)] * 4) - 6 * p**2 * (1 - p) ** 2) == 0
    assert pivot_chance(1, [voter(1, sympy.Rational(1, 3))] * 2) == sympy.Rational(4, 9)


def test_a_member_with_a_vote_can_have_no_power():
    weights = [4, 4, 4, 2, 2, 1]
    assert banzhaf(weights, 12) == [Fraction(n, 42) for n in (10, 10, 10, 6, 6, 0)]
    assert shapley_shubik(weights, 12) == [Fraction(n, 60) for n in (14, 14, 14, 9, 9, 0)]
    assert banzhaf([49, 49, 2]) == [Fraction(1, 3)] * 3


def test_shapley_shubik_matches_a_count_of_every_order():
    weights, deciders = [5, 3, 2, 1, 0], []
    for members in permutations(range(5)):
        deciders.append(
            next(m for n, m in enumerate(members) if sum(weights[i] for i in members[: n + 1]) >= 7)
        )
    assert shapley_shubik(weights, 7) == [Fraction(deciders.count(member), 120) for member in range(5)]


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: voter(1, support=1.5), "support must be a chance"),
        (lambda: voter(1, turnout="half"), "turnout must be a number"),
        (lambda: voter([]), "Weights are whole numbers"),
        (lambda: voter(1.5), "Weights are whole numbers"),
        (lambda: totals([{1: 0.5}]), "add up to 1"),
        (lambda: totals([3]), "A voter is a dict"),
        (lambda: pivot_chance(0.5, []), "A vote is a whole number"),
        (lambda: banzhaf([2, -1]), "Weights are whole numbers"),
        (lambda: shapley_shubik([2, 1], 4), "from 1 to all 3 votes"),
    ],
)
def test_bad_input_is_named(call, complaint):
    with pytest.raises(HomegamesError, match=complaint):
        call()
