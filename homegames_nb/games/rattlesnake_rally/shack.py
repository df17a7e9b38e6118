"""A visit to the Mechanic: haggling over the shown cards, or buying blind from the shack."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from ...engine import BANK, Amount, Choose, Decision, Form, Privately, Subset, replaceable
from ...mechanisms.haggling import haggle
from . import events, topics
from .components import PARTS, Part
from .state import (
    Offer,
    Rally,
    may_counter,
    mechanic_price,
    shack_cards,
    shack_price,
    shown_cards,
    trade_limit,
)
from .topics import Shelf


@replaceable
async def serve(rally: Rally, customer: int) -> None:
    """R27, G11, G13: a customer may haggle for shown cards, and only with no deal may buy from the shack."""
    lay_out(rally, customer)
    deal = None
    if rally.shown:
        deal = await haggle(
            rally,
            customer,
            rally.mechanic,
            form=partial(offer_form, rally, customer),
            table=partial(make_offer, rally, customer),
            reply=topics.REPLY,
            may_counter=may_counter(rally),
        )
    rally.offer = None
    if deal:
        close_deal(rally, customer, deal)
    else:
        await buy_blind(rally, customer)
    clear_away(rally)


@replaceable
def lay_out(rally: Rally, customer: int) -> None:
    """R25, R26, G3, G10: each customer gets fresh cards while there are any, the shown ones first."""
    rally.customer = customer
    rally.shown = tuple(sorted(rally.supplier.deal(shown_cards(rally, customer))))
    rally.shack.owner = rally.mechanic
    rally.shack += rally.supplier.deal(shack_cards(rally, customer))
    rally.record("R25", events.Shown(customer, rally.shown))


@replaceable
def offer_form(rally: Rally, customer: int, seat: int, standing: Offer | None) -> Form:
    """G11, G12: an offer names shown cards, a price that the customer can pay, and parts that the customer offers."""
    most = max(0, trade_limit(rally, customer))
    if standing:
        tradable: Iterable[Part] = standing.trade
    else:
        held = rally.buggies[customer].count
        tradable = [part for part in PARTS for _ in range(min(most, held(part)))]
    fields: list[Decision[Any]] = [
        Subset(seat, topics.CARDS, range(len(rally.shown)), least=1),
        Amount(seat, topics.PRICE, range(rally.cash[customer] + 1)),
        Subset(seat, topics.TRADE, tradable, most=most),
    ]
    if standing is None:
        return Form(seat, topics.OFFER, fields, may_pass=True)
    initial = filled_in(rally, standing.cards, standing.price, standing.trade)
    return Form(seat, topics.COUNTER, fields, standing, may_pass=True, initial=initial)


def filled_in(rally: Rally, cards: Iterable[Part], price: int, trade: Iterable[Part] = ()) -> dict[str, Any]:
    """The answer to an offer form, which names shown cards by their places."""
    return {"cards": places_of(rally, cards), "price": price, "trade": tuple(trade)}


def places_of(rally: Rally, cards: Iterable[Part]) -> tuple[int, ...]:
    """Where these cards lie among the shown ones, which are sorted."""
    places: list[int] = []
    for card in sorted(cards):
        places.append(rally.shown.index(card, places[-1] + 1 if places else 0))
    return tuple(places)


@replaceable
def make_offer(rally: Rally, customer: int, seat: int, answer: Mapping[str, Any]) -> Offer:
    """R27, G12: haggling is aloud, so everyone learns of the Buggy cards that are offered."""
    cards = tuple([rally.shown[place] for place in answer["cards"]])
    rally.offer = offer = Offer(seat, cards, answer["price"], answer["trade"])
    rally.buggies[customer].show(*offer.trade)
    rally.record("G11", events.Haggled(seat, cards, offer.price, offer.trade, counter=seat != customer))
    return offer


@replaceable
def close_deal(rally: Rally, customer: int, deal: Offer) -> None:
    """R27, G11, G12: the Mechanic keeps the price and any parts traded, and the customer takes the cards."""
    rally.pay(customer, rally.mechanic, deal.price, "R27")
    for part in deal.trade:
        rally.buggies[customer].remove(part)
        rally.buggies[rally.mechanic].add_openly(part)
    take_shown(rally, customer, deal.cards)
    rally.record("R27", events.DealClosed(customer, deal.cards, rally.mechanic, deal.price, deal.trade))
    if not deal.trade:
        rally.cards_sold += len(deal.cards)
        rally.takings += deal.price


def take_shown(rally: Rally, seat: int, cards: Iterable[Part]) -> None:
    left = list(rally.shown)
    for card in cards:
        left.remove(card)
        rally.buggies[seat].add_openly(card)
    rally.shown = tuple(left)


@replaceable
async def buy_blind(rally: Rally, customer: int) -> None:
    """R28, G13: a customer may buy shack cards at random, and the Mechanic knows which they drew."""
    price = shack_price(rally, customer)
    most = rally.affordable(customer, price, len(rally.shack))
    count = await Choose(customer, topics.BLIND, range(most + 1)) if most else 0
    bought = []
    for _ in range(count):
        bought.append(card := rally.lucky_dip.choice(rally.shack))
        rally.shack.remove_secretly(card)
        rally.buggies[customer].add(card, seen_by=(rally.mechanic,))
    pay_the_shack(rally, customer, bought, price)


@replaceable
async def serve_yourself(rally: Rally) -> None:
    """R29, G9, G13: the Mechanic either takes shown cards or picks freely from the shack, and pays the bank."""
    mechanic = rally.mechanic
    lay_out(rally, mechanic)
    price, hidden_price = mechanic_price(rally), shack_price(rally, mechanic)
    most_shown = rally.affordable(mechanic, price, len(rally.shown))
    most_hidden = rally.affordable(mechanic, hidden_price, len(rally.shack))
    shelves = [shelf for shelf, most in ((Shelf.SHOWN, most_shown), (Shelf.SHACK, most_hidden)) if most]
    shelf = await Choose(mechanic, topics.SELF_SERVICE, shelves) if shelves else None
    if shelf is Shelf.SHOWN:
        cards = rally.shown
        if price or most_shown < len(cards):
            places = await Subset(mechanic, topics.OWN_SHOWN, range(len(cards)), most=most_shown)
            cards = tuple(cards[place] for place in places)
        rally.pay(mechanic, BANK, price * len(cards), "G9")
        rally.record("G9", events.SelfServed(mechanic, cards, price * len(cards)))
        take_shown(rally, mechanic, cards)
    elif shelf is Shelf.SHACK:
        bought = await Privately(shack_choice, rally, most_hidden)
        for card in bought:
            rally.shack.remove_secretly(card)
            rally.buggies[mechanic].add(card)
        pay_the_shack(rally, mechanic, list(bought), hidden_price)
    clear_away(rally)


def shack_choice(rally: Rally, most: int) -> Subset[Part]:
    return Subset(rally.mechanic, topics.OWN_SHACK, sorted(rally.shack), most=most)


@replaceable
def pay_the_shack(rally: Rally, seat: int, bought: list[Part], price: int) -> None:
    """R28: the price of each shack card goes to the bank."""
    cost = price * len(bought)
    rally.pay(seat, BANK, cost, "R28")
    rally.record("R28", events.ShackVisited(seat, len(bought), cost))
    if bought:
        got = events.ShackPartsGot(seat, tuple(sorted(bought)), cost)
        rally.record("G13", got, to=sorted({seat, rally.mechanic}))


@replaceable
def clear_away(rally: Rally) -> None:
    """G10: the cards that were not sold are discarded."""
    rally.supplier.discards += (*rally.shown, *sorted(rally.shack))
    rally.shack.clear()
    rally.customer, rally.shown = None, ()
