"""The auction: numbered tokens, several cards at once, and everyone pays."""

from functools import partial

from ...engine import Choose, replaceable
from ...mechanisms.auctions import OpenAuction, go_round
from . import events, topics
from .components import without
from .state import ASIDE, Garage, Lot, Tally, Tokens, cards_revealed, shortfall, tokens_back, turn_order
from .tokens import bids_of


@replaceable
async def sell_cards(garage: Garage) -> None:
    """R11, R14, G3: a row of cards is revealed, as far as they last, and bidding goes round until all have passed."""
    cards = tuple(sorted(garage.deck.deal(cards_revealed(garage))))
    no_bids = ((),) * len(garage.seats)
    garage.lots = [Lot(card, no_bids) for card in cards]
    garage.record("R11", events.Revealed(cards))
    garage.auction = OpenAuction(list(turn_order(garage)))
    await go_round(garage.auction, partial(place_bid, garage))
    for lot in garage.lots:
        knock_down(garage, lot)
    garage.lots = []


@replaceable
async def place_bid(garage: Garage, seat: int) -> bool:
    """R12, R16, G5, G6: a player puts tokens on one card, which gives True, or else passes for the turn."""
    garage.active, held = seat, garage.numbers[seat]
    row = garage.lots if held else ()
    legal = {place: bids for place, lot in enumerate(row) if (bids := legal_bids(garage, lot, seat))}
    place = await Choose(seat, topics.LOT, (*legal, None)) if legal else None
    if place is None:
        garage.record("R14", events.Passed(seat, bool(legal)))
        return False
    lot = garage.lots[place]
    tokens = await Choose(seat, topics.TOKENS, legal[place], place)
    garage.lots[place] = lot = lot.with_bid(seat, tokens)
    garage.numbers[seat] = without(held, tokens)
    garage.pay(seat, ASIDE, len(tokens), "R16", "tokens")
    garage.record("R12", events.TokensBid(seat, tokens, place, lot.card, lot.total))
    return True


@replaceable
def legal_bids(garage: Garage, lot: Lot, seat: int) -> tuple[Tokens, ...]:
    """R12, G5, G6: a player may bid any of their own tokens that would lead, even on a card that they cannot use."""
    return bids_of(garage.numbers[seat], shortfall(garage, lot, seat))


@replaceable
def knock_down(garage: Garage, lot: Lot) -> None:
    """R15-R17: a card goes to the player with the highest total on it, or is discarded if nobody bid."""
    card, bids, winner, total = lot
    if winner is None:
        garage.deck.discards.append(card)
        garage.record("R17", events.Unsold(card))
        return
    garage.cards[winner] = tuple(sorted((*garage.cards[winner], card)))
    paid = {seat: settle_bid(garage, lot, seat) for seat, tokens in enumerate(bids) if tokens}
    garage.record("R15", events.Won(winner, card, len(paid[winner]), total))
    spent = sum(paid.values(), ())
    sold, contested, count, face_value = garage.tally
    garage.tally = Tally(sold + 1, contested + (len(paid) > 1), count + len(spent), face_value + sum(spent))


def settle_bid(garage: Garage, lot: Lot, seat: int) -> Tokens:
    """Hand the seat any tokens that come back from a card. Returns those that are spent."""
    back = tuple(tokens_back(garage, lot, seat))
    if not back:
        return lot.bids[seat]
    garage.numbers[seat] = tuple(sorted(garage.numbers[seat] + back, reverse=True))
    garage.pay(ASIDE, seat, len(back), "G4", "tokens")
    return without(lot.bids[seat], back)
