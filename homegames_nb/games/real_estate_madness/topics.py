"""Real Estate Madness's decisions as a person reads them, with every price shown."""

from ...engine import Label, Topic
from ...engine.wording import counted, listed
from ...mechanisms.haggling import Barter, Terms
from .components import BUILDING, DAY_LABOR, HEADQUARTERS, RESOURCES, Area, in_words
from .fees import alterers, bills, card_fee, quick_fix_rooms
from .scoring import stakes
from .state import (
    NO_CHANGE,
    Estate,
    bids_again,
    hire_cost,
    least_bid,
    lot_price,
    selling_value,
    unfinished_penalty,
    wage,
)


def association_in_words(view: Estate, seat: int) -> str:
    card = view.association(seat)
    if card is None:
        return ""
    bonus, penalty = stakes(view, card.name)
    return f"{card.name}: +${bonus} for {card.bonus}; −${penalty} without {card.penalty}"


def bill_in_words(view: Estate, seat: int) -> str:
    """What the change so far would cost."""
    if view.change is None or view.change == NO_CHANGE:
        return f"You have ${view.cash[seat]}."
    ways = [
        f"${bill.cash}" + (f" with {counted(bill.workers, 'worker')} on alterations" if bill.workers else "")
        for bill in bills(view, seat, view.change)
    ]
    have = (
        f"${view.cash[seat]} and {counted(alterers(view, view.crew(seat)), 'spare worker')} in Headquarters"
    )
    return f"It costs {listed(ways, 'or')}. You have {have}."


def area_spot(area: Area, seat: int) -> str:
    return f"{area}-{seat}" if area in (HEADQUARTERS, BUILDING) else area.value


def _area(view: Estate, _: None, area: Area | None) -> Label:
    if area is None:
        return Label("Hire nobody")
    if area is HEADQUARTERS:
        detail = "do alterations" if view.seat in view.queues[area] else "change your plan"
    elif area is BUILDING:
        detail = "build one step" if view.buildable(view.seat) else "you can pay for no step"
    elif area is DAY_LABOR:
        detail = f"earn ${wage(view, view.seat)}"
    else:
        lots = (f"{lot} from ${least_bid(view, lot, None)}" for lot in view.markets[area].lots)
        detail = listed(lots, "or") or "nothing on sale"
        detail += "" if view.turns_left else "; too late to build with"
    return Label(area.title(), detail, area_spot(area, view.seat))


def _card(view: Estate, _: None, name: str | None) -> Label:
    if name is None:
        return Label("Change nothing" if view.change == NO_CHANGE else "No more changes")
    room, done = view.tables.rooms[name], view.houses[view.seat].get(name)
    if done is None:
        detail = f"${selling_value(view, room)}, {counted(len(room.steps), 'step')}"
        return Label(f"Add the {name}", detail, f"card-{name}", "Add a room")
    saved = f"saves a penalty of ${unfinished_penalty(view, room, done)}"
    return Label(f"Remove the {name}", saved, f"card-{name}", "Remove a room")


def _quick_fix_prompt(view: Estate, _: None) -> str:
    rooms = quick_fix_rooms(view)
    return f"A quick fix lets one worker alter {'two rooms' if rooms == 2 else counted(rooms, 'room')}. How many?"


def _quick_fixes(view: Estate, _: None, fixes: int) -> Label:
    bill = {way.quick_fixes: way for way in bills(view, view.seat, view.change or NO_CHANGE)}[fixes]
    return Label(
        counted(fixes, "quick fix", "quick fixes"),
        f"${bill.cash} in all, with {counted(bill.workers, 'worker')}",
    )


def _step(view: Estate, _: int, name: str | None) -> Label:
    if name is None:
        return Label("Build no more")
    room, done = view.tables.rooms[name], view.houses[view.seat][name]
    detail = f"step {done + 1} of {len(room.steps)}, for {in_words(room.steps[done])}"
    return Label(name, detail, f"room-{view.seat}-{name}")


def _lot(view: Estate, _: None, place: int | None) -> Label:
    if place is None:
        return Label("Leave the market")
    lot, least = view.markets[view.market].lots[place], view.legal_bids(view.seat)[place][0]
    standing = view.markets[view.market].bids[place]
    against = f", against {view.names[standing.seat]}" if standing else ""
    return Label(f"Bid for {lot}", f"${least} or more{against}", f"lot-{place}")


def _bid_prompt(view: Estate, place: int) -> str:
    lot = view.markets[view.market].lots[place]
    resale = lot.quantity * view.resale[RESOURCES.index(lot.resource)]
    least = view.legal_bids(view.seat)[place][0]
    price = lot_price(view, lot, least)
    cost = "" if price == least else f" A winning bid of ${least} would cost ${price}."
    last = "" if bids_again(view, view.seat) else " This worker will not get another go."
    return f"How much for {lot}? Left over, the lot would sell for ${resale}.{cost}{last}"


def _rival(view: Estate, _: None, rival: int | None) -> Label:
    return (
        Label("No trade")
        if rival is None
        else Label(f"Trade with {view.names[rival]}", spot=f"rival-{rival}")
    )


def _goods(view: Estate, owner: int, unit: str) -> Label:
    name = {"cash": "Dollar", "workers": "Worker next turn"}.get(unit, unit.capitalize())
    return Label(name, f"up to {view.tradable(owner)[unit]}")


PLAN = Topic(
    "plan",
    "R4",
    lambda view, _: "Pick your secret plan.",
    lambda view, _, name: Label(name, spot=f"card-{name}"),
    phase="the plan",
)
PLACE = Topic(
    "place",
    "R8",
    lambda view, _: f"Place a worker. You have {view.unplaced[view.seat]} to place.",
    _area,
    phase="the placing",
)
HIRE = Topic(
    "hire",
    "R9",
    lambda view, _: f"Hire a worker for this turn only, at ${hire_cost(view, view.seat)}?",
    _area,
    phase="the placing",
)
CHANGE = Topic("change", "R12", "Change your plan.", phase="the change")
CARD = Topic(
    "card", "R13", lambda view, _: f"Add or remove rooms, at ${card_fee(view, view.seat)} a card.", _card
)
QUICK_FIXES = Topic("quick_fixes", "R16", _quick_fix_prompt, _quick_fixes)
REFUND = Topic("refund", "R14", lambda view, name: f"Pick the tokens that you get back from the {name}.")
BUILD = Topic("build", "R17", "Set your builders to work.", phase="the building")
STEP = Topic(
    "step",
    "R17",
    lambda view, left: f"Pick a room to work on. You have {counted(left, 'builder')} left.",
    _step,
)
LOT = Topic(
    "lot",
    "R25",
    lambda view, _: f"Bid for a lot in {view.market.place}, or leave.",
    _lot,
    phase="the bidding",
)
BID = Topic("bid", "R25", _bid_prompt, unit="cash", phase="the bidding")

_TRADING = "the trading"
TRADE = Topic("trade", "R27", "Offer a rival a trade?", _rival, phase=_TRADING)
GET = Topic("get", "R27", "Ask for", _goods)
GIVE = Topic("give", "R27", "Give", _goods)
BARTER = Barter("R27", "G14", Terms(gets=(GET,), gives=(GIVE,)), str, phase=_TRADING)
