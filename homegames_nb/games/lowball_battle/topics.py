"""Lowball Battle's decisions as a person reads them, with every price shown."""

from enum import StrEnum
from functools import lru_cache

from ...engine import Label, Topic
from ...engine.wording import counted, dollars, listed
from .components import BONUS, LOTS, Crew, Grade, Trade, without
from .state import Battle, Contract, failure_pay, respect_lost, shortfall


class Work(StrEnum):
    """R22, R24"""

    FINISH = "finish"
    FAIL = "fail"


FINISH, FAIL = Work.FINISH, Work.FAIL


@lru_cache(maxsize=1024)
def in_words(crew: Crew) -> str:
    """Subcontractors as a person would list them."""
    return listed(counted(crew.count(trade), trade) for trade in dict.fromkeys(crew)) or "nobody"


def _bids_prompt(view: Battle, _: None) -> str:
    place = ("first", "second", "third", "fourth")[view.order.index(view.seat)]
    paid = "" if view.settings.earnings == "own_bid" else " and is paid the next lowest"
    return f"The lowest sealed bid wins{paid}. You have {dollars(view.cash[view.seat])} and recruit {place}."


def _prospects(view: Battle, contract: Contract) -> str:
    if contract.base_cost > view.cash[view.seat]:
        return "more than you have"
    if not (missing := without(contract.crew, view.crews[view.seat])):
        return "you have the crew"
    if tables := view.tables_for(missing):
        return f"crew at table {listed(tables, 'or')}"
    return "plus temps" if view.settings.temps else "no crew in reach"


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


def _missing(view: Battle) -> Crew:
    return shortfall(view.unsettled(view.seat), view.crews[view.seat])


def _recruit_prompt(view: Battle, _: None) -> str:
    missing = _missing(view)
    need = f"You still need {in_words(missing)}." if missing else "You need nobody more this round."
    return f"{need} Take everyone at one table, free until they work or you keep them."


def _table(view: Battle, _: None, table: int | None) -> Label:
    if table is None:
        return Label("Recruit nobody")
    seated, missing = view.coffee_shop[table], _missing(view)
    short = without(missing, seated)
    verdict = f": {len(short)} short" if short else ": all you need" if missing else ""
    return Label(f"Table {table}{verdict}", in_words(seated), f"table-{table}")


def _contract_prompt(view: Battle, _: None) -> str:
    funds = (
        "What it earns can pay for the next."
        if view.settings.paid_at_once
        else "You are paid after the last."
    )
    return f"Which contract will you settle next? {funds}"


def _contract(view: Battle, _: None, lot: str) -> Label:
    contract = view.office[lot]
    terms = f"costs {dollars(contract.base_cost)}, pays {dollars(contract.earnings)}"
    return Label(contract.card.name, terms, f"lot-{lot}")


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
        pay = dollars(failure_pay(view, contract.earnings))
        return Label("Fail it", f"pay nothing, get {pay}, lose {respect_lost(view, contract)} Respect")
    cost = dollars(view.cost(contract, view.crews[view.seat]) or 0)
    terms = f"pay {cost} or more, get {dollars(contract.earnings)} and {contract.respect} Respect"
    return Label("Finish it", terms, f"lot-{lot}")


def _materials_prompt(view: Battle, lot: str) -> str:
    contract = view.office[lot]
    job = contract.renovations[len(contract.grades)]
    return (
        f"{contract.card.name}, {job.name}: which materials? You have {dollars(view.cash[view.seat])} left."
    )


def _grade(view: Battle, lot: str, grade: Grade) -> Label:
    contract = view.office[lot]
    slot = len(contract.grades)
    bonus = f", +{BONUS[grade]} Respect" if BONUS[grade] else ""
    price = dollars(contract.renovations[slot].price(grade))
    return Label(grade.capitalize(), price + bonus, f"{lot}{slot}-{grade}")


def _keep_prompt(view: Battle, _: None) -> str:
    return f"Pick whom to keep for next round, at {dollars(view.settings.holdover)} each. The rest leave."


def _worker(view: Battle, _: None, trade: Trade) -> str:
    return trade.capitalize()


BIDS = Topic("bids", "R13", _bids_prompt)
ON_LOT = {lot: Topic(lot, "R14", _lot_prompt, _bid, unit="cash") for lot in LOTS}
REBID = Topic("rebid", "R17", _rebid_prompt, unit="cash")
RECRUIT = Topic("recruit", "R19", _recruit_prompt, _table)
CONTRACT = Topic("contract", "G9", _contract_prompt, _contract)
SETTLE = Topic("settle", "R20", _settle_prompt, _work)
MATERIALS = Topic("materials", "R23", _materials_prompt, _grade)
KEEP = Topic("keep", "R29", _keep_prompt, _worker)
