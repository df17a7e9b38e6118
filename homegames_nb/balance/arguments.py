"""Check what a user gives to `hg.simulate` or a `Study`, and make an experiment of it."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any

from ..bots import find_bot
from ..bots.strategy import usual_bots
from ..catalogue import find_game
from ..engine import Bot, Definition, HomegamesError
from ..engine.answers import whole
from ..engine.configuring import configure
from ..engine.definition import Tables
from ..engine.playing import bot_name
from ..engine.set_up import checked_seed
from .experiment import Experiment

Data = str | PathLike[str] | Tables | None  # A folder or a file of edited tables, or tables already read.


def as_list(things: Any) -> list[Any]:
    """One thing may be given where a list is wanted."""
    return list(things) if isinstance(things, Iterable) and not isinstance(things, str) else [things]


def checked_count(count: object, of: str) -> int:
    number = whole(count)
    if number is None or number < 1:
        raise HomegamesError(f"The number of {of} must be a whole number, 1 or more, not {count!r}.")
    return number


def checked_bots(definition: Definition, bots: Sequence[str | Bot]) -> tuple[Bot, ...]:
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise HomegamesError('Give a list with a bot for each seat, such as ["sensible"] * 4.')
    seated = tuple(find_bot(definition, bot) for bot in bots)
    named = {bot_name(bot): bot for bot in seated}
    if twins := [bot_name(bot) for bot in seated if named[bot_name(bot)] != bot]:
        raise HomegamesError(
            f"Two different bots are called {twins[0]!r}. Define each with a name of its own."
        )
    return seated


def seated_bots(
    definition: Definition, bots: Sequence[str | Bot] | None, players: int | None
) -> tuple[Bot, ...]:
    """Those bots, or else the game's usual one in every seat."""
    if bots is None:
        return tuple(usual_bots(definition, configure(definition, players).players))
    seated = checked_bots(definition, bots)
    if players not in (None, len(seated)):
        raise HomegamesError(f"There are {len(seated)} bots for {players} players. Give one for each seat.")
    return seated


def experiment_of(
    game: str | Definition,
    bots: Sequence[str | Bot],
    seed: int,
    settings: Mapping[str, object] | None = None,
    data: Data = None,
) -> Experiment:
    definition = find_game(game)
    seated = checked_bots(definition, bots)
    return Experiment(configure(definition, len(seated), settings, data), seated, checked_seed(seed))
