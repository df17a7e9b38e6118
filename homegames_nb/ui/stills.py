"""A still picture of each widget, for a notebook that is exported, or opened with no kernel.

It is an output of its own after the widget's, since Jupyter and nbconvert show nothing else of an output that has a
widget in it. Its style hides whichever of the two is not wanted.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import escape
from typing import Any
from urllib.parse import quote
from weakref import WeakKeyDictionary

import ipywidgets as w

from ..plots.layout import Figure
from .banner import as_text

MOST_BYTES = 180_000  # Of one still.
LOG_LINES = 6
STYLE = (
    "<style>.lm-Widget.jp-OutputArea-child:has(> * > .lm-Widget) + .jp-OutputArea-child:has(> * > .hg-still),"
    ".jp-OutputArea-child:not(:has(> * > .lm-Widget)):has(+ * > * > .hg-still) { display: none !important }</style>"
)

_OUR_CLASSES = re.compile(r'(?<=[". ])hg-')
_shown: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()  # Each widget's handle on its still.


class LeavesAStill:
    """For a widget that a cell may show."""

    _repr_mimebundle_: Any

    def _ipython_display_(self) -> None:
        from IPython.display import display

        show: Any = display
        data, *metadata = bundle if isinstance(bundle := self._repr_mimebundle_(), tuple) else (bundle,)
        show(data | {"text/plain": f"<{type(self).__name__}>"}, raw=True, metadata=next(iter(metadata), None))
        _shown[self] = show(_bundle(self), raw=True, display_id=True)


class Pictured(LeavesAStill, w.VBox):  # type: ignore[misc]
    """A column of widgets that leaves a still."""


def renew_stills(changed: Any) -> None:
    """Draw again the stills that this widget is part of."""
    for widget, handle in list(_shown.items()):
        if handle and any(part is changed for part in with_descendants([widget])):
            handle.update(_bundle(widget), raw=True)


def with_descendants(widgets: Any) -> Iterator[Any]:
    for widget in widgets:
        yield widget
        yield from with_descendants(getattr(widget, "children", ()))


def _bundle(widget: Any) -> dict[str, str]:
    return {"text/html": f'<div class="hg-still">{STYLE}{still_of(widget)}</div>', "text/plain": ""}


def still_of(widget: Any) -> str:
    """HTML for what the widget shows, without its buttons. One that has a `still` method speaks for itself."""
    if widget.layout.display == "none":
        return ""
    if hasattr(widget, "still"):
        return _within_limit([widget.still()])
    if isinstance(widget, w.HTML | w.HTMLMath):
        # With other classes, so that the live page's styles and scripts do not find it.
        return _within_limit([f"<div>{_OUR_CLASSES.sub('still-', widget.value)}</div>"])
    if isinstance(widget, w.Text | w.Textarea | w.RadioButtons | w.IntSlider | w.FloatSlider):
        return f"<p><b>{as_text(widget.value)}</b></p>" if widget.value not in ("", None) else ""
    return _within_limit([still_of(child) for child in getattr(widget, "children", ())])


def _within_limit(parts: list[str]) -> str:
    """The largest parts give way until the rest fit."""
    while sum(len(part.encode(errors="replace")) for part in parts) > MOST_BYTES:
        parts[parts.index(max(parts, key=len))] = (
            "<p><i>Too large to keep here. Run the notebook to see it.</i></p>"
        )
    return "".join(parts)


def image(svg: str, description: str) -> str:
    """As an image, a drawing costs a live page nothing, and its text stays out of MathJax's way."""
    source = quote(svg, safe=' "<>=/:;,()[]{}+*!?@|', errors="replace")
    return f"""<img style="width:100%;max-width:900px" alt="{escape(description)}" src='data:image/svg+xml,{source}'>"""


def plot_still(figure: Figure) -> str:
    from ..plots.stills import still_picture, title_of

    return image(still_picture(figure), title_of(figure) or "A plot") if figure else ""


def scene_still(scene: dict[str, Any]) -> str:
    """The board, and the end of the log."""
    names = [seat["name"] for seat in scene["seats"]]
    lines = [
        "".join(part if isinstance(part, str) else names[part] for part in line["parts"])
        for line in scene["log"][-LOG_LINES:]
    ]
    words = "<br>".join(map(as_text, [*lines, scene["panel"].get("headline", "")]))
    board = image(scene["board"], f"The board of {scene['title']}") if scene["board"] else ""
    heading = f"<p><b>{as_text(scene['title'])}</b> {as_text(scene['status'])}</p>"
    return _within_limit([heading, board, f"<p>{words}</p>"])
