"""MassaCar's lab questions."""

from collections.abc import Sequence
from statistics import correlation

from ....engine import Game
from ....games.massacar.scoring import printed_value, scores
from ...gauges import Gauge, seats_of
from ..hypotheses import Question


def agreed(game: Game) -> float | None:
    divisions: dict[str, int] = game.view(None).divisions
    return divisions["agreed"] / total if (total := sum(divisions.values())) else None


def explained(cause: Sequence[float], points: Sequence[float]) -> float:
    """The share of the variance in points that a straight line through the cause accounts for."""
    return correlation(cause, points) ** 2 if len(set(cause)) > 1 and len(set(points)) > 1 else 0


def draw_over_play(game: Game) -> float:
    town, skilled = game.view(None), seats_of(game, "sensible")
    points, play = scores(town), [float(seat in skilled) for seat in town.seats]
    return explained(printed_value(town), points) - explained(play, points)


QUESTIONS = (
    Question(
        hypothesis="The repair auction is nearly dead: always bidding 0 does as well as any other way of "
        "bidding, since a bid costs points and waiting drains the driver anyway.",
        test="One bot always bids 0, among three that bid about what a repair is worth. It should fall less than "
        "5 points short of a fair share of wins. That is one rival way of bidding, and not all of them.",
        bots=["cheapskate", "sensible", "sensible", "sensible"],
        measure="edge:cheapskate",
        side="above",
        threshold=-0.05,
        margin=0.03,
        rulings=[("extra_cash", 4), ("death_prevails", False)],
        players=3,
        games=400,
    ),
    Question(
        hypothesis="A player alone in last place should refuse every deal, so as to divide the cards alone. "
        "That makes agreements rare with three players, and helps the last player to catch up.",
        test="Three bots each refuse every deal while alone in last place, and rare is taken to mean fewer "
        "than a quarter of the divisions. Whether refusing pays, or closes the gap, is not measured.",
        bots=["underdog"] * 3,
        measure=Gauge("Share of the divisions that are agreed", agreed, "rate"),
        side="below",
        threshold=0.25,
        margin=0.05,
        rulings=[("proposals", 2), ("side_payment", 1)],
        players=5,
        games=120,
    ),
    Question(
        hypothesis="The draw outweighs the play: the printed value of the cars that a player draws explains "
        "more of the final score than the choice of bot does.",
        test="Two sensible bots play two random ones. In each game we take the share of the spread in scores "
        "explained by the cars' mean printed value (r squared), less the share explained by the bot. "
        "Bots closer in skill would leave more to the draw, and the cars' cash and abilities are left out.",
        bots=["sensible", "random"] * 2,
        measure=Gauge(
            "Spread in scores explained by the cars, less that by the bots", draw_over_play, "rate"
        ),
        side="above",
        margin=0.05,
        rulings=[("extra_death_faces", 1), ("extra_cash", 4)],
        players=3,
        games=160,
    ),
)
