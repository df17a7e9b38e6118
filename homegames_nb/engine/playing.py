"""Let bots answer."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from .decisions import Choose, Decision
from .definition import Bot
from .errors import HomegamesError, IllegalMove
from .explaining import explained
from .game import Game
from .plans import Plan
from .state import State


class BotError(HomegamesError):
    """A bot failed, or gave an illegal answer. The game stands as it was."""


def random_bot(view: State, decision: Decision[Any]) -> Any:
    """Picks any legal answer."""
    return decision.sample(view.random)


def bot_name(bot: Bot) -> str:
    return "random" if bot is random_bot else getattr(bot, "__name__", type(bot).__name__)


def ask_bot(game: Game, bot: Bot, decision: Decision[Any]) -> Any:
    """The bot's answer to an open decision, checked but not played. It is not troubled with a choice of one."""
    if type(decision) is Choose and len(decision.options) == 1:
        return decision.options[0]
    try:
        if bot is random_bot:  # It looks at nothing, so it is spared the view.
            return decision.sample(game.chance_for(decision.seat, game._asked_at))
        view = game._view(decision.seat)
        decision._view = view
        return decision.accept(bot(view, decision))
    except Exception as error:
        fault = "gave an illegal answer" if isinstance(error, IllegalMove) else "failed"
        raise BotError(
            f"The bot {bot_name(bot)!r} in seat {decision.seat} {fault} {game.moment}, "
            f"deciding {str(decision.topic)!r}. {explained(error)}"
        ) from error


def carry_on(game: Game, bot: Bot, decision: Decision[Any], draft: Sequence[Any]) -> Any:
    """As `ask_bot`, but of a person's draft of a plan it keeps as many steps as still lead to a valid whole."""
    kept = len(draft) if isinstance(decision, Plan) else 0
    dropped = 1
    while kept > 0:
        assert isinstance(decision, Plan)
        with suppress(BotError):
            return ask_bot(game, bot, decision.after(draft[:kept]))
        kept, dropped = kept - dropped, 2 * dropped
    return ask_bot(game, bot, decision)


def play_on(game: Game, bots: Sequence[Bot], moves: int = 1_000_000, until_round: int = 2**30) -> Game:
    """Let each seat's bot play until the game ends, for that many answers, or until that round begins."""
    last = len(game._answers) + moves
    state, answers = game._state, game._answers
    while (waiting := game._open) and len(answers) < last and state.round < until_round:
        decision = waiting[0]
        answer = ask_bot(game, bots[decision.seat], decision)
        try:
            game._submit(decision, answer)
        except Exception as error:
            raise game._undone(error) from error
    return game
