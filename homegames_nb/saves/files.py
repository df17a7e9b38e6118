"""Saved games on disk."""

import os
import warnings
from pathlib import Path
from typing import Any

from ..engine import Definition, Game
from ..engine.files import read_up_to, write_whole
from .document import MOST_BYTES, SaveError
from .reading import ReadOnlyGame, from_bytes, original_of
from .writing import to_bytes

PathName = str | os.PathLike[str]


class SavedElsewhere(UserWarning):
    """A file could not be replaced, so the new one is beside it."""


def save(game: Game | ReadOnlyGame, path: PathName) -> None:
    """Write the game as one JSON file. If that fails, any earlier file there is untouched."""
    write_atomically(as_path(path), to_bytes(game))


def load(path: PathName, game: str | Definition | None = None, *, original: bool = False) -> Any:
    """Open a saved game to play on. One's own game is a read-only record unless `game` defines it.

    With `original`, open the record as it was first saved, whatever the rules have become since.
    """
    file = as_path(path)
    content = read_bounded(file)
    return original_of(content, file.name) if original else from_bytes(content, file.name, game)


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not Path(path).name or "\0" in str(path):
        raise SaveError(f"Give the name of a file, such as 'my game.json', not {path!r}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for an unknown user.)


def read_bounded(path: Path, limit: int = MOST_BYTES) -> bytes:
    try:
        return read_up_to(path, limit)
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {error.strerror}.") from error


def written(path: Path, content: bytes) -> Path:
    """Where it went, which is beside the file if another program holds that."""
    try:
        return write_whole(path, content)
    except OSError as error:
        raise SaveError(f"Cannot write {path}: {error.strerror}.") from error


def write_atomically(path: Path, content: bytes) -> None:
    """As `written`, for a caller that has no other way to tell the user where."""
    if (place := written(path, content)) != path:
        warnings.warn(held_open(path, place), SavedElsewhere, stacklevel=3)


def held_open(path: Path, place: Path) -> str:
    return f"Another program has {path.name} open, so this was saved as {place}."
