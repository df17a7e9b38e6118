"""CSV files as spreadsheets really save them."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..engine import HomegamesError

MOST_BYTES = 5_000_000
MOST_ROWS = 20_000

_FORMULA = re.compile(r"'*[=+\-@\t\r]")

Cells = tuple[int, dict[str, str]]  # A row's number in the file, and its text by column.


class TableError(HomegamesError):
    """A table cannot be used. The message has a line for each fault."""


def csv_text(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    """CSV in which text that a spreadsheet would run as a formula is guarded by an apostrophe."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(columns)
    for row in rows:
        writer.writerow(
            f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row
        )
    return out.getvalue()


def read_csv(path: Path, columns: Sequence[str]) -> list[Cells]:
    """The rows under the first line that names every column, whatever the separator and the encoding."""
    text = _text(path)
    nearest: list[str] = list(columns)
    for separator in ",;\t":
        try:
            lines = list(
                csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
            )
        except csv.Error as error:
            raise TableError(f"{path.name} is not a CSV file: {error}.") from error
        if len(lines) > MOST_ROWS:
            raise TableError(f"{path.name} has more than the limit of {MOST_ROWS:,} rows.")
        for number, line in enumerate(lines[:20], start=1):
            header = [column_name(cell) for cell in line]
            missing = [column for column in columns if column not in header]
            if not missing:
                return _rows(path.name, header, columns, enumerate(lines[number:], start=number + 1))
            nearest = min(nearest, missing, key=len)
    raise TableError(
        f"{path.name} has no column called {', '.join(nearest)}. It needs: {', '.join(columns)}."
    )


def column_name(heading: str) -> str:
    return re.sub(r"[\s_-]+", "_", heading.strip().lower())


def _rows(
    name: str, header: list[str], columns: Sequence[str], lines: Iterable[tuple[int, list[str]]]
) -> list[Cells]:
    if twice := [column for column in columns if header.count(column) > 1]:
        raise TableError(f"{name} has two columns called {twice[0]}. Rename or delete one.")
    rows = []
    for number, line in lines:
        if any(cell.strip() for cell in line[len(header) :]):
            raise TableError(f'{name}, row {number}: more cells than headings. Quote any "1,200".')
        if any(cell.strip() for cell in line):
            cells = dict(zip(header, line, strict=False))
            rows.append((number, {column: _unguarded(cells.get(column, "").strip()) for column in columns}))
    return rows


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _text(path: Path) -> str:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise TableError(f"{path.name} is larger than the limit of {MOST_BYTES // 10**6} MB.")
        raw = path.read_bytes()
    except OSError as error:
        raise TableError(f"Cannot read {path}: {error.strerror}.") from error
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")
