"""Boom Town's set-up and its construction turns. The last two turns are in committee.py."""

from collections.abc import Iterable, Mapping
from functools import partial

from ...engine import Next, Privately, Sealed, SetUp, carry_out
from ...engine.wording import counted
from .committee import objections
from .components import DISCARD, Components, Size, Tile
from .orders import order_sheet, write_order
from .scoring import count_points
from .settings import AS_LISTED, FEWER_BAD, Settings
from .state import Order, Town, Zone, developments_built, houses_built


def set_up(table: SetUp) -> Town:
    """R1, R5, R27, G2"""
    settings, players = table.settings, len(table.seats)
    stacks = {size: table.deck(size.value, tiles_in_play(table.tables, settings, size)) for size in Size}
    return Town(
        points=table.accounts(),
        zones={name: Zone(name) for name in table.tables.zones[: max(players, settings.least_zones)]},
        stacks=stacks,
        hands={size: table.hands(stacks[size], settings.tiles_of_each_size) for size in Size},
        tokens=[starting_tokens(table.tables, settings, players)] * players,
        failed_houses=[0] * players,
        first=table.random_seat(),
    )


def tiles_in_play(tables: Components, settings: Settings, size: Size) -> list[Tile]:
    """R6-R8, G6"""
    tiles = [tile for tile in tables.tiles if tile.size is size]
    if settings.tile_mix == AS_LISTED:
        return tiles
    scarce_sign = -1 if settings.tile_mix == FEWER_BAD else 1
    left_out = [tile for tile in tiles if tile.rating * scarce_sign > 0][1::2]
    return [tile for tile in tiles if tile not in left_out]


def starting_tokens(tables: Components, settings: Settings, players: int) -> tuple[int, ...]:
    """G3, G4"""
    values = sorted(tables.tokens[players], reverse=True) + [1] * settings.extra_tokens
    if settings.equal_tokens:
        values = [1] * len(values)
    if settings.fixed_signs:
        values[1::2] = [-value for value in values[1::2]]
    return tuple(values)


async def construction(town: Town) -> Next:
    """R3, G5: one of turns 1 to 6."""
    town.begin_round()
    if town.settings.simultaneous:
        build(town, await Sealed(town.seats, partial(order_sheet, town)))
    else:
        for seat in town.in_turn():
            build(town, {seat: await Privately(order_sheet, town, seat)})
    return construction if town.round < town.settings.construction_turns else objections


def build(town: Town, sheets: Mapping[int, Iterable[object]]) -> None:
    """R9, R21, G9: developments and then houses, zone by zone."""
    orders = {seat: read_order(town, seat, sheet) for seat, sheet in sheets.items()}
    for seat, (tile, site, _) in orders.items():
        if tile and site == DISCARD:
            town.discards += (tile,)
            replace_tile(town, seat, tile)
            town.note("R10", "{:who} discards {}.", seat, tile)
    for zone in town.zones.values():
        develop(
            town, zone, {seat: tile for seat, (tile, site, _) in orders.items() if tile and site == zone.name}
        )
    count_points(town, "R10")
    for zone in town.zones.values():
        house(
            town, zone, tuple([seat for seat in orders for name in orders[seat].houses if name == zone.name])
        )
    count_points(town, "R13")


def read_order(town: Town, seat: int, sheet: Iterable[object]) -> Order:
    carry_out(write_order, town, seat, sheet)
    order, town.draft = town.draft, None
    assert order is not None
    return order


def replace_tile(town: Town, seat: int, tile: Tile) -> None:
    """R11, G6"""
    hand, stack = town.hands[tile.size][seat], town.stacks[tile.size]
    hand.remove(tile)
    if stack:
        hand.add(stack.draw())


def develop(town: Town, zone: Zone, ordered: Mapping[int, Tile]) -> None:
    """R10, R12, G7, G8"""
    built = developments_built(town, zone, tuple(ordered.values())) if ordered else ()
    zone.failed_tiles = len(ordered) - len(built)
    for seat, tile in ordered.items():
        if tile in built:
            zone.developments += (tile,)
            replace_tile(town, seat, tile)
            town.note("R10", "{:who} builds {} in {}.", seat, tile, zone.name)
        else:
            town.hands[tile.size][seat].show(tile)
            town.note("G7", "{:who} keeps {}: too many tiles were ordered for {}.", seat, tile, zone.name)


def house(town: Town, zone: Zone, ordered: tuple[int, ...]) -> None:
    """R13-R15, R17, G8, G11"""
    built = houses_built(town, zone, ordered) if ordered else ()
    zone.failed_houses = len(ordered) - len(built)
    if zone.failed_houses:
        news = "{} is oversubscribed: {} ordered, with room for {}."
        town.note("R15", news, zone.name, counted(len(ordered), "house"), town.vacant_sites(zone))
    zone.houses += built
    for seat in dict.fromkeys(ordered):
        if count := built.count(seat):
            town.note("R13", "{:who} builds {} in {}.", seat, counted(count, "house"), zone.name)
        if failed := ordered.count(seat) - count:
            town.failed_houses[seat] += failed
            town.note("R15", "{:who} fails to build {} in {}.", seat, counted(failed, "house"), zone.name)
