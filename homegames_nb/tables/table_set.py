"""All the tables of one game."""

import warnings
from collections.abc import Callable, Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, get_type_hints

from ..engine import Definition
from ..engine.answers import plain
from ..engine.definition import Rows, Tables
from ..engine.explaining import explained
from ..engine.files import write_whole
from ..engine.settings import Setting
from .addresses import Cell, address, cell_setting
from .archives import zipped
from .blame import blamed
from .cells import Column
from .changes import Change, Edits
from .csv_files import csv_text
from .sheets import MOST_ROWS, Numbered, Sheet, TableError, TableWarning
from .sources import Files, files_at, find_sheets
from .workbooks import workbook_bytes

MOST_FAULTS = 50

Typed = dict[str, tuple[Any, ...]]  # Each table's rows, as their NamedTuples.


class TableSet:
    """Where a game's CSV tables are, the NamedTuple for each one's rows, and how its rules want them.

    `build` takes a tuple of rows for each table, by name. It raises `TableError` if the game could not be
    played with them, and returns what the rules find in `state.tables`.
    """

    def __init__(self, folder: str | PathLike[str], build: Callable[..., object], **row_types: type) -> None:
        self.folder = Path(folder).resolve()
        self.build = build
        self.row_types = row_types
        self._own: Tables | None = None

    @property
    def columns(self) -> dict[str, dict[str, Column]]:
        return {name: _columns(row_type) for name, row_type in self.row_types.items()}

    def load(self, data: str | PathLike[str] | None = None) -> Tables:
        if data is not None:
            tables = self.read(files_at(data))
            for warning in tables.warnings:
                warnings.warn(warning, TableWarning, stacklevel=4)
            return tables
        if self._own is None:
            files = files_at(self.folder)
            typed, _ = self._parsed(files) if files else ({}, {})
            if absent := [name for name in self.row_types if name not in typed]:
                raise TableError(f"{self.folder} has no {absent[0]}.csv.")
            self._own = Tables.of(_plain(typed), self.build(**typed))
        return self._own

    def read(self, files: Files, beside: Tables | None = None) -> Tables:
        """The tables in these files. The rest are those `beside` them, or the game's own."""
        own = self.load()
        typed, sources = self._parsed(files)
        edits = Edits(own.rows, (beside or own).rows | _plain(typed))

        def place(change: Change) -> str:
            sheet, numbers = sources.get(change.table, (None, None))
            where = sheet.where if sheet else f"The table {change.table}"
            if change.new is None:
                return f"{where}, without its row for {edits.words(change)[1]}"
            row = numbers[change.new] if numbers else change.new + 2
            return f"{where}, row {row}{f', column {change.column}' if change.column else ''}"

        try:
            tables = self.from_rows(edits.after)
        except TableError:
            faults = [f"{place(one)}: {why}" if one else why for one, why in blamed(edits, self._objections)]
            raise refusal(faults) from None
        odd = [
            f"{sheet.where} is not Unicode, so it was read as {sheet.encoding}. If its letters look wrong, save it "
            'again as "CSV UTF-8".'
            for table, (sheet, _) in sources.items()
            if sheet.encoding and any(change.table == table for change in edits.changes)
        ]
        odd += [
            f"{place(change)}: {value:,} is far {'above' if abs(value) > usual else 'below'} the column's usual "
            f"{usual:,g}. Is it a slip?"
            for change, value, usual in edits.outliers()
        ]
        return tables._replace(warnings=tuple(odd[:MOST_FAULTS])) if edits.changes else own

    def from_rows(self, rows: Rows) -> Tables:
        own = self.load()
        if rows == own.rows:
            return own
        faults: list[str] = []
        typed = {
            name: _typed(
                f"The table {name}", row_type, list(enumerate(rows.get(name, own.rows[name]), 2)), faults
            )
            for name, row_type in self.row_types.items()
        }
        if faults:
            raise refusal(faults)
        try:
            return Tables.of(_plain(typed), self.build(**typed))
        except TableError:
            raise
        except Exception as error:
            raise TableError(f"The game cannot be set up with these tables. {explained(error)}") from error

    def cell(self, tables: Tables, key: str) -> Setting:
        def playable(value: object) -> bool:
            try:
                self.with_cells(tables, {key: value})
            except TableError:
                return False
            return True

        table, _, column = address(tables.rows, key)
        return cell_setting(tables.rows, key, self.columns[table][column], playable)

    def with_cells(self, tables: Tables, values: Mapping[str, object]) -> Tables:
        rows = {name: list(map(dict, table)) for name, table in tables.rows.items()}
        for key, value in values.items():
            table, places, column = address(tables.rows, key)
            cell = Cell(key, "", "", "", column=self.columns[table][column])
            for place in places:
                rows[table][place][column] = cell.checked(value)
        return tables if rows == tables.rows else self.from_rows(rows)

    def edits(self, tables: Tables) -> Edits:
        """How these differ from the game's own."""
        return Edits(self.load().rows, tables.rows)

    def files(self, name: str = "", tables: Tables | None = None) -> dict[str, bytes]:
        """One file if the name ends in .xlsx or .zip, or else a CSV file for each table."""
        rows = (tables or self.load()).rows
        if name.lower().endswith(".xlsx"):
            return {name: workbook_bytes(rows, self.columns)}
        files = {
            f"{table}.csv": csv_text(list(self.columns[table]), map(dict.values, rows[table])).encode(
                "utf-8-sig"
            )
            for table in rows
        }
        return {name: zipped(files)} if name.lower().endswith(".zip") else files

    def write(self, path: Path, tables: Tables | None = None) -> list[Path]:
        """Write these tables, or the game's own, to a workbook, an archive or a folder, but never over another file."""
        if path.suffix.lower() in (".csv", ".xls", ".ods"):
            raise TableError(f"Name a folder for the CSV files, or a workbook such as {path.stem}.xlsx.")
        try:
            files = self.files(path.name, tables)  # A workbook is put together on the disk.
            folder = path.parent if path.name in files else path
            present = [name for name in files if (folder / name).exists()]
            if edited := [name for name in present if (folder / name).read_bytes() != files[name]]:
                raise TableError(f"{folder} already holds {', '.join(edited)}. Choose another name.")
            for name in files.keys() - present:
                write_whole(folder / name, files[name])
        except OSError as error:
            raise TableError(f"Cannot write to {path}: {error.strerror}.") from error
        return [folder / name for name in files]

    def _parsed(self, files: Files) -> tuple[Typed, dict[str, tuple[Sheet, list[int]]]]:
        """The tables that are there; and for each, its sheet and the numbers of its rows."""
        faults: list[str] = []
        typed, places = {}, {}
        columns = {name: list(columns) for name, columns in self.columns.items()}
        sheets = find_sheets(files, columns, faults)
        for name in (name for name in self.row_types if name in sheets):
            sheet = sheets[name]
            defaults = self.row_types[name]._field_defaults  # type: ignore[attr-defined]
            if (rows := sheet.rows(columns[name], faults, defaults)) is not None:
                typed[name] = _typed(sheet.where, self.row_types[name], rows, faults, sheet.decimal_point)
                places[name] = sheet, [number for number, _ in rows]
        if faults:
            raise refusal(faults)
        return typed, places

    def _objections(self, rows: Rows) -> list[str]:
        try:
            self.from_rows(rows)
        except TableError as error:
            return str(error).splitlines()
        return []


