"""What the server does for class pages, apart from HTTP. It may wait on the disk, so `Host` gives it a thread."""

from __future__ import annotations

import gzip
import json
import subprocess
import sys
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ..controller.commands import Command
from ..controller.scene import rulebook, seat_scene
from . import admission, students
from .limits import Guesses
from .open_rooms import OpenRooms
from .overview import overview
from .state import Refusal, RoomState
from .storage import Chair

RESTART_SECONDS = 5  # Between attempts to start the bots' process.
MOST_PICTURES = 500
LOG_LINES = (30, 120, 480, 2000)  # A page gets the next of these, so that it has few pictures to ask for.
NO_ROOM = "No room is open."


class Picture(NamedTuple):
    """What a page should show. The tag is a digest of the content, so it tells a page nothing more."""

    tag: str
    zipped: bytes

    @classmethod
    def of(cls, content: dict[str, Any]) -> Picture:
        text = json.dumps(content, separators=(",", ":")).encode()
        return cls(sha256(text).hexdigest()[:24], gzip.compress(text, compresslevel=1, mtime=0))


class Service:
    def __init__(self, folder: Path) -> None:
        self.rooms, self.guesses, self._folder = OpenRooms(folder), Guesses(), folder
        self.changes = 0  # Counts the times that any room has changed, by the teacher, a bot or a student.
        self._readings: list[tuple[RoomState, int]] = []
        self._pictures: dict[object, tuple[object, Picture]] = {}  # With what each was drawn from.
        self._thinker: subprocess.Popen[bytes] | None = None
        self._next_start = 0.0

    def look(self) -> None:
        self.rooms.look()
        if (readings := [(room, room.readings) for room in self.rooms]) != self._readings:
            self._readings, self.changes = readings, self.changes + 1

    def tend_bots(self) -> None:
        """Keep their process alive for as long as a room is open."""
        if not self.rooms:
            self.stop_bots()
        elif (
            self._thinker is None or self._thinker.poll() is not None
        ) and time.monotonic() > self._next_start:
            self.stop_bots()
            self._next_start = time.monotonic() + RESTART_SECONDS
            command = [sys.executable, "-P", "-m", f"{__package__}.thinker", str(self._folder)]
            # In a session of its own, since Jupyter survives a first Ctrl+C.
            self._thinker = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)

    def stop_bots(self) -> None:
        if self._thinker is not None:
            self._thinker.kill()
            self._thinker.communicate()
            self._thinker = None

    def join(self, typed: str, name: str, address: str) -> str:
        code = admission.tidy_code(typed)
        guessable = len(code) != admission.KEY_LENGTH
        if guessable:
            self.guesses.check(address)
        for room in self.rooms:
            if invitation := admission.find_invitation(room, code):
                secret = admission.admit(room, invitation, name)
                self.look()
                return secret
        if guessable:
            self.guesses.missed(address)
        raise Refusal(
            f"No open room has that {'code' if guessable else 'link'}. Check it with your teacher.", 403
        )

    def _holder(self, secret: str) -> tuple[RoomState, Chair | None]:
        """The room that this secret admits to, and its seat there: none for a projector."""
        for room in self.rooms:
            if (chair := admission.find_chair(room, secret)) or admission.is_projector(room, secret):
                return room, chair
        if not self.rooms:
            raise Refusal(NO_ROOM, 404)
        raise Refusal("The room is closed, or your teacher has reissued this seat.", 401)

    def click(self, secret: str, command: Command) -> None:
        room, chair = self._holder(secret)
        if chair is None:
            raise Refusal("A projector only watches.", 403)
        students.click(room, secret, command)
        self.look()

    def rules(self, secret: str) -> dict[str, Any]:
        return rulebook(self._holder(secret)[0].game(1).definition)

    def is_seated(self, secret: str) -> bool:
        return self._holder(secret)[1] is not None

    def picture(self, secret: str, log_lines: int, table: int) -> Picture:
        log_lines = next(lines for lines in LOG_LINES if lines >= log_lines)
        room, chair = self._holder(secret)
        if chair is not None:
            key = room.file.path, chair.number, chair.seat, log_lines
            basis = _basis(room, chair.number), chair
            return self._kept(key, basis, lambda: students.scene_for(room, chair, log_lines))
        if table not in room.chairs:
            raise Refusal(f"The tables are numbered 1 to {len(room.chairs)}.", 400)
        return self._kept(
            (room.file.path, table),
            [_basis(room, number) for number in room.chairs],
            lambda: {"room": overview(room), "scene": seat_scene(room.game(table), "public")},
        )

    def _kept(self, key: object, basis: object, draw: Callable[[], dict[str, Any]]) -> Picture:
        if key not in self._pictures or self._pictures[key][0] != basis:
            if len(self._pictures) > MOST_PICTURES:
                self._pictures.clear()
            self._pictures[key] = basis, Picture.of(draw())
        return self._pictures[key][1]


def _basis(room: RoomState, number: int) -> object:
    """All that a table's public picture rests on."""
    sitters = [(one.name, one.bot) for one in room.chairs[number]]
    return room.header, room.is_running(number), sitters, len(room.moves.get(number, ()))
