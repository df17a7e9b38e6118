"""What building and stock cost, and what sales pay."""

from functools import lru_cache
from typing import NamedTuple

from ...engine import replaceable
from .components import Tactic
from .state import Retail
from .store import Store

GUARANTEED_PLACE = 5  # R14
PLAIN_PIECES = 4  # G2: walls, and the three sorts of tile.


class Works(NamedTuple):
    """G19: the difference between two stores. The tuples count walls, outdoor tiles, floors and aisles."""

    removed: tuple[int, ...]
    bought: tuple[int, ...]
    fittings_removed: int  # A fitting is a desk or a door.
    fittings_bought: int


class Bill(NamedTuple):
    removal: int = 0  # R23
    building: int = 0  # R3, R20
    fittings: int = 0  # R24
    pieces: int = 0  # R21: how far the marker moves.

    @property
    def total(self) -> int:
        return self.removal + self.building + self.fittings


@lru_cache(maxsize=4096)
def works(before: Store, after: Store) -> Works:
    """R1, G19: the starting pieces are not bought."""
    old, new = _countable(before), _countable(after)
    out = [(then & ~now).bit_count() for then, now in zip(old, new, strict=True)]
    put_in = [(now & ~then).bit_count() for then, now in zip(old, new, strict=True)]
    entrances, exits, service, *desks = put_in[PLAIN_PIECES:]
    first = not before.tiles
    extra = max(0, entrances - first) + max(0, exits - first)
    extra += max(0, service - before.spare_service) + max(0, sum(desks) - before.spare_desk)
    return Works(tuple(out[:PLAIN_PIECES]), tuple(put_in[:PLAIN_PIECES]), sum(out[PLAIN_PIECES:]), extra)


def _countable(store: Store) -> tuple[int, ...]:
    """A mask for each sort of piece: first the plain ones, and then the fittings."""
    plain = store.walls, store.outdoors, store.floors, store.aisles
    return *plain, store.entrances, store.exits, store.service, *store.desks


def base_prices(retail: Retail) -> tuple[int, ...]:
    """G2: of a wall, an outdoor tile, a floor and an aisle."""
    settings = retail.settings
    return settings.wall_price, settings.outdoor_price, settings.floor_price, settings.aisle_price


@replaceable
def piece_price(retail: Retail, base: int, place: int) -> int:
    """R20, G2, G5: for a wall or tile that is the year's first piece, its second, and so on."""
    return base + retail.market[0].surcharge + retail.settings.price_rise * (place - 1)


def quote(retail: Retail, before: Store, after: Store, marker: int, *, guaranteed: bool = False) -> Bill:
    """R3, R14, R20-R24, G2, G13. Desks and doors are bought last, since their price does not rise."""
    if before == after:
        return Bill()
    job, bases, flat = works(before, after), base_prices(retail), retail.settings.fitting_price
    removal, bought = flat * job.fittings_removed, []
    for base, out, new in zip(bases, job.removed, job.bought, strict=True):
        removal += base * out
        bought += [base] * new
    if not before.tiles:
        return Bill(removal, sum(bought), flat * job.fittings_bought)
    building = sum([piece_price(retail, base, place) for place, base in enumerate(bought, marker + 1)])
    if guaranteed:
        building = min(building, sum([piece_price(retail, base, GUARANTEED_PLACE) for base in bought]))
    return Bill(removal, building, flat * job.fittings_bought, len(bought) + job.fittings_bought)


def building_bill(retail: Retail, seat: int, store: Store | None = None) -> Bill:
    """For the seat's order as drafted, or for one that ends in this store."""
    shop, guaranteed = retail.shops[seat], retail.holds(seat, Tactic.GUARANTEED_PRICE)
    return quote(retail, shop.paid_for, store or shop.store, retail.marker, guaranteed=guaranteed)


@replaceable
def stock_price(retail: Retail, seat: int, kind: int, cubes: int) -> int:
    """R15, R27, G14: for each cube, to a seat that buys so many of the kind."""
    price = retail.market[0].prices[kind]
    if retail.holds(seat, Tactic.BLOWOUT_SALE) and cubes > most_bought(retail, seat, kind):
        return max(1, price - retail.settings.blowout_discount)
    return price


def most_bought(retail: Retail, seat: int, kind: int) -> int:
    """By any rival, this year."""
    return max([shop.cubes(kind) for rival, shop in enumerate(retail.shops) if rival != seat])


def stock_bill(retail: Retail, seat: int) -> tuple[int, int]:
    """R27, R34: the price of the cubes on the seat's shelves, and the fees for putting them there."""
    shop, cost, changed = retail.shops[seat], 0, 0
    for kind, cubes in enumerate(shop.stock()):
        if cubes:
            cost += cubes * stock_price(retail, seat, kind, cubes)
            changed |= shop.stocked[kind] & shop.changing(kind)
    return cost, changed.bit_count() * retail.settings.restocking_fee


@replaceable
def payout(retail: Retail, units: int) -> int:
    """R54, G3: for so many units of one kind."""
    return retail.settings.unit_payout * units + retail.settings.payout_step * units * (units - 1) // 2
