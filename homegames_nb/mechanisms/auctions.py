"""Auctions: open or sealed, upwards or downwards, for one lot or several."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..engine import Amount, Decision, Form, Random, Sealed, State, Topic
from ..engine.answers import Entries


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

    await _name_prices(state, auction, topic, amounts, about, "{:who} cannot afford to bid.")


async def bid_down(
    state: State, auction: OpenAuction, topic: Topic, *, floor: int, step: int, about: object = None
) -> None:
    """Go round until nobody will undercut the leader, whose opening price is already in `auction`."""

    def amounts(seat: int) -> range:
        return range(floor, auction.price, step)

    await _name_prices(state, auction, topic, amounts, about, "{:who} cannot go lower.")


async def _name_prices(
    state: State,
    auction: OpenAuction,
    topic: Topic,
    amounts: Callable[[int], range],
    about: object,
    stuck: str,
) -> None:
    async def bids(seat: int) -> bool:
        legal = amounts(seat)
        bid = await Amount(seat, topic, legal, about, may_pass=True, initial=auction.price) if legal else None
        if bid is None:
            state.note(topic.rule, "{:who} passes." if legal else stuck, seat)
            return False
        auction.leader, auction.price = seat, bid
        state.note(topic.rule, f"{{:who}} bids {{:{topic.unit}}}.", seat, bid)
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
        sentence = "{:who} does not bid." if bid is None else f"{{:who}} bids {{:{topic.unit}}}."
        state.note(topic.rule, sentence, seat, bid)
    return {seat: bid for seat, bid in answers.items() if bid is not None}


class BidSheet(Form):
    """A form with an `Amount`, or None for no bid, on each lot.

    The fields are built only when they are read, which spares random play most of the cost of an auction.
    """

    about = objection = sampler = None
    may_pass = False

    def __init__(
        self,
        seat: int,
        topic: str,
        amounts: Mapping[str, range],
        lot_topics: Mapping[str, Topic],
        initial: Mapping[str, int],
    ) -> None:
        """Each lot's topic has the lot's own name."""
        self.seat = seat
        self.topic = topic
        self.amounts = amounts
        self.lot_topics = lot_topics
        self.initial = initial

    @cached_property
    def fields(self) -> dict[str, Decision[Any]]:  # type: ignore[override]  # It can still be set.
        return {
            lot: Amount(self.seat, self.lot_topics[lot], amounts, lot, may_pass=True)
            for lot, amounts in self.amounts.items()
        }

    def sample(self, rng: Random) -> Mapping[str, Any]:
        """Just as the fields would: no bid is as likely as all the amounts together."""
        bids, luck = {}, rng.random
        for lot, amounts in self.amounts.items():
            bids[lot] = None if luck() < 0.5 or not amounts else amounts[int(luck() * len(amounts))]
        return Entries(bids)


async def sealed_lots(
    bidders: Sequence[int], lots: Iterable[str], ask: Callable[[int], Decision[Any]], *, no_bid: int | None
) -> dict[str, dict[int, int]]:
    """Secret bids on several lots at once. Returns each lot's bids, in the order of `bidders`.

    `ask(seat)` is an `Allocation` among the lots, where `no_bid` is 0, or a `BidSheet`, where it is None.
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
