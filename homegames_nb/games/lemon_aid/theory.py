"""What a player of Lemon Aid who does nothing should score, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction, round_ends
from ...engine import Game
from .state import last_turn


def idle_scores(game: Game) -> list[Point]:
    idle = game.formula("idle_score")
    return [(turn, idle.at(T=turn)) for turn in range(1, last_turn(game.view(None)) + 1)]


def scores_so_far(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    return ((one.round, one.value) for one in round_ends(game, seats, since, "vp"))


GAINS = Prediction(
    title="Scores, against a player who never bids or deals",
    x="Turn",
    y="VP so far",
    formula=idle_scores,
    observe=scores_so_far,
)
THEORY = {"gains": GAINS}
