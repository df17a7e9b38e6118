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
    no_bids = ((),) * len(garage.seats)
    garage.lots = [Lot(card, no_bids) for card in cards]
    garage.note("R11", "Up for auction: {}.", cards)
    garage.auction = OpenAuction(garage.clockwise(garage.starter))
    await go_round(garage.auction, partial(place_bid, garage))
    for lot in garage.lots:
        knock_down(garage, lot)
    garage.lots = []


async def place_bid(garage: Garage, seat: int) -> bool:
    """R12, R13, G5, G6: one go. Says whether the seat bid."""
    garage.active, held = seat, garage.numbers[seat]
    within_reach = lots_within_reach(garage, seat) if held else []
    place = await Choose(seat, topics.LOT, (*within_reach, None)) if within_reach else None
    if place is None:
        garage.note("R14", "{:who} passes." if within_reach else "{:who} has no bid to make.", seat)
        return False
    lot = garage.lots[place]
    tokens = await Choose(seat, topics.TOKENS, bids_of(held, lot.shortfall(seat)), place)
    garage.lots[place] = lot = lot.with_bid(seat, tokens)
    garage.numbers[seat] = without(held, tokens)
    garage.pay(seat, ASIDE, len(tokens), "R16", "tokens")
    news = "{:who} puts {} on card {} ({}), to lead with {}."
    garage.note("R12", news, seat, tokens, place + 1, lot.card, lot.total)
    return True


def lots_within_reach(garage: Garage, seat: int) -> list[int]:
    """G5: the places of the cards on which the seat's tokens could take the lead."""
    means = sum(garage.numbers[seat])
    return [
        place for place, lot in enumerate(garage.lots) if lot.total < means or lot.shortfall(seat) <= means
    ]


@cache
def handfuls(held: Tokens) -> tuple[Tokens, ...]:
    """Every choice among these tokens: the fewest first, and then the highest total."""
    choices = [tokens for count in range(len(held)) for tokens in combinations(held, count + 1)]
    return tuple(sorted(choices, key=lambda tokens: (len(tokens), -sum(tokens))))


@cache
def bids_of(held: Tokens, least: int) -> tuple[Tokens, ...]:
    """The handfuls that add up to at least so much."""
    return tuple([tokens for tokens in handfuls(held) if sum(tokens) >= least])


@cache
def without(held: Tokens, spent: Tokens) -> Tokens:
    return tuple([number for number in held if number not in spent])


def knock_down(garage: Garage, lot: Lot) -> None:
    """R15-R17, G4"""
    card, bids, winner, _ = lot
    if winner is None:
        garage.deck.discards.append(card)
        garage.note("R17", "Nobody wants the {}.", card)
        return
    garage.cards[winner] = tuple(sorted((*garage.cards[winner], card)))
    garage.note("R15", "{:who} wins the {}.", winner, card)
    if garage.settings.refund_outbid:
        refund_losers(garage, lot)
    spent = bids[winner] if garage.settings.refund_outbid else sum(bids, ())
    bidders = len(bids) - bids.count(())
    sold, contested, count, face_value = garage.tally
    garage.tally = Tally(sold + 1, contested + (bidders > 1), count + len(spent), face_value + sum(spent))


def refund_losers(garage: Garage, lot: Lot) -> None:
    """G4"""
    for seat, tokens in enumerate(lot.bids):
        if tokens and seat != lot.leader:
            garage.numbers[seat] = tuple(sorted(garage.numbers[seat] + tokens, reverse=True))
            garage.pay(ASIDE, seat, len(tokens), "G4", "tokens")
