"""One player's turn: the steps of a sealed plan, which a person clicks through and may take back."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from ...engine import BANK, Choose, Subset
from . import topics
from .components import COMPOST, CONVERT, DISCOUNT, MATERIALS, RECOVER, TOOLKIT, Card, Effect
from .moves import legal_moves
from .prices import price, scraps, spare_first
from .state import PLAY, PLAY_MATERIALS, USE, Move, Names, Order, Scrap, Street, output, without

Moves = Callable[[Street, int], list[Move | None]]


async def take_turn(street: Street, seat: int, moves: Moves = legal_moves) -> None:
    """R9-R12, G10, G15"""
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
    discards: Names = ()
    if hand:
        discards = await Subset(seat, topics.DISCARD, hand, least=0 if played else 1, initial=tuple(hand))
    for name in discards:
        hand.remove(name)
    street.piles[seat].discards += discards
    street.note(
        "R12", "{:who} plays {}, and discards {}.", seat, topics.Tally(played), topics.Tally(discards)
    )


def follow(street: Street, seat: int, answers: Iterable[Any]) -> None:
    """Carry out a plan that has been accepted. Unlike `carry_out` it lists no moves, which are the dear part."""
    steps = take_turn(street, seat, lambda street, seat: [])
    with suppress(StopIteration):
        for answer in (None, *answers):
            steps.send(answer)


def play_materials(street: Street, seat: int, materials: list[str]) -> None:
    """R9, G20"""
    yard, hand = street.yards[seat], street.hands[seat]
    for name in materials:
        hand.remove(name)
    yard.fresh += tuple(materials)
    yard.made += len(materials)
    street.pay(BANK, seat, len(materials), "R9", "units")


async def build(street: Street, seat: int, card: Card) -> None:
    """R4, R10, G6: put a structure or a development in play."""
    if card.operating:
        await spend(street, seat, card.operating, (), "G6")
    yard = street.yards[seat]
    street.hands[seat].remove(card.name)
    yard.built += (card.name,)
    yard.ready += (card.name,)


async def use(street: Street, seat: int, card: Card) -> None:
    """R26, R28, G4, G7"""
    yard, hand, discards = street.yards[seat], street.hands[seat], street.piles[seat].discards
    yard.ready = without(yard.ready, card.name)
    if card.effect is COMPOST:
        name = await Choose(seat, topics.COMPOST, dict.fromkeys(hand), card.name)
        hand.remove(name)
        yard.owned[name] -= 1
        street.trash += (name,)
        street.note("R26", "{:who} trashes {}.", seat, name)
    elif card.effect is RECOVER:
        name = await Choose(seat, topics.RECOVER, dict.fromkeys(discards), card.name)
        discards.remove(name)
        hand.add_openly(name)
        street.note("G7", "{:who} recovers {} from the discards.", seat, name)
    else:
        kinds = dict.fromkeys(yard.fresh)
        name = await Choose(seat, topics.FEED, kinds, card.name) if len(kinds) > 1 else yard.fresh[0]
        yard.use_up([name])
        gain = output(street, seat, card) - 1
        yard.made += gain
        if gain >= 0:
            street.pay(BANK, seat, gain, "G4", "units")
        else:  # A variant's production may make nothing.
            street.pay(seat, BANK, -gain, "G4", "units")


async def buy(street: Street, seat: int, card: Card) -> None:
    """R10, R19, R21, G7, G9"""
    yard, cost = street.yards[seat], price(street, seat, card)
    scrap = await give_up(street, seat, card) if card.below else None
    if cost < card.cost:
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


async def give_up(street: Street, seat: int, card: Card) -> Scrap:
    """R21, R25: choose what an upgrade will trash."""
    options = scraps(street, seat, card)
    scrap = await Choose(seat, topics.SCRAP, options, card.name) if len(options) > 1 else options[0]
    if scrap.card != card.below:
        exhaust(street, seat, TOOLKIT)
    return scrap


def take_away(street: Street, seat: int, scrap: Scrap) -> None:
    """G9. Of several copies in play, one that has been used goes first."""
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
    """R28: use up one ready card that has this effect."""
    yard = street.yards[seat]
    yard.ready = without(yard.ready, next(name for name in yard.ready if street.cards[name].effect is effect))


async def spend(street: Street, seat: int, cost: int, named: Names, rule: str) -> Names:
    """G5, G20: the named materials, then generic units, then materials of the player's choice."""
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
