"""A run's results on disk. docs/files.md describes the format."""

import json
from collections.abc import Sequence
from dataclasses import astuple
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StrictStr, ValidationError

from ..catalogue import is_shipped
from ..engine import Result
from ..engine.playing import bot_name
from ..saves import SaveError
from ..saves.document import Count, Number, parse
from ..saves.files import PathName, as_path, read_bounded, write_atomically
from .experiment import SCORE, Experiment, Outcome

FORMAT = "homegames run"
VERSION = 1
MOST_BYTES = 500_000_000

Words = Annotated[
    StrictStr, Field(max_length=MOST_BYTES)
]  # With a limit, pydantic checks that it is Unicode.
Ended = tuple[tuple[Count, ...], tuple[Number, ...], Words, StrictBool]


class Header(BaseModel):
    """What it takes to play a run's games again."""

    game: Words
    title: Words
    own: StrictBool
    revision: Count
    seed: Count
    bots: Annotated[list[Words], Field(min_length=1)]
    settings: dict[str, Any]
    tables: dict[str, list[dict[str, Any]]]
    objective: Literal["wins", "score"] = "wins"
    step: Count | None = None  # Of the game in progress that its games went on from,
    seat: Count | Literal["public"] | None = None  # and whose knowledge counted there.


class StoredRun(Header):
    games: list[tuple[Count, tuple[Words, ...], Count, Count, Count, Ended, Words]]


def header_of(experiment: Experiment) -> Header:
    configuration, start = experiment.configuration, experiment.start
    return Header(
        game=configuration.definition.name,
        title=configuration.definition.title,
        own=not is_shipped(configuration.definition),
        revision=configuration.definition.revision,
        seed=experiment.seed,
        bots=[bot_name(bot) for bot in experiment.bots],
        settings=configuration.setting_values,
        tables=configuration.tables.rows,
        objective="score" if experiment.objective == SCORE else "wins",
        step=start.game.step if start else None,
        seat=start.viewer if start else None,
    )


def write_run(path: PathName, header: Header, outcomes: Sequence[Outcome]) -> None:
    games = [(*one[:5], astuple(one.result), one.error) for one in outcomes]
    fields = {
        "format": FORMAT,
        "version": VERSION,
        **header.model_dump(exclude_defaults=True),
        "games": games,
    }
    write_atomically(as_path(path), json.dumps(fields, separators=(",", ":")).encode())


def read_run(path: PathName) -> tuple[Header, list[Outcome]]:
    file = as_path(path)
    raw = parse(read_bounded(file, MOST_BYTES), file.name, FORMAT, VERSION, MOST_BYTES)
    try:
        stored = StoredRun.model_validate(raw)
    except ValidationError as error:
        raise SaveError(f"{file.name} is damaged at {error.errors()[0]['loc'][:2]}.") from None
    outcomes = [Outcome(*row[:5], Result(*row[5]), row[6]) for row in stored.games]
    seats = len(stored.bots)
    if not all(_fits(one, seats) for one in outcomes):
        raise SaveError(f"{file.name} is damaged: its games do not all fit its {seats} seats.")
    return Header(**{name: getattr(stored, name) for name in Header.model_fields}), outcomes


def _fits(outcome: Outcome, seats: int) -> bool:
    scored = len(outcome.result.scores) == (0 if outcome.error else seats)
    return scored and len(outcome.bots) == seats and max((outcome.first, *outcome.result.winners)) < seats
