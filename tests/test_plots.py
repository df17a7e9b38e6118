import json

import networkx as nx
import pytest

import homegames_nb as hg
from homegames_nb import plots
from homegames_nb.engine.record import Seat
from tests.helpers import europoly, play_randomly
from tests.toys import BAZAAR


def test_the_money_stock_is_the_players_cash():
    game = europoly(400)
    assert [trace.y[-1] for trace in plots.money_stock(game).data] == list(game.view(None).cash.values())


def test_sources_less_sinks_is_the_change_in_the_stock():
    game = europoly(400)
    *bars, net = plots.sources_and_sinks(game).data
    change = sum(game.view(None).cash.values()) - 3 * 333_000
    assert sum(height or 0 for bar in bars for height in bar.y) == sum(net.y) == change


def test_the_sankey_holds_every_payment_since_the_set_up():
    game = europoly(400)
    assert sum(plots.flows(game).data[0].link.value) == game.ledger().query("round > 0").amount.sum()


def test_each_point_of_a_series_knows_its_step():
    game = europoly(200)
    line = plots.series(game, "cash").data[1]
    assert line.y[-1] == game.view(None).cash[1]
    assert [game.at(step).round for step in line.customdata[:-1]] == [number + 1 for number in line.x[:-1]]


def test_private_balances_are_left_out_or_pooled():
    game = play_randomly(hg.new_game(BAZAAR, 3, seed=1), 8)
    assert [trace.name for trace in plots.series(game, "cash", seat=1).data] == ["Player 2"]
    assert [trace.name for trace in plots.money_stock(game, seat=1).data] == ["Player 2", "Others"]


def test_names_stay_text_in_plots():
    game = europoly(300).seated(seats=(Seat("<a href=x>$1$"), Seat("B"), Seat("C")))
    for figure in (plots.series(game), plots.flows(game), plots.graph(game.graph("rent"))):
        text = json.dumps(json.loads(figure.to_json()))
        assert "&lt;a href" in text
        assert "<a href" not in text
        assert "$" not in text


def test_any_networkx_graph_can_be_drawn():
    assert len(plots.graph(nx.petersen_graph()).data[-1].x) == 10
    assert "nothing to draw" in plots.graph(nx.DiGraph()).layout.annotations[0].text


def test_sliders_come_from_a_formulas_symbols():
    shown = hg.show(europoly().formula("shares_cost", property="Madrid"))
    assert list(shown.sliders) == ["k", "b", "d", "s"]
    assert "96,000" in shown.result.value
    shown.sliders["k"].value = 2
    assert "62,000" in shown.result.value
    assert shown.plot.figure["data"][0]["y"] == [0, 30_000, 62_000, 96_000]


def test_an_unknown_measure_is_named():
    with pytest.raises(hg.HomegamesError, match="Did you mean 'cash'"):
        plots.series(europoly(), "cahs")
