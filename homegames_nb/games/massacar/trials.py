"""One car, driven over and over under the real rules, to set beside its chain."""

from dataclasses import replace

from ...engine import Game, HomegamesError
from ...engine.answers import checked_whole
from ...engine.playing import play_on
from ...engine.preparing import prepared
from .bots import BOTS
from .graphs import model_named
from .state import GARAGE, Town, Wreck

LONG_GAME = 200  # Turns. The few cars still running at the end are left out.
BOTTOMLESS = 10**6


def lives(game: Game, model: str, count: int = 500, *, bargaining: bool = True, seed: int = 1) -> list[Wreck]:
    """How that many cars end, when `sensible` bots all draw this model under the game's rules.

    Without `bargaining` they propose nothing, and every division is dealt at random, as the chain supposes.
    """
    checked_whole("The number of lives", count)
    card = model_named(game.view(None), model)
    table = replace(game.configuration, settings=replace(game.configuration.settings, round_cap=LONG_GAME))
    if not bargaining:
        table = replace(table, definition=table.definition.variant("dealt", divider=lambda town: None))
    bots = [BOTS["sensible" if bargaining else "holdout"]] * table.players

    def stage(town: Town) -> None:
        town.showroom[:] = [card] * len(town.seats)
        town.points[GARAGE] = BOTTOMLESS

    wrecks: list[Wreck] = []
    while len(wrecks) < count:
        trial = Game(table, seed, prepared(table, seed, stage, None), record=False)
        ended = play_on(trial, bots).view(None).wrecks
        if not ended:
            raise HomegamesError(f"Under these rules no {model} came to an end in {LONG_GAME} turns.")
        wrecks += ended
        seed += 1
    return wrecks[:count]
