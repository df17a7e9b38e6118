"""What a change of plan costs."""

from functools import lru_cache
from typing import NamedTuple

from .state import Change, Estate


class Bill(NamedTuple):
    """R13, R15, R16: one way to pay for a change."""

    quick_fixes: int
    workers: int  # For the alterations.
    cards: int  # This and the next two are dollars.
    alterations: int
    fixes: int

    @property
    def cash(self) -> int:
        return self.cards + self.alterations + self.fixes


def bills(estate: Estate, seat: int, change: Change) -> tuple[Bill, ...]:
    """G10, G11: every mix of single alterations and quick fixes, from no quick fixes up."""
    settings = estate.settings
    begun = len([room for room, done in estate.unfinished(seat) if done and room.name not in change.removed])
    cards = settings.card_fee * (len(change.added) + len(change.removed))
    return _mixes(begun, cards, settings.alteration_fee, settings.quick_fix_fee)


@lru_cache(maxsize=1024)
def _mixes(begun: int, cards: int, alteration_fee: int, quick_fix_fee: int) -> tuple[Bill, ...]:
    return tuple(
        Bill(fixes, begun - fixes, cards, alteration_fee * (begun - 2 * fixes), quick_fix_fee * fixes)
        for fixes in range(begun // 2 + 1)
    )


def payable(estate: Estate, seat: int, change: Change) -> list[Bill]:
    """G10: those for which the seat has the cash, and the workers in Headquarters."""
    cash, workers = estate.cash[seat], estate.alterers(seat)
    return [bill for bill in bills(estate, seat, change) if bill.cash <= cash and bill.workers <= workers]
