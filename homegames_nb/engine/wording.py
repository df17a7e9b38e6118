"""Turn events into sentences.

A template is a format string with two more kinds of field: `{:who}` for a seat or other holder, and a
currency's name, such as `{:cash}`, for an amount of it.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from operator import attrgetter
from string import Formatter
from typing import NamedTuple

from .events import Event, Note
from .journal import Audience, Happening, Holder


class Line(NamedTuple):
    """A sentence of the log. Its parts are text, and seat numbers where players' names go."""

    step: int
    round: int
    rule: str
    parts: tuple[str | int, ...]
    audience: Audience = None

    def text(self, names: Sequence[str]) -> str:
        return "".join(part if isinstance(part, str) else names[part] for part in self.parts)


def word(happening: Happening[Event], patterns: Mapping[str, str]) -> Line:
    """Word an event, given the pattern for an amount of each currency."""
    step, round, rule, event, audience = happening
    parts: list[str | int] = [""]
    places = count()
    for literal, field, spec, _ in Formatter().parse(event.says):
        parts[-1] = f"{parts[-1]}{literal}"
        if field is None:
            continue
        value = (
            event.values[int(field or next(places))] if isinstance(event, Note) else attrgetter(field)(event)
        )
        if spec == "who" and isinstance(value, int):
            parts += [value, ""]
        else:
            parts[-1] = f"{parts[-1]}{_field(value, spec or '', patterns)}"
    return Line(step, round, rule, tuple(part for part in parts if part != ""), audience)


def seats_named(event: Event) -> list[int]:
    """The seats that an event's `says` marks with `who`, in order."""
    marked = [(field, spec) for _, field, spec, _ in Formatter().parse(event.says) if field is not None]
    values = [
        event.values[int(field or place)] if isinstance(event, Note) else attrgetter(field)(event)
        for place, (field, spec) in enumerate(marked)
        if spec == "who"
    ]
    return [value for value in values if type(value) is int]


def _field(value: object, spec: str, patterns: Mapping[str, str]) -> str:
    if spec == "who":
        return f"the {value}"
    if spec in patterns and isinstance(value, int | float):
        return amount(value, patterns[spec])
    if type(value) is tuple:
        return listed(_field(item, spec, patterns) for item in value) or "nothing"
    return format(value, spec) if spec else name_of(value)


def cells_of(card: object) -> dict[str, object]:
    """The fields of a record that has a `name` and no wording of its own; or else nothing."""
    if not hasattr(card, "name") or type(card).__str__ is not object.__str__:
        return {}
    return {name: getattr(card, name) for name in getattr(card, "__match_args__", ())}


def name_of(thing: object) -> str:
    return str(cells_of(thing).get("name", thing))


def small_print(card: object) -> list[str]:
    """What a card says under its name."""
    cells = cells_of(card)
    return [
        name.replace("_", " ") + (f" {value}" if value is not True else "")
        for name, value in cells.items()
        if name not in ("name", "copies") and value not in (None, "") and value is not False
    ]


def amount(value: float, pattern: str = "{:,}") -> str:
    """An amount in its currency's pattern, with any minus sign in front."""
    return ("−" if value < 0 else "") + pattern.format(abs(value))


def dollars(value: float) -> str:
    return amount(value, "${:,.0f}")


def signed(value: int) -> str:
    """A gain or a loss, with a plus or a real minus sign."""
    return ("+" if value > 0 else "") + amount(value)


def listed(items: Iterable[object], last: str = "and") -> str:
    """Items as a person would list them: "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str = "") -> str:
    """A count with its noun: "1 card", "2 cards"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def one_of(noun: str) -> str:
    """A noun with its article, going by its first letter: "a sink", "an oak floor"."""
    return f"{'an' if noun.lower().startswith(tuple('aeio')) else 'a'} {noun}"


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names among them alone."""
    return words[:1].upper() + words[1:]


def ordinal(place: int) -> str:
    ending = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def printable(value: object, *, lines: bool = False) -> str:
    """With a space for each character that a page or a terminal could not show. It may keep its `lines`."""
    return "".join(one if one.isprintable() or (lines and one == "\n") else " " for one in str(value))


def titled(name: str) -> str:
    """The name of a unit, a series or a topic, fit to begin a title."""
    return "VP" if name == "vp" else capitalised(name.replace("_", " "))


def holder_name(holder: Holder, names: Sequence[str]) -> str:
    return names[holder] if isinstance(holder, int) else capitalised(holder)
