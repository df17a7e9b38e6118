"""What Archideck needs on paper."""

from collections.abc import Iterator

from ...drawing import svg
from ...drawing.kit import AlsoNeeded, Cards, Chart, Component, Face, Sheet, counters, spaces
from ...engine.definition import Rows
from ...engine.wording import counted
from .art import emblem
from .components import CODES, MATERIAL, Card
from .state import Street, last_turn, structure_limit
from .topics import cost_in_words, effect_in_words


def kit(view: Street, rows: Rows) -> Iterator[Component]:
    """Every random stack is printed, whichever of them this set-up drew."""
    players = len(view.seats)
    basics = [card for card in view.cards.values() if not card.effect]
    stacks = [
        {
            "card": card.name,
            "in each starting deck": view.yards[0].owned.get(card.name, 0),
            "in its stack, for each player": card.copies,
        }
        for card in basics
    ]
    yield Chart("Setting up", stacks)
    copies = {card: players * (card.copies + view.yards[0].owned.get(card.name, 0)) for card in basics}
    yield Cards("Basic cards", [_face(view, card, count) for card, count in copies.items()])
    yield Cards("Random stacks", [_face(view, card, players * card.copies) for card in view.tables.extras])
    turns = range(1, last_turn(view) + 1)
    lines = [turns[first : first + 20] for first in range(0, len(turns), 20)]
    yield Sheet("Turns: tick each off", spaces(lines, 24), width=190)
    yield counters("Units", {1: 10 * players, 5: 4 * players}, 15, 15)
    yield counters("Priority", {"Priority": 1})
    yield AlsoNeeded("a screen and paper for each player, to plan a turn in secret")


def _face(view: Street, card: Card, copies: int) -> Face:
    cost = cost_in_words(card, card.cost)
    if not card.cost:
        lines = ["Cannot be played or bought."]
    elif card.kind is MATERIAL:
        lines = [f"Material. Buy: {cost}", "Pays 1 unit. Turn it sideways once it is spent."]
    else:
        lines = [
            f"{'Structure' if card.is_structure else 'Development'}, {card.points} VP",
            f"Upgrade from {card.below}: {cost}" if card.below else f"Buy: {cost}",
            f"Play: {counted(card.operating, 'unit') if card.operating else 'free'}",
            f"Rivals without one may have {_limit(view)} structures in play"
            if card.effect is CODES
            else effect_in_words(card),
        ]
    picture = svg.picture(56, 56, card.name, emblem(card, 36).draw(svg.Box(10, 10, 36, 36)))
    return Face(card.name, list(filter(None, lines)), copies, picture)


def _limit(view: Street) -> int | None:
    view.yards[0].inspected = True
    return structure_limit(view, 0)
