"""A student's lesson, and a lab question's rerun, by clicking."""

import pytest

import homegames_nb as hg
from homegames_nb.course import handins
from homegames_nb.course.exercises import Number
from homegames_nb.course.plans import find_lesson
from homegames_nb.engine.bundled import NOTEBOOKS
from homegames_nb.tables.archives import unzipped

pytestmark = pytest.mark.browser
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=45_000)


def test_a_lesson_is_played_answered_restarted_and_handed_in(open_notebook):
    name, asked = next(pair for pair in find_lesson(1).exercises.items() if isinstance(pair[1], Number))
    lab = open_notebook(f"course/{next((NOTEBOOKS / 'course').glob('01_*')).name}")
    page, exercise = lab.page, lab.page.locator(f".hg-exercise-{name}")
    expect(page.locator("h1")).to_be_in_viewport()
    lab.scroll_to(".hg-screen")
    start = lab.step
    lab.click(".hg-by-bot")
    lab.scroll_to(f".hg-exercise-{name}")
    for typed, verdict in (("50", "one payment went to the bank"), (asked.solution, "Right")):
        exercise.locator("input").fill(typed)
        exercise.locator(".hg-check").click()
        expect(exercise).to_contain_text(verdict)
    exercise.locator(".hg-next-hint").click()
    expect(exercise.locator(".hg-mark")).to_have_count(2)

    lab.restart_kernel()
    lab.command("notebook:clear-all-cell-outputs")
    lab.run_all()
    expect(page.locator("h1")).to_be_in_viewport()
    lab.scroll_to(".hg-screen")
    assert lab.step > start
    expect(lab.scroll_to(f".hg-exercise-{name}")).to_contain_text("Right")
    lab.scroll_to(".hg-student")
    expect(page.locator(".hg-so-far")).to_contain_text("Your score: 1 of 5")
    page.locator(".hg-student input").fill("Zoë")
    work = handins.from_bytes(lab.download(".hg-hand-in"), "it")
    assert (work.name, work.answers[name].tries, work.answers[name].hints, len(work.games)) == (
        "Zoë",
        2,
        1,
        1,
    )


def test_a_lab_question_is_rerun(run_cell):
    page = run_cell('import homegames_nb as hg\nhg.verdicts("boom_town")').page
    expect(page.locator(".hg-findings h3")).to_have_count(3)
    page.locator(".hg-run").click()
    expect(page.locator(".hg-findings").last).to_contain_text("Q1, played again")
    page.locator(".hg-cancel").click()
    expect(page.locator(".hg-findings").last).to_contain_text("Stopped early")


def test_enter_checks_what_was_typed_even_while_the_kernel_is_busy(open_notebook):
    lab = open_notebook('import homegames_nb as hg\nlesson = hg.lesson(6)\nlesson.ask("buying_power")')
    exercise = lab.page.locator(".hg-exercise")
    exercise.locator("input").fill("5")
    exercise.locator(".hg-check").click()
    expect(exercise).to_contain_text("Not yet")
    lab.page.evaluate(
        "void jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute("
        "{code: 'import time; time.sleep(2)'})"
    )
    exercise.locator("input").select_text()
    lab.page.keyboard.type("200000/20%\n")
    expect(exercise).to_contain_text("Right")
    expect(exercise).to_contain_text("Read as 200000 / 20% = 1,000,000 dollars.")
    work = handins.from_bytes((lab.server.folder / "autosaves/lesson 06.handin").read_bytes(), "it")
    assert work.answers["buying_power"].tries == 2


def test_a_lesson_of_ones_own_is_answered_marked_and_handed_back(open_notebook, server):
    hg.start_a_game("harbour", server.folder)
    lab = open_notebook('import homegames_nb as hg\nhg.lesson("harbour/lesson.py")')
    page, exercise = lab.page, lab.page.locator(".hg-exercise-profit")
    for typed, words in (("w + e*n", "What did it cost?"), ("w + e - c", "yours gives −1, not 5")):
        exercise.locator("input").fill(typed)
        exercise.locator(".hg-check").click()
        expect(exercise).to_contain_text(words)
    page.locator(".hg-exercise-advice textarea").fill("Stop in the last round.")
    page.locator(".hg-student input").fill("Ann")
    (server.folder / "class").mkdir()
    (server.folder / "class/ann.handin").write_bytes(lab.download(".hg-hand-in"))

    lab.run_cell('hg.collect("class", lesson="harbour/lesson.py")')
    expect(page.locator(".hg-findings td", has_text="Forgot the cost")).to_have_count(1)
    desk = page.locator(".hg-marking")
    expect(desk).to_contain_text("Stop in the last round.")
    desk.locator(".hg-marks select").select_option(label="2 of 3")
    desk.locator(".hg-own-words textarea").fill("Why then?")
    handed_back = dict(unzipped("it", lab.download(".hg-hand-back")))
    feedback = handed_back["Ann lesson harbour.html"].decode()
    assert "Writing: 2 of 3" in feedback and "Why then?" in feedback
