"""Europoly's lab questions."""

from ....engine import Game
from ....games.europoly.limits import hotels_in_a_colour, most_in_a_colour
from ....games.europoly.state import Europoly
from ...gauges import Gauge
from ..hypotheses import Question


def won_by_a_colour(game: Game) -> bool:
    euro: Europoly = game.view(None)
    return any(most_in_a_colour(euro, seat) >= hotels_in_a_colour(euro) for seat in euro.seats)


QUESTIONS = (
    Question(
        hypothesis="Extra dice are a trap: players who take them are jailed more, and win less, than players who "
        "are choosy about them.",
        test="One bot goes for every face-up die card, among three that weigh it against other moves and "
        "otherwise play alike. Only wins are counted, not trips to jail, and the turns spent on fetching dice "
        "are part of their cost.",
        bots=["roller", "sensible", "sensible", "sensible"],
        measure="edge:roller",
        side="below",
        margin=0.05,
        rulings=[("risk_limit", 5), ("tour_slots", 0)],
        players=3,
        games=80,
    ),
    Question(
        hypothesis="One share of a three-share property denies a rival the whole colour. So without takeovers, "
        "the win by three hotels in a colour almost vanishes against players who block.",
        test="Four bots race for hotels and block each other, with takeovers off. To almost vanish is to decide "
        "under 5% of games. Wins by six hotels do not count, and the rate with takeovers is not compared.",
        bots=["blocker"] * 4,
        measure=Gauge("Share of games won by three hotels in a colour", won_by_a_colour, "share"),
        side="below",
        threshold=0.05,
        margin=0.03,
        settings={"takeovers": "nobody"},
        rulings=[("forced_sales", False), ("passing_start", 20_000)],
        players=2,
        games=80,
    ),
    Question(
        hypothesis="Houses cost cash and add nothing to final worth, so with four or five players a hoarder "
        "who never builds beats those who race for hotels.",
        test="One bot keeps a deep pile of cash and never builds, among hotel racers. It should win more than a "
        "fair share. Keeping cash and not building are not tried apart.",
        bots=["hoarder", "sensible", "sensible", "sensible"],
        measure="edge:hoarder",
        side="above",
        margin=0.05,
        rulings=[("hotel_doubles", "housed rent"), ("hotels_to_ruin", 0)],
        players=5,
        games=80,
    ),
)
