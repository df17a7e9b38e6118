"""MassaCar's pieces: cars with their passengers, Tikis, and cards with their charts."""

from functools import lru_cache
from typing import NamedTuple

from ...drawing.cars import wheels
from ...drawing.palette import BLACK, GREEN, INK, ORANGE, PAPER, PURPLE, SKY, WHITE, YELLOW, seat_colour, tint
from ...drawing.svg import Box, Parts, circle, group, path, placed, rect, text, tooltip
from ...engine.wording import amount, signed
from .components import FACES, Ailment, Card, Model, Outcome
from .probes import effect
from .state import Town
from .topics import describe

ASPHALT = "#39414f"
WOOD = "#8c6d46"
DARK_WOOD = "#54391f"

FACE_COLOURS = {  # The face, and its letter.
    Outcome.SMOOTH: (tint(GREEN, 30), INK),
    Outcome.BREAKDOWN: (ORANGE, BLACK),
    Outcome.DEATH: ("#8f1d2c", WHITE),
}


def face(box: Box, outcome: Outcome, label: object = "") -> str:
    fill, ink = FACE_COLOURS[outcome]
    letter = text(box.cx, box.cy, label or outcome[0], box.width * 0.78, bold=True, fill=ink)
    return rect(box, fill, None, radius=3) + letter


def chart(ailment: Ailment, box: Box, rolled: int = 0) -> Parts:
    """R5: faces 1 to 6, from the left. The one rolled is ringed, and shows its number."""
    cells = box.columns(FACES, 1.5)
    faces = [face(cell, ailment.outcome(number)) for number, cell in enumerate(cells, 1) if number != rolled]
    if rolled:
        cell = cells[rolled - 1].inset(-1.5)
        faces += [face(cell, ailment.outcome(rolled), rolled), rect(cell, "none", INK, 4, stroke_width=2.5)]
    return faces


class Print(NamedTuple):
    """A card, with the words that the rules in force put on it."""

    card: Card
    hint: str
    effect: str  # Of an accessory.


def printed(view: Town, card: Card) -> Print:
    return Print(card, describe(view, card), "" if isinstance(card, Ailment) else effect(view, card.ability))


def _paper(copy: Print, box: Box) -> str:
    fill = PAPER if isinstance(copy.card, Ailment) else tint(PURPLE, 26)
    return tooltip(f"{copy.card}: {copy.hint}") + rect(box, fill)


def _effect(copy: Print, box: Box, rolled: int = 0) -> Parts:
    if isinstance(copy.card, Ailment):
        return chart(copy.card, box, rolled)
    return text(box.cx, box.cy, copy.effect, 14, fit=box.width)


@lru_cache(maxsize=32)
def small_card(copy: Print, box: Box, rolled: int = 0) -> str:
    """A card attached to a car."""
    card = copy.card
    return group(
        _paper(copy, box),
        text(box.x + 5, box.y + 12, card.name, 13, anchor="start", bold=True, fit=box.width - 28),
        text(box.right - 4, box.y + 12, f"${card.cost}", 13, anchor="end"),
        _effect(copy, Box(box.x + 5, box.y + 23, box.width - 10, 18), rolled),
    )


def large_card(copy: Print, box: Box) -> str:
    """A card turned up."""
    card = copy.card
    price = f"repair ${card.cost}" if isinstance(card, Ailment) else f"pay ${card.cost} now"
    return group(
        _paper(copy, box),
        text(box.cx, box.y + 17, card.name, 16, bold=True, fit=box.width - 8),
        text(box.cx, box.y + 40, price, 15, fit=box.width - 8),
        _effect(copy, Box(box.x + 5, box.bottom - 30, box.width - 10, 23)),
    )


def car(model: Model, seat: int, x: float, y: float) -> str:
    """A car 136 wide and 58 high, heading right. Each passenger's head shows what their death scores."""
    colour, count = seat_colour(seat), len(model.passengers)
    front, back = 100, max(14, min(42, 92 - 24 * count))
    heads = []
    for place, passenger in enumerate(model.passengers):
        middle = front - 18 - min(24, 66 / count) * place
        heads.append(
            group(
                tooltip(f"{passenger.name}: {signed(passenger.points)} VP"),
                circle(middle, 16, 11, YELLOW if passenger.points >= 0 else WHITE, BLACK),
                text(middle, 16, amount(passenger.points, "{}"), 14, bold=True, fill=BLACK, fit=16),
            )
        )
    return group(
        path(f"M{back - 9} 30L{back} 2H{front - 4}L{front + 12} 30Z", colour, 4, tint(SKY, 45)),
        heads,
        rect(Box(0, 28, 136, 21), colour, WHITE, radius=9),
        rect(Box(128, 32, 8, 6), YELLOW, None, radius=2),
        wheels((28, 106), 48, 10),
        transform=f"translate({x:g} {y:g})",
    )


def tiki(x: float, y: float, scale: float = 1) -> str:
    """R23: a carved head 28 wide and 48 high, about its middle."""
    carving = [
        path("M-12 -16L-14 -25L-6 -19L0 -27L6 -19L14 -25L12 -16Z", GREEN, 1, GREEN),
        rect(Box(-14, -18, 28, 42), "#c98f4a", BLACK, radius=6),
        [circle(side, -7, 5, WHITE, BLACK) + circle(side, -7, 2, BLACK) for side in (-6, 6)],
        path("M0 -4L-4 4H4Z", BLACK, 1, DARK_WOOD),
        rect(Box(-10, 8, 20, 11), WHITE, BLACK, radius=4),
        path("M-10 13.5H10M-5 8V19M0 8V19M5 8V19", BLACK, 1),
    ]
    return placed(x, y, scale, carving)
