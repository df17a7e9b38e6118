"""MassaCar's decisions as a person reads them, with every price shown."""

from ...engine import Label, Topic
from ...engine.wording import signed
from .components import FACES, REROLL, Ailment, Card, Outcome
from .probes import bid_costs, effect
from .state import (
    Car,
    Sweetener,
    Town,
    Tweak,
    bankruptcy_points,
    death_points,
    divider,
    nudge,
    rental,
    repair_bill,
    repairs,
    tie_order,
    votes_needed,
)


def card_spot(place: int) -> str:
    return f"card-{place}"


def die_spot(seat: int, die: int) -> str:
    return f"die-{seat}-{die}"


def describe(view: Town, card: Card) -> str:
    if isinstance(card, Ailment):
        return f"faces: {card.breakdown} Breakdown, {card.death} Death; repair ${card.cost}"
    return f"${card.cost} now; {effect(view, card.ability)}"


def _effect(view: Town, seat: int, card: Card) -> str:
    """What the card would do to that seat's car."""
    car = view.cars[seat].with_card(card)
    if isinstance(card, Ailment):
        return describe(view, card) + (
            ", a bill too big to pay" if view.ruins(seat, repair_bill(view, car)) else ""
        )
    if view.ruins(seat, card.cost):
        return f"${card.cost} bankrupts the driver now, for {bankruptcy_points(view, car)} VP"
    return describe(view, card)


def _fallback(view: Town) -> str:
    seat = divider(view)
    if seat is None:
        return "the cards are dealt at random"
    return "you divide the cards" if seat == view.seat else f"{view.names[seat]} divides the cards"


def _propose_prompt(view: Town, _: None) -> str:
    road = len(view.on_the_road)
    return (
        f"Propose who gets which card. It needs {votes_needed(view)} of the {road} votes, and has yours. "
        f"If nothing passes, {_fallback(view)}."
    )


def _card_prompt(view: Town, seat: int) -> str:
    owner = "your" if seat == view.seat else f"{view.names[seat]}'s"
    return f"Which card for {owner} {view.cars[seat].model}?"


def _card(view: Town, seat: int, place: int | None) -> Label:
    if place is None:
        return Label("Propose nothing")
    card = view.turned_up[place]
    return Label(card.name, _effect(view, seat, card), card_spot(place))


def _sweetener(view: Town, _: None, offer: Sweetener | None) -> Label:
    return Label(f"{offer.points} VP to {view.names[offer.to]}" if offer else "Offer nothing")


def _vote_prompt(view: Town, proposer: int) -> str:
    card, offer = view.turned_up[view.division[view.seat]], view.sweetener
    sweetener = ""
    if offer:
        sweetener = f", and pay {'you' if offer.to == view.seat else view.names[offer.to]} {offer.points} VP"
    return f"{view.names[proposer]} would give you {card}{sweetener}. The board shows who gets the rest."


def _vote(view: Town, _: int, aye: bool) -> Label:
    if aye:
        card = view.turned_up[view.division[view.seat]]
        return Label("Vote yes", _effect(view, view.seat, card), "proposal")
    if not view.speakers:
        return Label("Vote no", f"if it fails, {_fallback(view)}")
    following = "you propose" if view.speakers[0] == view.seat else f"{view.names[view.speakers[0]]} proposes"
    return Label("Vote no", f"if it fails, {following}; if all fail, {_fallback(view)}")


def _result(view: Town, car: Car) -> str:
    outcome = view.outcome(car)
    return f"Death, {signed(death_points(view, car))} VP" if outcome is Outcome.DEATH else outcome


def _tweak_prompt(view: Town, _: None) -> str:
    return f"Your dice come to {_result(view, view.cars[view.seat])}. Change one?"


def _tweak(view: Town, _: None, tweak: Tweak | None) -> Label:
    car = view.cars[view.seat]
    if tweak is None:
        return Label("Keep the roll", _result(view, car))
    ailment, face, spot = car.ailments[tweak.die], car.dice[tweak.die], die_spot(view.seat, tweak.die)
    if tweak.ability is not REROLL:
        new = face + nudge(view, tweak.ability)
        result = _result(view, car.with_die(tweak.die, new))
        return Label(f"{ailment}: turn the {face} to {new}", result, spot, ailment.name)
    outcomes = [view.outcome(car.with_die(tweak.die, new)) for new in range(1, FACES + 1)]
    odds = ", ".join(f"{one} {outcomes.count(one)} in {FACES}" for one in Outcome if one in outcomes)
    return Label(f"{ailment}: reroll the {face}", odds, spot, ailment.name)


def _auction_terms(view: Town) -> str:
    payers = "a loser pays too" if bid_costs(view, view.seat).losing else "only a winner pays"
    orders = [[view.points[seat] for seat in tie_order(view, view.in_the_shop[::way])] for way in (1, -1)]
    ties = "to the fewest VP" if all(order == sorted(order) for order in orders) else "as this variant says"
    return f"{payers}, and ties go {ties}"


def _bid_prompt(view: Town, _: None) -> str:
    car, waiting = view.cars[view.seat], len(view.in_the_shop)
    bill, prize = repair_bill(view, car), f"bankrupts your driver, for {bankruptcy_points(view, car)} VP"
    winning = prize if view.ruins(view.seat, bill) else "puts you back on the road"
    losing = prize if view.ruins(view.seat, rental(view, car)) else "keeps you waiting"
    return (
        f"The shop repairs {repairs(view, waiting)} of {waiting} cars. Bid VP in secret; {_auction_terms(view)}. "
        f"Win, and a ${bill} bill {winning}. "
        f"Lose, and a ${rental(view, car)} rental {losing}."
    )


PROPOSE = Topic("propose", "R13", _propose_prompt)
DIVIDE = Topic("divide", "R15", "There is no agreement, so you divide the cards as you like.")
CARD = Topic("card", "R13", _card_prompt, _card)
SWEETENER = Topic("sweetener", "G10", "Offer someone VP, to be paid if the division passes?", _sweetener)
VOTE = Topic("vote", "R14", _vote_prompt, _vote)
TWEAK = Topic("tweak", "G17", _tweak_prompt, _tweak)
BID = Topic("bid", "R26", _bid_prompt, unit="points")
