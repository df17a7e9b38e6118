"""Europoly's board: the ring, with the share market, the action table, the cards and the players inside it."""

from collections.abc import Callable, Iterator, Mapping

from ...drawing import pieces, svg
from ...drawing.furniture import caption, card_back, chip, holding, icon, mat, panel, stat, token
from ...drawing.layout import Art, Column, Part, Row, Stack, Text, board, cells
from ...drawing.palette import GREY, MUTED, ORANGE, PAPER, RED, seat_colour, tint
from ...drawing.svg import Box, Parts, Svg
from ...drawing.tracks import ring
from ...engine import BANK
from ...engine.wording import counted, listed
from .art import HOTEL, PAINT, card_face, field_face, field_sign, hand, outline, share_marks
from .components import Colour
from .limits import actions_per_clearing, hotels_in_a_colour, hotels_in_all, risk_limit, sends_to_jail
from .prices import market_price, worth
from .state import ACTION_NAMES, Action, Europoly
from .topics import ACTION_USES, PILE, euros, field_use

DEPTH = 44  # Of the ring.


def draw(view: Europoly) -> Svg:
    mats = cells([_mat(view, seat) for seat in view.seats], across=len(view.seats), gap=3)
    inside = Column(
        _market(view).grow(), _actions(view), Row(_cards(view), _dice_or_auction(view).grow()), mats
    )
    return board("Europoly's board", _ringed(view, lambda field, box: _field(view, field, box), inside))


def heat_map(view: Europoly, shares: Mapping[int, float], title: str, notes: list[str], top: float) -> Svg:
    """The ring shaded by each field's share of landings. `top` is the share that gets the deepest colour."""

    def shaded(field: int, box: Box) -> str:
        share = shares.get(field, 0)
        fill = tint(RED, round(75 * min(1, share / top) ** 1.3))  # Any deeper, and one theme's ink is lost.
        figure = svg.text(box.cx, box.cy + 8, f"{100 * share:.1f}", 17, bold=True, fit=box.width)
        return svg.explained(
            f"{view.tables.names[field]}: {share:.1%}", field_face(view, field, box, fill), figure
        )

    lines = [Text(note, 20, fill=MUTED, align="middle") for note in notes]
    return board(
        title,
        _ringed(view, shaded, Column(Text(title, 32, bold=True, align="middle"), lines, align="middle")),
    )


def _ringed(view: Europoly, drawing: Callable[[int, Box], str], inside: Part) -> Part:
    def fields(outer: Box) -> Parts:
        return [
            drawing(field, box.inset(0.5))
            for field, box in enumerate(ring(len(view.tables.kinds), outer, DEPTH))
        ]

    return Stack(Art(0, 0, fields, fills=True), inside.framed("none", None, pad=DEPTH + 4)).grow()


def _field(view: Europoly, field: int, box: Box) -> str:
    """Pawns stand below the name, in place of the field's sign."""
    floor, owner = Box(box.x, box.y + 16, box.width, box.height - 16), view.airports.get(field)
    pawns = [seat for seat, pawn in enumerate(view.pawns) if pawn == field]
    radius = 9 if len(pawns) < 3 else 5.5
    fill = PAPER if field in view.tables.sold_on else tint(RED if sends_to_jail(view, field) else GREY)
    standing = [
        pieces.token(seat, x, floor.cy, radius, numbered=len(pawns) < 3)
        for seat, x in zip(pawns, pieces.spread(len(pawns), floor, 2.3 * radius), strict=True)
    ]
    here = f"\nHere: {listed(view.names[seat] for seat in pawns)}" if pawns else ""
    return svg.spot(
        f"field:{field}",
        box,
        field_face(view, field, box, fill if owner is None else tint(seat_colour(owner), 30)),
        "" if owner is None else pieces.token(owner, box.right - 6, box.bottom - 6, 4, numbered=False),
        standing or field_sign(view, field, floor),
        hint=field_use(view, field) + here,
    )


def _market(view: Europoly) -> Part:
    """A column for each colour, cheapest first."""
    by_number = sorted(enumerate(view.tables.properties), key=lambda pair: pair[1].number)
    columns = [
        Column(
            chip(colour.capitalize(), f"A card with {colour[0].upper()} on it is {colour}", PAINT[colour]),
            [_property(view, property).grow() for property, site in by_number if site.colour is colour],
            gap=2,
        )
        for colour in Colour
    ]
    return holding(BANK, cells(columns, across=len(Colour), gap=3))


