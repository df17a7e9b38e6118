"""The errors that a user can cause. Each message says what to change."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")


class HomegamesError(Exception):
    """Something a user asked for cannot be done."""


class IllegalMove(HomegamesError):
    """The rules do not allow this answer. The game stands as it was."""


class RulesError(HomegamesError):
    """A game's own code, or a house rule, failed."""


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """Word the complaint about a name that is not among `known`, with the likeliest spelling."""
    names = list(known)
    if not names:
        return f"There is no {kind} called {name!r}, nor any other."
    lowered = {one.lower(): one for one in reversed(names)}
    close = get_close_matches(str(name).lower(), lowered, n=1)
    hint = f" Did you mean {lowered[close[0]]!r}?" if close else ""
    return f"There is no {kind} called {name!r}.{hint} Choose from: {', '.join(names)}."


def look_up(kind: str, name: object, things: Mapping[str, T]) -> T:
    """The thing of that name, or an error that lists the names."""
    if not isinstance(name, str) or name not in things:
        raise HomegamesError(unknown(kind, name, things))
    return things[name]
