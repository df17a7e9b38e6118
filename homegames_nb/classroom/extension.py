"""The jupyter-server extension. `enable.json` turns it on when the package is installed."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule

from .host import Host
from .places import CLASSROOM_VARIABLE, FOLDER_VARIABLE, ROUTE, Site, is_local, is_loopback
from .routes import ClassRoutes, OnlyTheClassPage


class FromOutside(Matcher):
    """Any request from another device that is not for the class page."""

    def __init__(self, class_path: str) -> None:
        self._allowed = re.compile(class_path)

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return None if _from_this_computer(request) or self._allowed.fullmatch(request.path) else {}


def _from_this_computer(request: Any) -> bool:
    """Jupyter opens the teacher's browser at this computer's name, which need not be loopback."""
    peer, socket = request.remote_ip or "", request.connection.stream.socket
    return is_loopback(peer) or (socket is not None and peer == socket.getsockname()[0])


def add_routes(application: Any, base_url: str, host: Host, *, guarded: bool) -> None:
    path = re.escape(base_url + ROUTE.rstrip("/")) + r"(?:/([\w.]*))?"
    application.add_handlers(".*$", [(path, ClassRoutes, {"host": host})])
    if guarded:
        router = application.default_router
        router.rules.insert(0, router.process_rule(Rule(FromOutside(path), OnlyTheClassPage)))


def exposure(site: Site) -> str:
    """What `--classroom` tells the teacher."""
    addresses = [one for one in site.addresses() if not is_local(one)]
    where = " or ".join(addresses) or "no address yet, since this computer is on no network"
    return (
        f"\nClass play is on. Students go to {where}\n"
        f"Anyone on this network can reach port {site.port}. They get the class page while a room is open, and\n"
        "nothing else: notebooks, files, terminals and kernels answer only this computer, and need your token.\n"
        + (
            "The traffic is not encrypted, so use a network that you trust.\n"
            if site.scheme == "http"
            else ""
        )
    )


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    folder = Path(os.environ.setdefault(FOLDER_VARIABLE, str(Path(server.root_dir) / "rooms")))
    host, guarded = Host(folder), bool(os.environ.get(CLASSROOM_VARIABLE))
    add_routes(server.web_app, server.base_url, host, guarded=guarded)

    def start() -> None:  # The port is settled only now.
        site = Site("https" if server.certfile else "http", server.ip, server.port, server.base_url, guarded)
        site.announce()
        host.timer.start()
        if guarded:
            print(exposure(site), flush=True)

    server.io_loop.add_callback(start)
