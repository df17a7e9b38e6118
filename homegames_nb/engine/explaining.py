"""Put an exception from a user's rules or bot into words: what, on which of their lines, and the likely cure."""

import inspect
import linecache
import re
import traceback
from types import FrameType

from .decisions import Decision
from .errors import HomegamesError, is_theirs
from .questions import Privately, Sealed
from .state import State

_CURES = {
    r"can't be used in 'await'|can't be awaited": (
        "Put `await` only before a decision, such as Choose(...), or before a rule written with `async def`."
    ),
    r"'Unseen'": "That card is hidden from this seat. `hand.visible()` gives the ones that it can see.",
    r"maximum recursion": 'A house rule calls the rule that it replaces as original_game.rules["name"].',
    r"pop from empty list": "If that is a deck, it has run out: test `deck.exhausted` before drawing.",
}


def explained(error: BaseException) -> str:
    cause = str(error) if isinstance(error, HomegamesError) else f"{type(error).__name__}: {error}"
    theirs = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if is_theirs(frame.f_code.co_filename)
    ]
    if not theirs:
        return cause
    frame, line = theirs[-1]
    code = linecache.getline(frame.f_code.co_filename, line).strip()
    place = f"It happened in {frame.f_code.co_name}, line {line}{f': `{code}`' if code else ''}."
    return f"{cause.rstrip('.')}. {place} {_cure(error, frame, code)}".rstrip()


def _is_a_rule(frame: FrameType) -> bool:
    return bool(frame.f_code.co_flags & inspect.CO_COROUTINE)


def _cure(error: BaseException, frame: FrameType, code: str) -> str:
    words = str(error)
    if re.search(r"'(Choose|Amount|Subset|Allocation|Form|Plan|Sealed|coroutine)'", words) and _is_a_rule(
        frame
    ):
        return "A question is not its answer. Put `await` before it."
    for name, value in frame.f_locals.items():
        unanswered = isinstance(value, Decision | Sealed | Privately) or inspect.iscoroutine(value)
        given = name in frame.f_code.co_varnames[: frame.f_code.co_argcount]
        if unanswered and not given and re.search(rf"\b{name}\b", code):
            return f"`{name}` holds a question, not its answer. Put `await` before it where it is asked."
        if (
            isinstance(error, AttributeError)
            and isinstance(value, State)
            and f"'{type(value).__name__}'" in words
        ):
            return f"Check the spelling, or declare it in {type(value).__name__} with its type, as in `pot: int = 0`."
    return next((cure for sign, cure in _CURES.items() if re.search(sign, words)), "")
