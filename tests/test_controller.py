"""The table's core, with no widgets."""

from random import Random

import pytest

import homegames_nb as hg
from homegames_nb.controller import controller as controlling
from homegames_nb.controller import hints
from homegames_nb.controller.commands import Command, Untimely, Verb, command_in
from homegames_nb.controller.controller import Controller
from homegames_nb.controller.one_seat import OneSeat
from homegames_nb.controller.seating import name_seats
from homegames_nb.controller.session import Session


def at_the_screen(name="mansion"):
    return Controller(Session(hg.new_game(name, 2, seed=1).seated(seats=name_seats(["human", "sensible"]))))


@pytest.fixture
def small_steps(monkeypatch):
    monkeypatch.setattr(controlling, "STRETCH_SECONDS", 0)
    monkeypatch.setattr(hints, "MOST_ROLLOUTS", 30)
    monkeypatch.setattr(hints, "SECONDS", 1000)


@pytest.mark.slow
def test_a_hint_comes_in_small_steps_between_which_the_table_listens(small_steps):
    table, steps = at_the_screen(), 0
    table.do(Command(Verb.HINT))
    while table.progress is not None:
        assert table.scene()["panel"]["hint"] is None
        table.do(Command(Verb.MORE_LOG if steps == 3 else Verb.WORK))
        steps += 1
    assert steps > 30 and table.scene()["panel"]["hint"]["moves"]


def test_a_move_cancels_a_hint(small_steps):
    table = at_the_screen()
    for command in (Command(Verb.HINT), Command(Verb.WORK), Command(Verb.ANSWER, {}), Command(Verb.WORK)):
        table.do(command)
    assert (table.progress, table.scene()["panel"]["hint"]) == (None, None)


def test_a_click_counts_for_its_own_question_alone():
    table = at_the_screen()
    click = Command(Verb.ANSWER, {"wood": 1}, table.question)
    table.do(click)
    table.do(Command(Verb.UNDO))
    with pytest.raises(Untimely):
        table.do(click)
    assert table.session.game.step == 0


@pytest.mark.parametrize(
    "message", [{}, {"type": ["undo"]}, {"type": "scrub"}, {"type": "scrub", "value": "3"}]
)
def test_a_message_that_is_no_command_is_refused(message):
    with pytest.raises(hg.HomegamesError):
        command_in(message)


@pytest.mark.parametrize("name", ["boom_town", "mansion", "retail_diy"])
def test_a_seat_on_its_own_device_is_shown_what_it_would_be_in_a_notebook(name):
    table, rng = at_the_screen(name), Random(1)
    for _ in range(25):
        while table.ticking:
            table.do(Command(Verb.TICK))
        session, here = table.session, table.scene()
        there = Controller(OneSeat(session.game.fork(), 0, session.draft)).scene()
        assert [there[part] for part in ("board", "panel", "log")] == [
            here[part] for part in ("board", "panel", "log")
        ]
        if here["panel"]["kind"] != "plan":
            table.do(Command(Verb.ANSWER, session.decision.sample(rng)))
        elif step := session.decision.draft(session.draft).decision:
            table.do(Command(Verb.ADD_STEP, step.sample(rng)))
        else:
            table.do(Command(Verb.START_AGAIN if here["panel"]["fault"] else Verb.COMMIT))
