"""Lemon Aid's table: the score track, the auction row or the bargaining, and the favours. See also mats.py."""

from math import ceil

from ...drawing.cars import road_markings
from ...drawing.palette import BLACK, GREEN, INK, LINE, MUTED, PAPER, RED, YELLOW, seat_colour, tint
from ...drawing.pieces import caption, gauge, spread, token
from ...drawing.svg import (
    Box,
    Parts,
    Svg,
    group,
    joined,
    path,
    picture,
    placed,
    rect,
    spot,
    text,
    tooltip,
)
from ...engine.wording import amount, counted
from .art import CHECK, bid_token, lemon, repair_card
from .mats import key, mat
from .state import Garage, Lot, Offer, Phase, car_score, dice_in_a_car, last_turn, promised
from .worksheets import best_fixed, fixed

WIDTH = 980
HEADER = Box(10, 10, 960, 36)
TRACK = Box(10, 50, 960, 54)
COUNTER = Box(10, 108, 960, 204)
FAVOURS = Box(10, 318, 960, 36)
MATS_TOP, MAT_HEIGHT, GAP = 360, 222, 8
MOST_NOTES, MOST_TALKS = 5, 5

PHASES = {Phase.BID: "Bid", Phase.NEGOTIATE: "Bargain", Phase.REPAIR: "Repair"}


def draw(view: Garage) -> Svg:
    players = len(view.seats)
    area = Box(10, MATS_TOP, 960, 2 * MAT_HEIGHT + GAP)
    mats = [box for row in area.rows(2, GAP) for box in row.columns(ceil(players / 2), GAP)]
    return picture(
        WIDTH,
        area.bottom + 10,
        "Lemon Aid's table",
        _header(view),
        _score_track(view),
        _auction_row(view) if view.phase is Phase.BID else _bargaining(view),
        _favours(view),
        [mat(view, seat, mats[seat]) for seat in view.seats],
        [key(box) for box in mats[players:]],
    )


def _header(view: Garage) -> Parts:
    box, turn = HEADER, f"Turn {view.round} of {last_turn(view)}"
    steps = Box(box.x + 196, box.y + 3, 270, 30).columns(len(PHASES), 6)
    prizes = Box(box.right - 404, box.y + 3, 404, 30).columns(dice_in_a_car(view) + 1, 5)
    return [
        lemon(box.x + 22, box.cy + 1, 1.2),
        text(box.x + 50, box.cy, turn, 20, anchor="start", bold=True, fit=140),
        [_step(PHASES[phase], step, phase is view.phase) for phase, step in zip(PHASES, steps, strict=True)],
        caption(prizes[0].x - 8, box.cy, "Car VP", anchor="end"),
        [_prize(checks, car_score(view, checks), place) for checks, place in enumerate(prizes)],
    ]


def _step(name: str, box: Box, current: bool) -> str:
    words = text(box.cx, box.cy, name, 16, bold=current, fill=BLACK if current else MUTED)
    return rect(box, YELLOW if current else PAPER, radius=15) + words


def _prize(checks: int, vp: int, box: Box) -> str:
    return group(
        tooltip(f"A car with {counted(checks, 'check')} scores {amount(vp, '{} VP')}"),
        rect(box),
        text(box.x + 11, box.cy, checks, 16),
        placed(box.x + 26, box.cy, 0.7, CHECK),
        text(box.right - 6, box.cy, amount(vp, "{}"), 18, anchor="end", bold=True, fit=34),
    )


def _score_track(view: Garage) -> Parts:
    """A road of two lanes. A marker that would run into the one behind it moves up a little."""
    length = max(60, 20 * ceil((max(view.vp.values()) + 2) / 20))
    markers = []
    for lane in (0, 1):
        x = 0.0
        for seat in sorted(view.seats[lane::2], key=view.vp.__getitem__):
            x = max(x + 18, _along(view.vp[seat], length))
            markers.append(token(seat, x, TRACK.y + 8.5 + 17 * lane, 8.5))
    return [_road(length), markers]


def _along(vp: int, length: int) -> float:
    return TRACK.x + 24 + (TRACK.width - 48) * vp / length


def _road(length: int) -> str:
    road = TRACK._replace(height=34)
    return joined(
        [
            rect(road, "#4a5260", None, radius=17),
            road_markings(road.x + 16, road.right - 16, road.cy, "#ffffff77"),
            [
                text(_along(vp, length), road.bottom + 11, vp, 15, fill=MUTED)
                for vp in range(0, length + 1, 5 * ceil(length / 100))
            ],
        ]
    )


def _auction_row(view: Garage) -> Parts:
    width = min(COUNTER.width, 160 * len(view.lots))
    row = Box(COUNTER.cx - width / 2, COUNTER.y, width, COUNTER.height)
    return [
        _lot(place, lot, box)
        for place, (lot, box) in enumerate(zip(view.lots, row.columns(len(view.lots), GAP), strict=True))
    ]


