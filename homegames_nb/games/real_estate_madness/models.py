"""Real Estate Madness's sympy formulas: what a room costs, what doing nothing earns, and the quick fix."""

import sympy

from ...analysis import Formula, Quantity
from ...engine.errors import look_up
from .. import seat_option
from .components import Room
from .estimates import supply_of
from .fees import alteration_fee, quick_fix_fee, quick_fix_rooms
from .state import Estate, last_turn, regular_workers, selling_value, starting_cash, wage

L, T, c, m, s, t, w, x = sympy.symbols("L T c m s t w x")
EXAMPLE = "Deluxe Kitchen"  # R18


def _player(view: Estate) -> int:
    """Whose wages and fees count: the viewer's, or else seat 0's."""
    return seat_option(view, None, "player")


def _room(view: Estate, name: str | None) -> Room:
    rooms = view.tables.rooms
    if name is None:
        return rooms.get(EXAMPLE) or next(iter(rooms.values()))
    return look_up("room", name, rooms)


def floor_cost(view: Estate, room: str | None = None) -> Formula:
    """R17, R20, R31: a room costs its builders' wages, its cash, and the resale price of its tokens."""
    card, (wood, stone, copper) = _room(view, room), view.resale
    quantities = (
        Quantity("t", "steps", len(card.steps), 1, 4),
        Quantity("w", "wood", card.due[0].wood, 0, 8),
        Quantity("s", "stone", card.due[0].stone, 0, 8),
        Quantity("c", "copper", card.due[0].copper, 0, 8),
        Quantity("m", "cash that the steps take", card.due[0].cash, 0, 8),
    )
    cost = wage(view, _player(view)) * t + m + wood * w + stone * s + copper * c
    note = "The builders could have earned wages, and the tokens could have been sold."
    return Formula(f"Floor cost of the {card.name}", cost, quantities, "dollars", note)


def break_even(view: Estate, room: str | None = None) -> Formula:
    """R20, R24: the floor cost, and the wages forgone by the workers who fetch the tokens."""
    card = _room(view, room)
    floor, sizes = floor_cost(view, card.name), supply_of(view).sizes
    size = Quantity("L", "tokens that a trip to market brings", round(sum(sizes) / len(sizes), 1), 1, 6, 0.1)
    cost = floor.expression + wage(view, _player(view)) * (w + s + c) / L
    note = f"Tokens are bought at their resale price. The room sells for ${selling_value(view, card)}."
    return Formula(f"Break-even value of the {card.name}", cost, (size, *floor.quantities), "dollars", note)


def benchmark(view: Estate) -> Formula:
    """R1, R20: the starting cash, and a wage for every worker in every turn."""
    seat = _player(view)
    cash = starting_cash(view, seat) + regular_workers(view, seat) * wage(view, seat) * T
    turns = Quantity("T", "turns", last_turn(view), 0, 20)
    return Formula(
        "Cash from Day Labor alone", cash, (turns,), "dollars", "The plan's penalties come off this."
    )


def quick_fix(view: Estate) -> Formula:
    """R15, R16: a quick fix frees a worker, for a higher fee."""
    seat = _player(view)
    rooms = quick_fix_rooms(view)
    saving = rooms * (alteration_fee(view, seat) + x) - (quick_fix_fee(view, seat) + x)
    worker = Quantity("x", "what a worker is worth elsewhere", wage(view, seat), 0, 10)
    return Formula(
        f"What a quick fix saves on {'two' if rooms == 2 else rooms} alterations",
        saving,
        (worker,),
        "dollars",
    )


FORMULAS = {formula.__name__: formula for formula in (break_even, floor_cost, benchmark, quick_fix)}
