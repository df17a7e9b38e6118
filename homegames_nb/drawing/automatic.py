"""A board for a game that draws none: the common fields in the middle, and a mat for each player."""

from typing import Any

from ..engine import Chance, Deck, State, Unseen
from ..engine.shapes import shape_of
from ..engine.state import currencies
from ..engine.wording import amount
from .palette import ORANGE, seat_colour, tint
from .pieces import caption, card_back, empty_place, seat_panel
from .svg import Box, Parts, Svg, picture, rect, text, text_width

WIDTH, MARGIN, GAP = 900, 14, 6
CARD, TITLE = 46, 24  # The heights of a card and of a field's name.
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

    middle = Box(MARGIN, MARGIN, WIDTH - 2 * MARGIN, 0)
    drawn, bottom = _fields(
        {"round": view.round, **common}, middle.x + 12, middle.y + 6, middle.width - 24, ORANGE
    )
    parts: list[Parts] = [rect(middle._replace(height=bottom - middle.y)), drawn]
    across = 2 if len(view.seats) == 4 else min(len(view.seats), MOST_MATS_ACROSS)
    for first in range(0, len(view.seats), across):
        mats = dict(
            zip(view.seats[first:], middle._replace(y=bottom + 10).columns(across, gap=10), strict=False)
        )
        own = {
            seat: _fields(
                {name: value[seat] for name, value in by_seat.items()},
                mat.x + 12,
                mat.y + 34,
                mat.width - 24,
                seat_colour(seat),
            )
            for seat, mat in mats.items()
        }
        bottom = max(foot for _, foot in own.values())
        for seat, mat in mats.items():
            parts.append(
                (seat_panel(seat, view.names[seat], mat._replace(height=bottom - mat.y)), own[seat][0])
            )
    return picture(WIDTH, bottom + MARGIN, f"The table in round {view.round}", parts)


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


def _fields(fields: dict[str, Any], left: float, top: float, room: float, colour: str) -> tuple[Parts, float]:
    """Each field's name over a row of cards, flowing like words. Also gives how far down they reach."""
    parts: list[Parts] = []
    x, y = left, top
    for name, value in fields.items():
        cards, title = _cards(value), name.replace("_", " ").capitalize()
        widths = [min(room, max(36, text_width(words, 20, bold=True) + 16)) for words, _ in cards]
        if x > left and x + max(sum(widths) + GAP * len(widths), text_width(title, 15)) > left + room:
            x, y = left, y + TITLE + CARD + GAP
        parts.append(caption(x, y + TITLE / 2, title, fit=room))
        parts.append("" if cards else empty_place(Box(x, y + TITLE, 36, CARD)))
        title_end = x + max(36, text_width(title, 15))
        for (words, face_down), width in zip(cards, widths, strict=True):
            if x + width > left + room + 1:
                x, y = left, y + CARD + GAP
            box = Box(x, y + TITLE, width, CARD)
            face = (
                rect(box, tint(colour, 14), radius=4),
                text(box.cx, box.cy, words, 20, bold=True, fit=width - 8),
            )
            parts.append(card_back(box, words) if face_down else face)
            x += width + GAP
        x = max(x, title_end) + 3 * GAP
    return parts, y + (TITLE + CARD + 12 if fields else GAP)
