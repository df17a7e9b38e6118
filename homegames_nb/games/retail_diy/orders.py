"""The two long moves, a building order and a purchase: steps that a player clicks through, and may take back."""

from itertools import compress

from ...engine import Choose, Plan, replaceable
from . import topics
from .components import DEPARTMENTS, KIND_OF
from .premises import flaw, open_sites
from .prices import building_bill, stock_bill
from .reach import survey
from .samples import any_order, any_stock
from .state import Retail
from .store import REMOVE, TILES, WALL, with_piece

REPEATED = (*TILES, WALL, REMOVE)  # After one of these, the player is asked for another.


def building_plan(retail: Retail, seat: int) -> Plan:
    topic = topics.BUILD if retail.shops[seat].store.tiles else topics.FIRST_STORE
    return Plan(
        seat, topic, retail, lay_out, objection=unbuildable, sampler=any_order, summary=topics.building_cost
    )


@replaceable
async def lay_out(retail: Retail, seat: int) -> None:
    """R2, R22, G19: a player picks a piece and then its places, over and over, and the outer walls move to fit."""
    shop = retail.shops[seat]
    sites = open_sites(retail, shop.store)
    while piece := await Choose(seat, topics.PIECE, (*filter(sites.get, sites), None)):
        while site := await Choose(seat, topics.SITE, (*sites[piece], None), piece):
            shop.store = with_piece(shop.store, piece, site)
            sites = open_sites(retail, shop.store)
            if piece not in REPEATED:
                break


@replaceable
def unbuildable(retail: Retail, seat: int) -> str | None:
    """G19: an order must end in a valid store and be affordable, and the result says why it is not, or is None."""
    cost = building_bill(retail, seat).total
    return flaw(retail, retail.shops[seat].store) or _too_dear(retail, seat, cost, "G19")


def _too_dear(retail: Retail, seat: int, cost: int, rule: str) -> str | None:
    cash = retail.cash[seat]
    return f"This costs ${cost}, and you have ${cash} ({rule})." if cost > cash else None


def buying_plan(retail: Retail, seat: int) -> Plan:
    return Plan(
        seat,
        topics.BUY,
        retail,
        fill_shelves,
        objection=unpayable,
        sampler=any_stock,
        summary=topics.stock_cost,
    )


@replaceable
async def fill_shelves(retail: Retail, seat: int) -> None:
    """R28, R29, G10: a player picks a kind and then a square for each cube, and no square mixes kinds."""
    shop = retail.shops[seat]
    rooms = [dict(shelves) for shelves in survey(shop.store, retail.legs).shelves]  # The space left, by kind.
    for kind, cubes in enumerate(shop.stocked):
        for square in cubes:
            _take_space(rooms, kind, square)
    while department := await Choose(seat, topics.DEPARTMENT, (*compress(DEPARTMENTS, rooms), None)):
        kind = KIND_OF[department]
        while square := await Choose(seat, topics.SHELF, (*rooms[kind], None), department):
            shop.stocked[kind] += (square,)
            _take_space(rooms, kind, square)


def _take_space(rooms: list[dict[str, int]], kind: int, square: str) -> None:
    own = rooms[kind]
    for room in rooms:
        if square in room:
            if room is own and room[square] > 1:
                room[square] -= 1
            else:
                del room[square]


@replaceable
def unpayable(retail: Retail, seat: int) -> str | None:
    """G20: a purchase and its fees must be within the player's cash, and the result says why not, or is None."""
    return _too_dear(retail, seat, sum(stock_bill(retail, seat)), "G20")
