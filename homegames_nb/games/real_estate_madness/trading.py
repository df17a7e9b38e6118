"""Talks between two players: a bundle each way, at most one counter-offer, and a yes or a no."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ...engine import Allocation, Form, Random, replaceable
from ...mechanisms.haggling import Offered, haggle
from . import topics
from .components import GOODS
from .state import Bundle, Estate, Offer


@replaceable
async def talk(estate: Estate, seat: int, rival: int) -> None:
    """R27, G14: a player makes a rival an offer, which is accepted, refused or countered once."""
    estate.approaches += 1
    form, table = partial(offer_form, estate, rival), partial(make_offer, estate, rival)
    if deal := await haggle(estate, seat, rival, form=form, table=table, reply=topics.BARTER.reply):
        hand_over(estate, deal.by, deal.to, deal.gives)
        hand_over(estate, deal.to, deal.by, deal.gets)
        estate.trades += 1
    estate.offer = None


@replaceable
def offer_form(estate: Estate, rival: int, seat: int, standing: Offer | None) -> Form:
    """R29, G14: an offer is a bundle each way, of single tokens, dollars and workers that are held now."""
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


@replaceable
def make_offer(estate: Estate, rival: int, seat: int, answer: Mapping[str, Any]) -> Offer:
    """G14: offers are made aloud, so everyone hears their terms."""
    other = estate.offer.by if estate.offer else rival
    estate.offer = offer = Offer(seat, other, Bundle(**answer["give"]), Bundle(**answer["get"]))
    estate.record("G14", Offered(seat, other, offer.gives, offer.gets))
    return offer


@replaceable
def hand_over(estate: Estate, giver: int, taker: int, bundle: Bundle) -> None:
    """R27, R28: tokens and cash change hands at once, and workers for the next turn only."""
    for unit, amount in zip(GOODS, bundle, strict=False):
        if amount:
            estate.pay(giver, taker, amount, "R27", unit)
    estate.lent[giver] += bundle.workers
    estate.borrowed[taker] += bundle.workers
