"""Staged branches, raced under the real rules, to set beside the formulas."""

from collections.abc import Sequence

from ...engine import Chance, Game, HomegamesError
from ...engine.answers import checked_whole
from ...engine.configuring import configure
from ...engine.preparing import prepared
from .components import Part, Pick, Route, TrackCard
from .state import Rally

FIRST, SECOND = Part.ENGINE, Part.TIRES


def mean_flags(
    game: Game, flags: tuple[int, int], chances: Sequence[float], races: int = 1000, seed: int = 1
) -> float:
    """The first player's mean score on a branch with two routes, worth these flags, under the game's rules.

    There is a player for each of the `chances`, who takes the first route that often. All commit one card.
    """
    checked_whole("The number of races", races)
    if not all(0 <= chance <= 1 for chance in chances):
        raise HomegamesError("Give each player a chance from 0 to 1.")
    card = TrackCard("Test track", (Route(FIRST, 1, flags[0]), Route(SECOND, 1, flags[1])))

    def stage(rally: Rally) -> None:
        rally.leg = (card, *rally.leg[1:])
        for buggy in rally.buggies:
            buggy[:] = FIRST, SECOND

    table = configure(game.definition, len(chances), game.settings)
    start, luck, total = prepared(table, seed, stage, "race"), Chance(seed), 0
    for _ in range(races):
        race = Game(table, seed, start, record=False)
        for decision, chance in zip(race.decisions, chances, strict=True):
            race.submit(decision, Pick(FIRST if luck.random() < chance else SECOND, 1))
        total += race.view(None).flags[0]
    return total / races
