"""How Homewood's homes, signs and rate dial look."""

from functools import lru_cache
from math import cos, pi, sin

from ...drawing.palette import BLACK, GREY, INK, MUTED, ORANGE, RED, YELLOW, tint
from ...drawing.svg import Box, circle, group, path, rect, text
from .components import THE_AUCTION, THE_BANK, THE_STORE

SIGNS = {
    THE_BANK: ("Bank", "M-8-2L0-8 8-2zM-5 0v5M0 0v5M5 0v5M-8 7H8"),
    THE_STORE: ("Store", "M-8-2l2-5H6l2 5zM-6-2V7H6V-2M-2 7V2H2V7"),
    THE_AUCTION: ("Auction", "M-2-8l6 6-3 3-6-6zM2-1l6 6M-8 7H0"),
}
SHAPES = {1: (18, 12, 8), 2: (30, 12, 8), 4: (24, 20, 4)}  # Width, wall and roof, by units.
WINDOWS = {1: [(0, 6)], 2: [(-7, 6), (7, 6)], 4: [(-5, 5), (5, 5), (-5, 14), (5, 14)]}
ASPHALT = tint(GREY, 70)


@lru_cache(maxsize=256)
def house(x: float, ground: float, units: int, renters: int, paint: str) -> str:
    """With a window for each unit, which is lit if the unit has a renter."""
    width, wall, roof = SHAPES[units]
    outline = f"M{x - width / 2:.1f} {ground:.1f}v{-wall}h-2l{width / 2 + 2} {-roof}l{width / 2 + 2} {roof}h-2v{wall}z"
    windows = [
        rect(Box(x + across - 3.5, ground - up - 3, 7, 6), YELLOW if unit < renters else "#46536b", None, 1)
        for unit, (across, up) in enumerate(WINDOWS[units])
    ]
    return group(path(outline, MUTED, 1, paint), windows)


def flag(word: str, plot: Box) -> str:
    """In the corner of a plot. A short word leaves room for the owner's token."""
    width, colour = (plot.width, ORANGE) if len(word) > 4 else (29, YELLOW)
    cloth = Box(plot.right - width, plot.y, width, 13)
    return rect(cloth, colour, None, 3) + text(cloth.cx, cloth.cy, word, 12, fill=BLACK)


def signpost(place: int, box: Box) -> str:
    name, picture = SIGNS[place]
    icon = path(picture, width=1.5, transform=f"translate({box.x + 14:.1f} {box.cy:.1f})")
    return rect(box, stroke=INK, radius=8) + icon + text(box.cx + 10, box.cy, name, 13, bold=True)


def medal(x: float, y: float) -> str:
    return circle(x, y, 16, tint(ORANGE, 40), ORANGE, stroke_width=3) + text(x, y, "VP", 13, bold=True)


def dial(share: float, x: float, y: float) -> str:
    """The needle stops at either end."""
    y, radius, angle = y + 14, 28, pi * max(0, min(1, share))
    across, up = -radius * cos(angle), -radius * sin(angle)
    arc = f"M{x - radius} {y}A{radius} {radius} 0 0 1 "
    return group(
        path(f"{arc}{x + radius} {y}", ASPHALT, 8),
        path(f"{arc}{x + across:.1f} {y + up:.1f}", RED, 8),
        path(f"M{x} {y}l{0.75 * across:.1f} {0.75 * up:.1f}", INK, 2.5),
        circle(x, y, 3.5, INK),
    )
