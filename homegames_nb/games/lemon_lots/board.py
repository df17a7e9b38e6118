"""Lemon Lots' table: the lot, the wallet, the front desk, and the tool rack. See also mats.py."""

from collections.abc import Iterator

from ...drawing import pieces
from ...drawing.furniture import caption, card_row, holding, panel, token
from ...drawing.layout import Art, Column, Part, Row, Text, board, cells, space
from ...drawing.palette import GREEN, INK, LINE, MUTED, ORANGE, PAPER, RED, seat_colour, tint
from ...drawing.svg import Box, Parts, Svg, circle, path, rect, text
from ...engine import BANK
from ...engine.wording import counted, dollars, listed
from .art import bay, lemon, tool_mark
from .components import Car, Tool
from .mats import mat_of
from .state import ENDLESS, WALLET, Lots, car_points, lot_size, opening_wallet, stamp_price
from .topics import car_spot, quote_spot, tool_spot

MOST_EMPTY_BAYS = 8
PEGBOARD = tint("#a8875a", 30)


def draw(view: Lots) -> Svg:
    bays = max(1, len(view.lot), min(lot_size(view), MOST_EMPTY_BAYS))
    hooks = [_hook(view, tool) for tool in view.tables.tools.values()]
    return board(
        "Lemon Lots' table",
        card_row([_car(view, car) for car in view.lot], bays).grow(),
        cells(_wallet(view), _desk(view).sized(height=58), across=2),
        holding(BANK, cells(hooks, across=len(hooks), gap=2).framed(PEGBOARD, pad=3)),
        cells([mat_of(view, seat) for seat in view.seats], across=2),
    )


def _mechanic(view: Lots) -> int:
    """Whose prices and points are shown."""
    return view.seat if view.seat in view.seats else view.active


def _car(view: Lots, car: Car) -> Part:
    """The tools that the viewer owns are ticked."""
    owned = [name for name in car.tools if view.seat in view.seats and name in view.stamps[view.seat]]
    points, current = car_points(view, _mechanic(view), car), car == view.car
    face = Column(
        Row(Text(car, 13, bold=True).grow(), lemon(points), gap=0),
        Art(0, 36, lambda box: bay(car, box), fills=True).grow(),
        Text(car.fault, fill=MUTED, align="middle"),
        Row(
            [tool_mark(view.tables.tools[name], 24, ticked=name in owned) for name in car.tools],
            align="middle",
        ),
        gap=1,
    )
    words = f"{car}: {counted(points, 'point')} when repaired. It needs {listed(car.tools)}."
    card = face.framed(PAPER, INK if current else LINE, stroke_width=1 + 2 * current)
    return card.spot(car_spot(view, car.name), words + f" You own the ticked {listed(owned)}." * bool(owned))


def _wallet(view: Lots) -> Part:
    """A bar of what is in the wallet, with the part that is promised hatched."""
    held, promised, room = view.cash[WALLET], view.promised, view.spare

    def bar(box: Box) -> Iterator[Parts]:
        scale = box.width / max(1, opening_wallet(view), held, promised)
        owed = box._replace(width=promised * scale)
        yield pieces.gauge(box, held * scale / box.width, GREEN)
        yield rect(owed, RED if promised > held else ORANGE, None, radius=3)
        yield [
            path(f"M{x} {box.bottom - 1:.0f}l4-8", INK, 1)
            for x in range(int(box.x) + 2, int(owed.right) - 4, 6)
        ]

    spare = f"{dollars(-room)} short" if room < 0 else f"{dollars(room)} more can be bid" * (room < ENDLESS)
    wallet = panel(
        Text(f"Customer's wallet: {dollars(held)}", bold=True),
        Art(0, 10, bar, fills=True),
        Row(f"{dollars(promised)} in unpaid bills", space(), spare),
        note=caption(f"{counted(len(view.deck), 'car')} to come"),
    )
    words = (
        "The wallet pays for repairs. The game ends when it cannot cover the unpaid bills, which are hatched"
    )
    return holding(WALLET, wallet.explained(words))


def _desk(view: Lots) -> Part:
    """The auction or the haggling that is going on."""
    name, chips = view.names[view.active], []
    if sale := view.auction:
        heading = f"Lowest bid takes the {view.car}"
        for seat in view.seats:
            bid = sale.price if seat == sale.leader else None
            chips.append(_chip(view, seat, bid, "still in" if seat in sale.bidders else "out"))
    elif view.offer and view.wanted:
        terms = " for ".join(view.offer.sides(view.wanted))
        return panel("", Text(f"{name} offers {view.names[view.offer.owner]} {terms}.", lines=3).grow())
    elif view.wanted:
        heading = f"Quotes for the {view.wanted}"
        for owner in view.owners(view.wanted, view.active):
            chip = _chip(
                view, owner, view.quotes.get(owner), "refuses" if owner in view.quotes else "to quote"
            )
            chips.append(chip.spot(quote_spot(owner), f"The rent that {view.names[owner]} asks"))
    else:
        heading = "Front desk"
        chips = [
            caption(
                f"{name} is looking over the {view.car}" if view.car else "Bids and quotes are posted here",
                lines=2,
            )
        ]
    return panel(Text(heading, bold=True), cells(chips, across=len(chips)).grow())


def _chip(view: Lots, seat: int, price: int | None, otherwise: str) -> Part:
    words = otherwise if price is None else dollars(price)
    look = (PAPER, LINE) if price is None else (tint(seat_colour(seat)), seat_colour(seat))
    label = caption(words) if price is None else Text(words, 15, bold=True)
    return (
        Row(token(view, seat), label, align="middle")
        .framed(*look, pad=2)
        .explained(f"{view.names[seat]}: {words}")
    )


def _hook(view: Lots, tool: Tool) -> Part:
    """A tool and its price. Under it is each stamp's owner, or a dollar sign while it is for sale."""
    owners = [seat for seat in view.seats for stamp in view.stamps[seat] if stamp == tool.name]
    for_sale, price = view.rack[tool.name], dollars(stamp_price(view, _mechanic(view), tool.name))

    def stamps(box: Box) -> Iterator[Parts]:
        places = pieces.spread(len(owners) + for_sale, box, 21)
        yield [pieces.token(seat, x, box.cy, 8) for seat, x in zip(owners, places, strict=False)]
        for x in places[len(owners) :]:
            yield circle(x, box.cy, 8, "none", MUTED), text(x, box.cy, "$", 12, fill=MUTED)

    face = Column(
        tool_mark(tool, 24),
        Text(tool.name, align="middle"),
        Text(price, bold=True, fill=None if for_sale else MUTED, align="middle"),
        Art(0, 20, stamps, fills=True),
        gap=0,
    )
    held = f", and owned by {listed(view.names[seat] for seat in dict.fromkeys(owners))}" * bool(owners)
    uses = counted(len(view.tables.partners[tool.name]), "car")
    words = f"{tool.name}, needed by {uses}: {counted(for_sale, 'stamp')} for sale at {price}{held}"
    hook = face.framed(PAPER, INK if tool.name == view.wanted else None, pad=1, stroke_width=2)
    return hook.spot(tool_spot(view, tool.name), words)
