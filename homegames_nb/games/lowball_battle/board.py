"""Lowball Battle's table: the Respect track, the office, the coffee shop, the newspaper and the mats."""

from math import ceil

from ...drawing.palette import BLACK, INK, MUTED, PAPER, RED, WHITE, tint
from ...drawing.pieces import caption, empty_place, seat_panel, spread, token, tokens
from ...drawing.svg import Box, Parts, Svg, circle, group, path, picture, rect, spot, text, tooltip
from ...engine.wording import amount, dollars, listed, signed
from .art import BROWN, GOLD, shield, star, worker
from .components import LOTS, TABLES, TRADES, Crew, in_words
from .office_art import lot_badge, property_card
from .pay import pay_for_failing
from .state import Battle, Report, respect_lost, respect_won, wage, winning_respect

WIDTH = 980
TRACK = Box(10, 8, 960, 52)
OFFICE = Box(10, 66, 960, 374)
COFFEE_SHOP = Box(10, 448, 606, 146)
NEWSPAPER = Box(624, 448, 346, 146)
MATS_TOP, MAT_HEIGHT, GAP = 602, 76, 8
MOST_SPACES = 18


def draw(view: Battle) -> Svg:
    down = ceil(len(view.seats) / 2)
    area = Box(10, MATS_TOP, 960, down * (MAT_HEIGHT + GAP) - GAP)
    mats = [mat for row in area.rows(down, GAP) for mat in row.columns(2, GAP)]
    return picture(
        WIDTH,
        area.bottom + 10,
        "Lowball Battle's table",
        _track(view),
        [
            property_card(view, view.office[lot], box) if lot in view.office else empty_place(box)
            for lot, box in zip(LOTS, OFFICE.columns(len(LOTS), GAP), strict=True)
        ],
        _coffee_shop(view),
        _newspaper(view),
        [_mat(view, seat, mats[seat]) for seat in view.seats],
    )


def _track(view: Battle) -> Parts:
    """It stretches to hold every score, and a space then stands for several points."""
    target, scores = winning_respect(view), [view.respect[seat] for seat in view.seats]
    low, high = min(-3, *scores), max(target + 1, *scores)
    stride = ceil((high - low + 1) / MOST_SPACES)
    marks = range(target - ceil((target - low) / stride) * stride, high + 1, stride)
    spaces = Box(TRACK.x + 84, TRACK.y, TRACK.width - 84, TRACK.height).columns(len(marks), 2)
    parts: list[Parts] = [
        star(TRACK.x + 38, TRACK.y + 17, radius=15),
        caption(TRACK.x + 38, TRACK.y + 42, "Respect", anchor="middle"),
    ]
    for mark, space in zip(marks, spaces, strict=True):
        here = [seat for seat in view.seats if mark <= scores[seat] < mark + stride]
        parts += [
            rect(space, _space_colour(mark, target)),
            text(
                space.cx,
                space.y + 12,
                amount(mark),
                15,
                bold=mark == target,
                fill=BLACK if mark == target else MUTED,
            ),
            _markers(here, Box(space.x, space.y + 19, space.width, space.height - 20)),
        ]
    return parts


def _markers(seats: list[int], box: Box) -> str:
    """Two to a row."""
    if len(seats) <= 2:
        return tokens(seats, box, 10.5)
    upper, lower = box.rows(2)
    return tokens(seats[:2], upper, 7.5) + tokens(seats[2:], lower, 7.5)


def _space_colour(mark: int, target: int) -> str:
    if mark >= target:
        return GOLD if mark == target else tint(GOLD, 30)
    return tint(RED, 16) if mark < 0 else PAPER


def _coffee_shop(view: Battle) -> Parts:
    box = COFFEE_SHOP
    stripes = Box(box.x + 6, box.y + 1, box.width - 12, 12).columns(27)
    parts: list[Parts] = [
        rect(box, tint(BROWN, 14), radius=10),
        [rect(stripe, WHITE if place % 2 else RED, None, 4) for place, stripe in enumerate(stripes)],
        text(box.x + 12, box.y + 28, "Coffee shop", 17, anchor="start", bold=True),
        caption(
            box.right - 12,
            box.y + 28,
            f"Wage {dollars(wage(view))} · {len(view.bag)} in the bag",
            anchor="end",
        ),
    ]
    x = box.x + 8
    for table in TABLES:
        place = Box(x, box.y + 42, 37 * table + 12, 74)
        parts.append(_table(table, view.coffee_shop[table], place))
        x = place.right + 8
    for trade, cell in zip(
        TRADES, Box(box.x + 14, box.bottom - 27, box.width - 14, 24).columns(len(TRADES)), strict=True
    ):
        parts += [worker(trade, cell.x + 10, cell.cy, 23), caption(cell.x + 25, cell.cy, trade)]
    return parts


