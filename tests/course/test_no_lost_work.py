"""Nothing that a student has done is replaced unasked, miscounted, or left for the next student."""

import base64
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import homegames_nb as hg
from homegames_nb.controller.commands import Verb
from homegames_nb.course import handins
from homegames_nb.course.charts import people_points
from homegames_nb.course.marking import mark
from tests.course.test_handins import FIRST, LESSON, MARKED, SAMPLE, TABLE

NUMBER, WRITING = "count_the_cash", "advice"
START = LESSON.positions[TABLE].game()


def on_disk():
    return hg.lesson(1)._file.read()


def move(box, times=1):
    """The student's own moves, which differ with their number."""
    rng = Random(times)
    for _ in range(times):
        box.table.command(Verb.SPEED, 0)
        decision = box.table._session.decision
        box.table.command(Verb.ANSWER, decision.sample(rng))
        while box.table._session.can_advance:
            box.table.command(Verb.TICK)
    return box.table.game.answers


def handed_in(bar):
    files = []
    bar._downloads.offer = lambda name, content: files.append(content)
    bar.name.value = bar.name.value or "Ann"
    bar.download.click()
    return files[0]


@pytest.mark.parametrize("way", ["new game", "start over", "stale table"])
def test_another_game_replaces_the_handed_in_one_only_when_asked_and_both_are_kept(way):
    desk = hg.lesson(1)
    box, stale = desk.play(TABLE), hg.lesson(1).play(TABLE)
    long = move(box, 6)
    if way == "new game":
        box.table._files.in_play[0].click()
        box.table._form.start.click()
    elif way == "start over":
        box._bar.children[0].click()
    else:
        box = stale
    short = move(box)
    assert desk.game(TABLE).answers == long and "not being handed in" in box.asking.text
    box.asking.yes.click()
    assert desk.game(TABLE).answers == short
    shorter_played_on = move(box)
    assert desk.game(TABLE).answers == shorter_played_on and not box.asking.text
    box.bring_back.click()
    assert desk.game(TABLE).answers == box.table.game.answers == long
    box.bring_back.click()
    assert desk.game(TABLE).answers == shorter_played_on


def test_a_student_can_go_back_to_the_game_in_their_hand_in():
    box = hg.lesson(1).play(TABLE)
    long = move(box, 4)
    box._bar.children[0].click()
    move(box)
    box.asking.no.click()
    assert box.table.game.answers == long


def test_restoring_shows_the_work_at_once_and_a_move_carries_it_on(autosaves):
    desk = hg.lesson(1)
    long = move(desk.play(TABLE), 5)
    desk.answer(NUMBER, 44)
    download = handed_in(desk.hand_in())
    (autosaves / "lesson 01.handin").unlink()
    desk = hg.lesson(1)
    asked, box, bar = desk.ask(NUMBER), desk.play(TABLE), desk.hand_in()
    bar.restore("mine", download)
    assert "Right" in asked.children[0].verdict.value and bar.name.value == "Ann"
    assert move(box)[: len(long)] == long and desk.game(TABLE).step > len(long)


def test_restoring_over_newer_work_asks_and_says_where_it_is_kept(autosaves):
    desk = hg.lesson(1)
    bar = desk.hand_in()
    older = handed_in(bar)
    desk.answer(NUMBER, 44)
    bar.restore("older", older)
    assert "newer work" in bar.asking.text and on_disk().attempt(NUMBER).answer == "44"
    bar.asking.yes.click()
    (aside,) = autosaves.glob("*earlier*")
    assert aside.name in bar.banner.text and not on_disk().answers
    bar.bring_back.click()
    assert on_disk().attempt(NUMBER).answer == "44"
    with pytest.raises(hg.HomegamesError, match="is for lesson 1"):
        hg.lesson(2).hand_in().restore("sample", SAMPLE.read_bytes())


def test_a_damaged_file_is_set_aside(autosaves):
    autosaves.mkdir()
    (autosaves / "lesson 01.handin").write_bytes(b"PK half a file")
    assert "It is kept as" in hg.lesson(1).hand_in().banner.text
    assert [path.read_bytes() for path in autosaves.glob("*earlier*")] == [b"PK half a file"]


