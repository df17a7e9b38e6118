"""Boom Town's set-up and its construction turns. The last two turns are in committee.py."""

from collections.abc import Iterable, Mapping
from functools import partial

from ...engine import Next, Privately, Sealed, SetUp, carry_out, replaceable
from . import events
from .committee import objections
from .components import DISCARD, Size, Tile
from .orders import order_sheet, write_order
from .scoring import count_points
from .settings import AS_LISTED, FEWER_BAD
from .state import (
    Order,
    Town,
    Zone,
    construction_turns,
    desirability,
    developments_built,
    houses_built,
    signs_are_fixed,
    turn_order,
)
from .supposing import table_room


@replaceable
def set_up(table: SetUp) -> Town:
    """R1, R5, R27, G1, G14: the zones start empty, and each firm gets a secret hand of tiles and its vote tokens."""
    players = len(table.seats)
    stacks = {size: table.deck(size.value, tiles_in_play(table, size)) for size in Size}
    return Town(
        points=table.accounts(),
        zones={name: Zone(name) for name in table.tables.zones[: zone_count(table)]},
        stacks=stacks,
        hands={size: table.hands(stacks[size], hand_size(table, size)) for size in Size},
        tokens=[starting_tokens(table, seat) for seat in table.seats],
        failed_houses=[0] * players,
        first=table.random_seat(),
    )


@replaceable
def zone_count(table: SetUp) -> int:
    """R1, G2: there is a zone for each player, and at least three."""
    return max(len(table.seats), int(table.settings.least_zones))


@replaceable
def hand_size(table: SetUp, size: Size) -> int:
    """R5: a player is dealt two tiles of each size."""
    return int(table.settings.tiles_of_each_size)


@replaceable
def tiles_in_play(town: Town | SetUp, size: Size) -> list[Tile]:
    """R6-R8, G6: a stack has the listed tiles of its size, unless every second bad or good one is left out."""
    tiles, mix = [tile for tile in town.tables.tiles if tile.size is size], town.settings.tile_mix
    if mix == AS_LISTED:
        return tiles
    scarce_sign = -1 if mix == FEWER_BAD else 1
    left_out = [tile for tile in tiles if tile.rating * scarce_sign > 0][1::2]
    return [tile for tile in tiles if tile not in left_out]


@replaceable
def starting_tokens(town: Town | SetUp, seat: int) -> tuple[int, ...]:
    """R27, G3, G4: a player's tokens go by the number of players, and where signs are fixed every second is a minus."""
    values = sorted(town.tables.tokens[len(town.seats)], reverse=True) + [1] * town.settings.extra_tokens
    if town.settings.equal_tokens:
        values = [1] * len(values)
    if signs_are_fixed(town):
        values[1::2] = [-value for value in values[1::2]]
    return tuple(values)


@replaceable
async def construction(town: Town) -> Next:
    """R3, G5, G13: in each construction turn everyone writes an order, and after the last nothing more is built."""
    town.begin_round()
    for seats in turn_order(town):
        if len(seats) > 1:
            build(town, await Sealed(seats, partial(order_sheet, town)))
        else:
            build(town, {seats[0]: await Privately(order_sheet, town, seats[0])})
    return construction if town.round < construction_turns(town) else objections


@replaceable
def build(town: Town, sheets: Mapping[int, Iterable[object]]) -> None:
    """R9, R21, G9: orders are carried out zone by zone, developments and then houses, and the points counted."""
    orders = {seat: read_order(town, seat, sheet) for seat, sheet in sheets.items()}
    tiles: dict[str, dict[int, Tile]] = {name: {} for name in town.zones}
    houses: dict[str, tuple[int, ...]] = dict.fromkeys(town.zones, ())
    for seat, order in orders.items():
        if order.tile and order.site == DISCARD:
            discard(town, seat, order.tile)
        elif order.tile and order.site:
            tiles[order.site][seat] = order.tile
        for name in order.houses:
            houses[name] += (seat,)
    for name, zone in town.zones.items():
        develop(town, zone, tiles[name])
    count_points(town, "R10")
    for name, zone in town.zones.items():
        build_houses(town, zone, houses[name])
    count_points(town, "R13")


def read_order(town: Town, seat: int, sheet: Iterable[object]) -> Order:
    carry_out(write_order, town, seat, sheet)
    order, town.draft = town.draft, None
    assert order is not None
    return order


@replaceable
def discard(town: Town, seat: int, tile: Tile) -> None:
    """R10, G6: a discarded tile leaves the game, and is replaced."""
    town.discards += (tile,)
    replace_tile(town, seat, tile)
    town.record("R10", events.Discarded(seat, tile))


@replaceable
def replace_tile(town: Town, seat: int, tile: Tile) -> None:
    """R11, G6: a tile that leaves a hand is replaced by one of its size, while the stack lasts."""
    hand, stack = town.hands[tile.size][seat], town.stacks[tile.size]
    hand.remove(tile)
    if stack:
        hand.add(stack.draw())


@replaceable
def develop(town: Town, zone: Zone, ordered: Mapping[int, Tile]) -> None:
    """R10, R12, G7, G8: tiles go up with no need of consent, and one that fails stays in hand, seen by all."""
    built = developments_built(town, zone, tuple(ordered.values())) if ordered else ()
    zone.failed_tiles = len(ordered) - len(built)
    for seat, tile in ordered.items():
        if tile in built:
            zone.developments += (tile,)
            replace_tile(town, seat, tile)
            town.record("R10", events.TileBuilt(seat, tile, zone.name))
        else:
            town.hands[tile.size][seat].show(tile)
            town.record("G7", events.TileFailed(seat, tile, zone.name))
    if built:
        town.record("R18", events.Revalued(zone.name, desirability(town, zone)))


@replaceable
def build_houses(town: Town, zone: Zone, ordered: tuple[int, ...]) -> None:
    """R4, R17, G8, G11: houses take the next sites for good, free and with no need of consent, or else are lost."""
    built = houses_built(town, zone, ordered) if ordered else ()
    zone.failed_houses = max(0, len(ordered) - len(built))
    if zone.failed_houses:
        town.record("R15", events.Oversubscribed(zone.name, len(ordered), table_room(town, zone)))
    zone.houses += built
    for seat in dict.fromkeys(ordered):
        if count := built.count(seat):
            town.record("R13", events.HousesBuilt(zone.name, count, seat))
        if (failed := ordered.count(seat) - count) > 0:
            town.failed_houses[seat] += failed
            town.record("R15", events.HousesFailed(zone.name, failed, seat))
