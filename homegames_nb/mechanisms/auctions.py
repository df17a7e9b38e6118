"""Auctions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ..engine import Amount, Sealed, State, Topic


@dataclass(slots=True)
class OpenAuction:
    """An open auction as it stands. Keep it in the state, so that boards and bots can see it."""

    bidders: list[int]  # Those still in, with the next to speak first.
    leader: int | None = None
    price: int = 0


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
    """Go round until nobody will beat the leader. A pass is final, and so is having too little to bid."""
    while auction.bidders and auction.bidders != [auction.leader]:
        seat = auction.bidders[0]
        amounts = range(opening if auction.leader is None else auction.price + step, limit(seat) + 1, step)
        bid = await Amount(seat, topic, amounts, about, may_pass=True) if amounts else None
        del auction.bidders[0]
        if bid is None:
            state.note(topic.rule, "{:who} passes." if amounts else "{:who} cannot afford to bid.", seat)
        else:
            auction.leader, auction.price = seat, bid
            auction.bidders.append(seat)
            state.note(topic.rule, f"{{:who}} bids {{:{topic.unit}}}.", seat, bid)


async def sealed_bids(
    state: State,
    bidders: Sequence[int],
    topic: Topic,
    *,
    amounts: Callable[[int], range],
    may_pass: bool = False,
    about: object = None,
) -> dict[int, int]:
    """One secret bid each, all revealed together. Returns the bids made, in the order of `bidders`."""
    answers = await Sealed(bidders, lambda seat: Amount(seat, topic, amounts(seat), about, may_pass=may_pass))
    for seat, bid in answers.items():
        sentence = "{:who} does not bid." if bid is None else f"{{:who}} bids {{:{topic.unit}}}."
        state.note(topic.rule, sentence, seat, bid)
    return {seat: bid for seat, bid in answers.items() if bid is not None}


def highest_bidder(bids: Mapping[int, int]) -> int | None:
    """Of equal bids the first wins, so list the bidders in the order that breaks ties."""
    return max(bids, key=bids.__getitem__, default=None)
