"""What a player may do next within a turn."""

from .components import COMPOST, CONVERT, DEVELOPMENT, DISCOUNT, MATERIAL, PRODUCTION, RECOVER, TOOLKIT
from .prices import scraps
from .state import BUY, PLAY, PLAY_MATERIALS, UPGRADE, USE, Move, Street, move, structure_limit


def legal_moves(street: Street, seat: int) -> list[Move | None]:
    """R9, R10, R27, R28, G9, G10. None ends the turn."""
    cards, yard, hand, units = street.cards, street.yards[seat], street.hands[seat], street.units[seat]
    moves: list[Move | None] = []
    materials = 0
    for name in dict.fromkeys(hand):
        card = cards[name]
        if card.kind is MATERIAL:
            moves.append(move(PLAY, name))
            materials += 1
        elif card.operating <= units and (card.kind is DEVELOPMENT or has_room(street, seat)):
            moves.append(move(PLAY, name))
    if materials > 1:
        moves.insert(0, PLAY_MATERIALS)
    discount, conversions, toolkit = 0, 0, False
    for name in yard.ready:
        card = cards[name]
        if (effect := card.effect) is DISCOUNT:
            discount += card.amount
        elif effect is CONVERT:
            conversions += 1
        elif effect is TOOLKIT:
            toolkit = True
        elif (
            (card.kind is PRODUCTION and yard.fresh)
            or (effect is COMPOST and hand)
            or (effect is RECOVER and street.piles[seat].discards)
        ) and (use := move(USE, name)) not in moves:
            moves.append(use)
    if units:
        moves += purchases(street, seat, discount, conversions, toolkit)
    moves.append(None)
    return moves


def has_room(street: Street, seat: int) -> bool:
    """R27: whether another structure may go in play."""
    limit = structure_limit(street, seat)
    return limit is None or street.structures(seat) < limit


def purchases(street: Street, seat: int, discount: int, conversions: int, toolkit: bool) -> list[Move]:
    """R19, G2, G3, G9, G11: what the seat can pay for, of what the stacks held as the turn began."""
    yard, hand, units = street.yards[seat], street.hands[seat], street.units[seat]
    budget, fresh, left, moves = units + discount, set(yard.fresh), street.supply.copy(), []
    for order in yard.orders:
        left[order.card] -= 1
    for card in street.cards.values():
        if card.cost > budget:
            continue
        lacking = (needs := card.needs) and not fresh.issuperset(needs)
        if lacking and (not conversions or len(needs) > units or len(set(needs) - fresh) > conversions):
            continue
        if left[name := card.name] <= 0:
            continue
        if not (below := card.below):
            moves.append(move(BUY, name))
        elif below in hand or below in yard.built or (toolkit and scraps(street, seat, card)):
            moves.append(move(UPGRADE, name))
    return moves
