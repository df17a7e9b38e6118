"""A position in Rattlesnake Rally, and the rules that are sums: limits, prices and prizes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from ...engine import Accounts, Chance, Currency, Deck, Hand, SetUp, State, replaceable
from .components import BRANCHES, DEALT, Components, Part, Pick, Route, TrackCard, picks_of
from .settings import Settings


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
        return self.branch == len(self.leg)

    @property
    def shopper(self) -> int:
        """Whose prices the shack shows: the customer's, or while it is closed the Mechanic's."""
        return self.mechanic if self.customer is None else self.customer

    @property
    def flags_to_go(self) -> int:
        """R31: how far the leader is from ending the game."""
        return winning_flags(self) - max(self.flags.values())

    @replaceable
    def customers(self) -> list[int]:
        """G10: the other players are served in turn, beginning on the Mechanic's right."""
        return self.clockwise(self.mechanic)[:0:-1]

    @replaceable
    def affordable(self, seat: int, price: int, most: int) -> int:
        """G12: a player may buy as many of the cards on sale as they can pay for, with no credit."""
        return min(most, self.cash[seat] // price) if price > 0 else most


@replaceable
def starting_cash(table: SetUp) -> int:
    """R5: each player starts with $10."""
    return int(table.settings.starting_cash)


@replaceable
def waiting_money(rally: Rally, seat: int) -> int:
    """G18: in our repaired edition, a driver gets extra cash for each player who is Mechanic before them."""
    return rally.settings.waiting_money * ((rally.mechanic - seat) % len(rally.seats))


@replaceable
def extra_flags(table: SetUp) -> int:
    """G4: every route carries this many more flags than are printed."""
    return int(table.settings.extra_flags)


@replaceable
def parts_dealt(table: SetUp) -> int:
    """R7: each player is dealt 15 Parts cards."""
    return DEALT


@replaceable
def parts_kept(rally: Rally, seat: int) -> int:
    """R10: a player keeps 10 of the parts that they were dealt."""
    return rally.settings.starting_parts


@replaceable
def leg_length(rally: Rally | SetUp) -> int:
    """R9, R13: a leg is laid out with 3 Track cards."""
    return BRANCHES


@replaceable
def legal_picks(rally: Rally, seat: int, card: TrackCard, parts: Sequence[Part]) -> list[Pick | None]:
    """R14, G5, G6: a driver commits 1 or more of these parts to a route of their type, and pushes only if none fits."""
    picks: list[Pick | None] = []
    for route in card.routes:
        picks += picks_of(route.part, parts.count(route.part))
    if not picks or rally.settings.may_push:
        picks.append(None)
    return picks


@replaceable
def flags_won(rally: Rally, route: Route, committed: Mapping[int, int]) -> dict[int, int]:
    """R16-R18, G7: the seats that committed the most cards to a route split its flags, rounding down."""
    most = max(committed.values())
    leaders = [seat for seat, cards in committed.items() if cards == most]
    return dict.fromkeys(leaders, route.flags // len(leaders))


def flags_alone(rally: Rally, seat: int, route: Route, cards: int = 1) -> int:
    """What the seat would score with no rival on the route."""
    return flags_won(rally, route, {seat: cards}).get(seat, 0)


@replaceable
def route_time(rally: Rally, route: Route, cards: int) -> int:
    """R20, G5: a route takes its printed time, however many cards are spent on it."""
    return route.time


@replaceable
def push_time(rally: Rally, card: TrackCard) -> int:
    """G6: pushing takes 2 longer than the card's slowest route."""
    return max([route.time for route in card.routes]) + rally.settings.push_penalty


@replaceable
def time_bonus(rally: Rally, times: tuple[int, ...]) -> dict[int, int]:
    """R21, G8: the seats with the lowest time for the leg split $5, rounding down."""
    best = min(times)
    fastest = [seat for seat, time in enumerate(times) if time == best]
    return dict.fromkeys(fastest, rally.settings.time_bonus // len(fastest))


def bonus_for_lead(rally: Rally, seat: int, lead: int) -> int:
    """What the seat would take for finishing that far ahead of every rival, after a leg of usual length."""
    return time_bonus(rally, tuple([10 - lead * (other == seat) for other in rally.seats])).get(seat, 0)


@replaceable
def shown_cards(rally: Rally, seat: int) -> int:
    """R25: the Mechanic shows a customer 5 cards."""
    return rally.settings.shown_cards


@replaceable
def shack_cards(rally: Rally, seat: int) -> int:
    """R26: for each customer, 3 cards lie face down on the shack."""
    return rally.settings.shack_cards


@replaceable
def trade_limit(rally: Rally, seat: int) -> int:
    """G12: a customer's offer may add up to 2 Buggy cards."""
    return rally.settings.trade_cards


@replaceable
def may_counter(rally: Rally) -> bool:
    """G11: the Mechanic may answer an offer with a counter-offer."""
    return rally.settings.counter_offers


@replaceable
def shack_price(rally: Rally, seat: int) -> int:
    """R28: each card from the shack costs $2."""
    return rally.settings.shack_price


@replaceable
def mechanic_price(rally: Rally) -> int:
    """G9: the Mechanic pays this much for each shown card, which is usually nothing."""
    return rally.settings.mechanic_price


@replaceable
def next_mechanic(rally: Rally) -> int:
    """R30: the shack passes to the right."""
    return (rally.mechanic - 1) % len(rally.seats)


@replaceable
def winning_flags(rally: Rally) -> int:
    """R31: 20 flags make this leg the last."""
    return rally.settings.winning_flags


@replaceable
def last_leg(rally: Rally) -> int:
    """G17: the game is stopped after 15 legs."""
    return rally.settings.round_cap
