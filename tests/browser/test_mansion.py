"""Two people at one screen bid in secret, pick a plan, trade and build, by clicking."""

import pytest

from tests.games.mansion_positions import BATHROOM, card, house, position

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_bidding_trading_and_building(screen):
    hands = [[card("Spa", BATHROOM, (0, 0, 7), 9), card("Den")], []]
    screen.open(position(2, hands=hands, houses=[house("rr")]), ["human", "human"], names=["Ann", "Bo"])
    page = screen.page
    log, boxes = page.locator(".hg-log"), page.locator(".hg-allocation input")

    screen.click('.hg-uncover:has-text("Ann")')
    boxes.nth(0).fill("6")
    expect(page.locator(".hg-confirm")).to_be_disabled()
    boxes.nth(0).fill("2")
    boxes.nth(3).fill("1")
    screen.click('.hg-confirm:has-text("3 of 5")')
    assert "wood" not in log.inner_text()
    screen.click('.hg-uncover:has-text("Bo")')
    boxes.nth(0).fill("1")
    screen.click(".hg-confirm")
    expect(log).to_contain_text("Ann bids 2 on wood and 1 on plans, and gets 4 wood.")

    screen.click('.hg-uncover:has-text("Ann")')
    screen.click('[data-spot^="plan-"] >> nth=0')
    screen.click('[data-spot="rival-1"]')
    boxes.nth(2).fill("2")
    page.locator('.hg-chips .hg-option:has-text("Den")').click()
    expect(page.locator(".hg-deal b")).to_have_text(["2 × Plumbing", "Den"])
    screen.click('.hg-confirm:has-text("Make this offer")')
    screen.click('.hg-uncover:has-text("Bo")')
    screen.click('.hg-option:has-text("you get the Den, and give 2 plumbing")')

    screen.click('.hg-uncover:has-text("Ann")')
    page.locator('[data-spot="plan-Spa"]').hover()
    expect(page.locator('[data-preview="plan-Spa"]')).to_be_visible()
    screen.click('[data-spot="plan-Spa"]')
    expect(log).to_contain_text("Ann completes floor 1. The floor bonus is now 10.")
