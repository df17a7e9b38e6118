"""Europoly's decisions as a person reads them, with every price shown."""

from typing import Any

from ...engine import Choose, Label, Topic
from ...engine.wording import counted, listed, signed
from .components import DIE_CARD, Card, Kind
from .estimates import rent_chance
from .limits import (
    cards_for_a_house,
    cards_for_a_share,
    cards_for_lobbying,
    dice_of,
    hotel_is_next,
    hotels_to_ruin,
    moves,
    risk_cleared,
    safe_hand,
    sends_to_jail,
)
from .prices import (
    airport_fee,
    airport_price,
    bill,
    dividend,
    fine,
    house_price,
    income,
    market_price,
    may_lead,
    rents_due,
    ruins,
    takeover_cost,
    train_fare,
)
from .state import ACTION_NAMES, Action, Europoly, Takeover

BLOCK = "block"
BUY, BUILD = "buy", "build"
PILE = "pile"
ACTION_USES = {
    Action.ROLL: "roll your dice, choose how far to go, and do what the field says",
    Action.LOBBY: "take cards, which buy shares and buildings of their colours",
    Action.DIVIDEND: "take cash from the bank, and more for each share that you hold",
    Action.BROKER: "spend cards and cash on a share of their colour, wherever your pawn is",
    Action.TAKEOVER: "spend cards and cash to force a rival to sell you a share",
    Action.LAWYER: "lose risk points, and draw a card",
    Action.TOUR: "roll your dice and move a rival, to where they must pay you rent if you can",
}
FIELD_USES = {
    Kind.START: "Start: every pawn begins here.",
    Kind.INCOME: "Income: take cash from the bank.",
    Kind.CARD: "Card: draw a card.",
    Kind.TRAIN: "Train: pay the fare, and ride to the next station.",
    Kind.AIRPORT: "Airport: buy it or pay its owner, and then you may fly to a property.",
    Kind.AUCTION: "Auction: pick an unsold share, for which everyone may bid.",
    Kind.JAIL: "Jail: a jailed player pays a fine and misses a turn.",
}


def euros(amount: int) -> str:
    return f"€{amount:,}"


def _name(view: Europoly, property: int) -> str:
    return str(view.tables.properties[property])


def field_use(view: Europoly, field: int) -> str:
    """What a field is for, whoever stops on it."""
    if field in view.tables.sold_on:
        return f"{view.tables.names[field]}: buy a share or build here. With no share, you pay rent."
    owner = f" It is {view.names[view.airports[field]]}'s." if field in view.airports else ""
    return (
        FIELD_USES[view.tables.kinds[field]]
        + owner
        + " Stopping here means jail." * sends_to_jail(view, field)
    )


def _share_cards(view: Europoly) -> str:
    """What a share costs in cards."""
    cards = cards_for_a_share(view)
    return "a card" if cards == 1 else counted(cards, "card")


def _action(view: Europoly, _: None, action: Action | str) -> Label:
    if not isinstance(action, Action):
        return Label("Block a slot", "only to deny it to rivals")
    held, needed = len(view.hands[view.seat]), cards_for_a_share(view)
    lack = "" if held >= needed else "you have too few cards" if held else "you have no card"
    details = {
        Action.ROLL: f"roll {counted(dice_of(view, view.seat), 'die', 'dice')}",
        Action.LOBBY: f"take {counted(cards_for_lobbying(view), 'card')}",
        Action.DIVIDEND: f"take {euros(dividend(view, view.seat))}",
        Action.BROKER: lack or f"{_share_cards(view)} {'buys' if needed == 1 else 'buy'} a share",
        Action.TAKEOVER: lack or "force a rival to sell",
        Action.LAWYER: f"{signed(-risk_cleared(view))} risk, and a card",
        Action.TOUR: "roll, and move a rival",
    }
    return Label(ACTION_NAMES[action], details[action], f"action:{action}")


