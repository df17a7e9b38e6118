"""Two people at one screen seal their bids, break a tie, recruit and build, by clicking."""

import pytest

from tests.games.lowball_battle_positions import FRAMER, MASON, position

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_a_tied_bid_is_rebid_and_built(screen):
    game = position("bid", tables={2: [FRAMER, MASON]}, cash=[5000, 4350])
    page = screen.open(game, ["human", "human"], names=["Ann", "Bo"]).page
    log, amount = page.locator(".hg-log"), page.locator(".hg-amount [type=number]").first

    def hand_to(name):
        screen.click(f'button:has-text("I am {name}")')

    def seal(bid):
        amount.fill(bid)
        screen.click(".hg-confirm")

    hand_to("Ann")
    assert [no_bid.is_checked() for no_bid in page.get_by_label("No bid on").all()] == [True] * 4
    expect(amount).to_have_value("1000")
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
    expect(screen.game).to_contain_text("$5,000")
    expect(screen.game).not_to_contain_text("$4,350")
    for spot in ("table-2", "lot-A", "A0-good"):
        screen.click(f'[data-spot="{spot}"]')
    expect(log).to_contain_text("with good materials for $1,600, earning $700 and 2 Respect.")
