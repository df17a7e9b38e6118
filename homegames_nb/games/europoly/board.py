"""Europoly's board: the ring, with the share market, the action table and the players inside it."""

from collections.abc import Mapping

from ...drawing import palette
from ...drawing.palette import INK, LINE, MUTED, PAPER, ink_on, tint
from ...drawing.pieces import caption, card_back, die, empty_place, pips, seat_panel, spread, token, tokens
from ...drawing.svg import (
    Box,
    Parts,
    Svg,
    circle,
    group,
    path,
    picture,
    rect,
    spot,
    text,
    tooltip,
)
from ...drawing.tracks import ring
from ...engine.wording import counted
from .art import ICONS, PAINT, card_face, code, field_band, hand, share_marks
from .components import DIE_CARD, Colour, Kind
from .limits import actions_per_clearing, risk_limit, sends_to_jail
from .prices import market_price, worth
from .state import ACTION_NAMES, Action, Europoly
from .topics import PILE, euros

WIDTH, HEIGHT, DEPTH = 980, 760, 70
INSIDE = Box(0, 0, WIDTH, HEIGHT).inset(DEPTH + 14)
MOST_PIPS = 20  # More would be too small to count.


def draw(view: Europoly) -> Svg:
    left, top, width, _ = INSIDE
    return picture(
        WIDTH,
        HEIGHT,
        f"The Europoly board in round {view.round}",
        [_field(view, field, box) for field, box in enumerate(_field_boxes(len(view.tables.kinds)))],
        _market(view, Box(left, top, width, 232)),
        _actions(view, Box(left, top + 266, width, 64)),
        _cards(view, Box(left, top + 364, width * 0.53, 60)),
        _dice_or_auction(view, Box(left + width * 0.56, top + 364, width * 0.44, 60)),
        [
            _player(view, seat, box)
            for seat, box in enumerate(Box(left, top + 436, width, 156).columns(len(view.seats), gap=8))
        ],
    )


def _field_boxes(fields: int) -> tuple[Box, ...]:
    return tuple(box.inset(1.5) for box in ring(fields, Box(4, 4, WIDTH - 8, HEIGHT - 8), DEPTH))


def _thousands(amount: int) -> str:
    return f"{amount / 1000:g}k" if amount < 10**6 else f"{amount / 10**6:.3g}m"


def _field(view: Europoly, field: int, box: Box) -> str:
    kind = view.tables.kinds[field]
    floor = Box(box.x + 1, box.y + 24, box.width - 2, box.height - 25)
    pawns = [seat for seat, pawn in enumerate(view.pawns) if pawn == field]
    owner, fill = view.airports.get(field), PAPER
    face: Parts
    if kind is Kind.PROPERTY:
        listed = view.tables.properties[view.tables.sold_on[field]]
        face = text(floor.cx, floor.cy, listed.city, 14, fit=box.width - 3)
    else:
        face = path(ICONS[kind], width=1.8, transform=f"translate({floor.cx:.1f} {floor.cy - 2:.1f})")
        fill = tint(palette.RED if sends_to_jail(view, field) else palette.GREY, 22)
    return spot(
        f"field:{field}",
        box,
        rect(box, fill if owner is None else tint(palette.seat_colour(owner), 30)),
        field_band(view, field, box),
        "" if pawns else face,
        "" if owner is None else token(owner, box.right - 9, box.bottom - 9, 5.5, numbered=False),
        tokens(pawns, floor, 14 if len(pawns) < 2 else 11),
        hint=f"Field {field}: {view.tables.names[field]}"
        + ("" if owner is None else f", {view.names[owner]}'s"),
    )


def _market(view: Europoly, box: Box) -> Parts:
    """A column for each colour and a row for each number, with a mark for every share."""
    columns = dict(zip(Colour, box.columns(len(Colour), gap=6), strict=True))
    return [
        _property(view, property, columns[listed.colour].rows(3, gap=5)[listed.number - 1])
        for property, listed in enumerate(view.tables.properties)
    ]


def _property(view: Europoly, property: int, box: Box) -> str:
    listed = view.tables.properties[property]
    paint = PAINT[listed.colour]
    price = _thousands(market_price(view, property))
    return spot(
        f"property:{property}",
        box,
        rect(
            box,
            tint(paint, 16),
            INK if property == view.lot else LINE,
            stroke_width=1 + (property == view.lot),
        ),
        rect(Box(box.x, box.y, 32, 23), paint, None, radius=5),
        text(box.x + 16, box.y + 12, code(listed), 16, bold=True, fill=ink_on(paint)),
        text(box.x + 37, box.y + 12, listed.city, 16, anchor="start", fit=box.width - 40),
        text(
            box.right - 6,
            box.y + 32,
            f"€{price}" if view.unsold(property) else "sold out",
            14,
            anchor="end",
            fill=MUTED,
        ),
        share_marks(view, property, Box(box.x + 3, box.bottom - 24, box.width - 6, 22)),
        hint=f"{listed}: base price {euros(listed.price)}, {counted(view.unsold(property), 'share')} unsold",
    )


