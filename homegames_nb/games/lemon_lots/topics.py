"""Lemon Lots' decisions as a person reads them, with every price shown."""

from ...engine import Amount, Label, Topic
from ...engine.topics import Labeller
from ...engine.wording import counted, listed
from ...mechanisms.haggling import reply_topic
from .components import Action, Car, Move
from .estimates import cash_points
from .scoring import passes_to_end
from .state import (
    Barter,
    Bill,
    Hire,
    Lots,
    Offer,
    bid_limits,
    car_points,
    points_for,
    purchase_limit,
    rent_cap,
    stamp_price,
)


def car_spot(view: Lots, car: str) -> str:
    """A car's place, be it in the lot or on a bill."""
    return f"car-{list(view.tables.cars).index(car)}"


def tool_spot(view: Lots, tool: str) -> str:
    return f"tool-{list(view.tables.tools).index(tool)}"


def quote_spot(owner: int) -> str:
    return f"quote-{owner}"


def outlook(view: Lots, seat: int, car: Car) -> str:
    """What stands between the seat and the car's points."""
    if lacking := view.lacks(seat, car):
        worth = sum(view.tables.tools[tool].value for tool in lacking)
        return f"you lack {listed(lacking)}, worth ${worth:,}"
    return "you have every tool"


def _prize(view: Lots, car: Car) -> str:
    """The car's points and, where cash scores, the dollars that would score as many."""
    points, rate = car_points(view, view.seat, car), cash_points(view)[view.seat]
    return counted(points, "point") + (f" (as good as ${points / rate:,.0f})" if rate > 0 else "")


def _purchase(view: Lots, tool: str, group: str = "") -> Label:
    uses = counted(len(view.tables.partners[tool]), "car")
    detail = f"${stamp_price(view, view.seat, tool):,}; needed by {uses}"
    return Label(f"Buy the {tool}", detail, tool_spot(view, tool), group)


def _move(view: Lots, _: None, move: Move | None) -> Label:
    if move is None:
        if view.idle_turns + 1 >= passes_to_end(view):
            return Label("Pass", "this ends the game", warning="One more pass ends the game.")
        return Label("Pass")
    if move.action is Action.BUY:
        return _purchase(view, move.name, "Buy a stamp")
    car, spot = view.tables.cars[move.name], car_spot(view, move.name)
    bill = view.bill_for(view.seat, move.name)
    points = counted(points_for(view, view.seat, bill) if bill else car_points(view, view.seat, car), "point")
    if bill:
        return Label(f"Work on the {car}", f"{points}; lacks {listed(bill.missing)}", spot, "Work on a bill")
    last = bid_limits(view, car)[0] > view.spare
    warning = "Any winning bid ends the game at once, and unpaid bills score nothing." * last
    lacks = (
        f"you lack {listed(lacking)}" if (lacking := view.lacks(view.seat, car)) else "you have every tool"
    )
    return Label(f"Bid on the {car}", f"{points}; {lacks}", spot, "Bid on a car", warning=warning)


def _turn_prompt(view: Lots, _: None) -> str:
    if view.has_blank_bill(view.seat):
        return "Click a car to bid on, a bill to work on, or a stamp to buy."
    return "You have no blank bill, so you cannot bid. Click a bill to work on, or a stamp to buy."


def _warning(view: Lots, car: Car, price: int) -> str:
    if price <= view.spare:
        return ""
    if bid_limits(view, car)[0] > view.spare:
        return " Any winning bid ends the game."
    return f" A winning bid over ${view.spare:,} ends the game."


def _opening_prompt(view: Lots, car: Car) -> str:
    return (
        f"Name your price to repair the {car}, for {_prize(view, car)}: "
        f"{outlook(view, view.seat, car)}. The lowest bid takes the job."
        f"{_warning(view, car, bid_limits(view, car)[1])}"
    )


def _underbid_prompt(view: Lots, car: Car) -> str:
    assert view.auction and view.auction.leader is not None
    return (
        f"{view.names[view.auction.leader]} will repair the {car} for ${view.auction.price:,}. Go lower? "
        f"It scores {_prize(view, car)}, and {outlook(view, view.seat, car)}."
        f"{_warning(view, car, view.auction.price)}"
    )


def _tool_prompt(view: Lots, bill: Bill) -> str:
    limit = max(0, purchase_limit(view, view.seat))
    stamps = "one stamp" if limit == 1 else counted(limit, "stamp")
    return (
        f"The {bill.car} lacks {listed(bill.missing)}. This turn you may buy {stamps}, and rent the others."
    )


def _tool(view: Lots, bill: Bill, move: Move | None) -> Label:
    if move is None:
        return Label("Stop for now", "the bill keeps its stamps")
    if move.action is Action.BUY:
        return _purchase(view, move.name)
    owners = listed(view.names[owner] for owner in view.owners(move.name, view.seat))
    detail = f"ask {owners}; ${rent_cap(view, move.name):,} at most"
    return Label(f"Rent the {move.name}", detail, tool_spot(view, move.name))


