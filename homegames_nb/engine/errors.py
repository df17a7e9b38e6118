"""The errors that a user can cause. Each message says what to change."""

import sysconfig
import traceback
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

MOST_FRAMES = 8
_NOT_THEIRS = (
    "<copier",
    "<frozen",
    str(Path(__file__).parents[1]),
    *map(sysconfig.get_path, ("stdlib", "purelib")),
)


def is_theirs(file: str) -> bool:
    """Whether code is a user's own, and not ours or a library's."""
    return not file.startswith(_NOT_THEIRS)


def _place(frame: traceback.FrameSummary) -> str:
    return "the cell" if frame.name == "<module>" and "ipykernel" in frame.filename else frame.name


class HomegamesError(Exception):
    """Something a user asked for cannot be done."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the user's own lines and the message, with none of our code."""
        chain = [self, *filter(None, [self.__cause__])]
        frames = [one for error in chain for one in traceback.extract_tb(error.__traceback__)]
        theirs = [
            f"Line {one.lineno} of {_place(one)}: {one.line}" for one in frames if is_theirs(one.filename)
        ]
        return [*theirs[-MOST_FRAMES:], f"{type(self).__name__}: {self}"]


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
