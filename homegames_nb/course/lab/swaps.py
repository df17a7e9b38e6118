"""For a gauge: the same game again, with another bot in one seat."""

from ...bots import find_bot
from ...engine import Game, Result
from ...engine.playing import play_on


def result_with(game: Game, seat: int, bot: str, step: int = 0) -> Result | None:
    """How the game ends when that bot takes over the seat at the step."""
    names = [bot if place == seat else one.player for place, one in enumerate(game.sitting.seats)]
    return play_on(game.at(step), [find_bot(game.definition, name) for name in names]).result
