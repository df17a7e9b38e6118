"""The table in real JupyterLab."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

import homegames_nb as hg

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TOYS = f"""
import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})
import homegames_nb as hg
from tests import toys
"""


def saved(lab):
    return json.loads(lab.download(".hg-download"))


def test_a_whole_game_with_scrubbing_a_branch_a_reload_and_a_restart(open_notebook, server):
    lab, rng = open_notebook("start.ipynb"), Random(1)
    page = lab.page
    expect(page.locator(".hg-card svg[role=img]")).to_have_count(len(hg.catalogue()))
    page.locator(".hg-play-europoly").click()
    page.locator(".hg-seat-row input").first.fill("<b>Zoë</b> $1 $2")
    page.locator(".hg-seed input").fill("3")
    lab.click(".hg-start")
    lab.select(".hg-speed", "Instant")
    expect(page.locator(".hg-heading")).to_contain_text("<b>Zoë</b> $1 $2")
    lab.play_until(lambda: lab.step > 60, rng)

    page.locator(".hg-log .hg-rule.hg-ours").last.click()
    expect(page.locator(".hg-rule-text")).to_contain_text("Our ruling")

    end = lab.step
    lab.look_at(page.locator(".hg-plot"))
    page.locator(".hg-plot .trace").first.locator(".point").nth(1).click(force=True)
    expect(page.locator(".hg-past")).to_be_visible()
    assert 0 < lab.step < end
    lab.scrub(0)
    expect(page.locator(".hg-status")).to_contain_text(" 1 · seen by <b>Zoë")
    lab.scrub(end)

    lab.click(".hg-undo")
    while lab.data("topic") != "action":
        lab.click(".hg-undo")
    taken = saved(lab)["branches"][0][lab.step][1]
    lab.click('.hg-option:has-text("Block a slot")' if taken != "block" else ".hg-option")
    page.locator(".hg-overlay input").click()
    lab.look_at(page.locator(".hg-plot"))
    expect(page.locator(".hg-plot .legendtext", has_text="Line 1")).to_have_count(4)

    lab.wait_for_a_person()
    step = lab.step
    lab.reload()
    expect(lab.game).to_have_attribute("data-step", str(step))
    lab.look_at(page.locator(".hg-plot"))

    lab.let_bots_finish(or_until="bid")
    before, prompt = saved(lab), page.locator(".hg-prompt").inner_text()
    assert prompt.startswith("Bid for")
    lab.restart_kernel()
    expect(page.locator(".hg-busy")).to_contain_text("The kernel has stopped")
    lab.run_all()
    page.locator(".hg-play-europoly").click()
    lab.click(".hg-resume")
    expect(page.locator(".hg-prompt")).to_have_text(prompt)
    assert saved(lab) == before
    assert len(before["branches"]) == 2

    lab.select(".hg-speed", "Instant")
    lab.play_until(lambda: lab.step > step + 60, rng)
    lab.click(".hg-take-over")
    expect(page.locator(".hg-headline")).to_contain_text("win")
    expect(page.locator(".hg-score")).to_have_count(4)
    newest = max((server.folder / "autosaves").glob("*.json"), key=lambda path: path.stat().st_mtime)
    assert hg.load(newest).ledger().amount.sum() > 0
    assert saved(lab)["result"]


def test_keyboard_files_and_the_browsers_own_copy(open_notebook, server):
    lab = open_notebook('import homegames_nb as hg\nhg.play("europoly", ["human", "sensible"], seed=3)')
    page = lab.page
    lab.select(".hg-speed", "Instant")
    start = lab.step
    page.locator(".hg-title").click()
    with lab.redrawn():
        page.keyboard.press("1")
    assert (lab.step, lab.data("topic")) == (start + 1, "move")
    with lab.redrawn():
        page.locator(".hg-legal").first.press("Enter")
    lab.wait_for_a_person()
    with lab.redrawn():
        page.keyboard.press("u")
    assert lab.step == start + 1
    with lab.redrawn():
        page.keyboard.press("r")
    assert page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells.map(c => c.cell_type)") == [
        "code"
    ]

    moves = sum(seat == 0 for seat, _ in saved(lab)["branches"][0])
    with lab.redrawn():
        page.locator(".hg-by-bot").dblclick(delay=150)
    lab.wait_for_a_person()
    content, step = lab.download(".hg-download"), lab.step
    assert sum(seat == 0 for seat, _ in json.loads(content)["branches"][0]) == moves + 1
    assert lab.download(".hg-ledger").decode("utf-8-sig").startswith("step,round,source")

    lab.upload("cut.json", content[:500])
    expect(page.locator(".hg-banner")).to_contain_text("cut.json is damaged")
    assert lab.step == step
    lab.make_a_move(Random(1))
    lab.upload("mine.json", content)
    assert lab.step == step

    lab.restart_kernel()
    shutil.rmtree(server.folder / "autosaves")
    lab.run_all()
    expect(page.locator(".hg-offers")).to_contain_text("Kept by this browser")
    lab.click(".hg-resume")
    assert lab.step == step


def test_the_table_plays_on_while_a_cell_runs(run_cell):
    lab = run_cell('import homegames_nb as hg\nhg.play("europoly", ["human", "sensible"], seed=3)')
    lab.page.evaluate("""() => { window.cell = jupyterapp.shell.currentWidget.sessionContext.session.kernel
        .requestExecute({ code: "import os, time\\nwhile not os.path.exists('cell may end'): time.sleep(0.05)" }) }""")
    try:
        start = lab.step
        lab.click(".hg-by-bot")
        assert lab.step > start
    finally:
        (lab.server.folder / "cell may end").touch()
    assert lab.page.evaluate("cell.done.then(reply => reply.content.status)") == "ok"


STUCK_BOT = """
import os, time, homegames_nb as hg
def stuck(view, decision):
    while begun and not os.path.exists("bot may move"):
        open("bot is stuck", "w").close()
        time.sleep(0.05)
    return decision.sample(view.random)
