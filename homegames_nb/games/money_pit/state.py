"""A position in The Money Pit, and the prices and rights that follow from it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, State, replaceable
from .components import Components, Disaster, Plan
from .house import FLOOR, ITEM, PIPE, WALL, House, Layer, Tile
from .lines import Network, survey
from .settings import Settings


class Hit(NamedTuple):
    seat: int
    layer: Layer
    place: int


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
    openings: int = 0  # How the pipe or wire in hand is turned, once that is settled.
    disaster: Disaster | None = None  # The last one drawn.
    hits: tuple[Hit, ...] = ()  # What it damaged.
    finisher: int | None = None

    @property
    def watts_left(self) -> int:
        return self.quotient - self.watts_used

    def plan(self, seat: int) -> Plan:
        return self.tables.plans[self.houses[seat].plan]

    def is_worst(self, seat: int, system: Layer) -> bool:
        """R16: whether the seat may ask for this system's worker."""
        counts = faults(self, system)
        return counts[seat] == max(counts)

    def worst(self, system: Layer) -> list[int]:
        """R16: all the seats that may."""
        counts = faults(self, system)
        most = max(counts)
        return [seat for seat, count in enumerate(counts) if count == most]


class Condition(NamedTuple):
    """What is wrong with one system of a house."""

    damaged: int
    incomplete: int  # G11: groups cut off from the source, and branches that end under no appliance.
    lacking: int  # Appliances that need the system, and that it does not reach.


@lru_cache(maxsize=4096)
def condition(
    network: Network, items: tuple[tuple[int, str], ...], system: Layer, tables: Components
) -> Condition:
    live, cut_off, ends = survey(network)
    incomplete, lacking = cut_off + len(ends), 0
    for cell, name in items:
        if cell in ends:
            incomplete -= tables.items[name].is_appliance
        elif cell not in live:
            lacking += tables.items[name].needs(system)
    return Condition(len(network.damaged), incomplete, lacking)


def works(house: House, cell: int, name: str, tables: Components) -> bool:
    """G10, G22. Furniture works if it is sound."""
    item = tables.items[name]
    return (
        cell not in house.damaged_items
        and (not item.water or cell in survey(house.pipes).live)
        and (not item.watts or (cell in survey(house.wires).live and cell not in house.unpowered))
    )


def in_the_way(house: House, plan: Plan) -> frozenset[int]:
    """R24, G4: the damaged tiles that the plan's building rule wants mended first."""
    damaged = house.damaged(plan.needs_sound)
    return damaged & plan.in_room.cells if plan.in_room else damaged


@replaceable
def faults(pit: MoneyPit, system: Layer) -> list[int]:
    """G12: how bad each seat's plumbing or wiring is."""
    tables, worst_by = pit.tables, pit.settings.worst_by
    if system is PIPE:
        found = [condition(house.pipes, house.items, system, tables) for house in pit.houses]
    else:
        found = [condition(house.wires, house.items, system, tables) for house in pit.houses]
    if worst_by == "all faults":
        return list(map(sum, found))
    return [one.damaged if worst_by == "damaged tiles" else one.lacking for one in found]


@replaceable
def may_begin(pit: MoneyPit, seat: int) -> bool:
    """R24"""
    return not in_the_way(pit.houses[seat], pit.plan(seat))


@replaceable
def price(pit: MoneyPit, tile: Tile) -> int:
    """G6, G7, G8, G15"""
    layer, name, mends = tile
    if layer is FLOOR:
        return pit.tables.floors[name].price
    if layer is WALL:
        return pit.tables.walls[name].price
    if layer is ITEM:
        return pit.tables.items[name].price // (1 if mends is None else 2)
    return pit.settings.line_price


@replaceable
def income(pit: MoneyPit, seat: int) -> int:
    """G5: what a seat gets on payday."""
    return pit.settings.income
