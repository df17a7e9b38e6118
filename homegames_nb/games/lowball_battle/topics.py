"""Lowball Battle's decisions as a person reads them, with every price shown."""

from enum import StrEnum

from ...engine import Label, Topic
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


def _bids_prompt(view: Battle, _: None) -> str:
    place = ("first", "second", "third", "fourth")[view.order.index(view.seat)]
    pays = {pay_for(view, view.seat, lot) for lot in view.office}
    paid = " and is paid as this variant says"
    if pays in ({FIRST_PRICE}, {SECOND_PRICE}):
        paid = "" if FIRST_PRICE in pays else " and is paid the next lowest"
    return f"The lowest sealed bid wins{paid}. You have {dollars(view.cash[view.seat])} and recruit {place}."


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
    now = paid_at_once(view, LARGE_EARNINGS)
    part = "What" if now >= LARGE_EARNINGS else "Some of what"
    funds = f"{part} it earns can pay for the next." if now else "You are paid after the last."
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
    terms = f"pay {cost} or more, get {dollars(contract.earnings)} and {respect_won(view, contract)} Respect"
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
    job = contract.renovations[slot]
    bonus = f", {signed(points)} Respect" if (points := material_bonus(view, job, grade)) else ""
    return Label(grade.capitalize(), dollars(job.price(grade)) + bonus, f"{lot}{slot}-{grade}")


def _keep_prompt(view: Battle, _: None) -> str:
    fee = dollars(holdover_fee(view, view.seat))
    return f"Pick whom to keep for next round, at {fee} each. The rest leave."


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
