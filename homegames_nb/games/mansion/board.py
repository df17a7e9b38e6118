"""Mansion's table: the turn track, the revealed bids, the plan display, the houses and a hand."""

from math import ceil

from ...drawing.palette import BLACK, MUTED, ORANGE, RED, seat_colour, tint
from ...drawing.pieces import caption, card_back, empty_place, seat_panel, token
from ...drawing.svg import (
    Box,
    Parts,
    Svg,
    group,
    page,
    page_tab,
    picture,
    preview,
    rect,
    spot,
    text,
    tooltip,
)
from ...drawing.tracks import turn_track
from ...engine.wording import counted, listed
from .art import piece, plan_card, plan_slip, sign
from .components import GOODS, MATERIALS, Card, named
from .house_art import cross_section
from .scoring import score_parts
from .state import PLENTY, Mansion, building_code, complete_floors, display_size, floor_bonus, last_turn
from .topics import plan_spot

WIDTH = 980
TRACK = Box(10, 10, 960, 28)
BIDS = Box(10, 46, 470, 190)
DISPLAY = Box(488, 46, 482, 190)
STREET = Box(10, 244, 960, 384)
STARTER = "Starting Player: builds first, and wins ties for plans"
HAND_TOP, SLIPS_IN_A_ROW, SLIP_HEIGHT, GAP = 636, 6, 52, 6


def draw(view: Mansion) -> Svg:
    rows = max(2, ceil(max(len(hand.visible()) for hand in view.hands) / SLIPS_IN_A_ROW))
    hands = Box(10, HAND_TOP, 960, 44 + rows * (SLIP_HEIGHT + GAP))
    mats = STREET.columns(len(view.seats), 8)
    return picture(
        WIDTH,
        hands.bottom + 10,
        "Mansion's table",
        turn_track(TRACK, view.round, last_turn(view)),
        _bids(view),
        _display(view),
        *[_mat(view, seat, mats[seat]) for seat in view.seats],
        _ghosts(view, mats[view.seat]) if view.seat == view.active else "",
        _hands(view, hands, rows),
    )


def street(view: Mansion) -> Svg:
    """The houses alone."""
    mats = STREET._replace(y=10).columns(len(view.seats), 8)
    return picture(
        WIDTH, STREET.height + 20, "The houses", [_mat(view, one, mats[one]) for one in view.seats]
    )


def _bids(view: Mansion) -> Parts:
    """A row for each area: its supply, and each seat's coins beside what they won."""
    head, *rows = BIDS.inset(6).rows(5)
    columns = Box(BIDS.x + 146, head.y, BIDS.width - 152, head.height).columns(len(view.seats))
    parts: list[Parts] = [
        rect(BIDS, radius=10),
        caption(BIDS.x + 12, head.cy, f"Bids of turn {view.revealed}" if view.revealed else "No bids yet"),
        [token(seat, column.cx, head.cy) for seat, column in enumerate(columns)],
        [rect(row, tint(ORANGE, 9), None) for row in rows[::2]],
        card_back(Box(BIDS.x + 15, rows[-1].cy - 12, 18, 24)),
        text(BIDS.x + 42, rows[-1].cy, "Plans", 16, anchor="start", bold=True),
    ]
    for material, row in zip(MATERIALS, rows, strict=False):
        supply = view.supply(material)
        left = f"{supply} in supply" if supply < PLENTY else "no limit"
        parts += [
            piece(material, BIDS.x + 24, row.cy),
            text(BIDS.x + 42, row.cy - 8, material.capitalize(), 16, anchor="start", bold=True),
            text(BIDS.x + 42, row.cy + 9, left, 14, anchor="start", fill=MUTED if supply else RED),
        ]
    for material, sale, row in zip(MATERIALS, view.sales, rows, strict=False):
        for column, bid, won in zip(columns, sale.bids, sale.tokens, strict=True):
            parts.append(_bid(bid, column.cx, row.cy, piece(material, column.cx + 19, row.cy, won)))
    for column, bid, card in zip(columns, view.plan_bids, view.picked, strict=False):
        nothing = text(column.cx + 19, rows[-1].cy, "–", 18, fill=MUTED)
        prize = group(tooltip(card.name), sign(card.kind, column.cx + 19, rows[-1].cy)) if card else nothing
        parts.append(_bid(bid, column.cx, rows[-1].cy, prize))
    return parts


def _bid(coins: int, x: float, y: float, prize: str) -> Parts:
    if not coins:
        return text(x, y, "·", 18, fill=MUTED)
    return [piece("coins", x - 18, y, coins), text(x + 1, y, "›", 18, fill=MUTED), prize]


def _display(view: Mansion) -> Parts:
    area = Box(DISPLAY.x + 8, DISPLAY.y + 36, DISPLAY.width - 16, DISPLAY.height - 44)
    places = area.columns(max(display_size(view), len(view.display), 1), GAP)
    return [
        rect(DISPLAY, radius=10),
        caption(DISPLAY.x + 12, DISPLAY.y + 20, "Face-up plans"),
        caption(DISPLAY.right - 12, DISPLAY.y + 20, f"{len(view.deck)} in the deck", anchor="end"),
        [empty_place(place) for place in places[len(view.display) :]],
        [
            spot(plan_spot(card.name), place, plan_card(card, place))
            for card, place in zip(view.display, places, strict=False)
        ],
    ]


