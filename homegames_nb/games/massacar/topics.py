"""MassaCar's decisions as a person reads them, with every price shown."""

from ...engine import Amount, Choose, Label, Topic
from ...engine.wording import listed, signed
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


def car_spot(seat: int) -> str:
    return f"car-{seat}"


def die_spot(seat: int, die: int) -> str:
    return f"die-{seat}-{die}"


def describe(view: Town, card: Card) -> str:
    if isinstance(card, Ailment):
        death = f", Death {card.death}/{FACES}" if card.death else ""
        return f"Breakdown {card.breakdown}/{FACES}{death}; repair ${card.cost}"
    return f"${card.cost} now; {effect(view, card.ability)}"


def _effect(view: Town, seat: int, card: Card) -> str:
    """What the card would do to that seat's car."""
    car = view.cars[seat].with_card(card)
    if isinstance(card, Ailment):
        return describe(view, card) + (", too big a bill" if view.ruins(seat, repair_bill(view, car)) else "")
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


def _share(view: Town, seat: int, place: int) -> str:
    return f"{view.turned_up[place]} for {'you' if seat == view.seat else view.names[seat]}"


def left_over(view: Town, _: int) -> str:
    """The last car's card is not asked for."""
    last = view.on_the_road[-1]
    return f"That leaves {_share(view, last, view.division[last])}." if last in view.division else ""


def _card_prompt(view: Town, seat: int) -> str:
    owner = "your" if seat == view.seat else f"{view.names[seat]}'s"
    return f"Which card for {owner} {view.cars[seat].model}?"


def _card(view: Town, seat: int, place: int | None) -> Label:
    if place is None:
        return Label("Propose nothing")
    return Label(_share(view, seat, place), _effect(view, seat, view.turned_up[place]), card_spot(place))


def _sweetener(view: Town, _: None, offer: Sweetener | None) -> Label:
    return Label(f"{offer.points} VP to {view.names[offer.to]}" if offer else "Offer nothing")


def _vote_prompt(view: Town, proposer: int) -> str:
    seats = sorted(view.division, key=lambda seat: seat != view.seat)
    shares = listed(_share(view, seat, view.division[seat]) for seat in seats)
    sweetener = ""
    if offer := view.sweetener:
        sweetener = (
            f", and to pay {'you' if offer.to == view.seat else view.names[offer.to]} {offer.points} VP"
        )
    return f"{view.names[proposer]} proposes {shares}{sweetener}."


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
    outcomes = _outcomes(view, car, tweak)
    odds = ", ".join(f"{end} {outcomes.count(end)}/{FACES}" for end in Outcome if end in outcomes)
    return Label(f"{ailment}: reroll the {face}", odds, spot, ailment.name)


def _outcomes(view: Town, car: Car, tweak: Tweak) -> list[Outcome]:
    """What the roll comes to, for each face that the die may end on."""
    faces = (
        range(1, FACES + 1) if tweak.ability is REROLL else [car.dice[tweak.die] + nudge(view, tweak.ability)]
    )
    return [view.outcome(car.with_die(tweak.die, face)) for face in faces]


def _no_difference(view: Town, decision: Choose[Tweak | None]) -> list[None]:
    """Keep a roll that the car's one ability cannot alter. Two abilities might do it together."""
    car = view.cars[decision.seat]
    reach = {outcome for tweak in decision.options if tweak for outcome in _outcomes(view, car, tweak)}
    return [None] if len(car.tricks) == 1 and reach == {view.outcome(car)} else []


def _only_bid(view: Town, decision: Amount) -> list[int]:
    return list(decision.amounts) if len(decision.amounts) == 1 else []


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


PROPOSE = Topic(
    "propose",
    "R13",
    _propose_prompt,
    why="division",
    tip="You score by killing or bankrupting your driver, so bad cards are good for you. "
    "Take the one that ends your car best, and please enough rivals to win the vote.",
)
DIVIDE = Topic(
    "divide",
    "R15",
    "There is no agreement, so you divide the cards as you like.",
    why="division",
    tip="Nobody votes on this division. Take the card that ends your car best, and give rivals harmless ones.",
)
CARD = Topic(
    "card",
    "R13",
    _card_prompt,
    _card,
    why="division",
    tip="Each car on the road gets one card, and the last gets the one left over. "
    "Death faces kill passengers, while dear repairs and accessories bankrupt drivers.",
)
SWEETENER = Topic(
    "sweetener",
    "G10",
    "Offer someone VP, to be paid if the division passes?",
    _sweetener,
    why="division",
    tip="A side payment can buy the vote that you lack. It comes out of your own score, so offer little.",
)
VOTE = Topic(
    "vote",
    "R14",
    _vote_prompt,
    _vote,
    why="division",
    tip="You score by killing or bankrupting your driver, so bad cards are good for you. "
    "Vote yes if your card hurries your car's better end, unless the next proposal may suit you more.",
)
TWEAK = Topic(
    "tweak",
    "G17",
    _tweak_prompt,
    _tweak,
    why="death_chance",
    settled=_no_difference,
    tip="Each ailment has a die, and the worst face counts. "
    "Death scores your passengers now, and Breakdown leads to bills that may bankrupt your driver.",
)
BID = Topic(
    "bid",
    "R26",
    _bid_prompt,
    unit="points",
    why="car",
    settled=_only_bid,
    tip="A car in the shop gets no cards, and a bid comes out of your score. "
    "A repair is worth most when its bill bankrupts your driver.",
)
