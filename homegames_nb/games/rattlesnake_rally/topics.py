"""Rattlesnake Rally's decisions as a person reads them, with every price shown."""

from enum import StrEnum

from ...engine import Choose, Decision, Label, Topic
from ...engine.wording import counted
from ...mechanisms.haggling import COUNTER_TIP, Terms, offer_topic, reply_topic
from .components import NAMES, Part, Pick, Route, TrackCard, in_words
from .state import (
    Offer,
    Rally,
    flags_alone,
    flags_won,
    legal_picks,
    mechanic_price,
    push_time,
    route_time,
    shack_price,
    trade_limit,
)


class Shelf(StrEnum):
    """G9: where the Mechanic's own parts come from."""

    SHOWN = "shown"
    SHACK = "shack"


def route_spot(branch: int, part: Part) -> str:
    return f"route-{branch}-{part}"


def branch_spot(branch: int) -> str:
    return f"branch-{branch}"


def _uses(view: Rally, part: Part) -> str:
    routes = sum(route.part == part for card in view.ahead for route in card.routes)
    return counted(routes, "route") if routes else "no route"


def _spares(view: Rally, spare: int) -> str:
    return f"Each route uses up parts of its type. Pick {counted(spare, 'part')} to put back."


def _route_prompt(view: Rally, card: TrackCard) -> str:
    seat = view.seat
    if not any(legal_picks(view, seat, card, view.buggies[seat])):
        return f"You have no part for any route through {card}, so you must push."
    contest = {seat: 2, view.left_of(seat): 1}
    usual = all(flags_won(view, route, contest) == {seat: route.flags} for route in card.routes)
    outcome = "the most parts take the flags" if usual else "this variant says who scores"
    return f"{card}: pick a route in secret, and how many parts to spend on it. If a rival picks it too, {outcome}."


def _empty_buggy(view: Rally, decision: Decision[Pick | None]) -> list[None]:
    """G6, G15: everyone can count a Buggy's parts, so a push with none at all gives nothing away."""
    return [None] if not view.buggies[view.seat] and decision.allows(None) else []


def _terms(view: Rally, route: Route, cards: int) -> str:
    flags = flags_alone(view, view.seat, route, cards)
    return f"{counted(flags, 'flag')}, time {route_time(view, route, cards)}"


def _pick(view: Rally, card: TrackCard, pick: Pick | None) -> Label:
    if pick is None:
        return Label("Push the buggy", f"no flags, time {push_time(view, card)}")
    route, name = card.route(pick.part), NAMES[pick.part]
    spot, group = route_spot(view.branch, pick.part), f"{name}: {_terms(view, route, 1)}"
    return Label(f"{pick.cards} × {name}", _terms(view, route, pick.cards), spot, group)


def _offer_prompt(view: Rally, _: None) -> str:
    return f"Make {view.names[view.mechanic]} an offer, or buy unseen parts at ${shack_price(view, view.seat)} each."


def _counter_prompt(view: Rally, offer: Offer) -> str:
    return f"Change the terms. {view.names[offer.by]} may only take them or leave them."


def _reply_prompt(view: Rally, offer: Offer) -> str:
    terms = f"{in_words(offer.trade, offer.price)} for {in_words(offer.cards)}"
    if offer.by == view.mechanic:
        return f"{view.names[offer.by]} asks {terms}. If you refuse, you may still buy unseen parts."
    return f"You are the Mechanic. {view.names[offer.by]} offers {terms}. Parts that you do not sell are discarded."


def _outcome(view: Rally, offer: Offer) -> str:
    payment, cards = in_words(offer.trade, offer.price), in_words(offer.cards)
    gets, gives = (payment, cards) if view.seat == view.mechanic else (cards, payment)
    return f"you get {gets}, and give {gives}"


def _shown(view: Rally, _: None, place: int) -> Label:
    return Label(NAMES[view.shown[place]], spot=f"shown-{place}")


