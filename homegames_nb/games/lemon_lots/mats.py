"""A player's mat in Lemon Lots: the cash, the stamps and the bills."""

from collections.abc import Iterator

from ...drawing.furniture import caption, empty_place, mat
from ...drawing.layout import Art, Column, Part, Row, Stack, Text, cells, space
from ...drawing.palette import INK, MUTED, YELLOW, tint
from ...drawing.pieces import spread
from ...drawing.svg import Box, Parts, explained
from ...engine.wording import counted, dollars, listed
from .art import car_picture, lemon, tool_icon, tool_mark
from .scoring import scores
from .state import Bill, Lots, bill_sheets, cash_score, points_for
from .topics import car_spot

BILL_PAPER = tint(YELLOW, 12)
ACROSS = 3  # So many bills fit at full size, and twice as many as stubs. Beyond that, only their points show.


def mat_of(view: Lots, seat: int) -> Part:
    def stamps(box: Box) -> Iterator[Parts]:
        owned = view.stamps[seat]
        for name, x in zip(owned, spread(len(owned), box, 22, centred=False), strict=True):
            yield explained(
                f"{view.names[seat]} owns a stamp: {name}", tool_icon(view.tables.tools[name], x, box.cy, 20)
            )

    cash = Text(dollars(view.cash[seat]), 14, bold=True).explained(
        "Cash, which pays for stamps and rent, and "
        + (f"scores {for_cash}" if (for_cash := cash_score(view, seat)) else "breaks ties")
    )
    points = lemon(scores(view)[seat]).explained("Points so far. The most points win")
    shelf = Row(Art(0, 20, stamps, fills=True).grow(), caption(f"{len(view.repaired[seat])} repaired"))
    return mat(
        view,
        seat,
        shelf,
        _bills(view, seat).sized(height=60),
        active=seat == view.active,
        note=[cash, points],
    )


def _bills(view: Lots, seat: int) -> Part:
    bills, sheets = view.bills[seat], bill_sheets(view, seat)
    across = ACROSS if len(bills) <= 2 * ACROSS else 3 * ACROSS
    spare = across if sheets is None else sheets - len(bills)
    blank = Stack(empty_place(), Text("blank bill", fill=MUTED, align="middle")).explained(
        "Each new job needs a blank bill"
    )
    blanks = [blank] * min(spare, -len(bills) % across if bills else across) * (across == ACROSS)
    return cells([_bill(view, seat, bill) for bill in bills], blanks, across=across, gap=3)


def _bill(view: Lots, seat: int, bill: Bill) -> Part:
    car, tools, points, count = (
        bill.car,
        view.tables.tools,
        points_for(view, seat, bill),
        len(view.bills[seat]),
    )
    face: Part
    if count <= ACROSS:
        marks = [
            tool_mark(tools[name], 20, blank=name in bill.missing, ticked=name not in bill.missing)
            for name in car.tools
        ]
        picture = len(marks) < 4 and Art(28, 20, lambda box: car_picture(car, box.cx, box.cy, 0.2))
        figures = Column(lemon(points), Text(dollars(bill.price), align="middle"), gap=0)
        face = Column(
            Row(Text(car, lines=2).grow(), figures, gap=0), Row(marks, space(), picture, gap=1), gap=0
        )
    else:
        lacking = [tool_mark(tools[name], 16, blank=True) for name in bill.missing if count <= 2 * ACROSS]
        face = Row(lemon(points), lacking, gap=0)
    reward = f"{counted(points, 'point')} and {dollars(bill.price)}"
    words = f"{car}: {reward} when repaired. It lacks {listed(bill.missing) or 'nothing'}"
    paper = face.framed(
        BILL_PAPER, INK if car == view.car else MUTED, pad=2, stroke_width=1 + (car == view.car)
    )
    return paper.spot(car_spot(view, car.name), words)
