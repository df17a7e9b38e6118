"""A diagram of an economy: sources on the left, pools in the middle, and sinks on the right."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine import BANK
from .palette import BLUE, GREEN, INK, MUTED, ORANGE, tint
from .svg import Box, Parts, Svg, path, picture, polygon, rect, text

WIDTH, ROW, TOP = 960, 46, 44
LABEL, POOL = 250, 250  # Widths.
THICKEST = 30


class Stream(NamedTuple):
    name: str
    source: str  # BANK, or a pool.
    target: str
    amount: float
    words: str  # The amount as it is shown.


def economy_diagram(title: str, streams: Sequence[Stream], pools: dict[str, str]) -> Svg:
    """`pools` gives each pool a line about what it holds. Transfers are listed in the pool that pays them."""
    ordered = sorted(streams, key=lambda stream: -stream.amount)
    largest = max([stream.amount for stream in ordered] + [1e-9])
    parts: list[Parts] = [
        _caption(LABEL, "Sources: from the bank", anchor="end"),
        _caption(WIDTH / 2, title, anchor="middle", fit=POOL + 120),
        _caption(WIDTH - LABEL, "Sinks: to the bank"),
    ]
    top = float(TOP)
    for pool, holding in pools.items():
        sources = [one for one in ordered if (one.source, one.target) == (BANK, pool)]
        sinks = [one for one in ordered if (one.source, one.target) == (pool, BANK)]
        transfers = [one for one in ordered if one.source == pool and one.target != BANK]
        height = max(ROW * len(sources), ROW * len(sinks), 76 + (ROW + 8) * len(transfers))
        box = Box((WIDTH - POOL) / 2, top, POOL, height)
        parts += [_side(sources, box, largest, inward=True), _side(sinks, box, largest, inward=False)]
        parts.append(_pool(pool, holding, transfers, box, largest))
        top += height + 14
    return picture(WIDTH, top, title, parts)


def _caption(x: float, words: str, *, anchor: str = "start", fit: float | None = None) -> str:
    return text(x, 22, words, 15, anchor=anchor, fill=MUTED, fit=fit)


def _thickness(stream: Stream, largest: float) -> float:
    return max(1.5, THICKEST * stream.amount / largest)


def _side(streams: Sequence[Stream], pool: Box, largest: float, *, inward: bool) -> Parts:
    """Arrows into the pool's left side, or out of its right, as thick as their amounts."""
    start, end = (LABEL + 12, pool.x - 2) if inward else (pool.right + 2, WIDTH - LABEL - 12)
    x, anchor, colour = (LABEL, "end", GREEN) if inward else (WIDTH - LABEL, "start", ORANGE)
    parts: list[Parts] = []
    for place, stream in enumerate(streams):
        y, half = pool.cy + ROW * (place - (len(streams) - 1) / 2), _thickness(stream, largest) / 2
        upper = [(start, y - half), (end - 16, y - half), (end - 16, y - half - 5)]
        parts += [
            polygon([*upper, (end, y), *[(along, 2 * y - up) for along, up in reversed(upper)]], colour),
            text(x, y - 9, stream.name, 15, anchor=anchor, bold=True, fit=LABEL - 10),
            text(x, y + 10, stream.words, 14, anchor=anchor, fill=MUTED, fit=LABEL - 10),
        ]
    return parts


def _pool(name: str, holding: str, transfers: Sequence[Stream], box: Box, largest: float) -> Parts:
    top = box.cy - (64 + (ROW + 8) * len(transfers)) / 2
    parts: list[Parts] = [
        rect(box, tint(BLUE, 12), INK, radius=12),
        text(box.cx, top + 18, name.capitalize(), 20, bold=True, fit=POOL - 16),
        text(box.cx, top + 42, holding, 14, fill=MUTED, fit=POOL - 16),
    ]
    for place, stream in enumerate(transfers):
        y, to = top + 72 + (ROW + 8) * place, "⇄" if stream.target == name else f"→ {stream.target}:"
        length = max(1.0, (POOL - 40) * stream.amount / largest)
        parts += [
            text(box.cx, y, f"{to} {stream.name}", 15, bold=True, fit=POOL - 16),
            text(box.cx, y + 18, stream.words, 14, fill=MUTED, fit=POOL - 16),
            path(f"M{box.cx - length / 2:.1f} {y + 33:.1f}h{length:.1f}", BLUE, 5),
        ]
    return parts
