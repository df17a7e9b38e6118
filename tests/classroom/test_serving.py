"""The class routes of a real Jupyter server, under a base URL."""

import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

import homegames_nb as hg
from homegames_nb.cli.lab import jupyter_options
from tests.classroom.pupils import Pupil, bid, eventually, fetch, key_of
from tests.server import Server

OUTSIDE = "192.0.2.9"  # Only ever a header's text: the server below is told to believe it.


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    options = ["--classroom", "--ServerApp.trust_xheaders=True"]
    running = Server(tmp_path_factory.mktemp("class"), prefix="/user/ann", options=options)
    yield running
    running.stop()


@pytest.fixture
def open_room(lab, monkeypatch):
    monkeypatch.setenv("HOMEGAMES_ROOMS", str(lab.rooms))
    opened = []

    def open_one(seats=("human", "human"), **options):
        opened.append(hg.open_room("lowball_battle", seats, **options))
        return opened[-1]

    yield open_one
    for room in opened:
        room.close()
    assert "Traceback" not in lab.output()


def is_playing_bots(process):
    try:
        return process.status() != "zombie" and "thinker" in " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return False


def bot_processes(lab):
    return list(filter(is_playing_bots, psutil.Process(lab.process.pid).children()))


@pytest.mark.slow
def test_with_no_room_open_the_routes_give_nothing(lab, open_room):
    def answers():
        routes = {"": None, "page.js": None, "page.css": None, "scene": None, "join": {}, "move": {}}
        return {fetch(f"{lab.url}/homegames/{route}", body)[:2] for route, body in routes.items()}

    assert answers() == {(404, "No room is open.")}
    room = open_room()
    assert "page.js" in fetch(f"{lab.url}/homegames")[1]
    eventually(lambda: bot_processes(lab))
    room.close()
    assert answers() == {(404, "No room is open.")}
    eventually(lambda: not bot_processes(lab))


def test_a_secret_admits_to_its_seat_and_to_nothing_of_jupyters(lab, open_room):
    room = open_room(tables=2)
    ann, bo = (Pupil(lab, room.link, name) for name in ("Ann", "Bo"))
    assert json.loads(ann.ask("scene?seat=1&table=2")[1]) == ann.look() != bo.look()
    question = ann.look()["question"]
    assert ann.ask("move", {"type": "answer", "value": bid(0), "question": question, "seat": 1})[0] == 204
    assert room.game(1).answers == [(0, bid(0))]
    for control in ("pause", "close", "reissue"):
        assert ann.ask(control, {})[0] == 404 and ann.send(None, kind=control)[0] == 400
    for path in ("api/contents", "api/kernels"):
        url = f"{lab.url}/{path}?token={ann.secret}"
        assert fetch(url, X_Seat=ann.secret, Authorization=f"token {ann.secret}")[0] == 403
    for wrong in ("", key_of(room.link), ann.secret[:-1], lab.token):
        assert fetch(ann.url + "scene", X_Seat=wrong)[0] == 401


def test_no_page_is_sent_the_seed_and_the_projector_only_what_is_public(lab, open_room):
    room = open_room(seed=7_654_321_987)
    ann, projector = Pupil(lab, room.link, "Ann"), Pupil(lab, room.link, "Bo")
    projector.secret = key_of(room.projector_link)
    for page in (ann, projector):
        assert all("7654321987" not in page.ask(route)[1].replace(",", "") for route in ("scene", "rules"))
    game = room.game(1)
    assert projector.look()["scene"]["board"] == str(game.definition.board(game.view("public")))
    assert projector.send(bid(0), "0.1") == (403, "A projector only watches.")
    assert fetch(ann.url + "join", {"code": projector.secret, "name": "Cy"})[0] == 403


