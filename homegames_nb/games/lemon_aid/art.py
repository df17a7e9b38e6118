"""Lemon Aid's pieces: damage dice, repair cards, bid tokens, cars and the lemon."""

from functools import lru_cache

from ...drawing.cars import CHROME, GLASS, LEAF, LEMON, wheels
from ...drawing.palette import BLACK, GREEN, ORANGE, PURPLE, SKY, WHITE, YELLOW, ink_on, seat_colour, tint
from ...drawing.svg import Box, circle, group, joined, path, placed, rect, text, tooltip
from .components import CURES, FIXES, Card, Face, Repair

COLOURS = {Repair.TIRE: CHROME, Repair.OIL: ORANGE, Repair.FLUSH: SKY, Repair.PAINT: PURPLE}
CAR = Box(0, 0, 250, 104)

_ICONS = {  # Each is drawn 24 units square, about the origin. A die and the card that fixes it share one.
    Repair.TIRE: circle(0, 0, 8.2, "none", BLACK, stroke_width=5) + circle(0, 0, 2.4, BLACK),
    Repair.OIL: path("M0-11C3-5 8-1 8 3.5A8 7.5 0 0 1-8 3.5C-8-1-3-5 0-11Z", None, fill=BLACK)
    + path("M-4 3a4 4 0 0 0 3 4.5", WHITE, 1.6),
    Repair.FLUSH: path("M-10-6H10V10H-10ZM-5-6V10M0-6V10M5-6V10M-3-10H3M0-10V-6", BLACK, 2.2),
    Repair.PAINT: path("M-9-10H6V-3H-9Z", BLACK, 2, BLACK)
    + path("M6-6.5H10V1H-1V4", BLACK, 2)
    + path("M-1 5V10", BLACK, 4),
}
CHECK = path("M-9 1L-3 8L9-8", GREEN, 4.5)
_BODY = "M4 84V50Q4 38 18 36L46 33L66 6Q69 2 76 2H152Q159 2 163 7L186 33L230 38Q246 41 246 54V84Z"
_WINDOWS = "M60 32L76 9H112V32ZM119 9H152L172 32H119Z"


def icon(repair: Repair, x: float, y: float, size: float = 26) -> str:
    tile = rect(Box(x - size / 2, y - size / 2, size, size), COLOURS[repair], None, radius=size / 5)
    return tile + placed(x, y, size / 30, _ICONS[repair])


@lru_cache(maxsize=64)
def damage_die(face: Face, x: float, y: float, *, covered: bool = False) -> str:
    """A die that is `covered` has a car token at work on it."""
    box, sound = Box(x - 24, y - 24, 48, 48), face is Face.CHECK
    body = rect(box.inset(-2), WHITE, None, radius=11)  # Sets it off from a car of the same colour.
    body += rect(box, WHITE if sound else COLOURS[CURES[face]], BLACK, radius=9, stroke_width=1.5)
    if sound:
        return body + placed(x, y, 1.3, CHECK)
    words = text(x, y + 14, face.capitalize(), 15, bold=True, fill=BLACK)
    tick = circle(x + 17, y - 19, 12, WHITE, GREEN, stroke_width=2) + placed(x + 17, y - 19, 0.75, CHECK)
    return group(
        tooltip(f"Needs {CURES[face]}"),
        body,
        placed(x, y - 8, 1, _ICONS[CURES[face]]),
        words,
        tick * covered,
    )


def car(seat: int) -> str:
    """An old saloon in the seat's colour, which fills the box `CAR`."""
    parts = [
        wheels((52, 198), 86, 17),
        path(_BODY, BLACK, 1.5, seat_colour(seat)),
        path(_WINDOWS, BLACK, 1, GLASS),
        rect(Box(238, 50, 9, 11), YELLOW, BLACK, radius=3),
        [rect(Box(end, 76, 16, 8), CHROME, BLACK, radius=3) for end in (0, 234)],
    ]
    return joined(parts)


def car_token(seat: int, x: float, y: float) -> str:
    tyres = [circle(axle, 86, 24, BLACK, WHITE, stroke_width=6) for axle in (56, 194)]
    return placed(x - 16, y - 7, 0.13, path(_BODY, WHITE, 10, seat_colour(seat)), tyres)


def bid_token(seat: int, number: object, x: float, y: float, radius: float = 13) -> str:
    colour = seat_colour(seat)
    rim = circle(x, y, radius - 1.5, "none", WHITE, stroke_width=1.5, stroke_dasharray="3 3")
    return (
        circle(x, y, radius, colour) + rim + text(x, y, number, radius * 1.25, bold=True, fill=ink_on(colour))
    )


def repair_card(card: Card, box: Box) -> str:
    return joined(
        [
            rect(box, tint(COLOURS[card.repair], 28), COLOURS[card.repair], radius=8, stroke_width=2),
            icon(card.repair, box.cx, box.y + 31, 46),
            text(box.cx, box.y + 69, card, 20, bold=True),
            text(box.cx, box.y + 90, card.name, 14, fit=box.width - 8),
            tooltip(f"{card.name}: fixes every {FIXES[card.repair].capitalize()} die on one car"),
        ]
    )


def lemon(x: float, y: float, scale: float = 1) -> str:
    """R7: the start player's marker."""
    return placed(x, y, 0.75 * scale, group(LEMON, LEAF, transform="rotate(-15)"))
