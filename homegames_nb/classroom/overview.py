"""The whole room at a glance, for the dashboard and the projector. It holds only what every seat knows."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import segno

from ..drawing.pieces import badge
from ..engine import Game
from ..engine.wording import listed
from .state import RoomState
from .storage import Invitation


def link(room: RoomState, invitation: Invitation) -> str:
    """The key is in the fragment, which a browser sends to no server and so to no log."""
    return f"{room.header.address}#{'show-' if invitation.role == 'projector' else ''}{invitation.key}"


def poster(room: RoomState, invitation: Invitation) -> dict[str, str]:
    """The ways in: a link, its QR code, and an address with a code to type there."""
    target = link(room, invitation)
    return {"link": target, "qr": _qr(target), "address": room.header.address, "code": invitation.code}


@lru_cache(maxsize=64)
def _qr(text: str) -> str:
    return segno.make(text, micro=False).svg_inline(omitsize=True, light="#fff", border=3)


def overview(room: RoomState) -> dict[str, Any]:
    header = room.header
    invitation = next((one for one in room.invitations if one.role == "class"), None)
    return {
        "title": header.title,
        "state": "closed" if header.closed else "paused" if header.paused else "open",
        "students": sum(bool(one.name) for chairs in room.chairs.values() for one in chairs),
        "poster": poster(room, invitation) if invitation and not header.closed else None,
        "tables": [_table(room, number) for number in room.chairs],
    }


def _table(room: RoomState, number: int) -> dict[str, Any]:
    game, running = room.record(number), room.is_running(number)
    playing = running and isinstance(game, Game) and not room.header.closed
    thinking = [one.seat for one in game.decisions] if playing else []
    winners, seats = game.result.winners if game.result else (), room.seats(number)
    if game.result:
        progress = f"Won by {listed(seats[seat].name for seat in winners) or 'nobody'}"
    else:
        progress = f"Round {game.round} · move {game.step}" if running else "Not begun"
    return {
        "number": number,
        "progress": progress,
        "running": running,
        "over": game.result is not None,
        "seats": [
            {
                "name": seats[chair.seat].name,
                "badge": badge(chair.seat),
                "bot": room.bot_in(chair),
                "student": bool(chair.name),
                "thinking": chair.seat in thinking,
                "won": chair.seat in winners,
            }
            for chair in room.chairs[number]
        ],
    }
