"""A position in Rattlesnake Rally, and the prices and prizes that follow from it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, Hand, State, replaceable
from .components import BRANCHES, Components, Part, Route, TrackCard
from .settings import Settings


class Pick(NamedTuple):
    """R14: a route, named by its part, and how many cards go on it. None in its place is a push."""

    part: Part
    cards: int


class Reveal(NamedTuple):
    """R15: how a branch turned out, by seat."""

    card: TrackCard
    picks: tuple[Pick | None, ...]
    flags: tuple[int, ...]


class Offer(NamedTuple):
    """G11, G12: the shown `cards` for a `price` and the customer's `trade` cards."""

    by: int
    cards: tuple[Part, ...]
    price: int
    trade: tuple[Part, ...] = ()


@dataclass(slots=True)
class Rally(State):
    settings: Settings = field(init=False, repr=False)
    tables: Components = field(init=False, repr=False)

    cash: Annotated[Accounts, Currency("${:,}", opening="R5")]
    flags: Annotated[Accounts, Currency()]
    buggies: list[Hand[Part]]
    supplier: Deck[Part]
    track: Deck[TrackCard]
    leg: tuple[TrackCard, ...]  # The one being raced or, during repairs, the next.
    times: list[int]
    mechanic: int
    shack: Hand[Part]  # R26: face down, and the Mechanic's to look at.
    lucky_dip: Chance  # G13
    pushes: list[int]
    reveals: tuple[Reveal, ...] = ()  # This leg's branches so far.
    last_reveal: Reveal | None = None
    last_times: tuple[int, ...] = ()  # The totals of the last leg finished.
    customer: int | None = None
    shown: tuple[Part, ...] = ()
    offer: Offer | None = None
    flags_lost: int = 0  # G7
    cards_sold: int = 0  # In all deals for cash alone,
    takings: int = 0  # and what was paid for them.

    @property
    def branch(self) -> int:
        """How many of this leg's branches have been raced."""
        return len(self.reveals)

    @property
    def ahead(self) -> tuple[TrackCard, ...]:
        """The Track cards of this leg that are still to race."""
        return self.leg[len(self.reveals) :]

    @property
    def finished(self) -> bool:
        return self.branch == BRANCHES

    @property
    def flags_to_go(self) -> int:
        """R31: how far the leader is from ending the game."""
        return self.settings.winning_flags - max(self.flags.values())

    def customers(self) -> list[int]:
        """G10: the other seats, beginning on the Mechanic's right."""
        return self.clockwise(self.mechanic)[:0:-1]

    def affordable(self, seat: int, price: int, most: int) -> int:
        """G12: how many cards the seat can buy at that price, with no credit."""
        return min(most, self.cash[seat] // price) if price else most


@replaceable
def flags_won(rally: Rally, route: Route, committed: Mapping[int, int]) -> dict[int, int]:
    """R16-R18, G7: the flags that seats score, given how many cards each committed to the route."""
    most = max(committed.values())
    leaders = [seat for seat, cards in committed.items() if cards == most]
    return dict.fromkeys(leaders, route.flags // len(leaders))


@replaceable
def push_time(rally: Rally, card: TrackCard) -> int:
    """G6"""
    return max([route.time for route in card.routes]) + rally.settings.push_penalty


@replaceable
def time_bonus(rally: Rally, times: tuple[int, ...]) -> dict[int, int]:
    """R21, G8: the cash that seats take, given every seat's time for the leg."""
    best = min(times)
    fastest = [seat for seat, time in enumerate(times) if time == best]
    return dict.fromkeys(fastest, rally.settings.time_bonus // len(fastest))


@replaceable
def shack_price(rally: Rally, seat: int) -> int:
    """R28"""
    return rally.settings.shack_price


@replaceable
def next_mechanic(rally: Rally) -> int:
    """R30"""
    return (rally.mechanic - 1) % len(rally.seats)
