"""A person plans a house, then places workers, changes the plan, builds and bids, by clicking the board."""

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = """
import homegames_nb as hg

game = hg.new_game("real_estate_madness", 2, seed=1, prepare=lambda estate: estate.stone.update({0: 2}))
hg.play(game, ["human", "laborer"], names=["Ann", "Bo"])
"""


def test_planning_placing_changing_building_and_bidding(run_cell):
    lab = run_cell(TABLE)
    page, log = lab.page, lab.page.locator(".hg-log")

    for room in ("Study", "Garage", "Nursery"):
        expect(page.locator(".hg-confirm")).to_be_disabled()
        page.locator(f'[data-spot="card-{room}"]').click()
    lab.click(".hg-confirm")
    for area in ("headquarters-0", "building-0", "lumber yard"):
        expect(page.locator('.hg-option:has-text("Day Labor")')).to_be_visible()
        lab.click(f'[data-spot="{area}"]')
    lab.click('.hg-option:has-text("Hire nobody")')

    lab.click('[data-spot="card-Patio"]')
    expect(page.get_by_text("It costs $2.")).to_be_visible()
    lab.click('.hg-option:has-text("No more changes")')
    lab.click(".hg-commit")
    lab.click('[data-spot="room-0-Patio"]')
    lab.click(".hg-commit")
    expect(log).to_contain_text("Ann finishes the Patio.")

    lab.click('[data-spot="lot-0"]')
    lab.click(".hg-confirm")
    expect(log).to_contain_text("Ann buys")
