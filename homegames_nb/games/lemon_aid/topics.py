"""Lemon Aid's decisions as a person reads them, with every price shown."""

from ...engine import Choose, Label, Topic
from ...engine.wording import amount, counted
from ...mechanisms.haggling import Terms, offer_topics, reply_topic
from .components import NAMES, Repair, claimed
from .estimates import bid_costs, stakes
from .state import Call, Garage, Offer, Side, Tokens, car_score, circuits, favour_called, fine_due, shortfall


def record(view: Garage, seat: int) -> str:
    """G11: everyone knows how many favours the seat has kept and broken."""
    return f"kept {view.kept[seat]}, broke {view.broken[seat]}"


def card_spot(seat: int, repair: Repair) -> str:
    return f"card-{seat}-{repair}"


def _effect(view: Garage, repair: Repair) -> str:
    """What a card would do for the viewer's car this turn."""
    dice, checks = view.needs(view.seat).count(repair), view.checks(view.seat)
    gain = car_score(view, checks + dice) - car_score(view, checks)
    return f"fixes {counted(dice, 'die', 'dice')}, {gain:+} VP" if dice else "no use now"


# Bidding.


def _lot_prompt(view: Garage, _: None) -> str:
    terms, held = stakes(view, view.seat), view.numbers[view.seat]
    fates = {(1.0, 1.0): "is spent, win or lose", (1.0, 0.0): "comes back only if you are outbid"}
    fate = fates.get((terms.if_won, terms.if_lost), "may come back, as this variant says")
    singles = [cost for tokens, _, cost in bid_costs(view, held) if len(tokens) == 1]
    worth = " to ".join(map(str, sorted({min(singles), max(singles)})))
    return f"Bid on a card, or pass. A token that you keep scores {worth} VP; one that you bid {fate}."


def _lot(view: Garage, _: None, place: int | None) -> Label:
    if place is None:
        return Label("Pass", "no more bids this turn")
    lot = view.lots[place]
    least = shortfall(view, lot, view.seat)
    costs = [cost for _, total, cost in bid_costs(view, view.numbers[view.seat]) if total >= least]
    price = "you lead" if lot.leader == view.seat else f"to lead costs {min(costs, default=0)} VP"
    return Label(
        f"{lot.card} (card {place + 1})", f"{_effect(view, lot.card.repair)}; {price}", f"lot-{place}"
    )


def _tokens_prompt(view: Garage, place: int) -> str:
    lot = view.lots[place]
    lead = (
        "Nobody has bid on it." if lot.leader is None else f"{view.names[lot.leader]} leads with {lot.total}."
    )
    return f"Which tokens go on card {place + 1} ({lot.card})? {lead}"


def _tokens(view: Garage, place: int, tokens: Tokens) -> Label:
    cost = next(bid.cost for bid in bid_costs(view, view.numbers[view.seat]) if bid.tokens == tokens)
    total = sum(view.lots[place].bids[view.seat]) + sum(tokens)
    spot = f"token-{view.seat}-{tokens[0]}" if len(tokens) == 1 else ""
    words = " + ".join(map(str, tokens)) if len(tokens) > 1 else f"The {tokens[0]} alone"
    return Label(words, f"total {total}, costs {cost} VP", spot, counted(len(tokens), "token"))


def _only_one_way(view: Garage, decision: Choose[Tokens]) -> list[Tokens]:
    return list(decision.options) if len(decision.options) == 1 else []


LOT = Topic(
    "lot",
    "R12",
    _lot_prompt,
    _lot,
    why="shortage",
    tip="A card fixes all your dice of its kind, and the highest total of tokens wins it. "
    "Weigh the VP that it adds against those that your tokens would score.",
)
TOKENS = Topic(
    "tokens",
    "R13",
    _tokens_prompt,
    _tokens,
    settled=_only_one_way,
    tip="The numbers on your tokens add up to your bid. "
    "One high token is hard to beat, and leaves you the others to score.",
)


# Bargaining.


def _action_prompt(view: Garage, offers: int) -> str:
    return (
        f"Bargaining, circuit {view.circuit} of {circuits(view)}: {counted(offers, 'offer')} left. "
        "Your own cards can wait until the bargaining is over."
    )


