"""A student's work on one lesson, as one small file: a zip of their answers and their saved games."""

from __future__ import annotations

import json
import secrets
from typing import Annotated

from pydantic import BaseModel, Field, StrictBool, StrictFloat, StrictInt, StrictStr, ValidationError

from ..saves.document import SaveError, parse
from ..tables.archives import unzipped, zipped

FORMAT, VERSION = "homegames hand-in", 1
SUFFIX = ".handin"
ANSWERS, GAME = "answers.json", ".game.json"

Count = Annotated[StrictInt, Field(ge=0, le=10**6)]


class Attempt(BaseModel):
    answer: StrictStr | dict[str, StrictBool | StrictInt | StrictFloat | StrictStr] | None = None
    tries: Count = 0
    hints: Count = 0


class HandIn(BaseModel):
    lesson: Count
    name: Annotated[StrictStr, Field(max_length=200)] = ""
    copy_id: StrictStr = Field(
        default_factory=lambda: secrets.token_hex(8)
    )  # Drawn once, when the work begins.
    answers: dict[str, Attempt] = {}
    games: dict[str, bytes] = {}

    def to_bytes(self) -> bytes:
        fields = {"format": FORMAT, "version": VERSION, **self.model_dump(exclude={"games"})}
        games = {name + GAME: content for name, content in self.games.items()}
        return zipped({ANSWERS: json.dumps(fields, indent=1).encode(), **games})


def from_bytes(content: bytes, name: str) -> HandIn:
    files = dict(unzipped(name, content)) if content.startswith(b"PK") else {}
    if ANSWERS not in files:
        raise SaveError(f"{name} is not a hand-in. Use the file from a lesson's Download button.")
    games = {member.removesuffix(GAME): saved for member, saved in files.items() if member.endswith(GAME)}
    try:
        return HandIn.model_validate(parse(files[ANSWERS], name, FORMAT, VERSION) | {"games": games})
    except ValidationError as error:
        fault = error.errors()[0]
        raise SaveError(
            f"{name} is damaged at {' → '.join(map(str, fault['loc'][:2]))}: {fault['msg'].lower()}."
        ) from None
