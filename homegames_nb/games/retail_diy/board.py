"""Retail: DIY's table: the forecast, the strategies, one store at full size, and every player's mat."""

from functools import lru_cache
from itertools import chain

from ...drawing.grids import Grid, squared_paper
from ...drawing.palette import BLACK, GREEN, LINE, MUTED, ORANGE, PAPER, RED, seat_colour, tint
from ...drawing.pieces import caption, empty_place, seat_panel, token
from ...drawing.svg import (
    Box,
    Parts,
    Svg,
    circle,
    element,
    group,
    joined,
    overlay,
    page,
    page_tab,
    path,
    picture,
    rect,
    spot,
    text,
    tooltip,
)
from ...engine import HomegamesError
from ...engine.wording import counted
from .art import building, cube, customer, goods, memories, out_of_reach, shading
from .components import DEPARTMENTS, KINDS, NOTHING, TACTICS, Forecast, Tactic, kind_of
from .grid import NOWHERE, PLACES, SIZE, Squares
from .market import reputation_limit
from .prices import base_price, building_bill, opening_price, piece_price
from .reach import Legs
from .reputation import Reputation
from .state import Retail, equal_share
from .store import PLAIN, Store
from .topics import FLOOR_PLAN, department_spot, effect, square_spot, strategy_spot

WIDTH, HEIGHT = 980, 842
MARKET = Box(10, 10, 960, 152)
STRATEGIES = Box(10, 170, 960, 52)
PLOT = Box(10, 230, 520, 536)
TRACK = Box(10, 774, 520, 58)
MATS = Box(538, 230, 432, 602)
ORDINALS = ("1st", "2nd", "3rd", "4th")
TRACK_PLACES = 20
TWO_LINES = {Tactic.GUARANTEED_PRICE: ("Guaranteed", "Build Price"), Tactic.ADVERTISING: ("Advertising",)}


def draw(view: Retail) -> Svg:
    cards, mats = MARKET.columns(len(view.market), 8), MATS.rows(4, 6)
    shown = (
        view.active if view.active is not None else view.seat if view.seat in view.seats else view.order[0]
    )
    year = len(view.past) + (not view.over)
    return picture(
        WIDTH,
        HEIGHT,
        "Retail: DIY's table",
        [
            _forecast(card, _dealt(view, card), year + ahead, view.years, cards[ahead], not ahead)
            for ahead, card in enumerate(view.market)
        ],
        _strategies(view),
        rect(PLOT, radius=10) + squared_paper(FLOOR_PLAN, lettered=True),
        [page(f"store-{seat}", _store(view, seat), shown=seat == shown) for seat in view.seats],
        _track(view),
        *[_mat(view, seat, mats[seat]) for seat in view.seats],
        _key(mats[len(view.seats)]) if len(view.seats) < len(mats) else "",
    )


def _dealt(view: Retail, card: Forecast) -> tuple[tuple[int, int], ...]:
    """For each kind, the customers that every store is dealt, and those left over."""
    shares = {customers: equal_share(view, customers) for customers in card.customers}
    return tuple((shares[count], max(0, count - shares[count] * len(view.seats))) for count in card.customers)


@lru_cache(maxsize=16)
def _forecast(
    card: Forecast, dealt: tuple[tuple[int, int], ...], year: int, years: int, box: Box, current: bool
) -> str:
    """Under each kind's cube: its price, the customers that each store is dealt, and any left over."""
    if year > years:
        return empty_place(box) + caption(box.cx, box.cy, "After the last year", anchor="middle")
    parts: list[Parts] = [
        rect(
            box,
            tint(ORANGE, 12) if current else PAPER,
            ORANGE if current else LINE,
            10,
            stroke_width=1 + 2 * current,
        ),
        text(
            box.x + 10,
            box.y + 17,
            f"Year {year} of {years}" if current else f"Year {year}",
            16,
            anchor="start",
            bold=True,
        ),
        text(box.x + 10, box.y + 36, card.card.name, 14, anchor="start", fill=MUTED, fit=box.width - 20),
        text(box.x + 20, box.y + 80, "$", 16, fill=MUTED),
        customer(box.x + 20, box.y + 99, 15, MUTED),
        text(box.x + 20, box.y + 116, "over", 12, fill=MUTED),
    ]
    columns = Box(box.x + 36, box.y + 44, box.width - 41, 81).columns(len(KINDS))
    for kind, column in enumerate(columns):
        share, odd = dealt[kind]
        hint = f"{DEPARTMENTS[kind]}: ${card.prices[kind]} a cube; {counted(share, 'customer')} each, and {odd} over"
        face = [
            cube(kind, column.cx, column.y + 14, 22),
            text(column.cx, column.y + 36, card.prices[kind], 16),
            text(column.cx, column.y + 55, share, 18, bold=True),
            text(column.cx, column.y + 72, odd or "·", 14, fill=MUTED),
        ]
        parts.append(
            spot(department_spot(DEPARTMENTS[kind]), column, face, hint=hint)
            if current
            else group(tooltip(hint), face)
        )
    if not card.events:
        parts.append(text(box.cx, box.bottom - 15, "No news", 13, fill=MUTED))
    else:
        news = "; ".join(map(str, card.events))
        line = text(
            box.cx, box.bottom - 15, "; ".join(one.effect for one in card.events), 14, fit=box.width - 20
        )
        parts.append(
            group(
                tooltip(news),
                rect(Box(box.x + 6, box.bottom - 25, box.width - 12, 20), tint(RED, 22), None),
                line,
            )
        )
    return joined(parts)


