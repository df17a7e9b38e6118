"""Europoly's set-up, its turn and its seven actions.

What the board's fields do is in fields.py, and the rules that are sums are in prices.py and limits.py.
"""

from ...engine import BANK, Choose, Next, Privately, SetUp, replaceable
from . import events, topics
from .components import Card
from .dealings import (
    build,
    buy_share,
    draw_card,
    give_share,
    go_to_jail,
    remove_share,
    spend_cards,
    take_card,
)
from .fields import land
from .limits import (
    actions_per_clearing,
    cards_for_a_house,
    cards_for_a_share,
    cards_for_lobbying,
    dice_of,
    last_round,
    moves,
    risk_cleared,
    risk_limit,
    risky_sum,
    row_size,
    slots,
    takeovers_in,
    tourists,
)
from .prices import (
    can_build,
    can_buy,
    dividend,
    market_price,
    may_lead,
    starting_cash,
    takeover_cost,
    takeover_premium,
    takeover_price,
)
from .scoring import CAP
from .state import Action, Europoly, InfluenceHand, Takeover


@replaceable
def set_up(table: SetUp) -> Europoly:
    """R1-R5, R7, R23, G4, G9: the cards are shuffled, every share is unsold, and the pawns begin on Start."""
    players, first = len(table.seats), table.random_seat()
    pile = table.deck("influence", table.tables.cards)
    return Europoly(
        first=first,
        active=first,
        cash=table.accounts(starting_cash(table)),
        pawns=[table.tables.start] * players,
        holdings=[{} for _ in table.seats],
        sold=[0] * len(table.tables.properties),
        airports={},
        risk=[0] * players,
        extra_dice=[0] * players,
        jailed=[False] * players,
        hands=[InfluenceHand([], pile.group, seat) for seat in table.seats],
        row=pile.deal(row_size(table)),
        pile=pile,
        dice=table.dice(),
        free_slots=empty_table(table),
        tokens=[],
        landings=[0] * len(table.tables.kinds),
    )


def empty_table(euro: Europoly | SetUp) -> dict[Action, int]:
    return {action: count for action, count in slots(euro).items() if count > 0}


@replaceable
async def opening(euro: Europoly) -> Next:
    """R8, G9: the first round begins with the seat that was picked at random."""
    euro.record("R6", events.CashShared(euro.cash[euro.first]))
    euro.record("G9", events.WentFirst(euro.first))
    euro.begin_round()
    return turn


@replaceable
async def turn(euro: Europoly) -> Next:
    """R8, R34, G6, G8: a player who is not in jail acts, may build, and has their risk checked, and play goes left."""
    seat = euro.active
    if euro.jailed[seat]:
        euro.jailed[seat] = False
        euro.record("R34", events.SatOut(seat))
    else:
        await take_action(euro, seat)
        if not euro.jailed[seat]:
            if might_build(euro, seat):
                await build_with_cards(euro, seat)
            if euro.risk[seat] >= risk_limit(euro, seat):
                euro.record("G6", events.RiskLimitReached(seat, euro.risk[seat]))
                go_to_jail(euro, seat)
    euro.active = euro.left_of(seat)
    if len(euro.tokens) >= actions_per_clearing(euro) or not euro.free_slots:
        return clearing
    return turn


@replaceable
async def clearing(euro: Europoly) -> Next:
    """R11, G15: the tokens come off, which ends a round, and every action is open again."""
    euro.tokens, euro.free_slots = [], empty_table(euro)
    euro.record("R11", events.TableCleared())
    if euro.round >= last_round(euro):
        return CAP
    euro.begin_round()
    return turn


