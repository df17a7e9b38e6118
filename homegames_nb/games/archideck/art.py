"""Archideck's cards as pictures. Each has an emblem, drawn in a square of 32 around the origin."""

from textwrap import wrap

from ...drawing.palette import BLACK, BLUE, GREEN, GREY, INK, MUTED, ORANGE, PURPLE, RED, SKY, WHITE, tint
from ...drawing.svg import Box, circle, group, joined, path, placed, rect, text
from . import components as cards
from .components import MATERIAL, MATERIALS, PRODUCTION, Card
from .topics import effect_in_words

WOOD = "#9c6a34"
KIND_COLOURS = {
    PRODUCTION: BLUE,
    cards.SCORING: WOOD,
    cards.STRUCTURE: GREEN,
    cards.DEVELOPMENT: PURPLE,
}
MATERIAL_COLOURS = dict(zip(MATERIALS, (WOOD, RED, GREY, "#46536b", PURPLE, GREEN, SKY), strict=True))
MATERIAL_EMBLEMS = {
    "Lumber": "M-10-8H10V-2H-10ZM-10 2H10V8H-10ZM-5-5H0M1 5H6",
    "Brick": "M-10-8H10V8H-10ZM-10 0H10M0-8V0M-5 0V8M5 0V8",
    "Cement": "M-5-10H5L3-6Q10 0 8 9H-8Q-10 0-3-6ZM-3-6H3",
    "Steel": "M-8-9H8V-5H2V5H8V9H-8V5H-2V-5H-8Z",
    "Plastic": "M-2-11H2V-6L6-2V10H-6V-2L-2-6ZM-6 3H6",
    "Land": "M-11 7L-4-6L1 2L5-3L11 7Z",
    "Water": "M0-11Q8-1 7 4A7 7 0 0 1-7 4Q-8-1 0-11Z",
}
TRACK_EMBLEMS = {
    PRODUCTION: (
        "M-14-6H14M-8-6L-13 11M-8-6L-3 11M8-6L3 11M8-6L13 11",
        "M-14-3H14V1H-14ZM-10 1V12M10 1V12M-10 8H10M-9-3V-10H-2V-3M5-3L10-11",
        "M-14 12V-4L-5-11V-4L4-11V-4L14-11V12ZM-4 12V4H4V12",
    ),
    cards.SCORING: (
        "M-13-10H13V10H-13ZM-4-10V10M4-10V10M-13 10L-4-10",
        "M-9-7H9L15 9H-15ZM-12 1H12M-3-7L-5 9M3-7L5 9",
        "M-15 2H15V6H-15ZM-11 6V13M11 6V13M-14-10H14M-12-10V2M-4-10V2M4-10V2M12-10V2",
    ),
}
EFFECT_EMBLEMS = {
    cards.DRAW: "M-12-7H3V13H-12ZM-6-7V-12H9V8H3M-8 3H-1M-4.5-.5V6.5",
    cards.WEATHERPROOF: "M-14 0A14 13 0 0 1 14 0ZM0 0V10Q0 14-5 12",
    cards.TOOLKIT: "M-14-4H14V11H-14ZM-5-4V-10H5V-4M-14 3H14M0 1V6",
    cards.COMPOST: "M-10 11Q-13-10 12-12Q14 10-6 8M-12 13L4-4",
    cards.CODES: "M-10-11H10V13H-10ZM-4-13H4V-8H-4ZM-5 3L-1 7L6-2",
    cards.CONVERT: "M-12-5H12L6-11M12 5H-12L-6 11",
    cards.DISCOUNT: "M-13-1L-1-13H12V0L0 12ZM6-7H6.5",
    cards.RECOVER: "M-12-7H9L4 3H-7ZM9-7L15-10M3 3L6 11M-8 4A4 4 0 1 0-7.9 4",
    cards.KEEP: "M-15-1L0-13L15-1M-11-3V12H11V-3M-3 12V3H3V12",
}


def colour(card: Card) -> str:
    return MATERIAL_COLOURS[card.name] if card.kind is MATERIAL else KIND_COLOURS[card.kind]