def _lot(place: int, lot: Lot, box: Box) -> str:
    """The card, above each bidder's tokens and total, with the leader's first."""
    bidders = sorted(
        (seat for seat, tokens in enumerate(lot.bids) if tokens), key=lambda seat: -sum(lot.bids[seat])
    )
    rows = Box(box.x + 3, box.y + 107, box.width - 6, box.height - 110).rows(max(3, len(bidders)))
    parts: list[Parts] = [
        rect(box, radius=8),
        repair_card(lot.card, box._replace(height=104)),
        text(box.x + 13, box.y + 15, place + 1, 16, bold=True, fill=MUTED),
        "" if bidders else text(box.cx, rows[1].cy, "no bid", 15, fill=MUTED),
    ]
    parts += [_bid(lot, seat, row) for seat, row in zip(bidders, rows, strict=False)]
    return spot(f"lot-{place}", box, parts)


def _bid(lot: Lot, seat: int, row: Box) -> Parts:
    """Tokens too many to read side by side are piled up with no numbers."""
    tokens, leads, radius = lot.bids[seat], seat == lot.leader, min(13, row.height / 2)
    room = Box(row.x + 24, row.y, row.width - 52, row.height)
    legible = 1.5 * radius * len(tokens) <= room.width
    size = radius if legible else 0.7 * radius
    places = spread(len(tokens), room, 2 * size + 1, centred=False)
    shown = [
        bid_token(seat, number if legible else "", x, row.cy, size)
        for number, x in zip(tokens, places, strict=True)
    ]
    ink = INK if leads else MUTED
    return [
        rect(row, tint(seat_colour(seat), 22), None) if leads else "",
        token(seat, row.x + 12, row.cy, min(9, radius - 1)),
        group(tooltip(" + ".join(map(str, tokens))), shown),
        text(row.right - 3, row.cy, sum(tokens), radius + 5, anchor="end", bold=leads, fill=ink),
    ]


def _bargaining(view: Garage) -> Parts:
    """This turn's offers, beside how near the table has come to the best repairs."""
    box = COUNTER._replace(width=690)
    lines = [(talk.offer, "deal" if talk.agreed else "no deal") for talk in view.talks]
    lines += [(view.offer, "")] if view.offer else []
    rows = Box(box.x + 8, box.y + 34, box.width - 16, box.height - 40).rows(MOST_TALKS, 2)
    quiet = "The garage is closed." if view.phase is Phase.OVER else "No offers have been made."
    return [
        rect(box, radius=10),
        caption(box.x + 14, box.y + 18, "This turn's offers"),
        "" if lines else text(box.cx, box.cy, quiet, 18, fill=MUTED),
        [
            _offer(offer, verdict, row)
            for (offer, verdict), row in zip(lines[-MOST_TALKS:], rows, strict=False)
        ],
        _worksheet(view, Box(box.right + GAP, box.y, COUNTER.width - box.width - GAP, box.height)),
    ]


def _offer(offer: Offer, verdict: str, row: Box) -> Parts:
    words = f"{offer.gives} for {offer.gets}"
    return group(
        tooltip(words),
        "" if verdict else rect(row, tint(YELLOW, 30), LINE),
        token(offer.by, row.x + 16, row.cy, 10),
        path(f"M{row.x + 33} {row.cy:.1f}h16m-5-5l5 5l-5 5", MUTED),
        token(offer.to, row.x + 66, row.cy, 10),
        text(row.x + 86, row.cy, words, 18, anchor="start", fit=row.width - 160),
        text(
            row.right - 8,
            row.cy,
            verdict or "open",
            16,
            anchor="end",
            bold=True,
            fill={"deal": GREEN, "no deal": RED}.get(verdict),
        ),
    )


def _worksheet(view: Garage, box: Box) -> Parts:
    sheet = view.worksheet
    damaged = sum(map(len, sheet.needs))
    bars = (
        ("Damaged", damaged, RED),
        ("The cards could fix", best_fixed(sheet), YELLOW),
        ("Car tokens fix", fixed(sheet), GREEN),
    )
    parts: list[Parts] = [rect(box, radius=10), caption(box.x + 14, box.y + 18, "This turn's dice")]
    for (words, count, colour), row in zip(
        bars, Box(box.x + 14, box.y + 36, box.width - 28, 162).rows(3), strict=True
    ):
        parts += [
            text(row.x, row.y + 12, words, 17, anchor="start"),
            text(row.right, row.y + 12, count, 19, anchor="end", bold=True),
            gauge(Box(row.x, row.y + 27, row.width, 14), count / max(1, damaged), colour),
        ]
    return parts


def _favours(view: Garage) -> Parts:
    box, more = FAVOURS, len(view.favours) - MOST_NOTES
    notes = Box(box.x + 76, box.y, box.width - 116, box.height).columns(MOST_NOTES, 6)
    parts: list[Parts] = [caption(box.x + 4, box.cy, "Favours" if view.favours else "Nobody owes a favour")]
    for (debtor, creditor, promise, turn), note in zip(view.favours, notes, strict=False):
        parts.append(
            group(
                tooltip(
                    f"{view.names[debtor]} promised {view.names[creditor]} {promised(promise)} on turn {turn}"
                ),
                rect(note, tint(YELLOW, 30), radius=3),
                token(debtor, note.x + 15, note.cy, 9),
                path(f"M{note.x + 29:.1f} {note.cy}h14m-4-4l4 4l-4 4", MUTED),
                token(creditor, note.x + 58, note.cy, 9),
                text(note.x + 75, note.cy, promised(promise), 17, anchor="start", fit=note.width - 78),
            )
        )
    return [parts, text(box.right - 2, box.cy, f"+{more}", 17, anchor="end", bold=True) if more > 0 else ""]
