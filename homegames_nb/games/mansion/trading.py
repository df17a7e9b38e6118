"""Talks between two players: a bundle each way, at most one counter-offer, and a yes or a no."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...engine import Allocation, Decision, Form, Random, Subset, replaceable
from ...mechanisms.haggling import Offered, haggle
from . import topics
from .components import GOODS, named
from .state import Bundle, Mansion, Offer


@replaceable
async def talk(mansion: Mansion, seat: int, rival: int) -> None:
    """R28, G14: a player makes a rival an offer, which is accepted, refused or countered once."""
    mansion.approaches += 1
    form, table = partial(offer_form, mansion, rival), partial(make_offer, mansion, rival)
    if deal := await haggle(mansion, seat, rival, form=form, table=table, reply=topics.BARTER.reply):
        hand_over(mansion, deal.by, deal.to, deal.gives)
        hand_over(mansion, deal.to, deal.by, deal.gets)
        mansion.trades += 1
    elif mansion.offer:
        mansion.refused[rival] = mansion.round
    mansion.offer = None


@replaceable
def offer_form(mansion: Mansion, rival: int, seat: int, standing: Offer | None) -> Form:
    """R29, G14: an offer names only things that are held now, and only those of a rival's plans that have been seen."""
    other = standing.by if standing else rival
    mine, theirs = purse(mansion, seat), purse(mansion, other)
    fields: list[Decision[Any]] = [
        Allocation(seat, topics.GET, theirs, sum(theirs.values()), other),
        Subset(seat, topics.GET_PLANS, [card.name for card in mansion.hands[other].known_to(seat)], other),
        Allocation(seat, topics.GIVE, mine, sum(mine.values()), seat),
        Subset(seat, topics.GIVE_PLANS, [card.name for card in mansion.hands[seat]], seat),
    ]
    return topics.BARTER.form(seat, rival, standing, fields, filled_in, partial(small_offer, fields))


def purse(mansion: Mansion, seat: int) -> dict[str, int]:
    return {
        "wood": mansion.wood[seat],
        "marble": mansion.marble[seat],
        "plumbing": mansion.plumbing[seat],
        "coins": mansion.coins[seat],
    }


def filled_in(gives: Bundle, gets: Bundle) -> dict[str, Any]:
    """The answer to an offer form."""
    return {
        "get": dict(zip(GOODS, gets.goods, strict=True)),
        "get_plans": [card.name for card in gets.plans],
        "give": dict(zip(GOODS, gives.goods, strict=True)),
        "give_plans": [card.name for card in gives.plans],
    }


def small_offer(fields: list[Any], rng: Random) -> dict[str, Any] | None:
    """A random answer: as often as not no offer, and otherwise a plan or a few like tokens each way."""
    if rng.random() < 0.5:
        return None
    answer: dict[str, Any] = {}
    for goods, plans in (fields[:2], fields[2:]):
        answer[goods.topic], answer[plans.topic] = {}, ()
        choice = int(rng.random() * (len(GOODS) + 1))
        if choice < len(GOODS):
            answer[goods.topic][GOODS[choice]] = min(goods.limits[GOODS[choice]], 1 + int(rng.random() * 3))
        elif plans.items:
            answer[plans.topic] = (plans.items[int(rng.random() * len(plans.items))],)
    return None if topics.BARTER.objection(answer) else answer


@replaceable
def make_offer(mansion: Mansion, rival: int, seat: int, answer: Mapping[str, Any]) -> Offer:
    """G14: offers are made aloud, so everyone learns of the plans in them."""
    other = mansion.offer.by if mansion.offer else rival
    gives = _bundle(mansion, seat, answer["give"], answer["give_plans"])
    gets = _bundle(mansion, other, answer["get"], answer["get_plans"])
    mansion.hands[seat].show(*gives.plans)
    mansion.offer = offer = Offer(seat, other, gives, gets)
    mansion.record("G14", Offered(seat, other, gives, gets))
    return offer


def _bundle(mansion: Mansion, owner: int, goods: Mapping[str, int], names: tuple[str, ...]) -> Bundle:
    return Bundle(**goods, plans=tuple([named(name, mansion.hands[owner]) for name in names]))


@replaceable
def hand_over(mansion: Mansion, giver: int, taker: int, bundle: Bundle) -> None:
    """R28, G14: each side of a deal changes hands at once."""
    for unit, amount in zip(GOODS, bundle.goods, strict=True):
        if amount:
            mansion.pay(giver, taker, amount, "R28", unit)
    for card in bundle.plans:
        mansion.hands[giver].remove(card)
        mansion.hands[taker].add_openly(card)
