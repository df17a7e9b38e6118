"""Every game's notebook in real JupyterLab: played to the end by clicking, with every plot drawn."""

from random import Random

import pytest

import homegames_nb as hg

pytestmark = pytest.mark.browser

CLICKS = 30  # After these a bot takes the seat, so that the longest games stay quick to test.


@pytest.mark.parametrize("name", hg.catalogue())
def test_a_games_notebook_plays_and_draws(name, open_notebook):
    lab, rng, clicks = open_notebook(f"games/{name}.ipynb"), Random(0), iter(range(CLICKS))
    lab.select(".hg-speed", "Instant")
    lab.play_until(lambda: next(clicks, None) is None, rng)
    lab.let_bots_finish()
    assert lab.page.locator(".hg-score").count() >= 2
    plots = lab.page.locator(".hg-plot")
    assert plots.count() > 3
    for plot in plots.all():
        lab.look_at(plot)


def test_the_gallery_leads_to_a_games_own_notebook(open_notebook):
    page = open_notebook("start.ipynb").page
    page.locator(".hg-card a").last.click()
    name = list(hg.catalogue())[-1]
    page.wait_for_function(f"jupyterapp.shell.currentWidget.context.path === 'games/{name}.ipynb'")
    assert page.locator(".hg-card").count() == len(hg.catalogue())
