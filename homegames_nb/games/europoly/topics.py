"""Europoly's decisions as a person reads them, with every price shown."""

from ...engine import Label, Topic
from ...engine.wording import counted, listed, signed
from .components import DIE_CARD, Card, Kind
from .limits import (
    cards_for_a_house,
    cards_for_a_share,
    cards_for_lobbying,
    dice_of,
    hotel_is_next,
    risk_cleared,
    safe_hand,
    sends_to_jail,
)
from .prices import (
    airport_fee,
    airport_price,
    dividend,
    fine,
    house_price,
    income,
    market_price,
    rents_due,
    resale_price,
    takeover_cost,
    train_fare,
)
from .state import ACTION_NAMES, Action, Europoly, Takeover

BLOCK = "block"
BUY, BUILD = "buy", "build"
PILE = "pile"


def euros(amount: int) -> str:
    return f"€{amount:,}"


def _name(view: Europoly, property: int) -> str:
    return str(view.tables.properties[property])


def _share_cards(view: Europoly) -> str:
    """What a share costs in cards."""
    cards = cards_for_a_share(view)
    return "a card" if cards == 1 else counted(cards, "card")


def _action(view: Europoly, _: None, action: Action | str) -> Label:
    if not isinstance(action, Action):
        return Label("Block a slot", "no effect")
    held, needed = len(view.hands[view.seat]), cards_for_a_share(view)
    lack = "" if held >= needed else "you have too few cards" if held else "you have no card"
    details = {
        Action.ROLL: f"roll {counted(dice_of(view, view.seat), 'die', 'dice')}",
        Action.LOBBY: f"take {counted(cards_for_lobbying(view), 'card')}",
        Action.DIVIDEND: f"take {euros(dividend(view, view.seat))}",
        Action.BROKER: lack or f"{_share_cards(view)} {'buys' if needed == 1 else 'buy'} a share",
        Action.TAKEOVER: lack or "force a rival to sell",
        Action.LAWYER: f"{signed(-risk_cleared(view))} risk, and a card",
    }
    return Label(ACTION_NAMES[action], details[action], f"action:{action}")


def _what_happens(view: Europoly, field: int) -> str:
    """The effect of landing on a field."""
    seat, kind = view.seat, view.tables.kinds[field]
    if kind is Kind.PROPERTY:
        property = view.tables.sold_on[field]
        if due := sum(rents_due(view, seat, property).values()):
            return f"pay {euros(due)} rent" + (", and go bankrupt" if _ruins(view, due) else "")
        share = (
            f"a share costs {euros(market_price(view, property))}" if view.unsold(property) else "sold out"
        )
        return f"yours; {share}" if property in view.holdings[seat] else share
    if sends_to_jail(view, field):
        return f"go to jail and pay {euros(fine(view, seat))}"
    if kind is Kind.AIRPORT:
        if field not in view.airports:
            return f"buy it for {euros(airport_price(view, field))}, then fly"
        return (
            "yours; fly free"
            if view.airports[field] == seat
            else f"pay {euros(airport_fee(view, field))}, then fly"
        )
    return {
        Kind.INCOME: f"take {euros(income(view, seat))}",
        Kind.CARD: "draw a card",
        Kind.TRAIN: f"pay {euros(train_fare(view, seat))} and ride to the next station",
        Kind.AUCTION: "put a share up for auction",
    }.get(kind, "nothing happens")


def _ruins(view: Europoly, due: int) -> bool:
    """Whether it is more than the viewer's cash, in a game where the bank buys no share back."""
    prices = (resale_price(view, property) for property in range(len(view.sold)))
    return due > view.cash[view.seat] and all(price is None for price in prices)


def _move(view: Europoly, _: None, steps: int) -> Label:
    field = (view.pawns[view.seat] + steps) % len(view.tables.kinds)
    return Label(f"{steps} to {view.tables.names[field]}", _what_happens(view, field), f"field:{field}")


def _flight(view: Europoly, _: None, field: int | None) -> Label:
    if field is None:
        return Label("Stay at the airport")
    text = f"{view.tables.names[field]}, field {field}"
    return Label(text, _what_happens(view, field), f"field:{field}")


def _building(view: Europoly, property: int) -> str:
    return "hotel" if hotel_is_next(view, view.holding(view.seat, property)) else "house"


def _invest(view: Europoly, property: int, choice: str | None) -> Label:
    if choice == BUY:
        return Label("Buy a share", euros(market_price(view, property)), f"property:{property}")
    if choice == BUILD:
        price = euros(house_price(view, view.seat, property))
        return Label(f"Build a {_building(view, property)}", f"{price}, no cards")
    return Label("Do nothing")


def _buy_in_prompt(view: Europoly, property: int) -> str:
    colour, name = view.colour(property), _name(view, property)
    if (held := len(view.cards_of(view.seat, colour))) < cards_for_a_share(view):
        lack = f"too few {colour} cards" if held else f"no {colour} card"
        return f"You have {lack}, so you cannot buy into {name}."
    return f"Discard {_share_cards(view)} to buy a share of {name} for {euros(market_price(view, property))}?"


def _discard(view: Europoly, _: int, cards: tuple[Card, ...] | None) -> Label:
    return Label("Go on without it" if cards is None else f"Discard {listed(cards) or 'nothing'}")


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
        text, euros(takeover_cost(view, target.property, target.housed)), f"property:{target.property}", name
    )


def _build(view: Europoly, _: None, property: int | None) -> Label:
    if property is None:
        return Label("End the turn")
    cards = counted(cards_for_a_house(view), f"{view.colour(property)} card")
    detail = f"{euros(house_price(view, view.seat, property))} and {cards}"
    return Label(f"A {_building(view, property)} in {_name(view, property)}", detail, f"property:{property}")


def _house_prompt(view: Europoly, _: None) -> str:
    cards = counted(cards_for_a_house(view), "card")
    return f"Before your turn ends you may build, with {cards} of the right colour."


def _lobby_prompt(view: Europoly, left: int) -> str:
    full = len(view.hands[view.seat]) >= safe_hand(view)
    risk = " Your hand is full, so it costs a risk point." if full else ""
    if (cards := cards_for_lobbying(view)) != 2:
        return f"Take card {cards - left + 1} of {cards}.{risk}"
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
BROKER = Topic(
    "broker",
    "G1",
    lambda view, _: f"Buy a share for {_share_cards(view)} of its colour and its market price?",
    _share,
)
TAKEOVER = Topic(
    "takeover",
    "G2",
    lambda view, _: f"Take over a rival's share, for {_share_cards(view)} of its colour and this price?",
    _takeover,
)
LOT = Topic("lot", "R30", "Pick a share to auction.", _lot)
BID = Topic("bid", "G13", _bid_prompt, unit="cash")
HOUSE = Topic("house", "R12", _house_prompt, _build)
