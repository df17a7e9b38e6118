"""A person shops, sabotages and builds, by clicking on the board."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import homegames_nb as hg
from tests.games.renovation_ninjas_positions import *

game = position(ready(pieces=1, lumber=0), {{"satisfaction": 1}}, days=[day("sabotage")], rolls=[5])
hg.play(game, ["human", "sensible"], names=["Ann", "Bo"])
"""


def test_shopping_sabotage_and_building(run_cell):
    lab = run_cell(TABLE)
    log = lab.page.locator(".hg-log")

    lab.click('[data-spot="depot"]')
    lab.click('[data-spot="stack-lumber"]')
    lab.click('[data-spot="stack-tile"]')
    lab.click('.hg-option:has-text("That is all")')
    lab.click(".hg-commit")
    expect(log).to_contain_text("Ann buys 1 lumber and 1 tile.")

    expect(lab.page.locator('.hg-option:has-text("Bo")')).to_contain_text("will be fired")
    lab.click('[data-spot="rival-1"]')
    expect(lab.page.locator('svg text:text-is("FIRED")')).to_be_visible()

    lab.click('[data-spot="build-lumber"]')
    expect(log).to_contain_text("Ann needs 2 and rolls 5: outstanding lumber.")
    expect(log).to_contain_text("The client pays Ann $60.")
