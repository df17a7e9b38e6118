"""Plain SVG elements. Keyword arguments become attributes, with hyphens for underscores."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import NamedTuple

from .measuring import FONT, cut, text_width
from .palette import FELT, INK, LINE, PAPER, THEME

SMALLEST = 12  # A board's text is no smaller, and a thing to click
TARGET = 27  # no narrower, so that on a laptop they come to 11 and 24 pixels.

Parts = str | Iterable["Parts"]
Point = tuple[float, float]

# Most of a board is the same from one move to the next, so the commonest parts are kept ready.
remembered = lru_cache(maxsize=2048, typed=True)


class Svg(str):
    """A whole picture, which shows itself in a notebook."""

    def _repr_html_(self) -> str:
        return f'<div class="tex2jax_ignore mathjax_ignore" style="max-width:960px">{self}</div>'

    def __repr__(self) -> str:
        return f"<SVG picture of {len(self):,} characters>"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def cx(self) -> float:
        return self.x + self.width / 2

    @property
    def cy(self) -> float:
        return self.y + self.height / 2

    def inset(self, margin: float) -> "Box":
        return Box(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + place * (width + gap), self.y, width, self.height) for place in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.height - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + place * (height + gap), self.width, height) for place in range(count)]


def joined(parts: Parts) -> str:
    if isinstance(parts, str):
        return parts
    return "".join([part if isinstance(part, str) else joined(part) for part in parts])


def element(tag: str, *children: Parts, **attributes: object) -> str:
    """The children are markup already; the attributes are escaped."""
    written = "".join([_attribute(name, value) for name, value in attributes.items() if value is not None])
    return f"<{tag}{written}>{joined(children)}</{tag}>" if children else f"<{tag}{written}/>"


@remembered
def _attribute(name: str, value: object) -> str:
    written = f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))
    return f' {name.rstrip("_").replace("_", "-")}="{written}"'


def picture(width: float, height: float, description: str, *parts: Parts) -> Svg:
    """A board on the table's felt. Each part gets a line of its own, so the page can redraw it alone."""
    felt = rect(Box(0, 0, width, height), FELT, stroke=None, radius=12)
    lines = [line.replace("\n", " ") for line in _lines((felt, *parts), depth=2)]
    return Svg(
        element(
            "svg",
            "\n".join(["<!--parts-->", *lines, ""]),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width:g} {height:g}",
            role="img",
            aria_label=description,
            fill=INK,
            style=f"{THEME};font-family:{FONT};display:block;width:100%;height:auto",
        )
    )


def _lines(parts: Parts, depth: int) -> list[str]:
    if isinstance(parts, str) or not depth:
        return [joined(parts)]
    return [line for part in parts for line in _lines(part, depth - 1)]


def side_by_side(*pictures: Svg) -> Svg:
    """Pictures of one size in a row, which wraps where it is too narrow."""
    cells = [element("div", picture, style="flex:1 1 340px") for picture in pictures]
    return Svg(element("div", cells, style="display:flex;flex-wrap:wrap;gap:10px"))


def group(*parts: Parts, **attributes: object) -> str:
    return element("g", parts, **attributes)


def placed(x: float, y: float, scale: float, *parts: Parts) -> str:
    """Parts that were drawn around the origin, moved and resized."""
    return group(*parts, transform=f"translate({x:.1f} {y:.1f}) scale({scale:.3g})")


@remembered
def rect(box: Box, fill: str = PAPER, stroke: str | None = LINE, radius: float = 6, **more: object) -> str:
    x, y, width, height = box
    size = {"width": max(width, 0), "height": max(height, 0)}
    return element("rect", x=x, y=y, **size, rx=radius or None, fill=fill, stroke=stroke, **more)


@remembered
def circle(x: float, y: float, radius: float, fill: str, stroke: str | None = None, **more: object) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, **more)


def polygon(points: Iterable[Point], fill: str, stroke: str | None = None, **more: object) -> str:
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return element("polygon", points=corners, fill=fill, stroke=stroke, stroke_linejoin="round", **more)


@remembered
def path(outline: str, stroke: str | None = INK, width: float = 2, fill: str = "none", **more: object) -> str:
    ends = {"stroke_linecap": "round", "stroke_linejoin": "round"} if stroke else {}
    return element("path", d=outline, fill=fill, stroke=stroke, stroke_width=width, **ends, **more)


@remembered
def text(
    x: float,
    y: float,
    words: object,
    size: float = 16,
    *,
    anchor: str = "middle",
    bold: bool = False,
    fill: str | None = None,
    fit: float | None = None,
) -> str:
    """A line of text whose middle is at height y. To `fit` a width it shrinks a little, then is cut."""
    line = str(words)
    if fit is not None and (natural := text_width(line, size, bold=bold)) > fit:
        size = max(min(size, SMALLEST), size * max(0.75, fit / natural))
        line = cut(line, size, fit, bold=bold)
    held = len(line) > 3  # To its measured width, whatever font stands in.
    return element(
        "text",
        escape(line, quote=False),
        x=x,
        y=y + size * 0.35,
        font_size=size,
        text_anchor=None if anchor == "start" else anchor,
        font_weight=600 if bold else None,
        fill=fill,
        textLength=text_width(line, size, bold=bold) if held else None,
        lengthAdjust="spacingAndGlyphs" if held else None,
    )


@remembered
def tooltip(words: str) -> str:
    return element("title", escape(words))


def explained(words: str, *parts: Parts) -> str:
    """A piece with its name and meaning, for the tooltip and for a screen reader."""
    return f"<g>{tooltip(words)}{joined(parts)}</g>"


def spot(name: str, box: Box, *parts: Parts, hint: str = "") -> str:
    """A place that lights up, and can be clicked, whenever an option's label names it."""
    halo = rect(box, "transparent", stroke=None, class_="hg-halo")
    return f'<g data-spot="{escape(name)}">{tooltip(hint) if hint else ""}{joined(parts)}{halo}</g>'


def preview(spot_name: str, *parts: Parts) -> str:
    """What shows only while that spot, or its option's button, is pointed at: a ghost of the move."""
    return group(parts, data_preview=spot_name, display="none", pointer_events="none")


def overlay(name: str, *parts: Parts, hint: str = "", shown: bool = False) -> str:
    """A layer that a player switches on and off at the table. Layers of one name switch together."""
    return group(parts, data_overlay=name, data_hint=hint or None, pointer_events="none", **_showing(shown))


def page(name: str, *parts: Parts, shown: bool = False) -> str:
    """One of several drawings that share a place on the board. Give `shown` to the one that opens first."""
    return group(parts, data_page=name, **_showing(shown))


def _showing(shown: bool) -> dict[str, str]:
    return {"data_shown": ""} if shown else {"display": "none"}


def page_tab(name: str, label: str, *parts: Parts) -> str:
    """Something on the board that turns to that page when it is clicked."""
    return group(tooltip(label), parts, data_tab=name, aria_label=label)
