"""What Europoly's shares should fetch at auction, to chart beside play."""

from collections.abc import Iterator, Sequence
from copy import copy

from ...analysis.predictions import Point, Prediction
from ...engine import Game
from ...engine.walking import happenings, with_positions
from .events import ShareBought
from .prices import market_price


def at_the_market_price(game: Game) -> list[Point]:
    """R21: what the broker would charge for the same share."""
    nearly_sold_out = copy(game.view("public"))
    nearly_sold_out.sold = [site.shares - 1 for site in nearly_sold_out.tables.properties]
    dearest = max(market_price(nearly_sold_out, property) for property in range(len(nearly_sold_out.sold)))
    return [(price, price) for price in (0, dearest)]


def auction_prices(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """R30: for each share that these seats won, its market price and what they paid."""
    bought = happenings(game, ShareBought, since)
    sales = [sale for sale in bought if sale.rule == "R30" and sale.event.seat in seats]
    for sale, euro in with_positions(game, sales, before=True):
        yield market_price(euro, euro.lot), sale.event.price


AUCTIONS = Prediction(
    title="Shares at auction, against their market price",
    x="Market price (€)",
    y="Winning bid (€)",
    formula=at_the_market_price,
    observe=auction_prices,
    means=False,
)
THEORY = {"auctions": AUCTIONS}
