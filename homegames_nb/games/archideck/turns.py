"""One player's turn: the steps of a sealed plan, which a person clicks through and may take back."""

from collections.abc import Callable

from ...engine import BANK, Choose, Subset, replaceable
from . import events, topics
from .components import COMPOST, CONVERT, DISCOUNT, MATERIALS, RECOVER, TOOLKIT, Card, Effect, Names
from .moves import legal_moves
from .prices import cost_of, discount_ready, operating_cost, scraps, spare_first
from .state import PLAY, PLAY_MATERIALS, USE, Move, Order, Scrap, Street, output, without

Moves = Callable[[Street, int], list[Move | None]]


@replaceable
async def take_turn(street: Street, seat: int, moves: Moves = legal_moves) -> None:
    """R10, R12, G21: a player makes one of their `moves` after another, and then discards from any hand left."""
    cards, hand, played = street.cards, street.hands[seat], []
    while step := await Choose(seat, topics.ACT, moves(street, seat)):
        verb, name = step
        if verb is USE:
            await use(street, seat, cards[name])
        elif verb is not PLAY:
            await buy(street, seat, cards[name])
        elif name not in MATERIALS and step != PLAY_MATERIALS:
            await build(street, seat, cards[name])
            played.append(name)
        else:
            materials = [held for held in hand if held in MATERIALS] if step == PLAY_MATERIALS else [name]
            play_materials(street, seat, materials)
            played += materials
    discards = await discard_choice(street, seat, len(played)) if hand else ()
    for name in discards:
        hand.remove(name)
    street.piles[seat].discards += discards
    street.record("R12", events.TurnTaken(seat, tuple(played), discards))


@replaceable
def discard_choice(street: Street, seat: int, played: int) -> Subset[str]:
    """R12, G15: a player may discard any of their hand, and must discard something if they played no card."""
    hand = street.hands[seat]
    return Subset(seat, topics.DISCARD, hand, least=0 if played else 1, initial=tuple(hand))


@replaceable
def play_materials(street: Street, seat: int, materials: list[str]) -> None:
    """R9, G20: each material that is played is a unit to spend, now or later in the cycle."""
    yard, hand = street.yards[seat], street.hands[seat]
    for name in materials:
        hand.remove(name)
    yard.fresh += tuple(materials)
    yard.made += len(materials)
    street.pay(BANK, seat, len(materials), "R9", "units")


@replaceable
async def build(street: Street, seat: int, card: Card) -> None:
    """R4, G6: a player pays to put a structure or a development in play, and it works at once."""
    if cost := max(0, operating_cost(street, seat, card)):
        await spend(street, seat, cost, (), "G6")
    yard = street.yards[seat]
    street.hands[seat].remove(card.name)
    yard.built += (card.name,)
    yard.ready += (card.name,)
    street.record("G6", events.Played(seat, card.name, cost))


@replaceable
async def use(street: Street, seat: int, card: Card) -> None:
    """R28: a card in play has its effect, and is used up until the next turn."""
    yard = street.yards[seat]
    yard.ready = without(yard.ready, card.name)
    if card.effect is COMPOST:
        await compost(street, seat, card)
    elif card.effect is RECOVER:
        await recover(street, seat, card)
    else:
        await produce(street, seat, card)


@replaceable
async def compost(street: Street, seat: int, card: Card) -> None:
    """R26: Compost trashes one card from its owner's hand."""
    hand = street.hands[seat]
    name = await Choose(seat, topics.COMPOST, dict.fromkeys(hand), card.name)
    hand.remove(name)
    street.yards[seat].owned[name] -= 1
    street.trash += (name,)
    street.record("R26", events.Trashed(seat, name))


@replaceable
async def recover(street: Street, seat: int, card: Card) -> None:
    """G7, G19: a Wheelbarrow takes one of its owner's discards into the hand, in plain sight."""
    discards = street.piles[seat].discards
    name = await Choose(seat, topics.RECOVER, dict.fromkeys(discards), card.name)
    discards.remove(name)
    street.hands[seat].add_openly(name)
    street.record("G7", events.Recovered(seat, name))


