"""Retail: DIY's sympy formulas: rising prices, bidding wars and the reward for specialising."""

import sympy

from ...analysis import Formula, Quantity
from ...engine.copying import copy_state
from . import prices
from .state import Retail
from .store import Piece

b, d, k, p, r, s, u, v = sympy.symbols("b d k p r s u v")


def _order(view: Retail) -> tuple[Quantity, ...]:
    return (
        Quantity("k", "pieces that you buy", 4, 0, 16),
        Quantity("d", "pieces already bought this year", view.marker, 0, 24),
        Quantity(
            "r",
            "rise in price for each piece",
            prices.piece_price(view, 0, 2) - prices.piece_price(view, 0, 1),
            0,
            3,
        ),
    )


def _step(view: Retail) -> Quantity:
    step = prices.payout(view, 2) - 2 * prices.payout(view, 1)
    return Quantity("s", "what each unit pays over the last", step, 0, 3)


def building_cost(view: Retail) -> Formula:
    """R20, R21, G2: the price of so many walls and tiles, each dearer than the last."""
    base = Quantity(
        "b",
        "mean base price, with any event's surcharge",
        prices.piece_price(view, prices.base_price(view, Piece.WALL), 1),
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
    """R14: the usual price of an order, less its price with every piece at the guaranteed place."""
    saving = r * k * (2 * d + k - (2 * prices.guaranteed_place(view) - 1)) / 2
    note = "Where this is below 0, the holder pays the usual prices instead."
    return Formula("What Guaranteed Build Price saves", saving, _order(view), "dollars", note)


def bidding_war(view: Retail) -> Formula:
    """R8, R9, G12: the opener bids 1, 3, 5... and the rival 2, 4, 6..."""
    war = copy_state(view)
    war.last_bids[0] = 1
    opener, rival = (2 * k - 1, 2 * k) if prices.bid_cost(war, 0, 3) == 2 else (k**2, k * (k + 1))
    made = view.auction.price // 2 + 1 if view.auction else 3
    bids = Quantity("k", "bids that each has made", made, 1, max(10, made))
    note = "Two players raise each other by $1. The opener makes the odd bids, and so pays a little less."
    return Formula("What a bidding war costs both sides", opener + rival, (bids,), "dollars", note)


def payout(view: Retail) -> Formula:
    """R54, G3: what so many units of one kind pay, if each pays a step more than the last."""
    quantities = (
        Quantity("u", "units of one kind", max(view.shares()), 0, 14),
        Quantity("p", "payout for the first unit", prices.payout(view, 1), 5, 14),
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
    for formula in (payout, building_cost, guaranteed_saving, bidding_war, specialising)
}
