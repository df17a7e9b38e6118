"""What the rules in force say of made-up cases. Bots, prompts and the board learn their numbers so."""

from typing import NamedTuple

from ...engine.copying import copy_state
from ...engine.rules import steady
from .scoring import awards, categories
from .state import THOUSAND, Homewood, bank_price, loan_limit, rent


def unrenovated(view: Homewood) -> Homewood:
    """A copy of the city in which no home has been renovated."""
    city = copy_state(view)
    city.works = [()] * len(city.works)
    return city


def in_work(view: Homewood, seat: int, *, manager: bool) -> Homewood:
    """A copy of the city in which the seat is a manager, or else an employee who is missing no salary."""
    city = copy_state(view)
    city.managers[seat], city.salaries_lost[seat] = manager, 0
    return city


@steady
def usual_salary(view: Homewood, seat: int, manager: bool) -> int:
    return in_work(view, seat, manager=manager).salary(seat)


class Prospect(NamedTuple):
    """A home as a buyer sizes it up."""

    home: int
    rent: int  # When it is fully let, and before any renovation.
    markup: float  # What the bank asks of the viewer, over its value.
    lent: float  # The share of its value that the bank will lend.


@steady
def prospects(view: Homewood, district: int, rating: int, manager: bool) -> tuple[Prospect, ...]:
    """The homes of a district that has this rating now, for the viewer."""
    city = unrenovated(in_work(view, view.seat, manager=manager))
    city.values = [max(THOUSAND, value) for value in city.values]
    return tuple(
        Prospect(
            home,
            rent(city, home, city.tables.units[home]),
            round(bank_price(city, view.seat, home) / city.values[home], 3),
            round(loan_limit(city, home) / city.values[home], 3),
        )
        for home in city.tables.lots[district]
    )


@steady
def points_a_round(city: Homewood) -> int:
    """What leaves the pool in a round in which no category is tied."""
    return len(categories(city)) * sum(awards(city, list(city.seats)).values())
