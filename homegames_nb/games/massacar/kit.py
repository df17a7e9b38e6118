"""What MassaCar needs on paper."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from ...drawing.kit import AlsoNeeded, Cards, Component, Face, Sheet, counters, spaces
from ...engine import SetUp
from ...engine.definition import Rows
from ...engine.wording import signed
from .components import FACES, TRICKS, Ability, Accessory, Card, Model, Outcome
from .decks import cards_in_play, cars_in_play
from .probes import effect
from .state import Town, garage_size, last_turn


def kit(view: Town, rows: Rows) -> Iterator[Component]:
    yield Cards("Cars", [_car(view, model) for model in cars_in_play(view)])
    deck = Counter(cards_in_play(cast(SetUp, view)))
    yield Cards("Ailments and accessories", [_card(view, card, copies) for card, copies in deck.items()])
    garage = f"Start with {garage_size(view) // len(view.seats)} VP for each player"
    yield Sheet("The garage", spaces([[garage]], 120, 3), width=190)
    turns = range(1, last_turn(view) + 1)
    lines = [turns[first : first + 20] for first in range(0, len(turns), 20)]
    yield Sheet("Turns: tick each off", spaces(lines, 24), width=190)
    players = len(view.seats)
    yield counters("Points", {"1 VP": sum(view.points.values())}, 15, 15)
    yield counters("Markers", {"Tiki: in the shop": players, "Lead seat": 1}, 27, 20)
    yield AlsoNeeded("a die for each ailment on a car (or one, and a note of each roll)")
    yield AlsoNeeded("paper for secret bids and the garage's overdraft")


def _ability(view: Town, ability: Ability) -> str:
    return f"{'Once a turn' if ability in TRICKS else 'Ability'}: {effect(view, ability)}"


def _car(view: Town, model: Model) -> Face:
    lines = [f"Cash: ${model.cash}", f"Bankruptcy: {model.bankruptcy} VP", f"Death: {signed(model.death)} VP"]
    lines += [f"• {name}, {signed(points)}" for name, points in model.passengers]
    return Face(model.name, [*lines, _ability(view, model.ability)] if model.ability else lines)


def _card(view: Town, card: Card, copies: int) -> Face:
    if isinstance(card, Accessory):
        return Face(card.name, [f"Accessory: pay ${card.cost} now", _ability(view, card.ability)], copies)
    rolls = {
        outcome: ", ".join(str(face) for face in range(1, FACES + 1) if card.outcome(face) is outcome)
        for outcome in Outcome
    }
    chart = [f"{outcome} on {faces}" for outcome, faces in rolls.items() if faces]
    return Face(card.name, [f"Ailment: ${card.cost} to repair", *chart], copies)
