"""Short Sale by clicking the board: a move, a purchase with a loan, and renters."""

import pytest

import homegames_nb as hg
from tests.games.short_sale_positions import PLAIN, position

pytestmark = pytest.mark.browser


def test_a_buyer_sees_the_yield_and_the_payment_before_borrowing(screen):
    game = hg.new_game(
        "short_sale", 2, seed=1, settings=PLAIN, prepare=lambda city: setattr(city, "first", 0)
    )
    screen.open(game, ["human", "sensible"]).settle()
    panel, home = screen.game.locator(".hg-panel"), '[data-spot="home:0"]'
    assert "You are at the Bank with 8 hours and $200,000" in panel.inner_text()
    assert not screen.game.locator(f"{home}.hg-legal").count()

    screen.click('.hg-legal[data-spot="place:0"]')
    assert "You are at Ashgrove with 7 hours" in panel.inner_text()
    offer = screen.game.locator(home).get_attribute("aria-label")
    assert "$240,000, net yield 6.5%" in offer
    assert "$26,087 a year" in offer

    screen.click(home)
    assert "You must borrow at least $40,000" in panel.inner_text()
    screen.click('.hg-option:has-text("Back")')
    assert screen.data("topic") == "action"
    screen.click(home)
    screen.click('.hg-option:has-text("Yes: Buy 1 Ash Lane")')
    assert screen.data("topic") == "loan"
    assert "net yield 6.5%" in panel.inner_text()
    largest = '.hg-option:has-text("Borrow $192,000")'
    assert "pay $26,087 a year" in screen.game.locator(largest).inner_text()

    screen.click(".hg-why")
    assert screen.game.locator(".hg-result b").inner_text().startswith("26,08")

    screen.click(largest)
    assert "5 hours and $152,000" in panel.inner_text()
    assert (
        "borrows $192,000 at 6%, and will pay $26,087 a year" in screen.game.locator(".hg-log").inner_text()
    )

    screen.game.locator(home).click()
    screen.click('.hg-option:has-text("Find renters")')
    assert "finds renters for 1 Ash Lane" in screen.game.locator(".hg-log").inner_text()


def test_a_whole_district_of_homes_is_offered_with_its_details(screen):
    screen.open(position(at="A", cash={0: 900_000}), ["human"] * 3).send("look")
    screen.click('.hg-option:has-text("Buy a home")')
    assert screen.game.locator(".hg-detail:visible").count() == 8
    assert screen.faults() == []
