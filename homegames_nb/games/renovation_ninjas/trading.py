"""Sales between two players: one lot for cash, at most one counter-offer, and a yes or a no."""

from functools import partial

from ...engine import Amount, Choose, replaceable
from ...mechanisms.haggling import haggle
from . import events, topics
from .components import Material, Permit, named
from .holdings import take_permit, take_plan, without
from .state import Goods, Lot, Offer, Site
from .terms import for_sale, material_price, permit_price, plan_price, spendable

SALE_RULES = {Goods.PLAN: "R14", Goods.PERMIT: "R19", Goods.MATERIAL: "G15"}


def lots(site: Site, seller: int, buyer: int) -> list[Lot]:
    return [Lot(seller, buyer, *ware) for ware in for_sale(site, seller)]


@replaceable
async def talk(site: Site, seat: int, rival: int) -> None:
    """G15: a player offers to buy or sell one lot for cash, and the rival accepts, declines or counters once."""
    site.traded = True
    lot = await Choose(seat, topics.LOT, [*lots(site, rival, seat), *lots(site, seat, rival), None], rival)
    if lot is None:
        return
    form, table = partial(name_a_price, site, lot), partial(make_offer, site, lot)
    if deal := await haggle(site, seat, rival, form=form, table=table, reply=topics.REPLY):
        await hand_over(site, lot, deal.price)
    else:
        site.contractors[seat].rebuffed = site.round


def list_price(site: Site, lot: Lot) -> int:
    """What the bank would ask of the buyer for as many cards."""
    if lot.goods is Goods.MATERIAL:
        return material_price(site, lot.buyer, Material(lot.name)) * lot.cards
    return plan_price(site, lot.buyer) if lot.goods is Goods.PLAN else permit_price(site, lot.buyer)


@replaceable
def name_a_price(site: Site, lot: Lot, seat: int, standing: Offer | None) -> Amount:
    """G15, G17: a price is anything from $0 to all of the buyer's cash."""
    most = max(0, spendable(site, lot.buyer))
    initial = standing.price if standing else min(most, list_price(site, lot))
    topic = topics.COUNTER if standing else topics.PRICE
    return Amount(seat, topic, range(most + 1), lot, may_pass=True, initial=initial)


def make_offer(site: Site, lot: Lot, seat: int, price: int) -> Offer:
    site.record("G15", events.PriceNamed(seat, lot, price))
    return Offer(seat, lot, price)


@replaceable
async def hand_over(site: Site, lot: Lot, price: int) -> None:
    """R14, R19, G15: the buyer pays the seller, and takes the cards at once."""
    seller = site.contractors[lot.seller]
    site.pay(lot.buyer, lot.seller, price, SALE_RULES[lot.goods])
    site.sales += 1
    site.record(SALE_RULES[lot.goods], events.Sold(lot.seller, lot.buyer, lot.name, lot.cards, price))
    if lot.goods is Goods.PLAN:
        plan = named(lot.name, seller.plans)
        seller.plans = without(seller.plans, plan)
        await take_plan(site, lot.buyer, plan)
    elif lot.goods is Goods.PERMIT:
        seller.permits = without(seller.permits, Permit(lot.name))
        await take_permit(site, lot.buyer, Permit(lot.name))
    else:
        seller.stock[Material(lot.name)] -= lot.cards
        site.contractors[lot.buyer].stock[Material(lot.name)] += lot.cards
