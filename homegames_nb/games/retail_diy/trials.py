"""What is read off games that have been played, to set beside the models."""

from ...engine import Game
from ...engine.walking import moves
from . import topics


def purchases(game: Game) -> list[Game]:
    """The game as it stood before each player's Buy."""
    return [move.before.fork() for move in moves(game) if move.decision.topic == topics.BUY]
