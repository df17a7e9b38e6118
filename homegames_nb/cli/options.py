"""What the commands share: their options, and progress on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from ..engine import Definition, HomegamesError
from ..engine.settings import is_cell, setting_named
from ..tables import tables_of

MOST_EDITS = 40

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A name from `homegames list`, or FILE.py.")]
Bots = Annotated[str, typer.Option(metavar="A,B,C", help="A bot for each seat.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a setting or a cell."),
]
Data = Annotated[Path | None, typer.Option(metavar="FOLDER|FILE", help="Edited tables: CSV or xlsx.")]
Jobs = Annotated[int | None, typer.Option(help="Worker processes. Default: the cores allowed.")]


def list_edits(definition: Definition, data: Path | None) -> None:
    if data is not None:
        tables = tables_of(definition).load(data)
        lines = tables_of(definition).edits(tables).lines()
        more = [f"... and {len(lines) - MOST_EDITS:,} more"] * (len(lines) > MOST_EDITS)
        heading = f"Changes in {data}:" if lines else f"{data} changes nothing."
        print(heading, *lines[:MOST_EDITS], *more, sep="\n  ", file=sys.stderr)
        for warning in tables.warnings:
            print(f"homegames: warning: {warning}", file=sys.stderr)


def finish(*, failed: bool, stopped: bool) -> NoReturn:
    if stopped:
        print("homegames: stopped early. The results are for the games that were finished.", file=sys.stderr)
    raise typer.Exit(130 if stopped else 1 if failed else 0)


def split(words: str) -> list[str]:
    return [word.strip() for word in words.split(",") if word.strip()]


def parse_settings(definition: Definition, changes: list[str] | None) -> dict[str, object]:
    settings: dict[str, object] = {}
    for change in changes or ():
        name, equals, text = change.partition("=")
        if not equals:
            raise HomegamesError(f"Write a setting as KEY=VALUE, not {change}.")
        settings[name.strip()] = parsed(definition, name.strip(), text)
    return settings


def parsed(definition: Definition, name: str, text: str) -> object:
    """A cell stays text, since its row may be in tables that are still to be read."""
    return (
        text
        if definition.tables and is_cell(name)
        else setting_named(definition.settings_class, name).parsed(text)
    )


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[..., None]]:
    """Gives a function of the work done, the total, and perhaps the answer so far."""
    console = Console(stderr=True)
    with Progress(console=console, transient=console.is_terminal, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=None, visible=False)

        def update(done: int, total: int, so_far: str = "") -> None:
            words = escape(so_far[: console.width - 36]) if so_far and console.is_terminal else None
            bar.update(task, completed=done, total=total, visible=True, description=words)

        yield update
