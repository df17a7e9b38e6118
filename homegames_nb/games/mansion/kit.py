"""Mansion on paper."""

from collections.abc import Iterator

from ...drawing.kit import AlsoNeeded, Cards, Component, Face, Sheet, Tokens, counters, spaces
from ...drawing.svg import picture
from ...engine.definition import Rows
from ...engine.wording import counted
from .art import piece, sign
from .components import AREAS, COINS_IN_THE_BOX, MATERIALS, Card, tokens_in_words
from .state import Mansion, extra_cost, last_turn


def kit(view: Mansion, rows: Rows) -> Iterator[Component]:
    players = len(view.seats)
    turns = range(1, last_turn(view) + 1)
    areas = [*map(str.capitalize, AREAS), "Not bid"]
    yield Cards("Plans", [_plan(card.dearer(extra_cost(view))) for card in view.tables.plans])
    yield Sheet("Bid board", spaces([areas], 80), players, width=170)
    yield Sheet("Turns", spaces([turns[first : first + 10] for first in range(0, len(turns), 10)]), width=190)
    for material in MATERIALS:
        supply = view.supply(material) + sum(getattr(view, material).values())
        token = picture(24, 24, material, piece(material, 12, 12))
        yield Tokens(material.capitalize(), [Face("", (), supply, token)], 12.5, 12.5)
    yield counters("Coins", {1: COINS_IN_THE_BOX, 5: 3 * players}, 12.5, 12.5)
    yield counters("Markers", {"Turn": 1, "Starting Player": 1}, 19, 19)
    yield AlsoNeeded("a book or a screen to hide each bid board")


def _plan(card: Card) -> Face:
    lines = [
        f"{card.kind.capitalize()}: {counted(card.points, 'point')}",
        f"Costs {tokens_in_words(card.cost)}",
    ]
    costs = [(material, cost) for material, cost in zip(MATERIALS, card.cost, strict=True) if cost]
    price = [
        piece(material, 45 + 26 * place - 13 * (len(costs) - 1), 62, cost)
        for place, (material, cost) in enumerate(costs)
    ]
    return Face(card.name, lines, picture=picture(90, 76, card.kind, sign(card.kind, 45, 24, 40), price))
