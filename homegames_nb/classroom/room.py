"""The teacher's handle on a room."""

from __future__ import annotations

import json
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from os import PathLike
from typing import Any

from ..bots import best_bot, find_bot
from ..catalogue import find_game, is_shipped
from ..engine import Definition, Game, HomegamesError
from ..engine.answers import plain, whole
from ..engine.configuring import configure
from ..engine.definition import Tables
from ..engine.record import HUMAN, Sitting
from ..engine.set_up import SEEDS, checked_seed
from ..saves import ReadOnlyGame, to_bytes
from ..saves.files import PathName, as_path, write_atomically
from ..ui.seating import check_game_in_progress, check_seats
from . import places, storage
from .admission import checked_name, invite
from .open_rooms import OpenRooms
from .overview import link
from .state import RoomState
from .storage import Chair, Header

MOST_TABLES = 50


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
            raise HomegamesError("A room is played outside this notebook, so give its bots by name.")
        find_bot(definition, name)
    if HUMAN not in players:
        raise HomegamesError('Make at least one of the seats "human", for a student.')
    one_deal = seed is not None or isinstance(game, Game)
    terms = f"{deal_terms(start, seeded=one_deal)} {_digest(players, int(tables), bot)}"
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
    storage.create(path, list(map(to_bytes, games)), [header, *chairs, invite("class"), invite("projector")])
    return Room(RoomState(path))


def _first_game(
    game: str | Definition | Game,
    seats: Sequence[str] | None,
    seed: int | None,
    settings: Mapping[str, object] | None,
    data: str | PathLike[str] | Tables | None,
) -> Game:
    definition = game.definition if isinstance(game, Game) else find_game(game)
    if not is_shipped(definition):
        raise HomegamesError(
            f"A room is played outside this notebook, where {definition.title} is not known. "
            "Choose a game from the catalogue; its settings and tables may be your own."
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
    return Room(max(fitting, key=lambda room: room.header.opened)) if fitting else None


def load_room(path: PathName) -> Room:
    """A room from its file: one in the folder of rooms, or a download."""
    return Room(RoomState(as_path(path)))


class Room:
    """Tables are numbered from 1, as they are on screen, and seats from 0, as they are in a game."""

    def __init__(self, state: RoomState) -> None:
        self._state = state

    @property
    def _now(self) -> RoomState:
        self._state.refresh()
        return self._state

    @property
    def link(self) -> str:
        """The link that seats a student."""
        return self._link("class")

    @property
    def projector_link(self) -> str:
        """The link to a page with public information only."""
        return self._link("projector")

    def _link(self, role: str) -> str:
        if (state := self._now).header.closed:
            raise HomegamesError("The room is closed, so it has no link.")
        return link(state, next(one for one in state.invitations if one.role == role))

    @property
    def tables(self) -> range:
        return range(1, len(self._state.chairs) + 1)

    def game(self, table: int) -> Game | ReadOnlyGame:
        """A copy of that table's game so far, with every secret, to play through, plot or save."""
        with self._state.lock:
            record = self._now.record(self._table(table))
            return record if isinstance(record, ReadOnlyGame) else record.fork_as_loaded()

    def start(self) -> None:
        """Begin at every table that has a student, with bots in the empty seats."""
        self._set("started", True)

    def pause(self) -> None:
        self._set("paused", True)

    def resume(self) -> None:
        self._set("paused", False)

    def _set(self, field: str, value: object) -> None:
        with self._state.changing():
            self._state.file.run(f"UPDATE room SET {field} = ?", value)

    def reissue(self, table: int, seat: int) -> str:
        """Shut out whoever holds the seat, and return a link that gives it to one student, once."""
        state = self._state
        with state.changing():
            chair = self._chair(table, seat)
            invitation = invite("seat", chair.number, chair.seat)
            state.file.replace(chair._replace(secret=""))
            state.file.run(
                "DELETE FROM invitations WHERE role = 'seat' AND number = ? AND seat = ?", *chair[:2]
            )
            state.file.add(invitation)
        return link(state, invitation)

    def hand_to_bot(self, table: int, seat: int) -> None:
        """The room's bot plays the seat from now on. Its student can still watch."""
        with self._state.changing():
            self._state.file.replace(self._chair(table, seat)._replace(bot=self._state.header.bot))

    def hand_back(self, table: int, seat: int) -> None:
        """The seat's student plays it again."""
        with self._state.changing():
            if not (chair := self._chair(table, seat)).name:
                raise HomegamesError("No student has had that seat. Reissue it to give it to one.")
            self._state.file.replace(chair._replace(bot="", suggesting=False))

    def rename(self, table: int, seat: int, name: str) -> None:
        """Change what a student is called, on every page and in the saved game."""
        with self._state.changing():
            if not (chair := self._chair(table, seat)).name:
                raise HomegamesError("No student has that seat.")
            self._state.file.replace(chair._replace(name=checked_name(self._state, chair, name)))

    def _table(self, table: object) -> int:
        if (number := whole(table)) is None or number not in self.tables:
            raise HomegamesError(f"There is no table {table!r}. The tables are 1 to {self.tables[-1]}.")
        return number

    def _chair(self, table: object, seat: object) -> Chair:
        chairs = self._state.chairs[self._table(table)]
        if (place := whole(seat)) is None or place not in range(len(chairs)):
            raise HomegamesError(f"There is no seat {seat!r}. The seats are 0 to {len(chairs) - 1}.")
        return chairs[place]

    def close(self) -> None:
        """End play for good, and shut every link. The games stay, for the debrief."""
        if not (state := self._now).header.closed:
            self._set("closed", True)
            records = self._records()
            with state.lock, state.file.transaction():
                for number, saved in records.items():
                    state.write_record(number, saved)

    def _records(self) -> dict[int, bytes]:
        """Each game as a save. That takes seconds in a large room, so the file is not held meanwhile."""
        records = {}
        with self._state.lock:
            self._state.refresh()
            for number in self.tables:
                with suppress(
                    HomegamesError
                ):  # One that today's rules cannot play keeps the record that it has.
                    records[number] = to_bytes(self._state.game(number))
        return records

    def _to_bytes(self) -> bytes:
        with self._state.lock:
            return self._state.file.copy(self._records())

    def save(self, path: PathName) -> None:
        """Write the whole room as one file, which `hg.load_room` opens. Nobody can join the copy."""
        target = as_path(path)
        if target.resolve() == self._state.file.path.resolve():
            raise HomegamesError(f"{target.name} is the room's own file. Give the copy another name.")
        write_atomically(target, self._to_bytes())

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from .dashboard import Dashboard

        return Dashboard(self)._repr_mimebundle_(**options)

    def __repr__(self) -> str:
        header = self._now.header
        return f"<{'Closed room' if header.closed else 'Room'} of {header.title}, opened {header.opened}>"
