"""A go at bargaining: using one's own cards, haggling with a rival, and calling in favours."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...engine import BANK, Choose, Decision, Form, Subset
from ...mechanisms.haggling import haggle
from . import topics
from .components import Card, Repair
from .state import A_REPAIR, Call, Favour, Garage, Offer, Promise, Side, Talk, broken_favour_fine
from .topics import in_words

MOST_TOKENS = 5  # G9: on one side of an offer.
COUNTS = (None, *range(1, MOST_TOKENS + 1))
PROMISES: tuple[Promise | None, ...] = (None, A_REPAIR, *COUNTS[1:])

Action = Repair | Call | int  # An own card to use, a favour to call in, or the seat to make an offer to.


async def take_a_go(garage: Garage, seat: int) -> None:
    """R18, R23, G9, G11"""
    offers = garage.settings.offers
    while options := actions(garage, seat, offers):
        action = await Choose(seat, topics.ACTION, (*options, None), offers)
        if action is None:
            return
        if isinstance(action, int):
            offers -= 1
            await talk(garage, seat, action)
        elif isinstance(action, Call):
            await call_in(garage, seat, action)
        else:
            use_card(garage, seat, action)


def actions(garage: Garage, seat: int, offers: int) -> list[Action]:
    """G9: a deal needs a card, so two players who have none have nothing to talk about."""
    cards = garage.cards
    options: list[Action] = [*garage.usable(seat)] if cards[seat] else []
    if garage.favours:
        options += calls(garage, seat)
    if offers:
        for rival in garage.seats:
            if rival != seat and (cards[seat] or cards[rival]):
                options.append(rival)
    return options


# Cards and tokens.


def use_card(garage: Garage, seat: int, repair: Repair) -> None:
    """R23"""
    book(garage, seat, take_card(garage, seat, repair))


def take_card(garage: Garage, seat: int, repair: Repair) -> Card:
    cards, place = garage.cards[seat], garage.spares(seat).index(repair)
    garage.cards[seat] = cards[:place] + cards[place + 1 :]
    return cards[place]


def book(garage: Garage, seat: int, card: Card) -> None:
    """R19, R22: a card with a car token on it is no longer anyone's to use or to trade."""
    garage.booked[seat] += (card,)
    garage.worksheet = garage.worksheet.with_done(seat, card.repair)
    garage.note("R22", "{:who} puts a car token on the {}.", seat, card)


def receive(garage: Garage, seat: int, card: Card, *, keep: bool = False) -> None:
    """R24, G10, G12"""
    if not keep and card.repair in garage.needs(seat):
        book(garage, seat, card)
    else:
        garage.cards[seat] = tuple(sorted((*garage.cards[seat], card)))


def hand_tokens(garage: Garage, giver: int, taker: int, count: int, rule: str) -> None:
    """G7: tokens gained in deals are the first to be passed on, and then a player's own lowest."""
    garage.pay(giver, taker, count, rule, "tokens")
    garage.numbers[giver] = garage.numbers[giver][: garage.tokens[giver]]


# Deals.


async def talk(garage: Garage, seat: int, rival: int) -> None:
    """G9"""
    partners = {seat: rival, rival: seat}
    deal = await haggle(
        garage,
        seat,
        rival,
        form=partial(offer_form, garage, partners),
        table=partial(make_offer, garage, partners),
        reply=topics.REPLY,
        may_counter=garage.settings.counter_offers,
    )
    if garage.offer:
        garage.talks += (Talk(seat, garage.offer, deal is not None),)
        garage.offer = None
    if deal:
        close_deal(garage, deal)


def offer_form(garage: Garage, partners: Mapping[int, int], seat: int, standing: Offer | None) -> Form:
    """R20, G9, G14: each side can be asked only for what it holds."""
    rival = partners[seat]
    promises = PROMISES if garage.settings.favours and garage.round < garage.settings.turns else (None,)
    (get_cards, get_tokens, get_favour), (give_cards, give_tokens, give_favour) = topics.GETS, topics.GIVES
    fields: tuple[Decision[Any], ...] = (
        Subset(seat, get_cards, garage.spares(rival), rival),
        Choose(seat, get_tokens, COUNTS[: garage.tokens[rival] + 1]),
        Choose(seat, get_favour, promises),
        Subset(seat, give_cards, garage.spares(seat), seat),
        Choose(seat, give_tokens, COUNTS[: garage.tokens[seat] + 1]),
        Choose(seat, give_favour, promises),
        Choose(seat, topics.KEEP, (False, True)),
    )
    if standing is None:
        return Form(seat, topics.OFFER, fields, rival, may_pass=True, objection=lacks_a_card)
    initial = filled_in(standing.seen_by(seat))
    return Form(
        seat, topics.COUNTER, fields, standing, may_pass=True, initial=initial, objection=lacks_a_card
    )


