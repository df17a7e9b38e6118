"""CSV files as spreadsheets really save them."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence

from .sheets import MOST_BYTES, MOST_ROWS, TITLE_LINES, Line, Sheet, TableError, too_large, too_long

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
    text = _decoded(name, content)
    head = text[:50_000]
    separator = min(
        ",;\t", key=lambda one: len(Sheet(name, _lines(name, head, one, TITLE_LINES)).missing(columns))
    )
    lines = _lines(name, text, separator, MOST_ROWS + TITLE_LINES + 1)
    if len(lines) > MOST_ROWS + TITLE_LINES:
        raise too_long(name)
    return Sheet(name, lines, decimal_point=separator == ",", ragged=True)


def _lines(name: str, text: str, separator: str, most: int) -> list[Line]:
    lines: list[Line] = []
    number = 0
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        for number, cells in enumerate(reader, start=1):
            if "".join(cells).strip():
                lines.append((number, [_unguarded(cell.strip()) for cell in cells]))
            if len(lines) >= most:
                break
    except csv.Error as error:
        raise TableError(f"{name}, row {number + 1}: {error}. Is a quotation mark left open?") from error
    return lines


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _decoded(name: str, content: bytes) -> str:
    start = content[:200]
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif start.count(0) > len(start) / 4:  # UTF-16 with no mark.
        encodings = ["utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"]
    else:
        encodings = ["utf-8-sig"] if start.startswith(codecs.BOM_UTF8) else ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return content.decode(encoding).rstrip("\x1a")
        except UnicodeDecodeError:
            continue
    raise TableError(f'{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it again as "CSV UTF-8".')
