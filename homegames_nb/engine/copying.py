"""Copy and mask states with functions generated from their annotations.

`copy.deepcopy` is too slow for search and for bots' views (benchmarks/engine.py shows by how much), so
each state class gets straight-line code that copies what can change and shares what cannot.
"""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, TypeVar

from .chance import Chance
from .shapes import ATTACHED, PROVIDED, Kind, Shape, per_class, shape_of
from .zones import Zone

S = TypeVar("S")


def copy_state(state: S) -> S:
    """An independent copy, attached to no game."""
    copy: S = copier(type(state))(state, -1)
    return copy


def mask_state(state: S, seat: int) -> S:
    """A copy without what that seat cannot see."""
    copy: S = masker(type(state))(state, seat)
    return copy


@per_class
def copier(cls: type) -> Callable[[Any, int], Any]:
    return _generate(cls, masked=False)


@per_class
def masker(cls: type) -> Callable[[Any, int], Any]:
    return _generate(cls, masked=True)


def _generate(cls: type, *, masked: bool) -> Callable[[Any, int], Any]:
    """The function of a state and a seat that copies, or masks, states of this class."""
    writer = _Writer(masked)
    attached = [f"new.{name} = {'seat' if name == 'seat' else None}" for name in ATTACHED]
    provided = [f"new.{name} = old.{name}" for name in PROVIDED]
    own_tables = "if not old._shares_tables: new.tables = deepcopy(old.tables)"
    name = writer.function(shape_of(cls), [*provided, own_tables, *attached])
    exec(compile("\n".join(writer.lines), f"<copier of {cls.__name__}>", "exec"), writer.names)
    function: Callable[[Any, int], Any] = writer.names[name]
    return function


class _Writer:
    """Writes the source of a copier."""

    def __init__(self, masked: bool) -> None:
        self.masked = masked
        self.lines: list[str] = []
        self.names: dict[str, Any] = {"blank": object.__new__, "deepcopy": deepcopy}

    def function(self, record: Shape, extra: list[str]) -> str:
        number = len(self.names)
        self.names[f"class{number}"] = record.cls
        fields = zip(record.names, record.parts, strict=True)
        body = [f"new.{name} = {self.copy(part, f'old.{name}', 0)}" for name, part in fields]
        body = [f"new = blank(class{number})", *body, *extra, "return new"]
        self.lines += [f"def copy{number}(old, seat):", *(f"    {line}" for line in body)]
        return f"copy{number}"

    def copy(self, shape: Shape, value: str, depth: int) -> str:
        """An expression for a copy of `value`."""
        if shape.frozen:
            return value
        if shape.kind in (Kind.ZONE, Kind.CHANCE):
            return f"{value}.masked(seat)" if self.masked else f"{value}.copy()"
        if shape.kind is Kind.RECORD:
            return f"{self.function(shape, [])}({value}, seat)"
        if shape.kind is Kind.UNION:
            present = next(part for part in shape.parts if not part.frozen)
            return f"(None if {value} is None else {self.copy(present, value, depth)})"
        if shape.kind is Kind.TUPLE:
            places = (self.copy(part, f"{value}[{i}]", depth) for i, part in enumerate(shape.parts))
            return f"({', '.join(places)},)"
        return self.collection(shape, value, depth)

    def collection(self, shape: Shape, value: str, depth: int) -> str:
        key, item = f"key{depth}", f"item{depth}"
        copy = self.copy(shape.parts[-1], item, depth + 1)
        if self.masked and shape.private:
            copy = f"({copy} if {key} == seat or isinstance({key}, str) else None)"
            if shape.cls is list:
                return f"[{copy} for {key}, {item} in enumerate({value})]"
        if copy == item:
            return f"{value}.copy()"
        if shape.kind is Kind.DICT:
            return f"{{{key}: {copy} for {key}, {item} in {value}.items()}}"
        items = f"[{copy} for {item} in {value}]"
        return items if shape.cls is list else f"{shape.cls.__name__}({items})"


def hidden_parts(state: object) -> list[Zone[Any] | Chance]:
    """Every zone and stream of chance in a state, in the order of its fields."""
    return _finder(type(state))(state)


@per_class
def _finder(cls: type) -> Callable[[Any], list[Any]]:
    return _find(shape_of(cls))


def _find(shape: Shape) -> Callable[[Any], list[Any]]:
    if shape.kind in (Kind.ZONE, Kind.CHANCE):
        return lambda value: [value]
    inner = [(place, _find(part)) for place, part in enumerate(shape.parts) if part.hides]
    if shape.kind is Kind.RECORD:
        return lambda value: [x for place, find in inner for x in find(getattr(value, shape.names[place]))]
    if shape.kind is Kind.TUPLE:
        return lambda value: [x for place, find in inner for x in find(value[place])]
    find = inner[0][1]
    if shape.kind is Kind.UNION:
        return lambda value: [] if value is None else find(value)
    if shape.kind is Kind.DICT:
        return lambda value: [x for item in value.values() for x in find(item)]
    return lambda value: [x for item in value for x in find(item)]
