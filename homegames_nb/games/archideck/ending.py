"""How near the end is, found by asking `ends_the_game` about yards that are made up for the purpose."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import TypeVar

from .components import JUNK, MATERIAL, MATERIALS, Card, Names
from .state import Street, ends_the_game, without

A = TypeVar("A")
SHORT_STACK = 2  # Cards for each player. With fewer left, it may run out in one turn.


def supposing(
    view: Street,
    seat: int,
    rule: Callable[[Street, int], A],
    built: Names,
    owned: dict[str, int] | None = None,
) -> A:
    """What a rule would say if the seat had just these structures and developments in play, and owned those."""
    yard = view.yards[seat]
    truth = yard.built, yard.owned
    yard.built, yard.owned = built, owned or yard.owned
    try:
        return rule(view, seat)
    finally:
        yard.built, yard.owned = truth


def cards_missing(view: Street, seat: int, to_come: Sequence[str]) -> int | None:
    """How many of these the seat must play to end the game, best first, or None if all of them would not.

    Below 0, it is how many the seat has in play to spare.
    """

    def points(name: str) -> int:
        return view.cards[name].points

    built = view.yards[seat].built
    line = (*sorted(built, key=points), *sorted(to_come, key=points, reverse=True))
    needed = bisect_left(
        range(len(line) + 1), True, key=lambda count: supposing(view, seat, ends_the_game, line[:count])
    )
    return needed - len(built) if needed <= len(line) else None


def fullest_yard(view: Street, seat: int, *, discards_too: bool = False) -> Names:
    """The seat's structures and developments that are in play, or may yet be in this cycle, or else in the next."""
    owned, discards = view.yards[seat].owned, [] if discards_too else view.piles[seat].discards
    names: Names = ()
    for card in view.cards.values():
        if (count := owned[card.name]) and card.kind is not MATERIAL and card.kind is not JUNK:
            names += (card.name,) * (count - discards.count(card.name))
    for order in view.yards[seat].orders:
        if order.scrap and order.scrap.card in names:
            names = without(names, order.scrap.card)
    return names


def yard_at_worst(view: Street, seat: int) -> Names:
    """What the seat would have in play if rivals emptied every short stack first, and undid its upgrades (G11)."""
    yard = view.yards[seat]
    names = yard.built
    for order in yard.orders:
        short = view.supply[order.card] < SHORT_STACK * len(view.seats)
        if short and order.scrap and order.scrap.in_play and order.scrap.card not in MATERIALS:
            names += (order.scrap.card,)
    return names


def owned_after(view: Street, seat: int, card: Card | None) -> dict[str, int]:
    """What the seat would own once its orders were delivered, and one more for this card."""
    yard = view.yards[seat]
    owned = yard.owned.copy()
    for order in yard.orders:
        owned[order.card] += 1
        if order.scrap:
            owned[order.scrap.card] -= 1
    if card:
        owned[card.name] += 1
        if card.below:
            owned[card.below] -= 1
    return owned
