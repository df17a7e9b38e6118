"""Real Estate Madness's table: the turn track, the shared areas, and a page each for the houses and the deck."""

from math import ceil

from ...drawing.palette import BLUE, GREEN, INK, MUTED, ORANGE, seat_colour, tint
from ...drawing.pieces import caption, empty_place, seat_panel, token
from ...drawing.svg import (
    Box,
    Parts,
    Svg,
    page,
    page_tab,
    picture,
    polygon,
    rect,
    spot,
    text,
)
from ...drawing.tracks import turn_track
from ...engine.wording import amount, counted
from .art import COLOURS, crew, early_bird, lot_card, piece, price_tag, room_card, room_tile
from .components import AREAS, BUILDING, DAY_LABOR, HEADQUARTERS, RESOURCES, SELLS, Area, Cost
from .estimates import unmet
from .scoring import open_scores
from .state import (
    NO_CHANGE,
    Estate,
    Phase,
    last_turn,
    least_bid,
    lots_on_sale,
    selling_value,
    unfinished_penalty,
    wage,
)
from .topics import area_spot, association_in_words

WIDTH = 980
TRACK = Box(10, 10, 960, 28)
LABOR, MARKETS = Box(10, 46, 186, 166), Box(204, 46, 766, 166)
TABS = Box(10, 220, 250, 32)
PAGE_TOP, MAT_HEAD, TILE, CARD, CARDS_IN_A_ROW = 260, 177, 46, 106, 5


def draw(view: Estate) -> Svg:
    rows = ceil(len(view.tables.rooms) / CARDS_IN_A_ROW)
    box = Box(10, PAGE_TOP, 960, max(rows * CARD, _street_height(view)))
    planning = view.phase is Phase.PLANNING or view.change is not None
    return picture(
        WIDTH,
        box.bottom + 10,
        "Real Estate Madness's table",
        turn_track(TRACK, view.round, last_turn(view)),
        _day_labor(view),
        *[
            _market(view, area, place)
            for area, place in zip(SELLS, MARKETS.columns(len(SELLS), 8), strict=True)
        ],
        _strip(view),
        page("houses", _tab_mark(0), _mats(view, box), shown=not planning),
        page("deck", _tab_mark(1), _deck(view, box, rows), shown=planning),
    )


def street(view: Estate) -> Svg:
    """The houses alone."""
    box = Box(10, 10, 960, _street_height(view))
    return picture(WIDTH, box.bottom + 10, "The houses", _mats(view, box))


def _yard(view: Estate, area: Area, box: Box, colour: str) -> Parts:
    """A shared area, with its queue of workers along the bottom."""
    now = view.phase is Phase.BIDDING and view.market is area
    return [
        rect(box, tint(colour, 20), INK if now else colour, radius=10, stroke_width=3 if now else 1),
        text(box.x + 11, box.y + 17, area.title(), 17, anchor="start", bold=True),
        crew(view.queues[area], Box(box.x + 8, box.bottom - 39, box.width - 16, 38)),
    ]


def _day_labor(view: Estate) -> str:
    note = Box(LABOR.cx - 52, LABOR.y + 44, 104, 54)
    return spot(
        area_spot(DAY_LABOR, view.seat),
        LABOR,
        _yard(view, DAY_LABOR, LABOR, GREEN),
        rect(note, tint(GREEN, 35), GREEN, radius=4),
        rect(note.inset(5), "none", GREEN, radius=10),
        text(note.cx, note.cy, f"${wage(view, view.seat if view.seat in view.seats else 0)}", 28, bold=True),
        caption(note.cx, note.bottom + 14, "for each worker", anchor="middle"),
    )


def _market(view: Estate, area: Area, box: Box) -> Parts:
    market, resource = view.markets[area], SELLS[area]
    count = len(market.lots) or lots_on_sale(view, area)
    places = Box(box.x + 8, box.y + 33, box.width - 16, 92).columns(count, 6)
    cards = [
        lot_card(lot, least_bid(view, lot, None), bid, place, sold=view.resolved > AREAS.index(area))
        for lot, bid, place in zip(market.lots, market.bids, places, strict=False)
    ]
    yard = [
        _yard(view, area, box, COLOURS[resource]),
        piece(resource, box.right - 92, box.y + 17, radius=8),
        caption(
            box.right - 9, box.y + 17, f"resells ${view.resale[RESOURCES.index(resource)]}", anchor="end"
        ),
    ]
    if view.phase is Phase.BIDDING and view.market is area:
        return [yard, [spot(f"lot-{lot}", places[lot], card) for lot, card in enumerate(cards)]]
    waiting = (empty_place(one) + caption(one.cx, one.cy, resource, anchor="middle") for one in places)
    return spot(area_spot(area, view.seat), box, yard, cards or waiting)


def _strip(view: Estate) -> Parts:
    """The tabs, and the viewer's Association card."""
    tabs = [
        page_tab(name, title, rect(tab), text(tab.cx, tab.cy, title, 16))
        for name, title, tab in zip(
            ("houses", "deck"), ("Houses", "Room deck"), TABS.columns(2, 6), strict=True
        )
    ]
    if view.seat not in view.seats:
        return tabs
    box = Box(TABS.right + 8, TABS.y, 962 - TABS.right, TABS.height)
    return [
        tabs,
        rect(box, tint(seat_colour(view.seat), 12)),
        token(view.seat, box.x + 18, box.cy, 10),
        text(
            box.x + 36, box.cy, association_in_words(view, view.seat), 16, anchor="start", fit=box.width - 44
        ),
    ]


