"""What Short Sale's homes are worth for their rent, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction
from ...engine import Game
from ...engine.walking import happenings, with_positions
from .events import Bought
from .state import Homewood

SOME_LOAN = 1_000_000


def carried_by_rent(city: Homewood, home: int) -> float:
    """R6, R18: the loan whose payments, at today's rate, the home's rent less tax would just meet."""
    return SOME_LOAN * city.net_rent(home) / max(1, city.payment_on(SOME_LOAN))


def breaking_even(game: Game) -> list[Point]:
    city = game.view("public")
    loans = [carried_by_rent(city, home) for home in range(len(city.values))]
    return [(loan, loan) for loan in (min(loans), max(loans))]


def purchase_prices(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """R23, R14, G14: each home that these seats bought, from the bank or from a rival."""
    purchases = [each for each in happenings(game, Bought, since) if each.event.seat in seats]
    for purchase, city in with_positions(game, purchases, before=True):
        yield carried_by_rent(city, city.tables.homes.index(purchase.event.home)), purchase.event.price


PRICES = Prediction(
    title="Prices of homes. One below the line pays its own mortgage",
    x="The loan that its rent could carry ($)",
    y="Price ($)",
    formula=breaking_even,
    observe=purchase_prices,
    means=False,
)
THEORY = {"prices": PRICES}
