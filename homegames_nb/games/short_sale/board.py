"""Short Sale's board: six districts of homes round the roads of Homewood, with the players below."""

from ...drawing import palette
from ...drawing.palette import BLACK, INK, LINE, PAPER, WHITE, seat_colour, tint
from ...drawing.pieces import caption, gauge, seat_panel, token, tokens
from ...drawing.svg import (
    Box,
    Parts,
    Point,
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
from ...engine.wording import counted, dollars, listed
from .art import ASPHALT, ICONS, dial, house
from .components import DISTRICTS, KINDS, PLACES, THE_AUCTION, THE_BANK, THE_STORE
from .hours import roads
from .loans import percent
from .market import rate_limits
from .state import FORECLOSED, Homewood, rent, tax
from .supposing import unrenovated
from .topics import described, net_yield

WIDTH, HEIGHT = 980, 830
NORTH, SOUTH = Box(8, 48, 964, 206), Box(8, 446, 964, 206)
BLOCKS = [*NORTH.columns(3, gap=8), *reversed(SOUTH.columns(3, gap=8))]
STOPS: list[Point] = [  # Where the roads meet, by place.
    *((x, 278) for x in (196, 490, 784)),
    *((x, 422) for x in (784, 490, 196)),
    (318, 346),
    (490, 329),
    (662, 346),
]
SIGNS = {THE_BANK: "Bank", THE_STORE: "Store", THE_AUCTION: "Auction"}


def draw(view: Homewood) -> Svg:
    mats = Box(8, 660, 964, 162).columns(len(view.seats), gap=8)
    return picture(
        WIDTH,
        HEIGHT,
        f"Homewood in year {view.round}",
        _news(view, Box(8, 8, 964, 32)),
        _roads(view),
        [_district(view, district, BLOCKS[district]) for district in DISTRICTS],
        [_stop(view, place) for place in range(len(PLACES))],
        dial(view.rate, rate_limits(view), 70, 348),
        _pool(view, 910, 348),
        [_player(view, seat, mat) for seat, mat in enumerate(mats)],
    )


def _short(money: int) -> str:
    if (size := abs(money)) < 1000:
        return dollars(money)
    return ("−$" if money < 0 else "$") + (
        f"{size / 1000:.0f}k" if size < 999_500 else f"{size / 10**6:.2f}m"
    )


def _news(view: Homewood, box: Box) -> Parts:
    news = view.news or "Lit windows have renters, the bar is the mortgage, and + counts renovations."
    return (
        rect(box, tint(palette.ORANGE, 22) if view.news else PAPER),
        text(box.x + 12, box.cy, f"Year {view.round}", 18, anchor="start", bold=True),
        text(box.x + 106, box.cy, news, 17, anchor="start", fit=box.width - 116),
    )


def _roads(view: Homewood) -> Parts:
    parts: list[Parts] = []
    for start, end, hours in roads(view):
        (x1, y1), (x2, y2) = STOPS[start], STOPS[end]
        line = f"M{x1} {y1}L{x2} {y2}"
        parts += [
            path(line, PAPER, 14),
            path(line, ASPHALT, 10),
            path(line, WHITE, 1.3, stroke_dasharray="6 8"),
        ]
        if hours != 1:
            x, y = (x1 + x2) / 2, (y1 + y2) / 2
            parts += [circle(x, y, 14, PAPER, LINE), text(x, y, f"{hours}h", 15)]
    return parts


def _stop(view: Homewood, place: int) -> Parts:
    """A place on the roads, with the pawns that stand there along its side."""
    x, y = STOPS[place]
    pawns = [seat for seat, pawn in enumerate(view.pawns) if pawn == place]
    face: Parts
    if place in SIGNS:
        box = Box(x - 58, y - 18, 116, 36)
        icon = path(ICONS[place], width=1.8, transform=f"translate({box.x + 19} {y})")
        face = rect(box, PAPER, INK, radius=9), icon, text(x + 15, y, SIGNS[place], 17, bold=True, fit=74)
        stand = Box(x - 70, box.bottom - 2, 140, 24)
    else:
        box = Box(x - 25, y - 18, 50, 36)
        drive = path(f"M{x} {y}v{-26 if y < SOUTH.y - 90 else 26}", ASPHALT, 10)
        face = drive, rect(box, PAPER, INK, radius=18), text(x, y, PLACES[place], 20, bold=True)
        width = 28 * len(pawns)
        stand = Box(box.right + 2 if x < WIDTH * 0.7 else box.x - 2 - width, box.y, width, box.height)
    return spot(f"place:{place}", box, face, hint=view.tables.names[place]), tokens(pawns, stand, 12)


def _district(view: Homewood, district: int, box: Box) -> Parts:
    sign, rating = Box(box.x + 3, box.y + 3, box.width - 6, 29), view.ratings[district]
    rows = Box(box.x + 4, box.y + 35, box.width - 8, box.height - 39).rows(2, gap=3)
    plots = [plot for row in rows for plot in row.columns(4, gap=3)]
    heading = spot(
        f"place:{district}",
        sign,
        rect(sign, tint(palette.GREEN, 62 - 10 * rating), None),
        text(
            sign.x + 8,
            sign.cy,
            f"{PLACES[district]} · {view.tables.names[district]}",
            18,
            anchor="start",
            bold=True,
            fit=200,
        ),
        text(sign.right - 8, sign.cy, f"rated {rating}", 17, anchor="end"),
        hint=_rents_and_tax(unrenovated(view), district),
    )
    return (
        rect(box),
        heading,
        [_lot(view, home, plot) for home, plot in zip(view.tables.lots[district], plots, strict=False)],
    )


def _rents_and_tax(city: Homewood, district: int) -> str:
    homes = city.tables.lots[district]
    samples = sorted({city.tables.units[home]: home for home in homes}.items())  # One home of each kind.
    kinds = listed(KINDS[units].removesuffix("family") for units, _ in samples)
    rents = listed(dollars(rent(city, home, 1)) for _, home in samples)
    taxes = listed(map(dollars, sorted({tax(city, home) for home in homes})), "or")
    return f"A unit in a {kinds}family home pays {rents}. Tax is {taxes}."


def _lot(view: Homewood, home: int, box: Box) -> str:
    owner, value, mark = view.escrow.get(home, view.owners[home]), view.values[home], _mark(view, home)
    paint = seat_colour(owner) if owner >= 0 else tint(palette.GREY, 30)
    parts: list[Parts] = [
        rect(box, tint(paint, 16 if owner >= 0 else 22), INK if home == view.lot else None, stroke_width=3),
        house(box.cx, box.y + 52, view.tables.units[home], view.renters[home], paint),
        text(box.cx, box.bottom - 11, _short(value), 17, bold=owner >= 0, fit=box.width - 4),
    ]
    if home in view.loans:
        parts.append(
            gauge(Box(box.x + 9, box.y + 55, box.width - 18, 5), view.balance(home) / max(1, value), INK)
        )
    if works := view.works[home]:
        top = box.y + (28 if mark else 11)
        parts.append(text(box.right - 3, top, f"+{len(works)}", 15, anchor="end", bold=True))
    if mark:
        flag = Box(box.x + 2, box.y + 1, box.width - 4, 18)
        colour = palette.ORANGE if view.owners[home] == FORECLOSED else palette.YELLOW
        parts += [
            rect(flag, colour, None, 3),
            text(flag.cx, flag.cy, mark, 15, bold=True, fill=BLACK, fit=flag.width - 4),
        ]
    if owner >= 0:
        parts.append(token(owner, box.x + 12, box.y + (30 if mark else 12), 9))
    return spot(f"home:{home}", box, parts, hint=_facts(view, home))


def _mark(view: Homewood, home: int) -> str:
    if home in view.listings:
        return "for sale"
    return "sold" if home in view.escrow else "auction" if view.owners[home] == FORECLOSED else ""


def _facts(view: Homewood, home: int) -> str:
    value = view.values[home]
    facts = [described(view, home), f"Worth {dollars(value)}, {net_yield(view, home, value)} when let"]
    if loan := view.loans.get(home):
        facts.append(f"Owes {dollars(loan.balance)} at {percent(loan.rate)}: {dollars(loan.payment)} a year")
    if listing := view.listings.get(home):
        facts.append(f"Asking {dollars(listing.price)}")
    return "\n".join([*facts, *(view.tables.renovations[work].name for work in view.works[home])])


def _pool(view: Homewood, x: float, y: float) -> Parts:
    return (
        circle(x, y - 12, 42, tint(palette.ORANGE, 40), palette.ORANGE, stroke_width=4),
        text(x, y - 12, view.points["pool"], 32, bold=True),
        caption(x, y + 52, "VP in the pool", anchor="middle"),
    )


def _player(view: Homewood, seat: int, box: Box) -> Parts:
    left, right, inner = box.x + 10, box.right - 10, box.width - 20
    job = "manager" if view.managers[seat] else "laid off" if view.salaries_lost[seat] else "employed"
    carried = [f"{view.tables.renovations[work]} kit" for work in view.materials[seat]]
    extras = [
        job,
        *["bidding"] * (seat in view.registered),
        *["back tax"] * (view.arrears[seat] > 0),
        *carried,
    ]
    lines = (
        f"{counted(len(view.owned[seat]), 'home')}, {_short(view.assets(seat))}",
        f"debt {_short(view.debt(seat))}",
        f"rent {_short(view.rents(seat))}, bills {_short(view.payments(seat) + view.taxes(seat))}",
        ", ".join(extras),
    )
    return group(
        tooltip(f"Income this year: {dollars(view.income[seat])}\n{lines[-1].capitalize()}"),
        seat_panel(seat, view.names[seat], box, active=view.waiting[:1] == (seat,)),
        text(left, box.y + 45, _short(view.cash[seat]), 22, anchor="start", bold=True, fit=inner * 0.55),
        text(right, box.y + 45, f"{view.points[seat]} VP", 20, anchor="end", bold=True, fit=inner * 0.43),
        gauge(
            Box(left, box.y + 62, inner - 44, 11),
            view.hours[seat] / max(1, view.full_hours(seat)),
            seat_colour(seat),
        ),
        text(right, box.y + 67, f"{view.hours[seat]} h", 16, anchor="end"),
        [
            text(left, box.y + 88 + 20 * row, line, 16, anchor="start", fit=inner)
            for row, line in enumerate(lines)
        ],
    )
