"""Forty students at ten tables, on a Jupyter server held to one core with its bots and the teacher's dashboard.

The students are long-polling clients on the other cores. A move's time runs from sending it until the last of the
other seats at its table has the new scene. Memory is the resident size of the server and all its children.
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

import psutil
from tornado.httpclient import AsyncHTTPClient

import homegames_nb as hg
from homegames_nb.catalogue import find_game
from homegames_nb.classroom.places import room_files
from homegames_nb.classroom.room import Room
from homegames_nb.engine import Game
from homegames_nb.engine.answers import plain

from .timing import print_table

TABLES, SEATS = 10, 4
OWN = "starter"  # The game that `homegames new` writes, whose code runs outside the server.


class Class:
    def __init__(self, room: Room, thinking: float) -> None:
        self.room, self.thinking, self.rng = room, thinking, Random(0)
        self.url, _, self.key = room.link.partition("#")
        self.sent: list[tuple[int, int, int, float]] = []  # Table, seat, the step that it made, and when.
        self.seen: dict[tuple[int, int], list[tuple[int, float]]] = defaultdict(list)  # Each step, and when.
        self.playing = True

    async def ask(self, route: str, secret: str = "", body: object = None) -> Any:
        sending: dict[str, Any] = {"method": "POST", "body": json.dumps(body)} if body else {}
        client = AsyncHTTPClient(max_clients=3 * TABLES * SEATS)
        return await client.fetch(self.url + route, headers={"X-Seat": secret}, request_timeout=60, **sending)

    async def watch(self, table: int, seat: int, secret: str, tasks: asyncio.TaskGroup) -> None:
        seen = asked = ""
        while True:
            if (response := await self.ask(f"scene?seen={seen}", secret)).code == 200:
                arrived, scene, seen = (
                    time.monotonic(),
                    json.loads(response.body),
                    response.headers["X-Scene"],
                )
                self.seen[table, seat].append((scene["step"], arrived))
                if scene["panel"]["kind"] in ("decide", "plan") and scene["question"] != asked:
                    tasks.create_task(self.move(table, seat, secret, asked := scene["question"]))

    async def move(self, table: int, seat: int, secret: str, question: str) -> None:
        await asyncio.sleep(self.rng.uniform(0, 2 * self.thinking))
        if not self.playing:
            return
        game = self.room.game(table)
        assert isinstance(game, Game)
        answer = next(one for one in game.decisions if one.seat == seat).sample(self.rng)
        start = time.monotonic()
        await self.ask("move", secret, {"type": "answer", "value": plain(answer), "question": question})
        made = [step for step, (mover, _) in enumerate(self.room.game(table).answers, 1) if mover == seat]
        self.sent.append((table, seat, next(step for step in made if step > game.step), start))

    async def play(self, seconds: float, server: psutil.Process) -> tuple[float, float]:
        """Gives the peak megabytes, and the share of its core that the server's family used."""
        peak = 0.0
        async with asyncio.TaskGroup() as tasks:
            watchers = []
            for number in range(TABLES * SEATS):
                joined = await self.ask("join", body={"code": self.key, "name": f"Student {number + 1}"})
                table, seat = divmod(number, SEATS)
                watchers.append(
                    tasks.create_task(self.watch(table + 1, seat, json.loads(joined.body)["secret"], tasks))
                )
            family = [server, *server.children(recursive=True)]
            used = -sum(sum(one.cpu_times()[:2]) for one in family)
            for _ in range(int(seconds)):
                await asyncio.sleep(1)
                peak = max(peak, sum(one.memory_info().rss for one in family) / 1e6)
            used += sum(sum(one.cpu_times()[:2]) for one in family)
            self.playing = False
            await asyncio.sleep(3)
            for watcher in watchers:
                watcher.cancel()
        return peak, used / seconds

    def delays(self) -> list[float]:
        def arrival(table: int, seat: int, step: int) -> float:
            return next((when for seen, when in self.seen[table, seat] if seen >= step), float("inf"))

        return [
            1000 * (max(arrival(table, other, step) for other in range(SEATS) if other != seat) - start)
            for table, seat, step, start in self.sent
        ]


def measure(browser: Any, name: str, seconds: float, thinking: float) -> list[str]:
    lab, me = import_module("tests.browser.lab"), psutil.Process()
    cores = me.cpu_affinity()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        me.cpu_affinity(cores[:1])  # The server, and so its kernel and its bots, inherit this.
        server = import_module("tests.server").Server(Path(home), prefix="/class")
        me.cpu_affinity(cores)
        try:
            if name == OWN:
                hg.start_a_game(OWN, server.folder)
                name = str(server.folder / OWN / f"{OWN}.py")
            title = find_game(name).title
            cell = f"import homegames_nb as hg\nhg.open_room({name!r}, ['human'] * {SEATS}, tables={TABLES})"
            teacher = lab.Notebook(browser, server, server.write_notebook("class.ipynb", cell), (1280, 1600))
            teacher.run_all()
            teacher.page.wait_for_selector(".hg-plot .main-svg")
            served = psutil.Process(server.process.pid)
            for one in {me, *me.children(recursive=True)} - {served, *served.children(recursive=True)}:
                with suppress(psutil.Error):
                    one.cpu_affinity(cores[1:] or cores)
            students = Class(hg.load_room(room_files(server.rooms)[0], name), thinking)
            with ThreadPoolExecutor() as apart:  # Playwright has this thread's event loop.
                peak, load = apart.submit(asyncio.run, students.play(seconds, served)).result()
            assert not (faults := teacher.faults()), faults
            teacher.context.close()
        finally:
            me.cpu_affinity(cores)
            server.stop()
    delays = students.delays()
    figures = (
        len(delays),
        statistics.median(delays),
        statistics.quantiles(delays, n=20)[-1],
        max(delays),
        peak,
    )
    return [title, *(f"{figure:,.0f}" for figure in figures), f"{load:.0%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["lowball_battle", "mansion", OWN])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--thinking", type=float, default=2, help="A student's mean time for a move")
    options = parser.parse_args()
    with import_module("tests.browser.lab").chromium() as browser:
        rows = [measure(browser, name, options.seconds, options.thinking) for name in options.games]
    print_table(["Game", "Moves", "Median, ms", "95%, ms", "Slowest, ms", "Peak MB", "Core in use"], rows)


if __name__ == "__main__":
    main()