def _strategies(view: Retail) -> Parts:
    parts = []
    for strategy, box in zip(TACTICS, STRATEGIES.columns(len(TACTICS), 6), strict=True):
        holder, lines = view.strategies.get(strategy), TWO_LINES.get(strategy, strategy.split())
        carried = {Tactic.FREE_BID: view.free_bidder, Tactic.YEARS_AHEAD: view.first_picker}.get(strategy)
        face = [
            rect(box, PAPER if holder is None else tint(seat_colour(holder), 18)),
            circle(box.x + 17, box.cy, 10, "none", LINE)
            if holder is None
            else token(holder, box.x + 17, box.cy, 10),
            group(token(carried, box.x + 17, box.cy, 8), opacity=0.5)
            if holder is None and carried is not None
            else "",
            [
                text(
                    box.x + 33,
                    box.cy + 18 * (row - (len(lines) - 1) / 2),
                    line,
                    15,
                    anchor="start",
                    fit=box.width - 35,
                )
                for row, line in enumerate(lines)
            ],
        ]
        parts.append(spot(strategy_spot(strategy), box, face, hint=f"{strategy}: {effect(view, strategy)}"))
    return parts


def _store(view: Retail, seat: int) -> Parts:
    """This year's stock once buying has begun, and until the next order, last year's with its customers."""
    shop, near, legs = view.shops[seat], view.reach(seat), view.legs
    store, trading = shop.store, shop.trading
    looking_back = bool(view.past) and view.active is None and not view.bought
    if looking_back:
        stock = goods(FLOOR_PLAN, trading.stocked, near, trading.sold)
        words = f"Year {len(view.past)}: sold {sum(trading.sold)} for ${trading.revenue}"
    else:
        stock = [
            memories(FLOOR_PLAN, shop.last_held, Squares.of(*chain(*shop.stocked)) | store.staffed),
            goods(FLOOR_PLAN, shop.stocked, near, NOTHING),
        ]
        words = f"{sum(shop.stock())} of {counted(view.room(seat), 'place')} filled"
    hint = "The number is the steps that a customer has left there."
    return [
        token(seat, PLOT.x + 22, PLOT.y + 20, 10),
        text(PLOT.x + 40, PLOT.y + 20, view.names[seat], 17, anchor="start", bold=True, fit=220),
        caption(PLOT.right - 18, PLOT.y + 20, words, anchor="end"),
        building(FLOOR_PLAN, store),
        out_of_reach(FLOOR_PLAN, store.tiles - NOWHERE.union(*near))
        if store.entrances and store.exits
        else "",
        stock,
        overlay("Reach", shading(FLOOR_PLAN, store, legs, None), hint=hint),
        [
            overlay(f"{DEPARTMENTS[kind]} reach", shading(FLOOR_PLAN, store, legs, kind), hint=hint)
            for kind in KINDS
            if store.desks[kind]
        ],
        _squares() if seat == view.active else "",
    ]


def _squares() -> str:
    return joined(spot(square_spot(name), FLOOR_PLAN.cell(*place).inset(6)) for name, place in PLACES.items())


def _track(view: Retail) -> Parts:
    """R21: the Construction Board, with the pieces of an order that is being drafted."""
    drafted = 0 if view.active is None else building_bill(view, view.active).pieces
    marker, bases = view.marker + drafted, [base_price(view, piece) for piece in PLAIN]
    prices = [
        piece_price(view, base, marker + 1) if view.round else opening_price(view, base) for base in bases
    ]
    listing = ", ".join(f"{name} ${price}" for name, price in zip(PLAIN, prices, strict=True))
    first = max(0, marker + 3 - TRACK_PLACES)
    boxes = Box(TRACK.x + 8, TRACK.y + 29, TRACK.width - 16, 23).columns(TRACK_PLACES, 2)
    return [
        rect(TRACK, radius=10),
        caption(TRACK.x + 10, TRACK.y + 15, "Pieces bought"),
        text(TRACK.right - 10, TRACK.y + 15, f"Next: {listing}", 15, anchor="end", fit=380),
        [
            rect(box, ORANGE if count == marker else tint(ORANGE, 25) if count < marker else PAPER, radius=4)
            + text(box.cx, box.cy, count, 14, bold=count == marker, fill=BLACK if count == marker else MUTED)
            for count, box in enumerate(boxes, first)
        ],
    ]


