"""The Money Pit's table: one house shown large, the market, the street, and a mat for each player."""

from collections.abc import Iterator
from textwrap import wrap

from ...drawing.palette import INK, LINE, MUTED, ORANGE, PAPER, RED, tint
from ...drawing.pieces import caption, gauge, seat_panel, spread, token, tokens
from ...drawing.svg import Box, Parts, Svg, group, page, page_tab, path, picture, preview, rect, spot, text
from ...engine.errors import HomegamesError, unknown
from ...engine.wording import counted, dollars, listed
from .. import seat_option
from .art import emblem, floor_tile, item_tile, line_tile, wall_tile
from .components import Disaster
from .disasters import bill_for, is_triggered, tiles_hit, victims
from .estimates import tiles_to_go
from .grid import ROTATIONS
from .house import FLOOR, ITEM, LAYERS, SYSTEMS, WALL, WORKERS, Tile, tile_name
from .house_art import BASEMENT, HINTS, MAIN, both_floors, cell_box, edge_box, overlays, room_outline
from .market import places
from .scoring import scores, tile_points
from .state import MoneyPit, is_payday, may_pass, price, spare_watts
from .topics import as_scored, building_rule, item_facts, market_spot, place_spot

WIDTH, HEIGHT = 980, 770
HOUSE = Box(10, 10, 960, 352)
MARKET = Box(10, 372, 680, 286)
STREET = Box(700, 372, 270, 286)
MATS = Box(10, 668, 960, 90)


def draw(view: MoneyPit) -> Svg:
    own = view.seat if view.seat in view.seats else view.active
    return picture(
        WIDTH,
        HEIGHT,
        f"The Money Pit in round {view.round}",
        [page(str(seat), _house(view, seat), shown=seat == own) for seat in view.seats],
        rect(MARKET),
        _middle(view, own),
        _street(view),
        _mats(view),
    )


def house_picture(view: MoneyPit, player: int, overlay: str = "") -> Svg:
    """One seat's house by itself, perhaps with the overlay "Weak points" or "Cheap route"."""
    if overlay and overlay not in HINTS:
        raise HomegamesError(unknown("overlay", overlay, HINTS))
    seat = seat_option(view, player, "player")
    return picture(WIDTH, HOUSE.bottom + 10, "A house", _house(view, seat, overlay))


def _house(view: MoneyPit, seat: int, overlay: str = "") -> Iterator[Parts]:
    house = view.houses[seat]
    yield rect(HOUSE), token(seat, MAIN.x + 6, 32, 10)
    yield text(MAIN.x + 24, 32, view.names[seat], 18, anchor="start", bold=True, fit=170)
    yield caption(
        MAIN.box.right,
        33,
        f"Main floor, with a new {house.plan}" if house.plan else "Main floor",
        anchor="end",
        fit=240,
    )
    yield text(BASEMENT.x, 32, "Basement", 18, anchor="start", bold=True)
    yield caption(BASEMENT.box.right, 33, "Coloured lines are live, and grey are dead", anchor="end", fit=335)
    yield both_floors(view, seat)
    yield overlays(view, seat, overlay)
    if seat == view.active:
        yield _plan_previews(view) if not house.plan else _laying(view) if view.in_hand else _mending(view)


def _plan_previews(view: MoneyPit) -> Iterator[Parts]:
    for name, plan in view.tables.plans.items():
        yield preview(f"plan:{name}", path(room_outline(MAIN, plan.room.cells), INK, 3, tint(ORANGE, 40)))


def _target(tile: Tile, place: int) -> Box:
    if tile.layer is WALL:
        return edge_box(place, 18)
    return cell_box(BASEMENT if tile.layer in SYSTEMS else MAIN, place).inset(3)


def _mending(view: MoneyPit) -> Parts:
    """Walls come last, since they lie across the edges of cells."""
    house = view.houses[view.active]
    spots = {
        place_spot(layer, place): _target(Tile(layer, ""), place)
        for layer in sorted(LAYERS, key=lambda layer: layer is WALL)
        for place in sorted(house.damaged(layer))
    }
    return [spot(name, box, hint="Damaged") for name, box in spots.items()]


def _laying(view: MoneyPit) -> Iterator[Parts]:
    """The legal places for the tile in hand, each with its ghost. Until it is turned, each way has ghosts."""
    tile = view.in_hand
    assert tile is not None
    if tile.layer in SYSTEMS and not view.openings:
        for openings in ROTATIONS[tile.name]:
            cells = places(view, view.active, tile.layer, openings)
            frames = [rect(_target(tile, cell), "none", ORANGE, stroke_width=3) for cell in cells]
            yield preview(f"turn:{openings}", frames, [_ghost(view, tile, cell, openings) for cell in cells])
        return
    for place in places(view, view.active, tile.layer, view.openings):
        name = place_spot(tile.layer, place)
        yield (
            spot(name, _target(tile, place), hint="Free"),
            preview(name, _ghost(view, tile, place, view.openings)),
        )


