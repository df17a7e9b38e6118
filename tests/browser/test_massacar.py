"""People at one screen propose, vote, change a die and bid, by clicking."""

import pytest

from homegames_nb.games.massacar.components import Ability
from tests.games.massacar_positions import accessory, ailment, car, position, waiting

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_proposing_voting_and_bidding(screen):
    cars = [car(ability=Ability.PLUS_ONE), car(), waiting()]
    cards = [ailment(name="Oil leak"), accessory(name="Hula doll")]
    game = position("share_out", cars, cards=cards, dice=[3])
    screen.open(game, ["human", "human", "cheapskate"], names=["Ann", "Bo", "Cy"])
    log = screen.page.locator(".hg-log")

    def act(selector):
        if screen.page.locator(".hg-uncover").count():
            screen.click(".hg-uncover")
        screen.click(selector)

    act('[data-spot="card-1"]')
    expect(screen.page.locator(".hg-taken")).to_have_text("Hula doll for you")
    expect(screen.page.locator(".hg-cost")).to_have_text("That leaves Oil leak for Bo.")
    expect(screen.page.locator('[data-spot="card-0"]')).to_contain_text("Bo")
    act(".hg-commit")
    expect(log).to_contain_text("Ann proposes Hula doll for Ann, Oil leak for Bo.")
    act('.hg-option:has-text("Vote no")')
    act('[data-spot="card-0"]')
    act(".hg-commit")
    act('[data-spot="proposal"]')
    expect(log).to_contain_text("The division passes.")
    act('[data-spot="die-0-0"]')
    expect(log).to_contain_text("Ann rolls 4: Breakdown.")
    screen.page.locator(".hg-amount [type=number]").fill("2")
    act('.hg-confirm:has-text("2 VP")')
    expect(log).to_contain_text("Ann wins a repair for 2 VP.")
