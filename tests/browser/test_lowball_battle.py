"""Two people at one screen seal their bids, break a tie, recruit and build, by clicking."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import homegames_nb as hg
from tests.games.lowball_battle_positions import *

game = position("bid", tables={{2: [FRAMER, MASON]}}, cash=[5000, 4350])
hg.play(game, ["human", "human"], names=["Ann", "Bo"])
"""


def test_a_tied_bid_is_rebid_and_built(run_cell):
    lab = run_cell(TABLE)
    page = lab.page
    log, amount = page.locator(".hg-log"), page.locator(".hg-amount [type=number]").first

    def hand_to(name):
        lab.click(f'button:has-text("I am {name}")')

    def seal(bid):
        for place, no_bid in enumerate(page.get_by_label("No bid on").all()):
            no_bid.set_checked(place > 0)
        amount.fill(bid)
        lab.click(".hg-confirm")

    hand_to("Ann")
    seal("900")
    expect(page.locator(".hg-sealed")).to_contain_text("Still thinking: Bo")
    assert "$900" not in log.inner_text()
    hand_to("Bo")
    seal("900")
    expect(log).to_contain_text("House A is tied at $900")
    hand_to("Bo")
    seal("850")
    hand_to("Ann")
    seal("700")
    expect(log).to_contain_text("Ann wins the tie, and takes House A for $700.")

    hand_to("Ann")
    expect(lab.game).to_contain_text("$5,000")
    expect(lab.game).not_to_contain_text("$4,350")
    for spot in ("table-2", "lot-A", "A0-good"):
        lab.click(f'[data-spot="{spot}"]')
    expect(log).to_contain_text("with good materials for $1,600, earning $700 and 2 Respect.")
