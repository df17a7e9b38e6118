"""A board for a game that draws none: the common fields in the middle, and a mat for each player."""

from typing import Any, get_type_hints

from ..engine import Chance, Deck, State, Track, Unseen
from ..engine.shapes import per_class, shape_of
from ..engine.state import currencies
from ..engine.wording import amount, cells_of, name_of, titled
from ..mechanisms import Auction, Loans, Market, Vote
from .furniture import caption, card_back, empty_place, mat, panel
from .layout import Column, Flow, Part, Text, board, cells
from .palette import LINE, ORANGE, seat_colour, tint
from .parts import auction_panel, card_face, loans_panel, market_row, track, vote_panel
from .svg import Svg

PANELS: dict[type, Any] = {Market: market_row, Auction: auction_panel, Loans: loans_panel, Vote: vote_panel}
MOST_FACES = 2  # A player's cards beyond so many show only their names, so that the mats stay short.
MOST_CARDS = 60  # For one field.
MOST_MATS_ACROSS = 3


def automatic_board(view: State) -> Svg:
    fields = {
        name: _worded(view, name) for name in shape_of(type(view)).names if name not in ("round", "first")
    }
    fields = {name: value for name, value in fields.items() if not isinstance(value, Chance)}
    tracks = [
        track(view, titled(name), last, fields.pop(name)) for name, last in tracks_of(type(view)).items()
    ]
    parts = {name: fields.pop(name) for name in list(fields) if type(fields[name]) in PANELS}
    drawn = {name: PANELS[type(part)](view, part, titled(name)) for name, part in parts.items()}
    rows = [drawn.pop(name) for name, part in parts.items() if isinstance(part, Market)]
    by_seat = {name: value for name, value in fields.items() if _is_by_seat(value, view.seats)}
    common = {name: value for name, value in fields.items() if name not in by_seat}
    for value in by_seat.values():
        if isinstance(value, dict):
            common |= {pool: held for pool, held in value.items() if isinstance(pool, str)}

    mats = [
        mat(
            view,
            seat,
            _fields(
                {name: value[seat] for name, value in by_seat.items()}, seat_colour(seat), seat == view.seat
            ),
        )
        for seat in view.seats
    ]
    return board(
        f"The table in round {view.round}",
        panel("", _fields({"round": view.round, **common}, ORANGE)),
        rows,
        cells(drawn.values(), across=min(len(drawn), MOST_MATS_ACROSS)) if drawn else None,
        tracks,
        cells(mats, across=2 if len(mats) == 4 else min(len(mats), MOST_MATS_ACROSS)),
        height=0,
    )


@per_class
def tracks_of(state: type) -> dict[str, int]:
    return {
        name: mark.last
        for name, hint in get_type_hints(state, include_extras=True).items()
        for mark in getattr(hint, "__metadata__", ())
        if isinstance(mark, Track)
    }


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
    return "?" if value is None else f"{value:,}" if type(value) is int else name_of(value)


def _fields(fields: dict[str, Any], colour: str, at_hand: bool = True) -> Part:
    """Each field's name over its cards. Those `at_hand` light up when they are options."""
    return Flow([_field(name, value, colour, at_hand) for name, value in fields.items()], gap=12)


def _field(name: str, value: Any, colour: str, at_hand: bool) -> Part:
    title = name.replace("_", " ").capitalize()
    items = [] if isinstance(value, Deck) else _items(value) if _is_several(value) else [value]
    if any(map(cells_of, items)) and len(items) <= MOST_CARDS:
        brief = len(items) > MOST_FACES * (4 if colour == ORANGE else 1)
        return Column(
            caption(title),
            Flow([card_face(one, colour, brief=brief, spot=None if at_hand else "") for one in items]),
            gap=2,
        )
    cards = [
        card_back(words, f"{title}, face down", max(27, Text(words, 18, bold=True).width + 12))
        if face_down
        else Text(words, 17, bold=True, align="middle")
        .framed(tint(colour, 14), LINE, 6)
        .explained(f"{title}: {words}")
        for words, face_down in _cards(value)
    ]
    return Column(caption(title), Flow(cards or empty_place().sized(27, 33)), gap=2)
