"""A board for a game that draws none: a mat for each player, and the rest of the state in words."""

from collections.abc import Iterator
from textwrap import wrap
from typing import Any

from ..engine import Chance, Deck, State
from ..engine.shapes import shape_of
from .pieces import caption, seat_panel
from .svg import Box, Parts, Svg, picture, rect, text

WIDTH, MARGIN, LINE = 900, 14, 26
MOST_LINES = 6  # For one field.


def automatic_board(view: State) -> Svg:
    fields = {
        name: getattr(view, name) for name in shape_of(type(view)).names if name not in ("round", "first")
    }
    fields = {name: value for name, value in fields.items() if not isinstance(value, Chance)}
    by_seat = {name: value for name, value in fields.items() if _is_by_seat(value, view.seats)}
    common = {name: value for name, value in fields.items() if name not in by_seat}
    for value in by_seat.values():
        if isinstance(value, dict):
            common |= {pool: held for pool, held in value.items() if isinstance(pool, str)}

    table = Box(MARGIN, MARGIN, WIDTH - 2 * MARGIN, 0)
    middle = list(_lines({"round": view.round, **common}, table.width))
    table = table._replace(height=LINE * len(middle) + 16)
    mats = Box(MARGIN, table.bottom + MARGIN, table.width, 0).columns(len(view.seats), gap=10)
    own = [
        list(_lines({name: value[seat] for name, value in by_seat.items()}, mats[0].width))
        for seat in view.seats
    ]
    height = 46 + LINE * max(map(len, own))
    return picture(
        WIDTH,
        mats[0].y + height + MARGIN,
        f"The table in round {view.round}",
        rect(table),
        _written(middle, table.x, table.y + 21),
        [
            (
                seat_panel(seat, view.names[seat], mat._replace(height=height)),
                _written(own[seat], mat.x, mat.y + 50),
            )
            for seat, mat in enumerate(mats)
        ],
    )


def _is_by_seat(value: Any, seats: range) -> bool:
    if isinstance(value, dict):
        return [key for key in value if not isinstance(key, str)] == list(seats)
    return type(value) is list and len(value) == len(seats)


def _words(value: Any) -> str:
    if isinstance(value, Deck):
        return f"{len(value)} face down, {len(value.discards)} discarded"
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_words(item)}" for key, item in value.items()) or "none"
    if isinstance(value, set | frozenset):
        return _words(sorted(value, key=repr))
    if isinstance(value, list) or type(value) is tuple:
        return ", ".join(map(_words, value)) or "none"
    return "?" if value is None else f"{value:,}" if type(value) is int else str(value)


def _lines(fields: dict[str, Any], width: float) -> Iterator[tuple[bool, str]]:
    """Each field's name and then its value, wrapped. True marks a name."""
    for name, value in fields.items():
        yield True, name.replace("_", " ")
        for line in wrap(
            _words(value), max(8, int((width - 24) / 11.5)), max_lines=MOST_LINES, placeholder=" …"
        ):
            yield False, line


def _written(lines: list[tuple[bool, str]], x: float, y: float) -> Parts:
    return [
        caption(x + 12, y + LINE * row, line)
        if is_name
        else text(x + 12, y + LINE * row - 4, line, 20, anchor="start")
        for row, (is_name, line) in enumerate(lines)
    ]