def _ghost(view: MoneyPit, tile: Tile, place: int, openings: int) -> str:
    if tile.layer in SYSTEMS:
        return group(line_tile(cell_box(BASEMENT, place), tile.layer, openings), opacity=0.7)
    return group(
        _face(view, tile, edge_box(place) if tile.layer is WALL else cell_box(MAIN, place)), opacity=0.8
    )


def _face(view: MoneyPit, tile: Tile, box: Box, openings: int = 0) -> str:
    if tile.layer is FLOOR:
        return floor_tile(box, list(view.tables.floors).index(tile.name))
    if tile.layer is WALL:
        strip = Box(box.x, box.cy - 5, box.width, 10) if box.width == box.height else box
        return wall_tile(strip, list(view.tables.walls).index(tile.name))
    if tile.layer is ITEM:
        return item_tile(box, as_scored(view, tile.name))
    return line_tile(box, tile.layer, openings or ROTATIONS[tile.name][1], centred=True)


def _middle(view: MoneyPit, own: int) -> Parts:
    if not view.houses[view.active].plan or not view.houses[own].plan:
        return _plans(view)
    if view.in_hand and view.in_hand.layer in SYSTEMS and view.active == own:
        return _turntable(view, view.in_hand)
    return _market(view, own)


def _square(x: float, y: float, size: float) -> Box:
    return Box(x - size / 2, y - size / 2, size, size)


def _plans(view: MoneyPit) -> Iterator[Parts]:
    yield caption(MARKET.x + 12, MARKET.y + 18, "Plans")
    shelf = Box(MARKET.x + 10, MARKET.y + 34, MARKET.width - 20, MARKET.height - 44)
    for (name, plan), box in zip(
        view.tables.plans.items(), shelf.columns(len(view.tables.plans), 8), strict=True
    ):
        tiles = tiles_to_go(view.starting_on(view.active, name), view.active)
        size = (box.width - 8) / max(3, len(plan.required))
        middles = spread(len(plan.required), box, size)
        rule = building_rule(view, view.active, name)
        lines = wrap(f"To begin: {rule}", int(box.width / 8.6), max_lines=3, placeholder="…")
        card = [
            rect(box, tint(ORANGE, 10)),
            text(box.cx, box.y + 22, name.capitalize(), 20, bold=True, fit=box.width - 10),
            caption(box.cx, box.y + 44, f"about {tiles} tiles", anchor="middle", fit=box.width - 10),
            [
                item_tile(_square(x, box.y + 88, size + 6), as_scored(view, item.name))
                for item, x in zip(plan.required, middles, strict=True)
            ],
            [
                text(box.cx, box.y + 138 + 19 * row, line, 15, fit=box.width - 8)
                for row, line in enumerate(lines)
            ],
            tokens(
                [seat for seat in view.seats if view.houses[seat].plan == name],
                Box(box.x, box.bottom - 36, box.width, 30),
            ),
        ]
        yield spot(f"plan:{name}", box, card, hint=name)


def _turntable(view: MoneyPit, tile: Tile) -> Iterator[Parts]:
    advice = (
        "Click a lit cell in the basement to lay it"
        if view.openings
        else "Point at a way round to see where it fits"
    )
    yield text(MARKET.cx, MARKET.y + 48, tile_name(tile).capitalize(), 24, bold=True)
    yield text(MARKET.cx, MARKET.bottom - 44, advice, 18, fill=MUTED)
    turns = ROTATIONS[tile.name]
    for place, openings in enumerate(turns):
        box = _square(MARKET.cx + 140 * (place - (len(turns) - 1) / 2), MARKET.cy, 108)
        card = (
            rect(box, PAPER, INK if openings == view.openings else LINE),
            _face(view, tile, box.inset(12), openings),
        )
        yield group(
            spot(f"turn:{openings}", box, card), opacity=0.3 if view.openings not in (0, openings) else None
        )


def _market(view: MoneyPit, own: int) -> Iterator[Parts]:
    tables = view.tables
    shelves = [
        [*tables.new_tiles[FLOOR].values(), *tables.new_tiles[WALL].values()],
        [Tile(ITEM, item.name) for item in view.plan(own).items],
        [tile for system in SYSTEMS for tile in tables.new_tiles[system].values()],
    ]
    yield caption(MARKET.x + 12, MARKET.y + 18, "Market")
    if not view.houses[own].begun:
        rule = f"To begin the {view.houses[own].plan}: {building_rule(view, own, view.houses[own].plan)}"
        yield caption(MARKET.right - 12, MARKET.y + 18, rule, anchor="end", fit=560)
    area = Box(MARKET.x + 10, MARKET.y + 34, MARKET.width - 20, MARKET.height - 44)
    for tiles, shelf in zip(shelves, area.rows(3, 8), strict=True):
        for tile, box in zip(tiles, shelf.columns(max(5, len(tiles)), 8), strict=False):
            yield _stall(view, tile, box)


