"""What a player may buy, and where it may go."""

from functools import lru_cache

from .components import Item, Room
from .grid import ROTATIONS, SHAPES
from .house import FLOOR, ITEM, SYSTEMS, WALL, House, Layer, Tile, market_tile
from .lines import Network, fitting_cells, open_ends
from .state import MoneyPit, may_begin, price

LINE_TILES = {system: [Tile(system, shape) for shape in ROTATIONS] for system in SYSTEMS}


def on_offer(pit: MoneyPit, seat: int) -> list[Tile]:
    """R9, R15: every tile that the seat can pay for and has a legal place for."""
    house, cash = pit.houses[seat], pit.cash[seat]
    tiles = _repairs(pit, house)
    if house.begun or may_begin(pit, seat):
        tiles += _structure(pit, house)
    if house.flooring:
        tiles += _items(pit, house)
    for system in SYSTEMS:
        if price(pit, LINE_TILES[system][0]) <= cash and pit.is_worst(seat, system):
            tiles += _lines(house.network(system), system)
    return [tile for tile in tiles if price(pit, tile) <= cash]


def _repairs(pit: MoneyPit, house: House) -> list[Tile]:
    """G15. G8: an item needs a sound floor."""
    tables, tiles = pit.tables, []
    for cell in sorted(house.damaged_floors):
        tiles.append(market_tile(FLOOR, tables.floor_at(house, cell).name, cell))
    for edge in sorted(house.damaged_walls):
        tiles.append(market_tile(WALL, tables.wall_at(house, edge).name, edge))
    if mendable := house.damaged_items - house.damaged_floors:
        tiles += [market_tile(ITEM, name, cell) for cell, name in house.items if cell in mendable]
    return tiles


def _structure(pit: MoneyPit, house: House) -> list[Tile]:
    """R20, R30, G9: once a floor or a wall is begun in a material, it must go on in it."""
    tables, tiles = pit.tables, []
    room = tables.plans[house.plan].room
    if not house.flooring:
        scarce = tables.best_floor.name if pit.best_floors < len(room.cells) else None
        tiles += [market_tile(FLOOR, name) for name in tables.floors if name != scarce]
    elif not room.cells <= house.floors:
        tiles.append(market_tile(FLOOR, house.flooring))
    if not room.edges <= house.walls:
        for name in (house.walling,) if house.walling else tables.walls:
            tiles.append(market_tile(WALL, name))
    return tiles


def _items(pit: MoneyPit, house: House) -> list[Tile]:
    """G8: an optional item may not take a cell that a required one will need."""
    plan = pit.tables.plans[house.plan]
    if not bare_floors(house, plan.room):
        return []
    cells = plan.room.cells
    owned = [name for cell, name in house.items if cell in cells]
    spare_cells = len(cells) - len(owned) - len([item for item in plan.required if item.name not in owned])
    return [
        market_tile(ITEM, item.name)
        for item in plan.items
        if item.name not in owned and (item.required or (spare_cells and is_available(pit, item)))
    ]


def is_available(pit: MoneyPit, item: Item) -> bool:
    """R23, G9, G16: whether an optional item is in stock, and the quotient allows it to be built."""
    return pit.stock[item.name] > 0 and ((item.watts or 1) <= pit.watts_left or not item.is_appliance)


@lru_cache(maxsize=4096)
def _lines(network: Network, system: Layer) -> tuple[Tile, ...]:
    source, tiles, damaged = network
    repairs = [market_tile(system, SHAPES[sides], cell) for cell, sides in sorted(tiles) if cell in damaged]
    return (*repairs, *(LINE_TILES[system] if open_ends(source, tiles) else ()))


def bare_floors(house: House, room: Room) -> frozenset[int]:
    """R21, G8: a room's sound floors on which nothing stands."""
    return (room.cells & house.floors).difference(house.damaged_floors, dict(house.items))


def places(pit: MoneyPit, seat: int, layer: Layer, openings: int = 0) -> list[int]:
    """Where a new tile may be laid: edges for a wall, and cells for the rest."""
    house = pit.houses[seat]
    if layer in SYSTEMS:
        return fitting_cells(house.network(layer), openings)
    room = pit.plan(seat).room
    if layer is ITEM:
        return sorted(bare_floors(house, room))
    return sorted(room.cells - house.floors if layer is FLOOR else room.edges - house.walls)
