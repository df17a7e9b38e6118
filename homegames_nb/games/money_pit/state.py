"""A position in The Money Pit, and the rules that are sums: prices, rights and what works."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, State, replaceable
from ...engine.copying import copy_state
from .components import Components, Disaster, Item, Material, Plan
from .grid import TEE, Sides
from .house import FLOOR, ITEM, PIPE, WALL, House, Layer, Tile
from .inspection import Findings, inspect
from .lines import survey
from .settings import A_ROUND, Settings


class Hit(NamedTuple):
    seat: int
    layer: Layer
    place: int


class Booking(NamedTuple):
    """G13: who won the bidding for a worker."""

    holder: int
    until: int  # The seat whose next turn frees the worker.


@dataclass(slots=True)
class MoneyPit(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("${:,}", opening="G5")]
    active: int
    houses: list[House]
    stock: dict[str, int]  # G9: optional items left.
    best_floors: int  # G9: tiles of the best floor that nobody has reserved.
    deck: Deck[Disaster]
    luck: Chance  # Picks the tiles that a disaster hits.
    built: list[int]  # What each has spent on new tiles.
    mended: list[int]  # What each has spent on mending.
    quotient: int = 0  # R22
    watts_used: int = 0
    passes: int = 0  # In this round.
    must_work: bool = False  # R8
    in_hand: Tile | None = None  # Picked, and not yet laid.
    openings: Sides = 0  # How the pipe or wire in hand is turned, once that is settled.
    disaster: Disaster | None = None  # The last one drawn.
    hits: tuple[Hit, ...] = ()  # What it damaged.
    finisher: int | None = None
    bookings: dict[Layer, Booking] = field(default_factory=dict)
    idlers: frozenset[tuple[int, Layer]] = frozenset()  # G24: each seat and the worker that it left idle.

    @property
    def watts_left(self) -> int:
        return self.quotient - self.watts_used

    def plan(self, seat: int) -> Plan:
        return self.tables.plans[self.houses[seat].plan]

    def with_house(self, seat: int, house: House) -> MoneyPit:
        """A copy in which the seat has another house, for asking the rules what would follow."""
        supposed = copy_state(self)
        supposed.houses[seat] = house
        return supposed

    def starting_on(self, seat: int, plan: str) -> MoneyPit:
        """A copy in which the seat has chosen that plan, and done nothing yet."""
        return self.with_house(seat, self.tables.house._replace(plan=plan))

    @replaceable
    def worst(self, system: Layer) -> list[int]:
        """R16, G12: only those with the most faults in a system may ask for its worker, even if that is none."""
        counts = faults(self, system)
        counted = [seat for seat in self.seats if seat == self.active or (seat, system) not in self.idlers]
        most = max([counts[seat] for seat in counted])
        return [seat for seat in counted if counts[seat] == most]


@replaceable
def may_hire(pit: MoneyPit, system: Layer) -> list[int]:
    """R14, R16, G13: the worst may ask for a worker, but a booked one serves nobody except its holder."""
    worst, booking = pit.worst(system), pit.bookings.get(system)
    return [seat for seat in worst if seat == booking.holder] if booking else worst


@replaceable
def bid_books(pit: MoneyPit) -> bool:
    """G13: a winning bid books the worker for a round, until the next turn of the player who asked."""
    return pit.settings.hire_lasts == A_ROUND


@replaceable
def incomplete_lines(pit: MoneyPit, found: Findings) -> int:
    """G11, G21: a line is incomplete if it is cut off from the source, or is live and ends under no appliance."""
    return found.cut_off + found.loose_ends


@replaceable
def faults(pit: MoneyPit, system: Layer) -> list[int]:
    """G12: each seat's faults are its damaged tiles, incomplete lines and appliances that lack the system."""
    tables, worst_by = pit.tables, pit.settings.worst_by
    counts = []
    for house in pit.houses:
        found = inspect(house.pipes if system is PIPE else house.wires, house.items, system, tables)
        if worst_by == "all faults":
            counts.append(found.damaged + incomplete_lines(pit, found) + found.lacking)
        else:
            counts.append(found.damaged if worst_by == "damaged tiles" else found.lacking)
    return counts


