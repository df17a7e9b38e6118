"""Auctions: open or sealed, upwards or downwards, for one lot or several."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ..engine import Amount, Decision, Event, Form, Sealed, State, Topic


class Bid(Event):
    """A bid in an open or a sealed auction."""

    seat: int
    amount: int
    unit: str

    @property
    def says(self) -> str:
        return f"{{seat:who}} bids {{amount:{self.unit}}}."


class Why(StrEnum):
    """Why a seat made no bid."""

    PASSED = "passes"
    ABSTAINED = "does not bid"
    TOO_POOR = "cannot afford to bid"
    AT_THE_FLOOR = "cannot go lower"


class NoBid(Event):
    says = "{seat:who} {why}."
    seat: int
    why: Why


@dataclass(slots=True)
class OpenAuction:
    """An open auction as it stands. Keep it in the state, so that boards and bots can see it."""

    bidders: list[int]  # Those still in, with the next to speak first.
    leader: int | None = None  # Stays None where there are several lots, and so no one leader.
    price: int = 0


async def go_round(auction: OpenAuction, bids: Callable[[int], Awaitable[bool]]) -> None:
    """Give the bidders a go each, over and over, until only the leader is in, or nobody.

    `bids(seat)` plays one go and says whether the seat bid. A pass is final.
    """
    while auction.bidders and auction.bidders != [auction.leader]:
        stays = await bids(auction.bidders[0])
        seat = auction.bidders.pop(0)
        if stays:
            auction.bidders.append(seat)


async def bid_up(
    state: State,
    auction: OpenAuction,
    topic: Topic,
    *,
    opening: int,
    step: int,
    limit: Callable[[int], int],
    about: object = None,
) -> None:
    """Go round until nobody will beat the leader. Having too little to bid counts as a pass."""

    def amounts(seat: int) -> range:
        return range(opening if auction.leader is None else auction.price + step, limit(seat) + 1, step)

    await _name_prices(state, auction, topic, amounts, about, Why.TOO_POOR)


async def bid_down(
    state: State, auction: OpenAuction, topic: Topic, *, floor: int, step: int, about: object = None
) -> None:
    """Go round until nobody will undercut the leader, whose opening price is already in `auction`."""

    def amounts(seat: int) -> range:
        return range(floor, auction.price, step)

    await _name_prices(state, auction, topic, amounts, about, Why.AT_THE_FLOOR)


async def _name_prices(
    state: State,
    auction: OpenAuction,
    topic: Topic,
    amounts: Callable[[int], range],
    about: object,
    stuck: Why,
) -> None:
    async def bids(seat: int) -> bool:
        legal = amounts(seat)
        bid = await Amount(seat, topic, legal, about, may_pass=True, initial=auction.price) if legal else None
        if bid is None:
            state.record(topic.rule, NoBid(seat, Why.PASSED if legal else stuck))
            return False
        auction.leader, auction.price = seat, bid
        state.record(topic.rule, Bid(seat, bid, topic.unit))
        return True

    await go_round(auction, bids)


async def sealed_bids(
    state: State,
    bidders: Sequence[int],
    topic: Topic,
    *,
    amounts: Callable[[int], range],
    may_pass: bool = False,
    about: object = None,
    initial: Mapping[int, int] | None = None,
) -> dict[int, int]:
    """One secret bid each, all revealed together. Returns the bids made, in the order of `bidders`.

    `initial` has the amount at which each seat's form starts on screen.
    """

    def ask(seat: int) -> Amount:
        start = initial[seat] if initial else None
        return Amount(seat, topic, amounts(seat), about, may_pass=may_pass, initial=start)

    answers = await Sealed(bidders, ask)
    for seat, bid in answers.items():
        state.record(topic.rule, NoBid(seat, Why.ABSTAINED) if bid is None else Bid(seat, bid, topic.unit))
    return {seat: bid for seat, bid in answers.items() if bid is not None}


def bid_sheet(
    seat: int,
    topic: str,
    amounts: Mapping[str, range],
    lot_topics: Mapping[str, Topic],
    initial: Mapping[str, int],
) -> Form:
    """A form with an `Amount`, or None for no bid, on each lot. Each lot's topic has the lot's own name.

    On screen it starts with no bid on any lot, and each lot's box ready at its `initial` amount.
    """
    fields = [
        Amount(seat, lot_topics[lot], legal, lot, may_pass=True, initial=initial.get(lot))
        for lot, legal in amounts.items()
    ]
    return Form(seat, topic, fields)


async def sealed_lots(
    bidders: Sequence[int], lots: Iterable[str], ask: Callable[[int], Decision[Any]], *, no_bid: int | None
) -> dict[str, dict[int, int]]:
    """Secret bids on several lots at once. Returns each lot's bids, in the order of `bidders`.

    `ask(seat)` is an `Allocation` among the lots, where `no_bid` is 0, or a `bid_sheet`, where it is None.
    Who pays, the winners or everyone, is left to the rules.
    """
    bids: dict[str, dict[int, int]] = {lot: {} for lot in lots}
    for seat, sheet in (await Sealed(bidders, ask)).items():
        for lot, bid in sheet.items():
            if bid != no_bid:
                bids[lot][seat] = bid
    return bids


def highest_bidder(bids: Mapping[int, int]) -> int | None:
    """Of equal bids the first wins, so list the bidders in the order that breaks ties."""
    return max(bids, key=bids.__getitem__, default=None)


def lowest_bidders(bids: Mapping[int, int]) -> list[int]:
    """All who made the lowest bid, in the order given."""
    lowest = min(bids.values())
    return [seat for seat, bid in bids.items() if bid == lowest]


def ranked(bids: Mapping[int, int]) -> list[list[int]]:
    """The bidders from highest to lowest, with equal bids in one group and in the order given."""
    groups: dict[int, list[int]] = {}
    for seat, bid in bids.items():
        groups.setdefault(bid, []).append(seat)
    return [groups[bid] for bid in sorted(groups, reverse=True)]
