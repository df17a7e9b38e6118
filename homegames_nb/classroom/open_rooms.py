"""The rooms in a folder that are open, and those that have only just closed."""

from __future__ import annotations

import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .places import SUFFIX, room_files
from .state import RoomState
from .storage import RoomError
from .trust import trusted_file

RETRY_SECONDS = 10  # Before a file that could not be read is tried again.
LINGER_SECONDS = 1800  # For which a closed room's students can still see their game.

log = logging.getLogger("homegames_nb")


class OpenRooms:
    """Those of a folder; or one room's file, whose own game may then be run."""

    def __init__(self, place: Path) -> None:
        self.place, self.is_one = place, place.suffix == SUFFIX
        self._open: dict[Path, RoomState] = {}
        self._closed: set[Path] = set()  # A room never opens again.
        self.lingering: dict[RoomState, float] = {}  # Closed rooms, and until when each is kept.
        self._unreadable: dict[Path, float] = {}
        self.look()

    def look(self) -> None:
        """Bring every room up to date, take in new ones and drop closed ones."""
        before, self._open = self._open, {}
        self.lingering = {room: until for room, until in self.lingering.items() if time.monotonic() < until}
        for path in [self.place] if self.is_one else room_files(self.place):
            if path in self._closed or time.monotonic() < self._unreadable.get(path, 0):
                continue
            try:
                room = before.get(path) or RoomState(path, trusted_file(path) if self.is_one else None)
            except RoomError as error:
                if path not in self._unreadable:
                    log.warning("homegames: %s", error)
                self._unreadable[path] = time.monotonic() + RETRY_SECONDS
                continue
            with suppress(RoomError):  # A passing fault must not turn the class out of its seats.
                room.refresh()
            if room.header.closed:
                self._closed.add(path)
                if path in before and any(one.secret for row in room.chairs.values() for one in row):
                    self.lingering[room] = time.monotonic() + LINGER_SECONDS
            else:
                self._open[path] = room

    def __iter__(self) -> Iterator[RoomState]:
        return iter(self._open.values())

    @property
    def served(self) -> list[RoomState]:
        """Those whose students' pages are answered."""
        return [*self, *self.lingering]

    def __len__(self) -> int:
        return len(self._open)
