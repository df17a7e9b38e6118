"""A person plans a turn on the board, takes a step back, and picks a card at the clean-up."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import homegames_nb as hg
from tests.games.archideck_positions import *

ann = player(["Cement", "Land", "Frame"], ["Workbench"], pile=["Water"])
hg.play(position(ann, extras=["Laborer"]), ["human", "sensible"], names=["Ann", "Bo"])
"""


def test_planning_an_upgrade_and_cleaning_up(run_cell):
    lab = run_cell(TABLE)
    page = lab.page
    log, panel = page.locator(".hg-log"), page.locator(".hg-panel")

    def click(*spots):
        for spot in spots:
            lab.click(f'[data-spot="{spot}"]')

    click("materials", "yard-0-Workbench", "yard-0-Cement")
    expect(page.locator('[data-spot="stack-Patio"].hg-legal')).to_have_count(0)
    lab.click('button:text-is("Take back")')
    click("yard-0-Land", "stack-Patio")
    expect(panel).to_contain_text("0 units to spend; ordered Patio")
    lab.click(".hg-option.hg-pass")
    lab.click(".hg-commit")
    expect(log).to_contain_text("Ann upgrades Frame to Patio.")

    page.locator('[data-spot="yard-0-Workbench"].hg-legal').click()
    lab.click(".hg-confirm")
    expect(log).to_contain_text("Ann cleans up, and takes back Workbench.")
