"""The teacher's own marks and comments on written answers, kept in one file beside the hand-ins."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, StrictStr, TypeAdapter, ValidationError

from ..controller.seating import name_key
from ..saves.document import SaveError, parse
from ..saves.files import held_open, read_bounded, written
from .exercises import LONGEST_TEXT
from .marking import Marked

FORMAT, VERSION = "homegames comments", 1
FILE = "comments.json"
MOST_BYTES = 50_000_000


class Comment(BaseModel):
    words: Annotated[StrictStr, Field(max_length=LONGEST_TEXT)] = ""
    marks: Annotated[float, Field(ge=0, lt=10**6)] | None = None
    on: StrictStr = ""  # The answer as it stood then.


_STORED = TypeAdapter(dict[str, dict[str, Comment]])


def work_key(marked: Marked) -> str:
    """The same for each download of one student's work, whatever its file is called, but not for a classmate's copy."""
    assert marked.work is not None
    return f"{marked.work.lesson}/{name_key(marked.student)}/{marked.work.copy_id}"


class Comments:
    """The file is read again for each change, so that two notebooks may mark one folder."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self._stored = self._read()

    def _read(self) -> dict[str, dict[str, Comment]]:
        if not self.path.exists():
            return {}
        fields = parse(read_bounded(self.path, MOST_BYTES), FILE, FORMAT, VERSION, MOST_BYTES)
        try:
            return _STORED.validate_python(fields.get("work"))
        except ValidationError as error:
            place = " → ".join(map(str, error.errors()[0]["loc"]))
            raise SaveError(
                f"{FILE} is damaged at {place or 'work'}. Mend it, or move it out of the folder."
            ) from None

    def on(self, marked: Marked, exercise: str) -> Comment:
        return self._stored.get(work_key(marked), {}).get(exercise, Comment())

    def keep(self, marked: Marked, exercise: str, comment: Comment) -> None:
        stored = self._read()
        stored.setdefault(work_key(marked), {})[exercise] = comment
        fields = {"format": FORMAT, "version": VERSION, "work": _STORED.dump_python(stored)}
        if (place := written(self.path, json.dumps(fields, indent=1).encode())) != self.path:
            raise SaveError(held_open(self.path, place))
        self._stored = stored