@replaceable
async def produce(street: Street, seat: int, card: Card) -> None:
    """G4, G5: a production structure spends one fresh material, and gives its output in generic units."""
    yard = street.yards[seat]
    kinds = dict.fromkeys(yard.fresh)
    name = await Choose(seat, topics.FEED, kinds, card.name) if len(kinds) > 1 else yard.fresh[0]
    yard.use_up([name])
    if (units := output(street, seat, card)) > 0:
        yard.made += units - 1
        street.pay(BANK, seat, units - 1, "G4", "units")
    else:  # A variant's production may make nothing.
        yard.made -= 1
        street.pay(seat, BANK, 1, "G4", "units")


@replaceable
async def buy(street: Street, seat: int, card: Card) -> None:
    """R10, R19, G7: a player pays for a card and orders it, using up any discount or Rain Barrel that helps."""
    yard, discount = street.yards[seat], discount_ready(street, seat)
    cost = cost_of(street, seat, card, discount)
    scrap = await give_up(street, seat, card) if card.below else None
    if discount and cost < cost_of(street, seat, card):
        yard.ready = tuple([name for name in yard.ready if street.cards[name].effect is not DISCOUNT])
    named: Names = ()
    for name in card.needs:
        if name in yard.fresh:
            named += (name,)
        else:
            exhaust(street, seat, CONVERT)
    materials = await spend(street, seat, cost, named, "R19" if scrap else "R10")
    if scrap:
        take_away(street, seat, scrap)
    yard.orders += (Order(card.name, cost, materials, scrap),)


@replaceable
async def give_up(street: Street, seat: int, card: Card) -> Scrap:
    """R21, R25: a player chooses what an upgrade will trash, and a stand-in uses up a Toolkit."""
    options = scraps(street, seat, card)
    scrap = await Choose(seat, topics.SCRAP, options, card.name) if len(options) > 1 else options[0]
    if scrap.card != card.below:
        exhaust(street, seat, TOOLKIT)
    return scrap


@replaceable
def take_away(street: Street, seat: int, scrap: Scrap) -> None:
    """G9: what an upgrade trashes is set aside, and of several copies in play a used one goes first."""
    yard, name = street.yards[seat], scrap.card
    if not scrap.in_play:
        street.hands[seat].remove(name)
    elif name in MATERIALS:
        yard.spent = without(yard.spent, name)
    else:
        yard.built = without(yard.built, name)
        if yard.ready.count(name) > yard.built.count(name):
            yard.ready = without(yard.ready, name)


def exhaust(street: Street, seat: int, effect: Effect) -> None:
    """Use up one ready card that has this effect, if there is one."""
    yard = street.yards[seat]
    if helper := next((name for name in yard.ready if street.cards[name].effect is effect), None):
        yard.ready = without(yard.ready, helper)


@replaceable
async def spend(street: Street, seat: int, cost: int, named: Names, rule: str) -> Names:
    """G5, G20: a cost takes its named materials, then generic units, then materials of the player's choice."""
    yard = street.yards[seat]
    before, due = len(yard.spent), cost - len(named) - street.generic(seat)
    if named:
        yard.use_up(named)
    if due < cost:
        street.pay(seat, BANK, cost - due if due > 0 else cost, rule, "units")
    while due > 0:
        choice = None
        if due < len(yard.fresh) and len(kinds := dict.fromkeys(yard.fresh)) > 1:
            choice = await Choose(seat, topics.PAY, (None, *kinds), due)
        names = [choice] if choice else spare_first(street, yard.fresh)[:due]
        yard.use_up(names)
        street.pay(seat, BANK, len(names), rule, "units")
        due -= len(names)
    return yard.spent[before:]
