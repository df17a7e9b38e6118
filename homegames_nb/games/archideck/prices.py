"""What a card costs a player just now, in units and in cards given up."""

from dataclasses import replace

from ...engine import replaceable
from .components import DISCOUNT, PRODUCTION, TOOLKIT, Card, Names
from .state import Scrap, Street, output


@replaceable
def price(street: Street, seat: int, card: Card, discount: int) -> int:
    """G2, G7: a card costs its units less any discount, which never covers a named material or the last unit."""
    return max(card.cost - discount, len(card.needs), 1) if discount else card.cost


@replaceable
def discount_ready(street: Street, seat: int) -> int:
    """G7: each Trade Account and Pergola that is still unused this turn takes its amount off a purchase."""
    cards, discount = street.cards, 0
    for name in street.yards[seat].ready:
        if cards[name].effect is DISCOUNT:
            discount += cards[name].amount
    return discount


@replaceable
def operating_cost(street: Street, seat: int, card: Card) -> int:
    """G6: production goes in play free, a scoring structure for 1 unit, and a random card for 0 to 2."""
    return card.operating


@replaceable
def scraps(street: Street, seat: int, card: Card) -> list[Scrap]:
    """R21, G9: an upgrade trashes the level below, from play or from the hand, or with a Toolkit a stand-in."""
    yard, hand = street.yards[seat], street.hands[seat]
    if street.ready(seat, TOOLKIT):
        return [
            Scrap(name, in_play)
            for in_play, names in ((True, yard.built + yard.spent), (False, hand))
            for name in dict.fromkeys(names)
            if name == card.below or stands_in(street, street.cards[name], card)
        ]
    options = [Scrap(card.below, True)] if card.below in yard.built else []
    return [*options, Scrap(card.below, False)] if card.below in hand else options


@replaceable
def stands_in(street: Street, card: Card, upgrade: Card) -> bool:
    """R25: a Toolkit lets an upgrade trash any card with at least the VP of the level below."""
    return card.points >= street.cards[upgrade.below].points


@replaceable
def spare_first(street: Street, fresh: Names) -> list[str]:
    """G20: second copies pay first by default, then materials that no track names, and last scoring's."""
    named, doubles = street.tables.named, []
    firsts: list[str] = []
    for name in fresh:
        if name in firsts:
            doubles.append(name)
        else:
            firsts.append(name)
    return (
        doubles + [name for name in firsts if name not in named] + [name for name in named if name in firsts]
    )


def cost_of(street: Street, seat: int, card: Card, discount: int = 0) -> int:
    """The units that a purchase takes. Whatever its price, the materials that it names are spent."""
    return max(price(street, seat, card, discount), len(card.needs))


def in_force(street: Street, seat: int, name: str) -> Card:
    """A card with the numbers that the rules give it for this seat, before any discount."""
    card = street.cards[name]
    return replace(
        card,
        cost=cost_of(street, seat, card),
        operating=operating_cost(street, seat, card),
        amount=output(street, seat, card) if card.kind is PRODUCTION else card.amount,
    )
