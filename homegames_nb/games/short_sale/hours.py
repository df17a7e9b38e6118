"""How long things take in phase 4."""

from ...engine import replaceable
from ...engine.rules import steady
from .components import BORROW, BUY, GO, LET, LIST, OFFER, PLACES, REGISTER, REPAY, SHOP, Act, Verb, act
from .state import Homewood

HOURS = {LET: 1, BORROW: 1, REPAY: 1, SHOP: 1, REGISTER: 2, LIST: 0}


@replaceable
def action_hours(city: Homewood, seat: int, verb: Verb) -> int:
    """R27, G9: besides travel and renovation, buying takes 3 hours, registering 2, listing none, and the rest 1."""
    return city.settings.buying_hours if verb is BUY or verb is OFFER else HOURS[verb]


@replaceable
def travel_hours(city: Homewood, start: int) -> tuple[int, ...]:
    """R27, G8: the journey from here to each place takes the hours of the quickest roads."""
    return city.tables.travel[start]


def has_hours(city: Homewood, seat: int, verb: Verb) -> bool:
    return action_hours(city, seat, verb) <= city.hours[seat]


@steady
def journeys(city: Homewood, start: int, hours: int) -> tuple[Act, ...]:
    """Those that fit in the hours."""
    lengths = travel_hours(city, start)
    return tuple(act(GO, place) for place in range(len(PLACES)) if place != start and lengths[place] <= hours)


def roads(city: Homewood) -> list[tuple[int, int, int]]:
    """The table's roads, each longer or shorter by what `travel_hours` adds to the way between its ends."""
    return [
        (start, end, max(0, length + travel_hours(city, start)[end] - city.tables.travel[start][end]))
        for start, end, length in city.tables.roads
    ]
