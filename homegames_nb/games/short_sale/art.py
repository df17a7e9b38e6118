"""How Homewood's homes, signs and rate dial look."""

from functools import lru_cache
from math import cos, pi, sin

from ...drawing import palette
from ...drawing.palette import INK, MUTED, tint
from ...drawing.pieces import caption
from ...drawing.svg import Box, Parts, circle, group, path, rect, text
from .components import THE_AUCTION, THE_BANK, THE_STORE
from .loans import POINT, percent

ICONS = {
    THE_BANK: "M-10-3L0-10 10-3zM-7 0v6M0 0v6M7 0v6M-10 9H10",
    THE_STORE: "M-10-2l2-7H8l2 7zM-8-2V9H8V-2M-2 9V3H3V9",
    THE_AUCTION: "M-3-10l8 8-4 4-8-8zM2-1l8 8M-10 9H0",
}
SHAPES = {1: (28, 17, 12), 2: (44, 19, 12), 4: (40, 30, 6)}  # Width, wall and roof, by units.
WINDOWS = {1: [(0, 9)], 2: [(-10, 10), (10, 10)], 4: [(-9, 8), (9, 8), (-9, 22), (9, 22)]}
ASPHALT = tint(palette.GREY, 70)


@lru_cache(maxsize=256)
def house(x: float, ground: float, units: int, renters: int, paint: str) -> str:
    width, wall, roof = SHAPES[units]
    outline = f"M{x - width / 2:.1f} {ground:.1f}v{-wall}h-3l{width / 2 + 3} {-roof}l{width / 2 + 3} {roof}h-3v{wall}z"
    windows = [
        rect(
            Box(x + across - 5, ground - up - 4.5, 10, 9),
            palette.YELLOW if unit < renters else "#46536b",
            None,
            1,
        )
        for unit, (across, up) in enumerate(WINDOWS[units])
    ]
    return group(path(outline, MUTED, 1.2, paint), windows)


def dial(rate: int, limits: tuple[int, int], x: float, y: float) -> Parts:
    """The needle stops at the rate's limits, though the figure may pass them."""
    radius, (lowest, highest) = 50, limits
    turned, span = max(0, min(rate, highest) - lowest) / POINT, max(1, highest - lowest) / POINT
    angle = pi * turned / span
    across, up = -radius * cos(angle), -radius * sin(angle)
    arc = f"M{x - radius} {y}A{radius} {radius} 0 0 1 "
    return (
        path(f"{arc}{x + radius} {y}", ASPHALT, 12),
        path(f"{arc}{x + across:.1f} {y + up:.1f}", palette.RED, 12),
        path(f"M{x} {y}l{0.75 * across:.1f} {0.75 * up:.1f}", INK, 3),
        circle(x, y, 5, INK),
        text(x, y + 27, percent(rate), 26, bold=True),
        caption(x, y + 52, "market rate", anchor="middle"),
    )
