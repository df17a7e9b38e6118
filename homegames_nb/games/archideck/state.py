"""A position in Archideck, and the rules that are counts and limits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from ...engine import Accounts, Currency, Deck, Hand, State, replaceable
from .components import CODES, DRAW, WEATHERPROOF, Card, Components, Effect, Names
from .settings import Settings


class Verb(StrEnum):
    PLAY = "play"
    BUY = "buy"
    UPGRADE = "upgrade"
    USE = "use"


PLAY, BUY, UPGRADE, USE = Verb


class Move(NamedTuple):
    """R9, R10, R19: one step of a turn."""

    verb: Verb
    card: str


PLAY_MATERIALS = Move(PLAY, "")  # Every material in the hand at once.


@dataclass(frozen=True, slots=True)
class CardMoves:
    play: Move
    buy: Move
    upgrade: Move
    use: Move


@lru_cache(maxsize=64)
def moves_of(card: str) -> CardMoves:
    """A turn lists the same few moves over and over, so they are kept ready."""
    return CardMoves(*[Move(verb, card) for verb in Verb])


class Scrap(NamedTuple):
    """G9: the card that an upgrade trashes."""

    card: str
    in_play: bool


class Order(NamedTuple):
    """G11: a purchase that has been paid for, and waits on its stack."""

    card: str
    units: int
    materials: Names  # Those among the units.
    scrap: Scrap | None


@dataclass(slots=True)
class Yard:
    """One player's play area, and what else everyone knows of them."""

    owned: dict[str, int]  # Every card in their deck, wherever it lies.
    built: Names = ()  # Structures and developments in play,
    ready: Names = ()  # and those of them not yet used this turn (R28).
    fresh: Names = ()  # Materials in play (G5).
    spent: Names = ()
    orders: tuple[Order, ...] = ()
    inspected: bool = False  # G12: a rival had Building Codes in play as the turn began.
    showing: int = 0  # G16: VP cards in play when the end was last checked.
    target: int = 0  # G14: the hand size for the draw under way.
    cycle: int = 1
    cycle_began: int = 0  # The turn of the last clean-up.
    made: int = 0  # Units in this cycle.
    last_cycle: tuple[int, int, int] = (0, 0, 0)  # Its turns, units made and units wasted.

    @property
    def in_play(self) -> Names:
        return self.built + self.fresh + self.spent

    def use_up(self, materials: Iterable[str]) -> None:
        """G5: these fresh materials stay in play, spent."""
        fresh = list(self.fresh)
        for name in materials:
            fresh.remove(name)
            self.spent += (name,)
        self.fresh = tuple(fresh)


@dataclass(slots=True)
class Street(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cards: dict[str, Card]  # This game's stacks, with the settings applied.
    supply: dict[str, int]
    units: Annotated[Accounts, Currency()]  # G20: fresh materials and generic units together.
    hands: list[Hand[str]]
    piles: list[Deck[str]]
    yards: list[Yard]
    priority: int  # G11
    trash: Names = ()
    enders: tuple[int, ...] = ()  # R30, G18

    @property
    def extras(self) -> list[Card]:
        """R22: this game's random stacks."""
        return [card for card in self.cards.values() if card.effect]

    def generic(self, seat: int) -> int:
        """G4: the units that production has made, and that are still unspent."""
        return self.units[seat] - len(self.yards[seat].fresh)

    @replaceable
    def points(self, seat: int) -> int:
        """R29, G16: every card that a player owns scores its VP, wherever it lies."""
        owned, total = self.yards[seat].owned, 0
        for card in self.cards.values():
            if card.points:
                total += card.points * owned[card.name]
        return total

    def deck_size(self, seat: int) -> int:
        return sum(self.yards[seat].owned.values())

    @replaceable
    def vp_cards(self, seat: int) -> int:
        """R30, G16: each card in play that is worth 1 VP or more counts once towards the end."""
        cards, count = self.cards, 0
        for name in self.yards[seat].built:
            if cards[name].points:
                count += 1
        return count

    @replaceable
    def structures(self, seat: int) -> int:
        """R27: each structure in play counts towards a limit, and materials and developments do not."""
        return sum([self.cards[name].is_structure for name in self.yards[seat].built])

    def amounts(self, seat: int, effect: Effect) -> list[int]:
        """The size of this effect on each of the seat's cards in play that has it."""
        cards = self.cards
        return [cards[name].amount for name in self.yards[seat].built if cards[name].effect is effect]

    def ready(self, seat: int, effect: Effect) -> int:
        """How many of the seat's cards with this effect are in play, and still unused this turn."""
        cards, count = self.cards, 0
        for name in self.yards[seat].ready:
            if cards[name].effect is effect:
                count += 1
        return count

    @replaceable
    def attack(self, seat: int, effect: Effect) -> int:
        """R24, R27, G13, G21: the rivals' largest attack in play counts, unless one's own copy wards it off."""
        cards, size = self.cards, 0
        for owner, yard in enumerate(self.yards):
            for name in yard.built:
                if cards[name].effect is effect:
                    if owner == seat:
                        return 0
                    size = max(size, cards[name].amount)
        return size


def without(names: Names, name: str) -> Names:
    """The names, less one of this."""
    place = names.index(name)
    return names[:place] + names[place + 1 :]


@replaceable
def output(street: Street, seat: int, card: Card) -> int:
    """G4: a production structure turns one material into 3, 4 or 5 generic units, by its level."""
    return card.amount


@replaceable
def hand_target(street: Street, seat: int) -> int:
    """R7, R13, R23, R24, G13: a player draws up to 5, with 2 more for each Laborer and 1 fewer if attacked."""
    return street.settings.hand_size + sum(street.amounts(seat, DRAW)) - street.attack(seat, WEATHERPROOF)


@replaceable
def structure_limit(street: Street, seat: int) -> int | None:
    """R27, G12: a rival's Building Codes limits a player without one to 8 structures, and None is no limit."""
    if street.yards[seat].inspected and not street.amounts(seat, CODES):
        return street.settings.structure_limit
    return None


@replaceable
def ends_the_game(street: Street, seat: int) -> bool:
    """R30, G16: a player with ten VP cards in play ends the game."""
    return street.vp_cards(seat) >= street.settings.cards_to_end


@replaceable
def serving_order(street: Street) -> list[int]:
    """G11: orders are served clockwise from the player with the priority marker."""
    return street.clockwise(street.priority)


@replaceable
def last_turn(street: Street) -> int:
    """G17: if nobody has ended the game, it stops after turn 50."""
    return street.settings.round_cap


@replaceable
def retake_limit(street: Street, seat: int) -> int:
    """G14: a player takes back at most 9 cards at a clean-up, however short their hand."""
    return street.settings.most_retaken
