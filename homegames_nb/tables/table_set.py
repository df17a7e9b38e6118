"""All the tables of one game."""

from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, get_type_hints

from ..engine.answers import plain
from ..engine.definition import Rows, Tables
from .cells import Column
from .files import MOST_ROWS, TableError, csv_text, read_csv

MOST_FAULTS = 30

Numbered = Sequence[tuple[int, Mapping[str, object]]]


class TableSet:
    """Where a game's tables are, the NamedTuple for each one's rows, and how its rules want them.

    `build` takes a tuple of rows for each table, by name. It raises `TableError` if the game could not be
    played with them, and returns what the rules find in `state.tables`.
    """

    def __init__(self, folder: Path, build: Callable[..., object], **row_types: type) -> None:
        self.folder = folder
        self.build = build
        self.row_types = row_types
        self._own: Tables | None = None

    def load(self, data: str | PathLike[str] | None = None) -> Tables:
        if data is not None:
            return self._read(self._files_in(data))
        if self._own is None:
            self._own = self._read({})
        return self._own

    def from_rows(self, rows: Rows) -> Tables:
        own = self.load().rows
        if rows == own:
            return self.load()
        return self._checked({name: list(enumerate(rows.get(name, own[name]), 2)) for name in own})

    def write(self, folder: Path) -> list[Path]:
        """Write the game's own tables there, unless that would overwrite an edited one."""
        files = {
            folder / f"{name}.csv": csv_text(list(rows[0]), (row.values() for row in rows)).encode(
                "utf-8-sig"
            )
            for name, rows in self.load().rows.items()
        }
        try:
            if edited := [path.name for path in files if path.exists() and path.read_bytes() != files[path]]:
                raise TableError(f"{folder} already holds {', '.join(edited)}. Choose another folder.")
            folder.mkdir(parents=True, exist_ok=True)
            for path, content in files.items():
                path.write_bytes(content)
        except OSError as error:
            raise TableError(f"Cannot write to {folder}: {error.strerror}.") from error
        return list(files)

    def _files_in(self, data: object) -> dict[str, Path]:
        if not isinstance(data, str | PathLike) or not Path(data).is_dir():
            raise TableError(
                f"There is no folder {str(data)!r}. Make one with `homegames tables GAME FOLDER`."
            )
        files = {path.stem.lower(): path for path in Path(data).iterdir() if path.suffix.lower() == ".csv"}
        absent = [name for name in self.row_types if name not in files]
        for stem, path in files.items():
            if stem not in self.row_types and (close := get_close_matches(stem, absent, n=1)):
                raise TableError(
                    f"{path.name} is not one of this game's tables. Did you mean {close[0]}.csv?"
                )
        if len(absent) == len(self.row_types):
            raise TableError(f"{data} holds none of this game's tables: {'.csv, '.join(absent)}.csv.")
        return files

    def _read(self, files: Mapping[str, Path]) -> Tables:
        return self._checked(
            {
                name: read_csv(files.get(name, self.folder / f"{name}.csv"), list(_columns(row_type)))
                for name, row_type in self.row_types.items()
            }
        )

    def _checked(self, cells: Mapping[str, Numbered]) -> Tables:
        faults: list[str] = []
        tables = {name: _rows(name, self.row_types[name], rows, faults) for name, rows in cells.items()}
        if faults:
            more = [f"... and {len(faults) - MOST_FAULTS} more."] if len(faults) > MOST_FAULTS else []
            raise TableError("\n".join(faults[:MOST_FAULTS] + more))
        rows = {name: [plain(row._asdict()) for row in table] for name, table in tables.items()}
        return Tables(rows, self.build(**tables))


@cache
def _columns(row_type: type) -> dict[str, Column]:
    return {name: Column(hint) for name, hint in get_type_hints(row_type, include_extras=True).items()}


def _rows(name: str, row_type: Any, numbered: Numbered, faults: list[str]) -> tuple[Any, ...]:
    """The table's rows. Adds a line to `faults` for every cell that is wrong."""
    if not 0 < len(numbered) <= MOST_ROWS:
        faults.append(f"{name}.csv must have from 1 to {MOST_ROWS:,} rows under its headings.")
        return ()
    rows = []
    for number, cells in numbered:
        values = {}
        for heading, column in _columns(row_type).items():
            try:
                values[heading] = column.read(cells.get(heading, row_type._field_defaults.get(heading, "")))
            except ValueError as error:
                faults.append(f"{name}.csv, row {number}, column {heading}: {error}")
        if not faults:
            rows.append(row_type(**values))
    return tuple(rows)
