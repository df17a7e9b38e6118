"""A go at bargaining: using one's own cards, haggling with a rival, and calling in favours."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ...engine import Choose, Decision, Form, Subset, replaceable
from ...mechanisms.haggling import haggle
from . import events, topics
from .components import Card, Repair, without
from .state import (
    Call,
    Favour,
    Garage,
    Offer,
    Side,
    Talk,
    deal_needs_a_card,
    favour_called,
    fine_due,
    may_counter,
    offers_a_go,
    promises,
    tradable_tokens,
)

Action = Repair | Call | int  # An own card to use, a favour to call in, or the seat to make an offer to.


@replaceable
async def take_a_go(garage: Garage, seat: int) -> None:
    """R18, G9, G11: a player uses cards, calls in favours and makes offers in any order, until they stop."""
    offers = offers_a_go(garage, seat)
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


@replaceable
def actions(garage: Garage, seat: int, offers: int) -> list[Action]:
    """R23, G9, G11: a player may use a card, call in a favour or, with offers left, approach a rival."""
    cards = garage.cards
    options: list[Action] = [*garage.usable(seat)]
    if garage.favours:
        options += calls(garage, seat)
    if offers > 0:
        anyone = cards[seat] or not deal_needs_a_card(garage)
        for rival in garage.seats:
            if rival != seat and (anyone or cards[rival]):
                options.append(rival)
    return options


# Cards and tokens.


@replaceable
def use_card(garage: Garage, seat: int, repair: Repair) -> None:
    """R23: a player puts a car token on one of their own cards."""
    book(garage, seat, take_card(garage, seat, repair))


def take_card(garage: Garage, seat: int, repair: Repair) -> Card:
    cards, place = garage.cards[seat], garage.spares(seat).index(repair)
    garage.cards[seat] = cards[:place] + cards[place + 1 :]
    return cards[place]


@replaceable
def book(garage: Garage, seat: int, card: Card) -> None:
    """R19, R22: a card with a car token on it is no longer anyone's to use or to trade."""
    dice = garage.needs(seat).count(card.repair)
    garage.booked[seat] += (card,)
    garage.worksheet = garage.worksheet.with_done(seat, card.repair)
    garage.record("R22", events.Booked(seat, card, dice))


@replaceable
def receive(garage: Garage, seat: int, card: Card, *, keep: bool = False) -> None:
    """R24, G10, G12: a card that its receiver needs takes their car token at once, unless it is to be kept."""
    if not keep and card.repair in garage.needs(seat):
        book(garage, seat, card)
    else:
        garage.cards[seat] = tuple(sorted((*garage.cards[seat], card)))


@replaceable
def hand_tokens(garage: Garage, giver: int, taker: int, count: int, rule: str) -> None:
    """G7: tokens gained in deals are the first to be passed on, and then a player's own lowest."""
    garage.pay(giver, taker, count, rule, "tokens")
    garage.numbers[giver] = garage.numbers[giver][: garage.tokens[giver]]


# Deals.


@replaceable
async def talk(garage: Garage, seat: int, rival: int) -> None:
    """G9: a player makes a rival an offer, which is accepted, refused or countered."""
    partners = {seat: rival, rival: seat}
    deal = await haggle(
        garage,
        seat,
        rival,
        form=partial(offer_form, garage, partners),
        table=partial(make_offer, garage, partners),
        reply=topics.REPLY,
        may_counter=may_counter(garage, rival),
    )
    if garage.offer:
        garage.talks += (Talk(seat, garage.offer, deal is not None),)
        garage.offer = None
    if deal:
        close_deal(garage, deal)


