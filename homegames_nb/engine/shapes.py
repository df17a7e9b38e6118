"""Read a state's annotations into a tree, from which its copiers and its file form are made."""

from __future__ import annotations

import dataclasses
import typing
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from .chance import Chance
from .errors import RulesError
from .zones import Hand, Zone

F = TypeVar("F", bound=Callable[..., Any])

# The engine fills these in on every state; they are no part of a position.
PROVIDED = ("seats", "settings", "tables", "house_rules", "_shocks", "_steady", "_shares_tables")
ATTACHED = ("seat", "_journal", "_ran", "_game", "_step", "_random")


class Private:
    """Marks a list or dict by seat whose entries only their own seat is shown; others see None.

    It is for what a careful player could work out, such as cash behind a screen, so it is never redealt.
    """


class Kind(Enum):
    ATOM = auto()  # int, float, str, bool, None, an Enum or a Literal
    UNION = auto()
    RECORD = auto()  # a dataclass or a NamedTuple
    TUPLE = auto()  # with a type for each place
    SERIES = auto()  # list, set, frozenset, or a tuple of any length
    DICT = auto()
    ZONE = auto()
    CHANCE = auto()


@dataclass(frozen=True)
class Shape:
    kind: Kind
    cls: Any = None
    parts: tuple[Shape, ...] = ()
    names: tuple[str, ...] = ()
    frozen: bool = True  # Nothing in it can change, so copies share it.
    private: bool = False

    @property
    def hides(self) -> bool:
        """Whether a zone or a stream of chance is somewhere in it."""
        return self.kind in (Kind.ZONE, Kind.CHANCE) or any(part.hides for part in self.parts)

    @property
    def has_private(self) -> bool:
        return self.private or any(part.has_private for part in self.parts)

    @property
    def has_secrets(self) -> bool:
        """Whether some seats may see more of it than others."""
        return self.private or _is(self.cls, Hand) or any(part.has_secrets for part in self.parts)


def per_class(function: F) -> F:
    """`functools.cache` for a function of a class, keeping its signature."""
    return cast(F, cache(function))


@per_class
def shape_of(cls: type) -> Shape:
    """The shape of a state class. Raises `RulesError` for a field that could not be copied safely."""
    return _record(cls, ())


def _record(cls: Any, within: tuple[type, ...], arguments: tuple[Any, ...] = ()) -> Shape:
    if cls in within:
        raise RulesError(f"{cls.__name__} contains itself. Refer to others by seat or number instead.")
    hints = typing.get_type_hints(cls, include_extras=True)
    if arguments:  # As in Market[Card].
        given = dict(zip(cls.__parameters__, arguments, strict=True))
        hints = {name: _filled_in(hint, given) for name, hint in hints.items()}
    if dataclasses.is_dataclass(cls):
        names = [field.name for field in dataclasses.fields(cls)]
        frozen = bool(vars(cls).get("__dataclass_params__") and vars(cls)["__dataclass_params__"].frozen)
    else:
        names, frozen = list(cls._fields), True
    if not within:
        names = [name for name in names if name not in PROVIDED + ATTACHED]
    parts = tuple(_shape(hints.get(name), f"{cls.__name__}.{name}", (*within, cls)) for name in names)
    if frozen and not all(part.frozen for part in parts):
        raise RulesError(f"{cls.__name__} is frozen but holds something that can change. Use tuples in it.")
    return Shape(Kind.RECORD, cls, parts, tuple(names), frozen)


def _filled_in(hint: Any, given: dict[Any, Any]) -> Any:
    variables = getattr(hint, "__parameters__", ())
    return hint[tuple(given[one] for one in variables)] if variables else given.get(hint, hint)


def _shape(hint: Any, where: str, within: tuple[type, ...]) -> Shape:
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if origin is Annotated:
        inner = _shape(arguments[0], where, within)
        if Private in arguments[1:] and inner.cls not in (list, dict):
            raise RulesError(f"{where} is marked Private, so it must be a list or a dict by seat.")
        return dataclasses.replace(inner, private=Private in arguments[1:])
    if origin is Literal:
        return Shape(Kind.ATOM, type(arguments[0]))
    if origin in (int, float, str, bool, NoneType) or _is(origin, Enum):
        return Shape(Kind.ATOM, origin)
    if _is(origin, Chance):
        return Shape(Kind.CHANCE, origin, frozen=False)
    if dataclasses.is_dataclass(origin) or (_is(origin, tuple) and hasattr(origin, "_fields")):
        return _record(origin, within, arguments)
    if _is(origin, Zone) and not arguments:
        arguments = get_args(getattr(origin, "__orig_bases__", [None])[0])
    known = origin in (Union, UnionType, tuple, frozenset, list, set, dict) or _is(origin, Zone)
    if not known or not arguments:
        raise RulesError(
            f"{where} is annotated {getattr(hint, '__name__', hint)}, which the engine cannot copy. Use "
            "numbers, text, enums, dataclasses, decks and hands, and say what each container holds: list[int]."
        )
    parts = tuple(_shape(argument, where, within) for argument in arguments if argument is not ...)
    return _container(origin, parts, ... in arguments, where)


def _container(origin: Any, parts: tuple[Shape, ...], any_length: bool, where: str) -> Shape:
    frozen = all(part.frozen for part in parts)
    if origin in (Union, UnionType):
        if not frozen and (len(parts) > 2 or all(part.cls is not NoneType for part in parts)):
            raise RulesError(f"{where} mixes types that can change. Only `X | None` can be copied.")
        return Shape(Kind.UNION, None, parts, frozen=frozen)
    if _is(origin, Zone):
        if not frozen:
            raise RulesError(f"The cards in {where} can change. Make them frozen dataclasses or NamedTuples.")
        return Shape(Kind.ZONE, origin, parts, frozen=False)
    if origin is dict:
        return Shape(Kind.DICT, dict, parts, frozen=False)
    if origin is tuple and not any_length:
        return Shape(Kind.TUPLE, tuple, parts, frozen=frozen)
    return Shape(Kind.SERIES, origin, parts, frozen=frozen and origin in (tuple, frozenset))


def _is(cls: Any, base: type) -> bool:
    return isinstance(cls, type) and issubclass(cls, base)
