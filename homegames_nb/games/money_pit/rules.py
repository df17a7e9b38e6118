"""The Money Pit's set-up and its turn: pick a tile, get the worker, lay the tile, and draw a disaster."""

from contextlib import nullcontext
from functools import partial

from ...engine import BANK, Choose, Next, SetUp, replaceable
from ...mechanisms.auctions import sealed_bids
from . import events, topics
from .disasters import disaster_cards, draw_disaster
from .house import FLOOR, SYSTEMS, WALL, Tile
from .lines import survey
from .market import bid_amounts, bid_cost, on_offer, places, ways_round, winning_bidder
from .scoring import CAP, COMPLETED, finishing_bonus, is_complete, telling_any_loss
from .state import (
    Booking,
    MoneyPit,
    bid_books,
    income,
    is_payday,
    is_reserved,
    last_round,
    may_hire,
    may_pass,
    needed_items,
    price,
    spare_watts,
    turns_after,
)


@replaceable
def set_up(table: SetUp) -> MoneyPit:
    """R1-R5, R19, R25, R26, R28, G2, G3: each couple gets the same damaged house and $4,000, and one is to start."""
    players, first, tables = len(table.seats), table.random_seat(), table.tables
    optional = [item.name for plan in tables.plans.values() for item in plan.optional]
    return MoneyPit(
        first=first,
        active=first,
        cash=table.accounts(table.settings.starting_cash),
        houses=[tables.house] * players,
        stock={name: copies_in_stock(table, name) for name in optional},
        best_floors=best_floors_in_stock(table),
        deck=table.deck("disasters", disaster_cards(table)),
        luck=table.chance("luck"),
        built=[0] * players,
        mended=[0] * players,
    )


@replaceable
def copies_in_stock(table: SetUp, item: str) -> int:
    """R10, G9: there is one copy of an optional item for every two players, rounded up."""
    return (len(table.seats) + 1) // 2


@replaceable
def best_floors_in_stock(table: SetUp) -> int:
    """R10, G9: there are three tiles of the best floor for each player."""
    return int(table.settings.best_floors) * len(table.seats)


@replaceable
async def choose_plans(pit: MoneyPit) -> Next:
    """R3, R4, G1, G4: each player openly picks any one of the plans, for good."""
    for seat in planning_order(pit):
        pit.active = seat
        plan = await Choose(seat, topics.PLAN, pit.tables.plans)
        pit.houses[seat] = pit.houses[seat]._replace(plan=plan)
        pit.record("R3", events.Planned(seat, plan))
    pit.active = pit.first
    reserve_watts(pit)
    pit.begin_round()
    return turn


@replaceable
def planning_order(pit: MoneyPit) -> list[int]:
    """G1: plans are chosen in reverse seat order, so the first player chooses last."""
    return pit.clockwise(pit.first)[::-1]


@replaceable
def reserve_watts(pit: MoneyPit) -> None:
    """R22, G16: the street's quotient covers every old appliance and any reserved one, with some watts to spare."""
    old = sum(pit.tables.items[name].watts for _, name in pit.tables.house.items)
    reserved = [item for seat in pit.seats for item in pit.plan(seat).required if is_reserved(pit, item)]
    pit.watts_used = old * len(pit.seats) + sum(item.watts for item in reserved)
    pit.quotient = pit.watts_used + spare_watts(pit)
    pit.record("G16", events.WattsReserved(pit.quotient, pit.watts_left))


@replaceable
async def turn(pit: MoneyPit) -> Next:
    """R7, R11, R13, G17, G18: a player works and draws a disaster, or passes, and ends the game if now complete."""
    seat = pit.active
    tile = await pick_tile(pit, seat)
    note_idle_workers(pit, seat, tile)
    if tile:
        with (
            telling_any_loss(pit, seat, "G11", "An incomplete line")
            if tile.layer in SYSTEMS
            else nullcontext()
        ):
            await work(pit, seat, tile)
        draw_disaster(pit, seat, tile.layer)
    elif may_pass(pit, seat):
        pit.passes += 1
        pit.record("R7", events.Idled(seat, passed=True))
    else:
        pit.record("G17", events.Idled(seat, passed=False))
        draw_disaster(pit, seat, None)
    if pit.finisher is None and is_complete(pit, seat):
        pit.finisher = seat
        pit.record("R31", events.Finished(seat, pit.houses[seat].plan, finishing_bonus(pit, seat)))
        if turns_after(pit, seat):
            pit.record("G24", events.LastTurns())
    if pit.finisher is not None and not turns_after(pit, seat):
        return COMPLETED
    pit.active = pit.left_of(seat)
    pit.bookings = {system: held for system, held in pit.bookings.items() if held.until != pit.active}
    return end_round(pit) if pit.active == pit.first else turn


