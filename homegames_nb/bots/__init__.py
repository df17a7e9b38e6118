"""The bots that every game has, and what games' own bots share."""

import re

from ..engine import Bot, Definition, HomegamesError
from ..engine.errors import unknown
from ..engine.playing import random_bot
from .habits import Habit, follow
from .searching import Search
from .strategy import Strategy, best_bot

__all__ = ["Habit", "Search", "Strategy", "best_bot", "bots_of", "find_bot", "follow"]


def bots_of(definition: Definition) -> dict[str, Bot]:
    """Every bot that can play the game, by name."""
    return {**definition.bots, "search": Search(), "random": random_bot}


def find_bot(definition: Definition, bot: str | Bot) -> Bot:
    """The bot of that name, or the user's own function. "search:200" and "search:0.5s" set a budget."""
    if callable(bot):
        return bot
    if isinstance(bot, str) and (budget := re.fullmatch(r"search:(?:(\d{1,6})|(\d{0,4}\.?\d+)s)", bot)):
        return Search(rollouts=int(budget[1])) if budget[1] else Search(seconds=float(budget[2]))
    bots = bots_of(definition)
    if not isinstance(bot, str) or bot not in bots:
        raise HomegamesError(unknown(f"bot for {definition.title}", bot, bots))
    return bots[bot]