def _actions(view: Europoly, box: Box) -> Parts:
    placed = {action: [seat for taken, seat in view.tokens if taken is action] for action in Action}
    table = {
        action: count for action in Action if (count := len(placed[action]) + view.free_slots.get(action, 0))
    }
    clearing = actions_per_clearing(view)
    widths = {action: max(2.3, count + 0.7) for action, count in table.items()}
    unit = (box.width - 6 * (len(table) - 1)) / sum(widths.values())
    parts: list[Parts] = [
        caption(box.x + 2, box.y - 15, "Actions"),
        caption(
            box.right - 98,
            box.y - 15,
            f"Round {view.round}: the tokens come off at {clearing}",
            anchor="end",
        ),
        _pips(box.right - 90, box.y - 15, len(view.tokens), clearing, INK, full_size=7),
    ]
    x = box.x
    for action, count in table.items():
        cell = Box(x, box.y, widths[action] * unit, box.height)
        x = cell.right + 6
        marks = [
            token(placed[action][slot], at, cell.y + 43, 13)
            if slot < len(placed[action])
            else circle(at, cell.y + 43, 12, "none", MUTED)
            for slot, at in enumerate(spread(count, cell, 36))
        ]
        name = text(cell.cx, cell.y + 15, ACTION_NAMES[action], 16, bold=True, fit=cell.width - 8)
        parts.append(spot(f"action:{action}", cell, rect(cell), name, marks))
    return parts


def _pips(x: float, y: float, filled: int, total: int, colour: str, full_size: int) -> str:
    """A row of pips, which shrink once there are more than `full_size`."""
    filled, total = min(filled, MOST_PIPS), min(total, MOST_PIPS)
    return pips(x, y, filled, total, colour, min(5, 5 * full_size / max(1, filled, total)))


def _cards(view: Europoly, box: Box) -> Parts:
    pile = box._replace(width=46)
    discards = pile._replace(x=box.x + 68)
    cards = max(1, len(view.row))
    row = [pile._replace(x=box.x + 170 + min(54, 270 / cards) * place) for place in range(cards)]
    return (
        caption(pile.cx, box.y - 15, "Pile", anchor="middle"),
        caption(discards.cx, box.y - 15, "Discards", anchor="middle"),
        caption(row[0].x, box.y - 15, "Face-up cards"),
        spot(PILE, pile, card_back(pile, len(view.pile)) if view.pile else empty_place(pile)),
        empty_place(discards),
        text(discards.cx, discards.cy, len(view.pile.discards), 18, fill=MUTED),
        [
            spot(f"card:{card}", place, card_face(card, place))
            for card, place in zip(view.row, row, strict=False)
        ],
    )


def _dice_or_auction(view: Europoly, box: Box) -> Parts:
    if view.auction is None or view.lot is None:
        places = spread(len(view.rolled), box, 50, centred=False)
        dice = [die(x, box.cy, face, 42) for x, face in zip(places, view.rolled, strict=True)]
        return caption(box.x + 4, box.y - 15, "Last roll" if view.rolled else ""), dice
    leader = view.auction.leader
    lead = "No bid yet" if leader is None else f"{euros(view.auction.price)} from {view.names[leader]}"
    return (
        caption(box.x + 2, box.y - 15, f"Auction: {view.tables.properties[view.lot]}", fit=box.width),
        rect(box, tint(palette.ORANGE, 25), INK),
        text(box.cx, box.y + 18, lead, 18, bold=True, fit=box.width - 16),
        tokens(sorted(view.auction.bidders), Box(box.x, box.y + 32, box.width, 24), 10),
    )


def _player(view: Europoly, seat: int, box: Box) -> Parts:
    left, inner = box.x + 10, box.width - 20
    cards = [*view.hands[seat], *[DIE_CARD] * view.extra_dice[seat]]
    return (
        seat_panel(seat, view.names[seat], box, active=seat == view.active),
        text(left, box.y + 46, euros(view.cash[seat]), 22, anchor="start", bold=True, fit=inner),
        caption(left, box.y + 69, f"worth {euros(worth(view, seat))}", fit=inner),
        _standing(view, seat, Box(left, box.y + 81, inner, 20)),
        hand(cards, Box(left - 2, box.y + 107, inner + 4, 42)),
    )


def _standing(view: Europoly, seat: int, box: Box) -> Parts:
    """Risk points and hotels, unless the seat is out of play."""
    if view.bankrupt == seat or view.jailed[seat]:
        status = "bankrupt" if view.bankrupt == seat else "in jail"
        return text(box.x, box.cy, status, 15, anchor="start", bold=True)
    return (
        caption(box.x, box.cy, "risk"),
        _pips(box.x + 31, box.cy + 1, view.risk[seat], risk_limit(view, seat), palette.RED, full_size=3),
        caption(box.right, box.cy, counted(view.hotels(seat), "hotel"), anchor="end", fit=box.width - 74),
    )


def heat_map(view: Europoly, shares: Mapping[int, float], title: str, notes: list[str], top: float) -> Svg:
    """The ring shaded by each field's share of landings. `top` is the share that gets the full colour."""
    fields = [
        group(
            tooltip(f"Field {field}: {view.tables.names[field]}"),
            rect(box, tint(palette.ORANGE, round(100 * min(1, shares.get(field, 0) / top) ** 1.3))),
            field_band(view, field, box),
            text(box.cx, box.cy + 12, f"{100 * shares.get(field, 0):.1f}", 26, bold=True, fit=box.width - 4),
        )
        for field, box in enumerate(_field_boxes(len(view.tables.kinds)))
    ]
    heading = text(INSIDE.cx, INSIDE.cy - 90, title, 48, bold=True, fit=INSIDE.width)
    lines = [
        text(INSIDE.cx, INSIDE.cy + 48 * place, line, 30, fill=MUTED, fit=INSIDE.width)
        for place, line in enumerate(notes)
    ]
    return picture(WIDTH, HEIGHT, title, fields, heading, lines)
