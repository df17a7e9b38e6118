"""Every board as the browser lays it out: no word over another or off the edge, and no lit place out of reach."""

import pytest

import homegames_nb as hg
from homegames_nb.controller.scene import seat_scene
from homegames_nb.controller.seating import name_seats
from homegames_nb.engine import Plan
from homegames_nb.ui.assets import BOARD_STYLES, bundle, source

pytestmark = pytest.mark.browser

NAMES = ["Maximiliana Wolfe", "Bo", "Wanda M.", "Zoë", "Christopher", "Mohammed", "Ann", "Jo"]

FAULTS = """(scene) => {
    window.table ??= mountBoard(document.body, () => {});
    table.draw(scene, {});
    const svg = document.querySelector(".hg-board svg");
    const frame = svg.getBoundingClientRect();
    const ink = (text) => {
        const { left, right, top, height } = text.getBoundingClientRect();
        const across = { left: left + 1, right: right - 1 };
        return { words: text.textContent, ...across, top: top + height / 4, bottom: top + 0.78 * height };
    };
    const texts = [...svg.querySelectorAll("text")].map(ink).filter((one) => one.right > one.left);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const outside = ({ left, right, top, bottom }) =>
        left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
    const shares = [0.5, 0.3, 0.7, 0.1, 0.9];
    function reachable(spot) {
        const { x, y, width, height } = spot.getBoundingClientRect();
        const under = (across, down) => document.elementFromPoint(x + across * width, y + down * height);
        const isSpot = (part) => part?.closest(".hg-legal")?.dataset.spot === spot.dataset.spot;
        return !width || shares.some((across) => shares.some((down) => isSpot(under(across, down))));
    }
    const beneath = (one, place) => texts.slice(0, place).filter((other) => meet(one, other));
    const lit = [...svg.querySelectorAll(".hg-legal")];
    return [
        ...texts.flatMap((one, place) => beneath(one, place).map((other) => `${other.words} | ${one.words}`)),
        ...texts.filter(outside).map((one) => `off the edge: ${one.words}`),
        ...lit.filter((spot) => !reachable(spot)).map((spot) => `covered: ${spot.dataset.spot}`),
    ];
}"""


@pytest.fixture(scope="module")
def page(browser):
    page = open_board(browser)
    yield page
    page.close()


def open_board(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 1100})
    page.add_style_tag(content=source(*BOARD_STYLES))
    page.add_script_tag(content=bundle("board.js"))
    return page


def scenes(name, players, seed, every):
    """The first decision on each topic, each step of such a plan, some other decisions, and the end."""
    bots = (["sensible", "sensible", "random"] * players)[:players]
    whole = hg.simulate(name, bots, games=1, seed=seed, jobs=1).replay(0)
    game, topics = whole.at(0).seated(seats=name_seats(["human"] * players, NAMES[:players])), set()
    for seat, answer in whole.answers:
        decision = next(one for one in game.decisions if one.seat == seat)
        if decision.topic not in topics or game.step % max(1, whole.step // every) == 0:
            topics.add(decision.topic)
            for taken in range(0, len(answer), 3) if isinstance(decision, Plan) else [None]:
                yield seat_scene(game, seat, decision, answer[:taken] if taken else ())
        game.apply(answer, seat)
    yield seat_scene(game, None)


def test_the_check_finds_each_kind_of_fault(page):
    words = '<text x="20" y="20">One</text><text x="30" y="20">Two</text><text x="190" y="60">Three</text>'
    covered = (
        '<g data-spot="a" class="hg-legal"><rect width="9" height="9"/></g><rect width="12" height="12"/>'
    )
    scene = next(scenes("europoly", 2, 1, 1)) | {
        "board": f'<svg viewBox="0 0 200 100">{words}{covered}</svg>'
    }
    assert page.evaluate(FAULTS, scene) == ["One | Two", "off the edge: Three", "covered: a"]


@pytest.mark.parametrize("name", hg.catalogue())
def test_a_full_table_with_long_names_stays_legible_and_clickable(page, name):
    shown = scenes(name, hg.catalogue()[name].players[-1], seed=1, every=6)
    assert {(scene["step"], fault) for scene in shown for fault in page.evaluate(FAULTS, scene)} == set()
