"""Let bots answer."""

from collections.abc import Sequence
from typing import Any

from .decisions import Choose, Decision
from .definition import Bot
from .errors import HomegamesError, IllegalMove
from .game import Game
from .state import State


class BotError(HomegamesError):
    """A bot failed, or gave an illegal answer. The game stands as it was."""


def random_bot(view: State, decision: Decision[Any]) -> Any:
    """Picks any legal answer."""
    return decision.sample(view.random)


def bot_name(bot: Bot) -> str:
    return "random" if bot is random_bot else getattr(bot, "__name__", type(bot).__name__)


def ask_bot(game: Game, bot: Bot, decision: Decision[Any]) -> Any:
    """The bot's answer to an open decision, checked but not played."""
    try:
        if bot is random_bot:  # It looks at nothing, so it is spared the view.
            return decision.sample(game.chance_for(decision.seat, game._asked_at))
        view = game._view(decision.seat)
        decision._view = view
        return decision.accept(bot(view, decision))
    except Exception as error:
        fault = (
            "gave an illegal answer" if isinstance(error, IllegalMove) else f"raised {type(error).__name__}"
        )
        raise BotError(
            f"The bot {bot_name(bot)!r} in seat {decision.seat} {fault} at step {game.step} of seed "
            f"{game.seed}, deciding {str(decision.topic)!r}: {error}"
        ) from error


def play_on(game: Game, bots: Sequence[Bot], moves: int = 1_000_000) -> Game:
    """Let each seat's bot play until the game ends, or for that many answers.

    This is `ask_bot` and `Game.submit` in a loop, with the commonest path written out for speed.
    A bot is not troubled with a choice of one.
    """
    submit, chance_for = game._submit, game.chance_for
    for _ in range(moves):
        if not game._open:
            break
        decision = game._open[0]
        bot = bots[decision.seat]
        if type(decision) is not Choose or not decision.options:
            answer = ask_bot(game, bot, decision)
        elif len(decision.options) == 1:
            answer = decision.options[0]
        elif bot is random_bot:
            answer = decision.sample(chance_for(decision.seat, game._asked_at))
        else:
            answer = ask_bot(game, bot, decision)
        try:
            submit(decision, answer)
        except Exception as error:
            raise game._undone(error) from error
    return game
