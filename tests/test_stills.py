"""What a notebook shows where no kernel runs."""

import re
from urllib.parse import unquote
from xml.etree import ElementTree

import numpy as np
import plotly.graph_objects as go
import pytest

import homegames_nb as hg
from homegames_nb import plots
from homegames_nb.ui.stills import MOST_BYTES, still_of
from tests.helpers import europoly
from tests.test_table import Page


def pictures(widget):
    return [
        ElementTree.fromstring(unquote(one))
        for one in re.findall(r"svg\+xml,(.*?)'>", still_of(widget), re.S)
    ]


def words(picture):
    return [text.text for text in picture.findall(".//{*}text")]


def test_a_tables_still_is_the_public_view_until_the_game_is_over():
    page = Page("rattlesnake_rally", ["human", "human"], seed=1).play(1)
    assert page.scene["private"]
    board, _ = pictures(page.table)
    assert (
        words(board)
        == words(ElementTree.fromstring(hg.show(page.game)))
        != words(ElementTree.fromstring(page.scene["board"]))
    )
    assert "everything shown" in still_of(hg.play(europoly(10**6)))


def test_points_are_drawn_where_their_values_say():
    figure = go.Figure([go.Scatter(x=np.array([0, 5, 10]), y=np.array([0.0, 30, 10]), mode="markers")])
    (picture,) = pictures(hg.show(figure.update_layout(title="Cash & <b>debt</b>")))
    (x0, y0), (x1, y1), (x2, y2) = [
        (float(one.get("cx")), float(one.get("cy"))) for one in picture.findall(".//{*}circle")
    ]
    assert (x1 - x0) / (x2 - x0) == pytest.approx(0.5, abs=0.01) and (y0 - y1) / (y0 - y2) == pytest.approx(
        3, abs=0.05
    )
    assert {"Cash &  debt", "30", "10"} <= set(words(picture))


def test_every_kind_of_plot_leaves_its_names():
    game = europoly(300)
    kinds = {
        "Player 2": [plots.series(game), plots.money_stock(game)],
        "Net": [plots.sources_and_sinks(game)],
        "Bank pays → Player 1 gets": [plots.flows(game)],
        "Galway": [game.graph("shares"), go.Figure(go.Pie(labels=["Galway"], values=[1]))],
        "7": [go.Figure(go.Heatmap(z=[[7]], text=[["7"]]))],
    }
    for name, things in kinds.items():
        for thing in things:
            assert name in " ".join(filter(None, words(pictures(hg.show(thing))[0])))


def test_a_formula_leaves_its_algebra_its_value_and_its_curve():
    shown = hg.show(hg.analysis.as_formula(hg.analysis.loan_payment, 15_000, 0.01, 60))
    assert "frac" in still_of(shown) and "333.7" in still_of(shown) and pictures(shown)


def test_a_crowded_plot_is_thinned_to_fit():
    shown = hg.show(go.Figure(go.Scatter(y=np.random.default_rng(1).random(50_000))))
    assert pictures(shown) and len(still_of(shown)) < MOST_BYTES
