"""Mansion's pieces: tokens, the signs for kinds of room, and plan cards."""

from collections.abc import Sequence
from functools import lru_cache

from ...drawing.palette import BLACK, BLUE, GREEN, GREY, INK, MUTED, ORANGE, PURPLE, SKY, WHITE, YELLOW, tint
from ...drawing.svg import Box, Parts, circle, group, joined, path, polygon, rect, text, tooltip
from .components import BATHROOM, BEDROOM, GOODS, ROOM, STAIRCASE, Card, Kind
from .topics import described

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
def piece(unit: str, x: float, y: float, label: object = "", radius: float = 11) -> str:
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
    return body + text(x, y, writing, radius * 1.3, bold=True, fill=ink)


def price(amounts: Sequence[int], x: float, y: float, pitch: float, radius: float = 11) -> Parts:
    """Numbered tokens from x rightwards."""
    shown = [(unit, amount) for unit, amount in zip(GOODS, amounts, strict=False) if amount]
    return [piece(unit, x + pitch * place, y, amount, radius) for place, (unit, amount) in enumerate(shown)]


def plan_card(card: Card, box: Box) -> str:
    """A tall card, for the display."""
    colour, pitch = COLOURS[card.kind], min(28, box.width / 3.1)
    left = box.cx - pitch * (sum(map(bool, card.cost)) - 1) / 2
    return group(
        tooltip(f"{card}: {described(card)}"),
        rect(box, tint(colour, 12), colour, stroke_width=2),
        rect(box._replace(height=28), tint(colour, 50), None),
        text(box.cx, box.y + 14, card, 15, bold=True, fit=box.width - 12),
        sign(card.kind, box.cx, box.y + 58, 42),
        text(box.cx, box.y + 96, f"{card.points} pts", 18, bold=True),
        price(card.cost, left, box.bottom - 20, pitch, pitch * 0.42),
    )


@lru_cache(maxsize=64)
def plan_slip(card: Card, box: Box) -> str:
    """A low card, for a hand."""
    colour = COLOURS[card.kind]
    return group(
        tooltip(f"{card}: {described(card)}"),
        rect(box, tint(colour, 22), colour, stroke_width=1.5),
        text(box.x + 6, box.y + 14, card, 15, anchor="start", bold=True, fit=box.width - 38),
        text(box.right - 6, box.y + 14, card.points, 17, anchor="end", bold=True),
        price(card.cost, box.x + 17, box.bottom - 15, 27),
        sign(card.kind, box.right - 19, box.bottom - 15),
    )


def built(card: Card, box: Box) -> str:
    """A card in a house. Where floors are low, its points are left to the tooltip."""
    if box.height < 36:
        face: Parts = sign(card.kind, box.cx, box.cy, min(24, box.height * 0.85))
    else:
        face = [
            sign(card.kind, box.cx, box.cy - 8, 22),
            text(box.cx, box.cy + 13, card.points, 14, bold=True),
        ]
    walls = rect(box, tint(COLOURS[card.kind], 42), MUTED, radius=0)
    return group(tooltip(f"{card}: {card.points} points"), walls, face)


def gap(kind: Kind | None, box: Box) -> str:
    """A place still to fill, with the sign of any kind that it must be."""
    outline = rect(box.inset(2), "none", MUTED, radius=3, stroke_dasharray="4 3")
    return joined([outline, sign(kind, box.cx, box.cy, min(22, box.height * 0.7), MUTED) if kind else ""])
