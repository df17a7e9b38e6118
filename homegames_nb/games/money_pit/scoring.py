"""How The Money Pit ends, who wins, and what is plotted on the way."""

from collections import Counter
from typing import NamedTuple

from ...engine import Ending, Measure, replaceable
from .components import Components
from .house import PIPE, SYSTEMS, WIRE, House
from .state import MoneyPit, condition, faults, works

COMPLETED = Ending("completed", "R31", "An expansion is complete and working, so the highest score wins.")
CAP = Ending(
    "cap", "G20", "The last round is over with no expansion finished. The highest score wins.", capped=True
)


class Score(NamedTuple):
    appliances: int
    furniture: int
    walls: int
    floors: int
    lines: int


def house_score(house: House, tables: Components, line_penalty: int) -> Score:
    """R32-R38, G19"""
    working = [tables.items[name] for cell, name in house.items if works(house, cell, name, tables)]
    rooms = [*tables.rooms, tables.plans[house.plan].room] if house.plan else tables.rooms
    walls, floors = house.walls - house.damaged_walls, house.floors - house.damaged_floors
    walled = [room for room in rooms if room.edges <= walls]
    lines = sum(condition(house.network(one), house.items, one, tables).incomplete for one in SYSTEMS)
    return Score(
        appliances=sum(item.points for item in working if item.is_appliance),
        furniture=sum(item.points for item in working if not item.is_appliance),
        walls=sum(
            tables.wall_at(house, edge).points for edge in {edge for room in walled for edge in room.edges}
        ),
        floors=sum(
            tables.floor_at(house, cell).points
            for room in walled
            if room.cells <= floors
            for cell in room.cells
        ),
        lines=-line_penalty * lines,
    )


@replaceable
def is_complete(pit: MoneyPit, seat: int) -> bool:
    """R31, G18"""
    house, plan = pit.houses[seat], pit.plan(seat)
    cells, edges = plan.room.cells, plan.room.edges
    if not (edges <= house.walls and cells <= house.floors):
        return False
    if edges & house.damaged_walls or cells & house.damaged_floors:
        return False
    working = {name for cell, name in house.items if cell in cells and works(house, cell, name, pit.tables)}
    return all(item.name in working for item in plan.required)


def _parts(pit: MoneyPit, seat: int) -> Score:
    return house_score(pit.houses[seat], pit.tables, pit.settings.line_penalty)


def scores(pit: MoneyPit) -> list[int]:
    """R31, R32"""
    return [sum(_parts(pit, seat)) + pit.settings.bonus * (seat == pit.finisher) for seat in pit.seats]


def ranks(pit: MoneyPit) -> list[tuple[int, int]]:
    """G19"""
    return [(score, pit.cash[seat]) for seat, score in enumerate(scores(pit))]


def score_parts(pit: MoneyPit) -> list[dict[str, object]]:
    parts = [_parts(pit, seat) for seat in pit.seats]
    return [
        {
            "Items": parts[seat].appliances + parts[seat].furniture,
            "Rooms": parts[seat].walls + parts[seat].floors,
            "Lines": parts[seat].lines,
            "Bonus": pit.settings.bonus * (seat == pit.finisher),
            "= Score": score,
        }
        for seat, score in enumerate(scores(pit))
    ]


def components(pit: MoneyPit) -> tuple[Counter[object], Counter[str], int]:
    """Every disaster card, optional item, and tile of the best floor."""
    old = pit.tables.house.floors
    bought = Counter(
        name for house in pit.houses for cell, name in house.items if cell not in old and name in pit.stock
    )
    best = [seat for seat in pit.seats if pit.houses[seat].flooring == pit.tables.best_floor.name]
    reserved = sum(len(pit.plan(seat).room.cells) for seat in best)
    return Counter([*pit.deck, *pit.deck.discards]), Counter(pit.stock) + bought, pit.best_floors + reserved


SERIES = (
    Measure("score", scores, "Score if the game ended now"),
    Measure("cash", lambda pit: pit.cash, "Cash ($)"),
    Measure(
        "spending", lambda pit: {"building": sum(pit.built), "mending": sum(pit.mended)}, "Spent so far ($)"
    ),
    Measure("damaged tiles", lambda pit: [house.damage for house in pit.houses], "Damaged tiles"),
    Measure("watts left", lambda pit: pit.watts_left, "Watts left in the street"),
    Measure("plumber", lambda pit: faults(pit, PIPE), "Plumbing faults: the highest has the plumber"),
    Measure("electrician", lambda pit: faults(pit, WIRE), "Wiring faults: the highest has the electrician"),
)

FLOWS = {"R5": "Paydays", "R9": "Building", "G15": "Mending", "R17": "Bids for workers", "G14": "Bills"}
