"""Excel workbooks, with a sheet for each table."""

import io
import re
import warnings
from collections.abc import Mapping
from contextlib import closing
from itertools import islice
from typing import Any

from ..engine.definition import Rows
from .archives import opened
from .cells import Column, Unreadable
from .csv_files import FORMULA
from .sheets import MOST_ROWS, TITLE_LINES, Line, Sheet, TableError, is_blank, too_long

MOST_COLUMNS = 100  # Any further to the right are not looked at.
MOST_SHEETS = 50
LAST_ROW = 1_048_576


def workbook_bytes(rows: Rows, columns: Mapping[str, Mapping[str, Column]]) -> bytes:
    """Text is marked as text, so that no spreadsheet makes a formula, a number or a date of it."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    book.remove(book.worksheets[0])
    for name, table in rows.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for place, (heading, column) in enumerate(columns[name].items(), start=1):
            letter, values = get_column_letter(place), [row[heading] for row in table]
            sheet.cell(1, place, heading).font = Font(bold=True)
            whole_column = sheet.column_dimensions[letter]
            whole_column.width = min(60, 3 + max(len(str(value)) for value in (heading, *values)))
            if column.type is str:
                whole_column.number_format = "@"
            for number, value in enumerate(values, start=2):
                cell = sheet.cell(number, place, value)
                if isinstance(value, str):
                    cell.data_type, cell.number_format, cell.quotePrefix = (
                        "s",
                        "@",
                        bool(FORMULA.match(value)),
                    )
            if (
                (menu := ",".join(column.choices))
                and len(menu) < 250
                and menu.count(",") < len(column.choices)
            ):
                choices = DataValidation(type="list", formula1=f'"{menu}"', allow_blank=True)
                choices.add(f"{letter}2:{letter}{len(table) + 200}")
                sheet.add_data_validation(choices)
    book.save(out := io.BytesIO())
    return out.getvalue()


def read_workbook(name: str, content: bytes) -> dict[str, Sheet]:
    """Each sheet by its name. A formula gives the value that the spreadsheet saved with it."""
    from openpyxl import load_workbook

    opened(name, content).close()
    try:
        with (
            warnings.catch_warnings(action="ignore"),  # Of formatting that it does not know.
            closing(load_workbook(io.BytesIO(content), read_only=True, data_only=True)) as values,
            closing(load_workbook(io.BytesIO(content), read_only=True)) as formulas,
        ):
            if len(values.worksheets) > MOST_SHEETS:
                raise TableError(f"{name} has more than the limit of {MOST_SHEETS} sheets.")
            return {
                one.title: _sheet(f"{name}, sheet {one.title}", one, formulas[one.title])
                for one in values.worksheets
            }
    except TableError:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise TableError(
            f"{name} is damaged, or is not an .xlsx workbook ({type(error).__name__}). Save it again."
        ) from error


def _sheet(where: str, values: Any, formulas: Any) -> Sheet:
    values.reset_dimensions()  # Some programs state a wrong size.
    formulas.reset_dimensions()
    lines: list[Line] = []
    for number, (row, sources) in enumerate(
        islice(zip(values.rows, formulas.rows, strict=True), LAST_ROW), start=1
    ):
        cells = list(map(_value, row[:MOST_COLUMNS], sources))
        if not all(map(is_blank, cells)):
            lines.append((number, cells))
        if len(lines) > MOST_ROWS + TITLE_LINES:
            raise too_long(where)
    return Sheet(where, lines)


def _value(cell: Any, source: Any) -> object:
    if cell.data_type == "e":
        return Unreadable(f"its formula gives {cell.value}.")
    if cell.value is None:
        unsaved = source.data_type == "f" and cell.data_type not in ("s", "str")
        return (
            Unreadable("its formula has no saved value. Open and save the file in a spreadsheet.")
            if unsaved
            else ""
        )
    if not isinstance(cell.value, str | int | float):
        return Unreadable(
            "the spreadsheet has made a date of it. Format the cell as text, and type it again."
        )
    if isinstance(cell.value, str):  # Excel writes a control character as _x000D_, which openpyxl leaves in.
        return re.sub(r"_x(00[01][0-9A-Fa-f])_", lambda escape: chr(int(escape[1], 16)), cell.value)
    return cell.value