def _mat(view: Retail, seat: int, box: Box) -> Parts:
    shop, auction = view.shops[seat], view.auction
    speaking = auction.bidders[0] if auction and auction.bidders else view.active
    bidding = auction is not None and seat in auction.bidders
    place = (
        "leads"
        if auction and seat == auction.leader
        else "in"
        if bidding
        else ORDINALS[view.order.index(seat)]
    )
    plan = Grid(box.x + 10, box.y + 36, SIZE, SIZE, 11)
    columns = Box(box.x + 164, box.y + 34, box.width - 170, box.height - 38).columns(len(KINDS))
    face = [
        seat_panel(seat, view.names[seat], box, active=seat == speaking, fit=150),
        text(box.right - 148, box.y + 18, f"bids ${view.bids[seat]}", 15, anchor="end", fill=MUTED)
        if view.bids[seat]
        else "",
        rect(Box(box.right - 140, box.y + 7, 54, 22), tint(ORANGE, 45), None, 11),
        text(box.right - 113, box.y + 18, place, 15, bold=True),
        text(box.right - 10, box.y + 18, f"${view.cash[seat]:,}", 21, anchor="end", bold=True, fit=72),
        rect(plan.box, PAPER, radius=2),
        building(plan, shop.store, small=True),
        [
            text(box.x + 156, columns[0].y + y, word, 13, anchor="end", fill=MUTED)
            for word, y in (("rep.", 46), ("sold", 78), ("lost", 96))
        ],
        [
            _department(
                kind,
                shop.reputation[kind],
                reputation_limit(view),
                shop.trading.sold[kind],
                shop.trading.refused[kind],
                column,
            )
            for kind, column in enumerate(columns)
        ],
    ]
    return page_tab(f"store-{seat}", f"Show {view.names[seat]}'s store", face)


@lru_cache(maxsize=64)
def _department(kind: int, reputation: Reputation, limit: int, sold: int, refused: int, box: Box) -> str:
    """R46: the score over its bar, any padlock with its piled cubes, and last year's customers."""
    score, locked, piled = reputation
    track, length = Box(box.cx - 18, box.y + 52, 36, 8), 18 * abs(score) / max(1, limit, abs(score))
    lock = [
        path(f"M{box.cx + 8:g} {box.y + 35:g}v-2a3 3 0 0 1 6 0v2", MUTED, 1.5),
        rect(Box(box.cx + 5, box.y + 35, 12, 13), MUTED, None, 2),
        text(box.cx + 11, box.y + 41.5, piled or "", 12, bold=True, fill=PAPER),
    ]
    return group(
        tooltip(
            f"{DEPARTMENTS[kind]}: reputation {reputation}; last year sold {sold}, turned away {refused}"
        ),
        cube(kind, box.cx, box.y + 12, 22),
        text(box.cx - 7 * locked, box.y + 40, Reputation(score), 15 - 2 * locked, bold=True),
        lock if locked else "",
        rect(track, LINE, None, 2),
        rect(
            track._replace(x=box.cx - length * (score < 0), width=length),
            GREEN if score > 0 else RED,
            None,
            2,
        ),
        text(box.cx, box.y + 78, sold, 15),
        text(box.cx, box.y + 96, refused or "·", 15, fill=RED if refused else MUTED),
    )


def _key(box: Box) -> str:
    """What the cubes' letters stand for, where a mat is spare."""
    places = [place for row in box.inset(16).rows(3) for place in row.columns(2)]
    names = [
        cube(kind, place.x + 30, place.cy) + text(place.x + 50, place.cy, name, 17, anchor="start")
        for kind, (name, place) in enumerate(zip(DEPARTMENTS, places, strict=True))
    ]
    return empty_place(box) + joined(names)


def floor_plan(store: Store, legs: Legs, department: str | None = None, title: str = "") -> Svg:
    """One store by itself, shaded by the steps that this department's customers have left, or else anyone."""
    if not store.tiles:
        raise HomegamesError("This store has no tiles yet. Pick a position after the first stores are built.")
    xs, ys = zip(*(PLACES[name] for name in store.tiles), strict=True)
    columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    left = (SIZE * 48 + 48 - columns * 48) / 2
    grid = Grid(left - min(xs) * 48, 52 - min(ys) * 48, SIZE, SIZE, 48)
    kind = None if department is None else kind_of(department)
    near = Squares.of(*legs.steps_left(store, kind))
    width = SIZE * 48 + 48
    drawing = picture(
        width,
        rows * 48 + 104,
        "A floor plan",
        text(width / 2, 22, title, 18, bold=True, fit=width - 20),
        building(grid, store),
        shading(grid, store, legs, kind),
        out_of_reach(grid, store.tiles - near),
        caption(
            width / 2,
            rows * 48 + 84,
            f"{legs.cubes(store, near)} of {legs.cubes(store)} cubes in reach",
            anchor="middle",
        ),
    )
    return Svg(element("div", drawing, style=f"max-width:{width}px"))
