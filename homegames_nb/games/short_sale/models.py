"""Short Sale's formulas, each a function of a view."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import sympy

from ...analysis import (
    Formula,
    Quantity,
    as_formula,
    break_even_rate,
    loan_balance,
    loan_payment,
    rate_sensitivity,
)
from ...engine.errors import HomegamesError, unknown
from .. import seat_option
from .dealings import purchase_step
from .estimates import rounds_left
from .loans import WHOLE, Loan, new_loan
from .market import loan_step, payoff_step, rate_for, slow_step
from .state import Homewood, loan_limit, renovation, tax, term
from .supposing import usual_salary
from .topics import described

B, L, Q, V, a, b, c, d, k, m, n, r, s, t, u, w = sympy.symbols("B L Q V a b c d k m n r s t u w")
NET_RENT = m * u * r * (1 + w / 100) - t


def _find(view: Homewood, address: str | None) -> int:
    """A home by its address. With none, the one being dealt in, the viewer's newest, or else the first."""
    homes = {home.address.lower(): place for place, home in enumerate(view.tables.homes)}
    if address is not None and str(address).lower() not in homes:
        raise HomegamesError(unknown("home", address, homes))
    if address is not None:
        return homes[address.lower()]
    if (in_hand := view.deal.home if view.deal else view.lot) is not None:
        return in_hand
    return (0, *view.owned[view.seat])[-1] if view.seat in view.seats else 0


def _price(view: Homewood, home: int) -> int:
    """The price of the deal in hand, if that is for this home, or else the home's value."""
    return view.deal.price if view.deal and view.deal.home == home and view.deal.price else view.values[home]


def _mortgage(view: Homewood, home: int) -> Loan | None:
    """A seller's mortgage is no concern of a buyer's."""
    return None if view.deal and view.deal.home == home else view.loans.get(home)


def _loan(view: Homewood, home: int) -> Loan:
    """The home's mortgage, or else the largest that the bank would sign now."""
    largest = max(0, min(loan_limit(view, home), _price(view, home)))
    return _mortgage(view, home) or new_loan(largest, rate_for(view, home), term(view))


def _about_a_loan(
    view: Homewood, address: str | None, build: Callable[..., Formula], function: Any, unit: str
) -> Formula:
    home = _find(view, address)
    loan = _loan(view, home)
    paid = (loan.paid,) if function is loan_balance else ()
    formula = build(function, loan.principal, loan.rate / WHOLE, loan.years, *paid)
    which = "its mortgage" if _mortgage(view, home) else "the largest loan on offer now"
    note = f"This is {which}. A period is a year, and the rules round up to the dollar."
    return replace(formula, title=f"{formula.title}, {view.address(home)}", unit=unit, note=note)


def payment(view: Homewood, home: str | None = None) -> Formula:
    """G12: the level yearly payment that clears a loan."""
    return _about_a_loan(view, home, as_formula, loan_payment, "dollars a year")


def payment_sensitivity(view: Homewood, home: str | None = None) -> Formula:
    """What one more point on the rate adds to that payment."""
    return _about_a_loan(view, home, rate_sensitivity, loan_payment, "dollars a year for each point")


def balance(view: Homewood, home: str | None = None) -> Formula:
    """G12: what is still owed on a loan after some payments."""
    return _about_a_loan(view, home, as_formula, loan_balance, "dollars")


def break_even(view: Homewood, home: str | None = None) -> Formula:
    """The rate above which a let home's rent no longer covers its tax and the largest loan."""
    place = _find(view, home)
    loan, income = max(1, loan_limit(view, place)), view.net_rent(place)
    formula = as_formula(break_even_rate, loan, max(1, income), term(view))
    meanings = {"P": ("the loan", loan), "y": ("a year's rent less tax", income)}
    quantities = tuple(
        replace(one, meaning=meanings[one.name][0], value=meanings[one.name][1])
        if one.name in meanings
        else one
        for one in formula.quantities
        if one.name != "S"
    )
    title = f"Rate at which {described(view, place)} pays its own mortgage"
    note = "Below 0, not even a free loan is covered. The home's resale value is left out."
    return Formula(
        title, formula.expression.subs(sympy.Symbol("S"), 0), quantities, "a year (0.01 is 1%)", note
    )