@replaceable
def offer_form(garage: Garage, partners: Mapping[int, int], seat: int, standing: Offer | None) -> Form:
    """R20, G9, G14: each side of an offer lists cards and tokens that are held now, and may add a favour."""
    rival = partners[seat]
    objection = lacks_a_card if deal_needs_a_card(garage) else None
    (get_cards, get_tokens, get_favour), (give_cards, give_tokens, give_favour) = topics.GETS, topics.GIVES
    fields: tuple[Decision[Any], ...] = (
        Subset(seat, get_cards, garage.spares(rival), rival),
        Choose(seat, get_tokens, (None, *range(1, tradable_tokens(garage, rival) + 1))),
        Choose(seat, get_favour, (None, *promises(garage, rival))),
        Subset(seat, give_cards, garage.spares(seat), seat),
        Choose(seat, give_tokens, (None, *range(1, tradable_tokens(garage, seat) + 1))),
        Choose(seat, give_favour, (None, *promises(garage, seat))),
        Choose(seat, topics.KEEP, (False, True)),
    )
    if standing is None:
        return Form(seat, topics.OFFER, fields, rival, may_pass=True, objection=objection)
    initial = filled_in(standing.seen_by(seat))
    return Form(seat, topics.COUNTER, fields, standing, may_pass=True, initial=initial, objection=objection)


def lacks_a_card(answer: Mapping[str, Any]) -> str | None:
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


@replaceable
def make_offer(garage: Garage, partners: Mapping[int, int], seat: int, answer: Mapping[str, Any]) -> Offer:
    """R18: offers are made aloud, so everyone hears their terms."""
    gets = Side(answer["get_cards"], answer["get_tokens"] or 0, answer["get_favour"])
    gives = Side(answer["give_cards"], answer["give_tokens"] or 0, answer["give_favour"])
    rival = partners[seat]
    garage.offer = Offer(seat, rival, gets, gives, answer["keep"])
    garage.record("G9", events.DealOffered(seat, rival, gives, gets, answer["keep"]))
    return garage.offer


@replaceable
def close_deal(garage: Garage, deal: Offer) -> None:
    """R24, G10, G11: the tokens and cards of a deal change hands at once, and its favours are noted in public."""
    garage.deals += 1
    for giver, taker, side in ((deal.by, deal.to, deal.gives), (deal.to, deal.by, deal.gets)):
        if side.tokens:
            hand_tokens(garage, giver, taker, side.tokens, "R24")
        for repair in side.cards:
            receive(garage, taker, take_card(garage, giver, repair), keep=deal.keep)
        if side.favour:
            garage.favours += (Favour(giver, taker, side.favour, garage.round),)


# Favours.


@replaceable
def calls(garage: Garage, seat: int) -> list[Call]:
    """G11: a creditor may call in a favour from an earlier turn, naming for a repair a kind that they need."""
    found: list[Call] = []
    for favour in garage.favours:
        if favour.creditor == seat and favour.turn < garage.round:
            debtor, _, promise, _ = favour
            for claim in (promise,) if isinstance(promise, int) else garage.needs(seat):
                if (debtor, claim) not in found:
                    found.append(Call(debtor, claim))
    return found


@replaceable
async def call_in(garage: Garage, creditor: int, call: Call) -> None:
    """R21, G11, G14: a favour is called in once, and its debtor keeps the promise or breaks it for all to see."""
    debtor, claim = call
    favour = favour_called(garage, call)
    garage.record("G11", events.FavourCalled(creditor, debtor, claim))
    able = garage.can_meet(call)
    honoured = able and await Choose(debtor, topics.HONOUR, (True, False), call)
    garage.favours = without(garage.favours, (favour,))
    if not honoured:
        garage.broken[debtor] += 1
        garage.record("R21" if able else "G14", events.PromiseBroken(debtor, favour.promise, able))
        garage.credit(debtor, -fine_due(garage, favour), "R21")
        return
    garage.kept[debtor] += 1
    garage.record("G11", events.PromiseKept(debtor, favour.promise))
    if isinstance(claim, Repair):
        receive(garage, creditor, take_card(garage, debtor, claim))
    else:
        hand_tokens(garage, debtor, creditor, claim, "G11")
