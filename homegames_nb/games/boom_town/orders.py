"""Writing a construction order: the steps that a player clicks through, and may take back."""

from ...engine import Choose, Plan, replaceable
from . import topics
from .state import Order, Town, house_zones, houses_a_turn, tile_sites

BLANK = Order()


def order_sheet(town: Town, seat: int) -> Plan:
    return Plan(seat, topics.ORDER, town, write_order)


@replaceable
async def write_order(town: Town, seat: int) -> None:
    """R4, R9, R10, R13: an order names one tile and its site, or none, and then a zone for each house."""
    town.draft = BLANK
    hand = {tile.name: tile for tile in town.hand(seat)}
    name = await Choose(seat, topics.TILE, (*hand, None))
    tile = site = None
    if name is not None and (sites := tile_sites(town, seat, hand[name])):
        tile = hand[name]
        town.draft = Order(tile)
        site = await Choose(seat, topics.SITE, sites, tile)
        town.draft = Order(tile, site)
    houses: tuple[str, ...] = ()
    zones = (*house_zones(town, seat), None)
    for _ in range(houses_a_turn(town, seat)):
        zone = await Choose(seat, topics.HOUSE, zones, town.draft)
        if zone is None:
            break
        houses += (zone,)
        town.draft = Order(tile, site, houses)


def steps_of(view: Town, order: Order) -> tuple[str | None, ...]:
    """The answer with which the viewer writes this order."""
    development = (order.tile.name, order.site) if order.tile else (None,)
    full_stop = (None,) if len(order.houses) < houses_a_turn(view, view.seat) else ()
    return (*development, *order.houses, *full_stop)
