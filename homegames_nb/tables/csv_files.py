"""CSV files as spreadsheets really save them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import inf

from .sheets import MOST_BYTES, MOST_ROWS, TITLE_LINES, Line, Sheet, TableError, too_large, too_long

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
FORMULA = re.compile(r"'*[=+\-@\t\r]")


def csv_text(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    """CSV in which text that a spreadsheet would run as a formula is guarded by an apostrophe."""
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(columns)
    for row in rows:
        writer.writerow(f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row)
    return out.getvalue()


def read_csv(name: str, content: bytes, columns: Sequence[str]) -> Sheet:
    """Split at whichever separator shows most of these columns."""
    if len(content) > MOST_BYTES:
        raise too_large(name)
    text, encoding = _decoded(name, content)

    def missing(separator: str) -> int:
        head = [
            (number, cells)
            for number, cells, _ in islice(_records(name, text[:50_000], separator), TITLE_LINES)
        ]
        return len(Sheet(name, [*head]).missing(columns))

    separator, lines = min(",;\t", key=missing), list[Line]()
    for number, cells, source in _records(name, text, separator):
        if _swallows_rows(source, separator, len(columns)):
            raise TableError(
                f"{name}, row {number}: a quotation mark is left open, so the rows after it would be lost. Close it "
                "or take it out."
            )
        lines.append((number, cells))
        if len(lines) > MOST_ROWS + TITLE_LINES:
            raise too_long(name)
    return Sheet(name, lines, decimal_point=separator == ",", ragged=True, encoding=encoding)


def _records(name: str, text: str, separator: str) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each row that is not empty: its number, its cells, and the lines of text that it took."""
    source, number, taken = io.StringIO(text, newline="").readlines(), 0, 0
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, start=1):
            if "".join(cells).strip():
                yield number, [_unguarded(cell.strip()) for cell in cells], source[taken : reader.line_num]
            taken = reader.line_num
    except csv.Error as error:
        raise TableError(f"{name}, row {number + 1}: {error}. Is a quotation mark left open?") from error


def _swallows_rows(source: list[str], separator: str, columns: int) -> bool:
    """Whether a row of several lines is wrongly quoted, or has what looks like another row inside a cell."""
    if not any(line.strip(f"{separator} \r\n") for line in source[1:]):
        return False
    try:
        (cells,) = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    except csv.Error:
        return True
    inner = [line.split(separator) for cell in cells for line in cell.splitlines()[1:]]
    return any(len(parts) >= max(columns, 2) and any(part.isdigit() for part in parts) for parts in inner)


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _decoded(name: str, content: bytes) -> tuple[str, str]:
    """The text, and its encoding if that is a guess. Any detector that is not held to these misreads short tables."""
    from charset_normalizer import from_bytes

    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False)
    # Its own ranking can take UTF-8 with a € in it for Windows-1252, so they are taken in our order.
    texts = [one for one in matches if "\0" not in str(one)[:200]]
    found = min(texts, key=lambda one: (one.encoding != "utf_8", one.encoding != "cp1252"), default=None)
    if found is None:
        raise TableError(
            f'{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it again as "CSV UTF-8".'
        )
    text = str(found).rstrip("\x1a")
    return text, "Windows-1252" if found.encoding == "cp1252" and not text.isascii() else ""
