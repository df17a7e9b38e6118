"""Mansion's pieces: tokens, the signs for kinds of room, and plan cards."""

from functools import lru_cache

from ...drawing.furniture import icon
from ...drawing.layout import Column, Part, Row, Text, space
from ...drawing.palette import BLACK, BLUE, GREEN, GREY, INK, MUTED, ORANGE, PURPLE, SKY, WHITE, YELLOW, tint
from ...drawing.svg import Box, Parts, circle, explained, path, polygon, rect, text
from .components import BATHROOM, BEDROOM, MATERIALS, ROOM, STAIRCASE, Card, Kind
from .topics import described, plan_spot

TIMBER = "#8c5a2b"
COLOURS = {BATHROOM: SKY, BEDROOM: PURPLE, ROOM: ORANGE, STAIRCASE: GREEN}
_SIGNS = {  # Outlines about the origin, some 24 units across.
    BATHROOM: "M-12 0h24M-10 0v3q0 5 6 5h8q6 0 6-5v-3M-6 8l-1 3M6 8l1 3M-8 0v-7q0-3 3-3t3 3",
    BEDROOM: "M-11-8v17M-11 4h22v5M11 4v-3q0-3-3-3h-10v6M-8 0h3",
    ROOM: "M-7 0v-5q0-3 3-3h8q3 0 3 3v5M-11-1v8h22v-8M-7-1v3h14v-3M-11-1h4M7-1h4M-8 7v3M8 7v3",
    STAIRCASE: "M-11 10v-5h6v-5h5v-5h6v-5h5v20z",
}


def sign(kind: Kind, x: float, y: float, size: float = 24, colour: str = INK) -> str:
    return path(_SIGNS[kind], colour, 2, transform=f"translate({x:.1f} {y:.1f}) scale({size / 24:.2f})")


@lru_cache(maxsize=128)
def piece(unit: str, x: float, y: float, label: object = "", radius: float = 9) -> str:
    """A token, with a shape for each kind. It shows its initial unless it is given a number."""
    if unit == "wood":
        body, ink = rect(Box(x - radius, y - radius * 0.9, 2 * radius, 1.8 * radius), TIMBER, None, 3), WHITE
    elif unit == "marble":
        corners = ((-1.1, 0), (-0.6, -0.95), (0.6, -0.95), (1.1, 0), (0.6, 0.95), (-0.6, 0.95))
        body, ink = (
            polygon([(x + radius * dx, y + radius * dy) for dx, dy in corners], "#e4e7ec", GREY),
            BLACK,
        )
    elif unit == "plumbing":
        drop = f"M{x:.1f} {y - radius:.1f}h{radius}v{radius}a{radius} {radius} 0 1 1 {-radius} {-radius}"
        body, ink = path(drop, None, 0, BLUE), WHITE
    else:
        body, ink = circle(x, y, radius, YELLOW, ORANGE, stroke_width=2), BLACK
    writing = unit[0].upper() if label == "" else label
    return body + text(x, y, writing, 12, bold=True, fill=ink)


def goods(unit: str, label: object = "") -> Part:
    return icon(lambda x, y: piece(unit, x, y, label), 19)


def _price(card: Card) -> list[Part]:
    return [goods(unit, amount) for unit, amount in zip(MATERIALS, card.cost, strict=True) if amount]


def _kind(card: Card, size: float) -> Part:
    return icon(lambda x, y: sign(card.kind, x, y, size), size)


def plan_card(card: Card) -> Part:
    """A tall card, for the display."""
    face = Column(
        Text(card, bold=True, align="middle", lines=2).sized(height=30),
        Row(_kind(card, 26), Text(card.points, 17, bold=True), align="middle", gap=8).grow(),
        Row(_price(card), gap=0, align="middle"),
    )
    return _framed(card, face)


def plan_slip(card: Card) -> Part:
    """A low card, for a hand."""
    points = Text(card.points, 14, bold=True)
    return _framed(
        card,
        Column(
            Row(Text(card, bold=True).grow(), points),
            Row(_price(card), space(), _kind(card, 19), gap=0),
            gap=0,
        ),
    )


def _framed(card: Card, face: Part) -> Part:
    colour = COLOURS[card.kind]
    return face.framed(tint(colour, 22), colour, pad=3).spot(
        plan_spot(card.name), f"{card}: {described(card)}"
    )


def built(card: Card, box: Box) -> str:
    """A card in a house. Where floors are low, its points are left to the tooltip."""
    if box.height < 36:
        face: Parts = sign(card.kind, box.cx, box.cy, min(box.width - 3, box.height * 0.85))
    else:
        face = [
            sign(card.kind, box.cx, box.cy - 7, min(20, box.width - 3)),
            text(box.cx, box.cy + 11, card.points, 12, bold=True),
        ]
    walls = rect(box, tint(COLOURS[card.kind], 42), MUTED, radius=0)
    return explained(f"{card}: {card.kind}, {card.points} points", walls, face)


def gap(kind: Kind | None, box: Box) -> str:
    """A place still to fill, with the sign of any kind that it must be."""
    outline = rect(box.inset(2), "transparent", MUTED, radius=3, stroke_dasharray="4 3")
    return explained(
        f"A place for a {kind or 'room'}",
        [outline, sign(kind, box.cx, box.cy, min(box.width, box.height) * 0.7, MUTED) if kind else ""],
    )
