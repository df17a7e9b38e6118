"""A person plans a house, then places workers, changes the plan, builds and bids, by clicking the board."""

import pytest

import homegames_nb as hg

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_planning_placing_changing_building_and_bidding(screen):
    game = hg.new_game("real_estate_madness", 2, seed=1, prepare=lambda estate: estate.stone.update({0: 2}))
    screen.open(game, ["human", "laborer"], names=["Ann", "Bo"]).settle()
    page, log = screen.page, screen.page.locator(".hg-log")

    for room in ("Study", "Garage", "Nursery"):
        expect(page.locator(".hg-confirm")).to_be_disabled()
        page.locator(f'[data-spot="card-{room}"]').click()
    screen.click(".hg-confirm")
    for area in ("headquarters", "building", "lumber yard"):
        expect(page.locator('.hg-option:has-text("Day Labor")')).to_be_visible()
        screen.click(f'[data-spot="{area}"]')
    screen.click('.hg-option:has-text("Hire nobody")')

    screen.click('[data-spot="card-Patio"]')
    expect(page.get_by_text("It costs $2.")).to_be_visible()
    screen.click('.hg-option:has-text("No more changes")')
    screen.click(".hg-commit")
    screen.click('[data-spot="room-0-Patio"]')
    screen.click(".hg-commit")
    expect(log).to_contain_text("Ann finishes the Patio.")

    screen.click('[data-spot="lot-0"]')
    screen.click(".hg-confirm")
    expect(log).to_contain_text("Ann buys")
