"""The teacher's handle on a room."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from ..balance.playtest_files import Playtest
from ..balance.playtests import playtest_of
from ..engine import Definition, Game, HomegamesError
from ..engine.answers import whole
from ..saves import ReadOnlyGame, to_bytes
from ..saves.files import PathName, as_path, write_atomically
from .admission import checked_name, invite
from .overview import link
from .state import RoomState
from .storage import Chair, Opinion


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
        """Begin at every table that has a student, with bots in the empty seats. Latecomers fill the next table."""
        with self._state.changing():
            self._state.file.run("UPDATE room SET started = 1")
            self._state.file.run(
                "UPDATE seats SET bot = ? WHERE name = '' AND bot = '' "
                "AND number IN (SELECT number FROM seats WHERE name != '')",
                self._state.header.bot,
            )

    def pause(self) -> None:
        self._set("paused", True)

    def resume(self) -> None:
        """Tables whose game broke down are tried again too."""
        with self._state.changing():
            self._state.file.run("UPDATE room SET paused = 0")
            self._state.file.run("UPDATE games SET fault = ''")

    @property
    def opinions(self) -> list[dict[str, Any]]:
        """Each student's `fun`, from 1 to 5, what was `hardest`, and what they would `change`. It names nobody."""
        with self._state.lock:
            answers = sorted(one[2:] for one in self._state.file.opinions())
        return [dict(zip(Opinion._fields[2:], one, strict=True)) for one in answers]

    def playtests(self, definition: Definition) -> list[Playtest]:
        """For `study.playtests`: the finished games in which no bot made a move."""
        if (header := self._now.header).game != definition.name:
            raise HomegamesError(f"That room is of {header.title}, and the study is of {definition.title}.")
        state = RoomState(self._state.file.path, definition)
        games = [
            state.record(number)
            for number, moves in state.moves.items()
            if not any(one.by_bot for one in moves)
        ]
        if any(not isinstance(game, Game) or game.divergence for game in games):
            raise HomegamesError("That room was played under other rules. Study the game as it was then.")
        return [
            playtest_of(game.result, game.starting_seat, game.round)
            for game in games
            if isinstance(game, Game) and game.result
        ]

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
        """End play for good, and let nobody more in. The games stay, and students can see theirs for a while."""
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

    def __repr__(self) -> str:
        header = self._now.header
        return f"<{'Closed room' if header.closed else 'Room'} of {header.title}, opened {header.opened}>"
