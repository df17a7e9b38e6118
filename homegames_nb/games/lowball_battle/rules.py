"""Lowball Battle, a round from top to bottom (R9). What happens to one contract is in contracts.py."""

from ...engine import BANK, Choose, Form, Next, SetUp, Subset
from ...mechanisms.auctions import bid_sheet, sealed_lots
from . import topics
from .components import LOTS, STEP, TABLES, without
from .contracts import award, settle_contracts
from .scoring import CAP, RESPECT
from .state import Battle, new_contract


def set_up(table: SetUp) -> Battle:
    """R7, R8"""
    renovations, percent = table.tables.renovations, table.settings.upgrade_percent
    if percent != 100:
        renovations = [card.with_upgrades_at(percent) for card in renovations]
    first = table.random_seat()
    return Battle(
        cash=table.accounts(table.settings.starting_cash),
        respect=table.accounts(),
        properties=table.deck("properties", table.tables.properties),
        renovations=table.deck("renovations", renovations),
        bag=list(table.tables.subcontractors),
        draw=table.chance("bag"),
        coffee_shop=dict.fromkeys(TABLES, ()),
        crews=[() for _ in table.seats],
        starter=first,
        first=first,
    )


async def reveal(battle: Battle) -> Next:
    """R10-R12, G14"""
    battle.begin_round()
    leftovers, battle.office = battle.office, {}
    for lot in LOTS:
        if lot in leftovers:
            battle.office[lot] = leftovers[lot]
        else:
            card = battle.properties.draw()
            battle.office[lot] = new_contract(battle, lot, card, battle.renovations.deal(card.renovations))
    bag, luck = battle.bag, battle.draw.random
    for table, seated in battle.coffee_shop.items():
        guests = list(seated)
        while bag and len(guests) < table:
            guests.append(bag.pop(int(luck() * len(bag))))
        battle.coffee_shop[table] = tuple(sorted(guests))
    return bid


async def bid(battle: Battle) -> Next:
    """R13-R15, R18, G3, G12"""
    battle.active, battle.recruits = None, tuple(battle.order)
    legal, break_even = {}, {}
    for lot, contract in battle.office.items():
        legal[lot] = range(0, contract.budget + 1, STEP)
        break_even[lot] = contract.base_cost // STEP * STEP

    def sheet(seat: int) -> Form:
        return bid_sheet(seat, topics.BIDS, legal, topics.ON_LOT, break_even)

    for lot, bids in (await sealed_lots(battle.recruits, legal, sheet, no_bid=None)).items():
        battle.office[lot].bids = bids
    for contract in battle.office.values():
        if contract.bids:
            await award(battle, contract)
        else:
            contract.chits += 1
            battle.note("R18", "Nobody bids on {}, which gains a +1 chit.", contract.card.name)
    return recruit


async def recruit(battle: Battle) -> Next:
    """R19, G13"""
    occupied = [table for table, seated in battle.coffee_shop.items() if seated]
    for seat in battle.recruits:
        battle.active = seat
        table = await Choose(seat, topics.RECRUIT, (*occupied, None)) if occupied else None
        battle.recruits = battle.recruits[1:]
        if table is None:
            battle.note("R19", "{:who} recruits nobody.", seat)
        else:
            occupied.remove(table)
            hired, battle.coffee_shop[table] = battle.coffee_shop[table], ()
            battle.crews[seat] = tuple(sorted(battle.crews[seat] + hired))
            battle.note("R19", "{:who} recruits table {}: {}.", seat, table, topics.in_words(hired))
    return settle


async def settle(battle: Battle) -> Next:
    """R20, R26, G16"""
    waiting: dict[int | None, list[str]] = {}
    for lot, contract in battle.office.items():
        waiting.setdefault(contract.builder, []).append(lot)
    for seat in battle.order:
        if seat in waiting:
            battle.active = seat
            await settle_contracts(battle, seat, waiting[seat])
    battle.active = None
    if max(battle.respect.values()) >= battle.settings.winning_respect:
        return RESPECT
    return CAP if battle.round >= battle.settings.round_cap else clean_up


async def clean_up(battle: Battle) -> Next:
    """R28-R30, G17. The cards stay in sight until everyone has chosen whom to keep."""
    fee = battle.settings.holdover
    for seat in battle.order:
        if crew := battle.crews[seat]:
            battle.active = seat
            most = battle.cash[seat] // fee if fee else None
            kept = await Subset(seat, topics.KEEP, crew, most=most, initial=crew[:most])
            cost = fee * len(kept)
            battle.pay(seat, BANK, cost, "R29")
            battle.bag += without(crew, kept)
            battle.crews[seat] = kept
            battle.note("R29", "{:who} keeps {} of {}, for {:cash}.", seat, len(kept), len(crew), cost)
    for contract in [one for one in battle.office.values() if one.bids]:
        battle.properties.discards.append(contract.card)
        battle.renovations.discards += contract.renovations
        del battle.office[contract.lot]
    battle.starter = battle.left_of(battle.starter)
    return reveal
