"""A market's auction, in which each worker may lead one of the lots."""

from functools import partial

from ...engine import BANK, Amount, Choose, replaceable
from ...mechanisms.auctions import OpenAuction, go_round
from . import events, topics
from .components import Area, Lot
from .state import Bid, Contests, Estate, bids_again, lot_price, lots_on_sale


@replaceable
def restock(estate: Estate, area: Area) -> None:
    """R7, G5: a market's old lots are discarded, sold or not, and new ones are dealt face up."""
    market = estate.markets[area]
    market.deck.discards += market.lots
    market.lots = tuple(market.deck.deal(lots_on_sale(estate, area)))
    market.bids = [None] * len(market.lots)


@replaceable
async def auction_lots(estate: Estate) -> None:
    """R23, G6: workers bid in their order of arrival, lap after lap, until each leads a lot or has left."""
    area = estate.market
    market, queue = estate.markets[area], estate.queues[area]
    auction = estate.auction = OpenAuction(list(range(len(queue))))
    await go_round(auction, partial(have_a_go, estate, auction))
    estate.auction = None
    for lot, bid in zip(market.lots, market.bids, strict=True):
        if bid:
            sell_lot(estate, lot, bid)
    if len(queue) > len(market.lots):
        held, first, last = estate.contests
        winners = [bid.worker for bid in market.bids if bid]
        estate.contests = Contests(held + 1, first + (0 in winners), last + (len(queue) - 1 in winners))


@replaceable
async def have_a_go(estate: Estate, auction: OpenAuction, worker: int) -> bool:
    """R24, R25, G6, G19: a worker who leads no lot bids on one or leaves, and True means that it stays in."""
    area = estate.market
    market, seat = estate.markets[area], estate.queues[area][worker]
    leaders = [bid.worker for bid in market.bids if bid]
    if worker in leaders:
        return any(other not in leaders for other in auction.bidders)
    estate.active = seat
    legal = estate.legal_bids(seat)
    lot = await Choose(seat, topics.LOT, (*legal, None)) if legal else None
    if lot is None:
        estate.record("R25", events.LeftMarket(seat, area))
        return False
    prices = legal[lot]
    price = await Amount(seat, topics.BID, prices, lot, initial=prices[0]) if len(prices) > 1 else prices[0]
    market.bids[lot] = Bid(seat, worker, price)
    estate.record("R25", events.BidOnLot(seat, market.lots[lot], price))
    return bids_again(estate, seat)


@replaceable
def sell_lot(estate: Estate, lot: Lot, bid: Bid) -> None:
    """R21, R26: the top bidder pays the bank, and takes the lot's tokens."""
    price = lot_price(estate, lot, bid.price)
    estate.credit(bid.seat, -price, "R26")
    estate.pay(BANK, bid.seat, lot.quantity, "R26", lot.resource.value)
    estate.record("R26", events.Bought(bid.seat, lot, price))
