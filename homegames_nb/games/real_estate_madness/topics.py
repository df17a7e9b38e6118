"""Real Estate Madness's decisions as a person reads them, with every price shown."""

from ...engine import Label, Plan, Topic
from ...engine.wording import counted, listed
from ...mechanisms.haggling import Barter, Terms
from .components import BUILDING, DAY_LABOR, HEADQUARTERS, RESOURCES, Area, in_words
from .estimates import workers_left
from .fees import alterers, bills, card_fee, quick_fix_rooms
from .scoring import stakes
from .state import (
    NO_CHANGE,
    Estate,
    bids_again,
    hire_cost,
    last_turn,
    least_bid,
    lot_price,
    regular_workers,
    selling_value,
    unfinished_penalty,
    wage,
)

BUILDING_SHARE = 0.4  # Of a player's workers. The rest must earn the cash and fetch the tokens.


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


def room_spot(seat: int, name: str) -> str:
    return f"room-{seat}-{name}"


def _plan_prompt(view: Estate, _: None) -> str:
    steps = round(BUILDING_SHARE * regular_workers(view, view.seat) * last_turn(view))
    return f"Pick your secret plan. Each step of a room takes a worker for a turn, and about {steps} steps fill a game."


def _area(view: Estate, _: None, area: Area | None) -> Label:
    if area is None:
        return Label("Hire nobody")
    warning = ""
    if area is HEADQUARTERS:
        detail = "do alterations" if view.seat in view.queues[area] else "change your plan"
    elif area is BUILDING:
        detail = "build one step" if view.buildable(view.seat) else "you can pay for no step"
        if not view.buildable(view.seat) and not view.crew(view.seat):
            warning = "You can pay for no step, and builders work before the markets open. This one would stand idle."
    elif area is DAY_LABOR:
        detail = f"earn ${wage(view, view.seat)}"
    else:
        lots = (f"{lot} from ${least_bid(view, lot, None)}" for lot in view.markets[area].lots)
        detail = listed(lots, "or") or "nothing on sale"
        detail += "" if view.turns_left else "; too late to build with"
    return Label(area.title(), detail, area.value, warning=warning)


def _area_for_a_hire(view: Estate, _: None, area: Area | None) -> Label:
    label, loss = _area(view, None, area), hire_cost(view, view.seat) - wage(view, view.seat)
    if area is DAY_LABOR and loss > 0:
        return label._replace(warning=f"This worker would cost ${loss} more than it earns.")
    return label


def _no_card_can_move(view: Estate, change: Plan) -> list[tuple[None]]:
    return [(None,)] if getattr(change.draft().decision, "options", ()) == (None,) else []


def _too_much_to_build(view: Estate, _: None) -> str:
    steps = sum(len(room.steps) - done for room, done in view.unfinished(view.seat))
    workers = workers_left(view, view.seat)
    if view.change or steps <= workers:
        return ""
    return (
        f"This plan has {counted(steps, 'step')} to build, but your workers have time for {workers} at most."
    )


def _card(view: Estate, _: None, name: str | None) -> Label:
    if name is None:
        return Label("Change nothing" if view.change == NO_CHANGE else "No more changes")
    room, done = view.tables.rooms[name], view.houses[view.seat].get(name)
    if done is None:
        detail = f"${selling_value(view, room)}, {counted(len(room.steps), 'step')}"
        return Label(f"Add the {name}", detail, f"card-{name}", "Add a room")
    saved = f"saves a penalty of ${unfinished_penalty(view, room, done)}"
    saved += f", loses {counted(done, 'step')}" if done else ""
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
    return Label(name, detail, room_spot(view.seat, name))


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
    most = view.tradable(owner)[unit]
    if unit == "cash":
        return Label("$1", f"in cash, up to ${most}")
    return Label("Worker next turn" if unit == "workers" else unit.capitalize(), f"up to {most}")


