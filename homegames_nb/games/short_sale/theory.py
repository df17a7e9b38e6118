"""What Short Sale's homes are worth for their rent, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction, notes_on
from ...engine import Game
from ...engine.walking import with_positions
from .state import Homewood

SOME_LOAN = 1_000_000


def carried_by_rent(city: Homewood, home: int) -> float:
    """R6, R18: the loan whose payments, at today's rate, the home's rent less tax would just meet."""
    return SOME_LOAN * city.net_rent(home) / city.payment_on(SOME_LOAN)


def breaking_even(game: Game) -> list[Point]:
    city = game.view("public")
    loans = [carried_by_rent(city, home) for home in range(len(city.values))]
    return [(loan, loan) for loan in (min(loans), max(loans))]


def purchase_prices(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """R23, R14, G14: each home that these seats bought, from the bank or from a rival."""
    bought = [note for note in notes_on(game, seats, since, "R23", "R14", "G14") if " buys " in note.template]
    for note, city in with_positions(game, bought, before=True):
        home = next(home for home in range(len(city.values)) if city.address(home) == note.values[1])
        yield carried_by_rent(city, home), note.values[-1]


PRICES = Prediction(
    title="Prices of homes. One below the line pays its own mortgage",
    x="The loan that its rent could carry ($)",
    y="Price ($)",
    formula=breaking_even,
    observe=purchase_prices,
    means=False,
)
THEORY = {"prices": PRICES}
