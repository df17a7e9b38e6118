"""The commands. Results go to standard output; progress and errors go to standard error."""

import io
import json
import sys
import warnings
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table

from .. import balance, checks
from ..balance import run_files
from ..bots import bots_of
from ..catalogue import catalogue, export_tables, find_game
from ..engine import HomegamesError
from ..engine.own_files import is_a_file
from ..starter import start_a_game
from ..tables import TableWarning
from . import course, studio
from .lab import copy_notebooks, open_lab
from .options import (
    Changes,
    Data,
    GameName,
    Seed,
    finish,
    list_edits,
    parse_settings,
    progress_bar,
)
from .playing import Playing, command_for

app = typer.Typer(
    help="Economic board games to play and analyse in JupyterLab.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    warnings.simplefilter("ignore", TableWarning)  # `list_edits` says them, with no line of our code.
    try:
        app(prog_name="homegames")
    except HomegamesError as error:
        print(f"homegames: {error}", file=sys.stderr)
        sys.exit(2)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def lab(
    context: typer.Context,
    folder: Annotated[str, typer.Argument(help="Where your copies are kept.")] = "homegames-notebooks",
    classroom: Annotated[
        bool, typer.Option("--classroom", help="Let other devices on this network reach the class page.")
    ] = False,
) -> None:
    """Copy the notebooks to FOLDER, never over your edits, and open JupyterLab. Other options go to Jupyter."""
    options = list(context.args)
    if folder.startswith("-"):
        folder, options = "homegames-notebooks", [folder, *options]
    for kept in copy_notebooks(Path(folder)):
        print(f"Kept your own {kept}. Delete or rename it to get the shipped one.", file=sys.stderr)
    open_lab(Path(folder), options, classroom=classroom)


@app.command("list")
def list_games() -> None:
    """List the games."""
    table = Table("Game", "Title", "Players", "Bots", box=None)
    table.columns[0].no_wrap = True
    for name, definition in catalogue().items():
        table.add_row(name, definition.title, definition.player_counts, ", ".join(bots_of(definition)))
    Console().print(table)


@app.command()
def check(
    game: GameName,
    games: Annotated[int, typer.Option(help="Games at each player count.")] = 2,
    seed: Seed = 0,
    changes: Changes = None,
    data: Data = None,
) -> None:
    """Check that a game ends, balances its books, replays, draws and keeps its secrets, or a lesson's answers."""
    if is_a_file(game):
        course.check_lesson(game)
    definition = find_game(game)
    settings = parse_settings(definition, changes)
    list_edits(definition, data)
    with progress_bar("Checking") as progress:
        report = checks.check(
            definition, games=games, seed=seed, settings=settings, data=data, progress=progress
        )
    print(report)
    raise typer.Exit(0 if report.ok else 1)


@app.command()
def new(name: Annotated[str, typer.Argument(help="It names the folder and the file too.")]) -> None:
    """Write a small working game to make your own: its file, its cards, its rules text, a notebook and a lesson."""
    print(*start_a_game(name), sep="\n")


@app.command("print")
def print_game(
    game: GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf")],
    paper: Annotated[str, typer.Option(metavar="A4|Letter")] = "A4",
    changes: Changes = None,
    data: Data = None,
) -> None:
    """Write one PDF with all that is needed to play on paper."""
    from ..printing import print_and_play

    definition = find_game(game)
    list_edits(definition, data)
    print(
        print_and_play(
            definition, output, paper=paper, settings=parse_settings(definition, changes), data=data
        )
    )


@app.command()
def tables(game: GameName, folder: Annotated[Path, typer.Argument(help="A folder, or FILE.xlsx.")]) -> None:
    """Write the game's tables as CSV files or one workbook, to edit and bring back with --data."""
    print(*export_tables(find_game(game), folder), sep="\n")


def simulate(playing: Playing) -> None:
    """Let bots play many games, and report who won."""
    playing.check_output(run_files.FORMAT)
    with playing.arguments() as arguments:
        run = balance.simulate(**arguments)
    summary = run.summary()
    print(json.dumps(summary, indent=2) if playing.as_json else _in_words(arguments["game"].title, summary))
    for failure in run.failures:
        print(f"homegames: a game failed. {failure}", file=sys.stderr)
    if playing.output:
        run.save(playing.output)
    finish(failed=bool(run.failures), stopped=len(run.outcomes) < playing.games)


def _in_words(title: str, summary: dict[str, Any]) -> str:
    seats = ", ".join(f"{share:.1%}" for share in summary["win_share_by_seat"])
    bots = ", ".join(f"{bot} {share:.1%}" for bot, share in summary["win_share_by_bot"].items())
    endings = ", ".join(f"{ending} {count:,}" for ending, count in summary["endings"].items())
    return (
        f"{summary['games']:,} games of {title} between bots\nWin share from the starting player: {seats}\n"
        f"Win share by bot: {bots}\nEndings: {endings}\nStopped by the safety cap: {summary['capped']:,}"
    ) + (f"\nWon by nobody: {summary['no_winner']:,}" if "no_winner" in summary else "")


app.command("simulate", help=simulate.__doc__)(command_for(simulate, games=100))
studio.add_to(app)
course.add_to(app)
