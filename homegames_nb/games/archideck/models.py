"""Archideck's sympy formulas: draw odds against deck size, and the price of a point."""

import sympy

from ...analysis import Formula, Quantity
from ...engine import HomegamesError
from ...engine.answers import whole
from .. import seat_option
from .components import LEVELS
from .prices import in_force
from .state import Street, hand_target

N, h, k = sympy.symbols("N h k")


def _deck(view: Street, seat: int) -> tuple[Quantity, Quantity]:
    return (
        Quantity("N", "cards in the deck", view.deck_size(seat), 9, 40),
        Quantity("k", "particular cards wanted", 3, 1, 5),
    )


def all_in_hand(view: Street, owner: int | None = None) -> Formula:
    """R13, R16: the chance that the first hand from a new pile holds several particular cards."""
    seat = seat_option(view, owner, "owner")
    hand = Quantity("h", "cards drawn", min(hand_target(view, seat), view.deck_size(seat)), 3, 9)
    return Formula(
        "Chance that one hand holds every wanted card",
        sympy.binomial(N - k, h - k) / sympy.binomial(N, h),
        (*_deck(view, seat), hand),
        "chance",
        "The whole deck is shuffled, and holds one of each wanted card.",
    )


def last_depth(view: Street, owner: int | None = None) -> Formula:
    """R10, R16: the wanted cards cut the others into k + 1 runs, of equal length on average."""
    return Formula(
        "Cards drawn until the last wanted one",
        k * (N + 1) / (k + 1),
        _deck(view, seat_option(view, owner, "owner")),
        "cards",
        "A mean. The whole deck is shuffled, and holds one of each wanted card.",
    )


def units_per_point(view: Street, level: int = 3) -> Formula:
    """R20, G2: the cost of each level of the scoring track up to this one, over the points that it scores."""
    if whole(level) not in LEVELS:
        raise HomegamesError(f"The level must be 1, 2 or 3, not {level!r}.")
    track = [
        in_force(view, seat_option(view, None, "viewer"), card.name) for card in view.tables.scoring[:level]
    ]
    costs = tuple(Quantity(f"c{card.level}", f"cost of a {card.name}", card.cost, 1, 12) for card in track)
    return Formula(
        f"The price of a point in a {track[-1].name}",
        sympy.factor(sympy.Add(*[cost.symbol for cost in costs]) / track[-1].points),
        costs[::-1],
        "units a VP",
        "No discount or Toolkit is used, and putting a card in play costs extra.",
    )


FORMULAS = {formula.__name__: formula for formula in (all_in_hand, last_depth, units_per_point)}
