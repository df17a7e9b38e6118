"""Archideck from the set-up to the last turn. The cards are in stacks.py, and a player's turn in turns.py."""

from functools import partial

from ...engine import BANK, Hand, Next, Plan, Sealed, SetUp, Subset, replaceable
from . import events, topics
from .components import CODES, KEEP, MATERIALS, RUBBLE, Names
from .following import follow
from .scoring import CAP, FULL_YARD
from .stacks import basic_stacks, random_stacks, stack_size, starting_deck
from .state import (
    Order,
    Street,
    Yard,
    ends_the_game,
    hand_target,
    last_turn,
    retake_limit,
    serving_order,
    without,
)
from .turns import take_turn


@replaceable
def set_up(table: SetUp) -> Street:
    """R1, R7, G19: the stacks are laid out, and each player shuffles a deck of their own and draws a full hand."""
    cards = {card.name: card for card in (*basic_stacks(table), *random_stacks(table))}
    # Each player's cards are a group of their own, so no redeal mixes two decks.
    piles = [table.deck(f"deck {seat + 1}", starting_deck(table, seat)) for seat in table.seats]
    if any(RUBBLE.name in pile for pile in piles):
        cards.setdefault(RUBBLE.name, RUBBLE)
    priority = table.random_seat()
    street = Street(
        cards=cards,
        supply={name: max(0, stack_size(table, card)) for name, card in cards.items()},
        units=table.accounts(),
        hands=[Hand((), pile.group, seat) for seat, pile in enumerate(piles)],
        piles=piles,
        yards=[Yard({name: pile.count(name) for name in cards}) for pile in piles],
        priority=priority,
        first=priority,
    )
    table.ready(street)
    for seat, yard in enumerate(street.yards):
        yard.target = hand_target(street, seat)
        draw(street, seat)
    return street


@replaceable
async def planning(street: Street) -> Next:
    """R8, G11, G12: all plan a turn in secret against the table as it stands, and the plans are carried out."""
    street.begin_round()
    for seat, yard in enumerate(street.yards):
        yard.ready, yard.inspected = yard.built, street.attack(seat, CODES) > 0
    plans = await Sealed(street.seats, partial(turn_plan, street))
    for seat, answers in plans.items():
        follow(street, seat, answers)
    for seat in serving_order(street):
        deliver(street, seat)
        street.yards[seat].showing = street.vp_cards(seat)
    return end_turn(street)


def turn_plan(street: Street, seat: int) -> Plan:
    return Plan(seat, topics.TURN, street, take_turn, summary=topics.summary)


@replaceable
def deliver(street: Street, seat: int) -> None:
    """R11, G9: each card ordered goes to the discards, and what an upgrade replaces leaves the game."""
    yard = street.yards[seat]
    for order in yard.orders:
        if not street.supply[order.card]:
            cancel(street, seat, order)
            continue
        street.supply[order.card] -= 1
        street.piles[seat].discards.append(order.card)
        yard.owned[order.card] += 1
        trashed = order.scrap.card if order.scrap else None
        if trashed:
            street.trash += (trashed,)
            yard.owned[trashed] -= 1
        street.record("R21" if trashed else "R11", events.Bought(seat, order.card, order.units, trashed))
    yard.orders = ()


@replaceable
def cancel(street: Street, seat: int, order: Order) -> None:
    """G11, G21: if a stack has run out, the cost of an order is unspent and nothing is trashed."""
    yard, refund = street.yards[seat], order.units
    if scrap := order.scrap:
        if not scrap.in_play:
            street.hands[seat].add_openly(scrap.card)
        elif scrap.card in MATERIALS:
            yard.spent += (scrap.card,)
        else:
            yard.built += (scrap.card,)
    for material in order.materials:
        if material in yard.spent:
            yard.spent, yard.fresh = without(yard.spent, material), (*yard.fresh, material)
        else:  # Another upgrade has trashed it.
            refund -= 1
    street.pay(BANK, seat, refund, "G11", "units")
    street.record("G11", events.SoldOut(seat, order.card, refund))


