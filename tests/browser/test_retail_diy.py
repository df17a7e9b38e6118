"""A person lays out a first store by clicking, turns a door, takes a step back, and has the bot finish."""

import pytest

import homegames_nb as hg
from tests.games.retail_diy_positions import position

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_laying_out_a_store(screen):
    game = hg.new_game("retail_diy", 2, seed=1, prepare=lambda retail: setattr(retail, "order", (0, 1)))
    page = screen.open(game, ["human", "sensible"], names=["Ann", "Bo"]).page
    panel = page.locator(".hg-panel")

    screen.click('.hg-option:has-text("Aisle")')
    screen.click('[data-spot="square-E5"]')
    screen.click('[data-spot="square-E4"]')
    expect(panel).to_contain_text("$14 with walls, leaving $46")
    screen.click(".hg-back")
    expect(panel).to_contain_text("$8 with walls, leaving $52")
    screen.click('.hg-option:has-text("Done with this piece")')

    screen.click('.hg-option:has-text("Entrance")')
    page.locator(".hg-rotate").click()
    page.locator('[data-spot="square-E5"]').hover()
    expect(page.locator(".hg-ghost")).to_be_visible()
    screen.click('[data-spot="square-E5"]')
    expect(panel).to_contain_text("the west side of E5")
    expect(panel).to_contain_text("A store needs an exit")

    screen.click(".hg-suggest")
    page.locator('.hg-switch[name="Reach"]').click()
    expect(page.locator('[data-page="store-0"] [data-overlay="Reach"]')).to_be_visible()
    screen.click(".hg-commit")
    expect(page.locator(".hg-log")).to_contain_text("Ann builds for")


def test_a_plan_is_ended_or_repeated_in_one_click(screen):
    screen.open(position("buying"), ["human", "sensible"], names=["Ann", "Bo"])
    log, stocked = screen.page.locator(".hg-log"), "Ann stocks 1 Tools"
    for place in (
        '[data-spot="department-Tools"]',
        '[data-spot="square-B9"]',
        ".hg-close:text-is('Confirm now')",
    ):
        screen.click(place)
    expect(log).to_contain_text(stocked)
    for place in (".hg-pass", ".hg-option", ".hg-close:text-is('Do nothing')", ".hg-repeat"):
        screen.click(place)
    assert str(screen.table.game.log()).count(stocked) == 2
