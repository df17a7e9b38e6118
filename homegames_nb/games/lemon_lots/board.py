"""Lemon Lots' table: the lot, the wallet, the front desk, and the tool rack. See also mats.py."""

from functools import lru_cache

from ...drawing.cars import road_markings
from ...drawing.palette import GREEN, GREY, INK, LINE, MUTED, ORANGE, PAPER, RED, seat_colour, tint
from ...drawing.pieces import caption, empty_place, spread, token
from ...drawing.svg import Box, Parts, Svg, circle, joined, path, picture, rect, spot, text
from ...engine.wording import counted, listed
from .art import car_picture, lemon, tick, tool_icon
from .components import Car, Tool
from .mats import mat
from .state import ENDLESS, WALLET, Lots, car_points, lot_size, opening_wallet, stamp_price
from .topics import car_spot, quote_spot, tool_spot

WIDTH = 980
LOT = Box(10, 10, 960, 204)
PURSE = Box(10, 222, 475, 84)
DESK = Box(495, 222, 475, 84)
RACK = Box(10, 314, 960, 124)
MATS = Box(10, 446, 960, 396)
MOST_EMPTY_BAYS = 8

TARMAC = tint(GREY, 26)
PEGBOARD = tint("#a8875a", 30)


def draw(view: Lots) -> Svg:
    top, bottom = (row.columns(2, 10) for row in MATS.rows(2, 8))
    return picture(
        WIDTH,
        MATS.bottom + 10,
        "Lemon Lots' table",
        _lot(view),
        joined(_wallet(view)),
        joined(_desk(view)),
        _rack(view),
        [mat(view, seat, box) for seat, box in enumerate(top + bottom)],
    )


def _mechanic(view: Lots) -> int:
    """Whose prices and points are shown."""
    return view.seat if view.seat in view.seats else view.active


def _lot(view: Lots) -> Parts:
    bays = LOT.columns(max(1, len(view.lot), min(lot_size(view), MOST_EMPTY_BAYS)), 10)
    cards = [_car_card(view, car, box) for car, box in zip(view.lot, bays, strict=False)]
    return cards + [empty_place(box) for box in bays[len(cards) :]]


def _car_card(view: Lots, car: Car, box: Box) -> str:
    """The tools that the viewer owns are ticked."""
    owned = view.stamps[view.seat] if view.seat in view.seats else ()
    tools = tuple(view.tables.tools[name] for name in car.tools)
    ticked = tuple(name in owned for name in car.tools)
    points = car_points(view, _mechanic(view), car)
    hint = f"{car}: {counted(points, 'point')}. Needs {listed(car.tools)}"
    return spot(
        car_spot(view, car.name), box, _car_face(car, points, tools, ticked, box, car == view.car), hint=hint
    )


def _car_face(
    car: Car, points: int, tools: tuple[Tool, ...], ticked: tuple[bool, ...], box: Box, current: bool
) -> str:
    bay = Box(box.x + 7, box.y + 36, box.width - 14, 84)
    places = spread(len(tools), box, 52)
    return joined(
        [
            rect(box, PAPER, INK if current else LINE, radius=10, stroke_width=3 if current else 1),
            text(box.cx, box.y + 19, car.name, 19, bold=True, fit=box.width - 16),
            rect(bay, TARMAC, None),
            road_markings(bay.x + 10, bay.right - 10, bay.bottom - 8, MUTED),
            car_picture(car.body, car.paint, bay.cx - 20, bay.cy + 3, 1.1),
            lemon(points, bay.right - 30, bay.y + 23, 1.2),
            text(box.cx, bay.bottom + 15, car.fault, 16, fill=MUTED, fit=box.width - 16),
            [tool_icon(tool, x, box.bottom - 31, 42) for tool, x in zip(tools, places, strict=True)],
            [tick(x + 18, box.bottom - 13) for x, owned in zip(places, ticked, strict=True) if owned],
        ]
    )


def _wallet(view: Lots) -> Parts:
    """A bar of what is in the wallet, with the part that is promised hatched."""
    held, promised = view.cash[WALLET], view.promised
    bar = Box(PURSE.x + 12, PURSE.y + 33, PURSE.width - 24, 20)
    scale = bar.width / max(1, opening_wallet(view), held, promised)
    owed = Box(bar.x, bar.y, promised * scale, bar.height)
    hatching = "".join(
        f"M{x} {owed.bottom - 2:.0f}l6-16" for x in range(int(owed.x) + 2, int(owed.right) - 7, 7)
    )
    room = view.spare
    spare = f"${-room:,} short" if room < 0 else f"${room:,} more can be bid" if room < ENDLESS else ""
    return [
        rect(PURSE, radius=10),
        text(bar.x, PURSE.y + 17, f"Customer's wallet: ${held:,}", 17, anchor="start", bold=True),
        caption(bar.right, PURSE.y + 17, f"{counted(len(view.deck), 'car')} to come", anchor="end"),
        rect(bar, PAPER, radius=3),
        rect(bar._replace(width=held * scale), GREEN, None, radius=3),
        rect(owed, RED if promised > held else ORANGE, None, radius=3),
        path(hatching, INK, 1) if hatching else "",
        text(bar.x, bar.bottom + 16, f"${promised:,} promised", 16, anchor="start"),
        text(bar.right, bar.bottom + 16, spare, 16, anchor="end"),
    ]


