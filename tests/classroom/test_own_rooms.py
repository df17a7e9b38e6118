"""Rooms for a user's own game, on a real Jupyter server; and the questions with which any room ends."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

import homegames_nb as hg
from homegames_nb.classroom import students
from homegames_nb.classroom.dashboard import Dashboard
from homegames_nb.classroom.state import RoomState
from tests.classroom.pupils import Pupil, bid, eventually
from tests.server import Server

SAMPLES = Path(__file__).parents[1] / "samples"
FRAGILE = """
import os
from dataclasses import dataclass
from pathlib import Path
from homegames_nb.engine import Choose, Definition, State

with Path(__file__).with_name("ran in").open("a") as marks:
    print(os.getpid(), file=marks)

@dataclass
class Fragile(State):
    wish: str = ""

async def play(game):
    game.begin_round()
    print("Rules may print.")
    game.wish = await Choose(0, "wish", ["go on", "raise", "loop", "quit", "stall the bot", "end"])
    while game.wish == "loop":
        pass
    if game.wish == "quit":
        os._exit(1)
    if game.wish == "raise":
        raise ValueError("a secret")
    await Choose(1, "nod", ["yes", "no"])
    return None if game.wish == "end" else play

def nodder(view, decision):
    while view.wish == "stall the bot":
        pass
    return decision.options[0]

def sensible(view, decision):
    return decision.options[-1]

GAME = Definition(
    name="fragile", players=2, state=Fragile, set_up=lambda table: Fragile(), stages=[play], scores=lambda game: [1, 0]
)
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("own"))
    yield running
    running.stop()


@pytest.fixture
def open_room(lab, monkeypatch):
    monkeypatch.setenv("HOMEGAMES_ROOMS", str(lab.rooms))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(lab.data))
    with ExitStack() as rooms:

        def open_one(*arguments, **options):
            rooms.callback((room := hg.open_room(*arguments, **options)).close)
            return room

        yield open_one


@pytest.fixture
def fragile(tmp_path):
    (tmp_path / "fragile.py").write_text(FRAGILE, encoding="utf-8")
    return tmp_path / "fragile.py"


def plays_a_round(pupil):
    status, text, _ = pupil.ask("scene")
    return status == 200 and json.loads(text)["panel"]["kind"] == "decide" and pupil.send("go on")[0] == 204


@pytest.mark.slow
def test_a_game_that_raises_or_loops_stops_its_own_table_and_nothing_else(lab, open_room, fragile):
    room = open_room(fragile, ["human", "nodder"], tables=5)
    shipped = open_room("lowball_battle", ["human", "sensible"])
    *unlucky, lucky = (Pupil(lab, room.link, f"Pupil {number}") for number in range(5))
    for pupil, wish in zip(unlucky, ("raise", "loop", "stall the bot", "quit"), strict=True):
        pupil.send(wish)
        eventually(lambda pupil=pupil: "has stopped" in pupil.ask("scene")[1])
        assert "secret" not in pupil.ask("scene")[1]
        eventually(lambda: plays_a_round(lucky))
    assert Pupil(lab, shipped.link, "Ann").send(bid(900))[0] == 204
    faults = Dashboard(room).board.room["faults"]
    assert list(faults) == ["1", "2", "3", "4"] and "ValueError: a secret" in faults["1"]
    assert "still running" in faults["2"] and "in play, line" in faults["2"] and "in nodder" in faults["3"]
    assert str(lab.process.pid) not in fragile.with_name("ran in").read_text(encoding="utf-8").split()
    room.resume()
    eventually(lambda: plays_a_round(unlucky[0]))


@pytest.mark.slow
def test_a_rooms_games_are_playtests_and_end_with_questions(lab, open_room, fragile):
    room = open_room(fragile, tables=2)
    ann, bo, cy = (Pupil(lab, room.link, name) for name in ("Ann", "Bo", "Cy"))
    room.start()
    assert [ann.send("end")[0], bo.send("yes")[0], cy.send("end")[0]] == [204] * 3
    eventually(lambda: room.game(2).result)
    assert ann.ask("opinion", {"fun": 4, "hardest": "<b>Nodding</b>", "change": ""})[0] == 204
    assert bo.ask("opinion", {"fun": 9, "hardest": "", "change": ""})[0] == 400
    assert room.opinions == [{"fun": 4, "hardest": "<b>Nodding</b>", "change": ""}]
    table = hg.Study(fragile, games=4).playtests(room).table.set_index("measure")
    assert (table.games["seat 1 wins"], table.value["seat 1 wins"]) == (1, 1)  # A bot sat at the other table.
    assert all(charts() for charts in Dashboard(room)._pool.tabs().values())


def test_a_rooms_file_names_no_code_and_opening_it_runs_none(fragile, tmp_path):
    room = hg.open_room(fragile)
    room.save(copy := tmp_path / "copy.room")
    fragile.write_text("raise SystemExit", encoding="utf-8")
    assert b"fragile.py" not in room._state.file.path.read_bytes() and RoomState(copy).game_file is None
    assert "give its definition" in hg.load_room(room._state.file.path).game(1).reason
    fragile.write_text(FRAGILE, encoding="utf-8")
    assert hg.load_room(copy, game=fragile).game(1).decision.topic == "wish"


def test_a_changed_file_gets_a_room_of_its_own(fragile):
    link = hg.open_room(fragile).link
    assert hg.open_room(fragile).link == link
    fragile.write_text(FRAGILE + "# Changed.", encoding="utf-8")
    assert hg.open_room(fragile).link != link


def test_the_form_opens_a_variant_with_its_bots_and_says_whose_rights_they_have(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import homegames_nb as hg\n"
        'GAME = hg.catalogue()["europoly"].variant("mean", dividend=lambda euro, seat: 0)\n'
        "def first(view, decision):\n    return decision.sample(view.random)",
        encoding="utf-8",
    )
    lobby = hg.rooms()
    lobby.file.value = str(tmp_path / "mine.py")
    assert "your rights" in lobby._rights.value
    lobby.bot.value = "first"
    lobby.form.start.click()
    assert lobby.dashboard.board.room["title"] == "Europoly (mean)"


def test_an_open_room_of_the_first_format_takes_opinions(tmp_path):
    state = RoomState(Path(shutil.copy(SAMPLES / "room format 1.room", tmp_path)))
    state.file.run("UPDATE room SET closed = 0")
    students.opine(RoomState(state.file.path), state.chairs[1][0], 3, "Bids", "More\nrounds")
    room = hg.load_room(state.file.path)
    assert room.opinions == [{"fun": 3, "hardest": "Bids", "change": "More rounds"}] and room.game(1).result


def test_the_stored_sample_of_the_second_format_opens_whole():
    room = hg.load_room(SAMPLES / "room format 2.room")
    assert room.opinions[0]["hardest"] == "Bids" and room.game(1).result
