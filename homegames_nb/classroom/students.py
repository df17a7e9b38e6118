"""What a student's page is shown, and what its clicks do."""

from __future__ import annotations

import json
from typing import Any

from ..controller.commands import Command, Untimely, Verb
from ..controller.controller import Controller
from ..controller.one_seat import OneSeat
from ..controller.scene import when
from ..controller.sparing import settled
from ..engine import Decision, Game, Plan
from ..engine.wording import counted
from .admission import find_chair
from .state import Refusal, RoomState
from .storage import Chair, Opinion

LONGEST_OPINION = 500
NO_SEAT = "This seat is no longer yours. Ask your teacher."


def _controller(room: RoomState, chair: Chair, game: Game) -> Controller:
    """One is made for each request, since the room's file holds all that lasts."""
    held, begun = _hold_up(room, chair), room.is_running(chair.number)
    return Controller(OneSeat(game, chair.seat, room.draft(chair), held=held, begun=begun), chair.edits)


def scene_for(room: RoomState, chair: Chair, log_lines: int) -> dict[str, Any]:
    game = room.game(chair.number)
    controller = _controller(room, chair, game)
    controller.log_lines = log_lines
    status = f"Table {chair.number} · {when(game)} · You are {chair.name}"
    scene = controller.scene()
    scene |= {"status": status, "paused": room.header.paused, "closed": room.header.closed}
    if not controller.session.held and _answered(room, chair):
        scene["panel"]["may_take_back"] = True
    return scene


def _answered(room: RoomState, chair: Chair) -> Decision[Any] | None:
    """The decision that the student has sealed an answer to, and could still answer otherwise."""
    if room.sealed_by(chair) is None:
        return None
    before = room.game(chair.number).at(room.game(chair.number).asked_at)
    decision = next(one for one in before.decisions if one.seat == chair.seat)
    return None if settled(before, decision, alone=False) else decision


def _take_back(room: RoomState, chair: Chair) -> None:
    """A plan comes back as a draft."""
    decision, move = _answered(room, chair), room.sealed_by(chair)
    if decision is None or move is None:
        raise Untimely("You have no sealed answer to take back.")
    room.erase_move(move)
    room.write_draft(chair, json.loads(move.answer) if isinstance(decision, Plan) else [])


def _hold_up(room: RoomState, chair: Chair) -> str:
    """Why this student cannot move, whoever's turn it is."""
    if room.header.closed:
        return "Your teacher has closed the room, so this game ends here."
    if not room.is_running(chair.number):
        empty = sum(not (one.name or one.bot) for one in room.chairs[chair.number])
        awaited = counted(empty, "more player") if empty else "the other tables"
        return f"Waiting for {awaited}, or for your teacher to start."
    if room.header.paused:
        return "Your teacher has paused the room."
    if chair.bot:
        return "A bot is playing your seat. Your teacher can give it back."
    return "A bot is drafting your plan." if chair.suggesting else ""


def click(room: RoomState, secret: str, command: Command) -> None:
    """Play a move or edit a draft, on a fork. It is in the file when this returns, and a refusal changes nothing."""
    with room.changing():
        if (chair := find_chair(room, secret)) is None:
            raise Refusal(NO_SEAT, 401)
        game = room.game(chair.number)
        controller = _controller(room, chair, game.fork())
        session = controller.session
        try:
            if command.verb is not Verb.UNDO:
                controller.do(command)
            elif command.question == controller.question and not session.held:
                _take_back(room, chair)
                return
            else:
                raise Untimely("Everyone has answered, so it is too late to take yours back.")
        except Untimely as error:
            raise Refusal(session.held or str(error)) from None
        if session.game.step > game.step:
            room.write_move(chair, session.game, by_bot=False)
        elif command.verb is not Verb.TRY:
            room.write_draft(chair, session.draft, suggesting=command.verb is Verb.SUGGEST)


def opine(room: RoomState, chair: Chair, fun: object, hardest: str, change: str) -> None:
    """Keep a student's answers for the designer, in place of any that they gave before."""
    if type(fun) is not int or fun not in range(1, 6) or max(len(hardest), len(change)) > LONGEST_OPINION:
        raise Refusal(
            f"Give the fun from 1 to 5, and up to {LONGEST_OPINION} characters for each answer.", 400
        )
    texts = (" ".join(text.encode(errors="replace").decode().split()) for text in (hardest, change))
    with room.changing(even_if_closed=True):  # A teacher may close it while students are still typing.
        room.file.keep(Opinion(chair.number, chair.seat, fun, *texts))
