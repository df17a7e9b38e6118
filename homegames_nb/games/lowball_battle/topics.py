"""Lowball Battle's decisions as a person reads them, with every price shown."""

from enum import StrEnum

from ...engine import Amount, Choose, Label, Topic
from ...engine.wording import dollars, listed, signed
from .components import LOTS, Crew, Grade, Trade, in_words, without
from .pay import FIRST_PRICE, LARGE_EARNINGS, SECOND_PRICE, pay_for
from .state import (
    Battle,
    Contract,
    failure_pay,
    holdover_fee,
    material_bonus,
    paid_at_once,
    respect_lost,
    respect_won,
    shortfall,
    temp_wage,
)


class Work(StrEnum):
    """R22, R24: the two ways to settle a contract."""

    FINISH = "finish"
    FAIL = "fail"


FINISH, FAIL = Work.FINISH, Work.FAIL


def lot_spot(lot: str) -> str:
    return f"lot-{lot}"


def table_spot(table: int) -> str:
    return f"table-{table}"


def grade_spot(lot: str, slot: int, grade: Grade) -> str:
    return f"{lot}{slot}-{grade}"


def place_in_order(view: Battle, seat: int) -> str:
    return ("first", "second", "third", "fourth")[view.order.index(seat)]


def _bids_prompt(view: Battle, _: None) -> str:
    pays = {pay_for(view, view.seat, lot) for lot in view.office}
    paid = " and is paid as this variant says"
    if pays in ({FIRST_PRICE}, {SECOND_PRICE}):
        paid = "" if FIRST_PRICE in pays else " and is paid the next lowest"
    return (
        f"Set an amount on each lot that you want. The lowest sealed bid wins{paid}. "
        f"You have {dollars(view.cash[view.seat])} and recruit {place_in_order(view, view.seat)}."
    )


def _prospects(view: Battle, contract: Contract) -> str:
    if contract.base_cost > view.cash[view.seat]:
        return "more than you have"
    if not (missing := without(contract.crew, view.crews[view.seat])):
        return "you have the crew"
    if tables := view.tables_for(missing):
        return f"crew at table {listed(tables, 'or')}"
    return "no crew in reach" if temp_wage(view) is None else "plus temps"


def _lot_prompt(view: Battle, lot: str) -> str:
    contract = view.office[lot]
    return f"{lot} costs {dollars(contract.base_cost)}: {_prospects(view, contract)}"


def _bid(view: Battle, lot: str, bid: int | None) -> str:
    return f"No bid on {lot}" if bid is None else dollars(bid)


def _rebid_prompt(view: Battle, lot: str) -> str:
    contract = view.office[lot]
    tie = contract.last_bids[view.seat]
    return (
        f"You are tied at {dollars(tie)} for {contract.card.name}, which costs "
        f"{dollars(contract.base_cost)} to finish. Bid lower, in secret. If you tie again, you must go lower still."
    )


def _only_rebid(view: Battle, decision: Amount) -> list[int]:
    return list(decision.amounts) if len(decision.amounts) == 1 else []


def _missing(view: Battle) -> Crew:
    return shortfall(view.unsettled(view.seat), view.crews[view.seat])


def _recruit_prompt(view: Battle, _: None) -> str:
    missing = _missing(view)
    need = f"You still need {in_words(missing)}." if missing else "You need nobody more this round."
    return f"{need} Take everyone at one table, free until they work or you keep them."


def _table(view: Battle, _: None, table: int | None) -> Label:
    missing = _missing(view)
    if table is None:
        enough = view.tables_for(missing) if missing else []
        warning = f"You lack {in_words(missing)}. Table {listed(enough, 'or')} has all that you need."
        return Label("Recruit nobody", warning=warning if enough else "")
    seated = view.coffee_shop[table]
    short = without(missing, seated)
    verdict = f": {len(short)} short" if short else ": all you need" if missing else ""
    return Label(f"Table {table}{verdict}", in_words(seated), table_spot(table))


def _contract_prompt(view: Battle, _: None) -> str:
    now = paid_at_once(view, LARGE_EARNINGS)
    part = "What" if now >= LARGE_EARNINGS else "Some of what"
    funds = f"{part} it earns can pay for the next." if now else "You are paid after the last."
    return f"Which contract will you settle next? {funds}"


def _contract(view: Battle, _: None, lot: str) -> Label:
    contract = view.office[lot]
    terms = f"costs {dollars(contract.base_cost)}, pays {dollars(contract.earnings)}"
    return Label(contract.card.name, terms, lot_spot(lot))


