"""What Europoly's shares should fetch at auction, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction, notes_on
from ...engine import Game
from ...engine.walking import with_positions
from .state import market_price


def at_the_market_price(game: Game) -> list[Point]:
    """R21: what the broker would charge for the same share."""
    euro = game.view("public")
    dearest = max(one.price + euro.settings.price_step * (one.shares - 1) for one in euro.tables.properties)
    return [(price, price) for price in (0, dearest)]


def auction_prices(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """R30: for each share that these seats won, its market price and what they paid."""
    sales = [note for note in notes_on(game, seats, since, "R30") if type(note.values[-1]) is int]
    for sale, euro in with_positions(game, sales, before=True):
        yield market_price(euro, euro.lot), sale.values[-1]


AUCTIONS = Prediction(
    title="Shares at auction, against their market price",
    x="Market price (€)",
    y="Winning bid (€)",
    formula=at_the_market_price,
    observe=auction_prices,
    means=False,
)
THEORY = {"auctions": AUCTIONS}
