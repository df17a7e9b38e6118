"""How The Money Pit ends, who wins, and what is plotted on the way."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ...engine import Ending, Measure, replaceable
from .components import Item, Material, Room
from .events import ScoreFell
from .house import PIPE, SYSTEMS, WIRE, Layer
from .inspection import inspect
from .state import MoneyPit, faults, incomplete_lines, needed_items, works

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


@replaceable
def is_complete(pit: MoneyPit, seat: int) -> bool:
    """R31, G18: an expansion is complete when all its floors and walls are sound, and its needed items work."""
    house, plan, items = pit.houses[seat], pit.plan(seat), pit.tables.items
    cells, edges = plan.room.cells, plan.room.edges
    if not (edges <= house.walls and cells <= house.floors):
        return False
    if edges & house.damaged_walls or cells & house.damaged_floors:
        return False
    working = {name for cell, name in house.items if cell in cells and works(pit, seat, cell, items[name])}
    return all(item.name in working for item in needed_items(pit, seat))


@replaceable
def finishing_bonus(pit: MoneyPit, seat: int) -> int:
    """R31, G18: the player who completes an expansion gets 10 points."""
    return pit.settings.bonus


@replaceable
def tile_points(pit: MoneyPit, piece: Item | Material) -> int:
    """R33-R36: an item, a wall or a floor that counts scores its listed points."""
    return piece.points


@replaceable
def line_penalty(pit: MoneyPit, system: Layer) -> int:
    """R37, R38: each incomplete line of pipes or wires loses 5 points."""
    return pit.settings.line_penalty


@replaceable
def walled_rooms(pit: MoneyPit, seat: int) -> list[Room]:
    """R35, G19: an old room or the planned one is walled in when every wall round it is laid and sound."""
    house = pit.houses[seat]
    rooms = [*pit.tables.rooms, pit.plan(seat).room] if house.plan else pit.tables.rooms
    sound = house.walls - house.damaged_walls
    return [room for room in rooms if room.edges <= sound]


@replaceable
def house_score(pit: MoneyPit, seat: int) -> Score:
    """R32-R38, G19: working items score, as do walled rooms' walls and whole floors, less incomplete lines."""
    house, tables = pit.houses[seat], pit.tables
    working = [tables.items[name] for cell, name in house.items if works(pit, seat, cell, tables.items[name])]
    walled, sound = walled_rooms(pit, seat), house.floors - house.damaged_floors
    edges = {edge for room in walled for edge in room.edges}
    cells = [cell for room in walled if room.cells <= sound for cell in room.cells]
    found = {system: inspect(house.network(system), house.items, system, tables) for system in SYSTEMS}
    return Score(
        appliances=sum(tile_points(pit, item) for item in working if item.is_appliance),
        furniture=sum(tile_points(pit, item) for item in working if not item.is_appliance),
        walls=sum(tile_points(pit, tables.wall_at(house, edge)) for edge in edges),
        floors=sum(tile_points(pit, tables.floor_at(house, cell)) for cell in cells),
        lines=-sum(line_penalty(pit, system) * incomplete_lines(pit, found[system]) for system in SYSTEMS),
    )


@contextmanager
def telling_any_loss(pit: MoneyPit, seat: int, rule: str, cause: str) -> Iterator[None]:
    """If what is done meanwhile lowers the house's score, the log says so. Games with no log are spared the sums."""
    house = pit.houses[seat]
    yield
    if pit.keeps_a_log:  # Asked only now, since a fork takes up the log part-way through a turn.
        before, after = sum(house_score(pit.with_house(seat, house), seat)), sum(house_score(pit, seat))
        if after < before:
            pit.record(rule, ScoreFell(seat, cause, before, after))


def _bonus_won(pit: MoneyPit, seat: int) -> int:
    return finishing_bonus(pit, seat) if seat == pit.finisher else 0


@replaceable
def scores(pit: MoneyPit) -> list[int]:
    """R31, R32, G20: every player scores their house, and only a finisher adds the bonus."""
    return [sum(house_score(pit, seat)) + _bonus_won(pit, seat) for seat in pit.seats]


@replaceable
def ranks(pit: MoneyPit) -> list[tuple[int, int]]:
    """G19: the highest score wins, and ties go to more cash and then are shared."""
    return [(score, pit.cash[seat]) for seat, score in enumerate(scores(pit))]


def score_parts(pit: MoneyPit) -> list[dict[str, int]]:
    parts = [house_score(pit, seat) for seat in pit.seats]
    return [
        {
            "Items": parts[seat].appliances + parts[seat].furniture,
            "Rooms": parts[seat].walls + parts[seat].floors,
            "Lines": parts[seat].lines,
            "Bonus": _bonus_won(pit, seat),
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
