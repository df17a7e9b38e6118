"""A designer's edits, bots and games, from a notebook's cells and by clicking."""

import io
import json
from random import Random

import openpyxl
import pytest

from tests.test_own_games import CELL

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=45_000)


def upload(page, book):
    book.save(content := io.BytesIO())
    with page.expect_file_chooser() as chooser:
        page.locator(".hg-upload-tables").click()
    chooser.value.set_files(
        {"name": "mine.xlsx", "mimeType": "application/zip", "buffer": content.getvalue()}
    )


def test_a_workbook_is_downloaded_edited_uploaded_compared_and_played(run_cell):
    lab = run_cell('import homegames_nb as hg\nhg.edit_tables("europoly")')
    page, edits = lab.page, lab.page.locator(".hg-edits")
    book = openpyxl.load_workbook(io.BytesIO(lab.download(".hg-workbook")))
    sheet = book["properties"]
    sheet["C2"], sheet["E2"] = "<b>Vigo</b>", "$200,000"
    upload(page, book)
    expect(edits).to_contain_text("city from Bilbao to <b>Vigo</b>")
    expect(page.locator(".hg-banner")).to_contain_text("row 2, column price: 200,000 is far above")

    sheet["A3"] = "rde"
    upload(page, book)
    expect(page.locator(".hg-banner.hg-error")).to_contain_text("Did you mean 'red'?")
    expect(edits).to_contain_text("2 changes")

    page.locator(".hg-run").click()
    expect(page.locator(".hg-findings").first).to_contain_text("Before")
    page.locator(".hg-cancel").click()
    lab.click(".hg-start")
    expect(page.locator(".hg-board")).to_contain_text("<b>Vi")
    expect(page.locator(".hg-board [data-tip^='<b>Vigo</b>']").first).to_be_visible()


def test_a_game_and_a_bot_from_a_cell_play_on_workers_and_at_the_table(run_cell):
    lab = run_cell(
        CELL
        + """
import homegames_nb as hg
def lowest(view, decision): return min(decision.options)
one, two = (hg.simulate(goofspiel, [lowest, "search:20"], 8, jobs=jobs).results for jobs in (1, 2))
assert one.equals(two)
hg.play(goofspiel, ["human", lowest])
"""
    )
    lab.select(".hg-speed", "Instant")
    lab.play_until(lambda: False, Random(1))
    answers = json.loads(lab.download(".hg-download"))["branches"][0]
    assert [card for seat, card in answers if seat == 1] == list(range(1, 14))
    assert lab.game.locator(".hg-score").count() == 2


def test_what_ones_own_bot_prints_shows_under_the_board_until_the_next_click(run_cell):
    lab = run_cell("""
import homegames_nb as hg
def chatty(view, decision):
    print(f"<b>Round {view.round}</b>:", decision.topic)
    return decision.sample(view.random)
hg.play("europoly", ["human", chatty], seed=3)
""")
    printed = lab.page.locator(".hg-printed")
    lab.click(".hg-finish")
    lab.wait_for_a_person()
    expect(printed).to_contain_text("<b>Round 1</b>: action")
    lab.click(".hg-undo")
    expect(printed).to_have_text("")
