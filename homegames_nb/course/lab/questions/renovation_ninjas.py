"""Renovation Ninjas' lab questions."""

from collections.abc import Iterable
from statistics import fmean

from ....engine import Game
from ....games.renovation_ninjas.scoring import opening_gaps
from ...gauges import Gauge, seats_of
from ..hypotheses import Question


def wins(game: Game, seats: Iterable[int]) -> float:
    """For each of those seats."""
    assert game.result
    return fmean(map(game.result.share, seats))


def loner_over_helper(game: Game) -> float:
    return wins(game, seats_of(game, "loner")) - wins(game, seats_of(game, "helper"))


def luck_over_choice(game: Game) -> float | None:
    if not (gaps := opening_gaps(game.view(None))):
        return None
    luckiest = [seat for seat, gap in gaps.items() if gap == min(gaps.values())]
    return wins(game, luckiest) - wins(game, seats_of(game, "sensible"))


QUESTIONS = (
    Question(
        hypothesis="Redrawing until a worker of the top skill appears dominates, since skill improves "
        "performance and satisfaction while salary hurts only cash.",
        test="One bot redraws for a top worker while its cash lasts, among three that redraw only when it "
        "should pay. It must win more than a fair share. Other rivals, and the reason, are not tested.",
        bots=["headhunter", "sensible", "sensible", "sensible"],
        measure="edge:headhunter",
        side="above",
        margin=0.05,
        rulings=[("performance", "total"), ("scoring", "leads")],
        players=3,
        games=400,
    ),
    Question(
        hypothesis="Helping is a dead rule: if lateness costs nothing, a player who never assists or sells "
        "wins more than one who does.",
        test="With no cut for lateness, two loners play two helpers, and a helper's win share is taken from "
        "a loner's. The helpers give their spares away, so selling at a profit is not tried.",
        bots=["loner", "helper", "loner", "helper"],
        measure=Gauge("A loner's win share less a helper's", loner_over_helper, "rate"),
        side="above",
        margin=0.05,
        settings={"late_cut": 0},
        rulings=[("goodwill", 0), ("scoring", "leads")],
        players=2,
        games=400,
    ),
    Question(
        hypothesis="Luck outweighs choice: the gap in skill between a player's first plan and first worker "
        "predicts the winner better than their strategy does.",
        test="Two tips are compared at a table of three strategies: back the seat whose first plan is easiest "
        "for its first worker, or back the bot that weighs each redraw. The number is the first tip's win "
        "share less the second's. Backing either of the other strategies is not tried.",
        bots=["sensible", "headhunter", "hasty"],
        measure=Gauge("The luckiest opener's win share less sensible's", luck_over_choice, "rate"),
        side="above",
        margin=0.05,
        rulings=[("performance", "total"), ("failure_upsets", False)],
        players=4,
        games=450,
    ),
)
