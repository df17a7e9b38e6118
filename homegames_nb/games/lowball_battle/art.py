"""The pictures on Lowball Battle's pieces: subcontractors, buildings, Respect and the shield."""

from math import cos, pi, sin

from ...drawing.furniture import icon
from ...drawing.layout import Art, Part, Row, Text
from ...drawing.palette import BLACK, BLUE, GREEN, RED, SKY, WHITE, YELLOW, ink_on
from ...drawing.svg import Box, circle, joined, path, placed, polygon, rect, text
from .components import Trade

BROWN, GOLD = "#8c5a34", "#f2b632"

COLOURS = {  # R3
    Trade.PLUMBER: BLUE,
    Trade.MASON: BROWN,
    Trade.FINISHER: GREEN,
    Trade.ELECTRICIAN: RED,
    Trade.FRAMER: YELLOW,
}
_TOOLS = {  # A drop, bricks, a paint roller, a bolt and a hammer, each about 14 units across.
    Trade.PLUMBER: "M0-7C3-3 5 0 5 2.5A5 5 0 0 1-5 2.5C-5 0-3-3 0-7Z",
    Trade.MASON: "M-4-5h8v4.5h-8zM-7.5 1h7v4.5h-7zM.5 1h7v4.5h-7z",
    Trade.FINISHER: "M-6.5-6h13v5.5h-13zM-1 0h2v2h1v6h-4v-6h1z",
    Trade.ELECTRICIAN: "M2.5-8L-5 1.5h4L-2.5 8L5-1.5h-4Z",
    Trade.FRAMER: "M-6-7h8l5 5h-5.5v10h-3.5v-10h-4z",
}
_BODY = "M-5-8h10l10 5q2 4-2 5l-3-1l3 16h-26l3-16l-3 1q-4-1-2-5z"
_WALLS = ("#f3d9a4", "#e7b7a0", "#c9d6e8")  # By the number of renovations.


def _figure(trade: Trade) -> str:
    """A subcontractor 36 units tall, with the tool of the trade on their overalls."""
    colour = COLOURS[trade]
    tool = path(_TOOLS[trade], None, fill=ink_on(colour), transform="translate(0 5)")
    return path(_BODY, "#00000077", 1, colour) + circle(0, -12.5, 6.5, colour, "#00000077") + tool


def _star() -> str:
    """About the origin, and 20 units across."""
    corners = [(6 if corner % 2 else 10, pi * corner / 5) for corner in range(10)]
    return polygon(
        [(reach * sin(angle), 1 - reach * cos(angle)) for reach, angle in corners], GOLD, "#a87400"
    )


def _shield(x: float, y: float) -> str:
    outline = path(f"M{x:.0f} {y - 9:.0f}l8 2v6q0 7-8 11q-8-4-8-11v-6z", WHITE, 1, "#46536b")
    return outline + text(x, y, "$", 12, bold=True, fill=WHITE)


_FIGURES, _STAR = {trade: _figure(trade) for trade in Trade}, _star()
STAR = icon(lambda x, y: placed(x, y, 0.8, _STAR), 17)  # Respect.
SHIELD = icon(_shield, 17).explained("A rival's cash is hidden")  # G15


def worker(trade: Trade, height: float) -> Part:
    return Art(0.85 * height, height, lambda box: placed(box.cx, box.cy, height / 37, _FIGURES[trade]))


def stars(points: int) -> Part:
    """A star for each point of Respect, or the number if they would not fit."""
    small = icon(lambda x, y: placed(x, y, 0.5, _STAR), 10)
    return Row([small] * points if 0 <= points <= 3 else [Text(points), small], gap=1, align="middle")


def awning(box: Box) -> list[str]:
    return [
        rect(stripe, WHITE if place % 2 else RED, None, 3) for place, stripe in enumerate(box.columns(19))
    ]


def building(size: int, box: Box) -> str:
    """A cottage, a house or a mansion, standing in a box."""
    width, height = 22 + 14 * size, 14 + 7 * size
    walls = Box(-width / 2, -height, width, height)
    columns = [side * (10 + 12 * place) for side in (-1, 1) for place in range(1 + (size > 2))]
    rows = [2 * (size > 1) - 15 - 13 * floor for floor in range(1 + (size > 1))]
    parts = [
        rect(Box(walls.right - 12, walls.y - 15, 6, 14), BROWN, None, radius=0),
        rect(walls, _WALLS[size - 1], "#00000055", radius=0),
        polygon([(walls.x - 5, walls.y), (0, walls.y - 16), (walls.right + 5, walls.y)], "#9c4a3a"),
        joined(rect(Box(x - 3, y, 6, 7), SKY, BLACK, radius=0) for x in columns for y in rows),
        rect(Box(-3.5, -13, 7, 13), BROWN, None, radius=1),
    ]
    return placed(box.cx, box.bottom, box.width / (width + 12 + 6 * (3 - size)), parts)
