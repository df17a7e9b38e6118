"""Invitations, the secrets that seats are held by, and the limit on guessing codes."""

from __future__ import annotations

import secrets
from hashlib import sha256

from ..controller.seating import LONGEST_NAME, name_key, tidy_name
from .state import Refusal, RoomState
from .storage import Chair, Invitation

LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # No 0, O, 1, I or L.
CODE_LENGTH, KEY_LENGTH = 6, 16  # 30 bits, and 79.


def invite(role: str, number: int = 0, seat: int = 0) -> Invitation:
    code, key = ("".join(secrets.choice(LETTERS) for _ in range(n)) for n in (CODE_LENGTH, KEY_LENGTH))
    return Invitation(code, key, role, number, seat)


def tidy_code(typed: str) -> str:
    return "".join(letter for letter in typed.upper() if letter.isascii() and letter.isalnum())


def find_invitation(room: RoomState, code: str) -> Invitation | None:
    """By its code or by its key. A projector has no code, and admits to no seat."""
    for one in room.invitations:
        if one.role != "projector" and any(
            secrets.compare_digest(code, known) for known in (one.code, one.key)
        ):
            return one
    return None


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def find_chair(room: RoomState, secret: str) -> Chair | None:
    wanted = digest(secret)
    return next((one for chairs in room.chairs.values() for one in chairs if one.secret == wanted), None)


def is_projector(room: RoomState, secret: str) -> bool:
    return any(one.role == "projector" and digest(one.key) == digest(secret) for one in room.invitations)


def admit(room: RoomState, invitation: Invitation, typed_name: str) -> str:
    """Seat a student, and return the secret by which they hold the seat."""
    secret = secrets.token_urlsafe(24)
    with room.changing():
        if invitation not in room.invitations:
            raise Refusal("That code has been used. Ask your teacher for another.", 403)
        reissued = invitation.role == "seat"
        chair = room.chairs[invitation.number][invitation.seat] if reissued else _free_chair(room)
        name = checked_name(room, chair, typed_name)
        room.file.replace(chair._replace(name=name, bot="", secret=digest(secret), edits=chair.edits + 1))
        if reissued:
            room.file.run("DELETE FROM invitations WHERE code = ?", invitation.code)
    return secret


def checked_name(room: RoomState, chair: Chair, typed: str) -> str:
    if not 0 < len(name := tidy_name(typed)) <= LONGEST_NAME:
        raise Refusal(f"Give a name of 1 to {LONGEST_NAME} characters.", 400)
    others = (one for chairs in room.chairs.values() for one in chairs if one is not chair)
    if any(name_key(one.name) == name_key(name) for one in others):
        raise Refusal(f"Someone here is called {name} already. Add an initial, or have your seat reissued.")
    return name


def _free_chair(room: RoomState) -> Chair:
    """Never one on a deal that has begun, or a second name would show a student their rival's hand."""
    promised = {(one.number, one.seat) for one in room.invitations if one.role == "seat"}
    dealt = room.shares_hands and any(map(room.is_running, room.chairs))
    for number, chairs in room.chairs.items():
        for chair in () if dealt or room.is_running(number) else chairs:
            if not (chair.name or chair.bot or (number, chair.seat) in promised):
                return chair
    raise Refusal("Every table is full, or has begun. Your teacher can give you a bot's seat.")
