"""The layout of a saved game, and the check that a file has it."""

import json
from hashlib import sha256
from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictBool, StrictFloat, StrictInt, StrictStr, ValidationError

from ..engine import HomegamesError

FORMAT = "homegames saved game"
VERSION = 1
MOST_BYTES = 50_000_000
DEEPEST = 40

Count = Annotated[StrictInt, Field(ge=0, lt=2**63)]
Number = Annotated[StrictInt, Field(gt=-(2**63), lt=2**63)] | StrictFloat
Holder = Count | StrictStr
Audience = tuple[Count, ...] | None


class SaveError(HomegamesError):
    """A saved game cannot be read or written."""


class SavedSeat(BaseModel):
    name: StrictStr
    player: StrictStr


class Position(BaseModel):
    stage: StrictStr
    state: dict[str, Any]


class Outcome(BaseModel):
    winners: tuple[Count, ...]
    scores: tuple[Number, ...]
    ending: StrictStr
    capped: StrictBool


class Document(BaseModel):
    game: StrictStr
    title: StrictStr
    own: StrictBool  # Not a shipped game, whatever its name.
    revision: Count
    players: Annotated[StrictInt, Field(ge=1, le=30)]
    seed: Count
    round: Count
    result: Outcome | None
    seats: tuple[SavedSeat, ...]
    used_undo: StrictBool
    used_open_table: StrictBool
    settings: dict[str, StrictBool | Number | StrictStr]
    tables: dict[str, list[dict[str, StrictBool | Number | StrictStr | None]]]
    position: Position | None
    branches: Annotated[list[list[tuple[Count, Any]]], Field(min_length=1, max_length=1000)]
    log: list[tuple[Count, Count, StrictStr, tuple[Holder, ...], Audience]]
    ledger: list[tuple[Count, Count, Holder, Holder, Count, StrictStr, StrictStr, Audience]]
    series: list[tuple[Count, Count, StrictStr, Holder, Number, Audience]]
    originals: list[dict[str, Any]]
    asides: list[tuple[tuple[Count, ...], tuple[tuple[Count, Count, Count], ...], tuple[Count, ...]]] = []
    line: Count = 0  # The first branch's place among them all, as they were numbered at the table.


def encode(fields: dict[str, Any]) -> bytes:
    """The file's bytes, with a checksum as the last field."""
    body = _compact({"format": FORMAT, "version": VERSION, **fields})
    return body[:-1] + b',"checksum":"' + sha256(body).hexdigest().encode() + b'"}\n'


def is_intact(raw: dict[str, Any]) -> bool:
    """Whether the fields are as they were written. It tells a damaged file from one whose rules moved on."""
    body = {key: value for key, value in raw.items() if key != "checksum"}
    return sha256(_compact(body)).hexdigest() == raw.get("checksum")


def _compact(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode()


def parse(
    content: bytes, name: str, kind: str = FORMAT, newest: int = VERSION, limit: int = 0
) -> dict[str, Any]:
    """The JSON of a file that says it is of this kind, in a format that this version reads."""
    what, limit = kind.removeprefix("homegames "), limit or MOST_BYTES
    if len(content) > limit:
        raise SaveError(f"{name} is larger than the limit of {limit // 10**6} MB for a {what}.")
    too_deep = SaveError(f"{name} is nested more than {DEEPEST} levels deep, so it is not a {what}.")
    try:
        raw = json.loads(content)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        if kind.encode() in content[:100]:
            raise SaveError(f"{name} is damaged or cut short: {error}. Use another copy.") from None
        raise SaveError(f"{name} is not a {what}: it is not JSON.") from None
    if not isinstance(raw, dict) or raw.get("format") != kind:
        raise SaveError(f"{name} is not a {what}. Choose a file that homegames wrote as one.")
    if depth(raw) > DEEPEST:
        raise too_deep
    version = raw.get("version")
    if type(version) is not int or version < 1:
        raise SaveError(f"{name} is damaged: it has no format version.")
    if version > newest:
        raise SaveError(
            f"{name} is in format {version}, from a newer homegames. Update homegames to open it."
        )
    return raw


def validate(raw: dict[str, Any], name: str) -> Document:
    try:
        document = Document.model_validate(raw)
    except ValidationError as error:
        fault = error.errors()[0]
        where = " → ".join(map(str, fault["loc"][:3]))
        raise SaveError(f"{name} is damaged at {where}: {fault['msg'].lower()}.") from None
    mentioned = {part for line in document.log for part in line[3]}
    mentioned |= {holder for entry in document.ledger for holder in entry[2:4]}
    mentioned |= {reading[3] for reading in document.series}
    mentioned |= {seat for branch in document.branches for seat, _ in branch}
    mentioned |= set(document.result.winners if document.result else ())
    if len(document.seats) not in (0, document.players) or any(
        isinstance(seat, int) and seat >= document.players for seat in mentioned
    ):
        raise SaveError(f"{name} is damaged: its seats do not fit its {document.players} players.")
    return document


def depth(raw: Any) -> int:
    """How deeply some JSON is nested, counted only to just past the limit."""
    levels, level = 0, [raw]
    while level and levels <= DEEPEST:
        levels += 1
        children = (node.values() if type(node) is dict else node for node in level)
        level = [child for group in children for child in group if type(child) in (dict, list)]
    return levels
