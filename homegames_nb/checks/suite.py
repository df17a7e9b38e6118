"""Play a definition at every player count, and put each game through every check."""

import gc
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from random import Random

from ..catalogue import find_game
from ..engine import Bot, Definition, Game, HomegamesError
from ..engine.configuring import configure
from ..engine.explaining import explained
from ..engine.playing import play_on, random_bot
from ..engine.set_up import Configuration, checked_seed
from .hearing import heard, unvaried
from .leaks import Leaks
from .mistakes import check_added_stages, check_state, watching_for_outside_chance
from .models import check_models
from .replays import check_replays
from .report import Fault, Report
from .walk import Walk


def check(
    game: str | Definition,
    *,
    games: int = 2,
    seed: int = 0,
    players: int | Iterable[int] | None = None,
    settings: Mapping[str, object] | None = None,
    data: str | PathLike[str] | None = None,
    draw_every: int = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Play `games` games at each player count, by random bots and by the game's own in turn.

    Drawing the board takes most of the time; `draw_every` steps it is drawn.
    """
    definition, seed = find_game(game), checked_seed(seed)
    counts = definition.players if players is None else [players] if isinstance(players, int) else players
    configurations = [configure(definition, count, settings, data) for count in counts]
    if type(games) is not int or games < 1 or draw_every < 1 or not configurations:
        raise HomegamesError("Check at least 1 game, at 1 or more player counts.")
    report = Report(definition.title)
    leaks = Leaks(report)
    plays = [(configuration, number) for configuration in configurations for number in range(games)]
    with _watching_for_lost_awaits(report):
        for done, (configuration, number) in enumerate(plays):
            _check_one(report, leaks, configuration, seed + done, draw_every, own_bots=number % 2 == 0)
            if progress:
                progress(done + 1, len(plays))
    if report.ok:
        with _noting(report, "secrets", "In all"):
            leaks.check_coverage()
        with _noting(report, "runs", "In all"):
            check_added_stages(definition, report.stages_run)
        with _noting(report, "runs", "Beside the original rules"):
            if definition.changes:
                report.advice = " ".join(
                    [report.advice, *_doubts(report, configurations, games, seed)]
                ).strip()
    return report


def _doubts(report: Report, configurations: list[Configuration], games: int, seed: int) -> Iterator[str]:
    """The game's own bots play the variant and the original on the same seeds."""
    for configuration in configurations:
        control = unvaried(configuration)
        for number in range(seed, seed + games):
            bots = _seated(configuration, own_bots=True, shift=number - seed)
            game = play_on(Game(configuration, number, record=False), bots)
            report.hearing.add(heard(game, Game(control, number, record=False), bots))
    return report.hearing.doubts()


def _seated(configuration: Configuration, *, own_bots: bool, shift: int = 0) -> list[Bot]:
    stable = [*configuration.definition.bots.values(), random_bot] if own_bots else [random_bot]
    return [stable[(seat + shift) % len(stable)] for seat in range(configuration.players)]


def _check_one(
    report: Report, leaks: Leaks, configuration: Configuration, seed: int, draw_every: int, *, own_bots: bool
) -> None:
    bots = _seated(configuration, own_bots=own_bots)
    where = f"With {configuration.players} players and seed {seed}"
    game = None
    with _noting(report, "runs", where):
        check_state(configuration.new_state(seed), fresh=configuration.new_state(seed))
        with watching_for_outside_chance():
            walked = Walk(report, Game(configuration, seed), bots).to_the_end(draw_every)
        game = walked
        report.stages_run |= game.ran
        report.hearing.add(heard(game))
    if game is not None:
        if not game.round:
            report.advice = (
                "Call `begin_round()` at the start of each round: the plots and the search bot go by them."
            )
        with _noting(report, "replay", where):
            check_replays(report, game, Random(seed))
        with _noting(report, "models", where):
            if own_bots:
                check_models(report, game)
        with _noting(report, "secrets", where):
            leaks.check_game(game, Random(seed))


@contextmanager
def _noting(report: Report, check: str, where: str) -> Iterator[None]:
    """Turn a fault, or any error in the game's code, into a line of the report."""
    try:
        yield
    except Fault as fault:
        report.faults.setdefault(fault.check, f"{where}: {fault}")
    except Exception as error:
        report.faults.setdefault(check, f"{where}: {explained(error)}")


@contextmanager
def _watching_for_lost_awaits(report: Report) -> Iterator[None]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        gc.freeze()  # So that the collection goes through only what the check made, however much a kernel holds.
        try:
            yield
            gc.collect()
        finally:
            gc.unfreeze()
    for warning in caught:
        if "never awaited" in str(warning.message):
            report.faults["runs"] = f"A rule was skipped: {warning.message}. Put `await` before the call."
