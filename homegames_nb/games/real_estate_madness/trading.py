"""Talks between two players: a bundle each way, at most one counter-offer, and a yes or a no."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ...engine import Allocation, Form, Random
from ...mechanisms.haggling import OFFER_MADE, haggle
from . import topics
from .components import GOODS
from .state import Bundle, Estate, Offer


async def talk(estate: Estate, seat: int, rival: int) -> None:
    """R27, G14"""
    estate.approaches += 1
    form, table = partial(offer_form, estate, rival), partial(make_offer, estate, rival)
    if deal := await haggle(estate, seat, rival, form=form, table=table, reply=topics.BARTER.reply):
        hand_over(estate, deal.by, deal.to, deal.gives)
        hand_over(estate, deal.to, deal.by, deal.gets)
        estate.trades += 1
    estate.offer = None


def offer_form(estate: Estate, rival: int, seat: int, standing: Offer | None) -> Form:
    """R29, G14, G15"""
    other = standing.by if standing else rival
    theirs, mine = estate.tradable(other), estate.tradable(seat)
    sides = [
        Allocation(seat, topics.GET, theirs, sum(theirs.values()), other),
        Allocation(seat, topics.GIVE, mine, sum(mine.values()), seat),
    ]
    return topics.BARTER.form(seat, rival, standing, sides, filled_in, partial(small_offer, sides))


def filled_in(gives: Bundle, gets: Bundle) -> dict[str, Any]:
    """The answer to an offer form."""
    return {"get": gets._asdict(), "give": gives._asdict()}


def small_offer(sides: Sequence[Allocation], rng: Random) -> dict[str, Any] | None:
    """A random answer: mostly no offer, and otherwise one or two like things each way."""
    if rng.random() < 0.7:
        return None
    answer = {}
    for side in sides:
        unit = Bundle._fields[int(rng.random() * len(Bundle._fields))]
        answer[side.topic] = {unit: min(side.limits[unit], 1 + int(rng.random() * 2))}
    return None if topics.BARTER.objection(answer) else answer


def make_offer(estate: Estate, rival: int, seat: int, answer: Mapping[str, Any]) -> Offer:
    other = estate.offer.by if estate.offer else rival
    estate.offer = offer = Offer(seat, other, Bundle(**answer["give"]), Bundle(**answer["get"]))
    estate.note("G14", OFFER_MADE, seat, topics.in_words(offer.gives), other, topics.in_words(offer.gets))
    return offer


def hand_over(estate: Estate, giver: int, taker: int, bundle: Bundle) -> None:
    """R27, R28"""
    for unit, amount in zip(GOODS, bundle, strict=False):
        if amount:
            estate.pay(giver, taker, amount, "R27", unit)
    estate.lent[giver] += bundle.workers
    estate.borrowed[taker] += bundle.workers
