"""Small pictures for Renovation Ninjas: materials, beads, permits, hearts and the ninjas themselves."""

from ...drawing.palette import (
    BLACK,
    BLUE,
    GREEN,
    MUTED,
    ORANGE,
    PAPER,
    PURPLE,
    RED,
    SKY,
    WHITE,
    YELLOW,
    ink_on,
)
from ...drawing.svg import Box, circle, group, path, placed, rect, text, tooltip
from .components import GRADES, Material, Permit, Style, grade_name

GOLD = "#f2c230"
HEART, MOST_HEARTS = 17, 5  # The width of one, and how many make a row.
BEADS = dict(zip(GRADES, (RED, BLUE, GOLD), strict=True))  # R2
STYLES = {Style.MODERN: SKY, Style.RUSTIC: GREEN, Style.VICTORIAN: PURPLE}

_MATERIALS = {  # A colour, an outline and its markings, each within 10 of the origin.
    Material.LUMBER: ("#c98f4e", "M-10 -8h20v7h-20zM-10 1h20v7h-20z", "M-6 -4.5h7M-1 4.5h7"),
    Material.DRYWALL: ("#e6e8ec", "M-8 -10h11l5 5v15h-16z", "M3 -10v5h5M-5 -6v.1M-5 0v.1M-5 6v.1"),
    Material.TILE: ("#4fc1b0", "M0 -11l11 11l-11 11l-11 -11z", "M-5.5 -5.5l11 11M5.5 -5.5l-11 11"),
    Material.FIXTURES: (YELLOW, "M-4 -10h8l6 12h-20zM-3 2a3 4 0 0 0 6 0zM-5 10h10v-2h-10z", "M0 6v2"),
}
_PERMITS = {
    Permit.STRUCTURAL: ("#6b7480", "M-5 -6h10v3h-3.5v6h3.5v3h-10v-3h3.5v-6h-3.5z"),
    Permit.PLUMBING: (BLUE, "M0 -7.5Q5 -1 5 2a5 5 0 0 1 -10 0Q-5 -1 0 -7.5z"),
    Permit.ELECTRICAL: (ORANGE, "M2 -8l-7 9h4l-1 7l7 -9h-4z"),
}
_HEART = "M0 6C-10 -1 -5 -9 0 -3C5 -9 10 -1 0 6z"


def material_sign(material: Material, x: float, y: float, scale: float = 1) -> str:
    colour, outline, marks = _MATERIALS[material]
    return placed(
        x, y, scale, tooltip(material.value), path(outline, BLACK, 1, colour), path(marks, BLACK, 1)
    )


def permit_sign(permit: Permit, x: float, y: float, scale: float = 1) -> str:
    colour, outline = _PERMITS[permit]
    seal = circle(0, 0, 10, colour) + path(outline, None, 0, ink_on(colour))
    return placed(x, y, scale, tooltip(f"{permit} permit"), seal)


def style_sign(style: Style, x: float, y: float) -> str:
    colour = STYLES[style]
    letter = text(x, y, style[0].upper(), 14, bold=True, fill=ink_on(colour))
    return group(tooltip(style.value), rect(Box(x - 10, y - 10, 20, 20), colour, None, radius=4), letter)


def bead_colour(value: int) -> str:
    return BEADS[grade_name(value)]


def bead(value: int, x: float, y: float, radius: float = 10) -> str:
    colour = bead_colour(value)
    number = text(x, y, value, radius * 1.35, bold=True, fill=ink_on(colour))
    return group(tooltip(grade_name(value)), circle(x, y, radius, colour, WHITE, stroke_width=1.5), number)


def hearts(right: float, y: float, filled: int, total: int) -> str:
    """Satisfaction, in a row that ends at `right`. Too many hearts for a row become one, and a count."""
    if total > MOST_HEARTS:
        row = [
            _heart(right - 64, y, filled > 0),
            text(right, y, f"{filled} of {total}", 15, anchor="end", fit=52),
        ]
    else:
        row = [_heart(right - HEART * (total - place - 0.5), y, place < filled) for place in range(total)]
    return group(tooltip(f"Client satisfaction: {filled}"), row)


def _heart(x: float, y: float, full: bool) -> str:
    return placed(x, y, 1.15, path(_HEART, RED if full else MUTED, 1, RED if full else PAPER))


def ninja(x: float, y: float, band: str, scale: float = 1) -> str:
    """A masked face, with a headband of that colour."""
    return placed(
        x,
        y,
        scale,
        path("M10 -7l9 -4l-2 6l3 4l-10 -3z", None, 0, band),
        circle(0, 0, 13, "#272c36", "#8a929e"),
        path("M-10 -8.5h20l2.3 4.5h-24.6z", None, 0, band),
        rect(Box(-9, -2.5, 18, 7), "#f3d2ae", None, radius=3.5),
        path("M-6 0l3.5 1.5M6 0l-3.5 1.5", BLACK, 1.8),
    )