def _action(view: Garage, _: int, action: Repair | Call | int | None) -> Label:
    if action is None:
        return Label("End my go")
    if isinstance(action, Repair):
        return _own_card(view, None, action)
    if isinstance(action, Call):
        name = view.names[action.debtor]
        call = Label(f"Call in {name}'s favour: {claimed(action.claim)}", group="Call in a favour")
        if view.can_meet(action):
            return call._replace(detail=record(view, action.debtor))
        return call._replace(
            detail="cannot pay", warning=f"{name} cannot pay now, so the favour would be lost."
        )
    return Label(
        f"Deal with {view.names[action]}",
        f"has {Side(view.spares(action))}" if view.cards[action] else "has no cards",
        f"car-{action}",
        "Deal with a rival",
    )


def _own_card(view: Garage, _: None, repair: Repair | None) -> Label:
    if repair is None:
        return Label(
            "Keep the rest", f"your car scores {amount(car_score(view, view.checks(view.seat)), '{} VP')}"
        )
    return Label(f"Use your {NAMES[repair]}", _effect(view, repair), card_spot(view.seat, repair))


def _side(verb: str) -> tuple[Topic, Topic, Topic]:
    """The three fields for what the writer of an offer gets, or gives."""
    return (
        Topic(f"{verb}_cards", "R20", f"Cards you {verb}", _offered_card),
        Topic(
            f"{verb}_tokens",
            "R20",
            f"Tokens you {verb}",
            lambda view, _, count: counted(count, "token") if count else "None",
        ),
        Topic(
            f"{verb}_favour",
            "G11",
            f"Favour you {verb}",
            lambda view, _, favour: str(Side(favour=favour)) if favour else "None",
        ),
    )


def _offered_card(view: Garage, giver: int, repair: Repair) -> Label:
    return Label(NAMES[repair], spot=card_spot(giver, repair))


def _reply_prompt(view: Garage, offer: Offer) -> str:
    name = view.names[offer.by]
    words = f"{name} offers {offer.gives} in return for {offer.gets}."
    words += " The cards would change hands unused." if offer.keep else ""
    return words + (f" Past favours: {record(view, offer.by)}." if offer.gives.favour else "")


def _outcome(view: Garage, offer: Offer) -> str:
    gets = [
        f"{NAMES[repair]} {_effect(view, repair)}"
        for repair in offer.gives.cards
        if repair in view.needs(view.seat)
    ]
    return f"you get {offer.gives}, and give {offer.gets}" + "".join(
        f"; {one}" for one in dict.fromkeys(gets)
    )


def _honour_prompt(view: Garage, call: Call) -> str:
    assert view.active is not None
    fine = fine_due(view, favour_called(view, call))
    bond = f"Refusing costs you {fine} VP." if fine > 0 else "Nothing binds you."
    return f"{view.names[view.active]} calls in your favour, and asks for {claimed(call.claim)}. {bond}"


def _honour(view: Garage, call: Call, keeps: bool) -> Label:
    if keeps:
        return Label("Keep your word", f"give {claimed(call.claim)}")
    fine = fine_due(view, favour_called(view, call))
    cost = f"lose {fine} VP, and" if fine > 0 else "give nothing, but"
    return Label("Break it", f"{cost} everyone will remember")


ACTION = Topic(
    "action",
    "G9",
    _action_prompt,
    _action,
    why="needs",
    tip="Click a rival's car to offer cards, spare tokens or a favour. "
    "A card that you use cannot be traded, and a car token marks the dice that it fixes.",
)
GETS, GIVES = _side("get"), _side("give")
KEEP = Topic(
    "keep",
    "G10",
    "Cards that a car needs",
    lambda view, _, keep: "change hands unused" if keep else "are used at once",
)
OFFER, COUNTER = offer_topics("R20", "G9", Terms(GETS, GIVES))
REPLY = reply_topic("G9", _reply_prompt, _outcome)
HONOUR = Topic(
    "honour",
    "R21",
    _honour_prompt,
    _honour,
    why="trust",
    tip="You promised this in an earlier deal, and may still refuse. "
    "Weigh what it costs now against the deals that a good name will bring.",
)
REPAIR = Topic(
    "repair",
    "R23",
    "The bargaining is over. Use your cards, or keep them for a later turn.",
    _own_card,
    why="repairs",
    tip="Using a card marks all the dice that it fixes with a car token, and they score as checks. "
    "A card that you keep may fix more dice on a later turn.",
)
