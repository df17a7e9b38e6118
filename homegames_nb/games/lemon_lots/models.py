"""Lemon Lots' sympy formulas: when a stamp pays for itself, what a tool kit covers, and when the game ends."""

import sympy

from ...analysis import Formula, Quantity
from ...engine import HomegamesError
from ...engine.errors import unknown
from .components import TOOLS_ON_A_CAR
from .estimates import usual_floor
from .graphs import mechanic_of
from .state import WALLET, Lots, bid_limits, rent_cap, stamp_price

D, T, V, W, b, k, m, r, s = sympy.symbols("D T V W b k m r s")


def payback(view: Lots, tool: str | None = None) -> Formula:
    """R12, R22: the uses that repay a stamp, at the share of full rent paid so far.

    By default it is the tool being haggled over, or else the most needed, of the bill in hand if there is one.
    """
    tools, totals, step = view.tables.tools, view.totals, view.increment
    if tool is None:
        bill = view.bill_for(view.active, view.car.name) if view.car else None
        tool = view.wanted or max(
            bill.missing if bill and bill.missing else tools, key=lambda name: len(view.tables.partners[name])
        )
    if not isinstance(tool, str) or tool not in tools:
        raise HomegamesError(unknown("tool", tool, tools))
    rent = rent_cap(view, tool)
    if totals.rented_value:
        rent = step * round(tools[tool].value * totals.rent / totals.rented_value / step)
    letting = tool == view.wanted and view.seat in view.owners(tool, view.active)
    quantities = (
        Quantity("r", "rent that you avoid at each use", rent, 2 * step, 200, step),
        Quantity("V", "price of the stamp", stamp_price(view, mechanic_of(view, None), tool), 50, 200, step),
        Quantity("m", "times that you rent it out", int(letting), 0, 5),
        Quantity("s", "rent that you charge", rent_cap(view, tool) if letting else rent, 0, 200, step),
    )
    note = "It counts cash alone, and not turns. Below 0, rentals alone have paid for the stamp."
    return Formula(f"Uses before the {tool} pays for itself", (V - m * s) / r, quantities, "uses", note)


def coverage(view: Lots, mechanic: int | None = None) -> Formula:
    """R20, G13: the chance of repairing a car the moment that it is won."""
    types, owned = len(view.tables.tools), len(set(view.stamps[mechanic_of(view, mechanic)]))
    quantities = (
        Quantity("m", "different tools that you own", owned, 0, types),
        Quantity("k", "tools that the car needs", 2, TOOLS_ON_A_CAR[0], min(types, TOOLS_ON_A_CAR[-1])),
        Quantity("T", "types of tool", types, types, 2 * types),
    )
    chance = sympy.binomial(m, k) / sympy.binomial(T, k)
    note = "Your tools, or the car's, are picked at random."
    return Formula("Chance of owning every tool that a car needs", chance, quantities, "chance", note)


def last_auction(view: Lots) -> Formula:
    """R28, G15: paying a bill takes as much from the debt as from the wallet, so only auctions count."""
    totals, step = view.totals, view.increment
    bid = step * round(totals.bids / totals.auctions / step) if totals.auctions else round(usual_floor(view))
    if view.car and view.car in view.lot:  # It is being bid on.
        bid = max(step, view.auction.price - step if view.auction else 0, bid_limits(view, view.car)[0])
    quantities = (
        Quantity("b", "every winning bid from now on", bid, 25, 800, step),
        Quantity("W", "cash in the wallet", view.cash[WALLET], 0, 8000, step),
        Quantity("D", "unpaid bills", view.promised, 0, 2000, step),
    )
    note = "The deck lasts, the wallet must cover all bills together, and nothing refills it."
    return Formula(
        "The auction that ends the game", sympy.floor((W - D) / b) + 1, quantities, "auctions from now", note
    )


FORMULAS = {formula.__name__: formula for formula in (payback, coverage, last_auction)}
