"""The bots that every game has, and what games' own bots share."""

from ..engine import Bot, Definition, HomegamesError
from ..engine.errors import unknown
from ..engine.playing import random_bot
from .strategy import Strategy

__all__ = ["Strategy", "best_bot", "bots_of", "find_bot"]


def bots_of(definition: Definition) -> dict[str, Bot]:
    """Every bot that can play the game, by name."""
    return {**definition.bots, "random": random_bot}


def best_bot(definition: Definition) -> str:
    """The bot that takes a seat when nobody says which."""
    return "sensible" if "sensible" in definition.bots else "random"


def find_bot(definition: Definition, bot: str | Bot) -> Bot:
    """The bot of that name, or the user's own function."""
    if callable(bot):
        return bot
    bots = bots_of(definition)
    if not isinstance(bot, str) or bot not in bots:
        raise HomegamesError(unknown(f"bot for {definition.title}", bot, bots))
    return bots[bot]
