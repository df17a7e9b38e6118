"""What a bid on plans should buy in Mansion's first seat and its last, to chart beside play."""

from collections.abc import Iterator, Sequence
from itertools import product

from ...analysis.predictions import Point, Prediction
from ...engine import Game
from .bidding import pick_chances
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
    replay, turn, labels = game.at(since), 0, _charted(game)
    for mover, answer in game.answers[since:]:
        was_bidding = replay.sealed
        replay.apply(answer, mover)
        if was_bidding and (view := replay.view(None)).revealed > turn:
            turn = view.revealed
            bids = {seat: bid for seat in view.clockwise(view.starter) if (bid := view.plan_bids[seat])}
            for pick, seat in enumerate(picking_order(view, bids), 1):
                if seat in seats and (label := labels.get((bids[seat], view.place(seat)))):
                    yield label, pick


PICKS = Prediction(
    title="What does the same bid buy in the first seat and the last?",
    x="Coins bid on plans",
    y="Pick (1 is first)",
    formula=expected_picks,
    observe=picks,
)
THEORY = {"picks": PICKS}
