"""Renting one tool: the owners' quotes, a counter-offer, and the deal."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...engine import Amount, Choose, Decision, Form
from ...mechanisms.haggling import haggle
from . import topics
from .bills import hand_in, stamp
from .components import STEP
from .state import Barter, Bill, Hire, Lots, Offer, rent_cap


async def rent(lots: Lots, seat: int, bill: Bill, tool: str) -> bool:
    """R22, G11. Says whether the bill got its stamp."""
    lots.wanted = tool
    await take_quotes(lots, seat, tool)
    deal = await settle_terms(lots, seat, tool)
    refused = all(quote is None for quote in lots.quotes.values())
    lots.wanted, lots.quotes, lots.offer = None, {}, None
    if deal:
        close_deal(lots, seat, bill, tool, deal)
        return True
    lots.note("G11", "{:who} does without the {}.", seat, tool)
    if refused and tool not in bill.refused:
        marked = bill._replace(refused=(*bill.refused, tool))
        lots.bills[seat] = tuple(marked if other.car == bill.car else other for other in lots.bills[seat])
    return False


async def take_quotes(lots: Lots, seat: int, tool: str) -> None:
    """R25, R30, G10, G18: the owners quote aloud, clockwise from the renter."""
    rents = range(0, rent_cap(lots, tool) + 1, STEP)
    for owner in lots.owners(tool, seat):
        quote = await Amount(owner, topics.QUOTE, rents, tool, may_pass=lots.settings.may_refuse)
        lots.quotes[owner] = quote
        if quote is None:
            lots.note("G10", "{:who} will not rent out the {}.", owner, tool)
        else:
            lots.note("R22", "{:who} quotes {:cash} for the {}.", owner, quote, tool)


async def settle_terms(lots: Lots, seat: int, tool: str) -> Offer | None:
    """G11, G18: after a counter-offer that fails, the quotes stand."""
    cash = lots.cash[seat]
    takes = [Hire(owner) for owner, quote in lots.quotes.items() if quote is not None and quote <= cash]
    counters = [
        Hire(owner, counter=True)
        for owner, quote in lots.quotes.items()
        if lots.settings.counter_offers and quote != 0
    ]
    hire = await Choose(seat, topics.HIRE, [*takes, *counters, None], tool) if takes or counters else None
    if hire and hire.counter:
        deal: Offer | None = await haggle(
            lots,
            seat,
            hire.owner,
            form=partial(counter_form, lots, hire.owner, tool),
            table=partial(make_offer, lots, hire.owner, tool),
            reply=topics.REPLY,
            may_counter=False,
        )
        if deal:
            return deal
        lots.offer = None
        hire = await Choose(seat, topics.HIRE, [*takes, None], tool) if takes else None
    return Offer(hire.owner, lots.quotes[hire.owner] or 0) if hire else None


def barters(lots: Lots, seat: int, owner: int) -> list[Barter]:
    """R23, R24, G18: the owner's bills that the seat could stamp, then the stamps that it could swap."""
    owned = dict.fromkeys(lots.stamps[seat])
    favours = [
        Barter(tool, bill.car.name) for bill in lots.bills[owner] for tool in bill.missing if tool in owned
    ]
    return favours + [Barter(tool) for tool in owned]


def counter_form(lots: Lots, owner: int, tool: str, seat: int, _: Offer | None) -> Form:
    """R25, G11, G18"""
    quote = lots.quotes[owner]
    fields: list[Decision[Any]] = [
        Choose(seat, topics.BARTER, [None, *barters(lots, seat, owner)], tool),
        Amount(seat, topics.CASH, range(0, min(rent_cap(lots, tool), lots.cash[seat]) + 1, STEP)),
    ]

    def objection(answer: Mapping[str, Any]) -> str | None:
        if answer["barter"] is None and quote is not None and answer["cash"] >= quote:
            return f"An offer of cash alone must be less than the quote of ${quote:,} (G11)."
        return None

    return Form(seat, topics.COUNTER, fields, owner, may_pass=True, objection=objection)


def make_offer(lots: Lots, owner: int, tool: str, seat: int, answer: Mapping[str, Any]) -> Offer:
    lots.offer = offer = Offer(owner, answer["cash"], answer["barter"])
    lots.note("G11", "{:who} offers {:who} {} for {}.", seat, owner, *topics.sides(offer, tool))
    return offer


def close_deal(lots: Lots, seat: int, bill: Bill, tool: str, deal: Offer) -> None:
    """R22-R24, G12, G13"""
    owner, cash, barter = deal
    lots.pay(seat, owner, cash, "R22")
    if barter and barter.car is None:
        lots.note("R23", "{:who} now owns the {}, and {:who} the {}.", seat, tool, owner, barter.tool)
        hand_over(lots, seat, owner, barter.tool)
        hand_over(lots, owner, seat, tool)
    else:
        lots.note("R22", "{:who} rents the {} from {:who}.", seat, tool, owner)
        stamp(lots, seat, tool, bill.car.name)
        if barter:
            lots.note("R24", "{:who} stamps the {} with the {} in return.", seat, barter.car, barter.tool)
            stamp(lots, owner, barter.tool, barter.car)
    totals, value = lots.totals, lots.tables.tools[tool].value
    if barter:
        lots.totals = totals._replace(barters=totals.barters + 1)
    else:
        lots.totals = totals._replace(rent=totals.rent + cash, rented_value=totals.rented_value + value)
    hand_in(lots, seat)
    hand_in(lots, owner)


def hand_over(lots: Lots, giver: int, taker: int, tool: str) -> None:
    """R23, G13"""
    place = lots.stamps[giver].index(tool)
    lots.stamps[giver] = lots.stamps[giver][:place] + lots.stamps[giver][place + 1 :]
    lots.stamps[taker] += (tool,)
    stamp(lots, taker, tool)
