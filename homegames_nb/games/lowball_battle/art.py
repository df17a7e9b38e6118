"""The pictures on Lowball Battle's pieces: subcontractors, buildings, Respect and the shield."""

from functools import lru_cache
from math import cos, pi, sin

from ...drawing.palette import BLACK, BLUE, GREEN, RED, SKY, WHITE, YELLOW, ink_on
from ...drawing.svg import Box, circle, group, joined, path, polygon, rect, text, tooltip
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


@lru_cache(maxsize=256)
def worker(trade: Trade, x: float, y: float, height: float = 36) -> str:
    """A subcontractor, with the tool of the trade on their overalls."""
    colour = COLOURS[trade]
    return group(
        tooltip(trade.capitalize()),
        path(_BODY, "#00000077", 1, colour),
        circle(0, -12.5, 6.5, colour, "#00000077"),
        path(_TOOLS[trade], None, fill=ink_on(colour), transform="translate(0 5)"),
        transform=f"translate({x:.1f} {y:.1f}) scale({height / 36:.2f})",
    )


@lru_cache(maxsize=256)
def star(x: float, y: float, label: object = "", radius: float = 20) -> str:
    """Respect."""
    reaches = [radius * (0.62 if corner % 2 else 1) for corner in range(10)]
    points = [
        (x + r * sin(pi * corner / 5), y - r * cos(pi * corner / 5)) for corner, r in enumerate(reaches)
    ]
    number = text(x, y + 1, label, radius * 0.85, bold=True, fill=BLACK, fit=radius * 1.2)
    return polygon(points, GOLD, "#a87400") + (number if label != "" else "")


def building(size: int, x: float, ground: float) -> str:
    """A cottage, a house or a mansion, standing on the ground with its middle at x."""
    width, height = 22 + 14 * size, 14 + 7 * size
    walls = Box(x - width / 2, ground - height, width, height)
    columns = [x + side * (10 + 12 * place) for side in (-1, 1) for place in range(1 + (size > 2))]
    rows = [ground - 15 - 13 * floor for floor in range(1 + (size > 1))]
    return joined(
        [
            rect(Box(walls.right - 12, walls.y - 15, 6, 14), BROWN, None, radius=0),
            rect(walls, _WALLS[size - 1], "#00000055", radius=0),
            polygon([(walls.x - 5, walls.y), (x, walls.y - 16), (walls.right + 5, walls.y)], "#9c4a3a"),
            [
                rect(Box(at - 3, row + 2 * (size > 1), 6, 7), SKY, BLACK, radius=0)
                for at in columns
                for row in rows
            ],
            rect(Box(x - 3.5, ground - 13, 7, 13), BROWN, None, radius=1),
        ]
    )


def shield(x: float, y: float) -> str:
    """G15: in place of a rival's cash."""
    outline = path(f"M{x:.0f} {y - 13:.0f}l12 4v8q0 10-12 15q-12-5-12-15v-8z", WHITE, 1, "#46536b")
    return group(tooltip("Cash is hidden"), outline, text(x, y, "$", 16, bold=True, fill=WHITE))
