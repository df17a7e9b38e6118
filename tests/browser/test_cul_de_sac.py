"""A person rotates a room onto its supports, takes it back, and fills and plumbs it, by clicking."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TABLE = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import homegames_nb as hg
from tests.games.cul_de_sac_positions import *

game = site(("Ballroom", 1, 22, "wood"), face_up=["Porch"], stone=[2], pipe=[1])
hg.play(game, ["human", "sensible"], names=["Ann", "Bo"])
"""


def test_stacking_filling_and_plumbing(run_cell):
    lab = run_cell(TABLE)
    page = lab.page
    ghost, support, summary = (
        page.locator(one) for one in (".hg-ghost", '[data-spot="cell-2-22"]', ".hg-cost")
    )

    lab.click('.hg-option:has-text("Porch on floor 2")')
    support.hover()
    assert ghost.bounding_box()["width"] > ghost.bounding_box()["height"]
    lab.click('[data-spot="cell-2-22"]')
    lab.click(".hg-back")
    support.click(button="right")
    assert ghost.bounding_box()["width"] < ghost.bounding_box()["height"]
    for spot in ("cell-2-22", "cell-2-22", "cell-2-32"):
        lab.click(f'[data-spot="{spot}"]')
    expect(summary).to_contain_text("12 VP, with 1 pipe left")
    lab.click('[data-spot="run-2-22-32"]')
    expect(summary).to_contain_text("33 VP")
    assert "Porch" not in page.locator(".hg-log").inner_text()
    lab.click(".hg-commit")
    expect(page.locator(".hg-log")).to_contain_text("Ann joins C3 and C4 on floor 2.")


def test_a_taken_total_and_too_many_rooms_are_refused_before_the_offer_is_sent(run_cell):
    lab = run_cell("""import homegames_nb as hg
game = hg.new_game("cul_de_sac", 2, seed=1, settings={"most_offers": 1})
while game.decision.topic != "offer":
    game.apply(game.decision.sample(game.view(0).random))
game.apply({"0": 2})
hg.play(game, ["human" if seat == game.decision.seat else "random" for seat in range(2)])""")
    boxes, complaint = lab.page.locator(".hg-allocation input"), lab.page.locator(".hg-complaint")
    boxes.first.fill("2")
    expect(complaint).to_contain_text("2 is taken")
    boxes.last.fill("1")
    expect(complaint).to_contain_text("at most 1")
    expect(lab.page.locator(".hg-confirm")).to_be_disabled()
