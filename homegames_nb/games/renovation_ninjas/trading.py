"""Sales between two players: one lot for cash, at most one counter-offer, and a yes or a no."""

from functools import partial

from ...engine import Amount, Choose
from ...mechanisms.haggling import haggle
from . import topics
from .components import Material, Permit, named
from .holdings import take_permit, take_plan, without
from .state import Contractor, Goods, Lot, Offer, Site

SALE_RULES = {Goods.PLAN: "R14", Goods.PERMIT: "R19", Goods.MATERIAL: "G15"}


def has_goods(contractor: Contractor) -> bool:
    """Whether `lots` would find anything."""
    return (
        len(contractor.plans) > (contractor.job is not None)
        or any(contractor.stock.values())
        or bool(contractor.loose_permits())
    )


def lots(site: Site, seller: int, buyer: int) -> list[Lot]:
    """R14, R19, G15"""
    owner = site.contractors[seller]
    return [
        *[Lot(seller, buyer, Goods.PLAN, plan.name) for plan in owner.loose_plans()],
        *[Lot(seller, buyer, Goods.PERMIT, permit.value) for permit in owner.loose_permits()],
        *[
            Lot(seller, buyer, Goods.MATERIAL, material.value, cards)
            for material, held in owner.stock.items()
            for cards in range(1, held + 1)
        ],
    ]


async def talk(site: Site, seat: int, rival: int) -> None:
    """G15"""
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
    """What the bank asks for as many cards."""
    if lot.goods is Goods.MATERIAL:
        return site.tables.prices[Material(lot.name)] * lot.cards
    return site.settings.plan_price if lot.goods is Goods.PLAN else site.settings.permit_price


def name_a_price(site: Site, lot: Lot, seat: int, standing: Offer | None) -> Amount:
    """G15, G17: from $0 to all of the buyer's cash."""
    most = max(0, site.cash[lot.buyer])
    initial = standing.price if standing else min(most, list_price(site, lot))
    topic = topics.COUNTER if standing else topics.PRICE
    return Amount(seat, topic, range(most + 1), lot, may_pass=True, initial=initial)


def make_offer(site: Site, lot: Lot, seat: int, price: int) -> Offer:
    if seat == lot.seller:
        line, other = "{:who} offers to sell {} to {:who} for {:cash}.", lot.buyer
    else:
        line, other = "{:who} offers to buy {} from {:who} for {:cash}.", lot.seller
    site.note("G15", line, seat, topics.lot_in_words(lot), other, price)
    return Offer(seat, lot, price)


async def hand_over(site: Site, lot: Lot, price: int) -> None:
    seller = site.contractors[lot.seller]
    site.pay(lot.buyer, lot.seller, price, SALE_RULES[lot.goods])
    site.sales += 1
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
