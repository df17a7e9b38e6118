"""Lowball Battle's sympy formulas: what to bid, what failing pays, and who turns up for coffee."""

import sympy

from ...analysis import Formula, Quantity, auctions
from ...engine import HomegamesError
from ...engine.errors import unknown
from .. import seat_option
from .components import STEP, TABLES, TRADES
from .graphs import contract_at, table_number
from .pay import pay_for, pay_for_failing
from .state import Battle, Contract, respect_lost, respect_won, table_size

K, L, N, R, b, c, f, h, n, s = sympy.symbols("K L N R b c f h n s")


def _contract(view: Battle, lot: str | None) -> Contract:
    """The one asked for: by default the one that is tied, or the viewer's first to settle, or else the first."""
    if lot is not None:
        return contract_at(view, lot)
    office = list(view.office.values())
    tied = [contract for contract in office if contract.bids and contract.builder is None]
    return (tied or view.unsettled(seat_option(view, None, "builder", view.starter)) or office)[0]


def auction_rule(view: Battle, lot: str | None = None) -> str:
    """Of the textbook's two tenders, the one that is nearer to how the client pays."""
    pay = pay_for(view, seat_option(view, None, "builder", view.starter), _contract(view, lot).lot)
    return "lowest_bid" if pay.sway >= 0.5 else "second_lowest"


def _bid(contract: Contract) -> Quantity:
    lowest = min(contract.last_bids.values(), default=contract.base_cost)
    bid = lowest if contract.builder is None else contract.earnings
    return Quantity("b", "winning bid", bid, 0, max(contract.budget, 3 * contract.base_cost, STEP), STEP)


def _cost(contract: Contract) -> Quantity:
    return Quantity("c", "cost of finishing", contract.base_cost, 0, max(contract.budget, STEP), STEP)


def _tender(view: Battle, contract: Contract) -> tuple[Quantity, Quantity]:
    budget = contract.budget
    return (
        Quantity("n", "bidders", len(view.seats), 1, 4),
        Quantity("h", "client's budget, the highest cost", budget, budget, 2 * budget + STEP, STEP),
    )


def equilibrium_bid(view: Battle, lot: str | None = None) -> Formula:
    """R15, G2: what the textbook says to bid, when the lowest bid wins."""
    contract = _contract(view, lot)
    bid = auctions.equilibrium_bid(auction_rule(view, lot), c, n, high=h)
    note = "Bidders want only profit, always finish, and have private costs spread evenly up to the budget."
    return Formula(
        f"Equilibrium bid on {contract.card.name}",
        bid,
        (_cost(contract), *_tender(view, contract)),
        "dollars",
        note,
    )


def respect_price(view: Battle, lot: str | None = None) -> Formula:
    """The worth of a point that would make a bid the equilibrium one, by taking R of them off the cost."""
    contract, point = _contract(view, lot), sympy.Symbol("point")
    bid = equilibrium_bid(view, lot).expression.subs(c, c - R * point)
    (price,) = sympy.solve(bid - b, point)
    rivalry, budget = _tender(view, contract)
    quantities = (
        _bid(contract),
        _cost(contract),
        Quantity("R", "Respect for finishing", respect_won(view, contract), 1, 10),
        Quantity("n", rivalry.meaning, rivalry.value, 2, 4),
        budget,
    )
    note = "As for the equilibrium bid, with each bidder's cost counted net of what the Respect is worth to them."
    title = f"What a bid on {contract.card.name} pays for Respect"
    return Formula(title, sympy.together(price), quantities, "dollars a point", note)


def _share(view: Battle) -> Quantity:
    return Quantity("f", "share paid for a failure", pay_for_failing(view).percent / 100, 0, 1, 0.05)


def failure_gain(view: Battle, lot: str | None = None) -> Formula:
    """R22, R25: failing pays f*b, and finishing b - c."""
    contract = _contract(view, lot)
    quantities = (_bid(contract), _cost(contract), _share(view))
    note = "Basic materials, and no rounding."
    title = f"Cash gained by failing {contract.card.name} instead of finishing it"
    return Formula(title, f * b - (b - c), quantities, "dollars", note)


def disgrace_price(view: Battle, lot: str | None = None) -> Formula:
    """R24, R25: a builder who bids in order to fail is selling Respect."""
    contract = _contract(view, lot)
    bid = Quantity("b", "winning bid", contract.budget, 0, 2 * contract.budget + STEP, STEP)
    quantities = (bid, Quantity("L", "Respect lost", respect_lost(view, contract), 1, 5), _share(view))
    note = "No rounding. The bid starts at the budget, as a lone bidder's would."
    title = f"What failing {contract.card.name} earns for each point lost"
    return Formula(title, f * b / L, quantities, "dollars a point", note)


def table_chance(view: Battle, trade: str = "plumber", table: int = TABLES[-1]) -> Formula:
    """R3, R12: the chance that a freshly filled table has someone of a trade."""
    if not isinstance(trade, str) or trade not in TRADES:
        raise HomegamesError(unknown("trade", trade, [str(one) for one in TRADES]))
    everyone = view.tables.subcontractors
    size = len(everyone)
    quantities = (
        Quantity(
            "s",
            "seats at the table",
            min(size, max(0, table_size(view, table_number(table)))),
            1,
            min(size, 10),
        ),
        Quantity("K", f"{trade}s in the bag", sum(one == trade for one in everyone), 0, size),
        Quantity("N", "subcontractors in the bag", size, size, 2 * size),
    )
    chance = 1 - sympy.binomial(N - K, s) / sympy.binomial(N, s)
    note = "The table is filled afresh from a full bag."
    return Formula(f"Chance that a table seats any {trade}", chance, quantities, "chance", note)


FORMULAS = {
    formula.__name__: formula
    for formula in (equilibrium_bid, respect_price, failure_gain, disgrace_price, table_chance)
}