PLAN = Topic(
    "plan",
    "R4",
    _plan_prompt,
    lambda view, _, name: Label(name, spot=f"card-{name}"),
    phase="the plan",
    why="break_even",
    tip="A room pays its value only if all its steps get built, and otherwise costs its penalty. "
    "Add up the steps, and pick rooms that suit your Association.",
)
PLACE = Topic(
    "place",
    "R8",
    lambda view, _: f"Place a worker. You have {view.unplaced[view.seat]} to place.",
    _area,
    why="supply",
    tip="Workers earn cash, bid for tokens, or build a step of a room with them. "
    "Building comes before the markets, so buy in one turn and build in the next.",
    phase="the placing",
)
HIRE = Topic(
    "hire",
    "R9",
    lambda view, _: f"Hire a worker for this turn only, at ${hire_cost(view, view.seat)}?",
    _area_for_a_hire,
    why="supply",
    tip="A hired worker does one job and then leaves. It seldom pays, unless a room would otherwise stay unfinished.",
    phase="the placing",
)
CHANGE = Topic(
    "change",
    "R12",
    "Change your plan.",
    phase="the change",
    why="steps",
    settled=_no_card_can_move,
    caution=_too_much_to_build,
    tip="Remove rooms that you cannot finish, or add some if you have workers to spare. "
    "Part-built rooms that stay must be altered, which takes cash and more workers here.",
)
CARD = Topic(
    "card",
    "R13",
    lambda view, _: f"Add or remove rooms, at ${card_fee(view, view.seat)} a card.",
    _card,
    tip="Click a room in the deck to add it, or a planned one to remove it. "
    "Removing a room saves its penalty, but loses any steps that are built.",
)
QUICK_FIXES = Topic(
    "quick_fixes",
    "R16",
    _quick_fix_prompt,
    _quick_fixes,
    why="quick_fix",
    tip="Part-built rooms must be altered to fit the new plan. "
    "Your workers are here already, so take the cheapest way.",
)
REFUND = Topic(
    "refund",
    "R14",
    lambda view, name: f"Pick the tokens that you get back from the {name}.",
    tip="Some of the tokens in a removed room come back. "
    "Take those that your other rooms need, or that sell for most.",
)
BUILD = Topic(
    "build",
    "R17",
    "Set your builders to work.",
    phase="the building",
    why="steps",
    tip="Each builder does the next step of one room, and you pay what that step shows. "
    "A room is worth nothing until its last step is built.",
)
STEP = Topic(
    "step",
    "R17",
    lambda view, left: f"Pick a room to work on. You have {counted(left, 'builder')} left.",
    _step,
    tip="A room's steps are built in order, and several builders may work on one room. "
    "Finish what you have begun before you start more.",
)
LOT = Topic(
    "lot",
    "R25",
    lambda view, _: f"Bid for a lot in {view.market.place}, or leave.",
    _lot,
    why="rivalry",
    tip="Each worker here can win one lot, and only the winner pays. "
    "A lot that nobody else wants goes for its lowest price.",
    phase="the bidding",
)
BID = Topic(
    "bid",
    "R25",
    _bid_prompt,
    unit="cash",
    phase="the bidding",
    why="rivalry",
    tip="You pay your bid only if nobody beats it. "
    "Tokens that your plan needs are worth more to you than they sell for.",
)

_TRADING = "the trading"
TRADE = Topic(
    "trade",
    "R27",
    "Offer a rival a trade?",
    _rival,
    phase=_TRADING,
    why="rivalry",
    tip="You may swap tokens, cash and next turn's workers with a rival. "
    "Look for someone whose spare tokens are those that you lack.",
)
GET = Topic("get", "R27", "Ask for", _goods)
GIVE = Topic("give", "R27", "Give", _goods)
BARTER = Barter("R27", "G14", Terms(gets=(GET,), gives=(GIVE,)), str, phase=_TRADING)
