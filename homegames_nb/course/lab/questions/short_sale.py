"""Short Sale's lab questions."""

from statistics import fmean

from ....balance.measures import leaders
from ....engine import Game
from ....engine.walking import happenings
from ....games.short_sale.events import Quit
from ...gauges import Gauge, seats_of
from ..hypotheses import Question
from ..swaps import result_with

EARLY_ROUNDS = 3


def gain_from_quitting(game: Game) -> float | None:
    """Against keeping the job from the moment of that choice. None if the manager never had it."""
    seat = seats_of(game, "manager")[0]
    steps = [each.step for each in happenings(game, Quit) if each.event.seat == seat]
    kept = result_with(game, seat, "jobholder", steps[0] - 1) if steps else None
    return game.result.scores[seat] - kept.scores[seat] if game.result and kept else None


def early_leader_wins(game: Game) -> float | None:
    points = [0] * game.configuration.players
    for paid in game.all_transfers():
        if paid.unit == "points" and paid.round <= EARLY_ROUNDS and isinstance(paid.target, int):
            points[paid.target] += paid.amount
    return fmean(map(game.result.share, leaders(points))) if game.result else None


QUESTIONS = (
    Question(
        hypothesis="Quitting your job is a dead rule: the lost salary forfeits the points for income, and the "
        "extra hours never repay it.",
        test="One bot saves until it may quit, and does. The game is played again from that choice with the job "
        "kept, and quitting should score fewer victory points on average. Wins are not compared. Games without "
        "the choice are left out, and so is quitting later.",
        bots=["manager", "sensible", "sensible", "sensible"],
        measure=Gauge("The score on quitting less that on keeping the job", gain_from_quitting),
        side="below",
        margin=1,
        rulings=[("manager_hours", 12), ("loan_years", 20)],
        players=2,
        games=80,
    ),
    Question(
        hypothesis="Homes are scored before debt, so borrowing as much as possible dominates, and foreclosure is "
        "too rare to deter it.",
        test="One bot takes the largest loan at any rate and spends past what it can repay. Its three rivals also "
        "borrow heavily, but keep a cushion. It should win more than a fair share. Foreclosures are not counted.",
        bots=["plunger", "sensible", "sensible", "sensible"],
        measure="edge:plunger",
        side="above",
        margin=0.05,
        rulings=[("assets_count", "net of debt"), ("loan_years", 10)],
        players=3,
        games=160,
    ),
    Question(
        hypothesis="Homes, income and assets all reward the same thing, so the leader after round 3 wins over 75% "
        "of games.",
        test="Four like bots play, and the leader is whoever has most victory points after round 3; tied leaders "
        "are averaged. How far the three categories agree is not measured.",
        bots=["sensible"] * 4,
        measure=Gauge("The win share of the leader after round 3", early_leader_wins, "share"),
        side="above",
        threshold=0.75,
        margin=0.05,
        rulings=[("assets_count", "net of debt"), ("runner_up_points", 0)],
        players=2,
        games=120,
    ),
)