def test_the_next_student_starts_afresh_and_the_last_ones_work_is_kept(autosaves):
    desk = hg.lesson(1)
    desk.answer(NUMBER, 44)
    played = move(desk.play(TABLE))
    anns = handins.from_bytes(handed_in(desk.hand_in()), "")
    desk = hg.lesson(1)
    asked, box, bar = desk.ask(NUMBER), desk.play(TABLE), desk.hand_in()
    owner = asked.children[-1]
    assert "Ann" in owner.children[0].value and box.table.game.answers == played
    owner.afresh.click()
    assert (asked.children[0].fields[""].value, bar.name.value, box.table.game.step) == ("", "", START.step)
    assert not on_disk().begun and on_disk().copy_id != anns.copy_id
    (aside,) = autosaves.glob("*earlier Ann*")
    assert handins.from_bytes(aside.read_bytes(), "") == anns


def test_the_browsers_copy_is_offered_when_the_disk_has_gone(autosaves):
    desk, kept = hg.lesson(1), []
    desk.ask(NUMBER).children[-1].children[-1].send = lambda message, buffers: kept.extend(buffers)
    desk.answer(NUMBER, 44)
    (autosaves / "lesson 01.handin").unlink()
    owner = hg.lesson(1).ask(NUMBER).children[-1]
    owner.children[-1].handlers[0]({"value": base64.b64encode(kept[-1]).decode()})
    assert not on_disk().begun
    owner.asking.yes.click()
    assert on_disk().attempt(NUMBER).answer == "44"


@pytest.mark.slow
def test_two_kernels_keep_every_try():
    code = (
        "import sys, homegames_nb as hg; desk = hg.lesson(1); print(flush=True); input()\n"
        "for n in range(100): desk.answer(sys.argv[1], n)"
    )
    names, pipes = (NUMBER, "missing_money"), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen([sys.executable, "-c", code, name], **pipes) for name in names]
    for kernel in kernels:
        kernel.stdout.readline()
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda kernel: kernel.communicate(b"\n"), kernels))
    assert [on_disk().attempt(name).tries for name in names] == [100, 100]


def test_changes_from_two_threads_all_reach_the_hand_in():
    def keep_hinting(exercise):
        desk = hg.lesson(1)
        for count in range(1, 31):
            desk._note(exercise, hints=count)
            assert desk._file.read().answers[exercise].hints == count

    with ThreadPoolExecutor() as threads:
        list(threads.map(keep_hinting, MARKED))
    assert {name: one.hints for name, one in on_disk().answers.items()} == dict.fromkeys(MARKED, 30)


def test_editing_clears_the_mark_and_enter_checks_and_download_warns_between():
    desk = hg.lesson(1)
    exercise, bar = desk.ask(NUMBER).children[0], desk.hand_in()
    box = exercise.fields[""]
    box.value = "37"
    exercise.check.click()
    assert "Not yet" in exercise.verdict.value
    box.value = "$46 − 2"
    assert (exercise.verdict.value, exercise.reading.value) == ("", "Read as 46 − 2 = 44 dollars.")
    handed_in(bar)
    assert "“Count the cash” is not checked" in bar.banner.text
    box._handle_custom_msg({"event": "submit"}, [])
    assert mark("", handins.from_bytes(handed_in(bar), ""), LESSON).score == 1 and not bar.banner.text


@pytest.mark.parametrize("name", [NUMBER, WRITING])
def test_an_erased_answer_is_not_handed_in(name):
    desk = hg.lesson(1)
    desk.answer(name, "44")
    bar, desk.ask(name).children[0].fields[""].value = desk.hand_in(), " "
    assert handins.from_bytes(handed_in(bar), "").attempt(name).answer is None
    assert LESSON.title_of(name) in bar._progress.value


def test_moves_that_a_bot_made_for_the_student_are_apart():
    desk, (chart,) = hg.lesson(1), LESSON.charts

    def counts():
        marked, games = mark("", on_disk(), LESSON), [desk.game(TABLE)]
        points = [people_points(LESSON, chart, games, by_bot=by_bot) for by_bot in (False, True)]
        return marked.moves, marked.bot_moves, *points

    box = desk.play(TABLE)
    box.table.command(Verb.BOT_FINISHES)
    own, by_bot, own_points, bot_points = counts()
    assert (own, own_points) == (0, []) and by_bot and bot_points
    assert desk.chart(chart).children[0].figure["data"][-1]["name"] == "A bot, in your seat"
    move(box, 14)
    own, later, own_points, later_points = counts()
    assert (own, later, later_points) == (14, by_bot, bot_points) and own_points
    assert not {x for x, _ in own_points} & {x for x, _ in bot_points}


def test_an_answer_from_a_second_kernel_is_seen_by_the_first():
    first, second = hg.lesson(1), hg.lesson(1)
    second.answer(FIRST, MARKED[FIRST].solution)
    first.answer(WRITING, "Spend less.")
    assert list(on_disk().answers) == [FIRST, WRITING]