def _blocked(view: Europoly, _: None, action: Action) -> Label:
    left = view.free_slots[action] - 1
    detail = f"leaves {counted(left, 'slot')} free" if left else "shuts rivals out"
    return Label(ACTION_NAMES[action], detail, f"action:{action}")


def _what_happens(view: Europoly, field: int) -> str:
    """The effect of landing on a field."""
    seat, kind = view.seat, view.tables.kinds[field]
    if kind is Kind.PROPERTY:
        property = view.tables.sold_on[field]
        if due := sum(rents_due(view, seat, property).values()):
            return f"pay {euros(due)} rent" + (", and go bankrupt" if ruins(view, seat, due) else "")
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


def _stop(view: Europoly, text: str, field: int) -> Label:
    """Stopping on a field, which takes a second click if the bill there would end the game."""
    due = sum(bill(view, view.seat, field).values())
    warning = f"You cannot pay {euros(due)} there, so you would go bankrupt and lose."
    return Label(
        text, _what_happens(view, field), f"field:{field}", warning=warning * ruins(view, view.seat, due)
    )


def _tourist(view: Europoly, _: None, tourist: int) -> Label:
    chance = rent_chance(view, view.seat, tourist)
    detail = f"{chance:.0%} to reach your rent; has {euros(view.cash[tourist])}"
    return Label(view.names[tourist], detail, f"field:{view.pawns[tourist]}")


def _route_prompt(view: Europoly, tourist: int) -> str:
    prompt = f"You rolled {listed(view.rolled)}. Move {view.names[tourist]} how far?"
    if all(may_lead(view, view.seat, tourist, steps) for steps in moves(view, view.rolled)):
        return prompt
    return f"{prompt} A stop that would bankrupt them takes {counted(hotels_to_ruin(view), 'hotel')}."


def _route(view: Europoly, tourist: int, steps: int) -> Label:
    """A rival's move, which takes a second click if the bill there would end the game."""
    field = view.ahead(tourist, steps)
    debts = bill(view, tourist, field)
    due, yours = sum(debts.values()), debts.get(view.seat, 0)
    if due:
        detail = f"they pay {euros(due)}, {'all' if yours == due else euros(yours) if yours else 'none'} of it to you"
    elif field not in view.tables.sold_on and sends_to_jail(view, field):
        detail = "they go to jail"
    else:
        detail = "they owe nothing, and use the field"
    warning = f"{view.names[tourist]} cannot pay, so the game would end and the highest worth would win."
    text = f"{steps} to {view.tables.names[field]}"
    return Label(text, detail, f"field:{field}", warning=warning * ruins(view, tourist, due))


def _move(view: Europoly, _: None, steps: int) -> Label:
    field = view.ahead(view.seat, steps)
    return _stop(view, f"{steps} to {view.tables.names[field]}", field)


def _flight(view: Europoly, _: None, field: int | None) -> Label:
    if field is None:
        return Label("Stay at the airport")
    ahead = (field - view.pawns[view.seat]) % len(view.tables.kinds)
    return _stop(view, f"{ahead} to {view.tables.names[field]}", field)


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
    price = euros(takeover_cost(view, target.property, target.housed))
    text = f"{name}{', with its house' * target.housed}"
    return Label(text, f"{price} to {view.names[target.rival]}", f"property:{target.property}", name)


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


def _only_option(_: Europoly, decision: Choose[Any]) -> list[Any]:
    """For a choice among things that everyone can see."""
    return list(decision.options) if len(decision.options) == 1 else []


