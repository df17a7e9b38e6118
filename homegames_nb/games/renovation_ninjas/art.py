"""Small pictures for Renovation Ninjas: materials, beads, permits, hearts and the ninjas themselves."""

from ...drawing.furniture import icon, stat
from ...drawing.layout import Part, Row
from ...drawing.palette import BLACK, BLUE, GREEN, INK, ORANGE, PURPLE, RED, SKY, WHITE, YELLOW, ink_on, tint
from ...drawing.svg import Box, Parts, circle, path, placed, rect, text
from .components import GRADES, Material, Permit, Style, grade_name

GOLD = "#f2c230"
MOST_HEARTS = 5  # In a row.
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
_HEART = "M0 8C-14 -1 -7 -12 0 -4C7 -12 14 -1 0 8z"


def sign(drawing: str, size: float = 16) -> Part:
    """A picture that was drawn within 10 of the origin."""
    return icon(lambda x, y: placed(x, y, size / 21, drawing), size)


SKILL = sign(path("M0 -10l3 7l7 3l-7 3l-3 7l-3 -7l-7 -3l7 -3z", None, 0, INK), 12)
SMILE = sign(circle(0, 0, 10, GREEN) + path("M-4 -4v1M4 -4v1M-5 3q5 5 10 0", WHITE), 13)
BLUEPRINT = rect(Box(-10, -9, 20, 18), BLUE, None, 2) + path("M-7 -6h14v12h-14zm6 0v7h4", WHITE, 1.2)


def material_picture(material: Material) -> str:
    colour, outline, marks = _MATERIALS[material]
    return path(outline, BLACK, 1, colour) + path(marks, BLACK, 1)


def permit_picture(permit: Permit) -> str:
    colour, outline = _PERMITS[permit]
    return circle(0, 0, 10, colour) + path(outline, None, 0, ink_on(colour))


def tile(writing: object, colour: str) -> Part:
    """A letter or a figure on a coloured square."""

    def drawing(x: float, y: float) -> Parts:
        square = rect(Box(x - 8, y - 8, 16, 16), colour, None, radius=3)
        return square, text(x, y, writing, 12, bold=True, fill=ink_on(colour))

    return icon(drawing, 16)


def style_sign(style: Style) -> Part:
    return tile(style[0].upper(), STYLES[style])


def bead(value: int, x: float, y: float) -> str:
    colour = BEADS[grade_name(value)]
    return circle(x, y, 8, colour, WHITE) + text(x, y, value, 12, bold=True, fill=ink_on(colour))


def hearts(filled: int, total: int) -> Part:
    """Too many hearts for a row become one, and a count."""
    full, lost = sign(path(_HEART, RED, 1, RED), 13), sign(path(_HEART, RED, 1), 13)
    if total > MOST_HEARTS:
        return stat(full, filled, "The client's satisfaction. At 0 the contractor is fired. It is now")
    row = Row([full if place < filled else lost for place in range(total)], gap=0)
    return row.explained(f"The client's satisfaction: {filled} of {total}. At 0 the contractor is fired.")


def ninja(band: str) -> str:
    """A masked face, with a headband of that colour."""
    face = [
        path("M10 -7l9 -4l-2 6l3 4l-10 -3z", None, 0, band),
        circle(0, 0, 13, "#272c36", "#8a929e"),
        path("M-10 -8.5h20l2.3 4.5h-24.6z", None, 0, band),
        rect(Box(-9, -2.5, 18, 7), "#f3d2ae", None, radius=3.5),
        path("M-6 0l3.5 1.5M6 0l-3.5 1.5", BLACK, 1.8),
    ]
    return placed(-2, 0, 0.68, face)


def tree(x: float, y: float, size: float) -> str:
    """Seen from above. A ring of round dashes makes the leafy edge."""
    edge = {"stroke_width": size * 0.7, "stroke_dasharray": "0 1", "stroke_linecap": "round", "pathLength": 9}
    outer, inner = tint(GREEN, 45), tint(GREEN, 34)
    return circle(x, y, size, outer, outer, **edge) + circle(x, y, size / 2, inner, inner, **edge)
