"""A room's SQLite file: its layout, and reading and writing it safely. docs/files.md describes the format."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError

from ..engine import HomegamesError
from ..engine.files import drafting

APPLICATION = int.from_bytes(b"hgrm")
VERSION = 2
PATIENCE_SECONDS = 5  # For another process's write.

SCHEMA = (
    "CREATE TABLE room (game TEXT, title TEXT, opened TEXT, terms TEXT, bot TEXT, since INTEGER, "
    "address TEXT, started INTEGER, paused INTEGER, closed INTEGER)",
    "CREATE TABLE games (number INTEGER PRIMARY KEY, saved BLOB, fault TEXT)",
    "CREATE TABLE seats (number INTEGER, seat INTEGER, name TEXT, bot TEXT, secret TEXT, "
    "draft TEXT, drafted_at INTEGER, edits INTEGER, suggesting INTEGER, PRIMARY KEY (number, seat))",
    "CREATE TABLE invitations (code TEXT PRIMARY KEY, key TEXT, role TEXT, number INTEGER, seat INTEGER)",
    "CREATE TABLE moves (number INTEGER, step INTEGER, seat INTEGER, answer TEXT, by_bot INTEGER, "
    "PRIMARY KEY (number, step))",
    "CREATE TABLE opinions (number INTEGER, seat INTEGER, fun INTEGER, hardest TEXT, change TEXT, "
    "PRIMARY KEY (number, seat))",  # Format 1 has all but this.
)

R = TypeVar("R", bound=tuple[Any, ...])


class RoomError(HomegamesError):
    """A room's file cannot be read or written."""


class Header(NamedTuple):
    game: str
    title: str
    opened: str  # The date and time.
    terms: str  # A digest of what the teacher asked for, by which a cell that is run again finds its room.
    bot: str  # Plays the seats that nobody takes.
    since: int  # The step at which the class takes the games over.
    address: str = ""
    started: bool = False
    paused: bool = False
    closed: bool = False


class Chair(NamedTuple):
    """A seat at the table of that number. One with neither a name nor a bot is empty."""

    number: int
    seat: int
    name: str = ""
    bot: str = ""
    secret: str = ""  # Its digest.
    draft: str = "[]"  # The steps of a plan, as JSON.
    drafted_at: int = -1  # The step at which that plan was asked for.
    edits: int = 0  # Counts changes to drafts, so that a repeated click is known.
    suggesting: bool = False  # Whether a bot has been asked to finish the draft.


class Invitation(NamedTuple):
    """A short code to type, and a long key for links. Its role is "class", "seat" or "projector"."""

    code: str
    key: str
    role: str
    number: int = 0
    seat: int = 0


class Move(NamedTuple):
    number: int
    step: int
    seat: int
    answer: str  # As JSON.
    by_bot: bool


class Opinion(NamedTuple):
    """A student's answers for the designer."""

    number: int
    seat: int
    fun: int
    hardest: str
    change: str


TABLES: dict[type, str] = {
    Header: "room", Chair: "seats", Invitation: "invitations", Move: "moves", Opinion: "opinions",
}  # fmt: skip


