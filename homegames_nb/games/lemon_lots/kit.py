"""Lemon Lots on paper."""

from collections.abc import Iterator

from ...drawing.kit import AlsoNeeded, Cards, Component, Face, Sheet, Tokens, spaces
from ...drawing.svg import picture
from ...engine.definition import Rows
from ...engine.wording import counted, dollars, listed
from .art import car_picture, tool_icon
from .components import Car, Tool
from .state import Lots, bid_limits, bill_sheets, opening_wallet, stamp_copies

BILL = ("Car: ____________________", "Winning bid: $___________", "Stamps:", *["__________  __________"] * 2)
SPARE_BILLS = 6  # For each player, where there is no limit on open jobs.


def kit(view: Lots, rows: Rows) -> Iterator[Component]:
    bills = sum(bill_sheets(view, seat) or SPARE_BILLS for seat in view.seats)
    wallet = f"It starts with {dollars(opening_wallet(view))}"
    yield Cards("Cars", [_car(view, car) for car in view.tables.cars.values()])
    yield Sheet("The customer's wallet", spaces([[wallet]], aspect=4), width=120)
    yield Tokens("Tool stamps", [_stamp(view, tool) for tool in view.tables.tools.values()], 23, 28)
    yield Tokens("Bills", [Face("Bill", BILL, bills)], 47, 40)
    yield Tokens("Points", [])  # They are counted from the repaired cars.
    yield AlsoNeeded("an eraser (write each stamp on a bill in pencil, and use the bill again)")


def _car(view: Lots, car: Car) -> Face:
    lowest, highest = bid_limits(view, car)
    lines = [
        f"{car.fault}: {counted(car.points, 'point')}",
        f"Needs {listed(car.tools)}",
        f"Bids: {dollars(highest)} down to {dollars(lowest)}",
    ]
    tools = [
        tool_icon(view.tables.tools[name], 75 + 36 * place - 18 * (len(car.tools) - 1), 92, 32)
        for place, name in enumerate(car.tools)
    ]
    return Face(car.name, lines, picture=picture(150, 110, car.name, car_picture(car, 75, 38, 1), tools))


def _stamp(view: Lots, tool: Tool) -> Face:
    mark = picture(30, 30, tool.name, tool_icon(tool, 15, 15, 28))
    return Face(tool.name, [dollars(tool.value)], stamp_copies(view, tool.name), mark)
