"""Real Estate Madness's pieces: tokens, workers, lots and rooms."""

from collections.abc import Sequence
from functools import lru_cache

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
from ...drawing.pieces import spread, token
from ...drawing.svg import Box, circle, group, joined, path, placed, polygon, rect, text, tooltip
from .components import GOODS, Cost, Kind, Lot, Room, in_words
from .state import Bid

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
_FIGURE = "M-11 14V4Q-11 -3 -4 -3H4Q11 -3 11 4V14Z"


def piece(unit: str, x: float, y: float, count: int | str = "", radius: float = 10) -> str:
    """A plank, a block or a disc, with a number on it. Cash is only its amount."""
    colour = COLOURS[unit]
    if unit == "cash":
        return text(x, y, f"${count}", radius * 1.45, bold=True)
    if unit == "wood":
        body = rect(Box(x - radius, y - radius * 0.8, 2 * radius, 1.6 * radius), colour, WHITE, radius=2)
    elif unit == "stone":
        corners = ((-1.05, 0), (-0.6, -0.95), (0.6, -0.95), (1.05, 0), (0.6, 0.95), (-0.6, 0.95))
        body = polygon([(x + radius * a, y + radius * b) for a, b in corners], colour, "#5d6675")
    else:
        body = circle(x, y, radius, colour, "#9a4d12")
    return body + text(x, y, count, radius * 1.35, bold=True, fill=ink_on(colour))


def price_tag(cost: Cost, x: float, y: float, *, centred: bool = False) -> str:
    """A step's cost, from x leftwards or around x."""
    parts = [(unit, amount) for unit, amount in zip(GOODS, cost, strict=True) if amount]
    first = x - 11 * (len(parts) - 1) if centred else x - 22 * len(parts) + 11
    return "".join(piece(unit, first + 22 * place, y, amount) for place, (unit, amount) in enumerate(parts))


def worker(seat: int, x: float, y: float) -> str:
    """A figure in a hard hat."""
    colour = seat_colour(seat)
    body = path(_FIGURE, WHITE, 1.2, colour) + circle(0, -8, 5.5, colour, WHITE)
    hat = path("M-8 -9H8M-6 -9Q-6 -16 0 -16Q6 -16 6 -9", BLACK, 1, YELLOW)
    return placed(x, y, 1, body, hat, text(0, 6, seat + 1, 14, bold=True, fill=ink_on(colour)))


def crew(seats: Sequence[int], box: Box) -> str:
    """Workers in order of arrival, from the left."""
    places = spread(len(seats), box, 26, centred=False)
    return "".join(worker(seat, x, box.cy) for seat, x in zip(seats, places, strict=True))


def early_bird(x: float, y: float) -> str:
    body = path("M-13 -5L-6 -1Q-1 -2 1 -6Q5 -11 9 -6L14 -4L9 -2Q9 7 0 7Q-8 7 -13 -5Z", BLACK, 1, YELLOW)
    return placed(
        x, y, 1, tooltip("The early bird"), body, circle(6, -5, 1.2, BLACK), path("M-1 7V11M3 7V11", INK, 1.3)
    )


def sign(kind: Kind, x: float, y: float) -> str:
    return placed(x, y, 1, path(_SIGNS[kind], INK, 1.5))


def lot_card(lot: Lot, least: int, bid: Bid | None, box: Box, *, sold: bool) -> str:
    colour = COLOURS[lot.resource]
    heap = Box(box.x + 4, box.y + 32, box.width - 8, 24)
    foot = box.bottom - 17
    if bid:
        room = min(box.width, 104)
        words = f"${bid.price}{' ✓' * (sold and room > 90)}"
        price = token(bid.seat, box.cx - room / 2 + 17, foot, 10) + text(
            box.cx + 13, foot, words, 17, bold=True, fit=room - 36
        )
    else:
        price = text(box.cx, foot, "unsold" if sold else f"from ${least}", 15, fill=MUTED, fit=box.width - 6)
    return joined(
        [
            rect(box, PAPER, seat_colour(bid.seat) if bid else colour, stroke_width=3 if bid else 1.5),
            text(box.cx, box.y + 17, lot, 17, bold=True, fit=box.width - 8),
            [piece(lot.resource.value, x, heap.cy, radius=9) for x in spread(lot.quantity, heap, 21)],
            price,
        ]
    )


def _hint(room: Room, value: int, penalty: int) -> str:
    steps = "; then ".join(map(in_words, room.steps))
    return tooltip(
        f"{room.name}: {room.size}, {room.kind}. ${value} finished, −${penalty} if not. Steps: {steps}."
    )


@lru_cache(maxsize=128)
def room_tile(room: Room, done: int, value: int, penalty: int, box: Box) -> str:
    """A room in a house: its step bar, its value, and the cost of its next step."""
    colour, finished = KIND_COLOURS[room.kind], done == len(room.steps)
    low, bar = box.bottom - 13, Box(box.x + 7, box.bottom - 18, 13 * len(room.steps), 10)
    return group(
        _hint(room, value, penalty),
        rect(
            box,
            tint(colour, 42 if finished else 7),
            colour,
            radius=3,
            stroke_dasharray=None if done else "4 3",
        ),
        sign(room.kind, box.x + 15, box.y + 13),
        text(box.x + 29, box.y + 13, room.name, 15, anchor="start", bold=finished, fit=box.width - 33),
        [
            rect(cell, INK if step < done else PAPER, MUTED, radius=2)
            for step, cell in enumerate(bar.columns(len(room.steps), 2))
        ],
        text(
            bar.right + 5,
            low,
            f"${value}",
            14,
            anchor="start",
            bold=finished,
            fill=None if finished else MUTED,
        ),
        text(box.right - 14, low, "✓", 18, bold=True)
        if finished
        else price_tag(room.steps[done], box.right - 4, low),
    )


@lru_cache(maxsize=64)
def room_card(room: Room, done: int, mark: str, value: int, penalty: int, box: Box) -> str:
    """A card of the building deck, with all its steps. The `mark` says how it stands in the viewer's plan."""
    colour = KIND_COLOURS[room.kind]
    grid = Box(box.x + 5, box.y + 47, box.width - 10, min(box.height - 51, 54))
    cells = [cell for row in grid.rows(2, 2) for cell in row.columns(2, 3)]
    steps = [
        rect(cell, tint(colour, 45 if step < done else 12), None, radius=4)
        + text(cell.x + 8, cell.cy, "✓" if step < done else step + 1, 12, fill=MUTED)
        + price_tag(cost, cell.cx + 7, cell.cy, centred=True)
        for step, (cost, cell) in enumerate(zip(room.steps, cells, strict=False))
    ]
    return group(
        _hint(room, value, penalty),
        rect(box, PAPER, INK if mark else colour, stroke_width=2.5 if mark else 1),
        rect(Box(box.x + 2, box.y + 2, box.width - 4, 24), tint(colour, 35), None, radius=4),
        sign(room.kind, box.x + 15, box.y + 14),
        text(box.x + 29, box.y + 14, room.name, 15, anchor="start", bold=True, fit=box.width - 34),
        text(
            box.x + 8,
            box.y + 37,
            mark or room.size,
            14,
            anchor="start",
            bold=bool(mark),
            fill=None if mark else MUTED,
        ),
        text(box.right - 50, box.y + 37, f"${value}", 16, anchor="end", bold=True),
        text(box.right - 7, box.y + 37, f"−${penalty}", 14, anchor="end", fill=MUTED),
        steps,
    )
