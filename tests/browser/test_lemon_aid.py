"""Three people at one screen bid, haggle over a card and break a promise, by clicking."""

import pytest

from homegames_nb.games.lemon_aid.state import Favour
from tests.games.lemon_aid_positions import auction

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_bidding_haggling_and_a_broken_favour(screen):
    game = auction(["flat flat oil check"], favours=(Favour(1, 0, 2, 1),))
    screen.open(game, ["human"] * 3, names=["Ann", "Bo", "Cy"]).settle()
    page, log, deal = screen.page, screen.page.locator(".hg-log"), screen.page.locator(".hg-deal b")

    def uncover():
        if screen.data("panel") == "cover":
            screen.click(".hg-uncover")

    def click(*selectors):
        for selector in selectors:
            uncover()
            screen.click(selector)
        uncover()

    click('[data-spot="lot-3"]', '[data-spot="token-0-5"]', '[data-spot="lot-3"]')
    page.locator('.hg-option:has-text("2 tokens")').click()
    click('.hg-option:has-text("4 + 2")', *[".hg-option.hg-pass"] * 3)
    expect(log).to_contain_text("Bo wins the Tire.")

    click('.hg-option:has-text("Call in Bo")', '.hg-option:has-text("Break it")', '[data-spot="car-1"]')
    page.locator('[data-spot="card-1-tire"]').click()
    page.get_by_label("Favour you give").select_option(label="a promise of a repair")
    expect(deal).to_have_text(["Tire", "a promise of a repair"])
    click(".hg-confirm", '.hg-option:has-text("counter")')
    page.get_by_label("Tokens you get").select_option(label="2 tokens")
    click(".hg-confirm", '.hg-option:has-text("give 2 tokens and a promise of a repair")')
    expect(log).to_contain_text("Ann uses the Tire: a car token marks 2 Flat dice as fixed.")
    expect(page.locator('[data-tip="Favours: kept 0, broke 1"]')).to_be_visible()