def material(name: str, x: float, y: float, radius: float) -> str:
    ink = BLACK if MATERIAL_COLOURS[name] == SKY else WHITE
    disc = circle(0, 0, 16, MATERIAL_COLOURS[name], "#ffffff88")
    return placed(x, y, radius / 16, disc, path(MATERIAL_EMBLEMS[name], ink, 2))


def emblem(card: Card, x: float, y: float, radius: float) -> str:
    if card.kind is MATERIAL:
        return material(card.name, x, y, radius)
    outline = EFFECT_EMBLEMS[card.effect] if card.effect else TRACK_EMBLEMS[card.kind][card.level - 1]
    return placed(x, y, radius / 16, path(outline, INK, 2))


def face(card: Card, box: Box) -> str:
    return rect(box, tint(colour(card), 16), colour(card), stroke_width=1.5)


def points(card: Card, x: float, y: float) -> str:
    """A shield with the card's VP."""
    shield = path("M-10-10H10V3Q10 9 0 13Q-10 9-10 3Z", None, fill=ORANGE)
    return placed(x, y, 1, shield, text(0, 0, card.points, 15, bold=True, fill=BLACK)) if card.points else ""


def cost(card: Card, x: float, y: float) -> str:
    """From x rightwards: a disc for each named material, then the units that may be anything."""
    named = [material(name, x + 11 + 23 * place, y, 11) for place, name in enumerate(card.needs)]
    rest, left = card.cost - len(card.needs), x + 23 * len(named) + 1
    return joined(named) + (text(left, y, f"+{rest}", 16, anchor="start", bold=True) if rest else "")


def material_stack(card: Card, left: int, box: Box) -> str:
    return group(
        face(card, box),
        material(card.name, box.x + 24, box.cy, 17),
        text(box.x + 47, box.y + 15, card.name, 16, anchor="start", bold=True),
        text(box.x + 47, box.y + 34, f"{left} left", 14, anchor="start", fill=MUTED),
        opacity=None if left else 0.4,
    )


def stack(card: Card, left: int, box: Box) -> str:
    """A stack of structures or developments: name, emblem, effect, cost, and the cards left."""
    words = effect_in_words(card) or (f"Replaces a {card.below}" if card.below else "Bought outright")
    lines = wrap(words, int((box.width - 46) / 7.2), max_lines=3, placeholder="…")
    top = box.y + 53 - 7.5 * (len(lines) - 1)
    return group(
        face(card, box),
        text(
            box.x + 7,
            box.y + 15,
            card.name,
            16,
            anchor="start",
            bold=True,
            fit=box.width - (38 if card.points else 12),
        ),
        points(card, box.right - 16, box.y + 16),
        emblem(card, box.x + 21, box.y + 53, 15),
        [
            text(box.x + 42, top + 15 * row, line, 13, anchor="start", fit=box.width - 46)
            for row, line in enumerate(lines)
        ],
        cost(card, box.x + 6, box.bottom - 33),
        text(box.x + 7, box.bottom - 11, f"play {card.operating or 'free'}", 13, anchor="start", fill=MUTED),
        text(box.right - 7, box.bottom - 11, f"{left} left", 13, anchor="end", fill=MUTED),
        opacity=None if left else 0.4,
    )


def hand_card(card: Card, box: Box) -> str:
    return group(
        face(card, box),
        emblem(card, box.cx, box.y + 25, 18),
        text(box.cx, box.bottom - 13, card.name, 14, bold=True, fit=box.width - 6),
        points(card, box.right - 14, box.y + 15),
    )


def chip(card: Card, count: int, box: Box, *, used: bool) -> str:
    """Copies of a card in a yard. It fades once all have been used this turn."""
    name = f"{count}× {card.name}" if count > 1 else card.name  # The count survives a name cut short.
    return group(
        face(card, box),
        emblem(card, box.x + 14, box.cy, min(10, box.height / 2 - 1)),
        text(box.x + 28, box.cy, name, 14, anchor="start", fit=box.width - 31),
        opacity=0.55 if used else None,
    )
