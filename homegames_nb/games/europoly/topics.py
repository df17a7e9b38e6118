"""Europoly's decisions as a person reads them, with every price shown."""

from ...engine import Label, Topic
from ...engine.wording import counted, listed
from .components import DIE_CARD, Card, Kind
from .state import SAFE_HAND, Action, Europoly, Takeover, dividend, fine, market_price

BLOCK = "block"
BUY, BUILD = "buy", "build"
PILE = "pile"

ACTION_NAMES = {
    Action.ROLL: "Roll and move",
    Action.LOBBY: "Lobby",
    Action.DIVIDEND: "Dividend",
    Action.BROKER: "Broker",
    Action.TAKEOVER: "Takeover",
    Action.LAWYER: "Lawyer",
}


def euros(amount: int) -> str:
    return f"€{amount:,}"


def _name(view: Europoly, property: int) -> str:
    return str(view.tables.properties[property])


def _action(view: Europoly, _: None, action: Action | str) -> Label:
    if not isinstance(action, Action):
        return Label("Block a slot", "no effect")
    cards = "" if view.hands[view.seat] else "you have no card"
    details = {
        Action.ROLL: f"roll {counted(2 + view.extra_dice[view.seat], 'die', 'dice')}",
        Action.LOBBY: "take 2 cards",
        Action.DIVIDEND: f"take {euros(dividend(view, view.seat))}",
        Action.BROKER: cards or "a card buys a share",
        Action.TAKEOVER: cards or "force a rival to sell",
        Action.LAWYER: "−2 risk, and a card",
    }
    return Label(ACTION_NAMES[action], details[action], f"action:{action}")


def _what_happens(view: Europoly, field: int) -> str:
    """The effect of landing on a field."""
    seat, settings, kind = view.seat, view.settings, view.tables.kinds[field]
    if kind is Kind.PROPERTY:
        property = view.tables.sold_on[field]
        if due := sum(view.rents_due(seat, property).values()):
            return f"pay {euros(due)} rent" + (", and go bankrupt" if _ruins(view, due) else "")
        share = (
            f"a share costs {euros(market_price(view, property))}" if view.unsold(property) else "sold out"
        )
        return f"yours; {share}" if property in view.holdings[seat] else share
    if kind is Kind.AIRPORT:
        if field not in view.airports:
            return f"buy it for {euros(settings.airport_price)}, then fly"
        return (
            "yours; fly free"
            if view.airports[field] == seat
            else f"pay {euros(settings.airport_fee)}, then fly"
        )
    return {
        Kind.INCOME: f"take {euros(settings.income)}",
        Kind.CARD: "draw a card",
        Kind.TRAIN: f"pay {euros(settings.train_fare)} and ride to the next station",
        Kind.AUCTION: "put a share up for auction",
    }.get(kind, f"go to jail and pay {euros(fine(view, seat))}")


def _ruins(view: Europoly, due: int) -> bool:
    return due > view.cash[view.seat] and not view.settings.forced_sales


def _move(view: Europoly, _: None, steps: int) -> Label:
    field = (view.pawns[view.seat] + steps) % len(view.tables.kinds)
    return Label(f"{steps} to {view.tables.names[field]}", _what_happens(view, field), f"field:{field}")


def _flight(view: Europoly, _: None, field: int | None) -> Label:
    if field is None:
        return Label("Stay at the airport")
    text = f"{view.tables.names[field]}, field {field}"
    return Label(text, _what_happens(view, field), f"field:{field}")


def _building(view: Europoly, property: int) -> str:
    return "hotel" if view.holding(view.seat, property).hotel_is_next else "house"


def _invest(view: Europoly, property: int, choice: str | None) -> Label:
    if choice == BUY:
        return Label("Buy a share", euros(market_price(view, property)), f"property:{property}")
    if choice == BUILD:
        return Label(f"Build a {_building(view, property)}", f"{euros(view.settings.house_price)}, no cards")
    return Label("Do nothing")


