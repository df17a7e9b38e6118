"""Two people at one screen seal their routes and haggle, by clicking."""

import pytest

from tests.games.rattlesnake_rally_positions import ENGINE, SHOCKS, TIRES, card, position

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_sealing_a_route_and_haggling(screen):
    leg = [card(name, engine=(2, 4), tires=(4, 3)) for name in "ABC"]
    game = position([[ENGINE] * 2 + [TIRES] * 2, [ENGINE] * 3 + [SHOCKS]], leg)
    screen.open(game, ["human", "human"], names=["Ann", "Bo"])
    page = screen.page
    log, deal, price = (
        page.locator(".hg-log"),
        page.locator(".hg-deal b"),
        page.locator(".hg-amount [type=number]"),
    )

    def pick(name, spot, cards):
        screen.click(f'.hg-uncover:has-text("{name}")')
        page.locator(f'[data-spot="{spot}"]').click()
        screen.click(f'.hg-option:has-text("{cards}")')

    pick("Ann", "route-0-engine", "2 × Engine")
    expect(page.locator(".hg-sealed")).to_contain_text("Still thinking: Bo")
    assert "Engine" not in log.inner_text()
    pick("Bo", "route-0-engine", "1 × Engine")
    expect(log).to_contain_text("Ann spent the most parts on the Engine route and wins 4 flags.")
    expect(page.locator(".hg-status")).to_contain_text("Leg 1")
    while screen.data("topic") != "offer":
        screen.click('.hg-uncover, .hg-option:has-text("1 × ")')

    expect(page.locator(".hg-confirm")).to_be_disabled()
    for place in (1, 2, 4):
        page.locator(f'[data-spot="shown-{place}"]').click()
    price.fill("3")
    page.locator('.hg-chips .hg-option:has-text("Shocks")').click()
    expect(deal).to_have_text(["2 × Engine and Tires", "$3 and Shocks"])
    screen.click('.hg-confirm:has-text("Make this offer")')

    screen.click('.hg-uncover:has-text("Ann")')
    screen.click('.hg-option:has-text("counter")')
    expect(deal).to_have_text(["$3 and Shocks", "2 × Engine and Tires"])
    page.locator('[data-spot="shown-4"]').click()
    price.fill("5")
    screen.click('.hg-confirm:has-text("Send counter-offer")')

    screen.click('.hg-uncover:has-text("Bo")')
    screen.click('.hg-option:has-text("you get 2 × Engine, and give $5 and Shocks")')
    paid = [(each.source, each.target, each.amount) for each in screen.table.game.all_transfers()]
    assert (1, 0, 5) in paid
