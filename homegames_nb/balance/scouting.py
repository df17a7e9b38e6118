"""A few games played beforehand, to see what a game's decisions and cards look like."""

from contextlib import suppress
from dataclasses import replace

from ..bots import Search
from ..engine import Game, HomegamesError
from ..engine.playing import random_bot
from .experiment import Experiment

MOST_MOVES = 20_000


def scouted(experiment: Experiment, games: int, *, at_random_too: bool, record: bool = False) -> list[Game]:
    """Every other one may be played at random, which tries what the study's bots never do."""
    quick = [random_bot if isinstance(bot, Search) and at_random_too else bot for bot in experiment.bots]
    scouting, played = replace(experiment.on_other_seeds(-1), bots=tuple(quick), most_moves=MOST_MOVES), []
    for number in range(games):
        bots = [random_bot] * len(quick) if at_random_too and number % 2 else quick
        with suppress(HomegamesError):  # The study itself reports games that fail.
            played.append(scouting.play(number * scouting.block_size, bots, record))
    return played
