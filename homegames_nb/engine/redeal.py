"""Deal again whatever one seat cannot see, in a way that depends only on what it can."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from .chance import Chance, scramble, shuffled
from .copying import hidden_parts
from .errors import RulesError
from .state import State
from .zones import ONLOOKER, Deck, Hand, Zone

Place = tuple[Zone[Any], int]

_name = lru_cache(maxsize=4096, typed=True)(repr)


def unseen_places(state: State, seat: int | None) -> dict[Hashable, list[Place]]:
    """Where the cards lie that the seat does not know, by sets of cards that it cannot tell apart.

    With no seat, those that nobody knows.
    """
    places: dict[Hashable, list[Place]] = defaultdict(list)
    for zone in hidden_parts(state):
        if isinstance(zone, Zone) and not (seat is None and isinstance(zone, Hand)):
            for index in zone.unseen(ONLOOKER if seat is None else seat):
                places[zone.group, zone.back(zone[index])].append((zone, index))
    return places


def redeal(state: State, seat: int | None, key: int) -> None:
    """Shuffle the unseen cards among their places, and give every deck and die a new future."""
    parts = hidden_parts(state)
    for hand in parts:
        if seat is not None and isinstance(hand, Hand) and hand.owner != seat:
            _forget_order(hand, seat)
    rng = Chance(key)
    for places in unseen_places(state, seat).values():
        _deal(shuffled(sorted((zone[index] for zone, index in places), key=_name), rng), places)
    for number, part in enumerate(parts):
        chance = part.chance if isinstance(part, Deck) else part
        if isinstance(chance, Chance):
            chance.reseed(scramble(key, number))


def _forget_order(hand: Hand[Any], seat: int) -> None:
    """Arrange a rival's hand as the seat pictures it, and drop what only others know of it."""
    unseen = [hand[index] for index in hand.unseen(seat)]
    if hand.has_backs:
        unseen.sort(key=lambda card: repr(hand.back(card)))
    hand[:] = hand.known_to(seat) + unseen
    hand.known = tuple(fact for fact in hand.known if fact[1] >> seat & 1)


def _deal(cards: list[Any], places: list[Place]) -> None:
    """Fill the places, beginning with those of zones that cannot hold every card."""
    for zone, index in sorted(places, key=lambda place: type(place[0]).admits is Zone.admits):
        for position in range(len(cards) - 1, -1, -1):
            if zone.admits(cards[position]):
                zone[index] = cards.pop(position)
                break
        else:
            raise RulesError(f"No unseen card of the group {zone.group!r} fits a {type(zone).__name__}.")
