"""A person takes a rival on a tour, by clicking on the board."""

import pytest

from tests.games.test_europoly import RED_3, A, C, position

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_a_tour_brings_a_rival_to_pay_rent(screen):
    game = position(dice=(1, 6), holdings={(A, RED_3): (2,)}, pawns={A: 30, C: 20})
    screen.open(game, ["human", "random", "random"], names=["Ann", "Bo", "Cy"])
    screen.click('[data-spot="action:tour"]')
    expect(screen.page.locator('.hg-option:has-text("Bo")')).to_contain_text("17% to reach your rent")
    assert not screen.faults()
    screen.click('[data-spot="field:0"]')
    assert not screen.faults()
    screen.click('[data-spot="field:7"]')
    expect(screen.page.locator(".hg-log")).to_contain_text("Bo pays Ann €30,000 in rent.")
