"""The Money Pit's table: one house at a time, the market, the street, and a mat for each player."""

from ...drawing.furniture import caption, gauge, holding, icon, mat, panel, token
from ...drawing.layout import Art, Column, Flow, Part, Row, Stack, Text, board, cells, space
from ...drawing.palette import INK, LINE, ORANGE, PAPER, RED, tint
from ...drawing.svg import Svg, placed
from ...engine import BANK
from ...engine.errors import HomegamesError, unknown
from ...engine.wording import amount, counted, dollars, listed
from .. import seat_option
from .art import crack, emblem, face
from .disasters import bill_for
from .estimates import tiles_to_go
from .house import FLOOR, ITEM, SYSTEMS, TRADES, WALL, WORKERS, Layer, Tile, tile_name
from .house_art import BASEMENT, both_floors, footprint, targets_in
from .market import lines_left
from .overlays import HINTS, overlays
from .scoring import score_parts
from .state import MoneyPit, faults, is_payday, may_hire, may_pass, needed_items, price, spare_watts
from .topics import building_rule, faults_in_words, market_spot, tile_facts


def draw(view: MoneyPit) -> Svg:
    own = view.seat if view.seat in view.seats else view.active
    planning = not (view.houses[own].plan and view.houses[view.active].plan)
    return board(
        f"The Money Pit in round {view.round}",
        Stack(_house(view, seat, own=seat == own).page(str(seat), shown=seat == own) for seat in view.seats),
        Row((_plans(view) if planning else _market(view, own)).grow(), _street(view).sized(166)).grow(),
        cells(
            [_mat(view, seat, score) for seat, score in enumerate(score_parts(view))], across=len(view.seats)
        ),
    )


def house_picture(view: MoneyPit, player: int, overlay: str = "") -> Svg:
    """One seat's house by itself, perhaps with the overlay "Weak points" or "Cheap route"."""
    if overlay and overlay not in HINTS:
        raise HomegamesError(unknown("overlay", overlay, HINTS))
    seat = seat_option(view, player, "player")
    return board("A house", _house(view, seat, own=True, overlay=overlay), height=0)


def _house(view: MoneyPit, seat: int, *, own: bool, overlay: str = "") -> Part:
    """Only the viewer's `own` has places to click, and overlays."""
    name = Text(view.names[seat], 13, bold=True).explained(f"{view.names[seat]}'s house")
    upstairs = Row(Part().sized(14), token(view, seat), name.grow(), caption("Main floor"))
    downstairs = Row(
        Text("Basement", 13, bold=True).grow(), caption("Coloured lines are live; grey are dead")
    )
    drawn = [both_floors(view, seat), [targets_in(view, seat), overlays(view, seat, overlay)] if own else ""]
    floors = Art(0, BASEMENT.box.bottom + 21, lambda box: placed(box.x, box.y, 1, drawn), fills=True)
    return panel("", Row(upstairs.grow(), downstairs.sized(BASEMENT.box.width + 4), gap=22), floors)


def _picture(view: MoneyPit, tile: Tile) -> Part:
    size = 34 if tile.layer is ITEM else 24
    return Art(size, size, lambda box: face(view, tile, box))


def _plans(view: MoneyPit) -> Part:
    cards = [_plan(view, name) for name in view.tables.plans]
    return panel("Plans", cells(cards, across=len(cards)).grow())


def _plan(view: MoneyPit, name: str) -> Part:
    items = [Tile(ITEM, item.name) for item in view.tables.plans[name].required]
    tiles = tiles_to_go(view.starting_on(view.active, name), view.active)
    card = Column(
        Text(name.capitalize(), 16, bold=True, align="middle"),
        Art(0, 20, lambda box: footprint(view.tables.plans[name].room.cells, box), fills=True).grow(),
        Text(f"about {tiles} tiles", align="middle"),
        Flow([_picture(view, item) for item in items], gap=0, align="middle"),
        Text(f"To begin: {building_rule(view, view.active, name)}", align="middle", lines=3).sized(height=45),
        Row(
            [token(view, seat) for seat in view.seats if view.houses[seat].plan == name], align="middle"
        ).sized(height=20),
        gap=1,
    )
    needs = [f"The {item.name}: {tile_facts(view, item)}." for item in items]
    words = " ".join([f"A {name} needs its floors, its walls and these items.", *needs])
    return card.framed(tint(ORANGE, 10), pad=3).spot(f"plan:{name}", words)


def _market(view: MoneyPit, own: int) -> Part:
    new, house = view.tables.new_tiles, view.houses[own]
    shelves = [
        [*new[FLOOR].values(), *new[WALL].values()],
        [Tile(ITEM, item.name) for item in view.plan(own).items],
        [tile for system in SYSTEMS for tile in new[system].values()],
    ]
    rows = [
        cells([_stall(view, own, tile) for tile in shelf], across=max(5, len(shelf))) for shelf in shelves
    ]
    rule = not house.begun and caption(f"To begin the {house.plan}: {building_rule(view, own, house.plan)}")
    return holding(BANK, panel("Market", [row.grow() for row in rows], note=rule))


