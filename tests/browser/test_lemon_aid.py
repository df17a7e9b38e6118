"""Three people at one screen bid, haggle over a card and break a promise, by clicking."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import homegames_nb as hg
from homegames_nb.games.lemon_aid.state import Favour
from tests.games.lemon_aid_positions import *

game = auction(["flat flat oil check"], favours=(Favour(1, 0, 2, 1),))
hg.play(game, ["human"] * 3, names=["Ann", "Bo", "Cy"])
"""


def test_bidding_haggling_and_a_broken_favour(run_cell):
    lab = run_cell(TABLE)
    page, log, deal = lab.page, lab.page.locator(".hg-log"), lab.page.locator(".hg-deal b")

    def uncover():
        if lab.wait_for_a_person() == "cover":
            lab.click(".hg-uncover")

    def click(*selectors):
        for selector in selectors:
            uncover()
            lab.click(selector)
        uncover()

    click('[data-spot="lot-3"]', '[data-spot="token-0-5"]', '[data-spot="lot-3"]')
    page.locator('.hg-option:has-text("2 tokens")').click()
    click('.hg-option:has-text("4 + 2")', *[".hg-option.hg-pass"] * 3)
    expect(log).to_contain_text("Bo wins the Tire.")

    click('.hg-option:has-text("Call in Bo")', '.hg-option:has-text("Break it")', '[data-spot="car-1"]')
    page.locator('[data-spot="card-1-tire"]').click()
    page.get_by_label("Favour you give").select_option(label="a promise of a repair")
    expect(deal).to_have_text(["Tire", "a promise of a repair"])
    click(".hg-confirm", '.hg-option:has-text("counter")')
    page.get_by_label("Tokens you get").select_option(label="2 tokens")
    click(".hg-confirm", '.hg-option:has-text("give 2 tokens and a promise of a repair")')
    expect(log).to_contain_text("Ann puts a car token on the Tire.")
    expect(lab.game).to_contain_text("Favours: kept 0, broke 1")
