"""Mansion from the set-up to the last turn. Its sums are in state.py, and trades in trading.py."""

from collections.abc import Mapping
from functools import partial

from ...engine import BANK, Allocation, Choose, Next, Privately, SetUp, replaceable
from ...engine.rules import steady
from ...mechanisms.auctions import ranked, sealed_lots
from . import events, topics
from .components import AREAS, COINS_IN_THE_BOX, MATERIALS, named
from .house import House
from .scoring import LAST_TURN
from .state import (
    Approach,
    Build,
    Mansion,
    Sale,
    approaches_left,
    bid_cost,
    display_size,
    extra_cost,
    floor_bonus,
    income,
    last_turn,
    next_starter,
    payout,
    picking_order,
)
from .trading import talk

PAYOUT_RULES = {4: "R12", 3: "R13", 2: "R14"}


@replaceable
def set_up(table: SetUp) -> Mansion:
    """R1, R3-R5: each player gets five plans and five of each material, and one is picked to start."""
    cards, settings = table.tables.plans, table.settings
    extra, starter = extra_cost(table), table.random_seat()
    deck = table.deck("plans", [card.dearer(extra) for card in cards] if extra else cards)
    return Mansion(
        coins=table.accounts(),
        wood=table.accounts(settings.starting_materials),
        marble=table.accounts(settings.starting_materials),
        plumbing=table.accounts(settings.starting_materials),
        hands=table.hands(deck, settings.starting_plans),
        display=tuple(deck.deal(display_size(table))),
        deck=deck,
        houses=[House() for _ in table.seats],
        refused=[0 for _ in table.seats],
        starter=starter,
        first=starter,
    )


@replaceable
async def new_turn(mansion: Mansion) -> Next:
    """R6, R7, G2: a turn begins with everyone's income, and goes on to the bidding and then the building."""
    mansion.begin_round()
    mansion.trades = 0
    for seat in mansion.clockwise(mansion.starter):
        coins = income(mansion, seat)
        if mansion.settings.limited_coins:
            coins = min(coins, max(0, COINS_IN_THE_BOX - sum(mansion.coins.values())))
        mansion.pay(BANK, seat, coins, "R7", "coins")
    mansion.coins_out = sum(mansion.coins.values())
    mansion.record("R7", events.TurnBegan(mansion.round))
    trading = mansion.settings.early_trading and mansion.round >= mansion.settings.early_trading_from
    return early_trading if trading else bidding


@replaceable
async def early_trading(mansion: Mansion) -> Next:
    """R28, G14: with their new coins in hand, everyone has a go at trading just before the bids."""
    for seat in mansion.clockwise(mansion.starter):
        mansion.active, mansion.approaches = seat, 0
        while rivals := approaches(mansion, seat):
            approach = await Choose(seat, topics.TRADE, (*rivals, None))
            if approach is None:
                break
            await talk(mansion, seat, approach.rival)
    mansion.active = None
    return bidding


@replaceable
async def bidding(mansion: Mansion) -> Next:
    """R10, R11, R19: the bids are revealed together, each area pays its bidders, and the display is refilled."""
    bidders = [seat for seat in mansion.clockwise(mansion.starter) if mansion.coins[seat]]
    bids = await sealed_lots(bidders, AREAS, partial(bid_board, mansion), no_bid=0)
    mansion.sales = tuple([sell(mansion, material, bids[material]) for material in MATERIALS])
    for seat in bidders:
        cost = sum([bid_cost(mansion, seat, area) for area in bids.values() if seat in area])
        mansion.pay(seat, BANK, cost, "R18", "coins")
        board = tuple([area.get(seat, 0) for area in bids.values()])
        won = tuple([sale.tokens[seat] for sale in mansion.sales])
        mansion.record("R10", events.BidsRevealed(seat, board, won))
    mansion.revealed = mansion.round
    await pick_plans(mansion, bids["plans"])
    mansion.display += tuple(mansion.deck.deal(max(0, display_size(mansion) - len(mansion.display))))
    return building


@replaceable
def bid_board(mansion: Mansion, seat: int) -> Allocation:
    """R8, R9, G16: a player splits any of their coins among the four areas, and keeps the rest."""
    return Allocation(seat, topics.BID, AREAS, mansion.coins[seat])