def _stall(view: MoneyPit, own: int, tile: Tile) -> Part:
    cost, note, stock = dollars(price(view, tile)), str(tile.layer), ""
    if tile.layer is ITEM:
        needed = view.tables.items[tile.name] in needed_items(view, own)
        note = (
            f"{view.stock[tile.name]} left" if tile.name in view.stock else "needed" if needed else "no power"
        )
    elif tile.layer in SYSTEMS:
        left = lines_left(view, tile)
        note += "" if left is None else f" ×{left}"
    elif tile.name == view.tables.best_floor.name:
        stock = f". {view.best_floors} left"
    words = (
        f"{tile_name(tile).capitalize()}, {cost}: {tile_facts(view, tile) or 'laid in the basement'}{stock}"
    )
    wares = Row(_picture(view, tile), Column(cost, caption(note), gap=0, align="middle").grow(), gap=3)
    card = Column(Text(tile.name.capitalize(), bold=True), wares.grow(), gap=0).sized(height=49)
    return card.framed(PAPER, INK if tile == view.in_hand else LINE, pad=2).spot(market_spot(tile), words)


def _emblem(system: Layer) -> Part:
    return icon(lambda x, y: emblem(system, x, y), 13)


def _street(view: MoneyPit) -> Part:
    spare = spare_watts(view)
    left, power = (
        view.watts_left if view.round else spare,
        "The street's spare watts, for which new appliances race",
    )
    workers = [
        Row(
            _emblem(system),
            Text(WORKERS[system].capitalize()).grow(),
            [token(view, seat) for seat in may_hire(view, system)] or caption("busy"),
            gap=0,
        ).explained(_terms(view, system))
        for system in SYSTEMS
    ]
    forced = not any(may_pass(view, seat) for seat in view.seats)
    return panel(
        Row("Power left", space(), Text(f"{left:,} W", 13, bold=True)).explained(power),
        Row(gauge(left / (spare or 1), ORANGE, power)),
        workers,
        caption("Nobody may pass" if forced else _payday(view)),
        _disaster(view).grow(),
    )


def _terms(view: MoneyPit, system: Layer) -> str:
    terms = f"Only whoever has the most {TRADES[system]} faults may lay or mend a {system}"
    if booking := view.bookings.get(system):
        return (
            f"Booked by {view.names[booking.holder]} until {view.names[booking.until]}'s next turn. {terms}"
        )
    return f"{terms}. Ties bid"


def _payday(view: MoneyPit) -> str:
    for number in range(max(1, view.round), view.round + 100):
        if is_payday(view, number):
            wait = number - view.round
            return f"Payday in {counted(wait, 'round')}" if wait else "Payday after this round"
    return "No payday in sight"


def _disaster(view: MoneyPit) -> Part:
    """The last card, and what it really did."""
    card, layers = view.disaster, [hit.layer for hit in view.hits]
    effects = [f"{counted(layers.count(layer), layer)} damaged" for layer in dict.fromkeys(layers)]
    if card and (bill := bill_for(view, view.active, card)) > 0:
        effects.append(f"a bill of {dollars(bill)}" + f" after {card.trigger} work" * bool(card.trigger))
    lines = Column(
        Text("Last disaster", align="middle"),
        Text(card.name if card else "None yet", 14, bold=True, align="middle"),
        card and Text(listed(effects).capitalize() or "No harm done", align="middle", lines=2),
        Row([token(view, seat) for seat in sorted({hit.seat for hit in view.hits})], align="middle"),
        gap=1,
        align="middle",
    )
    return lines.framed(*((tint(RED, 20), RED) if view.hits else (PAPER, LINE)), pad=3)


def _mat(view: MoneyPit, seat: int, sheet: dict[str, int]) -> Part:
    house, (*parts, (_, score)) = view.houses[seat], sheet.items()
    sums = listed(f"{amount(points)} for {part.lower()}" for part, points in parts)
    cash = Text(dollars(view.cash[seat]), 14, bold=True).explained("Cash, which buys tiles and breaks ties")
    points = Text(f"{amount(score)} points", 14, bold=True).explained(f"If the game ended now: {sums}")
    troubles = [
        Row(_emblem(system), faults(view, system)[seat], gap=0).explained(faults_in_words(view, seat, system))
        for system in SYSTEMS
    ]
    damage = Row(icon(lambda x, y: crack(x, y, 6), 15), house.damage, gap=0).explained("Damaged tiles")
    left = house.plan and caption("finished" if seat == view.finisher else f"{tiles_to_go(view, seat)} to go")
    to_go = left and left.explained(f"Tiles to lay or mend before the {house.plan} is finished")
    rows = Row(cash, space(), points, gap=0), Row(troubles, damage, space(), to_go)
    return mat(view, seat, rows, active=seat == view.active).tab(str(seat), f"See {view.names[seat]}'s house")
