"""A few trial games, which catch edited tables that pass every check of their own and still cannot be played."""

from .definition import Bot
from .errors import HomegamesError
from .explaining import explained
from .game import Game
from .playing import play_on, random_bot
from .set_up import Configuration

MOST_STEPS = 20_000


def try_out(configuration: Configuration) -> None:
    definition, players = configuration.definition, configuration.players
    own: list[Bot] = [*definition.bots.values(), random_bot]
    tables: list[list[Bot]] = [
        [random_bot] * players,
        own[:1] * players,
        [own[-1 - seat % len(own)] for seat in range(players)],
    ]
    refusal = f"{definition.title} cannot be played by {players} with these tables."
    for seed, bots in enumerate(tables):
        try:
            game = Game(configuration, seed)
            while game.ending is None and game.step < MOST_STEPS:
                if definition.board:
                    definition.board(game.view(None))
                play_on(game, bots, max(40, game.step))
            game.log()
        except Exception as error:
            raise HomegamesError(f"{refusal} A trial game broke down. {explained(error)}") from error
        if game.result is None:
            raise HomegamesError(f"{refusal} A trial game had not ended after {MOST_STEPS:,} moves.")
