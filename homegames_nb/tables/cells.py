"""One cell of a table, from what a person typed to the value that its column's annotation asks for."""

import re
import unicodedata
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from ..engine.errors import unknown

_GROUPED = re.compile(r"-?[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_PLAIN = re.compile(r"-?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d{1,2})?")


_TRUTH = {
    **dict.fromkeys(("yes", "y", "true", "1", "x", "ja", "wahr", "oui", "vrai", "sí", "verdadero"), True),
    **dict.fromkeys(("no", "n", "false", "0", "nein", "falsch", "non", "faux", "falso"), False),
}
LARGEST = 10**12
LONGEST = 500


class Unreadable(NamedTuple):
    """Stands for a cell of a workbook that holds no text and no number."""

    cause: str


class Column:
    """Reads the cells of one column. Raises `ValueError` with the cause."""

    def __init__(self, annotation: Any) -> None:
        self.adapter: TypeAdapter[Any] = TypeAdapter(annotation)
        self.optional = False
        while get_origin(annotation) in (Annotated, Union, UnionType):
            self.optional |= NoneType in get_args(annotation)
            annotation = get_args(annotation)[0]
        self.type = annotation

    @property
    def choices(self) -> dict[str, Enum]:
        named = isinstance(self.type, type) and issubclass(self.type, Enum)
        return {str(member.value): member for member in self.type} if named else {}

    def read(self, cell: object, *, decimal_point: bool = True) -> Any:
        if isinstance(cell, Unreadable):
            raise ValueError(cell.cause)
        if isinstance(cell, bool):
            cell = str(cell).upper()
        elif isinstance(cell, int | float):
            if not abs(cell) <= LARGEST:
                raise ValueError(f"the number is beyond the limit of {LARGEST:,}.")
            if self.type is not float and abs(cell - round(cell)) < 1e-9:  # A spreadsheet's 1.1 * 1000.
                cell = round(cell) if self.type is int else str(round(cell))
            elif self.type is int:
                raise ValueError(f"{cell} is not a whole number.")
            elif self.type is not float:
                cell = str(cell)
        if isinstance(cell, str):
            cell = self._meaning(unicodedata.normalize("NFC", cell), decimal_point)
        try:
            return self.adapter.validate_python(cell)
        except ValidationError as error:
            complaint = error.errors()[0]["msg"].replace("Input", "it").replace("String", "it")
            raise ValueError(f"{cell!r} will not do: {complaint}.") from None

    def _meaning(self, text: str, decimal_point: bool) -> object:
        text = " ".join(re.sub("[\u200b\ufeff]", "", text).split())
        if len(text) > LONGEST:
            raise ValueError(f"it is longer than {LONGEST} characters. Is a quotation mark left open?")
        if re.search(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", text):
            raise ValueError(f"{text!r} holds a control character. Type it again.")
        if not text:
            if self.optional:
                return None
            if self.type is not str:
                raise ValueError("the cell is empty.")
        if self.type in (int, float):
            return _number(text, whole=self.type is int, decimal_point=decimal_point)
        if self.type is bool:
            if text.lower() not in _TRUTH:
                raise ValueError(f"{text!r} is not yes or no.")
            return _TRUTH[text.lower()]
        if members := {name.lower(): member for name, member in self.choices.items()}:
            if text.lower() not in members:
                raise ValueError(unknown("choice", text, members))
            return members[text.lower()]
        return text


def _number(text: str, *, whole: bool, decimal_point: bool) -> float:
    """A number with any currency sign, grouping and decimal mark."""
    digits = re.sub(r"[$€£]", "", unicodedata.normalize("NFKC", text)).replace("−", "-").strip(" +")
    digits = re.sub(r"^\((.*)\)$|^[-–] *(.*)", r"-\1\2", digits)  # Accountants write (5) for -5.
    if (
        re.fullmatch(r"-?[1-9]\d{0,2}\.000" if whole else r"-?[1-9]\d{0,2}\.\d{3}", digits)
        and whole == decimal_point
    ):
        raise ValueError(f"{text!r} could be thousands or a decimal. Write it without the dot.")
    grouped = _GROUPED.fullmatch(digits)
    if grouped and not whole and re.fullmatch(r"-?\d+,\d{3}", digits):
        raise ValueError(f"{text!r} could be thousands or a decimal. Write it without the comma.")
    if grouped and (whole or digits.count(".") != 1 or "," in digits or grouped[1] != "."):
        digits = digits.replace(grouped[1], "")
    if not _PLAIN.fullmatch(digits):
        raise ValueError(f"{text!r} is not a number.")
    number = float(digits.replace(",", "."))
    if abs(number) > LARGEST:
        raise ValueError(f"{text!r} is beyond the limit of {LARGEST:,}.")
    if whole and not number.is_integer():
        raise ValueError(f"{text!r} is not a whole number.")
    return int(number) if whole else number
