"""Every game's formulas and graphs can be taken further with sympy and networkx."""

import io
import math
from decimal import Decimal
from fractions import Fraction

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import sympy

import homegames_nb as hg
from homegames_nb import analysis
from homegames_nb.analysis import auctions, voting
from tests.helpers import play_randomly

every_game = pytest.mark.parametrize("name", hg.catalogue())


def at_an_end(name, end):
    settings = hg.catalogue()[name].settings.values()
    return hg.new_game(name, seed=1, settings={one.name: getattr(one, end) for one in settings if one.high})


@every_game
def test_each_formula_differentiates_lambdifies_and_does_arithmetic(name):
    game = play_randomly(hg.new_game(name, seed=1), 60)
    for formula in map(game.formula, game.formulas):
        values, value = formula.values, formula.value
        for symbol in values:
            assert math.isfinite(sympy.diff(formula, symbol).subs(values).evalf()), (formula, symbol)
        assert sympy.lambdify(list(values), formula)(*values.values()) == pytest.approx(value)
        sums = (formula * 10, 1 - formula, -formula / 2, formula + formula, formula**2)
        wanted = (value * 10, 1 - value, -value / 2, 2 * value, value**2)
        assert [float(one.subs(values)) for one in sums] == pytest.approx(wanted)


@every_game
@pytest.mark.parametrize("end", ["low", "high"])
def test_each_formula_gives_a_number_or_words_at_the_ends_of_the_settings(name, end):
    game = at_an_end(name, end)
    for formula in map(game.formula, game.formulas):
        assert not {"nan", "inf"} & set(formula.words())
        try:
            assert not math.isnan(formula.value)
        except hg.HomegamesError as error:
            assert str(error) in formula.words()


def test_where_there_is_no_break_even_rate_it_says_why():
    formula = at_an_end("short_sale", "low").formula("break_even")
    with pytest.raises(analysis.NoSingleRate, match="no rate of return"):
        float(formula.value)
    assert "no rate of return" in hg.show(formula).result.value


@pytest.mark.parametrize("terms", [(100, 15, 10, 20), (100, 10, 10, 0), (100, 5, 10, 0)])
def test_the_break_even_rates_slopes_match_small_changes(terms):
    formula = analysis.as_formula(analysis.break_even_rate, *terms)
    for symbol in sympy.symbols("P y S"):
        up, down = (formula.at(**{symbol.name: formula.values[symbol] + by}) for by in (1e-4, -1e-4))
        assert float(formula.diff(symbol).subs(formula.values)) == pytest.approx((up - down) / 2e-4, rel=1e-5)
    rates = sympy.lambdify(list(formula.values), formula)(np.array([100, 90]), *terms[1:])
    assert list(rates) == pytest.approx([formula.value, formula.at(P=90)])


def test_a_derivative_is_shown_with_its_formulas_sliders():
    payment = analysis.as_formula(analysis.loan_payment, 160_000, 0.06, 10)
    slope = sympy.diff(payment, "i")
    for expression in (slope, 2 * slope):
        shown = hg.show(expression)
        assert {name: one.value for name, one in shown.sliders.items()} == {"i": 0.06, "P": 160_000, "n": 10}
        assert shown.formula.value == pytest.approx(float(expression.subs(payment.values)))
    assert list(hg.show(sympy.Symbol("wool", positive=True) ** 2).sliders) == ["wool"]


def test_flows_in_a_table_are_its_cells_and_never_its_headings():
    row = pd.DataFrame([[-100, 60, 60]], columns=[2030, 2031, 2032])
    for flows in (row, row.T, row.iloc[0], row.to_numpy(), map(Decimal, ("-100", "60", "60"))):
        assert analysis.present_value(flows, 0.1) == pytest.approx(4.132231)
    assert analysis.as_formula(analysis.present_value, row, 0.1).value == pytest.approx(4.132231)
    assert voting.banzhaf(pd.DataFrame([[2, 1, 1]], columns=[5, 5, 5]))[0] == Fraction(3, 5)
    for flows in (pd.concat([row, row]), {-100, 60}, b"abc", {2030: -100}):
        with pytest.raises(hg.HomegamesError, match="flows"):
            analysis.present_value(flows, 0.1)


@pytest.mark.parametrize("kind", [Decimal, Fraction, np.float64, sympy.Rational])
def test_any_kind_of_number_will_do(kind):
    principal, rate = kind("15000"), kind("0.01")
    assert float(analysis.loan_payment(principal, rate, 60)) == pytest.approx(333.666715)
    assert float(analysis.amortisation(principal, rate, 60)[0].interest) == pytest.approx(150)
    assert float(analysis.loan_balance(principal, rate, 60, kind("1"))) == pytest.approx(14_816.333285)
    assert analysis.break_even_rate(principal, kind("150"), kind("5"), principal) == pytest.approx(0.01)
    assert float(auctions.expected_profit("first_price", kind("0.5"), 2)) == 0.125


def written_and_read(graph):
    for write, read in ((nx.write_graphml, nx.read_graphml), (nx.write_gexf, nx.read_gexf)):
        write(analysis.portable(graph), file := io.BytesIO())
        yield read(io.BytesIO(file.getvalue()))


@every_game
def test_each_graph_can_be_written_for_other_programs(name):
    for moves in (60, 10**6):
        game = play_randomly(hg.new_game(name, seed=1), moves)
        for graph in map(game.graph, game.graphs):
            for back in written_and_read(graph):
                assert (len(back), back.number_of_edges()) == (len(graph), graph.number_of_edges())


def test_a_portable_graph_keeps_its_nodes_apart_and_its_numbers():
    graph = nx.MultiDiGraph(start=(0, 1))
    graph.add_nodes_from([(1, {"pos": (1, 2.5), "size": 1}), ("1", {"size": Fraction(1, 2), "id": None})])
    graph.add_edge((0, 1), 1, probability=sympy.Rational(1, 4), type={"b", "a"})
    for back in written_and_read(graph):
        assert list(back) == ["1", "1'", "(0, 1)"]
        assert (back.nodes["1"]["y"], back.nodes["1'"]["size"]) == (2.5, 0.5)
        ((*_, edge),) = back.edges(data=True)
        assert (edge["probability"], edge["type_"]) == (0.25, "(a, b)")
    assert graph.nodes[1]["pos"] == (1, 2.5)
