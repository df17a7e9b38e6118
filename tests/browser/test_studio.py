"""The studio, the hint and the report's page, in a real browser."""

import subprocess
import sys
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.ui.questions import QUESTIONS

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=45_000)


def test_the_studio_answers_every_question_with_no_code_typed(run_cell):
    lab = run_cell("import homegames_nb as hg\nhg.studio(jobs=1)")
    page, run = lab.page, lab.page.locator(".hg-run").first
    findings, games = page.locator(".hg-findings").first, page.locator(".hg-games input")
    page.get_by_label("Game", exact=True).select_option(label="Rattlesnake Rally")
    page.get_by_label("Players").select_option(label="2")

    page.get_by_label("Search for exploits").uncheck()
    games.fill("1000000")
    games.press("Tab")
    run.click()
    expect(findings).to_contain_text("of 1,000,060 games")
    page.locator(".hg-cancel").first.click()
    expect(findings).to_contain_text("Stopped early")
    lab.look_at(page.locator(".hg-plot").first)
    assert b"Seat advantage" in lab.download(".hg-save")

    page.get_by_role("button", name="The closest").click()
    expect(lab.game).to_have_attribute("data-panel", "end")
    page.locator(".hg-chart").select_option(label="Win chances")
    plot = page.locator(".hg-lens .hg-plot")
    lab.look_at(plot)
    expect(plot).to_contain_text("Turning point")
    plot.locator(".point").first.click(force=True)
    expect(page.locator(".hg-past")).to_be_visible()

    games.fill("2")
    games.press("Tab")
    for question in list(QUESTIONS)[1:]:
        page.get_by_role("button", name=question, exact=True).click()
        before = findings.locator("h2").inner_text()
        if question == "Compare":
            field = page.locator(".hg-ask .hg-setting input[type=number]").first
            field.press("ArrowUp")
            field.press("Tab")
        if question == "Cards":
            page.get_by_label("Table", exact=True).select_option(label="Parts")
        if question == "Learn a bot":
            page.get_by_label("Most habits").fill("1")
        if question == "Price a card":
            page.get_by_label("Number", exact=True).select_option(
                index=page.get_by_label("Number", exact=True).locator("option").count() - 1
            )
            page.get_by_label("To within").fill("99")
        if question == "Tune":
            page.get_by_label("Candidates").fill("2")
            page.get_by_label("±").first.fill("50")
            page.get_by_label("May move").select_option(index=0)
        run.click()
        expect(findings.locator("h2")).not_to_have_text(before)
        expect(run).to_be_enabled()
        expect(page.locator(".hg-banner")).to_have_count(0)


def test_a_learned_bot_can_be_played_against_and_seated(run_cell):
    found = f"import sys\nsys.path.append({str(Path(__file__).parents[2])!r})\nfrom tests.planted_games import FAIR"
    lab = run_cell(
        f"{found}\nimport homegames_nb as hg\nhg.studio(hg.new_game(FAIR, settings={{'loophole': 20}}))"
    )
    page = lab.page
    page.get_by_role("button", name="Learn a bot").click()
    for label, number in (("Games", "14"), ("Most habits", "1")):
        page.get_by_label(label, exact=True).fill(number)
        page.get_by_label(label, exact=True).press("Tab")
    page.locator(".hg-run").first.click()
    page.get_by_role("button", name="Play against it").click()
    expect(lab.game).to_contain_text("earned")
    expect(page.get_by_label("The others").locator("option").last).to_have_text("learned")


def test_the_lens_answers_what_if_the_rate_doubled(screen):
    whole = hg.simulate("short_sale", ["sensible"] * 2, 1).replay(0)
    screen.open(whole.at(whole.step - 25), ["human", "human"]).send("reveal", True)
    screen.send("look")
    screen.page.get_by_role("button", name="What if").click()
    screen.page.locator(".hg-chart").select_option("market rate")
    screen.page.get_by_label("What changes").select_option("market rate doubles")
    screen.page.locator(".hg-forecast").click()
    expect(screen.page.locator(".hg-lens-words")).to_contain_text("From 200 of 200 games")
    expect(screen.page.locator(".hg-lens-words")).to_contain_text("If market rate doubles")
    assert not screen.faults("decisionFaults")


def test_a_hint_ranks_moves_and_a_click_plays_one(run_cell):
    lab = run_cell('import homegames_nb as hg\nhg.play("rattlesnake_rally", ["human", "sensible"], seed=1)')
    question = lab.data("question")
    lab.click(".hg-ask-hint")
    expect(lab.page.locator(".hg-advised").first).to_contain_text("%")
    lab.click(".hg-advised")
    assert lab.data("question") != question


def test_the_reports_page_draws_by_itself(browser, tmp_path):
    file = tmp_path / "report.html"
    command = [sys.executable, "-m", "homegames_nb.cli", "report", "europoly", "--games", "12", "-o", file]
    subprocess.run(command, check=True, capture_output=True)
    page, trouble = browser.new_page(offline=True), []
    page.on("request", lambda request: request.url == file.as_uri() or trouble.append(request.url))
    page.on("pageerror", trouble.append)
    page.goto(file.as_uri())
    expect(page.locator("h3")).to_have_count(12)
    expect(page.locator(".js-plotly-plot")).to_have_count(4)
    expect(page.locator("svg[role=img]")).to_contain_text("Dividends (G1)")
    page.close()
    assert not trouble
