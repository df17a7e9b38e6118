"""The Money Pit by clicking: tiles, ghosts, overlays and pages."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

TABLE = """
import homegames_nb as hg
from homegames_nb.games.money_pit.house import WIRE

def prepare(pit):
    pit.first, pit.active, pit.round = 0, 0, 1
    mended = pit.tables.house.flipped(WIRE, 3)
    pit.houses = [mended._replace(plan="kitchen", pipes=mended.pipes._replace(damaged=damaged))
                  for damaged in (mended.pipes.damaged, frozenset())]
    pit.deck.stack(*[card for card in pit.deck if card.name == "Near miss"])

game = hg.new_game("money_pit", 2, seed=1, prepare=prepare, stage="turn")
hg.play(game, seats=["human", lambda view, decision: decision.options[-1]])
"""
F2, EAST_WEST = 13, 10


def test_tiles_are_picked_turned_and_laid_by_clicking(run_cell):
    lab = run_cell(TABLE)
    lab.select(".hg-speed", "Instant")
    find = lab.game.locator
    own, rival = find('[data-page="0"]'), find('[data-page="1"]')
    weak_points, route = (
        own.locator('[data-overlay="Weak points"]'),
        own.locator('[data-overlay="Cheap route"]'),
    )

    expect(weak_points).to_be_hidden()
    find(".hg-switch", has_text="Weak points").click()
    expect(weak_points).to_be_visible()
    expect(weak_points).to_contain_text("20")
    find(".hg-switch", has_text="Cheap route").click()
    expect(find(".hg-switches .hg-hint", has_text="approximate")).to_be_visible()
    find(".hg-switch", has_text="Cheap route").click()

    find('[data-tab="1"]').click()
    expect(rival).to_be_visible()
    expect(own).to_be_hidden()

    lab.click('.hg-legal[data-spot="buy:pipe:straight"]')
    find('[data-tab="0"]').click()
    ghosts = find(f'[data-preview="turn:{EAST_WEST}"]')
    expect(ghosts).to_be_hidden()
    find(f'[data-spot="turn:{EAST_WEST}"]').hover()
    expect(ghosts).to_be_visible()
    find('[data-tab="1"]').click()
    lab.click(f'.hg-legal[data-spot="turn:{EAST_WEST}"]')

    expect(own).to_be_visible()  # The lit cells are there.
    lit = own.locator(".hg-legal").evaluate_all("spots => spots.map(spot => spot.dataset.spot)")
    assert lit == [f"basement:{F2}", "basement:26", "basement:37"]
    ghost = find(f'[data-preview="basement:{F2}"]')
    expect(ghost).to_have_css("display", "none")
    find(f'[data-spot="basement:{F2}"]').hover()
    expect(ghost).to_have_css("display", "inline")
    lab.click(f'[data-spot="basement:{F2}"]')
    expect(find(".hg-log")).to_contain_text("adds a straight pipe at F2 for $300")

    for spots, logged in (
        (["buy:floor:oak", f"main:{F2}"], "adds an oak floor at F2"),
        (["buy:item:sink", f"main:{F2}"], "adds a sink at F2"),
        (["buy:wall:brick", "wall:10"], "adds a brick wall above F1"),
        (["basement:20"], "mends the straight pipe at E3"),
    ):
        for spot in spots:
            lab.wait_for_a_person()
            lab.click(f'.hg-legal[data-spot="{spot}"]')
        expect(find(".hg-log")).to_contain_text(logged)

    expect(weak_points).to_be_visible()
    expect(weak_points).to_contain_text("25")  # Both sinks, and a cut-off group.
    expect(route).to_be_hidden()
