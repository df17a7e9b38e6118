"""Real Estate Madness's lab questions."""

from statistics import fmean

from ....engine import Game
from ....games.real_estate_madness.state import Estate
from ...gauges import Gauge, seats_of
from ..hypotheses import Question


def late_advantage(game: Game) -> float | None:
    view: Estate = game.view(None)
    held, first_won, last_won = view.contests
    return (last_won - first_won) / held if held else None


def plan_changes(game: Game) -> float:
    """For each turn of the strongest bots at the table."""
    view: Estate = game.view(None)
    seats = seats_of(game, "search") or view.seats
    return fmean(view.changes[seat] for seat in seats) / view.round


QUESTIONS = (
    Question(
        hypothesis="Building barely pays: until rooms are worth more than about 1.5 times their floor cost, "
        "a player who only does Day Labor wins a fair share or more.",
        test="Rooms sell for 85% of their printed values, which is about 1.5 times floor cost on average. "
        "One day laborer plays three builders, and may fall at most 5 points short of a fair share. "
        "Higher and lower values are not tried.",
        bots=["laborer", "sensible", "sensible", "sensible"],
        measure="edge:laborer",
        side="above",
        threshold=-0.05,
        margin=0.05,
        settings={"room_values": 85},
        rulings=[("extra_tokens", 1), ("association_stakes", 0)],
        players=3,
        games=160,
    ),
    Question(
        hypothesis="With one lap of bidding, the last worker to arrive wins most contested lots, so being "
        "the early bird is a handicap. Repeated laps remove this.",
        test="With one lap, in markets with more workers than lots: how often the last to arrive wins a lot, "
        "less how often the first does. Repeated laps, the prices paid and who wins the game are left out.",
        bots=["sensible"] * 4,
        measure=Gauge("Contests won by the last to arrive, less the first", late_advantage, "rate"),
        side="above",
        margin=0.05,
        settings={"one_lap": True},
        rulings=[("extra_tokens", 1), ("room_values", 150)],
        players=5,
        games=130,
    ),
    Question(
        hypothesis="Headquarters is nearly a dead rule: strong players use it on under 5% of their turns, "
        "mostly to drop a room late and dodge its penalty.",
        test="The share of a player's turns with a change of plan. Where the search bot plays, only its turns "
        "count. When and why plans change is left out.",
        bots=["sensible"] * 4,
        measure=Gauge("Turns with a change of plan", plan_changes, "rate"),
        side="below",
        threshold=0.05,
        margin=0.01,
        rulings=[("planner_alters", True), ("room_values", 150)],
        players=3,
        games=130,
    ),
)
