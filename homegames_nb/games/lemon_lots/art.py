"""The pictures on Lemon Lots' cards: cars, tool stamps, and the lemon that shows a car's points."""

from collections.abc import Iterator
from typing import NamedTuple

from ...drawing import palette
from ...drawing.cars import GLASS, LEMON, road_markings, wheels
from ...drawing.layout import Art, Part
from ...drawing.palette import BLACK, GREY, MUTED, PAPER, WHITE, YELLOW, tint
from ...drawing.svg import Box, Parts, circle, path, placed, rect, text
from .components import Body, Car, Paint, Picture, Tool

PAINTS = {paint: getattr(palette, paint.name) for paint in Paint}


class Outline(NamedTuple):
    """A car from the side, facing right, within 70 units of the origin and standing on y = 28."""

    shell: str
    windows: str
    axles: tuple[int, int]


_OUTLINES = {
    Body.BUG: Outline(
        "M-54 18q0-16 9-22q12-26 42-26q22 0 32 20q22 2 25 28z",
        "M-33-8q8-15 27-16v16zM-1-24q15 1 23 16h-23z",
        (-32, 32),
    ),
    Body.SEDAN: Outline(
        "M-66 18v-18q0-5 6-6l16-1l14-19h44l18 19l28 4q6 1 6 7v14z",
        "M-37-7l10-14h18v14zM-4-21h16l13 14h-29z",
        (-39, 40),
    ),
    Body.WAGON: Outline(
        "M-66 18v-22l7-22h76l17 19l26 4q6 1 6 7v14z",
        "M-59-7l4-14h20v14zM-30-21h22v14h-22zM-3-21h18l12 14h-30z",
        (-40, 41),
    ),
    Body.VAN: Outline(
        "M-60 18v-44q0-7 7-7h86q6 0 9 5l12 22q6 2 6 9v15z",
        "M-53-26h28v16h-28zM-19-26h28v16h-28zM15-26h20l10 18h-30z",
        (-36, 36),
    ),
    Body.PICKUP: Outline(
        "M-66 18v-25h56v-22h32l14 21l24 3q6 1 6 7v16z",
        "M-4-23h23l10 15h-33z",
        (-40, 41),
    ),
    Body.SPORTS: Outline(
        "M-66 18v-19l-3-9h12l4 5l10-1q14-14 36-14q14 0 30 15q30 2 45 13v10z",
        "M-32-5q10-10 25-10q10 0 21 10z",
        (-40, 40),
    ),
}

_ICONS = {  # Outlines within 11 units of the origin.
    Picture.FUNNEL: "M-10-9h20l-8 10v8l-4 2v-10z",
    Picture.PLIERS: "M-3-11q-5 6 3 10q6 4 6 12M3-11q5 6-3 10q-6 4-6 12",
    Picture.CHARGER: "M-10-4h20v13h-20zM-6-4v-4M6-4v-4M-7 2h4M3 2h4M5 0v4",
    Picture.TIRE_IRON: "M-10 0h20M0-10v20M-10-3v6M10-3v6M-3-10h6M-3 10h6",
    Picture.HAMMER: "M-8-10h12q5 1 6 6l-6-1h-12zM-3-5v16h4v-16",
    Picture.JACK: "M0-7l9 7l-9 7l-9-7zM-11 0h22M-4-10h8M-6 10h12",
    Picture.DRILL: "M-10-8h14v8h-14zM4-4h8M-7 0l-2 10h7l1-10",
    Picture.WRENCH: "M-10 7l10-10q-2-9 7-7l-3 4l2 2l4-3q2 9-7 7l-10 10z",
    Picture.METER: "M-10 7v-4a10 11 0 0 1 20 0v4zM0 4l4-7M-6-1l1 1M-1-5v1",
    Picture.SPRAYER: "M-9-3h9v14h-9zM-7-3v-5h5v5M3-7l7-4M4-5h7M3-3l7 4",
    Picture.WELDER: "M0-11q10 10 8 15q-2 7-8 7t-8-7q0-4 3-7l2 4q3-5 3-12z",
    Picture.HOIST: "M-9-10h18M0-10v4M-3-6h6v4h-6zM0-2v3q7 2 5 7q-3 5-8 1l-1-3",
}
_INKS = (palette.ORANGE, palette.SKY, "#5cc6a4", "#dd9cc0", YELLOW, "#b9c0cc")
_TICK = circle(0, 0, 8, palette.GREEN, WHITE) + path("M-4 0l3 3l5-6", WHITE, 2)


def car_picture(car: Car, x: float, y: float, scale: float) -> str:
    shell, windows, axles = _OUTLINES[car.body]
    body = path(shell, BLACK, 2, PAINTS[car.paint]), path(windows, BLACK, 1.5, GLASS)
    return placed(x, y, scale, body, wheels(axles, 17, 11))


def bay(car: Car, box: Box) -> Iterator[Parts]:
    yield rect(box, tint(GREY, 26), None), road_markings(box.x + 8, box.right - 8, box.bottom - 4, MUTED)
    yield car_picture(car, box.cx, box.cy, min(box.width / 140, box.height / 72))


def lemon(points: int) -> Part:
    return Art(
        28,
        20,
        lambda box: [
            placed(box.cx, box.cy, 0.66, LEMON),
            text(box.cx, box.cy, points, 13, bold=True, fill=BLACK),
        ],
    )


def tool_icon(tool: Tool, x: float, y: float, size: float, *, blank: bool = False) -> str:
    """A stamp's mark, or else the `blank` place on a bill where it is wanted."""
    colour = WHITE if tool.picture is None else _INKS[list(Picture).index(tool.picture) % len(_INKS)]
    tile, ink = Box(-14, -14, 28, 28), MUTED if blank else BLACK
    ground = (
        rect(tile, PAPER, MUTED, stroke_dasharray="3 2.5")
        if blank
        else rect(tile, colour, BLACK, stroke_width=0.6)
    )
    if tool.picture is None:
        return placed(x, y, size / 28, ground) + text(x, y, tool.name[:2], 12, bold=True, fill=ink)
    return placed(x, y, size / 28, ground, path(_ICONS[tool.picture], ink, 1.8))


def tool_mark(tool: Tool, size: float, *, blank: bool = False, ticked: bool = False) -> Part:
    def drawing(box: Box) -> Parts:
        tick = placed(box.right - 3, box.bottom - 4, 0.65, _TICK) if ticked else ""
        return tool_icon(tool, box.cx, box.cy, size, blank=blank) + tick

    return Art(size, size, drawing)