def lacks_a_card(answer: Mapping[str, Any]) -> str | None:
    """R18, G9"""
    if answer["get_cards"] or answer["give_cards"]:
        return None
    return "A deal must include a repair card (G9). Pick one to get, or one to give."


def filled_in(offer: Offer) -> dict[str, Any]:
    """The answer to an offer form that makes this offer."""
    gets, gives = offer.gets, offer.gives
    return {
        "get_cards": gets.cards,
        "get_tokens": gets.tokens or None,
        "get_favour": gets.favour,
        "give_cards": gives.cards,
        "give_tokens": gives.tokens or None,
        "give_favour": gives.favour,
        "keep": offer.keep,
    }


def make_offer(garage: Garage, partners: Mapping[int, int], seat: int, answer: Mapping[str, Any]) -> Offer:
    """R18: offers are made aloud."""
    gets = Side(answer["get_cards"], answer["get_tokens"] or 0, answer["get_favour"])
    gives = Side(answer["give_cards"], answer["give_tokens"] or 0, answer["give_favour"])
    rival = partners[seat]
    garage.offer = Offer(seat, rival, gets, gives, answer["keep"])
    garage.note("G9", "{:who} offers {:who} {} for {}.", seat, rival, in_words(gives), in_words(gets))
    return garage.offer


def close_deal(garage: Garage, deal: Offer) -> None:
    """R24, G10, G11"""
    garage.deals += 1
    for giver, taker, side in ((deal.by, deal.to, deal.gives), (deal.to, deal.by, deal.gets)):
        if side.tokens:
            hand_tokens(garage, giver, taker, side.tokens, "R24")
        for repair in side.cards:
            receive(garage, taker, take_card(garage, giver, repair), keep=deal.keep)
        if side.favour:
            garage.favours += (Favour(giver, taker, side.favour, garage.round),)


# Favours.


def calls(garage: Garage, seat: int) -> list[Call]:
    """G11: a favour from an earlier turn. A promised repair is called in for damage that the creditor has."""
    found: list[Call] = []
    for favour in garage.favours:
        if favour.creditor == seat and favour.turn < garage.round:
            debtor, _, promise, _ = favour
            for claim in (promise,) if isinstance(promise, int) else garage.needs(seat):
                if (debtor, claim) not in found:
                    found.append(Call(debtor, claim))
    return found


async def call_in(garage: Garage, creditor: int, call: Call) -> None:
    """R21, G11, G14"""
    debtor, claim = call
    promise = A_REPAIR if isinstance(claim, Repair) else claim
    place = [favour[:3] for favour in garage.favours].index((debtor, creditor, promise))
    favour = garage.favours[place]
    garage.note("G11", "{:who} calls in {:who}'s favour: {}.", creditor, debtor, topics.claimed(claim))
    able = garage.can_meet(call)
    honoured = able and await Choose(debtor, topics.HONOUR, (True, False), call)
    garage.favours = garage.favours[:place] + garage.favours[place + 1 :]
    if not honoured:
        garage.broken[debtor] += 1
        news = "{:who} breaks the promise." if able else "{:who} cannot pay, so the promise is broken."
        garage.note("R21" if able else "G14", news, debtor)
        if fine := broken_favour_fine(garage, favour):
            garage.pay(debtor, BANK, min(garage.vp[debtor], fine), "R21", "vp")
        return
    garage.kept[debtor] += 1
    garage.note("G11", "{:who} keeps the promise.", debtor)
    if isinstance(claim, Repair):
        receive(garage, creditor, take_card(garage, debtor, claim))
    else:
        hand_tokens(garage, debtor, creditor, claim, "G11")