def _table(table: int, seated: Crew, box: Box) -> str:
    top = Box(box.x + 2, box.y + 46, box.width - 4, 20)
    return spot(
        f"table-{table}",
        box,
        [
            worker(trade, x, box.y + 26, 40)
            for trade, x in zip(seated, spread(len(seated), box, 37), strict=True)
        ],
        [rect(Box(x, top.y, 6, 28), BROWN, None, 1) for x in (top.x + 10, top.right - 16)],
        rect(top, "#6b4428", None, 8),
        text(top.cx, top.cy, f"Table {table}", 15, bold=True, fill=WHITE),
        hint=in_words(seated),
    )


def _newspaper(view: Battle) -> Parts:
    """The contracts of the latest round that has left the office."""
    box = NEWSPAPER
    old = [report for report in view.reports if report.round < view.round]
    news = [report for report in old[-len(LOTS) :] if report.round == old[-1].round]
    rows = Box(box.x + 8, box.y + 38, box.width - 16, box.height - 42).rows(len(LOTS))
    parts: list[Parts] = [
        rect(box, radius=10),
        group(
            text(box.x + 12, box.y + 18, "The Daily Builder", 19, anchor="start", bold=True),
            font_family="Georgia,serif",
        ),
        caption(box.right - 12, box.y + 19, f"Round {news[0].round}" if news else "", anchor="end"),
        path(f"M{box.x + 10} {box.y + 34}h{box.width - 20}", INK, 1.5),
    ]
    if news:
        return parts + [_story(report, row) for report, row in zip(news, rows, strict=False)]
    advice = (
        "The lowest bid takes the contract.",
        "Finish it: gain the Respect in its star.",
        _failing(view),
        "Starred materials add more Respect.",
    )
    return parts + [
        text(row.x + 4, row.cy, line, 15, anchor="start", fit=row.width)
        for line, row in zip(advice, rows, strict=True)
    ]


def _failing(view: Battle) -> str:
    alike = all(
        respect_lost(view, contract) + contract.chits == respect_won(view, contract)
        for contract in view.office.values()
    )
    fixed, percent = pay_for_failing(view)
    pay = [dollars(fixed)] * bool(fixed) + [f"{percent:g}% of the pay"] * bool(percent or not fixed)
    return f"Fail it: lose {'as much' if alike else 'Respect'}, for {listed(pay)}."


def _story(report: Report, row: Box) -> str:
    bids = ", ".join(dollars(bid) for bid in sorted(bid for _, bid in report.bids))
    return group(
        tooltip(f"Base cost {dollars(report.base_cost)}. First bids: {bids}"),
        token(report.builder, row.x + 13, row.cy, 9),
        text(row.x + 29, row.cy, report.card.name, 15, anchor="start", fit=132),
        text(row.x + 226, row.cy, dollars(report.earnings), 15, anchor="end"),
        text(row.x + 236, row.cy, "✓ done" if report.finished else "✗ failed", 14, anchor="start", fit=54),
        text(row.right, row.cy, signed(report.respect), 16, anchor="end", bold=True, fit=30),
    )


def _mat(view: Battle, seat: int, box: Box) -> Parts:
    cash, crew, y = view.cash[seat], view.crews[seat], box.y + 53
    lots = [lot for lot, contract in view.office.items() if contract.builder == seat]
    parts: list[Parts] = [
        seat_panel(seat, view.names[seat], box, active=seat == view.active, fit=165),
        caption(box.x + 212, box.y + 18, f"picks {('1st', '2nd', '3rd', '4th')[view.order.index(seat)]}"),
        star(box.x + 305, box.y + 18, radius=12),
        text(box.x + 320, box.y + 18, amount(view.respect[seat]), 19, anchor="start", bold=True, fit=46),
        shield(box.right - 24, box.y + 19)
        if cash is None
        else text(box.right - 12, box.y + 18, dollars(cash), 19, anchor="end", bold=True, fit=90),
        [lot_badge(lot, box.right - 24 - 27 * place, y) for place, lot in enumerate(reversed(lots))],
    ]
    if seat == view.starter:
        parts.append(group(tooltip("Start token"), circle(box.x + 201, box.y + 18, 6, GOLD, INK)))
    if not crew:
        return [*parts, caption(box.x + 12, y, "No crew")]
    if len(crew) > 11:
        return parts + [
            worker(trade, box.x + 26 + 68 * place, y)
            + text(box.x + 45 + 68 * place, y, crew.count(trade), 18, anchor="start")
            for place, trade in enumerate(dict.fromkeys(crew))
        ]
    return parts + [worker(trade, box.x + 26 + 31 * place, y, 34) for place, trade in enumerate(crew)]
