"""What the rules in force say of stock, found by asking them about a year that is made up for the purpose."""

from typing import NamedTuple

from ...engine.copying import copy_state
from ...engine.rules import steady
from .components import KINDS, TOOLS, Counts, Tactic
from .prices import refund, stock_price
from .state import NO_STOCK, Retail

LIST_PRICE, CUBES = 5, 4  # Of each kind in that year.


class Terms(NamedTuple):
    markups: Counts  # What a cube of each kind costs over its list price.
    blowout_discount: int
    refunded: float  # The share of its cost that Creative Accounting gives back.


@steady
def terms(view: Retail, seat: int) -> Terms:
    year = copy_state(view)
    year.market = (view.market[0]._replace(prices=(LIST_PRICE,) * len(KINDS)), *view.market[1:])
    for shop in year.shops:
        shop.stocked = list(NO_STOCK)
    year.strategies = {Tactic.CREATIVE_ACCOUNTING: seat}
    usual = [stock_price(year, seat, kind, CUBES) for kind in KINDS]
    refunded = refund(year, seat, TOOLS, CUBES, 1) / usual[TOOLS] if usual[TOOLS] else 1
    year.strategies = {Tactic.BLOWOUT_SALE: seat}
    discount = usual[TOOLS] - stock_price(year, seat, TOOLS, CUBES)
    return Terms(tuple(price - LIST_PRICE for price in usual), discount, refunded)
