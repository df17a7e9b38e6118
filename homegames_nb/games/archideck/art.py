"""Archideck's cards as pictures. Each has an emblem, drawn in a square of 32 around the origin."""

from ...drawing.furniture import caption, icon
from ...drawing.layout import Column, Part, Row, Text, Wrapped, space
from ...drawing.palette import BLACK, BLUE, GREEN, GREY, INK, MUTED, ORANGE, PURPLE, RED, SKY, WHITE, tint
from ...drawing.svg import circle, group, path, placed, text
from . import components as cards
from .components import MATERIAL, MATERIALS, PRODUCTION, Card
from .topics import effect_in_brief

WOOD = "#9c6a34"
KIND_COLOURS = {
    PRODUCTION: BLUE,
    cards.SCORING: WOOD,
    cards.STRUCTURE: GREEN,
    cards.DEVELOPMENT: PURPLE,
    cards.JUNK: GREY,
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
RUBBLE_EMBLEM = "M-14 11L-11 2L-3 1L0 11ZM0 11L3 0L11 3L14 11ZM-6 1L-5-8L3-10L7 1"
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


def material(name: str, size: float) -> Part:
    ink = BLACK if MATERIAL_COLOURS[name] == SKY else WHITE
    disc = circle(0, 0, 16, MATERIAL_COLOURS[name], "#ffffff88") + path(MATERIAL_EMBLEMS[name], ink, 2)
    return icon(lambda x, y: placed(x, y, size / 32, disc), size)


def emblem(card: Card, size: float) -> Part:
    if card.kind is MATERIAL:
        return material(card.name, size)
    if card.effect:
        outline = EFFECT_EMBLEMS[card.effect]
    else:
        outline = TRACK_EMBLEMS[card.kind][card.level - 1] if card.level else RUBBLE_EMBLEM
    return icon(lambda x, y: placed(x, y, size / 32, path(outline, INK, 2.4)), size)


def shield(points: object) -> Part:
    outline = path("M-8-8H8V2Q8 7 0 10Q-8 7-8 2Z", None, fill=ORANGE)
    return icon(lambda x, y: placed(x, y, 1, outline, text(0, 0, points, 12, bold=True, fill=BLACK)), 16)


def faded(part: Part) -> Part:
    return Wrapped(part, lambda _, inner: [group(inner, opacity=0.45)])


def _face(card: Card, content: Part, *, live: bool = True) -> Part:
    face = content.framed(tint(colour(card), 16), colour(card), pad=3)
    return face if live else faded(face)


def stack(card: Card, left: int) -> Part:
    """Its cost is a disc for each named material, and then the units that may be anything."""
    name, remaining, rest = Text(card.name, bold=True), caption(f"{left} left"), card.cost - len(card.needs)
    if card.kind is MATERIAL:
        return _face(card, Row(emblem(card, 26), Column(name, remaining, gap=0)), live=left > 0)
    cost = [material(need, 19) for need in card.needs], rest > 0 and Text(f"+{rest}", bold=True)
    lines = Column(
        Row(name.grow(), card.points > 0 and shield(card.points), gap=1),
        Row(emblem(card, 19), effect_in_brief(card), gap=3),
        Row(cost, space(), remaining, gap=1),
        gap=1,
    )
    return _face(card, lines, live=left > 0)


def small_card(card: Card, count: int, note: str = "", *, live: bool = True) -> Part:
    top = Row(
        emblem(card, 30),
        count > 1 and Text(f"×{count}", bold=True),
        card.points > 0 and shield(card.points),
        gap=2,
        align="middle",
    )
    face = Column(
        top,
        Text(card.name, bold=True, align="middle"),
        note and Text(note, fill=MUTED, align="middle"),
        gap=1,
        align="middle",
    )
    return _face(card, face.sized(max(52, face.width + 4)), live=live)


def slip(card: Card, count: int, *, live: bool = True) -> Part:
    """Copies of a card, on one line."""
    return _face(
        card, Row(emblem(card, 18), card.name, count > 1 and Text(f"×{count}", bold=True), gap=2), live=live
    )
