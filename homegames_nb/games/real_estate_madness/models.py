"""Real Estate Madness's sympy formulas: what a room costs, what doing nothing earns, and the quick fix."""

import sympy

from ...analysis import Formula, Quantity
from ...engine.errors import look_up
from .components import Room
from .estimates import lot_sizes
from .state import Estate, selling_value

L, T, c, m, s, t, w, x = sympy.symbols("L T c m s t w x")
EXAMPLE = "Deluxe Kitchen"  # R18


def _room(view: Estate, name: str | None) -> Room:
    rooms = view.tables.rooms
    if name is None:
        return rooms.get(EXAMPLE) or next(iter(rooms.values()))
    return look_up("room", name, rooms)


def floor_cost(view: Estate, room: str | None = None) -> Formula:
    """R17, R20, R31"""
    card, (wood, stone, copper) = _room(view, room), view.resale
    quantities = (
        Quantity("t", "steps", len(card.steps), 1, 4),
        Quantity("w", "wood", card.due[0].wood, 0, 8),
        Quantity("s", "stone", card.due[0].stone, 0, 8),
        Quantity("c", "copper", card.due[0].copper, 0, 8),
        Quantity("m", "cash that the steps take", card.due[0].cash, 0, 8),
    )
    cost = view.settings.wage * t + m + wood * w + stone * s + copper * c
    note = "The builders could have earned wages, and the tokens could have been sold."
    return Formula(f"Floor cost of the {card.name}", cost, quantities, "dollars", note)


def break_even(view: Estate, room: str | None = None) -> Formula:
    """R20, R24: the floor cost, and the wages forgone by the workers who fetch the tokens."""
    card = _room(view, room)
    floor, sizes = floor_cost(view, card.name), lot_sizes(view)
    size = Quantity("L", "tokens that a trip to market brings", round(sum(sizes) / len(sizes), 1), 1, 6, 0.1)
    cost = floor.expression + view.settings.wage * (w + s + c) / L
    note = f"Tokens are bought at their resale price. The room sells for ${selling_value(view, card)}."
    return Formula(f"Break-even value of the {card.name}", cost, (size, *floor.quantities), "dollars", note)


def benchmark(view: Estate) -> Formula:
    """R1, R20"""
    settings = view.settings
    cash = settings.starting_cash + settings.workers * settings.wage * T
    turns = Quantity("T", "turns", settings.turns, 0, 20)
    return Formula(
        "Cash from Day Labor alone", cash, (turns,), "dollars", "The plan's penalties come off this."
    )


def quick_fix(view: Estate) -> Formula:
    """R15, R16"""
    settings = view.settings
    saving = 2 * (settings.alteration_fee + x) - (settings.quick_fix_fee + x)
    worker = Quantity("x", "what a worker is worth elsewhere", settings.wage, 0, 10)
    return Formula("What a quick fix saves on two alterations", saving, (worker,), "dollars")


FORMULAS = {formula.__name__: formula for formula in (break_even, floor_cost, benchmark, quick_fix)}
