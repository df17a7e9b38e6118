"""What bids, building, stock and advertising cost, and what sales pay."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ...engine import replaceable
from .components import Tactic
from .state import Retail
from .store import AISLE, DESKS, DOORS, FLOOR, PLAIN, SERVICE_DESK, WALL, Piece, Store, works

GUARANTEED_PRICE, BLOWOUT_SALE = Tactic.GUARANTEED_PRICE, Tactic.BLOWOUT_SALE


class Bill(NamedTuple):
    removal: int = 0  # R23
    building: int = 0  # R3, R20
    fittings: int = 0  # R24
    pieces: int = 0  # R21: how far the marker moves.

    @property
    def total(self) -> int:
        return self.removal + self.building + self.fittings


@replaceable
def least_raise(retail: Retail) -> int:
    """R8: bids start at $1, and each is at least $1 higher than the last."""
    return 1


@replaceable
def bid_cost(retail: Retail, seat: int, amount: int) -> int:
    """R9, G12: every bid is paid in full when it is made, win or lose."""
    return amount - retail.last_bids[seat] if retail.settings.top_up_bids else amount


@replaceable
def legal_bids(retail: Retail, seat: int) -> range:
    """R6, G20: a player may make any raise, in whole dollars, that they have the cash to pay for."""
    assert retail.auction
    cash = retail.cash[seat]
    amounts = range(retail.auction.price + max(1, least_raise(retail)), cash + retail.last_bids[seat] + 1)
    return amounts[: bisect_right(amounts, cash, key=partial(bid_cost, retail, seat))]


@replaceable
def base_price(retail: Retail, piece: Piece) -> int:
    """G2: a wall or an outdoor tile has a base price of $1, a floor of $2 and an aisle of $4."""
    settings = retail.settings
    if piece is WALL:
        return settings.wall_price
    if piece is AISLE:
        return settings.aisle_price
    return settings.floor_price if piece is FLOOR else settings.outdoor_price


@replaceable
def opening_price(retail: Retail, base: int) -> int:
    """R3: in a first store, every wall and tile costs its base price, however many are bought."""
    return base


@replaceable
def piece_price(retail: Retail, base: int, place: int) -> int:
    """R20, R21, G2, G5: a wall or tile costs its base price, and $1 more for each piece bought before it this year."""
    return base + retail.market[0].surcharge + retail.settings.price_rise * (place - 1)


@replaceable
def guaranteed_place(retail: Retail) -> int:
    """R14: with Guaranteed Build Price, every piece may be priced as the year's 5th."""
    return 5


@replaceable
def fitting_price(retail: Retail, piece: Piece) -> int:
    """R24: an extra desk, entrance or exit costs $10."""
    return retail.settings.fitting_price


@replaceable
def extra_fittings(retail: Retail, before: Store, fittings: Sequence[Piece]) -> list[Piece]:
    """R1, G19: all new desks and doors are paid for, but a first entrance, exit, service desk and department desk."""
    extra = list(fittings)
    starting = [] if before.tiles else [*DOORS]
    starting += [SERVICE_DESK] * before.spare_service
    starting += [piece for piece in fittings if piece in DESKS][: before.spare_desk]
    for piece in starting:
        if piece in extra:
            extra.remove(piece)
    return extra


@replaceable
def removal_price(retail: Retail, piece: Piece) -> int:
    """R23, G19: removing a wall or a tile costs its base price, and removing a desk or a door the price of one."""
    return base_price(retail, piece) if piece in PLAIN else fitting_price(retail, piece)


@replaceable
def quote(retail: Retail, before: Store, after: Store, marker: int, guaranteed: bool) -> Bill:
    """R21, G2, G13, G19: an order is priced by the difference that it makes, and each piece moves the marker."""
    if before is after:
        return Bill()
    job, removal, bases = works(before, after), 0, []
    for piece, count in job.removed:
        removal += count * removal_price(retail, piece)
    for piece, count in job.plain:
        bases += [base_price(retail, piece)] * count
    extra = extra_fittings(retail, before, job.fittings) if job.fittings else []
    fittings = sum([fitting_price(retail, piece) for piece in extra]) if extra else 0
    if not before.tiles:
        return Bill(removal, sum([opening_price(retail, base) for base in bases]), fittings)
    building = sum([piece_price(retail, base, place) for place, base in enumerate(bases, marker + 1)])
    if guaranteed:
        place = guaranteed_place(retail)
        building = min(building, sum([piece_price(retail, base, place) for base in bases]))
    return Bill(removal, building, fittings, len(bases) + len(extra))


def building_bill(retail: Retail, seat: int, store: Store | None = None) -> Bill:
    """For the seat's order as drafted, or for one that ends in this store."""
    shop = retail.shops[seat]
    return quote(
        retail, shop.paid_for, store or shop.store, retail.marker, retail.holds(seat, GUARANTEED_PRICE)
    )


@replaceable
def stock_price(retail: Retail, seat: int, kind: int, cubes: int) -> int:
    """R15, R27, G14: a cube costs its list price, or in a Blowout Sale $2 less to whoever buys most of the kind."""
    price = retail.market[0].prices[kind]
    if retail.holds(seat, BLOWOUT_SALE) and cubes > most_bought(retail, seat, kind):
        return max(1, price - retail.settings.blowout_discount)
    return price


def most_bought(retail: Retail, seat: int, kind: int) -> int:
    """By any rival, this year."""
    return max([shop.cubes(kind) for rival, shop in enumerate(retail.shops) if rival != seat])


@replaceable
def restocking_fee(retail: Retail, seat: int, kind: int) -> int:
    """R34, G11: stocking a tile with another kind than the one that it last held costs $1."""
    return retail.settings.restocking_fee


def stock_bill(retail: Retail, seat: int) -> tuple[int, int]:
    """The price of the cubes on the seat's shelves, and the fees for putting them there."""
    shop, cost, fees = retail.shops[seat], 0, 0
    for kind, cubes in enumerate(shop.stocked):
        if cubes:
            cost += len(cubes) * stock_price(retail, seat, kind, len(cubes))
            fees += len(shop.changing(kind, cubes)) * restocking_fee(retail, seat, kind)
    return cost, fees


@replaceable
def advert_price(retail: Retail, seat: int, kind: int) -> int:
    """R17: a commendation by Advertising costs the kind's list price."""
    return retail.market[0].prices[kind]


@replaceable
def refund(retail: Retail, seat: int, kind: int, bought: int, unsold: int) -> int:
    """R18, G14: Creative Accounting gives back the price that was paid for a kind's unsold cubes, but no fees."""
    return unsold * stock_price(retail, seat, kind, bought)


@replaceable
def payout(retail: Retail, units: int) -> int:
    """R54, G3: the first unit of a kind pays $8, and each further one pays $1 more than the last."""
    return retail.settings.unit_payout * units + retail.settings.payout_step * units * (units - 1) // 2
