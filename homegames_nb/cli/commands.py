"""The commands. Results go to standard output; progress and errors go to standard error."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from .. import balance, checks
from ..bots import best_bot, bots_of
from ..catalogue import catalogue, find_game
from ..engine import Definition, HomegamesError
from ..engine.set_up import configure
from ..engine.settings import setting_named
from ..tables import TableSet
from .lab import copy_notebooks, open_lab

app = typer.Typer(
    help="Economic board games to play and analyse in JupyterLab.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A name from `homegames list`.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Changes = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting.")]
Data = Annotated[Path | None, typer.Option(metavar="FOLDER", help="Edited tables.")]


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="homegames")
    except HomegamesError as error:
        print(f"homegames: {error}", file=sys.stderr)
        sys.exit(2)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def lab(
    context: typer.Context,
    folder: Annotated[str, typer.Argument(help="Where your copies are kept.")] = "homegames-notebooks",
) -> None:
    """Copy the notebooks to FOLDER, never over your edits, and open JupyterLab. Other options go to Jupyter."""
    options = list(context.args)
    if folder.startswith("-"):
        folder, options = "homegames-notebooks", [folder, *options]
    for kept in copy_notebooks(Path(folder)):
        print(f"Kept your own {kept}. Delete or rename it to get the shipped one.", file=sys.stderr)
    open_lab(Path(folder), options)


@app.command("list")
def list_games() -> None:
    """List the games."""
    table = Table("Game", "Title", "Players", "Bots", box=None)
    table.columns[0].no_wrap = True
    for name, definition in catalogue().items():
        players = "-".join(map(str, sorted({definition.players[0], definition.players[-1]})))
        table.add_row(name, definition.title, players, ", ".join(bots_of(definition)))
    Console().print(table)


@app.command()
def check(
    game: GameName,
    games: Annotated[int, typer.Option(help="Games at each player count.")] = 2,
    seed: Seed = 0,
    changes: Changes = None,
    data: Data = None,
) -> None:
    """Check that a game ends, balances its books, replays, draws and keeps its secrets."""
    definition = find_game(game)
    settings = _settings(definition, changes)
    with _progress("Checking") as progress:
        report = checks.check(
            definition, games=games, seed=seed, settings=settings, data=data, progress=progress
        )
    print(report)
    raise typer.Exit(0 if report.ok else 1)


@app.command()
def tables(game: GameName, folder: Path) -> None:
    """Write the game's CSV tables to FOLDER, to edit and bring back with --data."""
    definition = find_game(game)
    if not isinstance(definition.tables, TableSet):
        raise HomegamesError(f"{definition.title} has no tables.")
    print(*definition.tables.write(folder), sep="\n")


@app.command()
def simulate(
    game: GameName,
    bots: Annotated[str, typer.Option(metavar="A,B,C", help="A bot for each seat.")] = "",
    games: Annotated[int, typer.Option(help="How many games to play.")] = 100,
    seed: Seed = 0,
    changes: Changes = None,
    data: Data = None,
    jobs: Annotated[int, typer.Option(help="Worker processes.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Let bots play many games, and report who won."""
    definition = find_game(game)
    seats = (
        [bot.strip() for bot in bots.split(",")]
        if bots
        else [best_bot(definition)] * configure(definition).players
    )
    settings = _settings(definition, changes)
    with _progress("Playing") as progress:
        run = balance.simulate(
            definition, seats, games, seed, settings=settings, data=data, jobs=jobs, progress=progress
        )
    summary = run.summary()
    if as_json:
        print(json.dumps(summary, indent=2))
        return
    print(f"{games:,} games of {definition.title} between bots")
    print("Win share from the starting player:", ", ".join(f"{x:.1%}" for x in summary["win_share_by_seat"]))
    print("Win share by bot:", ", ".join(f"{bot} {x:.1%}" for bot, x in summary["win_share_by_bot"].items()))
    print("Endings:", ", ".join(f"{ending} {count:,}" for ending, count in summary["endings"].items()))
    print(f"Stopped by the safety cap: {summary['capped']:,}")


def _settings(definition: Definition, changes: list[str] | None) -> dict[str, object]:
    settings: dict[str, object] = {}
    for change in changes or ():
        name, equals, text = change.partition("=")
        if not equals:
            raise HomegamesError(f"Write --set KEY=VALUE, not --set {change}.")
        settings[name.strip()] = setting_named(definition.settings_class, name.strip()).parsed(text)
    return settings


@contextmanager
def _progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    console = Console(stderr=True)
    with Progress(console=console, transient=console.is_terminal, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=None, visible=False)
        yield lambda done, total: bar.update(task, completed=done, total=total, visible=True)
