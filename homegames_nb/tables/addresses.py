"""Names for a table's rows, and its cells as settings: `table.row.column`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from math import gcd
from typing import Any

from ..engine.answers import plain
from ..engine.definition import Rows
from ..engine.errors import unknown
from ..engine.settings import Setting, Value
from .cells import Column
from .sheets import TableError

Row = dict[str, Any]

MOST_NAMING = 3  # Columns that are tried together. Past that, a row's name is all its cells.
MOST_STOPS = 40  # Values of a cell that the tuner tries.


def naming_columns(rows: Sequence[Row]) -> tuple[str, ...]:
    """The fewest columns that tell the rows apart, with text before numbers. Equal rows count as one."""
    distinct = list({tuple(map(str, row.values())): row for row in rows}.values())
    texts = [
        column for column in rows[0] if all(isinstance(row[column], str) and row[column] for row in rows)
    ]
    texts.sort(key=lambda column: column != "name")
    first = list(rows[0])[: MOST_NAMING + 1]
    tries: list[tuple[str, ...]] = [(column,) for column in texts]
    tries += [chosen for size in range(2, MOST_NAMING + 1) for chosen in combinations(texts[:6], size)]
    tries += [tuple(first[:size]) for size in range(1, len(first) + 1)]
    for columns in tries:
        if len({name_of(row, columns) for row in distinct}) == len(distinct):
            return columns
    return tuple(rows[0])


def name_of(row: Row, columns: Sequence[str]) -> str:
    return " ".join(str(row[column]) for column in columns if row[column] not in (None, ""))


def row_names(rows: Sequence[Row]) -> list[str]:
    columns = naming_columns(rows)
    return [name_of(row, columns) for row in rows]


def numeric_cells(rows: Rows) -> dict[str, str]:
    """The address of each number that is no part of its row's name, with its words."""
    return {
        f"{table}.{name}.{column}": f"{name}: {column.replace('_', ' ')} ({table})"
        for table, own in rows.items()
        if own
        for naming in [naming_columns(own)]
        for name, row in zip(row_names(own), own, strict=True)
        for column, value in row.items()
        if type(value) in (int, float) and column not in naming
    }


def address(rows: Rows, key: str) -> tuple[str, list[int], str]:
    """The table, the places of the rows with that name, and the column."""
    table, _, rest = key.partition(".")
    name, dot, column = rest.rpartition(".")
    if not dot:
        raise TableError(f"Name a cell as table.row.column, such as cards.Mint.cost, not {key}.")
    if table not in rows:
        raise TableError(unknown("table", table, rows))
    if name not in (names := row_names(rows[table])):
        raise TableError(unknown(f"row of {table}", name, names))
    if column not in rows[table][0]:
        raise TableError(unknown(f"column of {table}", column, rows[table][0]))
    return table, [place for place, one in enumerate(names) if one == name], column


@dataclass(frozen=True)
class Cell(Setting):
    """It takes whatever its column does. Its range is only for sweeping and tuning."""

    column: Column = field(kw_only=True, compare=False)

    def checked(self, value: object) -> Value:
        try:
            read: Value = plain(self.column.read(value))
        except ValueError as error:
            raise TableError(f"The cell {self.name}: {error}") from None
        return read

    def parsed(self, text: str) -> Value:
        return self.checked(text)


def cell_setting(rows: Rows, key: str, column: Column, playable: Callable[[Value], bool]) -> Cell:
    """A number ranges from half its column's least to twice its most, as far as the game allows."""
    table, (place, *_), heading = address(rows, key)
    present, name = rows[table][place][heading], key[len(table) + 1 : -len(heading) - 1]
    cell = Cell(key, present, "", f"The {heading.replace('_', ' ')} of {name}", column=column)
    values = [row[heading] for row in rows[table] if row[heading] is not None]
    if column.type not in (int, float) or not values:
        return replace(cell, choices=() if column.type is bool else tuple(dict.fromkeys(map(str, values))))
    low, high = min(min(values) / 2, 2 * min(values)), max(2 * max(values), 1)
    step: float = (gcd(*values) or 1) if column.type is int else (high - low) / MOST_STOPS
    if column.type is int and high / step < 8:  # As where every card costs the same.
        step = max(1, step // 4 if step % 4 == 0 else step // 5 if step % 5 == 0 else 1)
    step *= max(1, round((high - low) / step / MOST_STOPS))
    middle = values[0] if present is None else present
    below = [middle - steps * step for steps in range(int(-((low - middle) // step)), 0, -1)]
    above = [middle + steps * step for steps in range(int((high - middle) // step), 0, -1)]
    ends = [next(filter(playable, side), middle) for side in (below, above)]
    return replace(cell, low=ends[0], high=ends[1], step=step)
