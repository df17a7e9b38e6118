"""A room, its students and its bots, with no server."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

import homegames_nb as hg
from homegames_nb.classroom import admission, places, students, thinker
from homegames_nb.classroom.dashboard import Dashboard
from homegames_nb.classroom.limits import Guesses
from homegames_nb.classroom.overview import overview
from homegames_nb.classroom.pooling import class_play
from homegames_nb.classroom.state import Refusal, RoomState
from homegames_nb.controller.commands import Command, Verb
from homegames_nb.engine.answers import plain
from tests.classroom.pupils import bid, key_of

SAMPLE = Path(__file__).parents[1] / "samples" / "room format 1.room"


class Student:
    """With a view of the file of their own, as the server has."""

    def __init__(self, room, name, link=None):
        self.state = RoomState(room._state.file.path)
        invitation = admission.find_invitation(self.state, key_of(link or room.link))
        self.secret = admission.admit(self.state, invitation, name)

    @property
    def chair(self):
        self.state.refresh()
        return admission.find_chair(self.state, self.secret)

    @property
    def scene(self):
        return students.scene_for(self.state, self.chair, 30)

    def click(self, kind, value=None, question=None):
        question = question or self.scene["question"]
        students.click(self.state, self.secret, Command(Verb(kind), value, question))

    def move(self, rng):
        if (decision := self.state.decision(self.chair)) and self.scene["panel"]["kind"] != "wait":
            self.click("answer", json.loads(json.dumps(plain(decision.sample(rng)))))
        return decision is not None


def bots():
    return thinker.Thinker(places.folder(), pace=0)


def play(people, moves, seed=0):
    rng, others = Random(seed), bots()
    for _ in range(moves):
        if not any([others.go_round(), *[one.move(rng) for one in people]]):
            break


def pair(**options):
    room = hg.open_room("lowball_battle", ["human"] * 2, **{"seed": 1, **options})
    return room, Student(room, "Ann"), Student(room, "Bo")


@pytest.mark.parametrize("name", hg.catalogue())
@pytest.mark.slow
def test_every_game_is_played_in_a_room_and_charted(name, tmp_path, monkeypatch):
    monkeypatch.setattr("homegames_nb.classroom.pooling.BOT_GAMES", 2)
    room = hg.open_room(name, seed=2)
    ann = Student(room, "Ann")
    room.start()
    play([ann], 12)
    game = room.game(1)
    assert [seat for seat, _ in game.answers if seat == 0] and [seat for seat, _ in game.answers if seat]
    assert (
        ann.scene["board"] == str(game.definition.board(game.view(0))) or ann.scene["panel"]["kind"] == "plan"
    )
    hg.save(game, tmp_path / "table.json")
    assert hg.load(tmp_path / "table.json").view(None) == game.view(None)
    dashboard = Dashboard(room)
    dashboard.heard({"type": "news"})
    for tab in dashboard.plots.tab.options:
        dashboard.plots.tab.value = tab
        json.dumps(dashboard.plots.plot.figure, allow_nan=False)
    assert dashboard.banner.text == ""


def test_edited_tables_and_settings_reach_every_table(tmp_path):
    folder = tmp_path / "my tables"
    hg.export_tables("lowball_battle", folder)
    cards, first = (
        folder / "properties.csv",
        hg.new_game("lowball_battle").configuration.tables.rows["properties"][0],
    )
    cards.write_bytes(cards.read_bytes().replace(first["name"].encode(), "Château".encode()))
    room = hg.open_room("lowball_battle", tables=2, settings={"round_cap": 3}, data=folder)
    games = [room.game(table) for table in room.tables]
    assert [game.settings["round_cap"] for game in games] == [3, 3]
    assert all(game.configuration.tables.rows["properties"][0]["name"] == "Château" for game in games)
    assert games[0].seed != games[1].seed


def test_running_the_cell_again_finds_the_open_room():
    room = hg.open_room("mansion", tables=2)
    assert hg.open_room("mansion", tables=2).link == room.link
    assert hg.open_room("mansion", tables=3).link != room.link
    link = room.link
    room.close()
    assert hg.open_room("mansion", tables=2).link != link


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"tables": 0}, "from 1 to 50 tables"),
        ({"seats": "human"}, "Give a list"),
        ({"seats": ["sensible"] * 3}, "at least one"),
        ({"seats": ["human"] * 9}, "for 2 to 4 players"),
        ({"seats": ["human", lambda view, decision: 0]}, "by name"),
        ({"bot": "sensibel"}, "Did you mean 'sensible'"),
        ({"game": hg.catalogue()["lowball_battle"].variant("mine")}, "Put it in a file"),
        ({"game": hg.new_game("lowball_battle"), "seed": 1}, "already has its seed"),
    ],
)
def test_a_room_that_cannot_be_says_why(arguments, cause):
    with pytest.raises(hg.HomegamesError, match=cause):
        hg.open_room(**{"game": "lowball_battle", **arguments})
    assert places.room_files(places.folder()) == []


def test_tables_fill_in_order_and_a_latecomer_never_sits_at_one_that_has_begun():
    room = hg.open_room("lowball_battle", ["human", "random", "human"], tables=3)
    ann = Student(room, "Ann")
    assert "Waiting for 1 more player," in ann.scene["panel"]["text"] and not bots().go_round()
    others = [Student(room, name) for name in ("Bo", "Cy")]
    assert ann.scene["panel"]["kind"] == "decide"
    room.start()
    late = Student(room, "Di")
    room.start()
    assert [one.chair[:2] for one in (ann, *others, late)] == [(1, 0), (1, 2), (2, 0), (3, 0)]
    assert [seat["bot"] for seat in late.scene["seats"]] == ["", "random", "sensible"]
    with pytest.raises(Refusal, match="full, or has begun"):
        Student(room, "Ed")
    assert Student(room, "Ed", room.reissue(3, 2)).scene["panel"]["kind"] == "decide"


@pytest.mark.parametrize(
    ("name", "cause"), [(" aNN ", "already"), ("\0\ud800 ", "1 to 40"), ("x" * 41, "1 to 40")]
)
def test_a_name_is_refused_with_its_cause(name, cause):
    room = hg.open_room("lowball_battle")
    Student(room, "Ann")
    with pytest.raises(Refusal, match=cause):
        Student(room, name)
    assert overview(room._now)["students"] == 1


def test_a_reissued_seat_shuts_out_its_holder_and_its_link_works_once():
    room, ann, _ = pair()
    question, stale, link = ann.scene["question"], room.reissue(1, 0), room.reissue(1, 0)
    with pytest.raises(Refusal, match="no longer yours"):
        ann.click("answer", bid(0), question)
    assert admission.find_invitation(room._now, key_of(stale)) is None
    invitation = admission.find_invitation(room._now, key_of(link))
    assert Student(room, "Ann", link).chair[:2] == (1, 0)
    with pytest.raises(Refusal, match="has been used"):
        admission.admit(ann.state, invitation, "Cy")


def test_the_teacher_renames_a_student_on_every_page():
    room, _, bo = pair()
    dashboard = Dashboard(room)
    dashboard.heard({"type": "rename", "table": 1, "seat": 0, "name": "bo"})
    assert "called bo already" in dashboard.banner.text
    dashboard.heard({"type": "rename", "table": 1, "seat": 0, "name": "Anna"})
    assert bo.scene["seats"][0]["name"] == room.game(1).names[0] == "Anna"


def test_a_pause_stops_people_and_bots():
    room, ann, _ = pair()
    room.hand_to_bot(1, 1)
    room.pause()
    with pytest.raises(Refusal, match="paused"):
        ann.click("answer", bid(0))
    assert not bots().go_round() and room.game(1).step == 0
    room.resume()
    assert bots().go_round() and room.game(1).step == 1


def test_a_bots_moves_in_a_students_seat_are_not_pooled_as_the_classs():
    room, ann, bo = pair(settings={"round_cap": 2})
    ann.click("answer", bid(100))
    bo.click("answer", bid(200))
    room.hand_to_bot(1, 1)
    with pytest.raises(Refusal, match="A bot is playing"):
        bo.click("answer", None)
    play([ann], 200)
    game = room.game(1)
    reach = {seats[0]: counted.step for counted, seats, _ in class_play(room._now)}
    assert game.result and reach[0] == game.step and 2 <= reach[1] < 5
    figure = Dashboard(room)._pool.beside(game.definition.theory["bids"])
    bos_later_bids = [dict(one.bids).get(1) for one in game.view(None).reports if one.round == 2]
    anns = [dict(one.bids)[0] for one in game.view(None).reports if 0 in dict(one.bids)]
    assert any(bos_later_bids) and sorted(figure["data"][2]["y"]) == sorted([*anns, 200])


def test_a_bots_answer_is_dropped_if_the_seat_went_back_while_it_thought(monkeypatch):
    room, _, bo = pair()
    room.hand_to_bot(1, 1)
    monkeypatch.setattr(thinker, "carry_on", lambda *asked: room.hand_back(1, 1) or bid(0))
    bots().go_round()
    assert room.game(1).step == 0 and bo.scene["panel"]["kind"] == "decide"


def test_a_plan_is_drafted_in_private_and_outlasts_the_server():
    room = hg.open_room("archideck", ["human"] * 2, seed=1)
    ann, bo = Student(room, "Ann"), Student(room, "Bo")
    for rng in map(Random, range(20)):
        if ann.scene["panel"]["kind"] != "plan":
            ann.move(rng), bo.move(rng)
    before, asked = bo.scene, ann.scene
    step = asked["panel"]["form"]["options"][0]["answer"]
    ann.click("plan", step)
    with pytest.raises(Refusal, match="answered already"):
        ann.click("plan", step, asked["question"])
    ann.state = RoomState(ann.state.file.path)
    assert len(ann.scene["panel"]["taken"]) == 1
    ann.click("back")
    assert ann.scene["panel"]["taken"] == []
    ann.click("suggest")
    assert ann.scene["panel"]["text"] == "A bot is drafting your plan."
    bots().go_round()
    assert ann.scene["panel"]["form"] is None and bo.scene == before
    ann.click("commit")
    assert bo.scene["waiting"] == [1] and bo.scene["question"] == before["question"]


def test_a_finished_game_still_shows_only_the_seats_own_view():
    room, ann, bo = pair(settings={"round_cap": 1})
    play([ann, bo], 100)
    game = room.game(1)
    assert ann.scene["panel"]["kind"] == "end"
    assert (
        ann.scene["board"]
        == str(game.definition.board(game.view(0)))
        != str(game.definition.board(game.view(None)))
    )


def test_a_move_that_cannot_be_stored_is_not_played():
    room, ann, _ = pair()
    before = ann.scene
    ann.state.file.run("PRAGMA query_only = 1")
    with pytest.raises(hg.HomegamesError, match="Cannot use the room"):
        ann.click("answer", bid(100))
    assert ann.scene == before
    ann.state.file.run("PRAGMA query_only = 0")
    ann.click("answer", bid(100))
    assert room.game(1).answers == [(0, bid(100))]


def test_the_download_holds_every_table_and_admits_nobody(tmp_path):
    room, ann, bo = pair(tables=2, seed=None)
    play([ann, bo], 4)
    room.save(path := tmp_path / "salle d'été.room")
    for secret in (key_of(room.link), key_of(room.projector_link), ann.chair.secret):
        assert secret.encode() not in path.read_bytes()
    copy = hg.load_room(path)
    assert [copy.game(n).answers for n in copy.tables] == [room.game(n).answers for n in room.tables]
    assert copy.game(1).names == ("Ann", "Bo") and copy.game(1).step > 3
    with pytest.raises(hg.HomegamesError, match="closed"):
        copy.start()
    assert ann.move(Random(0)) or bo.move(Random(0))


def test_a_room_of_format_1_opens_whole():
    room = hg.load_room(SAMPLE)
    over, unfinished = room.game(1), room.game(2)
    assert over.result and over.names == ("Ann", "Bo") and not over.divergence
    assert unfinished.step and not unfinished.result and unfinished.sitting.seats[1].player == "sensible"
    assert [seats for _, seats, _ in class_play(room._now)] == [[0, 1], [0]]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 3", "newer homegames"),
        ("PRAGMA application_id = 0", "not a class room"),
        ("CREATE TRIGGER t AFTER INSERT ON moves BEGIN SELECT 1; END", "not a room's"),
        ("UPDATE seats SET seat = 'x' WHERE seat = 1", "damaged in its seats"),
        ("DELETE FROM games WHERE number = 1", "do not fit"),
        ("DELETE FROM seats WHERE seat = 1", "do not fit"),
        ("UPDATE games SET saved = NULL", "not a saved game"),
    ],
)
def test_a_damaged_room_says_so(change, cause, tmp_path):
    (path := tmp_path / "class.room").write_bytes(SAMPLE.read_bytes())
    with closing(sqlite3.connect(path)) as db:
        db.executescript(change)
    with pytest.raises(hg.HomegamesError, match=cause):
        hg.load_room(path).game(1)


def test_guessing_is_limited_by_address_and_in_all_and_the_limit_wears_off():
    now = [0.0]
    guesses = Guesses(lambda: now[0])

    def tries(address, count):
        for number in range(count):
            try:
                guesses.check(address)
            except Refusal:
                return number
            guesses.missed(address)
        return count

    assert tries("school", 500) == 100
    now[0] += 10
    assert tries("school", 500) == 5
    assert 500 <= sum(tries(f"address {number}", 50) for number in range(40)) <= 520


@pytest.mark.parametrize(
    ("site", "seen_at", "first"),
    [
        (
            places.Site("http", "0.0.0.0", 8888, "/user/a/", False),
            "https://hub.example",
            "https://hub.example/user/a/",
        ),
        (places.Site("http", "0.0.0.0", 8888, "/", True), "http://laptop:8888", "http://192.0.2.7:8888/"),
        (
            places.Site("http", "localhost", 8888, "/", False),
            "http://127.0.0.1:9999",
            "http://127.0.0.1:9999/",
        ),
    ],
)
def test_the_link_uses_the_address_that_students_can_reach(site, seen_at, first, monkeypatch):
    monkeypatch.setattr(places, "network_hosts", lambda: ["192.0.2.7"])
    assert site.addresses(seen_at)[0] == first + "homegames/"


@pytest.mark.parametrize(("number", "position"), [(4, "last_seat"), (5, "next_bid")])
def test_a_lesson_shows_its_room_and_charts_the_class(number, position):
    lesson = hg.lesson(number)
    (box := lesson.with_a_class(position)).start.click()
    room = box.room
    assert hg.lesson(number).with_a_class(position).room.link == room.link
    assert "hg-dashboard" not in repr(lesson.play(position)), "A student's page has the teacher's controls."
    people = [Student(room, name) for name in "ABCD"]
    room.start()
    play(people, 30)
    marks = hg.lesson(number).with_a_class(position).charts[0].plot.figure["data"][2]
    assert marks["name"] == "The class" and None not in marks["y"]
    room.close()
    assert hg.lesson(number).play(position).table.game.decision
