"""The processes that work for the server: the bots', and for each room with a user's own game, one for its pages."""

from __future__ import annotations

import json
import subprocess
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..engine import HomegamesError
from .state import Refusal, RoomState
from .stopping import STOPPED

RESTART_SECONDS = 5  # Between attempts to start one.
PATIENCE_SECONDS = 60  # After which a process that has not even stopped the table is ended.


class Helper:
    """It ends when its standard input does: that is, when the server ends."""

    def __init__(self, module: str, place: Path, *, answers: bool = False) -> None:
        self._command = [sys.executable, "-P", "-m", f"{__package__}.{module}", str(place)]
        self._output = subprocess.PIPE if answers else None
        self.process: subprocess.Popen[bytes] | None = None
        self._next_start = 0.0

    def keep_alive(self) -> None:
        if (self.process is None or self.process.poll() is not None) and time.monotonic() > self._next_start:
            self.stop()
            self._next_start = time.monotonic() + RESTART_SECONDS
            # In a session of its own, since Jupyter survives a first Ctrl+C.
            self.process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, stdout=self._output, start_new_session=True
            )

    def stop(self) -> None:
        if self.process is not None:
            self.process.kill()
            with suppress(OSError):
                self.process.communicate()
            self.process = None


class OwnGame:
    """The server's line to the process that runs a room's own game. Only JSON comes back, on a thread of its own."""

    def __init__(self, room: RoomState) -> None:
        self._room, self._thread = room, ThreadPoolExecutor(1, "homegames room")
        self._pages, self.bots = (
            Helper("own_game", room.file.path, answers=True),
            Helper("thinker", room.file.path),
        )
        self._thread.submit(self._pages.keep_alive)

    def ask(self, table: int, method: str, *arguments: object) -> Future[Any]:
        """Call that method of its `Service`, for that table, or for none with 0."""
        return self._thread.submit(self._ask, table, json.dumps([table, method, arguments]).encode())

    def _ask(self, table: int, request: bytes) -> Any:
        self._pages.keep_alive()
        process, line = self._pages.process, b""
        if process is None or process.poll() is not None or not (process.stdin and process.stdout):
            raise Refusal("The game is starting again. Wait a moment.", 503)
        timer = threading.Timer(PATIENCE_SECONDS, process.kill)
        timer.start()
        with suppress(OSError):
            process.stdin.write(request + b"\n")
            process.stdin.flush()
            line = process.stdout.readline()
        timer.cancel()
        if not line.endswith(b"\n"):
            self._pages.stop()
            if table:
                self._room.stop(table, "Its process ended, or had to be ended.")
            raise Refusal(STOPPED, 503)
        status, answer = json.loads(line)
        if status == 200:
            return answer
        raise Refusal(answer, status) if status else HomegamesError(answer)

    def close(self) -> None:
        self.bots.stop()
        self._thread.submit(self._pages.stop)
        self._thread.shutdown(wait=False)
