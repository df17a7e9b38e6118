"""The work that is left in a house, what it will cost and score, and so who is ahead."""

from functools import partial
from typing import NamedTuple

from ...engine.rules import steady
from .components import Item, Material
from .disasters import disaster_cards
from .grid import ALL_SIDES
from .house import FLOOR, ITEM, SYSTEMS, WALL, Layer, Tile
from .lines import Network
from .market import floors_to_begin_in
from .routes import Layout, layout, route, targets
from .scoring import finishing_bonus, house_score, scores, tile_points
from .state import MoneyPit, has_power_for, in_the_way, may_begin, needed_items, overloads, price, turns_after

TURN = 14  # The points that a turn of work is worth in the standings, by a fit to who wins.
DAMAGE = 0.25  # The turns that a damaged tile is worth, besides any that it adds to the expansion.
TURN_CASH = 400  # The cash that one is worth, in choosing a floor.
LONG_JOB = 30  # Turns. Counting down from here keeps the standings above zero.
EARLY, LATE = 12, 2  # Rounds that an item stands on its floor, if it races for power and if it can come last.

Jobs = dict[Layer, frozenset[int]]


def needed_layout(pit: MoneyPit, seat: int) -> Layout:
    """Where the items that the plan needs stand, or would best go."""
    needed = needed_items(pit, seat)
    return tuple(entry for entry in layout(pit.houses[seat], pit.plan(seat), needed) if entry[1] in needed)


def to_mend_first(pit: MoneyPit, seat: int) -> frozenset[int]:
    """The damaged tiles that keep a seat from beginning its plan."""
    return frozenset() if pit.houses[seat].begun or may_begin(pit, seat) else in_the_way(pit, seat)


def jobs_left(pit: MoneyPit, seat: int) -> Jobs:
    """The places to lay or mend a tile before the expansion is complete, if nothing more breaks."""
    house, plan, needed = pit.houses[seat], pit.plan(seat), needed_layout(pit, seat)
    sound_items = dict(house.items).keys() - house.damaged_items
    jobs = {
        FLOOR: plan.room.cells - (house.floors - house.damaged_floors),
        WALL: plan.room.edges - (house.walls - house.damaged_walls),
        ITEM: frozenset(dict(needed).keys() - sound_items),
        **{system: route(house.network(system), targets(needed, system)).cells for system in SYSTEMS},
    }
    jobs[plan.needs_sound] |= to_mend_first(pit, seat)
    return jobs


def work_left(pit: MoneyPit, seat: int) -> dict[Layer, int]:
    return {layer: len(places) for layer, places in jobs_left(pit, seat).items()}


def tiles_to_go(pit: MoneyPit, seat: int) -> int:
    return sum(map(len, jobs_left(pit, seat).values()))


def is_within(pit: MoneyPit, seat: int, turns: int) -> bool:
    """Whether so many turns of work could finish the expansion. Missing walls often settle that with no search."""
    walls_to_go = len(pit.plan(seat).room.edges - pit.houses[seat].walls)
    return walls_to_go <= turns and tiles_to_go(pit, seat) <= turns


def finished_score(pit: MoneyPit, seat: int) -> int:
    """What the seat's house would score if the jobs left were done now."""
    house, jobs, needed = pit.houses[seat], jobs_left(pit, seat), dict(needed_layout(pit, seat))
    house = house._replace(
        floors=house.floors | jobs[FLOOR],
        walls=house.walls | jobs[WALL],
        items=tuple((dict(house.items) | {cell: item.name for cell, item in needed.items()}).items()),
        damaged_floors=house.damaged_floors - jobs[FLOOR],
        damaged_walls=house.damaged_walls - jobs[WALL],
        damaged_items=house.damaged_items - jobs[ITEM],
        unpowered=house.unpowered.difference(needed),
        flooring=house.flooring or pit.tables.old_floor.name,
        walling=house.walling or pit.tables.old_wall.name,
    )
    for system in SYSTEMS:
        source, tiles, damaged = house.network(system)
        new = {(cell, ALL_SIDES) for cell in jobs[system] - damaged}
        house = house.with_network(system, Network(source, tiles | new, damaged - jobs[system]))
    return sum(house_score(pit.with_house(seat, house), seat))


def finishing_lead(pit: MoneyPit, seat: int) -> int:
    """The seat's lead if it finished now, over rivals who finish too if they have the turn for it."""
    replying = [rival for rival in turns_after(pit, seat) if is_within(pit, rival, 1)]
    best = max(
        finished_score(pit, rival) if rival in replying else sum(house_score(pit, rival))
        for rival in pit.seats
        if rival != seat
    )
    return finished_score(pit, seat) + finishing_bonus(pit, seat) - best


def is_hopeless(pit: MoneyPit, seat: int, cell: int, item: Item) -> bool:
    """Whether an appliance was bought, and the power ran out before it was connected."""
    return cell in pit.houses[seat].unpowered and not has_power_for(pit, item)


def _cost(pit: MoneyPit, material: Material) -> int:
    return price(pit, Tile(material.layer, material.name))


def best_flooring(pit: MoneyPit, seat: int) -> str:
    """The floor that a seat should begin in, of those that it may."""
    allowed = floors_to_begin_in(pit, seat)
    ranked = _floors_by_merit(pit, pit.houses[seat].plan, needed_items(pit, seat))
    return next((name for name in ranked if name in allowed), "")


@steady
def _floors_by_merit(pit: MoneyPit, plan: str, items: tuple[Item, ...]) -> tuple[str, ...]:
    """By the price of a room of it, with the mending and the lost turns of the collapses to expect."""
    deck = disaster_cards(pit)
    chance = sum(card.target is FLOOR for card in deck) / len(deck)

    def outlay(floor: Material) -> float:
        risks = [
            (EARLY if item.watts else LATE)
            * (_cost(pit, floor) + price(pit, Tile(ITEM, item.name, 0)) + 2 * TURN_CASH)
            for item in items
            if overloads(pit, item, floor)
        ]
        return len(pit.tables.plans[plan].room.cells) * _cost(pit, floor) + chance * max(risks, default=0)

    return tuple(floor.name for floor in sorted(pit.tables.floors.values(), key=outlay))


class Walls(NamedTuple):
    cheapest: str
    best: str  # The cheapest of those that score most.
    best_price: int


@steady
def wall_choice(pit: MoneyPit) -> Walls:
    walls = sorted(pit.tables.walls.values(), key=partial(_cost, pit))
    best = max(walls, key=partial(tile_points, pit))
    return Walls(walls[0].name, best.name, _cost(pit, best))


def standings(pit: MoneyPit) -> list[float]:
    """The finisher nearly always wins, so turns of work still to do count for more than points in hand."""
    if pit.finisher is not None or not all(house.plan for house in pit.houses):
        return list(map(float, scores(pit)))
    return [
        finished_score(pit, seat) + TURN * (LONG_JOB - tiles_to_go(pit, seat) - DAMAGE * house.damage)
        for seat, house in enumerate(pit.houses)
    ]
