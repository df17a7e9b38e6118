"""Auctions: open or sealed, upwards or downwards, for one lot or several."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..engine import Amount, Decision, Sealed, State, Topic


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
    initial: int | None = None,
) -> dict[int, int]:
    """One secret bid each, all revealed together. Returns the bids made, in the order of `bidders`."""
    answers = await Sealed(
        bidders, lambda seat: Amount(seat, topic, amounts(seat), about, may_pass=may_pass, initial=initial)
    )
    for seat, bid in answers.items():
        sentence = "{:who} does not bid." if bid is None else f"{{:who}} bids {{:{topic.unit}}}."
        state.note(topic.rule, sentence, seat, bid)
    return {seat: bid for seat, bid in answers.items() if bid is not None}


async def sealed_lots(
    bidders: Sequence[int], lots: Iterable[str], ask: Callable[[int], Decision[Any]], *, no_bid: int | None
) -> dict[str, dict[int, int]]:
    """Secret bids on several lots at once. Returns each lot's bids, in the order of `bidders`.

    `ask(seat)` is an `Allocation` among the lots, where `no_bid` is 0, or a `Form` with an `Amount` for
    each, where it is None. Who pays, the winners or everyone, is left to the rules.
    """
    sheets = await Sealed(bidders, ask)
    return {
        lot: {seat: sheet[lot] for seat, sheet in sheets.items() if sheet.get(lot, no_bid) != no_bid}
        for lot in lots
    }


def highest_bidder(bids: Mapping[int, int]) -> int | None:
    """Of equal bids the first wins, so list the bidders in the order that breaks ties."""
    return max(bids, key=bids.__getitem__, default=None)


def ranked(bids: Mapping[int, int], *, lowest_first: bool = False) -> list[list[int]]:
    """The bidders from best to worst, with equal bids in one group and in the order given."""
    groups: dict[int, list[int]] = {}
    for seat, bid in bids.items():
        groups.setdefault(bid, []).append(seat)
    return [groups[bid] for bid in sorted(groups, reverse=not lowest_first)]
