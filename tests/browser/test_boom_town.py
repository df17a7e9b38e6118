"""Two people at one screen order houses that fail together, object, and vote, by clicking."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import homegames_nb as hg
from tests.games.boom_town_positions import *

game = position([([12, 11], [-2])], players=2, round=5)
hg.play(game, ["human", "human"], names=["Ann", "Bo"])
"""


def test_ordering_objecting_and_voting(run_cell):
    lab = run_cell(TABLE)
    page = lab.page
    log = page.locator(".hg-log")

    def click(*selectors):
        for selector in selectors:
            lab.click(selector)

    def spot(name):
        return f'[data-spot="{name}"]'

    def vote(tile, words):
        page.locator(f'.hg-panel select[aria-label^="{tile}"]').select_option(label=words)

    click(".hg-uncover", spot("tile-Marina"), spot("zone-Ashgrove"), spot("zone-Ashgrove"))
    expect(page.locator(".hg-board")).to_contain_text("Marina")
    click(".hg-option.hg-pass", ".hg-commit", ".hg-uncover")
    assert "Marina" not in lab.game.inner_text()
    click(spot("tile-Quarry"), spot("discard"), spot("zone-Ashgrove"), ".hg-option.hg-pass", ".hg-commit")
    expect(log).to_contain_text("Ashgrove is oversubscribed: 2 houses ordered, with room for 1.")

    click('button:has-text("I am Bo")')
    page.locator(spot("tile-Marina")).click()
    click(".hg-confirm", ".hg-uncover")
    page.locator(spot("tile--2")).click()
    click(".hg-confirm", 'button:has-text("I am Ann")')

    vote("Marina", "Keep +3")
    vote("-2", "Demolish −3")
    click(".hg-confirm")
    expect(page.locator(".hg-banner.hg-error")).to_contain_text("Each token can be used only once")
    vote("-2", "Demolish −1")
    click(".hg-confirm", ".hg-uncover")
    vote("Marina", "Demolish −2")
    click(".hg-confirm")
    expect(log).to_contain_text("Marina (+6) stays in Ashgrove: the votes total +1.")
    expect(page.locator(".hg-headline")).to_have_text("Ann wins")
