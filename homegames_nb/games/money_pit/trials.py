"""Counts from play for the notebook, to set beside the formulas."""

from collections.abc import Iterable
from statistics import fmean

from ...engine import Game, HomegamesError
from ...engine.walking import happenings
from .events import Damaged, Worked
from .state import MoneyPit


def measured_pace(games: Iterable[Game]) -> dict[str, float]:
    """Means over the players who finished, to set beside `time_to_finish`.

    T counts the tiles that they laid, and the damage that they started with.
    """
    rows = []
    for game in games:
        end: MoneyPit = game.view(None)
        if (seat := end.finisher) is not None:
            jobs = [each.event for each in happenings(game, Worked) if each.event.seat == seat]
            laid = sum(not job.mended for job in jobs)
            broken = sum(each.event.seat == seat for each in happenings(game, Damaged))
            rows.append((laid + end.tables.house.damage, broken, len(jobs), end.round))
    if not rows:
        raise HomegamesError("Nobody finished in these games, so there is no pace to measure.")
    tiles, breaks, turns, rounds = map(fmean, zip(*rows, strict=True))
    return {"T": tiles, "d": breaks / turns, "turns worked": turns, "rounds": rounds}
