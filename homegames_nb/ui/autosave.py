"""Autosaves on disk, and the unfinished games among them and in the browser's storage."""

from __future__ import annotations

import base64
import os
import secrets
import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from ..engine import Definition, HomegamesError
from ..engine.wording import listed
from ..saves.document import MOST_BYTES, parse, validate
from ..saves.files import read_bounded, written

MOST_OFFERS = 5
MOST_READ = 20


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


class Offer(NamedTuple):
    """A saved game that could be resumed."""

    description: str
    content: bytes
    deal: tuple[object, ...]  # The same for every save of one game.
    lines: list[list[tuple[int, Any]]]
    finished: bool

    def contains(self, other: Offer) -> bool:
        """Whether resuming this one loses no move of the other."""
        return self.deal == other.deal and all(
            any(mine[: len(theirs)] == theirs for mine in self.lines) for theirs in other.lines
        )


def offers_on_disk(definition: Definition) -> list[Offer]:
    """The recent saves that no later one carries on from, newest first."""
    dated = []
    for path in folder().glob(f"{definition.name} *.json"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime, path))
    offers: list[Offer] = []
    for when, path in sorted(dated, reverse=True)[:MOST_READ]:
        with suppress(HomegamesError):
            offer = _offer(definition, read_bounded(path), f"{datetime.fromtimestamp(when):%d %b %H:%M}")
            if not any(later.contains(offer) for later in offers):
                offers.append(offer)
    return offers


def offer_from_browser(definition: Definition, stored: str) -> Offer | None:
    with suppress(HomegamesError, ValueError, zlib.error):
        content = zlib.decompressobj(wbits=31).decompress(base64.b64decode(stored), MOST_BYTES + 1)
        return _offer(definition, content, "Kept by this browser")
    return None


def _offer(definition: Definition, content: bytes, source: str) -> Offer:
    saved = validate(parse(content, source), source)
    if saved.game != definition.name:
        raise HomegamesError(f"{source} is another game.")
    step = len(saved.branches[0])
    description = f"{source}: round {saved.round}, move {step}, {listed(seat.name for seat in saved.seats)}"
    deal = (saved.seed, *((seat.name, seat.player) for seat in saved.seats), *saved.settings.items())
    return Offer(description, content, deal, saved.branches, saved.result is not None)