@replaceable
def sell(mansion: Mansion, material: str, bids: Mapping[int, int]) -> Sale:
    """R15, G3, G5: tied bids share the better rank, and take a token each in turn if the supply runs short."""
    players, supply = len(mansion.seats), mansion.supply(material)
    offered, tokens, rank, lost = [0] * players, [0] * players, 1, 0
    for tied in ranked(bids):
        due = payout(mansion, rank, len(bids)) * len(tied)
        paid = due if due < supply else supply
        each, odd = divmod(paid, len(tied))
        for place, seat in enumerate(tied):
            offered[seat], tokens[seat] = bids[seat], each + (place < odd)
            mansion.pay(BANK, seat, tokens[seat], PAYOUT_RULES[players], material)
        supply, lost, rank = supply - paid, lost + due - paid, rank + len(tied)
    if lost:
        mansion.record("G3", events.RanOut(material, lost))
    return Sale(tuple(offered), tuple(tokens), lost)


@replaceable
async def pick_plans(mansion: Mansion, bids: Mapping[int, int]) -> None:
    """R16, G7, G8: each bidder on plans takes one from the display or declines, for as long as any are left."""
    mansion.plan_bids = tuple([bids.get(seat, 0) for seat in mansion.seats])
    mansion.picked = (None,) * len(mansion.seats)
    for seat in picking_order(mansion, bids):
        if not mansion.display:
            mansion.record("G8", events.NoPlanLeft(seat))
        elif name := await Choose(seat, topics.PLAN, [*[card.name for card in mansion.display], None]):
            card = named(name, mansion.display)
            mansion.display = tuple([other for other in mansion.display if other is not card])
            mansion.hands[seat].add_openly(card)
            mansion.picked = (*mansion.picked[:seat], card, *mansion.picked[seat + 1 :])
            mansion.record("R16", events.Picked(seat, card, mansion.plan_bids[seat]))
        else:
            mansion.record("G7", events.Picked(seat, None, mansion.plan_bids[seat]))


@replaceable
async def building(mansion: Mansion) -> Next:
    """R20, R28, G9, G14: one player builds and trades as much as they like, and then the next has a go."""
    seat = mansion.active = mansion.starter if mansion.active is None else mansion.active
    mansion.approaches = 0
    while move := await Privately(building_choice, mansion, seat):
        if isinstance(move, Build):
            build(mansion, seat, move)
        else:
            await talk(mansion, seat, move.rival)
    mansion.active = mansion.left_of(seat)
    return end_turn(mansion) if mansion.active == mansion.starter else building


def building_choice(mansion: Mansion, seat: int) -> Choose[Build | Approach | None]:
    """A seat that can build nothing is asked too, or the others would learn what it lacks."""
    return Choose(seat, topics.BUILD, (*mansion.builds(seat), *approaches(mansion, seat), None))


def approaches(mansion: Mansion, seat: int) -> tuple[Approach, ...]:
    return _rivals(mansion, seat) if approaches_left(mansion) > 0 else ()


@steady
def _rivals(mansion: Mansion, seat: int) -> tuple[Approach, ...]:
    return tuple(Approach(rival) for rival in mansion.seats if rival != seat)


@replaceable
def build(mansion: Mansion, seat: int, move: Build) -> None:
    """R21, G3: the builder pays a plan's cost into the supply, and lays it in their house."""
    card, floors = named(move.plan, mansion.hands[seat]), mansion.floors(seat)
    for material, cost in zip(MATERIALS, card.cost, strict=True):
        mansion.pay(seat, BANK, cost, "R21", material)
    mansion.hands[seat].remove(card)
    mansion.houses[seat] = mansion.houses[seat].with_card(card, move.floor)
    mansion.record("R21", events.Built(seat, card, move.floor))
    if mansion.floors(seat) > floors:
        mansion.record("R33", events.FloorCompleted(seat, floors + 1, floor_bonus(mansion, floors + 1)))


@replaceable
def end_turn(mansion: Mansion) -> Next:
    """R30, G6: when all have built, the game ends if that was the last turn, and otherwise the next begins."""
    mansion.active = None
    if mansion.round >= last_turn(mansion):
        mansion.over = True
        return LAST_TURN
    if (starter := next_starter(mansion)) != mansion.starter:
        mansion.starter = starter
        mansion.record("G6", events.NewStarter(starter))
    return new_turn
