"""What a part should fetch in Rattlesnake Rally's deals, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction
from ...engine import Game
from ...engine.walking import happenings
from .events import DealClosed

CHARTED_LEGS = 6


def worth_of_a_part(game: Game) -> list[Point]:
    """R28: above this price, the shack is the better way to find a needed part."""
    worth = game.formula("part_worth").value
    return [(leg, worth) for leg in range(1, CHARTED_LEGS + 1)]


def deal_prices(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """R27: the price of each card that these seats bought for cash alone."""
    for happening in happenings(game, DealClosed, since):
        deal = happening.event
        if deal.seat in seats and deal.price and not deal.trade:
            yield happening.round, deal.price / len(deal.parts)


DEALS = Prediction(
    title="The Mechanic's prices, against what a needed part is worth",
    x="Leg just raced",
    y="Price of a part ($)",
    formula=worth_of_a_part,
    observe=deal_prices,
)
THEORY = {"deals": DEALS}
