"""What is read off games that have been played, to set beside the models."""

from ...engine import Game


def purchases(game: Game) -> list[Game]:
    """The game as it stood before each player's Buy."""
    replay, found = game.at(0), []
    for seat, answer in game.answers:
        if replay.decision and replay.decision.topic == "buy":
            found.append(replay.fork())
        replay.apply(answer, seat)
    return found
