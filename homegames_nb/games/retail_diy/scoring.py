"""How Retail: DIY ends, who wins, and what is plotted on the way."""

from collections import Counter
from collections.abc import Callable

from ...engine import Ending, Measure, replaceable
from .components import DEPARTMENTS, Event, Year
from .state import Retail, Shop

LAST_YEAR = Ending("last year", "G1", "The last year is over, so the player with the most cash wins.")


@replaceable
def scores(retail: Retail) -> list[int]:
    """G1: a player's score is their cash, and a store has no resale value."""
    return [retail.cash[seat] for seat in retail.seats]


def total_reputation(shop: Shop) -> int:
    return sum(square.score for square in shop.reputation)


@replaceable
def ranks(retail: Retail) -> list[tuple[int, int]]:
    """G1: the highest score wins, and total reputation breaks a tie."""
    points = scores(retail)
    return [(points[seat], total_reputation(shop)) for seat, shop in enumerate(retail.shops)]


def score_parts(retail: Retail) -> list[dict[str, int]]:
    points, cash = scores(retail), retail.cash
    extras = [points[seat] - cash[seat] for seat in retail.seats]
    return [
        {"Cash": cash[seat]} | ({"House rules": extras[seat]} if any(extras) else {}) for seat in retail.seats
    ]


def components(retail: Retail) -> Counter[Year | Event]:
    """Every market card. Tiles, cubes and customers never run out."""
    shown = (*retail.past, *retail.market[retail.over :])
    cards = Counter(retail.deck)
    for year in shown:
        cards.update([year.card, *year.events])
    return cards


def _each(read: Callable[[Shop], int]) -> Callable[[Retail], list[int]]:
    return lambda retail: [read(shop) for shop in retail.shops]


def _reputation_in(kind: int) -> Measure:
    name = DEPARTMENTS[kind]
    return Measure(
        f"{name} reputation", _each(lambda shop: shop.reputation[kind].score), f"Reputation in {name}"
    )


SERIES = (
    Measure("cash", lambda retail: retail.cash, "Cash"),
    Measure("revenue", _each(lambda shop: shop.trading.revenue), "The year's sales"),
    Measure("capacity", lambda retail: [retail.room(seat) for seat in retail.seats], "Room for cubes"),
    Measure("bids", lambda retail: list(retail.bids), "Paid in the year's auction"),
    Measure("marker", lambda retail: retail.marker, "Pieces bought in the year"),
    Measure("served", _each(lambda shop: sum(shop.trading.sold)), "Customers served"),
    Measure("refused", _each(lambda shop: sum(shop.trading.refused)), "Customers turned away"),
    Measure("discarded", lambda retail: retail.discarded, "Customers whom nobody served"),
    Measure("by reputation", lambda retail: retail.by_reputation, "Customers assigned by reputation"),
    Measure("wasted", _each(lambda shop: shop.trading.wasted), "Cubes thrown away"),
    Measure("reputation", _each(total_reputation), "Total reputation"),
    *map(_reputation_in, range(len(DEPARTMENTS))),
)

FLOWS = {
    "G1": "Starting cash",
    "R3": "First store",
    "R9": "Bids",
    "R17": "Advertising",
    "R18": "Stock sold back",
    "R20": "Building",
    "R23": "Removals",
    "R24": "Desks and doors",
    "R27": "Stock",
    "R34": "Restocking fees",
    "R54": "Sales",
}
