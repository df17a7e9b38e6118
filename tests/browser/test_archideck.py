"""A person plans a turn on the board, takes a step back, and picks a card at the clean-up."""

import pytest

from tests.games.archideck_positions import player, position

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_planning_an_upgrade_and_cleaning_up(screen):
    ann = player(["Cement", "Land", "Frame"], ["Workbench"], pile=["Water"])
    page = screen.open(position(ann, extras=["Laborer"]), ["human", "sensible"], names=["Ann", "Bo"]).page
    log, panel = page.locator(".hg-log"), page.locator(".hg-panel")

    def click(*spots):
        for spot in spots:
            screen.click(f'[data-spot="{spot}"]')

    click("materials", "yard-0-Workbench", "yard-0-Cement")
    expect(page.locator('[data-spot="stack-Patio"].hg-legal')).to_have_count(0)
    screen.click('button:text-is("Take back")')
    click("yard-0-Land", "stack-Patio")
    expect(panel).to_contain_text("1 unit to spend; ordered Patio")
    screen.click(".hg-option.hg-pass")
    screen.click(".hg-commit")
    expect(log).to_contain_text("Ann upgrades Frame to Patio.")

    page.locator('[data-spot="yard-0-Workbench"].hg-legal').click()
    screen.click(".hg-confirm")
    expect(log).to_contain_text("Ann cleans up, loses 1 unspent unit, and takes back Workbench.")