@replaceable
async def take_action(euro: Europoly, seat: int) -> None:
    """R9, R10, G1: a player puts a token on a free slot, and either completes its action or only blocks it."""
    action = await Choose(seat, topics.ACTION, (*euro.free_slots, topics.BLOCK))
    if isinstance(action, Action):
        euro.place_token(seat, action)
        await ACTIONS[action](euro, seat)
    else:
        blocked = await Choose(seat, topics.BLOCKED, euro.free_slots)
        euro.place_token(seat, blocked)
        euro.record("G1", events.Blocked(seat, blocked))


@replaceable
def roll_dice(euro: Europoly, seat: int) -> tuple[int, ...]:
    """R15, R32, G7: a player rolls all their dice, and takes one risk point if the best two are high."""
    rolled = euro.rolled = tuple([euro.dice.roll() for _ in range(dice_of(euro, seat))])
    euro.record("R15", events.Rolled(seat, rolled))
    if sum(sorted(rolled)[-2:]) >= (limit := risky_sum(euro)):
        euro.risk[seat] += 1
        euro.record("R32", events.RiskyRoll(seat, limit))
    return rolled


async def move_pawn(euro: Europoly, seat: int, steps: int, rule: str) -> None:
    field = euro.ahead(seat, steps)
    euro.record(rule, events.Moved(seat, steps, field, euro.tables.names[field]))
    await land(euro, seat, field)


@replaceable
async def roll_and_move(euro: Europoly, seat: int) -> None:
    """R15, G5: a player rolls, and must make one of the moves that the dice allow."""
    steps = await Choose(seat, topics.MOVE, moves(euro, roll_dice(euro, seat)))
    await move_pawn(euro, seat, steps, "R15")


@replaceable
async def guide_tour(euro: Europoly, seat: int) -> None:
    """G19: a player names a rival, rolls, and chooses that rival's move."""
    if not (rivals := tourists(euro, seat)):
        euro.record("G19", events.NoTourist(seat))
        return
    tourist = await Choose(seat, topics.TOURIST, rivals)
    euro.record("G19", events.TourBegun(seat, tourist))
    if routes := [
        steps for steps in moves(euro, roll_dice(euro, seat)) if may_lead(euro, seat, tourist, steps)
    ]:
        await move_pawn(euro, tourist, await Choose(seat, topics.ROUTE, routes, tourist), "G19")
    else:
        euro.record("G19", events.TourCalledOff(tourist))


@replaceable
async def lobby(euro: Europoly, seat: int) -> None:
    """G1, G18: a player takes cards one at a time from the row or the pile, and then the row is refilled."""
    euro.record("G1", events.Lobbied(seat))
    for left in range(cards_for_lobbying(euro), 0, -1):
        sources: list[Card | str] = [
            *dict.fromkeys(euro.row),
            *([] if euro.pile.exhausted else [topics.PILE]),
        ]
        if not sources:
            break
        card = await Choose(seat, topics.LOBBY, sources, left)
        if isinstance(card, str):
            draw_card(euro, seat, "G1")
        else:
            euro.row.remove(card)
            take_card(euro, seat, card, "G1", face_up=True)
    euro.row += euro.pile.deal(row_size(euro) - len(euro.row))


@replaceable
async def collect_dividend(euro: Europoly, seat: int) -> None:
    """G1: the bank pays the player a dividend."""
    amount = dividend(euro, seat)
    euro.pay(BANK, seat, amount, "G1")
    euro.record("G1", events.DividendPaid(seat, amount))


@replaceable
async def broker(euro: Europoly, seat: int) -> None:
    """G1: a card and the market price buy a share of the card's colour, from anywhere."""
    euro.record("G1", events.BrokerCalled(seat))
    cards = cards_for_a_share(euro)
    if len(euro.hands[seat]) >= cards:
        property = await Privately(broker_choice, euro, seat, cards)
        if property is not None and await spend_cards(euro, seat, property, cards, "G1"):
            buy_share(euro, seat, property, market_price(euro, property), "R21")


