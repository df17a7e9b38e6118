"""The auction: numbered tokens, several cards at once, and everyone pays."""

from functools import cache, partial
from itertools import combinations

from ...engine import Choose
from ...mechanisms.auctions import OpenAuction, go_round
from . import topics
from .state import ASIDE, Garage, Lot, Tally, Tokens, cards_revealed


async def sell_cards(garage: Garage) -> None:
    """R11, R14, G3"""
    cards = tuple(sorted(garage.deck.deal(cards_revealed(garage))))
    garage.lots = [Lot(card, ((),) * len(garage.seats)) for card in cards]
    garage.note("R11", "Up for auction: {}.", cards)
    garage.auction = OpenAuction(garage.clockwise(garage.start))
    await go_round(garage.auction, partial(place_bid, garage))
    for lot in garage.lots:
        knock_down(garage, lot)
    garage.lots = []


async def place_bid(garage: Garage, seat: int) -> bool:
    """R12, R13, G5, G6: one go. Says whether the seat bid."""
    garage.active, held = seat, garage.numbers[seat]
    means = sum(held)
    within_reach = [place for place, lot in enumerate(garage.lots) if lot.shortfall(seat) <= means]
    place = await Choose(seat, topics.LOT, [*within_reach, None]) if within_reach else None
    if place is None:
        garage.note("R14", "{:who} passes." if within_reach else "{:who} has no bid to make.", seat)
        return False
    lot = garage.lots[place]
    tokens = await Choose(seat, topics.TOKENS, bids_of(held, lot.shortfall(seat)), place)
    garage.lots[place] = lot = lot.with_bid(seat, tokens)
    garage.numbers[seat] = tuple([number for number in held if number not in tokens])
    garage.pay(seat, ASIDE, len(tokens), "R16", "tokens")
    garage.note(
        "R12",
        "{:who} puts {} on card {} ({}), to lead with {}.",
        seat,
        tokens,
        place + 1,
        lot.card,
        lot.total,
    )
    return True


@cache
def bids_of(held: Tokens, least: int) -> tuple[Tokens, ...]:
    """The handfuls that add up to at least so much: the fewest tokens first, and then the highest total."""
    handfuls = [tokens for count in range(len(held)) for tokens in combinations(held, count + 1)]
    enough = [tokens for tokens in handfuls if sum(tokens) >= least]
    return tuple(sorted(enough, key=lambda tokens: (len(tokens), -sum(tokens))))


def knock_down(garage: Garage, lot: Lot) -> None:
    """R15-R17, G4"""
    if lot.leader is None:
        garage.deck.discards.append(lot.card)
        garage.note("R17", "Nobody wants the {}.", lot.card)
        return
    garage.cards[lot.leader] = tuple(sorted((*garage.cards[lot.leader], lot.card)))
    garage.note("R15", "{:who} wins the {}.", lot.leader, lot.card)
    bids = {seat: tokens for seat, tokens in enumerate(lot.bids) if tokens}
    spent: Tokens = ()
    for seat, tokens in bids.items():
        if seat != lot.leader and garage.settings.refund_outbid:
            garage.numbers[seat] = tuple(sorted(garage.numbers[seat] + tokens, reverse=True))
            garage.pay(ASIDE, seat, len(tokens), "G4", "tokens")
        else:
            spent += tokens
    sold, contested, count, face_value = garage.tally
    garage.tally = Tally(sold + 1, contested + (len(bids) > 1), count + len(spent), face_value + sum(spent))
