"""A board that is patched from move to move equals one drawn afresh."""

import pytest

import homegames_nb as hg
from homegames_nb.ui.assets import bundle

pytestmark = pytest.mark.browser

# Each drawing is compared as it shows, and then again after turning to every page in turn.
COMPARE = """(drawings) => {
    function mounted(board = document.createElement("div")) {
        const { paint, paintHiddenPages } = boardPainter(board);
        const layers = boardLayers(board, paintHiddenPages);
        return { board, draw: (svg) => layers.restore(paint(svg)) };
    }
    function inSight({ board }) {
        const copy = board.cloneNode(true);
        for (const part of copy.querySelectorAll("[display=none]")) part.remove();
        return copy;
    }
    const kept = mounted();
    return drawings.flatMap((svg, place) => {
        const fresh = mounted();
        for (const one of [kept, fresh]) one.draw(svg);
        const tabs = (one) => [...one.board.querySelectorAll("[data-tab]")];
        const same = () => inSight(kept).isEqualNode(inSight(fresh));
        const agree = [same(), ...tabs(fresh).map((tab, number) => same(tab.onclick(), tabs(kept)[number].onclick()))];
        const opening = kept.board.querySelector("[data-page][data-shown]")?.dataset.page;
        tabs(kept).find((tab) => tab.dataset.tab === opening)?.onclick();
        return agree.every(Boolean) ? [] : [place];
    });
}"""


def test_every_games_patched_board_is_the_one_that_was_sent(browser):
    page = browser.new_page()
    page.add_script_tag(content=bundle("board.js"))
    for name, definition in hg.catalogue().items():
        game = hg.simulate(name, ["sensible"] * 4, games=1, seed=1, jobs=1).replay(0)
        steps = [0, game.step, *range(game.step // 2, game.step // 2 + 4), 1, game.step - 1]
        drawings = [str(definition.board(game.at(step).view(0))) for step in steps]
        assert page.evaluate(COMPARE, drawings) == [], name
    page.close()
