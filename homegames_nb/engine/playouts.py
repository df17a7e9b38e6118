"""A fast path for games in which every seat picks at random and no journal is kept.

It plays exactly what `ask_bot` and `Game.submit` would, which a test holds it to. But it drives the rules itself,
opens no decisions on the way, and has `Game.chance_for` and `Choose.sample` written out.
"""

from typing import Any

from .chance import BY_PAGE, BY_SEAT, BY_STEP, INCREMENT, MASK, MULTIPLIER, Chance
from .decisions import Choose
from .game import Game
from .questions import Privately, Sealed
from .stages import GameOver


def play_at_random(game: Game, last: int, until_round: int) -> None:
    """Answer whole questions until near the `last` answer, or that round. The plain path must do the rest.

    If anything fails the game is put back, so that the plain path meets the fault and words it.
    """
    start = len(game._answers)
    if game._state._journal is None and game._asked_at == start:
        try:
            game._put(_play(game, last - game._past - game.configuration.players, until_round))
        except Exception:
            game._replay(game._origin, game._answers, start)


def _play(game: Game, last_step: int, until_round: int) -> Any:
    """Gives the question at which it stops."""
    state, question, send, record = game._state, game._question, game._rules.send, game._answers.append
    key, step = game.bot_key, game.step
    answer: Any
    while question is not None and step <= last_step and state.round < until_round:
        chance = key ^ BY_STEP[step & 255] ^ BY_PAGE[step >> 8 & 255]
        if type(question) is Sealed:
            answer, ask = {}, question.ask
            for seat in question.seats:
                decision = ask(seat)
                if type(decision) is Choose:
                    options = decision.options
                    pick = options[
                        ((chance ^ BY_SEAT[seat]) * MULTIPLIER + INCREMENT & MASK) * len(options) >> 64
                    ]
                else:
                    pick = decision.sample(Chance(chance ^ BY_SEAT[seat]))
                answer[seat] = pick
                record((seat, pick))
                step += 1
        else:
            decision = question.ask(*question.arguments) if type(question) is Privately else question
            seat = decision.seat
            if type(decision) is Choose:
                options = decision.options
                answer = options[
                    ((chance ^ BY_SEAT[seat]) * MULTIPLIER + INCREMENT & MASK) * len(options) >> 64
                ]
            else:
                answer = decision.sample(Chance(chance ^ BY_SEAT[seat]))
            record((seat, answer))
            step += 1
        try:
            question = send(answer)
        except StopIteration as returned:
            question, send = game._enter(returned.value), game._rules.send
        except GameOver as over:
            question = game._enter(over.ending)
    return question
