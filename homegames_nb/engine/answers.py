"""Answers as plain JSON values, and how to tell whether two are the same answer."""

import dataclasses
import json
from collections.abc import Mapping
from enum import Enum
from numbers import Integral
from typing import Any

from .errors import HomegamesError, IllegalMove
from .freezing import FrozenDict


class Entries(FrozenDict[str, Any]):
    """The answer to a form or an allocation. It cannot change, since forks share their history."""


def plain(answer: Any) -> Any:
    """The answer as JSON holds it."""
    if answer is None or type(answer) in (int, str, bool, float):
        return answer
    if isinstance(answer, Enum):
        return plain(answer.value)
    if isinstance(answer, Integral):
        return int(answer)
    if isinstance(answer, str):
        return str(answer)
    if isinstance(answer, tuple | list):
        return [plain(part) for part in answer]
    if isinstance(answer, Mapping):
        return {str(plain(key)): plain(part) for key, part in answer.items()}
    if dataclasses.is_dataclass(answer):
        return {field.name: plain(getattr(answer, field.name)) for field in dataclasses.fields(answer)}
    raise IllegalMove(f"A {type(answer).__name__} cannot be an answer. Use numbers, text, tuples or dicts.")


def spelled(answer: Any) -> str:
    """Text that is equal for two answers just when they are the same. It tells True from 1."""
    return json.dumps(plain(answer), sort_keys=True)


def find(answer: Any, options: tuple[Any, ...]) -> int | None:
    """The place of the option that the answer means, whether or not it has been through JSON."""
    for place, option in enumerate(options):
        if option is answer:
            return place
    if type(answer) in (int, str) and answer in options:
        place = options.index(answer)
        if type(options[place]) is not bool:
            return place
    likely = [options.index(answer)] if isinstance(answer, tuple) and answer in options else []
    if likely and _alike(answer, options[likely[0]]):
        return likely[0]
    spelling, named = spelled(answer), _is_named(answer)
    for place in (*likely, *range(len(options))):
        option = options[place]
        if spelled(option) == spelling and (
            type(option) is type(answer) or not (named and _is_named(option))
        ):
            return place
    return None


def _alike(one: Any, other: Any) -> bool:
    """Whether two equal values are the same answer with no need to spell them, as (True,) and (1,) are not."""
    if type(one) is not type(other):
        return False
    return all(map(_alike, one, other)) if isinstance(one, tuple) else one is other or type(one) in (int, str)


def _is_named(value: object) -> bool:
    """Whether the value's type is part of its meaning, as a NamedTuple's or an Enum's is."""
    return isinstance(value, Enum) or hasattr(value, "_fields") or dataclasses.is_dataclass(value)


def whole(answer: object) -> int | None:
    """The answer as an int, or None if it is anything else, True and False included."""
    if type(answer) is int:
        return answer
    return int(answer) if isinstance(answer, Integral) and not isinstance(answer, bool) else None


def checked_whole(what: str, value: object, allowed: range = range(1, 1_000_001)) -> int:
    """A user's number, which by default is a count of something to try."""
    if (number := whole(value)) is None or number not in allowed:
        raise HomegamesError(
            f"{what} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}, not {value!r}."
        )
    return number
