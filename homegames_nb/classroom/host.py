"""Serves a folder of rooms from a thread of its own, so that Jupyter's loop never waits on the disk."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from tornado.ioloop import PeriodicCallback

from .places import room_files

if TYPE_CHECKING:
    from .limits import Traffic
    from .service import Picture, Service

T = TypeVar("T")

BUSY_MS, IDLE_MS = 40, 500  # Between looks at the rooms' files, with and without an open one.


class Host:
    """Until there is a room's file it has no `Service`, so that a server without one loads nothing more."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._service: Service | None = None
        self._thread = ThreadPoolExecutor(1, "homegames")
        self._changes, self._changed = 0, asyncio.Event()
        self.timer = PeriodicCallback(self._tend, IDLE_MS)

    @cached_property
    def traffic(self) -> Traffic:
        from .limits import Traffic

        return Traffic()

    async def run(self, work: Callable[[], T | Future[T]]) -> T:
        """Do it on the thread, and then wake the waiting pages if any room has changed."""
        try:
            done = await asyncio.get_running_loop().run_in_executor(self._thread, work)
            return await asyncio.wrap_future(done) if isinstance(done, Future) else done
        finally:
            if self._service and self._service.changes != self._changes:
                self._changed.set()
                self._changes, self._changed = self._service.changes, asyncio.Event()

    def look(self) -> Service | None:
        """For the thread: the service, up to date with the files, if any room is served."""
        if self._service is None and room_files(self._folder):
            from .open_rooms import OpenRooms
            from .service import Service

            self._service = Service(OpenRooms(self._folder))
        if self._service:
            self._service.look()
        return self._service if self._service and self._service.rooms.served else None

    async def _tend(self) -> None:
        service = await self.run(self.look)
        self.timer.callback_time = BUSY_MS if service and service.rooms else IDLE_MS
        if self._service:
            await self.run(self._service.tend_bots)

    async def next_picture(self, draw: Callable[[], Any], seen: str, wait: float) -> Picture | None:
        """The page's picture as soon as it is not the one `seen`, or None after `wait` seconds."""
        from .service import Picture

        with suppress(TimeoutError):
            async with asyncio.timeout(wait):
                while True:
                    changed = self._changed
                    if (picture := Picture(*await self.run(draw))).tag != seen:
                        return picture
                    await changed.wait()
        return None
