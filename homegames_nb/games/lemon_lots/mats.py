"""A player's mat in Lemon Lots: the cash, the stamps and the bills."""

from math import ceil

from ...drawing.palette import INK, MUTED, YELLOW, tint
from ...drawing.pieces import caption, empty_place, seat_panel, spread
from ...drawing.svg import Box, Parts, joined, rect, spot, text
from ...engine.wording import counted, listed
from .art import car_picture, lemon, tick, tool_icon
from .components import Tool
from .scoring import scores
from .state import Bill, Lots, bill_sheets, points_for
from .topics import car_spot

BILL_PAPER = tint(YELLOW, 12)
MOST_BLANKS = 12  # That a mat shows.


def mat(view: Lots, seat: int, box: Box) -> str:
    stamps, shelf = view.stamps[seat], Box(box.x + 10, box.y + 38, box.width - 112, 32)
    return joined(
        [
            seat_panel(seat, view.names[seat], box, active=seat == view.active, fit=box.width - 200),
            text(box.right - 68, box.y + 20, f"${view.cash[seat]:,}", 19, anchor="end", bold=True),
            lemon(scores(view)[seat], box.right - 34, box.y + 21, 1.15),
            caption(box.right - 10, shelf.cy, f"{len(view.repaired[seat])} repaired", anchor="end"),
            [
                tool_icon(view.tables.tools[name], x, shelf.cy, 30)
                for name, x in zip(stamps, spread(len(stamps), shelf, 33, centred=False), strict=True)
            ],
            _bills(view, seat, Box(box.x + 8, box.y + 77, box.width - 16, box.height - 85)),
        ]
    )


def _bills(view: Lots, seat: int, area: Box) -> Parts:
    """Three bills fit at full size. More are drawn smaller, in rows."""
    bills, sheets = view.bills[seat], bill_sheets(view, seat)
    count = len(bills) + (1 if sheets is None else max(0, min(MOST_BLANKS, sheets - len(bills))))
    down = next(rows for rows in range(1, count + 2) if 3 * rows * rows >= count)
    places = [box for row in area.rows(down, 4) for box in row.columns(max(3, ceil(count / down)), 6)]
    blanks = places[len(bills) : count]
    return [
        [_bill(view, seat, bill, box) for bill, box in zip(bills, places, strict=False)],
        [
            empty_place(box) + text(box.cx, box.cy, "blank bill", 15, fill=MUTED, fit=box.width - 4)
            for box in blanks
        ],
    ]


def _bill(view: Lots, seat: int, bill: Bill, box: Box) -> str:
    car, current = bill.car, bill.car == view.car
    points = points_for(view, seat, bill)
    paper = rect(box, BILL_PAPER, INK if current else MUTED, radius=4, stroke_width=3 if current else 1)
    tools = tuple(view.tables.tools[name] for name in car.tools)
    face = _bill_face(bill, points, tools, box) if box.height > 80 else _bill_stub(bill, points, tools, box)
    hint = f"{car}: {counted(points, 'point')}, ${bill.price:,}. Lacks {listed(bill.missing) or 'nothing'}"
    return spot(car_spot(view, car.name), box, paper, face, hint=hint)


def _bill_face(bill: Bill, points: int, tools: tuple[Tool, ...], box: Box) -> str:
    car, y = bill.car, box.bottom - 24
    marks = [
        tool_icon(tool, x, y, 31, blank=True)
        if tool.name in bill.missing
        else tool_icon(tool, x, y, 31) + tick(x + 9, y + 13)
        for tool, x in zip(tools, spread(len(tools), box, 35), strict=True)
    ]
    return joined(
        [
            text(box.cx, box.y + 14, car.name, 15, bold=True, fit=box.width - 8),
            car_picture(car.body, car.paint, box.x + 30, box.y + 45, 0.37),
            text(box.x + 83, box.y + 45, f"${bill.price:,}", 16, fit=48),
            lemon(points, box.right - 22, box.y + 45, 0.82),
            marks,
        ]
    )


def _bill_stub(bill: Bill, points: int, tools: tuple[Tool, ...], box: Box) -> Parts:
    """A small bill shows only its points and what it lacks."""
    missing, size = [tool for tool in tools if tool.name in bill.missing], min(28, box.height - 4)
    first, *rest = spread(len(missing) + 1, box.inset(3), size + 4)
    marks = [tool_icon(tool, x, box.cy, size, blank=True) for tool, x in zip(missing, rest, strict=True)]
    return [marks, lemon(points, first, box.cy, size / 38)]
