"""Check what a user gives to `hg.simulate` or a `Study`, and make an experiment of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

from ..bots import Search, find_bot
from ..bots.strategy import usual_bots
from ..catalogue import find_game
from ..engine import Bot, Definition, Game, HomegamesError
from ..engine.answers import whole
from ..engine.configuring import configure
from ..engine.definition import Tables
from ..engine.errors import unknown
from ..engine.journal import Viewer
from ..engine.playing import bot_name
from ..engine.set_up import checked_seed
from .experiment import OBJECTIVES, SCORE, WINS, Experiment, Start

Subject = str | Definition | Game  # A game to play from its set-up, or one in progress.
Data = str | PathLike[str] | Tables | None  # A folder or a file of edited tables, or tables already read.


def as_list(things: Any) -> list[Any]:
    """One thing may be given where a list is wanted."""
    return list(things) if isinstance(things, Iterable) and not isinstance(things, str) else [things]


def checked_count(count: object, of: str) -> int:
    number = whole(count)
    if number is None or number < 1:
        raise HomegamesError(f"The number of {of} must be a whole number, 1 or more, not {count!r}.")
    return number


def checked_bots(definition: Definition, bots: Sequence[str | Bot], objective: str = WINS) -> tuple[Bot, ...]:
    """A bot that searches takes on the objective."""
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise HomegamesError('Give a list with a bot for each seat, such as ["sensible"] * 4.')
    found = [find_bot(definition, bot) for bot in bots]
    seated = tuple(
        replace(bot, for_score=True) if isinstance(bot, Search) and objective == SCORE else bot
        for bot in found
    )
    named = {bot_name(bot): bot for bot in seated}
    if twins := [bot_name(bot) for bot in seated if named[bot_name(bot)] != bot]:
        raise HomegamesError(
            f"Two different bots are called {twins[0]!r}. Define each with a name of its own."
        )
    return seated


def definition_of(game: Subject) -> Definition:
    return game.definition if isinstance(game, Game) else find_game(game)


def seated_bots(game: Subject, bots: Sequence[str | Bot] | None, players: int | None) -> tuple[Bot, ...]:
    """Those bots, or else the game's usual one in every seat."""
    definition = definition_of(game)
    if bots is None:
        count = players or (game.players if isinstance(game, Game) else players)
        return tuple(usual_bots(definition, configure(definition, count).players))
    seated = checked_bots(definition, bots)
    if players not in (None, len(seated)):
        raise HomegamesError(f"There are {len(seated)} bots for {players} players. Give one for each seat.")
    return seated


def experiment_of(
    game: Subject,
    bots: Sequence[str | Bot],
    seed: int,
    settings: Mapping[str, object] | None = None,
    data: Data = None,
    *,
    seat: Viewer = None,
    objective: str = WINS,
) -> Experiment:
    if objective not in OBJECTIVES:
        raise HomegamesError(unknown("objective", objective, OBJECTIVES))
    definition = definition_of(game)
    seated = checked_bots(definition, bots, objective)
    if not isinstance(game, Game):
        if seat is not None:
            raise HomegamesError(
                "A seat's knowledge counts only in a game in progress. Give one, or no seat."
            )
        configuration = configure(definition, len(seated), settings, data)
        return Experiment(configuration, seated, checked_seed(seed), objective=objective)
    if game.result:
        raise HomegamesError("That game is over. To play on from an earlier move, give game.at(step).")
    if game.seed is None:
        raise HomegamesError(
            "That game is only imagined. Give the real one, and the seat whose knowledge counts."
        )
    start = Start(game.fork(), game.viewer(seat))
    values = {**game.settings, **(settings or {})} if isinstance(settings, Mapping | None) else settings
    configuration = configure(definition, len(seated), values, data or game.configuration.tables)
    experiment = Experiment(
        configuration, seated, checked_seed(seed), start=start, rotating=False, objective=objective
    )
    return able_to_go_on(experiment)


def able_to_go_on(experiment: Experiment) -> Experiment:
    """Settings and rules can change in a game in progress, but not what is on the table already."""
    if experiment.start:
        now, then = experiment.start.game.configuration, experiment.configuration
        if then.players != now.players:
            raise HomegamesError(
                f"That game has {now.players} players, not {then.players}. Give a bot for each."
            )
        if then.definition.state is not now.definition.state:
            raise HomegamesError(f"{then.definition.title} is no variant of {now.definition.title}.")
        if then.tables.rows != now.tables.rows:
            raise HomegamesError(
                "A game in progress has dealt its cards, so its tables cannot change. Study a new game."
            )
    return experiment