@replaceable
def end_round(pit: MoneyPit) -> Next:
    """R5, R8, G17, G20: unless it was the last, a round ends with a check for all passing, and any payday."""
    if pit.round >= last_round(pit):
        return CAP
    pit.must_work, pit.passes = pit.passes == len(pit.seats), 0
    if pit.must_work and not any(may_pass(pit, seat) for seat in pit.seats):
        pit.record("R8", events.WorkForced())
    if is_payday(pit, pit.round):
        for seat in pit.seats:
            pit.pay(BANK, seat, wage := income(pit, seat), "R5")
            pit.record("R5", events.Payday(seat, wage))
    pit.begin_round()
    return turn


@replaceable
async def pick_tile(pit: MoneyPit, seat: int) -> Tile | None:
    """R10, R15, G13: a player picks a tile, and picks again without the worker if they are outbid for one."""
    tiles = on_offer(pit, seat)
    while tiles:
        options: list[Tile | None] = [*tiles, None] if may_pass(pit, seat) else [*tiles]
        tile = await Choose(seat, topics.TILE, options)
        if tile is None or tile.layer not in SYSTEMS or await hire(pit, seat, tile):
            return tile
        tiles = [other for other in tiles if other.layer is not tile.layer]
    return None


@replaceable
async def hire(pit: MoneyPit, seat: int, tile: Tile) -> bool:
    """R14, R17, G13, G23: a player gets the worker, unless a rival who is tied for it outbids them."""
    tied = may_hire(pit, tile.layer)
    if len(tied) <= 1:
        return True
    bidders = [bidder for bidder in pit.clockwise(seat) if bidder in tied]
    bids = await sealed_bids(pit, bidders, topics.BID, amounts=partial(bid_amounts, pit, tile), about=tile)
    winner = winning_bidder(pit, bids)
    costs = {bidder: bid_cost(pit, bidder, bids) for bidder in bids}
    for bidder, cost in costs.items():
        pit.pay(bidder, BANK, cost, "R17")
    if booked := bid_books(pit):
        pit.bookings[tile.layer] = Booking(winner, until=seat)
    pit.record("R17", events.Hired(winner, tile.layer, costs[winner], booked))
    return winner == seat


@replaceable
def note_idle_workers(pit: MoneyPit, seat: int, tile: Tile | None) -> None:
    """G24: if workers move on, whoever leaves one idle is passed over on rivals' turns until they next use it."""
    for system in SYSTEMS if pit.settings.workers_move_on else ():
        if tile and tile.layer is system:
            pit.idlers -= {(seat, system)}
        elif (seat, system) not in pit.idlers and seat in may_hire(pit, system):
            pit.idlers |= {(seat, system)}
            pit.record("G24", events.LeftIdle(seat, system))


@replaceable
async def work(pit: MoneyPit, seat: int, tile: Tile) -> None:
    """R6, R9, G15: a player pays to lay one new tile, or to mend a damaged one."""
    cost = price(pit, tile)
    if tile.mends is None:
        place, rule = await lay(pit, seat, tile), "R9"
        pit.built[seat] += cost
    else:
        place, rule = tile.mends, "G15"
        pit.houses[seat] = pit.houses[seat].flipped(tile.layer, place)
        pit.mended[seat] += cost
    pit.pay(seat, BANK, cost, rule)
    pit.record(rule, events.Worked(seat, tile, place, cost))
    if pit.houses[seat].unpowered:
        connect_appliances(pit, seat)


@replaceable
async def lay(pit: MoneyPit, seat: int, tile: Tile) -> int:
    """R9, G7: the player turns the tile, if it is a pipe or a wire, and chooses its place."""
    pit.in_hand = tile
    if tile.layer in SYSTEMS:
        pit.openings = await Choose(seat, topics.ROTATION, ways_round(pit, seat, tile), tile)
    place = await Choose(seat, topics.PLACE, places(pit, seat, tile.layer, pit.openings), tile)
    put(pit, seat, tile, place, pit.openings)
    pit.in_hand, pit.openings = None, 0
    return place


@replaceable
def put(pit: MoneyPit, seat: int, tile: Tile, place: int, openings: int = 0) -> None:
    """R30, G9: a tile joins the house, fixing the room's material or using up stock."""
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
        if item.watts and not is_reserved(pit, item):
            house = house._replace(unpowered=house.unpowered | {place})
    pit.houses[seat] = house


@replaceable
def connect_appliances(pit: MoneyPit, seat: int) -> None:
    """R22, G22: a new appliance takes its watts when a live wire first reaches it, if enough are left."""
    house = pit.houses[seat]
    for cell in sorted(house.unpowered & survey(house.wires).live):
        item = pit.tables.items[dict(house.items)[cell]]
        if item.watts <= pit.watts_left:
            needed = [needed_items(pit, other) for other in pit.seats]
            pit.watts_used += item.watts
            house = pit.houses[seat] = house._replace(unpowered=house.unpowered - {cell})
            pit.record("R22", events.Powered(seat, item.name, item.watts))
            for other in pit.seats:
                for lost in needed[other]:
                    if lost not in needed_items(pit, other):
                        pit.record("R23", events.PowerDenied(other, lost.name))
