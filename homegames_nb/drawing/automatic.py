"""A board for a game that draws none: the common fields in the middle, and a mat for each player."""

from typing import Any

from ..engine import Chance, Deck, State, Unseen
from ..engine.shapes import shape_of
from ..engine.state import currencies
from ..engine.wording import amount
from .furniture import caption, card_back, empty_place, mat, panel
from .layout import Column, Flow, Part, Text, board, cells
from .palette import LINE, ORANGE, seat_colour, tint
from .svg import Svg

MOST_CARDS = 60  # For one field.
MOST_MATS_ACROSS = 3


def automatic_board(view: State) -> Svg:
    fields = {
        name: _worded(view, name) for name in shape_of(type(view)).names if name not in ("round", "first")
    }
    fields = {name: value for name, value in fields.items() if not isinstance(value, Chance)}
    by_seat = {name: value for name, value in fields.items() if _is_by_seat(value, view.seats)}
    common = {name: value for name, value in fields.items() if name not in by_seat}
    for value in by_seat.values():
        if isinstance(value, dict):
            common |= {pool: held for pool, held in value.items() if isinstance(pool, str)}

    mats = [
        mat(view, seat, _fields({name: value[seat] for name, value in by_seat.items()}, seat_colour(seat)))
        for seat in view.seats
    ]
    return board(
        f"The table in round {view.round}",
        panel("", _fields({"round": view.round, **common}, ORANGE)),
        cells(mats, across=2 if len(mats) == 4 else min(len(mats), MOST_MATS_ACROSS)),
        height=0,
    )


def _worded(view: State, name: str) -> Any:
    value, currency = getattr(view, name), currencies(type(view)).get(name)
    if currency is None:
        return value
    return {
        holder: None if held is None else amount(held, currency.pattern) for holder, held in value.items()
    }


def _is_by_seat(value: Any, seats: range) -> bool:
    if isinstance(value, dict):
        return [key for key in value if not isinstance(key, str)] == list(seats)
    return type(value) is list and len(value) == len(seats)


def _cards(value: Any) -> list[tuple[str, bool]]:
    """What to write on each of a field's cards, and whether it lies face down."""
    if isinstance(value, Deck):
        return [
            (f"{len(value)} left", True),
            *[(f"{len(value.discards)} discarded", False)] * bool(value.discards),
        ]
    if isinstance(value, dict):
        value = [f"{key}: {_words(item)}" for key, item in value.items()]
    items = _items(value) if _is_several(value) else [value]
    more = [f"and {len(items) - MOST_CARDS} more"] * (len(items) > MOST_CARDS)
    return [(_words(item), isinstance(item, Unseen)) for item in items[:MOST_CARDS] + more]


def _is_several(value: Any) -> bool:
    return isinstance(value, list | set | frozenset) or type(value) is tuple


def _items(several: Any) -> list[Any]:
    return sorted(several, key=repr) if isinstance(several, set | frozenset) else list(several)


def _words(value: Any) -> str:
    if _is_several(value):
        return ", ".join(map(_words, _items(value))) or "none"
    return "?" if value is None else f"{value:,}" if type(value) is int else str(value)


def _fields(fields: dict[str, Any], colour: str) -> Part:
    """Each field's name over its cards."""
    return Flow([_field(name, value, colour) for name, value in fields.items()], gap=12)


def _field(name: str, value: Any, colour: str) -> Part:
    title = name.replace("_", " ").capitalize()
    cards = [
        card_back(words, f"{title}, face down", max(27, Text(words, 18, bold=True).width + 12))
        if face_down
        else Text(words, 17, bold=True, align="middle")
        .framed(tint(colour, 14), LINE, 6)
        .explained(f"{title}: {words}")
        for words, face_down in _cards(value)
    ]
    return Column(caption(title), Flow(cards or empty_place().sized(27, 33)), gap=2)
