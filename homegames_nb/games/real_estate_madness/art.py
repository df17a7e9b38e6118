"""Real Estate Madness's pieces: tokens, workers, lots, rooms and roofs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...drawing.furniture import caption, icon
from ...drawing.layout import Art, Column, Part, Row, Text, space
from ...drawing.palette import (
    BLACK,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PURPLE,
    RED,
    SKY,
    WHITE,
    YELLOW,
    ink_on,
    seat_colour,
    tint,
)
from ...drawing.pieces import spread
from ...drawing.svg import (
    Box,
    Parts,
    circle,
    explained,
    joined,
    path,
    placed,
    polygon,
    rect,
    remembered,
    spot,
    text,
)
from ...engine.wording import counted
from .components import RESOURCES, Cost, Kind, Lot, Room, in_words

COLOURS = {"wood": "#8c5a2b", "stone": "#b4bcc8", "copper": "#f0954a", "cash": GREEN}
KIND_COLOURS = {
    Kind.BEDROOM: PURPLE,
    Kind.BATHROOM: SKY,
    Kind.KITCHEN: RED,
    Kind.LIVING: ORANGE,
    Kind.OUTDOOR: GREEN,
}
_SIGNS = {
    Kind.BEDROOM: "M-8 -6V6M-8 3H8V6M8 3V-2H-2V3M-5.5 -1h1",
    Kind.BATHROOM: "M-8 0H8Q8 5 4 5H-4Q-8 5 -8 0M-6 0V-6H-2V-4M-4 5V7M4 5V7",
    Kind.KITCHEN: "M-8 -1H8M-6 -1V6H6V-1M-2 -4V-7M2 -4V-7",
    Kind.LIVING: "M-8 -1V5H8V-1M-5 1V-5H5V1ZM-6 5V7M6 5V7",
    Kind.OUTDOOR: "M0 -8L6 3H-6ZM0 3V8",
}
_FIGURE = "M-8 13V3Q-8 -2 -3 -2H3Q8 -2 8 3V13ZM0 -2a4 4 0 1 1 .1 0"
_HARD_HAT = "M-6 -7H6M-4.5 -7Q-4.5 -13 0 -13Q4.5 -13 4.5 -7"
_BIRD = "M-13 -5L-6 -1Q-1 -2 1 -6Q5 -11 9 -6L14 -4L9 -2Q9 7 0 7Q-8 7 -13 -5ZM6 -5h.5M-1 7V11M3 7V11"


@remembered
def piece(resource: str, x: float, y: float, count: int | str = "", radius: float = 8) -> str:
    """A plank, a block or a disc, with a number on it."""
    colour = COLOURS[resource]
    if resource == "wood":
        body = rect(Box(x - radius, y - radius * 0.85, 2 * radius, 1.7 * radius), colour, WHITE, radius=2)
    elif resource == "stone":
        corners = ((-1.05, 0), (-0.6, -0.95), (0.6, -0.95), (1.05, 0), (0.6, 0.95), (-0.6, 0.95))
        body = polygon([(x + radius * dx, y + radius * dy) for dx, dy in corners], colour, "#5d6675")
    else:
        body = circle(x, y, radius, colour, "#9a4d12")
    return body + (text(x, y, count, 12, bold=True, fill=ink_on(colour)) if count != "" else "")


def goods(resource: str, count: int | str = "") -> Part:
    return icon(lambda x, y: piece(resource, x, y, count), 17)


def price_tag(cost: Cost) -> Part:
    tokens = [goods(resource, count) for resource, count in zip(RESOURCES, cost, strict=False) if count]
    return Row(tokens, cost.cash > 0 and Text(f"${cost.cash}", bold=True), gap=1)


def heap(lot: Lot) -> Part:
    def pieces(box: Box) -> Parts:
        return joined(piece(lot.resource, x, box.cy, radius=6) for x in spread(lot.quantity, box, 13))

    return Art(13, 13, pieces, fills=True)


def crew(seats: Sequence[int]) -> Part:
    """Workers in hard hats, in order of arrival. In a crowd they lose their numbers."""

    def figures(box: Box) -> Iterator[str]:
        numbered = 11 * len(seats) <= box.width - 6
        for seat, x in zip(seats, spread(len(seats), box, 17, centred=False), strict=True):
            colour = seat_colour(seat)
            number = text(0, 6, seat + 1, 12, bold=True, fill=ink_on(colour)) if numbered else ""
            yield placed(
                x, box.cy, 1, path(_FIGURE, WHITE, 1, colour), path(_HARD_HAT, BLACK, 1, YELLOW), number
            )

    return Art(17, 26, figures, fills=True)


def early_bird() -> Part:
    bird = icon(lambda x, y: placed(x, y, 0.75, path(_BIRD, BLACK, 1.3, YELLOW)), 20)
    return bird.explained("The early bird: places, hires and trades first in this turn")


def roof(seat: int, box: Box) -> str:
    eaves = (box.x - 3, box.bottom), (box.x + 26, box.y), (box.right - 26, box.y), (box.right + 3, box.bottom)
    return polygon(eaves, tint(seat_colour(seat), 40), seat_colour(seat))


class RoomCard(NamedTuple):
    """A room of a house, with so many steps `done`, or else of the deck, where it may be marked as `planned`."""

    room: Room
    spot: str
    done: int | None
    value: int
    penalty: int
    planned: bool


def room_cards(cards: Sequence[RoomCard], across: int, height: float) -> Part:
    """In rows of at least that height. A short last row has wider rooms, so that a house has no hole."""
    rows = tuple(tuple(cards[first : first + across]) for first in range(0, len(cards), across))
    return Art(0, height * len(rows), lambda box: _drawn_rows(rows, box), fills=True)


@lru_cache(maxsize=16)
def _drawn_rows(rows: tuple[tuple[RoomCard, ...], ...], box: Box) -> str:
    return joined(
        spot(card.spot, place, _drawn_room(card, place))
        for cards, row in zip(rows, box.rows(len(rows), 2), strict=True)
        for card, place in zip(cards, row.columns(len(cards), 2), strict=True)
    )


def _drawn_room(card: RoomCard, box: Box) -> str:
    room, _, done, value, penalty, planned = card
    colour, steps = KIND_COLOURS[room.kind], len(room.steps)
    costs = "".join(f"\nStep {number} takes {in_words(cost)}." for number, cost in enumerate(room.steps, 1))
    if done is None:
        note = Text("✓ planned", bold=True) if planned else Text(counted(steps, "step"), bold=True)
        work = Row(note, space(), not planned and caption("in all"), price_tag(room.due[0]))
    elif done < steps:
        work = Row(f"Step {done + 1} of {steps}", space(), price_tag(room.steps[done]))
    else:
        work = Row(Text("✓ Finished", bold=True))
    face = Column(
        Row(
            icon(lambda x, y: placed(x, y, 0.85, path(_SIGNS[room.kind], INK, 1.6)), 15),
            Text(room.name, bold=True),
            gap=2,
        ),
        Row(
            caption(f"{room.size} {room.kind}").grow(),
            Text(f"${value}", bold=True),
            done != steps and caption(f"/−${penalty}"),
            gap=1,
        ),
        work,
        done is not None and Art(0, 10, lambda bar: _step_bar(steps, done, bar), fills=True),
        gap=0,
        align="middle",
    )
    return explained(
        f"{room.name}: pays ${value} at the end if it is finished, and costs ${penalty} if not.{costs}",
        rect(
            box,
            tint(colour, 42 if planned or done == steps else 14),
            colour,
            radius=3,
            stroke_dasharray="4 3" if done == 0 else None,
        ),
        face.draw(box.inset(3)),
    )


def _step_bar(steps: int, done: int, box: Box) -> Parts:
    cells = Box(box.x, box.y + 3, box.width, 6).columns(steps, 2)
    return [rect(cell, INK if step < done else PAPER, MUTED, radius=2) for step, cell in enumerate(cells)]
