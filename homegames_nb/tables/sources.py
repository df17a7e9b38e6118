"""Find which of a user's files and sheets is which table."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..engine.files import read_up_to
from .archives import unzipped
from .csv_files import read_csv
from .sheets import MOST_BYTES, Sheet, TableError, plain_name
from .workbooks import read_workbook

TEXT = (".csv", ".tsv", ".txt")
READABLE = (*TEXT, ".xlsx", ".zip")
OTHER_SPREADSHEETS = (".xls", ".xlsm", ".xlsb", ".ods", ".numbers")

Files = Sequence[tuple[str, bytes]]


class Source(NamedTuple):
    name: str  # The file's or the sheet's, with no suffix.
    where: str
    read: Callable[[Sequence[str]], Sheet]  # Given the columns to look for.


def files_at(data: object, cure: str = "Make one with hg.export_tables(game, name).") -> Files:
    """One file, or the spreadsheets in a folder. Of each, just enough is read to show if it is too large."""
    name = os.path.expanduser(data) if isinstance(data, str | os.PathLike) else ""  # noqa: PTH111
    if not os.path.exists(name):  # noqa: PTH110 (Path's own two raise for odd names.)
        raise TableError(f"There is no folder or file {str(data)!r}. {cure}")
    path = Path(name)
    try:
        kinds = (*TEXT, ".xlsx", *OTHER_SPREADSHEETS)
        paths = (
            sorted(one for one in path.iterdir() if one.suffix.lower() in kinds) if path.is_dir() else [path]
        )
        return [(one.name, read_up_to(one, MOST_BYTES)) for one in paths if one.is_file()]
    except OSError as error:
        raise TableError(f"Cannot read {error.filename}: {error.strerror}.") from error


def find_sheets(files: Files, columns: Mapping[str, Sequence[str]], faults: list[str]) -> dict[str, Sheet]:
    """The sheet for each table that was given. Nothing that looks like one of the tables is passed over."""
    sources = list(_sources(files))
    sheets: dict[str, Sheet] = {}
    strangers = []
    for source in sources:
        table = plain_name(source.name)
        if table not in columns:
            strangers.append(source)
        elif table in sheets:
            faults.append(f"{sheets[table].where} and {source.where} are both the table {table}. Keep one.")
        else:
            sheets[table] = source.read(columns[table])
    absent = [table for table in columns if table not in sheets]
    for source in strangers:
        # Google Sheets and browsers name a download like "My game - cards (1).csv".
        name = plain_name(re.sub(r"^.* - |\s*\(\d+\)$", "", source.name))
        fitting = [table for table in absent if not source.read(columns[table]).missing(columns[table])]
        known = [name] if name in absent else fitting if len(sources) == 1 else []
        if len(known) == 1 and known[0] not in sheets:
            sheets[known[0]] = source.read(columns[known[0]])
        elif close := get_close_matches(name, absent, n=1) or fitting:
            suffix = Path(source.where).suffix if source.where.lower().endswith(TEXT) else ""
            faults.append(
                f"{source.where} is not one of this game's tables. Did you mean {close[0]}{suffix}?"
            )
    if not sheets and not faults:
        faults.append(
            f"That holds none of this game's tables. Name each file or sheet after one: {', '.join(columns)}."
        )
    return sheets


def sheets_in(files: Files, columns: Sequence[str]) -> list[Sheet]:
    """Whatever their names."""
    return [source.read(columns) for source in _sources(files)]


def _sources(files: Iterable[tuple[str, bytes]], *, packed: bool = False) -> Iterator[Source]:
    for name, content in files:
        stem, suffix = Path(name).stem, Path(name).suffix.lower()
        if name.startswith(("~$", ".")):  # The lock files of Excel and LibreOffice, and macOS's own.
            continue
        if suffix in TEXT:
            yield Source(stem, name, partial(read_csv, name, content))
        elif suffix == ".xlsx":
            for title, sheet in read_workbook(name, content).items():
                if sheet.lines or not re.fullmatch(r"\D+\d", title):  # Not a blank "Sheet2".
                    yield Source(title, sheet.where, partial(_as_it_is, sheet))
        elif suffix == ".zip" and not packed:
            yield from _sources(unzipped(name, content), packed=True)
        elif suffix in OTHER_SPREADSHEETS or not packed:
            raise TableError(
                f"{name} cannot be read. Save it as .xlsx or .csv, and keep only that copy there."
            )


def _as_it_is(sheet: Sheet, columns: Sequence[str]) -> Sheet:
    return sheet
