"""What a room keeps from whom, how much it lets one device ask, and what it asks of the disk."""

import sqlite3
from contextlib import ExitStack, closing
from random import Random

import pytest

import homegames_nb as hg
from homegames_nb.classroom import limits, places
from homegames_nb.classroom.dashboard import Dashboard
from homegames_nb.classroom.open_rooms import OpenRooms
from homegames_nb.classroom.service import Service
from homegames_nb.classroom.state import Refusal
from tests.classroom.pupils import key_of
from tests.classroom.test_rooms import Student, pair, play


def shows_a_hand(student):
    game = student.state.game(student.chair.number)
    return student.scene["board"] != str(game.definition.board(game.view("public")))


@pytest.mark.parametrize("filled_by", ["students", "the teacher"])
def test_tables_with_the_same_hands_begin_together_and_take_no_newcomer(filled_by):
    room = hg.open_room("mansion", ["human"] * 2, tables=3, seed=7)
    people = [Student(room, name) for name in ("Ann", "Bo", "Ann again")]
    assert not any(map(shows_a_hand, people)) and "the other tables" in people[0].scene["panel"]["text"]
    assert not people[0].move(Random(0))
    if filled_by == "students":
        people += [Student(room, name) for name in "XYZ"]
    else:
        room.start()
    assert all(map(shows_a_hand, people))
    with pytest.raises(Refusal, match="has begun"):
        Student(room, "Bo again")
    late = Student(room, "Late", room.reissue(3, 1))
    room.start()
    assert shows_a_hand(late)


def test_no_hand_is_sent_before_its_table_begins():
    room = hg.open_room("mansion", ["human"] * 2, tables=2)
    ann = Student(room, "Ann")
    assert not shows_a_hand(ann)
    Student(room, "Bo")
    assert shows_a_hand(ann)


def test_the_dashboard_charts_no_game_that_still_has_secrets_unless_asked():
    room = hg.open_room("mansion", ["human"] * 2)
    play([Student(room, name) for name in "AB"], 30)
    dashboard = Dashboard(room)

    def charted():
        dashboard.heard({"type": "plot"})
        return None not in dashboard.plots.plot.figure["data"][2]["y"]

    assert not charted()
    dashboard.secrets.value = True
    assert charted()
    dashboard.secrets.value = False
    room.close()
    assert charted()


def test_the_next_class_gets_a_new_room():
    room, *people = pair(settings={"round_cap": 2})
    link = room.link
    assert hg.open_room("lowball_battle", ["human"] * 2, seed=1, settings={"round_cap": 2}).link == link
    play(people, 1000)
    again, *_ = pair(settings={"round_cap": 2})
    assert again.link != link and again.game(1).step == 0 and room.game(1).result


def test_the_form_asks_before_going_back_to_a_room_with_students():
    lobby = hg.rooms()
    lobby.form.start.click()
    first = lobby.dashboard._room
    Student(first, "Ann")
    for choice, same in ((lobby.asking.no, True), (lobby.asking.yes, False)):
        lobby._back.click()
        lobby.form.start.click()
        assert "with 1 student" in lobby.asking.text
        choice.click()
        assert (lobby.dashboard._room.link == first.link) == same


def test_wrong_links_do_not_hold_up_the_code():
    room, service = hg.open_room("lowball_battle"), Service(OpenRooms(places.folder()))
    for _ in range(1500):
        with pytest.raises(Refusal, match="that link"):
            service.join("2" * 16, "Guesser", "school")
    code = next(one.code for one in room._now.invitations if one.role == "class")
    assert service.join(code, "Ann", "school")


def test_a_seat_has_a_few_polls_and_a_rate():
    now = [0.0]
    traffic = limits.Traffic(lambda: now[0])
    with ExitStack() as polls:
        for _ in range(limits.MOST_POLLS):
            polls.enter_context(traffic.polling("ann"))
        with pytest.raises(Refusal, match="pages already"), traffic.polling("ann"):
            pass
        polls.enter_context(traffic.polling("bo"))
    with traffic.polling("ann"):
        for _ in range(limits.BURST):
            traffic.count("ann")
    with pytest.raises(Refusal, match="requests a second"):
        traffic.count("ann")
    traffic.count("bo")
    now[0] += 1
    traffic.count("ann")


def test_a_seat_has_few_pictures_whatever_it_asks_for():
    room, service = hg.open_room("lowball_battle"), Service(OpenRooms(places.folder()))
    secret = service.join(key_of(room.link), "Ann", "")["secret"]
    assert len({id(service.picture(secret, lines, 1)) for lines in range(1, 601)}) == 4


def test_a_room_has_no_write_ahead_log_and_a_released_one_loses_its_own():
    path = hg.open_room("lowball_battle")._state.file.path

    def mode(change=""):
        with closing(sqlite3.connect(path)) as db:
            return db.execute(f"PRAGMA journal_mode {change}").fetchone()[0]

    assert (mode(), mode("= WAL")) == ("delete", "wal")
    assert hg.load_room(path).game(1).step == 0 and mode() == "delete"


def test_saving_a_room_needs_no_lock_for_writing(tmp_path):
    room, *people = pair()
    play(people, 4)
    with closing(sqlite3.connect(room._state.file.path)) as db:
        db.execute("BEGIN IMMEDIATE")
        room.save(tmp_path / "copy.room")
    assert hg.load_room(tmp_path / "copy.room").game(1).answers == room.game(1).answers


def test_a_name_is_tidied_and_a_look_alike_is_refused():
    room = hg.open_room("lowball_battle")
    assert Student(room, "Ann\u00a0Lee").chair.name == "Ann Lee"
    for name, cause in (("\u3164", "Give a name"), ("ＡＮＮ Lee\u034f", "already")):
        with pytest.raises(Refusal, match=cause):
            Student(room, name)
