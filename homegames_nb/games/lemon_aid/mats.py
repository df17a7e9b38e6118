"""A player's mat in Lemon Aid: the car with its dice, the bid tokens and the cards."""

from ...drawing.palette import INK, LINE, MUTED, PAPER, tint
from ...drawing.pieces import caption, seat_panel
from ...drawing.svg import Box, Parts, circle, group, joined, placed, rect, spot, text, tooltip
from ...engine.wording import counted
from .art import CAR, COLOURS, bid_token, car, car_token, damage_die, icon, lemon
from .components import CURES, FIXES, NAMES, REPAIRS, Face, Repair
from .state import Garage, Phase, full_set
from .topics import card_spot, record

PITCH = 35  # From one bid token to the next.


def mat(view: Garage, seat: int, box: Box) -> Parts:
    """A wide mat has the cards beside the car, and a narrow one has them below."""
    wide = box.width > 400
    if wide:
        scale, purse_y = 1.28, box.bottom - 22
        shelf = [
            one
            for row in Box(box.right - 136, box.y + 44, 124, 136).rows(2, 12)
            for one in row.columns(2, 12)
        ]
    else:
        scale, purse_y = 0.94, box.y + 148
        shelf = Box(box.x + 10, box.bottom - 52, box.width - 22, 46).columns(len(REPAIRS), 12)
    x, y = box.x + 8, box.y + 34
    passed = view.phase is Phase.BID and seat not in view.auction.bidders
    return [
        seat_panel(seat, view.names[seat], box, active=seat == view.active, fit=box.width - 160),
        group(tooltip("Start player"), lemon(box.right - 102, box.y + 20)) if seat == view.starter else "",
        text(box.right - 10, box.y + 19, f"{view.vp[seat]} VP", 20, anchor="end", bold=True, fit=74),
        spot(
            f"car-{seat}",
            Box(x, y, CAR.width * scale, CAR.height * scale),
            placed(x, y, scale, _car(view, seat)),
        ),
        text(x + 226 * scale, y + 12 * scale, "passed", 16, fill=MUTED) if passed else "",
        _purse(view, seat, box.x + 26, purse_y),
        [_card_place(view, seat, repair, cell) for repair, cell in zip(REPAIRS, shelf, strict=True)],
        _record(view, seat, box, wide) if view.kept[seat] or view.broken[seat] else "",
    ]


def _car(view: Garage, seat: int) -> str:
    needs = view.needs(seat)
    pitch = 159 / max(3, len(view.dice[seat]) - 1)
    dice = [
        damage_die(face, 44 + pitch * place, 56, covered=face is not Face.CHECK and CURES[face] not in needs)
        for place, face in enumerate(view.dice[seat])
    ]
    return joined([car(seat), dice])


def _purse(view: Garage, seat: int, left: float, y: float) -> Parts:
    """The seat's own tokens, with gaps for those that have gone, and then a count of those gained."""
    numbers, own = full_set(view, seat)[::-1], view.numbers[seat]
    count, parts = len(numbers), []
    for place, number in enumerate(numbers):
        x = left + PITCH * place
        if numbers[:place].count(number) < own.count(number):
            parts.append(
                spot(f"token-{seat}-{number}", Box(x - 15, y - 15, 30, 30), bid_token(seat, number, x, y, 14))
            )
        else:
            parts.append(circle(x, y, 12, "none", LINE, stroke_dasharray="3 3"))
    if gained := view.tokens[seat] - len(own):
        words = text(left + PITCH * count - 14, y, f"+{gained}", 19, anchor="start", bold=True)
        parts.append(group(tooltip(f"{counted(gained, 'token')} from rivals"), words))
    return parts


def _card_place(view: Garage, seat: int, repair: Repair, cell: Box) -> Parts:
    """The number of unused cards of one kind, and the seat's car token if that is on such a card."""
    held, booked = view.spares(seat).count(repair), any(card.repair is repair for card in view.booked[seat])
    size = cell.height - 24
    face = [
        rect(cell, tint(COLOURS[repair], 28), COLOURS[repair], radius=5),
        icon(repair, cell.cx, cell.y + 4 + size / 2, size),
        text(cell.cx, cell.bottom - 10, NAMES[repair], 15),
    ]
    x, y = cell.right - 4, cell.y + 5
    count = circle(x, y, 10.5, INK) + text(x, y, held, 15, bold=True, fill=PAPER)
    return [
        spot(card_spot(seat, repair), cell, group(face, opacity=1 if held or booked else 0.2)),
        group(
            count if held else "",
            car_token(seat, cell.x + 10, cell.y + 4) if booked else "",
            pointer_events="none",
        ),
    ]


def _record(view: Garage, seat: int, box: Box, wide: bool) -> Parts:
    if wide:
        return caption(
            box.right - 10, box.bottom - 20, f"Favours: {record(view, seat)}", anchor="end", fit=200
        )
    lines = ["Favours", *record(view, seat).split(", ")]
    x, y = box.right - 6, box.y + 76
    return [caption(x, y + 19 * line, words, anchor="end", fit=60) for line, words in enumerate(lines)]


def key(box: Box) -> str:
    """R6, for the place that an odd number of players leaves free."""
    parts: list[Parts] = [
        rect(box, "none"),
        caption(box.x + 14, box.y + 18, "One card fixes every matching die"),
    ]
    for repair, row in zip(
        REPAIRS, Box(box.x, box.y + 36, box.width, box.height - 44).rows(len(REPAIRS)), strict=True
    ):
        words = f"{NAMES[repair]} fixes {FIXES[repair].capitalize()}"
        parts += [icon(repair, row.x + 32, row.cy, 34), text(row.x + 60, row.cy, words, 19, anchor="start")]
    return joined(parts)
