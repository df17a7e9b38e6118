"""A market's auction, in which each worker may lead one of the lots."""

from functools import partial

from ...engine import BANK, Amount, Choose
from ...mechanisms.auctions import OpenAuction, go_round
from . import topics
from .components import SELLS
from .state import Bid, Contests, Estate, Market


def restock(market: Market, lots: int) -> None:
    """R7, G5"""
    market.deck.discards += market.lots
    market.lots = tuple(market.deck.deal(lots))
    market.bids = [None] * lots


async def auction_lots(estate: Estate) -> None:
    """R23, R26"""
    area = estate.market
    market, queue = estate.markets[area], estate.queues[area]
    auction = estate.auction = OpenAuction(list(range(len(queue))))
    await go_round(auction, partial(have_a_go, estate, auction))
    estate.auction = None
    for lot, bid in zip(market.lots, market.bids, strict=True):
        if bid:
            estate.pay(bid.seat, BANK, bid.price, "R26")
            estate.pay(BANK, bid.seat, lot.quantity, "R26", SELLS[area])
            estate.note("R26", "{:who} buys {} for {:cash}.", bid.seat, lot, bid.price)
    if len(queue) > len(market.lots):
        held, first, last = estate.contests
        winners = [bid.worker for bid in market.bids if bid]
        estate.contests = Contests(held + 1, first + (0 in winners), last + (len(queue) - 1 in winners))


async def have_a_go(estate: Estate, auction: OpenAuction, worker: int) -> bool:
    """R24, R25, G6, G19. Says whether the worker stays for another lap."""
    area = estate.market
    market, seat = estate.markets[area], estate.queues[area][worker]
    leaders = [bid.worker for bid in market.bids if bid]
    if worker in leaders:
        return any(other not in leaders for other in auction.bidders)
    estate.active = seat
    legal = estate.legal_bids(seat)
    lot = await Choose(seat, topics.LOT, (*legal, None)) if legal else None
    if lot is None:
        estate.note("R25", "{:who} takes a worker out of {}.", seat, topics.PLACES[area])
        return False
    prices = legal[lot]
    price = await Amount(seat, topics.BID, prices, lot, initial=prices[0]) if len(prices) > 1 else prices[0]
    market.bids[lot] = Bid(seat, worker, price)
    estate.note("R25", "{:who} bids {:cash} for {}.", seat, price, market.lots[lot])
    return not estate.settings.one_lap
