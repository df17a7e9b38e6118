"""People at one screen propose, vote, change a die and bid, by clicking."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import homegames_nb as hg
from tests.games.massacar_positions import *

cars = [car(ability=Ability.PLUS_ONE), car(), waiting()]
cards = [ailment(name="Oil leak"), accessory(name="Hula doll")]
game = position("share_out", cars, cards=cards, dice=[3])
hg.play(game, ["human", "human", "cheapskate"], names=["Ann", "Bo", "Cy"])
"""


def test_proposing_voting_and_bidding(run_cell):
    lab = run_cell(TABLE)
    log = lab.page.locator(".hg-log")

    def act(selector):
        if lab.page.locator(".hg-uncover").count():
            lab.click(".hg-uncover")
        lab.click(selector)

    act('[data-spot="card-1"]')
    act(".hg-commit")
    expect(log).to_contain_text("Ann proposes Hula doll for Ann, Oil leak for Bo.")
    act('.hg-option:has-text("Vote no")')
    act('[data-spot="card-0"]')
    act(".hg-commit")
    act('[data-spot="proposal"]')
    expect(log).to_contain_text("The division passes.")
    act('[data-spot="die-0-0"]')
    expect(log).to_contain_text("Ann rolls 4: Breakdown.")
    lab.page.locator(".hg-amount [type=number]").fill("2")
    act('.hg-confirm:has-text("2 VP")')
    expect(log).to_contain_text("Ann wins a repair for 2 VP.")
