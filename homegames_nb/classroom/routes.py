"""The routes under `homegames/`. They ask for no Jupyter token, and with no room to serve they give nothing."""

from __future__ import annotations

import asyncio
import gzip
import json
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado import web
from tornado.log import app_log

from ..controller.commands import OWN_MOVES, Verb, command_in
from ..engine import HomegamesError, IllegalMove
from ..ui.assets import BOARD_STYLES, bundle, source

if TYPE_CHECKING:
    from .host import Host

STATIC = Path(__file__).parent / "static"
VERBS = (*OWN_MOVES, Verb.UNDO)  # Here, that takes back a sealed answer.
MOST_BYTES = 32_000
DEEPEST = 20
WAIT_SECONDS = 25  # Under the time after which proxies drop a silent request.
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; "
    "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@cache
def _files() -> dict[str, tuple[str, str]]:
    return {
        "": ("text/html", source("page.html", folder=STATIC)),
        "page.js": ("text/javascript", bundle(STATIC / "page.js")),
        "page.css": ("text/css", source(*BOARD_STYLES) + source("overview.css", "page.css", folder=STATIC)),
    }


@web.stream_request_body
class Refusing(web.RequestHandler):
    """Answers before any body is read, and says in words what is wrong."""

    def set_default_headers(self) -> None:
        for name, value in HEADERS.items():
            self.set_header(name, value)

    def check_xsrf_cookie(self) -> None:
        """No cookie admits to anything here."""

    def data_received(self, chunk: bytes) -> None:
        pass

    def refuse(self, status: int, words: str) -> NoReturn:
        self.set_status(status)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        raise web.Finish(words.encode(errors="replace"))

    def write_error(self, status_code: int, **details: Any) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.write(f"{HTTPStatus(status_code).phrase}.")


class OnlyTheClassPage(Refusing):
    def prepare(self) -> None:
        self.refuse(403, "From another device, only the class page can be opened. Use your teacher's link.")


class ClassRoutes(Refusing):
    def initialize(self, host: Host) -> None:
        self._host, self._body, self._gone = host, b"", False
        self._waiting: asyncio.Future[Any] | None = None

    async def prepare(self) -> None:
        if (service := await self._host.run(self._host.look)) is None:
            self.refuse(404, "No room is open.")
        self._service = service
        length = self.request.headers.get("Content-Length", "0")
        if "Transfer-Encoding" in self.request.headers or not (length.isascii() and length.isdigit()):
            self.refuse(411, "Say how long the request is.")
        if len(length) > 9 or int(length) > MOST_BYTES:
            self.refuse(413, f"A request may be up to {MOST_BYTES:,} bytes.")

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    @allow_unauthenticated
    async def get(self, route: str | None) -> None:
        if route is None:
            self.redirect(f"{self.request.path}/")
        elif route not in ("scene", "rules") and route in (files := await self._host.run(_files)):
            kind, text = files[route]
            self.set_header("Content-Type", f"{kind}; charset=utf-8")
            self.write(text)
        else:
            await self._answer({"scene": self._scene, "rules": self._rules}.get(route))

    @allow_unauthenticated
    async def post(self, route: str | None) -> None:
        await self._answer({"join": self._join, "move": self._move, "opinion": self._opine}.get(route or ""))

    async def _answer(self, respond: Callable[[], Awaitable[None]] | None) -> None:
        if respond is None:
            self.refuse(404, "There is no such page.")
        try:
            await respond()
        except IllegalMove as error:
            self.refuse(422, str(error))
        except HomegamesError as error:
            if status := getattr(error, "status", None):
                self.refuse(status, str(error))
            # Its words may name the seed, so they are for the teacher alone.
            app_log.error("homegames: %s", error)
            self.refuse(503, "That could not be played or stored, so nothing has changed. Tell your teacher.")

    @property
    def _secret(self) -> str:
        """Not in `Authorization`, which a hub's proxy or Jupyter might take for its own."""
        return self.request.headers.get("X-Seat", "")

    async def _admit(self) -> None:
        """Refuse a stranger, or a seat that asks too often. A seat that is only connected keeps an idle culler away."""
        seated = await self._host.run(partial(self._service.is_seated, self._secret))
        self._host.traffic.count(self._secret)
        if seated:
            self.settings["homegames_last_activity"] = datetime.now(UTC)

    async def _rules(self) -> None:
        await self._admit()
        self.write(await self._host.run(partial(self._service.rules, self._secret)))

    async def _scene(self) -> None:
        await self._admit()
        seen = self.get_query_argument("seen", "")
        draw = partial(
            self._service.picture, self._secret, self._number("log", 30, 2000), self._number("table", 1, 1000)
        )
        with self._host.traffic.polling(self._secret):
            self._waiting = asyncio.ensure_future(self._host.next_picture(draw, seen, WAIT_SECONDS))
            if self._gone:
                self._waiting.cancel()
            await asyncio.wait([self._waiting])
        if self._waiting.cancelled() or (picture := self._waiting.result()) is None:
            self.set_status(204)
            return
        self.set_header("Content-Type", "application/json")
        self.set_header("X-Scene", picture.tag)
        if zipped := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.write(picture.zipped if zipped else gzip.decompress(picture.zipped))

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self._gone = True
        if self._waiting:
            self._waiting.cancel()

    def _number(self, name: str, usual: int, most: int) -> int:
        text = self.get_query_argument(name, str(usual))
        if not (text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= most):
            self.refuse(400, f"`{name}` is a whole number from 1 to {most}.")
        return int(text)

    async def _join(self) -> None:
        code, name = (self._text(self._message(), field) for field in ("code", "name"))
        join = partial(self._service.join, code, name, self.request.remote_ip or "")
        self.write(await self._host.run(join))

    async def _move(self) -> None:
        message = self._message()
        kind, _ = (self._text(message, field) for field in ("type", "question"))
        if kind not in VERBS:
            self.refuse(400, f"`type` is one of {', '.join(VERBS)}.")
        await self._admit()
        await self._host.run(partial(self._service.click, self._secret, command_in(message)))
        await self._host.run(self._service.look)  # A user's own game is played by another process.
        self.set_status(204)

    async def _opine(self) -> None:
        message = self._message()
        texts = [self._text(message, field) for field in ("hardest", "change")]
        await self._admit()
        await self._host.run(partial(self._service.opine, self._secret, message.get("fun"), *texts))
        self.set_status(204)

    def _message(self) -> dict[str, Any]:
        from ..saves.document import depth

        try:
            message = json.loads(self._body)
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict) or depth(message) > DEEPEST:
            self.refuse(400, "Send one JSON object.")
        return message

    def _text(self, message: dict[str, Any], field: str) -> str:
        if not isinstance(text := message.get(field), str):
            self.refuse(400, f"Give `{field}` as text.")
        return text
