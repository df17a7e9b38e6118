"""A person lays out a first store by clicking, turns a door, takes a step back, and has the bot finish."""

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = """
import homegames_nb as hg

game = hg.new_game("retail_diy", 2, seed=1, prepare=lambda retail: setattr(retail, "order", (0, 1)))
hg.play(game, ["human", "sensible"], names=["Ann", "Bo"])
"""


def test_laying_out_a_store(run_cell):
    lab = run_cell(TABLE)
    page = lab.page
    panel = page.locator(".hg-panel")

    lab.click('.hg-option:has-text("Aisle")')
    lab.click('[data-spot="square-E5"]')
    lab.click('[data-spot="square-E4"]')
    expect(panel).to_contain_text("$14 with walls, leaving $46")
    lab.click(".hg-back")
    expect(panel).to_contain_text("$8 with walls, leaving $52")
    lab.click('.hg-option:has-text("Done with this piece")')

    lab.click('.hg-option:has-text("Entrance")')
    page.locator(".hg-rotate").click()
    page.locator('[data-spot="square-E5"]').hover()
    expect(page.locator(".hg-ghost")).to_be_visible()
    lab.click('[data-spot="square-E5"]')
    expect(panel).to_contain_text("the west side of E5")
    expect(panel).to_contain_text("A store needs an exit")

    lab.click(".hg-suggest")
    page.locator('.hg-switch[name="Reach"]').click()
    expect(page.locator('[data-page="store-0"] [data-overlay="Reach"]')).to_be_visible()
    lab.click(".hg-commit")
    expect(page.locator(".hg-log")).to_contain_text("Ann builds for")
