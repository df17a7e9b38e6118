"""Figures drawn from the games of a simulation."""

from collections.abc import Iterable

import pandas as pd

from ...engine import Game, HomegamesError
from ...engine.walking import positions


def repairs_reached(games: Iterable[Game]) -> pd.DataFrame:
    """The mean dice fixed in each turn: at best, with own cards only, and as played."""
    series = pd.concat([game.series() for game in games])
    dice = series[series.measure == "dice fixed"]
    means = dice.pivot_table(index="round", columns="holder", values="value")
    return means.rename_axis(index="turn", columns=None)


def after_bidding(game: Game, turn: int, *, settled: bool = False) -> Game:
    """The game as that turn's auction left it or, if `settled`, once the turn has been scored."""
    for position in positions(game) if turn >= 1 else ():
        if _has_reached(position, turn, settled):
            return position
    raise HomegamesError(f"This game has not got so far in turn {turn}. It is in turn {game.round}.")


def _has_reached(game: Game, turn: int, settled: bool) -> bool:
    if settled:
        return game.round > turn or (game.round == turn and game.result is not None)
    return bool(game.view(None).worksheet.turn >= turn)