def _desk(view: Lots) -> Parts:
    """The auction or the haggling that is going on."""
    row = Box(DESK.x + 10, DESK.y + 34, DESK.width - 20, 42)
    chips: Parts = ""
    if view.auction:
        heading = f"Lowest bid takes the {view.car}"
        chips = [_bidder(view, seat, box) for seat, box in enumerate(row.columns(len(view.seats), 6))]
    elif view.offer and view.wanted:
        gives, gets = view.offer.sides(view.wanted)
        heading = f"{view.names[view.active]} offers {view.names[view.offer.owner]}"
        lines = (gives, f"for {gets}")
        chips = [text(row.cx, row.y + 9 + 22 * at, line, 17, fit=row.width) for at, line in enumerate(lines)]
    elif view.wanted:
        heading = f"Quotes for the {view.wanted}"
        owners = view.owners(view.wanted, view.active)
        boxes = row.columns(max(2, len(owners)), 8)
        chips = [_quote(view, owner, box) for owner, box in zip(owners, boxes, strict=False)]
    else:
        heading = "Front desk"
        doing = (
            f"{view.names[view.active]} is looking over the {view.car}"
            if view.car
            else "Bids and quotes are posted here"
        )
        chips = text(row.cx, row.cy - 4, doing, 16, fill=MUTED, fit=row.width)
    return [
        rect(DESK, radius=10),
        text(row.x + 2, DESK.y + 17, heading, 17, anchor="start", bold=True, fit=row.width),
        chips,
    ]


def _bidder(view: Lots, seat: int, box: Box) -> str:
    assert view.auction
    if seat == view.auction.leader:
        return _chip(seat, f"${view.auction.price:,}", box, strong=True)
    return _chip(seat, "still in" if seat in view.auction.bidders else "out", box, strong=False)


def _quote(view: Lots, owner: int, box: Box) -> str:
    quote = view.quotes.get(owner)
    words = f"${quote:,}" if quote is not None else "refuses" if owner in view.quotes else "to quote"
    return spot(quote_spot(owner), box, _chip(owner, words, box, strong=quote is not None))


def _chip(seat: int, words: str, box: Box, *, strong: bool) -> str:
    colour = seat_colour(seat)
    return (
        rect(
            box,
            tint(colour) if strong else PAPER,
            colour if strong else LINE,
            radius=8,
            stroke_width=1 + strong,
        )
        + token(seat, box.x + 20, box.cy)
        + text(
            box.cx + 15,
            box.cy,
            words,
            21 if strong else 16,
            bold=strong,
            fill=None if strong else MUTED,
            fit=box.width - 40,
        )
    )


def _rack(view: Lots) -> Parts:
    tools = view.tables.tools.values()
    hooks = [
        _hook(view, tool, box) for tool, box in zip(tools, RACK.inset(5).columns(len(tools), 3), strict=True)
    ]
    return [rect(RACK, PEGBOARD, radius=10), *hooks]


def _hook(view: Lots, tool: Tool, box: Box) -> str:
    """A tool and its price. Under it is each stamp's owner, or a dollar sign while it is for sale."""
    owners = tuple(seat for seat in view.seats for stamp in view.stamps[seat] if stamp == tool.name)
    price = stamp_price(view, _mechanic(view), tool.name)
    face = _hook_face(tool, price, owners, view.rack[tool.name], box, tool.name == view.wanted)
    uses = counted(len(view.tables.partners[tool.name]), "car")
    hint = f"{tool.name}: {view.rack[tool.name]} for sale; used by {uses}"
    return spot(tool_spot(view, tool.name), box, face, hint=hint)


@lru_cache(maxsize=32)
def _hook_face(tool: Tool, price: int, owners: tuple[int, ...], for_sale: int, box: Box, wanted: bool) -> str:
    y, places = box.bottom - 16, spread(len(owners) + for_sale, box, 30)
    return joined(
        [
            rect(box, PAPER, INK if wanted else None, stroke_width=3),
            tool_icon(tool, box.cx, box.y + 25, 38),
            text(box.cx, box.y + 56, tool.name, 15, fit=box.width - 4),
            text(
                box.cx,
                box.y + 74,
                f"${price:,}",
                16,
                bold=True,
                fill=None if for_sale else MUTED,
            ),
            [token(seat, x, y, 10) for seat, x in zip(owners, places, strict=False)],
            [
                circle(x, y, 10, "none", MUTED) + text(x, y, "$", 14, fill=MUTED)
                for x in places[len(owners) :]
            ],
        ]
    )