def test_bad_requests_are_refused_in_words_and_change_nothing(lab, open_room):
    room = open_room(seed=1)
    ann, bo = (Pupil(lab, room.link, name) for name in ("Ann", "Bo"))
    before = ann.look()
    move = {"type": "answer", "question": before["question"]}
    for body, status, words in [
        (b"\xff{", 400, "one JSON object"),
        (b"[" * 20_000, 400, "one JSON object"),
        (b'{"value":' + b"[" * 30 + b"]" * 30 + b"}", 400, "one JSON object"),
        (b'{"value":' + b"9" * 9000 + b"}", 400, "one JSON object"),
        ([move], 400, "one JSON object"),
        ({"type": "answer"}, 400, "`question`"),
        (move | {"value": "x" * 40_000}, 413, "up to 32,000 bytes"),
        (move | {"value": bid(-50)}, 422, "not allowed"),
        (move | {"value": bid(float("nan"))}, 422, "not allowed"),
        (move | {"value": "\ud800"}, 422, "not allowed"),
        (move | {"type": "commit"}, 409, "not making a plan"),
        (move | {"value": bid(0), "question": "9.9"}, 409, "answered already"),
    ]:
        given, text, _ = ann.ask("move", body)
        assert (given, words in text) == (status, True), text
    assert ann.ask("scene?log=-1")[0] == 400 and ann.look() == before and room.game(1).step == 0

    assert ann.send(bid(100), before["question"]) == (204, "")
    assert ann.send(bid(200), before["question"]) == (409, "It is not your turn.")
    assert bo.send(bid(300))[0] == 204
    assert ann.send(bid(200), before["question"]) == (409, "That question has been answered already.")
    assert room.game(1).answers == [(0, bid(100)), (1, bid(300))]


def test_a_huge_request_is_refused_before_it_is_read(lab, open_room):
    open_room()
    address = urlsplit(lab.url)
    for header, status in ((("Content-Length", "400000000"), 413), (("Transfer-Encoding", "chunked"), 411)):
        connection = HTTPConnection(address.netloc, timeout=30)
        connection.putrequest("POST", f"{address.path}/homegames/join")
        connection.putheader(*header)
        connection.endheaders()
        assert connection.getresponse().status == status
        connection.close()


def test_a_guesser_is_held_up_and_the_class_behind_the_same_address_is_not(lab, open_room):
    room = open_room(["human"] * 4, tables=10)
    code = next(one.code for one in room._now.invitations if one.role == "class")

    def join(typed, name):
        return fetch(f"{lab.url}/homegames/join", {"code": typed, "name": name}, X_Real_Ip=OUTSIDE)

    for number in range(30):
        assert join("222222", "Typo")[0] == 403
        assert join(f"{code[:3]} {code[3:]}".lower(), f"Student {number}")[0] == 200
    assert any(join("222222", "Guesser")[0] == 429 for _ in range(200))
    statuses = {join("222222", "Guesser")[0] and join(code, "Student 0")[0] for _ in range(5)}
    assert 429 in statuses, "A right code was told from a wrong one at full speed."
    status, text, _ = join(key_of(room.link), "Late")
    assert status == 200
    assert fetch(f"{lab.url}/homegames/scene", X_Seat=json.loads(text)["secret"], X_Real_Ip=OUTSIDE)[0] == 200


def test_other_devices_reach_the_class_page_alone_even_with_the_token(lab, open_room):
    open_room()
    assert "Anyone on this network can reach port" in lab.output()
    assert fetch(f"{lab.url}/homegames/", X_Real_Ip=OUTSIDE)[0] == 200
    for path in ("api/contents", "lab", "login", "api", "homegames/../api/kernels"):
        status, text, _ = fetch(f"{lab.url}/{path}?token={lab.token}", X_Real_Ip=OUTSIDE)
        assert (status, "only the class page" in text) == (403, True)
    assert fetch(f"{lab.url}/api/contents?token={lab.token}")[0] == 200


def test_only_the_classroom_flag_listens_beyond_loopback():
    def addresses(given, classroom):
        return [one for one in jupyter_options(Path(), given, classroom=classroom) if one.startswith("--ip")]

    assert addresses([], False) == []
    assert addresses([], True) == ["--ip=0.0.0.0"]
    assert addresses(["--ip=127.0.0.1"], True) == ["--ip=127.0.0.1"]


