"""Mansion's sympy formulas: the price of a token, the bonuses, and how long the plans last."""

import sympy

from ...analysis import Formula, Quantity
from .. import seat_option
from .components import BATHROOM
from .state import Mansion, building_code, payout

B, N, b, c, f, h, n, q, w = sympy.symbols("B N b c f h n q w")


def token_price(view: Mansion) -> Formula:
    """R12-R15. A bid's rank is 1 plus the number of rivals above it, and that number is binomial."""
    rivals = len(view.seats) - 1
    tokens = sum(
        sympy.binomial(rivals, above)
        * q**above
        * (1 - q) ** (rivals - above)
        * payout(view, above + 1, rivals + 1)
        for above in range(rivals + 1)
    )
    quantities = (
        Quantity("q", "chance that each rival bids more than you", 0.25, 0, 1, 0.05),
        Quantity("c", "coins that you bid", 1, 1, 5),
    )
    note = "Rivals bid independently, the supply can pay, and the table for a full set of bidders is used."
    return Formula("The price of a token", c / sympy.expand(tokens), quantities, "coins a token", note)


def floor_bonus(view: Mansion, builder: int | None = None) -> Formula:
    """R33"""
    floors = Quantity(
        "f", "complete floors", min(4, view.floors(seat_option(view, builder, "builder"))), 0, 4
    )
    return Formula("Floor bonus", 5 * f * (f + 1), (floors,), "points", "A fifth floor adds nothing.")


def bedroom_bonus(view: Mansion, builder: int | None = None) -> Formula:
    """R32"""
    bedrooms = Quantity(
        "b", "bedrooms", min(4, view.houses[seat_option(view, builder, "builder")].bedrooms), 0, 4
    )
    return Formula("Bedroom bonus", 5 * b * (b - 1), (bedrooms,), "points", "A fifth bedroom adds nothing.")


def bonus_per_card(view: Mansion, builder: int | None = None) -> Formula:
    """R24, R27, R33, G10: f floors take f*w rooms, and a staircase for each but the top."""
    frame = view.houses[seat_option(view, builder, "builder")].frame
    narrowest, widest, stairs_on_top = building_code(view)
    quantities = (
        Quantity("w", "rooms on a floor", frame.width or max(narrowest, frame.rooms), narrowest, widest),
        Quantity("f", "complete floors", 4, 1, 4),
    )
    cards = f * (w + 1) - (0 if stairs_on_top else 1)
    note = "The cards' printed points come on top."
    return Formula(
        "Floor bonus for each card built", 5 * f * (f + 1) / cards, quantities, "points a card", note
    )


def _deck(view: Mansion) -> tuple[Quantity, Quantity]:
    plans = len(view.tables.plans)
    return (
        Quantity("h", "plans dealt to each player", view.settings.starting_plans, 0, 8),
        Quantity("N", "plans in all", plans, 40, 120),
    )


def plans_last(view: Mansion) -> Formula:
    """R3, R19, G8"""
    quantities = (Quantity("n", "players", len(view.seats), 2, 4), *_deck(view))
    note = "Every player takes a plan in every turn."
    return Formula("How long the plans last", (N - h * n) / n, quantities, "turns", note)


def no_bathroom(view: Mansion) -> Formula:
    """R3, R23"""
    bathrooms = Quantity(
        "B", "bathrooms in all", sum(card.kind is BATHROOM for card in view.tables.plans), 0, 32
    )
    chance = sympy.binomial(N - B, h) / sympy.binomial(N, h)
    return Formula("Chance of an opening hand with no bathroom", chance, (bathrooms, *_deck(view)), "chance")


FORMULAS = {
    formula.__name__: formula
    for formula in (token_price, floor_bonus, bedroom_bonus, bonus_per_card, plans_last, no_bathroom)
}