@cache
def _checker(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(list[kind])  # type: ignore[valid-type]


class RoomFile:
    """One connection. A write is on the disk when its `transaction` ends."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise RoomError(f"There is no room at {path}.")
        with self._explaining():
            self._db = _connect(path)
        try:
            self._check_layout()
            self._leave_wal()
        except RoomError:
            self.close()
            raise

    def _check_layout(self) -> None:
        """Nothing but our own tables is accepted, so no view or trigger in a file is ever run."""
        name = self.path.name
        if self.value("PRAGMA application_id") != APPLICATION:
            raise RoomError(f"{name} is not a class room. Choose a file that homegames wrote as one.")
        if (version := self.value("PRAGMA user_version")) > VERSION:
            raise RoomError(
                f"{name} is in format {version}, from a newer homegames. Update homegames to open it."
            )
        layout = {row[0] for row in self.run("SELECT sql FROM sqlite_master WHERE sql NOT NULL")}
        if layout != set(SCHEMA[:-1] if version == 1 else SCHEMA):
            raise RoomError(f"{name} is damaged: its tables are not a room's. Use another copy.")

    def _leave_wal(self) -> None:
        """SQLite's own journal is safe on NFS, where hubs keep their homes. A write-ahead log is not."""
        if self.value("PRAGMA journal_mode") == "wal":
            with suppress(RoomError):  # Only its last reader can change it.
                self.run("PRAGMA journal_mode = DELETE")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeError) as error:
            raise RoomError(f"Cannot use the room {self.path.name}: {error}.") from error

    def run(self, statement: str, *values: object) -> list[Any]:
        with self._explaining():
            return self._db.execute(statement, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        found = self.run(query, *values)
        return found[0][0] if found else None

    def read(self, kind: type[R], condition: str = "", *values: object) -> list[R]:
        try:
            rows: list[R] = _checker(kind).validate_python(
                self.run(f"SELECT * FROM {TABLES[kind]} {condition}", *values)
            )
        except ValidationError as error:
            fault = error.errors()[0]["msg"].lower()
            raise RoomError(f"{self.path.name} is damaged in its {TABLES[kind]}: {fault}.") from None
        return rows

    def add(self, row: tuple[Any, ...]) -> None:
        self.run(_insertion(row), *row)

    def replace(self, row: Chair | Opinion) -> None:
        self.run(_insertion(row).replace("INSERT", "REPLACE"), *row)

    def opinions(self) -> list[Opinion]:
        return self.read(Opinion) if self.value("PRAGMA user_version") > 1 else []

    def keep(self, opinion: Opinion) -> None:
        if self.value("PRAGMA user_version") == 1:
            self.run(SCHEMA[-1])
            self.run(f"PRAGMA user_version = {VERSION}")
        self.replace(opinion)

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[None]:
        self.run("BEGIN IMMEDIATE" if writing else "BEGIN")
        try:
            yield
            self.run("COMMIT")
        finally:
            if self._db.in_transaction:
                self._db.rollback()

    def copy(self, records: Mapping[int, bytes]) -> bytes:
        """The room as one file: closed, with these saved games, and without the secrets that let anyone in."""
        with self.transaction(writing=False):
            tables = {name: self.run(f"SELECT * FROM {name}") for name in ("room", "games", "seats", "moves")}
            tables["opinions"] = self.opinions()
        with self._explaining(), closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            _lay_out(copy)
            for table, rows in tables.items():
                for row in rows:
                    copy.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
            copy.executemany(
                "UPDATE games SET saved = ? WHERE number = ?", [(records[n], n) for n in records]
            )
            copy.executescript(
                "UPDATE seats SET secret = ''; UPDATE room SET closed = 1, address = ''; VACUUM"
            )
            return copy.serialize()

    def close(self) -> None:
        self._db.close()

    def __del__(self) -> None:
        with suppress(AttributeError):
            self.close()


def create(path: Path, saves: Sequence[bytes], rows: Sequence[tuple[Any, ...]]) -> None:
    """Write a new room under another name, so that the server never meets half of one."""
    try:
        with drafting(path) as draft:
            draft.touch(mode=0o600)
            with closing(_connect(draft)) as db:
                db.execute("BEGIN")
                _lay_out(db)
                db.executemany("INSERT INTO games VALUES (?, ?, '')", enumerate(saves, 1))
                for row in rows:
                    db.execute(_insertion(row), row)
                db.execute("COMMIT")
            draft.replace(path)
    except (OSError, sqlite3.Error) as error:
        raise RoomError(f"Cannot write {path}: {getattr(error, 'strerror', error)}.") from error


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        db.execute("PRAGMA synchronous = FULL")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _lay_out(db: sqlite3.Connection) -> None:
    for statement in (f"PRAGMA application_id = {APPLICATION}", f"PRAGMA user_version = {VERSION}", *SCHEMA):
        db.execute(statement)


def _insertion(row: tuple[Any, ...]) -> str:
    return f"INSERT INTO {TABLES[type(row)]} VALUES ({','.join('?' * len(row))})"
