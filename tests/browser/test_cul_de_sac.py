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
