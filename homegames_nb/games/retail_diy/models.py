"""Retail: DIY's sympy formulas: rising prices, bidding wars and the reward for specialising."""

import sympy

from ...analysis import Formula, Quantity
from .prices import GUARANTEED_PLACE
from .state import Retail

b, d, k, p, r, s, u, v = sympy.symbols("b d k p r s u v")


def _order(view: Retail) -> tuple[Quantity, ...]:
    return (
        Quantity("k", "pieces that you buy", 4, 0, 16),
        Quantity("d", "pieces already bought this year", view.marker, 0, 24),
        Quantity("r", "rise in price for each piece", view.settings.price_rise, 0, 3),
    )


def _step(view: Retail) -> Quantity:
    return Quantity("s", "what each unit pays over the last", view.settings.payout_step, 0, 3)


def building_cost(view: Retail) -> Formula:
    """R20, R21, G2"""
    base = Quantity(
        "b",
        "mean base price, with any event's surcharge",
        view.settings.wall_price + view.market[0].surcharge,
        0,
        12,
    )
    cost = k * (b + r * d) + r * k * (k - 1) / 2
    return Formula(
        "The cost of building",
        cost,
        (*_order(view), base),
        "dollars",
        "Removals, desks and doors come on top.",
    )


def guaranteed_saving(view: Retail) -> Formula:
    """R14"""
    saving = r * k * (2 * d + k - (2 * GUARANTEED_PLACE - 1)) / 2
    note = "Where this is below 0, the holder pays the usual prices instead."
    return Formula("What Guaranteed Build Price saves", saving, _order(view), "dollars", note)


def bidding_war(view: Retail) -> Formula:
    """R8, R9, G12: the opener bids 1, 3, 5... and the rival 2, 4, 6..."""
    opener, rival = (2 * k - 1, 2 * k) if view.settings.top_up_bids else (k**2, k * (k + 1))
    bids = Quantity("k", "bids that each has made", 3, 1, 10)
    note = "Two players raise each other by $1. The opener makes the odd bids, and so pays a little less."
    return Formula("What a bidding war costs both sides", opener + rival, (bids,), "dollars", note)


def payout(view: Retail) -> Formula:
    """R54, G3"""
    quantities = (
        Quantity("u", "units of one kind", max(view.shares()), 0, 14),
        Quantity("p", "payout for the first unit", view.settings.unit_payout, 5, 14),
        _step(view),
    )
    return Formula("The payout", p * u + s * u * (u - 1) / 2, quantities, "dollars")


def specialising(view: Retail) -> Formula:
    """R54, G3: u + v units of one kind, against u of one and v of another."""
    pays = payout(view).expression
    gain = sympy.expand(pays.subs(u, u + v) - pays - pays.subs(u, v))
    quantities = (
        Quantity("u", "units of one kind", 4, 0, 10),
        Quantity("v", "units of another", 3, 0, 10),
        _step(view),
    )
    note = "There are customers for them all, and both kinds cost the same."
    return Formula("The gain from selling one kind instead of two", gain, quantities, "dollars", note)


FORMULAS = {
    formula.__name__: formula
    for formula in (building_cost, guaranteed_saving, bidding_war, payout, specialising)
}
