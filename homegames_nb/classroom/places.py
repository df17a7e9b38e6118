"""Where rooms are kept, and at which address students reach them. The server tells its kernels both."""

from __future__ import annotations

import ipaddress
import json
import os
import socket
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

FOLDER_VARIABLE = "HOMEGAMES_ROOMS"
SERVER_VARIABLE = "HOMEGAMES_SERVER"
CLASSROOM_VARIABLE = "HOMEGAMES_CLASSROOM"  # Set by `homegames lab --classroom`.
MOST_TABLES = 50
SUFFIX = ".room"
ROUTE = "homegames/"


def folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE, "rooms")).resolve()


def room_files(within: Path) -> list[Path]:
    try:
        return sorted(path for path in within.iterdir() if path.suffix == SUFFIX)
    except OSError:
        return []


class Site(NamedTuple):
    """Where a Jupyter server listens."""

    scheme: str
    ip: str
    port: int
    base_url: str
    direct: bool  # Students come straight to this computer, and not through a proxy.

    def announce(self) -> None:
        os.environ[SERVER_VARIABLE] = json.dumps(self)

    def addresses(self, seen_at: str = "") -> list[str]:
        """The class page's addresses, likeliest first. `seen_at` is the origin in the teacher's browser.

        On Binder or a hub that is the one to use. On a laptop it is seldom one that another device can reach.
        """
        hosts = network_hosts() if self.ip in ("", "0.0.0.0", "::") else [self.ip]
        origins = [f"{self.scheme}://{f'[{host}]' if ':' in host else host}:{self.port}" for host in hosts]
        if seen_at:
            origins.insert(len(origins) if self.direct else 0, seen_at)
        origins = origins or [f"{self.scheme}://127.0.0.1:{self.port}"]
        return [f"{one}{self.base_url}{ROUTE}" for one in sorted(dict.fromkeys(origins), key=is_local)]


def site() -> Site | None:
    """That of the server which started this kernel, if it has the extension."""
    announced = os.environ.get(SERVER_VARIABLE)
    return Site(*json.loads(announced)) if announced else None


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"


def is_local(address: str) -> bool:
    """Whether only this computer can open it."""
    return is_loopback(urlsplit(address).hostname or "")


def network_hosts() -> list[str]:
    """This computer's IPv4 addresses. Those in 172.x come last, since they are often a container's bridge."""
    import psutil

    up = {name for name, link in psutil.net_if_stats().items() if link.isup}
    found = [
        ipaddress.IPv4Address(one.address)
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in up and one.family == socket.AF_INET
    ]
    usable = [str(one) for one in found if not (one.is_loopback or one.is_link_local)]
    return sorted(usable, key=lambda host: host.startswith("172."))
