"""Lemon Aid's lab questions."""

from collections import Counter
from statistics import fmean

from ....engine import Game
from ....engine.walking import positions
from ....games.lemon_aid.scoring import scores
from ...gauges import Gauge, seats_of
from ..hypotheses import Question


def starts(game: Game) -> Counter[int]:
    """R29: how many turns each seat has started."""
    starters: dict[int, int] = {}
    for position in positions(game):
        if position.round not in starters:
            starters[position.round] = position.view(None).starter
    return Counter(starters.values())


def extra_start_edge(game: Game) -> float | None:
    """The mean win share of the seats that start most often, less that of the others."""
    counts, seats = starts(game), range(game.players)
    often = [seat for seat in seats if counts[seat] == max(counts.values())]
    others = [seat for seat in seats if seat not in often]
    if game.result is None or not others:
        return None
    return fmean(map(game.result.share, often)) - fmean(map(game.result.share, others))


def loners_lead(game: Game) -> float:
    points, (loner,) = scores(game.view(None)), seats_of(game, "loner")
    return points[loner] - fmean(points[:loner] + points[loner + 1 :])


QUESTIONS = (
    Question(
        hypothesis="Every token costs 1 point whatever its number, so a lone 5 is the best opening bid: beating "
        "it costs about what a repair is worth. Bidding wars should be rare.",
        test="One bot opens each card with its highest token alone, among three that open with their lowest. "
        "It should win more than its share. Openings of several tokens are not compared, and bidding "
        "wars are not counted.",
        bots=["highballer", "lowballer", "lowballer", "lowballer"],
        measure="edge:highballer",
        side="above",
        margin=0.05,
        rulings=[("refund_outbid", True), ("check_faces", 1)],
        players=3,
        games=360,
    ),
    Question(
        hypothesis="Bidding first is an edge, and eight turns split evenly only among four players. With three, "
        "five or six, the seats that start more often win more.",
        test="Five like bots play, and we take the win share of a seat that starts twice less that of a seat "
        "that starts once. Six players are not tried, and starting more often is not told apart from "
        "starting on particular turns.",
        bots=["sensible"] * 5,
        measure=Gauge("Win share with an extra start, less that without", extra_start_edge, "rate"),
        side="above",
        margin=0.05,
        rulings=[("refund_outbid", True), ("check_faces", 1)],
        players=3,
        games=360,
    ),
    Question(
        hypothesis="Bargaining is close to dead: spare cards keep for later and a fair price is about the whole "
        "gain, so a player who never deals loses less than 1 point a game.",
        test="One bot never deals, among three that do, and we take its final score less their mean. "
        "This prices bargaining only as those bots do it.",
        bots=["loner", "sensible", "sensible", "sensible"],
        measure=Gauge("Lead in VP of the bot that never deals", loners_lead),
        side="above",
        threshold=-1,
        margin=0.25,
        rulings=[("deal_tokens_score", False), ("check_faces", 1)],
        players=3,
        games=360,
    ),
)
