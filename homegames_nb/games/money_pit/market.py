"""What a player may buy, and where it may go."""

from .components import Item
from .grid import ROTATIONS, SHAPES
from .house import FLOOR, ITEM, SYSTEMS, WALL, House, Layer, Tile
from .lines import fitting_cells, open_ends
from .state import MoneyPit, may_begin, price

LINE_TILES = {system: [Tile(system, shape) for shape in ROTATIONS] for system in SYSTEMS}


def on_offer(pit: MoneyPit, seat: int) -> list[Tile]:
    """R9, R15: every tile that the seat can pay for and has a legal place for."""
    house, cash = pit.houses[seat], pit.cash[seat]
    tiles = _repairs(pit, house)
    if house.begun or may_begin(pit, seat):
        tiles += _structure(pit, house)
    if house.flooring:
        tiles += _items(pit, seat)
    for system in SYSTEMS:
        if price(pit, LINE_TILES[system][0]) <= cash and seat in pit.worst(system):
            tiles += _lines(house, system)
    return [tile for tile in tiles if price(pit, tile) <= cash]


def _repairs(pit: MoneyPit, house: House) -> list[Tile]:
    """G15. G8: an item needs a sound floor."""
    tables = pit.tables
    tiles = [Tile(FLOOR, tables.floor_at(house, cell).name, cell) for cell in sorted(house.damaged_floors)]
    tiles += [Tile(WALL, tables.wall_at(house, edge).name, edge) for edge in sorted(house.damaged_walls)]
    if mendable := house.damaged_items - house.damaged_floors:
        tiles += [Tile(ITEM, name, cell) for cell, name in house.items if cell in mendable]
    return tiles


def _structure(pit: MoneyPit, house: House) -> list[Tile]:
    """R20, R30, G9"""
    tables, tiles = pit.tables, []
    room = tables.plans[house.plan].room
    if not house.flooring:
        scarce = tables.best_floor.name if pit.best_floors < len(room.cells) else None
        tiles += [Tile(FLOOR, name) for name in tables.floors if name != scarce]
    elif not room.cells <= house.floors:
        tiles.append(Tile(FLOOR, house.flooring))
    if not room.edges <= house.walls:
        tiles += [Tile(WALL, name) for name in tables.walls if house.walling in ("", name)]
    return tiles


def _items(pit: MoneyPit, seat: int) -> list[Tile]:
    """G8: an optional item may not take a cell that a required one will need."""
    if not bare_floors(pit, seat):
        return []
    plan = pit.plan(seat)
    owned = {name for cell, name in pit.houses[seat].items if cell in plan.room.cells}
    spare_cells = len(plan.room.cells) - len(owned.union([item.name for item in plan.required]))
    return [
        Tile(ITEM, item.name)
        for item in plan.items
        if item.name not in owned and (item.required or (spare_cells and is_available(pit, item)))
    ]


def is_available(pit: MoneyPit, item: Item) -> bool:
    """R23, G9, G16: whether an optional item is in stock, and the quotient allows it to be built."""
    return pit.stock[item.name] > 0 and (not item.is_appliance or max(item.watts, 1) <= pit.watts_left)


def _lines(house: House, system: Layer) -> list[Tile]:
    source, tiles, damaged = house.network(system)
    repairs = [Tile(system, SHAPES[openings], cell) for cell, openings in sorted(tiles) if cell in damaged]
    return repairs + LINE_TILES[system] if open_ends(source, tiles) else repairs


def bare_floors(pit: MoneyPit, seat: int) -> frozenset[int]:
    """R21, G8: the expansion's sound floors on which nothing stands."""
    house = pit.houses[seat]
    return (pit.plan(seat).room.cells & house.floors).difference(house.damaged_floors, dict(house.items))


def places(pit: MoneyPit, seat: int, layer: Layer, openings: int = 0) -> list[int]:
    """Where a new tile may be laid: edges for a wall, and cells for the rest."""
    house = pit.houses[seat]
    if layer in SYSTEMS:
        return fitting_cells(house.network(layer), openings)
    if layer is ITEM:
        return sorted(bare_floors(pit, seat))
    room = pit.plan(seat).room
    return sorted(room.cells - house.floors if layer is FLOOR else room.edges - house.walls)
