"""Rattlesnake Rally's sympy formulas: crowded routes, the two-player game, and what a part is worth."""

from collections.abc import Iterable

import sympy

from ...analysis import Formula, Quantity
from ...engine import HomegamesError
from ...engine.answers import whole
from ...engine.wording import listed
from .components import Route, TrackCard
from .graphs import driver_of, matching, part_named
from .state import Rally, shack_price

F, F1, F2, N, c, h, m, n, p, q, s = sympy.symbols("F F1 F2 N c h m n p q s")


def _card(view: Rally, branch: int | None) -> TrackCard:
    """A branch of the leg, counting from 1; by default, the next to be raced."""
    if branch is None:
        return view.leg[min(view.branch, len(view.leg) - 1)]
    number = whole(branch)
    branches = range(1, len(view.leg) + 1)
    if number is None or number not in branches:
        raise HomegamesError(f"The branch must be {listed(branches, 'or')}, not {branch!r}.")
    return view.leg[number - 1]


def _richest_first(card: TrackCard) -> list[Route]:
    return sorted(card.routes, key=lambda route: -route.flags)


def contested_flags(view: Rally, branch: int | None = None) -> Formula:
    """R16, R18. The route is empty with chance (1-p)**n; otherwise its flags go to the n*p drivers expected."""
    card = _card(view, branch)
    quantities = (
        Quantity(
            "p", "chance that each rival takes the route", round(1 / len(card.routes), 2), 0.01, 1, 0.01
        ),
        Quantity("F", "flags on the route", _richest_first(card)[0].flags, 0, 6),
        Quantity("n", "players", len(view.seats), 2, 6),
    )
    note = "Everyone commits one card, and shares are not rounded down."
    return Formula(
        "Expected flags on a contested route", F * (1 - (1 - p) ** n) / (n * p), quantities, "flags", note
    )


def equilibrium(view: Rally, branch: int | None = None) -> Formula:
    """The mix of the card's two richest routes that leaves a rival no better route to take."""
    first, second = _richest_first(_card(view, branch))[:2]
    on_first, on_second = F1 * (1 - p / 2), F2 * (1 - (1 - p) / 2)
    (mix,) = sympy.solve(on_first - on_second, p)
    quantities = (
        Quantity("F1", "flags on the first route", first.flags, 0.25, 6, 0.25),
        Quantity("F2", "flags on the second route", second.flags, 0.25, 6, 0.25),
    )
    return Formula(
        "Equilibrium chance of taking the first route",
        sympy.Piecewise((1, F1 >= 2 * F2), (0, F2 >= 2 * F1), (mix, True)),
        quantities,
        "chance",
        "Two players, two routes, one card each, and no rounding.",
    )


def part_worth(
    view: Rally, part: str | None = None, driver: int | None = None, parts: Iterable[str] | None = None
) -> Formula:
    """R28. For c, the shack gives a needed part with chance q, and otherwise a spare.

    The needed parts are `part`, or those that the matching finds missing, or else that of the richest route.
    """
    if part is not None:
        needed = (part_named(part),)
    else:
        richest = max(
            (route for card in view.ahead or view.leg for route in card.routes), key=lambda one: one.flags
        )
        needed = matching(view, driver, parts).graph["missing"] or (richest.part,)
    deck = view.tables.parts
    share = sum(card in needed for card in deck) / len(deck)
    quantities = (
        Quantity("q", "chance that a shack card is a part you need", share, 0.05, 1, 0.05),
        Quantity("s", "relative worth of any other part", 0.5, 0, 1, 0.05),
        Quantity("c", "price of a shack card", shack_price(view, view.customer or 0), 0, 8),
    )
    note = "The price at which a shown part that you need is as good a buy as the shack, with a full deck."
    return Formula("What a needed part is worth", c / (q + (1 - q) * s), quantities, "dollars", note)


def push_chance(view: Rally, branch: int | None = None, driver: int | None = None) -> Formula:
    """G3, G6: a driver must push if every card in the Buggy fits no route."""
    deck, usable = view.tables.parts, {route.part for route in _card(view, branch).routes}
    held = len(view.buggies[driver_of(view, driver)])
    quantities = (
        Quantity("h", "cards in the Buggy", held, 0, 10),
        Quantity("m", "cards that fit no route", sum(card not in usable for card in deck), 0, len(deck)),
        Quantity("N", "Parts cards in all", len(deck), len(deck), 2 * len(deck)),
    )
    chance = sympy.binomial(m, h) / sympy.binomial(N, h)
    return Formula("Chance of having to push", chance, quantities, "chance", "The Buggy is dealt at random.")


FORMULAS = {formula.__name__: formula for formula in (contested_flags, equilibrium, part_worth, push_chance)}
