"""Rattlesnake Rally's table: the leg, the Time Track, the shack, the last reveal and the drivers' mats."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, sin

from ...drawing.palette import BLACK, GREEN, INK, MUTED, ORANGE, PAPER, RED, WHITE, seat_colour, tint
from ...drawing.pieces import caption, card_back, empty_place, gauge, seat_panel, token
from ...drawing.svg import (
    Box,
    Parts,
    Svg,
    circle,
    group,
    joined,
    path,
    picture,
    polygon,
    rect,
    spot,
    text,
    tooltip,
)
from ...engine import Unseen
from ...engine.wording import counted
from .art import clock, flag, part_card, part_icon, track_card
from .components import NAMES, PARTS, Part, in_words
from .shack import places_of
from .state import (
    Rally,
    bonus_for_lead,
    push_time,
    shack_cards,
    shack_price,
    shown_cards,
    time_bonus,
    winning_flags,
)

WIDTH = 980
LEG = Box(10, 10, 960, 312)
TIME_TRACK = Box(10, 326, 960, 88)
SHACK = Box(10, 418, 637, 178)
LAST_BRANCH = Box(657, 418, 313, 178)
MATS_TOP, MAT_HEIGHT, GAP = 604, 98, 8
MOST_EMPTY_PLACES = 6  # On each shelf of the shack.


def draw(view: Rally) -> Svg:
    players = len(view.seats)
    across = 2 if players in (2, 4) else 3
    down = ceil(players / across)
    area = Box(10, MATS_TOP, 960, down * (MAT_HEIGHT + GAP) - GAP)
    mats = [mat for row in area.rows(down, GAP) for mat in row.columns(across, 10)]
    return picture(
        WIDTH,
        area.bottom + 10,
        "Rattlesnake Rally's table",
        _leg(view),
        _time_track(view),
        _shack(view),
        _last_branch(view),
        [_mat(view, seat, mats[seat]) for seat in view.seats],
    )


def road_map(view: Rally, parts: Sequence[Part | None] = ()) -> Svg:
    """The leg alone, with one way through the branches still to race picked out in green."""
    return picture(WIDTH, LEG.bottom + 10, "The routes of this leg", _leg(view, parts))


def _leg(view: Rally, lit: Sequence[Part | None] = ()) -> Parts:
    racing = view.round > 0 and view.customer is None
    chosen = dict(enumerate(lit, view.branch))
    return [
        track_card(
            card,
            branch,
            box,
            current=racing and branch == view.branch,
            reveal=view.reveals[branch] if branch < view.branch else None,
            lit=chosen.get(branch),
        )
        for branch, (card, box) in enumerate(zip(view.leg, LEG.columns(len(view.leg), 10), strict=True))
    ]


def _time_track(view: Rally) -> Parts:
    length = max(20, *view.times, sum(push_time(view, card) for card in view.leg))
    pawns = []
    for seat, time in enumerate(view.times):
        crowd = [other for other in view.seats if view.times[other] == time]
        row, column = divmod(crowd.index(seat), 2)
        x, y = _scale(time, length)
        pawns.append(token(seat, x + (21 * column - 10.5) * (len(crowd) > 1), y - 25 - 19 * row, 10))
    words = f"Time Track: the lowest total takes ${bonus_for_lead(view, view.mechanic, 1)}"
    return [caption(TIME_TRACK.right - 4, TIME_TRACK.y + 12, words, anchor="end"), _snake(length), pawns]


def _scale(time: float, length: int) -> tuple[float, float]:
    """Where a time lies along the snake."""
    x = TIME_TRACK.x + 62 + (TIME_TRACK.width - 146) * time / length
    return x, TIME_TRACK.bottom - 18 + 4 * sin(x / 38)


@lru_cache(maxsize=16)
def _snake(length: int) -> str:
    spine = "M" + "L".join(
        "{:.0f} {:.1f}".format(*_scale(step * length / 80, length)) for step in range(-1, 83)
    )
    (tail, tail_y), (head, head_y) = _scale(0, length), _scale(length, length)
    numbered = {time: _scale(time, length) for time in range(0, length + 1, ceil(length / 28))}
    return joined(
        [
            [
                circle(tail - 26 - 10 * bead, tail_y - bead, 9 - 1.6 * bead, ORANGE, PAPER)
                for bead in range(4)
            ],
            path(spine, tint(GREEN, 62), 25),
            path(f"M{head + 58:.0f} {head_y:.0f}h14l7-5m-7 5l7 5", RED, 2),
            rect(Box(head + 20, head_y - 16, 44, 32), tint(GREEN, 62), None, radius=16),
            [circle(head + 48, head_y + side, 3.5, BLACK, WHITE) for side in (-7, 7)],
            [
                polygon([(x - 17, y), (x, y - 13), (x + 17, y), (x, y + 13)], PAPER) + text(x, y, time, 15)
                for time, (x, y) in numbered.items()
            ],
        ]
    )


def _shack(view: Rally) -> Parts:
    box, shopper = SHACK, view.shopper
    face_up = max(1, len(view.shown), min(shown_cards(view, shopper), MOST_EMPTY_PLACES))
    face_down = max(1, len(view.shack), min(shack_cards(view, shopper), MOST_EMPTY_PLACES))
    slots = Box(box.x + 12, box.y + 60, box.width - 40, 82).columns(max(8, face_up + face_down), 6)
    shown = slots[:face_up]
    hidden = [slot._replace(x=slot.x + 16) for slot in slots[-face_down:]]
    wanted = places_of(view, view.offer.cards) if view.offer else range(len(shown))
    faces = [
        spot(
            f"shown-{place}",
            shown[place],
            group(part_card(part, shown[place]), opacity=1 if place in wanted else 0.3),
        )
        for place, part in enumerate(view.shown)
    ]
    backs = [
        card_back(slot, "?") if isinstance(part, Unseen) else part_card(part, slot)
        for part, slot in zip(view.shack, hidden, strict=False)
    ]
    price = shack_price(view, shopper)
    secrecy = "Hidden from customers" if view.shack.visible() else "Face down"
    return [
        rect(box, tint("#8c6d46", 14), radius=10),
        rect(box._replace(height=34), tint(RED, 32), None, radius=10),
        token(view.mechanic, box.x + 21, box.y + 17),
        text(
            box.x + 40,
            box.y + 17,
            f"{view.names[view.mechanic]}'s Repair Shack",
            18,
            anchor="start",
            bold=True,
            fit=400,
        ),
        text(box.right - 12, box.y + 17, f"Supplier: {len(view.supplier)}", 16, anchor="end"),
        caption(box.x + 12, box.y + 47, "Shown: haggle for these"),
        caption(box.right - 12, box.y + 47, f"{secrecy}: ${price} each", anchor="end"),
        [empty_place(slot) for slot in (*shown, *hidden)],
        spot("shown", _around(shown), faces),
        spot("shack", _around(hidden), backs),
        text(box.cx, box.bottom - 18, _talk(view), 17, bold=view.offer is not None, fit=box.width - 20),
    ]


def _around(slots: Sequence[Box]) -> Box:
    return slots[0]._replace(width=slots[-1].right - slots[0].x).inset(-4)


def _talk(view: Rally) -> str:
    if view.customer is None:
        return "Closed" if view.finished else "Opens after this leg"
    if offer := view.offer:
        verb = "asks" if offer.by == view.mechanic else "offers"
        payment, cards = in_words(offer.trade, offer.price), counted(len(offer.cards), "part")
        return f"{view.names[offer.by]} {verb} {payment} for {cards}"
    return f"Now serving {view.names[view.customer]}"


def _last_branch(view: Rally) -> Parts:
    box, reveal = LAST_BRANCH, view.last_reveal
    if reveal is None:
        return [
            rect(box, radius=10),
            caption(box.x + 12, box.y + 18, "Reading a route"),
            [
                part_icon(Part.TIRES, box.x + 28, box.y + 56),
                clock(box.x + 28, box.y + 98),
                flag(box.x + 28, box.y + 140),
            ],
            [
                text(box.x + 54, box.y + 56 + 42 * line, words, 17, anchor="start")
                for line, words in enumerate(
                    ("the part that it uses up", "the time that it takes", "the flags to be won")
                )
            ],
        ]
    prizes = (
        time_bonus(view, view.last_times) if view.last_times and view.branch in (0, len(view.leg)) else {}
    )
    rows = Box(box.x, box.y + 32, box.width, box.height - 37).rows(max(4, len(view.seats)))
    parts: list[Parts] = [
        rect(box, radius=10),
        caption(box.x + 12, box.y + 18, f"Revealed at {reveal.card}", fit=290),
    ]
    for seat, pick in enumerate(reveal.picks):
        x, y = box.x, rows[seat].cy
        parts += [
            token(seat, x + 22, y, 10),
            part_icon(pick.part, x + 53, y, 22) if pick else "",
            text(x + 70, y, f"{pick.cards} × {NAMES[pick.part]}" if pick else "pushed", 16, anchor="start"),
        ]
        if reveal.flags[seat]:
            parts += [
                flag(x + 178, y),
                text(x + 190, y, f"+{reveal.flags[seat]}", 17, anchor="start", bold=True),
            ]
        if seat in prizes:
            parts += [clock(x + 240, y), text(x + 252, y, f"+${prizes[seat]}", 17, anchor="start", bold=True)]
    return parts


def _mat(view: Rally, seat: int, box: Box) -> Parts:
    """A rival's Buggy shows the parts that the viewer saw go in, and a count of the rest."""
    buggy, target = view.buggies[seat], winning_flags(view)
    unseen = len(buggy) - len(buggy.visible())
    cells = Box(box.x + 8, box.y + 60, box.width - 14, 32).columns(len(PARTS) + (unseen > 0))
    size = min(30, cells[0].width * 0.52)
    parts: list[Parts] = [
        seat_panel(seat, view.names[seat], box, active=seat == view.customer),
        gauge(
            Box(box.x + 104, box.y + 39, box.width - 172, 13),
            view.flags[seat] / max(1, target),
            seat_colour(seat),
        ),
        flag(box.x + 20, box.y + 45),
        text(box.x + 33, box.y + 45, f"{view.flags[seat]}/{target}", 19, anchor="start", bold=True),
        text(box.right - 12, box.y + 45, f"${view.cash[seat]}", 20, anchor="end", bold=True),
    ]
    for part, cell in zip(PARTS, cells, strict=False):
        held = buggy.count(part)
        icon = group(part_icon(part, cell.x + size / 2, cell.cy, size), opacity=1 if held else 0.22)
        count = text(
            cell.x + size + 3, cell.cy, held, 19, anchor="start", bold=True, fill=INK if held else MUTED
        )
        parts.append(group(tooltip(NAMES[part]), icon, count if held or not unseen else ""))
    if unseen:
        cell = cells[-1]
        parts += [
            card_back(Box(cell.x, cell.cy - 14, 22, 28)),
            text(cell.x + 11, cell.cy, "?", 15, bold=True, fill=WHITE),
            text(cell.x + 25, cell.cy, unseen, 19, anchor="start", bold=True),
        ]
    return parts
