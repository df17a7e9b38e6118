"""A game as the bytes of a saved game."""

from dataclasses import asdict
from typing import Any

from ..catalogue import is_shipped
from ..engine import Game
from ..engine.answers import plain
from ..engine.shapes import shape_of
from . import positions
from .document import SaveError, encode
from .reading import ReadOnlyGame


def to_bytes(game: Game | ReadOnlyGame) -> bytes:
    if isinstance(game, ReadOnlyGame):
        return game.content
    if not isinstance(game, Game):
        raise SaveError(
            f"Only a game can be saved, not a {type(game).__name__}. For a table, save table.game."
        )
    if game.seed is None:
        raise SaveError("An imagined game has no history to save. Save the real one.")
    if game.redealt:
        raise SaveError(
            "This game was dealt afresh part-way, so it cannot be saved. Save the one that it came from."
        )
    definition, sitting, result = game.definition, game.sitting, game.result
    return encode(
        {
            "game": definition.name,
            "title": definition.title,
            "own": not is_shipped(definition),
            "revision": definition.revision,
            "players": game.players,
            "seed": game.seed,
            "round": game.round,
            "result": result and asdict(result),
            "seats": [seat._asdict() for seat in sitting.seats],
            "used_undo": sitting.used_undo,
            "used_open_table": sitting.used_open_table,
            "settings": game.settings,
            "tables": game.configuration.tables.rows,
            "position": _position(game),
            "branches": [
                [(seat, plain(answer)) for seat, answer in line] for line in (game.answers, *sitting.branches)
            ],
            "log": game.all_lines(),
            "ledger": game.all_transfers(),
            "series": game.all_readings(),
            "originals": sitting.originals,
            "asides": [game.asides, *sitting.branch_asides],
            "line": sitting.line,
        }
    )


def _position(game: Game) -> dict[str, Any] | None:
    if game.origin is None:
        return None
    state = positions.encode(game.origin.state, shape_of(game.definition.state))
    return {"stage": game.origin.stage.__name__, "state": state}
