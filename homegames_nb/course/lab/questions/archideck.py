"""Archideck's lab questions."""

from ....engine import Game
from ...gauges import Gauge, seats_of
from ..hypotheses import Question

TOP_LEVEL = 3


def ending_rusher_wins(game: Game) -> float | None:
    assert game.result
    (rusher,) = seats_of(game, "rusher")
    return game.result.share(rusher) if rusher in game.view(None).enders else None


def first_producer_wins(game: Game) -> float | None:
    """None unless one player got to the top level before all the others."""
    assert game.result
    tops = [
        one for one in game.all_readings() if one.measure == "production level" and one.value == TOP_LEVEL
    ]
    turn = min((one.round for one in tops), default=None)
    first = {one.holder for one in tops if one.round == turn}
    seat = first.pop() if len(first) == 1 else None
    return game.result.share(seat) if isinstance(seat, int) else None


QUESTIONS = (
    Question(
        hypothesis="The ending punishes whoever chases it: a rush of Frames ends the game, yet usually loses "
        "to a player who upgrades, so strong players often reach the turn cap.",
        test="A rusher plays an upgrader, and must win under half of the games that it ends. How often it "
        "ends them, and how often strong players reach the cap, are left out.",
        bots=["rusher", "upgrader"],
        measure=Gauge("The rusher's wins in games that it ends", ending_rusher_wins, "share"),
        side="below",
        threshold=0.5,
        margin=0.05,
        rulings=[("upgrade_surcharge", 2), ("scoring_surcharge", -1)],
        players=3,
        games=200,
    ),
    Question(
        hypothesis="Building Codes is a veto: while it is in play, a rival without it cannot reach ten "
        "structures, so games that include it run much longer.",
        test="The same seeds are played with Building Codes never and always on sale, between a bot that buys "
        'it early and one that waits. "Much longer" is taken as over 5 turns. The turn cap cuts '
        "long games short, and the veto itself is a rule, so it is not measured.",
        bots=["inspector", "sensible"],
        measure="rounds",
        settings={"building_codes": "never"},
        change={"building_codes": "always"},
        side="above",
        threshold=5,
        margin=1,
        rulings=[("round_cap", 80), ("most_retaken", 0)],
        players=3,
        games=80,
    ),
    Question(
        hypothesis="Taking back Laborers and top production at each clean-up snowballs: the first player to "
        "level-3 production wins over 65% of two-player games.",
        test="Two like bots play, and a game counts if one owns level-3 production a turn or more before the "
        "other. That does not show that taking cards back is the cause. The bar stays at 65% for three players.",
        bots=["sensible"] * 2,
        measure=Gauge("The first to level-3 production wins", first_producer_wins, "share"),
        side="above",
        threshold=0.65,
        margin=0.05,
        rulings=[("most_retaken", 0), ("extra_output", 1)],
        players=3,
        games=200,
    ),
)
