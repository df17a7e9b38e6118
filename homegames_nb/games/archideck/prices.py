"""What a card costs a player just now, in units and in cards given up."""

from .components import DISCOUNT, TOOLKIT, Card
from .state import Names, Scrap, Street


def price(street: Street, seat: int, card: Card) -> int:
    """G2, G7: a discount never covers a named material, nor the last unit."""
    cost = card.cost
    for name in street.yards[seat].ready:
        if (helper := street.cards[name]).effect is DISCOUNT:
            cost = max(cost - helper.amount, len(card.needs), 1)
    return cost


def scraps(street: Street, seat: int, card: Card) -> list[Scrap]:
    """R21, R25, G9: the cards that an upgrade to this one may trash."""
    cards, yard = street.cards, street.yards[seat]
    toolkit, least = any(cards[name].effect is TOOLKIT for name in yard.ready), cards[card.below].points
    return [
        Scrap(name, in_play)
        for in_play, names in ((True, yard.built + yard.spent), (False, street.hands[seat]))
        for name in dict.fromkeys(names)
        if name == card.below or (toolkit and cards[name].points >= least)
    ]


def spare_first(street: Street, fresh: Names) -> list[str]:
    """G20: fresh materials in the order in which they pay by default.

    Second copies go first, then those that no track names, then production's, and last scoring's.
    """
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
