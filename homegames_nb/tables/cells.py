"""One cell of a table, from what a person typed to the value that its column's annotation asks for."""

import re
import unicodedata
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from ..engine.errors import unknown

_GROUPED = re.compile(r"-?[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_PLAIN = re.compile(r"-?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d{1,2})?")


class Column:
    """Reads the cells of one column. Raises `ValueError` with the cause."""

    def __init__(self, annotation: Any) -> None:
        self.adapter: TypeAdapter[Any] = TypeAdapter(annotation)
        self.optional = False
        while get_origin(annotation) in (Annotated, Union, UnionType):
            self.optional |= NoneType in get_args(annotation)
            annotation = get_args(annotation)[0]
        self.type = annotation

    def read(self, cell: object) -> Any:
        if isinstance(cell, str):
            cell = self._meaning(unicodedata.normalize("NFC", cell))
        try:
            return self.adapter.validate_python(cell)
        except ValidationError as error:
            complaint = error.errors()[0]["msg"].replace("Input", "it").replace("String", "it")
            raise ValueError(f"{cell!r} will not do: {complaint}.") from None

    def _meaning(self, text: str) -> object:
        text = " ".join(text.split())
        if re.search(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]", text):
            raise ValueError(f"{text!r} holds a control character. Type it again.")
        if not text:
            if self.optional:
                return None
            if self.type is not str:
                raise ValueError("the cell is empty.")
        if self.type in (int, float):
            return _number(text, whole=self.type is int)
        if isinstance(self.type, type) and issubclass(self.type, Enum):
            members = {str(member.value).lower(): member for member in self.type}
            if text.lower() not in members:
                raise ValueError(unknown("choice", text, members))
            return members[text.lower()]
        return text


def _number(text: str, *, whole: bool) -> float:
    """A number with any currency sign, grouping and decimal mark."""
    digits = re.sub(r"[$€£]", "", unicodedata.normalize("NFKC", text)).replace("−", "-").strip(" +")
    grouped = _GROUPED.fullmatch(digits)
    if grouped and not whole and re.fullmatch(r"-?\d+,\d{3}", digits):
        raise ValueError(f"{text!r} could be thousands or a decimal. Write it without the comma.")
    if grouped and (whole or digits.count(".") != 1 or grouped[1] != "."):
        digits = digits.replace(grouped[1], "")
    if not _PLAIN.fullmatch(digits):
        raise ValueError(f"{text!r} is not a number.")
    number = float(digits.replace(",", "."))
    if whole and not number.is_integer():
        raise ValueError(f"{text!r} is not a whole number.")
    return int(number) if whole else number
