"""Lowball Battle's lab questions."""

from statistics import fmean

from ....balance.measures import leaders
from ....engine import Game
from ....games.lowball_battle.state import Battle
from ...gauges import Gauge
from ..hypotheses import Question

EARLY = 2  # Rounds.


def early_respect(battle: Battle) -> list[int]:
    early = [report for report in battle.reports if report.round <= EARLY]
    return [sum(report.respect for report in early if report.builder == seat) for seat in battle.seats]


def early_leader_wins(game: Game) -> float | None:
    """The mean over tied leaders. A game that is already over has no early leader."""
    if game.result is None or game.round <= EARLY:
        return None
    return fmean(map(game.result.share, leaders(early_respect(game.view(None)))))


QUESTIONS = (
    Question(
        hypothesis="It pays to fail: winning contracts early, failing them on purpose and spending the money on "
        "premium materials beats honest work, and more so as the clients' budgets rise.",
        test="One bot bids on the first round's small contracts in order to fail them, and spends freely on "
        "materials, among three honest ones. A higher budget is one of the other rulings, but the verdict "
        "does not cover whether the edge grows with it.",
        bots=["cowboy", "honest", "honest", "honest"],
        measure="edge:cowboy",
        side="above",
        margin=0.05,
        rulings=[("budget_multiple", 3.0), ("upgrade_percent", 50)],
        players=3,
        games=600,
    ),
    Question(
        hypothesis="The leader runs away: bids sink to the same low figure, and ties go to the most Respect. "
        "Giving ties to the least Respect should cut the wins of whoever leads after round 2.",
        test="The same deals are played under both tie rules, and we compare how often the leader in Respect "
        "after round 2 wins. The bots vary their bids a little, and how often they tie is not counted.",
        bots=["sensible"] * 4,
        measure=Gauge("Win share of the leader after round 2", early_leader_wins, "share"),
        change={"ties_to": "least_respect"},
        side="below",
        margin=0.05,
        rulings=[("earnings", "second_bid"), ("budget_multiple", 1.25)],
        players=3,
        games=240,
    ),
    Question(
        hypothesis="Big contracts are traps without a stockpile of workers, so keeping a crew at $50 a head "
        "beats recruiting on demand.",
        test="One bot keeps every worker that it can pay for, among three that keep none. Only wins are "
        "counted, and not how often a fresh table can staff a job of each size.",
        bots=["hoarder", "lean", "lean", "lean"],
        measure="edge:hoarder",
        side="above",
        margin=0.05,
        rulings=[("temps", True), ("paid_at_once", False)],
        players=3,
        games=200,
    ),
)
