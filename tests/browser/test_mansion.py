"""Two people at one screen bid in secret, pick a plan, trade and build, by clicking."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import homegames_nb as hg
from tests.games.mansion_positions import *

hands = [[card("Spa", BATHROOM, (0, 0, 7), 9), card("Den")], []]
game = position(2, hands=hands, houses=[house("rr")])
hg.play(game, ["human", "human"], names=["Ann", "Bo"])
"""


def test_bidding_trading_and_building(run_cell):
    lab = run_cell(TABLE)
    page = lab.page
    log, boxes = page.locator(".hg-log"), page.locator(".hg-allocation input")

    lab.click('.hg-uncover:has-text("Ann")')
    boxes.nth(0).fill("6")
    expect(page.locator(".hg-confirm")).to_be_disabled()
    boxes.nth(0).fill("2")
    boxes.nth(3).fill("1")
    lab.click('.hg-confirm:has-text("3 of 5")')
    assert "wood" not in log.inner_text()
    lab.click('.hg-uncover:has-text("Bo")')
    boxes.nth(0).fill("1")
    lab.click(".hg-confirm")
    expect(log).to_contain_text("Ann bids 2 on wood and 1 on plans, and gets 4 wood.")

    lab.click('.hg-uncover:has-text("Ann")')
    lab.click('[data-spot^="plan-"] >> nth=0')
    lab.click('[data-spot="rival-1"]')
    boxes.nth(2).fill("2")
    page.locator('.hg-chips .hg-option:has-text("Den")').click()
    expect(page.locator(".hg-deal b")).to_have_text(["2 × Plumbing", "Den"])
    lab.click('.hg-confirm:has-text("Make this offer")')
    lab.click('.hg-uncover:has-text("Bo")')
    lab.click('.hg-option:has-text("you get the Den, and give 2 plumbing")')

    lab.click('.hg-uncover:has-text("Ann")')
    page.locator('[data-spot="plan-Spa"]').hover()
    expect(page.locator('[data-preview="plan-Spa"]')).to_be_visible()
    lab.click('[data-spot="plan-Spa"]')
    expect(log).to_contain_text("Ann completes floor 1. The floor bonus is now 10.")
