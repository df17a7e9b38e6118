"""Figures drawn from the games of a simulation."""

from collections.abc import Iterable

import pandas as pd

from ...engine import Game


def repairs_reached(games: Iterable[Game]) -> pd.DataFrame:
    """The mean dice fixed in each turn: at best, with own cards only, and as played."""
    series = pd.concat([game.series() for game in games])
    dice = series[series.measure == "dice fixed"]
    means = dice.pivot_table(index="round", columns="holder", values="value")
    return means.rename_axis(index="turn", columns=None)
