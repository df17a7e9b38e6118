"""The screen in real JupyterLab at 1280 by 720: what is in view, the lenses, and what helps a first-time player."""

import pytest

import homegames_nb as hg
from tests.browser.lab import Notebook
from tests.browser.screen import LAPTOP, SIDEBAR
from tests.test_first_game import FAIR

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect

WHOLLY_IN_VIEW = """(selector) => {
    const [part, frame] = [selector, ".jp-WindowedPanel-outer"]
        .map((one) => document.querySelector(one)?.getBoundingClientRect());
    return part?.height > 0 && part.top >= frame.top - 1 && part.bottom <= frame.bottom + 1;
}"""


def comes_into_view(lab, selector):
    lab.page.wait_for_function(WHOLLY_IN_VIEW, arg=selector)


@pytest.mark.parametrize(
    ("sidebar", "size"), [(False, LAPTOP), (True, SIDEBAR)], ids=["as opened", "sidebar"]
)
def test_after_run_all_the_whole_screen_is_in_view(browser, server, sidebar, size):
    cells = [
        "import homegames_nb as hg\ntable = hg.play('mansion', ['human', 'sensible'], seed=1)\ntable",
        *["print('\\n' * 30)"] * 8,
    ]
    lab = Notebook(browser, server, server.write_notebook("long.ipynb", *cells), sidebar=sidebar)
    lab.run_all()
    lab.page.wait_for_function("window.homegamesHeld === false")
    comes_into_view(lab, ".hg-screen")
    box = lab.game.bounding_box()
    assert box["width"] >= size[0] and box["height"] >= size[1]
    lab.page.locator(".hg-python").click()
    expect(lab.page.locator(".hg-code-line")).to_have_value("hg.plots.series(table.game, 'score', seat=0)")
    lab.page.locator(".hg-full").click()
    lab.page.wait_for_function("document.querySelector('.hg-screen').offsetHeight > 700")
    assert not lab.faults()
    lab.context.close()


def test_whatever_appears_is_brought_into_view_and_keys_stay_with_the_table(open_notebook):
    lab = open_notebook("start.ipynb")
    lab.page.locator(".hg-play-retail_diy").click()
    comes_into_view(lab, ".hg-start")
    lab.page.locator(".hg-start").click()
    comes_into_view(lab, ".hg-screen")
    expect(lab.page.locator(".hg-tip")).to_be_visible()
    lab.click(".hg-by-bot")
    lab.upload("cut.json", b"{")
    comes_into_view(lab, ".hg-banner")
    kinds = "jupyterapp.shell.currentWidget.model.toJSON().cells.map(cell => cell.cell_type)"
    before = lab.page.evaluate(kinds)
    for selector in (".hg-undo", ".hg-ledger"):
        lab.page.locator(selector).click()
        lab.page.wait_for_function("document.activeElement.closest('.hg-screen')")
        lab.page.keyboard.press("r")
    assert lab.page.evaluate(kinds) == before
    lab.page.locator(".hg-new").click()
    comes_into_view(lab, ".hg-start")


def test_a_tip_comes_once_and_can_be_switched_off(screen):
    tip = screen.open(
        "mansion", ["human", "sensible"], seed=1, settings={"early_trading": False}
    ).page.locator(".hg-tip")
    expect(tip).to_contain_text("Coins buy")
    screen.click(".hg-confirm")
    screen.click(".hg-option.hg-pass")
    assert screen.data("topic") == "bid"
    expect(tip).to_be_hidden()
    screen.open("mansion", ["human", "sensible"], seed=1).click(".hg-no-tips")
    screen.click(".hg-confirm")
    expect(tip).to_be_hidden()


def test_a_tip_is_not_used_up_behind_the_set_up_form(screen):
    screen.open("lowball_battle")
    screen.table._act(screen.table._start)
    screen.push()
    expect(screen.page.locator(".hg-tip")).to_contain_text("A bid is the price")