def _part(view: Rally, _: object, part: Part) -> Label:
    return Label(NAMES[part], _uses(view, part))


def _blind(view: Rally, _: None, count: int) -> Label:
    if not count:
        return Label("Buy nothing", closing=True)
    cost = count * shack_price(view, view.seat)
    return Label(f"Buy {count}", f"${cost}, leaving ${view.cash[view.seat] - cost}", "shack")


def _shelf(view: Rally, _: None, shelf: Shelf) -> Label:
    if shelf is Shelf.SHACK:
        price = shack_price(view, view.seat)
        return Label(
            "Buy from the shack", f"any of {in_words(tuple(sorted(view.shack)))}, at ${price} each", "shack"
        )
    if price := mechanic_price(view):
        return Label("Buy shown parts", f"any of {in_words(view.shown)}, at ${price} each", "shown")
    return Label("Take the shown parts", f"{in_words(view.shown)}, free", "shown")


def _one_shelf(_: Rally, decision: Choose[Shelf]) -> list[Shelf]:
    return list(decision.options) if len(decision.options) == 1 else []


PUT_BACK = Topic(
    "put_back",
    "R10",
    _spares,
    _part,
    why="best_routes",
    tip="The parts that you keep are your Buggy, which pays for routes. "
    "Keep a mix, with most for the routes that have many flags.",
)
ROUTE = Topic(
    "route",
    "R14",
    _route_prompt,
    _pick,
    why="contested_flags",
    settled=_empty_buggy,
    tip="Flags win the game, and rich routes draw a crowd. "
    "Extra parts beat a rival on your route, but are gone whether you win or lose.",
)

CARDS = Topic("cards", "G11", "Shown parts", _shown)
PRICE = Topic("price", "G11", "Price for them all", unit="cash")
TRADE = Topic(
    "trade",
    "G12",
    lambda view, _: (
        "Their parts, in part exchange"
        if view.seat == view.mechanic
        else f"Add your own parts (0 to {trade_limit(view, view.seat)})"
    ),
    lambda view, _, part: NAMES[part],
)
OFFER = offer_topic(
    "offer",
    "R27",
    _offer_prompt,
    Terms(gets=(CARDS,), gives=(PRICE, TRADE)),
    tip="Pick the shown parts that fit the next leg, and name one price for them all. "
    "The Mechanic loses whatever is unsold, so a low offer may do.",
)
OFFER.why = "part_worth"
COUNTER = offer_topic(
    "counter",
    "G11",
    _counter_prompt,
    Terms(gets=(PRICE, TRADE), gives=(CARDS,), send="Send counter-offer", drop="Just refuse"),
    tip=COUNTER_TIP,
)
REPLY = reply_topic("G11", _reply_prompt, _outcome)
BLIND = Topic(
    "blind",
    "R28",
    "There is no deal. Buy unseen parts from the shack?",
    _blind,
    why="part_worth",
    tip="Shack parts are drawn at random, and the bank gets the money. "
    "They are worth most when your Buggy is nearly empty.",
)

SELF_SERVICE = Topic(
    "self_service",
    "G9",
    "You are the Mechanic, and your own last customer.",
    _shelf,
    settled=_one_shelf,
    why="matching",
    tip="The Mechanic stocks up from one shelf only. "
    "The shown parts are usually the better deal, but rivals see what you take.",
)
OWN_SHOWN = Topic(
    "own_shown",
    "G9",
    lambda view, _: f"Buy which shown parts, at ${mechanic_price(view)} each?",
    _shown,
    why="matching",
    tip="You pay the bank for each shown part that you take. "
    "Buy those that fit the next leg's richest routes.",
)
OWN_SHACK = Topic(
    "own_shack",
    "G13",
    lambda view, _: f"Buy which shack parts, at ${shack_price(view, view.seat)} each?",
    _part,
    why="matching",
    tip="As Mechanic you can see the shack's parts, and rivals will not learn which you buy. "
    "Buy those that fit the next leg.",
)
