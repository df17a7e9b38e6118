"""Places where cards lie hidden: decks and hands. Cards that all can see go in plain lists.

Zones with the same `group` hold cards that could be mistaken for each other, and so may be redealt among
each other. A subclass may say what shows on a card's back, and which cards the zone can hold at all.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from operator import and_
from typing import Any, ClassVar, Self, TypeVar

from .chance import Chance

C = TypeVar("C")

ONLOOKER = 31  # The seat number of someone who only watches, and knows what is public.
_EVERYONE = 2 ** (ONLOOKER + 1) - 1


@dataclass(frozen=True, slots=True)
class Unseen:
    """Stands in a view for a card that the viewer cannot see."""

    back: Hashable = None

    def __repr__(self) -> str:
        return "?" if self.back is None else f"?{self.back}"


UNSEEN: Any = Unseen()


class Zone(list[C]):
    """A list of cards that not everyone can see."""

    __slots__ = ("group",)
    group: str
    has_backs: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        cls.has_backs = cls.back is not Zone.back

    def back(self, card: C) -> Hashable:
        """What anyone can tell of a face-down card here."""
        return None

    def admits(self, card: C) -> bool:
        """Whether the card could be here at all."""
        return True

    def unseen(self, seat: int) -> list[int]:
        """The places of the cards that the seat does not know."""
        return list(range(len(self)))

    def visible(self) -> list[C]:
        """In a view: the cards that the viewer knows to be here."""
        return [card for card in self if not isinstance(card, Unseen)]

    def __ne__(self, other: object) -> bool:
        return not self == other


class Deck(Zone[C]):
    """A face-down pile, drawn from the end of the list, beside its face-up discards."""

    __slots__ = ("chance", "discards")

    def __init__(self, cards: Iterable[C], group: str, chance: Chance, discards: Iterable[C] = ()) -> None:
        self.extend(cards)
        self.group = group
        self.chance = chance
        self.discards = list(discards)

    @property
    def exhausted(self) -> bool:
        """Whether there is nothing to draw, even after a reshuffle."""
        return not self and not self.discards

    def shuffle(self) -> None:
        self.chance.shuffle(self)

    def draw(self) -> C:
        """The top card. An empty pile is first made anew from the discards."""
        if not self:
            self.extend(self.discards)
            self.discards.clear()
            self.shuffle()
        return self.pop()

    def deal(self, count: int) -> list[C]:
        """That many cards, or as many as there are."""
        if 0 < count <= len(self):  # No reshuffle is needed, so they can be lifted off together.
            cards = self[: -count - 1 : -1]
            del self[-count:]
            return cards
        return [self.draw() for _ in range(min(count, len(self) + len(self.discards)))]

    def stack(self, *cards: C) -> None:
        """Move these cards to the top, to be drawn in this order. For prepared positions."""
        for card in cards:
            self.remove(card)
        self.extend(reversed(cards))

    def copy(self) -> Self:
        return type(self)(self, self.group, self.chance.copy(), self.discards)

    def masked(self, seat: int) -> Self:
        backs: list[Any]
        backs = [Unseen(self.back(card)) for card in self] if self.has_backs else [UNSEEN] * len(self)
        return type(self)(backs, self.group, Chance(0), self.discards)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deck):
            return list.__eq__(self, other)
        return list.__eq__(self, other) and (self.discards, self.chance) == (other.discards, other.chance)


class Hand(Zone[C]):
    """Cards that their owner sees. Others know only those they saw go in, and have not seen leave."""

    __slots__ = ("known", "owner")

    def __init__(
        self, cards: Iterable[C], group: str, owner: int, known: tuple[tuple[C, int], ...] = ()
    ) -> None:
        self.extend(cards)
        self.group = group
        self.owner = owner
        self.known = known  # Each card that was seen going in, with a bit for each seat that saw it.

    def add(self, card: C, *, seen_by: Iterable[int] = ()) -> None:
        """Take a card that nobody else, or only these seats, saw."""
        self.append(card)
        if witnesses := sum(1 << seat for seat in set(seen_by)):
            self.known += ((card, witnesses),)

    def add_openly(self, card: C) -> None:
        """Take a card in plain sight."""
        self.append(card)
        self.known += ((card, _EVERYONE),)

    def show(self, *cards: C, to: int | None = None) -> None:
        """Let everyone, or one seat, see that the hand holds all of these cards at once."""
        for place, card in enumerate(cards):
            copies = cards[: place + 1].count(card)
            facts = [witnesses for held, witnesses in self.known if held == card]
            told = _EVERYONE if to is None else 1 << to
            for aware in combinations(facts, copies):  # Those who knew of that many learn nothing.
                told &= ~reduce(and_, aware)
            if told:
                self.known += ((card, told),)

    def remove(self, card: C) -> None:
        """Give up a card in plain sight. Whoever knew of such a card must suppose that it was this one."""
        list.remove(self, card)
        if not self.known:
            return
        unaware, known = _EVERYONE, []
        for held, witnesses in self.known:
            if held == card:
                witnesses, unaware = witnesses & ~unaware, unaware & ~witnesses
            if witnesses:
                known.append((held, witnesses))
        self.known = tuple(known)

    def remove_secretly(self, card: C) -> None:
        """Give up a card face down, after which nobody else is sure of any card here."""
        list.remove(self, card)
        self.known = ()

    def clear(self) -> None:
        list.clear(self)
        self.known = ()

    def known_to(self, seat: int) -> list[C]:
        """The cards that another seat saw go in."""
        return [card for card, witnesses in self.known if witnesses >> seat & 1]

    def unseen(self, seat: int) -> list[int]:
        if seat == self.owner:
            return []
        known, places = self.known_to(seat), []
        for place, card in enumerate(self):
            if card in known:
                known.remove(card)
            else:
                places.append(place)
        return places

    def copy(self) -> Self:
        return type(self)(self, self.group, self.owner, self.known)

    def masked(self, seat: int) -> Self:
        if seat == self.owner:
            return type(self)(self, self.group, seat, self.known)
        if not self.known and not self.has_backs:
            return type(self)([UNSEEN] * len(self), self.group, self.owner)
        cards: list[Any] = self.known_to(seat)
        if self.has_backs:
            cards += sorted((Unseen(self.back(self[place])) for place in self.unseen(seat)), key=repr)
        else:
            cards += [UNSEEN] * (len(self) - len(cards))
        return type(self)(cards, self.group, self.owner)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return list.__eq__(self, other)
        return list.__eq__(self, other) and (self.owner, self.known) == (other.owner, other.known)
