"""The widgets that have their own JavaScript."""

import gzip
from collections.abc import Callable
from functools import cache
from typing import Any
from uuid import uuid4
from weakref import WeakValueDictionary

import anywidget
import comm
import traitlets

from ..plots.layout import plotly_script
from .assets import BOARD_STYLES, bundle, source
from .stills import LeavesAStill, plot_still, scene_still

Message = dict[str, Any]

SIDE_LINE = "homegames"  # The comm that jupyter.js opens.
_by_id: WeakValueDictionary[str, "Scripted"] = WeakValueDictionary()


def _deliver(raw: Message) -> None:
    data = raw["content"]["data"]
    if widget := _by_id.get(data["to"]):
        for handler in widget.handlers:
            handler(data["message"])


class Scripted(anywidget.AnyWidget):
    """A widget whose script uses jupyter.js. Its page's messages may come on another thread than the cells'."""

    own_id = traitlets.Unicode().tag(sync=True)
    beside_the_cells = traitlets.Bool(True).tag(sync=True)  # Interrupt reaches only the cells' own thread.

    def __init__(self, **traits: Any) -> None:
        own_id = uuid4().hex
        super().__init__(model_id=own_id, own_id=own_id, **traits)
        self.handlers: list[Callable[[Message], None]] = []
        _by_id[own_id] = self
        comm.get_comm_manager().register_target(SIDE_LINE, lambda line, _: line.on_msg(_deliver))

    def listen(self, handler: Callable[[Message], None]) -> None:
        self.handlers.append(handler)
        self.on_msg(lambda _, message, __: handler(message))


class Plotting(Scripted):
    """A page fetches plotly's script from the kernel once, from whichever of these first needs it."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.listen(self._send_library)

    def _send_library(self, message: Message) -> None:
        if message.get("type") == "library":
            self.send({"type": "library"}, [_plotly_script()])


class BoardWidget(Plotting):
    """Shows a scene. Each message says which question it was meant for, so a stale click is ignored."""

    _esm = bundle("board_widget.js")
    _css = source(*BOARD_STYLES, "lens.css", "table.css", "lesson.css")
    scene = traitlets.Dict().tag(sync=True)
    work = traitlets.Dict().tag(sync=True)  # The progress of any long work.
    lens = traitlets.Dict().tag(sync=True)
    rulebook = traitlets.Dict().tag(sync=True)
    storage_key = traitlets.Unicode().tag(sync=True)

    def still(self) -> str:
        return scene_still(self.scene)

    def download(self, name: str, content: bytes) -> None:
        self.send({"type": "download", "name": name}, [content])

    def keep_in_browser(self, content: bytes) -> None:
        self.send({"type": "keep"}, [gzip.compress(content, compresslevel=1)])


class Downloads(Scripted):
    """Offers files where there is no board to do it."""

    _esm = bundle("downloads_widget.js")
    _css = source("table.css", "lesson.css")

    def offer(self, name: str, content: bytes) -> None:
        self.send({"name": name}, [content])


class Keeper(Scripted):
    """Keeps a file in the browser's storage. Once drawn, it sends what is there, in base 64."""

    _esm = bundle("keeper_widget.js")
    _css = source("table.css", "lesson.css")
    storage_key = traitlets.Unicode().tag(sync=True)

    def keep(self, content: bytes) -> None:
        self.send({"type": "keep"}, [content])


class Typed(Scripted):
    """Goes after a text box, and brings its value up to date before any click or Enter is acted on.

    ipywidgets holds a box's changes back while the kernel is slow, and lets clicks overtake them.
    """

    _esm = bundle("typed_widget.js")
    _css = source("table.css", "lesson.css")

    def __init__(self, box: Any) -> None:
        super().__init__()
        self.listen(lambda message: setattr(box, "value", str(message.get("value"))))


class Styles(Scripted):
    """Brings the style sheet. Its page sends a message once it is drawn, and again whenever `turn` changes."""

    _esm = bundle("styles_widget.js")
    _css = source("table.css")
    turn = traitlets.Int().tag(sync=True)


class PlotWidget(LeavesAStill, Plotting):
    """Holds a figure as a dict."""

    _esm = bundle("plot_widget.js")
    _css = source("table.css")
    figure = traitlets.Dict().tag(sync=True)

    def still(self) -> str:
        return plot_still(self.figure)


@cache
def _plotly_script() -> bytes:
    return gzip.compress(plotly_script(), compresslevel=3)
