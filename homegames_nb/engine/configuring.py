"""Check a user's choice of players, settings and tables."""

from collections.abc import Mapping
from os import PathLike

from .answers import whole
from .definition import Bot, Definition, Tables
from .errors import HomegamesError
from .explaining import explained
from .game import Game
from .playing import play_on, random_bot
from .set_up import NO_TABLES, Configuration
from .settings import Setting, is_cell, make_settings, setting_named

MOST_STEPS = 20_000


def configure(
    definition: Definition,
    players: int | None = None,
    settings: Mapping[str, object] | None = None,
    data: str | PathLike[str] | Tables | None = None,
) -> Configuration:
    """Check a user's choices. With no number of players, take the one nearest to four.

    Among the settings may be cells, as `table.row.column`. Tables that are edited so, or in files, are given a trial.
    """
    allowed = definition.players
    count = min(allowed, key=lambda n: abs(n - 4)) if players is None else whole(players)
    if count is None or count not in allowed:
        raise HomegamesError(
            f"{definition.title} is for {definition.player_counts} players, not {players!r}."
        )
    if isinstance(data, Tables):
        tables = data
    elif definition.tables:
        tables = definition.tables.load(data)
    elif data is None:
        tables = NO_TABLES
    else:
        raise HomegamesError(f"{definition.title} has no tables, so leave out `data`.")
    if definition.tables and isinstance(settings, Mapping) and any(map(is_cell, settings)):
        tables = definition.tables.with_cells(
            tables, {key: settings[key] for key in settings if is_cell(key)}
        )
        settings = {key: value for key, value in settings.items() if not is_cell(key)}
    configuration = Configuration(
        definition, count, make_settings(definition.settings_class, settings), tables
    )
    if configuration.edited and tables is not data:
        try_out(configuration)
    return configuration


def find_setting(definition: Definition, name: str, tables: Tables | None = None) -> Setting:
    """A setting by its name, or a cell of these tables or of the game's own."""
    if definition.tables and is_cell(name):
        return definition.tables.cell(tables or definition.tables.load(), name)
    return setting_named(definition.settings_class, name)


def try_out(configuration: Configuration) -> None:
    """A few trial games catch edited tables that pass every check of their own and still cannot be played."""
    definition, players = configuration.definition, configuration.players
    own: list[Bot] = [*definition.bots.values(), random_bot]
    tables: list[list[Bot]] = [
        [random_bot] * players,
        own[:1] * players,
        [own[-1 - seat % len(own)] for seat in range(players)],
    ]
    refusal = f"{definition.title} cannot be played by {players} with these tables."
    for seed, bots in enumerate(tables):
        try:
            game = Game(configuration, seed)
            while game.ending is None and game.step < MOST_STEPS:
                if definition.board:
                    definition.board(game.view(None))
                play_on(game, bots, max(40, game.step))
            game.log()
        except Exception as error:
            raise HomegamesError(f"{refusal} A trial game broke down. {explained(error)}") from error
        if game.result is None:
            raise HomegamesError(f"{refusal} A trial game had not ended after {MOST_STEPS:,} moves.")
