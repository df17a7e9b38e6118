"""Two people underbid each other, and trade a stamp for a stamp, by clicking."""

import pytest

from tests.games.lemon_lots_positions import RAMBLER, SCOUT, TAXI, position

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_underbidding_and_bartering(screen):
    bills = [{TAXI: 150}, {}, {SCOUT: 100, RAMBLER: 100}, {"Barn Find": 100, "Great Lemon": 100}]
    game = position([["Jack"], ["Tire iron", "Wrench"]], bills, bill_sheets=2)
    screen.open(game, ["human", "human", "sensible", "sensible"], names=["Ann", "Bo", "Cy", "Di"])
    page = screen.page
    log, amount = page.locator(".hg-log"), page.locator(".hg-amount [type=number]")
    beetle = '[data-spot="car-8"]'

    def sit_down():
        if page.locator(".hg-uncover").count():
            screen.click(".hg-uncover")

    def name(dollars):
        sit_down()
        amount.fill(str(dollars))
        screen.click(".hg-confirm")
        sit_down()

    sit_down()
    screen.click(beetle)
    name(300)
    expect(screen.game).to_contain_text("Lowest bid takes the Yellow Beetle")
    amount.fill("300")
    expect(page.locator(".hg-confirm")).to_be_disabled()
    name(250)
    screen.click('.hg-pass:has-text("Pass")')
    expect(log).to_contain_text("Bo takes on the Yellow Beetle for $250.")

    sit_down()
    screen.click(beetle)
    page.locator('[data-spot="tool-5"]').click()
    screen.click('.hg-option:has-text("Rent the Jack")')
    sit_down()
    expect(amount).to_have_value("100")
    name(95)
    expect(page.locator('[data-spot="quote-0"]')).to_contain_text("$95")
    screen.click('.hg-option:has-text("Haggle with Ann")')
    page.get_by_label("In kind").select_option(label="Use my Wrench on their Dripping Taxi")
    name(10)
    screen.click('.hg-option:has-text("you get a Wrench stamp on the Dripping Taxi and $10")')
    expect(log).to_contain_text("Bo repairs the Yellow Beetle, is paid $250 and scores 3.")
    expect(log).to_contain_text("Ann repairs the Dripping Taxi, is paid $150 and scores 2.")
