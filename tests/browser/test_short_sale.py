"""Short Sale in real JupyterLab: a move, a purchase with a loan, and renters, all by clicking the board."""

import pytest

pytestmark = pytest.mark.browser

TABLE = """
import homegames_nb as hg
game = hg.new_game("short_sale", 2, seed=1, prepare=lambda city: setattr(city, "first", 0))
hg.play(game, seats=["human", "sensible"])
"""


def test_a_buyer_sees_the_yield_and_the_payment_before_borrowing(run_cell):
    lab = run_cell(TABLE)
    lab.select(".hg-speed", "Instant")
    lab.wait_for_a_person()
    panel, home = lab.game.locator(".hg-panel"), '[data-spot="home:0"]'
    assert "You are at the Bank with 8 hours and $200,000" in panel.inner_text()
    assert not lab.game.locator(f"{home}.hg-legal").count()

    lab.click('.hg-legal[data-spot="place:0"]')
    assert "You are at Ashgrove with 7 hours" in panel.inner_text()
    offer = lab.game.locator(home).get_attribute("aria-label")
    assert "$240,000, net yield 6.5%" in offer
    assert "$26,087 a year" in offer

    lab.click(home)
    assert lab.data("topic") == "loan"
    assert "net yield 6.5%" in panel.inner_text()
    largest = '.hg-option:has-text("Borrow $192,000")'
    assert "pay $26,087 a year" in lab.game.locator(largest).inner_text()

    lab.click(largest)
    lab.wait_for_a_person()
    assert "5 hours and $152,000" in panel.inner_text()
    assert "borrows $192,000 at 6%, and will pay $26,087 a year" in lab.game.locator(".hg-log").inner_text()

    lab.game.locator(home).click()
    lab.click('.hg-option:has-text("Find renters")')
    lab.wait_for_a_person()
    assert "finds renters for 1 Ash Lane" in lab.game.locator(".hg-log").inner_text()
