"""Sealed auctions in theory, for numbers and for sympy symbols alike.

Each bidder knows only their own value, drawn independently and uniformly from `low` to `high`, and wants
the most profit on average. In a tender the lowest bid wins and is paid, and a value is the bidder's cost.
An equilibrium is a way of bidding that nobody gains by leaving while all the others keep to it.
"""

from typing import Any

import sympy

from ..engine.errors import HomegamesError, unknown
from .given import number

SALES = ("first_price", "second_price", "all_pay")
TENDERS = ("lowest_bid", "second_lowest")
RULES = SALES + TENDERS


def equilibrium_bid(rule: str, value: Any, bidders: Any, low: Any = 0, high: Any = 1) -> Any:
    """What a bidder with this value, or cost, bids in the symmetric equilibrium."""
    bidders, low, high, value = _checked(rule, bidders, low, high, value)
    if rule == "first_price":
        return value - (value - low) / bidders
    if rule == "lowest_bid":
        return value + (high - value) / bidders
    if rule == "all_pay":
        return expected_payment(rule, value, bidders, low, high)
    return value


def win_chance(rule: str, value: Any, bidders: Any, low: Any = 0, high: Any = 1) -> Any:
    """The chance that no rival has a higher value or, in a tender, a lower cost."""
    bidders, low, high, value = _checked(rule, bidders, low, high, value)
    beaten = high - value if rule in TENDERS else value - low
    return (beaten / (high - low)) ** (bidders - 1)


def expected_payment(rule: str, value: Any, bidders: Any, low: Any = 0, high: Any = 1) -> Any:
    """What that bidder pays on average, wins and losses together, or in a tender is paid.

    It is the same under every rule of a sale, and of a tender: the revenue equivalence theorem.
    """
    chance = win_chance(rule, value, bidders, low, high)
    return chance * equilibrium_bid(
        "lowest_bid" if rule in TENDERS else "first_price", value, bidders, low, high
    )


def expected_profit(
    rule: str, value: Any, bidders: Any, low: Any = 0, high: Any = 1, *, posing_as: Any = None
) -> Any:
    """That bidder's mean profit. With `posing_as`, they alone make the bid that suits this other value."""
    bidders, low, high, value = _checked(rule, bidders, low, high, value)
    pose = value if posing_as is None else posing_as
    worth = value * win_chance(rule, pose, bidders, low, high)
    payment = expected_payment(rule, pose, bidders, low, high)
    return payment - worth if rule in TENDERS else worth - payment


def expected_price(rule: str, bidders: Any, low: Any = 0, high: Any = 1) -> Any:
    """What the seller takes in all, or the buyer pays: on average, the runner-up's value or cost."""
    bidders, low, high = _checked(rule, bidders, low, high)
    gap = 2 * (high - low) / (bidders + 1)
    return low + gap if rule in TENDERS else high - gap


def _checked(rule: str, bidders: Any, low: Any, high: Any, *values: Any) -> tuple[Any, ...]:
    """The numbers in that order. If any is sympy's then all are, so that fractions stay exact."""
    if not isinstance(rule, str) or rule not in RULES:
        raise HomegamesError(unknown("auction rule", rule, RULES))
    names = ("number of bidders", "low end", "high end", "value")
    numbers = bidders, low, high, *_ = tuple(map(number, (bidders, low, high, *values), names))
    if _is_negative(bidders - 1) or (sympy.S(bidders).is_number and bidders % 1):
        raise HomegamesError(f"An auction needs a whole number of bidders, 1 or more, not {bidders}.")
    if sympy.S(high - low).is_positive is False:
        raise HomegamesError(f"The high end, {high}, must be above the low end, {low}.")
    for value in numbers[3:]:
        if _is_negative(value - low) or _is_negative(high - value):
            raise HomegamesError(
                f"The value {value} is not between the low end, {low}, and the high end, {high}."
            )
    symbolic = any(isinstance(one, sympy.Expr) for one in numbers)
    return tuple(map(sympy.S, numbers)) if symbolic else numbers


def _is_negative(value: Any) -> bool:
    return bool(value.is_negative if isinstance(value, sympy.Expr) else value < 0)
