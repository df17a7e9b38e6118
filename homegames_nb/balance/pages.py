"""A page of text, tables and figures that a notebook, a file or a terminal can show."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape, unescape
from itertools import groupby
from typing import Any, NamedTuple
from zlib import crc32

from ..drawing.svg import Svg
from ..plots.layout import Figure, plotly_script
from ..saves.files import PathName, as_path, write_atomically


class Text(NamedTuple):
    words: str
    style: str = (
        "plain"  # Or "title", "heading", "headline", "note", "warning", "quote", "comment" or "code".
    )


class Grid(NamedTuple):
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


class Download(NamedTuple):
    """A file that the page holds, and offers by a link."""

    name: str
    content: bytes


class Markup(NamedTuple):
    """HTML that is known to be safe."""

    html: str


Part = Text | Grid | Download | Markup | Svg | Figure

STYLE = """
.hg-findings { font: 14px/1.45 var(--jp-ui-font-family, system-ui, sans-serif); max-width: 900px; white-space: normal; }
.hg-findings p { margin: 5px 0; overflow-wrap: anywhere; }
.hg-findings h2 { margin: 6px 0 2px; font-size: 21px; }
.hg-findings h3.hg-heading { display: block; font-weight: 600; }
.hg-findings h3 { margin: 18px 0 2px; padding-top: 8px; border-top: 1px solid #8884; font-size: 16px; }
.hg-findings .hg-headline { font-size: 16px; font-weight: 600; }
.hg-findings .hg-note { opacity: 0.72; font-size: 12.5px; }
.hg-findings .hg-warning { padding: 5px 10px; border-left: 4px solid #d55e00; background: #d55e0022; }
.hg-findings :is(.hg-quote, .hg-comment) { padding: 5px 10px; border-left: 4px solid #8888; white-space: pre-wrap; }
.hg-findings .hg-quote { background: #8882; }
.hg-findings .hg-comment { border-color: #0072b2; background: #0072b222; }
.hg-findings pre { padding: 8px; overflow-x: auto; border-radius: 5px; background: #8882; font: 12.5px/1.35 monospace; }
.hg-findings table { margin: 6px 0; border-collapse: collapse; font-size: 13px; table-layout: auto; }
.hg-findings :is(td, th) { padding: 3px 16px 3px 0; border-bottom: 1px solid #8884; }
.hg-findings :is(td, th) { text-align: left; vertical-align: top; }
.hg-findings td.hg-figure { white-space: nowrap; }
.hg-findings .hg-file { color: var(--jp-content-link-color, #0072b2); font-weight: 600; text-decoration: underline; }
.hg-findings > svg { margin: 6px 0; }
.hg-findings td[data-verdict] { font-weight: 600; }
.hg-findings td[data-verdict]::before { content: "● "; color: #8a929e; }
.hg-findings td:is([data-verdict=supported], [data-verdict=reached])::before { content: "✓ "; color: #009e73; }
.hg-findings td:is([data-verdict=refuted], [data-verdict=missed])::before { content: "✗ "; color: #d55e00; }
"""
VERDICTS = ("supported", "refuted", "inconclusive", "reached", "missed", "unconfirmed")
INTERVAL = re.compile(r"[-+−\d.,%?]+( points)? \([-+−\d.,%?]+ to [-+−\d.,%?]+\)")  # Kept on one line.


class Page:
    @property
    def heading(self) -> str:
        raise NotImplementedError

    def page(self) -> list[Part]:
        raise NotImplementedError

    def save_html(self, path: PathName) -> None:
        write_atomically(as_path(path), self.html().encode())

    @property
    def file_name(self) -> str:
        """For a download. Pages that differ get different names."""
        words = "-".join(re.findall(r"[^\W_]+", self.heading.lower()))[:70].rstrip("-")
        return f"{words}-{crc32(repr(self).encode()) % 10_000:04}.html"

    def html(self) -> str:
        """One page that needs no network and no other file."""
        parts = self.page()
        body = "".join(part if isinstance(part, str) else _plot(part) for part in sections(parts))
        title = escape(self.heading)
        script = plotly_script().decode() if any(isinstance(part, dict) for part in parts) else ""
        head = (
            f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{title}</title>'
        )
        frame = (
            "<style>body { max-width: 900px; margin: 24px auto; padding: 0 16px; color: #1b2029; }</style>"
        )
        head += f"{frame}<script>{script}</script>"
        return f'<!DOCTYPE html><html lang="en"><head>{head}</head><body>{body}</body></html>'

    def __repr__(self) -> str:
        return "\n".join(filter(None, map(_plain, self.page())))

    def _ipython_display_(self) -> None:
        publish(self.page())


def publish(parts: Sequence[Part]) -> None:
    """Show them in a notebook."""
    from IPython.display import publish_display_data

    from ..plots.stills import still_picture

    show: Any = publish_display_data
    for part in sections(parts):
        if isinstance(part, str):
            show({"text/html": part})
        else:  # A mid grey reads in both themes.
            themed = part | {"layout": part["layout"] | {"font": {"color": "#808791"}}}
            show({"application/vnd.plotly.v1+json": themed, "image/svg+xml": still_picture(part)})


def sections(parts: Sequence[Part]) -> Iterator[str | Figure]:
    """The page as stretches of HTML between figures."""
    for is_figure, run in groupby(parts, key=lambda part: isinstance(part, dict)):
        if is_figure:
            yield from (part for part in run if isinstance(part, dict))
        else:
            html = "".join(map(_html, run))
            yield f'<style>{STYLE}</style><div class="hg-findings mathjax_ignore tex2jax_ignore">{html}</div>'


def _html(part: Part) -> str:
    if isinstance(part, Text):
        tag = {"title": "h2", "heading": "h3", "code": "pre"}.get(part.style, "p")
        return f'<{tag} class="hg-{part.style}">{escape(part.words)}</{tag}>'
    if isinstance(part, Grid):
        head = "".join(f"<th>{escape(column)}</th>" for column in part.columns)
        rows = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in part.rows)
        return f"<table><tr>{head}</tr>{rows}</table>"
    if isinstance(part, Download):
        name, address = (
            escape(part.name),
            f"data:application/octet-stream;base64,{b64encode(part.content).decode()}",
        )
        return f'<p><a class="hg-file" download="{name}" href="{address}">Download {name}</a></p>'
    return part.html if isinstance(part, Markup) else str(part)


def _cell(words: str) -> str:
    if words in VERDICTS:
        return f'<td data-verdict="{words}">{words}</td>'
    return f'<td class="hg-figure">{words}</td>' if INTERVAL.fullmatch(words) else f"<td>{escape(words)}</td>"


def _plot(part: Figure) -> str:
    spec = json.dumps(part | {"config": {"displayModeBar": False, "responsive": True}}).replace(
        "<", "\\u003c"
    )
    return f"<div></div><script>Plotly.newPlot(document.currentScript.previousSibling, {spec})</script>"


def _plain(part: Part) -> str:
    if isinstance(part, Text):
        return f"\n{part.words.upper()}" if part.style == "heading" else part.words
    if isinstance(part, Markup):
        return unescape(re.sub("<.*?>", "", part.html)).strip()
    if not isinstance(part, Grid):
        return ""
    lines = [part.columns, *part.rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  " + "  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
