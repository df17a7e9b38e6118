"""The life of one contract in Lowball Battle: it is awarded, and then finished or failed."""

from ...engine import BANK, Choose
from ...mechanisms.auctions import lowest_bidders, sealed_bids
from . import topics
from .components import BONUS, GRADES, STEP, without
from .state import Battle, Contract, Report, earnings, failure_pay, favoured, respect_lost
from .topics import FAIL, FINISH


async def award(battle: Battle, contract: Contract) -> None:
    """R15-R17, G2, G11"""
    name, bids, rule = contract.card.name, contract.bids, "R15"
    for seat, amount in bids.items():
        battle.note("R13", "{:who} bids {:cash} on {}.", seat, amount, name)
    while len(lowest := lowest_bidders(bids)) > 1:
        lowest, rule = favoured(battle, lowest), "R16"
        if len(lowest) == 1:
            break
        if not (tie := bids[lowest[0]]):
            rule = "G11"
            break
        bids, rule = await rebid(battle, contract, lowest, tie), "R17"
    contract.builder = builder = lowest[0]
    contract.earnings = earnings(battle, contract, sorted(contract.last_bids.values()))
    news = (
        "{:who} takes {} for {:cash}." if rule == "R15" else "{:who} wins the tie, and takes {} for {:cash}."
    )
    battle.note(rule, news, builder, name, contract.earnings)


async def rebid(battle: Battle, contract: Contract, tied: list[int], tie: int) -> dict[int, int]:
    """R17, G11. The forms start a step apart, so that builders who only confirm them do not tie again.

    The earliest in player order starts lowest, as the one who would win if the tie ran down to $0.
    """
    battle.note("R17", "{} is tied at {:cash}, so the bidding goes lower.", contract.card.name, tie)
    lower = range(0, tie, STEP)
    initial = {seat: max(0, tie - STEP * steps) for steps, seat in enumerate(reversed(tied), 1)}
    bids = await sealed_bids(
        battle, tied, topics.REBID, amounts=lambda _: lower, about=contract.lot, initial=initial
    )
    contract.rebids |= bids
    return bids


async def settle_contracts(battle: Battle, seat: int, lots: list[str]) -> None:
    """R20, G7-G9. A builder who must fail is asked too, or the others would learn about their cash."""
    while lots:
        lot = await Choose(seat, topics.CONTRACT, lots) if len(lots) > 1 else lots[0]
        lots.remove(lot)
        contract = battle.office[lot]
        options = [FINISH] if battle.can_finish(seat, contract) else []
        if not options or battle.settings.may_fail:
            options.append(FAIL)
        if await Choose(seat, topics.SETTLE, options, lot) is FINISH:
            await finish(battle, seat, contract)
        else:
            fail(battle, seat, contract)
    if battle.owed:
        battle.pay(BANK, seat, battle.owed, "G9")
        battle.owed = 0


async def finish(battle: Battle, seat: int, contract: Contract) -> None:
    """R20-R23, G10, G18"""
    cash = battle.cash[seat]
    battle.pay(seat, BANK, sum(job.permit for job in contract.renovations), "R20")
    pay_wages(battle, seat, contract)
    await buy_materials(battle, seat, contract)
    cost, bonus = cash - battle.cash[seat], sum(BONUS[grade] for grade in contract.grades)
    collect(battle, seat, contract.earnings, "R22")
    for points, rule in ((contract.card.respect, "R22"), (contract.chits, "R18"), (bonus, "R23")):
        battle.pay(BANK, seat, points, rule, "respect")
    respect = contract.respect + bonus
    contract.finished = True
    report(battle, seat, contract, respect)
    news = "{:who} finishes {} with {} materials for {:cash}, earning {:cash} and {} Respect."
    battle.note("R22", news, seat, contract.card.name, contract.grades, cost, contract.earnings, respect)


def pay_wages(battle: Battle, seat: int, contract: Contract) -> None:
    """R21, G6"""
    crew = battle.crews[seat]
    temps = without(contract.crew, crew)
    workers = without(contract.crew, temps)
    battle.pay(seat, BANK, battle.settings.wage * len(workers), "R21")
    battle.pay(seat, BANK, battle.settings.temp_wage * len(temps), "G6")
    battle.crews[seat] = without(crew, workers)
    battle.bag += workers


async def buy_materials(battle: Battle, seat: int, contract: Contract) -> None:
    """R23, G18: a grade for each renovation, always leaving enough for basic materials on the rest."""
    battle.building, still_needed = contract.lot, sum(job.basic for job in contract.renovations)
    for job in contract.renovations:
        still_needed -= job.basic
        affordable = [grade for grade in GRADES if job.price(grade) <= battle.cash[seat] - still_needed]
        grade = await Choose(seat, topics.MATERIALS, affordable, contract.lot)
        battle.pay(seat, BANK, job.price(grade), "R23")
        contract.grades += (grade,)
    battle.building = None


def fail(battle: Battle, seat: int, contract: Contract) -> None:
    """R24, R25, G8"""
    pay, loss = failure_pay(battle, contract.earnings), respect_lost(battle, contract)
    collect(battle, seat, pay, "R25")
    battle.failure_money += pay
    battle.pay(seat, BANK, loss, "R24", "respect")
    report(battle, seat, contract, -loss)
    battle.note(
        "R24", "{:who} fails {}, is paid {:cash} and loses {} Respect.", seat, contract.card.name, pay, loss
    )


def collect(battle: Battle, seat: int, amount: int, rule: str) -> None:
    """G9"""
    if battle.settings.paid_at_once:
        battle.pay(BANK, seat, amount, rule)
    else:
        battle.owed += amount


def report(battle: Battle, seat: int, contract: Contract, respect: int) -> None:
    """Close the contract, and put it in the newspaper."""
    contract.outcome = respect
    card, bids, paid = contract.card, tuple(contract.bids.items()), contract.earnings
    story = Report(
        battle.round, card, contract.base_cost, contract.budget, bids, seat, paid, contract.finished, respect
    )
    battle.reports += (story,)
