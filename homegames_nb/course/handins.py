"""A student's work on one lesson, as one small file: a zip of their answers and their saved games."""

from __future__ import annotations

import json
import secrets
from itertools import count
from typing import Annotated

from pydantic import BaseModel, Field, StrictBool, StrictFloat, StrictInt, StrictStr, ValidationError

from ..saves.document import SaveError, parse
from ..tables.archives import unzipped, zipped
from ..ui.autosave import outline_of

FORMAT, VERSION = "homegames hand-in", 2
SUFFIX = ".handin"
ANSWERS, GAME, EARLIER = "answers.json", ".game.json", " earlier "

Count = Annotated[StrictInt, Field(ge=0, le=10**6)]


Answer = StrictStr | dict[str, StrictBool | StrictInt | StrictFloat | StrictStr]
MOST_WRONG = 10


class Attempt(BaseModel):
    answer: Answer | None = None
    tries: Count = 0
    hints: Count = 0
    wrong: Annotated[list[Answer], Field(max_length=MOST_WRONG)] = []  # The first few that were marked wrong.


class HandIn(BaseModel):
    lesson: Count | Annotated[StrictStr, Field(max_length=50)]  # Its number or its name, and never a file.
    revision: Count = 1  # Of the lesson, when the work began.
    name: Annotated[StrictStr, Field(max_length=200)] = ""
    copy_id: StrictStr = Field(
        default_factory=lambda: secrets.token_hex(8)
    )  # Drawn once, when the work begins.
    changed: Annotated[float, Field(ge=0, lt=10**11)] = 0  # When, in seconds since 1970.
    answers: dict[str, Attempt] = {}
    games: dict[
        str, bytes
    ] = {}  # By position. One that another has replaced has EARLIER and a number after that.

    def contains(self, other: HandIn) -> bool:
        """Whether keeping this one alone loses nothing of the other."""
        return (
            other.name in ("", self.name)
            and all(one.answer in (None, self.attempt(name).answer) for name, one in other.answers.items())
            and all(carries_on(self.games.get(name, b""), game) for name, game in other.games.items())
        )

    @property
    def begun(self) -> bool:
        return bool(self.name or self.answers or self.games)

    def attempt(self, exercise: str) -> Attempt:
        return self.answers.get(exercise, Attempt())

    def earlier_games(self, position: str) -> list[str]:
        return [name for name in self.games if name.startswith(position + EARLIER)]

    def put_game(self, position: str, saved: bytes) -> None:
        """Make this the position's game. One that it does not carry on from is kept as an earlier one."""
        if position in self.games and not carries_on(saved, self.games[position]):
            names = (f"{position}{EARLIER}{number}" for number in count(1))
            self.games[next(name for name in names if name not in self.games)] = self.games[position]
        self.games[position] = saved

    def to_bytes(self) -> bytes:
        fields = {"format": FORMAT, "version": VERSION, **self.model_dump(exclude={"games"})}
        games = {name + GAME: content for name, content in self.games.items()}
        return zipped({ANSWERS: json.dumps(fields, indent=1).encode(), **games})


def carries_on(later: bytes, earlier: bytes) -> bool:
    """Whether one saved game has every move of another."""
    one, other = outline_of(later), outline_of(earlier)
    return later == earlier or bool(one and other and one.contains(other))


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
