"""Mansion's decisions as a person reads them, with every price shown."""

from ...engine import Label, Topic
from ...engine.wording import counted, listed
from ...mechanisms.haggling import Barter, Terms
from .components import GOODS, MATERIALS, Card, amounts_in_words, named, tokens_in_words
from .state import (
    PLENTY,
    Approach,
    Build,
    Bundle,
    Mansion,
    approaches_left,
    bonus_for,
    cost_of_losing,
    payout,
)


def described(card: Card) -> str:
    return f"{card.kind}, {counted(card.points, 'point')}, costs {tokens_in_words(card.cost)}"


def plan_spot(name: str) -> str:
    return f"plan-{name}"


def _bid_prompt(view: Mansion, _: None) -> str:
    payouts = ", ".join(str(payout(view, seat + 1, len(view.seats))) for seat in view.seats)
    cost = (
        "All bids are spent" if cost_of_losing(view, view.seat) == 1 else "This variant says what a bid costs"
    )
    return (
        f"Split up to {counted(view.coins[view.seat], 'coin')} in secret. Each material pays {payouts} from the "
        f"highest bid down, and ties share the better payout. {cost}; the rest you keep."
    )


def _area(view: Mansion, _: None, area: str) -> Label:
    if area == "plans":
        return Label("Plans", "highest bid picks first" if view.display else "none left")
    left = f"; {view.supply(area)} left" if view.supply(area) < PLENTY else ""
    return Label(area.capitalize(), f"you have {view.tokens(view.seat)[MATERIALS.index(area)]}{left}", area)


def _plan(view: Mansion, _: None, name: str | None) -> Label:
    if name is None:
        return Label("Take no plan")
    return Label(name, described(named(name, view.display)), plan_spot(name))


def _build_prompt(view: Mansion, _: None) -> str:
    have = listed(amounts_in_words(view.tokens(view.seat))) or "no materials"
    trade = ", or trade" if approaches_left(view) else ""
    if not view.builds(view.seat):
        return f"You have {have}, and no plan that both fits your house and can be paid for."
    return f"You have {have}. Build as much as you like{trade}."


def _move(view: Mansion, _: None, move: Build | Approach | None) -> Label:
    if move is None:
        return Label("End my go")
    if isinstance(move, Approach):
        return Label(f"Trade with {view.names[move.rival]}", spot=f"rival-{move.rival}", group="Trade")
    card, house = named(move.plan, view.hands[view.seat]), view.houses[view.seat]
    bonus = bonus_for(view, view.seat, card, move.floor)
    detail = f"+{card.points}{f' and {bonus} bonus' if bonus else ''}, for {tokens_in_words(card.cost)}"
    if move.floor > house.frame.floor == 1:
        detail += f"; fixes the width at {house.frame.rooms}"
    return Label(
        f"{card} on floor {move.floor}", detail, plan_spot(card.name), f"Build on floor {move.floor}"
    )


def _goods(view: Mansion, owner: int, unit: str) -> Label:
    return Label(
        "Coin" if unit == "coins" else unit.capitalize(), f"up to {view.goods(owner)[GOODS.index(unit)]}"
    )


def _held_plan(view: Mansion, owner: int, name: str) -> Label:
    card = named(name, view.hands[owner].visible())
    return Label(name, f"{card.kind}, {card.points}")


def _small_print(bundle: Bundle) -> str:
    return " ".join(f"{card}: {described(card)}." for card in bundle.plans)


BID = Topic(
    "bid",
    "R8",
    _bid_prompt,
    _area,
    why="token_price",
    tip="Coins buy the materials that plans cost, and the order in which new plans are picked. "
    "One coin on a material often wins as much as two, unless its supply is short.",
)
PLAN = Topic(
    "plan",
    "R16",
    "Your bid has won you a pick of the face-up plans.",
    _plan,
    why="next_floor",
    tip="A plan goes to your hand, to build when you can pay for it. "
    "Every floor needs a bathroom, and a staircase to go higher.",
)
BUILD = Topic(
    "build",
    "R21",
    _build_prompt,
    _move,
    why="next_floor",
    tip="Building turns materials into points, and each complete floor adds a bonus. "
    "Every floor must be as wide as the first, so narrow houses grow fastest.",
)
TRADE = Topic(
    "trade",
    "G14",
    "You have your new coins. Trade before the bidding?",
    lambda view, about, move: _move(view, about, move) if move else Label("No trade"),
    tip="You may swap materials, coins and plans with a rival before the bids. "
    "Look for someone whose spares are what you lack.",
)

GET = Topic("get", "R28", "Ask for", _goods)
GET_PLANS = Topic("get_plans", "G14", "and plans of theirs that you have seen", _held_plan)
GIVE = Topic("give", "R28", "Give", _goods)
GIVE_PLANS = Topic("give_plans", "G14", "and plans of yours", _held_plan)
BARTER = Barter("R28", "G14", Terms(gets=(GET, GET_PLANS), gives=(GIVE, GIVE_PLANS)), str, _small_print)
