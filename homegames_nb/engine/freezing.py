"""Containers that cannot change, for what games and views share."""

import dataclasses
from collections.abc import Iterable
from copy import copy
from enum import Enum
from numbers import Number
from operator import is_
from types import BuiltinFunctionType, FunctionType, NoneType
from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_ATOMS = (str, bytes, Number, NoneType, Enum, range, type, FunctionType, BuiltinFunctionType)


def _refuse(container: Any, *arguments: Any, **keywords: Any) -> NoReturn:
    raise TypeError("Other games share this, so it cannot be changed. Change a `.copy()` of it.")


class FrozenDict(dict[K, V]):
    __slots__ = ()
    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type, tuple[dict[K, V]]]:
        return type(self), (dict(self),)


class FrozenList(list[V]):
    __slots__ = ()
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[type, tuple[list[V]]]:
        return type(self), (list(self),)


class Changeable(Exception):
    """Something has no frozen form."""


def frozen(value: Any) -> Any:
    """An equal value in which nothing can be changed. Raises `Changeable` if there is none."""
    kind: Any = type(value)
    if isinstance(value, _ATOMS):
        return value
    if kind in (dict, FrozenDict):
        return FrozenDict({frozen(key): frozen(item) for key, item in value.items()})
    if kind in (list, FrozenList):
        return FrozenList(map(frozen, value))
    if kind in (set, frozenset):
        return frozenset(value) if _same(map(frozen, value), value) else frozenset(map(frozen, value))
    if isinstance(value, tuple):
        parts = [frozen(part) for part in value]
        return value if _same(parts, value) else tuple.__new__(kind, parts)
    if dataclasses.is_dataclass(value) and kind.__dataclass_params__.frozen:
        names = [field.name for field in dataclasses.fields(value)]
        parts = [frozen(getattr(value, name)) for name in names]
        if not _same(parts, [getattr(value, name) for name in names]):
            value = copy(value)
            for name, part in zip(names, parts, strict=True):
                object.__setattr__(value, name, part)
        return value
    raise Changeable


def _same(these: Iterable[object], those: Iterable[object]) -> bool:
    return all(map(is_, these, those))