def _tab_mark(place: int) -> str:
    return rect(TABS.columns(2, 6)[place], "none", INK, stroke_width=2.5, pointer_events="none")


def _abreast(view: Estate) -> int:
    """How many rooms wide a house is drawn."""
    return 2 if len(view.seats) == 2 else 1


def _street_height(view: Estate) -> float:
    return MAT_HEAD + TILE * ceil(max(map(len, view.houses)) / _abreast(view)) + 32


def _mats(view: Estate, box: Box) -> Parts:
    scores = open_scores(view)
    return [_mat(view, seat, scores[seat], mat) for seat, mat in enumerate(box.columns(len(view.seats), 8))]


def _mat(view: Estate, seat: int, score: int, box: Box) -> Parts:
    stock = Box(box.cx - 90, box.y + 37, 180, 26).columns(4)
    sites = Box(box.x + 6, box.y + 91, box.width - 12, 54).columns(2, 4)
    return [
        seat_panel(seat, view.names[seat], box, active=seat == view.active, fit=box.width - 74),
        early_bird(box.right - 20, box.y + 18) if seat == view.early_bird else "",
        spot(f"rival-{seat}", box._replace(height=36).inset(3)),
        [
            piece(unit, cell.cx, cell.cy, held, 12)
            for unit, held, cell in zip(RESOURCES, view.stock(seat), stock, strict=False)
        ],
        text(stock[-1].cx, stock[-1].cy, amount(view.cash[seat], "${}"), 18, bold=True, fit=48),
        _shopping_list(unmet(view, seat), box.cx, box.y + 77) if view.round and not view.tallies else "",
        _site(view, seat, HEADQUARTERS, sites[0], BLUE),
        _site(view, seat, BUILDING, sites[1], ORANGE),
        _house(
            view, seat, score, Box(box.x + 8, box.y + MAT_HEAD, box.width - 16, box.height - MAT_HEAD - 30)
        ),
        caption(box.cx, box.bottom - 13, _footer(view, seat), anchor="middle", fit=box.width - 10),
    ]


def _footer(view: Estate, seat: int) -> str:
    if extra := view.borrowed[seat] - view.lent[seat]:
        return f"{'+' if extra > 0 else '−'}{counted(abs(extra), 'worker')} next turn"
    card = view.association(seat)
    return card.name if card else "Secret Association"


def _shopping_list(lacks: list[int], x: float, y: float) -> Parts:
    """The tokens that the plan needs beyond the stock."""
    wanted = Cost(*[max(0, lack) for lack in lacks])
    if not wanted.tokens:
        return caption(x, y, "Needs no more tokens", anchor="middle")
    right = x + 42 + 11 * sum(map(bool, wanted))
    return [caption(2 * x - right, y, "Still needs"), price_tag(wanted, right, y)]


def _site(view: Estate, seat: int, area: Area, box: Box, colour: str) -> str:
    return spot(
        area_spot(area, seat),
        box,
        rect(box, tint(colour, 16)),
        text(box.cx, box.y + 10, area.title(), 14, fill=MUTED, fit=box.width - 4),
        crew([seat] * view.queues[area].count(seat), Box(box.x + 3, box.y + 20, box.width - 6, 34)),
    )


def _house(view: Estate, seat: int, score: int, plot: Box) -> Parts:
    """The rooms stand on the ground, under a roof that bears the score if the game ended now."""
    across, house = _abreast(view), view.houses[seat]
    top = plot.bottom - TILE * ceil(len(house) / across)
    eaves = [
        (plot.x - 4, top - 1),
        (plot.x + 34, top - 27),
        (plot.right - 34, top - 27),
        (plot.right + 4, top - 1),
    ]
    parts: list[Parts] = [rect(Box(plot.x - 4, plot.bottom, plot.width + 8, 4), GREEN, None, radius=2)]
    if view.round:
        parts += [
            polygon(eaves, tint(seat_colour(seat), 45), seat_colour(seat)),
            text(plot.cx, top - 13, f"Score {amount(score, '${}')}", 15, bold=True),
        ]
    for place, (name, done) in enumerate(house.items()):
        floor, column = divmod(place, across)
        tile = Box(plot.x, plot.bottom - TILE * (floor + 1), plot.width, TILE - 2).columns(across, 2)[column]
        room = view.tables.rooms[name]
        drawn = room_tile(room, done, selling_value(view, room), unfinished_penalty(view, room, done), tile)
        parts.append(spot(f"room-{seat}-{name}", tile, drawn))
    return parts


def _deck(view: Estate, box: Box, rows: int) -> Parts:
    house = view.houses[view.seat] if view.seat in view.seats else {}
    change = view.change or NO_CHANGE
    marks = (
        dict.fromkeys(house, "planned")
        | dict.fromkeys(change.added, "adding")
        | dict.fromkeys(change.removed, "removing")
    )
    places = [card for row in box.rows(rows, 5) for card in row.columns(CARDS_IN_A_ROW, 5)]
    parts = []
    for (name, room), place in zip(view.tables.rooms.items(), places, strict=False):
        done = house.get(name, 0)
        worth = selling_value(view, room), unfinished_penalty(view, room, done)
        parts.append(spot(f"card-{name}", place, room_card(room, done, marks.get(name, ""), *worth, place)))
    return parts