@replaceable
def works(pit: MoneyPit, seat: int, cell: int, item: Item) -> bool:
    """R25, G10, G22: an item works if it is sound, and live lines bring it any water and watts that it needs."""
    house = pit.houses[seat]
    return (
        cell not in house.damaged_items
        and (not item.water or cell in survey(house.pipes).live)
        and (not item.watts or (cell in survey(house.wires).live and cell not in house.unpowered))
    )


@replaceable
def overloads(pit: MoneyPit, item: Item, floor: Material) -> bool:
    """R29, G6: an item overloads a floor if it weighs more than the material bears."""
    return item.weight > floor.bears


@replaceable
def in_the_way(pit: MoneyPit, seat: int) -> frozenset[int]:
    """R24, G4: a plan's building rule wants one kind of tile sound, in the whole house or in one old room."""
    plan = pit.plan(seat)
    damaged = pit.houses[seat].damaged(plan.needs_sound)
    return damaged & plan.in_room.cells if plan.in_room else damaged


@replaceable
def may_begin(pit: MoneyPit, seat: int) -> bool:
    """R24, G4: a plan's first floor or wall may be laid only when no damage is in the way."""
    return not in_the_way(pit, seat)


@replaceable
def may_pass(pit: MoneyPit, seat: int) -> bool:
    """R7, R8: a player may pass, unless everyone passed in the round before."""
    return not pit.must_work


@replaceable
def price(pit: MoneyPit, tile: Tile) -> int:
    """R6, G6-G8, G15: a straight or bend costs $200, a tee $400 and the rest as listed, with items mended for half."""
    layer, name, mends = tile
    if layer is FLOOR:
        return pit.tables.floors[name].price
    if layer is WALL:
        return pit.tables.walls[name].price
    if layer is ITEM:
        return pit.tables.items[name].price // (1 if mends is None else 2)
    return pit.settings.line_price + pit.settings.tee_extra * (name == TEE)


@replaceable
def income(pit: MoneyPit, seat: int) -> int:
    """R5, G5: each player gets $1,000 on payday."""
    return pit.settings.income


@replaceable
def is_payday(pit: MoneyPit, round: int) -> bool:
    """R5, G5: a payday follows every fourth round."""
    return round % pit.settings.payday_every == 0


@replaceable
def spare_watts(pit: MoneyPit) -> int:
    """G16: the street has 6,500 spare watts for each player, for which new appliances race."""
    return pit.settings.spare_watts * len(pit.seats)


@replaceable
def is_reserved(pit: MoneyPit, item: Item) -> bool:
    """G16: no new appliance has its watts set aside, unless a setting does that for the required ones."""
    return item.required and pit.settings.watts_reserved


@replaceable
def has_power_for(pit: MoneyPit, item: Item) -> bool:
    """R23, G16: no appliance may be built once the quotient is used up, nor one that would overshoot it."""
    return (item.watts or 1) <= pit.watts_left or not item.is_appliance or is_reserved(pit, item)


@replaceable
def needed_items(pit: MoneyPit, seat: int) -> tuple[Item, ...]:
    """G16, G18: a plan needs its required items, but does without any that the street can no longer power."""
    plan, house = pit.plan(seat), pit.houses[seat]
    barred = [item for item in plan.required if not has_power_for(pit, item)]
    if not barred or not pit.round:  # The quotient is fixed as the first round begins.
        return plan.required
    supplied = [name for cell, name in house.items if cell in plan.room.cells and cell not in house.unpowered]
    return tuple(item for item in plan.required if item not in barred or item.name in supplied)


@replaceable
def turns_after(pit: MoneyPit, seat: int) -> list[int]:
    """R31, G24: nobody has a turn after a finisher, unless that round is played out so that all have equal turns."""
    order = pit.clockwise(pit.first)
    return order[order.index(seat) + 1 :] if pit.settings.equal_turns else []


@replaceable
def last_round(pit: MoneyPit) -> int:
    """G20: the game is stopped after round 60."""
    return pit.settings.round_cap
