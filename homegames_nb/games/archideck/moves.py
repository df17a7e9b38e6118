"""What a player may do next within a turn."""

from ...engine import replaceable
from .components import COMPOST, CONVERT, DEVELOPMENT, JUNK, MATERIAL, PRODUCTION, RECOVER
from .prices import discount_ready, operating_cost, price, scraps
from .state import PLAY_MATERIALS, Move, Street, moves_of, structure_limit


@replaceable
def legal_moves(street: Street, seat: int) -> list[Move | None]:
    """R10, G10: a player may play, use and buy as often as they can, or answer None to end the turn."""
    return [*plays(street, seat), *uses(street, seat), *purchases(street, seat), None]


@replaceable
def plays(street: Street, seat: int) -> list[Move]:
    """R4, R9, G1: any material may be played, and any other card but Rubble that can be paid for and has room."""
    cards, units = street.cards, street.units[seat]
    moves, materials = [], 0
    for name in dict.fromkeys(street.hands[seat]):
        card = cards[name]
        if card.kind is MATERIAL:
            moves.append(moves_of(name).play)
            materials += 1
        elif (
            card.kind is not JUNK
            and operating_cost(street, seat, card) <= units
            and (card.kind is DEVELOPMENT or has_room(street, seat))
        ):
            moves.append(moves_of(name).play)
    return [PLAY_MATERIALS, *moves] if materials > 1 else moves


@replaceable
def has_room(street: Street, seat: int) -> bool:
    """R27, G12: a player who is at or over a limit on structures keeps them all, but adds none."""
    limit = structure_limit(street, seat)
    return limit is None or street.structures(seat) < limit


@replaceable
def uses(street: Street, seat: int) -> list[Move]:
    """R28, G13: each production structure, Compost and Wheelbarrow works once a turn, given a card to work on."""
    cards, yard, moves = street.cards, street.yards[seat], []
    for name in yard.ready:
        card = cards[name]
        if (
            (card.kind is PRODUCTION and yard.fresh)
            or (card.effect is COMPOST and street.hands[seat])
            or (card.effect is RECOVER and street.piles[seat].discards)
        ) and (use := moves_of(name).use) not in moves:
            moves.append(use)
    return moves


@replaceable
def purchases(street: Street, seat: int) -> list[Move]:
    """R19, G2, G9, G11: a player may buy or upgrade to any card that they can pay for, while its stack lasts."""
    yard, units, left, moves = street.yards[seat], street.units[seat], street.supply.copy(), []
    for order in yard.orders:
        left[order.card] -= 1
    fresh, discount = set(yard.fresh), discount_ready(street, seat)
    conversions = street.ready(seat, CONVERT)
    for card in street.cards.values():
        if left[card.name] <= 0:
            continue
        lacking = card.needs and not fresh.issuperset(card.needs)
        if lacking and not (
            conversions and len(set(card.needs) - fresh) <= conversions and len(card.needs) <= units
        ):
            continue
        if price(street, seat, card, discount) > units:
            continue
        if not card.below:
            moves.append(moves_of(card.name).buy)
        elif scraps(street, seat, card):
            moves.append(moves_of(card.name).upgrade)
    return moves