def _quote_prompt(view: Lots, tool: str) -> str:
    rivals = [
        f"{view.names[owner]} "
        + ("quotes after you" if owner not in view.quotes else _quoted(view.quotes[owner]))
        for owner in view.owners(tool, view.active)
        if owner != view.seat
    ]
    rivals += ["One is still for sale"] if view.rack[tool] else []
    return (
        f"{view.names[view.active]} wants to use your {tool} on the {view.car}. Name your rent. "
        f"{rivals[0] if rivals else 'Nobody else has one'}."
    )


def _quoted(quote: int | None) -> str:
    return "has refused" if quote is None else f"has quoted ${quote:,}"


def _hire(view: Lots, tool: str, hire: Hire | None) -> Label:
    if hire is None:
        return Label("Walk away", f"no {tool} to rent this turn")
    name = view.names[hire.owner]
    if hire.counter:
        return Label(f"Haggle with {name}", "offer less, a swap, or a stamp on their bill")
    return Label(f"Rent from {name}", f"${view.quotes[hire.owner]:,}", quote_spot(hire.owner))


def _counter_prompt(view: Lots, owner: int) -> str:
    return f"{view.names[owner]} {_quoted(view.quotes[owner])}. Make your one offer for the {view.wanted}."


def _barter(view: Lots, tool: str, barter: Barter | None) -> str:
    if barter is None:
        return "Nothing but cash"
    if barter.car is None:
        return f"Swap my {barter.tool} for their {tool}"
    return f"Use my {barter.tool} on their {barter.car}"


def _reply_prompt(view: Lots, offer: Offer) -> str:
    gives, gets = offer.sides(view.wanted or "")
    after = (
        ""
        if (quote := view.quotes[view.seat]) is None
        else f" If you refuse, your quote of ${quote:,} stands."
    )
    return f"{view.names[view.active]} offers {gives} for {gets}.{after}"


def _outcome(view: Lots, offer: Offer) -> str:
    return "you get {}, and give {}".format(*offer.sides(view.wanted or ""))


def _amount(passing: str) -> Labeller:
    return lambda view, about, amount: passing if amount is None else f"${amount:,}"


def _only_amount(_: Lots, decision: Amount) -> list[int]:
    return list(decision.amounts) if len(decision.amounts) == 1 and not decision.may_pass else []


TURN = Topic(
    "turn",
    "R11",
    _turn_prompt,
    _move,
    tip="Win a car by bidding, then get a stamp on its bill for each tool that it needs. "
    "Only repaired cars score, so look for those whose tools you own.",
    why="tools",
)
OPENING = Topic(
    "opening",
    "R15",
    _opening_prompt,
    unit="cash",
    tip="Your price is what the wallet pays you for the repair, and rivals may go lower. "
    "Ask enough to cover the stamps that you lack, and more if your rivals lack more.",
    why="last_auction",
    feeds="b",
    settled=_only_amount,
)
UNDERBID = Topic(
    "underbid",
    "R16",
    _underbid_prompt,
    _amount("Pass"),
    "cash",
    tip="The lowest bid takes the job, and a pass puts you out of this auction. "
    "Weigh the car's points against the stamps that you lack and the blank bill that it takes.",
    why="last_auction",
    feeds="b",
)
TOOL = Topic(
    "tool",
    "G12",
    _tool_prompt,
    _tool,
    tip="A stamp that you buy is yours for good, while a rented one marks only this bill. "
    "Buy the tool that you will need most often.",
    why="payback",
)
QUOTE = Topic(
    "quote",
    "R22",
    _quote_prompt,
    _amount("Refuse to rent"),
    "cash",
    tip="A rival pays you to use your stamp once, and you keep it. "
    "Ask for less if they could get it elsewhere; if they cannot, a refusal holds up their car.",
    why="payback",
    feeds="s",
    settled=_only_amount,
)
HIRE = Topic(
    "hire",
    "G11",
    lambda view, tool: f"Whose {tool} will you use on the {view.car}?",
    _hire,
    tip="Pay a quote to get this stamp on your bill. "
    "Haggling risks nothing, since the quotes still stand if your offer is refused.",
    why="payback",
)
BARTER = Topic("barter", "R23", "In kind", _barter)
CASH = Topic("cash", "G18", "Cash", unit="cash")
COUNTER = Topic(
    "counter",
    "G11",
    _counter_prompt,
    lambda view, owner, offer: "Make this offer" if offer else "Make no offer",
    tip="Offer less cash, a swap of stamps for good, or your stamp on one of their bills. "
    "An owner is likeliest to accept a tool that their own bills lack.",
    why="payback",
)
REPLY = reply_topic("G11", _reply_prompt, _outcome)