def _stall(view: MoneyPit, tile: Tile, box: Box) -> str:
    tables, hint, size = view.tables, tile_name(tile), 54 if tile.layer is ITEM else 36
    if tile.layer is ITEM:
        hint = f"{tile.name}: {item_facts(as_scored(view, tile.name))}"
        note = f"{view.stock[tile.name]} left" if tile.name in view.stock else "needed"
    elif tile.layer is FLOOR:
        best = tile.name == tables.best_floor.name
        note = f"{view.best_floors} left" if best else f"bears {tables.floors[tile.name].bears}"
    else:
        note = (
            counted(tile_points(view, tables.walls[tile.name]), "point") if tile.layer is WALL else tile.layer
        )
    x, room = box.x + 52, box.width - 55
    name = tile.name if tile.layer in (ITEM, *SYSTEMS) else tile_name(tile)
    card = [
        rect(box, PAPER, INK if tile == view.in_hand else LINE),
        _face(view, tile, _square(box.x + 27, box.y + 48, size)),
        text(box.x + 8, box.y + 14, name.capitalize(), 15, anchor="start", bold=True, fit=box.width - 12),
        text(x, box.y + 39, dollars(price(view, tile)), 16, anchor="start", fit=room),
        caption(x, box.y + 59, note, fit=room),
    ]
    return spot(market_spot(tile), box, card, hint=hint)


def _street(view: MoneyPit) -> Iterator[Parts]:
    x, y, right = STREET.x + 12, STREET.y, STREET.right - 12
    spare = spare_watts(view)
    yield rect(STREET), caption(x, y + 18, "Power left")
    yield text(right, y + 18, f"{view.watts_left if view.round else spare:,} W", 16, anchor="end", bold=True)
    yield gauge(
        Box(x, y + 32, right - x, 12), (view.watts_left if view.round else spare) / (spare or 1), ORANGE
    )
    for row, system in enumerate(SYSTEMS):
        middle = y + 68 + 32 * row
        yield (
            emblem(system, x + 8, middle, 1.3),
            text(x + 24, middle, WORKERS[system].capitalize(), 16, anchor="start"),
        )
        yield tokens(view.worst(system), Box(right - 116, middle - 12, 116, 24))
    forced = not any(may_pass(view, seat) for seat in view.seats)
    yield caption(x, y + 130, "Nobody may pass this round" if forced else _payday(view), fit=right - x)
    yield _disaster(view, Box(x, y + 148, right - x, 128))


def _payday(view: MoneyPit) -> str:
    for number in range(max(1, view.round), view.round + 100):
        if is_payday(view, number):
            wait = number - view.round
            return f"Payday in {counted(wait, 'round')}" if wait else "Payday after this round"
    return "No payday in sight"


def _disaster(view: MoneyPit, box: Box) -> Iterator[Parts]:
    card = view.disaster
    yield rect(box, tint(RED, 20) if view.hits else PAPER, RED if view.hits else LINE, stroke_width=2)
    yield caption(box.cx, box.y + 17, "Last disaster", anchor="middle")
    yield text(box.cx, box.y + 41, card.name if card else "None yet", 19, bold=True, fit=box.width - 14)
    if card:
        for row, line in enumerate(wrap(_effect(view, card), 29, max_lines=2, placeholder="…")):
            yield text(box.cx, box.y + 65 + 18 * row, line, 15, fit=box.width - 10)
        yield tokens(sorted({hit.seat for hit in view.hits}), Box(box.x, box.bottom - 32, box.width, 26), 10)


def _effect(view: MoneyPit, card: Disaster) -> str:
    nouns = {FLOOR: "overloaded floor", ITEM: "appliance"}
    seat = view.active  # Supposed to have drawn it.
    tiles, bill, struck = tiles_hit(view, seat, card), bill_for(view, seat, card), victims(view, seat, card)
    losses = [counted(tiles, nouns.get(card.target, card.target))] if card.target and tiles > 0 else []
    losses += [dollars(bill)] * (bill > 0)
    if not losses or not struck:
        return "Nothing happens"
    known = {(seat,): "the drawer", (view.left_of(seat),): "the next player", tuple(view.seats): "everyone"}
    victim = known.get(tuple(sorted(struck)), "each victim")
    after = f"after {card.trigger} work, " if card.trigger and not is_triggered(view, card, None) else ""
    words = f"{after}{victim} loses {listed(losses)}"
    return words[0].upper() + words[1:]


def _mats(view: MoneyPit) -> Iterator[Parts]:
    for seat, (box, score) in enumerate(zip(MATS.columns(len(view.seats), 10), scores(view), strict=True)):
        house = view.houses[seat]
        left = (
            "finished" if seat == view.finisher else f"{tiles_to_go(view, seat)} to go" if house.plan else ""
        )
        yield page_tab(
            str(seat),
            f"Look at {view.names[seat]}'s house",
            seat_panel(seat, view.names[seat], box, active=seat == view.active),
            text(box.x + 12, box.y + 47, dollars(view.cash[seat]), 19, anchor="start", bold=True),
            text(box.right - 12, box.y + 47, counted(score, "point"), 19, anchor="end", bold=True),
            caption(
                box.x + 12,
                box.y + 72,
                f"{house.plan}: {left}" if left else "no plan yet",
                fit=box.width - 104,
            ),
            caption(box.right - 12, box.y + 72, f"{house.damage} broken", anchor="end"),
        )
