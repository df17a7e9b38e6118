"""Lay a board out in rows and columns that measure their text, with no coordinates to keep in step.

A part says how wide it would like to be, and how tall it is at a given width. Then it is drawn in a box.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from . import svg
from .measuring import text_width, wrapped
from .palette import LINE, PAPER
from .svg import SMALLEST, TARGET, Box, Parts, Svg

WIDTH, HEIGHT = 640, 520  # Of a board that fits a laptop's screen.
GAP = 4
LEADING = 1.25

Align = Literal["start", "middle", "end"]


class Part:
    width: float = 0  # What it would like,
    least: float = 0  # and the narrowest that will do.
    weight: float = 0  # Its share of the room that is left over in a row or a column.

    def height(self, width: float) -> float:
        return 0

    def draw(self, box: Box) -> list[str]:
        return []

    def grow(self, weight: float = 1) -> Part:
        """Take a share of what its row or column has left over."""
        grown = Wrapped(self)
        grown.weight = weight
        return grown

    def sized(self, width: float | None = None, height: float = 0) -> Part:
        """Exactly so wide, and at least so tall."""
        sized = Wrapped(self, tall=height)
        if width is not None:
            sized.width = sized.least = width
        return sized

    def framed(self, fill: str = PAPER, stroke: str | None = LINE, pad: float = GAP, **more: object) -> Part:
        return Wrapped(self, lambda box, inner: [svg.rect(box, fill, stroke, 6, **more), *inner], pad=pad)

    def marked(self, drawing: Callable[[Box], Parts]) -> Part:
        """With something drawn over it, such as a preview or an overlay."""
        return Wrapped(self, lambda box, inner: [*inner, svg.joined(drawing(box))])

    def explained(self, words: str) -> Part:
        """With its name and meaning, for the tooltip and for a screen reader."""
        return Wrapped(
            self, lambda box, inner: [svg.explained(words, svg.rect(box, "transparent", None), inner)]
        )

    def spot(self, name: str, words: str = "") -> Part:
        """A place that lights up for an option's label, or for a graph's node. It is big enough to click."""
        return _target(self, lambda box, inner: [svg.spot(name, box, inner, hint=words)])

    def page(self, name: str, *, shown: bool = False) -> Part:
        """One of the drawings in a `Stack`, of which one shows at a time."""
        return Wrapped(self, lambda box, inner: [svg.page(name, inner, shown=shown)])

    def tab(self, page: str, words: str) -> Part:
        """It turns to that page when it is clicked."""
        return _target(
            self, lambda box, inner: [svg.page_tab(page, words, svg.rect(box, "transparent", None), inner)]
        )


Drawing = Callable[[Box, list[str]], list[str]]


class Wrapped(Part):
    def __init__(
        self, inner: Part, around: Drawing | None = None, *, pad: float = 0, tall: float = 0
    ) -> None:
        self.inner, self.around, self.pad, self.tall = inner, around, pad, tall
        self.width, self.least, self.weight = inner.width + 2 * pad, inner.least + 2 * pad, inner.weight

    def height(self, width: float) -> float:
        return max(self.tall, self.inner.height(width - 2 * self.pad) + 2 * self.pad)

    def draw(self, box: Box) -> list[str]:
        inner = self.inner.draw(box.inset(self.pad) if self.pad else box)
        return self.around(box, inner) if self.around else inner


def _target(part: Part, around: Drawing) -> Part:
    target = Wrapped(part, around, tall=TARGET)
    target.width, target.least = max(TARGET, target.width), max(TARGET, target.least)
    return target


class Text(Part):
    """Words on at most so many `lines`. If they do not fit they are cut, and the tooltip has them whole."""

    def __init__(
        self,
        words: object,
        size: float = SMALLEST,
        *,
        bold: bool = False,
        fill: str | None = None,
        align: Align = "start",
        lines: int = 1,
    ) -> None:
        self.words, self.size, self.bold = " ".join(filter(None, str(words).split(" "))), size, bold
        self.fill, self.align, self.lines = fill, align, lines
        self.width = text_width(self.words, size, bold=bold)
        is_figure = len(self.words) < 12 and any(map(str.isdigit, self.words))  # A number is never cut.
        self.least = self.width if is_figure else min(self.width, 3 * size)

    def _lines(self, width: float) -> tuple[str, ...]:
        if self.width <= width + 0.5:
            return (self.words,)
        return wrapped(self.words, self.size, width, self.lines, bold=self.bold)

    def height(self, width: float) -> float:
        return LEADING * self.size * (len(self._lines(width)) if self.lines > 1 else 1)

    def draw(self, box: Box) -> list[str]:
        lines, pitch = self._lines(box.width), LEADING * self.size
        x = {"start": box.x, "middle": box.cx, "end": box.right}[self.align]
        top = box.cy - pitch * (len(lines) - 1) / 2
        drawn = [
            svg.text(
                x, top + pitch * place, line, self.size, anchor=self.align, bold=self.bold, fill=self.fill
            )
            for place, line in enumerate(lines)
        ]
        return drawn if " ".join(lines) == self.words else [svg.explained(self.words, drawn)]


class Art(Part):
    """A drawing of one's own, of this size, in the middle of its place. One that `fills` is given the whole place."""

    def __init__(
        self, width: float, height: float, drawing: Callable[[Box], Parts], *, fills: bool = False
    ) -> None:
        self.width = self.least = width
        self.tall, self.drawing, self.fills = height, drawing, fills

    def height(self, width: float) -> float:
        return self.tall

    def draw(self, box: Box) -> list[str]:
        own = Box(box.cx - self.width / 2, box.cy - self.tall / 2, self.width, self.tall)
        drawn = self.drawing(box if self.fills else own)
        return [drawn] if isinstance(drawn, str) else [svg.joined(part) for part in drawn]


