"""Every game's screen, for each kind of decision at the most players: all in view, legible, and open to everyone."""

from pathlib import Path
from random import Random

import pytest

import homegames_nb as hg
from tests.browser.screen import LAPTOP, PHONE, SIDEBAR

pytestmark = pytest.mark.browser

every_game = pytest.mark.parametrize("name", hg.catalogue())
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SERIOUS = """async () => (await axe.run("main", { resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ""}`)"""


@pytest.fixture
def axe(screen, required):
    required(AXE.exists(), "axe-core is not installed. Run `npm install`.")
    if not screen.page.evaluate("'axe' in window"):
        screen.page.add_script_tag(path=AXE)
    return lambda: screen.page.evaluate(SERIOUS)


def test_the_checks_find_each_kind_of_fault(screen, axe):
    words = '<text x="20" y="20">One</text><text x="30" y="20">Two</text><text x="630" y="60">Three</text>'
    symbols = '<text x="90" y="90" font-size="9">L</text>'
    covered = (
        '<g data-spot="a" class="hg-legal"><rect width="9" height="9"/></g><rect width="12" height="12"/>'
    )
    screen.open("europoly", ["human", "random"], seed=1).send("look")
    screen.table._board.scene = screen.scene | {
        "board": f'<svg viewBox="0 0 640 520">{words}{symbols}{covered}</svg>'
    }
    screen.push()
    screen.page.evaluate(
        "document.querySelector('.hg-asked').append(h('button', {style: 'min-height:900px'}))"
    )
    found = [fault.split()[0] for fault in screen.faults()]
    assert found == ["overlap:", "off", "text", "unexplained:", "target", "covered:", "the"]
    assert [fault.partition(":")[0] for fault in axe()] == ["button-name"]


def press_something(screen, rng):
    """A key, or Tab to a control of the decision and Space, with no pointer and no bot's help."""
    keys, page = screen.page.keyboard, screen.page
    options, ready = page.locator("[data-key]").count(), page.locator(".hg-panel .hg-primary:enabled").count()
    if options or (ready and rng.random() < 0.6):
        screen.game.focus()
        keys.press(str(rng.randint(1, options)) if options else "Enter")
    else:
        controls = ".hg-legal, .hg-panel :is(.hg-option, .hg-nudge, .hg-pass, .hg-afresh, input, select)"
        wanted = controls if page.locator(controls).count() else ".hg-back"  # A plan of one step is finished.
        for _ in range(rng.randint(1, 5)):
            tab_to(screen, wanted)
        is_box = page.evaluate("document.activeElement.matches('select, input:not([type=checkbox])')")
        keys.press(rng.choice(["ArrowUp", "ArrowDown"]) if is_box else " ")
    screen.settle()


def tab_to(screen, wanted):
    for _ in range(200):
        screen.page.keyboard.press("Tab")
        if screen.page.evaluate("wanted => document.activeElement.matches(wanted)", wanted):
            return
    raise AssertionError(f"Tab does not reach {wanted}.")


def answered_by_keyboard(screen, rng):
    question = screen.scene["question"]
    screen.game.focus()
    return any(press_something(screen, rng) or screen.scene["question"] != question for _ in range(40))


@every_game
def test_each_kind_of_decision_is_in_view_legible_accessible_and_answered_by_keyboard(screen, axe, name):
    checks = {SIDEBAR: "faultsBesideASidebar", PHONE: "wayOnFaults", LAPTOP: "faultsOnEveryPage"}
    found, topics, rng = [], set(), Random(1)
    for where in screen.decisions(name, every=2):
        for size, check in checks.items():
            screen.fit(size)
            found += [f"{where}, at {size[0]}: {fault}" for fault in screen.faults(check)]
        if (topic := screen.data("topic") or screen.data("panel")) not in topics:
            topics.add(topic)
            screen.theme(["light", "dark"][len(topics) % 2])
            found += [f"{where}: {fault}" for fault in axe()]
            found += [f"{where}: no keys answer it"] * (
                where != "the end" and not answered_by_keyboard(screen, rng)
            )
    screen.theme("light")
    assert found == []


@pytest.mark.parametrize(
    "name",
    [
        name if name == "boom_town" else pytest.param(name, marks=pytest.mark.thorough)
        for name in hg.catalogue()
    ],
)
def test_a_whole_game_is_played_by_keyboard_alone(screen, name):
    if name == "retail_diy":
        pytest.skip(
            "Keys pressed at random do not finish it in minutes. Each kind of its decisions is tried above."
        )
    rng = Random(2)
    screen.open(name, ["human", *["sensible"] * (hg.catalogue()[name].players[0] - 1)], seed=1).settle()
    while screen.data("panel") != "end":
        assert answered_by_keyboard(screen, rng), screen.data("topic")
    assert not screen.table.game.asides.by_bot
