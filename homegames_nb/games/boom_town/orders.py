"""Writing a construction order: the steps that a player clicks through, and may take back."""

from ...engine import Choose, Plan
from . import topics
from .components import DISCARD
from .state import Order, Town


def order_sheet(town: Town, seat: int) -> Plan:
    return Plan(seat, topics.ORDER, town, write_order)


async def write_order(town: Town, seat: int) -> None:
    """R9, R10, R13, R14, G10: the development action, then the houses. Even a full zone may be named."""
    town.draft = Order()
    hand = {tile.name: tile for tile in town.hand(seat)}
    name = await Choose(seat, topics.TILE, (*hand, None))
    tile = site = None
    if name is not None:
        tile = hand[name]
        town.draft = Order(tile)
        site = await Choose(seat, topics.SITE, (*town.zones, DISCARD), tile)
        town.draft = Order(tile, site)
    houses: tuple[str, ...] = ()
    while len(houses) < town.settings.houses_a_turn:
        zone = await Choose(seat, topics.HOUSE, (*town.zones, None), town.draft)
        if zone is None:
            break
        houses += (zone,)
        town.draft = Order(tile, site, houses)


def steps_of(town: Town, order: Order) -> tuple[str | None, ...]:
    """The answer that writes this order."""
    development = (order.tile.name, order.site) if order.tile else (None,)
    full_stop = (None,) if len(order.houses) < town.settings.houses_a_turn else ()
    return (*development, *order.houses, *full_stop)
