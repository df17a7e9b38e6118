"""What a student's page is shown, and what its clicks do."""

from __future__ import annotations

from typing import Any

from ..engine import Plan
from ..engine.wording import counted
from ..ui.scene import seat_scene
from .admission import find_chair
from .state import Refusal, RoomState
from .storage import Chair

CLICKS = ("answer", "plan", "back", "afresh", "suggest", "commit")
NO_SEAT = "This seat is no longer yours. Ask your teacher."


def scene_for(room: RoomState, chair: Chair, log_lines: int) -> dict[str, Any]:
    """Made from the public view until the table begins, and then from the seat's own, even once the game is over."""
    game, hold_up = room.game(chair.number), _hold_up(room, chair)
    decision = None if hold_up else room.decision(chair)
    scene = seat_scene(
        game,
        chair.seat if room.is_running(chair.number) else "public",
        decision,
        room.draft(chair),
        log_lines,
    )
    if hold_up and not game.result:
        scene |= {"panel": {"kind": "wait", "text": hold_up}, "waiting": []}
    status = f"Table {chair.number} · Round {game.round} · You are {chair.name}"
    return scene | {"status": status, "question": room.question(chair), "paused": room.header.paused}


def _hold_up(room: RoomState, chair: Chair) -> str:
    """Why this student cannot move, whoever's turn it is."""
    if not room.is_running(chair.number):
        empty = sum(not (one.name or one.bot) for one in room.chairs[chair.number])
        awaited = counted(empty, "more player") if empty else "the other tables"
        return f"Waiting for {awaited}, or for your teacher to start."
    if room.header.paused:
        return "Your teacher has paused the room."
    if chair.bot:
        return "A bot is playing your seat. Your teacher can give it back."
    return "A bot is drafting your plan." if chair.suggesting else ""


def click(room: RoomState, secret: str, kind: str, question: str, value: object) -> None:
    """Play a move or edit a draft. It is in the file when this returns, and a refusal changes nothing."""
    with room.changing():
        if (chair := find_chair(room, secret)) is None:
            raise Refusal(NO_SEAT, 401)
        if hold_up := _hold_up(room, chair):
            raise Refusal(hold_up)
        if question != room.question(chair):
            raise Refusal("That question has been answered already.")
        if (decision := room.decision(chair)) is None:
            raise Refusal("The game is over." if room.game(chair.number).result else "It is not your turn.")
        draft = room.draft(chair)
        if kind == "answer":
            room.write_move(chair, value, by_bot=False)
        elif not isinstance(decision, Plan):
            raise Refusal("You are not making a plan.")
        elif kind == "commit":
            room.write_move(chair, draft, by_bot=False)
        elif kind == "plan":
            room.write_draft(chair, decision.draft([*draft, value]).answers)
        else:
            kept = {"back": draft[:-1], "afresh": [], "suggest": draft}[kind]
            room.write_draft(chair, kept, suggesting=kind == "suggest")
