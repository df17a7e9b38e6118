"""What Rattlesnake Rally needs on paper."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from ...drawing import svg
from ...drawing.kit import Cards, Component, Face, Sheet, Tokens, markers, spaces
from ...engine import SetUp
from ...engine.definition import Rows
from ...engine.wording import counted
from .art import part_icon
from .components import NAMES, Part, TrackCard
from .state import Rally, extra_flags, last_leg, leg_length, push_time, shack_cards, shack_price, shown_cards

ACROSS = 7  # Spaces in a row of a track.


def kit(view: Rally, rows: Rows) -> Iterator[Component]:
    track = [card.with_extra(extra_flags(cast(SetUp, view))) for card in view.tables.track]
    yield Cards("Track", [_track_card(view, card) for card in track])
    yield Cards("Parts", [_part(part, copies) for part, copies in Counter(view.tables.parts).items()])
    shack = [
        "Held by the Mechanic.",
        f"Show each customer {counted(shown_cards(view, 0), 'card')}, and lay {shack_cards(view, 0)} here, face down.",
        f"With no deal, these cost ${shack_price(view, 0)} each, paid to the bank.",
    ]
    yield Tokens("Shack", [Face("Repair Shack", shack)], 88, 40)
    slowest = leg_length(view) * max(push_time(view, card) for card in track)
    yield _track("Time Track", range(slowest + 1))
    yield _track("Legs: tick each off", range(1, last_leg(view) + 1))
    yield markers(view, 2, "Pawns: one for the Time Track, and one to show whose it is", 12)


def _track_card(view: Rally, card: TrackCard) -> Face:
    routes = [f"{NAMES[part]}: time {time}, {counted(flags, 'flag')}" for part, time, flags in card.routes]
    return Face(card.name, [*routes, f"Push: time {push_time(view, card)}, no flags"])


def _part(part: Part, copies: int) -> Face:
    picture = svg.picture(60, 60, NAMES[part], part_icon(part, 44).draw(svg.Box(8, 8, 44, 44)))
    return Face(NAMES[part], (), copies, picture)


def _track(name: str, stops: range) -> Sheet:
    lines = [stops[first : first + ACROSS] for first in range(0, len(stops), ACROSS)]
    return Sheet(name, spaces(lines), width=190)
