"""`hg.play` and `hg.edit_tables`: from what a user asks for to a table that is ready."""

from __future__ import annotations

import warnings
from collections.abc import Mapping, Sequence
from functools import partial
from os import PathLike
from typing import Any

from ..bots import best_bot, find_bot
from ..catalogue import find_game, new_game
from ..controller.scene import record_scene
from ..controller.seating import check_game_in_progress, check_seats, name_seats
from ..engine import Bot, Definition, Game, HomegamesError
from ..engine.playing import bot_name
from ..engine.record import HUMAN, Record
from ..plots.economy import Economy
from ..saves import ReadOnlyGame
from ..tables import TableWarning, tables_of
from .live_plots import LivePlots
from .set_up_form import TABLES, form_settings
from .stills import Pictured
from .table import Table
from .widgets import BoardWidget


def play(
    game: str | Definition | Record,
    seats: Sequence[str | Bot] | None = None,
    *,
    names: Sequence[str] | None = None,
    seed: int | None = None,
    settings: Mapping[str, object] | None = None,
    data: str | PathLike[str] | None = None,
) -> Any:
    """The table, as a widget. Each seat is "human", a bot's name or a function.

    With a game's name and no seats it opens on the set-up form. Given a game in progress, it plays on
    from a copy of it, which is the table's `.game`.
    """
    if isinstance(game, ReadOnlyGame):
        return _record_table(game)
    check_seats(seats)
    if names is not None and (isinstance(names, str) or not isinstance(names, Sequence)):
        raise HomegamesError('Give a list with a name for each seat, such as ["Ann", "Bo"].')
    if isinstance(game, Game):
        check_game_in_progress(game, seats, seed, settings, data)
        played = game.fork_as_loaded()
    else:
        count = len(seats) if seats is not None else len(names) if names else None
        chosen = find_game(game)  # type: ignore[arg-type]
        played = new_game(chosen, count, seed, settings if seats else form_settings(chosen, settings), data)
    definition, seated = played.definition, played.sitting.seats
    usual = [seat.player for seat in seated] or [HUMAN, *[best_bot(definition)] * (played.players - 1)]
    own_bots = {bot_name(bot): bot for bot in seats or () if callable(bot)}
    if any(own_bots[bot_name(bot)] is not bot for bot in seats or () if callable(bot)):
        raise HomegamesError("Two of those bots have the same name. Define each with its own `def`.")
    players = [HUMAN if one == HUMAN else bot_name(find_bot(definition, one)) for one in seats or ()] or usual
    played.seated(seats=name_seats(players, names or (played.names if seated else None)))
    return Table(played, own_bots, seed, on_form=seats is None and not isinstance(game, Game))


def replay(game: Record, since: int) -> Any:
    """Someone else's game at an open table, at the step from which they played."""
    table = play(game)
    if isinstance(table, Table):
        table.rewind(since)
    return table


def edit_tables(game: str | Definition, data: str | PathLike[str] | None = None) -> Any:
    """The game's set-up form, open at its tables: download them, upload an edit, compare, and play."""
    tables_of(find_game(game))
    with warnings.catch_warnings(action="ignore", category=TableWarning):  # The form says them.
        table = play(game, data=data)
    table.unfold(TABLES)
    return table


def _record_table(record: ReadOnlyGame) -> Any:
    board = BoardWidget(scene=record_scene(record, record.reason))
    economy = Economy(record)
    charts = {"Plots": {title: partial(economy.draw, chart) for title, chart in economy.charts().items()}}
    plots: LivePlots = LivePlots(lambda: plots.draw(charts))
    plots.draw(charts)
    box = Pictured([board, plots]).add_class("hg-table").add_class("mathjax_ignore")
    box.game = record
    return box
