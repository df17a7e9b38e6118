"""How Europoly's fields, shares and cards look."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...drawing import palette
from ...drawing.furniture import card_back
from ...drawing.layout import Art, Column, Flow, Part
from ...drawing.palette import GREY, INK, LINE, MUTED, WHITE, ink_on, seat_colour, tint
from ...drawing.pieces import spread, token
from ...drawing.svg import Box, Parts, circle, path, rect, text
from ...engine import Unseen
from ...engine.wording import counted
from .components import DIE_CARD, Card, Colour, Kind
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
HOTEL = "M-8 11V-11H8V11zM-3-6v2M3-6v2M-3 0v2M3 0v2M0 7v4"


def outline(shape: str, x: float, y: float, colour: str = INK) -> str:
    return path(shape, colour, 2, transform=f"translate({x:.1f} {y:.1f}) scale(0.72)")


def field_name(view: Europoly, field: int) -> str:
    """In a word."""
    property = view.tables.sold_on.get(field)
    return (
        view.tables.kinds[field].capitalize() if property is None else view.tables.properties[property].city
    )


def field_colour(view: Europoly, field: int) -> str:
    return PAINT[view.colour(view.tables.sold_on[field])] if field in view.tables.sold_on else GREY


def field_face(view: Europoly, field: int, box: Box, fill: str) -> Iterator[Parts]:
    """A field with its name along the top, which for a property is on a band of its colour."""
    paint, is_property = field_colour(view, field), field in view.tables.sold_on
    yield rect(box, fill, radius=4)
    yield rect(box._replace(height=16), paint, None, 4) if is_property else ""
    yield text(
        box.cx,
        box.y + 8,
        field_name(view, field),
        12,
        fill=ink_on(paint) if is_property else None,
        fit=box.width,
    )


def field_sign(view: Europoly, field: int, floor: Box) -> str:
    """A picture, or a property's number and colour. Not R1 or G2, which are rules, nor 1O, which reads as ten."""
    if field not in view.tables.sold_on:
        return outline(ICONS[view.tables.kinds[field]], floor.cx, floor.cy)
    site = view.tables.properties[view.tables.sold_on[field]]
    return text(floor.cx, floor.cy, f"{site.number}·{site.colour[0].upper()}", 12, fill=MUTED)


def share_marks(view: Europoly, property: int, box: Box) -> Iterator[Parts]:
    """Each owner's tokens: under a roof if housed, and inside one frame if a hotel stands on them."""
    places = iter(spread(view.tables.properties[property].shares, box, 17, centred=False))
    for seat in view.seats:
        holding, colour = view.holding(seat, property), seat_colour(seat)
        in_the_open = holding.houses + bare_shares(view, holding)
        for _ in range(holding.hotels if holding.shares > in_the_open else 0):
            under = [next(places) for _ in range(max(1, (holding.shares - in_the_open) // holding.hotels))]
            frame = Box(under[0] - 8, box.y, under[-1] - under[0] + 16, box.height)
            yield rect(frame, tint(colour, 45), INK, 3), token(seat, under[0] + 1, box.cy, 6.5)
            yield text(frame.cx + 8, box.cy, "hotel", 12, bold=True) if len(under) > 2 else ""
        for share in range(in_the_open):
            x = next(places)
            if share < holding.houses:
                yield path(f"M{x - 8:.1f} {box.bottom:.1f}v-17l8-5 8 5v17z", INK, 1.2, tint(colour, 35))
            yield token(seat, x, box.cy, 6.5)
    yield [circle(x, box.cy, 5.5, "none", MUTED, stroke_dasharray="3 2") for x in places]


def _halves(halves: Sequence[tuple[object, str]], width: float = 17, height: float = 28) -> Part:
    """A card with a sign and a colour for its top, and for its bottom."""

    def face(box: Box) -> Iterator[Parts]:
        for (sign, paint), half in zip(halves, box.rows(2), strict=True):
            yield rect(half, paint, LINE, 2), text(half.cx, half.cy, sign, 12, bold=True, fill=ink_on(paint))

    return Art(width, height, face)


def card_face(card: Card, width: float = 17, height: float = 28) -> Part:
    if card == DIE_CARD:
        return _halves([("+1", WHITE), ("die", WHITE)], width, height).explained(
            "+1 die card: roll one more die"
        )
    face = _halves([(colour[0].upper(), PAINT[colour]) for colour in card if colour], width, height)
    return face.explained(
        f"{str(card).capitalize()} card: spend it on a share or a building of either colour"
    )


def hand(cards: Sequence[Card | Unseen], extra_dice: int, room: int) -> Part:
    """The cards that the viewer knows or, if there is no `room` for so many, how many show each colour."""
    seen = sorted(card for card in cards if not isinstance(card, Unseen))
    unseen, colours = len(cards) - len(seen), Counter(colour for card in seen for colour in card)
    faces = (
        [card_face(card) for card in seen]
        if len(seen) <= room
        else [
            _halves([(colour[0].upper(), PAINT[colour]), (count, WHITE)]).explained(
                f"{counted(count, 'card')} with {colour}"
            )
            for colour in Colour
            if (count := colours[colour])
        ]
    )
    if unseen:
        faces.append(card_back(unseen, f"{counted(unseen, 'card')} that you have not seen", 17, 28))
    if extra_dice:
        dice = _halves([(f"+{extra_dice}", WHITE), ("die", WHITE)], 20)
        faces.append(
            dice.explained(f"{counted(extra_dice, 'extra die', 'extra dice')} to roll, until jailed")
        )
    return Column(Flow(faces, gap=2))
