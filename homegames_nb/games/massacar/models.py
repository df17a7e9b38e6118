"""MassaCar's sympy formulas: one roll, a run of rolls, and the length of a game."""

from statistics import fmean
from typing import Any

import sympy

from ...analysis import Formula, Quantity
from .components import FACES
from .estimates import PACE
from .graphs import car_of
from .probes import death_prevails
from .state import GARAGE, Town, closing_level, garage_size

G, b, d, k, q, r = sympy.symbols("G b d k q r")

SMOOTH = (1 - (d + b) / FACES) ** k
ALIKE = "All the ailments have the same chart, with d + b at most 6, and no die is changed."
FIXED = f"{ALIKE} The car gets no more cards."


def _death(view: Town) -> Any:
    """G7: the chance that a roll comes to Death, by whether it prevails over Breakdown."""
    return 1 - (1 - d / FACES) ** k if death_prevails(view) else (1 - b / FACES) ** k - SMOOTH


def _dice(view: Town, driver: int | None) -> tuple[Quantity, ...]:
    """The seat's ailments with their mean faces, or one typical ailment if it has none."""
    ailments = car_of(view, driver)[0].ailments
    deaths = [float(ailment.death) for ailment in ailments] or [view.typical.death]
    breakdowns = [float(ailment.breakdown) for ailment in ailments] or [view.typical.breakdown]
    return (
        Quantity("k", "ailments", len(deaths), 1, 8),
        Quantity("d", "Death faces on each", round(fmean(deaths), 2), 0, 3, 0.1),
        Quantity("b", "Breakdown faces on each", round(fmean(breakdowns), 2), 1, 3, 0.1),
    )


def death_chance(view: Town, driver: int | None = None) -> Formula:
    """R24: how likely one roll is to kill the passengers."""
    return Formula("Chance of Death in one roll", _death(view), _dice(view, driver), "chance", ALIKE)


def smooth_chance(view: Town, driver: int | None = None) -> Formula:
    """R22: how likely one roll is to leave the car on the road."""
    return Formula("Chance of running Smooth in one roll", SMOOTH, _dice(view, driver), "chance", ALIKE)


def breakdown_chance(view: Town, driver: int | None = None) -> Formula:
    """R23: how likely one roll is to send the car to the shop."""
    rest = 1 - _death(view) - SMOOTH
    return Formula("Chance of Breakdown in one roll", rest, _dice(view, driver), "chance", ALIKE)


def death_first(view: Town, driver: int | None = None) -> Formula:
    """Smooth rolls only put the question off."""
    chance = _death(view) / (1 - SMOOTH)
    return Formula("Chance of Death before the shop", chance, _dice(view, driver), "chance", FIXED)


def rolls(view: Town, driver: int | None = None) -> Formula:
    """The mean of a geometric distribution."""
    return Formula("Rolls until Death or the shop", 1 / (1 - SMOOTH), _dice(view, driver), "rolls", FIXED)


def game_length(view: Town) -> Formula:
    """R8, R32, G15: how long the garage lasts, at this game's rates so far, or until someone scores, the usual pace."""
    moved = [transfer for transfer in view.transfers() if transfer.round > 0]
    chances = len(view.seats) * max(1, view.round)
    gained = sum(transfer.amount for transfer in moved if transfer.source == GARAGE) / chances
    returned = sum(transfer.amount for transfer in moved if transfer.target == GARAGE) / chances
    to_win = garage_size(view) - closing_level(view)
    quantities = (
        Quantity("q", "VP that a player returns in a turn", returned, 0, 1.5, 0.05),
        Quantity("r", "VP that a player gains in a turn", gained or PACE, 0.1, 2, 0.05),
        Quantity("G", "the garage's VP for each player", round(to_win / len(view.seats)), 2, 50),
    )
    turns = G / sympy.Max(r - q, 0)
    return Formula(
        "Length of the game", turns, quantities, "turns", "The rates are steady, and there is no cap."
    )


FORMULAS = {
    formula.__name__: formula
    for formula in (death_chance, breakdown_chance, smooth_chance, death_first, rolls, game_length)
}