def _buy_in_prompt(view: Europoly, property: int) -> str:
    colour = view.colour(property)
    if not view.cards_of(view.seat, colour):
        return f"You have no {colour} card, so you cannot buy into {_name(view, property)}."
    return (
        f"Discard a card to buy a share of {_name(view, property)} for {euros(market_price(view, property))}?"
    )


def _discard(view: Europoly, _: int, cards: tuple[Card, ...] | None) -> Label:
    return Label(f"Discard {listed(cards)}") if cards else Label("Go on without it")


def _share(view: Europoly, _: None, property: int | None) -> Label:
    if property is None:
        return Label("Buy nothing")
    detail = f"{euros(market_price(view, property))}; {view.unsold(property)} left"
    return Label(_name(view, property), detail, f"property:{property}", view.colour(property).capitalize())


def _lot(view: Europoly, _: None, property: int) -> Label:
    label = _share(view, None, property)
    return label._replace(detail=f"market price {label.detail}")


def _takeover(view: Europoly, _: None, target: Takeover | None) -> Label:
    if target is None:
        return Label("Take nothing over")
    name = _name(view, target.property)
    text = f"{view.names[target.rival]}'s {'housed' if target.housed else 'bare'} share of {name}"
    return Label(
        text, euros(view.takeover_price(target.property, target.housed)), f"property:{target.property}", name
    )


def _build(view: Europoly, _: None, property: int | None) -> Label:
    if property is None:
        return Label("End the turn")
    detail = f"{euros(view.settings.house_price)} and 2 {view.colour(property)} cards"
    return Label(f"A {_building(view, property)} in {_name(view, property)}", detail, f"property:{property}")


def _lobby_prompt(view: Europoly, left: int) -> str:
    risk = " Your hand is full, so it costs a risk point." if len(view.hands[view.seat]) >= SAFE_HAND else ""
    return f"Take {'the first of two cards' if left > 1 else 'a second card'}.{risk}"


def _lobby(view: Europoly, _: int, card: Card | str) -> Label:
    if isinstance(card, str):
        return Label("The top of the pile", "unseen by the others", PILE)
    return Label(str(card).capitalize(), "more moves, more risk" if card == DIE_CARD else "", f"card:{card}")


def _bid_prompt(view: Europoly, property: int) -> str:
    auction = view.auction
    leader = auction.leader if auction else None
    lead = (
        f"{view.names[leader]} bids {euros(auction.price)}"
        if auction and leader is not None
        else "No bid yet"
    )
    price = euros(market_price(view, property))
    return f"Bid for a share of {_name(view, property)}, market price {price}? {lead}."


ACTION = Topic("action", "R9", "Put a token on an action.", _action)
BLOCKED = Topic(
    "block",
    "G1",
    "Block which slot?",
    lambda _, __, action: Label(ACTION_NAMES[action], spot=f"action:{action}"),
)
MOVE = Topic("move", "R15", lambda view, _: f"You rolled {listed(view.rolled)}. Move how far?", _move)
FLY = Topic("fly", "R28", "Fly on to a property?", _flight)
FIRST_SHARE = Topic("first_share", "R16", lambda view, at: f"Nobody owns any of {_name(view, at)}.", _invest)
INVEST = Topic("invest", "R22", lambda view, at: f"You hold a share of {_name(view, at)}.", _invest)
BUY_IN = Topic("buy_in", "R20", _buy_in_prompt, _discard)
DISCARD = Topic(
    "discard", "G4", lambda view, at: f"Which cards will you spend on {_name(view, at)}?", _discard
)
LOBBY = Topic("lobby", "G1", _lobby_prompt, _lobby)
BROKER = Topic("broker", "G1", "Buy a share for a card of its colour and its market price?", _share)
TAKEOVER = Topic(
    "takeover", "G2", "Take over a rival's share, for a card of its colour and this price?", _takeover
)
LOT = Topic("lot", "R30", "Pick a share to auction.", _lot)
BID = Topic("bid", "G13", _bid_prompt, unit="cash")
HOUSE = Topic(
    "house", "R12", "Before your turn ends you may build, with 2 cards of the right colour.", _build
)
