"""How Europoly's fields, shares and cards look."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from ...drawing import palette
from ...drawing.palette import INK, LINE, MUTED, PAPER, ink_on, tint
from ...drawing.pieces import (
    CARD_BACK,
    card_back,
    die,
    spread,
    token,
)
from ...drawing.svg import (
    Box,
    Parts,
    circle,
    group,
    path,
    rect,
    text,
    tooltip,
)
from ...engine import Unseen
from .components import DIE_CARD, Card, Colour, Kind, Property
from .limits import bare_shares
from .state import Europoly

PAINT = {
    Colour.RED: palette.RED,
    Colour.ORANGE: palette.ORANGE,
    Colour.YELLOW: palette.YELLOW,
    Colour.GREEN: palette.GREEN,
    Colour.BLUE: palette.BLUE,
    Colour.PURPLE: palette.PURPLE,
}
ICONS = {  # Outlines about 24 units across, centred on the origin.
    Kind.START: "M-11 0H10M3-7l7 7-7 7",
    Kind.INCOME: "M0-11a11 11 0 1 0 .1 0M4-4.5a5.5 5.5 0 1 0 0 9M-7-1.5h8M-7 1.5h8",
    Kind.CARD: "M-8-11H8V11H-8zM-3.5-3.5a3.5 3.5 0 1 1 3.5 3.5v2M0 6.5v.1",
    Kind.TRAIN: "M-5-11H5l3 3V6H-8V-8zM-8-2H8M-4 2v.1M4 2v.1M-4 6l-4 5M4 6l4 5",
    Kind.AIRPORT: "M0-12l2 3v5l10 6v2L2 1v6l3 4-5-1-5 1 3-4V1l-10 3V2l10-6v-5z",
    Kind.AUCTION: "M-3-11l9 9-5 5-9-9zM2-1l10 10M-12 11H1",
    Kind.JAIL: "M-11-10H11V10H-11zM-5.5-10v20M0-10v20M5.5-10v20",
}
SIGNS = {kind: kind.capitalize() for kind in Kind} | {Kind.CARD: "Card"}

CARD_WIDTH = 28


def code(listed: Property) -> str:
    """Not R1 or G2, which are rules, nor 1O, which reads as ten."""
    return f"{listed.number}·{listed.colour[0].upper()}"


def field_band(view: Europoly, field: int, box: Box) -> Parts:
    """The strip along a field's top that says what it is."""
    kind = view.tables.kinds[field]
    if kind is not Kind.PROPERTY:
        return text(box.cx, box.y + 12, SIGNS[kind], 14, bold=True, fit=box.width - 4)
    listed = view.tables.properties[view.tables.sold_on[field]]
    paint = PAINT[listed.colour]
    band = rect(box._replace(height=23), paint, None, radius=5)
    return band, text(box.cx, box.y + 12, code(listed), 17, bold=True, fill=ink_on(paint))


def share_marks(view: Europoly, property: int, box: Box) -> Parts:
    """Each owner's tokens: under a roof if housed, and inside one frame if a hotel stands on them."""
    places = iter(spread(view.tables.properties[property].shares, box, 24.5, centred=False))
    parts: list[Parts] = []
    for seat in view.seats:
        holding, colour = view.holding(seat, property), palette.seat_colour(seat)
        in_the_open = holding.houses + bare_shares(view, holding)
        under_each = (holding.shares - in_the_open) // max(1, holding.hotels)
        for _ in range(holding.hotels if under_each else 0):
            under = [next(places) for _ in range(under_each)]
            first, last = under[0], under[-1]
            frame = Box(first - 11, box.y, last - first + 22, box.height)
            sign = text(
                frame.cx + 10, box.cy, "hotel", 15, bold=True, fill=ink_on(colour), fit=frame.width - 24
            )
            parts += [rect(frame, colour, INK, radius=3), token(seat, first + 1, box.cy, 7.5), sign]
        for share in range(in_the_open):
            x = next(places)
            if share < holding.houses:
                parts.append(
                    path(f"M{x - 11:.1f} {box.bottom:.1f}v-20l11-9 11 9v20z", INK, 1.5, tint(colour, 35))
                )
            parts.append(token(seat, x, box.cy, 8.5))
    return parts, [circle(x, box.cy, 7, "none", MUTED, stroke_dasharray="3 2") for x in places]


@lru_cache(maxsize=256)
def card_face(card: Card | Unseen, box: Box) -> Parts:
    if isinstance(card, Unseen):
        return card_back(box)
    if card == DIE_CARD:
        size = box.width * 0.5
        sign = text(box.cx, box.y + box.height * 0.76, "+1", size * 0.75, bold=True)
        return rect(box, PAPER, INK, radius=4), die(box.cx, box.y + box.height * 0.33, 5, size), sign
    halves = [
        (
            rect(half, PAINT[colour], None, radius=3),
            text(
                half.cx, half.cy, colour[0].upper(), half.height * 0.7, bold=True, fill=ink_on(PAINT[colour])
            ),
        )
        for colour, half in zip(card, box.inset(1).rows(2), strict=True)
        if colour
    ]
    return group(tooltip(str(card)), halves, rect(box, "none", palette.WHITE, radius=4, stroke_width=1.5))


def hand(cards: Sequence[Card | Unseen], box: Box) -> Parts:
    """Cards side by side or, where they would hide each other, a count of each kind."""
    if len(cards) * CARD_WIDTH * 0.75 > box.width:
        return _tally(cards, box)
    places = spread(len(cards), box, CARD_WIDTH + 3, centred=False)
    return [
        card_face(card, Box(x - CARD_WIDTH / 2, box.y, CARD_WIDTH, box.height))
        for card, x in zip(cards, places, strict=True)
    ]


def _tally(cards: Sequence[Card | Unseen], box: Box) -> Parts:
    """How many cards show each colour, how many are face down, and how many give a die."""
    seen = [card for card in cards if not isinstance(card, Unseen)]
    colours = Counter(colour for card in seen for colour in card)
    kinds = [(colour[0].upper(), colours[colour], PAINT[colour]) for colour in Colour]
    kinds += [("?", len(cards) - len(seen), CARD_BACK), ("+", seen.count(DIE_CARD), palette.WHITE)]
    held = [kind for kind in kinds if kind[1]]
    row = box._replace(width=min(box.width, len(held) * (CARD_WIDTH + 2)))
    chips = [
        (
            rect(chip, paint, LINE, radius=3),
            text(chip.cx, chip.y + 12, sign, 14, bold=True, fill=ink_on(paint)),
            text(chip.cx, chip.bottom - 12, count, 15, fill=ink_on(paint), fit=chip.width + 1),
        )
        for (sign, count, paint), chip in zip(held, row.columns(len(held), gap=2), strict=True)
    ]
    return group(
        tooltip("Cards that show each colour. ? counts those face down, and + the extra dice."), chips
    )
