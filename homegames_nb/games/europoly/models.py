"""Europoly's formulas, each a function of a view."""

from __future__ import annotations

import sympy

from ...analysis import Formula, Quantity
from ...engine.errors import HomegamesError, unknown
from .. import seat_option
from .chain import property_share
from .limits import dice_of, has_room, hotel_shares
from .prices import hotel_value
from .state import Europoly

b, d, h, k, m, n, p, s, v, x = sympy.symbols("b d h k m n p s v x")


def _find(view: Europoly, name: str | None) -> int:
    """A property by its city, or as "red 2". With no name, the one under the hammer or the player's pawn."""
    names: dict[str, int] = {}
    for place, listed in enumerate(view.tables.properties):
        names[listed.city.lower()] = names[f"{listed.colour} {listed.number}"] = place
    if name is not None and str(name).lower() not in names:
        raise HomegamesError(unknown("property", name, names))
    if name is not None:
        return names[name.lower()]
    return view.tables.sold_on.get(view.pawns[_player(view)], 0) if view.lot is None else view.lot


def _player(view: Europoly) -> int:
    return seat_option(view, None, "player", view.active)


def _building_site(view: Europoly) -> str | None:
    """Where the player can build: under the pawn, or else where they have got furthest."""
    seat = _player(view)
    here, held = view.tables.sold_on.get(view.pawns[seat]), view.holdings[seat]
    sites = [place for place in held if has_room(view, held[place])]
    best = max(sites, key=lambda place: (place == here, held[place]), default=None)
    return None if best is None else view.tables.properties[best].city


def _formula(
    view: Europoly,
    title: str,
    expression: sympy.Expr,
    along: str,
    unit: str,
    property: str | None,
    policy: str = "random",
) -> Formula:
    """Give an expression about a property the position's values. `along` is the symbol to plot it over."""
    place, settings = _find(view, property), view.settings
    listed, used = view.tables.properties[place], {str(symbol) for symbol in expression.free_symbols}
    visitors = sum(place not in view.holdings[seat] for seat in view.seats if seat != _player(view))
    share = property_share(view, place, policy) if "p" in used else 0
    quantities = [
        Quantity("b", "base price", listed.price, 5000, 50_000, 1000),
        Quantity("d", "price rise per share sold", settings.price_step, 0, 10_000, 500),
        Quantity("s", "shares already sold", view.sold[place], 0, listed.shares),
        Quantity("k", "shares to buy", min(hotel_shares(view), view.unsold(place)), 0, listed.shares),
        Quantity("h", "price of a building", settings.house_price, 0, 50_000, 1000),
        Quantity("m", "base prices earned by a share under a hotel", hotel_value(view).rent, 1, 2),
        Quantity("p", "the property's share of all landings", share, 0.005, 0.12, 0.001),
        Quantity("v", "rivals who hold no share, and so pay", visitors, 1, 4),
        Quantity("x", "your bid", (view.auction and view.auction.price) or listed.price, 1000, 80_000, 1000),
    ]
    needed = sorted((one for one in quantities if one.name in used), key=lambda one: one.name != along)
    note = f"Landing shares come from the chain with the policy {policy!r}." if "p" in used else ""
    return Formula(f"{title}: {listed}", expression, tuple(needed), unit, note)


PRICE = b + d * s
COST = k * b + d * k * (2 * s + k - 1) / 2
LANDINGS = "landings by each rival"


def market_price(view: Europoly, property: str | None = None) -> Formula:
    """R21: each share sold adds a step to the base price."""
    return _formula(view, "Market price", PRICE, "s", "euros", property)


def shares_cost(view: Europoly, property: str | None = None) -> Formula:
    """The sum of k market prices, each a step above the last."""
    return _formula(view, "Cost of k shares", COST, "k", "euros", property)


def share_visits(view: Europoly, property: str | None = None) -> Formula:
    return _formula(view, "Paying visits to recoup a share", 2 + 2 * d * s / b, "s", "visits", property)


def house_visits(view: Europoly, property: str | None = None) -> Formula:
    return _formula(view, "Paying visits to recoup a house", 2 * h / b, "b", "visits", property)


def payback(view: Europoly, property: str | None = None, policy: str = "random") -> Formula:
    """A share earns b/2 a visit."""
    return _formula(view, "Payback of a share", 2 * PRICE / (b * p * v), "p", LANDINGS, property, policy)


def bid_payback(view: Europoly, property: str | None = None, policy: str = "random") -> Formula:
    """R30: the same, for a share won at auction."""
    return _formula(view, "Payback of a bid", 2 * x / (b * p * v), "x", LANDINGS, property, policy)


def house_payback(view: Europoly, property: str | None = None, policy: str = "random") -> Formula:
    """A house adds b/2 a visit."""
    site = property or _building_site(view)
    return _formula(view, "Payback of a house", 2 * h / (b * p * v), "p", LANDINGS, site, policy)


def hotel_payback(view: Europoly, property: str | None = None, policy: str = "random") -> Formula:
    """The whole outlay, three shares and three buildings, against the rent of all three."""
    shares = max(1, hotel_shares(view))
    outlay = sympy.expand(COST.subs(k, shares) / shares) + h
    return _formula(
        view, "Payback of a whole hotel", outlay / (m * b * p * v), "p", LANDINGS, property, policy
    )


def risk(view: Europoly) -> Formula:
    """R32. A roll is safe if no die is over 4, or one 5 stands among 1-4, or one 6 among 1-3."""
    two_thirds, half = sympy.Rational(2, 3), sympy.Rational(1, 2)
    chance = 1 - two_thirds**n - n / 6 * (two_thirds ** (n - 1) + half ** (n - 1))
    dice = dice_of(view, _player(view))
    return Formula("Chance of a risk point", chance, (Quantity("n", "dice rolled", dice, 2, 7),), "per roll")


FORMULAS = {
    formula.__name__: formula
    for formula in (
        payback,
        house_payback,
        hotel_payback,
        bid_payback,
        market_price,
        shares_cost,
        share_visits,
        house_visits,
        risk,
    )
}
