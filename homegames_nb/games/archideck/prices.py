"""What a card costs a player just now, in units and in cards given up."""

from .components import DISCOUNT, TOOLKIT, Card
from .state import Names, Scrap, Street


def price(street: Street, seat: int, card: Card) -> int:
    """G2, G7: a discount never covers a named material, nor the last unit."""
    cards = street.cards
    discount = sum(
        [cards[name].amount for name in street.yards[seat].ready if cards[name].effect is DISCOUNT]
    )
    return max(card.cost - discount, len(card.needs), 1)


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

    Second copies go first, then those that production names, and last those that scoring does.
    """
    tables = street.tables
    named = [name for card in tables.production + tables.scoring for name in card.needs]
    kinds, doubles = list(dict.fromkeys(fresh)), list(fresh)
    for name in kinds:
        doubles.remove(name)
    return doubles + sorted(kinds, key=lambda name: named.index(name) if name in named else -1)
