"""The Money Pit by clicking: tiles, ghosts, overlays and pages."""

import pytest

import homegames_nb as hg
from homegames_nb.games.money_pit.house import WIRE
from homegames_nb.games.money_pit.rules import reserve_watts

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect

F2, EAST_WEST = 13, 10


def prepare(pit):
    pit.first, pit.active, pit.round = 0, 0, 1
    mended = pit.tables.house.flipped(WIRE, 3)
    pit.houses = [
        mended._replace(plan="kitchen", pipes=mended.pipes._replace(damaged=damaged))
        for damaged in (mended.pipes.damaged, frozenset())
    ]
    reserve_watts(pit)
    pit.deck.stack(*[card for card in pit.deck if card.name == "Near miss"])


def test_one_click_on_a_cell_turns_and_lays_a_pipe(screen):
    game = hg.new_game("money_pit", 2, seed=1, prepare=prepare, stage="turn")
    screen.open(game, seats=["human", lambda view, decision: decision.options[-1]])
    screen.click('.hg-legal[data-spot="buy:pipe:straight"]')
    screen.game.press("t")
    screen.click(f'.hg-legal[data-spot="turn:{EAST_WEST}"]')
    screen.settle()
    expect(screen.game.locator(".hg-log")).to_contain_text("adds a straight pipe at F2")


def test_tiles_are_picked_turned_and_laid_by_clicking(screen):
    game = hg.new_game("money_pit", 2, seed=1, prepare=prepare, stage="turn")
    screen.open(game, seats=["human", lambda view, decision: decision.options[-1]])
    find = screen.game.locator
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

    screen.click('.hg-legal[data-spot="buy:pipe:straight"]')
    expect(own).to_be_visible()  # The lit cells are there.
    across, ghosts = f'.hg-legal[data-spot="turn:{EAST_WEST}"]', find(f'[data-preview="turn:{EAST_WEST}"]')
    expect(find(across)).to_have_count(0)
    screen.game.press("t")
    expect(find(across)).to_have_count(3)
    expect(find(".hg-legal")).to_have_count(3)
    expect(ghosts).to_be_hidden()
    find(across).first.hover()
    expect(ghosts).to_be_visible()
    screen.click(".hg-options > .hg-option")

    screen.page.mouse.move(0, 0)
    lit = own.locator(".hg-legal").evaluate_all("spots => spots.map(spot => spot.dataset.spot)")
    assert lit == [f"basement:{F2}", "basement:26", "basement:37"]
    ghost = find(f'[data-preview="basement:{F2}"]')
    expect(ghost).to_have_css("display", "none")
    find(f'[data-spot="basement:{F2}"]').hover()
    expect(ghost).to_have_css("display", "inline")
    screen.click(f'[data-spot="basement:{F2}"]')
    expect(find(".hg-log")).to_contain_text("adds a straight pipe at F2 for $200")

    for spots, logged in (
        (["buy:floor:oak", f"main:{F2}"], "adds an oak floor at F2"),
        (["buy:item:sink"], "adds a sink at F2"),  # It has only one place.
        (["buy:wall:brick", "wall:10"], "adds a brick wall above F1"),
        (["basement:20"], "mends the straight pipe at E3"),
    ):
        for spot in spots:
            screen.click(f'.hg-legal[data-spot="{spot}"]')
        expect(find(".hg-log")).to_contain_text(logged)

    expect(weak_points).to_be_visible()
    expect(weak_points).to_contain_text("25")  # Both sinks, and a cut-off group.
    expect(route).to_be_hidden()