@pytest.mark.slow
def test_people_play_on_while_the_bots_are_stuck_and_dead_bots_come_back(lab, open_room):
    room = open_room(["human", "human", "sensible"])
    ann = Pupil(lab, room.link, "Ann")  # Now the server knows of this room, and so keeps its bots.
    (bots,) = eventually(lambda: bot_processes(lab))
    bots.suspend()
    bo = Pupil(lab, room.link, "Bo")
    bo.look()
    assert ann.send(bid(100))[0] == 204
    assert sorted(bo.look(for_a_change=True)["waiting"]) == [1, 2]
    bots.kill()
    assert bo.look(for_a_change=True)["waiting"] == [1]


@pytest.mark.slow
def test_no_acknowledged_move_is_lost_when_the_server_is_killed_in_mid_auction(lab, open_room):
    room = open_room(["human"] * 3, seed=3)
    ann, bo, cy = (Pupil(lab, room.link, name) for name in ("Ann", "Bo", "Cy"))
    (bots,) = eventually(lambda: bot_processes(lab))
    asked = cy.look()["question"]
    assert ann.send(bid(300))[0] == 204 and bo.send(bid(150))[0] == 204
    lab.process.kill()
    lab.process.wait()
    eventually(lambda: not is_playing_bots(bots))
    lab.start()
    assert cy.look()["panel"]["sealed"].endswith("Still thinking: Cy.")
    assert ann.send(bid(0)) == (409, "It is not your turn.")
    assert cy.send(bid(450), asked)[0] == 204
    assert room.game(1).view(None).office["A"].bids == {0: 300, 1: 150, 2: 450}


def test_jupyter_answers_while_a_move_waits_for_the_rooms_file(lab, open_room):
    room = open_room()
    ann, _ = (Pupil(lab, room.link, name) for name in ("Ann", "Bo"))
    question = ann.look()["question"]
    with ThreadPoolExecutor() as threads, closing(sqlite3.connect(room._state.file.path)) as db:
        db.execute("BEGIN EXCLUSIVE")
        move = threads.submit(ann.send, bid(100), question)
        for _ in range(30):
            lab.get("/api/status")
        assert not move.done()
        db.rollback()
        assert move.result()[0] == 204


def test_a_connected_student_counts_as_activity_in_a_paused_room(lab, open_room):
    room = open_room()
    ann = Pupil(lab, room.link, "Ann")
    room.pause()
    before = json.loads(lab.get("/api/status"))["last_activity"]
    assert json.loads(lab.get("/api/status"))["last_activity"] == before
    ann.look()
    assert json.loads(lab.get("/api/status"))["last_activity"] > before


def test_polls_past_a_seats_few_are_refused_and_its_moves_go_on(lab, open_room):
    room = open_room()
    ann, bo = (Pupil(lab, room.link, name) for name in ("Ann", "Bo"))
    ann.look()
    with ThreadPoolExecutor(12) as threads:
        polls = [threads.submit(ann.ask, f"scene?seen={ann.seen}&log={lines}") for lines in range(18, 30)]
        eventually(lambda: sum(poll.done() for poll in polls) == 8)
        assert bo.send(bid(100))[0] == 204
    assert sorted(poll.result()[0] for poll in polls) == [200] * 4 + [429] * 8


def test_the_server_and_the_bots_load_none_of_the_heavy_libraries():
    code = (
        "import sys, homegames_nb.classroom.extension as e; print('pydantic' in sys.modules and 'early' or '');"
        "import homegames_nb.classroom.service, homegames_nb.classroom.thinker;"
        "print(*{'pandas', 'sympy', 'numpy', 'plotly', 'ipywidgets', 'networkx'} & set(sys.modules))"
    )
    assert (
        subprocess.run(
            [sys.executable, "-c", code], capture_output=True, text=True, check=True
        ).stdout.split()
        == []
    )