def space() -> Part:
    """Pushes its neighbours apart."""
    return Part().grow()


def parts_in(content: Iterable[object]) -> Iterator[Part]:
    """Lists are opened out, words and numbers become `Text`, and None, False and "" are left out."""
    for thing in content:
        if isinstance(thing, Part):
            yield thing
        elif thing is None or thing is False or thing == "":
            continue
        elif hasattr(thing, "__iter__") and not isinstance(thing, str):
            yield from parts_in(thing)
        else:
            yield Text(thing)


def _shared_out(sizes: list[float], weights: list[float], room: float) -> list[float]:
    """Those with weight share the room that the others leave, but none gets less than its size."""
    if not any(weights):
        return sizes
    growing = {place for place, weight in enumerate(weights) if weight}
    while growing:
        left = room - sum(size for place, size in enumerate(sizes) if place not in growing)
        unit = left / sum(weights[place] for place in growing)
        if not (too_big := {place for place in growing if sizes[place] > unit * weights[place]}):
            return [unit * weights[place] if place in growing else size for place, size in enumerate(sizes)]
        growing -= too_big
    return sizes


class Row(Part):
    """Side by side. Where the row is too narrow, text gives way."""

    def __init__(self, *content: object, gap: float = GAP, align: Align = "start") -> None:
        self.parts, self.gap, self.align = list(parts_in(content)), gap, align
        self.gaps = gap * max(0, len(self.parts) - 1)
        self.width = sum([part.width for part in self.parts]) + self.gaps
        self.least = sum([part.least for part in self.parts]) + self.gaps
        self._measured: tuple[float, list[float], float] = (-1, [], 0)

    def _measure(self, width: float) -> tuple[float, list[float], float]:
        if self._measured[0] != width:
            parts, room = self.parts, width - self.gaps
            widths = [part.least if part.weight else part.width for part in parts]
            if (over := sum(widths) - room) > 0:
                slack = [wanted - part.least for wanted, part in zip(widths, parts, strict=True)]
                share = min(1, over / (sum(slack) or 1))
                widths = [wanted - share * give for wanted, give in zip(widths, slack, strict=True)]
            else:
                widths = _shared_out(widths, [part.weight for part in parts], room)
            heights = [part.height(each) for part, each in zip(parts, widths, strict=True)]
            self._measured = width, widths, max(heights, default=0)
        return self._measured

    def height(self, width: float) -> float:
        return self._measure(width)[2]

    def draw(self, box: Box) -> list[str]:
        widths, drawn = self._measure(box.width)[1], []
        x = box.x + (box.width - sum(widths) - self.gaps) * {"start": 0, "middle": 0.5, "end": 1}[self.align]
        for part, width in zip(self.parts, widths, strict=True):
            drawn += part.draw(Box(x, box.y, width, box.height))
            x += width + self.gap
        return drawn