def _settle_prompt(view: Battle, lot: str) -> str:
    contract, crew, cash = view.office[lot], view.crews[view.seat], view.cash[view.seat]
    if (cost := view.cost(contract, crew)) is None:
        return f"You cannot finish {contract.card.name}: you lack {in_words(without(contract.crew, crew))}."
    if cost > cash:
        return (
            f"You cannot finish {contract.card.name}: it costs {dollars(cost)}, and you have {dollars(cash)}."
        )
    return f"You have the crew for {contract.card.name}, and {dollars(cash)}."


def _work(view: Battle, lot: str, work: Work) -> Label:
    contract = view.office[lot]
    if work is FAIL:
        pay, loss = dollars(failure_pay(view, contract.earnings)), respect_lost(view, contract)
        needless = view.can_finish(view.seat, contract)
        warning = (
            f"You could finish {contract.card.name}. Failing it loses {loss} Respect." if needless else ""
        )
        return Label("Fail it", f"pay nothing, get {pay}, lose {loss} Respect", warning=warning)
    cost = dollars(view.cost(contract, view.crews[view.seat]) or 0)
    terms = f"pay {cost} or more, get {dollars(contract.earnings)} and {respect_won(view, contract)} Respect"
    return Label("Finish it", terms, lot_spot(lot))


def _no_crew(view: Battle, decision: Choose[Work]) -> list[Work]:
    """All can see that a builder lacks the crew. One who lacks only the cash is still asked, to keep that secret."""
    unstaffed = view.cost(view.office[decision.about], view.crews[decision.seat]) is None
    return [FAIL] if unstaffed and decision.options == (FAIL,) else []


def _materials_prompt(view: Battle, lot: str) -> str:
    contract = view.office[lot]
    job = contract.renovations[len(contract.grades)]
    return (
        f"{contract.card.name}, {job.name}: which materials? You have {dollars(view.cash[view.seat])} left."
    )


def _grade(view: Battle, lot: str, grade: Grade) -> Label:
    contract = view.office[lot]
    slot = len(contract.grades)
    job = contract.renovations[slot]
    bonus = f", {signed(points)} Respect" if (points := material_bonus(view, job, grade)) else ""
    return Label(grade.capitalize(), dollars(job.price(grade)) + bonus, grade_spot(lot, slot, grade))


def _keep_prompt(view: Battle, _: None) -> str:
    fee = dollars(holdover_fee(view, view.seat))
    return f"Keep the ticked subcontractors for next round, at {fee} each. Click one to let them go."


def _worker(view: Battle, _: None, trade: Trade) -> str:
    return trade.capitalize()


BIDS = Topic(
    "bids",
    "R13",
    _bids_prompt,
    why="equilibrium_bid",
    tip="A bid is the price that you ask for the job, and finishing jobs wins Respect. "
    "Bid only where you can pay the cost and recruit the trades shown, or you will fail.",
)
ON_LOT = {
    lot: Topic(
        lot,
        "R14",
        _lot_prompt,
        _bid,
        unit="cash",
        tip="The box starts at what the job costs to finish. Ask more for a profit, or less to beat a rival.",
    )
    for lot in LOTS
}
REBID = Topic(
    "rebid",
    "R17",
    _rebid_prompt,
    unit="cash",
    why="respect_price",
    feeds="b",
    settled=_only_rebid,
    tip="Nothing parts the lowest bidders, so they must all go lower. "
    "A bid below the cost loses money, which may still be a fair price for the Respect.",
)
RECRUIT = Topic(
    "recruit",
    "R19",
    _recruit_prompt,
    _table,
    why="crew_flow",
    tip="Each renovation needs the trades that are pictured on it. "
    "If you need nobody, stock up for next round, or take the table that a rival needs.",
)
CONTRACT = Topic(
    "contract",
    "G9",
    _contract_prompt,
    _contract,
    why="crew_flow",
    tip="You pay for each contract before its client pays you. "
    "If cash or crew is short, the order decides which ones you can finish.",
)
SETTLE = Topic(
    "settle",
    "R20",
    _settle_prompt,
    _work,
    why="failure_gain",
    settled=_no_crew,
    tip="Finishing takes cash and crew, and gains the Respect that wins the game. "
    "Failing costs no cash, but loses Respect.",
)
MATERIALS = Topic(
    "materials",
    "R23",
    _materials_prompt,
    _grade,
    tip="Better materials turn cash into Respect, and the client pays no more for them. "
    "Leave enough for your next contract, unless this one wins the game.",
)
KEEP = Topic(
    "keep",
    "R29",
    _keep_prompt,
    _worker,
    why="table_chance",
    tip="One table is seldom enough for a big contract, so a kept crew lets you bid on more. "
    "Rare trades are the most worth keeping.",
)
