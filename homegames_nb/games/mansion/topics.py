"""Mansion's decisions as a person reads them, with every price shown."""

from collections.abc import Iterable
from functools import lru_cache

from ...engine import Label, Topic
from ...engine.wording import counted, listed
from ...mechanisms.haggling import Barter, Terms
from .components import AREAS, GOODS, MATERIALS, Card, Tokens, named
from .state import Approach, Build, Bundle, Mansion, bedroom_bonus, floor_bonus, payout


def amounts_in_words(amounts: Iterable[int]) -> list[str]:
    """Materials, and then any coins, leaving out those of which there are none."""
    return [
        counted(amount, "coin") if unit == "coins" else f"{amount} {unit}"
        for unit, amount in zip(GOODS, amounts, strict=False)
        if amount
    ]


@lru_cache(maxsize=4096)
def in_words(bundle: Bundle) -> str:
    return listed([*(f"the {card}" for card in bundle.plans), *amounts_in_words(bundle.goods)]) or "nothing"


@lru_cache(maxsize=4096)
def bid_in_words(board: tuple[int, ...]) -> str:
    return (
        listed(f"{coins} on {area}" for area, coins in zip(AREAS, board, strict=True) if coins) or "nothing"
    )


@lru_cache(maxsize=1024)
def tokens_in_words(tokens: Tokens) -> str:
    return listed(amounts_in_words(tokens)) or "nothing"


def described(card: Card) -> str:
    return f"{card.kind}, {counted(card.points, 'point')}, costs {tokens_in_words(card.cost)}"


def plan_spot(name: str) -> str:
    return f"plan-{name}"


def _bid_prompt(view: Mansion, _: None) -> str:
    payouts = ", ".join(str(payout(view, seat + 1, len(view.seats))) for seat in view.seats)
    return (
        f"Split up to {counted(view.coins[view.seat], 'coin')} in secret. Each material pays {payouts} from the "
        "highest bid down, and ties share the better payout. All bids are spent; the rest you keep."
    )


def _area(view: Mansion, _: None, area: str) -> Label:
    if area == "plans":
        return Label("Plans", "highest bid picks first" if view.display else "none left")
    left = f"; {view.supply(area)} left" if view.settings.limited_materials else ""
    return Label(area.capitalize(), f"you have {view.tokens(view.seat)[MATERIALS.index(area)]}{left}")


def _plan(view: Mansion, _: None, name: str | None) -> Label:
    if name is None:
        return Label("Take no plan")
    return Label(name, described(named(name, view.display)), plan_spot(name))


def _build_prompt(view: Mansion, _: None) -> str:
    have = listed(amounts_in_words(view.tokens(view.seat))) or "no materials"
    trade = ", or trade" if view.approaches < view.settings.offers else ""
    if not view.builds(view.seat):
        return f"You have {have}, and no plan that both fits your house and can be paid for."
    return f"You have {have}. Build as much as you like{trade}."


def _move(view: Mansion, _: None, move: Build | Approach | None) -> Label:
    if move is None:
        return Label("End my go")
    if isinstance(move, Approach):
        return Label(f"Trade with {view.names[move.rival]}", spot=f"rival-{move.rival}", group="Trade")
    card, house = named(move.plan, view.hands[view.seat]), view.houses[view.seat]
    after = house.with_card(card, move.floor)
    bonus = (
        floor_bonus(view, after.frame.complete_floors(view.settings.stairs_on_top))
        - floor_bonus(view, view.floors(view.seat))
        + bedroom_bonus(view, after.bedrooms)
        - bedroom_bonus(view, house.bedrooms)
    )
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


BID = Topic("bid", "R8", _bid_prompt, _area)
PLAN = Topic("plan", "R16", "Your bid has won you a pick of the face-up plans.", _plan)
BUILD = Topic("build", "R21", _build_prompt, _move)
TRADE = Topic(
    "trade",
    "G14",
    "Trade before the bidding?",
    lambda view, about, move: _move(view, about, move) if move else Label("No trade"),
)

GET = Topic("get", "R28", "Ask for", _goods)
GET_PLANS = Topic("get_plans", "G14", "and plans of theirs that you have seen", _held_plan)
GIVE = Topic("give", "R28", "Give", _goods)
GIVE_PLANS = Topic("give_plans", "G14", "and plans of yours", _held_plan)
BARTER = Barter("R28", "G14", Terms(gets=(GET, GET_PLANS), gives=(GIVE, GIVE_PLANS)), in_words, _small_print)
