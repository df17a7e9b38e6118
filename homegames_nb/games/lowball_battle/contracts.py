"""The life of one contract in Lowball Battle: it is awarded, and then finished or failed."""

from ...engine import BANK, Choose, replaceable
from ...mechanisms.auctions import lowest_bidders, sealed_bids
from . import events, topics
from .components import GRADES, without
from .state import (
    Battle,
    Contract,
    Report,
    bonus_so_far,
    earnings,
    failure_pay,
    favoured,
    legal_bids,
    paid_at_once,
    respect_lost,
    respect_won,
    temp_wage,
    wage,
)
from .topics import FAIL, FINISH, Work


@replaceable
async def award(battle: Battle, contract: Contract) -> None:
    """R15, G11: the lowest bid takes the contract, and a tie that can go no lower goes to the earliest in order."""
    bids, rule = contract.bids, "R15"
    for seat, amount in bids.items():
        battle.record("R13", events.BidRevealed(seat, contract.card, amount))
    while len(lowest := lowest_bidders(bids)) > 1:
        lowest, rule = favoured(battle, lowest), "R16"
        if len(lowest) == 1:
            break
        tie = bids[lowest[0]]
        if not all(lower_bids(battle, seat, contract, tie) for seat in lowest):
            rule = "G11"
            break
        bids, rule = await rebid(battle, contract, lowest, tie), "R17"
    contract.builder = builder = lowest[0]
    contract.earnings = earnings(battle, contract, sorted(contract.last_bids.values()))
    how = (
        "by player order"
        if rule == "G11"
        else _by_respect(battle, contract, builder)
        if rule == "R16"
        else ""
    )
    battle.record(rule, events.Awarded(builder, contract.card, contract.earnings, rule != "R15", how))


def _by_respect(battle: Battle, contract: Contract, builder: int) -> str:
    """How the winner of a tie stood out, for the log."""
    rivals = [battle.respect[seat] for seat in lowest_bidders(contract.last_bids) if seat != builder]
    if all(respect < battle.respect[builder] for respect in rivals):
        return "with more Respect"
    return "with less Respect" if min(rivals) > battle.respect[builder] else ""


@replaceable
def lower_bids(battle: Battle, seat: int, contract: Contract, tie: int) -> range:
    """R17, G11: a rebid is any legal bid below the tie."""
    legal = legal_bids(battle, seat, contract)
    return range(legal.start, tie, legal.step)


@replaceable
async def rebid(battle: Battle, contract: Contract, tied: list[int], tie: int) -> dict[int, int]:
    """R17, G11: the builders who are still tied bid again in secret."""
    battle.record("R17", events.Tied(contract.card, tie))
    lower = {seat: lower_bids(battle, seat, contract, tie) for seat in tied}
    # The forms start a step apart, so that builders who only confirm them do not tie again. The earliest in
    # player order starts lowest, as the one who would win if the tie ran down to $0.
    initial = {seat: lower[seat][-steps:][0] for steps, seat in enumerate(reversed(tied), 1)}
    bids = await sealed_bids(
        battle, tied, topics.REBID, amounts=lower.__getitem__, about=contract.lot, initial=initial
    )
    contract.rebids |= bids
    return bids


@replaceable
def leave_over(battle: Battle, contract: Contract) -> None:
    """R18: a property with no bid stays for the next round, and gains a +1 chit."""
    contract.chits += 1
    battle.record("R18", events.LeftOver(contract.card))


@replaceable
async def settle_contracts(battle: Battle, seat: int, lots: list[str]) -> None:
    """R20, G9: a builder finishes or fails each contract in any order, and then gets any pay that was held back."""
    while lots:
        lot = await Choose(seat, topics.CONTRACT, lots) if len(lots) > 1 else lots[0]
        lots.remove(lot)
        contract = battle.office[lot]
        # A builder who must fail is asked too, or the others would learn about their cash.
        if await Choose(seat, topics.SETTLE, ways_to_settle(battle, seat, contract), lot) is FINISH:
            await finish(battle, seat, contract)
        else:
            fail(battle, seat, contract)
    if battle.owed:
        battle.pay(BANK, seat, battle.owed, "G9")
        battle.owed = 0


