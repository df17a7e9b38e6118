"""Two people at one screen order houses that fail together, object, and vote, by clicking."""

import pytest

from tests.browser.screen import NAMES
from tests.games.boom_town_positions import TILES, position

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_ordering_objecting_and_voting(screen):
    screen.open(position([([12, 11], [-2])], players=2, round=5), ["human", "human"], names=["Ann", "Bo"])
    page = screen.page
    log = page.locator(".hg-log")

    def click(*selectors):
        for selector in selectors:
            screen.click(selector)

    def spot(name):
        return f'[data-spot="{name}"]'

    def vote(tile, words):
        page.locator(f'.hg-panel select[aria-label^="{tile}"]').select_option(label=words)

    click(".hg-uncover", spot("tile-Marina"), spot("zone-Ashgrove"), spot("zone-Ashgrove"))
    expect(page.locator(".hg-board")).to_contain_text("Marina")
    click(".hg-option.hg-pass", ".hg-commit", ".hg-uncover")
    assert "Marina" not in screen.game.inner_text()
    click(spot("tile-Quarry"), spot("discard"), spot("zone-Ashgrove"), ".hg-option.hg-pass", ".hg-commit")
    expect(log).to_contain_text("Ashgrove is oversubscribed: 2 houses ordered, with room for 1.")

    click('button:has-text("I am Bo")')
    page.locator(spot("tile-Marina")).click()
    click(".hg-confirm", ".hg-uncover")
    page.locator(spot("tile--2")).click()
    click(".hg-confirm", 'button:has-text("I am Ann")')

    vote("Marina", "Keep +3")
    vote("-2", "Demolish −3")
    expect(page.locator(".hg-complaint")).to_contain_text("Each token can be used only once")
    expect(page.locator(".hg-confirm")).to_be_disabled()
    vote("-2", "Demolish −1")
    click(".hg-confirm", ".hg-uncover")
    vote("Marina", "Demolish −2")
    click(".hg-confirm")
    expect(log).to_contain_text("Marina (+6) stays in Ashgrove: the votes total +1.")
    expect(page.locator(".hg-headline")).to_have_text("Ann wins")


def test_a_second_quick_click_on_a_zone_orders_a_second_house(screen):
    screen.open(position(players=2), ["human", "sensible"]).settle()
    screen.click(".hg-option.hg-pass")
    screen.page.locator('[data-spot="zone-Ashgrove"]').evaluate(
        "zone => [1, 2].forEach((detail) => zone.dispatchEvent(new MouseEvent('click', { detail })))"
    )  # Both come before the table has answered the first.
    expect(screen.page.locator(".hg-taken li")).to_have_text(["Play no tile", *["House in Ashgrove"] * 2])


@pytest.mark.parametrize("stage", ["objections", "vote"])
def test_the_fullest_town_is_legible_and_confirm_stays_in_view(screen, stage):
    tiles = list(TILES.values())[:36]  # Six players have built one in every turn.
    zones = [([4] * 6, tiles[8 * place : 8 * place + 8]) for place in range(6)]
    objections = [tile.name for tile in tiles[::3]] if stage == "vote" else []
    game = position(zones, stage, players=6, objections=objections)
    screen.open(game, ["human"] + ["random"] * 5, names=NAMES[:6]).settle()
    assert 'viewBox="0 0 640 520"' in screen.scene["board"]
    assert screen.faults("boardFaults") + screen.faults("wayOnFaults") == []
