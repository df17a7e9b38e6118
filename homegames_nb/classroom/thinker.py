"""The bots of every open room, in a process of their own, so that their thinking never holds up the server.

It is run with the folder of rooms; or with the file of one room, whose game is a user's own.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from ..bots import best_bot, find_bot
from ..controller.sparing import settled
from ..engine import Decision, HomegamesError
from ..engine.explaining import explained
from ..engine.playing import BotError, ask_bot, carry_on, random_bot
from .open_rooms import OpenRooms
from .state import RoomState
from .stopping import stopping
from .storage import Chair

IDLE_SECONDS = 0.05
PACE_SECONDS = 0.3  # Between bots' open moves at a table with people, so that they can follow.
RETRY_SECONDS = 5
PATIENCE_SECONDS = 8  # Of work, for a move of a user's own bot.


class Thinker:
    def __init__(self, folder: Path, pace: float = PACE_SECONDS) -> None:
        self.rooms, self._pace = OpenRooms(folder), pace
        self._resting: dict[tuple[Path, int], float] = {}  # Until when each table waits.
        self._idle_at: dict[tuple[Path, int], int] = {}  # The room's reading at which each needed no bot.

    def go_round(self) -> bool:
        """Make one move at each table that is waiting for a bot. Says whether there was any."""
        self.rooms.look()
        moved = False
        for room in (one for one in self.rooms if self.rooms.is_one or not one.game_file):
            for number in room.chairs:
                if time.monotonic() >= self._resting.get((room.file.path, number), 0):
                    moved |= self._attend(room, number)
        return moved

    def _attend(self, room: RoomState, number: int) -> bool:
        try:
            room.refresh()
            table, reading = (room.file.path, number), room.readings
            if room.is_stopped(number) or self._idle_at.get(table) == reading:
                return False
            with stopping(room, number, PATIENCE_SECONDS) if room.definition else nullcontext():
                if self._move(room, number):
                    return True
            self._idle_at[table] = reading
        except Exception as error:  # One table's trouble must not stop the bots at the others.
            self._rest(room, number, RETRY_SECONDS)
            with suppress(HomegamesError), room.changing():
                if not room.is_stopped(number):
                    room.write_fault(number, explained(error))
        return False

    def _move(self, room: RoomState, number: int) -> bool:
        for chair in room.chairs[number]:
            if not (decision := room.decision(chair)):
                continue
            if not room.bot_in(chair) and (answer := settled(room.game(number), decision, alone=False)):
                self._play(room, chair, answer[0], room.game(number).asked_at, by_bot=False)
                return True
            if chair.suggesting or room.bot_in(chair):
                watched = not (room.game(number).sealed or all(map(room.bot_in, room.chairs[number])))
                self._think(room, chair, decision)
                self._rest(room, number, self._pace if watched else 0)
                return True
        return False

    def _rest(self, room: RoomState, number: int, seconds: float) -> None:
        self._resting[room.file.path, number] = time.monotonic() + seconds

    def _think(self, room: RoomState, chair: Chair, decision: Decision[Any]) -> None:
        game, name = room.game(chair.number), room.bot_in(chair)
        asked_at = game.asked_at
        bot = find_bot(game.definition, name or best_bot(game.definition))
        try:
            answer = carry_on(game, bot, decision, [] if name else room.draft(chair))
        except BotError as error:
            print(f"homegames: {error} A random move is made instead.", file=sys.stderr)
            answer = ask_bot(game, random_bot, decision)
        self._play(room, chair, answer, asked_at, by_bot=bool(name))

    def _play(self, room: RoomState, chair: Chair, answer: Any, asked_at: int, *, by_bot: bool) -> None:
        """The file was not held while it thought, so the answer is dropped if the seat or its question has changed."""
        with room.changing():
            game = room.game(chair.number)
            if (
                room.chairs[chair.number][chair.seat] != chair
                or game.asked_at != asked_at
                or not room.decision(chair)
            ):
                return
            if chair.suggesting and not by_bot:
                room.write_draft(chair, answer)
            else:
                tried = game.fork()
                tried.apply(answer, chair.seat)
                room.write_move(chair, tried, by_bot=by_bot)


def main() -> None:
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if hasattr(os, "nice"):
        os.nice(5)
    listening = threading.Thread(target=os.read, args=(sys.stdin.fileno(), 1), daemon=True)
    listening.start()
    thinker = Thinker(Path(sys.argv[1]))
    while listening.is_alive():
        if not thinker.go_round():
            time.sleep(IDLE_SECONDS)


if __name__ == "__main__":
    main()