@replaceable
def end_turn(street: Street) -> Next:
    """R30, G16, G17: before anyone draws, the game ends if a player has ended it or that was the last turn."""
    street.enders = tuple([seat for seat in street.seats if ends_the_game(street, seat)])
    for seat in street.enders:
        street.record("R30", events.YardFilled(seat, street.vp_cards(seat)))
    if street.enders:
        return FULL_YARD
    return CAP if street.round >= last_turn(street) else drawing


@replaceable
async def drawing(street: Street) -> Next:
    """R14, G12, G14: everyone draws, and those whose piles run out clean up and draw the rest."""
    for seat, yard in enumerate(street.yards):
        yard.target, yard.ready = hand_target(street, seat), yard.built
    cleaners = [seat for seat in street.seats if draw(street, seat)]
    keepers = [seat for seat in cleaners if street.amounts(seat, KEEP) and keepable(street, seat)]
    kept = await Sealed(keepers, partial(keep_choice, street))
    takers = [seat for seat in cleaners if retake_limit(street, seat) > 0 and street.yards[seat].in_play]
    retaken = await Sealed(takers, lambda seat: retake_choice(street, seat, kept.get(seat, ())))
    for seat in cleaners:
        clean_up(street, seat, kept.get(seat, ()), retaken.get(seat, ()))
        draw(street, seat)
    street.priority = next_priority(street)
    return planning


@replaceable
def draw(street: Street, seat: int) -> int:
    """R13, G13: a player draws towards their target while the pile lasts, and the result is the shortfall."""
    hand, pile = street.hands[seat], street.piles[seat]
    short = street.yards[seat].target - len(hand)
    while short > 0 and pile:
        hand.append(pile.pop())
        short -= 1
    return max(0, short)


@replaceable
def keepable(street: Street, seat: int) -> list[str]:
    """G7: any structure may be kept through a clean-up, except a Garden Shed or a Gazebo."""
    cards = [street.cards[name] for name in street.yards[seat].built]
    return sorted(card.name for card in cards if card.is_structure and card.effect is not KEEP)


@replaceable
def keep_choice(street: Street, seat: int) -> Subset[str]:
    """G7: a player may keep one structure in play for each Garden Shed, and two for each Gazebo."""
    return Subset(seat, topics.KEEP, keepable(street, seat), most=sum(street.amounts(seat, KEEP)))


@replaceable
def retake_choice(street: Street, seat: int, kept: Names) -> Subset[str]:
    """R15, G14: just before a clean-up, a player may fill their hand with any of their cards in play."""
    yard = street.yards[seat]
    cards = sorted(yard.built) + sorted(yard.fresh + yard.spent)
    for name in kept:
        cards.remove(name)
    most = min(yard.target - len(street.hands[seat]), retake_limit(street, seat))
    return Subset(seat, topics.RETAKE, cards, most, most=most)


@replaceable
def clean_up(street: Street, seat: int, kept: Names, retaken: Names) -> None:
    """R5, R16, G5: the other cards in play are shuffled with the discards, and unspent units are lost."""
    yard, pile, wasted = street.yards[seat], street.piles[seat], street.units[seat]
    cleared = list(yard.in_play)
    for name in kept + retaken:
        cleared.remove(name)
    for name in retaken:
        street.hands[seat].add_openly(name)
    pile.extend(cleared + pile.discards)
    pile.discards.clear()
    pile.shuffle()
    street.pay(seat, BANK, wasted, "R16", "units")
    yard.built, yard.ready, yard.fresh, yard.spent = kept, kept, (), ()
    yard.last_cycle = street.round - yard.cycle_began, yard.made, wasted
    yard.cycle, yard.cycle_began, yard.made = yard.cycle + 1, street.round, 0
    street.record("R16", events.CleanedUp(seat, retaken, wasted))
    if kept:
        street.record("G7", events.Kept(seat, kept))


@replaceable
def next_priority(street: Street) -> int:
    """G11: the priority marker passes to the left after each turn."""
    return street.left_of(street.priority)
