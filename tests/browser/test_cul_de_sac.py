"""A person rotates a room onto its supports, takes it back, and fills and plumbs it, by clicking."""

import pytest

import homegames_nb as hg
from tests.games.cul_de_sac_positions import home, position, site

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect


def test_stacking_filling_and_plumbing(screen):
    game = site(("Ballroom", 1, 22, "wood"), face_up=["Porch"], stone=[2], pipe=[1])
    page = screen.open(game, ["human", "sensible"], names=["Ann", "Bo"]).page
    ghost, support, summary = map(page.locator, (".hg-ghost", '[data-spot="cell-2-22"]', ".hg-cost"))

    screen.click('.hg-option:has-text("Porch on floor 2")')
    support.hover()
    room, cell = ghost.bounding_box(), support.bounding_box()
    assert room["width"] > room["height"]
    assert room["y"] + room["height"] / 2 == pytest.approx(cell["y"] + cell["height"] / 2, abs=1)
    screen.click('[data-spot="cell-2-22"]')
    screen.click(".hg-back")
    support.click(button="right")
    assert ghost.bounding_box()["width"] < ghost.bounding_box()["height"]
    for spot in ("cell-2-22", "cell-2-22", "cell-2-32"):
        screen.click(f'[data-spot="{spot}"]')
    expect(summary).to_contain_text("12 VP, with 1 pipe left")
    expect(page.locator(".hg-closing")).to_have_text("No more pipe")
    run = page.locator('[data-spot="run-2-22-32"]').bounding_box()
    assert min(run["width"], run["height"]) >= 24
    screen.click('[data-spot="run-2-22-32"]')
    expect(summary).to_contain_text("33 VP")
    assert "Porch" not in page.locator(".hg-log").inner_text()
    screen.click(".hg-commit")
    expect(page.locator(".hg-log")).to_contain_text("Ann joins C3 and C4 with pipe, on floor 2.")


def second_to_offer(screen):
    game = hg.new_game("cul_de_sac", 2, seed=1, settings={"most_offers": 1})
    game.apply({"0": 2})
    screen.open(game, ["human" if seat == game.decision.seat else "random" for seat in range(2)])
    return map(screen.page.locator, (".hg-allocation input", ".hg-complaint", ".hg-confirm"))


def test_a_taken_total_and_too_many_rooms_are_refused_before_the_offer_is_sent(screen):
    boxes, complaint, confirm = second_to_offer(screen)
    boxes.first.fill("2")
    expect(complaint).to_contain_text("2 is taken")
    boxes.last.fill("1")
    expect(complaint).to_contain_text("at most 1")
    expect(confirm).to_be_disabled()


def test_the_rules_object_before_confirm_to_an_offer_that_the_page_would_allow(screen, monkeypatch):
    def refuse(self, answer):
        raise hg.IllegalMove("Not on a Sunday.")

    boxes, complaint, confirm = second_to_offer(screen)
    monkeypatch.setattr(type(screen.table.game.decision), "accept", refuse)
    boxes.first.fill("3")
    expect(complaint).to_have_text("Not on a Sunday.")
    expect(confirm).to_be_disabled()


def test_wood_stays_where_it_is_while_it_is_bought(screen):
    page = screen.open(position(4, "buying"), ["human"] + ["sensible"] * 3).page
    wood = page.locator('.hg-option:has-text("Wood")')
    before = wood.bounding_box()
    for _ in range(6):
        screen.click('.hg-option:has-text("Wood")')
        assert wood.bounding_box() == before
    expect(page.locator(".hg-prompt")).to_contain_text("6 wood")


def test_the_plumbing_graph_turns_to_its_floor_and_lights_the_point(screen):
    game = position(2, homes=[home(("Ballroom", 1, 22, "wood"), ("Bowling Alley", 2, 22))])
    page = screen.open(game, ["human", "sensible"]).page
    screen.send("lens", {"tab": "Graphs"})
    page.locator('.hg-node[aria-label^="Bowling Alley, C3 on floor 2"]').focus()
    expect(page.locator('.hg-pointed[data-spot="cell-2-22"]')).to_be_visible()
