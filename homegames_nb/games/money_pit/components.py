"""The Money Pit's rooms, materials, items, disasters and starting house, as its tables list them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field as Limits

from ...tables import TableError
from .grid import COLUMNS, EAST, NORTH, ROTATIONS, ROWS, SHAPES, SIDES, SOUTH, WEST, cell_at, edge_at
from .house import FLOOR, ITEM, PIPE, SYSTEMS, WALL, WIRE, House, Layer, Tile
from .lines import Network

Name = Annotated[str, Limits(min_length=1, max_length=30)]
Column = Annotated[int, Limits(ge=0, lt=COLUMNS)]
Row = Annotated[int, Limits(ge=0, lt=ROWS)]
Size = Annotated[int, Limits(ge=1, le=COLUMNS)]
Few = Annotated[int, Limits(ge=0, le=100)]
Many = Annotated[int, Limits(ge=0, le=100_000)]

SOURCE = "source"
MOST_PLANS, MOST_ITEMS, MOST_MATERIALS = 6, 6, 6  # What the board has room for.


class RoomRow(NamedTuple):
    """G2"""

    name: Name
    column: Column
    row: Row
    width: Size
    height: Size


class PlanRow(NamedTuple):
    """G4. To begin it, every tile of the layer `needs_sound` must be sound: all, or those `in_room`."""

    name: Name
    column: Column
    row: Row
    width: Size
    height: Size
    needs_sound: Layer
    in_room: str


class Material(NamedTuple):
    """G6. Of each layer, the old house has the cheapest walls and the middle floor."""

    layer: Layer
    name: Name
    price: Many
    bears: Few
    points: Few


class Item(NamedTuple):
    """G8. One that needs neither watts nor water is furniture."""

    name: Name
    room: Name
    required: bool
    price: Many
    points: Few
    watts: Many
    water: bool
    weight: Few

    @property
    def is_appliance(self) -> bool:
        return self.water or self.watts > 0

    def needs(self, system: Layer) -> bool:
        return self.water if system is PIPE else self.watts > 0


class StartingTile(NamedTuple):
    """G3. `what` is an item, a wall's side, a line's open sides such as NSW, or "source"."""

    layer: Layer
    column: Column
    row: Row
    what: str
    damaged: bool


class Victim(StrEnum):
    DRAWER = "drawer"
    LEFT = "left"
    ALL = "all"


class Disaster(NamedTuple):
    """G14. With no trigger it strikes whatever was laid."""

    name: Name
    trigger: Layer | None
    victim: Victim
    target: Layer | None
    tiles: Annotated[int, Limits(ge=0, le=2)]
    bill: Many
    copies: Few


NEAR_MISS = Disaster("Near miss", None, Victim.DRAWER, None, 0, 0, 0)


class Room(NamedTuple):
    name: str
    cells: frozenset[int]
    edges: frozenset[int]


@dataclass(frozen=True, slots=True)
class Plan:
    room: Room
    items: tuple[Item, ...]
    required: tuple[Item, ...]
    optional: tuple[Item, ...]
    needs_sound: Layer
    in_room: Room | None

    __hash__ = object.__hash__  # As for `Components`.


@dataclass(frozen=True, slots=True)
class Components:
    rooms: tuple[Room, ...]
    plans: dict[str, Plan]
    floors: dict[str, Material]  # From the cheapest to the best.
    walls: dict[str, Material]
    old_floor: Material
    old_wall: Material
    best_floor: Material
    items: dict[str, Item]
    new_tiles: dict[Layer, dict[str, Tile]]  # Every tile in the market, by name.
    disasters: tuple[Disaster, ...]
    house: House  # As every player starts.

    __hash__ = object.__hash__  # Only caches hash the tables, and an equal copy may as well miss them.

    def __repr__(self) -> str:
        return f"<{len(self.plans)} plans, {len(self.items)} items, {len(self.disasters)} disasters>"

    def floor_at(self, house: House, cell: int) -> Material:
        return self.old_floor if cell in self.house.floors else self.floors[house.flooring]

    def wall_at(self, house: House, edge: int) -> Material:
        return self.old_wall if edge in self.house.walls else self.walls[house.walling]


def assemble(
    rooms: tuple[RoomRow, ...],
    plans: tuple[PlanRow, ...],
    materials: tuple[Material, ...],
    items: tuple[Item, ...],
    house: tuple[StartingTile, ...],
    disasters: tuple[Disaster, ...],
) -> Components:
    faults = [
        *_repeats(rooms=rooms, plans=plans, materials=materials, items=items),
        *_room_faults(rooms, plans, items),
        *_stock_faults(materials, disasters),
        *_house_faults(house, rooms, items),
    ]
    if faults:
        raise TableError("\n".join(faults))
    old = {row.name: _room(row) for row in rooms}
    by_price = sorted(materials, key=lambda material: material.price)
    floors, walls = ([one for one in by_price if one.layer is layer] for layer in (FLOOR, WALL))
    names = {layer: [row.name for row in by_price if row.layer is layer] for layer in (FLOOR, WALL)}
    names |= {ITEM: [item.name for item in items], PIPE: [*ROTATIONS], WIRE: [*ROTATIONS]}
    return Components(
        rooms=tuple(old.values()),
        plans={row.name: _plan(row, items, old) for row in plans},
        floors={one.name: one for one in floors},
        walls={one.name: one for one in walls},
        old_floor=floors[len(floors) // 2],
        old_wall=walls[0],
        best_floor=floors[-1],
        items={item.name: item for item in items},
        new_tiles={layer: {name: Tile(layer, name) for name in names[layer]} for layer in names},
        disasters=tuple(card for card in disasters for _ in range(card.copies)),
        house=_house(house, list(old.values())),
    )


def _room(row: RoomRow | PlanRow) -> Room:
    columns, rows = range(row.column, row.column + row.width), range(row.row, row.row + row.height)
    edges = [edge_at(x, y, side) for x in columns for y, side in ((rows[0], NORTH), (rows[-1], SOUTH))]
    edges += [edge_at(x, y, side) for y in rows for x, side in ((columns[0], WEST), (columns[-1], EAST))]
    return Room(row.name, frozenset(cell_at(x, y) for x in columns for y in rows), frozenset(edges))


def _plan(row: PlanRow, items: tuple[Item, ...], old: dict[str, Room]) -> Plan:
    own = tuple(item for item in items if item.room == row.name)
    required, optional = (tuple(one for one in own if one.required is needed) for needed in (True, False))
    return Plan(_room(row), own, required, optional, row.needs_sound, old.get(row.in_room))


def _place(tile: StartingTile) -> int:
    if tile.layer is WALL:
        return edge_at(tile.column, tile.row, SIDES.get(tile.what, NORTH))
    return cell_at(tile.column, tile.row)


def _openings(sides: str) -> int:
    return sum(SIDES[side] for side in set(sides)) if set(sides) <= SIDES.keys() else 0


def _network(tiles: tuple[StartingTile, ...], system: Layer) -> Network:
    own = [tile for tile in tiles if tile.layer is system]
    source = next(_place(tile) for tile in own if tile.what == SOURCE)
    return Network(source, frozenset((_place(one), _openings(one.what)) for one in own if one.what != SOURCE))


def _house(tiles: tuple[StartingTile, ...], rooms: list[Room]) -> House:
    house = House(
        floors=frozenset(cell for room in rooms for cell in room.cells),
        walls=frozenset(edge for room in rooms for edge in room.edges),
        items=tuple((_place(tile), tile.what) for tile in tiles if tile.layer is ITEM),
        pipes=_network(tiles, PIPE),
        wires=_network(tiles, WIRE),
    )
    for tile in tiles:
        if tile.damaged:
            house = house.flipped(tile.layer, _place(tile))
    return house


def _repeats(**tables: tuple[RoomRow | PlanRow | Material | Item, ...]) -> Iterator[str]:
    for table, rows in tables.items():
        names = Counter(row.name for row in rows)
        yield from (f"{table}.csv lists {name} twice." for name, count in names.items() if count > 1)


def _room_faults(
    rooms: tuple[RoomRow, ...], plans: tuple[PlanRow, ...], items: tuple[Item, ...]
) -> Iterator[str]:
    taken: set[int] = set()
    listed: list[RoomRow | PlanRow] = [*rooms, *plans]
    for row in listed:
        table, cells = "rooms" if isinstance(row, RoomRow) else "plans", _room(row).cells
        if row.column + row.width > COLUMNS or row.row + row.height > ROWS:
            yield f"{table}.csv: the {row.name} runs off the grid of {COLUMNS} columns and {ROWS} rows."
        elif cells & taken:
            yield f"{table}.csv: the {row.name} overlaps a room of the old house."
        if table == "rooms":
            taken |= cells
    if len(plans) > MOST_PLANS:
        yield f"plans.csv may have at most {MOST_PLANS} plans."
    for plan in plans:
        if plan.in_room and (
            plan.needs_sound is not FLOOR or plan.in_room not in {one.name for one in rooms}
        ):
            yield f"plans.csv, {plan.name}: in_room must name an old room, and goes only with floor."
        required = [item.required for item in items if item.room == plan.name]
        if len(required) > MOST_ITEMS or sum(required) > plan.width * plan.height:
            yield f"items.csv: the {plan.name} takes {MOST_ITEMS} items at most, and a cell for each required one."
    for item in items:
        if item.room not in {row.name for row in listed}:
            yield f"items.csv, {item.name}: no room or plan is called {item.room}."


def _stock_faults(materials: tuple[Material, ...], disasters: tuple[Disaster, ...]) -> Iterator[str]:
    layers = Counter(material.layer for material in materials)
    if layers.keys() != {FLOOR, WALL} or layers[FLOOR] < 2 or len(materials) > MOST_MATERIALS:
        yield f"materials.csv needs two floors or more, a wall, no other layer, and {MOST_MATERIALS} rows at most."
    if not any(card.copies for card in disasters):
        yield "disasters.csv needs at least one copy of some card."
    for card in disasters:
        if bool(card.target) != bool(card.tiles):
            yield f"disasters.csv, {card.name}: give both a target and a number of tiles, or neither."


def _house_faults(
    tiles: tuple[StartingTile, ...], rooms: tuple[RoomRow, ...], items: tuple[Item, ...]
) -> Iterator[str]:
    for system in SYSTEMS:
        if [one.damaged for one in tiles if one.layer is system and one.what == SOURCE] != [False]:
            yield f"house.csv needs exactly one {system} that is the source, and it must be sound."
    old, places = [_room(row) for row in rooms], Counter((tile.layer, _place(tile)) for tile in tiles)
    for tile in tiles:
        where, place = f"house.csv, the {tile.layer} at column {tile.column}, row {tile.row}", _place(tile)
        if places[tile.layer, place] > 1:
            yield f"{where}: it is listed twice."
        if tile.layer in SYSTEMS:
            if tile.what != SOURCE and _openings(tile.what) not in SHAPES:
                yield f"{where}: give two or three of the sides N, E, S and W, not {tile.what!r}."
        elif tile.layer is WALL and tile.what not in SIDES:
            yield f"{where}: give its side, N, E, S or W, not {tile.what!r}."
        elif not any(place in (room.edges if tile.layer is WALL else room.cells) for room in old):
            yield f"{where}: that is no part of the old house."
        elif tile.layer is ITEM and tile.what not in {item.name for item in items}:
            yield f"{where}: items.csv has no {tile.what!r}."
