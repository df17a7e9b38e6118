"""Saved games. docs/files.md describes the format."""

from .document import SaveError
from .files import load, save
from .reading import DivergenceWarning, ReadOnlyGame, from_bytes
from .writing import to_bytes

__all__ = ["DivergenceWarning", "ReadOnlyGame", "SaveError", "from_bytes", "load", "save", "to_bytes"]