ACTION = Topic(
    "action",
    "R9",
    "Put a token on an action.",
    _action,
    why="odds",
    tip="Hotels win, and each needs shares of one property, which you buy by landing there or with cards. "
    "A tour brings you rent, and a slot that you fill is shut to rivals.",
)
BLOCKED = Topic(
    "block",
    "G1",
    "Which action will you deny your rivals, until the tokens come off?",
    _blocked,
    settled=_only_option,
    why="blocks",
    tip="Blocking gives you nothing, but fills a slot that a rival wants. "
    "It can stop a tour that would end the game, or a takeover of your share.",
)
MOVE = Topic(
    "move",
    "R15",
    lambda view, _: f"You rolled {listed(view.rolled)}. Move how far?",
    _move,
    why="shares",
    tip="Move by one die or by the sum of two. "
    "Look for a property that you want shares in, and avoid rivals' rent.",
)
TOURIST = Topic(
    "tourist",
    "G19",
    "Whom will you take on a tour?",
    _tourist,
    settled=_only_option,
    why="shares",
    tip="You will roll, and choose this rival's move. "
    "Pick one who stands up to 6 fields before a dear property of yours, and holds no share of it.",
)
ROUTE = Topic(
    "route",
    "G19",
    _route_prompt,
    _route,
    why="rent",
    tip="Lead them to where they pay you most. "
    "A bill that they cannot pay ends the game, so choose that only if you are worth most.",
)
FLY = Topic(
    "fly",
    "R28",
    "Fly on to a property?",
    _flight,
    why="shares",
    tip="A flight lands you on a property of your choice, as if you had rolled it. "
    "Pick one where you can get nearer to a hotel.",
)
FIRST_SHARE = Topic(
    "first_share",
    "R16",
    lambda view, at: f"Nobody owns any of {_name(view, at)}.",
    _invest,
    why="payback",
    tip="A share earns rent from visitors, and frees you from paying rent there. "
    "Shares bought early pay back best, but keep cash for rivals' rent.",
)
INVEST = Topic(
    "invest",
    "R22",
    lambda view, at: f"You hold a share of {_name(view, at)}.",
    _invest,
    why="house_payback",
    tip="On your own property you may buy or build with no cards. "
    "A house raises the rent, while another share keeps rivals from blocking your hotel.",
)
BUY_IN = Topic(
    "buy_in",
    "R20",
    _buy_in_prompt,
    _discard,
    why="payback",
    tip="A card of this colour lets you buy into a rival's property. "
    "You then pay no more rent there, and may block their hotel.",
)
DISCARD = Topic(
    "discard",
    "G4",
    lambda view, at: f"Which cards will you spend on {_name(view, at)}?",
    _discard,
    tip="Each card shows two colours and counts as either. Spend those whose other colour you need least.",
)
LOBBY = Topic(
    "lobby",
    "G1",
    _lobby_prompt,
    _lobby,
    settled=_only_option,
    why="risk",
    tip="Cards buy shares and buildings of their colours, so collect those of your properties. "
    "A full hand or an extra die brings risk points, which lead to jail.",
)
BROKER = Topic(
    "broker",
    "G1",
    lambda view, _: f"Buy a share for {_share_cards(view)} of its colour and its market price?",
    _share,
    why="shares",
    tip="The broker sells a share wherever your pawn is. "
    "Add to a property of yours, or take one that a rival needs.",
)
TAKEOVER = Topic(
    "takeover",
    "G2",
    lambda view, _: f"Take over a rival's share, for {_share_cards(view)} of its colour and this price?",
    _takeover,
    why="blocks",
    tip="A rival with no more of the property than you cannot refuse, but gets your money. "
    "It pays best where their share blocks your hotel.",
)
LOT = Topic(
    "lot",
    "R30",
    "Pick a share to auction.",
    _lot,
    settled=_only_option,
    why="shares",
    tip="Everyone may bid for the share that you pick, with no card. "
    "Pick one that helps you more than any rival.",
)
BID = Topic(
    "bid",
    "G13",
    _bid_prompt,
    unit="cash",
    why="bid_payback",
    feeds="x",
    tip="The highest bidder buys the share with no card, and a pass is final. "
    "Pay over the market price only to gain a hotel or to block one.",
)
HOUSE = Topic(
    "house",
    "R12",
    _house_prompt,
    _build,
    why="house_payback",
    tip="Houses raise the rent and lead to a hotel, and hotels win. The same cards could buy shares instead.",
)
