"""How long the game has left, what a seat will have to spend, and who is ahead. The bots go by these."""

from collections.abc import Iterable

from ...engine import add_up
from .scoring import awards, categories, scores
from .state import Homewood, bank_price
from .supposing import points_a_round, usual_salary

SHARPNESS = 14  # How strongly a lead in a category foretells its points.


def rounds_left(city: Homewood) -> int:
    """How many more times points will be paid, if no category is tied. Near the end, today's ties are allowed for."""
    pool, usual = city.points["pool"], max(1, points_a_round(city))
    if pool > usual:
        return -(-pool // usual)
    paid = sum([sum(awards(city, amounts).values()) for amounts in categories(city).values()])
    return 1 if paid >= pool else 2


def cash_next_year(city: Homewood, seat: int) -> int:
    """What the seat can expect to hold after the next upkeep. Homes in escrow are counted as bills."""
    cash = city.cash[seat] + city.salary(seat) + city.cash_flow(seat)
    for home, buyer in city.escrow.items():
        if buyer == seat and home in city.loans:
            cash -= city.loans[home].payment
    return cash


def best_yield(city: Homewood, seat: int, homes: Iterable[int]) -> int:
    """Of these bank homes, the one that would earn the seat most for its price."""
    return max(homes, key=lambda home: city.net_rent(home) / max(1, bank_price(city, seat, home)))


def standings(city: Homewood) -> list[float]:
    """Points won, plus a share of the pool that grows with the seat's strength in each category."""
    expected = [float(points) for points in scores(city)]
    for strengths in zip(*(_strengths(city, seat) for seat in city.seats), strict=True):
        weights = [max(strength, 1.0) ** SHARPNESS for strength in strengths]
        for seat, weight in enumerate(weights):
            expected[seat] += city.points["pool"] / 3 * weight / add_up(weights)
    return expected


def _strengths(city: Homewood, seat: int) -> tuple[float, float, float]:
    """Homes, rent and assets, with what spare cash could soon add to each. An empty home counts in part."""
    homes = [*city.owned[seat], *(home for home, buyer in city.escrow.items() if buyer == seat)]
    rents = (city.rents(seat) + sum([city.net_rent(home) for home in homes])) / 2
    spare = city.cash[seat] + city.salary(seat) + rents - city.payments(seat) - city.arrears[seat]
    reach = spare * min(2, (rounds_left(city) - 1) / 2)
    wage = usual_salary(city, seat, city.managers[seat])
    return (
        len(homes) + reach * len(city.values) / max(1, sum(city.values)) + 1,
        wage - usual_salary(city, seat, False) / 2 + rents + reach / 20,
        sum([city.values[home] for home in homes]) + reach,
    )
