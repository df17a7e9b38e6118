"""What a class does that a tidy one would not: arriving late, changing a bid, and looking back after the bell."""

import pytest

import homegames_nb as hg
from homegames_nb.classroom import open_rooms, places
from homegames_nb.classroom.dashboard import Dashboard
from homegames_nb.classroom.service import Service
from homegames_nb.classroom.state import Refusal
from tests.classroom.pupils import bid, key_of
from tests.classroom.test_rooms import Student, bots, pair, play


def trio(game="lowball_battle"):
    room = hg.open_room(game, ["human"] * 3, seed=1)
    return room, *(Student(room, name) for name in ("Ann", "Bo", "Cy"))


def test_latecomers_fill_one_table_together():
    room = hg.open_room("lowball_battle", ["human"] * 3, tables=4)
    Student(room, "Ann")
    room.start()
    bo, cy = Student(room, "Bo"), Student(room, "Cy")
    assert bo.chair.number == cy.chair.number == 2 and "1 more player" in bo.scene["panel"]["text"]
    room.start()
    assert bo.scene["panel"]["kind"] == "decide" and Student(room, "Di").chair.number == 3


def test_a_sealed_answer_is_taken_back_until_the_last_is_in():
    room, ann, bo, cy = trio()
    first = ann.scene["question"]
    ann.click("answer", bid(900))
    bo.click("answer", bid(800))
    assert room.game(1).step == 2 and "may_take_back" not in cy.scene["panel"]
    assert ann.scene["panel"]["may_take_back"]
    ann.click("undo")
    with pytest.raises(Refusal, match="answered already"):
        ann.click("answer", bid(900), first)  # The first answer, sent twice.
    ann.click("answer", bid(500))
    late = ann.scene["question"]
    cy.click("answer", bid(700))
    with pytest.raises(Refusal, match="too late"):
        ann.click("undo", question=late)
    bo.state.refresh()
    for game in (room.game(1), bo.state.game(1), hg.load_room(room._state.file.path).game(1)):
        assert [(seat, answer["A"]) for seat, answer in game.answers[:2]] == [(1, 800), (0, 500)]


def test_a_plan_that_is_taken_back_is_a_draft_again():
    _, ann, _, _ = trio("archideck")
    ann.click("suggest")
    bots().go_round()
    steps = ann.scene["panel"]["taken"]
    ann.click("commit")
    ann.click("undo")
    assert steps and ann.scene["panel"]["taken"] == steps


def test_nothing_is_taken_back_during_a_pause_or_before_it_is_given():
    room, ann, bo, _ = trio()
    ann.click("answer", bid(900))
    with pytest.raises(Refusal, match="no sealed answer"):
        bo.click("undo")
    room.pause()
    with pytest.raises(Refusal, match="paused"):
        ann.click("undo")
    assert room.game(1).step == 1


def test_a_closed_room_shows_its_students_their_result_for_a_while():
    room, ann, bo = pair(settings={"round_cap": 1})
    service, (link, projector) = (
        Service(open_rooms.OpenRooms(places.folder())),
        (room.link, room.projector_link),
    )
    play([ann, bo], 100)
    room.close()
    service.look()
    assert service.picture(ann.secret, 30, 1) and ann.scene["panel"]["kind"] == "end" and ann.scene["closed"]
    for refused in (lambda: service.join(key_of(link), "Cy", ""), lambda: service.rules(key_of(projector))):
        with pytest.raises(Refusal, match="No room is open"):
            refused()
    service.rooms.lingering = dict.fromkeys(service.rooms.lingering, 0)
    service.look()
    with pytest.raises(Refusal, match="No room is open"):
        service.picture(ann.secret, 30, 1)


def test_a_replay_starts_at_the_first_move_and_charts_call_no_place_a_seat():
    room, ann, bo = pair(settings={"round_cap": 1})
    play([ann, bo], 100)
    dashboard = Dashboard(room)
    dashboard.heard({"type": "debrief", "table": 1})
    scene = dashboard.debrief.children[0]._board.scene
    assert (scene["step"], scene["time"]["last"], scene["viewer"]) == (0, room.game(1).step, None)
    wins = dashboard._pool.tabs()["Outcomes"]()["Wins"]()
    assert {place for trace in wins["data"] for place in trace["x"]} == {"goes 1st", "goes 2nd"}
