"""Lemon Aid's sympy formulas: what a neglected car scores, how scarce cards are, and how far to trust."""

from typing import Any

import sympy

from ...analysis import Formula, Quantity
from .. import seat_option
from .components import FIXES, Face
from .estimates import GOODWILL, GRUDGE
from .state import (
    Garage,
    car_score,
    cards_revealed,
    dice_in_a_car,
    die_sides,
    full_set,
    last_turn,
    token_score,
)

B, T, b, g, k, n, p, x = sympy.symbols("B T b g k n p x")


def _check_chance(view: Garage) -> Quantity:
    faces = die_sides(view)
    return Quantity(
        "p", "chance that a die rolls a check", faces.count(Face.CHECK) / len(faces), 0, 1, 1 / 24
    )


def _all_dice(view: Garage) -> str:
    return "All four dice" if dice_in_a_car(view) == 4 else "All the dice"


def _car(view: Garage, chance: Any) -> Any:
    """R26, averaged over the binomial chances of each number of checks."""
    dice = dice_in_a_car(view)
    terms = [
        sympy.binomial(dice, checks)
        * chance**checks
        * (1 - chance) ** (dice - checks)
        * car_score(view, checks)
        for checks in range(dice + 1)
    ]
    return sympy.expand(sum(terms))


def fresh_roll(view: Garage) -> Formula:
    """R9, R26: what a car scores on average as it is first rolled."""
    note = f"{_all_dice(view)} are rolled, and nothing is repaired."
    return Formula("Expected score of a fresh roll", _car(view, p), (_check_chance(view),), "VP", note)


def idle_score(view: Garage) -> Formula:
    """R10, R26, R28. A die still shows a check on turn t only if it has rolled t checks running."""
    turns, tokens = last_turn(view), token_score(view, full_set(view, seat_option(view, None, "player")))
    quantities = (
        _check_chance(view),
        Quantity("T", "turns", turns, 1, 12),
        Quantity("B", "VP for a full set of tokens", tokens, 0, 10),
    )
    cars = sum(weight * _over_turns(p**power) for (power,), weight in sympy.Poly(_car(view, p), p).terms())
    total = B * T + sympy.Piecewise((T * car_score(view, dice_in_a_car(view)), sympy.Eq(p, 1)), (cars, True))
    note = "The player never bids or deals, and the floor at 0 never comes into it."
    return Formula("Expected final score of an idle player", total, quantities, "VP", note)


def _over_turns(chance: Any) -> Any:
    """The sum of its powers from 1 to T."""
    return T if chance == 1 else chance * (1 - chance**T) / (1 - chance)


def _kinds(view: Garage) -> Any:
    """G1: each kind of damage shows unless all the dice miss it."""
    faces = [face for face in die_sides(view) if face in FIXES.values()]
    shares = [sympy.Rational(faces.count(face), max(1, len(faces))) for face in FIXES.values()]
    return sum(1 - (1 - share * (1 - p)) ** dice_in_a_car(view) for share in shares)


def damage_kinds(view: Garage) -> Formula:
    """R9, R25: a car needs one card for each kind."""
    note = f"{_all_dice(view)} are rolled. The kinds of damage keep their proportions as p changes."
    return Formula(
        "Expected kinds of damage in a fresh roll", _kinds(view), (_check_chance(view),), "kinds", note
    )


def shortage(view: Garage) -> Formula:
    """R11: demand less supply."""
    players = len(view.seats)
    quantities = (
        Quantity("n", "players", players, 3, 6),
        _check_chance(view),
        Quantity("x", "cards revealed beyond one each", cards_revealed(view) - players, -2, 3),
    )
    note = "Every car is freshly rolled, as on turn 1, and any card fixes any damage."
    return Formula(
        "Cards wanted beyond those revealed", n * _kinds(view) - (n + x), quantities, "cards", note
    )


def trust(view: Garage, debtor: int | None = None) -> Formula:
    """G11: Laplace's rule of succession, with a grudge. By default it takes the viewer's record, or seat 0's."""
    seat = seat_option(view, debtor, "debtor")
    quantities = (
        Quantity("b", "favours broken", view.broken[seat], 0, 6),
        Quantity("k", "favours kept", view.kept[seat], 0, 6),
        Quantity("g", "the grudge for each one broken", GRUDGE, 0, 10),
    )
    note = "This is how the sensible bot judges a record, and no rule of the game."
    return Formula(
        "Trust in a debtor's next promise",
        (k + GOODWILL) / (k + GOODWILL + 1 + g * b),
        quantities,
        "chance",
        note,
    )


FORMULAS = {formula.__name__: formula for formula in (trust, shortage, fresh_roll, idle_score, damage_kinds)}
