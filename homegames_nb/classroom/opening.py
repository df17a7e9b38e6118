"""Open a room for a class, or find one that there is."""

from __future__ import annotations

import json
import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any

from ..bots import best_bot, find_bot
from ..catalogue import find_game, is_shipped
from ..controller.seating import check_game_in_progress, check_seats
from ..engine import Definition, Game, HomegamesError
from ..engine.answers import plain, whole
from ..engine.configuring import configure
from ..engine.definition import Tables
from ..engine.own_files import source_of
from ..engine.record import HUMAN, Sitting
from ..engine.set_up import SEEDS, checked_seed
from ..saves import to_bytes
from ..saves.files import PathName, as_path
from . import places, storage
from .admission import invite
from .dashboard import Dashboard
from .open_rooms import OpenRooms
from .places import MOST_TABLES
from .room import Room
from .state import RoomState
from .storage import Chair, Header
from .trust import trust


class RoomOnScreen(Room):
    """A room that shows in a notebook as its dashboard."""

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return Dashboard(self)._repr_mimebundle_(**options)


def open_room(
    game: str | Definition | Game,
    seats: Sequence[str] | None = None,
    *,
    tables: int = 1,
    bot: str | None = None,
    seed: int | None = None,
    settings: Mapping[str, object] | None = None,
    data: str | PathLike[str] | Tables | None = None,
    fresh: bool = False,
) -> Room:
    """A room for a class, which shows as its dashboard.

    If just such a room is open, and its class has not finished, it is that one, unless a `fresh` one is asked for.
    Each table has these `seats`: "human" for a student, or a bot's name. `bot` plays those that nobody takes.
    Each has a deal of its own, unless a `seed` or a game in progress is given for them all.
    """
    check_seats(seats)
    if whole(tables) not in range(1, MOST_TABLES + 1):
        raise HomegamesError(f"A room has from 1 to {MOST_TABLES} tables, not {tables!r}.")
    start = _first_game(game, seats, seed, settings, data)
    definition, players = start.definition, list(seats or [HUMAN] * start.players)
    bot = best_bot(definition) if bot is None else bot
    for name in [bot, *(one for one in players if one != HUMAN)]:
        if not isinstance(name, str):
            raise HomegamesError("Give a room its bots by name. Your own go in your game's file.")
        find_bot(definition, name)
    if HUMAN not in players:
        raise HomegamesError('Make at least one of the seats "human", for a student.')
    one_deal = seed is not None or isinstance(game, Game)
    terms = f"{deal_terms(start, seeded=one_deal)} {_digest(players, int(tables), bot)}"
    source = source_of(definition)
    terms += f" {source.digest}" if source else ""
    if room := find_room(terms):
        if not (fresh or room._now.is_over):
            return room
        room._set("terms", "")  # From now on the new room answers to them.
    games = [start if one_deal else Game(start.configuration, _secret_seed()) for _ in range(tables)]
    chairs = [
        Chair(number, seat, bot="" if player == HUMAN else player)
        for number in range(1, tables + 1)
        for seat, player in enumerate(players)
    ]
    opened, site = f"{datetime.now():%Y-%m-%d %H.%M}", places.site()
    address = site.addresses()[0] if site else places.ROUTE  # With no server known, links are relative.
    header = Header(definition.name, definition.title, opened, terms, bot, start.step, address)
    path = places.folder() / f"{definition.name} {opened} {secrets.token_hex(3)}{places.SUFFIX}"
    if source:
        trust(path, source.path)
    storage.create(path, list(map(to_bytes, games)), [header, *chairs, invite("class"), invite("projector")])
    return RoomOnScreen(RoomState(path, source and definition))


def _first_game(
    game: str | Definition | Game,
    seats: Sequence[str] | None,
    seed: int | None,
    settings: Mapping[str, object] | None,
    data: str | PathLike[str] | Tables | None,
) -> Game:
    definition = game.definition if isinstance(game, Game) else find_game(game)
    if not (is_shipped(definition) or source_of(definition)):
        raise HomegamesError(
            f"A room is played outside this notebook, where {definition.title} is not known. "
            'Put it in a file, and name that: hg.open_room("my_game.py").'
        )
    if not isinstance(game, Game):
        return Game(
            configure(definition, None if seats is None else len(seats), settings, data), checked_seed(seed)
        )
    check_game_in_progress(game, seats, seed, settings, data)
    if game.result:
        raise HomegamesError("That game is over. Give an earlier point of it: game.at(step).")
    start = game.at(game.asked_at)  # Sealed answers that are waiting are made again, by the class.
    start.sitting = Sitting()
    return start


def _secret_seed() -> int:
    """From the whole range, so that nobody can find it by trying seeds against the deal that they see."""
    return secrets.randbelow(SEEDS.stop)


def _digest(*parts: object) -> str:
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:20]


def deal_terms(game: Game, *, seeded: bool = True) -> str:
    """The same for two games that begin alike."""
    start = (game.seed, plain(game.answers[: game.asked_at]), repr(game.origin and game.origin.state))
    rules = (game.definition.name, game.players, game.settings, game.configuration.tables.rows)
    return _digest(rules, start if seeded else None)


def find_room(terms: str = "") -> Room | None:
    """The newest open room whose terms begin so."""
    fitting = [room for room in OpenRooms(places.folder()) if room.header.terms.startswith(terms)]
    newest = max(fitting, key=lambda room: room.header.opened, default=None)
    if newest is None:
        return None
    return RoomOnScreen(RoomState(newest.file.path, newest.game_file) if newest.game_file else newest)


def load_room(path: PathName, game: str | Path | Definition | None = None) -> Room:
    """A room from its file: one in the folder of rooms, or a download. To replay your own game, give it too."""
    return RoomOnScreen(RoomState(as_path(path), game))
