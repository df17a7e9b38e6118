"""A person shops, sabotages and builds, by clicking on the board."""

import pytest

from tests.games.renovation_ninjas_positions import day, position, ready

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_shopping_sabotage_and_building(screen):
    game = position(ready(pieces=1, lumber=0), {"satisfaction": 1}, {}, days=[day("sabotage")], rolls=[5])
    screen.open(game, ["human"] * 3, names=["Ann", "Bo", "Cy"])
    page, log = screen.page, screen.page.locator(".hg-log")

    screen.click('[data-spot="depot"]')
    screen.click('[data-spot="stack-lumber"]')
    screen.click('[data-spot="stack-tile"]')
    screen.click('.hg-option:has-text("That is all")')
    screen.click(".hg-commit")
    expect(log).to_contain_text("Ann buys 1 lumber and 1 tile, for $4.")

    expect(page.locator('.hg-option:has-text("Bo")')).to_contain_text("will be fired")
    screen.click('[data-spot="rival-1"]')
    expect(page.locator('svg text:text-is("FIRED")')).to_be_visible()

    screen.click('.hg-option:has-text("Resign")')
    expect(page.locator(".hg-warning")).to_contain_text("no fee")
    assert "resigns" not in log.inner_text()
    screen.click('.hg-option:has-text("Yes: Resign")')
    expect(log).to_contain_text("Cy resigns")

    screen.click('[data-spot="build-lumber"]')
    expect(log).to_contain_text("Ann needs 2 and rolls 5: outstanding lumber.")
    expect(log).to_contain_text("The client pays Ann $60.")
    expect(page.locator(".hg-score td:last-child")).to_have_text(["0", "fired", "fired"])
