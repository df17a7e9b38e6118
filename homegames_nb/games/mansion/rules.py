"""Mansion from the set-up to the last turn. The building code is in house.py, and trades in trading.py."""

from collections.abc import Mapping
from functools import cache, partial

from ...engine import BANK, Allocation, Choose, Next, Privately, SetUp
from ...mechanisms.auctions import ranked, sealed_lots
from . import topics
from .components import AREAS, COINS_IN_THE_BOX, MATERIALS, named
from .house import House
from .scoring import LAST_TURN
from .state import Approach, Build, Mansion, Sale, floor_bonus, income, payout, picking_order
from .trading import talk

PAYOUT_RULES = {4: "R12", 3: "R13", 2: "R14"}


def set_up(table: SetUp) -> Mansion:
    """R3-R5"""
    cards, settings = table.tables.plans, table.settings
    extra, starter = settings.extra_cost, table.random_seat()
    deck = table.deck("plans", [card.dearer(extra) for card in cards] if extra else cards)
    return Mansion(
        coins=table.accounts(),
        wood=table.accounts(settings.starting_materials),
        marble=table.accounts(settings.starting_materials),
        plumbing=table.accounts(settings.starting_materials),
        hands=table.hands(deck, settings.starting_plans),
        display=tuple(deck.deal(settings.face_up_plans)),
        deck=deck,
        houses=[House() for _ in table.seats],
        refused=[0 for _ in table.seats],
        starter=starter,
        first=starter,
    )


async def new_turn(mansion: Mansion) -> Next:
    """R6, R7, G2"""
    mansion.begin_round()
    mansion.trades = 0
    for seat in mansion.clockwise(mansion.starter):
        coins = income(mansion, seat)
        if mansion.settings.limited_coins:
            coins = min(coins, max(0, COINS_IN_THE_BOX - sum(mansion.coins.values())))
        mansion.pay(BANK, seat, coins, "R7", "coins")
    mansion.coins_out = sum(mansion.coins.values())
    mansion.note("R7", "Turn {} begins, and income is paid.", mansion.round)
    return early_trading if mansion.settings.early_trading else bidding


async def early_trading(mansion: Mansion) -> Next:
    """R28, G14"""
    for seat in mansion.clockwise(mansion.starter):
        mansion.active, mansion.approaches = seat, 0
        while rivals := approaches(mansion, seat):
            approach = await Choose(seat, topics.TRADE, (*rivals, None))
            if approach is None:
                break
            await talk(mansion, seat, approach.rival)
    mansion.active = None
    return bidding


async def bidding(mansion: Mansion) -> Next:
    """R8-R11, R18, R19"""
    bidders = [seat for seat in mansion.clockwise(mansion.starter) if mansion.coins[seat]]
    bids = await sealed_lots(bidders, AREAS, partial(bid_board, mansion), no_bid=0)
    wood, marble, plumbing = mansion.sales = tuple([sell(mansion, one, bids[one]) for one in MATERIALS])
    for seat in bidders:
        board = tuple([lot.get(seat, 0) for lot in bids.values()])
        mansion.pay(seat, BANK, sum(board), "R18", "coins")
        won = topics.tokens_in_words((wood.tokens[seat], marble.tokens[seat], plumbing.tokens[seat]))
        mansion.note("R10", "{:who} bids {}, and gets {}.", seat, topics.bid_in_words(board), won)
    mansion.revealed = mansion.round
    await pick_plans(mansion, bids["plans"])
    mansion.display += tuple(mansion.deck.deal(mansion.settings.face_up_plans - len(mansion.display)))
    return building


def bid_board(mansion: Mansion, seat: int) -> Allocation:
    """R8, R9, G16"""
    return Allocation(seat, topics.BID, AREAS, mansion.coins[seat])


def sell(mansion: Mansion, material: str, bids: Mapping[int, int]) -> Sale:
    """R11-R15, G3-G5. When the supply runs short, tied players take a token each in turn."""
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
        mansion.note("G3", "The {} runs out, {} short.", material, lost)
    return Sale(tuple(offered), tuple(tokens), lost)


async def pick_plans(mansion: Mansion, bids: Mapping[int, int]) -> None:
    """R16, R17, G7, G8"""
    mansion.plan_bids = tuple([bids.get(seat, 0) for seat in mansion.seats])
    mansion.picked = (None,) * len(mansion.seats)
    for seat in picking_order(mansion, bids):
        if not mansion.display:
            mansion.note("G8", "No plan is left for {:who}.", seat)
        elif name := await Choose(seat, topics.PLAN, [*[card.name for card in mansion.display], None]):
            card = named(name, mansion.display)
            mansion.display = tuple([other for other in mansion.display if other is not card])
            mansion.hands[seat].add_openly(card)
            mansion.picked = (*mansion.picked[:seat], card, *mansion.picked[seat + 1 :])
            mansion.note("R16", "{:who} picks the {}.", seat, name)
        else:
            mansion.note("G7", "{:who} takes no plan.", seat)


async def building(mansion: Mansion) -> Next:
    """R20, R28, G9, G14: one player's go."""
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
    """G14"""
    return _rivals(len(mansion.seats), seat) if mansion.approaches < mansion.settings.offers else ()


@cache
def _rivals(players: int, seat: int) -> tuple[Approach, ...]:
    return tuple(Approach(rival) for rival in range(players) if rival != seat)


def build(mansion: Mansion, seat: int, move: Build) -> None:
    """R21, G3"""
    card, floors = named(move.plan, mansion.hands[seat]), mansion.floors(seat)
    for material, cost in zip(MATERIALS, card.cost, strict=True):
        mansion.pay(seat, BANK, cost, "R21", material)
    mansion.hands[seat].remove(card)
    mansion.houses[seat] = mansion.houses[seat].with_card(card, move.floor)
    mansion.note("R21", "{:who} builds the {} on floor {}.", seat, card.name, move.floor)
    if mansion.floors(seat) > floors:
        bonus = floor_bonus(mansion, floors + 1)
        mansion.note("R33", "{:who} completes floor {}. The floor bonus is now {}.", seat, floors + 1, bonus)


def end_turn(mansion: Mansion) -> Next:
    """R30, G6"""
    mansion.active = None
    if mansion.round >= mansion.settings.turns:
        mansion.over = True
        return LAST_TURN
    if mansion.settings.rotate_start:
        mansion.starter = mansion.left_of(mansion.starter)
        mansion.note("G6", "{:who} becomes the Starting Player.", mansion.starter)
    return new_turn