def _plot(mat: Box) -> Box:
    return Box(mat.x + 5, mat.y + 36, mat.width - 10, mat.height - 96)


def _mat(view: Mansion, seat: int, box: Box) -> Parts:
    score, plot = score_parts(view)[seat], _plot(box)
    sums = f"cards {score['Cards']}, beds {score['Bedrooms']}, floors {score['Floors']}"
    room = box.width - (156 if seat == view.starter else 96)
    purse = Box(box.cx - 112, box.bottom - 32, 224, 28).columns(len(GOODS))
    return [
        seat_panel(seat, view.names[seat], box, active=seat == view.active, fit=room),
        text(box.right - 10, box.y + 18, sum(score.values()), 22, anchor="end", bold=True),
        _starting_flag(Box(box.right - 116, box.y + 8, 52, 20)) if seat == view.starter else "",
        spot(f"rival-{seat}", box._replace(height=36).inset(3), hint=STARTER if seat == view.starter else ""),
        cross_section(view.houses[seat], building_code(view), plot, seat_colour(seat), view.floors(seat)),
        text(box.cx, plot.bottom + 14, sums, 15, fill=MUTED, fit=box.width - 12),
        [
            piece(unit, cell.x + 13, cell.cy, radius=10)
            + text(cell.x + 26, cell.cy, held, 17, anchor="start", bold=True)
            for unit, held, cell in zip(GOODS, view.goods(seat), purse, strict=True)
        ],
    ]


def _starting_flag(box: Box) -> str:
    return rect(box, ORANGE, None, radius=10) + text(box.cx, box.cy, "starts", 14, bold=True, fill=BLACK)


def _ghosts(view: Mansion, mat: Box) -> Parts:
    """The viewer's house as each build would leave it, where the plan has just one place to go."""
    builds, ghosts = view.builds(view.seat), []
    for plan, floor in builds:
        if sum(other.plan == plan for other in builds) == 1:
            after = view.houses[view.seat].with_card(named(plan, view.hands[view.seat]), floor)
            complete = complete_floors(view, after.frame)
            drawing = cross_section(after, building_code(view), _plot(mat), seat_colour(view.seat), complete)
            ghosts.append(preview(plan_spot(plan), drawing))
    return ghosts


def _hands(view: Mansion, box: Box, rows: int) -> Parts:
    """A page for each hand. A rival's shows the plans that were seen going into it."""
    first = view.seat if view.seat in view.seats else view.starter if view.active is None else view.active
    tabs = Box(box.x + 76, box.y + 5, 66 * len(view.seats), 30).columns(len(view.seats), 4)
    area = Box(box.x + 8, box.y + 42, box.width - 16, box.height - 50)
    slips = [slip for row in area.rows(rows, GAP) for slip in row.columns(SLIPS_IN_A_ROW, GAP)]
    parts: list[Parts] = [rect(box, radius=10), caption(box.x + 12, box.y + 20, "Hands")]
    parts.append([empty_place(slip) for slip in slips])
    for seat, tab in enumerate(tabs):
        cards = sorted(view.hands[seat].visible(), key=lambda card: (card.kind, card.tokens, card.name))
        unseen = len(view.hands[seat]) - len(cards)
        outline = rect(tab, "none", seat_colour(seat), stroke_width=3, pointer_events="none")
        advice = f"{counted(unseen, 'plan')} that you have not seen" if unseen else _advice(view, seat, cards)
        face = [
            rect(tab),
            token(seat, tab.x + 17, tab.cy, 10),
            text(tab.x + 44, tab.cy, len(view.hands[seat])),
        ]
        parts += [
            page_tab(f"hand-{seat}", f"{view.names[seat]}'s plans", face),
            page(
                f"hand-{seat}",
                outline,
                text(box.right - 12, tab.cy, advice, 16, anchor="end", fit=box.right - tabs[-1].right - 22),
                [
                    spot(plan_spot(card.name), slip, plan_slip(card, slip))
                    for card, slip in zip(cards, slips, strict=False)
                ],
                shown=seat == first,
            ),
        ]
    return parts


def _advice(view: Mansion, seat: int, hand: list[Card]) -> str:
    """The cheapest way to the next floor bonus, in a line."""
    floors = view.floors(seat)
    gain = floor_bonus(view, floors + 1) - floor_bonus(view, floors)
    if gain <= 0 or view.over:
        return ""
    used, lacking = building_code(view).cheapest_floor(view.houses[seat].frame, hand)
    if lacking:
        missing = listed(counted(lacking.count(kind), kind) for kind in dict.fromkeys(lacking))
        return f"Floor {floors + 1} adds {gain} points. This hand lacks {missing}."
    tokens = counted(sum(card.tokens for card in used), "token")
    return f"Floor {floors + 1} adds {gain} points, for {counted(len(used), 'plan')} and {tokens} at least."
