"""The Money Pit's set-up and its turn: pick a tile, get the worker, lay the tile, and draw a disaster."""

from ...engine import BANK, Choose, Next, SetUp
from ...engine.wording import one_of
from ...mechanisms.auctions import highest_bidder, sealed_bids
from . import topics
from .components import NEAR_MISS
from .disasters import draw_disaster, where
from .house import FLOOR, SYSTEMS, WALL, WORKERS, Tile
from .lines import fitting_turns, survey
from .market import on_offer, places
from .scoring import CAP, COMPLETED, is_complete
from .state import MoneyPit, income, price

BID_STEP = 50  # G13


def set_up(table: SetUp) -> MoneyPit:
    """R3, R5, G3, G9"""
    players, first, tables = len(table.seats), table.random_seat(), table.tables
    optional = [item.name for plan in tables.plans.values() for item in plan.optional]
    return MoneyPit(
        first=first,
        active=first,
        cash=table.accounts(table.settings.starting_cash),
        houses=[tables.house] * players,
        stock=dict.fromkeys(optional, (players + 1) // 2),
        best_floors=table.settings.best_floors * players,
        deck=table.deck("disasters", [*tables.disasters, *[NEAR_MISS] * table.settings.near_misses]),
        luck=table.chance("luck"),
        built=[0] * players,
        mended=[0] * players,
    )


async def choose_plans(pit: MoneyPit) -> Next:
    """R3, G1"""
    for seat in reversed(pit.clockwise(pit.first)):
        pit.active = seat
        plan = await Choose(seat, topics.PLAN, pit.tables.plans)
        pit.houses[seat] = pit.houses[seat]._replace(plan=plan)
        pit.note("R3", "{:who} plans a {}.", seat, plan)
    reserve_watts(pit)
    pit.begin_round()
    return turn


def reserve_watts(pit: MoneyPit) -> None:
    """R22, G16"""
    old = sum(pit.tables.items[name].watts for _, name in pit.tables.house.items)
    pit.watts_used = sum(old + sum(item.watts for item in pit.plan(seat).required) for seat in pit.seats)
    pit.quotient = pit.watts_used + pit.settings.spare_watts * len(pit.seats)
    pit.note("G16", "The street has {:,} watts, of which {:,} are free.", pit.quotient, pit.watts_left)


async def turn(pit: MoneyPit) -> Next:
    """R7, R9, R11, R13, G17, G18"""
    seat = pit.active
    tile = await pick_tile(pit, seat)
    if tile:
        await work(pit, seat, tile)
        draw_disaster(pit, seat, tile.layer)
    elif pit.must_work:
        pit.note("G17", "{:who} may not pass, but can lay nothing.", seat)
        draw_disaster(pit, seat, None)
    else:
        pit.passes += 1
        pit.note("R7", "{:who} passes.", seat)
    if is_complete(pit, seat):
        pit.finisher = seat
        pit.note(
            "R31", "{:who} finishes the {}, for {} points.", seat, pit.houses[seat].plan, pit.settings.bonus
        )
        return COMPLETED
    pit.active = pit.left_of(seat)
    return end_round(pit) if pit.active == pit.first else turn


def end_round(pit: MoneyPit) -> Next:
    """R5, R8, G20"""
    if pit.round >= pit.settings.round_cap:
        return CAP
    pit.must_work, pit.passes = pit.passes == len(pit.seats), 0
    if pit.must_work:
        pit.note("R8", "Everyone passed, so nobody may pass in the next round.")
    if pit.round % pit.settings.payday_every == 0:
        for seat in pit.seats:
            pit.pay(BANK, seat, wage := income(pit, seat), "R5")
            pit.note("R5", "Payday: {:who} gets {:cash}.", seat, wage)
    pit.begin_round()
    return turn


async def pick_tile(pit: MoneyPit, seat: int) -> Tile | None:
    """R8, R10, G13: someone who is outbid for a worker picks again, without that worker."""
    tiles = on_offer(pit, seat)
    while tiles:
        options: list[Tile | None] = [*tiles] if pit.must_work else [*tiles, None]
        tile = await Choose(seat, topics.TILE, options)
        if tile is None or tile.layer not in SYSTEMS or await hire(pit, seat, tile):
            return tile
        tiles = [other for other in tiles if other.layer is not tile.layer]
    return None


async def hire(pit: MoneyPit, seat: int, tile: Tile) -> bool:
    """R16, R17, G13, G23: whether the seat gets the worker."""
    tied = pit.worst(tile.layer)
    if len(tied) == 1:
        return True

    def amounts(bidder: int) -> range:
        return range(0, pit.cash[bidder] - (price(pit, tile) if bidder == seat else 0) + 1, BID_STEP)

    bidders = [one for one in pit.clockwise(seat) if one in tied]
    bids = await sealed_bids(pit, bidders, topics.BID, amounts=amounts, about=tile)
    winner = highest_bidder(bids)
    assert winner is not None
    pit.pay(winner, BANK, bids[winner], "R17")
    pit.note("R17", "{:who} has the {} for this turn.", winner, WORKERS[tile.layer])
    return winner == seat


async def work(pit: MoneyPit, seat: int, tile: Tile) -> None:
    """R6, R9, G15"""
    cost, name = price(pit, tile), topics.tile_name(tile)
    if tile.mends is None:
        place, rule, deed = await lay(pit, seat, tile), "R9", f"adds {one_of(name)}"
        pit.built[seat] += cost
    else:
        place, rule, deed = tile.mends, "G15", f"mends the {name}"
        pit.houses[seat] = pit.houses[seat].flipped(tile.layer, place)
        pit.mended[seat] += cost
    pit.pay(seat, BANK, cost, rule)
    pit.note(rule, "{:who} {} {} for {:cash}.", seat, deed, where(tile.layer, place), cost)
    if pit.houses[seat].unpowered:
        connect_appliances(pit, seat)


async def lay(pit: MoneyPit, seat: int, tile: Tile) -> int:
    """R18, R20, R21, G7: turn the tile, if it is a pipe or a wire, and choose its place."""
    pit.in_hand = tile
    if tile.layer in SYSTEMS:
        turns = fitting_turns(pit.houses[seat].network(tile.layer), tile.name)
        pit.openings = await Choose(seat, topics.ROTATION, turns, tile)
    place = await Choose(seat, topics.PLACE, places(pit, seat, tile.layer, pit.openings), tile)
    put(pit, seat, tile, place, pit.openings)
    pit.in_hand, pit.openings = None, 0
    return place


def put(pit: MoneyPit, seat: int, tile: Tile, place: int, openings: int = 0) -> None:
    """R30, G9"""
    house = pit.houses[seat]
    if tile.layer in SYSTEMS:
        house = house.with_network(tile.layer, house.network(tile.layer).with_tile(place, openings))
    elif tile.layer is WALL:
        house = house._replace(walls=house.walls | {place}, walling=tile.name)
    elif tile.layer is FLOOR:
        if not house.flooring and tile.name == pit.tables.best_floor.name:
            pit.best_floors -= len(pit.plan(seat).room.cells)
        house = house._replace(floors=house.floors | {place}, flooring=tile.name)
    else:
        item = pit.tables.items[tile.name]
        house = house._replace(items=(*house.items, (place, item.name)))
        if not item.required:
            pit.stock[item.name] -= 1
            if item.watts:
                house = house._replace(unpowered=house.unpowered | {place})
    pit.houses[seat] = house


def connect_appliances(pit: MoneyPit, seat: int) -> None:
    """R22, G22: an optional appliance takes its watts when a live wire first reaches it."""
    house = pit.houses[seat]
    for cell in sorted(house.unpowered & survey(house.wires).live):
        item = pit.tables.items[dict(house.items)[cell]]
        if item.watts <= pit.watts_left:
            pit.watts_used += item.watts
            house = pit.houses[seat] = house._replace(unpowered=house.unpowered - {cell})
            pit.note("R22", "{:who}'s {} takes {:,} watts.", seat, item.name, item.watts)
