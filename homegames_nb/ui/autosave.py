"""Autosaves on disk, and the unfinished games among them and in the browser's storage."""

from __future__ import annotations

import base64
import os
import secrets
import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from ..engine import Definition, HomegamesError
from ..engine.wording import listed
from ..saves.document import MOST_BYTES, SavedSeat
from ..saves.files import read_bounded, written


def folder() -> Path:
    return Path(os.environ.get("HOMEGAMES_AUTOSAVES", "autosaves")).resolve()


class Autosave:
    """One sitting's file. No two sittings share one, so two notebooks cannot overwrite each other."""

    def __init__(self, name: str) -> None:
        self.path = folder() / f"{name} {datetime.now():%Y-%m-%d %H.%M} {secrets.token_hex(3)}.json"
        self.written = b""

    def write(self, content: bytes) -> None:
        self.path = written(self.path, content)
        self.written = content


class Outline(BaseModel):
    """As much of a saved game as tells which game it is and how far it has come. It is quick to read."""

    game: str
    seed: int
    round: int
    result: Any
    seats: list[SavedSeat]
    settings: Any
    tables: Any
    position: Any
    branches: Annotated[list[list[tuple[int, Any]]], Field(min_length=1)]

    @property
    def progress(self) -> str:
        return f"round {self.round}, move {len(self.branches[0])}"

    def contains(self, other: Outline) -> bool:
        """Whether keeping this one alone loses no move of the other."""
        deal = ("game", "seed", "seats", "settings", "tables", "position")
        return all(getattr(self, part) == getattr(other, part) for part in deal) and all(
            any(mine[: len(theirs)] == theirs for mine in self.branches) for theirs in other.branches
        )


def outline_of(content: bytes) -> Outline | None:
    with suppress(ValidationError):
        return Outline.model_validate_json(content)
    return None


class Offer(NamedTuple):
    """A saved game that could be resumed."""

    source: str
    saved: Outline
    read: Callable[[], bytes]

    @property
    def description(self) -> str:
        return f"{self.source}: {self.saved.progress}, {listed(seat.name for seat in self.saved.seats)}"


def offers_on_disk(definition: Definition) -> list[Offer]:
    """Every save that no later one carries on from, newest first."""
    dated = []
    for path in folder().glob(f"{definition.name} *.json"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    offers: list[Offer] = []
    for when, path in sorted(dated, reverse=True):
        with suppress(HomegamesError):
            saved = outline_of(read_bounded(path))
            if (
                saved
                and saved.game == definition.name
                and not any(one.saved.contains(saved) for one in offers)
            ):
                offers.append(
                    Offer(f"{datetime.fromtimestamp(when):%d %b %H:%M}", saved, partial(read_bounded, path))
                )
    return offers


def offer_from_browser(definition: Definition, stored: str) -> Offer | None:
    with suppress(ValueError, zlib.error):
        content = zlib.decompressobj(wbits=31).decompress(base64.b64decode(stored), MOST_BYTES + 1)
        if (saved := outline_of(content)) and saved.game == definition.name:
            return Offer("Kept by this browser", saved, lambda: content)
    return None
