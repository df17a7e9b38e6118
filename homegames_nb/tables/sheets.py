"""A grid of cells from any kind of file, and the table in it: the rows under the line of headings."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ..engine import HomegamesError

MOST_BYTES = 5_000_000
MOST_ROWS = 20_000
TITLE_LINES = 20  # How far down the headings may be.

Line = tuple[int, Sequence[object]]  # A row's number in the file, and its cells.
Numbered = list[tuple[int, dict[str, object]]]


class TableError(HomegamesError):
    """A table cannot be used. The message has a line for each fault."""


class TableWarning(UserWarning):
    """A table can be used, but a value in it looks like a slip."""


class Sheet(NamedTuple):
    where: str  # For messages: "cards.csv", or "mine.xlsx, sheet cards".
    lines: list[Line]  # Those that are not empty.
    decimal_point: bool = True  # Whether the file is of a kind in which "." starts the decimals.
    ragged: bool = False  # Whether a cell beyond the headings means that another was split in two.
    encoding: str = (
        ""  # Where the file is not Unicode, and has letters that another encoding would read otherwise.
    )

    def headings(self, columns: Sequence[str]) -> tuple[int, list[str]]:
        """The place and the names of the line that has most of these columns."""
        named = [[plain_name(cell) for cell in cells] for _, cells in self.lines[:TITLE_LINES]] or [[]]
        return max(enumerate(named), key=lambda line: sum(column in line[1] for column in columns))

    def missing(self, columns: Sequence[str]) -> list[str]:
        found = self.headings(columns)[1]
        return [column for column in columns if column not in found]

    def rows(
        self, columns: Sequence[str], faults: list[str], optional: Collection[str] = ()
    ) -> Numbered | None:
        """None, with the reasons added to `faults`, if the headings will not do. An `optional` one may be absent."""
        if not self.lines:
            faults.append(f"{self.where} is empty. Delete it to keep the game's own table.")
            return None
        place, header = self.headings(columns)
        others = [heading for heading in header if heading and heading not in columns]
        wrong = [
            f"has two columns called {one}. Rename or delete one." for one in columns if header.count(one) > 1
        ]
        for column in self.missing(columns):
            close = get_close_matches(column, others, n=1)
            cure = f"Is {close[0]!r} meant to be it?" if close else f"It needs: {', '.join(columns)}."
            wrong += [f"has no column called {column}. {cure}"] * bool(close or column not in optional)
        if wrong:
            faults += [f"{self.where} {fault}" for fault in wrong]
            return None
        if len(self.lines) - place - 1 > MOST_ROWS:
            raise too_long(self.where)
        rows, body = [], self.lines[place + 1 :]
        shortest = {_filled(line): len(line) for _, line in sorted(body, key=lambda one: -len(one[1]))}
        for number, line in body:
            named = dict(zip(header, line, strict=False))
            cells = {column: named.get(column, "") for column in columns if column in header}
            if self.ragged and not all(map(is_blank, line[len(header) :])):
                faults.append(f'{self.where}, row {number}: more cells than headings. Quote any "1,200".')
            elif self.ragged and self.decimal_point and (split := _split_number(line, shortest)):
                faults.append(
                    f"{self.where}, row {number}: {split} may be one number or two. For one, leave out the comma. "
                    "For two, give every row as many commas."
                )
            elif not all(map(is_blank, cells.values())):
                rows.append((number, cells))
        return rows


def _filled(line: Sequence[object]) -> int:
    """How many cells it has, up to the last that is not blank."""
    return next((place for place in range(len(line), 0, -1) if not is_blank(line[place - 1])), 0)


def _split_number(line: Sequence[object], shortest: Mapping[int, int]) -> str:
    """A typed 1,200 whose second half falls in a column that shorter rows leave out.

    `shortest` has the fewest cells of a row, by how many of them are filled.
    """
    ends = (end for end in range(2, len(line)) if shortest.get(end, len(line)) < len(line))
    pairs = (f"{line[end - 1]},{line[end]}" for end in ends)
    return next((pair for pair in pairs if re.fullmatch(r"[$€£]?-?[1-9]\d{0,2},\d{3}(\.\d+)?", pair)), "")


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def plain_name(heading: object) -> str:
    """A heading or a table's name, whatever its case and spacing."""
    return "" if heading is None else re.sub(r"[\s_\ufeff\u200b-]+", "_", str(heading).lower()).strip("_")


def too_long(where: str) -> TableError:
    return TableError(f"{where} has more than the limit of {MOST_ROWS:,} rows.")


def too_large(where: str, limit: int = MOST_BYTES) -> TableError:
    return TableError(f"{where} is larger than the limit of {limit // 10**6} MB.")


def repeated_names(table: str, names: Iterable[str]) -> list[str]:
    """For a game's own checks: a fault for each name that the table has more than once."""
    repeats = {name: count for name, count in Counter(names).items() if count > 1}
    return [
        f"{table}.csv has {count} rows called {name}. Give each its own name."
        for name, count in repeats.items()
    ]
