"""Lowball Battle, a round from top to bottom. Its sums are in state.py, and a contract's life in contracts.py."""

from collections.abc import Sequence
from functools import partial

from ...engine import BANK, Choose, Ending, Form, Next, SetUp, Subset, replaceable
from ...mechanisms.auctions import bid_sheet, sealed_lots
from . import events, topics
from .components import LOTS, TABLES, Crew, Renovation, rounded_down, without
from .contracts import award, leave_over, settle_contracts
from .scoring import CAP, RESPECT
from .state import (
    Battle,
    base_cost_of,
    holdover_fee,
    last_round,
    legal_bids,
    new_contract,
    next_starter,
    office_size,
    table_size,
    winning_respect,
)


@replaceable
def set_up(table: SetUp) -> Battle:
    """R1, R3-R8, G4: each builder gets $5,000, the decks are shuffled, the bag is filled, and one is to start."""
    first = table.random_seat()
    return Battle(
        cash=table.accounts(table.settings.starting_cash),
        respect=table.accounts(),
        properties=table.deck("properties", table.tables.properties),
        renovations=table.deck("renovations", renovations_in_play(table)),
        bag=list(table.tables.subcontractors),
        draw=table.chance("bag"),
        coffee_shop=dict.fromkeys(TABLES, ()),
        crews=[() for _ in table.seats],
        starter=first,
        first=first,
    )


@replaceable
def renovations_in_play(table: SetUp) -> Sequence[Renovation]:
    """R2, G5, G18: each renovation card has a permit, a crew and three prices for materials, as printed."""
    cards: Sequence[Renovation] = table.tables.renovations
    percent = table.settings.upgrade_percent
    return cards if percent == 100 else [card.with_upgrades_at(percent) for card in cards]


@replaceable
async def reveal(battle: Battle) -> Next:
    """R9: a round begins with new properties and subcontractors, and goes on to bids, recruits and settling."""
    battle.begin_round()
    if battle.round == 1:
        give_head_start(battle)
    fill_office(battle)
    stock_tables(battle)
    return bid


@replaceable
def give_head_start(battle: Battle) -> None:
    """G19: in the repaired edition, the builder who is last in player order starts with a crew from the bag."""
    if crew := from_the_bag(battle, battle.settings.head_start):
        seat = battle.order[-1]
        battle.crews[seat] = tuple(sorted(battle.crews[seat] + crew))
        battle.record("G19", events.GivenHeadStart(seat, tuple(sorted(crew))))


def from_the_bag(battle: Battle, count: int) -> Crew:
    """So many subcontractors at random, or all that are left."""
    bag, luck = battle.bag, battle.draw.random
    return tuple([bag.pop(int(luck() * len(bag))) for _ in range(min(count, len(bag)))])


@replaceable
def fill_office(battle: Battle) -> None:
    """R10, R11, G14: leftovers stay, and each empty lot gets a property with the renovations that it calls for."""
    leftovers, battle.office = battle.office, {}
    open_lots = LOTS[: max(1, office_size(battle))]
    for lot in LOTS:
        if contract := leftovers.get(lot):
            contract.base_cost = base_cost_of(battle, contract.renovations)  # At this round's wage.
            battle.office[lot] = contract
        elif lot in open_lots:
            card = battle.properties.draw()
            battle.office[lot] = new_contract(battle, lot, card, battle.renovations.deal(card.renovations))


@replaceable
def stock_tables(battle: Battle) -> None:
    """R12, G14: the tables are filled up from the bag, largest first, for as long as it lasts."""
    for table in sorted(battle.coffee_shop, reverse=battle.settings.filled_first == "largest"):
        seated = battle.coffee_shop[table]
        arrivals = from_the_bag(battle, table_size(battle, table) - len(seated))
        battle.coffee_shop[table] = tuple(sorted(seated + arrivals))