def broker_choice(euro: Europoly, seat: int, cards: int) -> Choose[int | None]:
    shown = euro.hands[seat].colours()
    offered = [
        property
        for property, colour in enumerate(euro.tables.colours)
        if shown.count(colour) >= cards and can_buy(euro, seat, property)
    ]
    return Choose(seat, topics.BROKER, [*offered, None])


@replaceable
async def hostile_takeover(euro: Europoly, seat: int) -> None:
    """G2: a card lets a player take over a share of its colour, and the rival cannot refuse."""
    euro.record("G2", events.TakeoverSought(seat))
    cards = cards_for_a_share(euro)
    if len(euro.hands[seat]) >= cards and (targets := takeover_targets(euro, seat)):
        target = await Privately(takeover_choice, euro, seat, targets, cards)
        if target is not None and await spend_cards(euro, seat, target.property, cards, "G2"):
            take_over(euro, seat, target)


def takeover_targets(euro: Europoly, seat: int) -> list[Takeover]:
    """The shares that the seat could take and pay for, given cards of their colour."""
    return [
        target
        for property in range(len(euro.sold))
        for target in takeovers_in(euro, seat, property)
        if takeover_cost(euro, property, target.housed) <= euro.cash[seat]
    ]


def takeover_choice(
    euro: Europoly, seat: int, targets: list[Takeover], cards: int
) -> Choose[Takeover | None]:
    shown = euro.hands[seat].colours()
    offered = [target for target in targets if shown.count(euro.colour(target.property)) >= cards]
    return Choose(seat, topics.TAKEOVER, [*offered, None])


@replaceable
def take_over(euro: Europoly, seat: int, target: Takeover) -> None:
    """R36, G2: the rival is paid for the share, and any house on it changes hands too."""
    property, rival, housed = target
    price = takeover_price(euro, property)
    premium = takeover_premium(euro, property) if housed else 0
    euro.pay(seat, rival, price, "G2")
    euro.pay(seat, rival, premium, "R36")
    remove_share(euro, rival, property, housed=housed)
    give_share(euro, seat, property, housed=housed)
    site = euro.tables.properties[property]
    euro.record("R36" if housed else "G2", events.TakenOver(seat, rival, site, housed, price + premium))


@replaceable
async def lawyer(euro: Europoly, seat: int) -> None:
    """G1: the lawyer clears some risk points, and the player draws a card."""
    cleared = min(euro.risk[seat], risk_cleared(euro))
    euro.risk[seat] -= cleared
    euro.record("G1", events.LawyerSeen(seat, cleared))
    draw_card(euro, seat, "G1")


def might_build(euro: Europoly, seat: int) -> bool:
    """As far as all can see. Not asking someone who lacks the right cards would give their hand away."""
    if len(euro.hands[seat]) >= cards_for_a_house(euro):
        for property in euro.holdings[seat]:
            if can_build(euro, seat, property):
                return True
    return False


@replaceable
async def build_with_cards(euro: Europoly, seat: int) -> None:
    """R12, G10: before their turn ends, a player may spend cards to build once on any property of theirs."""
    cards = cards_for_a_house(euro)
    property = await Privately(house_choice, euro, seat, cards)
    if property is not None and await spend_cards(euro, seat, property, cards, "R12"):
        build(euro, seat, property, "R12")


def house_choice(euro: Europoly, seat: int, cards: int) -> Choose[int | None]:
    shown, colours, sites = euro.hands[seat].colours(), euro.tables.colours, []
    for property in euro.holdings[seat]:
        if shown.count(colours[property]) >= cards and can_build(euro, seat, property):
            sites.append(property)
    return Choose(seat, topics.HOUSE, (*sorted(sites), None))


ACTIONS = {
    Action.ROLL: roll_and_move,
    Action.LOBBY: lobby,
    Action.DIVIDEND: collect_dividend,
    Action.BROKER: broker,
    Action.TAKEOVER: hostile_takeover,
    Action.LAWYER: lawyer,
    Action.TOUR: guide_tour,
}
