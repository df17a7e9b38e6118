import math

import networkx as nx
import pandas as pd
import pytest
import sympy

import homegames_nb as hg
from homegames_nb import analysis
from homegames_nb.analysis import Formula, Quantity
from homegames_nb.analysis.markov import absorption, expected_visits, lumped

LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}


def chain(*edges, kind=nx.DiGraph):
    graph = kind()
    graph.add_weighted_edges_from(edges, weight="probability")
    return graph


def test_snakes_and_ladders_takes_the_published_number_of_moves():
    """Althoen, King and Schilling (1993)."""
    ends = {square: square for square in range(101)} | LADDERS | SNAKES
    moves = [(square, ends.get(square + die, square), 1 / 6) for square in range(100) for die in range(1, 7)]
    assert analysis.expected_steps(chain(*moves, kind=nx.MultiDiGraph), 0) == pytest.approx(
        39.2251223082, abs=1e-9
    )


def gamblers_ruin(win):
    return chain(*[(k, k + step, p) for k in range(1, 6) for step, p in ((1, win), (-1, 1 - win))])


def test_absorption_matches_the_gamblers_ruin():
    rich = (1 - 1.5**2) / (1 - 1.5**6)
    assert absorption(gamblers_ruin(0.4), 2) == pytest.approx({0: 1 - rich, 6: rich})
    assert absorption(gamblers_ruin(0.4), 6) == {6: 1}


def test_a_fair_gambler_visits_each_stake_the_known_number_of_times():
    known = {k: 2 * min(2, k) * (6 - max(2, k)) / 6 for k in range(1, 6)}
    assert expected_visits(gamblers_ruin(0.5), 2) == pytest.approx(known)


def test_lumping_keeps_the_ends_and_the_mean_length():
    whole = gamblers_ruin(0.4)
    small = lumped(whole, 2, lambda k: k if k in (0, 6) else "poor" if k < 4 else "rich")
    assert set(small) == {0, "poor", "rich", 6}
    assert absorption(small, "poor") == pytest.approx(absorption(whole, 2))
    assert analysis.expected_steps(small, "poor") == pytest.approx(analysis.expected_steps(whole, 2))


def test_stationary_shares_of_a_chain_with_a_way_in():
    graph = chain(("in", "a", 1), ("a", "a", 0.9), ("a", "b", 0.1), ("b", "a", 0.5), ("b", "b", 0.5))
    assert analysis.stationary(graph) == pytest.approx({"in": 0, "a": 5 / 6, "b": 1 / 6})


def test_a_periodic_chain_and_an_absorbing_one():
    assert analysis.stationary(chain((0, 1, 1), (1, 2, 1), (2, 0, 1))) == pytest.approx(
        dict.fromkeys(range(3), 1 / 3)
    )
    assert analysis.stationary(chain((0, 1, 1))) == {0: 0, 1: 1}


def test_an_end_may_loop_on_itself_and_unreached_parts_do_not_matter():
    graph = chain((0, 0, sympy.Rational(3, 4)), (0, 1, sympy.Rational(1, 4)), (1, 1, 1), (2, 3, 1), (3, 2, 1))
    assert (analysis.expected_steps(graph, 0), analysis.expected_steps(graph, 1)) == (4, 0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: analysis.stationary(chain((0, 1, 0.5))), "add up to 0.5"),
        (lambda: analysis.stationary(nx.DiGraph([(0, 1)])), "probability"),
        (lambda: analysis.stationary(nx.path_graph(3)), "DiGraph"),
        (lambda: analysis.stationary(chain((0, 1, 0.5), (0, 2, 0.5))), "depends on the start"),
        (lambda: analysis.expected_steps(chain((0, 1, 1), (1, 0, 1), (1, 2, 0)), 0), "for ever"),
        (lambda: analysis.expected_steps(chain((0, 1, 1)), 5), "no node 5"),
        (lambda: analysis.loan_payment(100, 0.1, 0), "more than 0 periods"),
        (lambda: analysis.loan_payment("100", 0.1, 5), "principal must be a number"),
    ],
)
def test_a_question_with_no_answer_says_why(call, message):
    with pytest.raises(hg.HomegamesError, match=message):
        call()


def test_loan_payments_in_numbers_and_symbols():
    rate = sympy.Symbol("i")
    assert analysis.loan_payment(15_000, 0.08 / 12, 60) == pytest.approx(304.145914)
    assert (
        analysis.loan_payment(15_000, 0, 60) == 250 == pytest.approx(analysis.loan_payment(15_000, 1e-18, 60))
    )
    assert analysis.loan_payment(15_000, rate, 60).subs(rate, 0) == 250
    assert float(analysis.loan_payment(15_000, rate, 60).subs(rate, 0.08 / 12)) == pytest.approx(304.145914)


def test_a_formula_is_an_expression_with_meanings_and_values():
    x = sympy.Symbol("x")
    formula = Formula("Share", 6 / x, (Quantity("x", "<b>$ each", 2, 0, 5),))
    assert (formula.value, formula.at(x=3), formula.at(x=0)) == (3, 2, math.inf)
    assert sympy.diff(formula, x) == formula.diff(x) == -6 / x**2
    assert (formula.meanings, formula.values) == ({x: "<b>$ each"}, {x: 2})
    assert "<b>$" not in formula._repr_html_()
    with pytest.raises(hg.HomegamesError, match="needs a Quantity for x"):
        Formula("Share", 6 / x, ())


def test_a_bots_lead_is_its_score_less_its_rivals_mean():
    results = pd.DataFrame({"bot_0": ["a", "b"], "bot_1": ["b", "a"], "bot_2": "b"})
    results = results.assign(score_0=[10, 4], score_1=[4, 8], score_2=[6, 6])
    assert str(analysis.mean_lead(results, "a")) == "+4.0 ± 2.0"
    assert analysis.mean_lead(results, "b").points == -4
    for table, bot in ((results, "c"), (results.assign(bot_0="b", bot_1="b"), "b"), (results[:0], "a")):
        with pytest.raises(hg.HomegamesError, match="needs both"):
            analysis.mean_lead(table, bot)
    with pytest.raises(hg.HomegamesError, match=r"run\.results"):
        analysis.mean_lead([], "a")
