"""Europoly's set-up, its turn and its six actions. What the board's fields do is in fields.py."""

from ...engine import BANK, Choose, Next, Privately, SetUp
from . import topics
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
from .scoring import CAP
from .state import (
    ACTIONS_PER_CLEARING,
    BASE_DICE,
    CARDS_FOR_A_HOUSE,
    Action,
    Europoly,
    InfluenceHand,
    Takeover,
    dividend,
    is_risky,
    market_price,
    moves,
    slots,
)


def set_up(table: SetUp) -> Europoly:
    """R6, R7, R23, G4, G9"""
    players, first = len(table.seats), table.random_seat()
    pile = table.deck("influence", table.tables.cards)
    return Europoly(
        first=first,
        active=first,
        cash=table.accounts(table.settings.total_cash // players // 1000 * 1000),
        pawns=[table.tables.start] * players,
        holdings=[{} for _ in table.seats],
        sold=[0] * len(table.tables.properties),
        airports={},
        risk=[0] * players,
        extra_dice=[0] * players,
        jailed=[False] * players,
        hands=[InfluenceHand([], pile.group, seat) for seat in table.seats],
        row=pile.deal(players),
        pile=pile,
        dice=table.dice(),
        free_slots=slots(table.settings),
        tokens=[],
        landings=[0] * len(table.tables.kinds),
    )


async def opening(euro: Europoly) -> Next:
    euro.note("R6", "Each player starts with {:cash}.", euro.cash[euro.first])
    euro.note("G9", "{:who} goes first.", euro.first)
    euro.begin_round()
    return turn


async def turn(euro: Europoly) -> Next:
    """R8, R9: one action, perhaps a house, and a look at the risk points."""
    seat = euro.active
    if euro.jailed[seat]:
        euro.jailed[seat] = False
        euro.note("R34", "{:who} sits out a turn in jail.", seat)
    else:
        await take_action(euro, seat)
        if not euro.jailed[seat]:
            if might_build(euro, seat):
                await build_with_cards(euro, seat)
            if euro.risk[seat] >= euro.settings.risk_limit:
                euro.note("G6", "{:who} ends the turn with {} risk points.", seat, euro.risk[seat])
                go_to_jail(euro, seat)
    euro.active = euro.left_of(seat)
    if len(euro.tokens) == ACTIONS_PER_CLEARING or not euro.free_slots:
        return clearing
    return turn


async def clearing(euro: Europoly) -> Next:
    """R11, G15: the tokens come off. From one clearing to the next counts as a round."""
    euro.tokens, euro.free_slots = [], slots(euro.settings)
    euro.note("R11", "The tokens come off, and every action is open again.")
    if euro.round >= euro.settings.round_cap:
        return CAP
    euro.begin_round()
    return turn


async def take_action(euro: Europoly, seat: int) -> None:
    """R9, R10, G1"""
    action = await Choose(seat, topics.ACTION, (*euro.free_slots, topics.BLOCK))
    if isinstance(action, Action):
        euro.place_token(seat, action)
        await ACTIONS[action](euro, seat)
    else:
        blocked = await Choose(seat, topics.BLOCKED, euro.free_slots)
        euro.place_token(seat, blocked)
        euro.note("G1", "{:who} blocks a slot of {}.", seat, topics.ACTION_NAMES[blocked])


async def roll_and_move(euro: Europoly, seat: int) -> None:
    """R15, R32, G3, G5, G7"""
    euro.rolled = tuple([euro.dice.roll() for _ in range(BASE_DICE + euro.extra_dice[seat])])
    euro.note("R15", "{:who} rolls {}.", seat, euro.rolled)
    if is_risky(euro.rolled):
        euro.risk[seat] += 1
        euro.note("R32", "Two dice make 10 or more, so {:who} takes a risk point.", seat)
    steps = await Choose(seat, topics.MOVE, moves(euro.rolled))
    field = (euro.pawns[seat] + steps) % len(euro.tables.kinds)
    euro.note("R15", "{:who} moves {} to {}.", seat, steps, euro.tables.names[field])
    await land(euro, seat, field)


async def lobby(euro: Europoly, seat: int) -> None:
    """G1, G18: two cards, each from the row or the pile."""
    euro.note("G1", "{:who} lobbies.", seat)
    for left in (2, 1):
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
    euro.row += euro.pile.deal(len(euro.seats) - len(euro.row))


async def collect_dividend(euro: Europoly, seat: int) -> None:
    """G1"""
    amount = dividend(euro, seat)
    euro.pay(BANK, seat, amount, "G1")
    euro.note("G1", "{:who} collects a dividend of {:cash}.", seat, amount)


async def broker(euro: Europoly, seat: int) -> None:
    """G1: a card buys a share of its colour from anywhere."""
    euro.note("G1", "{:who} calls the broker.", seat)
    if euro.hands[seat]:
        property = await Privately(broker_choice, euro, seat)
        if property is not None and await spend_cards(euro, seat, property, 1, "G1"):
            buy_share(euro, seat, property, market_price(euro, property), "R21")


def broker_choice(euro: Europoly, seat: int) -> Choose[int | None]:
    shown = set(euro.hands[seat].colours())
    offered = [
        property
        for property, colour in enumerate(euro.tables.colours)
        if colour in shown and euro.can_buy(seat, property)
    ]
    return Choose(seat, topics.BROKER, [*offered, None])


async def hostile_takeover(euro: Europoly, seat: int) -> None:
    """G2, R36: the rival cannot refuse, and a house comes with its share."""
    euro.note("G2", "{:who} looks for a takeover.", seat)
    if not euro.hands[seat] or not takeover_targets(euro, seat):
        return
    target = await Privately(takeover_choice, euro, seat)
    if target is not None and await spend_cards(euro, seat, target.property, 1, "G2"):
        property, rival, housed = target
        price = euro.takeover_price(property, housed)
        euro.pay(seat, rival, market_price(euro, property), "G2")
        euro.pay(seat, rival, euro.settings.takeover_premium * housed, "R36")
        remove_share(euro, rival, property, housed=housed)
        give_share(euro, seat, property, housed=housed)
        share, name = "a housed share" if housed else "a share", euro.tables.properties[property]
        sentence = "{:who} takes over {} of {} from {:who} for {:cash}."
        euro.note("R36" if housed else "G2", sentence, seat, share, name, rival, price)


def takeover_targets(euro: Europoly, seat: int) -> list[Takeover]:
    """G2, G18, R37: the shares that the seat could take, given a card of their colour."""
    reach = euro.settings.takeovers
    targets = [
        Takeover(property, rival, housed)
        for rival in euro.clockwise(seat)[1:]
        for property, holding in euro.holdings[rival].items()
        if reach == "anyone" or (reach == "shareholders" and property in euro.holdings[seat])
        for housed, count in ((False, holding.bare), (True, holding.houses))
        if count
    ]
    return sorted(one for one in targets if euro.takeover_price(one.property, one.housed) <= euro.cash[seat])


def takeover_choice(euro: Europoly, seat: int) -> Choose[Takeover | None]:
    shown = euro.hands[seat].colours()
    targets = [one for one in takeover_targets(euro, seat) if euro.colour(one.property) in shown]
    return Choose(seat, topics.TAKEOVER, [*targets, None])


async def lawyer(euro: Europoly, seat: int) -> None:
    """G1"""
    cleared = min(euro.risk[seat], 2)
    euro.risk[seat] -= cleared
    euro.note("G1", "{:who} sees the lawyer, who clears {} risk.", seat, cleared)
    draw_card(euro, seat, "G1")


def might_build(euro: Europoly, seat: int) -> bool:
    """R12, as far as all can see. Not asking someone who lacks the right cards would give their hand away."""
    if len(euro.hands[seat]) >= CARDS_FOR_A_HOUSE and euro.cash[seat] >= euro.settings.house_price:
        for holding in euro.holdings[seat].values():
            if holding.can_build:
                return True
    return False


async def build_with_cards(euro: Europoly, seat: int) -> None:
    """R12"""
    property = await Privately(house_choice, euro, seat)
    if property is not None and await spend_cards(euro, seat, property, CARDS_FOR_A_HOUSE, "R12"):
        build(euro, seat, property, "R12")


def house_choice(euro: Europoly, seat: int) -> Choose[int | None]:
    shown, colours, sites = euro.hands[seat].colours(), euro.tables.colours, []
    for property, holding in euro.holdings[seat].items():
        if holding.can_build and shown.count(colours[property]) >= CARDS_FOR_A_HOUSE:
            sites.append(property)
    return Choose(seat, topics.HOUSE, (*sorted(sites), None))


ACTIONS = {
    Action.ROLL: roll_and_move,
    Action.LOBBY: lobby,
    Action.DIVIDEND: collect_dividend,
    Action.BROKER: broker,
    Action.TAKEOVER: hostile_takeover,
    Action.LAWYER: lawyer,
}
