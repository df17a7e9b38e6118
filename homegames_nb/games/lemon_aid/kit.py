"""Lemon Aid on paper. Ordinary dice stand in for the damage dice."""

from collections import Counter
from collections.abc import Iterator

from ...drawing.kit import AlsoNeeded, Cards, Chart, Component, Face, Sheet, Tokens, counters, markers, spaces
from ...drawing.svg import Box, picture
from ...engine.definition import Rows
from .art import CAR, car, sign
from .components import FIXES, Card
from .state import Garage, bid_tokens, dice_in_a_car, die_sides, last_turn, promises, token_score

FAVOUR = ("Player ___ owes player ___", "a repair / ___ tokens", "Turn ___    kept / broken")


def kit(view: Garage, rows: Rows) -> Iterator[Component]:
    dice, players = dice_in_a_car(view), len(view.seats)
    sides = {str(pips): side.capitalize() for pips, side in enumerate(die_sides(view), 1)}
    yield Chart("Damage dice", [{"die shows": "It means", **sides}])
    yield Cards("Repairs", [_repair(card, copies) for card, copies in Counter(view.tables.cards).items()])
    yield Sheet("VP", spaces([range(first, first + 10) for first in range(0, 100, 10)], 40, 1.3), width=190)
    yield Sheet("Turns", spaces([range(1, last_turn(view) + 1)]), width=min(190, 19 * last_turn(view)))
    bids = [
        Face(f"Bid {number}", [f"Player {seat + 1}", f"unused: {token_score(view, (number,))} VP"])
        for seat in view.seats
        for number in bid_tokens(view, seat)
    ]
    yield Tokens("Tokens", bids, 23, 18)
    cars = [
        Face(f"Player {seat + 1}", (), dice, picture(CAR.width, CAR.height, "A car", car(seat)))
        for seat in view.seats
    ]
    yield Tokens("Car tokens", cars, 23, 18)
    yield markers(view, 1, "Score markers", 12)
    yield counters("Markers", {"Turn": 1, "Start player": 1}, 19, 19)
    if promises(view, 0):
        yield Tokens("Favours", [Face("Favour", FAVOUR, 3 * players)], 47, 25)
    yield AlsoNeeded(f"{dice} ordinary dice for each player")


def _repair(card: Card, copies: int) -> Face:
    lines = [card.name, f"Fixes every {FIXES[card.repair].capitalize()} die on one car."]
    emblem = picture(60, 60, str(card), list(sign(card.repair, 40).draw(Box(10, 10, 40, 40))))
    return Face(str(card), lines, copies, emblem)
