"""What the server does for class pages, apart from HTTP. It may wait on the disk, so `Host` gives it a thread."""

from __future__ import annotations

import gzip
import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from concurrent.futures import Future
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ..controller.commands import Command
from ..controller.scene import rulebook, seat_scene
from . import admission, students
from .helpers import Helper, OwnGame
from .limits import Guesses
from .open_rooms import OpenRooms
from .overview import overview
from .state import Refusal, RoomState
from .storage import Chair

MOST_PICTURES = 500
LOG_LINES = (30, 120, 480, 2000)  # A page gets the next of these, so that it has few pictures to ask for.
NO_ROOM = "No room is open."


class Picture(NamedTuple):
    """What a page should show. The tag is a digest of the content, so it tells a page nothing more."""

    tag: str
    packed: str  # Its JSON, zipped and then in base64, so that one process can hand it to another.

    @property
    def zipped(self) -> bytes:
        return b64decode(self.packed)

    @classmethod
    def of(cls, content: dict[str, Any]) -> Picture:
        text = json.dumps(content, separators=(",", ":")).encode()
        return cls(
            sha256(text).hexdigest()[:24], b64encode(gzip.compress(text, compresslevel=1, mtime=0)).decode()
        )


Drawn = Picture | Future[Any]


class Service:
    """Whatever needs a user's own game is left to that room's process, and its answer is then a `Future`."""

    def __init__(self, rooms: OpenRooms) -> None:
        self.rooms, self.guesses = rooms, Guesses()
        self.changes = 0  # Counts the times that any room has changed, by the teacher, a bot or a student.
        self._readings: list[tuple[RoomState, int]] = []
        self._pictures: dict[object, tuple[object, Drawn]] = {}  # With what each was drawn from.
        self._bots = Helper("thinker", rooms.place)
        self._own_games: dict[Path, OwnGame] = {}

    def look(self) -> None:
        self.rooms.look()
        if (readings := [(room, room.readings) for room in self.rooms]) != self._readings:
            self._readings, self.changes = readings, self.changes + 1

    def tend_bots(self) -> None:
        """Keep the processes alive for as long as their rooms are open."""
        for path in self._own_games.keys() - {room.file.path for room in self.rooms.served}:
            self._own_games.pop(path).close()
        helpers = {own.bots if (own := self._elsewhere(room)) else self._bots for room in self.rooms}
        for helper in helpers:
            helper.keep_alive()
        for helper in {self._bots, *(own.bots for own in self._own_games.values())} - helpers:
            helper.stop()

    def _elsewhere(self, room: RoomState) -> OwnGame | None:
        if room.game_file and not self.rooms.is_one and room.file.path not in self._own_games:
            self._own_games[room.file.path] = OwnGame(room)
        return self._own_games.get(room.file.path)

    def join(self, typed: str, name: str, address: str) -> dict[str, Any] | Future[dict[str, Any]]:
        """The seat's secret, and the keys of the links that should lead back to it."""
        if not self.rooms:
            raise Refusal(NO_ROOM, 404)
        code = admission.tidy_code(typed)
        guessable = len(code) != admission.KEY_LENGTH
        if guessable:
            self.guesses.check(address)
        for room in self.rooms:
            if invitation := admission.find_invitation(room, code):
                if own := self._elsewhere(room):
                    return own.ask(0, "join", invitation.key, name, "")
                secret = admission.admit(room, invitation, name)
                self.look()
                keys = {invitation.key, *(one.key for one in room.invitations if one.role == "class")}
                return {"secret": secret, "keys": sorted(keys)}
        if guessable:
            self.guesses.missed(address)
        raise Refusal(
            f"No open room has that {'code' if guessable else 'link'}. Check it with your teacher.", 403
        )

    def _holder(self, secret: str) -> tuple[RoomState, Chair | None]:
        """The room that this secret admits to, and its seat there: none for a projector."""
        for room in self.rooms.served:
            watches = not room.header.closed and admission.is_projector(room, secret)
            if (chair := admission.find_chair(room, secret)) or watches:
                return room, chair
        if not self.rooms:
            raise Refusal(NO_ROOM, 404)
        raise Refusal("The room is closed, or your teacher has reissued this seat.", 401)

    def _seat(self, secret: str) -> tuple[RoomState, Chair]:
        room, chair = self._holder(secret)
        if chair is None:
            raise Refusal("A projector only watches.", 403)
        return room, chair

    def click(self, secret: str, command: Command) -> Future[None] | None:
        room, chair = self._seat(secret)
        if own := self._elsewhere(room):
            return own.ask(chair.number, "click", secret, command)
        students.click(room, secret, command)
        self.look()
        return None

    def opine(self, secret: str, fun: object, hardest: str, change: str) -> None:
        students.opine(*self._seat(secret), fun, hardest, change)
        self.look()

    def rules(self, secret: str) -> dict[str, Any] | Future[dict[str, Any]]:
        room, _ = self._holder(secret)
        own = self._elsewhere(room)
        return own.ask(0, "rules", secret) if own else rulebook(room.game(1).definition)

    def is_seated(self, secret: str) -> bool:
        return self._holder(secret)[1] is not None

    def picture(self, secret: str, log_lines: int, table: int) -> Drawn:
        log_lines = next(lines for lines in LOG_LINES if lines >= log_lines)
        room, chair = self._holder(secret)
        if chair is None and table not in room.chairs:
            raise Refusal(f"The tables are numbered 1 to {len(room.chairs)}.", 400)
        number, own = chair.number if chair else table, self._elsewhere(room)

        def draw() -> Drawn:
            if own:
                return own.ask(number, "picture", secret, log_lines, table)
            if chair:
                return Picture.of(students.scene_for(room, chair, log_lines))
            return Picture.of({"room": overview(room), "scene": seat_scene(room.game(table), "public")})

        if chair:
            return self._kept(
                (room.file.path, number, chair.seat, log_lines), (_basis(room, number), chair), draw
            )
        return self._kept((room.file.path, table), [_basis(room, each) for each in room.chairs], draw)

    def _kept(self, key: object, basis: object, draw: Callable[[], Drawn]) -> Drawn:
        """Every waiting page asks again at any change, though only one table's pictures will differ."""
        earlier, picture = self._pictures.get(key, (None, None))
        if picture is None or earlier != basis or not _is_finished(picture):
            if len(self._pictures) > MOST_PICTURES:
                self._pictures.clear()
            self._pictures[key] = basis, draw()
        return self._pictures[key][1]


def _is_finished(picture: Drawn) -> bool:
    return isinstance(picture, Picture) or (
        picture.done() and not (picture.cancelled() or picture.exception())
    )


def _basis(room: RoomState, number: int) -> object:
    """All that a table's public picture rests on."""
    sitters = [(one.name, one.bot) for one in room.chairs[number]]
    latest = room.moves.get(number, [])[-len(sitters) :]
    return room.header, room.is_running(number), room.faults[number], sitters, latest
