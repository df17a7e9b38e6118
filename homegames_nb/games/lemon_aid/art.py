"""Lemon Aid's pieces: damage dice, repair cards, bid tokens, cars and the lemon."""

from ...drawing import furniture
from ...drawing.cars import CHROME, GLASS, LEAF, LEMON, wheels
from ...drawing.layout import Part
from ...drawing.palette import BLACK, GREEN, ORANGE, PURPLE, SKY, WHITE, YELLOW, ink_on, seat_colour
from ...drawing.svg import Box, circle, explained, group, joined, path, placed, rect, text
from .components import CURES, NAMES, Face, Repair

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


def sign(repair: Repair, size: float = 18) -> Part:
    def tile(x: float, y: float) -> str:
        ground = rect(Box(x - size / 2, y - size / 2, size, size), COLOURS[repair], None, radius=size / 5)
        return ground + placed(x, y, size / 30, _ICONS[repair])

    return furniture.icon(tile, size)


def damage_die(face: Face, box: Box, marked_by: int | None) -> str:
    """A die that is as good as fixed is `marked_by` that seat's car token."""
    rim = rect(box.inset(-1.5), WHITE, None, radius=8)  # Sets it off from a car of the same colour.
    if face is Face.CHECK:
        body = rect(box, WHITE, BLACK, radius=7) + placed(box.cx, box.cy, 1, CHECK)
        return explained("A check: this part works. It scores, and is rolled again next turn", rim, body)
    repair, name = CURES[face], face.capitalize()
    body = rect(box, COLOURS[repair] if marked_by is None else WHITE, BLACK, radius=7)
    body += text(box.cx, box.bottom - 8, name, 12, bold=True, fill=BLACK)
    if marked_by is None:
        picture = placed(box.cx, box.cy - 6, 0.75, _ICONS[repair])
        return explained(
            f"{name}: damage that stays until one {NAMES[repair]} card fixes it", rim, body, picture
        )
    words = (
        f"{name}, fixed: the car token shows that a card was used on it, so it scores as a check this turn"
    )
    return explained(
        words, rim, body, car_token(marked_by, box.cx, box.y + 1), placed(box.cx, box.cy - 2, 0.55, CHECK)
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
    return placed(x - 16, y - 7, 0.13, path(_BODY, WHITE, 12, seat_colour(seat)), tyres)


def bid_token(seat: int, number: int) -> Part:
    def disc(x: float, y: float) -> str:
        colour = seat_colour(seat)
        rim = circle(x, y, 10.5, "none", WHITE, stroke_width=1.5, stroke_dasharray="3 3")
        return circle(x, y, 12, colour) + rim + text(x, y, number, 14, bold=True, fill=ink_on(colour))

    return furniture.icon(disc, 24)


def lemon() -> Part:
    """R7: the start player's marker."""
    fruit = furniture.icon(
        lambda x, y: placed(x, y + 1, 0.48, group(LEMON, LEAF, transform="rotate(-15)")), 20
    )
    return fruit.explained("The start player: bids and bargains first in this turn")