@replaceable
def ways_to_settle(battle: Battle, seat: int, contract: Contract) -> tuple[Work, ...]:
    """G7: a builder who could finish may choose to fail."""
    if not battle.can_finish(seat, contract):
        return (FAIL,)
    return (FINISH, FAIL) if battle.settings.may_fail else (FINISH,)


@replaceable
async def finish(battle: Battle, seat: int, contract: Contract) -> None:
    """R20, R22: paying for permits, wages and materials brings the contract's earnings and its Respect."""
    cash = battle.cash[seat]
    battle.pay(seat, BANK, sum(job.permit for job in contract.renovations), "R20")
    pay_wages(battle, seat, contract)
    await buy_materials(battle, seat, contract)
    cost, won, bonus = cash - battle.cash[seat], respect_won(battle, contract), bonus_so_far(battle, contract)
    collect(battle, seat, contract.earnings, "R22")
    chits = min(contract.chits, won)
    for points, rule in ((won - chits, "R22"), (chits, "R18"), (bonus, "R23")):
        battle.pay(BANK, seat, points, rule, "respect")
    contract.finished = True
    report(battle, seat, contract, won + bonus)
    battle.record(
        "R22", events.Finished(seat, contract.card, contract.grades, cost, contract.earnings, won + bonus)
    )


@replaceable
def pay_wages(battle: Battle, seat: int, contract: Contract) -> None:
    """R21, G6: each subcontractor does one job, is paid, and goes back in the bag."""
    crew = battle.crews[seat]
    temps = without(contract.crew, crew)
    workers = without(contract.crew, temps)
    battle.pay(seat, BANK, wage(battle) * len(workers), "R21")
    battle.pay(seat, BANK, (temp_wage(battle) or 0) * len(temps), "G6")
    battle.crews[seat] = without(crew, workers)
    battle.bag += workers


@replaceable
async def buy_materials(battle: Battle, seat: int, contract: Contract) -> None:
    """R23, G18: each renovation takes one grade, always leaving enough for basic materials on the rest."""
    battle.building, still_needed = contract.lot, sum(job.basic for job in contract.renovations)
    for job in contract.renovations:
        still_needed -= job.basic
        most = max(job.basic, battle.cash[seat] - still_needed)
        affordable = [grade for grade in GRADES if job.price(grade) <= most]
        grade = await Choose(seat, topics.MATERIALS, affordable, contract.lot)
        price = job.price(grade)
        battle.pay(seat, BANK, price, "R23")
        contract.grades += (grade,)
        battle.record("R23", events.Renovated(seat, job, grade, price))
    battle.building = None


@replaceable
def fail(battle: Battle, seat: int, contract: Contract) -> None:
    """R24, R25, G8: a builder who fails spends nothing and uses nobody, is paid in part, and loses Respect."""
    pay, loss = failure_pay(battle, contract.earnings), respect_lost(battle, contract)
    collect(battle, seat, pay, "R25")
    battle.failure_money += pay
    battle.pay(seat, BANK, loss, "R24", "respect")
    report(battle, seat, contract, -loss)
    lacking = without(contract.crew, battle.crews[seat]) if temp_wage(battle) is None else ()
    battle.record("R24", events.Failed(seat, contract.card, pay, loss, lacking))


def collect(battle: Battle, seat: int, amount: int, rule: str) -> None:
    """Pay the builder what is due at once, and owe the rest."""
    now = paid_at_once(battle, amount)
    battle.pay(BANK, seat, now, rule)
    battle.owed += amount - now


def report(battle: Battle, seat: int, contract: Contract, respect: int) -> None:
    """Close the contract, and put it in the newspaper."""
    contract.outcome = respect
    card, bids, paid = contract.card, tuple(contract.bids.items()), contract.earnings
    story = Report(
        battle.round, card, contract.base_cost, contract.budget, bids, seat, paid, contract.finished, respect
    )
    battle.reports += (story,)
