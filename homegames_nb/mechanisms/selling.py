"""One thing sold, from the first bid to the payment: at an open or a sealed auction, or by haggling."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from ..engine import BANK, Amount, Event, Holder, State, Topic
from ..engine.state import currencies
from ..engine.wording import name_of, small_print
from .auctions import OpenAuction, bid_up, highest_bidder, sealed_bids
from .haggling import COUNTER_TIP, OFFER_TIP, Offered, haggle, reply_topic

OPEN_TIP = (
    "Beat the highest bid, or pass and stay out for good. Stop where the price passes its worth to you."
)
SEALED_TIP = (
    "Everyone bids once, in secret, and the highest bid wins. Weigh its worth to you, and to the others."
)


@dataclass(slots=True)
class Auction(OpenAuction):
    """A sale as it stands: its `lot`, `leader` and `price`. Keep one in the state for the board to show."""

    bidders: list[int] = field(default_factory=list)
    lot: str = ""
    unit: str = "cash"

    def begin(self, lot: object = "", bidders: Iterable[int] = (), unit: str = "cash") -> None:
        self.unit = unit
        self.lot, self.bidders, self.leader, self.price = described(lot), list(bidders), None, 0


class Sold(Event):
    """The `buyer` has paid `price` for `thing`. Handing it over is left to your rules."""

    buyer: int
    thing: Any
    price: int
    unit: str

    @property
    def says(self) -> str:
        return f"{{buyer:who}} buys {{thing}} for {{price:{self.unit}}}."


class Price(NamedTuple):
    """An offer in haggling."""

    by: int
    thing: Any
    price: int


def described(thing: object) -> str:
    facts = ", ".join(small_print(thing))
    return name_of(thing) + f" ({facts})" * bool(facts)


def in_money(state: State, amount: int, unit: str) -> str:
    return currencies(type(state))[unit].in_words(amount, unit)


def sell(state: State, sale: Sold, seller: Holder, rule: str) -> Sold:
    state.pay(sale.buyer, seller, sale.price, rule, sale.unit)
    state.record(rule, sale)
    return sale


def _bid_prompt(view: State, lot: object) -> str:
    return f"Your bid for {described(lot)}?"


@cache
def _bid_topic(rule: str, unit: str, tip: str) -> Topic:
    return Topic("bid", rule, _bid_prompt, unit=unit, phase="this auction", tip=tip)


async def open_auction(
    state: State,
    lot: object,
    *,
    bidders: Iterable[int] | None = None,
    opening: int = 1,
    step: int = 1,
    seller: Holder = BANK,
    shown_in: Auction | None = None,
    unit: str = "cash",
    rule: str = "auction",
) -> Sold | None:
    """Bids go round until nobody will beat the leader, who pays the seller. A pass is final. None if nobody bids.

    Each is asked "bid", an `Amount` about the lot. By default all but the seller bid, from the starting seat.
    """
    auction, purses = shown_in or Auction(), getattr(state, unit)
    auction.begin(lot, _bidders(state, bidders, seller), unit)
    topic = _bid_topic(rule, unit, OPEN_TIP)
    await bid_up(state, auction, topic, opening=opening, step=step, limit=purses.__getitem__, about=lot)
    winner, price = auction.leader, auction.price
    auction.begin()
    return None if winner is None else sell(state, Sold(winner, lot, price, unit), seller, rule)


async def sealed_auction(
    state: State,
    lot: object,
    *,
    bidders: Iterable[int] | None = None,
    opening: int = 1,
    second_price: bool = False,
    seller: Holder = BANK,
    shown_in: Auction | None = None,
    unit: str = "cash",
    rule: str = "auction",
) -> Sold | None:
    """One secret bid each. The highest pays its bid, or with `second_price` the next one. None if nobody bids.

    Each is asked "bid", an `Amount` about the lot. A tie goes to whoever comes first among the bidders.
    """
    auction, purses = shown_in or Auction(), getattr(state, unit)
    hidden = currencies(type(state))[unit].private  # Then to skip a seat would tell that it is poor.
    auction.begin(
        lot, [one for one in _bidders(state, bidders, seller) if hidden or purses[one] >= opening], unit
    )
    bids = await sealed_bids(
        state,
        auction.bidders,
        _bid_topic(rule, unit, SEALED_TIP),
        amounts=lambda seat: range(opening, purses[seat] + 1),
        may_pass=True,
        about=lot,
    )
    auction.begin()
    if (winner := highest_bidder(bids)) is None:
        return None
    price = sorted([opening, *bids.values()])[-2] if second_price else bids[winner]
    return sell(state, Sold(winner, lot, price, unit), seller, rule)


def _bidders(state: State, given: Iterable[int] | None, seller: Holder) -> list[int]:
    return [seat for seat in state.clockwise(state.first) if seat != seller] if given is None else list(given)


@cache
def _bargain_topics(rule: str, unit: str) -> tuple[Topic, Topic, Topic]:
    def standing(view: State, offer: Price) -> str:
        return (
            f"{view.names[offer.by]} names {in_money(view, offer.price, unit)} for {described(offer.thing)}."
        )

    return (
        Topic(
            "ask", rule, lambda view, thing: f"Your price for {described(thing)}?", unit=unit, tip=OFFER_TIP
        ),
        Topic(
            "counter", rule, lambda view, offer: f"{standing(view, offer)} Yours?", unit=unit, tip=COUNTER_TIP
        ),
        reply_topic(rule, standing),
    )


async def bargain(
    state: State,
    seller: int,
    buyer: int,
    thing: object,
    *,
    most: int = 100,
    shown_in: Auction | None = None,
    unit: str = "cash",
    rule: str = "trade",
) -> Sold | None:
    """The seller names a price up to `most`. The buyer accepts, refuses, or counters once. None if there is no deal.

    "ask" and "counter" are `Amount`s. "reply" is a `Choose` of "accept", "counter" or "refuse", about an offer with a
    `.thing` and a `.price`.
    """
    talks, (ask, counter, reply) = shown_in or Auction(), _bargain_topics(rule, unit)
    talks.begin(thing, (seller, buyer), unit)

    def form(seat: int, standing: Price | None) -> Amount:
        if standing:
            affordable = range(min(standing.price, getattr(state, unit)[buyer] + 1))
            return Amount(seat, counter, affordable, standing, may_pass=True)
        return Amount(seat, ask, range(most + 1), thing, may_pass=True)

    def table(seat: int, price: int) -> Price:
        talks.leader, talks.price, money = seat, price, in_money(state, price, unit)
        offer = Offered(seat, buyer, thing, money) if seat == seller else Offered(seat, seller, money, thing)
        state.record(rule, offer)
        return Price(seat, thing, price)

    deal = await haggle(
        state,
        seller,
        buyer,
        form=form,
        table=table,
        reply=reply,
        can_accept=lambda seat, offer: offer.price <= getattr(state, unit)[buyer],
    )
    talks.begin()
    return deal and sell(state, Sold(buyer, thing, deal.price, unit), seller, rule)
