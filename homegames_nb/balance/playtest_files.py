"""People's results, from a sheet with a row for each player in each game."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from os import PathLike
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from ..engine.wording import listed
from ..tables.cells import Column
from ..tables.sheets import Sheet, TableError
from ..tables.sources import files_at, sheets_in
from ..tables.table_set import refusal

NEEDED = ("game", "seat", "score")
COLUMNS: dict[str, Any] = {
    "game": str,
    "seat": Annotated[int, Field(ge=0)],
    "player": str,
    "score": float,
    "rounds": Annotated[int, Field(ge=0)] | None,
    "minutes": Annotated[float, Field(ge=0)] | None,
    "version": str,
}
OF_A_GAME = ("rounds", "minutes", "version")  # Once is enough, on any of its rows.

Row = dict[str, Any]


class Playtest(NamedTuple):
    scores: tuple[float, ...]  # From the starting player,
    shares: tuple[float, ...]  # as is each one's share of the win.
    rounds: int | None = None
    minutes: float | None = None
    version: str = ""


def read_playtests(path: str | PathLike[str]) -> list[Playtest]:
    """From each sheet that has the columns. A playtest's highest score wins."""
    files = files_at(path, "Save the results as a CSV file.")
    sheets = sorted(
        sheets_in(files, list(COLUMNS)),
        key=lambda sheet: len(sheet.missing(NEEDED)),
    )
    if not sheets:
        raise TableError(f"{path} holds no sheet. Give a CSV file or a workbook, with: {', '.join(COLUMNS)}.")
    faults: list[str] = []
    fitting = [sheet for sheet in sheets if len(sheet.missing(NEEDED)) < len(NEEDED) - 1] or sheets[:1]
    tests = [test for sheet in fitting for test in _games_in(sheet, faults)]
    if faults or not tests:
        raise refusal(faults or [f"{fitting[0].where} has no games under its headings."])
    return tests


def _games_in(sheet: Sheet, faults: list[str]) -> Iterator[Playtest]:
    if not sheet.lines:
        return
    games: dict[tuple[str, str], list[Row]] = defaultdict(list)
    game, earlier = "", len(faults)
    rows = list(_rows_in(sheet, faults))
    spellings: dict[str, str] = {}
    for row in rows:
        row["version"] = spellings.setdefault(row["version"].casefold(), row["version"])
    labelled = all(row["version"] for row in rows)  # Then each version may number its games from 1.
    for row in rows if len(faults) == earlier else ():
        if not (game := row["game"].casefold() or game):  # A game's name may stand on its first row alone.
            faults.append(f"{sheet.where}, row {row['row']}, column game: the cell is empty.")
        games[game, row["version"] * labelled].append(row)
    for (name, _), own in games.items():
        if trouble := _trouble(own):
            numbers = listed(row["row"] for row in own[:9])
            faults.append(f"{sheet.where}, game {name} (rows {numbers}): {trouble}")
            continue
        scores = [row["score"] for row in sorted(own, key=lambda row: row["seat"])]
        shares = [(score == max(scores)) / scores.count(max(scores)) for score in scores]
        rounds, minutes, version = (next(iter(_given(own, column)), None) for column in OF_A_GAME)
        yield Playtest(tuple(scores), tuple(shares), rounds, minutes, version or "")


def _rows_in(sheet: Sheet, faults: list[str]) -> Iterator[Row]:
    columns = {name: Column(annotation) for name, annotation in COLUMNS.items()}
    for number, cells in sheet.rows(list(COLUMNS), faults, COLUMNS.keys() - NEEDED) or ():
        row: Row = {"row": number, "version": ""}
        for name, column in columns.items():
            try:
                row[name] = column.read(cells.get(name, ""), decimal_point=sheet.decimal_point)
            except ValueError as error:
                faults.append(f"{sheet.where}, row {number}, column {name}: {error}")
        yield row


def _given(rows: list[Row], column: str) -> list[Any]:
    return list(dict.fromkeys(row[column] for row in rows if row[column] not in (None, "")))


def _trouble(rows: list[Row]) -> str:
    seats = sorted(row["seat"] for row in rows)
    if seats not in (list(range(len(rows))), list(range(1, len(rows) + 1))):
        return f"its seats are {listed(seats[:9])}. Number them from 1, for whoever started, and name each game apart."
    for column in OF_A_GAME:
        if len(values := _given(rows, column)) > 1:
            return f"its {column} is given as {listed(values, 'and as')}. Keep one."
    return ""
