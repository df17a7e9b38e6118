"""Short Sale's graphs and formulas, each against the engine."""

import math
import subprocess
import sys

import networkx as nx
import pytest
from pytest import approx

import homegames_nb as hg
from homegames_nb import analysis
from homegames_nb.games.short_sale import trials
from homegames_nb.games.short_sale.components import PLACES
from homegames_nb.games.short_sale.loans import new_loan
from homegames_nb.plots.graphs import graph_figure
from tests.games.short_sale_positions import LITERAL, A, B, C, act, home, paid, position
from tests.helpers import answer

C1, C2, C3, C4, F1 = *(home("C", lot) for lot in range(1, 5)), home("F", 1)
RICH = dict.fromkeys((A, B, C), 2_000_000)
ERRANDS = [("buy", "F"), ("let", "F"), "shop", ("renovate", "F"), "borrow"]


@pytest.fixture(scope="module")
def games():
    run = hg.simulate("short_sale", ["sensible"] * 4, games=30, seed=1)
    return [run.replay(number) for number in range(30)]


def test_playing_imports_neither_sympy_nor_networkx():
    code = (
        "import sys, homegames_nb as hg; hg.simulate('short_sale', ['sensible'] * 2, games=1); "
        "print([name for name in ('sympy', 'networkx') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_engines_travel_times_are_the_graphs_shortest_paths():
    game = position()
    lengths = dict(nx.all_pairs_dijkstra_path_length(game.graph("city")))
    assert game.view(None).tables.travel == tuple(tuple(lengths[a][b] for b in PLACES) for a in PLACES)


def test_the_best_tour_takes_the_engine_as_long_as_it_says():
    game = position(empty={C1: A}, cash=RICH, hours={A: 16}, waiting=(A,))
    tour = game.graph("city", A, errands=ERRANDS).graph["tour"]
    for errand in tour.errands:
        if PLACES[game.view(None).pawns[A]] != errand.place:
            game.apply(act("go", errand.place))
        game.apply(act(errand.verb, {"shop": 0, "borrow": C1}.get(errand.verb, F1)))
        if game.decision.topic == "loan":
            game.apply(game.decision.options[0])
    assert (tour.left_out, tour.hours, 16 - game.view(None).hours[A]) == ((), 11, 11)
    assert nx.path_weight(game.graph("city"), tour.route, "weight") == 5


def test_a_tour_leaves_out_what_does_not_fit():
    tour = position().graph("city", A, errands=ERRANDS).graph["tour"]
    assert (len(tour.errands), tour.hours) == (3, 6)
    assert position().graph("city", A, hours=0).graph["tour"].route == ("bank",)


@pytest.mark.parametrize(
    "options", [{"errands": ["dance"]}, {"errands": ["buy"]}, {"errands": ["shop"] * 8}, {"hours": -1}]
)
def test_a_bad_tour_is_refused(options):
    with pytest.raises(hg.HomegamesError):
        position().graph("city", **options)


def test_spillover_is_the_change_in_rivals_assets():
    game = position(at="C", empty={C2: B, C3: B, C4: A, F1: C}, cash=RICH)
    before = game.view(None).assets(B)
    gift = answer(game, act("buy", C1), 0).assets(B) - before
    graph = game.graph("spillover")
    assert list(graph.edges(data="weight")) == [(A, B, gift)]
    assert (gift, graph.nodes[B]["net"], graph.nodes[A]["own"]) == (20_000, 20_000, 10_000)


@pytest.mark.parametrize("years", [1, 10, 30])
@pytest.mark.parametrize("rate", [200, 615, 1500])
def test_whole_dollar_loans_follow_the_schedule(rate, years):
    loan = new_loan(433_337, rate, years)
    for row in analysis.amortisation(433_337, rate / 10_000, years):
        loan = loan.after_a_payment()
        assert (loan.payment, loan.balance) == (math.ceil(row.payment), math.ceil(row.balance))


def test_balances_in_play_agree_with_the_formulas_to_the_dollar(games):
    game = games[0]
    city = game.view(None)
    assert len(city.loans) > 20
    for lot, loan in city.loans.items():
        for name in ("balance", "payment"):
            assert -1e-6 < getattr(loan, name) - game.formula(name, home=city.address(lot)).value < 1
    history = trials.loan_history(game).dropna()
    assert len(history) > 5
    assert list(history["in the game"]) == [math.ceil(owed) for owed in history["balance"]]


def test_a_loan_ends_with_its_last_payment():
    game = position(at="C", cash={A: 40_000}, settings={"loan_years": 2})
    answer(game, act("buy", C1), 160_000)
    while game.view(None).loans:
        game.apply(None)
    assert (game.round, paid(game, A, "R20", "R8")) == (
        3,
        -2 * math.ceil(analysis.loan_payment(160_000, 0.06, 2)),
    )


def test_the_payment_and_its_sensitivity():
    game = position()
    assert game.formula("payment", home="1 Cedar Walk").value == approx(21_738.87, abs=0.01)
    dearer, cheaper = (position(rate=rate).view(None).payment_on(160_000) for rate in (650, 550))
    assert game.formula("payment_sensitivity", home="1 Cedar Walk").value == approx(dearer - cheaper, abs=1.5)


def test_a_home_pays_its_mortgage_just_below_the_break_even_rate():
    lot, ratings = home("F", 8), [6, 2, 3, 4, 5, 1]
    rate = position(ratings=ratings).formula("break_even", home="8 Forge Row").value
    below, above = (
        position(rate=round(10_000 * rate) + nudge, ratings=ratings).view(None) for nudge in (-1, 1)
    )
    assert below.payment_on(216_000) < below.net_rent(lot) < above.payment_on(216_000)
    assert "no rate of return" in position(settings=LITERAL).formula("break_even").words()[1]


def test_net_yield_and_the_rent_chart_are_what_the_ledger_shows():
    game = position("income", let={C1: A}, works={C1: (1,)})
    assert game.formula("net_yield", home="1 Cedar Walk").value == approx(paid(game, A, "R18", "R36") / 2000)
    chart = trials.rent_chart(game).loc[3]
    for settings, column in ((LITERAL, "as printed (×1)"), (None, "our ruling (×12)")):
        assert chart[column, "one-family"] == paid(
            position("income", let={C1: A}, settings=settings), A, "R18", "R36"
        )


def test_no_home_covers_its_interest_under_the_printed_chart():
    best = trials.best_case(position())
    assert list(best.iloc[:, 1]) == [200, 900, 1400]
    assert (best.iloc[:, 1] < best.iloc[:, 2]).all()


def test_homes_to_match_the_salary():
    game = position("income", let={home("A", 8): A}, managers={A: True})
    assert game.formula("homes_for_salary", home="8 Ash Lane").value == 5
    assert 4 * paid(game, A, "R18", "R36") < 200_000 <= 5 * paid(game, A, "R18", "R36")
    assert game.formula("homes_for_salary", home="1 Ash Lane").value == 13
    assert position(settings=LITERAL).formula("homes_for_salary").value == math.inf


def test_paper_gain():
    game = position(at="C", cash=RICH, hours={A: 16}, waiting=(A,))
    gain = game.formula("paper_gain", home="1 Cedar Walk").at(k=4)
    city = answer(game, *(step for lot in (C1, C2, C3, C4) for step in (act("buy", lot), 0)))
    assert city.net_worth(A) - RICH[A] == gain == 60_000


def test_at_the_borrowing_limit_interest_takes_all_the_rent_and_the_paper_gain():
    game = position(at="C", cash=RICH, hours={A: 16}, waiting=(A,))
    limit = game.formula("borrowing_limit", home="1 Cedar Walk").at(k=4, n=3)
    lots = (C1, C2, C3, C4)
    city = answer(game, *(step for lot in lots for step in (act("buy", lot), 0)))
    cost = RICH[A] - city.cash[A]
    assert 3 * cost * limit / 100 == approx(3 * sum(map(city.net_rent, lots)) + city.assets(A) - cost)


def test_the_drift_is_exact_when_nobody_borrows():
    game = position("event", card="Sinkhole")
    assert game.formula("rate_drift").at(L=0) == (game.view(None).rate - 600) / 100 == -1


def test_the_predicted_rate_follows_the_rate_in_play(games):
    forecast = trials.rate_forecast(games).loc[:6]
    assert forecast["rate"].iloc[-1] > 10
    assert list(forecast["predicted"]) == approx(list(forecast["rate"]), abs=0.7)
    assert trials.rate_forecast(games, pace=0)["predicted"].tolist()[:6] == [6, 5, 4, 3, 2, 2]
    assert len(trials.rate_figure(games).data) == 32


def test_spillover_has_no_label_for_an_arrow_to_cross(games):
    *_, notes, nodes = graph_figure(games[0].graph("spillover"))["data"]
    assert (set(notes["text"]), nodes["textposition"]) == ({""}, "middle center")
    assert all("has added" in words for words in notes["hovertext"])
