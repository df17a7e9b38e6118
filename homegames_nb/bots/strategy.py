"""A bot written as one method for each topic."""

from inspect import getdoc
from typing import Any

from ..engine import Bot, Decision, Definition, Plan, State
from ..engine.playing import random_bot


class Strategy:
    """Answers each decision with the method named after its topic. Instances keep no memory.

    A plan with no method of its own is walked, and each step answered by the method for its topic.
    A contrasting bot is a subclass that changes a few class attributes or methods. The first line of its
    docstring describes it on the set-up form.
    """

    advises = True  # Whether the search bot tries its answers. One that is there to test a claim need not.

    def __init__(self) -> None:
        self.__name__ = type(self).__name__.lower()

    def __call__(self, view: State, decision: Decision[Any]) -> Any:
        if type(decision) is Plan and not hasattr(self, decision.topic):
            return decision.walk(self)
        return getattr(self, decision.topic)(view, decision)


def describe(bot: object) -> str:
    """The first line of a bot's docstring."""
    return (getdoc(bot) or "").partition("\n")[0]


def best_bot(definition: Definition) -> str:
    """The bot that takes a seat when nobody says which."""
    return "sensible" if "sensible" in definition.bots else "random"


def usual_bots(definition: Definition, players: int) -> list[Bot]:
    """That bot, for every seat."""
    return [definition.bots.get("sensible", random_bot)] * players
