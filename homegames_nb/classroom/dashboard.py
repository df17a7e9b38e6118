"""The teacher's dashboard: the way in, each table's progress, the controls, and the pooled charts."""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path

import ipywidgets as w
import traitlets

from ..engine import Game
from ..saves import to_bytes
from ..ui.assets import BOARD_STYLES, bundle, source
from ..ui.banner import Banner
from ..ui.live_plots import LivePlots
from ..ui.opening import replay
from ..ui.widgets import Message, Scripted
from . import places
from .overview import overview, poster
from .pooling import Pool, keeps_secrets
from .room import Room

STATIC = Path(__file__).parent / "static"
PLOT_SHARE = 0.1  # Of the kernel's time, at most, since the server may have to share its one core.


class RoomWidget(Scripted):
    """Its page asks for news every second, so nothing runs in the background of the kernel."""

    _esm = bundle(STATIC / "dashboard.js")
    _css = source(*BOARD_STYLES, "table.css") + source("overview.css", folder=STATIC)
    room = traitlets.Dict().tag(sync=True)


class Dashboard(w.VBox):  # type: ignore[misc]
    def __init__(self, room: Room) -> None:
        self._room, self._state = room, room._state
        self._addresses: list[str] = []
        self._shown: object = None
        self._plotted: object = None
        self._next_plot = 0.0
        first = room.game(1)
        self._pool = Pool(self._state, first) if isinstance(first, Game) else None
        self.board, self.banner, self.debrief = RoomWidget(), Banner(), w.VBox()
        self.plots = LivePlots(lambda: self.heard({"type": "plot"}))
        words = "Chart unfinished games too. That may show their secrets, so do not project it"
        self.secrets = w.Checkbox(description=words, indent=False, layout={"width": "auto"})
        self.secrets.observe(lambda _: self.heard({"type": "plot"}), "value")
        super().__init__([self.banner, self.board, self.secrets, self.plots, self.debrief])
        self.add_class("hg-table").add_class("hg-dashboard").add_class("mathjax_ignore")
        self.board.listen(self.heard)
        self._show()

    def heard(self, message: Message) -> None:
        kind, room = message.get("type"), self._room
        table, seat = message.get("table", 0), message.get("seat", 0)
        since = self._state.header.since
        commands: dict[object, Callable[[], object]] = {
            "hello": lambda: self._find_addresses(str(message.get("origin"))),
            "address": lambda: self._use_address(str(message.get("address"))),
            "start": room.start,
            "pause": room.pause,
            "resume": room.resume,
            "close": room.close,
            "reissue": lambda: room.reissue(table, seat),
            "rename": lambda: room.rename(table, seat, message.get("name", "")),
            "bot": lambda: room.hand_to_bot(table, seat),
            "back": lambda: room.hand_back(table, seat),
            "download": lambda: self._download(self._state.file.path.name, room._to_bytes()),
            "save": lambda: self._download(
                f"{self._state.header.game} table {table}.json", to_bytes(room.game(table))
            ),
            "debrief": lambda: setattr(self.debrief, "children", [replay(room.game(table), since)]),
        }
        with self._state.lock, self.banner.catching():
            if kind in commands:
                self.banner.clear()
                commands[kind]()
            self._show()
            self._plot(now=kind == "plot")

    def _find_addresses(self, origin: str) -> None:
        """Keep the room's address if it is still one of this server's, and not a needlessly local one."""
        if site := places.site():
            self._addresses, present = site.addresses(origin), self._state.header.address
            behind_a_proxy = not (site.direct or places.is_local(origin))
            if present not in self._addresses or places.is_local(present) or behind_a_proxy:
                self._use_address(self._addresses[0])

    def _use_address(self, address: str) -> None:
        if address in self._addresses and not self._room._now.header.closed:
            self._room._set("address", address)

    def _download(self, name: str, content: bytes) -> None:
        self.board.send({"name": name}, [content])

    def _show(self) -> None:
        state = self._room._now
        if self._shown == (now := (state.readings, self._addresses)):
            return
        self._shown, closed = now, state.header.closed
        self.board.room = overview(state) | {
            "addresses": self._addresses,
            "notice": "" if closed else _notice(state.header.address),
            "projector": None if closed else self._room.projector_link,
            "opinions": self._room.opinions,
            "faults": {str(number): fault for number, fault in state.faults.items() if fault},
            "reissued": [
                {"table": one.number, "seat": one.seat, **poster(state, one)}
                for one in state.invitations
                if one.role == "seat" and not closed
            ],
        }

    def _plot(self, *, now: bool) -> None:
        state, started = self._state, time.monotonic()
        moves = sum(map(len, state.moves.values())), state.header.closed
        if self._pool and (now or (moves != self._plotted and started > self._next_plot)):
            self._plotted, self._pool.secrets = moves, self.secrets.value
            self.secrets.layout.display = (
                None if any(keeps_secrets(state, one) for one in state.moves) else "none"
            )
            self.plots.draw(self._pool.tabs())
            self._next_plot = started + min(5, (time.monotonic() - started) / PLOT_SHARE)


def _notice(address: str) -> str:
    if places.site() is None:
        return (
            "This kernel's Jupyter server is not serving class pages. Install homegames where the server runs, "
            "or start it with “homegames lab --classroom”."
        )
    if places.is_local(address):
        return (
            "Only this computer can open this link. For students' own devices, start again with "
            "“homegames lab --classroom”, and run this cell again: the room is kept."
        )
    return ""
