"""Two people at one screen seal their routes and haggle, by clicking."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import homegames_nb as hg
from tests.games.rattlesnake_rally_positions import *

leg = [card(name, engine=(2, 4), tires=(4, 3)) for name in "ABC"]
game = position([[ENGINE] * 2 + [TIRES] * 2, [ENGINE] * 3 + [SHOCKS]], leg)
hg.play(game, ["human", "human"], names=["Ann", "Bo"])
"""


def test_sealing_a_route_and_haggling(run_cell):
    lab = run_cell(TABLE)
    page = lab.page
    log, deal, price = (
        page.locator(".hg-log"),
        page.locator(".hg-deal b"),
        page.locator(".hg-amount [type=number]"),
    )

    def pick(name, spot, cards):
        lab.click(f'.hg-uncover:has-text("{name}")')
        page.locator(f'[data-spot="{spot}"]').click()
        lab.click(f'.hg-option:has-text("{cards}")')

    pick("Ann", "route-0-engine", "2 × Engine")
    expect(page.locator(".hg-sealed")).to_contain_text("Still thinking: Bo")
    assert "Engine" not in log.inner_text()
    pick("Bo", "route-0-engine", "1 × Engine")
    expect(log).to_contain_text("Ann has the most cards on the Engine route and scores 4.")
    while lab.data("topic") != "offer":
        lab.click('.hg-uncover, .hg-option:has-text("1 × ")')

    expect(page.locator(".hg-confirm")).to_be_disabled()
    for place in (1, 2, 4):
        page.locator(f'[data-spot="shown-{place}"]').click()
    price.fill("3")
    page.locator('.hg-chips .hg-option:has-text("Shocks")').click()
    expect(deal).to_have_text(["2 × Engine and Tires", "$3 and Shocks"])
    lab.click('.hg-confirm:has-text("Make this offer")')

    lab.click('.hg-uncover:has-text("Ann")')
    lab.click('.hg-option:has-text("counter")')
    expect(deal).to_have_text(["$3 and Shocks", "2 × Engine and Tires"])
    page.locator('[data-spot="shown-4"]').click()
    price.fill("5")
    lab.click('.hg-confirm:has-text("Send counter-offer")')

    lab.click('.hg-uncover:has-text("Bo")')
    lab.click('.hg-option:has-text("you get 2 × Engine, and give $5 and Shocks")')
    lab.click(".hg-download")
    assert [1, 0, 5] in [entry[2:5] for entry in json.loads(lab.download(".hg-yes"))["ledger"]]
