"""Archideck from the set-up to the last turn. What a player may do within a turn is in turns.py."""

from functools import partial

from ...engine import BANK, Hand, Next, Plan, Sealed, SetUp, Subset
from . import topics
from .components import CODES, KEEP, MATERIAL, MATERIALS, Card
from .scoring import CAP, FULL_YARD
from .settings import ALWAYS, NEVER
from .state import Names, Order, Street, Yard, ends_the_game, hand_target, without
from .turns import follow, take_turn


def set_up(table: SetUp) -> Street:
    """R6, R7, G1, G8. Each player's cards are a group of their own, so no redeal mixes two decks."""
    cards = {card.name: card for card in (*basic_stacks(table), *random_stacks(table))}
    start = [*MATERIALS, MATERIALS[0], *[table.tables.production[0].name] * 2]
    piles = [table.deck(f"deck {seat + 1}", start) for seat in table.seats]
    priority = table.random_seat()
    return Street(
        cards=cards,
        supply={name: card.copies * len(table.seats) for name, card in cards.items()},
        units=table.accounts(),
        hands=[
            Hand(pile.deal(table.settings.hand_size), pile.group, seat) for seat, pile in enumerate(piles)
        ],
        piles=piles,
        yards=[Yard({name: start.count(name) for name in cards}) for _ in table.seats],
        priority=priority,
        first=priority,
    )


def basic_stacks(table: SetUp) -> list[Card]:
    """R2, R17, G2-G4, G6"""
    settings = table.settings
    materials = [Card(name, MATERIAL, settings.material_cost, settings.material_copies) for name in MATERIALS]
    production = [
        card._replace(amount=card.amount + settings.extra_output) for card in table.tables.production
    ]
    scoring = [
        card._replace(
            cost=max(len(card.needs), card.cost + settings.upgrade_surcharge * (card.level > 1)),
            operating=max(0, card.operating + settings.scoring_surcharge),
        )
        for card in table.tables.scoring
    ]
    return [*materials, *production, *scoring]


def random_stacks(table: SetUp) -> list[Card]:
    """R22, G7"""
    extras, codes = table.tables.extras, table.settings.building_codes
    drawn = table.chance("stacks").sample(extras, len(extras))
    if codes in (ALWAYS, NEVER):
        drawn.sort(key=lambda card: (card.effect is CODES) == (codes == NEVER))
    return sorted(drawn[: table.settings.random_stacks], key=lambda card: (card.cost, card.name))


async def planning(street: Street) -> Next:
    """R8, G11, G12, G16, G17"""
    street.begin_round()
    codes = CODES in street.effects_in_play()
    for seat, yard in enumerate(street.yards):
        yard.ready, yard.inspected = yard.built, codes and street.attack(seat, CODES) > 0
    plans = await Sealed(street.seats, partial(turn_plan, street))
    for seat, answers in plans.items():
        follow(street, seat, answers)
    for seat in street.clockwise(street.priority):
        deliver(street, seat)
        street.yards[seat].showing = street.vp_cards(seat)
    street.enders = tuple([seat for seat in street.seats if ends_the_game(street, seat)])
    for seat in street.enders:
        street.note("R30", "{:who} has {} VP cards in play.", seat, street.vp_cards(seat))
    if street.enders:
        return FULL_YARD
    return CAP if street.round >= street.settings.round_cap else drawing


def turn_plan(street: Street, seat: int) -> Plan:
    return Plan(seat, topics.TURN, street, take_turn, summary=topics.summary)


def deliver(street: Street, seat: int) -> None:
    """R11, R21, G9, G11"""
    yard = street.yards[seat]
    for order in yard.orders:
        if not street.supply[order.card]:
            cancel(street, seat, order)
            continue
        street.supply[order.card] -= 1
        street.piles[seat].discards.append(order.card)
        yard.owned[order.card] += 1
        if order.scrap:
            street.trash += (order.scrap.card,)
            yard.owned[order.scrap.card] -= 1
            street.note("R21", "{:who} upgrades {} to {}.", seat, order.scrap.card, order.card)
        else:
            street.note("R11", "{:who} buys {}.", seat, order.card)
    yard.orders = ()


def cancel(street: Street, seat: int, order: Order) -> None:
    """G11, G21: the cost is unspent, and nothing is trashed."""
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
    street.note("G11", "No {} is left for {:who}, whose cost is unspent.", order.card, seat)


async def drawing(street: Street) -> Next:
    """R13-R16, G12, G14"""
    for seat, yard in enumerate(street.yards):
        yard.target, yard.ready = hand_target(street, seat), yard.built
    cleaners = [seat for seat in street.seats if draw(street, seat)]
    keepers = [seat for seat in cleaners if street.amounts(seat, KEEP) and keepable(street, seat)]
    kept = await Sealed(keepers, partial(keep_choice, street))
    takers = [seat for seat in cleaners if street.settings.most_retaken and street.yards[seat].in_play]
    retaken = await Sealed(takers, lambda seat: retake_choice(street, seat, kept.get(seat, ())))
    for seat in cleaners:
        clean_up(street, seat, kept.get(seat, ()), retaken.get(seat, ()))
        draw(street, seat)
    street.priority = street.left_of(street.priority)
    return planning


def draw(street: Street, seat: int) -> int:
    """R13: draw towards the target while the pile lasts. Returns the shortfall."""
    hand, pile = street.hands[seat], street.piles[seat]
    short = street.yards[seat].target - len(hand)
    while short > 0 and pile:
        hand.append(pile.pop())
        short -= 1
    return max(0, short)


def keepable(street: Street, seat: int) -> list[str]:
    """G7"""
    cards = [street.cards[name] for name in street.yards[seat].built]
    return sorted(card.name for card in cards if card.is_structure and card.effect is not KEEP)


def keep_choice(street: Street, seat: int) -> Subset[str]:
    """G7"""
    return Subset(seat, topics.KEEP, keepable(street, seat), most=sum(street.amounts(seat, KEEP)))


def retake_choice(street: Street, seat: int, kept: Names) -> Subset[str]:
    """R15, G14"""
    yard = street.yards[seat]
    cards = sorted(yard.built) + sorted(yard.fresh + yard.spent)
    for name in kept:
        cards.remove(name)
    most = min(yard.target - len(street.hands[seat]), street.settings.most_retaken)
    return Subset(seat, topics.RETAKE, cards, most, most=most)


def clean_up(street: Street, seat: int, kept: Names, retaken: Names) -> None:
    """R5, R15, R16, G4, G5"""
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
    street.note(
        "R16", "{:who} cleans up, and takes back {}. Units wasted: {}.", seat, topics.Tally(retaken), wasted
    )
    if kept:
        street.note("G7", "{:who} keeps {} in play.", seat, kept)
