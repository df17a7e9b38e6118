"""The balance studio's commands. Each is a function of a `Study`, to which the common options are added."""

import inspect
import json
from collections.abc import Callable
from functools import partial
from math import isfinite
from pathlib import Path
from typing import Annotated, Any

import typer

from ..balance import Study
from ..balance.denial import NO_OPTIONS
from ..balance.findings import Findings
from ..balance.learning import Learning
from ..balance.report import Report
from ..catalogue import find_game
from ..engine import HomegamesError
from .options import Bots, GameName, finish, list_edits, parse_settings, parsed, split
from .playing import Playing, command_for

Measure = Annotated[str, typer.Option(help="A name from `homegames measures GAME`.")]


def answer(question: Callable[..., Findings], playing: Playing, /, **asked: Any) -> None:
    """Ctrl+C stops the games and reports on those finished. It exits with 1 if any game failed."""
    playing.check_output("<!DOCTYPE html>")
    with playing.arguments() as arguments:
        findings = question(Study(**arguments), **asked)
    if playing.as_json:
        rows = [
            {key: None if isinstance(v, float) and not isfinite(v) else v for key, v in row.items()}
            for row in findings.rows()
        ]
        summary: dict[str, object] = {
            "headline": findings.headline,
            "complete": findings.complete,
            "failures": findings.failures,
        }
        if isinstance(findings, Report):
            summary["fixes"] = [{"words": fix.words, "next": fix.next_step} for fix in findings.fixes]
        if isinstance(findings, Learning):
            summary["code"] = findings.code
        print(json.dumps(summary | {"rows": rows}, indent=2))
    else:
        print(findings)
    if playing.output:
        findings.save_html(playing.output)
    finish(failed=bool(findings.failures), stopped=not findings.complete)


def report(
    study: Study,
    costly: Annotated[
        str, typer.Option(metavar="all|A,B", help="Slow parts to run too, such as exploits,cards.")
    ] = "",
) -> Findings:
    """What is most worth fixing, and twelve metrics of a game's balance."""
    return study.report(costly == "all" or split(costly))


def usage(study: Study) -> Findings:
    """How often each rule and option is offered, and how often it happens."""
    return study.usage()


def exploits(study: Study) -> Findings:
    """Search for simple habits that beat the table."""
    return study.exploits()


def learn(
    study: Study,
    start: Annotated[str | None, typer.Option(metavar="BOT", help="Default: the first seat's.")] = None,
    habits: Annotated[int, typer.Option(help="The most that it may take on.")] = 6,
) -> Findings:
    """Stack habits into a bot that can be read."""
    return study.learn(start, habits=habits)


def cards(
    study: Study,
    table: Annotated[str | None, typer.Option(metavar="NAME", help="If the game has several.")] = None,
    taken_at: Annotated[str | None, typer.Option(metavar="STEP", help="Where a player gets one.")] = None,
) -> Findings:
    """Which cards are too strong or too weak for their price."""
    return study.cards(table, taken_at=taken_at)


def forecast(
    study: Study,
    series: Annotated[str, typer.Option(metavar="NAME")],
    what_if: Annotated[str, typer.Option(metavar="KEY=VALUE|SHOCK", help="A change to lay over it.")] = "",
    at: Annotated[int | None, typer.Option(metavar="ROUND", help="When the shock strikes.")] = None,
) -> Findings:
    """A fan chart of where a series is likely to go."""
    change = parse_settings(study.definition, [what_if]) if "=" in what_if else what_if or None
    return study.forecast(series, change, at=at)


def playtests(study: Study, results: Annotated[Path, typer.Option(metavar="FILE.csv")]) -> Findings:
    """People's results beside the bots'."""
    return study.playtests(results)


def compare(
    study: Study,
    versus: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A setting of the other version.")
    ] = None,
    versus_data: Annotated[Path | None, typer.Option(metavar="FOLDER|FILE", help="Its tables.")] = None,
    versus_game: Annotated[str, typer.Option(metavar="FILE.py", help="Its house rules.")] = "",
    measures: Annotated[str, typer.Option(metavar="A,B")] = "",
) -> Findings:
    """Two versions on the same seeds."""
    if not (versus or versus_data or versus_game) or (versus and versus_game):
        raise HomegamesError(
            "Give the other version with --versus KEY=VALUE or --versus-game FILE.py, or --versus-data."
        )
    list_edits(study.definition, versus_data)
    other = find_game(versus_game) if versus_game else parse_settings(study.definition, versus)
    return study.compare(other, split(measures), data=versus_data)


