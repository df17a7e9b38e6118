"""The teacher's commands."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..balance.job import Job
from ..catalogue import NAMES, find_game
from ..engine import Definition
from ..engine.own_files import things_in
from ..engine.wording import counted, listed
from .options import Jobs, finish, progress_bar


def collect(
    folder: Annotated[Path, typer.Argument(help="Where the students' hand-ins are.")],
    lesson: Annotated[
        list[Path] | None, typer.Option(metavar="FILE.py", help="A lesson of your own. It may be repeated.")
    ] = None,
    hand_back: Annotated[bool, typer.Option(help="Write a page of feedback for each student too.")] = False,
) -> None:
    """Recheck a folder of hand-ins, and write a grade CSV and a page of class charts into it."""
    from ..course import collect

    marks = collect(folder, lesson or ())
    pages = marks.hand_back() if hand_back else []
    print(marks)
    print("", *marks.files, *pages, sep="\n")


def check_lesson(file: str) -> None:
    """If the file holds a lesson, try it, and exit if it fails or the file holds no game."""
    from ..course.checking import faults_in
    from ..course.plans import lesson_in

    if (lesson := lesson_in(file)) is None:
        return
    faults = faults_in(lesson)
    parts = {"position": lesson.positions, "exercise": lesson.exercises, "chart": lesson.charts}
    tried = listed(counted(len(things), kind) for kind, things in parts.items())
    print(
        f"{lesson.heading}: {counted(len(faults), 'fault') if faults else 'no fault'} in {tried}.",
        *faults,
        sep="\n  ",
    )
    if faults or not any(isinstance(one, Definition) for one in things_in(file)[1].values()):
        raise typer.Exit(1 if faults else 0)


def verdicts(
    games: Annotated[list[str] | None, typer.Argument(metavar="[GAME]...", help="Default: all.")] = None,
    regenerate: Annotated[
        bool, typer.Option(help="Play what is missing or stale. Ctrl+C keeps what is done.")
    ] = False,
    folder: Annotated[Path | None, typer.Option(help="Keep the results here, not with the games.")] = None,
    jobs: Jobs = None,
) -> None:
    """Show the verdicts on the lab questions. It exits with 1 if any is stale."""
    from ..course.lab import results
    from ..course.lab.showing import Verdicts

    stale = False
    for name in [find_game(game).name for game in games or NAMES]:
        if regenerate:
            with progress_bar(name) as progress:

                def watch(key: str, job: Job, name: str = name) -> None:
                    progress(job.done, job.total, f"{name}, {key}")

                if not results.regenerate(name, folder, jobs, watch):
                    print("homegames: run the same command to carry on.", file=sys.stderr)
                    finish(failed=False, stopped=True)
        page = Verdicts(name, folder)
        print(page.heading, page, sep="\n", end="\n\n")
        stale |= bool(page.stale)
    finish(failed=stale, stopped=False)


def add_to(app: typer.Typer) -> None:
    for command in (collect, verdicts):
        app.command(rich_help_panel="Teaching")(command)
