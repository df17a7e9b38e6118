"""Let bots answer."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from .chance import BY_PAGE, BY_SEAT, BY_STEP, INCREMENT, MASK, MULTIPLIER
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
    """The bot's answer to an open decision, checked but not played."""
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
    """Let each seat's bot play until the game ends, for that many answers, or until that round begins.

    This is `ask_bot` and `Game.submit` in a loop, with the commonest path, a random pick from some options,
    written out for speed. A bot is not troubled with a choice of one.
    """
    state, answers, resume, journal = game._state, game._answers, game._resume, game._state._journal
    key, past = game.bot_key, game._past
    while (waiting := game._open) and state.round < until_round:
        step, sealed = game._asked_at - past, game._sealed
        chance = key ^ BY_STEP[step & 255] ^ BY_PAGE[step >> 8 & 255]
        while waiting:
            if (moves := moves - 1) < 0:
                return game
            decision = waiting[0]
            seat = decision.seat
            if type(decision) is not Choose or not (options := decision.options):
                answer = ask_bot(game, bots[seat], decision)
            elif bots[seat] is random_bot:
                draw = ((chance ^ BY_SEAT[seat]) * MULTIPLIER + INCREMENT & MASK) >> 11
                answer = options[draw * len(options) >> 53]
            else:
                answer = options[0] if len(options) == 1 else ask_bot(game, bots[seat], decision)
            answers.append((seat, answer))
            if journal is not None:
                journal.step += 1
            if sealed is None:
                break
            sealed[seat], answer = answer, sealed
            del waiting[0]
        try:
            resume(answer)
        except Exception as error:
            raise game._undone(error) from error
    return game
