"""A run's results on disk. docs/files.md describes the format."""

import json
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from pydantic import BaseModel, StrictBool, StrictStr, ValidationError

from ..catalogue import find_game
from ..engine import Bot, Definition, HomegamesError, Result
from ..engine.playing import bot_name
from ..saves import SaveError
from ..saves.document import Count, Number, parse
from ..saves.files import PathName, as_path, read_bounded, write_atomically
from ..saves.reading import configuration_of
from .experiment import Experiment, Outcome
from .simulation import Run, checked_bots

FORMAT = "homegames run"
VERSION = 1
MOST_BYTES = 500_000_000

Ended = tuple[tuple[Count, ...], tuple[Number, ...], StrictStr, StrictBool]


class StoredRun(BaseModel):
    game: StrictStr
    title: StrictStr
    own: StrictBool
    revision: Count
    seed: Count
    bots: list[StrictStr]
    settings: dict[str, Any]
    tables: dict[str, list[dict[str, Any]]]
    games: list[tuple[Count, tuple[StrictStr, ...], Count, Count, Count, Ended, StrictStr]]


def save_run(run: Run, path: PathName) -> None:
    games = [(*one[:5], astuple(one.result), one.error) for one in run.outcomes]
    fields = {"format": FORMAT, "version": VERSION, **run.about, "games": games}
    write_atomically(as_path(path), json.dumps(fields, separators=(",", ":")).encode())


def load_run(path: PathName, game: str | Definition | None = None, bots: Bot | Sequence[Bot] = ()) -> Run:
    """Open saved results. To replay games of one's own game or bots, give the definition and the functions."""
    file = as_path(path)
    raw = parse(read_bounded(file, MOST_BYTES), file.name, FORMAT, VERSION, MOST_BYTES)
    try:
        stored = StoredRun.model_validate(raw)
    except ValidationError as error:
        raise SaveError(f"{file.name} is damaged at {error.errors()[0]['loc'][:2]}.") from None
    outcomes = [Outcome(*row[:5], Result(*row[5]), row[6]) for row in stored.games]
    seats = len(stored.bots)
    if any(
        len(one.bots) != seats or len(one.result.scores) != (0 if one.error else seats) for one in outcomes
    ):
        raise SaveError(f"{file.name} is damaged: its games do not all have {seats} seats.")
    run = Run(stored.model_dump(exclude={"games"}), outcomes, None)
    try:
        if game is None and stored.own:
            raise HomegamesError(f"Give the definition of {stored.game!r}: load_run(path, game=...).")
        bots = [bots] if callable(bots) else bots
        definition, own = find_game(game or stored.game), {bot_name(bot): bot for bot in bots}
        seated = checked_bots(definition, [own.get(name, name) for name in stored.bots])
        configuration = configuration_of(definition, seats, stored.settings, stored.tables)
        run.experiment = Experiment(configuration, seated, stored.seed)
    except HomegamesError as error:
        run.why = str(error)
    return run
