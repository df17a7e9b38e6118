"""Counts from play for the notebook, to set beside the formulas."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean

from ...engine import Game, HomegamesError
from .state import MoneyPit


def measured_pace(games: Iterable[Game]) -> dict[str, float]:
    """Means over the players who finished, to set beside `time_to_finish`.

    T counts the tiles that they laid, and the damage that they started with.
    """
    rows = []
    for game in games:
        end: MoneyPit = game.view(None)
        if (seat := end.finisher) is not None:
            rules = Counter(note.rule for note in game.journal.notes if note.values[:1] == (seat,))
            rows.append(
                (rules["R9"] + end.tables.house.damage, rules["R27"], rules["R9"] + rules["G15"], end.round)
            )
    if not rows:
        raise HomegamesError("Nobody finished in these games, so there is no pace to measure.")
    tiles, breaks, turns, rounds = map(fmean, zip(*rows, strict=True))
    return {"T": tiles, "d": breaks / turns, "turns worked": turns, "rounds": rounds}
