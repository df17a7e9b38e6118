"""A room as one process knows it: who sits where and each table's game, kept in step with the file."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from ..catalogue import find_game
from ..controller.seating import BOT_NAMES
from ..engine import Decision, Definition, Game, HomegamesError
from ..engine.answers import plain
from ..engine.record import HUMAN, Seat
from ..saves import ReadOnlyGame, from_bytes, to_bytes
from .storage import Chair, Header, Invitation, Move, RoomError, RoomFile
from .trust import trusted_file

HALTED = "Stopped until you pause and resume the room."


class Refusal(HomegamesError):
    """A request that changes nothing. `status` is for HTTP."""

    def __init__(self, words: str, status: int = 409) -> None:
        super().__init__(words)
        self.status = status


class RoomState:
    """Tables are numbered from 1. Read after `refresh`, and write only inside `changing`."""

    header: Header
    chairs: dict[int, list[Chair]]
    invitations: list[Invitation]
    faults: dict[int, str]

    def __init__(self, path: Path, game: str | Path | Definition | None = None) -> None:
        """Without its `game`, a room of a user's own is only a record."""
        self.file, self._own_game = RoomFile(path), game
        self.game_file = trusted_file(path)
        self.lock = threading.RLock()  # A kernel may serve widgets from a second thread.
        self.moves: dict[int, list[Move]] = {}
        self._games: dict[int, Game | ReadOnlyGame] = {}
        self.readings = 0  # How often the file has been taken in, for whoever waits for a change.
        self._version = 0
        self.refresh()

    @cached_property
    def definition(self) -> Definition | None:
        return None if self._own_game is None else find_game(self._own_game)

    def refresh(self) -> None:
        """Take in what other processes have written."""
        with self.lock:
            if self.file.value("PRAGMA data_version") != self._version:
                self._read_again()

    def _read_again(self) -> None:
        with self.file.transaction(writing=False):
            self._read()

    def _read(self) -> None:
        file = self.file
        headers, chairs = file.read(Header), file.read(Chair, "ORDER BY number, seat")
        faults = {number: str(fault) for number, fault in file.run("SELECT number, fault FROM games")}
        seated = {number: [one for one in chairs if one.number == number] for number in sorted(faults)}
        strays = not self.readings and file.value(
            "SELECT count(*) FROM moves WHERE number NOT IN (SELECT number FROM games)"
        )
        if (
            len(headers) != 1
            or list(seated) != list(range(1, max(len(seated), 1) + 1))
            or any([one.seat for one in row] != list(range(max(len(row), 1))) for row in seated.values())
            or strays
        ):
            raise RoomError(f"{file.path.name} is damaged: its tables and seats do not fit together.")
        for number, row in seated.items():
            self._read_moves(number, len(row))
        self.header, self.chairs, self.faults = headers[0], seated, faults
        self.invitations = file.read(Invitation)
        self._version, self.readings = file.value("PRAGMA data_version"), self.readings + 1

    def _read_moves(self, number: int, players: int) -> None:
        """The last few that are known are read again, since a sealed answer may have been taken back."""
        known = self.moves.get(number, [])
        firm, last = known[:-players], known[-players:]
        since = firm[-1].step if firm else -1
        fresh = self.file.read(Move, "WHERE number = ? AND step > ? ORDER BY step", number, since)
        if fresh[: len(last)] != last:
            self._games.pop(number, None)
        if known or fresh:
            self.moves[number] = firm + fresh

    @contextmanager
    def changing(self, *, even_if_closed: bool = False) -> Iterator[None]:
        """Hold the file, up to date, for one change that is made whole or not at all."""
        with self.lock:
            with self.file.transaction():
                if self.file.value("PRAGMA data_version") != self._version:
                    self._read()
                if self.header.closed and not even_if_closed:
                    raise Refusal("The room is closed.", 404)
                yield
            self._read_again()

    def _loaded(self, number: int) -> Game | ReadOnlyGame:
        if number not in self._games:
            saved, name = (
                self.file.value("SELECT saved FROM games WHERE number = ?", number),
                self._name(number),
            )
            loaded = from_bytes(saved if isinstance(saved, bytes) else b"", name, self.definition)
            if loaded.players != len(self.chairs[number]):
                raise RoomError(f"{name} is damaged: its seats do not fit its players.")
            self._games[number] = loaded
        return self._games[number]

    def record(self, number: int) -> Game | ReadOnlyGame:
        """The table's game now; or as `hg.load` would give it, if the rules have changed since it was played."""
        game = self._loaded(number)
        if isinstance(game, Game) and not game.divergence:
            self._catch_up(game, number)
            game.seated(seats=self.seats(number))
        return game

    def _catch_up(self, game: Game, number: int) -> None:
        for move in self.moves.get(number, [])[max(0, game.step - self.header.since) :]:
            try:
                game.apply(json.loads(move.answer), move.seat)
            except (HomegamesError, ValueError, RecursionError) as error:
                game.divergence = f"{self._name(number)} does not play on past step {game.step}. {error}"
                return

    def _name(self, number: int) -> str:
        return f"Table {number} of {self.file.path.name}"

    def game(self, number: int) -> Game:
        """The table's game, to play on."""
        game = self.record(number)
        if isinstance(game, ReadOnlyGame) or game.divergence:
            raise Refusal(f"Table {number} was begun under other rules, and cannot go on. Open a new room.")
        return game

    @cached_property
    def shares_hands(self) -> bool:
        """Whether there are several tables on one deal, so that a hand at one is a rival's hand at another."""
        if len(self.chairs) == 1:
            return False
        first = self._loaded(1)
        return isinstance(first, Game) and first.has_secrets and first.seed == self._loaded(2).seed

    def _is_ready(self, number: int) -> bool:
        return all(one.name or one.bot for one in self.chairs[number]) or bool(self.moves.get(number))

    def is_running(self, number: int) -> bool:
        """A table begins when it is full, of students or of the bots that the teacher has seated.

        Tables that share their hands begin together.
        """
        return self._is_ready(number) and (
            self.header.started
            or bool(self.moves)
            or not self.shares_hands
            or all(map(self._is_ready, self.chairs))
        )

    @property
    def is_over(self) -> bool:
        """Whether some tables have begun, and all of those have ended."""
        running = list(filter(self.is_running, self.chairs))
        return bool(running) and all(self.record(number).result for number in running)

    def bot_in(self, chair: Chair) -> str:
        """The bot that plays this seat now, if any."""
        return chair.bot or (self.header.bot if not chair.name and self.is_running(chair.number) else "")

    def seats(self, number: int) -> tuple[Seat, ...]:
        seats = []
        for chair in self.chairs[number]:
            bot = self.bot_in(chair)
            unnamed = f"Bot {BOT_NAMES[chair.seat % len(BOT_NAMES)]}" if bot else "Empty seat"
            seats.append(Seat(chair.name or unnamed, bot or HUMAN))
        return tuple(seats)

    def decision(self, chair: Chair) -> Decision[Any] | None:
        """What this seat is being asked, unless its table is waiting or paused."""
        if self.header.paused or not self.is_running(chair.number):
            return None
        return next((one for one in self.game(chair.number).decisions if one.seat == chair.seat), None)

    def draft(self, chair: Chair) -> list[Any]:
        return json.loads(chair.draft) if chair.drafted_at == self.game(chair.number).asked_at else []

    def write_draft(self, chair: Chair, steps: list[Any], *, suggesting: bool = False) -> None:
        at, draft = self.game(chair.number).asked_at, json.dumps(plain(steps))
        self.file.replace(
            chair._replace(draft=draft, drafted_at=at, edits=chair.edits + 1, suggesting=suggesting)
        )

    def write_move(self, chair: Chair, tried: Game, *, by_bot: bool) -> None:
        """Store the last move of a fork. The game itself takes it from the file, and so is never ahead of that."""
        move = Move(chair.number, tried.step - 1, chair.seat, json.dumps(plain(tried.answers[-1][1])), by_bot)
        self.file.add(move)
        if chair.suggesting:
            self.file.replace(chair._replace(suggesting=False))
        if self.faults[chair.number]:
            self.write_fault(chair.number, "")
        if tried.result:
            self.write_record(chair.number, to_bytes(tried))

    def sealed_by(self, chair: Chair) -> Move | None:
        """The student's own answer to the sealed move that is still open, if they have given one."""
        game = self.game(chair.number)
        waiting = [
            one for one in self.moves.get(chair.number, [])[-game.players :] if one.step >= game.asked_at
        ]
        return next((one for one in waiting if one.seat == chair.seat and not one.by_bot), None)

    def erase_move(self, move: Move) -> None:
        """Take out a sealed answer. Those that came after it move up, since their order is no matter."""
        later = [one for one in self.moves[move.number] if one.step > move.step]
        self.file.run("DELETE FROM moves WHERE number = ? AND step >= ?", move.number, move.step)
        for one in later:
            self.file.add(one._replace(step=one.step - 1))

    def write_record(self, number: int, saved: bytes) -> None:
        """Store the game as an ordinary save, whose record opens whatever becomes of the rules."""
        self.file.run("UPDATE games SET saved = ? WHERE number = ?", saved, number)

    def is_stopped(self, number: int) -> bool:
        return self.faults[number].startswith(HALTED)

    def stop(self, number: int, cause: str) -> None:
        self._games.pop(number, None)  # It may have been left in the middle of a move.
        with self.changing():
            self.write_fault(number, f"{HALTED} {cause}")

    def write_fault(self, number: int, words: str) -> None:
        self.file.run("UPDATE games SET fault = ? WHERE number = ?", words, number)
