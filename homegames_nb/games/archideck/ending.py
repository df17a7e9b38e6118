"""How near the end is, found by asking `ends_the_game` about yards that are made up for the purpose."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import TypeVar

from .components import MATERIAL, Card, Names
from .state import Street, ends_the_game

A = TypeVar("A")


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


def fullest_yard(view: Street, seat: int) -> Names:
    """The seat's structures and developments that are in play, or may yet be in this cycle."""
    owned, discards = view.yards[seat].owned, view.piles[seat].discards
    names: Names = ()
    for card in view.cards.values():
        if card.kind is not MATERIAL and (count := owned[card.name]):
            names += (card.name,) * (count - discards.count(card.name))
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
