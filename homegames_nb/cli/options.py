"""What the commands share: their options, and progress on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from ..engine import Definition, HomegamesError
from ..engine.settings import setting_named

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A name from `homegames list`.")]
Bots = Annotated[str, typer.Option(metavar="A,B,C", help="A bot for each seat.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Changes = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting.")]
Data = Annotated[Path | None, typer.Option(metavar="FOLDER", help="Edited tables.")]
Jobs = Annotated[int | None, typer.Option(help="Worker processes. Default: the cores allowed.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def split(words: str) -> list[str]:
    return [word.strip() for word in words.split(",") if word.strip()]


def parse_settings(definition: Definition, changes: list[str] | None) -> dict[str, object]:
    settings: dict[str, object] = {}
    for change in changes or ():
        name, equals, text = change.partition("=")
        if not equals:
            raise HomegamesError(f"Write a setting as KEY=VALUE, not {change}.")
        settings[name.strip()] = setting_named(definition.settings_class, name.strip()).parsed(text)
    return settings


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
