"""Renting one tool: the owners' quotes, a counter-offer, and the deal."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...engine import Amount, Choose, Decision, Form, replaceable
from ...mechanisms.haggling import haggle
from . import events, topics
from .bills import hand_in, stamp
from .state import Barter, Bill, Hire, Lots, Offer, may_refuse, rent_cap


@replaceable
async def rent(lots: Lots, seat: int, bill: Bill, tool: str) -> bool:
    """R22, G11: a player who names a tool hears its owners' quotes, and then makes a deal or does without."""
    lots.wanted = tool
    await take_quotes(lots, seat, tool)
    deal = await settle_terms(lots, seat, tool)
    refused = all(quote is None for quote in lots.quotes.values())
    lots.wanted, lots.quotes, lots.offer = None, {}, None
    if deal:
        close_deal(lots, seat, bill, tool, deal)
        return True
    lots.record("G11", events.WentWithout(seat, tool))
    if refused and tool not in bill.refused:
        marked = bill._replace(refused=(*bill.refused, tool))
        lots.bills[seat] = tuple(marked if other.car == bill.car else other for other in lots.bills[seat])
    return False


@replaceable
async def take_quotes(lots: Lots, seat: int, tool: str) -> None:
    """R25, R30, G10, G18: each owner in turn quotes a rent aloud, from nothing up to the cap."""
    rents = range(0, max(0, rent_cap(lots, tool)) + 1, lots.increment)
    for owner in lots.owners(tool, seat):
        refusable = may_refuse(lots, owner, tool)
        quote = await Amount(owner, topics.QUOTE, rents, tool, may_pass=refusable, initial=rents[-1])
        lots.quotes[owner] = quote
        lots.record("G10" if quote is None else "R22", events.Quoted(owner, tool, quote))


@replaceable
async def settle_terms(lots: Lots, seat: int, tool: str) -> Offer | None:
    """R30, G11, G18: the renter takes a quote that they can pay, walks away, or first makes one counter-offer."""
    cash = lots.cash[seat]
    takes = [Hire(owner) for owner, quote in lots.quotes.items() if quote is not None and quote <= cash]
    counters = [Hire(owner, counter=True) for owner in lots.quotes if may_counter(lots, seat, owner)]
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


@replaceable
def may_counter(lots: Lots, seat: int, owner: int) -> bool:
    """G10, G11: a renter may make a counter-offer to an owner who has refused, or who asks for anything at all."""
    return lots.settings.counter_offers and lots.quotes[owner] != 0


@replaceable
def barters(lots: Lots, seat: int, owner: int) -> list[Barter]:
    """R23, R24, G18: a renter may offer to stamp an owner's bill that lacks one of their tools, or to swap a stamp."""
    owned = dict.fromkeys(lots.stamps[seat])
    favours = [
        Barter(tool, bill.car.name) for bill in lots.bills[owner] for tool in bill.missing if tool in owned
    ]
    return favours + [Barter(tool) for tool in owned]


@replaceable
def counter_form(lots: Lots, owner: int, tool: str, seat: int, _: Offer | None) -> Form:
    """R25, G11, G18: a counter-offer is less cash than the quote, or a barter with any cash up to the cap."""
    quote, means = lots.quotes[owner], max(0, min(rent_cap(lots, tool), lots.cash[seat]))
    fields: list[Decision[Any]] = [
        Choose(seat, topics.BARTER, [None, *barters(lots, seat, owner)], tool),
        Amount(seat, topics.CASH, range(0, means + 1, lots.increment)),
    ]

    def objection(answer: Mapping[str, Any]) -> str | None:
        if answer["barter"] is None and quote is not None and answer["cash"] >= quote:
            return f"An offer of cash alone must be less than the quote of ${quote:,} (G11)."
        return None

    half = min(means, (means if quote is None else quote) // 2)
    initial = {"cash": half - half % lots.increment}
    return Form(seat, topics.COUNTER, fields, owner, may_pass=True, initial=initial, objection=objection)


@replaceable
def make_offer(lots: Lots, owner: int, tool: str, seat: int, answer: Mapping[str, Any]) -> Offer:
    """G11: a counter-offer is made aloud to one owner."""
    lots.offer = offer = Offer(owner, answer["cash"], answer["barter"])
    lots.record("G11", events.Countered(seat, owner, tool, offer.cash, offer.barter))
    return offer


@replaceable
def close_deal(lots: Lots, seat: int, bill: Bill, tool: str, deal: Offer) -> None:
    """R22-R24, G12, G14: the renter pays the owner and gets the mark or the stamp, and any favour is returned."""
    owner, cash, barter = deal
    lots.pay(seat, owner, cash, "R22")
    if barter and barter.car is None:
        lots.record("R23", events.Swapped(seat, owner, tool, barter.tool, cash))
        hand_over(lots, seat, owner, barter.tool)
        hand_over(lots, owner, seat, tool)
    else:
        lots.record("R22", events.Rented(seat, owner, tool, cash))
        stamp(lots, seat, tool, bill.car.name)
        if barter and barter.car:
            lots.record("R24", events.StampedInReturn(seat, owner, barter.tool, lots.tables.cars[barter.car]))
            stamp(lots, owner, barter.tool, barter.car)
    totals, value = lots.totals, lots.tables.tools[tool].value
    if barter:
        lots.totals = totals._replace(barters=totals.barters + 1)
    else:
        lots.totals = totals._replace(rent=totals.rent + cash, rented_value=totals.rented_value + value)
    hand_in(lots, seat)
    hand_in(lots, owner)


@replaceable
def hand_over(lots: Lots, giver: int, taker: int, tool: str) -> None:
    """R23, G13: a swapped stamp changes hands for good, and the marks that it has made stay."""
    place = lots.stamps[giver].index(tool)
    lots.stamps[giver] = lots.stamps[giver][:place] + lots.stamps[giver][place + 1 :]
    lots.stamps[taker] += (tool,)
    stamp(lots, taker, tool)
