"""The shipped games by name, and the way to start one."""

from collections.abc import Callable, Mapping
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

from .engine import Definition, Game, HomegamesError
from .engine.configuring import configure
from .engine.definition import Tables
from .engine.errors import unknown
from .engine.own_files import definition_in, is_a_file
from .engine.preparing import prepared
from .engine.set_up import checked_seed

NAMES = (
    "europoly",
    "rattlesnake_rally",
    "money_pit",
    "short_sale",
    "boom_town",
    "lowball_battle",
    "mansion",
    "massacar",
    "lemon_lots",
    "lemon_aid",
    "real_estate_madness",
    "renovation_ninjas",
    "archideck",
    "cul_de_sac",
    "retail_diy",
)


def catalogue() -> dict[str, Definition]:
    """Every shipped game's definition, by name."""
    return {name: find_game(name) for name in NAMES}


def find_game(game: str | PathLike[str] | Definition) -> Definition:
    """The shipped game of that name, or the user's own: a definition, or the path of a .py file."""
    if isinstance(game, Definition):
        return game
    if is_a_file(game):
        return definition_in(game)
    if not isinstance(game, str) or game not in NAMES:
        raise HomegamesError(unknown("game", game, NAMES))
    definition: Definition = import_module(f"{__package__}.games.{game}").DEFINITION
    return definition


def is_shipped(definition: Definition) -> bool:
    return definition.name in NAMES and find_game(definition.name) is definition


def export_tables(
    game: str | Definition,
    path: str | PathLike[str],
    settings: Mapping[str, object] | None = None,
    data: str | PathLike[str] | Tables | None = None,
) -> list[Path]:
    """Write a game's tables to edit: as a workbook if the name ends in .xlsx, or else as a folder of CSV files.

    They are its own or those in `data`, with any cells that `settings` change.
    """
    from .tables import tables_of

    if not isinstance(path, str | PathLike) or not str(path) or "\0" in str(path):
        raise HomegamesError(f"Give a name such as 'my cards.xlsx' or 'my tables', not {path!r}.")
    definition = find_game(game)
    return tables_of(definition).write(Path(path), configure(definition, None, settings, data).tables)


def new_game(
    game: str | Definition,
    players: int | None = None,
    seed: int | None = None,
    settings: Mapping[str, object] | None = None,
    data: str | PathLike[str] | None = None,
    *,
    prepare: Callable[[Any], object] | None = None,
    stage: str | None = None,
) -> Game:
    """Start a game. The same seed and answers always give the same game; with no seed one is drawn.

    `data` is a folder or a workbook of edited tables. To start from a given position, `prepare(state)` edits the state
    as it is after set-up, and `stage` names the stage with which play begins.
    """
    configuration = configure(find_game(game), players, settings, data)
    seed = checked_seed(seed)
    origin = prepared(configuration, seed, prepare, stage) if prepare or stage else None
    return Game(configuration, seed, origin)