def test_a_piece_explains_itself_to_a_pointer_and_a_keyboard(screen):
    tooltip = screen.open(
        "mansion", ["human", "sensible"], seed=1, settings={"early_trading": False}
    ).page.locator(".hg-tooltip")
    screen.page.locator('[data-tip^="Starting Player"]').hover()
    expect(tooltip).to_contain_text("wins ties for plans")
    screen.game.press("i")
    expect(tooltip).to_have_text("Turn 1 of 20")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_changes_are_ringed_and_money_moves_unless_that_is_not_wanted(screen, motion):
    screen.page.emulate_media(reduced_motion=motion)
    screen.open(FAIR, ["human", "sensible"], seed=1)
    screen.page.evaluate("""() => { window.coins = new Set(); new MutationObserver(() =>
        document.querySelectorAll(".hg-coin").forEach((coin) => coins.add(coin.textContent)))
        .observe(view.root, { childList: true }) }""")
    screen.page.locator(".hg-amount [type=number]").first.fill("3")
    screen.click(".hg-confirm")
    screen.fit(LAPTOP)  # A frame goes by.
    screen.page.emulate_media(reduced_motion="reduce")
    assert sorted(screen.page.evaluate("[...coins]")) == ([] if motion == "reduce" else ["$3", "$8"])
    assert {"Cash: $3", "Cash: $8"} <= set(
        screen.page.locator(".hg-changed").evaluate_all("all => all.map(one => one.dataset.tip)")
    )
    expect(screen.page.locator(".hg-recap")).to_have_text("Since your last move: you +$3 Bruno +$8")


def test_a_form_objects_while_it_is_typed_in_and_fills_itself_in_as_last_time(screen):
    page = screen.open(FAIR, ["human", "sensible"], seed=1).page
    pies, buns = page.locator(".hg-amount [type=number]").all()
    pies.fill("7")
    expect(page.locator(".hg-complaint")).to_have_text("Not seven.")
    pies.fill("5")
    buns.fill("2")
    screen.click(".hg-confirm")
    screen.click(".hg-again")
    screen.click(".hg-confirm")
    assert [answer for seat, answer in screen.table.game.answers if seat == 0 and answer] == [
        {"pies": 5, "buns": 2}
    ] * 2


def test_a_node_lights_the_board_and_the_lens_is_emptied_for_the_next_person(screen):
    game = hg.simulate("mansion", ["sensible"] * 2, games=1, seed=1).replay(0).at(40)
    page = screen.open(game, ["human", "human"]).page
    screen.click(".hg-uncover")
    screen.send("lens", {"tab": "Graphs", "name": "wants"})
    page.locator(".hg-node").first.hover()
    expect(page.locator('.hg-pointed[data-holder="0"]')).to_have_count(1)
    scene = screen.scene | {"viewer": "public"}
    assert (
        page.evaluate("scene => (view.draw(scene, {}), document.querySelectorAll('.hg-node').length)", scene)
        == 0
    )


def test_a_loan_links_to_its_payment(screen):
    whole = hg.simulate("short_sale", ["sensible"] * 2, games=1, seed=1).replay(0)
    topic = next(step for step in range(whole.step) if whole.at(step).decision.topic == "loan")
    page = screen.open(whole.at(topic), ["human", "human"]).page
    smallest, *_, largest = filter(None, whole.at(topic).decision.options)
    screen.click(".hg-why")
    for loan in (largest, smallest):
        page.locator(f'.hg-option:has-text("Borrow ${loan:,}")').hover()
        expect(page.locator('.hg-slider:has([name="P"]) b')).to_have_text(f"{loan:,}")


def test_a_review_leads_back_to_the_decision(screen):
    page = screen.open(FAIR, ["human", "sensible"], seed=1).page
    screen.click(".hg-confirm")
    screen.click(".hg-take-over")
    screen.click(".hg-review-button")
    expect(page.locator(".hg-regret")).to_contain_text("Played: pies: 0")
    expect(page.locator(".hg-scores tr").last).to_be_in_viewport(ratio=1)
    screen.click(".hg-try-again")
    expect(page.locator(".hg-confirm")).to_be_in_viewport()
    assert screen.table.game.round == 1