def _property(view: Europoly, property: int) -> Part:
    site, price, unsold = (
        view.tables.properties[property],
        market_price(view, property),
        view.unsold(property),
    )
    tag = f"€{price / 1000:.3g}k" if price < 10**6 else f"€{price / 10**6:.3g}m"

    def face(box: Box) -> Iterator[Parts]:
        paint, name = PAINT[site.colour], box.y + 11
        yield svg.rect(box, tint(paint, 45 if property == view.lot else 14), paint)
        yield svg.text(box.x + 4, name, site.city, 12, anchor="start", bold=True, fit=box.width - 38)
        yield svg.text(box.right - 3, name, tag if unsold else "", 12, anchor="end", fill=MUTED)
        yield share_marks(view, property, Box(box.x + 1, box.cy, box.width - 2, 19))

    sale = f"{counted(unsold, 'share')} unsold, the next at {euros(price)}" if unsold else "sold out"
    words = f"{site}: {sale}. The base price is {euros(site.price)}."
    for name, holdings in zip(view.names, view.holdings, strict=True):
        if held := holdings.get(property):
            words += f"\n{name}: {listed(map(counted, held, ('share', 'house', 'hotel')))}"
    return Art(60, 43, face, fills=True).spot(f"property:{property}", words)


def _actions(view: Europoly) -> Part:
    used, clearing = len(view.tokens), actions_per_clearing(view)
    count = Column(caption("Tokens"), Text(f"{used} of {clearing}", bold=True), gap=0, align="middle")
    words = f"After {counted(clearing, 'action')} the tokens come off, and every slot is free again"
    return Row([_action(view, action) for action in Action], count.explained(words), gap=3)


def _action(view: Europoly, action: Action) -> Part | None:
    name, free = ACTION_NAMES[action], view.free_slots.get(action, 0)
    slots = [token(view, seat) for taken, seat in view.tokens if taken is action]
    slots += [icon(lambda x, y: svg.circle(x, y, 7.5, "none", MUTED), 20)] * free
    face = Column(Text(name, bold=True, align="middle"), Row(slots, gap=0, align="middle"), gap=0).framed(
        pad=3
    )
    words = f"{name}: {ACTION_USES[action]}. {counted(free, 'free slot')}."
    return (
        face.spot(f"action:{action}", words).grow(max(0.5 + 0.22 * len(name), 0.9 * len(slots)))
        if slots
        else None
    )


def _cards(view: Europoly) -> Part:
    left = f"The pile: {counted(len(view.pile), 'card')}, with {len(view.pile.discards)} discarded"
    row = [card_face(card, 28, 34).spot(f"card:{card}") for card in view.row]
    pile = card_back(len(view.pile), left, 28).spot(PILE, left)
    return panel("", Row(caption("Cards to lobby for", lines=2).sized(50), pile, row)).sized(
        100 + 32 * len(view.seats)
    )


def _dice_or_auction(view: Europoly) -> Part:
    if view.auction is None or view.lot is None:
        dice = [_die(face, 30 if len(view.rolled) < 7 else 22) for face in view.rolled]
        return panel("", Row(caption("Last roll" if dice else "No roll yet"), dice).grow())
    leader, city = view.auction.leader, view.tables.properties[view.lot].city
    lead = "No bid yet" if leader is None else f"{euros(view.auction.price)} from {view.names[leader]}"
    bidders = [token(view, seat) for seat in sorted(view.auction.bidders)]
    heading = Row(caption(f"Auction of {city}").grow(), caption("still in"), bidders, gap=1)
    return Column(heading, Text(lead, 13, bold=True), gap=0).framed(tint(ORANGE, 25), ORANGE, pad=3)


def _die(face: int, size: float) -> Part:
    return icon(lambda x, y: pieces.die(x, y, face, size), size).explained(f"A die that shows {face}")


def _mat(view: Europoly, seat: int) -> Part:
    risk, limit = view.risk[seat], risk_limit(view, seat)
    status = "bankrupt" if view.bankrupt == seat else "in jail" if view.jailed[seat] else ""
    danger = (
        Text(status, bold=True)
        if status
        else stat("risk", f"{risk}/{limit}", f"Risk points. Ending a turn with {limit} means jail")
    )
    goal = f"Hotels. {hotels_in_a_colour(view)} in one colour win, or {hotels_in_all(view)} in all"
    return mat(
        view,
        seat,
        Text(euros(view.cash[seat]), 16, bold=True).explained("Cash"),
        caption(f"worth {euros(worth(view, seat))}").explained(
            "Cash and shares. The most wins if anyone goes bankrupt"
        ),
        Row(danger.grow(), stat(icon(lambda x, y: outline(HOTEL, x, y), 18), view.hotels(seat), goal)),
        hand(view.hands[seat], view.extra_dice[seat], room=40 // len(view.seats)).sized(height=58),
        active=seat == view.active,
    )
