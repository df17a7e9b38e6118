"""What a bid on plans should buy in Mansion's first seat and its last, to chart beside play."""

from collections.abc import Iterator, Sequence
from itertools import product

from ...analysis.predictions import Point, Prediction
from ...engine import Game
from ...engine.walking import happenings, with_positions
from .bidding import pick_chances, tie_place
from .events import BidsRevealed
from .state import picking_order


def _charted(game: Game) -> dict[tuple[int, int], str]:
    """A label for each small bid, from the first place and from the last."""
    pairs = product(range(1, 6), (0, game.players - 1))
    return {(bid, place): f"seat {place + 1} bids {bid}" for bid, place in pairs}


def expected_picks(game: Game) -> Iterator[Point]:
    """R16, R17, against rivals who bid independently, as the bots suppose that they do."""
    for (bid, place), label in _charted(game).items():
        chances = pick_chances(game.players, place)[bid - 1]
        yield label, sum(pick * chance for pick, chance in enumerate(chances, 1))


def picks(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """The place in the picking order that each of these seats' bids on plans bought."""
    labels = _charted(game)
    reveals = [each for each in happenings(game, BidsRevealed, since) if each.event.seat in seats]
    for reveal, view in with_positions(game, reveals, before=False):
        bidder = reveal.event.seat
        bids = {seat: bid for seat in view.clockwise(view.starter) if (bid := view.plan_bids[seat])}
        order = picking_order(view, bids)
        if bidder in order and (label := labels.get((bids[bidder], tie_place(view, bidder)))):
            yield label, order.index(bidder) + 1


PICKS = Prediction(
    title="What does the same bid buy in the first seat and the last?",
    x="Coins bid on plans",
    y="Pick (1 is first)",
    formula=expected_picks,
    observe=picks,
)
THEORY = {"picks": PICKS}
