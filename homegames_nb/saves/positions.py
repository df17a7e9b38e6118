"""A prepared position as JSON, and back. Only the state's own annotations decide what is built."""

from types import NoneType
from typing import Any

from ..engine import Chance, Deck, Dice, Hand
from ..engine.answers import plain
from ..engine.shapes import Kind, Shape


def encode(value: Any, shape: Shape) -> Any:
    parts = shape.parts
    match shape.kind:
        case Kind.ATOM:
            return plain(value)
        case Kind.UNION:
            place = next(place for place, part in enumerate(parts) if _fits(value, part))
            return [place, encode(value, parts[place])]
        case Kind.RECORD:
            fields = zip(shape.names, parts, strict=True)
            return {name: encode(getattr(value, name), part) for name, part in fields}
        case Kind.TUPLE:
            return [encode(item, part) for item, part in zip(value, parts, strict=True)]
        case Kind.SERIES:
            items = [encode(item, parts[0]) for item in value]
            return sorted(items, key=repr) if isinstance(value, set | frozenset) else items
        case Kind.DICT:
            return [[encode(key, parts[0]), encode(item, parts[1])] for key, item in value.items()]
        case Kind.CHANCE:
            return [value.state, *(value.scripted if isinstance(value, Dice) else ())]
    zone = {"group": value.group, "cards": [encode(card, parts[0]) for card in value]}
    if isinstance(value, Deck):
        return zone | {
            "chance": value.chance.state,
            "discards": [encode(c, parts[0]) for c in value.discards],
        }
    return zone | {"owner": value.owner, "known": [[encode(c, parts[0]), seen] for c, seen in value.known]}


def _fits(value: Any, shape: Shape) -> bool:
    return type(value) is shape.cls or (shape.cls is float and type(value) is int)


def decode(data: Any, shape: Shape) -> Any:
    """Raises LookupError, TypeError or ValueError where the data does not have the shape."""
    parts = shape.parts
    match shape.kind:
        case Kind.ATOM:
            return _atom(data, shape.cls)
        case Kind.UNION:
            return decode(data[1], parts[data[0]])
        case Kind.RECORD:
            fields = zip(shape.names, parts, strict=True)
            return shape.cls(**{name: decode(data[name], part) for name, part in fields if name in data})
        case Kind.TUPLE:
            return tuple(decode(item, part) for item, part in zip(data, parts, strict=True))
        case Kind.SERIES:
            return shape.cls(decode(item, parts[0]) for item in data)
        case Kind.DICT:
            return {decode(key, parts[0]): decode(item, parts[1]) for key, item in data}
        case Kind.CHANCE:
            state, *faces = (_atom(number, int) for number in data)
            return shape.cls(state, tuple(faces)) if issubclass(shape.cls, Dice) else shape.cls(state)
    cards, group = [decode(card, parts[0]) for card in data["cards"]], _atom(data["group"], str)
    if issubclass(shape.cls, Hand):
        known = tuple((decode(card, parts[0]), _atom(seen, int)) for card, seen in data["known"])
        return shape.cls(cards, group, _atom(data["owner"], int), known)
    discards = [decode(card, parts[0]) for card in data["discards"]]
    return shape.cls(cards, group, Chance(_atom(data["chance"], int)), discards)


def _atom(data: Any, cls: type) -> Any:
    if cls not in (int, float, str, bool, NoneType):
        return cls(data)  # An Enum.
    if type(data) is cls or (cls is float and type(data) is int):
        return data
    raise TypeError(f"{data!r} is not of type {cls.__name__}")
