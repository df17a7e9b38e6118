"""Figures drawn from the games of a simulation."""

from collections.abc import Iterable

import pandas as pd

from ...engine import Game, HomegamesError


def repairs_reached(games: Iterable[Game]) -> pd.DataFrame:
    """The mean dice fixed in each turn: at best, with own cards only, and as played."""
    series = pd.concat([game.series() for game in games])
    dice = series[series.measure == "dice fixed"]
    means = dice.pivot_table(index="round", columns="holder", values="value")
    return means.rename_axis(index="turn", columns=None)


def after_bidding(game: Game, turn: int, *, settled: bool = False) -> Game:
    """The game as that turn's auction left it or, if `settled`, once the turn has been scored."""
    replay = game.at(0)
    for seat, answer in game.answers:
        if _has_reached(replay, turn, settled):
            break
        replay.apply(answer, seat)
    if turn < 1 or not _has_reached(replay, turn, settled):
        raise HomegamesError(f"This game has not got so far in turn {turn}. It is in turn {game.round}.")
    return replay


def _has_reached(game: Game, turn: int, settled: bool) -> bool:
    if settled:
        return game.round > turn or (game.round == turn and game.result is not None)
    return bool(game.view(None).worksheet.turn >= turn)