@replaceable
async def bid(battle: Battle) -> Next:
    """R13, R15: everyone bids in secret, and then the properties are resolved in order from the first."""
    battle.active, battle.recruits = None, tuple(battle.order)
    sealed = await sealed_lots(battle.recruits, battle.office, partial(bid_form, battle), no_bid=None)
    for lot, bids in sealed.items():
        battle.office[lot].bids = bids
    for contract in battle.office.values():
        if contract.bids:
            await award(battle, contract)
        else:
            leave_over(battle, contract)
    return recruit


@replaceable
def bid_form(battle: Battle, seat: int) -> Form:
    """R13, G12: a builder makes one bid or none on each property."""
    legal, break_even = {}, {}
    for lot, contract in battle.office.items():
        legal[lot] = legal_bids(battle, seat, contract)
        if (cost := rounded_down(contract.base_cost)) in legal[lot]:
            break_even[lot] = cost
    return bid_sheet(seat, topics.BIDS, legal, topics.ON_LOT, break_even)


@replaceable
async def recruit(battle: Battle) -> Next:
    """R19, G13: in player order, each builder has one chance to take a table."""
    for seat in battle.recruits:
        battle.active = seat
        occupied = [table for table, seated in battle.coffee_shop.items() if seated]
        table = await Choose(seat, topics.RECRUIT, (*occupied, None)) if occupied else None
        battle.recruits = battle.recruits[1:]
        if table is None:
            battle.record("R19", events.Recruited(seat, None, ()))
        else:
            hire(battle, seat, table)
    return settle


@replaceable
def hire(battle: Battle, seat: int, table: int) -> None:
    """R19, G13: everyone at the table joins the builder's crew for nothing, and it stays empty for the round."""
    hired, battle.coffee_shop[table] = battle.coffee_shop[table], ()
    battle.crews[seat] = tuple(sorted(battle.crews[seat] + hired))
    battle.record("R19", events.Recruited(seat, table, hired))


@replaceable
async def settle(battle: Battle) -> Next:
    """R20: in player order, builders settle all their contracts."""
    waiting: dict[int | None, list[str]] = {}
    for lot, contract in battle.office.items():
        waiting.setdefault(contract.builder, []).append(lot)
    for seat in battle.order:
        if seat in waiting:
            battle.active = seat
            await settle_contracts(battle, seat, waiting[seat])
    battle.active = None
    return ending(battle) or clean_up


@replaceable
def ending(battle: Battle) -> Ending | None:
    """R26, G16: once all have settled, the game ends if anyone has the winning Respect, or after the last round."""
    if max(battle.respect.values()) >= winning_respect(battle):
        return RESPECT
    return CAP if battle.round >= last_round(battle) else None


@replaceable
async def clean_up(battle: Battle) -> Next:
    """R28, R30, G17: builders choose whom to keep, properties that drew a bid go, and the start token moves on."""
    for seat in battle.order:
        if battle.crews[seat]:
            battle.active = seat
            await hold_over(battle, seat)
    for contract in [contract for contract in battle.office.values() if contract.bids]:
        battle.properties.discards.append(contract.card)
        battle.renovations.discards += contract.renovations
        del battle.office[contract.lot]
    battle.starter = next_starter(battle)
    return reveal


@replaceable
async def hold_over(battle: Battle, seat: int) -> None:
    """R29, G17: a builder pays from cash in hand for each subcontractor kept, and the rest go back in the bag."""
    crew, fee = battle.crews[seat], holdover_fee(battle, seat)
    most = max(0, battle.cash[seat]) // fee if fee > 0 else None
    kept = await Subset(seat, topics.KEEP, crew, most=most, initial=crew[:most])
    price = fee * len(kept)
    battle.pay(seat, BANK, price, "R29")
    battle.bag += without(crew, kept)
    battle.crews[seat] = kept
    battle.record("R29", events.HeldOver(seat, len(kept), len(crew), price))
