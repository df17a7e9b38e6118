"""Parts to lay a board out with: rows and columns, cards and tracks, and a picture of each of the mechanisms."""

from collections.abc import Mapping
from typing import Any

from ..engine import State, Unseen
from ..engine.topics import card_spot
from ..engine.wording import name_of, small_print
from ..mechanisms import Auction, Loans, Market, Vote
from ..mechanisms.markets import stall_spot
from ..mechanisms.selling import described, in_money
from .furniture import caption, card, card_back, chip, mat, panel, stat, token
from .layout import Column, Flow, Part, Row, Text, board
from .palette import GREEN, ORANGE, RED, tint

__all__ = [
    "Column", "Flow", "Row", "Text", "auction_panel", "board", "card_face", "loans_panel", "market_row", "mat",
    "panel", "track", "vote_panel",
]  # fmt: skip

CARD_WIDTH = 92
MOST_LINES = 5  # Under a card's name. The rest are in its tooltip.
MOST_STOPS = 60  # A longer track is shown as numbers.


def card_face(thing: object, colour: str = ORANGE, *, brief: bool = False, spot: str | None = None) -> Part:
    """A card's name over its other fields, or its back. It lights up, and can be clicked, when it is an option."""
    if isinstance(thing, Unseen):
        return card_back("", "A card, face down")
    lines = [] if brief else [Text(line, lines=3) for line in small_print(thing)[:MOST_LINES]]
    face = card(name_of(thing), *lines, colour=colour, lines=2)
    face, spot = face if brief else face.sized(CARD_WIDTH), card_spot(thing) if spot is None else spot
    return face.spot(spot, described(thing)) if spot else face.explained(described(thing))


def market_row(view: State, market: Market[Any], title: str = "Market") -> Part:
    """Each card under its price."""
    stalls = [
        Column(
            chip(in_money(view, price, market.unit), f"The price of {name_of(one)}"),
            card_face(one, spot=stall_spot(one)),
            gap=2,
        )
        for one, price in zip(market.cards, market.prices, strict=True)
    ]
    return panel(title, Flow(stalls or caption("Sold out")))


def auction_panel(view: State, auction: Auction, title: str = "For sale") -> Part:
    """The lot, the leader's price, and who is still in."""
    if not auction.lot:
        return panel(title, caption("Nothing just now"))
    leader = auction.leader
    price = (
        "No price yet"
        if leader is None
        else f"{view.names[leader]}: {in_money(view, auction.price, auction.unit)}"
    )
    still_in = Row(caption("Still in"), [token(view, seat) for seat in sorted(auction.bidders)], gap=2)
    return panel(title, Text(auction.lot, 13, bold=True, lines=3), Text(price, 13), still_in)


def loans_panel(view: State, loans: Loans, title: str = "Loans") -> Part:
    """The terms, and what each seat owes."""
    debts = [
        stat(token(view, seat), in_money(view, loans.debt(seat), loans.unit), f"{view.names[seat]} owes")
        for seat in view.seats
    ]
    return panel(
        f"{title}, at {loans.percent}%, up to {in_money(view, loans.limit, loans.unit)}", Flow(debts, gap=10)
    )


def vote_panel(view: State, vote: Vote, title: str = "Vote") -> Part:
    """Who has voted, and which way."""
    hands = [
        Row(
            token(view, seat),
            chip("yes" if way > 0 else "no", "Their vote", GREEN if way > 0 else RED),
            gap=2,
        )
        for seat, way in vote.cast.items()
    ]
    return panel(title, Flow(hands or caption("No hand is up")))


def track(view: State, title: str, last: int, places: int | Mapping[int, int] | list[int]) -> Part:
    """Spaces from 0 to `last`, with one marker, or a token for each seat."""
    seats = (
        {}
        if isinstance(places, int)
        else {seat: places[seat] for seat in view.seats if places[seat] is not None}
    )
    if last > MOST_STOPS:
        numbers = [stat(token(view, seat), place, title) for seat, place in seats.items()]
        return panel(f"{title}, to {last:,}", Flow(numbers or Text(places, bold=True)))

    def space(number: int) -> Part:
        here = [token(view, seat) for seat, place in seats.items() if max(0, min(place, last)) == number]
        lit = isinstance(places, int) and max(0, min(places, last)) == number
        content = Row(Text(number, bold=lit, align="middle").sized(16, 20), here, gap=0)
        return content.framed(tint(ORANGE, 60 if lit else 8), pad=2).explained(f"{title}: {number}")

    return panel(title, Flow([space(number) for number in range(last + 1)], gap=2))
