"""MassaCar's pieces: cars with their passengers, Tikis, and cards with their charts."""

from ...drawing.cars import wheels
from ...drawing.furniture import icon
from ...drawing.layout import Art, Column, Part, Row, Text
from ...drawing.palette import BLACK, GREEN, INK, ORANGE, PAPER, PURPLE, SKY, WHITE, YELLOW, seat_colour, tint
from ...drawing.svg import Box, circle, path, placed, rect, text
from .components import FACES, Ailment, Card, Model, Outcome
from .probes import effect
from .state import Town
from .topics import describe

ASPHALT, WOOD, DARK_WOOD = "#39414f", "#8c6d46", "#54391f"
FACE_COLOURS = {  # The face, and its letter.
    Outcome.SMOOTH: (tint(GREEN, 30), INK),
    Outcome.BREAKDOWN: (ORANGE, BLACK),
    Outcome.DEATH: ("#8f1d2c", WHITE),
}


def _face(box: Box, outcome: Outcome, rolled: int = 0) -> str:
    """Its letter, or if it was rolled, its number in a ring."""
    fill, ink = FACE_COLOURS[outcome]
    square = rect(box, fill, INK, 3, stroke_width=2) if rolled else rect(box, fill, None, 3)
    return square + text(box.cx, box.cy, rolled or outcome[0], 12, bold=True, fill=ink)


def face(outcome: Outcome, rolled: int = 0) -> Part:
    return Art(15, 15, lambda box: _face(box, outcome, rolled))


def _chart(ailment: Ailment, rolled: int) -> Part:
    """R5: faces 1 to 6, from the left."""

    def faces(box: Box) -> list[str]:
        cells = enumerate(Box(box.x, box.cy - 7.5, box.width, 15).columns(FACES, 1), 1)
        return [_face(cell, ailment.outcome(number), rolled * (number == rolled)) for number, cell in cells]

    return Art(80, 15, faces, fills=True)


def card_face(view: Town, card: Card, rolled: int = 0, *, narrow: bool = False) -> Part:
    """A `narrow` card has room for the face that was rolled, but not for its chart."""
    price, fill = Text(f"${card.cost}", bold=True), PAPER if isinstance(card, Ailment) else tint(PURPLE, 26)
    if narrow:
        shown = isinstance(card, Ailment) and rolled > 0 and face(card.outcome(rolled), rolled)
        return Column(Text(card), Row(shown or price), gap=0).framed(fill, pad=2)
    detail = _chart(card, rolled) if isinstance(card, Ailment) else Text(effect(view, card.ability))
    return Column(Row(Text(card).grow(), price, gap=1), detail, gap=0, align="middle").framed(fill, pad=2)


def card_words(view: Town, card: Card, rolled: int = 0) -> str:
    if not isinstance(card, Ailment):
        return f"{card}, an accessory: {describe(view, card)}."
    roll = f" Its last roll was {rolled}: {card.outcome(rolled)}." if rolled else ""
    return f"{card}, an ailment, rolled for each turn on the road: {describe(view, card)}.{roll}"


def car(model: Model, seat: int, box: Box) -> str:
    """As large as fits, heading right. Passengers who deserve their fate scowl, and the others smile."""
    colour, count = seat_colour(seat), len(model.passengers)
    back = max(-54, min(-26, 24 - 24 * count))
    parts = [path(f"M{back - 9} 1L{back} -27H28L44 1Z", colour, 4, tint(SKY, 45))]
    for place, passenger in enumerate(model.passengers):
        looks = "M-6-5l4 2M6-5l-4 2M-4 5q4-4 8 0" if passenger.points >= 0 else "M-4-4v1M4-4v1M-5 2q5 6 10 0"
        head = circle(0, 0, 11, YELLOW if passenger.points >= 0 else WHITE, BLACK) + path(looks, BLACK, 1.6)
        parts.append(placed(14 - min(24, 66 / count) * place, -13, 1, head))
    parts += [rect(Box(-68, -1, 136, 21), colour, WHITE, 9), rect(Box(60, 3, 8, 6), YELLOW, None, 2)]
    return placed(box.cx, box.cy, min(box.width / 142, box.height / 62), parts, wheels((-40, 38), 19, 10))


def tiki(size: float) -> Part:
    """R23: a carved head."""
    carving = [
        path("M-12 -16L-14 -25L-6 -19L0 -27L6 -19L14 -25L12 -16Z", GREEN, 1, GREEN),
        rect(Box(-14, -18, 28, 42), "#c98f4a", BLACK, radius=6),
        [circle(side, -7, 5, WHITE, BLACK) + circle(side, -7, 2, BLACK) for side in (-6, 6)],
        path("M0 -4L-4 4H4Z", BLACK, 1, DARK_WOOD),
        rect(Box(-10, 8, 20, 11), WHITE, BLACK, radius=4),
        path("M-10 13.5H10M-5 8V19M0 8V19M5 8V19", BLACK, 1),
    ]
    return icon(lambda x, y: placed(x, y, size / 52, carving), size).sized(0.6 * size)
