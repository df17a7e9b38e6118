"""What is read off games that have been played, to set beside the models."""

from collections.abc import Iterable, Mapping
from statistics import mean
from typing import Any

from ...engine import Game, HomegamesError


def purchases(game: Game) -> list[Game]:
    """The game as it stood before each player's Buy."""
    replay, found = game.at(0), []
    for seat, answer in game.answers:
        if replay.decision and replay.decision.topic == "buy":
            found.append(replay.fork())
        replay.apply(answer, seat)
    return found


def mean_lead(results: Iterable[Mapping[str, Any]], bot: str) -> float:
    """The bot's final cash less its rivals' mean, over the rows of a simulation's results."""
    leads = []
    for row in results:
        seats = [(row[key], row[key.replace("bot", "score")]) for key in row if key.startswith("bot_")]
        own, rivals = ([cash for name, cash in seats if (name == bot) is mine] for mine in (True, False))
        if not own or not rivals:
            raise HomegamesError(f"Every game needs both {bot!r} and some other bot, to compare them.")
        leads.append(mean(own) - mean(rivals))
    return float(mean(leads))
