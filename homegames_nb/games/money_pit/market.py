"""What a player may buy, where it may go, and how a tie for a worker is settled."""

from collections.abc import Mapping

from ...engine import replaceable
from ...mechanisms.auctions import highest_bidder
from .components import Item
from .grid import ALL_SIDES, ROTATIONS, SHAPES, TEE, Sides
from .house import FLOOR, ITEM, SYSTEMS, WALL, Layer, Tile
from .lines import fitting_cells
from .state import MoneyPit, has_power_for, may_begin, may_hire, needed_items, price


@replaceable
def on_offer(pit: MoneyPit, seat: int) -> list[Tile]:
    """R9, R15, R16: a player may buy any tile that they can pay for, and have a place and any worker for."""
    tiles = repairs(pit, seat)
    if pit.houses[seat].begun or may_begin(pit, seat):
        tiles += floors_and_walls(pit, seat)
    tiles += items_on_offer(pit, seat)
    for system in SYSTEMS:
        if seat in may_hire(pit, system):
            tiles += line_work(pit, seat, system)
    cash = pit.cash[seat]
    return [tile for tile in tiles if price(pit, tile) <= cash]


@replaceable
def repairs(pit: MoneyPit, seat: int) -> list[Tile]:
    """G8, G15: any damaged floor or wall may be mended, and any damaged item whose floor is sound."""
    house, tables, tiles = pit.houses[seat], pit.tables, []
    for cell in sorted(house.damaged_floors):
        tiles.append(Tile(FLOOR, tables.floor_at(house, cell).name, cell))
    for edge in sorted(house.damaged_walls):
        tiles.append(Tile(WALL, tables.wall_at(house, edge).name, edge))
    if mendable := house.damaged_items - house.damaged_floors:
        tiles += [Tile(ITEM, name, cell) for cell, name in house.items if cell in mendable]
    return tiles


@replaceable
def floors_and_walls(pit: MoneyPit, seat: int) -> list[Tile]:
    """R28, R30, G6: once a room's floors are begun in one material they go on in it, and so do its walls."""
    house, tables, tiles = pit.houses[seat], pit.tables, []
    if places(pit, seat, FLOOR):
        for name in (house.flooring,) if house.flooring else floors_to_begin_in(pit, seat):
            tiles.append(tables.new_tiles[FLOOR][name])
    if places(pit, seat, WALL):
        for name in (house.walling,) if house.walling else tables.walls:
            tiles.append(tables.new_tiles[WALL][name])
    return tiles


@replaceable
def floors_to_begin_in(pit: MoneyPit, seat: int) -> list[str]:
    """G9: a room may be begun in any floor, but in the best only if enough is left for all of it."""
    enough = pit.best_floors >= len(pit.plan(seat).room.cells)
    return [name for name in pit.tables.floors if enough or name != pit.tables.best_floor.name]


@replaceable
def items_on_offer(pit: MoneyPit, seat: int) -> list[Tile]:
    """R20, G8: a player may buy one of each item of their plan, leaving a cell for each needed one."""
    house = pit.houses[seat]
    if not house.flooring:
        return []
    plan, tiles = pit.tables.plans[house.plan], []
    cells = plan.room.cells
    owned = [name for cell, name in house.items if cell in cells]
    spare_cells = len(cells) - len(owned)
    for item in needed_items(pit, seat):
        spare_cells -= item.name not in owned
    for item in plan.items:
        if item.name not in owned and (item.required or spare_cells) and is_available(pit, item):
            tiles.append(pit.tables.new_tiles[ITEM][item.name])
    return tiles if tiles and places(pit, seat, ITEM) else []


@replaceable
def is_available(pit: MoneyPit, item: Item) -> bool:
    """R23, G9, G16: an optional item must be in stock, and the street must have power for an appliance."""
    return (item.required or pit.stock[item.name] > 0) and has_power_for(pit, item)


@replaceable
def line_work(pit: MoneyPit, seat: int, system: Layer) -> list[Tile]:
    """R15, G7, G15: a worker can mend any damaged tile of the system, or lay a straight, a bend or a tee."""
    network = pit.houses[seat].network(system)
    tiles = []
    for cell in sorted(network.damaged):
        tiles.append(Tile(system, SHAPES[dict(network.tiles)[cell]], cell))
    if places(pit, seat, system, ALL_SIDES):  # Then every shape fits there, one way round or another.
        tiles += [tile for tile in pit.tables.new_tiles[system].values() if lines_left(pit, tile) != 0]
    return tiles


@replaceable
def lines_left(pit: MoneyPit, tile: Tile) -> int | None:
    """R10, G9: each system has one straight and one bend for each player, and no limit (None) on tees."""
    if tile.name == TEE:
        return None
    old, ways = pit.tables.house.network(tile.layer).tiles, ROTATIONS[tile.name]
    laid = [way for house in pit.houses for _, way in house.network(tile.layer).tiles - old if way in ways]
    return max(0, pit.settings.cheap_lines * len(pit.seats) - len(laid))


@replaceable
def ways_round(pit: MoneyPit, seat: int, tile: Tile) -> list[Sides]:
    """G7: a pipe or a wire may be turned any way in which it has a place."""
    return [openings for openings in ROTATIONS[tile.name] if places(pit, seat, tile.layer, openings)]


@replaceable
def places(pit: MoneyPit, seat: int, layer: Layer, openings: Sides = 0) -> list[int]:
    """R18, R20, R21, G7, G21: a line joins its system, floors and walls follow the plan, and items need bare floor."""
    house = pit.houses[seat]
    if layer in SYSTEMS:
        source, tiles, _ = house.network(layer)
        return list(fitting_cells(source, tiles, openings))
    room = pit.tables.plans[house.plan].room
    if layer is ITEM:
        return sorted((room.cells & house.floors).difference(house.damaged_floors, dict(house.items)))
    return sorted(room.cells - house.floors if layer is FLOOR else room.edges - house.walls)


@replaceable
def bid_amounts(pit: MoneyPit, tile: Tile, seat: int) -> range:
    """G13, G23: bids go in $50 steps up to the cash held, less the tile's price for the player on turn."""
    return range(0, pit.cash[seat] - (price(pit, tile) if seat == pit.active else 0) + 1, 50)


@replaceable
def winning_bidder(pit: MoneyPit, bids: Mapping[int, int]) -> int:
    """G13, G23: the highest bid wins the worker, and equal bids go clockwise from the player on turn."""
    winner = highest_bidder(bids)
    assert winner is not None
    return winner


@replaceable
def bid_cost(pit: MoneyPit, seat: int, bids: Mapping[int, int]) -> int:
    """G13: the winner pays their bid to the bank, and the others pay nothing."""
    return bids[seat] if seat == winning_bidder(pit, bids) else 0