begun = False
table = hg.play("europoly", ["human", stuck], seed=3)
begun = True
table
"""


def test_a_bot_of_ones_own_that_never_answers_can_be_interrupted(run_cell):
    lab = run_cell(STUCK_BOT)
    lab.select(".hg-speed", "Instant")
    busy = lab.page.locator(".hg-busy")
    try:
        lab.page.locator(".hg-finish").click()
        expect(busy).to_be_visible()
        while not (lab.server.folder / "bot is stuck").exists():
            expect(busy).to_be_visible()
        lab.command("kernelmenu:interrupt")
        expect(lab.page.locator(".hg-banner")).to_contain_text("Interrupted")
        expect(busy).to_be_hidden()
        expect(lab.page.locator(".hg-auto")).to_have_text("Play")
    finally:
        (lab.server.folder / "bot may move").touch()
    stopped = lab.step
    lab.click(".hg-step")
    assert lab.step == stopped + 1
    for signal in lab.server.folder.glob("bot *"):
        signal.unlink()


def test_widgets_that_a_busy_page_starts_late_still_work(run_cell):
    lab = run_cell("")
    lab.page.evaluate("""() => { window.plainTimeout = AbortSignal.timeout; window.late = 0;
        AbortSignal.timeout = () => ({ addEventListener: (_, giveUp) => giveUp(late++) }) }""")
    try:
        run_cell('import homegames_nb as hg\nhg.play("europoly", ["human", "random"], seed=3)')
        lab.page.wait_for_selector(".hg-game[data-step]")  # The frame is there before its scene.
        start = lab.step
    finally:
        assert lab.page.evaluate("() => { AbortSignal.timeout = plainTimeout; return late }") >= 1
    lab.click(".hg-by-bot")
    assert lab.step > start and saved(lab)["game"] == "europoly"
    lab.look_at(lab.page.locator(".hg-plot"))


def test_hot_seat_with_sealed_bids_and_haggling(run_cell):
    lab = run_cell(TOYS + 'hg.play(toys.BAZAAR, ["human", "human"], names=["Ann", "Bo"], seed=1)')
    page = lab.page
    for name, bid in (("Ann", "4"), ("Bo", "1")):
        expect(page.locator(".hg-headline")).to_contain_text("Pass the screen to")
        assert "20" not in page.locator(".hg-board svg").text_content()
        lab.click(f'.hg-uncover:has-text("{name}")')
        assert "20" in page.locator(".hg-board svg").text_content()
        page.locator(".hg-allocation input").first.fill("9")
        expect(page.locator(".hg-confirm")).to_be_disabled()
        page.locator(".hg-allocation input").first.fill(str(int(bid) - 1))
        page.locator('.hg-nudge[aria-label^="One more"]').first.click()
        lab.click(".hg-confirm")
    expect(page.locator(".hg-log")).to_contain_text("Ann wins the top card for $4.")
    assert "It is a" not in page.locator(".hg-log").inner_text()
    expect(page.locator(".hg-panel")).to_contain_text("The secret choices are revealed")

    lab.click(".hg-uncover")
    expect(page.locator(".hg-complaint")).to_contain_text("Offer at least one card.")
    page.locator(".hg-chips .hg-option").first.click()
    page.locator(".hg-amount input[type=number]").fill("7")
    lab.click(".hg-confirm")
    lab.click(".hg-uncover")
    lab.click('.hg-option:has-text("counter")')
    expect(page.locator(".hg-amount input[type=number]")).to_have_value("7")
    page.locator(".hg-amount input[type=number]").fill("5")
    lab.click(".hg-confirm")
    lab.click(".hg-uncover")
    lab.click('.hg-option:has-text("Accept")')
    lab.click(".hg-download")
    assert [0, 1, 5] in [entry[2:5] for entry in json.loads(lab.download(".hg-yes"))["ledger"]]


def test_a_piece_is_previewed_and_rotated_before_it_is_placed(run_cell):
    lab = run_cell(TOYS + 'hg.play(toys.ONE_DOMINO, ["human", "random"], seed=1)')
    ghost, corner = lab.page.locator(".hg-ghost"), lab.page.locator('[data-spot="0:0,0"]')
    corner.hover()
    assert ghost.bounding_box()["width"] > ghost.bounding_box()["height"]
    expect(lab.page.locator('.hg-legal[data-spot="0:3,0"]')).to_have_count(0)
    corner.click(button="right")
    assert ghost.bounding_box()["width"] < ghost.bounding_box()["height"]
    expect(lab.page.locator('.hg-legal[data-spot="0:0,3"]')).to_have_count(0)
    lab.page.keyboard.press("t")
    expect(lab.page.locator('.hg-facing[aria-pressed="true"]')).to_have_attribute("title", "across")
    lab.page.locator(".hg-rotate").click()
    lab.click('[data-spot="0:3,0"]')
    assert saved(lab)["branches"][0] == [[0, ["down", [3, 0]]]]
    expect(ghost).to_have_count(0)


def test_a_plan_on_a_grid(run_cell):
    lab = run_cell(TOYS + 'hg.play(toys.GARDENS, ["human", "random"], seed=1)')
    planted = lab.page.locator('.hg-board rect[fill="green"]')
    lab.click('.hg-option:has-text("Across")')
    expect(lab.page.locator(".hg-legal")).to_have_count(12)
    lab.click('[data-spot="0:1,1"]')
    expect(planted).to_have_count(2)
    lab.click(".hg-back")
    expect(planted).to_have_count(0)
    lab.click('[data-spot="0:2,3"]')
    expect(lab.page.locator(".hg-cost")).to_contain_text("costs 1 cash")
    lab.click(".hg-suggest")
    while lab.page.locator(".hg-taken li").count() > 2:
        lab.click(".hg-back")
    lab.click(".hg-option.hg-pass")
    lab.click(".hg-commit")
    assert [0, ["across", [2, 3], None]] in saved(lab)["branches"][0]


def test_a_held_key_does_not_lift_the_next_persons_cover(run_cell):
    lab = run_cell(
        'import homegames_nb as hg\nhg.play("mansion", ["human", "human"], seed=1, names=["Ann", "Bo"])'
    )
    lab.click(".hg-uncover")
    lab.click(".hg-hide")
    assert lab.data("panel") == "cover"
    with lab.redrawn():
        lab.page.keyboard.press("Enter")
    with lab.redrawn():
        lab.page.keyboard.down("Enter")
    sent = lab.data("sent")
    for _ in range(5):
        lab.page.keyboard.down("Enter")  # Repeats, since it has not come up.
    assert (lab.data("panel"), lab.data("sent")) == ("cover", sent)
    lab.page.keyboard.up("Enter")
    with lab.redrawn():
        lab.page.keyboard.press("Enter")
    assert "seen by" in lab.game.inner_text()


def test_stills_show_only_where_there_is_no_kernel(open_notebook):
    lab = open_notebook(
        'import homegames_nb as hg\nhg.play("europoly", ["human", "sensible"], seed=1)',
        'hg.show(hg.new_game("europoly").formula("payback"))',
    )
    lab.page.wait_for_selector(".hg-formula", state="attached")
    lab.click(".hg-by-bot")
    assert (lab.page.locator(".hg-still").count(), lab.page.locator(".hg-still:visible").count()) == (2, 0)
    lab.restart_kernel()
    lab.reload()
    lab.page.locator(".hg-still img").first.wait_for()
    assert lab.page.locator(".hg-still img").first.evaluate(
        "img => img.decode().then(() => img.naturalWidth)"
    )
    lab.errors.clear()  # Jupyter complains of the widgets that it no longer has.