def sweep(
    study: Study,
    over: Annotated[list[str], typer.Option(metavar="KEY[=A,B,C]", help="A setting; give one or two.")],
    measure: Measure = "rounds",
) -> Findings:
    """A measure over one setting or two."""
    axes = {
        name: _values(study, name, values, ",") for name, _, values in (one.partition("=") for one in over)
    }
    return study.sweep(axes, measure)


def rank(
    study: Study, measure: Measure = "rounds", only: Annotated[str, typer.Option(metavar="A,B")] = ""
) -> Findings:
    """Which settings move a measure most."""
    return study.rank(measure, split(only))


def deny(
    study: Study, options: Annotated[str, typer.Option(metavar="A,B", help="Default: all of them.")] = ""
) -> Findings:
    """What a bot loses without an option."""
    return study.deny(split(options) or None)


def tournament(study: Study, strategies: Annotated[str, typer.Option(metavar="A,B")] = "") -> Findings:
    """Which strategy beats which."""
    return study.tournament(split(strategies) or None)


def claim(
    study: Study,
    measure: Measure,
    margin: Annotated[float, typer.Option(help="The least difference that matters; 2 points is 0.02.")],
    above: float | None = None,
    below: float | None = None,
    near: float | None = None,
    grid: Annotated[bool, typer.Option(help="Also try other rulings, player counts and bots.")] = True,
    strengths: Annotated[str, typer.Option(metavar="A,B", help="The other bots to try.")] = "random",
) -> Findings:
    """Whether a claim is supported, refuted or inconclusive."""
    others = split(strengths) if grid else []
    return study.claim(
        measure,
        margin=margin,
        above=above,
        below=below,
        near=near,
        rulings=grid,
        players=grid,
        strengths=others,
    )


def tune(
    study: Study,
    target: Annotated[list[str], typer.Option(metavar="MEASURE=GOAL:TOLERANCE")],
    move: Annotated[list[str], typer.Option(metavar="KEY[=LOW:HIGH]", help="A setting that may move.")],
    trials: int = 25,
    most_games: Annotated[int, typer.Option(help="The limit on the confirmation.")] = 20_000,
    save_tables: Annotated[
        Path | None, typer.Option(metavar="FOLDER|FILE.xlsx", help="Write the tables with the tuned cells.")
    ] = None,
) -> Findings:
    """Find settings that meet some targets, and confirm them on fresh seeds."""
    targets = {}
    for one in target:
        measure, _, numbers = one.partition("=")
        try:
            goal, tolerance = map(float, numbers.split(":"))
        except ValueError:
            raise HomegamesError(f"Write a target such as median_rounds=12:1, not {one}.") from None
        targets[measure] = (goal, tolerance)
    ranges = {name: _values(study, name, span, ":") for name, _, span in (one.partition("=") for one in move)}
    tuning = study.tune(targets, ranges, trials=trials, most_games=most_games)
    if save_tables:
        tuning.save_tables(save_tables)
    return tuning


def _values(study: Study, name: str, text: str, separator: str) -> Any:
    return [parsed(study.definition, name, value) for value in text.split(separator)] if text else None


def measures(game: GameName, bots: Bots = "") -> None:
    """List what can be measured in a game, its settings, the options that a bot can be denied, and its shocks."""
    study = Study(find_game(game), split(bots) or None)
    print("Measures:", *(f"  {name:28} {title}" for name, title in study.measures.items()), sep="\n")
    settings = study.definition.settings.values()
    print(
        "Settings:",
        *(f"  {one.name:28} {one.description}: {one.default}, {one.allowed}" for one in settings),
        sep="\n",
    )
    print("Options:", *(f"  {option}" for option in study.options or [NO_OPTIONS]), sep="\n")
    print("Series:", *(f"  {one.name}" for one in study.definition.measures), sep="\n")
    print("Shocks:", *(f"  {words}" for words in study.what_ifs if "=" not in words), sep="\n")


def add_to(app: typer.Typer) -> None:
    finding = (report, usage, exploits, learn, cards, forecast, playtests)
    for question in (*finding, compare, sweep, rank, deny, tournament, claim, tune):
        _, *own = inspect.signature(question).parameters.values()
        command = command_for(partial(answer, question), own)
        app.command(question.__name__, help=question.__doc__, rich_help_panel="Balance studio")(command)
    app.command(rich_help_panel="Balance studio")(measures)
