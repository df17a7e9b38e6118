"""Retail: DIY on paper. Tiles are laid on a plot, and walls are drawn round them in pencil."""

from collections.abc import Iterator

from ...drawing.grids import Grid, squared_paper
from ...drawing.kit import AlsoNeeded, Cards, Component, Face, Sheet, Tokens, counters, markers, spaces
from ...drawing.svg import Box, Svg, picture, rect, text
from ...engine.definition import Rows
from ...engine.wording import capitalised, dollars
from .art import cube, customer
from .components import DEPARTMENTS, TACTICS, Year
from .forecasts import demand
from .grid import SIZE
from .prices import base_price, payout, piece_price
from .state import Retail
from .store import AISLE, DESKS, FLOOR, OUTDOOR, PLAIN, SERVICE_DESK
from .topics import effect

SQUARE = 19  # Millimetres.
TILES_EACH = {AISLE: 25, FLOOR: 10, OUTDOOR: 5, SERVICE_DESK: 1, **dict.fromkeys(DESKS, 1)}


def kit(view: Retail, rows: Rows) -> Iterator[Component]:
    players = len(view.seats)
    events = [
        Face(event.name, ["Event, for the next year card drawn:", capitalised(event.effect)])
        for event in view.tables.events
    ]
    yield Cards("Market", [*(_year(view, year) for year in view.tables.years), *events])
    yield Cards("Strategies", [Face(each, [capitalised(effect(view, each)) + "."]) for each in TACTICS])
    yield Sheet("Store and reputation", _mat(), players, width=SIZE * SQUARE)
    tens = [range(first, first + 10) for first in range(1, 41, 10)]
    bases = ", ".join(f"{piece} {dollars(base_price(view, piece))}" for piece in PLAIN)
    rises = [[f"{place}: +{dollars(piece_price(view, 0, place))}" for place in ten] for ten in tens]
    yield Sheet(f"Construction Board (add to: {bases})", spaces(rises), width=190)
    payouts = [[f"{units}: {dollars(payout(view, units))}" for units in ten] for ten in tens[:3]]
    yield Sheet("Payout for units of one kind", spaces(payouts, 24, 2.5), width=190)
    yield Sheet("Years", spaces([range(1, view.years + 1)]), width=min(190, SQUARE * view.years))
    yield Sheet("Turn order", spaces([range(1, players + 1)]), width=SQUARE * players)
    tiles = {capitalised(piece): count * players for piece, count in TILES_EACH.items()}
    yield counters("Tiles", tiles, SQUARE, SQUARE)
    yield from _goods(view)
    signs = [Face("", (), 18 * players, picture(20, 20, sign, text(10, 10, sign, 18))) for sign in "+−"]
    yield Tokens("Commendations (+) and complaints (−)", signs, 9, 9)
    yield markers(view, 1, "Turn order markers", 12)
    yield counters("Markers", {"Year": 1, "Next piece": 1}, 16, 16)
    yield AlsoNeeded(
        "an eraser (draw walls and doors in pencil, and note on each tile the kind that it last held)"
    )


def _year(view: Retail, year: Year) -> Face:
    lines = [
        f"{line.department} {dollars(line.price)}: "
        f"{max(0, demand(view, line, ()) - line.extra) // len(view.seats)} each"
        + f" + {line.extra}"
        * bool(line.extra)
        for line in year.listings
    ]
    return Face(year.name, [*lines, "Price of a cube: customers for each player + extra ones"])


def _mat() -> Svg:
    plot = Grid(0, 0, SIZE, SIZE, 60)
    width = plot.box.width / len(DEPARTMENTS)
    squares = [Box(kind * width, plot.box.bottom + 20, width, 130) for kind in range(len(DEPARTMENTS))]
    reputation = [
        rect(box, radius=0) + text(box.cx, box.y + 14, name, 14)
        for box, name in zip(squares, DEPARTMENTS, strict=True)
    ]
    return picture(plot.box.width, squares[0].bottom, "A store's plot", squared_paper(plot), reputation)


def _goods(view: Retail) -> Iterator[Tokens]:
    """Enough of each kind for its busiest year, with every event that adds to demand."""
    cubes, customers = [], []
    for kind, name in enumerate(DEPARTMENTS):
        events = [each for each in view.tables.events if each.department in (name, None)]
        more = sum(max(0, each.amount) for each in events if each.change == "demand")
        lines = [year.listings[kind] for year in view.tables.years]
        most = max(demand(view, line, ()) + more * len(view.seats) for line in lines)
        cubes.append(Face("", (), most, picture(20, 20, name, cube(kind, 10, 10, 18))))
        customers.append(
            Face("", (), most, picture(24, 24, name, customer(7, 12, 12), text(18, 12, name[0], 12)))
        )
    yield Tokens("Stock cubes", cubes, 9, 9)
    yield Tokens("Customers", customers, 9, 9)
