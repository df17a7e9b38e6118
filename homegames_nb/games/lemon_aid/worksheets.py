"""How many dice a turn's cards fixed, and how many they could have."""

from .state import Worksheet


def fixed(sheet: Worksheet) -> int:
    """By the car tokens that were placed."""
    return sum([sheet.needs[seat].count(repair) for seat, done in enumerate(sheet.done) for repair in done])


def fixed_alone(sheet: Worksheet) -> int:
    """If everyone used all that they could of their own cards, and nobody dealt."""
    return sum(
        repair in cards for needs, cards in zip(sheet.needs, sheet.cards, strict=True) for repair in needs
    )


def best_fixed(sheet: Worksheet) -> int:
    """If the cards were pooled: those of each kind go to the cars that show the most of that damage.

    This is the weight of the matching in `graphs.repairs`. The rules may not import networkx to find it.
    """
    pool, total = sum(sheet.cards, ()), 0
    for repair in set(pool):
        dice = [needs.count(repair) for needs in sheet.needs]
        dice.sort()
        total += sum(dice[-pool.count(repair) :])
    return total
