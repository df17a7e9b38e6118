"""How fast The Money Pit's expansions should grow, to chart beside play."""

from collections.abc import Iterator, Sequence

from ...analysis.predictions import Point, Prediction, round_ends
from ...engine import Game
from ...engine.walking import with_positions
from .estimates import tiles_to_go
from .state import last_round


def steady_work(game: Game) -> list[Point]:
    """A tile a turn, less those that the disasters break."""
    finish = game.formula("time_to_finish")
    rounds = min(finish.value, last_round(game.view("public")))
    return [(0, 0), (rounds, rounds / finish.at(T=1))]


def progress(game: Game, seats: Sequence[int], since: int) -> Iterator[Point]:
    """After each round, how many tiles nearer to its end each of these seats' plans has come."""
    ends = round_ends(game, seats, since, "score")
    for end, pit in with_positions(game, ends, before=False):
        seat = int(end.holder)
        if plan := pit.houses[seat].plan:
            yield end.round, tiles_to_go(pit.starting_on(seat, plan), seat) - tiles_to_go(pit, seat)


PROGRESS = Prediction(
    title="Progress, against working every turn with cash and workers to hand",
    x="Round",
    y="Tiles nearer to finishing",
    formula=steady_work,
    observe=progress,
)
THEORY = {"progress": PROGRESS}
