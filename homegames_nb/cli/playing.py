"""The options and set-up of every command in which bots play many games."""

import inspect
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from ..balance.arguments import seated_bots
from ..balance.findings import Findings
from ..balance.job import Job
from ..catalogue import find_game
from ..engine import Definition, Game, HomegamesError
from ..engine.files import read_up_to
from ..saves import ReadOnlyGame, load
from .options import (
    Bots,
    Changes,
    Data,
    GameName,
    Jobs,
    Seed,
    list_edits,
    parse_settings,
    progress_bar,
    split,
)

Output = Annotated[
    Path | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Save it: a run as JSON, and findings as a page of HTML."
    ),
]


@dataclass(frozen=True)
class Playing:
    game: GameName
    bots: Bots = ""
    players: Annotated[int | None, typer.Option(help="If no bots are named.")] = None
    games: Annotated[int, typer.Option(help="How many to play, in each case that is tried.")] = 400
    seed: Seed = 0
    changes: Changes = None
    data: Data = None
    objective: Annotated[str, typer.Option(metavar="wins|score", help="What bots are judged by.")] = "wins"
    save: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Play on from a saved game.")
    ] = None
    seat: Annotated[
        int | None, typer.Option(help="With --from: deal afresh what this seat cannot see. The first is 0.")
    ] = None
    jobs: Jobs = None
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")] = (
        None
    )
    output: Output = None
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False

    def check_output(self, mark: str) -> None:
        """Refuse, before any game is played, to replace a file that does not begin with the `mark` of its kind."""
        if self.output and self.output.is_file():
            with suppress(OSError):
                if (start := read_up_to(self.output, 200)) and mark.encode() not in start:
                    raise HomegamesError(
                        f"{self.output} holds something else, which would be lost. Give -o another name."
                    )

    @contextmanager
    def arguments(self) -> Iterator[dict[str, Any]]:
        """Those of `hg.simulate` and `hg.Study`, with a `watch` that moves a progress bar."""
        definition, shown = find_game(self.game), time.monotonic()
        game = _in_progress(self.save, definition) if self.save else definition
        bots = seated_bots(game, split(self.bots) or None, self.players)
        settings = parse_settings(definition, self.changes)
        list_edits(definition, self.data)
        with progress_bar("Playing") as progress:

            def watch(job: Job) -> None:
                nonlocal shown
                due = isinstance(job.findings, Findings) and time.monotonic() > shown + 1
                progress(job.done, job.total, job.findings.headline if due else "")
                shown = time.monotonic() if due else shown

            as_given = ("games", "seed", "data", "objective", "seat", "jobs", "scheduler")
            given = {name: getattr(self, name) for name in as_given}
            yield {"game": game, "bots": bots, "settings": settings, "watch": watch, **given}


def _in_progress(save: Path, definition: Definition) -> Game:
    game: Game | ReadOnlyGame = load(save, game=definition)
    if isinstance(game, ReadOnlyGame):
        raise HomegamesError(f"{save} cannot be played on. {game.reason}")
    return game


def command_for(
    run: Callable[..., None], own: Sequence[inspect.Parameter] = (), **defaults: object
) -> Callable[..., None]:
    """A command with its `own` options and then those of `Playing`. It calls `run(playing, **own)`."""
    shared = [
        one.replace(default=defaults.get(name, one.default))
        for name, one in inspect.signature(Playing).parameters.items()
    ]

    def command(**values: Any) -> None:
        asked = {parameter.name: values.pop(parameter.name) for parameter in own}
        run(Playing(**values), **asked)

    parameters = [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in (*own, *shared)]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command
