"""How many dice a turn's cards fixed, and how many they could have."""

from .components import REPAIRS
from .state import Worksheet


def fixed(sheet: Worksheet) -> int:
    """By the car tokens that were placed."""
    return sum(
        needs.count(repair) for needs, done in zip(sheet.needs, sheet.done, strict=True) for repair in done
    )


def fixed_alone(sheet: Worksheet) -> int:
    """If everyone used all that they could of their own cards, and nobody dealt."""
    return sum(
        repair in cards for needs, cards in zip(sheet.needs, sheet.cards, strict=True) for repair in needs
    )


def best_fixed(sheet: Worksheet) -> int:
    """If the cards were pooled: those of each kind go to the cars that show the most of that damage.

    This is the weight of the matching in `graphs.repairs`. The rules may not import networkx to find it.
    """
    pool = sum(sheet.cards, ())
    return sum(
        sum(sorted([needs.count(repair) for needs in sheet.needs], reverse=True)[: pool.count(repair)])
        for repair in REPAIRS
        if repair in pool
    )