class Column(Part):
    """One above another."""

    def __init__(self, *content: object, gap: float = GAP, align: Align = "start") -> None:
        self.parts, self.gap, self.align = list(parts_in(content)), gap, align
        self.gaps = gap * max(0, len(self.parts) - 1)
        self.width = max([part.width for part in self.parts], default=0)
        self.least = max([part.least for part in self.parts], default=0)
        self._measured: tuple[float, list[float]] = (-1, [])

    def _heights(self, width: float) -> list[float]:
        if self._measured[0] != width:
            self._measured = width, [part.height(width) for part in self.parts]
        return self._measured[1]

    def height(self, width: float) -> float:
        return sum(self._heights(width)) + self.gaps

    def draw(self, box: Box) -> list[str]:
        natural, weights = self._heights(box.width), [part.weight for part in self.parts]
        heights, drawn = _shared_out(natural, weights, box.height - self.gaps), []
        y = (
            box.y
            + (box.height - sum(heights) - self.gaps) * {"start": 0, "middle": 0.5, "end": 1}[self.align]
        )
        for part, height in zip(self.parts, heights, strict=True):
            drawn += part.draw(Box(box.x, y, box.width, height))
            y += height + self.gap
        return drawn


class Flow(Part):
    """Like words in a paragraph: as many on a line as fit."""

    def __init__(self, *content: object, gap: float = GAP, align: Align = "start") -> None:
        self.parts, self.gap, self.align = list(parts_in(content)), gap, align
        self.width = Row(self.parts, gap=gap).width
        self.least = max([part.least for part in self.parts], default=0)
        self._broken: tuple[float, Part] = (-1, Part())

    def _lines(self, width: float) -> Part:
        if self._broken[0] != width:
            lines: list[list[Part]] = []
            used = width
            for part in self.parts:
                if not lines or used + self.gap + part.width > width + 0.5:
                    lines.append([])
                    used = -self.gap
                lines[-1].append(part)
                used += self.gap + part.width
            rows = [Row(line, gap=self.gap, align=self.align) for line in lines]
            self._broken = width, Column(rows, gap=min(self.gap, GAP))
        return self._broken[1]

    def height(self, width: float) -> float:
        return self._lines(width).height(width)

    def draw(self, box: Box) -> list[str]:
        return self._lines(box.width).draw(box)


class Stack(Part):
    """In one place, the later over the earlier."""

    def __init__(self, *content: object) -> None:
        self.parts = list(parts_in(content))
        self.width = max([part.width for part in self.parts], default=0)
        self.least = max([part.least for part in self.parts], default=0)

    def height(self, width: float) -> float:
        return max([part.height(width) for part in self.parts], default=0)

    def draw(self, box: Box) -> list[str]:
        return [drawn for part in self.parts for drawn in part.draw(box)]


def cells(*content: object, across: int, gap: float = GAP) -> Part:
    """Places of one width, so many to a row. A short last row keeps to the columns."""
    parts, across = list(parts_in(content)), max(1, across)
    parts += [Part()] * (-len(parts) % across)
    rows = [
        Row([part.sized(0).grow() for part in parts[first : first + across]], gap=gap).grow()
        for first in range(0, len(parts), across)
    ]
    return Column(rows, gap=gap)


def board(description: str, *content: object, width: float = WIDTH, height: float = HEIGHT) -> Svg:
    """A column of parts on the felt. It grows taller if it must, and is then shown smaller."""
    column = Column(*content)
    whole = Box(0, 0, width, max(height, round(column.height(width - 2 * GAP) + 2 * GAP)))
    return svg.picture(width, whole.height, description, column.draw(whole.inset(GAP)))