def _about_a_home(
    view: Homewood, address: str | None, title: str, expression: Any, along: str, unit: str
) -> Formula:
    home, settings, tables = _find(view, address), view.settings, view.tables
    chart = tables.rents[view.column(tables.district_of[home])][tables.units[home]]
    quantities = [
        Quantity("m", "chart rents in a year", settings.rent_multiplier, 1, 24),
        Quantity("u", "units", tables.units[home], 1, 4),
        Quantity("r", "chart rent for a unit", chart, 400, 2000, 25),
        Quantity(
            "w",
            "percent added by renovations",
            sum(renovation(view, work).rent for work in view.works[home]),
            0,
            60,
        ),
        Quantity("t", "tax", tax(view, home), 0, 5000, 100),
        Quantity("V", "the home's price", _price(view, home), 100_000, 800_000, 5000),
        Quantity(
            "s", "salary", usual_salary(view, seat_option(view, None, "player"), False), 0, 500_000, 10_000
        ),
        Quantity("B", "base price", view.bases[home], 100_000, 600_000, 10_000),
        Quantity("d", "percent of base that a purchase adds", purchase_step(view, home), 0, 15),
        Quantity("k", "like homes bought in one district", 4, 1, 8),
        Quantity("n", "years for which a home is held", max(1, (rounds_left(view) - 1) / 2), 1, 10, 0.5),
    ]
    used = [one for one in quantities if one.symbol in expression.free_symbols]
    used.sort(key=lambda one: one.name != along)
    return Formula(f"{title}: {described(view, home)}", expression, tuple(used), unit)


def net_yield(view: Homewood, home: str | None = None) -> Formula:
    """G1, G3: a fully let home's rent less tax, as a share of its price."""
    return _about_a_home(view, home, "Net yield", 100 * (NET_RENT / V), "m", "percent a year")


def homes_for_salary(view: Homewood, home: str | None = None) -> Formula:
    """No number will do if tax takes all the rent."""
    needed = sympy.Piecewise((sympy.ceiling(s / NET_RENT), NET_RENT > 0), (sympy.oo, True))
    return _about_a_home(view, home, "Homes to match the salary", needed, "r", "homes")


def paper_gain(view: Homewood, home: str | None = None) -> Formula:
    """G7: each purchase lifts all the earlier ones."""
    return _about_a_home(view, home, "Paper gain", B * d * k * (k - 1) / 200, "k", "dollars")


def borrowing_limit(view: Homewood, home: str | None = None) -> Formula:
    """R6, R11: the rate above which a borrowed dollar costs more than it earns in a home, in rent and paper gain."""
    lift = (
        B * d * (k - 1) / 200
    )  # What the earlier purchases add to the mean price, and the later to the value.
    limit = 100 * (NET_RENT + lift / n) / (V + lift)
    formula = _about_a_home(view, home, "Rate at which borrowing stops paying", limit, "k", "percent a year")
    note = (
        "It is for the average of k like homes, each let at once and held for n years, by default half of "
        "those left. Events, changes of rating and interest on interest are left out."
    )
    return replace(formula, note=note)


def rate_drift(view: Homewood) -> Formula:
    """G11: the rate's mean change in a year, if loans come at random and so none with the chance exp(-L)."""
    quantities = (
        Quantity("L", "new loans in a year, on average", len(view.seats), 0, 10, 0.1),
        Quantity("Q", "payoffs in a year, on average", 0, 0, 10, 0.1),
        Quantity("a", "points for a new loan", loan_step(view), 0, 2, 0.05),
        Quantity("b", "points for a payoff", payoff_step(view), 0, 2, 0.05),
        Quantity("c", "points for a year with no loan", slow_step(view), 0, 3, 0.25),
    )
    note = (
        "Loans are taken to come at random (Poisson). Events, and the rate's floor and ceiling, are left out."
    )
    return Formula(
        "Drift of the market rate", a * L - b * Q - c * sympy.exp(-L), quantities, "points a year", note
    )


FORMULAS = {
    formula.__name__: formula
    for formula in (
        payment,
        payment_sensitivity,
        balance,
        break_even,
        net_yield,
        homes_for_salary,
        paper_gain,
        borrowing_limit,
        rate_drift,
    )
}
