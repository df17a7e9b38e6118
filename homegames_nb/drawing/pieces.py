"""Things that lie on a table: tokens, dice, cards and gauges."""

from collections.abc import Sequence
from math import cos, pi, sin

from .palette import BLACK, LINE, MUTED, PAPER, WHITE, ink_on, seat_colour, seat_shape
from .svg import SMALLEST, Box, circle, element, polygon, rect, remembered, text

_OUTLINES = {  # Corners, the angle of the first, and how far out they reach for an even weight.
    "square": (4, pi / 4, 1.27),
    "diamond": (4, 0, 1.25),
    "triangle-up": (3, -pi / 2, 1.42),
    "hexagon": (6, 0, 1.12),
    "pentagon": (5, -pi / 2, 1.16),
}
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}  # Places on a 3 by 3 grid.
CARD_BACK = "#46536b"


@remembered
def token(seat: int, x: float, y: float, radius: float = 11, *, numbered: bool = True) -> str:
    """A seat's piece, which has a colour, a shape and a number of its own."""
    colour, shape = seat_colour(seat), seat_shape(seat)
    if shape in _OUTLINES:
        corners, start, reach = _OUTLINES[shape]
        y += radius * 0.22 if corners == 3 else 0
        angles = [start + 2 * pi * corner / corners for corner in range(corners)]
        points = [(x + reach * radius * cos(angle), y + reach * radius * sin(angle)) for angle in angles]
        body = polygon(points, colour, WHITE, stroke_width=1.5)
    else:
        body = circle(x, y, radius, colour, WHITE, stroke_width=1.5)
    return body + (
        text(x, y, seat + 1, max(SMALLEST, radius * 1.2), bold=True, fill=ink_on(colour)) if numbered else ""
    )


def badge(seat: int, size: int = 18) -> str:
    """A seat's token by itself, to stand beside its name in HTML."""
    return element(
        "svg", token(seat, 15, 15), viewBox="0 0 30 30", width=size, height=size, aria_hidden="true"
    )


def tokens(seats: Sequence[int], box: Box, radius: float = 11) -> str:
    """Tokens side by side in the middle of a box, overlapping if they must."""
    places = spread(len(seats), box, radius * 2.3)
    return "".join(token(seat, x, box.cy, radius) for seat, x in zip(seats, places, strict=True))


def spread(count: int, box: Box, width: float, *, centred: bool = True) -> list[float]:
    """Where to centre that many things of this width across a box."""
    pitch = min(width, (box.width - width) / (count - 1)) if count > 1 else 0
    first = box.cx - pitch * (count - 1) / 2 if centred else box.x + width / 2
    return [first + pitch * place for place in range(count)]


@remembered
def die(x: float, y: float, face: int, size: float = 34) -> str:
    body = rect(Box(x - size / 2, y - size / 2, size, size), WHITE, BLACK, radius=size / 5)
    if face not in _PIPS:
        return body + text(x, y, face, size * 0.55, bold=True, fill=BLACK)
    places = [divmod(int(place), 3) for place in _PIPS[face]]
    pitch = size * 0.26
    return body + "".join(
        circle(x + (c - 1) * pitch, y + (r - 1) * pitch, size / 11, BLACK) for r, c in places
    )


def card_back(box: Box, label: object = "") -> str:
    frame = rect(box.inset(min(4, box.width / 7)), "none", "#ffffff66", radius=2)
    writing = (
        text(box.cx, box.cy, label, max(SMALLEST, min(18, box.width / 2)), bold=True, fill=WHITE)
        if label != ""
        else ""
    )
    return rect(box, CARD_BACK, WHITE, radius=4) + frame + writing


def empty_place(box: Box) -> str:
    return rect(box, "none", LINE, radius=4, stroke_dasharray="4 3")


def pips(x: float, y: float, filled: int, total: int, colour: str, radius: float = 5) -> str:
    """A row of dots from x rightwards, of which the first few are filled."""
    return "".join(
        circle(x + radius * (1 + 2.6 * place), y, radius, colour if place < filled else PAPER, MUTED)
        for place in range(max(total, filled))
    )


def gauge(box: Box, share: float, colour: str) -> str:
    """A bar filled to a share between 0 and 1."""
    filled = box._replace(width=box.width * max(0.0, min(1.0, share)))
    return rect(box, PAPER, radius=3) + rect(filled, colour, None, radius=3)