def tables_of(definition: Definition) -> TableSet:
    if not isinstance(definition.tables, TableSet):
        raise TableError(f"{definition.title} has no tables.")
    return definition.tables


@cache
def _columns(row_type: type) -> dict[str, Column]:
    return {name: Column(hint) for name, hint in get_type_hints(row_type, include_extras=True).items()}


def _typed(
    where: str, row_type: Any, numbered: Numbered, faults: list[str], decimal_point: bool = True
) -> tuple[Any, ...]:
    """The table's rows. Adds a line to `faults` for every cell that is wrong."""
    if not 0 < len(numbered) <= MOST_ROWS:
        faults.append(f"{where} must have from 1 to {MOST_ROWS:,} rows under its headings.")
        return ()
    rows = []
    for number, cells in numbered:
        values = {}
        for heading, column in _columns(row_type).items():
            try:
                cell = cells.get(heading, row_type._field_defaults.get(heading, ""))
                values[heading] = column.read(cell, decimal_point=decimal_point)
            except ValueError as error:
                faults.append(f"{where}, row {number}, column {heading}: {error}")
        if not faults:
            rows.append(row_type(**values))
    return tuple(rows)


def _plain(typed: Mapping[str, tuple[Any, ...]]) -> Rows:
    return {name: [plain(row._asdict()) for row in table] for name, table in typed.items()}


def refusal(faults: list[str]) -> TableError:
    more = [f"... and {len(faults) - MOST_FAULTS:,} more."] if len(faults) > MOST_FAULTS else []
    return TableError("\n".join(faults[:MOST_FAULTS] + more))
