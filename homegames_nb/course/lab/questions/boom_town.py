"""Boom Town's lab questions."""

from ....engine import Game
from ....games.boom_town.scoring import upset
from ...gauges import Gauge
from ..hypotheses import Question


def leader_loses(game: Game) -> float:
    return upset(game.view(None))


QUESTIONS = (
    Question(
        hypothesis="The final vote outweighs the building: whoever leads when building stops is ganged up on, "
        "and loses more than half of four-player games.",
        test="Four bots that each mind the leader most play, and we count the wins that go to someone who was "
        "not leading before the vote. The count does not say whether ganging up was the cause.",
        bots=["sensible"] * 4,
        measure=Gauge("Games lost by the leader before the vote", leader_loses, "share"),
        side="above",
        threshold=0.5,
        margin=0.05,
        rulings=[("fixed_signs", True), ("equal_tokens", True)],
        players=3,
        games=600,
    ),
    Question(
        hypothesis="Stacking houses in one zone draws bad tiles, so it is better to copy the table's spread "
        "and add a little extra in the best zone.",
        test="One bot copies the spread among three that stack, and should win more than its share. "
        "Where the bad tiles land is not counted.",
        bots=["copycat", "stacker", "stacker", "stacker"],
        measure="edge:copycat",
        side="above",
        margin=0.05,
        rulings=[("least_zones", 6), ("tile_mix", "fewer bad")],
        players=3,
        games=600,
    ),
    Question(
        hypothesis="Discarding is a dead rule: building also replaces the tile, and a bad tile can nearly "
        "always be dumped on a rival.",
        test="One bot never discards, among three that may. It should fall less than 5 points short of a fair "
        "share of wins. This prices discarding only as those three use it.",
        bots=["dumper", "sensible", "sensible", "sensible"],
        measure="edge:dumper",
        side="above",
        threshold=-0.05,
        margin=0.03,
        rulings=[("least_zones", 6), ("tile_mix", "fewer good")],
        players=3,
        games=600,
    ),
)
